//! The busiest moments of the shipped spine's nights.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::sync::LazyLock;

use callout_content::season::Bot;
use callout_content::shipped_pack;
use callout_core::season::{Command, Game, Phase, Start};
use callout_core::{Day, Seed, door};

use super::fixtures::{play, save_of};

const SEASON_DAYS: u16 = 28;
/// A busy moment is saved this long before it comes, to allow for resuming.
const LEAD_TICKS: usize = 16;

/// A screen that moves for as long as a night's clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scene {
    /// A yard in its weather.
    Storm,
    /// The street outside a venue.
    Queue,
    /// The room inside.
    Floor,
}

impl Scene {
    /// Every scene.
    pub const ALL: [Self; 3] = [Self::Storm, Self::Queue, Self::Floor];

    /// A queue is longest when nobody is let in, but the others need work done.
    fn bot(self) -> Bot {
        if self == Self::Queue { Bot::Idle } else { Bot::Spine }
    }

    /// The site and how busy it is, if `game` is in this scene or a step from it.
    fn severity<'g>(self, game: &'g Game<'_>) -> Option<(&'g str, u32)> {
        match self {
            Self::Storm => game.rig().map(|view| {
                let weather = view.weather();
                let falling = u32::from(weather.rain.0) + u32::from(weather.hail.0);
                (view.yard().name, u32::from(weather.wind.0) / 2 + falling)
            }),
            Self::Queue => game.door().map(|view| (view.venue().name, view.waiting() as u32)),
            Self::Floor => {
                let view = game.door().filter(|it| it.allows(door::Command::GoInside).is_ok())?;
                Some((view.venue().name, view.inside().into()))
            }
        }
    }

    fn save_in(self, mut game: Game<'_>) -> Vec<u8> {
        if self == Self::Floor {
            let inside = Command::Door(door::Command::GoInside);
            game.apply(inside, &mut |_| {}).expect("the view allowed it");
        }
        save_of(&game)
    }

    /// Its busiest moment on the night of `day`, if that night has this scene.
    fn busiest_on(self, day: Day) -> Option<Moment> {
        let start = Start::new(Seed(1)).on(day);
        let night = play(shipped_pack(), Bot::Idle, start, |game| game.phase() == Phase::Night);
        if night.rig().is_some() != (self == Self::Storm) {
            return None;
        }
        let (mut recent, mut worst) = (VecDeque::new(), None::<Moment>);
        play(shipped_pack(), self.bot(), start, |game| {
            if let Some((site, severity)) = self.severity(game).filter(|_| game.is_timed()) {
                recent.push_back(game.clone());
                if recent.len() > LEAD_TICKS
                    && let Some(before) = recent.pop_front()
                    && worst.as_ref().is_none_or(|worst| severity > worst.severity)
                {
                    let (site, save) = (site.into(), self.save_in(before));
                    worst = Some(Moment { scene: self, site, save, severity });
                }
            }
            !matches!(game.phase(), Phase::Morning | Phase::Night)
        });
        worst
    }
}

/// The busiest that a scene gets at one site.
#[derive(Clone, Debug)]
pub struct Moment {
    /// A save from just before it.
    pub save: Vec<u8>,
    pub(super) scene: Scene,
    site: String,
    /// Wind, rain and hail together, or the people in the queue or the room.
    severity: u32,
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, {}", self.scene, self.site)
    }
}

/// Every yard in its worst weather, and every venue with its longest queue and its fullest floor.
pub fn busiest() -> &'static [Moment] {
    static MOMENTS: LazyLock<Vec<Moment>> = LazyLock::new(|| {
        let nights =
            |scene: Scene| (1..=SEASON_DAYS).filter_map(move |it| scene.busiest_on(Day(it)));
        let mut moments = Vec::from_iter(Scene::ALL.into_iter().flat_map(nights));
        moments.sort_by_key(|moment| moment.severity);
        let by_site = moments.into_iter().map(|it| ((it.scene, it.site.clone()), it));
        BTreeMap::from_iter(by_site).into_values().collect()
    });
    &MOMENTS
}

/// The busiest of those in `scene`.
pub fn worst(scene: Scene) -> Option<&'static Moment> {
    busiest().iter().filter(|moment| moment.scene == scene).max_by_key(|moment| moment.severity)
}
