//! Giving a campaign pictures.

use super::{Address, Outline};
use crate::art::{Catalogue, picture_in, stand_in};

impl Outline {
    /// This outline with `bytes`, a PNG or an Aseprite file, as each picture in `names`. Any other
    /// file for one of those goes, even if it is called by a former id.
    #[must_use]
    pub fn with_picture(&self, names: &[String], bytes: &[u8]) -> Self {
        let (draft, mut source) = (self.source().draft(), self.source().clone());
        let catalogue = Catalogue::of(&draft);
        let is_replaced = |file: &&str| {
            let Some(name) = picture_in(file) else { return false };
            let today = catalogue.get(&name).map(|(today, _)| today);
            names.iter().any(|it| *it == name || Some(it.as_str()) == today)
        };
        self.source().names().filter(is_replaced).for_each(|file| source.remove_file(file));
        let extension = if bytes.starts_with(b"\x89PNG") { "png" } else { "aseprite" };
        names.iter().for_each(|name| source.set_file(&format!("art/{name}.{extension}"), bytes));
        self.updated(source)
    }

    /// This outline with something to draw over for each picture that `entry` needs and lacks.
    pub(super) fn with_stand_ins(&self, entry: &Address) -> Self {
        let (draft, mut source) = (self.source().draft(), self.source().clone());
        let catalogue = Catalogue::of(&draft);
        for (name, wanted) in catalogue.iter().filter(|(_, wanted)| wanted.is_required) {
            let is_its = wanted.entry.is_some_and(|it| it.address() == *entry);
            if is_its && self.source().names().all(|file| picture_in(file).as_deref() != Some(name))
            {
                source.set_file(&format!("art/{name}.png"), stand_in(&catalogue, name));
            }
        }
        self.updated(source)
    }
}
