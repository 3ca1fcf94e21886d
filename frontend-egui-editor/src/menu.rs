//! The menu bar, and the shortcuts of its items.

use std::path::PathBuf;

use callout_content::internal::Template;
use callout_content::internal::csv::Sheet;
use callout_content::internal::edit::Address;
use callout_content::internal::schema::Count;
use clap::ValueEnum;
use egui::{Button, Key, KeyboardShortcut, MenuBar, Modifiers, Ui};

use crate::command::{Command, Next};
use crate::dialog::{Dialog, Transfer, template_words};
use crate::project::Project;
use crate::view::View;

pub(crate) struct Menu<'a> {
    pub(crate) project: Option<&'a Project>,
    pub(crate) selection: &'a [Address],
    pub(crate) recent: &'a [PathBuf],
    /// False while a dialog has the keyboard.
    pub(crate) has_keys: bool,
}

struct Item<'a> {
    label: String,
    /// The first is the one shown.
    shortcuts: Vec<KeyboardShortcut>,
    /// None while it is greyed out.
    command: Option<Box<dyn Fn() -> Command + 'a>>,
}

impl<'a> Item<'a> {
    fn new(label: impl Into<String>, command: Option<impl Fn() -> Command + 'a>) -> Self {
        let command = command.map(|command| Box::new(command) as _);
        Self { label: label.into(), shortcuts: Vec::new(), command }
    }

    fn key(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.shortcuts.push(KeyboardShortcut::new(modifiers, key));
        self
    }
}

type Groups<'a> = Vec<Vec<Item<'a>>>;

impl<'a> Menu<'a> {
    pub(crate) fn show(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let menus = [("File", self.file()), ("Edit", self.edit()), ("Go", self.go())];
        if self.has_keys {
            take_shortcuts(ui, menus.iter().flat_map(|(_, groups)| groups).flatten(), commands);
        }
        MenuBar::new().ui(ui, |ui| {
            for (name, groups) in &menus {
                ui.menu_button(*name, |ui| {
                    for (at, group) in groups.iter().filter(|it| !it.is_empty()).enumerate() {
                        if at > 0 {
                            ui.separator();
                        }
                        group.iter().for_each(|item| show_item(ui, item, commands));
                    }
                });
            }
        });
    }

    fn file(&self) -> Groups<'a> {
        let folder = self.project.map(|project| project.session.folder());
        let ask =
            move |transfer: Transfer| move || Command::Ask(Dialog::path(transfer.clone(), folder));
        let transfer = |label: &str, transfer| Item::new(label, folder.map(|_| ask(transfer)));
        let reopen = |folder: &'a PathBuf| {
            let open = || Command::Leave(Next::Open(folder.clone()));
            Item::new(format!("Reopen {}", folder.display()), Some(open))
        };
        let new = Template::value_variants().iter().enumerate().map(|(nth, &template)| {
            let item = Item::new(template_words(template)[0], Some(ask(Transfer::New(template))));
            if nth == 0 { item.key(Modifiers::COMMAND, Key::N) } else { item }
        });
        vec![
            new.collect(),
            vec![
                Item::new("Open…", Some(ask(Transfer::Open))).key(Modifiers::COMMAND, Key::O),
                Item::new("Save", folder.map(|_| || Command::Save)).key(Modifiers::COMMAND, Key::S),
            ],
            self.recent.iter().filter(|it| Some(it.as_path()) != folder).map(reopen).collect(),
            vec![
                transfer("Export a pack…", Transfer::Pack).key(Modifiers::COMMAND, Key::E),
                transfer("Export a pack UF2…", Transfer::PackUf2(None)),
                transfer("Export a web page…", Transfer::Page),
            ],
            vec![
                transfer("Export the pool as a spreadsheet…", Transfer::SheetOut(Sheet::Pool)),
                transfer("Import the pool from a spreadsheet…", Transfer::SheetIn(Sheet::Pool)),
                transfer("Export the tiers as a spreadsheet…", Transfer::SheetOut(Sheet::Tiers)),
                transfer("Import the tiers from a spreadsheet…", Transfer::SheetIn(Sheet::Tiers)),
            ],
            vec![
                Item::new("Close", folder.map(|_| || Command::Leave(Next::Welcome)))
                    .key(Modifiers::COMMAND, Key::W),
                Item::new("Quit", Some(|| Command::Leave(Next::Quit)))
                    .key(Modifiers::COMMAND, Key::Q),
            ],
        ]
    }

    fn edit(&self) -> Groups<'a> {
        let history = self.project.map(|project| project.session.history());
        let (undo, redo) = history.map_or((None, None), |it| (it.undo_name(), it.redo_name()));
        let named =
            |verb: &str, step: Option<&str>| step.map_or(verb.into(), |it| format!("{verb}: {it}"));
        let selection = self.selection;
        let chosen = self.project.map(|project| project.session.outline()).and_then(|outline| {
            let first = outline.get(selection.first()?)?;
            (first.section.count != Count::One).then_some((outline, first.address))
        });
        let one = chosen.filter(|_| selection.len() == 1);
        let copy =
            one.map(|(outline, entry)| move || Command::Ask(Dialog::duplicate(outline, entry)));
        let rename = one.map(|(_, entry)| move || Command::Ask(Dialog::rename(entry)));
        let delete =
            chosen.map(|(outline, _)| move || Command::Ask(Dialog::delete(outline, selection)));
        vec![
            vec![
                Item::new(named("Undo", undo), undo.map(|_| || Command::Undo))
                    .key(Modifiers::COMMAND, Key::Z),
                Item::new(named("Redo", redo), redo.map(|_| || Command::Redo))
                    .key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
                    .key(Modifiers::COMMAND, Key::Y),
            ],
            vec![
                Item::new("Duplicate…", copy).key(Modifiers::COMMAND, Key::D),
                Item::new("Rename…", rename).key(Modifiers::NONE, Key::F2),
                Item::new("Delete…", delete).key(Modifiers::NONE, Key::Delete),
            ],
        ]
    }

    fn go(&self) -> Groups<'a> {
        let item = |(at, view): (usize, View)| {
            let item = Item::new(view.name(), self.project.map(|_| move || Command::Show(view)));
            match Key::from_name(&at.to_string()) {
                _ if view == View::Play => item.key(Modifiers::NONE, Key::F5),
                _ if view == View::Search => {
                    item.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::F)
                }
                Some(digit) => item.key(Modifiers::COMMAND, digit),
                None => item,
            }
        };
        vec![View::ALL.iter().copied().enumerate().map(item).collect()]
    }
}

fn take_shortcuts<'i>(
    ui: &Ui,
    items: impl Iterator<Item = &'i Item<'i>>,
    commands: &mut Vec<Command>,
) {
    let is_typing = ui.memory(egui::Memory::focused).is_some();
    let mut keys: Vec<_> =
        items.flat_map(|item| item.shortcuts.iter().map(move |key| (key, item))).collect();
    keys.retain(|(key, _)| !(is_typing && key.logical_key == Key::Delete));
    // A shortcut matches with Shift held too, so Redo must be tried before Undo.
    keys.sort_by_key(|(key, _)| !key.modifiers.shift);
    for (key, item) in keys {
        if ui.input_mut(|input| input.consume_shortcut(key)) {
            commands.extend(item.command.as_ref().map(|command| command()));
        }
    }
}

fn show_item(ui: &mut Ui, item: &Item<'_>, commands: &mut Vec<Command>) {
    let keys = item.shortcuts.first().map(|key| ui.ctx().format_shortcut(key)).unwrap_or_default();
    let button = Button::new(&item.label).shortcut_text(keys).wrap_mode(egui::TextWrapMode::Extend);
    if ui.add_enabled(item.command.is_some(), button).accessible_name(&item.label).clicked() {
        commands.extend(item.command.as_ref().map(|command| command()));
    }
}
