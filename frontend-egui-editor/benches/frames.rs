//! The editor with a campaign as large as one can be: 4,096 jobs and 1,000 scenes.
//!
//! A frame is laid out and tessellated, with the tree for screen readers, and is not painted.

use std::time::Duration;

use callout_content::internal::edit::{Change, Outline, Value};
use callout_content::{Build, Source};
use callout_editor::Editor;
use divan::Bencher;
use egui::{Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

const JOBS: usize = 4_096;
const SCENES: usize = 1_000;

fn main() {
    divan::main();
}

fn largest() -> Source {
    let shipped = Source::shipped();
    let outline = Outline::of(&shipped);
    let job = |nth: usize, model: &Value| {
        let mut job = model
            .clone()
            .with("brief", "Short, to fit.")
            .with("client", "Pat")
            .with("address", "1 St");
        let own = ["aliases", "walk_up", "key_night", "weight", "after", "when", "unless"];
        own.iter().for_each(|field| job.set(field, None));
        Change::AddTo(
            format!("copies/jobs-{}.toml", nth / 100),
            "job",
            job.with("id", format!("copy-{nth}").as_str()),
        )
    };
    let models: Vec<_> =
        outline.section("job").filter(|it| it.value.at("constraints.0").is_none()).collect();
    let jobs = (outline.section("job").count()..JOBS)
        .map(|nth| job(nth, models[nth % models.len()].value));
    let who = &outline.section("character").next().unwrap().address.id;
    let scene = |nth: usize| {
        let toml = format!(
            "{{ id = 'call-{nth}', at = 'phone', who = '{who}', lines = [{{ says = 'Hello.' }}] }}"
        );
        Change::AddTo(
            format!("copies/scenes-{}.toml", nth / 100),
            "scene",
            Value::parse(&toml).unwrap(),
        )
    };
    let scenes = (outline.section("scene").count()..SCENES).map(scene);
    let source = outline.changed(jobs.chain(scenes)).unwrap().source().clone();
    let source = source.with_file(Source::LOCK, shipped.bytes(Source::LOCK).unwrap());
    assert_eq!(Build::of(&source).errors, []);
    source
}

struct Window {
    harness: Harness<'static, Editor>,
    _home: TempDir,
}

impl Window {
    fn on(source: &Source, view: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        source.write_new(&home.path().join("campaign")).unwrap();
        let mut editor = Editor::new(&home.path().join("data"));
        editor.open(&home.path().join("campaign")).unwrap();
        let builder = Harness::builder().with_size(Editor::WINDOW_SIZE);
        let mut window = Self {
            harness: builder.build_ui_state(|ui, editor| editor.show(ui), editor),
            _home: home,
        };
        window.harness.get_by_label(&format!("{view} view")).click();
        window.until(|editor| !editor.is_busy());
        window.until(Editor::is_checked);
        window
    }

    /// Runs frames at the pace of a screen.
    fn until(&mut self, is_done: impl Fn(&Editor) -> bool) {
        self.harness.run_steps(2);
        while !is_done(self.harness.state()) {
            std::thread::sleep(Duration::from_millis(16));
            self.harness.step();
        }
    }
}

#[divan::bench(args = ["Home", "Pool", "Tiers", "Spine", "Yards", "Doors", "Town", "Story", "Words", "Art", "Text"])]
fn a_frame(bencher: Bencher<'_, '_>, view: &str) {
    let Window { mut harness, _home } = Window::on(&largest(), view);
    bencher.bench_local(|| {
        harness.step();
        harness.ctx.tessellate(harness.output().shapes.clone(), 1.0)
    });
}

/// From the key that ends the typing to the frame that has the receipt. A fee reuses every receipt,
/// and a yard's width changes each of its jobs'.
#[divan::bench(args = ["fee", "yard", "fee of the largest", "yard of the largest"], sample_count = 10, sample_size = 1)]
fn from_an_edit_to_its_first_receipt(bencher: Bencher<'_, '_>, edit: &str) {
    let source = if edit.ends_with("largest") { largest() } else { Source::shipped() };
    let (view, field, typed) =
        if edit.starts_with("fee") { ("Pool", "fee", "+1") } else { ("Yards", "size.x", "+0.01") };
    let window = std::cell::RefCell::new(Window::on(&source, view));
    let typing = || {
        let window = &mut window.borrow_mut();
        window.until(|editor| !editor.is_busy());
        window.harness.get_by_label(field).focus();
        window.harness.run_steps(2);
        window.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        window.harness.event(egui::Event::Text(typed.into()));
        window.harness.run_steps(2);
    };
    bencher.with_inputs(typing).bench_local_values(|()| {
        let window = &mut window.borrow_mut();
        window.harness.key_press(Key::Enter);
        window.until(Editor::is_checked);
    });
}
