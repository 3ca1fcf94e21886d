//! The strip during a test or a lap of the floor, when a few large keys take the tools' place.

use callout_core::door::{Attention, Balance, Command, Floor, Steer, Trial, Verdict, View};
use heapless::Vec;

use super::DoorScreen;
use super::controls::{Action, Tool, light_or_phone};
use super::places::Places;
use super::room;
use super::tools::FADED;
use crate::art::door as art;
use crate::engine::gfx::{Blit, Canvas, Rect, Sprite};
use crate::engine::input::Button;
use crate::engine::palette::{Color, GOLD, INK, LEAF, RED, SLATE, WHITE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{Controls, Focus, Pad, brackets};
use crate::engine::words::Word;
use crate::words::{door as say, hint};

/// The tests in the order of their keys, each with its name and what it is good for.
pub(super) static TESTS: [(Trial, &Sprite, Word, Word); 3] = [
    (Trial::Riddle, &art::TOOL_RIDDLE, say::TEST_RIDDLE, say::ABOUT_RIDDLE),
    (Trial::Alphabet, &art::TOOL_TEST, say::TEST_ALPHABET, say::ABOUT_ALPHABET),
    (Trial::Line, &art::TOOL_LINE, say::TEST_LINE, say::ABOUT_LINE),
];
/// Where the focus starts among three keys. It is never on a verdict.
pub(super) const MIDDLE: Focus = Focus(1);

/// What has taken over the strip.
#[derive(Clone, Copy, Debug)]
pub(super) enum Bench<'n> {
    /// Picking a test.
    Choosing,
    /// Steering somebody along the line.
    Steering(Balance),
    /// Passing or failing them.
    Marking,
    Floor(Floor<'n>),
}

#[derive(Clone, Copy)]
struct Key {
    icon: &'static Sprite,
    is_mirrored: bool,
    label: Word,
    color: Color,
    action: Action,
}

impl Key {
    const fn new(icon: &'static Sprite, label: Word, action: Action) -> Self {
        Self { icon, is_mirrored: false, label, color: WOOD[2], action }
    }

    const fn sending(icon: &'static Sprite, label: Word, command: Command) -> Self {
        Self::new(icon, label, Action::Send(command))
    }
}

/// The guest who is `step` along from the one being faced, round and round.
fn next_guest(floor: Floor<'_>, step: isize) -> Command {
    let (place, count) = (floor.facing().unwrap_or(0) as isize, floor.guests().len() as isize);
    Command::Approach((place + step).checked_rem_euclid(count).unwrap_or(0) as u8)
}

fn card_command(view: View<'_>) -> (Command, Word) {
    match view.attention() == Attention::Card {
        true => (Command::Attend(Attention::Street), say::CLOSE),
        false => (Command::Attend(Attention::Card), say::CHECK_ID),
    }
}

impl Bench<'_> {
    fn keys(self, view: View<'_>, places: &Places) -> impl Iterator<Item = (Rect, Key)> {
        let mut keys = Vec::<Key, 6>::new();
        match self {
            Self::Choosing => keys.extend(
                TESTS.iter().map(|&(it, icon, name, _)| Key::sending(icon, name, Command::Set(it))),
            ),
            Self::Steering(_) => (),
            Self::Marking => {
                let fail = Key::sending(&art::TOOL_DENY, say::FAIL, Command::Decide(Verdict::Deny));
                let pass = Key::sending(&art::TOOL_PASS, say::PASS, Command::Pass);
                let again = Key::new(&art::TOOL_TEST, say::ANOTHER, Action::Choose(true));
                keys.extend([Key { color: RED[1], ..fail }, again, Key { color: LEAF[2], ..pass }]);
            }
            Self::Floor(floor) => {
                let code =
                    Key::sending(&art::TOOL_CODE, say::TOOL_CODE, Tool::Code.command(view).0);
                let out = Key::sending(&art::TOOL_OUT, say::TOOL_OUT, Command::WalkOut);
                let next = Key::sending(&art::TOOL_LEFT, say::NEXT, next_guest(floor, 1));
                keys.extend(Some(code).filter(|_| !places.is_wide()));
                keys.extend([
                    Key::sending(&art::TOOL_LEFT, say::TOOL_LAST, next_guest(floor, -1)),
                    Key::sending(&art::TOOL_CARD, say::TOOL_ID, card_command(view).0),
                    Key { is_mirrored: true, ..next },
                    Key { color: RED[1], ..out },
                    Key::sending(&art::TOOL_ROPE, say::TOOL_ROPE, Command::ComeOutside),
                ]);
            }
        }
        let (bench, count) = (places.bench(), keys.len() as i32);
        (0..).zip(keys).map(move |(nth, key)| (bench.column(nth, count, 0), key))
    }

    pub(super) fn controls(self, view: View<'_>, places: &Places) -> Controls<Action> {
        let mut controls = Controls::default();
        match self {
            Self::Choosing | Self::Marking => {
                for (area, key) in self.keys(view, places) {
                    controls.spot(area, key.action, key.label);
                }
                match self {
                    Self::Choosing => controls.key(Button::B, Action::Choose(false), hint::BACK),
                    Self::Steering(_) | Self::Marking | Self::Floor(_) => {
                        controls.key(Button::B, Action::Pause, hint::PAUSE)
                    }
                };
                controls.key(Button::X, Action::Send(Command::Click), None);
            }
            Self::Steering(_) => {
                controls.pad(Pad::Across, say::STEER).key(Button::B, Action::Pause, hint::PAUSE);
            }
            Self::Floor(floor) => self.wire_floor(&mut controls, floor, view, places),
        }
        controls
    }

    /// Nothing on the floor takes the focus, because Left and Right go from guest to guest.
    fn wire_floor(
        self,
        controls: &mut Controls<Action>,
        floor: Floor<'_>,
        view: View<'_>,
        places: &Places,
    ) {
        let (send, close) = (Action::Send, Command::Attend(Attention::Street));
        for (area, key) in self.keys(view, places) {
            controls.target(area, key.action);
        }
        for tool in [Tool::Code, Tool::Phone].into_iter().filter(|_| places.is_wide()) {
            controls.target(places.tools[tool as usize], send(tool.command(view).0));
        }
        let (card, verb) = card_command(view);
        controls.key(Button::A, send(card), verb);
        if view.attention() == Attention::Street {
            controls.key(Button::B, send(Command::ComeOutside), say::TOOL_ROPE);
            controls.target(places.lens.rect(room::EXIT), send(Command::ComeOutside));
            for place in 0..floor.guests().len() {
                let area = places.lens.rect(room::place_of(place, places));
                controls.target(area, send(Command::Approach(place as u8)));
            }
        } else {
            controls.key(Button::B, send(close), hint::BACK).target(places.opened, send(close));
        }
        controls.key(Button::X, send(Command::WalkOut), say::WALK_OUT);
        light_or_phone(controls, view, places);
        controls.key(Button::Left, send(next_guest(floor, -1)), None);
        controls.key(Button::Right, send(next_guest(floor, 1)), None);
        if view.attention() != Attention::Phone {
            controls.pad(Pad::Across, say::GUESTS);
            controls.key(Button::Down, send(Tool::Code.command(view).0), None);
        }
    }
}

impl DoorScreen {
    pub(super) fn bench<'n>(&self, view: View<'n>) -> Option<Bench<'n>> {
        if let Some(floor) = view.floor() {
            return Some(Bench::Floor(floor));
        }
        let test = view.test_being_played();
        match test.and_then(|(_, balance)| balance) {
            _ if self.is_choosing => Some(Bench::Choosing),
            Some(balance) => Some(Bench::Steering(balance)),
            None => test.map(|_| Bench::Marking),
        }
    }

    pub(super) fn draw_bench(
        &self,
        canvas: &mut Canvas<'_>,
        bench: Bench<'_>,
        view: View<'_>,
        places: &Places,
    ) {
        if !canvas.touches(places.bench().inset(0, -2)) {
            return;
        }
        if let Bench::Steering(balance) = bench {
            return draw_balance(canvas, balance, places);
        }
        let zoom = places.lens.zoom;
        for (nth, (area, key)) in bench.keys(view, places).enumerate() {
            let usable = key.action.refusal(view).is_none();
            let how = if usable { Blit::PLAIN } else { Blit::PLAIN.recolor(&FADED) };
            if usable {
                canvas.rounded(area.inset(1, 1), key.color);
            }
            let x = area.center().x - key.icon.width() * zoom / 2;
            canvas.blit(key.icon, x, area.y + 2, how.flip(key.is_mirrored).scale(zoom));
            let row = Rect { y: area.bottom() - 10, h: Font::Bold.cap_height(), ..area };
            canvas.label(
                row,
                Font::Bold.ink(if usable { WHITE } else { WOOD[3] }).centered(),
                key.label,
            );
            if self.focus == Focus(nth) && !matches!(bench, Bench::Floor(_)) {
                brackets(canvas, area.inset(2, 2));
            }
        }
    }
}

/// A spirit level, between two arrows that light as the bouncer steers.
fn draw_balance(canvas: &mut Canvas<'_>, balance: Balance, places: &Places) {
    let (mut track, zoom) = (places.bench(), places.lens.zoom);
    let ends =
        [(track.cut_left(36 * zoom), Steer::Left), (track.cut_right(36 * zoom), Steer::Right)];
    for (area, steer) in ends {
        canvas.rounded(area.inset(1, 1), if balance.steer == steer { GOLD[2] } else { WOOD[2] });
        let (at, how) = (area.center(), Blit::PLAIN.flip(steer == Steer::Right).scale(zoom));
        canvas.blit(&art::TOOL_LEFT, at.x - 8 * zoom, at.y - 10 * zoom, how);
    }
    let track = track.inset(4, 9 * zoom);
    canvas.rounded(track.inset(-1, -1), INK);
    canvas.fill(track, RED[2]);
    canvas.fill(track.inset(track.w / 8, 0), SLATE[2]);
    canvas.fill(track.centered(3 * zoom, track.h), GOLD[3]);
    let x = i32::from(balance.offset) * (track.w / 2 - 3) / i32::from(Balance::EDGE);
    let bubble = track.centered(7 * zoom, track.h + 8).moved(x, 0);
    canvas.rounded(bubble, INK);
    canvas.rounded(bubble.inset(1, 1), WHITE);
}
