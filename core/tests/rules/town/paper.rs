//! The newspaper's words come from content.

use callout_content::Source;

const NEWS: &str = "town/news.toml";

fn faults_after(from: &str, to: &str) -> String {
    let source = Source::shipped();
    let text = source.text(NEWS).unwrap().replacen(from, to, 1);
    let draft = source.with_file(NEWS, text).draft();
    draft.problems.iter().map(ToString::to_string).collect()
}

#[test]
fn a_missing_story_or_a_blank_that_it_cannot_fill_is_named() {
    for (from, to, named) in [
        ("id = \"fled\"", "id = \"left\"", "[[news]] `fled` (blanks: {place} {count})"),
        ("Port reopens", "{place} reopens", "[[news]] `port-open` (blanks: none)"),
        ("{count} flee {place}", "{count} flee {place", "[[news]] `fled`"),
        ("No {what} to burn", "No {fuel} to burn", "[[cause]] `no-fuel` (blanks: {what})"),
    ] {
        let faults = faults_after(from, to);
        assert!(faults.contains(named), "{to}: {faults}");
    }
}
