//! Parts of faces that a campaign adds.

use callout_content::internal::door::sample;
use callout_content::{Code, Source};
use callout_core::door::{Cast, Part, Terms, age};
use callout_core::{ChallengeKey, Key, SiteKey};
use callout_screens::internal::engine::palette::WHITE;

use super::{opaque, plain};

fn source(part: &str) -> Source {
    let toml =
        format!("[[face_part]]\nid = \"own\"\npart = {part:?}\nyoungest = 30\nshare = 100\n");
    Source::shipped().with_file("own.toml", toml)
}

fn codes(source: &Source) -> Vec<Code> {
    source.draft().problems.iter().map(|problem| problem.code).collect()
}

#[test]
fn each_part_needs_a_picture_of_its_own_size() {
    for (part, height) in Part::IDS.iter().zip([36, 63, 27, 15, 24, 24]) {
        let drawn = |height| {
            source(part)
                .with_file(&format!("art/door/{part}/own.png"), plain(54, height, opaque(WHITE)))
        };
        assert_eq!(codes(&source(part)), [Code::Missing], "{part}");
        assert_eq!(codes(&drawn(height + 3)), [Code::BadValue], "{part}");
        assert_eq!(codes(&drawn(height)), [], "{part}");
    }
}

#[test]
fn those_of_its_ages_have_it_and_so_do_their_honest_photos() {
    let picture = plain(54, 27, opaque(WHITE));
    let draft = source("whiskers").with_file("art/door/whiskers/own.png", picture).draft();
    let setup = sample(SiteKey::of("voltage"), ChallengeKey::of("saturday"), Terms::default(), 0);
    let cast = Cast::new(draft.pack(), setup).unwrap();
    let mut wearers = 0;
    for patron in (0..40).map(|serial| cast.patron(serial)).filter(|it| it.fake.is_none()) {
        let has_it = patron.figure.traits.get(Part::Whiskers) == Some(Key::of("own"));
        assert_eq!(has_it, age(patron.card.born, setup.date) >= 30);
        assert_eq!(patron.card.likeness(), patron.figure.likeness());
        wearers += usize::from(has_it);
    }
    assert!(wearers > 5);
}
