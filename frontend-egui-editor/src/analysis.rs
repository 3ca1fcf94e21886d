//! What the tools make of one revision of the content.

use std::collections::{BTreeMap, HashMap};

use callout_content::internal::audit::{Depth, Lock, Puzzle, Receipt};
use callout_content::internal::board::Reach;
use callout_content::internal::edit::{Address, Catalogue, Size};
use callout_content::internal::{Draft, Progress};
use callout_content::{Build, Problem, Source};
use callout_core::board::{self, Job, Rank};
use callout_core::format::{Fingerprint, Pack};
use callout_core::money::Pay;
use callout_core::season::{Card, Rules};
use callout_core::{Art, Cents, Day, JobKey, Key};

/// Seeds times jobs in the reach report that comes with an edit's first receipt. Only a large pool
/// gets fewer seeds than `check` takes, and it gets the rest with its variants.
const QUICK_REACH: u32 = 256 * Reach::CHECK_SEEDS;

/// The build, the reach report and the problems, as `callout-kit check` finds them.
pub(crate) struct Analysis {
    /// The revision of the session that it is of.
    pub(crate) revision: u64,
    pub(crate) build: Build,
    pub(crate) reach: Option<Reach>,
    /// Errors, then warnings.
    pub(crate) problems: Vec<Problem>,
    pub(crate) jobs: HashMap<JobKey, Figures>,
    /// The receipts to start the next audit from.
    pub(crate) lock: Lock,
    /// A digest of the campaign's pictures.
    pub(crate) art: Fingerprint,
    /// Every picture that the campaign may have, but for the smaller copies.
    pub(crate) pictures: Vec<Slot>,
    by_entry: HashMap<Address, Vec<usize>>,
    /// Stands in for the pack while the audit refuses a job. A draft's lacks the campaign's words.
    refused: Option<Vec<u8>>,
}

/// A picture that a campaign may have.
pub(crate) struct Slot {
    pub(crate) name: String,
    pub(crate) size: Size,
    /// The entry that it shows.
    pub(crate) owner: Option<Address>,
    /// Whether the campaign has one of its own.
    pub(crate) is_own: bool,
    /// Whether it must have, and has not.
    pub(crate) is_missing: bool,
}

impl Slot {
    pub(crate) fn folder(&self) -> &str {
        self.name.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    fn all(draft: &Draft) -> Vec<Self> {
        let catalogue = Catalogue::of(draft);
        let whole = catalogue.iter().filter(|(name, _)| !Catalogue::is_copy(name));
        let slots = whole.map(|(name, wanted)| {
            let is_own = Catalogue::drawn(draft, name).is_some();
            let owner = wanted.entry.map(|it| it.address());
            let is_missing = wanted.is_required && !is_own;
            Self { name: name.into(), size: wanted.size, owner, is_own, is_missing }
        });
        slots.collect()
    }
}

/// What a job's card and the ladder say of it.
#[derive(Clone, Copy)]
pub(crate) struct Figures {
    pub(crate) top_pay: Cents,
    pub(crate) exposure: Cents,
    /// The lowest tier that lists it, if it is in the pool.
    pub(crate) listed_from: Option<Rank>,
    /// The share of all tiers' boards that drew it, if it is in the pool.
    pub(crate) seen: Option<f64>,
    /// Its first night on the spine.
    pub(crate) scripted_on: Option<Day>,
    /// Whether it waits on another job or on the town, which the reach report's boards never meet.
    pub(crate) is_conditional: bool,
}

impl Analysis {
    pub(crate) fn of(
        revision: u64,
        source: &Source,
        lock: Lock,
        depth: Depth,
        progress: &dyn Progress,
    ) -> Option<Self> {
        let build = Build::to_depth(source, &lock, depth, progress)?;
        let seeds = match depth {
            Depth::Written => QUICK_REACH / build.draft.pack().keys::<Job>().len().max(1) as u32,
            Depth::Variants => Reach::CHECK_SEEDS,
        };
        let reach = build.reach(seeds.clamp(1, Reach::CHECK_SEEDS));
        let mut problems = build.check_with(reach.as_ref());
        problems.sort_by_key(|problem| problem.severity);
        let mut by_entry = HashMap::<_, Vec<_>>::new();
        for (at, problem) in problems.iter().enumerate() {
            Address::of(&problem.place)
                .inspect(|it| by_entry.entry(it.clone()).or_default().push(at));
        }
        // A half-typed field hides jobs from the audit, and their receipts will be wanted again.
        let lock = if build.draft.problems.is_empty() { build.audit.lock().clone() } else { lock };
        let refused = build.bytes.is_none().then(|| build.as_written()).flatten();
        let art = Fingerprint::of(&build.draft.pack().bytes_of::<Art>(Key::default()));
        let (pictures, jobs) = (Slot::all(&build.draft), HashMap::new());
        let mut analysis =
            Self { revision, build, reach, problems, jobs, lock, art, pictures, by_entry, refused };
        analysis.jobs = analysis.rules().map(|it| analysis.figures(&it)).unwrap_or_default();
        Some(analysis)
    }

    /// Whether it has left variants or boards for a deeper look.
    pub(crate) fn is_hasty(&self) -> bool {
        let boards = Reach::CHECK_SEEDS * u32::from(Reach::DAYS);
        self.build.audit.is_partial() || self.reach.as_ref().is_some_and(|it| it.boards < boards)
    }

    /// The pack, or as much of it as is sound.
    pub(crate) fn pack(&self) -> Pack<'_> {
        let refused = || Pack::reopen(self.refused.as_deref()?);
        self.build.pack().or_else(refused).unwrap_or(self.build.draft.pack())
    }

    /// The pack that players would get: none with errors, or while variants are still to be proved.
    pub(crate) fn whole_pack(&self) -> Option<&Vec<u8>> {
        self.build.bytes.as_ref().filter(|_| !self.build.audit.is_partial())
    }

    /// The receipts to keep on disk, once they lack no puzzle for want of its variants.
    pub(crate) fn whole_lock(&self) -> Option<&Lock> {
        (!self.build.audit.is_partial()).then_some(&self.lock)
    }

    pub(crate) fn rules(&self) -> Option<Rules<'_>> {
        Rules::of(self.pack()).ok()
    }

    pub(crate) fn problems_of(&self, entry: &Address) -> impl Iterator<Item = &Problem> + use<'_> {
        self.by_entry.get(entry).into_iter().flatten().map(|&at| &self.problems[at])
    }

    pub(crate) fn receipt(&self, job: &str) -> Option<(Puzzle, &Receipt)> {
        self.build.audit.of_job(job_key(job))
    }

    fn figures(&self, rules: &Rules<'_>) -> HashMap<JobKey, Figures> {
        let mut exposures = BTreeMap::new();
        let figures = |(key, job): (_, Job<'_>)| {
            let card = || Card::at_list_price(rules, key, board::Slot::Pool);
            let exposure = exposures
                .entry(Puzzle::of(&job, &rules.economy))
                .or_insert_with(|| card().map(|card| card.exposure.total()));
            let (job, top_pay) = (&job, Pay::list(&job, &rules.economy).top());
            let lists = |&rank: &Rank| job.weight > 0 && rules.ladder.lists(rank, job, top_pay);
            let seen = self.reach.as_ref().and_then(|reach| {
                let boards = f64::from(reach.boards) * reach.tiers.len() as f64;
                Some(f64::from(*reach.shown.get(&key)?) / boards)
            });
            let night = rules.season().spine.iter().position(|&scripted| scripted == key);
            let figures = Figures {
                top_pay,
                exposure: (*exposure)?,
                listed_from: rules.ladder.ranks().find(lists),
                seen,
                scripted_on: night.map(|night| Day(night as u16 + 1)),
                is_conditional: job.after.is_some() || job.town.is_some(),
            };
            Some((key, figures))
        };
        rules.pack.all().filter_map(figures).collect()
    }
}

pub(crate) fn job_key(id: &str) -> JobKey {
    Key::of(id).into()
}
