//! The strip under the yard: the plan's totals, and whatever has the focus in words.

use core::fmt::{self, Display};

use callout_core::rig::{Anchor, Command, Fault, Stage, Tension, View};
use callout_core::{Cents, Percent};

use super::clipboard::tension_name;
use super::{Action, Figure};
use crate::art::rig::MARK_WARN;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{GOLD, RED, SLATE, WHITE};
use crate::engine::text::{Font, format};
use crate::engine::ui;
use crate::rig::places::Places;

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
    // A fault's words need the room that the budget would take.
    let budget = fmt::from_fn(|f| match quote.fault {
        None | Some(Fault::TooFewCorners) => write!(f, "/{}", quote.budget),
        Some(_) => Ok(()),
    });
    canvas.label(line, Font::Bold.ink(GOLD[4]).right(), format_args!("{}{budget}", quote.cost));
    match quote.fault {
        Some(Fault::TooFewCorners) => {
            canvas.label(
                line,
                Font::Body.ink(SLATE[5]),
                format_args!("Corners tied: {}", view.plan().corners.len()),
            );
        }
        Some(fault) => {
            let mark = line.cut_left(11);
            canvas.sprite(&MARK_WARN, mark.x, mark.y + 1);
            canvas.label(line, Font::Body.ink(RED[4]), format_args!("{fault}"));
        }
        None => canvas.label(
            line,
            Font::Body.ink(SLATE[6]),
            format_args!("Cover {} · Twist {}", quote.cover, quote.twist),
        ),
    }
}

fn describe(canvas: &mut Canvas<'_>, mut space: Rect, view: View<'_>, action: Action) {
    let heading = space.cut_top(11);
    let mut say = |title: &str, facts: &dyn Display, words: &str| {
        canvas.label(heading, Font::Bold.ink(WHITE), title);
        canvas.label(heading, Font::Body.ink(GOLD[3]).right(), facts);
        canvas.paragraph(
            Rect::new(space.x, space.y + 2, space.w, space.h),
            Font::Body.ink(SLATE[6]),
            words,
        );
    };
    let (gear, quote) = (view.gear(), view.quote());
    match action {
        Action::Anchor(index) => {
            if let Some(anchor) = view.yard().anchor(index) {
                let banned = view.is_banned(anchor);
                let words =
                    if banned { "The client won't have it used tonight." } else { anchor.hint };
                say(anchor.name, &AnchorFacts(view, anchor), words);
            }
        }
        Action::Forecast => {
            let forecast = view.forecast();
            let timing = fmt::from_fn(|f| match forecast.change {
                Some(change) => write!(
                    f,
                    "Change {}–{} s in",
                    change.at.low.whole_seconds(),
                    change.at.high.whole_seconds() + 1
                ),
                None => write!(f, "Lasts {} s", forecast.length.whole_seconds()),
            });
            say(
                view.storm_name(),
                &timing,
                "Wind slants rain and hail, so hang the sail a little upwind of the bed.",
            );
        }
        Action::Explain(figure) => {
            let facts = format_args!("{} · sail of {} m²", figure.of(quote), quote.square_metres);
            say(figure.name(), &facts, figure_hint(figure));
        }
        Action::Send(Command::Fit(anchor, grade)) => {
            let hardware = gear.hardware(grade);
            let (place, hint) =
                view.yard().anchor(anchor).map_or(("", ""), |it| (it.name, it.hint));
            say(
                hardware.name,
                &format_args!("Holds {} · {}", hardware.rating, view.price(hardware.price)),
                &format::<160>(format_args!("{place}: {hint}")),
            );
        }
        Action::Send(Command::Fabric(fabric)) => {
            let cloth = gear.fabric(fabric);
            say(
                cloth.name,
                &format_args!("{} a square metre", view.price(cloth.price)),
                cloth.hint,
            );
        }
        Action::Send(Command::Tension(tension)) => {
            say(tension_name(tension), &"Can be changed in the storm", tension_hint(tension));
        }
        Action::Send(Command::Spares(_)) => say(
            gear.spare.name,
            &format_args!("Holds {} · {} each", gear.spare.rating, view.price(gear.spare.price)),
            "Hooks a corner back on if its hardware snaps. With none, that corner stays down.",
        ),
        _ => say(
            "Put it up",
            &quote.cost,
            "Buys the gear and starts the storm. A corner is only as strong as its anchor.",
        ),
    }
}

const fn figure_hint(figure: Figure) -> &'static str {
    match figure {
        Figure::Cover => {
            "How much of the bed is under the sail in still air. Wind slants the weather in."
        }
        Figure::Twist => {
            "Corners tied high, low, high, low. A twisted sail stays quiet and sheds water."
        }
        Figure::Flog => {
            "Thrashing, which makes gusts pull harder. To calm it, tighten or tie high, low, high, low."
        }
        Figure::Ponding => {
            "Rain gathers on a flat, slack membrane and weighs on the corners. Slope or twist drains it."
        }
    }
}

const fn tension_hint(tension: Tension) -> &'static str {
    match tension {
        Tension::Slack => {
            "Easy on the corners in a steady wind, but it flogs in gusts and holds water."
        }
        Tension::Firm => "A bit of give and a bit of flog.",
        Tension::Tight => "Quiet and dry, but always pulling on the corners.",
    }
}

/// An anchor's height, its wind and what it would cost to have it fail.
struct AnchorFacts<'a>(View<'a>, &'a Anchor<'a>);

impl Display for AnchorFacts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(view, anchor) = *self;
        if view.is_banned(anchor) {
            return f.write_str("Off limits");
        }
        let (yard, tenths) = (view.yard(), (anchor.height + 5) / 10);
        write!(f, "{}.{} m", tenths / 10, tenths % 10)?;
        if let Some(zone) = yard.zone_at(anchor.at) {
            f.write_str(if zone.gain > Percent::WHOLE { " · windy" } else { " · lee" })?;
        }
        match yard.bill(yard.at_stake(anchor)).map(|(_, price)| price).sum() {
            Cents::ZERO => Ok(()),
            bill => write!(f, " · risks {bill}"),
        }
    }
}
