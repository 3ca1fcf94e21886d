//! Garments that a campaign adds: who wears them, and what the audit makes of it.

use callout_content::internal::Draft;
use callout_content::internal::door::{audit, fingerprint, sample};
use callout_content::{Code, Source};
use callout_core::door::{Cast, Feature, Outfit, Slot, Terms};
use callout_core::{ChallengeKey, SiteKey};
use callout_screens::internal::engine::palette::WHITE;

use super::{CLEAR, opaque, plain, problems};

const FEZ: Feature = Feature::of("fez", Slot::Hat);
const VENUE: SiteKey = SiteKey::of("voltage");
const CROWD: ChallengeKey = ChallengeKey::of("first-night");

fn garment(id: &str, slot: &str, worn: &str) -> String {
    format!("[[garment]]\nid = {id:?}\nslot = {slot:?}\nworn = {worn:?}\nscript = \"look-cap\"\n")
}

/// The shipped campaign with `toml` and a picture of a fez, and `test` as the night's first rule.
fn source(toml: &str, test: &str) -> Source {
    let shipped = Source::shipped();
    let first_rule = "{ kind = \"bans\", features = [\"thongs\", \"singlet\"] }";
    let rules = shipped.text("door/rules.toml").unwrap().replacen(first_rule, test, 1);
    let source = shipped.with_file("door/rules.toml", rules).with_file("fez.toml", toml);
    source.with_file("art/door/hat/fez.png", plain(54, 36, opaque(WHITE)))
}

fn draft(toml: &str, test: &str) -> Draft {
    let draft = source(toml, test).draft();
    assert_eq!(draft.problems, []);
    draft
}

/// The share of 1,000 patrons who have `feature`, in per cent.
fn share(draft: &Draft, feature: Feature) -> usize {
    let outfits = (0..50).flat_map(|nth| {
        let cast = Cast::new(draft.pack(), sample(VENUE, CROWD, Terms::default(), nth)).unwrap();
        (3..23).map(move |serial| cast.patron(serial).figure.outfit)
    });
    outfits.filter(|outfit: &Outfit| outfit.has(feature)).count().div_ceil(10)
}

const BANS_UGGS: &str = "{ kind = \"bans\", features = [\"uggs\"] }";
const BANS_FEZ: &str = "{ kind = \"bans\", features = [\"fez\"] }";
const REQUIRES_FEZ: &str = "{ kind = \"requires\", features = [\"Fez\"] }";

#[test]
fn a_garment_is_worn_as_often_as_it_says_and_as_rules_make_it() {
    let shares = |worn, test| share(&draft(&garment("fez", "hat", worn), test), FEZ);
    assert_eq!(shares("never", BANS_UGGS), 0);
    assert!((1..=6).contains(&shares("sometimes", BANS_UGGS)));
    assert!((30..=50).contains(&shares("often", BANS_UGGS)));
    assert!((5..=30).contains(&shares("never", BANS_FEZ)));
    assert!((70..=95).contains(&shares("never", REQUIRES_FEZ)));
}

#[test]
fn a_built_in_garment_can_be_retired() {
    let fez = garment("fez", "hat", "never");
    assert!(share(&draft(&fez, BANS_UGGS), Feature::Kebab) > 0);
    let retired = fez + &garment("kebab", "prop", "never");
    assert_eq!(share(&draft(&retired, BANS_UGGS), Feature::Kebab), 0);
}

#[test]
fn the_careful_bot_wins_every_night_of_a_rule_about_a_new_garment() {
    for test in [BANS_FEZ, REQUIRES_FEZ] {
        let draft = draft(&garment("fez", "hat", "sometimes"), test);
        assert!(audit(draft.pack(), VENUE, CROWD, Terms::default()).is_admitted(), "{test}");
    }
}

#[test]
fn a_receipt_goes_stale_when_a_garment_is_worn_more_but_not_when_it_is_redrawn() {
    let proof = |source: Source| fingerprint(source.draft().pack(), VENUE, CROWD);
    let worn = |worn| source(&garment("fez", "hat", worn), BANS_UGGS);
    assert_ne!(proof(worn("often")), proof(worn("never")));
    let redrawn = worn("often").with_file("art/door/hat/fez.png", plain(54, 36, CLEAR));
    assert_eq!(proof(worn("often")), proof(redrawn));
}

#[test]
fn a_misspelt_garment_is_refused_with_the_campaigns_own_among_the_suggestions() {
    let misspelt = BANS_FEZ.replace("fez", "fezz");
    let problems = source(&garment("fez", "hat", "often"), &misspelt).draft().problems;
    assert!(
        problems[0].message.contains("`; did you mean `fez`? (expected one of"),
        "{problems:?}"
    );
}

#[test]
fn a_garment_that_cannot_be_told_from_another_is_warned_of() {
    let toml =
        garment("fez", "hat", "often") + "[[script]]\nid = \"look-cap\"\nlines = [\"A hat.\"]";
    let found =
        problems(&[("a.toml", toml.as_bytes()), ("art/door/hat/fez.png", &plain(54, 36, CLEAR))]);
    assert!(found.len() == 1 && found[0].code == Code::LookAlike, "{found:?}");
    assert!(found[0].message.contains("`door/hat/hatless`"), "{found:?}");
}
