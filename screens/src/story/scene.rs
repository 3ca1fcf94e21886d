//! A scene as the player goes through it: its lines, a reply, and the answer to that.

use callout_core::season::{Command, Event, Game};
use callout_core::story::{Occasion, Reply, Scene, SceneKey};

use super::setting::Setting;
use super::talk::{self, Speech, Talk};
use crate::engine::gfx::Canvas;
use crate::engine::input::{Button, Input};
use crate::engine::motion::{ease_out, lerp};
use crate::engine::ui::{Controls, Focus};
use crate::screen::{Context, Frame, Screen};
use crate::sound::{Ambience, Cue, Weather};
use crate::step::{Destination, Step};
use crate::timeline::Timeline;
use crate::words::{hint, story as say};

const RISE_MS: u32 = 160;
/// Replies wait this long for a thumb that was hurrying through the lines.
const SETTLE_MS: u32 = 300;

/// How far the scene has got.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Beat {
    /// The line at this position.
    Line(usize),
    /// The answer to the reply at this position.
    Answer(usize),
}

#[derive(Clone, Copy)]
enum Action {
    Next,
    Skip,
    Reply(usize),
    Pause,
}

/// A scene being played.
pub(crate) struct SceneScreen<'p> {
    /// A scene that is only being shown has none, and starts again when it ends.
    key: Option<SceneKey>,
    scene: Scene<'p>,
    setting: Setting<'p>,
    beat: Beat,
    page: usize,
    focus: Focus,
    clock: Timeline,
    /// Whether the speaker has only just come on.
    is_entering: bool,
}

impl<'p> SceneScreen<'p> {
    /// The scene that `game` has to play, if any.
    #[inline(never)]
    pub(crate) fn open(game: &Game<'p>) -> Option<Self> {
        let (key, scene) = game.scene()?;
        let focus =
            Focus(scene.replies.iter().position(|it| game.can_reply(it).is_ok()).unwrap_or(0));
        Some(Self { key: Some(key), focus, ..Self::rehearsing(scene, game) })
    }

    pub(crate) fn rehearsing(scene: Scene<'p>, game: &Game<'p>) -> Self {
        Self {
            key: None,
            setting: Setting::of(&scene, game),
            scene,
            beat: Beat::Line(0),
            page: 0,
            focus: Focus::default(),
            clock: Timeline::lasting(SETTLE_MS),
            is_entering: true,
        }
    }

    fn last_line(&self) -> usize {
        self.scene.lines.len().saturating_sub(1)
    }

    fn speech(&self) -> Speech<'p> {
        let (Scene { who, lines, replies, .. }, last) = (&self.scene, self.last_line());
        let line = lines.get(if let Beat::Line(nth) = self.beat { nth } else { last });
        let (mood, says) = match self.beat {
            Beat::Line(_) => line.map(|line| (line.mood, line.says)).unwrap_or_default(),
            Beat::Answer(nth) => (replies[nth].mood, replies[nth].then),
        };
        Speech { who: line.and_then(|line| line.who).unwrap_or(*who), mood, says }
    }

    fn last_page(&self, frame: &Frame<'_>) -> usize {
        talk::pages(self.speech().says, frame.layout, &frame.words) - 1
    }

    /// The replies that are on show.
    fn replies(&self, frame: &Frame<'_>) -> &[Reply<'p>] {
        let is_asking =
            self.beat == Beat::Line(self.last_line()) && self.page >= self.last_page(frame);
        if is_asking { &self.scene.replies } else { &[] }
    }

    fn talk(&self, game: &Game<'_>, frame: &Frame<'_>) -> Talk {
        Talk::of(self.replies(frame), game.pack(), frame.layout, &frame.words)
    }

    fn controls(&self, talk: &Talk, frame: &Frame<'_>) -> Controls<Action> {
        let mut controls = Controls::default();
        for (nth, &row) in talk.replies.iter().enumerate() {
            controls.spot(row, Action::Reply(nth), say::REPLY);
        }
        if talk.replies.is_empty() {
            let has_more = matches!(self.beat, Beat::Line(nth) if nth < self.last_line());
            controls
                .key(Button::A, Action::Next, hint::NEXT)
                .key(Button::B, Action::Skip, has_more.then_some(say::SKIP))
                .target(frame.layout.stage(), Action::Next);
        } else {
            controls.key(Button::B, Action::Pause, hint::PAUSE);
        }
        controls
    }

    fn turn_to(&mut self, beat: Beat, page: usize, cx: &mut Context<'_, Step>) {
        let speaker = self.speech().who;
        (self.beat, self.page, self.clock) = (beat, page, Timeline::lasting(SETTLE_MS));
        self.is_entering = self.speech().who != speaker;
        cx.cue(Cue::Paper);
    }

    /// The reply goes to the rules only now, since after the invoice it ends the day.
    fn close(&mut self, reply: Option<usize>, cx: &mut Context<'_, Step>) {
        let Some(scene) = self.key else { return self.turn_to(Beat::Line(0), 0, cx) };
        let reply = reply.map(|nth| self.scene.replies[nth].id);
        cx.cue(Cue::Confirm);
        cx.send(Step::Play(Command::Reply { scene, reply }));
        match self.scene.at {
            Occasion::Phone => cx.send(Step::Open(Destination::Market)),
            Occasion::Gate => cx.send(Step::Open(Destination::Night)),
            Occasion::Door | Occasion::Invoice | _ => {}
        }
    }
}

impl<'p> Screen<Game<'p>, Step, Event> for SceneScreen<'p> {
    fn input(&mut self, input: Input, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        let talk = self.talk(game, &cx.frame);
        let controls = self.controls(&talk, &cx.frame);
        // The focus keeps its place while there are no replies for it to rest on.
        let focus = if talk.replies.is_empty() { &mut Focus::default() } else { &mut self.focus };
        let Some(action) = controls.respond(input, focus, cx) else { return };
        match (action, self.beat) {
            (Action::Pause, _) => cx.pause(),
            (Action::Reply(_), _) if !self.clock.is_over() => {}
            (Action::Reply(nth), _) => match game.can_reply(&self.scene.replies[nth]) {
                Err(refusal) if self.key.is_some() => {
                    cx.cue(Cue::Refuse);
                    cx.toast(refusal);
                }
                _ if self.scene.replies[nth].then.is_empty() => self.close(Some(nth), cx),
                _ => self.turn_to(Beat::Answer(nth), 0, cx),
            },
            (Action::Next, beat) if self.page < self.last_page(&cx.frame) => {
                self.turn_to(beat, self.page + 1, cx);
            }
            (Action::Next, Beat::Line(nth)) if nth < self.last_line() => {
                self.turn_to(Beat::Line(nth + 1), 0, cx);
            }
            (Action::Skip, Beat::Line(_)) if !self.scene.replies.is_empty() => {
                self.turn_to(Beat::Line(self.last_line()), 0, cx);
                self.page = self.last_page(&cx.frame);
            }
            (Action::Next | Action::Skip, Beat::Line(_)) => self.close(None, cx),
            (Action::Next | Action::Skip, Beat::Answer(nth)) => self.close(Some(nth), cx),
        }
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        let was_rising = self.is_entering && self.clock.now_ms() < RISE_MS;
        self.clock.advance(elapsed_ms, &mut Default::default());
        cx.redraw |= was_rising;
        let is_opening = self.beat == Beat::Line(0) && self.page == 0 && self.clock.passed(0);
        if is_opening && matches!(self.setting, Setting::Verandah { .. }) {
            cx.cue(Cue::PhoneBuzz);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        let (layout, pack, talk) = (frame.layout, game.pack(), self.talk(game, frame));
        canvas.clipped(talk.above(), |canvas| {
            self.setting.draw(canvas, talk::picture_area(layout), game, layout);
        });
        talk::draw_caption(canvas, layout, self.setting.caption());
        let depth = if self.is_entering { layout.pick(24, 12) } else { 0 };
        let rise = lerp(depth, 0, ease_out(self.clock.part(0, RISE_MS)));
        let page = self.page.min(self.last_page(frame));
        talk.draw_speech(canvas, pack, (self.speech(), page), rise);
        for (nth, reply) in self.replies(frame).iter().enumerate() {
            let is_barred = self.key.is_some() && game.can_reply(reply).is_err();
            talk.draw_reply(canvas, pack, (nth, reply), (nth == self.focus.0, is_barred));
        }
        self.controls(&talk, frame).draw_hints(canvas, self.focus, frame);
    }

    fn holds_clock(&self, _: &Game<'p>, _: &Frame<'_>) -> bool {
        true
    }

    fn ambience(&self, _: &Game<'p>) -> Ambience {
        match self.scene.at {
            Occasion::Phone => Ambience::Morning,
            Occasion::Gate | Occasion::Door | Occasion::Invoice | _ => {
                Ambience::Outdoors(Weather { wind: 10, rain: 0, hail: 0 })
            }
        }
    }
}
