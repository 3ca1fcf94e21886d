//! The designer's manual lists the fields that there are.

use std::path::Path;

use callout_content::internal::edit::field_reference;

const MARK: &str = "<!-- The rest is generated from the schema: UPDATE_DOCS=1 cargo test -p callout-content reference -->\n";

#[test]
fn the_field_reference_is_fresh() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/fields.md");
    let manual = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (prose, reference) = manual.split_once(MARK).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(path, [prose, MARK, &field_reference()].concat()).unwrap();
    }
    assert!(
        reference == field_reference(),
        "docs/fields.md is stale: run this test with UPDATE_DOCS=1"
    );
}
