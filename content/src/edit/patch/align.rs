//! Which of a list's or a table's new children is which of its old ones.

use std::collections::HashMap;

use crate::edit::Value;

/// For each new element, the position of the old one that it is a version of. Positions rise.
pub(super) fn elements(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let backwards = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = backwards.take_while(|(old, new)| old == new).count();
    let (old_end, new_end) = (old.len() - tail, new.len() - tail);

    let by_id: HashMap<_, _> = (head..old_end).filter_map(|at| Some((old[at].id()?, at))).collect();
    let mut next = head;
    let mut middle: Vec<_> = new[head..new_end]
        .iter()
        .map(|new| {
            let at = *by_id.get(new.id()?).filter(|&&at| at >= next)?;
            next = at + 1;
            Some(at)
        })
        .collect();
    // With no id in common, the elements were edited or renamed where they stand.
    if middle.iter().all(Option::is_none) {
        middle.iter_mut().zip(head..old_end).for_each(|(origin, at)| *origin = Some(at));
    }
    (0..head).map(Some).chain(middle).chain((old_end..old.len()).map(Some)).collect()
}

/// For each new key, its position among the old keys.
pub(super) fn keys(old: &[(String, Value)], new: &[(String, Value)]) -> Vec<Option<usize>> {
    let positions: HashMap<_, _> = old.iter().map(|(key, _)| key).zip(0..).collect();
    new.iter().map(|(key, _)| positions.get(key).copied()).collect()
}

/// Whether each of `count` old children is the origin of a new one.
pub(super) fn kept(origins: &[Option<usize>], count: usize) -> Vec<bool> {
    let mut kept = vec![false; count];
    origins.iter().flatten().for_each(|&at| kept[at] = true);
    kept
}
