//! The source of the spine and its story.

use callout_core::limits;
use callout_core::season::{Campaign, Ending, Remark, Season, Text};

use crate::art::schema::ENDING_PICTURE;
use crate::board::schema::{DAY, JOB, SITE, STANDING};
use crate::money::STARS;
use crate::schema::{Count, Field, Kind, Section, Unit, Variant, section};

const SMALL: Kind = Kind::Number(Unit::COUNT, 0.0, 255.0);
const BALANCE: Kind = Kind::Number(Unit::DOLLARS, -100_000.0, 100_000.0);

const WEEKDAY: Kind =
    Kind::Choice(&["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]);

pub(crate) const CONDITION: Kind = Kind::OneOf(&[
    Variant::new("won", &[Field::new("job", JOB, "The job.")], "A job has been won."),
    Variant::new(
        "wrecked",
        &[Field::new("site", SITE, "The yard or venue.")],
        "There has been collateral or a fine at a site.",
    ),
    Variant::new(
        "key_nights",
        &[Field::new("at_least", SMALL, "How many.")],
        "Key nights have been won.",
    ),
    Variant::new("bank", &[Field::new("at_least", BALANCE, "How much.")], "The bank holds enough."),
    Variant::new(
        "standing",
        &[Field::new("at_least", STANDING, "How high.")],
        "Standing is high enough.",
    ),
    Variant::new(
        "reputation",
        &[Field::new("at_least", STARS, "How high.")],
        "Reputation is high enough.",
    ),
    Variant::new(
        "lots",
        &[Field::new("at_least", SMALL, "How many.")],
        "The player is worth enough for lots of the goal.",
    ),
    Variant::new(
        "town",
        &[Field::new("is", crate::town::CONDITION, "What is true of it.")],
        "Something is true of the town.",
    ),
    Variant::new("weekday", &[Field::new("is", WEEKDAY, "Which.")], "It is this day of the week."),
]);

const CONDITIONS: Kind = Kind::List(&CONDITION, 0, limits::CONDITIONS);
pub(crate) const WHEN: Field =
    Field::new("when", CONDITIONS, "It applies only if all of these hold.").or("[]");
pub(crate) const UNLESS: Field =
    Field::new("unless", CONDITIONS, "It applies only if none of these holds.").or("[]");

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

const TEXT: &[Field] = &[
    Field::new("day", DAY, "The morning on which it arrives."),
    Field::new("from", Kind::Text(1, 22), "The sender."),
    Field::new("says", Kind::Text(1, 200), "The message."),
    Field::new("order", SMALL, "Its place among that morning's texts, lowest first.").or("1"),
    WHEN,
    UNLESS,
];

const REMARK: &[Field] = &[
    Field::new("site", SITE, "The site whose job sheets carry it."),
    Field::new("says", Kind::Text(8, 110), "The client's words."),
    WHEN,
    UNLESS,
];

const ENDING: &[Field] = &[
    Field::new("title", Kind::Text(1, 26), "Its heading."),
    Field::new("says", Kind::Text(1, 420), "Its words."),
    Field::new("picture", ENDING_PICTURE, "Its illustration."),
    Field::new("order", SMALL, "Of the endings that fit, the one with the lowest order is told."),
    Field::new("evicted", Kind::Flag, "It is for a season cut short by debt.").or("false"),
    WHEN,
    UNLESS,
];

pub(crate) const SECTIONS: &[Section] = &[
    section!(Campaign, "campaign", Count::One, "Whose campaign this is.", CAMPAIGN).optional(),
    section!(Season, "season", Count::One, "The calendar and the spine.", SEASON),
    section!(
        Text,
        "text",
        Count::UpTo(256),
        "A message on the player's phone in the morning.",
        TEXT
    ),
    section!(
        Remark,
        "remark",
        Count::UpTo(64),
        "What a client adds to a job sheet, remembering earlier work.",
        REMARK
    ),
    section!(Ending, "ending", Count::UpTo(32), "One way for a season to end.", ENDING),
];
