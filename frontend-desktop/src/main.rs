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

use std::process::ExitCode;

use anyhow::{Context, Result};
use callout_screens::{App, Host};
use clap::Parser;

use crate::content::{Content, Watch};
use crate::options::Options;
use crate::platform::Platform;
use crate::session::{Opening, Session};
use crate::store::Store;

const ALREADY_RUNNING: &str = "Callout is already running, so this copy will close.";

fn run(options: &Options) -> Result<()> {
    // Whatever is wrong on the command line is reported before a window opens or a file is written.
    let path = options.content.as_deref();
    let watch = path.filter(|path| path.is_dir()).map(Watch::start).transpose()?;
    let mut content = path.map_or_else(|| Ok(Content::shipped()), Content::load)?;
    let opening = Opening::read(options, content.pack())?;
    let (data_dir, layout, seed) = (options.data_dir()?, options.layout(), options.seed());

    let mut platform = Platform::open(layout)?;
    let store = match Store::open(data_dir) {
        Ok(store) => store,
        Err(taken) => {
            // Somebody who clicked an icon has no terminal to read the error in.
            let mut app = App::new(content.pack(), layout, seed, Host::DESKTOP);
            app.notify(ALREADY_RUNNING);
            platform.show_briefly(&app)?;
            return Err(taken.into());
        }
    };

    let mut session = Session::start(content.pack(), layout, seed, store, opening);
    loop {
        match platform.play(&mut session, watch.as_ref()) {
            Ok(Some(changed)) => {
                let handover = session.hand_over();
                content = changed;
                session = Session::take_over(handover, content.pack());
            }
            ended => {
                session.close().context("the game could not be saved")?;
                return ended.map(drop);
            }
        }
    }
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
