//! Widgets that several views use.

mod number;
mod picture;
mod prompt;
pub(crate) mod receipt;
mod stage;

use egui::{ComboBox, PopupCloseBehavior, Response, TextEdit, Ui};

pub(crate) use number::{number, whole};
pub(crate) use picture::Picture;
pub(crate) use prompt::Prompt;
pub(crate) use stage::{Stage, chart};

/// A list longer than this gets a search box.
const SHORT_LIST: usize = 12;
/// The most matches that are listed.
const MATCHES: usize = 200;

/// A drop-down list of words. `words` is called only while it is open.
pub(crate) fn picker<'w>(
    ui: &mut Ui,
    salt: &str,
    chosen: &mut String,
    words: impl FnOnce() -> Vec<&'w str>,
) -> Response {
    let combo = ComboBox::from_id_salt(salt).selected_text(chosen.as_str()).truncate();
    let combo = combo.width(ui.available_width().min(200.0)).height(340.0);
    let combo = combo.close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let search_id = ui.scope_id().with((salt, "search"));
    let shown = combo.show_ui(ui, |ui| {
        let words = words();
        let known = ui.data(|data| data.get_temp::<String>(search_id));
        let mut search = known.clone().unwrap_or_default();
        if words.len() > SHORT_LIST {
            let edit = ui.add(TextEdit::singleline(&mut search).hint_text("Search"));
            if known.is_none() && !ui.is_sizing_pass() {
                edit.request_focus();
            }
            edit.accessible_name("Search the list");
        }
        let wanted = search.trim().to_lowercase();
        for word in words.into_iter().filter(|word| word.contains(&wanted)).take(MATCHES) {
            if ui.selectable_label(word == chosen, word).clicked() {
                *chosen = word.into();
                ui.close();
            }
        }
        (!ui.is_sizing_pass()).then_some(search)
    });
    ui.data_mut(|data| match shown.inner.flatten() {
        Some(search) => drop(data.insert_temp(search_id, search)),
        None => data.remove::<String>(search_id),
    });
    shown.response
}

/// A caption, and a whole number to drag or type.
pub(crate) fn counter<N: egui::emath::Numeric>(
    ui: &mut Ui,
    caption: &str,
    number: &mut N,
    range: std::ops::RangeInclusive<N>,
) {
    ui.label(caption);
    whole(ui, number, range).accessible_name(caption);
}

/// A caption, and a seed. It is typed as text, since a drag value cannot hold every `u64`.
pub(crate) fn seed(ui: &mut Ui, seed: &mut u64) {
    ui.label("Seed");
    let mut text = if *seed == 0 { String::new() } else { seed.to_string() };
    let edit = TextEdit::singleline(&mut text).hint_text("0").desired_width(70.0);
    if ui.add(edit).accessible_name("Seed").changed() {
        *seed = if text.is_empty() { 0 } else { text.trim().parse().unwrap_or(*seed) };
    }
    if ui.button("Next").accessible_name("Next seed").clicked() {
        *seed = seed.wrapping_add(1);
    }
}

/// "1 job", "2 jobs".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A fraction as per cent, with a decimal only where it would otherwise pass for nothing.
pub(crate) fn percent(share: f64) -> String {
    let decimals = usize::from(share > 0.0 && share < 0.1);
    format!("{:.decimals$}%", share * 100.0)
}

/// An amount as a plot takes it.
pub(crate) fn dollars(amount: callout_core::Cents) -> f64 {
    f64::from(amount.0) / f64::from(callout_content::internal::schema::Unit::DOLLARS.steps)
}
