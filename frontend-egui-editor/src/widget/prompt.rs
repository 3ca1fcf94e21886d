//! The one line of text that a dialog asks for.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Key, TextEdit, Ui};

/// A suggestion that starts selected, so that typing replaces it.
pub(crate) struct Prompt {
    pub(crate) text: String,
    has_begun: bool,
}

impl Prompt {
    pub(crate) fn new(text: String) -> Self {
        Self { text, has_begun: false }
    }

    /// Shows it, and says whether Enter was pressed in it.
    pub(crate) fn show(&mut self, ui: &mut Ui, name: &str) -> bool {
        let id = ui.scope_id().with(name);
        if !self.has_begun && !ui.is_sizing_pass() {
            self.has_begun = true;
            select_all(ui, id, &self.text);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let edit = ui.add(TextEdit::singleline(&mut self.text).id(id).desired_width(f32::INFINITY));
        edit.accessible_name(name).lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

/// Selects the whole `text` of the field with this `id`.
pub(crate) fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), id);
}
