//! All that a menu, a view or a dialog can ask for.

use std::path::PathBuf;

use callout_content::internal::Template;
use callout_content::internal::edit::{Action, Address, Change, Outline, Side};

use crate::dialog::{Dialog, Transfer};
use crate::view::View;

pub(crate) enum Command {
    /// Changes entries. Those of one name within a drag or a spell of typing are one undo step.
    Edit(String, Vec<Change>),
    /// Does something to the field at a path, in each of these entries. It is undone as an edit is.
    Act(Vec<Address>, String, Action),
    /// Replaces the text of a file, as it is typed.
    Type {
        file: String,
        text: String,
    },
    /// Makes this the content, as one undo step.
    Commit(String, Outline),
    Undo,
    Redo,
    Save,
    /// Chooses a version of the first lines that were changed both here and on disk.
    Settle(Side),

    Show(View),
    /// Selects entries in the view that is showing.
    Select(Vec<Address>),
    /// Shows an entry in its own view, with the focus on a field unless that is empty.
    Reveal(Address, String),
    /// Shows a line of a file's text.
    RevealLine(String, usize),
    /// Shows the strings whose translations need work.
    RevealUntranslated,
    /// Shows a yard under the storm and the terms of a job.
    RevealNight {
        yard: Address,
        job: String,
    },
    /// Starts the game beside the form: the night of a job, or else the first morning.
    Play(Option<String>),
    /// Puts news in the status bar.
    Say(String),
    /// Says there why something was not done.
    Complain(String),
    /// Keeps these pictures, which now hold `bytes`, in step with the file that they came from.
    Link {
        path: PathBuf,
        names: Vec<String>,
        bytes: Vec<u8>,
    },

    Ask(Dialog),
    /// Reads or writes the file that a dialog has asked for.
    Transfer(Transfer, PathBuf),
    /// Leaves the folder, after asking about unsaved edits.
    Leave(Next),
    /// Leaves the folder, having saved its edits or else throwing them away.
    Abandon {
        next: Next,
        save: bool,
    },
}

/// What follows leaving a folder.
#[derive(Clone)]
pub(crate) enum Next {
    Open(PathBuf),
    /// A copy of a template in this folder.
    Create(Template, PathBuf),
    Welcome,
    Quit,
}
