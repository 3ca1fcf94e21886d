//! Callout on the desktop. The game itself is in `callout-screens`; this crate gives it a window,
//! a keyboard, a sound card and somewhere to save.

#![warn(clippy::print_stderr, reason = "`terminal` prints without panicking")]

mod bindings;
mod content;
mod options;
mod platform;
mod preferences;
mod session;
mod store;
mod terminal;
mod today;
mod watch;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use callout_core::Seed;
use callout_core::format::{Kind, Pack};
use callout_screens::{App, Button, Host, Layout};
use clap::Parser;

use crate::content::Content;
use crate::options::Options;
use crate::platform::Platform;
use crate::session::{Opening, Session, kind_of_file};
use crate::store::{Save, Store};
use crate::watch::Watch;
use callout_screens::internal::words::desktop as say;

fn run(options: &Options) -> Result<()> {
    // Whatever is wrong on the command line is reported before a window opens or a file is written.
    let (data_dir, layout, seed) = (options.data_dir()?, options.layout(), options.seed());
    let is_played = |path: &&Path| !matches!(kind_of_file(path), Some(Kind::Save | Kind::Replay));
    let campaign = options.file.as_deref().filter(is_played);
    let path = campaign.or(options.content.as_deref());
    let mut watch = path.filter(|path| path.is_dir()).map(Watch::start).transpose()?;
    let mut content = path.map_or_else(|| Ok(Content::shipped()), Content::load)?;
    let opening = match (&options.load, &options.replay, &options.file) {
        (Some(save), ..) => Opening::Save(Save::read(save)?),
        (_, Some(replay), _) => Opening::of_replay(replay, content.pack(), &data_dir)?,
        _ if campaign.is_some() => Opening::Campaign(content.clone()),
        (.., Some(file)) => Opening::of_file(file, content.pack(), &data_dir)?,
        (None, None, None) => Opening::Title,
    };

    let mut platform = Platform::open(layout)?;
    let store = match Store::open(data_dir) {
        Ok(store) => store,
        Err(taken) => {
            platform.show_briefly(&already_running(content.pack(), layout, seed))?;
            return Err(taken.into());
        }
    };

    let mut session = Session::start(&content, layout, seed, store, opening);
    loop {
        match platform.play(&mut session, watch.as_ref()) {
            Ok(Some(next)) => {
                let handover = session.hand_over(&next);
                if next.folder() != content.folder() {
                    let started = next.folder().map(Watch::start);
                    watch = started.and_then(|watch| watch.map_err(terminal::warning).ok());
                }
                content = next;
                session = Session::take_over(handover, &content);
            }
            ended => {
                session.close().context("the game could not be saved")?;
                return ended.map(drop);
            }
        }
    }
}

/// For somebody who clicked an icon, and so has no terminal to read the error in.
fn already_running(pack: Pack<'_>, layout: Layout, seed: Seed) -> App<'_> {
    let mut app = App::new(pack, layout, seed, Host::DESKTOP);
    app.set_key_names(&[(Button::A, "Enter")]);
    app.tell(say::ALREADY_RUNNING);
    app
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(error);
            ExitCode::FAILURE
        }
    }
}
