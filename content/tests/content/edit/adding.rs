//! What Add makes, where it is filed, and what deleting does to what depends on it.

use callout_content::internal::audit::{Depth, Lock};
use callout_content::internal::edit::{Action, Address, Consequence, Outline, Remedy, Value};
use callout_content::internal::schema::{self, Count, Kind, Section};
use callout_content::internal::{Template, samples};
use callout_content::{Build, Code, Source};
use clap::ValueEnum;

use super::edited;

fn with_new(outline: &Outline, section: &str, name: &str) -> Outline {
    outline.with_new(schema::section_named(section).unwrap(), name).unwrap()
}

fn built(outline: &Outline, from: &Source) -> Build {
    Build::to_depth(outline.source(), &Lock::of(from), Depth::Written, &()).unwrap()
}

fn faults(outline: &Outline) -> Vec<String> {
    outline.source().draft().problems.iter().map(ToString::to_string).collect()
}

/// What is wrong after each of `sections` gains an entry, if it has room for one.
fn faults_of_adding(
    template: Template,
    sections: impl Iterator<Item = &'static Section>,
) -> Vec<String> {
    let (outline, mut found) = (Outline::of(&template.source()), Vec::new());
    for section in sections {
        let count = |outline: &Outline| outline.section(section.name).count();
        let most = if let Count::UpTo(most) = section.count { most } else { 1 };
        if count(&outline) < most {
            let added = with_new(&outline, section.name, "Nan's own");
            assert!(count(&added) > count(&outline));
            found.extend(faults(&added).iter().map(|it| format!("{}: {it}", section.name)));
        }
    }
    found
}

#[test]
fn a_new_entry_of_any_section_is_sound() {
    assert_eq!(faults_of_adding(Template::Starter, schema::sections()), [""; 0]);
}

#[test]
fn a_new_entry_does_not_clash_with_the_many_before_it() {
    let numbered =
        schema::sections().filter(|it| ["level", "tier", "strike", "ending"].contains(&it.name));
    assert_eq!(faults_of_adding(Template::GannetBay, numbered), [""; 0]);
}

#[test]
fn a_new_site_or_challenge_has_a_job_that_can_be_won_and_a_site_is_on_the_map() {
    for template in Template::value_variants() {
        let source = template.source();
        for section in ["yard", "storm", "venue", "crowd"] {
            let added = with_new(&Outline::of(&source), section, "Nan's own");
            assert_eq!(added.uses(&[Address::new(section, "nans-own")])[0].by.section, "job");
            let problems = built(&added, &source).check();
            let is_new = |it: &&callout_content::Problem| {
                it.place.id.as_ref().is_some_and(|id| id.contains("nans-own"))
            };
            let codes: Vec<_> = problems.iter().filter(is_new).map(|it| it.code).collect();
            let is_expected = |it: &Code| matches!(it, Code::Placeholder | Code::PayInversion);
            assert!(
                codes.contains(&Code::Placeholder) && codes.iter().all(is_expected),
                "{section}: {problems:#?}"
            );
        }
    }
}

#[test]
fn a_new_entry_is_filed_with_others_like_it() {
    let outline = with_new(&Outline::of(&Source::shipped()), "yard", "Nan's own");
    let outline = with_new(&with_new(&outline, "crop", "beans"), "riddle", "sphinx");
    let files = [
        ("yard", "yards/nans-own.toml"),
        ("job", "jobs/pool/nans-own.toml"),
        ("structure", "town/sites.toml"),
        ("riddle", "door/riddles.toml"),
        ("crop", "looks.toml"),
    ];
    let before = Outline::of(&Source::shipped());
    for (section, file) in files {
        let new = outline.section(section).find(|it| before.get(it.address).is_none()).unwrap();
        assert_eq!(new.file, file);
    }
    let yard = outline.get(&Address::new("yard", "nans-own")).unwrap();
    assert_eq!(yard.value.get("name"), Some(&"Nan's own".into()));
}

#[test]
fn adding_to_a_list_of_a_yard_a_storm_or_the_map_leaves_it_sound() {
    let mut outline = Outline::of(&samples::short_season(1));
    for entry in [("yard", "backyard"), ("storm", "southerly"), ("words", "")]
        .map(|(section, id)| Address::new(section, id))
    {
        let fields = outline.get(&entry).unwrap().section.fields;
        for field in fields.iter().filter(|it| matches!(it.kind, Kind::List(..))) {
            for _ in 0..2 {
                let acted = outline
                    .acted(std::slice::from_ref(&entry), field.name, &Action::Append)
                    .unwrap();
                assert_eq!(acted.changes.len(), 1);
                outline = outline.changed(acted.changes).unwrap();
                assert_eq!(faults(&outline), [""; 0], "{}", field.name);
            }
        }
    }
}

#[test]
fn deleting_a_yard_can_take_its_jobs_or_move_them() {
    let (outline, yard) = (Outline::of(&Source::shipped()), [Address::new("yard", "allotment")]);
    let jobs_at = |outline: &Outline, site: &str| {
        outline.section("job").filter(|job| job.value.get("site") == Some(&site.into())).count()
    };
    let removed = outline.removal(&yard, &Remedy::Remove).unwrap();
    assert_eq!(faults(&removed.outline), [""; 0]);
    let deleted = removed
        .consequences
        .iter()
        .filter(|(it, entry)| *it == Consequence::Deleted && entry.section == "job");
    assert!(deleted.count() >= jobs_at(&outline, "allotment"));
    assert_eq!(removed.outline.source().bytes("yards/allotment.toml"), None);

    let moved = outline.removal(&yard, &Remedy::Replace("backyard".into())).unwrap().outline;
    assert_eq!(
        jobs_at(&moved, "backyard"),
        jobs_at(&outline, "backyard") + jobs_at(&outline, "allotment")
    );
    let left = outline.removal(&yard, &Remedy::Leave).unwrap();
    assert!(left.consequences.iter().all(|(it, _)| *it == Consequence::Broken));
    assert!(!faults(&left.outline).is_empty());
}

#[test]
fn what_waited_on_a_deleted_job_goes_and_what_it_held_back_stays() {
    let text = |id, list| {
        format!(
            "[[text]]\nid = '{id}'\nday = 2\nfrom = 'Pat'\nsays = 'Hi'\n{list} = [{{ kind = 'won', job = 'job-1' }}]\n"
        )
    };
    let source = samples::short_season(2)
        .with_file("texts.toml", text("thanks", "when") + &text("nag", "unless"));
    let removal =
        Outline::of(&source).removal(&[Address::new("job", "job-1")], &Remedy::Remove).unwrap();
    let wanted = [
        (Consequence::Deleted, Address::new("text", "thanks")),
        (Consequence::Changed, Address::new("text", "nag")),
    ];
    assert_eq!(removal.consequences, wanted);
    assert_eq!(faults(&removal.outline), [""; 0]);
}

#[test]
fn a_deleted_look_takes_its_pictures_with_it() {
    let before = Outline::of(&samples::short_season(1));
    let removal = with_new(&before, "crop", "beans")
        .removal(&[Address::new("crop", "beans")], &Remedy::Remove)
        .unwrap();
    assert_eq!(removal.pictures.len(), 3);
    assert_eq!(removal.outline.source(), before.source());
}

#[test]
fn an_anchor_in_mid_air_a_placeholder_and_a_tier_out_of_reach_are_warned_of() {
    let source = samples::short_season(1);
    let warned = |outline: &Outline, code| -> Vec<_> {
        let problems = built(outline, &source).check().into_iter().filter(|it| it.code == code);
        problems.map(|it| format!("{} {}", it.place.id.unwrap(), it.place.field)).collect()
    };
    let outline = Outline::of(&source);
    assert!(
        warned(&outline, Code::MidAir).is_empty() && warned(&outline, Code::Placeholder).is_empty()
    );
    let outline = edited(&outline, &Address::new("yard", "backyard"), |yard| {
        *yard.at_mut("anchors.1.at").unwrap() = [7.0, 3.0].into();
        *yard.at_mut("anchors.2.hint").unwrap() = "To be written.".into();
    });
    assert_eq!(warned(&outline, Code::MidAir), ["backyard anchors[1].at"]);
    assert_eq!(warned(&outline, Code::Placeholder), ["backyard anchors[2].hint"]);

    // Three nights have two wins before the last morning.
    let marked = Address::new("tier", "marked");
    for (from, is_warned) in [(2.0, false), (3.0, true)] {
        let outline = edited(&outline, &marked, |tier| tier.set("from", Value::Number(from)));
        assert_eq!(warned(&outline, Code::Unreachable).contains(&"marked from".into()), is_warned);
    }
}

#[test]
fn the_kit_starts_a_campaign_from_the_starter() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(crate::csv::kit::kit(folder.path(), "init mine --template starter").0, 0);
    let draft = Source::read(&folder.path().join("mine")).unwrap().draft();
    let rules = callout_core::season::Rules::of(draft.pack()).unwrap();
    assert_eq!((rules.last_day().0, draft.pack().campaign().unwrap().title), (7, "Mine"));
}

#[test]
fn a_new_entry_joins_a_file_whose_name_differs_only_in_case() {
    let outline = Outline::of(&Source::from_files([("Looks.toml", "# Mine.\n")]));
    let crop = schema::section_named("crop").unwrap();
    let added = outline.with_entry(crop, "beans", &Value::EMPTY).unwrap();
    assert_eq!(Vec::from_iter(added.source().names()), ["Looks.toml"]);
}

#[test]
fn a_deleted_site_takes_its_scenes_and_leaves_its_building() {
    let text = "[[yard]]\nid = 'y'\n[[scene]]\nid = 's'\nsite = 'y'\n[[structure]]\nid = 'b'\nsite = 'y'\n";
    let (source, yard) = (Source::from_files([("a.toml", text)]), [Address::new("yard", "y")]);
    let wanted = [
        (Consequence::Deleted, Address::new("scene", "s")),
        (Consequence::Changed, Address::new("structure", "b")),
    ];
    assert_eq!(Outline::of(&source).removal(&yard, &Remedy::Remove).unwrap().consequences, wanted);
    let broken = Outline::of(&source.with_file("b.toml", "[[job]\n"));
    assert!(broken.removal(&yard, &Remedy::Remove).is_err());
}

#[test]
fn a_site_that_is_made_again_keeps_its_one_building() {
    let once = with_new(&Outline::of(&Template::Starter.source()), "yard", "nans");
    let gone = once.removal(&[Address::new("yard", "nans")], &Remedy::Leave).unwrap().outline;
    let again = with_new(&gone, "yard", "nans");
    assert_eq!(again.section("structure").count(), once.section("structure").count());
}

#[test]
fn a_picture_replaces_the_one_that_is_filed_under_a_former_id() {
    let added = with_new(&Outline::of(&samples::short_season(1)), "crop", "beans");
    let renamed = added.renamed(&Address::new("crop", "beans"), "peas").unwrap();
    let old = "art/rig/crop/thriving/beans.png";
    let bytes = renamed.source().bytes(old).unwrap();
    let redrawn = renamed.with_picture(&["rig/crop/thriving/peas".into()], bytes);
    assert_eq!(redrawn.source().bytes(old), None);
}
