//! Adding, copying, renaming and deleting.

use callout_content::Build;
use callout_content::internal::audit::Lock;
use callout_content::internal::edit::{Pairings, Refusal};
use callout_content::internal::schema::{self, Kind};

use super::*;

#[test]
fn renaming_anything_rewrites_every_use_and_leaves_an_alias() {
    let outline = Outline::of(&Source::shipped());
    for section in ["job", "yard", "storm", "venue", "crowd", "tier", "district", "dress_rule"] {
        let entries = outline.section(section).map(|entry| entry.address.clone());
        let old = entries
            .max_by_key(|it| outline.source().text("season.toml").unwrap().contains(&it.id))
            .unwrap();
        let uses = outline.uses(std::slice::from_ref(&old));
        let renamed = outline.renamed(&old, "renamed").unwrap();
        let new = Address::new(old.section, "renamed");
        assert!(renamed.get(&new).unwrap().aliases().any(|alias| alias == old.id));
        assert_eq!(renamed.uses(std::slice::from_ref(&new)), uses);

        // With the alias gone too, any use that was missed would be an error.
        let strict = edited(&renamed, &new, |value| value.set("aliases", None));
        assert_eq!(strict.source().draft().problems, [], "{section}");
    }
}

#[test]
fn uses_are_the_fields_that_deleting_would_break() {
    let outline = Outline::of(&Source::shipped());
    let yard = Address::new("yard", "backyard");
    let deleted = outline.changed([Change::Delete(yard.clone())]).unwrap().source().draft();
    let broken =
        deleted.problems.iter().map(|it| (Address::of(&it.place).unwrap(), it.place.field.clone()));
    let uses: Vec<_> = outline.uses(&[yard]).into_iter().map(|it| (it.by, it.field)).collect();
    assert!(uses.len() > 1);
    assert_eq!(uses, broken.collect::<Vec<_>>());
}

#[test]
fn an_id_that_is_taken_or_misshapen_is_refused() {
    let outline = Outline::of(&Source::shipped());
    let (yard, venue) = (first(&outline, "yard"), first(&outline, "venue"));
    assert_eq!(
        outline.renamed(&yard, &venue.id).unwrap_err(),
        Refusal::Taken(venue.id.clone(), venue)
    );
    assert_eq!(outline.renamed(&yard, "My Yard").unwrap_err(), Refusal::BadId("My Yard".into()));
    let renamed = outline.renamed(&yard, "other").unwrap();
    assert_eq!(renamed.free_id("yard", &yard.id), format!("{}-2", yard.id));
    let back = renamed.renamed(&Address::new("yard", "other"), &yard.id).unwrap();
    assert_eq!(Vec::from_iter(back.get(&yard).unwrap().aliases()), ["other"]);
}

#[test]
fn nothing_is_renamed_while_a_file_that_might_use_it_cannot_be_read() {
    let outline = Outline::of(&Source::shipped().with_file("broken.toml", "[[job]\n"));
    let refusal = outline.renamed(&first(&outline, "yard"), "other").unwrap_err();
    assert_eq!(refusal, Refusal::Unparsed("broken.toml".into()));
}

#[test]
fn anchors_follow_an_item_that_is_renamed() {
    let outline = Outline::of(&Source::shipped());
    let yard = Address::new("yard", "backyard");
    let renamed =
        edited(&outline, &yard, |yard| *yard.at_mut("items.0.id").unwrap() = "spouting".into());
    assert_eq!(renamed.source().draft().problems, []);
    assert!(
        changed_lines(outline.source(), renamed.source()).contains(&"+item = \"spouting\"".into())
    );
}

#[test]
fn two_entries_with_one_id_can_be_told_apart_and_mended() {
    let outline =
        Outline::of(&Source::from_files([("a.toml", "[[tier]]\nid = 'a'\n[[tier]]\nid = 'a'\n")]));
    let second = outline.entries().last().unwrap().address;
    let mended = outline.renamed(second, "b").unwrap();
    assert_eq!(
        mended.source().text("a.toml").unwrap(),
        "[[tier]]\nid = 'a'\n[[tier]]\nid = \"b\"\n"
    );
}

#[test]
fn a_new_job_and_a_copied_one_build_without_more_ado() {
    let (shipped, job) = (Source::shipped(), schema::section_named("job").unwrap());
    let outline = Outline::of(&shipped);
    let added = outline.with_entry(job, "fresh", &outline.blank_entry(job)).unwrap();
    let copied = added.with_copy(&Address::new("job", "fresh"), "again").unwrap();
    assert_eq!(Build::watched(copied.source(), &Lock::of(&shipped), &()).unwrap().errors, []);
    assert!(
        changed_lines(outline.source(), copied.source()).iter().all(|line| line.starts_with('+'))
    );
}

#[test]
fn a_blank_of_each_section_has_every_field_that_it_needs() {
    let outline = Outline::of(&Source::shipped());
    for section in schema::sections() {
        let blank = outline.blank(Kind::Group(section.fields), &Value::EMPTY);
        let alone = Outline::default().with_entry(section, "blank", &blank).unwrap();
        let problems = alone.source().draft().problems;
        assert!(
            problems
                .iter()
                .all(|it| it.code != callout_content::Code::Missing || it.place.field.is_empty()),
            "{problems:?}"
        );
    }
}

#[test]
fn pairings_agree_with_the_audit_of_a_plain_job() {
    let shipped = Source::shipped();
    let outline = Outline::of(&shipped);
    let is_spare = |it: &Address| {
        matches!(it.section, "yard" | "storm" | "venue")
            && !["backyard", "gentle"].contains(&it.id.as_str())
    };
    let spare = outline.entries().map(|it| it.address.clone()).filter(is_spare);
    let small = outline.changed(spare.map(Change::Delete)).unwrap();
    let pairings = Pairings::measure(&small, &Lock::default(), &()).unwrap();

    let first_night =
        outline.section("season").next().unwrap().value.at("spine.0").unwrap().plain();
    let build = Build::of(&shipped);
    let (_, receipt) = build.audit.of_job(callout_core::JobKey::of(&first_night)).unwrap();
    assert_eq!(pairings.get("backyard", "gentle"), Some((true, receipt)));
}

#[test]
fn anchors_do_not_follow_an_item_to_an_id_that_another_has() {
    let yard =
        "[[yard]]\nid = 'y'\nitems = [{ id = 'a' }, { id = 'b' }]\nanchors = [{ item = 'b' }]\n";
    let (outline, yard) =
        (Outline::of(&Source::from_files([("a.toml", yard)])), Address::new("yard", "y"));
    let renamed = edited(&outline, &yard, |yard| *yard.at_mut("items.1.id").unwrap() = "a".into());
    assert_eq!(renamed.get(&yard).unwrap().value.at("anchors.0.item").unwrap().plain(), "b");
}

#[test]
fn a_free_id_is_one_that_words_would_make() {
    let (outline, long) = (Outline::default(), "x".repeat(41));
    assert_eq!(outline.free_id("prop_look", ""), "prop-look");
    assert_eq!(outline.free_id("prop_look", &format!("{long}-y")), long);
}
