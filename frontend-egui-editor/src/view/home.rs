//! The campaign at a glance, and the way through making one.

use callout_content::internal::edit::Address;
use callout_content::internal::schema;
use callout_content::internal::words::is_translation;
use callout_core::Seed;
use callout_screens::{App, Host, Layout};
use egui::{Align2, Label, Rect, RichText, ScrollArea, Sense, Ui, vec2};

use super::View;
use crate::command::Command;
use crate::desk::{Desk, elements, text};
use crate::dialog::{Dialog, Transfer};
use crate::theme;
use crate::widget::{self, Face, Picture, Pixels, counted};

/// Long enough for the title to have come in.
const SETTLED_MS: u32 = 3_000;

/// Each step: its view, what to do, and how.
const STEPS: [(View, &str, &str); 9] = [
    (View::Yards, "Lay out a yard", "Pick a post or a tree, and click the picture."),
    (View::Pool, "Write its jobs", "Who is asking, what they say, and what it pays."),
    (View::Spine, "Order the nights", "One scripted job leads each morning."),
    (View::Doors, "Open a club", "A street front, a crowd and a dress code."),
    (View::Story, "Tell the story", "Who turns up, what they say, and how it ends."),
    (View::Art, "Add your pictures", "Drop in a hat, a prop or a house."),
    (View::Words, "Translate it", "Or change any word of the interface."),
    (View::Balance, "Let the bots play", "See who survives, and how well."),
    (View::Play, "Play it yourself", "From any morning, on any screen."),
];

#[derive(Default)]
pub(super) struct Home {
    title: Picture,
    drawn: Option<u64>,
}

impl Home {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        if let Some((revision, pack)) =
            desk.analysis.and_then(|it| Some((it.revision, it.build.pack()?)))
            && self.drawn.replace(revision) != Some(revision)
        {
            let mut app = Box::new(App::new(pack, Layout::Landscape, Seed(1), Host::PREVIEW));
            (0..SETTLED_MS).step_by(50).for_each(|_| app.advance(50));
            let size = [Layout::Landscape.width(), Layout::Landscape.height()];
            self.title.set(ui.ctx(), &Pixels::in_palette(size, app.palette(), |it| app.draw(it)));
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            theme::card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal_top(|ui| {
                    let (place, _) = ui.allocate_exact_size(vec2(320.0, 240.0), Sense::hover());
                    self.title.paint(ui.painter(), place);
                    ui.add_space(8.0);
                    ui.vertical(|ui| identity(ui, desk));
                });
            });
            ui.add_space(10.0);
            ui.label(theme::legend("Where to begin"));
            let across = (ui.available_width() / 280.0).clamp(1.0, 3.0) as usize;
            for (line, steps) in STEPS.chunks(across).enumerate() {
                ui.columns(across, |columns| {
                    for (nth, (ui, &words)) in columns.iter_mut().zip(steps).enumerate() {
                        step(ui, desk, line * across + nth + 1, words);
                    }
                });
                ui.add_space(3.0);
            }
        });
    }
}

fn identity(ui: &mut Ui, desk: &mut Desk<'_>) {
    let campaign = desk.outline.section("campaign").next();
    let field = |name| campaign.map_or("", |campaign| text(campaign.value, name));
    ui.label(
        RichText::new(Some(field("title")).filter(|it| !it.is_empty()).unwrap_or("Untitled"))
            .size(26.0)
            .strong(),
    );
    match [field("author"), field("blurb")] {
        ["", ""] => drop(ui.weak("Give it an author and a blurb in the form on the right.")),
        [author, blurb] => {
            (!author.is_empty()).then(|| ui.weak(format!("by {author}")));
            ui.add(Label::new(blurb).wrap());
        }
    }
    ui.add_space(8.0);
    ui.label(theme::legend("Make it yours"));
    ui.horizontal_wrapped(|ui| {
        for (name, label) in [("campaign", "Title and author"), ("words", "Agency and money")] {
            let (address, section) = (Address::new(name, ""), schema::section_named(name));
            let button = egui::Button::new(label).selected(desk.selection.contains(&address));
            match section.filter(|_| ui.add(button).clicked()) {
                Some(_) if desk.outline.get(&address).is_some() => desk.select(&address),
                Some(section) => desk.add(section),
                None => {}
            }
        }
    });
    ui.add_space(8.0);
    ui.label(theme::legend("Ship it"));
    ui.horizontal_wrapped(|ui| {
        let exports = [
            ("As a web page…", Transfer::Page),
            ("As a pack…", Transfer::Pack),
            ("For a handheld…", Transfer::PackUf2(None)),
        ];
        for (label, transfer) in exports {
            if ui.button(label).clicked() {
                desk.send(Command::Ask(Dialog::path(transfer, Some(desk.folder))));
            }
        }
    });
}

fn step(ui: &mut Ui, desk: &mut Desk<'_>, number: usize, (view, what, how): (View, &str, &str)) {
    let place = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 74.0));
    ui.painter().rect_filled(place, theme::ROUNDING, theme::CARD);
    let row = widget::row(ui, place.height(), (what, false), Face::default);
    let (icon, words) = place.shrink(9.0).split_left_right_at_x(place.left() + 48.0);
    let line =
        |top: f32| Rect::from_min_size(words.min + vec2(6.0, top), vec2(words.width() - 6.0, 18.0));
    let painter = ui.painter();
    view.paint_icon(painter, icon.center(), 3.0, theme::BLUE);
    widget::line(
        painter,
        line(0.0),
        Align2::LEFT_CENTER,
        &format!("{number}. {what}"),
        15.0,
        theme::PALE,
    );
    widget::line(painter, line(20.0), Align2::LEFT_CENTER, how, 11.5, theme::DIM);
    widget::line(painter, line(38.0), Align2::LEFT_CENTER, &tally(desk, view), 11.5, theme::SEA);
    if row.clicked() {
        desk.send(Command::Show(view));
    }
}

/// How much the campaign has of what a view edits.
fn tally(desk: &Desk<'_>, view: View) -> String {
    let of = |sections: &[&str]| {
        let known = sections.iter().filter(|it| schema::section_named(it).is_some());
        Vec::from_iter(known.map(|it| counted(desk.outline.section(it).count(), it))).join(", ")
    };
    let files =
        |is_one: fn(&str) -> bool| desk.outline.source().names().filter(|it| is_one(it)).count();
    match view {
        View::Yards => of(&["yard", "storm"]),
        View::Pool => of(&["job"]),
        View::Spine => counted(
            desk.outline.section("season").flat_map(|it| elements(it.value, "spine")).count(),
            "night",
        ),
        View::Doors => of(&["venue", "crowd"]),
        View::Story => of(&["scene", "text", "ending"]),
        View::Art => counted(files(callout_content::internal::edit::is_picture), "picture"),
        View::Words => counted(files(is_translation), "translation"),
        _ => String::new(),
    }
}
