//! Editing: what changes in the files, and what must not.

mod actions;
mod adding;
#[cfg(target_os = "linux")]
mod folders;
mod layouts;
mod names;
mod random_edits;
mod reference;
mod search;
mod sessions;
mod yards;

use callout_content::Source;
use callout_content::internal::edit::{Address, Change, Outline, Value};

fn first(outline: &Outline, section: &str) -> Address {
    outline.section(section).next().unwrap().address.clone()
}

/// `outline` with one entry changed by `change`.
fn edited(outline: &Outline, entry: &Address, change: impl FnOnce(&mut Value)) -> Outline {
    let mut value = outline.get(entry).unwrap().value.clone();
    change(&mut value);
    outline.changed([Change::Set(entry.clone(), value)]).unwrap()
}

/// The lines that go and the lines that come, from `before` to `after`.
fn changed_lines(before: &Source, after: &Source) -> Vec<String> {
    let patches = after.names().map(|name| {
        let [old, new] = [before, after].map(|source| source.text(name).unwrap_or_default());
        diffy::create_patch(&old, &new).to_string()
    });
    let lines = patches.flat_map(|patch| Vec::from_iter(patch.lines().skip(2).map(String::from)));
    lines.filter(|line| line.starts_with(['-', '+'])).collect()
}
