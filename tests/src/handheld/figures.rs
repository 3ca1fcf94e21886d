//! The handheld's targets, and the runs that measure them.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result};
use callout_content::season::Bot;
use callout_content::shipped_pack;
use callout_core::format::Pack;
use callout_core::season::{Game, Phase, Start};
use callout_core::{Day, Seed, Wins};
use callout_screens::Button;

use super::fixtures::{largest_pack, largest_town_pack, play, save_of};
use super::{Bench, Board, Report, Twin};

const KIB: f64 = 1024.0;
const SEASON_DAYS: u16 = 28;
/// A busy moment is saved this long before it comes, to allow for resuming.
const LEAD_TICKS: usize = 16;
/// Continue, and then unpause.
const RESUME: &str = "settle; press a; wait 400; press a; wait 300";
const PRESS_TO_PIXEL_MS: Target = Target::AtMost(35.0);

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
        write!(f, "{:<68} {:>7.1}   {sign} {target:<5} {verdict}", self.name, self.value)
    }
}

/// The busiest moment that the shipped spine has at one site.
#[derive(Clone, Debug)]
pub struct Moment {
    /// The site.
    pub name: String,
    /// A save from just before it.
    pub save: Vec<u8>,
    /// Whether it is a storm rather than a queue.
    pub is_storm: bool,
    /// Wind, rain and hail together, or the length of the queue.
    pub severity: u32,
}

/// Every yard of the spine in its worst weather, and every venue with its longest queue.
pub fn busiest_moments() -> Vec<Moment> {
    let mut moments = BTreeMap::<String, Moment>::new();
    for day in 1..=SEASON_DAYS {
        let mut start = Start::new(Seed(1));
        start.day = Day(day);
        // A queue is longest when nobody is let in, but a storm needs a sail up.
        let is_door = play(shipped_pack(), Bot::Idle, start, |game| game.phase() == Phase::Night)
            .door()
            .is_some();
        let (mut recent, mut worst) = (std::collections::VecDeque::new(), None::<Moment>);
        play(shipped_pack(), if is_door { Bot::Idle } else { Bot::Spine }, start, |game| {
            if let Some((name, severity)) = severity(game).filter(|_| game.is_timed()) {
                recent.push_back(game.clone());
                if recent.len() > LEAD_TICKS
                    && let Some(before) = recent.pop_front()
                    && worst.as_ref().is_none_or(|worst| severity > worst.severity)
                {
                    worst = Some(Moment {
                        name: name.into(),
                        save: save_of(&before),
                        is_storm: !is_door,
                        severity,
                    });
                }
            }
            !matches!(game.phase(), Phase::Morning | Phase::Night)
        });
        if let Some(worst) = worst
            .filter(|it| moments.get(&it.name).is_none_or(|known| it.severity > known.severity))
        {
            moments.insert(worst.name.clone(), worst);
        }
    }
    moments.into_values().collect()
}

fn severity<'g>(game: &'g Game<'_>) -> Option<(&'g str, u32)> {
    let storm = game.rig().map(|view| {
        let weather = view.weather();
        (
            view.yard().name,
            u32::from(weather.wind.0) / 2 + u32::from(weather.rain.0) + u32::from(weather.hail.0),
        )
    });
    storm.or_else(|| game.door().map(|view| (view.venue().name, view.waiting() as u32)))
}

/// Updates a second through the second around `moment`.
pub fn frame_rate(board: Board, moment: &Moment) -> Result<Figure> {
    let report =
        Bench::new(board)?.drop_on(&moment.save)?.run(&format!("{RESUME}; measure 1000"))?;
    let what = if moment.is_storm { "Storm" } else { "Full queue" };
    let least = if board == Board::Picopad { 45.0 } else { 58.0 };
    let name = format!("{what}, {}, {}: updates/s", moment.name, board.name());
    Ok(Figure::new(name, report.measured[0].updates_per_s, Target::AtLeast(least)))
}

/// A start on a day with a full board.
fn mid_season() -> Start {
    Start::new(Seed(1)).on(Day(10)).with_standing(Wins(1_000))
}

/// Starting, resting, and answering each press from the title to the start of a night.
pub fn responsiveness(board: Board) -> Result<Vec<Figure>> {
    use Button::{B, Down, Right, Up, X, Y};
    let save = save_of(&Game::new(shipped_pack(), mid_season())?);
    let mut bench = Bench::new(board)?;
    bench.drop_on(&save)?.run("settle")?;

    let mut twin = Twin::new(shipped_pack(), board.layout(), Some(&save));
    // The first paper leads on to the town's map.
    twin.press(Down).press(Up).confirm_until(|player| player.shot().says("Market")).press(B);
    twin.confirm_until(|player| player.shot().says("at risk"));
    twin.press(Y).press(B).press(X).press(B).press(Right).step("measure 1000");
    let report =
        twin.confirm_until(|player| player.game().phase() == Phase::Night).run_on(&mut bench)?;

    let (still, name) = (report.measured[0], board.name());
    Ok(vec![
        slowest_press("from the title to a night", name, &report)?,
        Figure::new(
            format!("Still screen, {name}: CPU %"),
            100.0 * still.cpu_busy,
            Target::AtMost(10.0),
        ),
        Figure::new(
            format!("Still screen, {name}: bus %"),
            100.0 * still.bus_busy,
            Target::AtMost(1.0),
        ),
        start_up(name, &report)?,
        ram(name, &bench, &report)?,
    ])
}

/// The presses from an invoice to the next morning's paper, the last of which runs a dawn.
pub fn ending_a_day(board: Board) -> Result<Figure> {
    let game = play(shipped_pack(), Bot::Spine, mid_season(), |it| it.phase() == Phase::Invoice);
    let (save, mut bench) = (save_of(&game), Bench::new(board)?);
    bench.drop_on(&save)?.run("settle")?;
    let mut twin = Twin::new(shipped_pack(), board.layout(), Some(&save));
    twin.confirm_until(|player| player.game().phase() == Phase::Morning);
    slowest_press("in ending a day", board.name(), &twin.run_on(&mut bench)?)
}

/// The presses that start a season, the last of which founds the town.
pub fn starting_a_season(board: Board) -> Result<Figure> {
    let mut twin = Twin::new(shipped_pack(), board.layout(), None);
    twin.confirm_until(|player| player.app.game().is_some());
    slowest_press("in starting a season", board.name(), &twin.run_on(&mut Bench::new(board)?)?)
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

fn slowest_press(when: &str, name: &str, report: &Report) -> Result<Figure> {
    let times = &report.press_to_pixel_ms;
    let slowest = times.iter().try_fold(0.0, |slowest, &ms| Some(f64::max(slowest, ms?)));
    let ms = slowest.with_context(|| format!("a press {when} changed nothing: {times:?}"))?;
    Ok(Figure::new(format!("Press to pixel {when}, {name}: ms"), ms, PRESS_TO_PIXEL_MS))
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
