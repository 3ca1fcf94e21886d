//! `callout-kit`: checks, audits, builds and measures Callout content.

mod art;
mod author;
mod balance;
mod boards;
mod content;
mod html;
mod output;
mod reach;
mod saves;
mod seasons;
mod sheets;
mod start;
mod story;
mod town;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;

use callout_content::internal::Template;
use callout_content::internal::csv::Sheet;
use clap::{Parser, Subcommand};

use content::Content;
use output::{Output, Unwritten, complain};

/// Checks, audits, builds and measures Callout content.
#[derive(Parser)]
#[command(name = "callout-kit", version)]
#[command(after_help = "Exit status: 0 fine, 1 bad input or failed checks, 2 bad usage.")]
struct Cli {
    /// The content folder [default: the shipped campaign]
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Print one JSON object per line in place of the table
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Make an editable copy of a campaign, with an id of its own
    Init {
        /// A new or empty folder
        dir: PathBuf,
        /// The built-in campaign to copy
        #[arg(long, value_name = "NAME", conflicts_with = "content")]
        template: Option<Template>,
    },
    /// List every error and warning
    Check,
    /// Compile a pack
    Build {
        /// The pack to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Write the campaign as one page that plays in a browser
    Html(html::HtmlArgs),
    /// Prove that each job can be won, and refresh audit.lock
    Audit {
        /// Ignore the lock
        #[arg(long)]
        fresh: bool,
    },
    /// List the names and sizes of the pictures that a campaign may have
    Art(art::ArtArgs),
    /// Show the boards that a seed deals, in an undamaged town
    Board(boards::BoardArgs),
    /// Measure which rules reach the player
    Reach(reach::ReachArgs),
    /// Have a bot play seasons
    Simulate(seasons::SimulateArgs),
    /// Compare how the bots fare over many seasons
    Balance(balance::BalanceArgs),
    /// Measure how often each scene is met, and how much depends on each reply
    Story(story::StoryArgs),
    /// Play a replay through, checking its state hashes
    Replay {
        /// The replay
        file: PathBuf,
    },
    /// Run the town with no player
    Town(town::TownArgs),
    /// Describe a save, or the newest save in a handheld's flash dump
    Inspect(saves::InspectArgs),
    /// Wrap a pack or a save for drag-and-drop onto a handheld
    Uf2(saves::Uf2Args),
    /// Export the jobs to a spreadsheet, or import them from one
    #[command(subcommand)]
    Pool(sheets::Transfer),
    /// Export the ladder to a spreadsheet, or import it from one
    #[command(subcommand)]
    Tiers(sheets::Transfer),
    /// Export every string for a translator, or import a translation
    #[command(subcommand)]
    Words(words::Transfer),
}

fn main() -> ExitCode {
    // Memory that one thread frees is of no use to another, so this one takes its share of the work.
    // Should there be no threads to be had, the first use of the pool says so.
    rayon::ThreadPoolBuilder::new().use_current_thread().build_global().ok();
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.downcast_ref().is_some_and(Unwritten::is_unwanted) => ExitCode::SUCCESS,
        Err(error) => {
            complain(format_args!("callout-kit: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let (content, out) = (Content { folder: cli.content }, Output { json: cli.json });
    match cli.task {
        Task::Init { dir, template } => author::init(&content, template, &dir, out),
        Task::Check => author::check(&content, out),
        Task::Build { output } => author::build(&content, &output, out),
        Task::Html(args) => html::run(&content, &args, out),
        Task::Audit { fresh } => author::audit(&content, fresh, out),
        Task::Art(args) => art::run(&content, &args, out),
        Task::Board(args) => boards::board(&content, &args, out),
        Task::Reach(args) => reach::run(&content, &args, out),
        Task::Simulate(args) => seasons::simulate(&content, &args, out),
        Task::Balance(args) => balance::run(&content, &args, out),
        Task::Story(args) => story::run(&content, &args, out),
        Task::Replay { file } => seasons::replay(&content, &file, out),
        Task::Town(args) => town::run(&content, &args, out),
        Task::Inspect(args) => saves::inspect(&args, out),
        Task::Uf2(args) => saves::uf2(&args, out),
        Task::Pool(transfer) => sheets::run(&content, Sheet::Pool, transfer, out),
        Task::Tiers(transfer) => sheets::run(&content, Sheet::Tiers, transfer, out),
        Task::Words(transfer) => words::run(&content, transfer, out),
    }
}
