//! The bot that plays as a newcomer does.

use std::cmp::Reverse;

use callout_core::rig::{Command, CornerView, Fabric, Fall, Plan, Stage, Task, Tension, View};
use callout_core::{Day, Percent, Purpose, Rng, Seed};

use super::plans::{permitted, strengthen};
use super::{Bot, edit_toward, is_idle};

const PURPOSE: Purpose = Purpose::named("bot.rig.novice");
/// How many lines it tries before it settles.
const PATIENCE: usize = 5;
/// It looks only at this part of the legal lines: those that cover the most.
const LIKELY: Percent = Percent(35);
/// How often it picks the fabric that the forecast calls for.
const READS_FORECAST: Percent = Percent(85);
/// How far up a forecast range it takes a load to be, in hundredths of the range.
const GUESS: std::ops::RangeInclusive<i32> = 20..=130;
/// The chance in each tick that it notices something to do.
const NOTICES: Percent = Percent(2);
/// A pond that it notices.
const SAGGING: Percent = Percent(25);
/// A garden that it takes a tarp to.
const WILTING: Percent = Percent(90);

/// Tries a few lines that cover the bed and sizes their hardware from the forecast. It never reads
/// an anchor's hint, it guesses where in a range the load will fall, and it is slow in a storm.
#[derive(Clone, Debug)]
pub struct Novice {
    rng: Rng,
    /// The lines that it has still to try, once it has looked around.
    untried: Option<Vec<Plan>>,
    /// The best of those that it has tried, and how well it liked it.
    favourite: Option<(i32, Plan)>,
}

impl Novice {
    /// A bot whose misjudgements follow from `seed` and `day`.
    pub fn new(seed: Seed, day: Day) -> Self {
        Self { rng: Rng::keyed(seed, PURPOSE, day, 0), untried: None, favourite: None }
    }

    fn rig(&mut self, view: View<'_>) -> Option<Command> {
        let mut untried = self.untried.take().unwrap_or_else(|| self.shortlist(view));
        let edit = loop {
            let Some(line) = untried.last() else { break None };
            if let Some(edit) = edit_toward(view.plan(), line) {
                break Some(edit);
            }
            let judged = self.judge(view);
            self.favourite =
                self.favourite.take().into_iter().chain([judged]).max_by_key(|at| at.0);
            untried.pop();
        };
        self.untried = Some(untried);
        let (_, favourite) = match edit {
            Some(edit) => return Some(edit),
            None => self.favourite.as_ref()?,
        };
        edit_toward(view.plan(), favourite).or(Some(Command::Commit))
    }

    fn shortlist(&mut self, view: View<'_>) -> Vec<Plan> {
        let (yard, gear, terms) = (view.yard(), view.gear(), view.terms());
        let forecast = view.forecast();
        let leaks = !terms.beyond_saving && (forecast.rain == Fall::Heavy || forecast.fine_hail);
        let membrane = leaks == self.rng.chance(READS_FORECAST);

        let mut lines = permitted(view);
        lines.sort_by_key(|line| Reverse(line.cover(yard)));
        if !terms.beyond_saving {
            lines.truncate(PATIENCE.max(LIKELY.of(lines.len() as i32) as usize));
        }
        let mut shortlist = Vec::new();
        while shortlist.len() < PATIENCE && !lines.is_empty() {
            let mut line = lines.swap_remove(self.rng.below(lines.len() as u32) as usize);
            line.tension = self.rng.pick(&Tension::ALL).copied().unwrap_or_default();
            let dearer = Plan { fabric: Fabric::Membrane, ..line.clone() };
            let affordable = dearer.cost(yard, gear) <= terms.budget;
            shortlist.push(if membrane && affordable { dearer } else { line });
        }
        shortlist
    }

    /// Fits hardware to the line on show, as far as the money goes, and says how well it likes it.
    fn judge(&mut self, view: View<'_>) -> (i32, Plan) {
        let (yard, gear) = (view.yard(), view.gear());
        let mut plan = view.plan().clone();
        let mut shortfall = 0;
        for corner in view.corners() {
            let (at, load) = (usize::from(corner.index), self.guess(corner));
            let rating = |grade| i32::from(gear.hardware(grade).rating.0);
            strengthen(view, &mut plan, at, load);
            shortfall += (load * 100 / rating(plan.corners[at].grade).max(1) - 100).max(0);
        }
        let dollars = plan.cost(yard, gear).0 / 100;
        (i32::from(view.quote().cover.0) - shortfall - dollars / 2, plan)
    }

    fn guess(&mut self, corner: CornerView<'_>) -> i32 {
        let range = corner.forecast.unwrap_or_default();
        let (low, high) = (i32::from(range.low.0), i32::from(range.high.0));
        low + (high - low) * self.rng.within(GUESS) / 100
    }
}

impl Bot for Novice {
    fn next(&mut self, view: View<'_>) -> Option<Command> {
        match view.stage() {
            Stage::Rigging => self.rig(view),
            Stage::Storm if is_idle(view) && self.rng.chance(NOTICES) => {
                let in_hand = view.rigger()?.task();
                most_obvious(view).filter(|&task| in_hand != Some(task)).map(Command::Work)
            }
            Stage::Storm | Stage::Debrief => None,
        }
    }
}

/// What the storm's screen would be pointing at.
fn most_obvious(view: View<'_>) -> Option<Task> {
    let overloaded = view.gust().and_then(|loads| {
        view.corners().find(|corner| loads[usize::from(corner.index)] > corner.limit)
    });
    let obvious = |task: &Task| match task {
        Task::Rehook(_) | Task::Chore(_) => true,
        Task::Push => view.sail().pond >= SAGGING,
        Task::Tarp => view.garden() < WILTING,
        _ => false,
    };
    let hold = overloaded.map(|corner| Task::Brace(corner.index));
    hold.filter(|&task| view.place_of(task).is_ok())
        .or_else(|| view.tasks().map(|(task, _)| task).find(obvious))
}
