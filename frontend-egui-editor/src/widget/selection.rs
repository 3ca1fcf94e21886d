//! Selecting several entries of a list.

use callout_content::internal::edit::Address;
use egui::Modifiers;

/// The selection after a click on one of `listed`. Shift takes in every entry from the first
/// selected, and Ctrl adds or drops one. Only entries of one section can be edited together.
pub(crate) fn after_click<'a>(
    selection: &[Address],
    listed: impl IntoIterator<Item = &'a Address>,
    clicked: &Address,
    modifiers: Modifiers,
) -> Vec<Address> {
    let listed: Vec<_> = listed.into_iter().collect();
    let position = |address: &Address| listed.iter().position(|it| *it == address);
    let first = selection.first().filter(|first| first.section == clicked.section);
    match first.and_then(position).zip(position(clicked)) {
        Some((first, last)) if modifiers.shift => {
            let rest = (first.min(last)..=first.max(last)).filter(|&at| at != first);
            [first].into_iter().chain(rest).map(|at| listed[at].clone()).collect()
        }
        _ if modifiers.command && first.is_some() => {
            let others = selection.iter().filter(|other| *other != clicked);
            others.chain(Some(clicked).filter(|it| !selection.contains(it))).cloned().collect()
        }
        _ => vec![clicked.clone()],
    }
}
