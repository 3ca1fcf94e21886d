//! A look that the campaign adds, as the game draws it.

use callout_content::internal::edit::Catalogue;
use callout_content::internal::{Draft, Entry};
use callout_core::door::{Feature, Garment};
use callout_screens::Palette;
use callout_screens::internal::art::gallery;
use callout_screens::internal::door::{FITTING_SIZE, draw_fitting};
use callout_screens::internal::engine::gfx::{Blit, Canvas, Image};
use callout_screens::internal::engine::palette::SLATE;
use egui::Ui;

use crate::desk::Desk;
use crate::theme;
use crate::widget::Picture;

/// Pixels around each picture.
const MARGIN: i32 = 4;

#[derive(Default)]
pub(super) struct Looks {
    picture: Picture,
    /// The revision, section and id that the picture is of.
    drawn: Option<(u64, &'static str, String)>,
    /// The files that the look may have: the path and size of each, and whether it is missing.
    files: Vec<(String, bool)>,
}

impl Looks {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &Desk<'_>) {
        let Some((analysis, look)) = desk.analysis.zip(desk.selected()) else {
            ui.label("Add a look here, and save its picture in the campaign's art folder.");
            return;
        };
        let (draft, section, id) = (&analysis.build.draft, look.section, &look.address.id);
        ui.heading(section.help);
        let mut entries = draft.entries().iter();
        let Some(entry) = entries.find(|it| it.section.name == section.name && it.id == *id) else {
            return;
        };
        let wanted = Some((analysis.revision, section.name, id.clone()));
        if self.drawn != wanted {
            self.drawn = wanted;
            self.draw(ui, draft, entry);
        }
        for (file, is_missing) in &self.files {
            if *is_missing {
                ui.colored_label(theme::ERROR, format!("{file}, is missing"));
            } else {
                ui.label(file);
            }
        }
        self.picture.show(ui, ui.available_size() * 0.8, "The look's pictures");
    }

    fn draw(&mut self, ui: &Ui, draft: &Draft, entry: &Entry) {
        let (catalogue, pack) = (Catalogue::of(draft), draft.pack());
        let own =
            catalogue.iter().filter(|(_, it)| it.entry.is_some_and(|it| std::ptr::eq(it, entry)));
        let mut images = Vec::new();
        self.files.clear();
        for (name, wanted) in own {
            let image = Catalogue::drawn(draft, name).or(wanted.built_in);
            let is_missing = wanted.is_required && image.is_none();
            self.files.push((format!("art/{name}.png, {}", wanted.size), is_missing));
            images.extend(image);
        }
        let garment = pack.get::<Garment>(entry.key()).filter(|_| entry.section.name == "garment");
        if let Some(Garment { slot, .. }) = garment {
            let size = [FITTING_SIZE.x as usize, FITTING_SIZE.y as usize];
            return self.picture.draw(ui.ctx(), size, &Palette::default(), |canvas| {
                draw_fitting(&mut canvas.with_gallery(gallery(pack)), Feature::of(&entry.id, slot));
            });
        }
        let width = images.iter().map(|image| image.width() + MARGIN).sum::<i32>() + MARGIN;
        let height = images.iter().map(Image::height).max().unwrap_or(0) + 2 * MARGIN;
        let size = [width as usize, height as usize];
        self.picture.draw(ui.ctx(), size, &Palette::default(), |canvas| in_a_row(canvas, &images));
    }
}

fn in_a_row(canvas: &mut Canvas<'_>, images: &[Image<'_>]) {
    let (area, mut x) = (canvas.visible(), MARGIN);
    canvas.fill(area, SLATE[3]);
    for image in images {
        canvas.image(image, x, area.bottom() - MARGIN - image.height(), Blit::PLAIN);
        x += image.width() + MARGIN;
    }
}
