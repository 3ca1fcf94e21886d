//! The real `callout` program, in a real window, with real keys and clicks.

mod display;
mod kills;
mod playing;
mod trouble;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use callout_content::Build;
use callout_content::internal::samples;
use callout_core::format::Pack;
use callout_core::limits;
use callout_core::season::Game;
use tempfile::TempDir;
use walkdir::WalkDir;

use self::display::{build, wait_for};

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| build("callout"));

static SHORT_SEASON: LazyLock<Vec<u8>> = LazyLock::new(|| {
    Build::of(&samples::short_season(1)).into_bytes().unwrap_or_else(|errors| panic!("{errors}"))
});

const SLOT: &str = "données/campaign-sample/slot-1";
const START_A_SEASON: &str = "key Return Return";

fn pack() -> Pack<'static> {
    Pack::open(&SHORT_SEASON).unwrap()
}

fn bytes_of(game: &Game<'_>) -> Vec<u8> {
    game.save(&mut [0; limits::SAVE_BYTES]).unwrap().to_vec()
}

/// A player's computer, with awkward names for its folders.
struct Computer(TempDir);

impl Computer {
    fn new() -> Self {
        let computer = Self(TempDir::with_prefix("Zoë's games ").unwrap());
        fs::write(computer.path("short.pack"), &*SHORT_SEASON).unwrap();
        computer
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The game, on a machine with no graphics card, speakers or display.
    fn callout(&self) -> Command {
        self.launch(Command::new(&*PROGRAM))
    }

    /// The same, for a `command` that starts the game in some other way.
    fn launch(&self, mut command: Command) -> Command {
        command.current_dir(&self.0).env_clear();
        command.envs([("SDL_FRAMEBUFFER_ACCELERATION", "0"), ("SDL_RENDER_DRIVER", "software")]);
        command.env("SDL_AUDIODRIVER", "dummy");
        command.args(["--content", "short.pack", "--data-dir", "données", "--seed", "7"]);
        command
    }

    fn put_save(&self, bytes: &[u8]) {
        fs::create_dir_all(self.path(SLOT)).unwrap();
        fs::write(self.path(SLOT).join("season.save"), bytes).unwrap();
    }

    fn files_where(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let entries = WalkDir::new(self.path("données")).into_iter().map(Result::unwrap);
        let names = entries.map(|entry| entry.file_name().display().to_string());
        names.filter(|name| is_wanted(name)).collect()
    }

    fn temporary_files(&self) -> Vec<String> {
        self.files_where(|name| name.starts_with('.'))
    }

    fn saved(&self, name: &str) -> Option<Game<'static>> {
        let bytes = fs::read(self.path(SLOT).join(name)).ok()?;
        Some(Game::load(pack(), &bytes).expect("a save is never seen half written").0)
    }

    #[track_caller]
    fn wait_for_save(&self, what: &str, is_it: impl Fn(&Game<'_>) -> bool) -> Game<'static> {
        wait_for(what, || self.saved("season.save").filter(&is_it))
    }
}
