//! Showing one piece of content on its own screen, without playing up to it.

use callout_core::Key;
use callout_core::season::{Card, Ending, Text};
use callout_core::story::Scene;

use super::App;
use super::showing::Showing;
use crate::money::JobSheet;
use crate::season::{EndCard, Morning};
use crate::step::Destination;
use crate::story::{Fates, SceneScreen};

/// Content that a designer, or a test, wants to see as the player would.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Preview<'a, 'p> {
    /// A job's sheet, with any remark from its client.
    Sheet(&'a Card<'p>, Option<&'p str>),
    /// A text, on the phone.
    Text(&'a Text<'p>),
    /// An end card.
    Ending(&'a Ending<'p>),
    /// A scene, which starts again when it ends and changes nothing.
    Scene(&'a Scene<'p>),
    /// The fate with this key.
    Fate(Key),
}

impl<'p> App<'p> {
    /// Shows `preview` with the date and figures of the game being played, if there is one.
    #[doc(hidden)]
    pub fn preview(&mut self, preview: Preview<'_, 'p>) {
        let Some(game) = &self.game else { return };
        self.showing = match preview {
            Preview::Sheet(card, remark) => Showing::JobSheet(JobSheet::open(
                game,
                card.clone(),
                remark,
                Destination::Board(0),
                self.machine.layout,
                self.machine.words,
            )),
            Preview::Text(text) => Showing::Morning(Morning::reading(core::slice::from_ref(text))),
            Preview::Scene(scene) => Showing::Scene(SceneScreen::rehearsing(scene.clone(), game)),
            Preview::Fate(key) => Showing::Fates(Fates::telling(key)),
            Preview::Ending(ending) => Showing::EndCard(EndCard::telling(ending.clone())),
        };
        self.menu.close_all();
        self.feedback.redraw();
    }
}
