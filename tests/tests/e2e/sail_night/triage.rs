//! Nights with forms of their own, and storms that throw things.

use callout_core::profile::{Lesson, Lessons};
use callout_core::rig::{Aid, ChoreState, Form, Grade, Idea, Newtons, Stake, Task, Terms, View};
use callout_core::{Cents, Percent};
use callout_screens::internal::art::BUILT_IN;
use callout_screens::internal::engine::gfx::{Canvas, Image, Rect};
use callout_screens::internal::engine::palette::{Color, INK};
use callout_screens::internal::rig::{Aftermath, draw_site};
use callout_screens::internal::screen::Screen;
use callout_tests::shots::rig::{equipped, loose_things, odd_backyard, squall, squally, wait_for};

use super::*;

/// A storm with three things about to fly.
fn three_at_once(layout: Layout) -> Rigging<'static> {
    let mut night = squall("southerly", layout);
    wait_for(&mut night, |view| loose_things(view).len() == 3);
    assert!(night.wait(50).rules.is_timed(), "no gust threw three things");
    night
}

/// What a bubble says of `stake`.
fn bubble(stake: Stake, view: View<'_>) -> String {
    match stake {
        Stake::Garden(lost) => format!("-{lost}"),
        Stake::Item(item) => format!("-{}", view.yard().items[usize::from(item)].price),
        Stake::Corner(_, load) => format!("+{load}"),
        other => panic!("{other:?} is not thrown"),
    }
}

#[test]
fn each_threat_says_what_is_at_stake_and_a_click_ties_it_down() {
    for layout in Layout::ALL {
        let mut night = three_at_once(layout);
        let (shot, view) = (night.shot(), night.rules.view());
        shot.assert_clean();
        let (things, at) = (loose_things(view), view.rigger().unwrap().at);
        assert!(things.iter().all(|it| shot.says(&bubble(it.stake, view))), "{}", shot.text());
        let nearest = things.iter().min_by_key(|it| it.at.distance_cm(at)).unwrap();
        night.click(shot.find(&bubble(nearest.stake, view)).unwrap().center());
        wait_for(&mut night, |view| view.rigger().unwrap().task().is_none());
        assert_eq!(night.rules.view().chore(nearest.index).unwrap().state, ChoreState::Done);
        assert!(night.shot().says("Tied down: "));
    }
}

#[test]
fn the_button_acts_only_where_the_rigger_stands() {
    let mut night = squall("southerly", Layout::Square);
    let mut fumbles = 0;
    while night.press(&[Button::A]).wait(250).rules.is_timed() {
        fumbles += usize::from(night.shot().says("Nothing in reach"));
        let view = night.rules.view();
        assert!(!view.has_threats() || !night.screen.hurries_clock());
        assert!(view.chores().filter(|it| it.state == ChoreState::Done).count() <= 1);
    }
    assert!(fumbles > 0);

    let mut night = three_at_once(Layout::Square);
    let thing = loose_things(night.rules.view())[0];
    night.command(Command::WalkTo(thing.at));
    wait_for(&mut night, |view| view.rigger().unwrap().at.distance_cm(thing.at) < 50);
    assert!(night.shot().says("Tie down"));
    let rigger = night.press(&[Button::A]).rules.view().rigger().unwrap();
    assert_eq!(rigger.task(), Some(Task::Chore(thing.index)));
}

#[test]
fn a_look_stops_the_storm_and_spells_out_every_threat() {
    for layout in Layout::ALL {
        let mut night = three_at_once(layout);
        let (stopped, before) = (night.rules.view().elapsed(), night.press(&[Button::B]).shot());
        assert_eq!((night.wait(5_000).shot(), night.rules.view().elapsed()), (before, stopped));
        for thing in loose_things(night.rules.view()) {
            let view = night.rules.view();
            let ChoreState::Waiting { left, .. } = thing.state else { unreachable!() };
            let label =
                format!("{} · {}.{} s", bubble(thing.stake, view), left.0 / 20, left.0 / 2 % 10);
            let name = view.threat(thing.index).unwrap().name.to_owned();
            assert!(search(&mut night, |shot| shot.says(&name)), "the pad cannot reach {name}");
            night.shot().assert_clean();
            assert!(night.shot().says(&label), "no {label:?} in {}", night.shot().text());
        }
        let last = loose_things(night.rules.view())[2].index;
        let view = night.press(&[Button::A]).wait(100).rules.view();
        assert!(
            view.elapsed() > stopped && view.rigger().unwrap().task() == Some(Task::Chore(last))
        );
        assert!(night.press(&[Button::B, Button::Y]).feedback.pause);
    }
}

#[test]
fn a_threat_that_cannot_be_reached_in_time_says_so() {
    let mut night = three_at_once(Layout::Square);
    assert!(night.press(&[Button::B]).shot().says("Takes you"));
    assert!(night.press(&[Button::B]).wait(3_000).press(&[Button::B]).shot().says("Too far"));
}

#[test]
fn the_first_threat_waits_until_the_player_moves() {
    let mut night = squall("southerly", Layout::Square);
    night.frame.lessons = Lessons::default();
    wait_for(&mut night, |view| !loose_things(view).is_empty());
    let stopped = night.wait(50).rules.view().elapsed();
    assert!(
        night.wait(3_000).shot().says("tie it down") && night.rules.view().elapsed() == stopped
    );
    assert!(night.press(&[Button::Left]).wait(500).rules.view().elapsed() > stopped);
}

#[test]
fn nothing_hides_the_rigger_anywhere_in_the_yard() {
    for layout in [Layout::Wide, Layout::Square] {
        let mut night = squall("gentle", layout);
        let yard = night.rules.view().yard();
        let sheds = yard.scenery.iter().map(|piece| piece.area.middle());
        let corners = night.rules.view().corners().map(|corner| corner.anchor.at);
        let places: Vec<_> = corners.chain(sheds.take(5)).collect();
        let name = layout.pick("rig/rigger/stand", "rig/small/rigger/stand");
        let sprite = BUILT_IN.iter().find(|it| it.0 == name).unwrap().1.built_in();
        for place in places {
            wait_for(night.command(Command::WalkTo(place)), |view| {
                !view.rigger().unwrap().is_walking()
            });
            assert!(night.wait(100).rules.is_timed());
            assert!(shows_whole(&night.shot(), &sprite), "{layout:?}: hidden at {place:?}");
        }
    }
}

/// Whether all of `sprite` below its hat, which a pointer rests on, is somewhere in `shot`: in its
/// own colours, or as the mesh of ink that shows through a sail.
fn shows_whole(shot: &Shot, sprite: &Image<'_>) -> bool {
    let (width, height) = (shot.layout.width() as i32, shot.layout.height() as i32);
    let points = (4..sprite.height()).flat_map(|y| (0..sprite.width()).map(move |x| (x, y)));
    let inked: Vec<_> = points.filter_map(|(x, y)| Some((x, y, sprite.color_at(x, y)?))).collect();
    let is = |at: i32, color: Color| shot.pixels.get(at as usize) == Some(&color.index());
    let is_at = |corner: i32, is_flipped: bool| {
        let mut pixels = inked.iter().map(|&(x, y, color)| {
            (corner + y * width + if is_flipped { sprite.width() - 1 - x } else { x }, color)
        });
        let is_gap = |at: i32| at % 2 == 0 && at / width % 2 == 1;
        pixels.clone().all(|(at, color)| is_gap(at) || is(at, color) || is(at, INK))
            && pixels.any(|(at, _)| !is(at, INK))
    };
    (0..width * height).any(|corner| is_at(corner, false) || is_at(corner, true))
}

#[test]
fn a_ring_says_what_it_is_good_for_or_that_it_is_gone() {
    for layout in Layout::ALL {
        let mut night = open(squally(), odd_backyard(), layout);
        for words in ["No ring", "Won’t hold 1.5 kN. Rust.", "Good for 3.0 kN."] {
            assert!(search(&mut night, |shot| caption(shot).contains(words)), "no {words:?}");
        }
    }
}

#[test]
fn the_garden_its_pay_and_the_shops_stock_stand_beside_the_loads() {
    let setup = Setup { terms: Terms::within(Cents::dollars(400)), ..backyard("wild-night") };
    for layout in Layout::ALL {
        let mut night = open(squally(), setup, layout);
        rig(&mut night, &sound_plan(pack(), setup));
        let first = night.rules.view().plan().corners[0].anchor;
        let (shot, view) =
            (night.command(Command::Fit(first, Grade::Heavy)).shot(), night.rules.view());
        let score = view.quote().garden.unwrap();
        let stock = format!("$30 · {} left", 2 - view.plan().count(Grade::Heavy));
        let pay = view.garden_pay(score.low).unwrap().0 / 100;
        assert!(score.low < score.high && score.high <= Percent::WHOLE && pay > 0, "{score:?}");
        assert!(shot.says(&format!("{}–{}", score.low.0, score.high)), "{}", shot.text());
        assert!(shot.says(&format!("pays ${pay}–")), "{}", shot.text());
        assert!(search(night.press(&[Button::Y]), |shot| caption(shot).contains(&stock)));
    }
}

#[test]
fn a_night_that_teaches_an_idea_explains_it() {
    let ideas = [
        (Idea::Anchors, "picture shows"),
        (Idea::Twist, "high, low"),
        (Idea::Flog, "Flog is"),
        (Idea::Ponding, "Rain ponds"),
    ];
    for (idea, words) in ideas {
        let mut night =
            open(pack(), Setup { teaches: Some(idea), ..backyard("gentle") }, Layout::Square);
        night.frame.lessons = Lesson::rig(0).into();
        assert!(night.shot().says(words), "{idea:?}: {}", night.shot().text());
    }
    let mut night =
        open(pack(), Setup { teaches: Some(Idea::Cover), ..backyard("gentle") }, Layout::Square);
    let shot = night.press(&[Button::Y]).shot();
    assert!(shot.says("Cover") && !["Twist", "Flog", "Pond"].iter().any(|it| shot.says(it)));
}

#[test]
fn the_pole_is_stood_by_pad_or_pointer_and_tied_to_like_any_anchor() {
    for layout in Layout::ALL {
        let aids = [Aid::Pole { holds: Newtons(2_500) }];
        let mut night = equipped(pack(), backyard("gentle"), &aids, layout);
        assert!(search(&mut night, |shot| shot.says("Pick up")));
        night.press(&[Button::A, Button::Up, Button::Up, Button::Up, Button::Right, Button::A]);
        assert_eq!(night.feedback.toast.as_deref(), Some("It won’t stand there."));
        night.press(&[Button::Down, Button::Down, Button::X, Button::A]);
        let first = night.rules.view().pole().expect("it stands");
        assert!(!first.is_tall && caption(&night.shot()).starts_with("Your pole"));
        assert!(night.shot().says("Holds 2.5 kN."));
        assert!(night.press(&[Button::A]).rules.view().corner(0).unwrap().anchor.is_pole());

        click_on(&mut night, "Pole");
        night.click(Point::new(layout.pick(400, 200), layout.pick(290, 160)));
        let view = night.rules.view();
        assert!(view.pole().unwrap().at.x > first.at.x && view.corner(0).unwrap().anchor.is_pole());
    }
}

#[test]
fn a_photo_shows_tonights_form_and_what_the_night_broke() {
    let setup = odd_backyard();
    let photo = |form, aftermath| {
        let rect = Rect::new(0, 0, 230, 90);
        let draw = |canvas: &mut Canvas<'_>| {
            draw_site(canvas, rect, squally(), (setup.site, form), aftermath)
        };
        Shot::take(Layout::Square, Default::default(), draw).pixels
    };
    let after = |broken: &[u8], garden| {
        Some(Aftermath { broken: broken.iter().copied().collect(), garden: Percent(garden) })
    };
    let written = photo(Form::WRITTEN, None);
    assert!(photo(Form::WRITTEN, after(&[], 100)) == written);
    assert!(photo(setup.form, None) != written);
    for aftermath in [after(&[0], 100), after(&[1], 100), after(&[], 40)] {
        assert!(photo(Form::WRITTEN, aftermath) != written, "{aftermath:?}");
    }
}
