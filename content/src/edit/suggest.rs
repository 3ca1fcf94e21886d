//! Searching nearby values for the smallest change that gives a job what a designer wants of it.

use callout_core::board::{Job, Terms};
use callout_core::money::Economy;
use callout_core::rig::Setup;
use callout_core::{Cents, Key};
use rayon::prelude::*;

use super::{Address, Change, Excerpt, Layer, Outline, Piece, Value, Written, YardPlan};
use crate::rig::{Survey, obvious_result};
use crate::{Draft, Progress, door};

/// How many steps from what is written the search goes.
const STEPS: u8 = 6;
/// It stops at the step that gives it this many.
const ENOUGH: usize = 3;
/// The most that it offers.
const MOST: usize = 5;

/// What is wanted of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The audit admits it.
    Winnable,
    /// The audit admits it, and the obvious rig loses.
    Puzzling,
}

/// One change that meets an [`Aim`].
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// What it does, such as "Raise Steel post to 2.4 m".
    pub says: String,
    /// The entry that it changes.
    pub entry: Address,
    /// What that would say.
    pub value: Value,
}

/// Something that can be changed by degrees. A sign is the way that it goes.
#[derive(Clone, Copy, Debug)]
enum Knob {
    Float,
    /// Of the storm, or of the crowd.
    Scale {
        list: &'static str,
        field: &'static str,
        sign: f64,
    },
    Strength(usize, f64),
    Height(usize, f64),
    Shift(Piece, [f64; 2]),
    Capacity,
}

/// A job, and the entries that its night is made of.
struct Night<'o> {
    outline: &'o Outline,
    job: Written<'o>,
    site: Written<'o>,
    challenge: Written<'o>,
    terms: Terms,
}

impl Outline {
    /// The smallest single changes that meet `aim` for a job, in its yard as that is written. There
    /// are none if the job is at fault, and it gives nothing if `progress` cancels.
    pub fn suggest(
        &self,
        job: &Address,
        aim: Aim,
        progress: &dyn Progress,
    ) -> Option<Vec<Suggestion>> {
        let Some(night) = Night::of(self, job) else { return Some(Vec::new()) };
        let (excerpt, mut knobs, mut found) =
            (Excerpt::for_yards(self), night.knobs(aim), Vec::new());
        for step in 1..=STEPS {
            progress.report(usize::from(step) - 1, STEPS.into());
            let tried = knobs.par_iter().map(|&knob| {
                let change = night.turned(knob, step.into()).filter(|_| !progress.is_cancelled());
                change.filter(|change| night.meets(aim, change, &excerpt) == Some(true))
            });
            let tried: Vec<_> = tried.collect();
            if progress.is_cancelled() {
                return None;
            }
            let mut results = tried.iter();
            knobs.retain(|_| results.next().is_some_and(Option::is_none));
            found.extend(tried.into_iter().flatten());
            if found.len() >= ENOUGH {
                break;
            }
        }
        found.truncate(MOST);
        Some(found)
    }
}

fn terms_in(draft: &Draft, job: &Address) -> Option<Terms> {
    let pack = draft.pack();
    Some(pack.get::<Job>(Key::of(&job.id).into())?.terms(&pack.only::<Economy>()?))
}

impl<'o> Night<'o> {
    fn of(outline: &'o Outline, job: &Address) -> Option<Self> {
        let (terms, job) = (terms_in(&outline.source().draft(), job)?, outline.get(job)?);
        let named = |field, sections| outline.find(sections, job.value.get(field)?.text()?);
        let (site, challenge) =
            (named("site", &["yard", "venue"])?, named("challenge", &["storm", "crowd"])?);
        Some(Self { outline, job, site, challenge, terms })
    }

    /// Those that touch the fewest other jobs come first.
    fn knobs(&self, aim: Aim) -> Vec<Knob> {
        let sign = if aim == Aim::Winnable { -1.0 } else { 1.0 };
        let scale = |list, field| Knob::Scale { list, field, sign };
        if matches!(self.terms, Terms::Door(_)) {
            let knobs = [Knob::Capacity, scale("arrivals", ""), scale("odds", "")];
            return if aim == Aim::Winnable { knobs.into() } else { Vec::new() };
        }
        let anchors = 0..self.site.value.get("anchors").map_or(0, |it| it.items().len());
        let pieces = anchors.clone().map(|nth| Piece { layer: Layer::Anchors, nth });
        let ways = [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]];
        let shifts = [Piece::BED]
            .into_iter()
            .chain(pieces)
            .flat_map(|it| ways.map(|way| Knob::Shift(it, way)));
        (Some(Knob::Float).filter(|_| aim == Aim::Winnable).into_iter())
            .chain(anchors.clone().map(|nth| Knob::Strength(nth, -sign)))
            .chain(anchors.flat_map(|nth| [1.0, -1.0].map(|sign| Knob::Height(nth, sign))))
            .chain(shifts)
            .chain([scale("gusts", "adds"), scale("timeline", "wind")])
            .chain([scale("timeline", "hail"), scale("timeline", "rain")])
            .collect()
    }

    /// The change that `knob` makes at `step`, unless it makes none.
    fn turned(&self, knob: Knob, step: f64) -> Option<Suggestion> {
        let entry = match knob {
            Knob::Float => self.job,
            Knob::Scale { .. } => self.challenge,
            _ => self.site,
        };
        let mut value = entry.value.clone();
        let name = |nth| Some(self.site.value.at(&format!("anchors.{nth}.name"))?.plain());
        let mut add = |path: &str, amount: f64| {
            let Value::Number(number) = value.at_mut(path)? else { return None };
            *number = ((*number + amount) * 100.0).round() / 100.0;
            Some(*number)
        };
        let says = match knob {
            Knob::Float => {
                let Terms::Rig(terms) = self.terms else { return None };
                let mut constraints =
                    self.job.value.get("constraints").map(Value::items).unwrap_or_default().iter();
                let cap = constraints.position(|it| it.get("cap").is_some());
                let budget = f64::from(terms.budget.0) / 100.0 + 5.0 * step * step;
                match cap {
                    Some(nth) => *value.at_mut(&format!("constraints.{nth}.cap"))? = budget.into(),
                    None => value.set("float", Value::Number(budget)),
                }
                format!("Raise this job's budget to {}", Cents((budget * 100.0) as i32))
            }
            Knob::Capacity => format!("Let the venue hold {}", add("capacity", 2.0 * step)?),
            Knob::Strength(nth, sign) => {
                let strength = add(&format!("anchors.{nth}.strength"), sign * 0.5 * step)?;
                let verb = if sign > 0.0 { "Strengthen" } else { "Weaken" };
                format!("{verb} {} to {strength} kN", name(nth)?)
            }
            Knob::Height(nth, sign) => {
                let height = add(&format!("anchors.{nth}.height"), sign * 0.25 * step)?;
                format!(
                    "{} {} to {height} m",
                    if sign > 0.0 { "Raise" } else { "Lower" },
                    name(nth)?
                )
            }
            Knob::Shift(piece, way) => {
                let (mut plan, metres) = (YardPlan(value), 0.5 * step);
                plan.shift(piece, way.map(|it| it * metres));
                value = plan.0;
                let what = if piece == Piece::BED { "the bed".into() } else { name(piece.nth)? };
                let way = match way {
                    [-1.0, _] => "left",
                    [1.0, _] => "right",
                    [_, -1.0] => "back",
                    _ => "forward",
                };
                format!("Move {what} {metres} m {way}")
            }
            Knob::Scale { list, field, sign } => {
                let percent = 10.0 * step;
                scale(value.get_mut(list)?, field, 1.0 + sign * percent / 100.0);
                let what = if list == "timeline" { field } else { list };
                let verb = if sign > 0.0 { "Raise" } else { "Cut" };
                format!("{verb} the {what} of {} by {percent}%", entry.address)
            }
        };
        (value != *entry.value).then(|| Suggestion { says, entry: entry.address.clone(), value })
    }

    fn meets(&self, aim: Aim, change: &Suggestion, excerpt: &Excerpt) -> Option<bool> {
        let key = |entry: Written<'_>| Key::of(&entry.address.id);
        let (site, challenge) = (key(self.site).into(), key(self.challenge).into());
        // A door draws on much of the campaign, and a job's terms on its economy.
        let (draft, terms) =
            if matches!(self.terms, Terms::Door(_)) || change.entry == *self.job.address {
                let edited =
                    self.outline.changed([Change::Set(change.entry.clone(), change.value.clone())]);
                let draft = edited.ok()?.source().draft();
                let terms = terms_in(&draft, self.job.address)?;
                (draft, terms)
            } else {
                let with = |excerpt: Excerpt, entry: Written<'_>| {
                    let value =
                        if change.entry == *entry.address { &change.value } else { entry.value };
                    excerpt.with(entry.section.name, value)
                };
                (
                    [self.site, self.challenge].into_iter().fold(excerpt.clone(), with).draft(),
                    self.terms,
                )
            };
        let pack = draft.pack();
        Some(match terms {
            Terms::Door(terms) => door::audit(pack, site, challenge, terms).is_admitted(),
            Terms::Rig(terms) => {
                let is_hard_enough = aim == Aim::Winnable
                    || !obvious_result(pack, Setup::new(site, challenge, terms))?.1;
                is_hard_enough && Survey::fly(pack, site, challenge)?.receipt(terms).admits(terms)
            }
        })
    }
}

/// Scales each number in `value` to a whole one: those under the key `field`, or all if that is
/// empty.
fn scale(value: &mut Value, field: &str, factor: f64) {
    match value {
        Value::Number(number) if field.is_empty() => *number = (*number * factor).round(),
        Value::List(items) => items.iter_mut().for_each(|item| scale(item, field, factor)),
        Value::Table(pairs) => {
            let wanted = pairs.iter_mut().filter(|(key, _)| field.is_empty() || key == field);
            wanted.for_each(|(_, value)| scale(value, "", factor));
        }
        _ => {}
    }
}
