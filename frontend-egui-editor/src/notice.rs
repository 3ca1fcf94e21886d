//! What is said beside a field when something done to it was refused, or missed some entries.

use callout_content::internal::edit::{Acted, Address};
use egui::{Label, RichText, Ui};

use crate::theme;

/// The most entries that one notice names.
const NAMED: usize = 3;

pub(crate) struct Notice {
    /// The entry whose form it is shown in.
    pub(crate) entry: Address,
    pub(crate) path: String,
    text: String,
    is_refusal: bool,
}

impl Notice {
    pub(crate) fn of(
        entries: &[Address],
        path: &str,
        acted: &Result<Acted, String>,
    ) -> Option<Self> {
        let text = match acted {
            Err(why) => format!("Not changed: {why}."),
            Ok(Acted { passed_over, .. }) if passed_over.is_empty() => return None,
            Ok(Acted { passed_over, .. }) => {
                let named = Vec::from_iter(passed_over.iter().take(NAMED).map(|it| it.id.as_str()));
                let more = match passed_over.len() - named.len() {
                    0 => String::new(),
                    count => format!(" and {count} more"),
                };
                format!("Passed over, having no such value or no room: {}{more}.", named.join(", "))
            }
        };
        let entry = entries.first()?.clone();
        Some(Self { entry, path: path.into(), text, is_refusal: acted.is_err() })
    }

    /// A refusal for the status bar, since its field may have been left behind.
    pub(crate) fn as_news(&self) -> Option<String> {
        self.is_refusal.then(|| format!("{} of {}: {}", self.path, self.entry, self.text))
    }

    pub(crate) fn show(&self, ui: &mut Ui) {
        let colour = if self.is_refusal { theme::ERROR } else { theme::WARNING };
        ui.add(Label::new(RichText::new(&self.text).color(colour)).wrap());
    }
}
