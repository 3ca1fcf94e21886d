//! Asking what is to become of the entries that name those being deleted.

use callout_content::internal::edit::{
    Address, Consequence, Outline, Refusal, Remedy, Removal, Use,
};
use callout_content::internal::schema::{self, Kind};
use egui::{Button, RichText, Ui};

use super::{Answer, buttons, lines_within};
use crate::command::Command;
use crate::theme;
use crate::widget::{counted, picker};

pub(crate) struct Deletion {
    entries: Vec<Address>,
    uses: Vec<Use>,
    remedy: Remedy,
    /// What a remedy comes to at a revision.
    plan: Option<((u64, Remedy), Result<Removal, Refusal>)>,
}

impl Deletion {
    pub(super) fn new(outline: &Outline, entries: &[Address]) -> Self {
        let uses = outline.uses(entries);
        Self { entries: entries.to_vec(), uses, remedy: Remedy::Remove, plan: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, outline: &Outline, revision: u64) -> Answer {
        let what = match &self.entries[..] {
            [entry] => entry.to_string(),
            all => counted(all.len(), all.first().map_or("", |entry| entry.section)),
        };
        ui.heading(format!("Delete {what}?"));
        if !self.uses.is_empty() {
            self.remedies(ui, outline);
        } else if outline.unparsed().next().is_none() {
            ui.label("Nothing else refers to it.");
        }
        let key = (revision, self.remedy.clone());
        self.plan.take_if(|(planned, _)| *planned != key);
        let (_, plan) =
            self.plan.get_or_insert_with(|| (key, outline.removal(&self.entries, &self.remedy)));
        let followed = match plan {
            Ok(removal) => consequences(ui, removal, &self.uses),
            Err(refusal) => {
                ui.colored_label(theme::ERROR, refusal.to_string());
                None
            }
        };
        let deleted = buttons(ui, |ui| {
            let is_pressed = ui.add_enabled(plan.is_ok(), Button::new("Delete it")).clicked();
            let removal = plan.as_ref().ok().filter(|_| is_pressed)?;
            Some(vec![Command::Commit(format!("Delete {what}"), removal.outline.clone())])
        });
        deleted.or(followed)
    }

    fn remedies(&mut self, ui: &mut Ui, outline: &Outline) {
        ui.label(format!(
            "It is named in {}. What should happen there?",
            counted(self.uses.len(), "field")
        ));
        ui.radio_value(&mut self.remedy, Remedy::Remove, "Remove what depends on it");
        let section = self.entries[0].section;
        let kept =
            outline.section(section).map(|it| it.address).filter(|it| !self.entries.contains(it));
        let others: Vec<_> =
            kept.map(|it| it.id.as_str()).chain(built_in(section).iter().copied()).collect();
        if let Some(&first) = others.first() {
            ui.horizontal(|ui| {
                let is_chosen = matches!(self.remedy, Remedy::Replace(_));
                if ui.radio(is_chosen, "Use another in its place").clicked() && !is_chosen {
                    self.remedy = Remedy::Replace(first.into());
                }
                if let Remedy::Replace(id) = &mut self.remedy {
                    picker(ui, "replacement", id, || others).accessible_name("Replacement");
                }
            });
        }
        ui.radio_value(&mut self.remedy, Remedy::Leave, "Leave them as errors, to mend later");
    }
}

/// The looks that the game has of the kind that `section` adds.
fn built_in(section: &str) -> &'static [&'static str] {
    fn within(kind: Kind, section: &str) -> Option<&'static [&'static str]> {
        match kind {
            Kind::Look(ids, adds) if adds == section => Some(ids),
            Kind::List(kind, ..) => within(*kind, section),
            Kind::Group(fields) => fields.iter().find_map(|field| within(field.kind, section)),
            _ => None,
        }
    }
    schema::sections().find_map(|it| within(Kind::Group(it.fields), section)).unwrap_or_default()
}

/// Lists what else changes. Each line leads to its entry.
fn consequences(ui: &mut Ui, removal: &Removal, uses: &[Use]) -> Answer {
    let mut answer = None;
    lines_within(ui, 220.0, removal.consequences.len(), |ui, at| {
        let (consequence, entry) = &removal.consequences[at];
        let field = uses.iter().find(|it| it.by == *entry).map_or("", |it| &it.field);
        let place = if field.is_empty() {
            entry.to_string()
        } else {
            format!("{entry}, in {},", spoken(field))
        };
        let words = match consequence {
            Consequence::Broken => {
                RichText::new(format!("{place} will have an error")).color(theme::ERROR)
            }
            Consequence::Deleted => {
                RichText::new(format!("{entry} is deleted too")).color(theme::WARNING)
            }
            Consequence::Changed => RichText::new(format!("{place} will change")),
        };
        if ui.link(words).clicked() {
            answer = Some(vec![Command::Reveal(entry.clone(), field.into())]);
        }
    });
    if !removal.pictures.is_empty() {
        ui.colored_label(
            theme::WARNING,
            format!("Deleted with it: {}", removal.pictures.join(", ")),
        );
    }
    answer
}

/// A field's path as the form numbers it: `code 2, rules 1` for `code[1].rules[0]`.
fn spoken(path: &str) -> String {
    let step = |step: &str| {
        let element = step.strip_suffix(']').and_then(|it| it.split_once('['));
        let numbered = element.and_then(|(list, at)| Some((list, at.parse::<usize>().ok()? + 1)));
        numbered.map_or(step.into(), |(list, nth)| format!("{list} {nth}"))
    };
    Vec::from_iter(path.split('.').map(step)).join(", ").replace('_', " ")
}
