//! The game's own [`App`], run as a frontend runs it: from the bytes of a pack.

use std::time::Duration;

use callout_core::format::{FormatError, Pack};
use callout_core::limits::SAVE_BYTES;
use callout_core::season::{Command, Game, Mode, Resumed, Start};
use callout_core::{Day, Seed};
use callout_screens::internal::Played;
use callout_screens::{App, Button, Host, Input, Layout, Point};
use egui::{Event, EventFilter, Key, Response, Stroke, StrokeKind, Ui, Vec2};

use super::Speaker;
use crate::theme;
use crate::widget::{Picture, Pixels};

pub(super) const KEYS_HELP: &str = "Click the game to give it the keyboard; a night runs only while it has it. \
    Arrows move, Enter is A, Backspace is B, X and Y are themselves, and P pauses.";

const KEYS: [(Key, Button); 10] = [
    (Key::ArrowUp, Button::Up),
    (Key::ArrowDown, Button::Down),
    (Key::ArrowLeft, Button::Left),
    (Key::ArrowRight, Button::Right),
    (Key::Enter, Button::A),
    (Key::Space, Button::A),
    (Key::Backspace, Button::B),
    (Key::X, Button::X),
    (Key::Y, Button::Y),
    (Key::P, Button::Pause),
];

const FRAME: Duration = Duration::from_millis(16);

/// Long enough for a screen to have come in, and its words to have been typed out.
const SETTLED_MS: u32 = 8_000;

type BoxedApp<'p> = Box<App<'p>>;

self_cell::self_cell! {
    struct Loaded {
        owner: Vec<u8>,
        #[not_covariant]
        dependent: BoxedApp,
    }
}

pub(in crate::view) struct Console {
    loaded: Loaded,
    picture: Picture,
    /// All that has been done since the night began, with what began it.
    tonight: Vec<Command>,
    pub(super) wants_focus: bool,
}

impl Console {
    pub(super) fn start(pack: &[u8], layout: Layout, start: Start) -> Result<Self, FormatError> {
        Ok(Self::new(load(pack, layout, |pack| Game::new(pack, start))?))
    }

    pub(super) fn resume(pack: &[u8], layout: Layout, save: &[u8]) -> Result<Self, FormatError> {
        Ok(Self::new(load(pack, layout, |pack| Ok(Game::load(pack, save)?.0))?))
    }

    /// A morning that `stage` has put something else in front of. It waits for a click.
    pub(in crate::view) fn staged(
        pack: &[u8],
        (layout, day): (Layout, Day),
        stage: impl for<'p> FnOnce(&mut App<'p>, Pack<'p>) -> Option<()>,
    ) -> Option<Self> {
        let mut loaded =
            load(pack, layout, |pack| Game::new(pack, Start::new(Seed(1)).on(day))).ok()?;
        loaded.with_dependent_mut(|_, app| {
            let pack = app.game()?.pack();
            stage(app, pack).map(|()| (0..SETTLED_MS).step_by(50).for_each(|_| app.advance(50)))
        })?;
        Some(Self { wants_focus: false, ..Self::new(loaded) })
    }

    fn new(loaded: Loaded) -> Self {
        Self { loaded, picture: Picture::default(), tonight: Vec::new(), wants_focus: true }
    }

    /// Carries the game over to `pack`. If that changes tonight's job, the night is begun again and
    /// all that was done in it is done again, as far as it still can be.
    pub(super) fn follow(&mut self, pack: &[u8]) -> Result<(), FormatError> {
        let Some(save) = self.save().filter(|_| self.loaded.borrow_owner() != pack) else {
            return Ok(());
        };
        let (save, job) = (save?, self.with_game(|game| game.tonights_job()).flatten());
        let layout = self.loaded.with_dependent(|_, app| app.layout());
        self.loaded = load(pack, layout, |pack| {
            let (mut game, resumed) = Game::load(pack, &save)?;
            if resumed == Resumed::AsSaved {
                return Ok(game);
            }
            if matches!(game.start().mode, Mode::Practice(_)) {
                game = Game::new(pack, game.start())?;
            }
            // A night that came from a save has no record of being taken.
            let taking =
                job.map(Command::Take).filter(|_| !self.tonight.first().is_some_and(begins_night));
            for command in taking.into_iter().chain(self.tonight.iter().copied()) {
                game.apply(command, &mut |_| {}).ok();
            }
            Ok(game)
        })?;
        self.picture = Picture::default();
        Ok(())
    }

    pub(super) fn with_game<T>(&self, read: impl FnOnce(&Game<'_>) -> T) -> Option<T> {
        self.loaded.with_dependent(|_, app| app.game().map(read))
    }

    pub(super) fn save(&self) -> Option<Result<Vec<u8>, FormatError>> {
        self.with_game(|game| game.save(&mut [0; SAVE_BYTES]).map(<[u8]>::to_vec))
    }

    /// Shows it, and says whether it is being played. Without the keyboard it stands still.
    pub(in crate::view) fn show(
        &mut self,
        ui: &mut Ui,
        (layout, room): (Layout, Vec2),
        speaker: Option<&mut Speaker>,
    ) -> bool {
        self.loaded.with_dependent_mut(|_, app| {
            if app.layout() != layout {
                app.set_layout(layout);
            }
            if app.take_redraw() || !self.picture.is_set() {
                let size = [layout.width(), layout.height()];
                self.picture
                    .set(ui.ctx(), &Pixels::in_palette(size, app.palette(), |it| app.draw(it)));
            }
            let Some(screen) = self.picture.show(ui, room, "The game") else { return false };
            if std::mem::take(&mut self.wants_focus) || screen.is_pointer_button_down_on() {
                screen.request_focus();
            }
            inputs(ui, &screen, layout).into_iter().for_each(|input| app.input(input));
            if screen.has_focus() {
                app.advance((ui.input(|input| input.stable_dt) * 1_000.0).round() as u32);
                ui.painter().rect_stroke(
                    screen.rect,
                    0,
                    Stroke::new(2.0, theme::BLUE),
                    StrokeKind::Outside,
                );
                ui.ctx().request_repaint_after(FRAME);
            }
            note(app, &mut self.tonight);
            let cues: Vec<_> = std::iter::from_fn(|| app.take_cue()).collect();
            if let Some(speaker) = speaker.filter(|_| screen.has_focus()) {
                speaker.play(|synth| {
                    synth.set_volumes(app.volumes());
                    synth.set_ambience(app.ambience());
                    cues.into_iter().for_each(|cue| synth.play(cue));
                });
            }
            screen.has_focus()
        })
    }
}

fn load(
    pack: &[u8],
    layout: Layout,
    game: impl for<'p> FnOnce(Pack<'p>) -> Result<Game<'p>, FormatError>,
) -> Result<Loaded, FormatError> {
    Loaded::try_new(pack.to_vec(), |bytes| {
        let pack = Pack::open(bytes)?;
        let game = game(pack)?;
        let mut app = Box::new(App::new(pack, layout, Seed(game.start().seed.0), Host::PREVIEW));
        app.set_key_names(&[(Button::A, "Enter"), (Button::B, "Bksp")]);
        app.play(game);
        // A night is taken up paused. Here it waits for the keyboard instead, in full view.
        if app.is_paused() {
            [Input::Press(Button::B), Input::Release(Button::B)]
                .into_iter()
                .for_each(|it| app.input(it));
        }
        Ok(app)
    })
}

fn begins_night(command: &Command) -> bool {
    matches!(command, Command::Take(_) | Command::WalkUp(_))
}

/// Adds what the game has accepted to the record of the night.
fn note(app: &mut App<'_>, tonight: &mut Vec<Command>) {
    // Saving is the designer's to ask for.
    while app.take_request().is_some() {}
    while let Some(played) = app.take_played() {
        if let Played::Command(command) | Played::Practised(command) = played {
            if begins_night(&command) {
                tonight.clear();
            }
            tonight.push(command);
        }
    }
}

fn inputs(ui: &Ui, screen: &Response, layout: Layout) -> Vec<Input> {
    let has_keys = screen.has_focus();
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(screen.id, arrows));
    let pixel = |at: egui::Pos2| {
        let within = (at - screen.rect.min) * layout.width() as f32 / screen.rect.width();
        screen.contains_pointer().then(|| Point::new(within.x as i32, within.y as i32))
    };
    let press =
        |button, is_down| if is_down { Input::Press(button) } else { Input::Release(button) };
    let heard = |event: &Event| match *event {
        Event::Key { key, pressed, repeat: false, modifiers, .. }
            if has_keys && !modifiers.command =>
        {
            let button =
                KEYS.iter().find(|(known, _)| *known == key).map(|&(_, it)| press(it, pressed));
            button.or_else(|| key.name().parse().ok().filter(|_| pressed).map(Input::Digit))
        }
        Event::PointerMoved(at) => pixel(at).map(Input::Point),
        Event::PointerButton { pos, button: egui::PointerButton::Secondary, pressed, .. } => {
            pixel(pos).map(|_| press(Button::B, pressed))
        }
        Event::PointerButton { pos, pressed: true, .. } => pixel(pos).map(Input::Click),
        Event::PointerButton { pressed: false, .. } => Some(Input::Unclick),
        Event::WindowFocused(false) => Some(Input::FocusLost),
        _ => None,
    };
    let events = ui.input(|input| input.events.clone());
    // The pause menu would hide the night that the form is changing, so keys are only let go.
    let released = KEYS.iter().filter(|_| screen.lost_focus()).map(|&(_, it)| Input::Release(it));
    events.iter().filter_map(heard).chain(released).collect()
}
