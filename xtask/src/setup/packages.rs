//! The system packages that the tasks need, and how to tell that each is there.

use std::fmt;

use xshell::{Shell, cmd};

use super::Need::{self, Browser, Editor, Emulator, Fuzzer, Game, VirtualDisplay, Windows};

/// Presence is judged by what a package provides, so a copy from elsewhere counts.
enum Provides {
    Program(&'static str),
    /// A program that goes by several names.
    OneOf(&'static [&'static str]),
    /// A library with its headers, by its `pkg-config` name.
    Library(&'static str),
}

pub(super) struct Package {
    provides: Provides,
    needed_for: &'static [Need],
    /// Its names for apt, dnf and pacman.
    pub(super) linux: [&'static str; 3],
    /// Its name for Homebrew, if systems other than Linux need it too.
    pub(super) brew: Option<&'static str>,
}

const fn program(name: &'static str, needs: &'static [Need], linux: [&'static str; 3]) -> Package {
    Package { provides: Provides::Program(name), needed_for: needs, linux, brew: None }
}

const fn library(name: &'static str, needs: &'static [Need], linux: [&'static str; 3]) -> Package {
    Package { provides: Provides::Library(name), needed_for: needs, linux, brew: None }
}

/// The tests of the page look for the same.
const CHROMIUMS: &[&str] = &["google-chrome", "chromium", "chromium-browser"];

const BOTH: &[Need] = &[Game, Editor];

#[rustfmt::skip]
pub(super) const PACKAGES: &[Package] = &[
    program("cmake", &[Game], ["cmake", "cmake", "cmake"]).everywhere("cmake"),
    program("make", &[Game], ["make", "make", "make"]),
    program("c++", &[Game, Fuzzer], ["g++", "gcc-c++", "gcc"]),
    program("pkg-config", BOTH, ["pkgconf", "pkgconf-pkg-config", "pkgconf"]),

    library("x11", BOTH, ["libx11-dev", "libX11-devel", "libx11"]),
    library("xcursor", BOTH, ["libxcursor-dev", "libXcursor-devel", "libxcursor"]),
    library("xi", BOTH, ["libxi-dev", "libXi-devel", "libxi"]),
    library("xext", &[Game], ["libxext-dev", "libXext-devel", "libxext"]),
    library("xfixes", &[Game], ["libxfixes-dev", "libXfixes-devel", "libxfixes"]),
    library("xrandr", &[Game], ["libxrandr-dev", "libXrandr-devel", "libxrandr"]),
    library("wayland-client", BOTH, ["libwayland-dev", "wayland-devel", "wayland"]),
    library("xkbcommon", BOTH, ["libxkbcommon-dev", "libxkbcommon-devel", "libxkbcommon"]),
    library("xkbcommon-x11", &[Editor], ["libxkbcommon-x11-dev", "libxkbcommon-x11-devel", "libxkbcommon-x11"]),
    library("libdecor-0", &[Game], ["libdecor-0-dev", "libdecor-devel", "libdecor"]),
    library("gl", BOTH, ["libgl-dev", "mesa-libGL-devel", "libglvnd"]),
    library("egl", BOTH, ["libegl-dev", "mesa-libEGL-devel", "libglvnd"]),
    library("alsa", BOTH, ["libasound2-dev", "alsa-lib-devel", "alsa-lib"]),
    library("libpulse-simple", &[Game], ["libpulse-dev", "pulseaudio-libs-devel", "libpulse"]),
    library("libudev", &[Game], ["libudev-dev", "systemd-devel", "systemd-libs"]),
    // SDL holds off the screensaver over D-Bus, which matters when only a gamepad is touched.
    library("dbus-1", &[Game], ["libdbus-1-dev", "dbus-devel", "dbus"]),

    program("Xvfb", &[VirtualDisplay], ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
    program("setxkbmap", &[VirtualDisplay], ["x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"]),
    program("xdotool", &[VirtualDisplay], ["xdotool", "xdotool", "xdotool"]),

    program("node", &[Emulator, Browser], ["nodejs", "nodejs", "nodejs"]).everywhere("node"),
    program("npm", &[Emulator, Browser], ["npm", "npm", "npm"]).everywhere("node"),
    Package { provides: Provides::OneOf(CHROMIUMS), needed_for: &[Browser], linux: ["chromium"; 3], brew: None },

    program("x86_64-w64-mingw32-gcc", &[Windows], ["gcc-mingw-w64-x86-64", "mingw64-gcc", "mingw-w64-gcc"]),
    program("x86_64-w64-mingw32-g++", &[Windows], ["g++-mingw-w64-x86-64", "mingw64-gcc-c++", "mingw-w64-gcc"]),
    program("wine", &[Windows], ["wine", "wine", "wine"]),
];

impl Package {
    const fn everywhere(self, brew: &'static str) -> Self {
        Self { brew: Some(brew), ..self }
    }

    pub(super) fn serves(&self, needs: &[Need]) -> bool {
        (cfg!(target_os = "linux") || self.brew.is_some())
            && self.needed_for.iter().any(|need| needs.contains(need))
    }

    pub(super) fn is_present(&self, sh: &Shell) -> bool {
        match self.provides {
            Provides::Program(name) => which::which(name).is_ok(),
            Provides::OneOf(names) => names.iter().any(|name| which::which(name).is_ok()),
            Provides::Library(name) => cmd!(sh, "pkg-config --exists {name}").quiet().run().is_ok(),
        }
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.provides {
            Provides::Program(name) => f.write_str(name),
            Provides::OneOf(names) => f.write_str(&names.join(" or ")),
            Provides::Library(name) => write!(f, "{name} (with headers)"),
        }
    }
}
