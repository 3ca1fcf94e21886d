//! The source of the campaign's name and its spine.

use callout_core::limits;
use callout_core::season::{Campaign, Season};

use crate::board::schema::JOB;
use crate::schema::{Count, Field, Kind, Section, Unit, section};

const SMALL: Kind = Kind::Number(Unit::COUNT, 0.0, 255.0);

const DECAY: &[Field] = &[
    Field::new("grace_days", SMALL, "Days without a card that cost nothing."),
    Field::new("per_day", SMALL, "Standing lost on each further one."),
];

const CAMPAIGN: &[Field] = &[
    Field::new(
        "id",
        Kind::CampaignId,
        "What its seasons and scores are filed under. No other campaign may have it.",
    ),
    Field::new("title", Kind::Text(1, 24), "What players call it."),
    Field::new("author", Kind::Text(0, 28), "Who made it, to follow \"by\".").or("\"\""),
    Field::new("blurb", Kind::Text(0, 110), "A sentence for the Campaigns page.").or("\"\""),
    Field::new("version", Kind::Text(0, 10), "Your name for this release of it.").or("\"\""),
    Field::new(
        "formerly",
        Kind::List(&Kind::CampaignId, 0, limits::FORMER_IDS),
        "Ids that it had before, whose seasons it takes on.",
    )
    .or("[]"),
];

const SEASON: &[Field] = &[
    Field::new("starts", Kind::Date, "The date of the first day."),
    Field::new(
        "spine",
        Kind::List(&JOB, 1, limits::SPINE_NIGHTS),
        "The scripted job for each night.",
    ),
    Field::new("decay", Kind::Group(DECAY), "Standing lost by staying away from the board.")
        .optional(),
    Field::new("one_card_a_site", Kind::Flag, "A board shows no site twice while the pool allows.")
        .or("false"),
    Field::new(
        "surge_rise",
        crate::money::RATE,
        "What each tier above the lowest adds to the fee of a job with `days` or `town`.",
    )
    .or("0"),
];

pub(crate) const SECTIONS: &[Section] = &[
    section!(Campaign, "campaign", Count::One, "Whose campaign this is.", CAMPAIGN).optional(),
    section!(Season, "season", Count::One, "The calendar and the spine.", SEASON),
];
