//! A file as text, for comments and for mending one that does not parse.

use callout_content::internal::edit::is_picture;
use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{Align, Button, Layout, Panel, RichText, ScrollArea, TextBuffer, TextEdit, Ui};

use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widget::code;

#[derive(Default)]
pub(super) struct Text {
    file: String,
    /// The line to put the cursor on.
    line: Option<usize>,
    coloured: LayoutJob,
}

impl Text {
    pub(super) fn reveal(&mut self, file: String, line: usize) {
        (self.file, self.line) = (file, Some(line));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let source = desk.outline.source();
        if source.bytes(&self.file).is_none() {
            self.file = source.names().find(|name| !is_picture(name)).unwrap_or_default().into();
        }
        Panel::left("files").default_size(230.0).show(ui, |ui| self.files(ui, desk));
        if is_picture(&self.file) {
            ui.label(format!("{} is a picture. Open it in an art program.", self.file));
            return;
        }
        let written = source.text(&self.file).unwrap_or_default();
        let mut text = written.replace("\r\n", "\n");
        let area = ScrollArea::vertical().id_salt(&self.file).auto_shrink(false);
        if area.show(ui, |ui| self.edit(ui, desk, &mut text)).inner {
            let text = if written.contains("\r\n") { text.replace('\n', "\r\n") } else { text };
            desk.send(Command::Type { file: self.file.clone(), text });
        }
    }

    fn files(&mut self, ui: &mut Ui, desk: &Desk<'_>) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                for name in desk.outline.source().names().filter(|name| !is_picture(name)) {
                    let is_broken = desk.outline.unparsed().any(|broken| broken == name);
                    let text = if is_broken {
                        RichText::new(name).color(theme::ERROR)
                    } else {
                        name.into()
                    };
                    if ui.add(Button::selectable(name == self.file, text).truncate()).clicked() {
                        self.file = name.into();
                    }
                }
            });
        });
    }

    /// Shows the text, and says whether it was changed.
    fn edit(&mut self, ui: &mut Ui, desk: &Desk<'_>, text: &mut String) -> bool {
        let line = self.line.take().map(|line| {
            let mut lengths = text.split('\n').map(|line| line.chars().count());
            let start: usize = lengths.by_ref().take(line.saturating_sub(1)).map(|it| it + 1).sum();
            [start, start + lengths.next().unwrap_or_default()].map(CCursor::new)
        });
        let coloured = &mut self.coloured;
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            if coloured.text != text.as_str() {
                *coloured = code::highlighted(text.as_str());
            }
            coloured.wrap.max_width = width;
            ui.painter().layout_job(coloured.clone())
        };
        let edit =
            TextEdit::multiline(text).id_salt(&self.file).code_editor().layouter(&mut layouter);
        let beside_numbers = ui.horizontal_top(|ui| {
            ui.add_space(code::GUTTER);
            edit.desired_width(f32::INFINITY).min_size(ui.available_size()).show(ui)
        });
        let mut shown = beside_numbers.inner;
        let problems = desk
            .analysis
            .into_iter()
            .flat_map(|it| &it.problems)
            .filter(|it| it.place.file == self.file);
        let worst =
            |line| problems.clone().find(|it| it.place.line == line).map(crate::problems::colour);
        code::number_lines(ui, &shown.galley, shown.galley_pos, worst);
        let response = shown.response.response.accessible_name(format!("Text of {}", self.file));
        if let Some([start, end]) = line {
            shown.state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
            shown.state.store(ui.ctx(), response.id);
            response.request_focus();
            let place = shown.galley.pos_from_cursor(start).translate(shown.galley_pos.to_vec2());
            ui.scroll_to_rect(place, Some(Align::Center));
        }
        response.changed()
    }
}
