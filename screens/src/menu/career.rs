//! The rows for what can be unlocked: utes, levels and badges, and the daily's twist.

use callout_core::ute::{Badge, BadgeKey, Level, Twist, TwistKey, Ute, UteKey};

use super::World;
use super::pages::Item;
use super::rows::{Row, Value};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::words::{Out, Say, from_fn};
use crate::ute::{BADGE_SIZE, UTE_SIZE, draw_badge, draw_ute};
use crate::words::ute as say;

pub(super) fn ute<'p>(key: UteKey, world: World<'_, 'p>) -> Option<Row<'p>> {
    let ute = world.pack.get::<Ute>(key)?;
    Some(match ute.opened_by.and_then(|badge| world.pack.get::<Badge>(badge)) {
        Some(badge) if !world.profile.has_ute(world.pack, key) => {
            Row::new(world, &ute.name, &say::to_open(badge.says), Value::of(world, &say::LOCKED))
        }
        _ => Row::new(world, &ute.name, &ute.says, Value::None),
    })
}

/// The ute that a daily comes with, whether or not the player has opened it.
pub(super) fn lent_ute<'p>(key: UteKey, world: World<'_, 'p>) -> Option<Row<'p>> {
    let ute = world.pack.get::<Ute>(key)?;
    Some(Row::new(world, &say::UTE_ROW, &ute.says, Value::of(world, &ute.name)))
}

pub(super) fn twist<'p>(key: TwistKey, world: World<'_, 'p>) -> Option<Row<'p>> {
    let twist = world.pack.get::<Twist>(key)?;
    Some(Row::new(world, &say::TWIST, &twist.says, Value::of(world, &twist.name)))
}

pub(super) fn level<'p>(number: u8, world: World<'_, 'p>) -> Row<'p> {
    let Some((_, level)) = Level::numbered(world.pack, number) else {
        let name = say::numbered(number, say::PLAIN_LEVEL);
        return Row::new(world, &name, &say::PLAIN_LEVEL_HELP, Value::None);
    };
    let is_open = number <= world.profile.highest_level(world.pack);
    let help = from_fn(|out: &mut Out<'_>| {
        out.say(level.says)?;
        out.say('\n')?;
        out.say(if is_open { say::LEVELS_STACK.into() } else { say::level_locked(number - 1) })
    });
    let value = if is_open { Value::None } else { Value::of(world, &say::LOCKED) };
    Row::new(world, &say::numbered(number, level.name), &help, value)
}

pub(super) fn badge<'p>(key: BadgeKey, world: World<'_, 'p>) -> Option<Row<'p>> {
    let badge = world.pack.get::<Badge>(key)?;
    let opens = world.pack.all::<Ute>().find(|(_, ute)| ute.opened_by == Some(key));
    let help = from_fn(|out: &mut Out<'_>| {
        out.say(badge.says)?;
        out.say(opens.as_ref().map(|_| '\n'))?;
        out.say(opens.as_ref().map(|(_, ute)| say::opens(ute.name)))
    });
    let mark = world.profile.has_badge(world.pack, key).then_some(say::EARNED);
    Some(Row::new(world, &badge.name, &help, Value::of(world, &mark as &dyn Say)))
}

/// Draws the picture that goes at the start of `item`'s row, and takes its room from `row`.
pub(super) fn draw_icon(canvas: &mut Canvas<'_>, row: &mut Rect, item: Item, world: World<'_, '_>) {
    if let Item::Badge(key) = item {
        let is_earned = world.profile.has_badge(world.pack, key);
        draw_badge(canvas, row.cut_left(BADGE_SIZE + 4).moved(-1, 0), key, is_earned);
    }
}

/// The same for the picture above its help.
pub(super) fn draw_picture(
    canvas: &mut Canvas<'_>,
    help: &mut Rect,
    item: Item,
    world: World<'_, '_>,
) {
    if let Item::Ute(key) = item {
        let place = help.cut_top(UTE_SIZE.y + 3).moved(0, -2);
        draw_ute(canvas, place, Some(key), world.profile.has_ute(world.pack, key));
    }
}
