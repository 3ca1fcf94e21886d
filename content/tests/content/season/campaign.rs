//! The shipped campaign.

use callout_content::audit::Lock;

use super::*;

#[test]
fn it_has_no_errors_or_warnings() {
    let problems: Vec<_> =
        Build::of(&Source::shipped()).check().iter().map(ToString::to_string).collect();
    assert_eq!(problems, [""; 0]);
}

#[test]
fn its_lock_is_what_an_audit_from_scratch_writes() {
    let source = Source::shipped();
    let fresh = Build::watched(&source, &Lock::default(), &()).unwrap().audit.lock().to_text();
    assert!(
        source.text(Source::LOCK).unwrap() == fresh,
        "run `callout-kit audit --fresh --content content/campaign`"
    );
}
