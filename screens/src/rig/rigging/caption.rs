//! The strip under the yard: the plan's totals, and whatever has the focus in words.

use core::fmt;

use callout_core::rig::{Anchor, Command, Fault, Grade, Stage, Tension, View};
use callout_core::{Cents, Percent};

use super::clipboard::stock_left;
use super::prospect::Prospect;
use super::{Action, Figure};
use crate::art::rig::{MARK_SPROUT, MARK_WARN};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{GOLD, RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::{Number, Out, Say, Word};
use crate::rig::measures::{name_of, tension_name};
use crate::rig::places::Places;
use crate::words::rig as say;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    view: View<'_>,
    focused: Option<Action>,
    layout: Layout,
) {
    let strip = Places::of(layout, Stage::Rigging).strip;
    if !canvas.touches(strip) {
        return;
    }
    canvas.fill(strip, SLATE[0]);
    ui::panel(canvas, strip);
    let mut space = strip.inset(5, 3);
    if layout.is_wide() {
        space.cut_top(2);
    } else {
        totals(canvas, space.cut_top(11), view);
        canvas.span(space.x..space.right(), space.y + 1, SLATE[2]);
        space.cut_top(3);
    }
    if let Some(action) = focused {
        describe(canvas, space, view, action);
    }
}

/// The compact layouts' line of figures, or what is wrong with the line.
fn totals(canvas: &mut Canvas<'_>, mut line: Rect, view: View<'_>) {
    let quote = view.quote();
    let (cost, plain) = (Font::Bold.ink(GOLD[4]), Font::Body.ink(SLATE[6]));
    let within_budget = say::cost_of_budget(quote.cost, quote.budget);
    match quote.fault {
        Some(Fault::TooFewCorners) => {
            let tied = say::corners_tied(view.plan().corners.len());
            canvas.label_pair(line, (Font::Body.ink(SLATE[5]), &tied), (cost, &within_budget));
        }
        // A fault's words need the room that the budget would take.
        Some(fault) => {
            let mark = line.cut_left(11);
            canvas.sprite(&MARK_WARN, mark.x, mark.y + 1);
            canvas.label_pair(line, (Font::Body.ink(RED[4]), &fault), (cost, &quote.cost));
        }
        None => match Prospect::of(view) {
            Some(prospect) => {
                let mark = line.cut_left(11);
                canvas.sprite(&MARK_SPROUT, mark.x, mark.y + 1);
                let style = if prospect.may_lose { Font::Body.ink(RED[4]) } else { plain };
                canvas.label_pair(line, (style, &prospect), (cost, &within_budget));
            }
            None => {
                let shape = say::cover_and_twist(quote.cover, quote.twist);
                canvas.label_pair(line, (plain, &shape), (cost, &within_budget));
            }
        },
    }
}

fn describe(canvas: &mut Canvas<'_>, mut space: Rect, view: View<'_>, action: Action) {
    let heading = space.cut_top(11);
    let mut say = |title: &dyn Say, facts: &dyn Say, words: &dyn Say| {
        canvas.label_pair(
            heading,
            (Font::Bold.ink(WHITE), title),
            (Font::Body.ink(GOLD[3]), facts),
        );
        let room = space.moved(0, 2);
        let font = canvas.words().fitting_in(Font::Body, words, room);
        canvas.paragraph(room, font.ink(SLATE[6]), words);
    };
    let (gear, quote) = (view.gear(), view.quote());
    match action {
        Action::Anchor(index) => match view.yard().anchor(index) {
            Some(anchor) if !anchor.has_ring() => {
                say(&anchor.name, &say::NO_RING, &say::NO_RING_HELP)
            }
            Some(anchor) if view.is_banned(anchor) => {
                say(&anchor.name, &say::OFF_LIMITS, &say::OFF_LIMITS_HELP)
            }
            Some(anchor) => {
                let (tested, shown) = (view.tested(anchor), anchor.good_for(gear));
                let words = match (&tested, shown) {
                    (Some(strength), _) => say::tested(strength, anchor.hint),
                    (None, Some(grade)) => say::good_for(&gear.hardware(grade).rating, anchor.hint),
                    (None, None) => say::rotten(&gear.hardware(Grade::Light).rating, anchor.hint),
                };
                say(&name_of(anchor), &AnchorFacts(view, anchor), &words);
            }
            None => {}
        },
        Action::Forecast => {
            let forecast = view.forecast();
            let timing = match forecast.change.map(|change| change.at) {
                Some(at) => say::change_at(at.low.whole_seconds(), at.high.whole_seconds() + 1),
                None => say::lasts(forecast.length.whole_seconds()),
            };
            say(&view.storm_name(), &timing, &say::FORECAST_HELP);
        }
        Action::Explain(figure) => {
            let facts = say::figure_facts(figure.of(quote), quote.square_metres);
            say(&figure.name(), &facts, &figure_hint(figure));
        }
        Action::Pole => say(&say::YOUR_POLE, &"", &say::POLE_HELP),
        Action::Prospect => say(&say::GARDEN, &Prospect::of(view), &say::PROSPECT_HELP),
        Action::Send(Command::Fit(anchor, grade)) => {
            let hardware = gear.hardware(grade);
            let price = view.price(hardware.price);
            let facts = match stock_left(view, grade) {
                Some(left) => say::scarce_facts(&hardware.rating, price, left),
                None => say::hardware_facts(&hardware.rating, price),
            };
            let hinted = view.yard().anchor(anchor).filter(|it| !it.hint.is_empty());
            let about = hinted.map(|it| say::anchor_and_hint(name_of(it), it.hint));
            say(&hardware.name, &facts, &about);
        }
        Action::Send(Command::Fabric(fabric)) => {
            let cloth = gear.fabric(fabric);
            say(&cloth.name, &say::fabric_facts(view.price(cloth.price)), &cloth.hint);
        }
        Action::Send(Command::Tension(tension)) => {
            say(&tension_name(tension), &say::TENSION_FACTS, &tension_hint(tension));
        }
        Action::Send(Command::Spares(_)) => {
            let facts = say::spare_facts(&gear.spare.rating, view.price(gear.spare.price));
            say(&gear.spare.name, &facts, &say::SPARE_HELP);
        }
        Action::Send(_) | Action::Turn(_) | Action::Pause => {
            say(&say::PUT_IT_UP, &quote.cost, &say::PUT_IT_UP_HELP)
        }
    }
}

const fn figure_hint(figure: Figure) -> Word {
    match figure {
        Figure::Cover => say::COVER_HELP,
        Figure::Twist => say::TWIST_HELP,
        Figure::Flog => say::FLOG_HELP,
        Figure::Ponding => say::PONDING_HELP,
    }
}

const fn tension_hint(tension: Tension) -> Word {
    match tension {
        Tension::Slack => say::SLACK_HELP,
        Tension::Firm => say::FIRM_HELP,
        Tension::Tight => say::TIGHT_HELP,
    }
}

/// An anchor's height, its wind and what it would cost to have it fail.
struct AnchorFacts<'a>(View<'a>, &'a Anchor<'a>);

impl Say for AnchorFacts<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        let (Self(view, anchor), yard) = (self, self.0.yard());
        let height = Number::from((anchor.height + 5) / 10).decimals(1);
        let place = match yard.zone_at(anchor.at).map(|zone| zone.gain > Percent::WHOLE) {
            None => say::anchor_height(height),
            Some(true) => say::anchor_windy(height),
            Some(false) => say::anchor_lee(height),
        };
        match view.yard().bill(yard.at_stake(anchor)).map(|(_, price)| price).sum() {
            Cents::ZERO => out.say(place),
            bill => out.say(say::anchor_risks(&place, bill)),
        }
    }
}
