//! Amounts in the campaign's own money.

use callout_content::internal::edit::Outline;
use callout_core::Cents;

use crate::desk::text;
use crate::widget::dollars;

/// What goes before and after an amount. Its digits are written as forms read them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Currency {
    pub(crate) before: String,
    pub(crate) after: String,
}

impl Currency {
    pub(crate) fn of(outline: &Outline) -> Self {
        let words = outline.section("words").next();
        let field = |name| words.map_or("", |words| text(words.value, name));
        let sign = Some(field("currency")).filter(|sign| !sign.is_empty()).unwrap_or("$");
        let (before, after) = match field("currency_place") {
            "before-spaced" => (format!("{sign} "), String::new()),
            "after" => (String::new(), sign.into()),
            "after-spaced" => (String::new(), format!(" {sign}")),
            _ => (sign.into(), String::new()),
        };
        Self { before, after }
    }

    /// An amount as content writes it, with cents only if it has any.
    pub(crate) fn units(&self, amount: f64) -> String {
        let (Self { before, after }, size) = (self, amount.abs());
        let (sign, decimals) =
            (if amount < 0.0 { "-" } else { "" }, if size.fract() == 0.0 { 0 } else { 2 });
        format!("{sign}{before}{size:.decimals$}{after}")
    }

    pub(crate) fn exact(&self, amount: Cents) -> String {
        self.units(dollars(amount))
    }

    pub(crate) fn rounded(&self, amount: Cents) -> String {
        self.units(dollars(amount).round())
    }

    /// What was typed for an amount, without this sign.
    pub(crate) fn stripped(&self, typed: &str) -> String {
        typed.replacen(format!("{}{}", self.before, self.after).trim(), "", 1)
    }

    /// A message from the tools, which count in dollars, with its amounts in this money.
    pub(crate) fn reworded(&self, message: &str) -> String {
        let mut parts = message.split('$');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |whole, part| {
            let end = part.find(|c: char| !c.is_ascii_digit() && !",.".contains(c));
            let digits = part[..end.unwrap_or(part.len())].trim_end_matches([',', '.']);
            match digits {
                "" => format!("{whole}${part}"),
                _ => {
                    format!("{whole}{}{digits}{}{}", self.before, self.after, &part[digits.len()..])
                }
            }
        })
    }
}
