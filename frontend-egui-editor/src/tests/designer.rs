//! A designer at the editor, with a copy of the shipped campaign.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use callout_content::Source;
use callout_content::internal::edit::{Address, Outline, Value};
use egui::{Key, Modifiers, Pos2, Vec2};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use crate::editor::Editor;

/// Far longer than anything takes, so that only a hang fails a test and a busy machine never does.
const PATIENCE: Duration = Duration::from_secs(300);

pub(crate) struct Designer {
    pub(crate) window: Harness<'static, Editor>,
    home: TempDir,
}

/// Asks `is_done` until it says so.
#[track_caller]
pub(crate) fn wait_for(what: &str, mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_done() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The shipped campaign with only the sites and challenges that are quickest to audit.
pub(crate) fn small_campaign() -> Source {
    static SMALL: LazyLock<Source> = LazyLock::new(cut_down);
    SMALL.clone()
}

fn cut_down() -> Source {
    const BADGES: &str = "ute/badges.toml";
    const STORY: [&str; 8] =
        ["text", "remark", "ending", "scene", "character", "counter", "fork", "fate"];
    let outline = Outline::of(&Source::shipped());
    let is_kept = |it: &Address| match it.section {
        "yard" => it.id == "backyard",
        "storm" => it.id == "gentle" || it.id == "southerly",
        "structure" => {
            outline.get(it).unwrap().value.get("site").is_none_or(|site| *site == "backyard".into())
        }
        section => !["venue", "job", "season"].iter().chain(&STORY).any(|it| *it == section),
    };
    // Badges that are won by a shipped ending are won by one of the small campaign's instead.
    let mut badges = Source::shipped().text(BADGES).unwrap().into_owned();
    for entry in outline.entries().filter(|entry| entry.address.section == "ending") {
        badges =
            badges.replace(&format!("ending = \"{}\"", entry.address.id), "ending = \"stayed\"");
    }
    let others = outline.entries().map(|entry| entry.address.clone()).filter(|it| !is_kept(it));
    let outline =
        outline.changed(others.map(callout_content::internal::edit::Change::Delete)).unwrap();
    let mut source = outline.source().clone();
    outline
        .source()
        .names()
        .filter(|it| it.starts_with("art/portrait/"))
        .for_each(|it| source.remove_file(it));
    let lock = Source::shipped().bytes(Source::LOCK).unwrap().to_vec();
    source
        .with_file(BADGES, badges)
        .with_file("small.toml", include_str!("small.toml"))
        .with_file(Source::LOCK, lock)
}

impl Designer {
    pub(crate) fn with(source: &Source) -> Self {
        let home = tempfile::tempdir().unwrap();
        source.write_new(&home.path().join("campaign")).unwrap();
        let mut designer = Self { window: launch(home.path()), home };
        designer.settle();
        designer.click("Pool view");
        designer
    }

    /// With nothing open, and a page that has no game in it for a player.
    pub(crate) fn at_the_welcome() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut editor = Editor::new(&home.path().join("data"));
        editor.player = home.path().join("player.html");
        std::fs::write(&editor.player, "<!--campaign--><!--/campaign-->").unwrap();
        Self { window: window(editor), home }
    }

    /// Ends the editor without a word, as a crash does, and starts it again.
    pub(crate) fn restart(&mut self) {
        self.window = launch(self.home.path());
        self.settle();
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub(crate) fn on_disk(&self) -> Source {
        Source::read(&self.path("campaign")).unwrap()
    }

    /// Saves, and reads back a value such as `anchors.0.at`.
    pub(crate) fn saved(&mut self, section: &'static str, id: &str, path: &str) -> Option<Value> {
        self.ctrl(Key::S);
        Outline::of(&self.on_disk()).get(&Address::new(section, id))?.value.at(path).cloned()
    }

    /// Runs frames until the background work is done and on show.
    pub(crate) fn settle(&mut self) {
        self.window.run_steps(2);
        // A result that arrives in one frame is shown in the next, which may ask for more work.
        wait_for("the editor", || {
            (0..3).all(|_| {
                self.window.step();
                !self.window.state().is_busy()
            })
        });
    }

    /// The last widget with this label, which is the one in a dialog if there is one.
    #[track_caller]
    pub(crate) fn find<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.window
            .query_all_by_label(label)
            .last()
            .unwrap_or_else(|| panic!("nothing is labelled `{label}`"))
    }

    pub(crate) fn has(&self, label: &str) -> bool {
        self.window.query_all_by_label(label).next().is_some()
    }

    pub(crate) fn sees(&self, words: &str) -> bool {
        self.window.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    pub(crate) fn expect(&self, words: &str) {
        assert!(self.sees(words), "nothing says `{words}`");
    }

    #[track_caller]
    pub(crate) fn click(&mut self, label: &str) {
        self.find(label).scroll_to_me();
        self.window.run_steps(3);
        self.find(label).click();
        self.settle();
    }

    #[track_caller]
    pub(crate) fn click_containing(&mut self, words: &str) {
        let found = self.window.query_all_by_label_contains(words).next();
        found.unwrap_or_else(|| panic!("nothing says `{words}`")).click();
        self.settle();
    }

    pub(crate) fn click_at(&mut self, place: Pos2) {
        self.window.hover_at(place);
        self.window.drag_at(place);
        self.window.drop_at(place);
        self.settle();
    }

    /// Adds an entry with the button for `what`.
    #[track_caller]
    pub(crate) fn add(&mut self, what: &str, name: &str) {
        self.click(&format!("Add {what}"));
        self.type_over(name);
        self.press(Key::Enter);
    }

    pub(crate) fn drop_file(&mut self, name: &str) {
        let file = Arc::new(Dropped(self.path(name)));
        self.window.input_mut().dropped_files.push(file);
        self.settle();
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub(crate) fn fill(&mut self, label: &str, text: &str) {
        self.find(label).focus();
        self.window.run_steps(2);
        self.type_over(text);
    }

    /// Replaces the text of whatever has the focus.
    pub(crate) fn type_over(&mut self, text: &str) {
        self.window.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.window.event(egui::Event::Text(text.into()));
        self.settle();
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.window.key_press(key);
        self.settle();
    }

    pub(crate) fn ctrl(&mut self, key: Key) {
        self.window.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    /// Drags a widget in several movements.
    #[track_caller]
    pub(crate) fn drag(&mut self, label: &str, by: Vec2) {
        let from = self.find(label).rect().center();
        self.drag_between(from, from + by);
    }

    pub(crate) fn drag_between(&mut self, from: Pos2, to: Pos2) {
        let by = to - from;
        self.window.hover_at(from);
        self.window.drag_at(from);
        for part in [0.4, 0.7, 1.0] {
            self.window.hover_at(from + by * part);
            self.window.run_steps(2);
        }
        self.window.drop_at(from + by);
        self.settle();
    }

    /// Answers the dialog that asks for a file.
    pub(crate) fn choose(&mut self, name: &str) {
        self.type_over(self.path(name).to_str().unwrap());
        self.press(Key::Enter);
    }

    pub(crate) fn file_menu(&mut self, item: &str) {
        self.click("File");
        self.click(item);
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn launch(home: &Path) -> Harness<'static, Editor> {
    let mut editor = Editor::new(&home.join("data"));
    editor.open(&home.join("campaign")).unwrap();
    window(editor)
}

fn window(editor: Editor) -> Harness<'static, Editor> {
    let builder = Harness::builder().with_size(Editor::WINDOW_SIZE).with_step_dt(0.05);
    builder.build_ui_state(|ui, editor| editor.show(ui), editor)
}
