//! From the files under `art/` to the gallery in a pack.

use std::collections::{BTreeMap, BTreeSet};

use callout_screens::internal::engine::gfx::{Gallery, Image};
use rayon::prelude::*;

use super::catalogue::{COPIES, copy_of, key_of};
use super::raster::Raster;
use super::{Catalogue, Fault, Size, decode, picture_in};
use crate::{Code, Draft, Place, Problem, Source};

/// Looking for the nearest name reads them all, so only this many files get the favour.
const SUGGESTIONS: usize = 50;
/// A name within this many letters of a real one was meant to be it.
const SLIP: usize = 3;
/// Two garments are told apart at a glance when they differ in this many pixels.
const PLAINLY: usize = 40;

/// A campaign's art.
#[derive(Default)]
pub(crate) struct Compiled {
    /// The gallery, unless there is nothing to put in one.
    pub(crate) gallery: Option<Vec<u8>>,
    /// Its errors and warnings.
    pub(crate) problems: Vec<Problem>,
}

/// The pictures found so far, by name, each with its file.
type Pictures<'a> = BTreeMap<String, (&'a str, Raster)>;

impl Compiled {
    /// The art of `source`, whose entries are `draft`. Unless that `is_complete`, a name that it
    /// lacks may belong to an entry that could not be read.
    pub(crate) fn of(source: &Source, draft: &Draft, is_complete: bool) -> Self {
        let catalogue = Catalogue::of(draft);
        let files = source.names().filter_map(|file| Some((file, picture_in(file)?)));
        let (known, unknown): (Vec<_>, Vec<_>) =
            files.partition(|(_, name)| !frames_called(&catalogue, name).is_empty());
        let mut art = Self::default();
        for (nth, (file, name)) in unknown.iter().enumerate().filter(|_| is_complete) {
            art.problems.push(unwanted(&catalogue, file, name, nth < SUGGESTIONS));
        }
        let read = |(file, name): &(&str, String)| {
            read(source.bytes(file).unwrap_or_default(), &frames_called(&catalogue, name))
        };
        let results: Vec<_> = known.par_iter().map(read).collect();
        let mut pictures = Pictures::new();
        for (&(file, _), result) in known.iter().zip(results) {
            match result {
                Ok(frames) => frames.into_iter().for_each(|it| art.add(&mut pictures, file, it)),
                Err((code, message)) => art.report(code, file, message),
            }
        }
        let given = known.iter().flat_map(|(_, name)| frames_called(&catalogue, name));
        art.require(&catalogue, &given.map(|(name, _)| name).collect());
        art.compare_garments(&catalogue, &pictures);
        // So the whole of the built-in art can be copied in, and only what is changed counts.
        pictures.retain(|name, (_, raster)| built_in(&catalogue, name).as_ref() != Some(raster));
        add_copies(&catalogue, &mut pictures);
        art.write(&catalogue, &pictures);
        art
    }

    fn report(&mut self, code: Code, file: &str, message: String) {
        self.problems.push(Problem::new(code, place_of(file), message));
    }

    /// A file and its export may lie side by side, so long as they agree.
    fn add<'a>(&mut self, pictures: &mut Pictures<'a>, file: &'a str, frame: Frame<'_>) {
        if let Some(warning) = frame.warning {
            self.report(Code::OffPalette, file, warning);
        }
        let Frame { name, raster, .. } = frame;
        let (other, first) = pictures.entry(name.into()).or_insert_with(|| (file, raster.clone()));
        if *first != raster {
            let message = format!("{other} is also `{name}`, and differs; keep one of them");
            self.report(Code::Duplicate, file, message);
        }
    }

    fn require(&mut self, catalogue: &Catalogue<'_>, given: &BTreeSet<&str>) {
        for (name, wanted) in catalogue.iter().filter(|(name, _)| !given.contains(name)) {
            if let Some(entry) = wanted.entry.filter(|_| wanted.is_required) {
                let (kind, id, size) = (entry.section.name, &entry.id, wanted.size);
                let message = format!("{kind} `{id}` needs the picture art/{name}.png: {size}");
                self.problems.push(Problem::new(Code::Missing, entry.place.clone(), message));
            }
        }
    }

    /// A dress rule is fair only if the player can tell its garment from the others.
    fn compare_garments(&mut self, catalogue: &Catalogue<'_>, pictures: &Pictures<'_>) {
        for (name, (file, raster)) in pictures {
            let entry = catalogue.get(name).and_then(|(_, wanted)| wanted.entry);
            let is_garment = entry.is_some_and(|entry| entry.section.name == "garment");
            let Some((folder, _)) = name.rsplit_once('/').filter(|_| is_garment) else { continue };
            let is_alike = |other: &&str| {
                let own = pictures.get(*other).map(|(_, raster)| raster.clone());
                own.or_else(|| built_in(catalogue, other)).is_some_and(|other| {
                    raster.pixels.iter().zip(&other.pixels).filter(|(a, b)| a != b).count()
                        < PLAINLY
                })
            };
            let others = catalogue.within(folder).map(|(other, _)| other);
            if let Some(other) = others.filter(|other| other != name).find(is_alike) {
                let message = format!(
                    "it differs from `{other}` in fewer than {PLAINLY} pixels, so players will \
                     mistake one for the other"
                );
                self.report(Code::LookAlike, file, message);
            }
        }
    }

    fn write(&mut self, catalogue: &Catalogue<'_>, pictures: &Pictures<'_>) {
        let mut keys = BTreeMap::new();
        for (name, wanted) in catalogue.iter() {
            if let Some(other) = keys.insert(key_of(name), name) {
                let place = wanted.entry.map_or_else(Place::folder, |entry| entry.place.clone());
                let message =
                    format!("the pictures `{name}` and `{other}` have one key; rename one");
                self.problems.push(Problem::new(Code::Duplicate, place, message));
            }
        }
        let runs: Vec<_> = pictures.values().map(|(_, raster)| raster.runs()).collect();
        let images = pictures.iter().zip(&runs).map(|((name, (_, raster)), runs)| {
            (key_of(name), Image::new(raster.width as u16, raster.height() as u16, runs))
        });
        if !pictures.is_empty() {
            Gallery::write(&mut images.collect::<Vec<_>>(), self.gallery.insert(Vec::new()));
        }
    }
}

fn place_of(file: &str) -> Place {
    Place { file: file.into(), ..Place::folder() }
}

fn built_in(catalogue: &Catalogue<'_>, name: &str) -> Option<Raster> {
    catalogue.get(name)?.1.built_in.as_ref().map(Raster::of)
}

/// The pictures that a file called `name` holds: one, or each frame of a numbered folder.
fn frames_called<'c>(catalogue: &'c Catalogue<'_>, name: &str) -> Vec<(&'c str, Size)> {
    let frames = (1..).map_while(|frame| catalogue.get(&format!("{name}/{frame}")));
    let found = catalogue.get(name).map_or_else(|| frames.collect(), |only| vec![only]);
    found.into_iter().map(|(name, wanted)| (name, wanted.size)).collect()
}

struct Frame<'c> {
    name: &'c str,
    raster: Raster,
    warning: Option<String>,
}

fn read<'c>(bytes: &[u8], wanted: &[(&'c str, Size)]) -> Result<Vec<Frame<'c>>, (Code, String)> {
    let (name, size) = wanted[0];
    let frames = decode(bytes, size).map_err(|fault| match fault {
        Fault::Size(width, height) => {
            (Code::BadValue, format!("it is {width}×{height} pixels, and must be {size}"))
        }
        Fault::Limit(message) => (Code::Limit, message),
        Fault::Unreadable(message) => (Code::Syntax, message),
    })?;
    let message = match (frames.len(), wanted.len()) {
        (found, count) if found == count => None,
        (found, 1) => Some(format!("it has {found} frames, and must have one")),
        (found, count) => Some(format!(
            "it must have {count} frames, not {found}; or save each by its number, as art/{name}.png"
        )),
    };
    let frame = |(rgba, &(name, _))| {
        let (raster, warning) = Raster::snapped(rgba);
        Frame { name, raster, warning }
    };
    message.map_or_else(
        || Ok(frames.iter().zip(wanted).map(frame).collect()),
        |message| Err((Code::BadValue, message)),
    )
}

/// A name among the game's own is a mistake. One far from them all may be only a sketch.
fn unwanted(catalogue: &Catalogue<'_>, file: &str, name: &str, suggest: bool) -> Problem {
    let typed: String = name.chars().take(80).collect();
    let names = catalogue.iter().map(|(known, _)| known);
    let distance = |known: &str| match known.ends_with(&format!("/{typed}")) {
        true => 1,
        false => strsim::osa_distance(&typed, known),
    };
    let nearest = names.clone().filter(|_| suggest).map(|known| (distance(known), known)).min();
    let slip = nearest.filter(|&(distance, _)| distance <= SLIP);
    let advice = match slip {
        Some((_, known)) => format!("did you mean `{known}`? A new look needs an entry too"),
        None => "`callout-kit art` lists the names. A new look needs an entry too".into(),
    };
    let is_in_a_part = names.clone().any(|known| known.split('/').next() == name.split('/').next());
    let code = if slip.is_some() || is_in_a_part { Code::UnknownName } else { Code::UnusedPicture };
    Problem::new(code, place_of(file), format!("no picture is called `{name}`; {advice}"))
}

/// Makes the smaller copies that the campaign has not drawn itself.
fn add_copies(catalogue: &Catalogue<'_>, pictures: &mut Pictures<'_>) {
    let mut made = Pictures::new();
    for (name, (file, raster)) in &*pictures {
        for (folder, thirds) in COPIES {
            let Some((copy, wanted)) = catalogue.get(&copy_of(name, folder)) else { continue };
            if !pictures.contains_key(copy) {
                made.insert(copy.into(), (file, shrunk(raster, wanted.size, thirds)));
            }
        }
    }
    pictures.append(&mut made);
}

fn shrunk(raster: &Raster, size: Size, thirds: usize) -> Raster {
    if let Size::Exactly(width, height) = size {
        let in_proportion = (raster.height() * width).div_ceil(raster.width);
        return raster.shrunk(width, in_proportion).with_height(height);
    }
    let scaled = |length: usize, step: usize| (length / step * thirds).div_ceil(3) * step;
    let (across, down) = size.steps();
    raster.shrunk(scaled(raster.width, across), scaled(raster.height(), down))
}
