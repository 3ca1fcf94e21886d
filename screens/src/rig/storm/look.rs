//! The plate that spells a duty out while the storm stands still for a look.

use callout_core::rig::{Lookout, Stake, Task, View};

use super::bubbles::seconds;
use super::duties::{Duty, Worth, verb};
use crate::art::rig::MARK_EYE;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{GOLD, RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::{Message, Number, Say};
use crate::rig::measures::name_of;
use crate::rig::yard::center;
use crate::words::rig as say;

pub(super) const HEIGHT: i32 = 28;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    plate: Rect,
    duty: Option<&Duty>,
    view: View<'_>,
    lookout: &Lookout,
) {
    if !canvas.touches(plate) {
        return;
    }
    ui::panel(canvas, plate);
    let mut lines = plate.inset(4, 3);
    let mut heading = lines.cut_top(11);
    center(canvas, &MARK_EYE, heading.cut_left(13).center());
    let mut write = |title: &dyn Say, timing: (_, &dyn Say), words: &dyn Say| {
        canvas.label_pair(
            heading,
            (Font::Bold.ink(WHITE), title),
            (Font::Body.ink(timing.0), timing.1),
        );
        canvas.label(lines, Font::Body.ink(SLATE[6]), words);
    };
    let Some(duty) = duty else { return write(&say::LOOKING, (WHITE, &""), &say::NOTHING_COMING) };
    let timing = match duty.deadline {
        Some(_) if duty.is_out_of_reach() => (RED[4], say::out_of_reach(seconds(duty.needs))),
        _ => (GOLD[4], say::takes(seconds(duty.needs))),
    };
    let thrown = if let Task::Chore(index) = duty.task { view.threat(index) } else { None };
    let mut tell = |words: Message<'_>| match thrown {
        Some(threat) => write(&threat.name, (timing.0, &timing.1), &words),
        None => write(&verb(duty.task, view), (timing.0, &timing.1), &words),
    };
    explain(duty, view, lookout, &mut tell);
}

/// Tells what hangs on `duty`, in a sentence.
fn explain(duty: &Duty, view: View<'_>, lookout: &Lookout, tell: &mut dyn FnMut(Message<'_>)) {
    let chore = if let Task::Chore(index) = duty.task { view.chore(index) } else { None };
    match (duty.worth, duty.task, chore.map(|chore| chore.stake)) {
        (Worth::Garden(lost), ..) => tell(match view.point_pay() {
            Some(pay) => say::stake_garden_pay(lost, Number::whole(pay.times(lost.0.into()))),
            None => say::stake_garden(lost),
        }),
        (Worth::Bill(price), _, Some(Stake::Item(item))) => {
            let name = view.yard().items.get(usize::from(item)).map_or("", |item| item.name);
            tell(say::stake_item(name, price));
        }
        (_, _, Some(Stake::Corner(index, _))) | (_, Task::Brace(index), _) => {
            let Some(corner) = view.corner(index) else { return };
            let load = lookout.gust[usize::from(index)].max(corner.load);
            tell(say::stake_corner(name_of(corner.anchor), &load, &corner.limit));
        }
        (Worth::Tip(tip), ..) => tell(say::stake_tip(tip)),
        (Worth::Tarp(kept), ..) => tell(say::stake_tarp(kept)),
        (Worth::Water(level), ..) => tell(say::stake_water(level)),
        (_, Task::Rehook(_), _) => tell(say::STAKE_LOOSE.into()),
        (Worth::Bill(_) | Worth::Load(_) | Worth::Corner(_), ..) => tell(say::STAKE_TRIM.into()),
    }
}
