//! What a view is given to read, and where it leaves its commands.

use callout_content::Problem;
use callout_content::internal::edit::{Action, Address, Change, Outline, Value, Written};
use callout_content::internal::schema::{Count, Kind, Section};

use crate::analysis::Analysis;
use crate::command::Command;
use crate::dialog::Dialog;
use crate::notice::Notice;

pub(crate) struct Desk<'a> {
    pub(crate) outline: &'a Outline,
    /// Rises with each change to the outline.
    pub(crate) revision: u64,
    /// The latest figures, which may be an edit or two behind.
    pub(crate) analysis: Option<&'a Analysis>,
    /// The entries selected in this view; the first is the one that the form shows.
    pub(crate) selection: &'a [Address],
    /// The field of the first selected entry that has just been jumped to.
    pub(crate) jump: Option<&'a str>,
    /// What there is to say about the last thing done to a field.
    pub(crate) notice: Option<&'a Notice>,
    pub(crate) commands: &'a mut Vec<Command>,
}

impl<'a> Desk<'a> {
    pub(crate) fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Whether something has been asked for in this frame, which ends the typing of a number.
    pub(crate) fn is_interrupted(&self) -> bool {
        !self.commands.is_empty()
    }

    /// Acts on fields of `entries` ahead of all else, so that a save has the number being typed.
    pub(crate) fn act(
        &mut self,
        entries: &[Address],
        actions: impl IntoIterator<Item = (String, Action)>,
    ) {
        let command = |(path, action)| Command::Act(entries.to_vec(), path, action);
        self.commands.splice(..0, actions.into_iter().map(command));
    }

    pub(crate) fn select(&mut self, entry: &Address) {
        self.send(Command::Select(vec![entry.clone()]));
    }

    pub(crate) fn selected(&self) -> Option<Written<'a>> {
        self.outline.get(self.selection.first()?)
    }

    pub(crate) fn problems_of(&self, entry: &Address) -> Vec<&'a Problem> {
        self.analysis.map(|analysis| analysis.problems_of(entry).collect()).unwrap_or_default()
    }

    /// Adds an entry with blank fields, after asking for its id if it needs one.
    pub(crate) fn add(&mut self, section: &'static Section) {
        let value = self.outline.blank_entry(section);
        self.send(match section.count {
            Count::One => Command::Edit(
                format!("Add {}", section.name),
                vec![Change::Add(section.name, value, None)],
            ),
            Count::UpTo(_) => Command::Ask(Dialog::add(
                self.outline,
                section,
                &format!("new-{}", section.name),
                value,
            )),
        });
    }

    /// Gives an entry a new value, as a step such as "Move Steel post of yard `backyard`".
    pub(crate) fn set(&mut self, doing: &str, entry: Written<'_>, value: Value) {
        let name = format!("{doing} of {}", entry.address);
        self.send(Command::Edit(name, vec![Change::Set(entry.address.clone(), value)]));
    }

    /// Sets numbers at paths such as `anchors.2.at.0`, to the nearest `1 / steps` that each
    /// field's range allows.
    pub(crate) fn set_numbers(
        &mut self,
        doing: &str,
        entry: Written<'_>,
        steps: f64,
        numbers: &[(String, f64)],
    ) {
        let mut value = entry.value.clone();
        for (path, number) in numbers {
            let Some(Kind::Number(_, least, most)) = kind_at(entry.section, path) else { continue };
            let number = Value::Number(((number * steps).round() / steps).clamp(least, most));
            let (table, key) = path.rsplit_once('.').unwrap_or(("", path));
            match value.at_mut(path) {
                Some(old) => *old = number,
                None if table.is_empty() => value.set(key, number),
                None => value.at_mut(table).into_iter().for_each(|it| it.set(key, number.clone())),
            }
        }
        self.set(doing, entry, value);
    }
}

fn kind_at(section: &Section, path: &str) -> Option<Kind> {
    path.split('.').try_fold(Kind::Group(section.fields), |kind, step| match kind {
        Kind::Group(fields) => Some(fields.iter().find(|field| field.name == step)?.kind),
        Kind::Tuple(fields) => Some(fields.get(step.parse::<usize>().ok()?)?.kind),
        Kind::List(kind, ..) => Some(*kind),
        _ => None,
    })
}

/// The text at `path`; empty if there is none.
pub(crate) fn text<'v>(value: &'v Value, path: &str) -> &'v str {
    value.at(path).and_then(Value::text).unwrap_or_default()
}

/// The number at `path`, if there is one that can be drawn.
pub(crate) fn number(value: &Value, path: &str) -> Option<f64> {
    const DRAWABLE: f64 = 1e6;
    value.at(path)?.number().filter(|number| number.abs() <= DRAWABLE)
}

/// The first two numbers of the list at `path`.
pub(crate) fn point(value: &Value, path: &str) -> Option<[f64; 2]> {
    let list = value.at(path)?;
    Some([number(list, "0")?, number(list, "1")?])
}

/// The elements of the list at `path`, with their positions.
pub(crate) fn elements<'v>(
    value: &'v Value,
    path: &str,
) -> impl Iterator<Item = (usize, &'v Value)> + use<'v> {
    value.at(path).map(Value::items).unwrap_or_default().iter().enumerate()
}
