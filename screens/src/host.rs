//! What passes between the app and the program that runs it.

use crate::engine::words::Word;
use callout_core::Seed;
use callout_core::season::Command;

/// What the program around the app can do. Start from the nearest of the constants.
///
/// ```
/// let mut kiosk = callout_screens::Host::DESKTOP;
/// kiosk.can_quit = false;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Host {
    /// Whether there is anything to quit to.
    pub can_quit: bool,
    /// Whether to spare a battery: the title stands still, so an idle screen is never redrawn.
    pub on_battery: bool,
    /// The seed that everybody shares today, if the host knows the date.
    pub today: Option<Seed>,
    /// The host's own menu entries.
    pub(crate) entries: &'static [HostEntry],
}

impl Host {
    /// A handheld.
    pub const HANDHELD: Self =
        Self { can_quit: false, on_battery: true, today: None, entries: &[] };
    /// A window of its own.
    pub const DESKTOP: Self = Self { can_quit: true, on_battery: false, ..Self::HANDHELD };

    /// Offers the day's shared season, whose seed comes from [`Seed::daily`].
    #[must_use]
    pub const fn with_today(self, today: Option<Seed>) -> Self {
        Self { today, ..self }
    }
}

#[doc(hidden)]
impl Host {
    /// A panel inside another program.
    pub const PREVIEW: Self = Self::HANDHELD;

    /// Adds lines to the app's menus.
    #[must_use]
    pub const fn with_entries(self, entries: &'static [HostEntry]) -> Self {
        Self { entries, ..self }
    }
}

/// A line that the host adds to a menu. Choosing it gives [`Request::Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HostEntry {
    /// Which menu.
    pub place: Place,
    /// What the line says.
    pub label: Word,
    /// A sentence that explains it.
    pub help: Word,
}

impl HostEntry {
    /// A line that says `label`, and is explained by `help` while it has the focus.
    pub const fn new(place: Place, label: Word, help: Word) -> Self {
        Self { place, label, help }
    }
}

/// A menu that takes entries from the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Under More, on the title screen.
    Title,
    /// The pause menu.
    Pause,
    /// The settings.
    Settings,
}

/// Something that only the host can do. It may ignore those that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// This is a quiet moment, and the game has changed: keep what [`App::save`] gives.
    ///
    /// [`App::save`]: crate::App::save
    Save,
    /// The profile has changed: keep what [`App::save_profile`](crate::App::save_profile) gives.
    SaveProfile,
    /// The player has begun again, so the saves that follow belong to another season.
    NewSeason,
    /// The saved game was dropped to make room for a practice night or a game to watch: give any
    /// save to [`App::load`](crate::App::load) again.
    Reload,
    /// The title has been left alone. The host may answer by giving the app a game to watch.
    #[doc(hidden)]
    Demo,
    /// The player chose Quit, which only a host that [`can_quit`](Host::can_quit) offers.
    Quit,
    /// The player chose this one of the host's entries.
    Entry(usize),
    /// The player chose this row of the host's list.
    Picked(usize),
    /// The player closed the host's list.
    ListClosed,
}

/// What the game has accepted, for a host that records it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Played {
    /// A game has been started or resumed: record from its present state.
    Began,
    /// It accepted this command.
    Command(Command),
    /// A practice night has been started, which is no part of the season.
    PracticeBegan,
    /// The practice night accepted this command.
    Practised(Command),
}
