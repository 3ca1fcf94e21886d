//! Ages, and fakes as the season goes on.

use callout_content::shipped_pack;
use callout_core::Day;
use callout_core::door::{Cast, Feature, Hair, Hologram, Part, Patron, Setup, Tell, Whiskers, age};

use super::setup;

fn patrons(day: u16) -> impl Iterator<Item = (Patron<'static>, i32)> {
    (0..60).flat_map(move |nth| {
        let setup =
            Setup { day: Day(day), ..setup(["saturday", "schoolies"][usize::from(nth % 2)], nth) };
        let cast = Cast::new(shipped_pack(), setup).unwrap();
        (3..40)
            .map(move |serial| cast.patron(serial))
            .map(move |it| (it, age(it.card.born, setup.date)))
    })
}

#[test]
fn looks_go_with_age() {
    let mut old = 0;
    for (patron, age) in patrons(1) {
        let (face, is_lined) =
            (patron.figure.face, patron.figure.traits.get(Part::Lines).is_some());
        if age <= 20 {
            assert!(face.shade < 4 && face.hair != Hair::Bald && face.whiskers == Whiskers::Shaven);
        } else if age >= 60 {
            assert!(face.shade >= 4 && is_lined, "{patron:?}");
            old += 1;
        }
    }
    assert!(old > 20);
}

#[test]
fn a_crowd_can_be_young() {
    let setup = setup("schoolies", 0);
    let cast = Cast::new(shipped_pack(), setup).unwrap();
    assert_eq!(
        (0..90).map(|serial| age(cast.patron(serial).card.born, setup.date)).max(),
        Some(22)
    );
}

#[test]
fn a_wrong_photo_comes_down_to_one_feature_and_never_one_under_a_hat() {
    for (day, expected) in [(1, 3..=4), (8, 2..=2), (18, 1..=1)] {
        let fakes: Vec<_> = patrons(day).filter(|(it, _)| it.fake == Some(Tell::Photo)).collect();
        assert!(fakes.len() > 50);
        for (patron, _) in fakes {
            let (holder, photo) = (patron.figure.likeness(), patron.card.likeness());
            let differences = [
                holder.face.hair != photo.face.hair,
                holder.face.shade != photo.face.shade,
                holder.face.whiskers != photo.face.whiskers,
                holder.traits.get(Part::Mark) != photo.traits.get(Part::Mark),
            ];
            assert!(expected.contains(&differences.iter().filter(|&&it| it).count()), "{patron:?}");
            assert!(patron.figure.outfit.has(Feature::Hatless) || differences[2] || differences[3]);
        }
    }
}

#[test]
fn the_other_tells_get_finer_too() {
    for (patron, _) in patrons(18) {
        assert_ne!(patron.fake, Some(Tell::JokeName));
        assert_eq!(patron.card.peeling, patron.card.barely);
        assert!(matches!(patron.card.hologram, Some(Hologram::Star | Hologram::Upended)));
    }
}
