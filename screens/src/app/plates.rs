//! The plates that slide in over any screen: a tool that has acted, what a verdict was worth, or
//! something unlocked.

use callout_core::ToolKey;
use callout_core::format::Pack;
use callout_core::limits::PLACES;
use callout_core::story::{Character, Occasion, ReplyKey, Scene, SceneKey};
use callout_core::ute::{Badge, BadgeKey, Level, Tool, Ute};
use heapless::{Deque, Vec};

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::{ease_out, lerp, progress};
use crate::engine::palette::{GOLD, INK, PAPER, WHITE};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::{Message, Say};
use crate::screen::Feedback;
use crate::sound::Cue;
use crate::story::Stakes;
use crate::timeline::Timeline;
use crate::ute::{BADGE_SIZE, TOOL_SIZE, draw_badge, draw_tool};
use crate::words::ute as say;

const WAITING: usize = 8;
const SLIDE_MS: u32 = 140;
const TOOL_MS: u32 = 1_300;
/// A tool that acts all the time is shown no more often than this.
const TOOL_REST_MS: u32 = 15_000;
const UNLOCK_MS: u32 = 3_600;

/// What a plate tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plate {
    Tool(ToolKey),
    /// A badge, and how many the player has with it.
    Badge(BadgeKey, u8),
    Level(u8),
    /// The verdict on a named patron.
    Stakes(SceneKey, ReplyKey),
}

/// The plate that is up, and those that wait their turn.
#[derive(Default)]
pub(super) struct Plates {
    waiting: Deque<Plate, WAITING>,
    up: Option<(Plate, Timeline)>,
    /// Tools shown lately, and how long each has yet to rest.
    resting: Vec<(ToolKey, u32), PLACES>,
}

impl Plates {
    /// Queues `plate`, unless it is of a tool that has just been shown.
    pub(super) fn show(&mut self, plate: Plate) {
        if let Plate::Tool(tool) = plate
            && (self.resting.iter().any(|it| it.0 == tool)
                || self.resting.push((tool, TOOL_REST_MS)).is_err())
        {
            return;
        }
        // With so many waiting, nobody would watch one more.
        let _ = self.waiting.push_back(plate);
    }

    /// Queues what a reply has cost or gained, if it was given at the door. Anywhere else the reply
    /// has said so itself.
    #[inline(never)]
    pub(super) fn show_stakes(&mut self, key: SceneKey, reply: ReplyKey, pack: Pack<'_>) {
        let scene = pack.get::<Scene>(key).filter(|scene| scene.at == Occasion::Door);
        if scene.is_some_and(|it| {
            it.reply(reply).is_some_and(|it| !Stakes(&it.effects, pack).is_empty())
        }) {
            self.show(Plate::Stakes(key, reply));
        }
    }

    /// Moves them on. No new one comes up unless the screen `has_room` for it.
    pub(super) fn advance(&mut self, elapsed_ms: u32, has_room: bool, feedback: &mut Feedback) {
        self.resting.retain_mut(|(_, left_ms)| {
            *left_ms = left_ms.saturating_sub(elapsed_ms);
            *left_ms > 0
        });
        if let Some((_, clock)) = &mut self.up {
            // While it stands still there is nothing to redraw.
            let before = shown(*clock);
            clock.advance(elapsed_ms, &mut Feedback::default());
            feedback.redraw |= shown(*clock) != before;
        }
        self.up.take_if(|(_, clock)| clock.is_over());
        if self.up.is_none()
            && has_room
            && let Some(plate) = self.waiting.pop_front()
        {
            let is_tool = matches!(plate, Plate::Tool(_));
            self.up = Some((plate, Timeline::lasting(if is_tool { TOOL_MS } else { UNLOCK_MS })));
            if !is_tool {
                feedback.cue(Cue::Credit);
            }
        }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        pack: Pack<'_>,
        layout: Layout,
        is_sail_night: bool,
    ) {
        let Some((plate, clock)) = self.up else { return };
        match plate {
            Plate::Tool(tool) => {
                // Here it is clear of a door's speech, faces and cards, and of a storm's gauges.
                let side = layout.pick(2, 1) * TOOL_SIZE + 4;
                let inward = lerp(0, side + 3, shown(clock));
                // A wide yard has its clipboard at the right.
                let x = if is_sail_night && layout.is_wide() {
                    inward - side
                } else {
                    layout.screen().w - inward
                };
                let tile = Rect::new(x, layout.pick(174, 136), side, side);
                canvas.rounded(tile.inset(-1, -1), INK);
                ui::paper(canvas, tile, Sheet::NOTE);
                draw_tool(canvas, tile, tool);
            }
            Plate::Badge(key, count) => {
                let Some((mut rest, badge)) =
                    banner(canvas, layout, clock).zip(pack.get::<Badge>(key))
                else {
                    return;
                };
                draw_badge(canvas, rest.cut_left(BADGE_SIZE + 4).moved(-2, 0), key, true);
                let opens = opened_by(pack, key, count);
                let under = opens.as_ref().map_or(&badge.says as &dyn Say, |opens| opens);
                write(canvas, rest, &say::badge_earned(badge.name), under);
            }
            Plate::Stakes(scene, reply) => {
                draw_stakes(canvas, pack, (scene, reply), layout, clock);
            }
            Plate::Level(number) => {
                if let Some((rest, (_, level))) =
                    banner(canvas, layout, clock).zip(Level::numbered(pack, number))
                {
                    write(canvas, rest, &say::level_open(number), &level.name);
                }
            }
        }
    }
}

/// Draws what a verdict was worth, at the right and clear of the patron's parting words.
#[inline(never)]
fn draw_stakes(
    canvas: &mut Canvas<'_>,
    pack: Pack<'_>,
    (scene, reply): (SceneKey, ReplyKey),
    layout: Layout,
    clock: Timeline,
) -> Option<()> {
    let width = layout.pick(150, 112);
    let note = Rect::new(
        layout.screen().w - lerp(0, width + 3, shown(clock)),
        layout.pick(174, 124),
        width,
        40,
    );
    canvas.touches(note.inset(-2, -2)).then_some(())?;
    let scene = pack.get::<Scene>(scene)?;
    canvas.rounded(note.inset(-1, -1), INK);
    ui::paper(canvas, note, Sheet::NOTE);
    let mut rest = note.inset(4, 2);
    canvas.label(rest.cut_top(12), Font::Bold.ink(INK), pack.get::<Character>(scene.who)?.name);
    canvas.label(rest, Font::Body.ink(INK), Stakes(&scene.reply(reply)?.effects, pack));
    Some(())
}

/// How far a plate has come in.
fn shown(clock: Timeline) -> i32 {
    ease_out(clock.part(0, SLIDE_MS)).min(progress(clock.left_ms(), SLIDE_MS))
}

/// Draws a blank banner at the top of the screen, and returns its inside if that is in the band.
fn banner(canvas: &mut Canvas<'_>, layout: Layout, clock: Timeline) -> Option<Rect> {
    const HEIGHT: i32 = 28;
    let across = layout.screen().centered(layout.pick(340, 232), HEIGHT);
    let plate = Rect { y: lerp(-HEIGHT, 2, shown(clock)), ..across };
    ui::panel(canvas, plate);
    canvas.rounded_outline(plate.inset(1, 1), GOLD[3]);
    canvas.touches(plate).then(|| plate.inset(6, 3))
}

fn write(canvas: &mut Canvas<'_>, mut area: Rect, heading: &dyn Say, under: &dyn Say) {
    canvas.label(area.cut_top(11), Font::Bold.ink(WHITE), heading);
    canvas.label(area, Font::Body.ink(PAPER[2]), under);
}

/// The ute or the tool that earning `badge` as the `count`th has opened.
fn opened_by(pack: Pack<'_>, badge: BadgeKey, count: u8) -> Option<Message<'_>> {
    let ute = pack.all::<Ute>().find(|(_, ute)| ute.opened_by == Some(badge));
    let tool = || pack.all::<Tool>().find(|(_, tool)| tool.badges == count);
    ute.map(|(_, ute)| say::ute_open(ute.name)).or_else(|| Some(say::tool_open(tool()?.1.name)))
}
