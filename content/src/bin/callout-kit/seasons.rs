//! `simulate`, `balance` and `replay`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use callout_content::season::{Balance, Bot, Player, Recording};
use callout_content::{Draft, Error, Progress, files};
use callout_core::format::Pack;
use callout_core::season::{Difficulty, Ending, Game, Phase, Replay, Start, Tally};
use callout_core::{Cents, Day, Seed, Ticks, Wins, limits};
use clap::{Args, ValueEnum, value_parser};
use rayon::prelude::*;
use serde::Serialize;

use crate::boards::seeds;
use crate::content::Content;
use crate::output::{Bar, Output, Row, cells, or_dash, percent};

/// Seasons played between one printing and the next.
const BATCH: usize = 64;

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
    fn play<'p>(
        &self,
        pack: Pack<'p>,
        seed: Seed,
    ) -> anyhow::Result<(Game<'p>, Option<Recording>)> {
        let difficulty =
            [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][self.difficulty as usize];
        let (mut game, mut player) =
            (Game::new(pack, Start::new(seed).at(difficulty))?, Player::new(self.bot));
        let mut recording = self.record.is_some().then(|| Recording::of_new(&game));
        while !self.stop_at.is_some_and(|stop| stop.is_reached(&game)) {
            let Some(command) = player.next(&game) else { break };
            if let (Ok(()), Some(recording)) = (game.apply(command, &mut |_| {}), &mut recording) {
                recording.note(command, &game);
            }
        }
        Ok((game, recording))
    }
}

pub(crate) fn simulate(content: &Content, args: &SimulateArgs, out: Output) -> anyhow::Result<()> {
    let sound = content.sound()?;
    let (pack, bar) = (sound.pack(), Bar::new("Playing"));
    let mut seeds = seeds(args.seed, args.seasons).peekable();
    let (mut rows, mut last) = (Vec::new(), None);
    while seeds.peek().is_some() {
        let batch: Vec<_> = seeds.by_ref().take(BATCH).collect();
        let mut played = batch
            .into_par_iter()
            .map(|seed| args.play(pack, seed))
            .collect::<Result<Vec<_>, _>>()?;
        rows.extend(played.iter().map(|(game, _)| Played::of(game, &sound.0.draft)));
        bar.report(rows.len(), args.seasons as usize);
        last = played.pop();
    }
    drop(bar);
    let (game, recording) = last.context("no season was played")?;
    if let Some(path) = &args.save {
        files::write_atomically(path, game.save(&mut [0; limits::SAVE_BYTES])?)?;
    }
    if let Some((path, recording)) = args.record.as_ref().zip(recording) {
        files::write_atomically(path, &recording.to_bytes().map_err(Error::format(path))?)?;
    }
    out.rows(rows)?;
    if args.stop_at.is_some() && game.phase() == Phase::Over {
        bail!(
            "the season of seed {} ended without reaching the point that --stop-at names",
            game.start().seed
        );
    }
    Ok(())
}

pub(crate) fn replay(content: &Content, path: &Path, out: Output) -> anyhow::Result<()> {
    let bytes = files::read_limited(path, limits::REPLAY_BYTES)?;
    let replay = Replay::open(&bytes).map_err(Error::format(path))?;
    let sound = content.sound()?;
    let game = replay.play(sound.pack()).map_err(|why| Error::unusable(path, why))?;
    Ok(out.rows([Played::of(&game, &sound.0.draft)])?)
}

#[derive(Serialize)]
struct Played<'a> {
    seed: Seed,
    day: Day,
    ending: Option<&'a str>,
    survived: bool,
    #[serde(flatten)]
    tally: Tally,
    bank_cents: Cents,
    standing: Wins,
    hash: String,
}

impl<'a> Played<'a> {
    fn of(game: &Game<'_>, draft: &'a Draft) -> Self {
        let finish = game.finish();
        Self {
            seed: game.start().seed,
            day: game.day(),
            survived: finish.as_ref().is_none_or(|finish| finish.survived),
            ending: finish.and_then(|finish| Some(draft.id::<Ending>(finish.ending?.0))),
            tally: game.tally(),
            bank_cents: game.bank(),
            standing: game.standing(),
            hash: game.hash().to_string(),
        }
    }
}

impl Row for Played<'_> {
    const HEADINGS: &'static [&'static str] =
        &["seed", "day", "ending", "survived", "rigs won", "doors won", "bank", "standing", "hash"];

    fn lines(&self) -> Vec<Vec<String>> {
        let Tally { rig_nights, rig_won, door_nights, door_won, .. } = self.tally;
        let (rigs, doors) =
            (format!("{rig_won} of {rig_nights}"), format!("{door_won} of {door_nights}"));
        let survived = if self.survived { "yes" } else { "no" };
        vec![cells![
            self.seed,
            self.day,
            or_dash(self.ending),
            survived,
            rigs,
            doors,
            self.bank_cents,
            self.standing,
            self.hash
        ]]
    }
}

#[derive(Args)]
pub(crate) struct BalanceArgs {
    /// How many seasons each bot plays, on seeds from 1
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    seasons: u32,
    /// Only this bot; may be given more than once
    #[arg(long, value_name = "B")]
    bot: Vec<Bot>,
}

#[derive(Serialize)]
struct Fared<'a> {
    bot: Bot,
    seasons: u32,
    survival: f64,
    win_rate: f64,
    mean_bank_cents: Cents,
    best_tenth_cents: Cents,
    top_rank_by: Option<Day>,
    endings: BTreeMap<&'a str, usize>,
}

impl Row for Fared<'_> {
    const HEADINGS: &'static [&'static str] =
        &["bot", "survives", "nights won", "mean bank", "best tenth", "top rank by day", "endings"];

    fn lines(&self) -> Vec<Vec<String>> {
        let endings = self
            .endings
            .iter()
            .map(|(id, count)| format!("{id} {count}"))
            .collect::<Vec<_>>()
            .join(", ");
        let (survives, wins) = (percent(self.survival), percent(self.win_rate));
        vec![cells![
            self.bot,
            survives,
            wins,
            self.mean_bank_cents,
            self.best_tenth_cents,
            or_dash(self.top_rank_by),
            endings
        ]]
    }
}

pub(crate) fn balance(content: &Content, args: &BalanceArgs, out: Output) -> anyhow::Result<()> {
    let sound = content.sound()?;
    let bots = if args.bot.is_empty() { Bot::value_variants() } else { &args.bot };
    let fare = |&bot: &Bot| {
        let it = Balance::measure(
            sound.pack(),
            bot,
            args.seasons,
            &Bar::new(format_args!("Playing as {bot}")),
        )?;
        Some(Fared {
            bot,
            seasons: args.seasons,
            survival: it.survival(),
            win_rate: it.win_rate(),
            mean_bank_cents: it.mean_bank(),
            best_tenth_cents: it.best_tenth_bank(),
            top_rank_by: it.top_rank_by(),
            endings: it
                .endings()
                .into_iter()
                .map(|(key, count)| (sound.0.draft.id::<Ending>(key), count))
                .collect(),
        })
    };
    Ok(out.rows(
        bots.iter()
            .map(fare)
            .collect::<Option<Vec<_>>>()
            .context("the content is not a whole game")?,
    )?)
}
