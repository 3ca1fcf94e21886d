//! What passes between the app and the program that runs it.

use callout_core::Seed;

/// What the program around the app can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Host {
    /// Whether there is anything to quit to.
    pub can_quit: bool,
    /// Whether to spare a battery: the title stands still, so an idle screen is never redrawn.
    pub on_battery: bool,
    /// The seed that everybody shares today, if the host knows the date.
    pub today: Option<Seed>,
    /// The host's own menu entries.
    pub entries: &'static [HostEntry],
}

impl Host {
    /// A handheld.
    pub const HANDHELD: Self =
        Self { can_quit: false, on_battery: true, today: None, entries: &[] };
    /// A window of its own.
    pub const DESKTOP: Self = Self { can_quit: true, on_battery: false, ..Self::HANDHELD };
    /// A panel inside another program.
    pub const PREVIEW: Self = Self::HANDHELD;
}

/// A line that the host adds to a menu. Choosing it gives [`Request::Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostEntry {
    /// Which menu.
    pub place: Place,
    /// What the line says.
    pub label: &'static str,
    /// A sentence that explains it.
    pub help: &'static str,
}

/// A menu that takes entries from the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Under More, on the title screen.
    Title,
    /// The pause menu.
    Pause,
    /// The settings.
    Settings,
}

/// Something that only the host can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// This is a quiet moment, and the game has changed: keep it.
    Save,
    /// The profile has changed: keep it.
    SaveProfile,
    /// The player has begun again, so the saves that follow belong to another season.
    NewSeason,
    /// The saved game was dropped to make room for another: load it again, if there is one.
    Reload,
    /// The title has been left alone. The host may answer by giving the app a game to watch.
    Demo,
    /// The player is leaving.
    Quit,
    /// The player chose this one of [`Host::entries`].
    Entry(usize),
    /// The player chose this row of the host's list.
    Picked(usize),
    /// The player closed the host's list.
    ListClosed,
}
