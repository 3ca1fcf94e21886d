//! What a spreadsheet would change, shown before it does.

use std::sync::Arc;

use callout_content::internal::csv::{Choices, Difference, Fault, Import, Missing, Sheet, Stale};
use egui::{Button, Ui};

use super::{Answer, buttons, lines, lines_within};
use crate::command::Command;
use crate::project::Project;
use crate::theme;
use crate::widget::counted;
use crate::work::{Watch, Work};

pub(crate) struct ImportDialog {
    sheet: Sheet,
    bytes: Arc<[u8]>,
    deletes_missing: bool,
    undoes_later_edits: bool,
    plan: Work<(u64, Choices), Result<Import, Vec<Fault>>>,
}

impl ImportDialog {
    pub(super) fn new(sheet: Sheet, bytes: Vec<u8>) -> Self {
        Self {
            sheet,
            bytes: bytes.into(),
            deletes_missing: false,
            undoes_later_edits: false,
            plan: Work::default(),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.plan.is_running() || self.plan.latest().is_none()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, project: &Project) -> Answer {
        let noun = self.sheet.section().name;
        ui.heading(format!("Import {noun}s"));
        ui.checkbox(&mut self.deletes_missing, format!("Delete {noun}s that have no row"));
        let missing = if self.deletes_missing { Missing::Delete } else { Missing::Keep };
        let stale = if self.undoes_later_edits { Stale::Apply } else { Stale::Withhold };
        let choices = Choices { missing, stale };
        let key = (project.session.revision(), choices);
        self.plan.want(ui.ctx(), key, |_| {
            let (sheet, bytes, outline) =
                (self.sheet, self.bytes.clone(), project.session.outline().clone());
            let lock = project.fresh().map_or(project.session.lock(), |fresh| &fresh.lock).clone();
            move |watch: &Watch| Some(sheet.import(&outline, &bytes, choices, &lock, watch))
        });
        ui.horizontal(|ui| self.plan.progress(ui, "Auditing"));

        let plan = self.plan.latest().filter(|_| self.plan.key() == Some(&key));
        match plan.map(Arc::as_ref) {
            None => drop(ui.weak("Reading…")),
            Some(Ok(import)) => {
                show_changes(ui, import, noun);
                if self.undoes_later_edits || !import.withheld.is_empty() {
                    ui.checkbox(&mut self.undoes_later_edits, "Undo later edits too");
                }
            }
            Some(Err(faults)) => {
                ui.strong(format!(
                    "{}, so nothing can be imported",
                    counted(faults.len(), "error")
                ));
                lines(ui, faults.len(), |ui, at| {
                    drop(ui.colored_label(theme::ERROR, faults[at].to_string()));
                });
            }
        }
        let import = plan
            .and_then(|plan| plan.as_ref().as_ref().ok())
            .filter(|it| !it.differences.is_empty());
        buttons(ui, |ui| {
            let is_pressed = ui.add_enabled(import.is_some(), Button::new("Apply")).clicked();
            let import = import.filter(|_| is_pressed)?;
            Some(vec![Command::Commit(format!("Import {noun}s"), import.outline.clone())])
        })
    }
}

fn show_changes(ui: &mut Ui, import: &Import, noun: &str) {
    ui.strong(counted(import.differences.len(), "change"));
    let (undoing, plain): (Vec<_>, Vec<_>) =
        import.differences.iter().partition(|it| it.undoes_an_edit());
    let room = if undoing.is_empty() && import.withheld.is_empty() { 300.0 } else { 180.0 };
    lines_within(ui, room, plain.len(), |ui, at| drop(ui.label(plain[at].to_string())));
    single_out(ui, "These undo edits made since the sheet was exported:", &undoing);
    single_out(
        ui,
        "These would undo edits made since the sheet was exported, and are left out:",
        &Vec::from_iter(&import.withheld),
    );
    if !import.kept.is_empty() {
        ui.weak(format!("Kept, with no row in the sheet: {}.", counted(import.kept.len(), noun)));
    }
    if !import.ignored.is_empty() {
        ui.colored_label(
            theme::WARNING,
            format!("Not fields, and passed over: {}.", import.ignored.join(", ")),
        );
    }
}

fn single_out(ui: &mut Ui, heading: &str, differences: &[&Difference]) {
    if !differences.is_empty() {
        ui.separator();
        ui.strong(heading);
        // Three lists must fit a laptop's screen.
        ui.push_id(heading, |ui| {
            lines_within(ui, 90.0, differences.len(), |ui, at| {
                ui.colored_label(theme::WARNING, differences[at].to_string());
            });
        });
    }
}
