//! SDL leaves out every driver whose headers are missing while it is built, and cargo does not
//! build it again when they arrive. An editor's first `cargo check` is enough to leave a game
//! with no window or no sound.

use anyhow::Result;
use xshell::{Shell, cmd};

const LINUX_DRIVERS: [&str; 5] = [
    "SDL_VIDEO_DRIVER_X11",
    "SDL_VIDEO_DRIVER_WAYLAND",
    "SDL_AUDIO_DRIVER_ALSA",
    "SDL_AUDIO_DRIVER_PULSEAUDIO",
    "HAVE_LIBUDEV_H",
];

/// Discards each build of SDL that lacks a driver, so that cargo makes it again.
pub(super) fn forget_incomplete_builds(sh: &Shell) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    for (profile, folder) in [("dev", "debug"), ("release", "release")] {
        let builds = sh.read_dir(crate::target_dir(sh).join(folder).join("build"));
        let lacking = builds.unwrap_or_default().into_iter().find_map(|build| {
            missing_driver(&sh.read_file(build.join("out/include/SDL2/SDL_config.h")).ok()?)
        });
        if let Some(driver) = lacking {
            eprintln!("SDL was built without {driver}, so it will be built again.");
            cmd!(sh, "cargo clean --package sdl2-sys --profile {profile}").run()?;
        }
    }
    Ok(())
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
}
