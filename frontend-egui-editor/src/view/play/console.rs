//! The game's own [`App`], run as a frontend runs it: from the bytes of a pack.

use std::time::Duration;

use callout_core::Seed;
use callout_core::format::{FormatError, Pack};
use callout_core::limits::SAVE_BYTES;
use callout_core::season::{Game, Resumed, Start};
use callout_screens::internal::engine::gfx::Point;
use callout_screens::{App, Button, Host, Input, Layout};
use egui::{Event, EventFilter, Key, Response, Ui};

use crate::widget::Picture;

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

type BoxedApp<'p> = Box<App<'p>>;

self_cell::self_cell! {
    struct Loaded {
        owner: Vec<u8>,
        #[not_covariant]
        dependent: BoxedApp,
    }
}

pub(super) struct Console {
    loaded: Loaded,
    picture: Picture,
    is_new: bool,
}

impl Console {
    pub(super) fn start(pack: &[u8], layout: Layout, start: Start) -> Result<Self, FormatError> {
        Self::new(pack, layout, |pack| Ok((Game::new(pack, start)?, Resumed::AsSaved)))
    }

    pub(super) fn resume(pack: &[u8], layout: Layout, save: &[u8]) -> Result<Self, FormatError> {
        Self::new(pack, layout, |pack| Game::load(pack, save))
    }

    fn new(
        pack: &[u8],
        layout: Layout,
        game: impl for<'p> FnOnce(Pack<'p>) -> Result<(Game<'p>, Resumed), FormatError>,
    ) -> Result<Self, FormatError> {
        let loaded = Loaded::try_new(pack.to_vec(), |bytes| {
            let pack = Pack::open(bytes)?;
            let (game, resumed) = game(pack)?;
            let mut app =
                Box::new(App::new(pack, layout, Seed(game.start().seed.0), Host::PREVIEW));
            app.play(game);
            if resumed != Resumed::AsSaved {
                app.notify("Tonight's job has changed, so it is morning again.");
            }
            Ok::<_, FormatError>(app)
        })?;
        Ok(Self { loaded, picture: Picture::default(), is_new: true })
    }

    /// Carries the game over to `pack`, if that is not the one that it is running on.
    pub(super) fn follow(&mut self, pack: &[u8]) -> Result<(), FormatError> {
        if self.loaded.borrow_owner() != pack
            && let Some(save) = self.save()
        {
            *self = Self::resume(pack, self.loaded.with_dependent(|_, app| app.layout()), &save?)?;
        }
        Ok(())
    }

    pub(super) fn with_game<T>(&self, read: impl FnOnce(&Game<'_>) -> T) -> Option<T> {
        self.loaded.with_dependent(|_, app| app.game().map(read))
    }

    pub(super) fn save(&self) -> Option<Result<Vec<u8>, FormatError>> {
        self.with_game(|game| game.save(&mut [0; SAVE_BYTES]).map(<[u8]>::to_vec))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, layout: Layout) {
        let is_new = std::mem::take(&mut self.is_new);
        self.loaded.with_dependent_mut(|_, app| {
            if app.layout() != layout {
                app.set_layout(layout);
            }
            if app.take_redraw() || is_new {
                let size = [layout.width(), layout.height()];
                self.picture.draw(ui.ctx(), size, app.palette(), |canvas| app.draw(canvas));
            }
            let Some(screen) = self.picture.show(ui, ui.available_size(), "The game") else {
                return;
            };
            if is_new || screen.is_pointer_button_down_on() {
                screen.request_focus();
            }
            inputs(ui, &screen, layout).into_iter().for_each(|input| app.input(input));
            app.advance((ui.input(|input| input.unstable_dt) * 1_000.0).round() as u32);
            // There is no speaker here, and saving is the designer's to ask for.
            while app.take_cue().is_some()
                || app.take_request().is_some()
                || app.take_played().is_some()
            {}
        });
        ui.ctx().request_repaint_after(FRAME);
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
    events.iter().filter_map(heard).chain(screen.lost_focus().then_some(Input::FocusLost)).collect()
}
