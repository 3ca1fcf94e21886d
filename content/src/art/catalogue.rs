//! The names that a campaign's pictures may have, and the size of each.

use std::collections::BTreeMap;
use std::fmt;

use callout_core::door::{FacePart, Garment, Part, Slot};
use callout_core::story::Mood;
use callout_screens::internal::art::{BUILT_IN, gallery};
use callout_screens::internal::engine::gfx::{Image, Name};
use callout_screens::internal::story::PORTRAIT_SIZE;

use super::{Fault, schema};
use crate::schema::Kind;
use crate::{Draft, Entry};

/// What a picture may measure, across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Just this.
    Exactly(usize, usize),
    /// This or less.
    Within(usize, usize),
    /// This or less, in three equal parts from top to bottom.
    InRows(usize, usize),
    /// This or less, in three equal parts each way.
    InRowsAndColumns(usize, usize),
}

impl Size {
    /// The largest that it admits.
    pub const fn largest(self) -> (usize, usize) {
        let (Self::Exactly(width, height)
        | Self::Within(width, height)
        | Self::InRows(width, height)
        | Self::InRowsAndColumns(width, height)) = self;
        (width, height)
    }

    /// What the width and the height must be multiples of.
    pub(super) const fn steps(self) -> (usize, usize) {
        match self {
            Self::Exactly(width, height) => (width, height),
            Self::Within(..) => (1, 1),
            Self::InRows(..) => (1, 3),
            Self::InRowsAndColumns(..) => (3, 3),
        }
    }

    pub(super) fn admit(self, width: usize, height: usize) -> Result<(usize, usize), Fault> {
        let fits =
            |found: usize, most, step| (1..=most).contains(&found) && found.is_multiple_of(step);
        let (most, step) = (self.largest(), self.steps());
        match fits(width, most.0, step.0) && fits(height, most.1, step.1) {
            true => Ok((width, height)),
            false => Err(Fault::Size(width, height)),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = self.largest();
        match self {
            Self::Exactly(..) => write!(f, "{width}×{height}"),
            Self::Within(..) => write!(f, "up to {width}×{height}"),
            Self::InRows(..) => write!(f, "up to {width}×{height}, its height a multiple of 3"),
            Self::InRowsAndColumns(..) => write!(f, "up to {width}×{height}, both multiples of 3"),
        }
    }
}

/// The smaller copies that a picture may have: the folder of each, and its scale in thirds.
pub(super) const COPIES: [(&str, usize); 2] = [("small", 2), ("tiny", 1)];

/// The name of a picture's copy: `rig/small/prop/gnome` for `rig/prop/gnome`.
pub(super) fn copy_of(name: &str, folder: &str) -> String {
    name.replacen('/', &format!("/{folder}/"), 1)
}

/// What a gallery files a picture under.
pub(super) fn key_of(name: &str) -> Name {
    let (folder, file) = name.rsplit_once('/').unwrap_or_default();
    Name::of(folder, file)
}

/// Pictures of what code paints when a campaign has none.
const PAINTED: [(&str, Size, &[&str]); 4] = [
    ("shell/title", Size::Exactly(320, 226), &[]),
    ("shell/morning", Size::Exactly(320, 226), &[]),
    ("door/street", Size::Exactly(320, 174), &[]),
    ("rig/horizon", Size::Within(320, 96), &["small", "tiny"]),
];

const CROP: Size = Size::Within(32, 42);
/// For each folder with a picture for each look: the kind of look, the size, and the copies.
const FOLDERS: [(&str, Kind, Size, &[&str]); 12] = [
    ("door/facade", schema::FACADE, Size::Exactly(192, 108), &[]),
    (NEIGHBOURS, schema::FACADE, Size::Exactly(128, 108), &[]),
    (ROOMS, schema::FACADE, Size::Exactly(320, 174), &[]),
    ("rig/prop", schema::PROP_LOOK, Size::Within(64, 42), &["small"]),
    ("rig/threat", schema::THREAT_LOOK, Size::Within(64, 42), &["small"]),
    ("rig/crop/thriving", schema::CROP, CROP, &["small"]),
    ("rig/crop/battered", schema::CROP, CROP, &["small"]),
    ("rig/crop/flattened", schema::CROP, CROP, &["small"]),
    ("rig/anchor", schema::ANCHOR_LOOK, Size::InRows(128, 192), &["small", "tiny"]),
    ("rig/house", schema::HOUSE, Size::InRowsAndColumns(240, 192), &["small", "tiny"]),
    ("rig/scenery", schema::SCENERY_LOOK, Size::Within(160, 128), &["small", "tiny"]),
    ("shell/ending", schema::ENDING_PICTURE, Size::Exactly(320, 100), &[]),
];
/// Sections whose entries may each have a picture, in a folder of the section's name.
const BY_ID: [(&str, Size); 3] = [
    ("tool", Size::Exactly(24, 24)),
    ("ute", Size::Exactly(96, 40)),
    ("badge", Size::Exactly(16, 16)),
];
/// A facade that has no neighbour of its own gets `door/neighbour`.
const NEIGHBOURS: &str = "door/neighbour";
/// Code paints the floor behind a facade that has no picture of it.
const ROOMS: &str = "door/room";
const PORTRAIT: Size = Size::Exactly(PORTRAIT_SIZE as usize, PORTRAIT_SIZE as usize);
/// A habit's picture lies over a whole close-up.
const HABIT: Size = Size::Exactly(54, 132);

/// A picture that a campaign may have.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Wanted<'a> {
    /// What it may measure.
    pub size: Size,
    /// The program's own picture of that name.
    pub built_in: Option<Image<'static>>,
    /// The entry that adds the look that it shows.
    pub entry: Option<&'a Entry>,
    /// Whether that entry is no use without it.
    pub is_required: bool,
}

/// A kind of look that one picture is enough to add.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LookKind {
    /// Its section.
    pub section: &'static str,
    /// Where it is worn, if it is a garment.
    pub slot: Option<&'static str>,
    /// The folders that need a picture of it.
    pub folders: Vec<String>,
    /// What that may measure.
    pub size: Size,
}

/// Every picture that one campaign may have, by name.
#[derive(Clone, Debug)]
pub struct Catalogue<'a> {
    wanted: BTreeMap<String, Wanted<'a>>,
    /// Today's name for each that has a former id in it.
    renamed: BTreeMap<String, String>,
}

impl<'a> Catalogue<'a> {
    /// The built-in names, and those of the looks that `draft` adds.
    pub fn of(draft: &'a Draft) -> Self {
        let built_in = BUILT_IN.iter().map(|&(name, sprite)| {
            let size = Size::Exactly(sprite.width() as usize, sprite.height() as usize);
            let built_in = Some(sprite.built_in());
            (name.into(), Wanted { size, built_in, entry: None, is_required: false })
        });
        let mut catalogue = Self { wanted: built_in.collect(), renamed: BTreeMap::new() };
        let entries = |section| draft.entries().iter().filter(move |it| it.section.name == section);
        for (name, size, copies) in PAINTED {
            catalogue.allow(name, size, copies);
        }
        for (folder, kind, size, copies) in FOLDERS {
            let Kind::Look(ids, section) = kind else { continue };
            ids.iter().for_each(|id| catalogue.allow(&format!("{folder}/{id}"), size, copies));
            for entry in entries(section) {
                catalogue.allow(&format!("{folder}/{}", entry.id), size, copies);
                let is_new = !ids.contains(&entry.id.as_str());
                catalogue.claim(folder, entry, is_new && ![NEIGHBOURS, ROOMS].contains(&folder));
            }
        }
        for (section, size) in BY_ID {
            for entry in entries(section) {
                catalogue.allow(&format!("{section}/{}", entry.id), size, &[]);
                catalogue.claim(section, entry, false);
            }
        }
        for entry in entries("character") {
            for folder in Mood::IDS.iter().map(|mood| format!("portrait/{mood}")) {
                catalogue.allow(&format!("{folder}/{}", entry.id), PORTRAIT, &[]);
                catalogue.claim(&folder, entry, false);
            }
        }
        for entry in entries("garment") {
            // One that is at fault may have been meant for any slot.
            let slot = draft.pack().get::<Garment>(entry.key()).map(|garment| garment.slot);
            let slots = Slot::ALL.iter().zip(Slot::IDS);
            for (&it, id) in slots.filter(|&(&it, _)| slot.is_none_or(|slot| slot == it)) {
                let is_new = it.features().iter().all(|feature| feature.key() != entry.key());
                catalogue.add_garment(&format!("door/{id}"), entry, is_new && slot.is_some());
            }
        }
        for entry in entries("face_part") {
            let part = draft.pack().get::<FacePart>(entry.key()).map(|it| it.part);
            let parts = Part::ALL.iter().zip(Part::IDS);
            for (&it, id) in parts.filter(|&(&it, _)| part.is_none_or(|part| part == it)) {
                catalogue.add_face_part(it, &format!("door/{id}"), entry, part.is_some());
            }
        }
        catalogue
    }

    /// Its pictures, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Wanted<'a>)> + Clone {
        self.wanted.iter().map(|(name, wanted)| (name.as_str(), wanted))
    }

    /// The picture called `name` in the campaign's pack, if it has one of its own.
    pub fn drawn(draft: &'a Draft, name: &str) -> Option<Image<'a>> {
        gallery(draft.pack()).get(key_of(name))
    }

    /// Whether `name` is that of a smaller copy, which is made if it is not given.
    pub fn is_copy(name: &str) -> bool {
        COPIES.iter().any(|(copy, _)| name.split('/').nth(1) == Some(copy))
    }

    /// Every kind of look that a campaign can add.
    pub fn kinds(&self) -> Vec<LookKind> {
        let garments = Slot::IDS.iter().map(|&slot| {
            let folder = format!("door/{slot}");
            let size = self.within(&folder).next().map_or(HABIT, |(_, other)| other.size);
            LookKind { section: "garment", slot: Some(slot), folders: vec![folder], size }
        });
        let needed: Vec<_> =
            FOLDERS.iter().filter(|it| ![NEIGHBOURS, ROOMS].contains(&it.0)).collect();
        let others =
            needed.chunk_by(|a, b| a.1.sections() == b.1.sections()).map(|same| LookKind {
                section: same[0].1.sections()[0],
                slot: None,
                folders: same.iter().map(|it| it.0.into()).collect(),
                size: same[0].2,
            });
        garments.chain(others).collect()
    }

    /// The entry whose look a file called `name` shows, at any size.
    pub(crate) fn owner(&self, name: &str) -> Option<&'a Entry> {
        let whole = COPIES
            .iter()
            .fold(name.to_owned(), |it, (copy, _)| it.replace(&format!("/{copy}/"), "/"));
        self.get(&whole)?.1.entry
    }

    /// Today's name for the picture that a file calls `name`, and what is wanted of it.
    pub(crate) fn get(&self, name: &str) -> Option<(&str, &Wanted<'a>)> {
        let found = self.wanted.get_key_value(name);
        let (name, wanted) =
            found.or_else(|| self.wanted.get_key_value(self.renamed.get(name)?))?;
        Some((name, wanted))
    }

    /// The pictures in `folder` itself.
    pub(super) fn within(&self, folder: &str) -> impl Iterator<Item = (&str, &Wanted<'a>)> {
        self.iter().filter(move |(name, _)| name.rsplit_once('/').is_some_and(|it| it.0 == folder))
    }

    fn allow(&mut self, name: &str, size: Size, copies: &[&str]) {
        for name in copies.iter().map(|copy| copy_of(name, copy)).chain([name.into()]) {
            let blank = Wanted { size, built_in: None, entry: None, is_required: false };
            self.wanted.entry(name).or_insert(blank).size = size;
        }
    }

    /// Notes that the picture in `folder` with `entry`'s id is that entry's.
    fn claim(&mut self, folder: &str, entry: &'a Entry, is_required: bool) {
        let name = format!("{folder}/{}", entry.id);
        if let Some(wanted) = self.wanted.get_mut(&name) {
            (wanted.entry, wanted.is_required) = (Some(entry), is_required);
        }
        for former in entry.aliases.iter().map(|alias| format!("{folder}/{alias}")) {
            let copies = COPIES.map(|(copy, _)| (copy_of(&former, copy), copy_of(&name, copy)));
            self.renamed.extend(copies.into_iter().chain([(former, name.clone())]));
        }
    }

    /// A face part needs a picture unless the program has one. Only its outlines are drawn in the
    /// queue, and a haircut may also hang behind the head.
    fn add_face_part(&mut self, part: Part, folder: &str, entry: &'a Entry, is_sound: bool) {
        let name = format!("{folder}/{}", entry.id);
        let is_required = is_sound && self.wanted.get(&name).is_none_or(|it| it.built_in.is_none());
        if part == Part::Hair {
            self.add_garment("door/hair-back", entry, false);
        }
        self.add_garment(folder, entry, is_required);
        if !matches!(part, Part::Head | Part::Hair | Part::Whiskers) {
            self.wanted.remove(&copy_of(&name, "tiny"));
        }
    }

    /// A garment is the size of the others in its slot, and a third of that in the queue.
    fn add_garment(&mut self, folder: &str, entry: &'a Entry, is_required: bool) {
        let size = self.within(folder).next().map_or(HABIT, |(_, other)| other.size);
        let (name, (width, height)) = (format!("{folder}/{}", entry.id), size.largest());
        self.allow(&name, size, &[]);
        self.allow(&copy_of(&name, "tiny"), Size::Exactly(width / 3, height / 3), &[]);
        self.claim(folder, entry, is_required);
    }
}
