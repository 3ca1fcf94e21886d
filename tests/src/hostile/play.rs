//! Playing on from a game that a reader accepted: at the rules, and at the screens.

use std::hint::black_box;

use callout_content::season::Monkey;
use callout_core::format::Pack;
use callout_core::season::{Game, Phase};
use callout_core::{Percent, Rng, Seed};
use callout_screens::{App, Button, Host, Input, Layout, Point};

use super::{dice, one_of, referee};

/// Most faults show at once, so only a few games get commands enough to finish a night.
const COMMANDS: u32 = 60;
const LONG_COMMANDS: u32 = 5_000;
const LONG: Percent = Percent(4);

const INPUTS: u32 = 16;
const FRAME_MS: u32 = 250;
/// Filling pixels is most of the cost of drawing, so each picture is one band.
const BAND_ROWS: usize = 24;

/// Shows `game`, gives it random commands, and saves and loads it. The game decides the dice.
pub(super) fn play_on(mut game: Game<'_>) {
    let seed = game.hash().0 ^ game.pack().hash().0;
    let (mut rng, mut monkey) = (dice(seed), Monkey::new(Seed(seed.into())));
    let is_long = rng.chance(LONG);
    show(&game, &mut rng);
    for _ in 0..if is_long { LONG_COMMANDS } else { COMMANDS } {
        let (command, phase) = (monkey.next(&game), game.phase());
        referee::apply(&mut game, command);
        if game.phase() == Phase::Over && phase == Phase::Over {
            break;
        }
        if game.phase() != phase {
            game = referee::reloaded(&game);
            show(&game, &mut rng);
        }
    }
    game = referee::reloaded(&game);
    if is_long {
        show(&game, &mut rng);
    }
}

/// The title screen, in any layout.
pub(super) fn title<'p>(pack: Pack<'p>, rng: &mut Rng) -> App<'p> {
    App::new(pack, one_of(&Layout::ALL, rng), Seed(1), Host::DESKTOP)
}

fn show(game: &Game<'_>, rng: &mut Rng) {
    look(game);
    let mut app = title(game.pack(), rng);
    app.play(game.clone());
    if app.is_paused() {
        press(&mut app, Button::A);
    }
    fiddle(&mut app, rng);
}

/// Reads the views that a few random presses would seldom get to.
fn look(game: &Game<'_>) {
    black_box((game.date(), game.rent(), game.food(), game.tier(), game.texts()));
    black_box((game.tonight(), game.settlement(), game.finish(), game.scene(), game.fates()));
    if game.phase() == Phase::Morning {
        game.cards().for_each(|card| _ = black_box(game.remark(&card)));
        let town = game.town();
        black_box((town.health(), town.districts(), town.warnings(), town.spending()));
        black_box((town.structures().last(), town.roads().last(), town.shipments().last()));
        town.news().for_each(|story| _ = black_box(story));
    }
}

/// Presses and clicks at random, drawing after each.
pub(super) fn fiddle(app: &mut App<'_>, rng: &mut Rng) {
    let (width, height) = (app.layout().width(), app.layout().height());
    let mut band = vec![0; width * BAND_ROWS];
    for _ in 0..INPUTS {
        (0..=rng.below(6)).for_each(|_| app.advance(FRAME_MS));
        let top = rng.below((height - BAND_ROWS + 1) as u32) as usize;
        app.draw_rows(&mut band, top);
        black_box(app.ambience());
        while app.take_cue().is_some() || app.take_request().is_some() {}

        if rng.chance(Percent(15)) {
            let [x, y] = [width, height].map(|size| rng.below(size as u32) as i32);
            let at = Point::new(x, y);
            for input in [Input::Point(at), Input::Click(at), Input::Unclick] {
                app.input(input);
            }
        } else {
            let any = one_of(Button::ALL, rng);
            press(app, one_of(&[Button::A, any, any], rng));
        }
    }
}

fn press(app: &mut App<'_>, button: Button) {
    app.input(Input::Press(button));
    app.input(Input::Release(button));
}
