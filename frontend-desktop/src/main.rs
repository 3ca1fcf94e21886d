//! Callout on the desktop. The game itself is in `callout-screens`; this crate gives it a window,
//! a keyboard, a sound card and somewhere to save.

#![cfg_attr(not(test), windows_subsystem = "windows")]
#![warn(clippy::print_stderr, reason = "`terminal` prints without panicking")]

mod bindings;
mod content;
mod data_folder;
mod desktop;
mod files;
mod options;
mod platform;
mod session;
mod terminal;
mod watch;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use callout_content::internal::console;
use callout_core::Seed;
use callout_core::format::Pack;
use callout_host::{Opening, Sitting, run};
use callout_screens::{App, Button, Host, Layout};

use crate::data_folder::DataFolder;
use crate::files::Holds;
use crate::options::Options;
use crate::platform::Platform;
use crate::session::Session;
use crate::watch::Watch;
use callout_screens::internal::words::desktop as say;

fn run(options: &Options) -> Result<()> {
    // Whatever is wrong on the command line is reported before a window opens or a file is written.
    let folder = Arc::new(DataFolder::new(options.data_dir()?));
    let (library, layout, seed) = (desktop::library(&folder), options.layout(), options.seed());
    let is_code = |path: &&Path| path.to_string_lossy().contains(run::PREFIX) && !path.exists();
    let code = options.file.as_deref().filter(is_code);
    let file = options.file.as_deref().filter(|_| code.is_none());
    let campaign = file.filter(|path| Holds::of(path) == Holds::Campaign);
    let path = campaign.or(options.content.as_deref());
    let mut watch = path.filter(|path| path.is_dir()).map(Watch::start).transpose()?;
    let mut content = path.map_or_else(|| Ok(content::shipped()), content::load)?;
    let opening = match (&options.load, &options.replay, file) {
        (Some(save), ..) => Holds::Save.open(save, &library, content.pack())?,
        (_, Some(replay), _) => Holds::Replay.open(replay, &library, content.pack())?,
        _ if campaign.is_some() => Opening::Campaign(content.clone()),
        (.., Some(file)) => Holds::of(file).open(file, &library, content.pack())?,
        (None, None, None) => {
            code.map_or(Opening::Title, |it| Opening::Code(it.display().to_string()))
        }
    };

    let mut platform = Platform::open(layout)?;
    if let Err(taken) = folder.open() {
        platform.show_briefly(&already_running(content.pack(), layout, seed))?;
        return Err(taken.into());
    }

    let mut session = Session::new(Sitting::start(&content, layout, seed, library, opening));
    loop {
        match platform.play(&mut session, watch.as_ref()) {
            Ok(Some(next)) => {
                let handover = session.into_sitting().hand_over(&next);
                if next.folder() != content.folder() {
                    let started = next.folder().map(Watch::start);
                    watch = started.and_then(|watch| watch.map_err(terminal::warning).ok());
                }
                content = next;
                session = Session::new(Sitting::take_over(handover, &content));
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
    match run(&console::arguments(terminal::show_box)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(error);
            ExitCode::FAILURE
        }
    }
}
