//! From source to a pack: read, audit, link. Content with an error gives no pack.

use std::path::Path;
use std::sync::LazyLock;

use callout_core::board::Job;
use callout_core::door::House;
use callout_core::format::{self, Pack};
use callout_core::rig::Gear;
use callout_core::season::Rules;
use callout_core::{Key, limits};

use crate::audit::{Audit, Depth, Lock, Receipt};
use crate::board::{self, Reach};
use crate::door::AUDIT_SEEDS;

use crate::words::{self, Languages};
use crate::{Code, Draft, Error, Place, Problem, Progress, Source, files, season, story, town};

/// Content that has been read and audited.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Build {
    /// Its entries.
    #[doc(hidden)]
    pub draft: Draft,
    /// Its receipts.
    #[doc(hidden)]
    pub audit: Audit,
    /// Everything that stops it being a pack, in order of file and line.
    pub errors: Vec<Problem>,
    /// The pack, if there are no errors.
    pub bytes: Option<Vec<u8>>,
    translation_warnings: Vec<Problem>,
}

impl Build {
    /// Builds `source`, reusing the receipts in its lock.
    pub fn of(source: &Source) -> Self {
        Self::watched(source, &Lock::of(source), &()).expect("nothing cancels it")
    }

    /// The pack, if there are no errors.
    pub fn pack(&self) -> Option<Pack<'_>> {
        Pack::reopen(self.bytes.as_deref()?)
    }

    /// The pack's bytes, or else every error.
    pub fn into_bytes(self) -> Result<Vec<u8>, Error> {
        self.bytes.ok_or(Error::Content(self.errors))
    }

    /// Every error and every warning, in order of file and line.
    pub fn check(&self) -> Vec<Problem> {
        self.check_with(self.reach(Reach::CHECK_SEEDS).as_ref())
    }
}

#[doc(hidden)]
impl Build {
    /// Builds `source`, reusing the receipts in `lock`. It gives nothing if `progress` cancels.
    pub fn watched(source: &Source, lock: &Lock, progress: &dyn Progress) -> Option<Self> {
        Self::to_depth(source, lock, Depth::Variants, progress)
    }

    /// The same, auditing as far as `depth`.
    pub fn to_depth(
        source: &Source,
        lock: &Lock,
        depth: Depth,
        progress: &dyn Progress,
    ) -> Option<Self> {
        let draft = source.draft();
        let audit = Audit::to_depth(&draft, lock, depth, progress)?;
        let mut errors: Vec<_> =
            draft.problems.iter().cloned().chain(draft.missing_sections()).collect();
        let mut derived = season::links::derive(&draft, &mut errors);
        derived.extend(story::links::derive(&draft, &mut errors));
        derived.extend(audit.records());
        derived.extend(words::records(&draft));
        errors.extend(unwinnable(&draft, &audit));
        let mut translation_warnings = Vec::new();
        let languages = Languages::read(source, &draft, &mut translation_warnings);
        errors.extend(translation_warnings.extract_if(.., |problem| problem.is_error()));
        let bytes = errors
            .is_empty()
            .then(|| link(&draft, &derived, &languages))
            .transpose()
            .unwrap_or_else(|problem| {
                errors.push(*problem);
                None
            });
        sort(&mut errors);
        Some(Self { draft, audit, errors, bytes, translation_warnings })
    }

    /// A pack to try edits in, even of jobs that the audit refuses. It has no variants, so each
    /// yard and storm is as it is written, and no translations.
    pub fn as_written(&self) -> Option<Vec<u8>> {
        let mut derived = season::links::derive(&self.draft, &mut Vec::new());
        derived.extend(self.audit.witnesses().chain(words::records(&self.draft)));
        let bytes = self.draft.write(derived).ok().filter(|_| self.draft.is_sound())?;
        Pack::open(&bytes).is_ok().then_some(bytes)
    }

    /// The reach report, if there are an economy, tiers and a spine to draw boards with.
    pub fn reach(&self, seeds: u32) -> Option<Reach> {
        let rules = Rules::of(self.pack().unwrap_or(self.draft.pack())).ok()?;
        Some(Reach::measure(&rules, seeds))
    }

    /// [`check`](Self::check) with a reach report that has been measured already.
    pub fn check_with(&self, reach: Option<&Reach>) -> Vec<Problem> {
        let mut problems = self.errors.clone();
        problems.extend_from_slice(&self.translation_warnings);
        problems.extend_from_slice(&self.draft.warnings);
        problems.extend(board::warnings(&self.draft, &self.audit, reach));
        problems.extend(story::warnings(&self.draft));
        problems.extend(crate::ute::inert_tools(&self.draft));
        problems.extend(crate::rig::in_mid_air(&self.draft));
        problems.extend(self.draft.placeholders());
        problems.extend(town::unplaced(&self.draft).filter(|_| self.draft.is_sound()).map(
            |site| {
                let message = format!(
                    "no `[[structure]]` has `{}` as its site, so it is not on the town's map",
                    site.id
                );
                Problem::new(Code::Unplaced, site.place.clone(), message)
            },
        ));
        sort(&mut problems);
        problems
    }
}

fn sort(problems: &mut [Problem]) {
    problems.sort_by(|a, b| (&a.place.file, a.place.line).cmp(&(&b.place.file, b.place.line)));
}

/// Writes the pack, and opens it as a frontend will.
fn link(
    draft: &Draft,
    derived: &[format::Entry<Vec<u8>>],
    languages: &Languages,
) -> Result<Vec<u8>, Box<Problem>> {
    let bytes = languages.link(|translations| draft.write([derived, &translations].concat()))?;
    match Pack::open(&bytes) {
        Ok(_) => Ok(bytes),
        Err(why) => Err(Box::new(Problem::new(
            Code::BadValue,
            Place::folder(),
            format!("the pack would not open: {why}"),
        ))),
    }
}

fn unwinnable<'a>(draft: &'a Draft, audit: &'a Audit) -> impl Iterator<Item = Problem> + 'a {
    // A receipt says nothing while a trade's shared rules are at fault or missing.
    let has_gear = draft.pack().has::<Gear>(Key::default());
    let has_house = draft.pack().has::<House>(Key::default());
    draft.pack().keys::<Job>().filter_map(move |key| {
        let (puzzle, receipt) = audit.of_job(key)?;
        let auditable = if matches!(receipt, Receipt::Rig(_)) { has_gear } else { has_house };
        if !auditable || puzzle.is_admitted(receipt) {
            return None;
        }
        let (code, field, why) = match receipt {
            Receipt::Rig(receipt) if receipt.holding > 0 => {
                (Code::FalseClaim, "beyond_saving", "has a line that saves the garden, so it is not beyond saving".into())
            }
            Receipt::Rig(receipt) => {
                let (lines, marginal, garden) = (receipt.lines(), receipt.marginal, receipt.best_garden);
                (Code::Unwinnable, "", format!("has no holding line: of {lines} lines {marginal} are marginal, and the best garden is {garden}"))
            }
            Receipt::Door(receipt) => (Code::Unwinnable, "", format!("is too hard: the careful bot won {} of {AUDIT_SEEDS} nights", receipt.won)),
        };
        let message = format!("job `{}`: {} {why}", draft.id::<Job>(key), puzzle.name(draft));
        Some(Problem::new(code, draft.place::<Job>(key, field), message))
    })
}

/// The shipped campaign as a pack, compiled on first use.
pub fn shipped_pack() -> Pack<'static> {
    Pack::reopen(shipped_bytes()).expect("the compiler wrote it")
}

/// The bytes of [`shipped_pack`].
pub fn shipped_bytes() -> &'static [u8] {
    static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        Build::of(&Source::shipped())
            .into_bytes()
            .unwrap_or_else(|errors| panic!("the shipped campaign has errors:\n{errors}"))
    });
    &BYTES
}

/// The bytes of a pack that [`Pack::open`] accepts: compiled from a folder, or read from a file.
pub fn load_pack(path: &Path) -> Result<Vec<u8>, Error> {
    if path.is_dir() {
        return Build::of(&Source::read(path)?).into_bytes().map_err(|error| error.in_folder(path));
    }
    let bytes = files::read_limited(path, limits::PACK_BYTES)?;
    Pack::open(&bytes).map_err(Error::format(path))?;
    Ok(bytes)
}
