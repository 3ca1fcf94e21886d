//! What a game adds to the profile: scores, badges and levels.

use callout_core::season::Event;
use callout_core::ute::{self, Tool};
use callout_core::{door, rig, town};

use super::App;
use super::plates::Plate;

impl App<'_> {
    /// Shows a tool that has acted, and notes anything that `event` has earned.
    pub(super) fn note(&mut self, event: Event) {
        let Some(game) = &self.game else { return };
        if let Event::Ute(ute::Event::Aided { tool })
        | Event::Rig(rig::Event::Aided { tool })
        | Event::Door(door::Event::Aided { tool })
        | Event::Town(town::Event::Aided { tool }) = event
            && game.pack().has::<Tool>(tool)
        {
            self.plates.show(Plate::Tool(tool));
        }
        if let Event::Replied { scene, reply: Some(reply) } = event {
            self.plates.show_stakes(scene, reply, game.pack());
        }
        if !self.is_kept() || !matches!(event, Event::Invoiced | Event::Finished) {
            return;
        }
        let (pack, level) = (game.pack(), self.profile.highest_level(game.pack()));
        if event == Event::Finished {
            self.profile.finish(game);
            self.profile_changed = true;
        }
        if self.profile.highest_level(pack) > level {
            self.plates.show(Plate::Level(level + 1));
        }
        let had = self.profile.badges(pack).count() as u8;
        for (count, &badge) in (had + 1..).zip(self.profile.earn(game)) {
            self.plates.show(Plate::Badge(badge, count));
            self.profile_changed = true;
        }
    }
}
