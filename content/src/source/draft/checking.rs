//! Making a pack of the entries that have been read, and taking out those that the core refuses.

use callout_core::Key;
use callout_core::format::{Flaw, FlawCause};

use super::{Draft, Entry};
use crate::art::Compiled;
use crate::{Code, Place, Problem, Severity, Source};

impl Source {
    /// Reads every entry, without auditing. It never fails: the draft lists what is wrong.
    #[doc(hidden)]
    pub fn draft(&self) -> Draft {
        let mut draft = Draft::read(self);
        draft.link();
        draft.check_records();
        draft.add_art(self);
        draft
    }
}

impl Draft {
    /// Pictures are named after entries, so they are read last.
    fn add_art(&mut self, source: &Source) {
        let Compiled { gallery, mut problems } = Compiled::of(source, self, self.complete);
        problems.extend(source.unread.iter().map(|(file, why)| {
            Problem::new(Code::Limit, Place { file: file.clone(), ..Place::folder() }, why)
        }));
        // In a folder with no `[campaign]`, `art/` may hold only a designer's sketches.
        if self.find(&["campaign"], Key::default()).is_none() {
            let of_files = problems.iter_mut().filter(|it| crate::art::is_picture(&it.place.file));
            of_files.for_each(|problem| problem.severity = Severity::Warning);
        }
        let (errors, warnings): (Vec<_>, _) = problems.into_iter().partition(Problem::is_error);
        self.problems.extend(errors);
        self.warnings = warnings;
        let Some(size) = gallery.as_ref().map(Vec::len) else { return };
        self.gallery = gallery;
        match self.write(Vec::new()) {
            Ok(bytes) => self.bytes = bytes,
            Err(mut problem) => {
                problem.message += &format!("; its pictures take {size} bytes");
                self.problems.push(*problem);
                self.gallery = None;
            }
        }
    }

    /// Writes the pack, or an empty one if the content does not fit.
    fn link(&mut self) {
        self.bytes = self.write(Vec::new()).unwrap_or_else(|problem| {
            self.problems.push(*problem);
            self.entries.iter_mut().for_each(|entry| entry.record = None);
            self.write(Vec::new()).expect("an empty pack fits")
        });
    }

    /// Runs the core's own checks, and takes the records that fail out of the pack.
    fn check_records(&mut self) {
        let mut failed: Vec<_> = self.flaws(|_| true).collect();
        let own = failed.iter().map(|&(at, flaw)| (&self.entries[at], flaw));
        let own = own.filter(|&(entry, flaw)| !self.is_knock_on(entry, flaw));
        let problems: Vec<_> = own
            .map(|(it, flaw)| {
                Problem::new(Code::BadValue, it.place_of(flaw.field), flaw.to_string())
            })
            .collect();
        self.problems.extend(problems);
        // What named those records goes too, or the audit would call sound jobs unwinnable.
        while !failed.is_empty() {
            failed.iter().for_each(|&(at, _)| self.entries[at].record = None);
            self.link();
            failed = self.flaws(|entry| self.names_a_fault(entry)).collect();
        }
    }

    /// The position and flaw of each `suspect` entry in the pack that the core would refuse.
    fn flaws(&self, suspect: impl Fn(&Entry) -> bool) -> impl Iterator<Item = (usize, Flaw)> {
        let (pack, entries) = (self.pack(), self.entries.iter().enumerate());
        let suspects = entries.filter(move |(_, entry)| entry.record.is_some() && suspect(entry));
        suspects.filter_map(move |(at, it)| Some((at, (it.section.check)(pack, it.key()).err()?)))
    }

    fn names_a_fault(&self, entry: &Entry) -> bool {
        let mut used = entry.uses.iter().map(|(section, key, _)| self.find(&[*section], *key));
        used.any(|used| used.is_none_or(|used| used.record.is_none()))
    }

    /// Whether `flaw` may be only the absence of another entry, whose fault has been reported.
    fn is_knock_on(&self, entry: &Entry, flaw: Flaw) -> bool {
        let mut absent = self.entries.iter().filter(|other| other.record.is_none());
        match flaw.cause {
            FlawCause::Companions => !self.complete || absent.next().is_some(),
            FlawCause::Peers => absent.any(|other| other.section.name == entry.section.name),
            _ => self.names_a_fault(entry),
        }
    }
}
