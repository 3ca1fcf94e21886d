//! Warnings about how a yard will look.

use callout_core::rig::{AnchorLook, Yard};

use crate::{Code, Draft, Problem};

/// How far a bracket may be from the wall, or past its end, and still seem to be on it.
const REACH_CM: i16 = 50;

/// Every other look is drawn with something to stand on.
pub(crate) fn in_mid_air(draft: &Draft) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for (key, yard) in draft.pack().all::<Yard>() {
        let (from, to) = (yard.style.house_from, yard.style.house_to);
        for (nth, anchor) in yard.anchors.iter().enumerate() {
            let is_by_wall = anchor.at.y <= REACH_CM
                && from < to
                && (from - REACH_CM..=to + REACH_CM).contains(&anchor.at.x);
            if anchor.look == AnchorLook::Fascia && !is_by_wall {
                let message = format!(
                    "`{}` is a bracket on the house, and hangs in mid-air where there is no house; \
                     move it to the wall, or give it another look",
                    anchor.name
                );
                let place = draft.place::<Yard>(key, &format!("anchors[{nth}].at"));
                warnings.push(Problem::new(Code::MidAir, place, message));
            }
        }
    }
    warnings
}
