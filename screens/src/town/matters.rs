//! What matters in the town today, most pressing first, and where on the map each is.

use callout_core::Cents;
use callout_core::limits::RADAR_DAYS;
use callout_core::season::Game;
use callout_core::town::{Good, Look, StrikeKind, View, Warning};
use heapless::Vec;

use super::TownScreen;
use super::map::{MIDDLE, Stop};
use super::page::{heading, noun};
use super::radar::storm_title;
use super::survey::{Building, District, Survey, Trait, between, point};
use crate::art::town::{FLAG, NO_POWER, TAB_DAMAGE, TAB_FREIGHT, TAB_RADAR, THANKS};
use crate::engine::gfx::{Canvas, Rect, Sprite};
use crate::engine::motion::ONE;
use crate::engine::palette::{GOLD, INK, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::words::{Message, Number};
use crate::words::town as say;

/// The room for "2/5".
const COUNTER_WIDTH: i32 = 26;

#[derive(Clone, Copy)]
enum Matter {
    Storm {
        index: u8,
        kind: StrikeKind,
        days: u8,
    },
    PortClosing {
        days: u8,
    },
    /// A district would pay more for a lot than it cost.
    Profit {
        good: Good,
        gain: Cents,
        district: u8,
    },
    Damage {
        buildings: u8,
    },
    PortShut {
        days: u8,
    },
    Brownout {
        districts: u8,
    },
    Closures {
        roads: u8,
    },
    Thanks {
        sites: u8,
    },
    NoRadar,
    Calm,
}

/// Today's matters, and the one that the player has turned to.
#[derive(Default)]
pub(super) struct Matters {
    all: Vec<Matter, { RADAR_DAYS + 8 }>,
    current: u8,
}

impl Matters {
    pub(super) fn take(&mut self, game: &Game<'_>, survey: &Survey, warnings: &[Warning]) {
        let view = game.town();
        let some = |count: usize| Some(count as u8).filter(|&count| count > 0);
        let buildings =
            |is: fn(&Building) -> bool| some(survey.buildings.iter().filter(|it| is(it)).count());
        let dark = survey.districts.iter().filter(|district| district.is_dark).count();
        let closed = survey.roads.iter().filter(|road| road.is_closed).count();
        self.all.clear();
        for (index, &Warning { kind, days, .. }) in (0..).zip(warnings) {
            self.all.extend([Matter::Storm { index, kind, days }]);
        }
        let others = [
            view.tipoff().map(|days| Matter::PortClosing { days }),
            best_profit(view, survey),
            buildings(needs_mending).map(|buildings| Matter::Damage { buildings }),
            some(view.port_closed_days().into()).map(|days| Matter::PortShut { days }),
            some(dark).map(|districts| Matter::Brownout { districts }),
            some(closed).map(|roads| Matter::Closures { roads }),
            buildings(|it| it.is(Trait::Grateful)).map(|sites| Matter::Thanks { sites }),
            survey.find(Trait::Radar).filter(|_| !view.has_radar()).map(|_| Matter::NoRadar),
        ];
        self.all.extend(others.into_iter().flatten());
        if self.all.is_empty() {
            self.all.extend([Matter::Calm]);
        }
        self.current = self.current.min(self.all.len() as u8 - 1);
    }

    /// The one after the current one, going round.
    pub(super) fn next(&self) -> u8 {
        (self.current + 1) % self.all.len().max(1) as u8
    }
}

fn needs_mending(building: &Building) -> bool {
    building.condition < 100 && !building.is(Trait::Funded)
}

fn best_profit(view: View<'_, '_>, survey: &Survey) -> Option<Matter> {
    let gains = Good::ALL.into_iter().filter_map(|good| {
        let lot = view.lots().iter().find(|lot| lot.good == good).filter(|lot| lot.has_landed)?;
        let bid = *view.bids(good).first()?;
        let district = survey.districts.iter().position(|it| it.key == bid.district)?;
        Some((bid.amount - lot.paid, good, district as u8))
    });
    let (gain, good, district) = gains.max()?;
    (gain >= Cents::dollars(1)).then_some(Matter::Profit { good, gain, district })
}

impl Matter {
    fn heading(self) -> (&'static Sprite, Message<'static>) {
        match self {
            Self::Storm { kind, days, .. } => (&TAB_RADAR, storm_title(kind, days)),
            Self::PortClosing { days: 1 } => (&TAB_FREIGHT, say::PORT_SHUTS_TONIGHT.into()),
            Self::PortClosing { days } => (&TAB_FREIGHT, say::port_shuts_in(days)),
            Self::Profit { good, gain, .. } => {
                let gain = Number::whole(gain);
                (heading(good.resource()).0, say::profit_on(gain, noun(good.resource())))
            }
            Self::Damage { buildings } => (&TAB_DAMAGE, say::to_mend(buildings)),
            Self::PortShut { days } => (&TAB_FREIGHT, say::port_shut(days)),
            Self::Brownout { districts } => (&NO_POWER, say::districts_dark(districts)),
            Self::Closures { roads } => (&TAB_FREIGHT, say::roads_shut(roads)),
            Self::Thanks { sites } => (&THANKS, say::sites_grateful(sites)),
            Self::NoRadar => (&TAB_RADAR, say::NO_RADAR.into()),
            Self::Calm => (&FLAG[0], say::ALL_IS_WELL.into()),
        }
    }
}

impl TownScreen {
    /// Turns to a matter, and takes the cursor to it.
    pub(super) fn attend_to(&mut self, index: u8) {
        let Some(&matter) = self.matters.all.get(usize::from(index)) else { return };
        self.matters.current = index;
        let survey = &self.survey;
        let with = |it| self.building_near(MIDDLE, &|building| building.is(it));
        let district = |found: Option<&District>| found.map_or(MIDDLE, |it| point(it.at));
        let stop = match matter {
            Matter::Storm { index, .. } => Some(Stop::Storm(index)),
            Matter::PortClosing { .. } | Matter::PortShut { .. } => {
                self.building_near(survey.port, &|it| it.look == Look::Wharf)
            }
            Matter::Profit { good, district: at, .. } => {
                self.good = good;
                self.building_near(district(survey.districts.get(usize::from(at))), &|_| true)
            }
            Matter::Damage { .. } => {
                let damaged = (0..).zip(&survey.buildings).filter(|(_, it)| needs_mending(it));
                damaged.min_by_key(|(_, it)| it.condition).map(|(index, _)| Stop::Building(index))
            }
            Matter::Brownout { .. } => {
                let dark = district(survey.districts.iter().find(|it| it.is_dark));
                self.building_near(dark, &|it| it.is(Trait::Battery))
            }
            Matter::Closures { .. } => {
                survey.roads.iter().find(|it| it.is_closed).and_then(|road| {
                    let [from, to] = survey.places(road.ends);
                    self.building_near(between(from, to, ONE / 2), &|_| true)
                })
            }
            Matter::Thanks { .. } => with(Trait::Grateful),
            Matter::NoRadar => with(Trait::Radar),
            Matter::Calm => with(Trait::Site),
        };
        self.picked = stop.unwrap_or(self.picked);
    }

    /// The matters that are on show, each with its place. The current one is always among them.
    pub(super) fn matter_chips(&self) -> impl Iterator<Item = (u8, Rect)> {
        let (at_once, count) = (self.layout.pick(3, 1), self.matters.all.len() as u8);
        let (mut row, first) = (self.panes().matters, self.matters.current / at_once * at_once);
        if count > at_once {
            row.cut_right(COUNTER_WIDTH);
        }
        let place =
            move |index: u8| row.inset(1, 1).column((index - first).into(), at_once.into(), 2);
        (first..count.min(first + at_once)).map(move |index| (index, place(index)))
    }

    pub(super) fn draw_matters(&self, canvas: &mut Canvas<'_>) {
        let (mut row, Matters { all, current }) = (self.panes().matters, &self.matters);
        if !canvas.touches(row) {
            return;
        }
        canvas.fill(row, INK);
        for (index, mut chip) in self.matter_chips() {
            let ((icon, words), is_current) =
                (all[usize::from(index)].heading(), index == *current);
            canvas.rounded(chip, if is_current { SKY[2] } else { SLATE[2] });
            let slot = chip.cut_left(16).centered(icon.width(), icon.height());
            canvas.sprite(icon, slot.x, slot.y);
            chip.cut_right(2);
            canvas.label(chip, Font::Body.ink(if is_current { WHITE } else { SLATE[6] }), words);
        }
        if all.len() > self.matter_chips().count() {
            let ink = Font::Body.ink(GOLD[4]).centered();
            canvas.label(row.cut_right(COUNTER_WIDTH), ink, say::one_of(current + 1, all.len()));
        }
    }
}
