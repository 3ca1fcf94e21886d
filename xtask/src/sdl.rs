//! SDL leaves out every driver whose headers are missing while it is built, and cargo does not
//! build it again when they arrive. An editor's first `cargo check` is enough to leave a game
//! with no window or no sound.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::setup::{self, Need};

const LINUX_DRIVERS: [&str; 6] = [
    "SDL_VIDEO_DRIVER_X11",
    "SDL_VIDEO_DRIVER_WAYLAND",
    "SDL_AUDIO_DRIVER_ALSA",
    "SDL_AUDIO_DRIVER_PULSEAUDIO",
    "HAVE_LIBUDEV_H",
    "HAVE_DBUS_DBUS_H",
];

/// Runs cargo with `arguments` that build the game in `profile`, and again with a new SDL if the
/// one that it used lacks a driver.
pub(crate) fn build_game(sh: &Shell, profile: &str, arguments: &[&str]) -> Result<()> {
    let build = || {
        let format = "--message-format=json-render-diagnostics";
        let messages = cmd!(sh, "cargo {arguments...} --profile {profile} {format}").read()?;
        if !cfg!(target_os = "linux") {
            return Ok(None);
        }
        let config = sh.read_file(sdl_folder(&messages)?.join("include/SDL2/SDL_config.h"));
        anyhow::Ok(missing_driver(&config.context("SDL's drivers could not be checked")?))
    };
    let Some(driver) = build()? else { return Ok(()) };
    if !setup::has_packages(sh, Need::Game) {
        eprintln!("warning: SDL was built without {driver}, since set-up was skipped.");
        return Ok(());
    }
    eprintln!("SDL was built without {driver}, so it will be built again.");
    cmd!(sh, "cargo clean --package sdl2-sys --profile {profile}").run()?;
    match build()? {
        Some(driver) => bail!(
            "SDL leaves out {driver}, though its headers seem to be installed. \
             `cargo run --release --package callout` plays without it"
        ),
        None => Ok(()),
    }
}

/// Where SDL was built, according to cargo's `messages`. It says so even if nothing was rebuilt.
fn sdl_folder(messages: &str) -> Result<PathBuf> {
    let is_of_sdl = |message: &Value| {
        message["reason"] == "build-script-executed"
            && message["package_id"].as_str().is_some_and(|id| id.contains("sdl2-sys"))
    };
    let message = messages.lines().filter_map(|line| line.parse().ok()).find(is_of_sdl);
    let folder = message.as_ref().and_then(|message| message["out_dir"].as_str());
    Ok(folder.context("cargo did not say where it built SDL")?.into())
}

fn missing_driver(config: &str) -> Option<&'static str> {
    LINUX_DRIVERS.into_iter().find(|driver| !config.contains(&format!("#define {driver} 1")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_driver_that_cmake_left_out_is_named() {
        let whole = LINUX_DRIVERS.map(|driver| format!("#define {driver} 1\n")).concat();
        assert_eq!(missing_driver(&whole), None);

        let silent =
            whole.replace("#define SDL_AUDIO_DRIVER_ALSA 1", "/* #undef SDL_AUDIO_DRIVER_ALSA */");
        assert_eq!(missing_driver(&silent), Some("SDL_AUDIO_DRIVER_ALSA"));
    }

    #[test]
    fn sdl_is_wherever_cargo_says_and_its_silence_is_an_error() {
        let ran = |package: &str| {
            let (id, folder) = (format!("registry#{package}@1.0.0"), format!("/any/{package}"));
            serde_json::json!({"reason": "build-script-executed", "package_id": id, "out_dir": folder})
        };
        let messages = format!("{}\n{}\n", ran("libc"), ran("sdl2-sys"));
        assert_eq!(sdl_folder(&messages).unwrap(), PathBuf::from("/any/sdl2-sys"));
        assert!(sdl_folder(&ran("libc").to_string()).is_err());
    }
}
