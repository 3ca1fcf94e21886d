//! Every job in one table, with the selected one's card and receipt under it.

mod preview;
mod rows;

use callout_content::internal::edit::Address;
use callout_content::internal::schema;
use egui::{
    Align, Button, ComboBox, Key, Label, Layout, Modifiers, Panel, RichText, Sense, TextEdit, Ui,
};
use egui_extras::{Column, TableBuilder};

use crate::command::Command;
use crate::desk::Desk;
use crate::widget::{after_click, counted};
use preview::Preview;
use rows::{COLUMNS, Filter, Query, Row};

const ROW_HEIGHT: f32 = 26.0;
const THUMBNAIL: egui::Vec2 = egui::vec2(36.0, 23.0);

#[derive(Default)]
pub(super) struct Pool {
    query: Query,
    rows: Vec<Row>,
    /// The revisions of content and analysis, and the query, that the rows are for.
    listed: Option<(u64, Option<u64>, Query)>,
    preview: Preview,
}

impl Pool {
    pub(super) fn is_busy(&self) -> bool {
        self.preview.is_busy()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let first = desk.selection.first();
        if desk.jump.is_some() && !self.rows.iter().any(|row| Some(&row.address) == first) {
            (self.query.search, self.query.filter) = Default::default();
        }
        self.toolbar(ui, desk);
        let wanted = Some((desk.revision, desk.analysis.map(|it| it.revision), self.query.clone()));
        if self.listed != wanted {
            (self.rows, self.listed) = (self.query.rows(desk), wanted);
        }
        let height = if ui.available_height() > 560.0 { 310.0 } else { 180.0 };
        let panel = Panel::bottom("preview").resizable(false).exact_size(height);
        panel
            .frame(egui::Frame::NONE.inner_margin(egui::Margin::symmetric(0, 6)))
            .show(ui, |ui| self.preview.show(ui, desk));
        let stepped = self.keys(ui, desk);
        let revealed = desk.jump.and_then(|_| self.position(desk.selection.first()?));
        egui::ScrollArea::horizontal().show(ui, |ui| self.table(ui, desk, stepped.or(revealed)));
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ui.horizontal(|ui| {
            if let Some(job) = schema::section_named("job")
                .filter(|_| ui.button("+ Add job").accessible_name("Add job").clicked())
            {
                desk.add(job);
            }
            let search =
                TextEdit::singleline(&mut self.query.search).hint_text("Search every field");
            let search = ui.add(search.desired_width(200.0)).accessible_name("Search");
            if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F)) {
                search.request_focus();
            }
            let combo = ComboBox::from_id_salt("filter")
                .selected_text(self.query.filter.name())
                .height(400.0);
            let combo = combo.show_ui(ui, |ui| {
                for filter in Filter::all(desk.outline) {
                    let name = filter.name();
                    ui.selectable_value(&mut self.query.filter, filter, name);
                }
            });
            combo.response.accessible_name("Filter");
            ui.weak(format!(
                "{} of {}",
                self.rows.len(),
                counted(desk.outline.section("job").count(), "job")
            ));
        });
    }

    /// Moves the selection with the arrow keys, and gives the row that it moved to.
    fn keys(&self, ui: &Ui, desk: &mut Desk<'_>) -> Option<usize> {
        if ui.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some()) {
            return None;
        }
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::A) {
            desk.send(Command::Select(self.rows.iter().map(|row| row.address.clone()).collect()));
        }
        let step = isize::from(pressed(Modifiers::NONE, Key::ArrowDown))
            - isize::from(pressed(Modifiers::NONE, Key::ArrowUp));
        let from = desk.selection.first().filter(|_| step != 0)?;
        let to = self.position(from).map_or(Some(0), |at| at.checked_add_signed(step))?;
        desk.select(&self.rows.get(to)?.address);
        Some(to)
    }

    fn table(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, scroll_to: Option<usize>) {
        let table = TableBuilder::new(ui)
            .striped(true)
            .resizable(false)
            .sense(Sense::CLICK)
            .auto_shrink(false);
        let table = COLUMNS
            .iter()
            .fold(table, |table, &(_, width, _)| table.column(Column::initial(width).clip(true)));
        let table = scroll_to.into_iter().fold(table, |table, row| table.scroll_to_row(row, None));
        let table = table.cell_layout(Layout::left_to_right(Align::Center)).header(
            ROW_HEIGHT,
            |mut header| {
                for (at, (heading, _, help)) in COLUMNS.into_iter().enumerate() {
                    header.col(|ui| self.heading(ui, at, heading, help));
                }
            },
        );
        let mut clicked = None;
        table.body(|body| {
            body.rows(ROW_HEIGHT, self.rows.len(), |mut line| {
                let row = &self.rows[line.index()];
                line.set_selected(desk.selection.contains(&row.address));
                for (at, cell) in row.cells.iter().enumerate() {
                    let text = RichText::new(&cell.text);
                    let text = cell.colour.into_iter().fold(text, RichText::color);
                    line.col(|ui| {
                        if at == 0 {
                            let (place, _) = ui.allocate_exact_size(THUMBNAIL, Sense::hover());
                            desk.picture(ui.ctx(), &row.address).paint(ui.painter(), place);
                        }
                        ui.add(Label::new(text).truncate());
                    });
                }
                clicked = clicked.or(line.response().clicked().then(|| line.index()));
            });
        });
        if let Some(at) = clicked {
            let modifiers = ui.input(|input| input.modifiers);
            let listed = self.rows.iter().map(|row| &row.address);
            desk.send(Command::Select(after_click(
                desk.selection,
                listed,
                &self.rows[at].address,
                modifiers,
            )));
        }
    }

    fn heading(&mut self, ui: &mut Ui, at: usize, heading: &str, help: &str) {
        let sorted =
            self.query.sort.filter(|&(column, _)| column == at).map(|(_, is_falling)| is_falling);
        let arrow = sorted.map_or("", |is_falling| if is_falling { " ↓" } else { " ↑" });
        let button =
            ui.add(Button::new(RichText::new(format!("{heading}{arrow}")).strong()).frame(false));
        if button.accessible_name(format!("Sort by {heading}")).on_hover_text(help).clicked() {
            self.query.sort =
                sorted.map_or(Some((at, false)), |is_falling| (!is_falling).then_some((at, true)));
        }
    }

    fn position(&self, address: &Address) -> Option<usize> {
        self.rows.iter().position(|row| row.address == *address)
    }
}
