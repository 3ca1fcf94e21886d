//! The handheld's targets, and the runs that measure them.

use std::fmt;

use anyhow::{Context, Result, bail};
use callout_content::season::Bot;
use callout_core::Seed;
use callout_core::format::Pack;
use callout_core::season::{Phase, Start};

use super::fixtures::{largest_pack, largest_town_pack, play, redecorated_pack, save_of};
use super::moments::{Moment, Scene};
use super::twin::Press;
use super::{Bench, Board, Report, Twin, Walk};

const KIB: f64 = 1024.0;
/// Continue, and then unpause.
const RESUME: &str = "settle; press a; wait 400; press a; wait 300";
const PRESS_TO_PIXEL_MS: Target = Target::AtMost(35.0);
const UPDATES_A_SECOND: Target = Target::AtLeast(58.0);

/// What a figure should be.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// This or more.
    AtLeast(f64),
    /// This or less.
    AtMost(f64),
}

/// Something measured.
#[derive(Clone, Debug)]
pub struct Figure {
    /// What, where, and in which unit.
    pub name: String,
    /// How much.
    pub value: f64,
    /// How much it should be.
    pub target: Target,
}

impl Figure {
    fn new(name: impl fmt::Display, value: f64, target: Target) -> Self {
        Self { name: name.to_string(), value, target }
    }

    /// Whether it reaches its target.
    pub fn is_met(&self) -> bool {
        match self.target {
            Target::AtLeast(least) => self.value >= least,
            Target::AtMost(most) => self.value <= most,
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Target::AtLeast(target) | Target::AtMost(target)) = self.target;
        let sign = if matches!(self.target, Target::AtLeast(_)) { ">=" } else { "<=" };
        let verdict = if self.is_met() { "" } else { "MISSED" };
        write!(f, "{:<84} {:>7.1}   {sign} {target:<5} {verdict}", self.name, self.value)
    }
}

/// Updates a second through the second around `moment`. A floor changes only on the beat, so it
/// goes by what its pictures cost.
pub fn frame_rate(board: Board, moment: &Moment) -> Result<Figure> {
    let report = live(&mut Bench::new(board)?, moment)?;
    let (unit, rate) = match moment.scene {
        Scene::Storm | Scene::Queue => ("updates/s", report.measured[0].updates_per_s),
        Scene::Floor => ("pictures/s", 1_000.0 / last_picture_ms(&report)?),
    };
    Ok(Figure::new(format!("{moment}, {}: {unit}", board.name()), rate, UPDATES_A_SECOND))
}

fn last_picture_ms(report: &Report) -> Result<f64> {
    report.picture_ms.last().copied().flatten().context("the screen did not move")
}

fn live(bench: &mut Bench, moment: &Moment) -> Result<Report> {
    bench.drop_on(&moment.save)?.run(&format!("{RESUME}; measure 1000"))
}

/// What `moment` costs with all the art and words in the pack, beside the same built in.
pub fn from_the_pack(moment: &Moment) -> Result<Vec<Figure>> {
    let built_in = live(&mut Bench::new(Board::Picosystem)?, moment)?;
    let packed = live(Bench::new(Board::Picosystem)?.drop_on(redecorated_pack())?, moment)?;
    let share = last_picture_ms(&packed)? / last_picture_ms(&built_in)?;
    let name = |what| format!("{moment}, art and words from the pack: {what}");
    let more_stack = packed.thread_stack_bytes as f64 - built_in.thread_stack_bytes as f64;
    Ok(vec![
        Figure::new(name("time %"), 100.0 * share, Target::AtMost(105.0)),
        Figure::new(name("more RAM, bytes"), more_stack, Target::AtMost(0.0)),
    ])
}

/// What a walk measures.
#[derive(Clone, Debug)]
pub struct Walked {
    /// The slowest of the presses that begin a season, or another part of the day.
    pub change_of_phase: Figure,
    /// The slowest of the screens that move after a press.
    pub moving_screen: Figure,
    /// The slowest other press. A walk that rests adds what that costs, its start and its memory.
    pub others: Vec<Figure>,
}

/// Takes `walk` on `board`.
pub fn along(walk: Walk, board: Board) -> Result<Walked> {
    let (twin, mut bench) = (walk.rehearse(board.layout()), Bench::new(board)?);
    if let Some(save) = twin.save() {
        bench.drop_on(save)?.run("settle")?;
    }
    let (report, name) = (twin.run_on(&mut bench)?, board.name());

    let presses = report.press_to_pixel_ms.iter().zip(twin.presses());
    if let Some((_, inert)) = presses.clone().find(|(ms, _)| ms.is_none()) {
        bail!("{walk}: {} changed nothing", inert.caption);
    }
    let slowest_press = |changes_phase| {
        let (ms, to) =
            slowest(presses.clone().filter(|(_, it)| it.changes_phase == changes_phase))?;
        anyhow::Ok(Figure::new(format!("{walk}, {name}, {to}: ms"), ms, PRESS_TO_PIXEL_MS))
    };
    let (picture_ms, after) = slowest(report.picture_ms.iter().zip(twin.presses()))?;
    let moving = format!("{walk}, {name}, {after}: pictures/s");
    let moving_screen = Figure::new(moving, 1_000.0 / picture_ms, UPDATES_A_SECOND);
    let mut others = vec![slowest_press(false)?];
    if let Some(still) = report.measured.first() {
        let percent = |what, share: f64, most| {
            let name = format!("Still screen, {name}: {what} %");
            Figure::new(name, 100.0 * share, Target::AtMost(most))
        };
        others.extend([
            percent("CPU", still.cpu_busy, 10.0),
            percent("bus", still.bus_busy, 1.0),
            start_up(name, &report)?,
            ram(name, &bench, &report)?,
        ]);
    }
    Ok(Walked { change_of_phase: slowest_press(true)?, moving_screen, others })
}

fn slowest<'a>(
    times: impl Iterator<Item = (&'a Option<f64>, &'a Press)>,
) -> Result<(f64, &'a str)> {
    let times = times.filter_map(|(ms, press)| Some(((*ms)?, press.caption.as_str())));
    times.max_by(|a, b| a.0.total_cmp(&b.0)).context("nothing was timed")
}

/// Starting, and memory through a new season's first morning and a load, with 4,096 jobs.
pub fn with_largest_pack() -> Result<Vec<Figure>> {
    let (bytes, board) = (largest_pack(), Board::Picosystem);
    let pack = Pack::open_unchecked(&bytes)?;
    let save = save_of(&play(pack, Bot::Careful, Start::new(Seed(1)), |game| {
        game.phase() == Phase::Invoice
    }));
    let mut bench = Bench::new(board)?;
    bench.drop_on(&bytes)?.drop_on(&save)?.run("settle")?;
    let mut twin = Twin::new(pack, board.layout(), Some(&save));
    let report =
        twin.confirm_until(|player| player.game().phase() == Phase::Night).run_on(&mut bench)?;
    let name = format!("4,096 jobs in {:.0} KiB", bytes.len() as f64 / KIB);
    Ok(vec![start_up(&name, &report)?, ram(&name, &bench, &report)?])
}

/// The slowest dawn of the self-test's replay in the largest town, the board's draw included.
pub fn dawn() -> Result<Figure> {
    let mut bench = Bench::new(Board::Picosystem)?;
    let report = bench.drop_on(&largest_town_pack())?.run("hold b 300; settle 30000")?;
    let micros = report.logged("slowest dawn: ").and_then(|it| it.strip_suffix(" us"));
    let ms = micros.context("no dawn was logged")?.parse::<f64>()? / 1000.0;
    Ok(Figure::new("Dawn in the largest town: ms", ms, Target::AtMost(50.0)))
}

/// The flash that the firmware takes without the pack.
pub fn firmware_size() -> Result<Figure> {
    let bytes = Bench::new(Board::Picosystem)?.firmware.image()?.len();
    Ok(Figure::new("Firmware without the pack: KiB", bytes as f64 / KIB, Target::AtMost(880.0)))
}

fn start_up(name: &str, report: &Report) -> Result<Figure> {
    let ms = report.lit_at_ms.context("the screen never lit")?;
    Ok(Figure::new(format!("Power-on to title, {name}: ms"), ms, Target::AtMost(1_000.0)))
}

fn ram(name: &str, bench: &Bench, report: &Report) -> Result<Figure> {
    let kib = (bench.firmware.static_ram_bytes()? + report.stack_bytes) as f64 / KIB;
    Ok(Figure::new(
        format!("Static RAM and deepest stack, {name}: KiB"),
        kib,
        Target::AtMost(224.0),
    ))
}
