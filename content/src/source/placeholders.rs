//! Words that were only ever meant to hold a place.

use serde_json::Value;

use super::Draft;
use crate::edit::PLACEHOLDER;
use crate::{Code, Problem};

impl Draft {
    /// A warning for each field that still says what the editor put there.
    pub(crate) fn placeholders(&self) -> Vec<Problem> {
        let mut warnings = Vec::new();
        for entry in self.entries() {
            let fields = entry.values().into_iter().flat_map(unwritten);
            warnings.extend(fields.map(|path| {
                let field = path.trim_start_matches('.');
                let message = format!("`{field}`: players will read \"{PLACEHOLDER}\"");
                Problem::new(Code::Placeholder, entry.place_of(field), message)
            }));
        }
        warnings
    }
}

/// The paths to the placeholders in `value`.
fn unwritten(value: &Value) -> Vec<String> {
    let under = |step: &dyn Fn() -> String, value| -> Vec<_> {
        unwritten(value).into_iter().map(|rest| step() + &rest).collect()
    };
    match value {
        Value::String(text) if is_placeholder(text) => vec![String::new()],
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(at, it)| under(&|| format!("[{at}]"), it)).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, it)| under(&|| format!(".{key}"), it)).collect()
        }
        _ => Vec::new(),
    }
}

/// In a short field it is cut short.
fn is_placeholder(text: &str) -> bool {
    text.starts_with(PLACEHOLDER) || (text.len() > "To be w".len() && PLACEHOLDER.starts_with(text))
}
