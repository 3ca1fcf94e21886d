//! What a view is given to read, and where it leaves its commands.

use std::path::Path;

use callout_content::Problem;
use callout_content::internal::edit::{
    Action, Address, Change, Outline, Refusal, Value, Written, titled,
};
use callout_content::internal::schema::{Count, Kind, Section};
use egui::Context;

use crate::analysis::Analysis;
use crate::command::Command;
use crate::currency::Currency;
use crate::dialog::Dialog;
use crate::notice::Notice;
use crate::thumbnail::{Subject, Thumbnails};
use crate::widget::Picture;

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
    pub(crate) folder: &'a Path,
    pub(crate) currency: &'a Currency,
    pub(crate) thumbnails: &'a Thumbnails,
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

    /// The jobs that have `entry` as their site or their challenge.
    pub(crate) fn jobs_with<'e>(
        &self,
        entry: Written<'e>,
    ) -> impl Iterator<Item = Written<'a>> + use<'a, 'e> {
        let field = match entry.section.name {
            "yard" | "venue" => Some("site"),
            "storm" | "crowd" => Some("challenge"),
            _ => None,
        };
        let jobs = self.outline.section("job");
        jobs.filter(move |job| field.is_some_and(|field| entry.answers_to(text(job.value, field))))
    }

    /// The looks that `section` adds, and then the game's own.
    pub(crate) fn looks(&self, section: &'static str, built_in: &[&'a str]) -> Vec<&'a str> {
        let added = self.outline.section(section).map(|entry| entry.address.id.as_str());
        added.filter(|id| !built_in.contains(id)).chain(built_in.iter().copied()).collect()
    }

    pub(crate) fn subject(&self, entry: &Address) -> Option<Subject> {
        Subject::of(self.outline, entry.section, &entry.id)
    }

    pub(crate) fn thumbnail(&self, ctx: &Context, subject: Option<&Subject>) -> Picture {
        let drawn =
            |(subject, analysis)| self.thumbnails.get(ctx, (self.outline, analysis), subject);
        subject.zip(self.analysis).map(drawn).unwrap_or_default()
    }

    /// The thumbnail of an entry, or of a built-in look at the address that it would have.
    pub(crate) fn picture(&self, ctx: &Context, entry: &Address) -> Picture {
        self.thumbnail(ctx, self.subject(entry).as_ref())
    }

    /// Makes `edited` the content as one step, or says why there is none.
    pub(crate) fn commit(&mut self, step: &str, edited: Result<Outline, Refusal>) {
        self.send(match edited {
            Ok(outline) => Command::Commit(step.into(), outline),
            Err(refusal) => Command::Ask(Dialog::refusal(&refusal)),
        });
    }

    /// Adds a sound entry, after asking for its name if it needs one.
    pub(crate) fn add(&mut self, section: &'static Section) {
        if section.count == Count::One {
            self.commit(&format!("Add {}", section.name), self.outline.with_new(section, ""));
            self.send(Command::Reveal(Address::new(section.name, ""), String::new()));
        } else {
            self.send(Command::Ask(Dialog::add(self.outline, section)));
        }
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

/// What players call an entry, or else its id in words.
pub(crate) fn name_of(entry: Written<'_>) -> String {
    let own = ["name", "title"]
        .map(|field| text(entry.value, field))
        .into_iter()
        .find(|it| !it.is_empty());
    match (entry.address.id.as_str(), own) {
        ("", _) => titled(entry.section.name),
        (id, own) => own.map_or_else(|| titled(id), String::from),
    }
}

/// The elements of the list at `path`, with their positions.
pub(crate) fn elements<'v>(
    value: &'v Value,
    path: &str,
) -> impl Iterator<Item = (usize, &'v Value)> + use<'v> {
    value.at(path).map(Value::items).unwrap_or_default().iter().enumerate()
}
