//! One file in three versions, cut into stretches that can each be merged or chosen on their own.

use std::ops::Range;

use diffy::{DiffOptions, Line};

/// The same stretch of a file as it was, as it is here, and as it is on disk.
#[derive(Debug)]
pub(super) struct Stretch {
    pub(super) base: Vec<u8>,
    pub(super) mine: Vec<u8>,
    pub(super) theirs: Vec<u8>,
}

/// Lines of the base, and what one side has in their place.
struct Edit<'a> {
    old: Range<usize>,
    new: Vec<&'a [u8]>,
    is_mine: bool,
}

pub(super) fn stretches(base: &[u8], mine: &[u8], theirs: &[u8]) -> Vec<Stretch> {
    let lines: Vec<_> = base.split_inclusive(|&byte| byte == b'\n').collect();
    let mut all = edits(base, mine, true);
    all.append(&mut edits(base, theirs, false));
    all.sort_by_key(|edit| (edit.old.start, edit.old.end));

    let stretch = |span: Range<usize>, group: &[Edit<'_>]| {
        let side = |is_mine| {
            let (mut text, mut at) = (Vec::new(), span.start);
            for edit in group.iter().filter(|edit| edit.is_mine == is_mine) {
                text.extend([lines[at..edit.old.start].concat(), edit.new.concat()]);
                at = edit.old.end;
            }
            [text.concat(), lines[at..span.end].concat()].concat()
        };
        Stretch { base: lines[span.clone()].concat(), mine: side(true), theirs: side(false) }
    };
    let (mut stretches, mut done, mut rest) = (Vec::new(), 0, all.as_slice());
    while let [first, others @ ..] = rest {
        let (mut span, mut ends_in_insertion) = (first.old.clone(), first.old.is_empty());
        // Lines added next to a change may belong to what it deletes, so the two go together.
        let joined = others.iter().take_while(|Edit { old, .. }| {
            let touches = old.start == span.end && (ends_in_insertion || old.is_empty());
            let joins = old.start < span.end || touches;
            if joins && old.end >= span.end {
                (span.end, ends_in_insertion) = (old.end, old.is_empty());
            }
            joins
        });
        let group;
        (group, rest) = rest.split_at(1 + joined.count());
        stretches.extend([stretch(done..span.start, &[]), stretch(span.clone(), group)]);
        done = span.end;
    }
    stretches.push(stretch(done..lines.len(), &[]));
    stretches
}

fn edits<'a>(base: &'a [u8], side: &'a [u8], is_mine: bool) -> Vec<Edit<'a>> {
    let lines: Vec<_> = side.split_inclusive(|&byte| byte == b'\n').collect();
    // With all of the file as context, its one hunk accounts for every line.
    let patch = DiffOptions::new().set_context_len(base.len()).create_patch_bytes(base, side);
    let is_kept = |line: &Line<'_, [u8]>| matches!(line, Line::Context(_));
    let runs =
        patch.hunks().iter().flat_map(|it| it.lines().chunk_by(|a, b| is_kept(a) == is_kept(b)));
    let (mut edits, mut old_at, mut new_at) = (Vec::new(), 0, 0);
    for run in runs {
        let old = old_at..old_at + run.iter().filter(|it| !matches!(it, Line::Insert(_))).count();
        let new =
            &lines[new_at..][..run.iter().filter(|it| !matches!(it, Line::Delete(_))).count()];
        (old_at, new_at) = (old.end, new_at + new.len());
        if run.iter().all(is_kept) {
            continue;
        }
        // Neighbouring fields that have each been changed are separate edits.
        let is_line_for_line = old.len() == new.len()
            && run
                .iter()
                .zip(new)
                .all(|(old, new)| matches!(old, Line::Delete(it) if key(it) == key(new)));
        if is_line_for_line {
            let each = |(at, &line)| Edit { old: at..at + 1, new: vec![line], is_mine };
            edits.extend(old.zip(new).map(each));
        } else {
            edits.push(Edit { old, new: new.to_vec(), is_mine });
        }
    }
    edits
}

/// What is before a line's `=`, or else all of it but its ending.
fn key(line: &[u8]) -> &[u8] {
    line.split(|&byte| byte == b'=').next().unwrap_or(line).trim_ascii()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_stretches_of_each_side_make_up_that_side(
            texts in prop::array::uniform3("([ab](=[12])?\n|\n){0,8}c?")
        ) {
            let [base, mine, theirs] = texts.map(String::into_bytes);
            let all = stretches(&base, &mine, &theirs);
            let whole = |side: fn(&Stretch) -> &Vec<u8>| all.iter().flat_map(side).copied().collect();
            let wholes: [Vec<u8>; 3] = [whole(|it| &it.base), whole(|it| &it.mine), whole(|it| &it.theirs)];
            prop_assert_eq!(wholes, [base, mine, theirs]);
        }
    }
}
