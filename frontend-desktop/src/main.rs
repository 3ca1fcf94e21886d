//! Callout on the desktop. The game itself is in `callout-screens`; this crate gives it a window,
//! a keyboard, a sound card and somewhere to save.

mod bindings;
mod content;
mod options;
mod platform;
mod preferences;
mod session;
mod store;
mod today;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::content::Content;
use crate::options::Options;
use crate::session::{Opening, Session};
use crate::store::Store;

fn run(options: &Options) -> Result<()> {
    // Whatever is wrong on the command line is reported before a window opens or a file is written.
    let content = Content::open(options.content.as_deref())?;
    let opening = Opening::read(options, content.pack())?;
    let platform = platform::Platform::open()?;
    let store = Store::open(options.data_dir()?)?;
    let session = Session::start(content.pack(), options.layout(), options.seed(), store, opening);
    platform.run(session, &content)
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
