//! gettext's `Plural-Forms`: a C expression that gives the form for a count `n`.

use callout_core::text::Language;

/// Longer than any language's rule. It bounds how deep one can nest.
const RULE_BYTES: usize = 400;

/// Binary operators, from the loosest to the tightest. Of two that start alike, the longer is first.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

/// How a language counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plurals {
    /// How many forms it has.
    pub count: usize,
    pub rule: String,
}

impl Plurals {
    /// The most forms that a language may have.
    pub(super) const MOST_FORMS: usize = 6;

    /// The usual rule of a language, or English's if it is like that or not known here.
    pub(super) fn of(tag: &str) -> Self {
        const FEW: &str = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2";
        let (count, rule) = match tag.split('-').next().unwrap_or(tag) {
            "fr" | "oc" => (2, "n > 1".into()),
            "pt" if tag == "pt-br" => (2, "n > 1".into()),
            "is" => (2, "n%10!=1 || n%100==11".into()),
            "pl" => (3, format!("n==1 ? 0 : {FEW}")),
            "bs" | "hr" | "sr" => (3, format!("n%10==1 && n%100!=11 ? 0 : {FEW}")),
            "cs" | "sk" => (3, "n==1 ? 0 : n>=2 && n<=4 ? 1 : 2".into()),
            "ro" => (3, "n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2".into()),
            "lv" => (3, "n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2".into()),
            "lt" => {
                (3, "n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2".into())
            }
            "sl" => (4, "n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3".into()),
            "ga" => (5, "n==1 ? 0 : n==2 ? 1 : n>2 && n<7 ? 2 : n>6 && n<11 ? 3 : 4".into()),
            _ => (2, "n != 1".into()),
        };
        Self { count, rule: format!("({rule})") }
    }

    /// The form for each count that a pack lists.
    pub(super) fn forms(&self) -> Result<Vec<u8>, String> {
        if self.count > Self::MOST_FORMS || self.rule.len() > RULE_BYTES {
            return Err(format!(
                "the limit is {} forms and {RULE_BYTES} characters",
                Self::MOST_FORMS
            ));
        }
        let form = |n: u32| {
            let mut rule = Rule { rest: &self.rule, n: n.into() };
            match rule.choice().filter(|_| rule.rest.trim().is_empty()) {
                Some(form) if (0..self.count as i64).contains(&form) => Ok(form as u8),
                Some(form) => Err(format!("it gives form {form} for {n}, of only {}", self.count)),
                None if rule.rest.trim().is_empty() => {
                    Err("it ends too soon or divides by 0".into())
                }
                None => Err(format!("it cannot be worked out at `{}`", rule.rest.trim())),
            }
        };
        (0..Language::COUNTS).map(form).collect()
    }
}

/// Works a rule out as it reads it.
struct Rule<'a> {
    rest: &'a str,
    n: i64,
}

impl Rule<'_> {
    fn take(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(token)?;
        Some(())
    }

    fn choice(&mut self) -> Option<i64> {
        let condition = self.binary(0)?;
        if self.take("?").is_none() {
            return Some(condition);
        }
        let (yes, (), no) = (self.choice()?, self.take(":")?, self.choice()?);
        Some(if condition != 0 { yes } else { no })
    }

    fn binary(&mut self, level: usize) -> Option<i64> {
        let Some(operators) = OPERATORS.get(level) else { return self.term() };
        let mut left = self.binary(level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| self.take(operator).is_some())
        {
            let right = self.binary(level + 1)?;
            left = match operator {
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "<" => (left < right).into(),
                ">" => (left > right).into(),
                "+" => left.checked_add(right)?,
                "-" => left.checked_sub(right)?,
                "*" => left.checked_mul(right)?,
                "/" => left.checked_div(right)?,
                _ => left.checked_rem(right)?,
            };
        }
        Some(left)
    }

    fn term(&mut self) -> Option<i64> {
        if self.take("n").is_some() {
            Some(self.n)
        } else if self.take("!").is_some() {
            Some((self.term()? == 0).into())
        } else if self.take("(").is_some() {
            self.choice().filter(|_| self.take(")").is_some())
        } else {
            let start = self.rest.trim_start();
            let rest = start.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = start[..start.len() - rest.len()].parse().ok()?;
            self.rest = rest;
            Some(number)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_counts_in_its_own_way() {
        let counts = [0, 1, 2, 5, 12, 21, 22, 101, 112];
        for (tag, expected) in [
            ("de", [1, 0, 1, 1, 1, 1, 1, 1, 1]),
            ("fr-ca", [0, 0, 1, 1, 1, 1, 1, 1, 1]),
            ("pl", [2, 0, 1, 2, 2, 2, 1, 2, 2]),
            ("hr", [2, 0, 1, 2, 2, 0, 1, 0, 2]),
            ("cs", [2, 0, 1, 2, 2, 2, 2, 2, 2]),
            ("ro", [1, 0, 1, 1, 1, 2, 2, 1, 1]),
            ("lt", [2, 0, 1, 1, 2, 0, 1, 0, 2]),
            ("sl", [3, 0, 1, 3, 3, 3, 3, 0, 3]),
        ] {
            let forms = Plurals::of(tag).forms().unwrap();
            assert_eq!(counts.map(|count| forms[count]), expected, "{tag}");
        }
    }

    #[test]
    fn a_rule_that_cannot_be_followed_is_refused() {
        let nested = "(".repeat(100_000);
        for rule in ["n", "n/0", "(n>1", "n ? 1", "x", "1 1", "99999999999999999999", &nested] {
            assert!(Plurals { count: 2, rule: rule.into() }.forms().is_err(), "{rule}");
        }
    }
}
