//! The rows of the pool table. They are worked out when something changes, and not each frame.

use callout_content::internal::edit::{Address, Outline, Value, Written};
use callout_core::season::Rules;
use egui::Color32;

use crate::analysis::{Figures, job_key};
use crate::desk::{Desk, number, text};
use crate::widget::{dollars, percent, receipt};
use crate::{problems, theme};

/// The heading, width and meaning of each column.
pub(super) const COLUMNS: [(&str, f32, &str); 10] = [
    ("Job", 190.0, "Its id. Red has an error, and amber a warning."),
    ("Site", 92.0, "The yard (green) or venue (purple)."),
    ("Challenge", 88.0, "The storm or crowd."),
    ("Client", 100.0, "Who is paying."),
    ("Fee", 52.0, "The callout fee."),
    ("Top pay", 62.0, "Fee, premiums and every bonus. Ceilings go by this."),
    ("Risk", 52.0, "All that a failure could bill."),
    ("Offered", 86.0, "The lowest tier that lists it, or its night on the spine."),
    ("Seen", 44.0, "The share of boards that show it, over every tier."),
    ("Audit", 56.0, "Lines that hold, or nights that the careful bot won."),
];

#[derive(Clone, Default, PartialEq)]
pub(super) struct Query {
    pub(super) search: String,
    pub(super) filter: Filter,
    /// A column, and whether the largest comes first. Without one, rows are as written.
    pub(super) sort: Option<(usize, bool)>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Filter {
    #[default]
    All,
    Trade(&'static str),
    Pool,
    Spine,
    /// Those that have this field.
    With(&'static str),
    Problems,
    /// Those that this tier is the lowest to list.
    Tier(String),
}

pub(super) struct Row {
    pub(super) address: Address,
    pub(super) cells: [Cell; COLUMNS.len()],
}

#[derive(Default)]
pub(super) struct Cell {
    pub(super) text: String,
    pub(super) colour: Option<Color32>,
    /// What it sorts by before its text.
    order: f64,
}

impl Filter {
    pub(super) fn all(outline: &Outline) -> Vec<Self> {
        let trades = [
            Self::All,
            Self::Trade("rig"),
            Self::Trade("door"),
            Self::Pool,
            Self::Spine,
            Self::Problems,
        ];
        let gates = ["constraints", "after", "town", "min_tier", "days"].map(Self::With);
        let tiers = outline.section("tier").map(|tier| Self::Tier(tier.address.id.clone()));
        trades.into_iter().chain(gates).chain(tiers).collect()
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::All => "All jobs".into(),
            Self::Trade(trade) => format!("Trade: {trade}"),
            Self::Pool => "In the pool".into(),
            Self::Spine => "On the spine".into(),
            Self::With(field) => format!("With {field} set"),
            Self::Problems => "With problems".into(),
            Self::Tier(tier) => format!("First listed at {tier}"),
        }
    }

    fn passes(
        &self,
        job: Written<'_>,
        figures: Option<&Figures>,
        rules: Option<&Rules<'_>>,
        desk: &Desk<'_>,
    ) -> bool {
        match self {
            Self::All => true,
            Self::Trade(trade) => text(job.value, "trade").eq_ignore_ascii_case(trade),
            Self::Pool => number(job.value, "weight") != Some(0.0),
            Self::Spine => figures.is_some_and(|figures| figures.scripted_on.is_some()),
            Self::With(field) => {
                job.value.get(field).is_some_and(|it| *it != Value::List(Vec::new()))
            }
            Self::Problems => !desk.problems_of(job.address).is_empty(),
            Self::Tier(tier) => {
                rules.zip(figures.and_then(|figures| figures.listed_from)).is_some_and(
                    |(rules, rank)| rules.ladder.key(rank) == callout_core::Key::of(tier).into(),
                )
            }
        }
    }
}

impl Query {
    pub(super) fn rows(&self, desk: &Desk<'_>) -> Vec<Row> {
        let rules = desk.analysis.and_then(crate::analysis::Analysis::rules);
        let search = self.search.to_lowercase();
        let row = |job: Written<'_>| {
            let figures = desk.analysis.and_then(|it| it.jobs.get(&job_key(&job.address.id)));
            let is_wanted = self.filter.passes(job, figures, rules.as_ref(), desk)
                && search.split_whitespace().all(|word| mentions(job.value, word));
            is_wanted.then(|| Row::of(job, figures, rules.as_ref(), desk))
        };
        let mut rows: Vec<_> = desk.outline.section("job").filter_map(row).collect();
        if let Some((column, is_falling)) = self.sort {
            rows.sort_by(|a, b| {
                let (a, b) = (&a.cells[column], &b.cells[column]);
                let rising = a.order.total_cmp(&b.order).then_with(|| a.text.cmp(&b.text));
                if is_falling { rising.reverse() } else { rising }
            });
        }
        rows
    }
}

fn mentions(value: &Value, word: &str) -> bool {
    match value {
        Value::List(items) => items.iter().any(|item| mentions(item, word)),
        Value::Table(pairs) => pairs.iter().any(|(_, value)| mentions(value, word)),
        plain => plain.plain().to_lowercase().contains(word),
    }
}

impl Row {
    fn of(
        job: Written<'_>,
        figures: Option<&Figures>,
        rules: Option<&Rules<'_>>,
        desk: &Desk<'_>,
    ) -> Self {
        let words = |key, colour| Cell { text: text(job.value, key).into(), colour, order: 0.0 };
        let figure = |order, text| Cell { text, colour: None, order };
        let money = |amount| figure(dollars(amount), desk.currency.rounded(amount));
        let offered = figures.zip(rules).and_then(|(figures, rules)| {
            let tier = figures
                .listed_from
                .map(|it| figure(it.number().into(), rules.ladder[it].name.into()));
            tier.or(figures
                .scripted_on
                .map(|day| figure(f64::from(day.0) + 100.0, format!("night {}", day.0))))
        });
        let seen = figures.and_then(|figures| {
            let share = figures.seen?;
            Some(figure(
                share,
                if figures.is_conditional && share == 0.0 {
                    "gated".into()
                } else {
                    percent(share)
                },
            ))
        });
        let audit = desk.analysis.and_then(|it| it.receipt(&job.address.id)).map(|(puzzle, it)| {
            let ((good, all), colour) =
                (receipt::score(it), Some(receipt::colour(puzzle.is_admitted(it))));
            Cell {
                text: format!("{good}/{all}"),
                colour,
                order: f64::from(good) / f64::from(all.max(1)),
            }
        });
        let cells = [
            Some(words("id", desk.problems_of(job.address).first().map(|it| problems::colour(it)))),
            Some(words("site", Some(theme::trade(text(job.value, "trade"))))),
            Some(words("challenge", None)),
            Some(words("client", None)),
            number(job.value, "fee").map(|fee| figure(fee, desk.currency.units(fee))),
            figures.map(|figures| money(figures.top_pay)),
            figures.map(|figures| money(figures.exposure)),
            offered,
            seen,
            audit,
        ];
        Self { address: job.address.clone(), cells: cells.map(Option::unwrap_or_default) }
    }
}
