//! `simulate` and `replay`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::bail;
use callout_content::internal::{Draft, Progress, files};
use callout_content::season::{Bot, Player, Recording};
use callout_content::{Error, editions};
use callout_core::format::Pack;
use callout_core::season::{Command, Difficulty, Ending, Event, Game, Phase, Replay, Tally};
use callout_core::story::{Scene, SceneKey};
use callout_core::ute::Tool;
use callout_core::{Cents, Day, Key, Seed, Ticks, Wins, limits};
use clap::{Args, ValueEnum, value_parser};
use rayon::prelude::*;
use serde::Serialize;

use crate::boards::seeds;
use crate::content::Content;
use crate::output::{Bar, Output, PAGE_LINES, Row, cells, or_dash, yes_or_no};
use crate::start::StartArgs;

#[derive(Args)]
pub(crate) struct SimulateArgs {
    /// Who plays
    #[arg(long, value_name = "B")]
    bot: Bot,
    /// The first season's seed
    #[arg(long, value_name = "S")]
    seed: u64,
    /// How many seasons, on seeds counting up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    seasons: u32,
    /// How tight money is
    #[arg(long, default_value = "normal")]
    difficulty: Level,
    #[command(flatten)]
    start: StartArgs,
    /// Halt at the first such point
    #[arg(long, value_name = "POINT")]
    stop_at: Option<Stop>,
    /// Save the last season where it halts or ends
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write a replay of the last season
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Level {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, ValueEnum)]
enum Stop {
    /// The first morning
    Board,
    /// A sail is up and the storm is blowing
    Storm,
    /// A patron is up
    Door,
    /// The second morning, once the town has moved
    Town,
}

impl Stop {
    fn is_reached(self, game: &Game<'_>) -> bool {
        match self {
            Self::Board => game.phase() == Phase::Morning,
            Self::Storm => {
                game.is_timed() && game.rig().is_some_and(|view| view.elapsed() >= Ticks::SECOND)
            }
            Self::Door => game.door().is_some_and(|view| view.up().is_some()),
            Self::Town => game.phase() == Phase::Morning && game.day() > Day::FIRST,
        }
    }
}

impl SimulateArgs {
    fn start<'p>(&self, pack: Pack<'p>, seed: Seed) -> anyhow::Result<Game<'p>> {
        let difficulty = match self.difficulty {
            Level::Easy => Difficulty::Easy,
            Level::Normal => Difficulty::Normal,
            Level::Hard => Difficulty::Hard,
        };
        Ok(Game::new(pack, self.start.start(pack, seed)?.at(difficulty))?)
    }

    /// Has the bot play `game` until it halts or ends, showing `note` each command that is obeyed.
    fn play(&self, game: &mut Game<'_>, mut note: impl FnMut(Command, &Game<'_>)) -> Takings {
        let (mut player, mut takings) = (Player::new(self.bot), Takings::default());
        while !self.stop_at.is_some_and(|stop| stop.is_reached(game)) {
            let Some(command) = player.next(game) else { break };
            if takings.apply(game, command) {
                note(command, game);
            }
        }
        takings
    }

    /// Plays the last season, and writes the files that were asked for.
    fn play_last<'p>(&self, pack: Pack<'p>) -> anyhow::Result<(Game<'p>, Takings)> {
        let seed = Seed(self.seed.wrapping_add(u64::from(self.seasons - 1)));
        let mut game = self.start(pack, seed)?;
        let mut recording = Recording::of_new(&game);
        let takings = self.play(&mut game, |command, game| recording.note(command, game));
        if let Some(path) = &self.save {
            files::write_atomically(path, game.save(&mut [0; limits::SAVE_BYTES])?)?;
        }
        if let Some(path) = &self.record {
            files::write_atomically(path, &recording.to_bytes().map_err(Error::format(path))?)?;
        }
        Ok((game, takings))
    }
}

pub(crate) fn simulate(content: &Content, args: &SimulateArgs, out: Output) -> anyhow::Result<()> {
    let sound = content.sound()?;
    let (pack, draft) = (sound.pack(), &sound.0.draft);
    // The last season goes first, so that a long run cannot end at a file that will not be written.
    let (last, last_takings) = args.play_last(pack)?;
    let (bar, done) = (Bar::new("Playing"), AtomicUsize::new(0));
    let row = |seed| {
        bar.report(done.fetch_add(1, Ordering::Relaxed), args.seasons as usize);
        if seed == last.start().seed {
            return Ok(Played::of(&last, last_takings.clone(), draft));
        }
        let mut game = args.start(pack, seed)?;
        let takings = args.play(&mut game, |_, _| {});
        Ok(Played::of(&game, takings, draft))
    };
    let (mut seeds, mut printed) = (seeds(args.seed, args.seasons).peekable(), Ok(()));
    while seeds.peek().is_some() && printed.is_ok() {
        let page: Vec<_> = seeds.by_ref().take(PAGE_LINES).collect();
        let rows: anyhow::Result<Vec<_>> = page.into_par_iter().map(row).collect();
        let rows = rows?;
        printed = bar.suspend(|| out.rows(rows));
    }
    if args.stop_at.is_some() && last.phase() == Phase::Over {
        let seed = last.start().seed;
        bail!("the season of seed {seed} ended without reaching the point that --stop-at names");
    }
    Ok(printed?)
}

pub(crate) fn replay(content: &Content, path: &Path, out: Output) -> anyhow::Result<()> {
    let bytes = files::read_limited(path, limits::REPLAY_BYTES)?;
    let mut replay = Replay::open(&bytes).map_err(Error::format(path))?;
    // A folder that has changed since does not stand in the way, but its errors are still reported.
    let sound = content.sound()?;
    let hash = replay.pack();
    let kept = (hash != sound.pack().hash()).then(|| editions::find(hash, path)).flatten();
    let pack = kept.as_deref().map_or(Ok(sound.pack()), Pack::open)?;
    let unusable = |why| Error::unusable(path, why);
    let (mut game, mut takings) = (replay.begin(pack).map_err(unusable)?, Takings::default());
    while let Some(command) = replay.next_command(&game).map_err(unusable)? {
        takings.apply(&mut game, command);
    }
    Ok(out.rows([Played::of(&game, takings, &sound.0.draft)])?)
}

/// What each trade has paid, as invoices and tips after costs, and the scenes that have played.
#[derive(Clone, Default, Serialize)]
struct Takings {
    rig_pay_cents: Cents,
    door_pay_cents: Cents,
    #[serde(skip)]
    scenes: Vec<SceneKey>,
}

impl Takings {
    /// Gives `game` a command, and counts any invoice that it leads to. Returns whether it was
    /// obeyed.
    fn apply(&mut self, game: &mut Game<'_>, command: Command) -> bool {
        let rigged = game.tally().rig_nights;
        let mut hear = |event| match event {
            Event::Replied { scene, .. } if !self.scenes.contains(&scene) => {
                self.scenes.push(scene)
            }
            _ => {}
        };
        let is_obeyed = game.apply(command, &mut hear).is_ok();
        if let Some(night) = game.settlement().filter(|_| is_obeyed) {
            let was_rig = game.tally().rig_nights > rigged;
            let total = if was_rig { &mut self.rig_pay_cents } else { &mut self.door_pay_cents };
            *total += night.invoice.total() + night.tips;
        }
        is_obeyed
    }
}

#[derive(Serialize)]
struct Played {
    seed: Seed,
    day: Day,
    ending: Option<String>,
    survived: bool,
    #[serde(flatten)]
    tally: Tally,
    #[serde(flatten)]
    takings: Takings,
    bank_cents: Cents,
    worth_cents: Cents,
    tools: Vec<String>,
    scenes: Vec<String>,
    standing: Wins,
    hash: String,
}

impl Played {
    fn of(game: &Game<'_>, takings: Takings, draft: &Draft) -> Self {
        let finish = game.finish();
        Self {
            seed: game.start().seed,
            day: game.day(),
            survived: finish.as_ref().is_none_or(|finish| finish.survived),
            ending: finish.and_then(|finish| Some(ending_id(game.pack(), draft, finish.ending?.0))),
            tally: game.tally(),
            scenes: takings
                .scenes
                .iter()
                .map(|&it| id_or_key(draft.id::<Scene>(it), it.into()))
                .collect(),
            takings,
            bank_cents: game.bank(),
            worth_cents: game.worth(),
            tools: game
                .tools()
                .map(|tool| id_or_key(draft.id::<Tool>(tool), tool.into()))
                .collect(),
            standing: game.standing(),
            hash: game.hash().to_string(),
        }
    }
}

/// A pack with no `[campaign]` does not name its endings. With no source either, the key must do.
fn ending_id(pack: Pack<'_>, draft: &Draft, ending: Key) -> String {
    let written = draft.entry::<Ending>(ending).map(|entry| entry.id.as_str());
    let id = written.or_else(|| editions::ending_id(pack, ending));
    id_or_key(id.unwrap_or_default(), ending)
}

fn id_or_key(id: &str, key: Key) -> String {
    if id.is_empty() { format!("{:08x}", key.0) } else { id.into() }
}

impl Row for Played {
    const HEADINGS: &'static [&'static str] =
        &["seed", "day", "ending", "survived", "rigs won", "doors won", "bank", "standing", "hash"];

    fn lines(&self) -> Vec<Vec<String>> {
        let Tally { rig_nights, rig_won, door_nights, door_won, .. } = self.tally;
        let (rigs, doors) =
            (format!("{rig_won} of {rig_nights}"), format!("{door_won} of {door_nights}"));
        let survived = yes_or_no(self.survived);
        vec![cells![
            self.seed,
            self.day,
            or_dash(self.ending.as_ref()),
            survived,
            rigs,
            doors,
            self.bank_cents,
            self.standing,
            self.hash
        ]]
    }
}
