//! What follows from the board's entries taken together: that it has a tier, and its walk-ups.

use std::collections::BTreeMap;

use callout_core::board::{Job, Tier};
use callout_core::format;
use callout_core::season::WalkUp;

use crate::source::record;
use crate::{Code, Draft, Place, Problem};

/// The records that the compiler adds to a draft, with any fault that they show put in `problems`.
pub(crate) fn derive(draft: &Draft, problems: &mut Vec<Problem>) -> Vec<format::Entry<Vec<u8>>> {
    if draft.is_sound() && draft.pack().keys::<Tier>().len() == 0 {
        problems.push(Problem::new(
            Code::Missing,
            Place::folder(),
            "no file has a `[[tier]]`; the board needs one",
        ));
    }
    walk_ups(draft, problems)
}

fn walk_ups(draft: &Draft, problems: &mut Vec<Problem>) -> Vec<format::Entry<Vec<u8>>> {
    let mut sites = BTreeMap::new();
    for (key, job) in draft.pack().all::<Job>().filter(|(_, job)| job.walk_up) {
        if let Some(other) = sites.insert(job.site, key) {
            let message = format!(
                "`walk_up`: this site already has a walk-up job, `{}`",
                draft.id::<Job>(other)
            );
            problems.push(Problem::new(
                Code::Duplicate,
                draft.place::<Job>(key, "walk_up"),
                message,
            ));
        }
    }
    sites.into_iter().map(|(site, job)| record(site, &WalkUp(job))).collect()
}
