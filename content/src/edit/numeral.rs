//! Numbers as people write them, in a sheet or in a form.

use crate::schema::Unit;

/// What parts a number's whole from its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Point,
    Comma,
}

/// What a written number comes to under each decimal mark, where it makes sense.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numeral {
    by_point: Option<f64>,
    by_comma: Option<f64>,
}

impl Numeral {
    /// Reads such things as `1250.5`, `$1,250.50`, `1.250,50 €`, `(5)` and `25%`.
    pub(crate) fn of(text: &str, unit: Unit) -> Self {
        let symbols: &[&str] =
            if unit == Unit::PERCENT { &["%"] } else { &["AUD", "AU$", "A$", "$", "€", "£"] };
        let bare = |text| without_symbols(text, symbols);
        let text = bare(text.trim_start_matches('\''));
        let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let negated = bracketed.or(text.strip_prefix(['-', '\u{2212}']));
        let (sign, digits) = negated.map_or((1.0, text), |digits| (-1.0, bare(digits)));
        let read = |point| {
            let size: f64 = ungrouped(digits, point)?.parse().ok()?;
            // Sums in a spreadsheet leave dust in the fifteenth digit.
            Some(sign * (size * 1e9).round() / 1e9).filter(|it| it.is_finite() && size >= 0.0)
        };
        Self { by_point: read('.'), by_comma: read(',') }
    }

    /// The decimal mark that it must have been written with, if only one will do.
    pub(crate) fn mark(self) -> Option<Mark> {
        match (self.by_point, self.by_comma) {
            (Some(_), None) => Some(Mark::Point),
            (None, Some(_)) => Some(Mark::Comma),
            _ => None,
        }
    }

    /// Its value, with `usual` to decide if it has two. Otherwise, words to follow it in a message.
    pub(crate) fn value(self, usual: Option<Mark>) -> Result<f64, String> {
        match (self.by_point, self.by_comma, usual) {
            (Some(_), Some(size), Some(Mark::Comma)) => Ok(size),
            (Some(a), Some(b), None) if a != b => {
                Err(format!("could be {a} or {b}; write it without thousands marks"))
            }
            (a, b, _) => a.or(b).ok_or_else(|| "is not a number; write it like 1250.5".into()),
        }
    }
}

/// `number` to the nearest step of `unit`, with a half going away from zero.
pub(crate) fn rounded(number: f64, unit: Unit) -> f64 {
    let steps = f64::from(unit.steps);
    // In binary, 1.005 is a little less than that.
    ((number * steps * 1e6).round() / 1e6).round() / steps
}

fn without_symbols<'t>(text: &'t str, symbols: &[&str]) -> &'t str {
    let text = text.trim();
    let bare = symbols.iter().find_map(|it| text.strip_prefix(it).or(text.strip_suffix(it)));
    bare.unwrap_or(text).trim()
}

/// `digits` as Rust reads a number, if `point` is its decimal mark and any other marks part thousands.
fn ungrouped(digits: &str, point: char) -> Option<String> {
    let (whole, fraction) = digits.split_once(point).unwrap_or((digits, ""));
    let is_mark = |c: char| matches!(c, ',' | '.' | '\'' | '’') || c.is_whitespace();
    let groups: Vec<_> = whole.split(is_mark).collect();
    let (first, rest) = groups.split_first()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_grouped = rest.is_empty() || (leads && rest.iter().all(|group| group.len() == 3));
    let point = if fraction.is_empty() { "" } else { "." };
    is_grouped.then(|| format!("{}{point}{fraction}", groups.concat()))
}

/// What is typed over a number: another number, or a sum to do with the one that is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    /// `95`
    To(f64),
    /// `+10` or `-10`
    By(f64),
    /// `*1.1`, `/2`, `+10%` or `-10%`
    Times(f64),
}

impl Adjustment {
    /// Reads what was typed for a field that starts at `least`. Where that is below zero, `-10`
    /// is a number, and `+-10` subtracts.
    pub fn parse(typed: &str, unit: Unit, least: f64) -> Result<Self, String> {
        let typed = typed.trim();
        // Forms show decimal points, so `1,250` is read as in a sheet that has those.
        let read = |text: &str, unit: Unit| {
            let text = text.trim_end_matches(unit.name).trim_end_matches(" m");
            let number = Numeral::of(text, unit).value(Some(Mark::Point));
            number.map_err(|_| format!("`{typed}` is not a number; type 95, +10, +10% or *1.1"))
        };
        let mut letters = typed.chars();
        let (sign, rest) = (letters.next(), letters.as_str());
        let is_share = typed.ends_with('%') && unit != Unit::PERCENT;
        let change = |way: f64| match is_share {
            true => read(rest, Unit::PERCENT).map(|share| Self::Times(1.0 + way * share / 100.0)),
            false => read(rest, unit).map(|amount| Self::By(way * amount)),
        };
        match sign {
            Some('+') => change(1.0),
            Some('-' | '\u{2212}') if least >= 0.0 || is_share => change(-1.0),
            Some('*' | '×') => read(rest, Unit::COUNT).map(Self::Times),
            Some('/') => match read(rest, Unit::COUNT)? {
                0.0 => Err("nothing can be divided by 0".into()),
                divisor => Ok(Self::Times(divisor.recip())),
            },
            _ => read(typed, unit).map(Self::To),
        }
    }

    /// What it makes of `old`, to the nearest step of `unit`. A sum makes nothing of no number.
    pub fn applied(self, old: Option<f64>, unit: Unit) -> Option<f64> {
        let new = match self {
            Self::To(number) => number,
            Self::By(amount) => old? + amount,
            Self::Times(factor) => old? * factor,
        };
        // Adding zero turns a negative zero into a plain one.
        Some(rounded(new, unit) + 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed_over_100(typed: &str, unit: Unit, least: f64) -> Option<f64> {
        Adjustment::parse(typed, unit, least).ok()?.applied(Some(100.0), unit)
    }

    #[test]
    fn a_fee_is_typed_as_a_number_or_a_sum() {
        let cases = [
            ("1,250", 1250.0),
            ("84,5", 84.5),
            ("$95", 95.0),
            ("1.250,50 $", 1250.5),
            ("1.005", 1.01),
            ("+10", 110.0),
            ("+ $2.50", 102.5),
            ("-10", 90.0),
            ("*1.1", 110.0),
            ("*1.075", 107.5),
            ("/3", 33.33),
            ("+7,5%", 107.5),
            ("-10%", 90.0),
        ];
        for (typed, wanted) in cases {
            assert_eq!(typed_over_100(typed, Unit::DOLLARS, 0.0), Some(wanted), "{typed}");
        }
        for typed in ["", "lots", "1,2,5", "12$5", "10%", "/0", "*", "NaN", "inf", "(-5)"] {
            assert_eq!(typed_over_100(typed, Unit::DOLLARS, 0.0), None, "{typed}");
        }
    }

    #[test]
    fn signs_follow_the_field() {
        assert_eq!(typed_over_100("+10%", Unit::PERCENT, 0.0), Some(110.0));
        assert_eq!(typed_over_100("25%", Unit::PERCENT, 0.0), Some(25.0));
        assert_eq!(typed_over_100("-10", Unit::COUNT, -50.0), Some(-10.0));
        assert_eq!(typed_over_100("+-10", Unit::COUNT, -50.0), Some(90.0));
    }
}
