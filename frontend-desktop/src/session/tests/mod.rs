//! Sessions played without a window, judged by what is on the screen and on the disk.

mod campaigns;
mod daily_seed;
mod editing;
mod menus;
mod other_files;
mod saving;
mod sharing;
mod version_1;

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use callout_content::season::{Bot, Player};
use callout_content::{Build, Source, shipped_pack};
use callout_core::Seed;
use callout_core::season::{Game, Start};
use callout_host::{Content, Opening, Save, Sitting};
use callout_screens::{Input, Layout};
use callout_tests::{Shot, game_where};
use sdl2::keyboard::Scancode;
use tempfile::TempDir;

use super::Session;
use crate::data_folder::DataFolder;
use crate::files::read_save;
use crate::{content, desktop};

static SHIPPED: LazyLock<Content> = LazyLock::new(content::shipped);

const SAVE: &str = "slot-1/season.save";

/// A data folder.
struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, bytes: &[u8]) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    #[track_caller]
    fn get(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn start(&self, opening: Opening<'static>) -> Session<'static> {
        self.start_with(&SHIPPED, opening)
    }

    fn start_with<'p>(&self, content: &'p Content, opening: Opening<'p>) -> Session<'p> {
        start_in(self.0.path().into(), content, Layout::Wide, opening)
    }

    /// The names of the files in one of its folders, in order.
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    /// `source` as a folder of this name, which it replaces.
    fn folder(&self, name: &str, source: &Source) -> Content {
        fs::remove_dir_all(self.path(name)).ok();
        source.write_new(&self.path(name)).unwrap();
        content::load(&self.path(name)).unwrap()
    }

    /// `source` as a pack of this name.
    fn pack(&self, name: &str, source: &Source) -> Content {
        content::load(&self.put(name, &Build::of(source).into_bytes().unwrap()).path(name)).unwrap()
    }
}

fn start_in<'p>(
    path: PathBuf,
    content: &'p Content,
    layout: Layout,
    opening: Opening<'p>,
) -> Session<'p> {
    let folder = Arc::new(DataFolder::new(path));
    folder.open().unwrap();
    Session::new(Sitting::start(content, layout, Seed(1), desktop::library(&folder), opening))
}

fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/v1").join(name)
}

/// `source` with every `old` in one file replaced.
#[track_caller]
fn edited(source: &Source, file: &str, old: &str, new: &str) -> Source {
    let text = source.text(file).unwrap();
    assert!(text.contains(old), "{file} has no {old:?}");
    source.clone().with_file(file, text.replace(old, new))
}

/// Goes on to the content that `session` has asked for, as the window's loop does.
#[track_caller]
fn move_on(mut session: Session<'_>) -> Session<'static> {
    let next = Box::leak(Box::new(session.take_next().expect("there is content to go on with")));
    Session::new(Sitting::take_over(session.into_sitting().hand_over(next), next))
}

/// The save of a careful season, at the first point where `stop` holds.
fn save_where(seed: u64, stop: impl Fn(&Game<'_>) -> bool) -> Save {
    Save::of(&game_where(Bot::Spine, Start::new(Seed(seed)), stop)).unwrap()
}

fn first_morning(seed: u64) -> Save {
    save_where(seed, |_| true)
}

fn first_storm() -> Save {
    save_where(1, |game| game.rig().is_some() && game.is_timed())
}

/// `file` as a later release would have written it, with a good checksum.
fn from_the_future(file: &[u8]) -> Vec<u8> {
    let mut file = file.to_vec();
    file[9] += 1;
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&file[8..]);
    file[4..8].copy_from_slice(&crc.to_le_bytes());
    file
}

impl Session<'_> {
    fn shot(&self) -> Shot {
        Shot::take(self.app().layout(), *self.app().palette(), |canvas| self.app().draw(canvas))
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        let shot = self.shot();
        assert!(shot.says(words), "{words:?} is not in {:?}", shot.text());
        shot.assert_clean();
    }

    #[track_caller]
    fn assert_row(&self, label: &str, detail: &str) {
        let shot = self.shot();
        let left = shot.lines.iter().filter(|line| line.text == label).map(|line| line.bounds);
        let left = left.min_by_key(|bounds| bounds.x).unwrap();
        let mut beside = shot.lines.iter().filter(|it| it.bounds.y == left.y && it.bounds != left);
        assert!(beside.any(|line| line.text.starts_with(detail)), "{}", shot.text());
    }

    fn press(&mut self, key: Scancode) {
        self.key_down(key);
        self.key_up(key);
    }

    /// Clicks each label in turn.
    #[track_caller]
    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let shot = self.shot();
            let Some(place) = shot.find(label) else { panic!("no {label:?} in {:?}", shot.text()) };
            self.input(Input::Click(place.center()));
            self.input(Input::Unclick);
        }
    }

    #[track_caller]
    fn leave_for_title(&mut self) {
        self.press(Scancode::P);
        self.click(&["Save and leave"]);
        self.wait(0);
    }

    /// Lets time pass, and then the disk catch up.
    fn wait(&mut self, duration_ms: u32) {
        (0..duration_ms / 50).for_each(|_| self.advance(50));
        self.wait_for_storage();
        self.advance(0);
    }

    fn bytes(&self) -> Vec<u8> {
        Save::of(self.app().game().unwrap()).unwrap().bytes
    }
}
