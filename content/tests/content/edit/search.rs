//! Finding and replacing across a campaign.

use callout_content::Source;
use callout_content::internal::edit::{Address, Outline, Search};
use callout_content::internal::samples;

use super::{changed_lines, edited};

#[test]
fn replacing_changes_prose_and_leaves_ids_and_layout_alone() {
    let jobs = samples::job("pat", "backyard", "gentle", 10, "")
        .replace("Keep it dry.", "İ PAT patio, Pat.");
    let outline = Outline::of(&Source::from_files([("jobs.toml", jobs)]));
    let lines = |matches_case, is_whole_word| {
        let hits = outline.search(&Search { words: "Pat".into(), matches_case, is_whole_word });
        let lines =
            changed_lines(outline.source(), outline.replaced(&hits, "\"Jo\"").unwrap().source());
        Vec::from_iter(lines.into_iter().filter(|it| it.starts_with('+')))
            .join("\n")
            .replace("\\\"", "'")
    };
    assert_eq!(lines(false, false), "+client = \"'Jo'\"\n+brief = \"İ 'Jo' 'Jo'io, 'Jo'.\"");
    assert!(lines(false, true).ends_with("İ 'Jo' patio, 'Jo'.\""));
    assert!(lines(true, false).ends_with("İ PAT patio, 'Jo'.\""));
}

#[test]
fn an_edit_is_traced_to_its_field() {
    let (before, yard) = (Outline::of(&Source::shipped()), Address::new("yard", "backyard"));
    let after = edited(&before, &yard, |it| *it.at_mut("anchors.3.at.1").unwrap() = 5.0.into());
    assert_eq!(after.changes_since(&before), [(yard, "anchors[3].at.y".into())]);
}
