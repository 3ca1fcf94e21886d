//! Drop-down lists of words, with or without pictures.

use callout_content::internal::edit::titled;
use egui::{ComboBox, Key, PopupCloseBehavior, Response, TextEdit, Ui, Vec2};

use super::{Face, Picture, row, tile};

/// A list longer than this gets a search box.
const SHORT_LIST: usize = 8;
/// The most matches that are listed.
const MATCHES: usize = 200;
const TILE: Vec2 = Vec2::splat(62.0);
const TILES_ACROSS: usize = 5;

/// How the words of a list are shown.
#[derive(Clone, Copy)]
pub(crate) enum Shown<'a> {
    Plain,
    /// Each beside its picture.
    Rows(&'a dyn Fn(&str) -> Picture),
    /// Each under its picture, in a grid.
    Tiles(&'a dyn Fn(&str) -> Picture),
}

/// A drop-down list of words. `words` is called only while it is open.
pub(crate) fn picker<'w>(
    ui: &mut Ui,
    salt: &str,
    chosen: &mut String,
    words: impl FnOnce() -> Vec<&'w str>,
) -> Response {
    picture_picker(ui, salt, chosen, Shown::Plain, words)
}

/// The same, `shown` in some way. Enter picks the only word that a search leaves, or the one that
/// was typed in full.
pub(crate) fn picture_picker<'w>(
    ui: &mut Ui,
    salt: &str,
    chosen: &mut String,
    shown: Shown<'_>,
    words: impl FnOnce() -> Vec<&'w str>,
) -> Response {
    let combo = ComboBox::from_id_salt(salt).selected_text(chosen.as_str()).truncate();
    let combo = combo.width(ui.available_width().min(190.0)).height(380.0);
    let combo = combo.close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let search_id = ui.scope_id().with((salt, "search"));
    let list = combo.show_ui(ui, |ui| {
        let mut words = words();
        let known = ui.data(|data| data.get_temp::<String>(search_id));
        let (mut search, mut is_entered) = (known.clone().unwrap_or_default(), false);
        if words.len() > SHORT_LIST {
            let edit = ui.add(TextEdit::singleline(&mut search).hint_text("Search"));
            if known.is_none() && !ui.is_sizing_pass() {
                edit.request_focus();
            }
            is_entered = edit.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            edit.accessible_name("Search the list");
        }
        let spelt = |word: &str| word.trim().to_lowercase().replace(['_', ' '], "-");
        let wanted = spelt(&search);
        words.retain(|word| spelt(word).contains(&wanted));
        let entered = match words[..] {
            [only] => Some(only),
            _ => words.iter().copied().find(|word| spelt(word) == wanted),
        };
        words.truncate(MATCHES);
        if let Some(word) = offer(ui, &words, chosen, shown).or(entered.filter(|_| is_entered)) {
            *chosen = word.into();
            ui.close();
        }
        (!ui.is_sizing_pass()).then_some(search)
    });
    ui.data_mut(|data| match list.inner.flatten() {
        Some(search) => drop(data.insert_temp(search_id, search)),
        None => data.remove::<String>(search_id),
    });
    list.response
}

/// Lists `words`, and gives the one that is clicked.
fn offer<'w>(ui: &mut Ui, words: &[&'w str], chosen: &str, shown: Shown<'_>) -> Option<&'w str> {
    let mut clicked = None;
    let mut one = |ui: &mut Ui, word: &'w str| {
        let label = (word, word == chosen);
        let response = match shown {
            Shown::Plain => ui.selectable_label(word == chosen, word),
            Shown::Rows(picture) => row(ui, 30.0, label, || Face::new(picture(word), word)),
            Shown::Tiles(picture) => {
                tile(ui, TILE, label, || Face::new(picture(word), titled(word)))
            }
        };
        clicked = clicked.or(response.clicked().then_some(word));
    };
    match shown {
        Shown::Tiles(_) => {
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            for line in words.chunks(TILES_ACROSS) {
                ui.horizontal(|ui| line.iter().for_each(|word| one(ui, word)));
            }
        }
        Shown::Rows(_) => {
            ui.set_width(250.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            words.iter().for_each(|word| one(ui, word));
        }
        Shown::Plain => words.iter().for_each(|word| one(ui, word)),
    }
    clicked
}
