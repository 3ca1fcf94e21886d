//! What the player is shown.

use callout_content::{Source, shipped_pack};
use callout_core::Percent;
use callout_core::format::Pack;
use callout_core::profile::Lessons;
use callout_core::rig::{ChoreState, CornerState, Fault, Plan, Storm, View, Yard};
use callout_screens::internal::screen::Screen;
use callout_screens::sound::Cue;
use callout_tests::shots::rig::{borderline, botched, finished_job, wait_for};

use super::*;

/// Checks each caption while rigging `plan`, then the storm every few seconds, then the debrief.
fn assert_clean_throughout(pack: Pack<'_>, setup: Setup, plan: &Plan, layout: Layout) {
    let mut night = open(pack, setup, layout);
    night.frame.lessons = Lessons::default();
    rig(&mut night, plan);
    let mut reached = Vec::new();
    for _page in 0..2 {
        search(&mut night, |shot| {
            shot.assert_clean();
            reached.push(caption(shot));
            false
        });
        night.press(&[Button::Y]);
    }
    let view = night.rules.view();
    for name in view.yard().anchors.iter().map(|anchor| anchor.name).chain([view.storm_name()]) {
        assert!(
            reached.iter().any(|seen| seen.starts_with(name)),
            "{layout:?}: the pad cannot reach {name}"
        );
    }
    night.command(Command::Commit);
    assert_eq!(night.rules.view().stage(), Stage::Storm, "{:?}", night.feedback.toast);
    while night.rules.is_timed() {
        night.wait(2_000).shot().assert_clean();
    }
    night.wait(600);
    while !night.feedback.leave {
        night.shot().assert_clean();
        night.press(&[Button::A]);
    }
}

#[test]
fn every_yard_and_storm_is_readable_and_every_anchor_reachable() {
    let (sites, storms) = (shipped_pack().keys::<Yard>(), shipped_pack().keys::<Storm>());
    let pairings = sites.len().max(storms.len());
    for (site, storm) in sites.cycle().zip(storms.cycle()).take(pairings) {
        let plan = botched(sound_plan(shipped_pack(), setup(site, ChallengeKey::of("gentle"))));
        for layout in Layout::ALL {
            assert_clean_throughout(shipped_pack(), setup(site, storm), &plan, layout);
        }
    }
}

/// A yard of this `size` with everything in one corner, the tallest anchors and the longest names.
fn awkward_yard(size: &str) -> String {
    let anchors =
        [("0, 0", "fascia"), ("2, 0", "palm"), ("2, 2", "hoist"), ("0, 2", "swing_frame")];
    let anchors = (1..).zip(anchors).map(|(nth, (at, look))| {
        format!(
            "[[yard.anchors]]\nname = 'Grandmother post {nth}'\nfamily = 'post'\nlook = '{look}'\n\
             hint = 'Somebody has wound a good deal of wire around it, and then some more.'\n\
             at = [{at}]\nheight = {height}\nstrength = 0.1\nitem = 'wall'\n",
            height = nth % 2 * 4 + 1
        )
    });
    let scenery = [
        "pool",
        "pond",
        "deck",
        "shed",
        "tank",
        "boat",
        "caravan",
        "chook_run",
        "hedge",
        "path",
        "trampoline",
        "roof",
    ];
    let scenery =
        scenery.map(|look| format!("{{ look = '{look}', area = [0, 0, 0.1, 0.1] }}")).join(",");
    format!(
        "[[yard]]\nid = 'awkward'\nname = 'Woolloongabba back garde'\nsize = [{size}]\n\
         bed = {{ crop = 'roses', area = [0.5, 0.5, 1, 1] }}\nscenery = [{scenery}]\n\
         items = [{{ id = 'wall', name = 'Sandstone memorial', price = 900 }}]\n\
         style = {{ house = 'queenslander', paint = 'pink', house_from = 0, house_to = 0.5, fence = 'wire', ground = 'dry' }}\n{}",
        anchors.collect::<String>()
    )
}

#[test]
fn the_smallest_and_largest_yards_that_content_allows_can_be_played() {
    for size in ["8, 6", "16, 12"] {
        let draft = Source::shipped().with_file("awkward.toml", awkward_yard(size)).draft();
        let setup = setup(SiteKey::of("awkward"), ChallengeKey::of("wild-night"));
        let yard =
            draft.pack().get::<Yard>(setup.site).unwrap_or_else(|| panic!("{:?}", draft.problems));
        let plan = Plan::between(&yard, 0..4).unwrap();
        Layout::ALL
            .into_iter()
            .for_each(|layout| assert_clean_throughout(draft.pack(), setup, &plan, layout));
    }
}

#[test]
fn rigging_and_the_debrief_are_still_when_left_alone() {
    let is_still = |night: &mut Rigging<'_>| {
        let before = night.wait(600).shot();
        night.feedback.redraw = false;
        !night.wait(3_000).feedback.redraw && night.shot() == before
    };
    let setup = backyard("southerly");
    let mut night = open(pack(), setup, Layout::Square);
    rig(&mut night, &sound_plan(pack(), setup));
    assert!(is_still(&mut night));
    assert!(!is_still(night.command(Command::Commit)));
    wait_for(&mut night, |_| false);
    assert!(is_still(&mut night));
}

#[test]
fn each_corners_forecast_stands_beside_its_rating() {
    let setup = backyard("southerly");
    for layout in Layout::ALL {
        let mut night = open(pack(), setup, layout);
        rig(&mut night, &sound_plan(pack(), setup));
        let (shot, view) = (night.press(&[Button::Y]).shot(), night.rules.view());
        for corner in view.corners() {
            let (load, rating) = (corner.forecast.unwrap(), corner.rating);
            assert!(shot.says(&format!("{} {:#}", corner.anchor.name, load.low)));
            let is_plain =
                load.high <= rating && corner.anchor.good_for(view.gear()) >= Some(corner.grade);
            assert!(!is_plain || shot.says(&format!("{:#}/{rating:#}", load.high)));
        }
        assert!(
            shot.says(&view.quote().cost.to_string()) && shot.says(&view.quote().cover.to_string())
        );
    }
}

#[test]
fn the_picture_moves_between_ticks() {
    let mut night = blowing(backyard("southerly"), Layout::Square);
    let (before, tick) = (night.wait(20_000).shot(), night.rules.view().elapsed());
    assert_ne!(night.wait(25).shot().pixels, before.pixels);
    assert_eq!(night.rules.view().elapsed(), tick);
}

#[test]
fn lightning_flashes_only_for_a_player_who_allows_it() {
    for flashes in [true, false] {
        let mut night = blowing(backyard("wild-night"), Layout::Square);
        night.frame.settings.flashes = flashes;
        let mut brightest = 0;
        while night.wait(50).rules.is_timed() {
            brightest = brightest.max(night.screen.mood(&night.rules.view()).lightning);
        }
        assert_eq!((brightest > 0, night.cues.contains(&Cue::Thunder)), (flashes, true));
    }
}

#[test]
fn the_debrief_says_which_corner_when_under_what_load_and_what_it_broke() {
    let setup = backyard("wild-night");
    for layout in Layout::ALL {
        let mut night = open(pack(), setup, layout);
        rig(&mut night, &botched(sound_plan(pack(), setup)));
        wait_for(night.command(Command::Commit), |_| false);
        let failures = night.wait(600).rules.view().failures().to_vec();
        assert!(failures.iter().any(|failure| !failure.broke.is_empty()));
        for failure in failures {
            let (shot, yard) = (night.press(&[Button::A]).shot(), night.rules.view().yard());
            let name = yard.anchor(failure.anchor).unwrap().name;
            let mut facts = vec![format!("{name} let go at {} s", failure.at.whole_seconds())];
            facts.extend([failure.load, failure.limit].map(|force| force.to_string()));
            facts.extend(yard.bill(failure.broke).map(|(item, price)| format!("{item} {price}")));
            assert!(facts.iter().all(|fact| shot.says(fact)), "{facts:?} in {}", shot.text());
        }
    }
}

#[test]
fn a_loss_ends_with_a_line_that_would_have_held() {
    for layout in Layout::ALL {
        let mut night = finished_job(false, layout);
        let (shot, view) = (night.press(&[Button::Right; 9]).shot(), night.rules.view());
        shot.assert_clean();
        assert!(shot.says("This would have held"));
        for corner in &view.debrief().unwrap().witness.unwrap().corners {
            let anchor = view.yard().anchor(corner.anchor).unwrap();
            assert!(shot.says(&format!(
                "{} {}",
                anchor.name,
                view.gear().hardware(corner.grade).name
            )));
        }
    }
}

#[test]
fn a_span_that_is_too_long_is_pointed_out() {
    for layout in Layout::ALL {
        let mut night = open(pack(), backyard("gentle"), layout);
        let (yard, gear) = (night.rules.view().yard(), night.rules.view().gear());
        let mut lines =
            (2..yard.anchors.len() as u8).filter_map(|far| Plan::between(yard, [0, 1, far]));
        let plan = lines.find(|plan| plan.fault(yard, gear) == Some(Fault::TooLong)).unwrap();
        rig(&mut night, &plan);
        let shot = night.shot();
        shot.assert_clean();
        assert!(shot.says("and it reaches 7.5") && shot.says("won't reach"), "{}", shot.text());
        assert!(
            night.press(&[Button::Y, Button::A]).feedback.toast.is_some()
                && !night.rules.is_timed()
        );
    }
}

#[test]
fn a_missed_chore_is_announced_over_any_tip_and_counted_in_the_debrief() {
    let mut night = blowing(backyard("gentle"), Layout::Square);
    night.frame.lessons = Lessons::default();
    wait_for(&mut night, |view| view.chores().any(|chore| chore.state == ChoreState::Missed));
    assert!(night.shot().says("Too late."));
    wait_for(&mut night, |_| false);
    assert!(night.wait(600).shot().says("Chores: 0 of 3"));
}

#[test]
fn the_debrief_accounts_for_all_that_a_lost_garden_lost() {
    for layout in Layout::ALL {
        let mut night = finished_job(false, layout);
        assert!(night.shot().says("under 45% is a loss"));
        let pages = night.rules.view().failures().len() + 1;
        let (shot, view) = (night.press(&vec![Button::A; pages]).shot(), night.rules.view());
        shot.assert_clean();
        assert!(shot.says("What hurt the garden") && shot.says("with a corner down"));
        let debrief = view.debrief().unwrap();
        assert!(debrief.harms().iter().all(|(_, lost)| shot.says(&lost.to_string())));
    }
}

#[test]
fn hardware_is_named_and_prices_in_odd_cents_fit() {
    let setup = Setup { hardware_price: Percent(137), ..backyard("southerly") };
    for layout in Layout::ALL {
        let plan = sound_plan(pack(), setup);
        assert_clean_throughout(pack(), setup, &plan, layout);
        let mut night = open(pack(), setup, layout);
        rig(&mut night, &plan);
        let shot = night.press(&[Button::Y]).shot();
        assert!(["Snap hook", "Shackle", "Turnbuckle"].iter().all(|name| shot.says(name)));
    }
}

#[test]
fn a_creak_is_news_only_while_its_corner_is_past_its_limit() {
    let mut night = borderline(Layout::Square);
    let creaks =
        |view: View<'_>| view.corners().any(|it| matches!(it.state, CornerState::Creaking(_)));
    wait_for(&mut night, creaks);
    assert!(night.shot().says("Creaking: ") && night.cues.contains(&Cue::Creak));
    wait_for(&mut night, |view| !creaks(view));
    assert!(!night.shot().says("Creaking: "));
}

#[test]
fn a_win_is_set_beside_par_and_ends_with_pars_rig() {
    for layout in Layout::ALL {
        let mut night = finished_job(true, layout);
        let (shot, view) = (night.press(&[Button::A]).shot(), night.rules.view());
        let (par, outcome) = (view.par().unwrap(), night.rules.outcome().unwrap());
        shot.assert_clean();
        for fact in [
            format!("Your rig {}", outcome.gear),
            format!("Par is {}.", par.cost),
            format!("Your garden {}", view.garden()),
            format!("Par is {}.", par.garden),
            "0 mishaps".into(),
        ] {
            assert!(shot.says(&fact), "no {fact:?} in {}", shot.text());
        }
        assert!(night.press(&[Button::Right; 9]).shot().says("Par’s rig"));
    }
}
