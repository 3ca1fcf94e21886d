//! Joins the scenes of the nights and the town to the game as a whole.

use callout_core::season::{Command, Event, Game};
use callout_core::{door, rig, town};

use crate::door::DoorScene;
use crate::engine::gfx::Canvas;
use crate::engine::input::Input;
use crate::engine::layout::Layout;
use crate::engine::palette::Mood;
use crate::rig::RigScene;
use crate::scene::{Context, Frame, Scene};
use crate::screen::{Destination, Screen, Step};
use crate::sound::Ambience;
use crate::town::{Errand, TownScene};

/// Where a scene's view, commands and events are found in the game's.
pub(super) trait Part: Scene {
    fn view<'g>(game: &'g Game<'_>) -> Option<Self::View<'g>>;
    fn step(command: Self::Command) -> Step;
    fn own_command(command: Command) -> Option<Self::Command>;
    fn own_event(event: Event) -> Option<Self::Event>;
}

impl Part for RigScene {
    fn view<'g>(game: &'g Game<'_>) -> Option<rig::View<'g>> {
        game.rig()
    }

    fn step(command: rig::Command) -> Step {
        Step::Play(Command::Rig(command))
    }

    fn own_command(command: Command) -> Option<rig::Command> {
        if let Command::Rig(command) = command { Some(command) } else { None }
    }

    fn own_event(event: Event) -> Option<rig::Event> {
        if let Event::Rig(event) = event { Some(event) } else { None }
    }
}

impl Part for DoorScene {
    fn view<'g>(game: &'g Game<'_>) -> Option<door::View<'g>> {
        game.door()
    }

    fn step(command: door::Command) -> Step {
        Step::Play(Command::Door(command))
    }

    fn own_command(command: Command) -> Option<door::Command> {
        if let Command::Door(command) = command { Some(command) } else { None }
    }

    fn own_event(event: Event) -> Option<door::Event> {
        if let Event::Door(event) = event { Some(event) } else { None }
    }
}

impl Part for TownScene {
    fn view<'g>(game: &'g Game<'_>) -> Option<&'g Game<'g>> {
        Some(game)
    }

    fn step(errand: Errand) -> Step {
        match errand {
            Errand::Spend(command) => Step::Play(Command::Town(command)),
            Errand::WalkUp(site) => Step::Open(Destination::WalkUp(site)),
        }
    }

    fn own_command(command: Command) -> Option<Errand> {
        if let Command::Town(command) = command { Some(Errand::Spend(command)) } else { None }
    }

    fn own_event(event: Event) -> Option<town::Event> {
        if let Event::Town(event) = event { Some(event) } else { None }
    }
}

/// A scene as a screen of the game.
pub(super) struct Staged<S> {
    scene: S,
    /// What leaving the scene does.
    exit: Step,
}

impl<S: Part> Staged<S> {
    pub(super) fn new(scene: S, exit: Step) -> Self {
        Self { scene, exit }
    }

    /// Tonight's scene, if it is of this trade.
    #[inline(never)]
    pub(super) fn night(game: &Game<'_>, layout: Layout) -> Option<Self> {
        Some(Self::new(S::open(&S::view(game)?, layout), Step::Play(Command::Continue)))
    }

    /// Gives the scene a turn in its own terms, and passes on what it asks for.
    fn turn(
        &mut self,
        game: &Game<'_>,
        outer: &mut Context<'_, Step>,
        turn: impl FnOnce(&mut S, &S::View<'_>, &mut Context<'_, S::Command>),
    ) {
        let Some(view) = S::view(game) else { return };
        let mut cx = Context::new(outer.frame, outer);
        turn(&mut self.scene, &view, &mut cx);
        for command in cx.into_commands() {
            outer.send(S::step(command));
        }
        if core::mem::take(&mut outer.leave) {
            outer.send(self.exit);
        }
    }
}

impl<'p, S: Part> Screen<'p> for Staged<S> {
    fn input(&mut self, input: Input, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.turn(game, cx, |scene, view, cx| scene.input(input, view, cx));
    }

    fn advance(&mut self, elapsed_ms: u32, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.turn(game, cx, |scene, view, cx| scene.advance(elapsed_ms, view, cx));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        if let Some(view) = S::view(game) {
            self.scene.draw(canvas, &view, frame);
        }
    }

    fn hear(&mut self, event: Event, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        if let Some(event) = S::own_event(event) {
            self.turn(game, cx, |scene, view, cx| scene.hear(event, view, cx));
        }
    }

    fn refused(&mut self, command: Command) {
        if let Some(command) = S::own_command(command) {
            self.scene.refused(command);
        }
    }

    fn holds_clock(&self, game: &Game<'p>, frame: &Frame<'_>) -> bool {
        S::view(game).is_some_and(|view| self.scene.holds_clock(&view, frame))
    }

    fn hurries_clock(&self) -> bool {
        self.scene.hurries_clock()
    }

    fn mood(&self, game: &Game<'p>) -> Mood {
        S::view(game).map(|view| self.scene.mood(&view)).unwrap_or_default()
    }

    fn ambience(&self, game: &Game<'p>) -> Ambience {
        S::view(game).map(|view| self.scene.ambience(&view)).unwrap_or_default()
    }
}
