//! Laying out a yard, why one is refused, and what is suggested for it.

use callout_content::internal::audit::{Depth, Lock};
use callout_content::internal::edit::{
    Address, Aim, Change, Excerpt, Layer, Outline, Piece, Value, YardPlan, plain_yard,
};
use callout_content::internal::rig::{Survey, Trouble, obvious_result};
use callout_content::internal::samples;
use callout_content::{Build, Source};
use callout_core::rig::{Family, Setup, Terms};
use callout_core::{Cents, Key};

use super::edited;

const FLOAT: Terms = Terms::within(Cents(8_000));

fn plan() -> YardPlan {
    YardPlan(plain_yard().with("id", "plain").with("name", "Plain"))
}

fn trouble(plan: &YardPlan, storm: &str, terms: Terms) -> Option<Trouble> {
    let outline = Outline::of(&Source::shipped());
    let weather = outline.get(&Address::new("storm", storm)).unwrap().value;
    let draft = Excerpt::for_yards(&outline).with("yard", &plan.0).with("storm", weather).draft();
    let setup = Setup::new(Key::of("plain").into(), Key::of(storm).into(), terms);
    let survey = Survey::fly(draft.pack(), setup.site, setup.challenge).expect("the yard is sound");
    Trouble::of(draft.pack(), setup, &survey)
}

#[test]
fn whatever_is_placed_or_dragged_stays_in_a_sound_yard() {
    let mut plan = plan();
    for layer in Layer::ALL {
        let piece = plan.place(layer, layer.usual_look(), [-3.0, 40.0]).unwrap();
        plan.shift(piece, [99.0, -99.0]);
    }
    let bracket = plan.place(Layer::Anchors, "fascia", [0.0, 5.0]).unwrap();
    assert_eq!(plan.area(bracket), Some([2.0, 0.2, 0.0, 0.0]));
    let refusal = (0..).find_map(|_| plan.duplicate(bracket).err());
    assert_eq!(refusal.unwrap(), "a yard has room for 16 anchors");
    let draft = Excerpt::default().with("yard", &plan.0).draft();
    assert_eq!(draft.problems, []);
}

#[test]
fn a_prop_comes_and_goes_with_its_item_and_the_last_anchors_stay() {
    let mut changed = plan();
    let gnome = changed.place(Layer::Props, "gnome", [3.0, 3.0]).unwrap();
    assert_eq!(changed.0.at("items.2.name"), Some(&"Gnome".into()));
    changed.remove(&[gnome]).unwrap();
    let anchors: Vec<_> =
        changed.pieces().filter(|it| it.layer == Layer::Anchors).skip(2).collect();
    assert_eq!(changed.remove(&anchors).unwrap_err(), "a yard needs 3 anchors");
    assert_eq!(changed, plan());
}

#[test]
fn each_refusal_has_its_cause() {
    for storm in ["gentle", "sun-shower", "southerly", "westerly"] {
        assert_eq!(trouble(&plan(), storm, FLOAT), None, "{storm}");
    }
    let poor = trouble(&plan(), "gentle", Terms::within(Cents(500)));
    assert!(matches!(poor, Some(Trouble::Dear(hold)) if hold.cost > Cents(500)));
    let claimed = trouble(&plan(), "gentle", FLOAT.with_beyond_saving(true));
    assert!(matches!(claimed, Some(Trouble::Saved(_))));

    let with_anchors = |field: &str, value: Value| {
        let mut plan = plan();
        plan.0
            .get_mut("anchors")
            .unwrap()
            .items_mut()
            .iter_mut()
            .for_each(|it| it.set(field, value.clone()));
        plan
    };
    let banned = trouble(
        &with_anchors("family", "tree".into()),
        "gentle",
        FLOAT.with_banned(Some(Family::Tree)),
    );
    assert!(matches!(banned, Some(Trouble::Banned(_, Family::Tree))));
    let weak = trouble(&with_anchors("strength", 0.1.into()), "southerly", FLOAT);
    assert!(matches!(weak, Some(Trouble::Breaks(_, Some(_)))), "{weak:?}");
    let mut far = plan();
    far.shift(Piece::BED, [-9.0, 9.0]);
    assert!(matches!(trouble(&far, "gentle", FLOAT), Some(Trouble::NoSail(..))));
}

fn season(storm: &str, more: &str) -> Outline {
    Outline::of(&samples::campaign(&["it"], &samples::job("it", "backyard", storm, 100, more)))
}

fn is_admitted(outline: &Outline) -> bool {
    Build::to_depth(outline.source(), &Lock::default(), Depth::Written, &())
        .unwrap()
        .errors
        .is_empty()
}

#[test]
fn every_suggested_fix_makes_the_job_winnable() {
    let (outline, job) = (season("southerly", "float = 20"), Address::new("job", "it"));
    assert!(!is_admitted(&outline));
    let found = outline.suggest(&job, Aim::Winnable, &()).unwrap();
    assert!(found.iter().any(|it| it.entry == job), "{found:?}");
    for it in found {
        assert!(
            is_admitted(&outline.changed([Change::Set(it.entry, it.value)]).unwrap()),
            "{}",
            it.says
        );
    }
}

#[test]
fn every_suggested_twist_beats_the_obvious_rig_and_can_still_be_won() {
    let wins_under = |outline: &Outline, storm| {
        let setup = Setup::new(Key::of("backyard").into(), Key::of(storm).into(), FLOAT);
        obvious_result(outline.source().draft().pack(), setup).unwrap().1
    };
    let yard = Address::new("yard", "backyard");
    let plain =
        |storm| edited(&season(storm, ""), &yard, |it| *it = plan().0.with("id", "backyard"));
    let nights = ["southerly", "westerly", "freshening", "soaker"].into_iter();
    let mut nights = nights.flat_map(|storm| [(plain(storm), storm), (season(storm, ""), storm)]);
    let is_easy = |(outline, storm): &(Outline, &'static str)| {
        wins_under(outline, *storm) && is_admitted(outline)
    };
    let (outline, storm) = nights.find(is_easy).expect("the obvious rig wins some stiff night");
    let found = outline.suggest(&Address::new("job", "it"), Aim::Puzzling, &()).unwrap();
    assert!(!found.is_empty());
    for it in found {
        let twisted = outline.changed([Change::Set(it.entry, it.value)]).unwrap();
        assert!(is_admitted(&twisted) && !wins_under(&twisted, storm), "{}", it.says);
    }
}
