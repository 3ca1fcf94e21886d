//! Joins the screens that see only a night, or only the town, to the game as a whole.

use callout_core::season::{Command, Event, Game};
use callout_core::{door, rig, town};

use crate::door::DoorScreen;
use crate::engine::gfx::Canvas;
use crate::engine::input::Input;
use crate::engine::layout::Layout;
use crate::engine::palette::Mood;
use crate::engine::words::Words;
use crate::rig::RigScreen;
use crate::screen::{Context, Frame, Screen};
use crate::sound::Ambience;
use crate::step::{Destination, Step};
use crate::town::{Errand, TownScreen};

/// Where a screen's own view, commands and events are found in the game's.
pub trait Part: for<'v> Screen<Self::View<'v>, Self::Command, Self::Event> {
    /// What the core shows of this part.
    type View<'v>;
    /// What the core can be told to do in it.
    type Command: Copy;
    /// What the core says happened.
    type Event: Copy;

    /// The screen as it opens.
    fn open(view: &Self::View<'_>, layout: Layout, words: Words<'_>) -> Self;
    /// Lends `read` the view, if the game is in this part.
    fn look<T>(game: &Game<'_>, read: impl FnOnce(&Self::View<'_>) -> T) -> Option<T>;
    /// What the app is to do about a command.
    fn step(command: Self::Command) -> Step;
    /// The game's event, if it is this part's.
    fn own_event(event: Event) -> Option<Self::Event>;
}

impl Part for RigScreen {
    type View<'v> = rig::View<'v>;
    type Command = rig::Command;
    type Event = rig::Event;

    fn open(view: &rig::View<'_>, layout: Layout, words: Words<'_>) -> Self {
        Self::open(view, layout, words)
    }

    fn look<T>(game: &Game<'_>, read: impl FnOnce(&rig::View<'_>) -> T) -> Option<T> {
        game.rig().as_ref().map(read)
    }

    fn step(command: rig::Command) -> Step {
        Step::Play(Command::Rig(command))
    }

    fn own_event(event: Event) -> Option<rig::Event> {
        if let Event::Rig(event) = event { Some(event) } else { None }
    }
}

impl Part for DoorScreen {
    type View<'v> = door::View<'v>;
    type Command = door::Command;
    type Event = door::Event;

    fn open(view: &door::View<'_>, _: Layout, _: Words<'_>) -> Self {
        Self::open(view)
    }

    fn look<T>(game: &Game<'_>, read: impl FnOnce(&door::View<'_>) -> T) -> Option<T> {
        game.door().as_ref().map(read)
    }

    fn step(command: door::Command) -> Step {
        Step::Play(Command::Door(command))
    }

    fn own_event(event: Event) -> Option<door::Event> {
        if let Event::Door(event) = event { Some(event) } else { None }
    }
}

impl Part for TownScreen {
    type View<'v> = Game<'v>;
    type Command = Errand;
    type Event = town::Event;

    fn open(game: &Game<'_>, layout: Layout, words: Words<'_>) -> Self {
        Self::open(game, layout, words)
    }

    fn look<T>(game: &Game<'_>, read: impl FnOnce(&Game<'_>) -> T) -> Option<T> {
        Some(read(game))
    }

    fn step(errand: Errand) -> Step {
        match errand {
            Errand::Spend(command) => Step::Play(Command::Town(command)),
            Errand::WalkUp(site) => Step::Open(Destination::WalkUp(site)),
        }
    }

    fn own_event(event: Event) -> Option<town::Event> {
        if let Event::Town(event) = event { Some(event) } else { None }
    }
}

/// A part's screen as a screen of the whole game.
pub(crate) struct InGame<S> {
    screen: S,
    /// What leaving the screen does.
    exit: Step,
}

impl<S: Part> InGame<S> {
    pub(crate) fn new(screen: S, exit: Step) -> Self {
        Self { screen, exit }
    }

    pub(crate) fn into_screen(self) -> S {
        self.screen
    }

    /// Tonight's screen, if it is of this trade.
    #[inline(never)]
    pub(crate) fn night(game: &Game<'_>, layout: Layout, words: Words<'_>) -> Option<Self> {
        S::look(game, |view| Self::new(S::open(view, layout, words), Step::Play(Command::Continue)))
    }

    /// Gives the screen a turn in its own terms, and passes on what it asks for.
    fn turn(
        &mut self,
        game: &Game<'_>,
        outer: &mut Context<'_, Step>,
        turn: impl FnOnce(&mut S, &S::View<'_>, &mut Context<'_, S::Command>),
    ) {
        let mut cx = Context::new(outer.frame, outer);
        S::look(game, |view| turn(&mut self.screen, view, &mut cx));
        for command in cx.into_commands() {
            outer.send(S::step(command));
        }
        if core::mem::take(&mut outer.leave) {
            outer.send(self.exit);
        }
    }
}

impl<S: Part> Screen<Game<'_>, Step, Event> for InGame<S> {
    fn input(&mut self, input: Input, game: &Game<'_>, cx: &mut Context<'_, Step>) {
        self.turn(game, cx, |screen, view, cx| screen.input(input, view, cx));
    }

    fn advance(&mut self, elapsed_ms: u32, game: &Game<'_>, cx: &mut Context<'_, Step>) {
        self.turn(game, cx, |screen, view, cx| screen.advance(elapsed_ms, view, cx));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, frame: &Frame<'_>) {
        S::look(game, |view| self.screen.draw(canvas, view, frame));
    }

    fn hear(&mut self, event: Event, game: &Game<'_>, cx: &mut Context<'_, Step>) {
        if let Some(event) = S::own_event(event) {
            self.turn(game, cx, |screen, view, cx| screen.hear(event, view, cx));
        }
    }

    fn holds_clock(&self, game: &Game<'_>, frame: &Frame<'_>) -> bool {
        S::look(game, |view| self.screen.holds_clock(view, frame)).unwrap_or_default()
    }

    fn hurries_clock(&self) -> bool {
        self.screen.hurries_clock()
    }

    fn mood(&self, game: &Game<'_>) -> Mood {
        S::look(game, |view| self.screen.mood(view)).unwrap_or_default()
    }

    fn ambience(&self, game: &Game<'_>) -> Ambience {
        S::look(game, |view| self.screen.ambience(view)).unwrap_or_default()
    }
}
