//! A scene, a text, a remark, a fate or an ending on the game's own screen.

use callout_content::internal::edit::Address;
use callout_core::board::{Job, Slot};
use callout_core::format::Pack;
use callout_core::season::{Card, Rules};
use callout_core::story::{Ending, Remark, Scene, Text};
use callout_core::{Day, Key};
use callout_screens::internal::Preview;
use callout_screens::{App, Layout};
use egui::{Ui, vec2};

use crate::desk::Desk;
use crate::form::Beat;
use crate::theme;
use crate::view::play::Console;

const LAYOUT: Layout = Layout::Landscape;

#[derive(Default)]
pub(super) struct Rehearsal {
    /// Where a scene is taken up: at what was last being written.
    pub(super) beat: Option<Beat>,
    console: Option<Console>,
    /// The revision, the entry and the beat that it shows.
    staged: Option<(u64, Address, Option<Beat>)>,
    is_behind: bool,
}

impl Rehearsal {
    pub(super) fn can_show(section: &str) -> bool {
        matches!(section, "scene" | "text" | "remark" | "fate" | "ending")
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &Desk<'_>, entry: &Address) {
        let Some(analysis) = desk.analysis else { return };
        if self.staged.as_ref().is_some_and(|(_, staged, _)| staged != entry) {
            (self.beat, self.console) = (None, None);
        }
        let wanted = Some((analysis.revision, entry.clone(), self.beat));
        if self.staged != wanted {
            let text = analysis.pack().get::<Text>(Key::of(&entry.id));
            let day = text.filter(|_| entry.section == "text").map_or(Day::FIRST, |it| it.day);
            let stage = |pack: Vec<u8>| {
                Console::staged(&pack, (LAYOUT, day), |app, pack| {
                    stage(app, pack, entry, self.beat)
                })
            };
            let console = analysis.build.as_written().and_then(stage);
            (self.is_behind, self.staged) = (console.is_none(), wanted);
            self.console = console.or(self.console.take());
        }
        if let Some(console) = &mut self.console {
            console.show(
                ui,
                (LAYOUT, vec2(ui.available_width(), ui.available_width() * 0.75)),
                None,
            );
        }
        if self.is_behind {
            ui.colored_label(theme::WARNING, "The preview waits until the errors are mended.");
        } else if entry.section == "scene" {
            ui.horizontal(|ui| {
                if ui.button("From the top").clicked() {
                    (self.beat, self.staged) = (None, None);
                }
                ui.weak("Click it to read on.");
            });
        }
    }
}

fn stage<'p>(app: &mut App<'p>, pack: Pack<'p>, entry: &Address, beat: Option<Beat>) -> Option<()> {
    let key = Key::of(&entry.id);
    match entry.section {
        "scene" => app.preview(Preview::Scene(&taken_up(pack.get(key.into())?, beat))),
        "text" => app.preview(Preview::Text(&pack.get::<Text>(key)?)),
        "ending" => app.preview(Preview::Ending(&pack.get::<Ending>(key)?)),
        "fate" => app.preview(Preview::Fate(key)),
        _ => {
            let remark = pack.get::<Remark>(key)?;
            let (job, _) = pack.all::<Job>().find(|(_, job)| job.site == remark.site)?;
            let card = Card::at_list_price(&Rules::of(pack).ok()?, job, Slot::Pool)?;
            app.preview(Preview::Sheet(&card, Some(remark.says)));
        }
    }
    Some(())
}

/// `scene` as if it began at `beat`.
fn taken_up(mut scene: Scene<'_>, beat: Option<Beat>) -> Scene<'_> {
    let last = scene.lines.len().saturating_sub(1);
    let first = match beat {
        None => 0,
        Some(Beat::Line(nth)) => nth.min(last),
        Some(Beat::Choice | Beat::Answer(_)) => last,
    };
    scene.lines = scene.lines.iter().skip(first).cloned().collect();
    if let Some(Beat::Answer(nth)) = beat
        && let Some(reply) = scene.replies.get(nth).filter(|reply| !reply.then.is_empty())
        && let Some(line) = scene.lines.first_mut()
    {
        (line.says, line.mood) = (reply.then, reply.mood);
        scene.replies.clear();
    }
    scene
}
