//! The views, and what each remembers.

mod art;
mod balance;
mod catalogue;
mod crowd;
mod effects;
mod home;
mod list;
mod outset;
mod overview;
mod palette;
mod play;
mod pool;
mod proof;
mod search;
mod spine;
mod storm;
mod story;
mod text;
mod tiers;
mod town;
mod venue;
mod winnability;
mod words;
mod yard;

use std::collections::HashMap;

use callout_content::internal::edit::{Address, Outline};
use egui::{Align, Frame, Layout, Margin, Panel, Ui};

pub(crate) use art::pictures_of;
pub(crate) use catalogue::View;
use play::Seat;
pub(crate) use play::Speaker;

use crate::command::Command;
use crate::desk::Desk;
use crate::{theme, widget};

/// Frames for which a jump lasts: folds open on one, and the field can scroll into view after.
const JUMP_FRAMES: u8 = 3;

#[derive(Default)]
pub(crate) struct Views {
    pub(crate) showing: View,
    pub(crate) play: play::Play,
    selections: HashMap<View, Vec<Address>>,
    jump: Option<(String, u8)>,
    list: list::List,
    home: home::Home,
    pool: pool::Pool,
    tiers: tiers::Tiers,
    yard: yard::YardView,
    venue: venue::Street,
    town: town::Town,
    story: story::Story,
    words: words::Words,
    art: art::Art,
    winnability: winnability::Winnability,
    balance: balance::Balances,
    search: search::Finder,
    text: text::Text,
}

impl Views {
    pub(crate) fn selection(&self) -> &[Address] {
        self.selections.get(&self.showing).map_or(&[], Vec::as_slice)
    }

    /// The selection, less what has gone and never empty if there is a choice, and any jump.
    pub(crate) fn begin_frame(&mut self, outline: &Outline) -> (Vec<Address>, Option<String>) {
        let selection = self.selections.entry(self.showing).or_default();
        selection.retain(|address| outline.get(address).is_some());
        if selection.is_empty() {
            let mut entries =
                self.showing.sections().into_iter().flat_map(|it| outline.section(it.name));
            selection.extend(entries.next().map(|entry| entry.address.clone()));
        }
        let jump = self.jump.take();
        self.jump = jump.clone().and_then(|(field, frames)| Some((field, frames.checked_sub(1)?)));
        (selection.clone(), jump.map(|(field, _)| field))
    }

    /// Carries out a command that only changes what is shown.
    pub(crate) fn go(&mut self, command: Command) {
        match command {
            Command::Show(view) => {
                self.showing = view;
                self.search.wants_focus = view == View::Search;
                if view == View::Play {
                    self.play.take_keyboard();
                }
            }
            Command::Select(entries) => drop(self.selections.insert(self.showing, entries)),
            Command::Reveal(entry, field) => self.reveal(vec![entry], field),
            Command::RevealLine(file, line) => {
                self.showing = View::Text;
                self.text.reveal(file, line);
            }
            Command::RevealUntranslated => {
                self.showing = View::Words;
                self.words.list_unfinished();
            }
            Command::RevealNight { yard, job } => {
                self.yard.choose_job(job);
                self.reveal(vec![yard], String::new());
            }
            Command::Play(job) => self.play.start_beside(job),
            _ => {}
        }
    }

    /// Shows what a step that was undone or redone has changed. A view of many entries stays up,
    /// since it shows that itself.
    pub(crate) fn follow(&mut self, changes: Vec<(Address, String)>) {
        let is_here = |(entry, _): &&(Address, String)| View::of(entry.section) == self.showing;
        let first = changes.iter().find(is_here).or(changes.first());
        let Some((first, field)) = first.filter(|_| self.showing.has_form()).cloned() else {
            return;
        };
        let entries = changes.into_iter().map(|(entry, _)| entry);
        self.reveal(entries.filter(|it| it.section == first.section).collect(), field);
    }

    fn reveal(&mut self, entries: Vec<Address>, field: String) {
        let Some(first) = entries.first() else { return };
        self.showing = View::of(first.section);
        self.selections.insert(self.showing, entries);
        self.jump = Some((field, JUMP_FRAMES));
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.jump.is_some()
            || match self.showing {
                View::Pool => self.pool.is_busy(),
                View::Yards => self.yard.is_busy(),
                View::Town => self.town.is_busy(),
                View::Story => self.story.is_busy(),
                View::Words => self.words.is_busy(),
                View::Winnability => self.winnability.pairings.is_running(),
                View::Balance => self.balance.results.is_running(),
                _ => false,
            }
    }

    /// The game over the form, if that is where it is.
    pub(crate) fn show_corner(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        if self.play.seat == Some(Seat::Corner) {
            let frame = Frame::NONE.inner_margin(Margin::symmetric(0, 6));
            let panel = Panel::top("corner").resizable(false).frame(frame);
            panel.show(ui, |ui| self.play.show_beside(ui, desk));
        }
    }

    /// The list of the view's entries, if it has one.
    pub(crate) fn show_list(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        if self.showing.has_list() {
            let frame = Frame::NONE.fill(theme::PANEL).inner_margin(6);
            let panel = Panel::left("entries").default_size(196.0).size_range(150.0..=340.0);
            panel.frame(frame).show(ui, |ui| self.list.show(ui, desk, self.showing));
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let view = self.showing;
        if desk.jump.is_some() {
            ui.ctx().request_repaint();
        }
        ui.horizontal(|ui| self.heading(ui, desk));
        ui.add_space(2.0);
        if view.has_form() && self.play.seat == Some(Seat::Centre) {
            return self.play.show_beside(ui, desk);
        }
        match (view, desk.selected().map_or("", |entry| entry.section.name)) {
            (View::Home, _) => self.home.show(ui, desk),
            (View::Pool, _) => self.pool.show(ui, desk),
            (View::Tiers, _) => self.tiers.show(ui, desk),
            (View::Spine, _) => spine::show(ui, desk),
            (View::Yards, _) => self.yard.show(ui, desk),
            (View::Storms, "storm") => storm::show(ui, desk),
            (View::Doors, "crowd") => crowd::show(ui, desk),
            (View::Doors, "venue") => self.venue.show(ui, desk),
            (View::Town, "structure" | "district" | "road" | "map" | "town" | "climate") => {
                self.town.show(ui, desk)
            }
            (View::Storms | View::Doors | View::Town | View::Ute | View::Numbers, _) => {
                overview::show(ui, desk);
            }
            (View::Story, _) => self.story.show(ui, desk),
            (View::Words, _) => self.words.show(ui, desk),
            (View::Art, _) => self.art.show(ui, desk),
            (View::Winnability, _) => self.winnability.show(ui, desk),
            (View::Balance, _) => self.balance.show(ui, desk),
            (View::Play, _) => self.play.show(ui, desk),
            (View::Search, _) => self.search.show(ui, desk),
            (View::Text, _) => self.text.show(ui, desk),
        }
    }

    fn heading(&self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if self.showing.has_form() {
                let job = self.job_to_play(desk);
                let help = job
                    .as_ref()
                    .map_or("Play from the first morning".into(), |it| format!("Play {it}"));
                let button =
                    widget::main_button(ui, "▶ Play").accessible_name("Play beside the form");
                if button.on_hover_text(format!("{help}, beside the form")).clicked() {
                    desk.send(Command::Play(job));
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.showing.heading(ui));
        });
    }

    /// The job that best shows what is selected.
    fn job_to_play(&self, desk: &Desk<'_>) -> Option<String> {
        let selected = desk.selected()?;
        let chosen = self.yard.job().filter(|_| self.showing == View::Yards);
        let first = || match selected.section.name {
            "job" => Some(selected),
            _ => desk.jobs_with(selected).next(),
        };
        chosen.or_else(|| first().map(|job| job.address.id.as_str())).map(String::from)
    }
}
