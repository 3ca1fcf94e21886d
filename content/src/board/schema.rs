//! The source of jobs and tiers.

use callout_core::board::{Job, Tier};
use callout_core::limits;
use callout_core::rig::Family;

use crate::money::{DOLLARS, RATE};
use crate::schema::{Count, Field, Kind, Section, Unit, Variant, section};
use crate::story::schema::{UNLESS, WHEN};

pub(crate) const JOB: Kind = Kind::Ref(&["job"]);
pub(crate) const SITE: Kind = Kind::Ref(&["yard", "venue"]);
pub(crate) const DAY: Kind = Kind::Number(Unit::COUNT, 1.0, limits::SPINE_NIGHTS as f64);
pub(crate) const STANDING: Kind = Kind::Number(Unit::COUNT, 0.0, 1_000.0);

const LABEL: Field = Field::new("label", Kind::Text(1, 22), "A few words for the card.");
const SAYS: Field =
    Field::new("says", Kind::Text(8, 90), "The client's own words, quoted when the night refuses.");
const PREMIUM: Field =
    Field::new("premium", RATE, "What it adds to the fee, if not the economy's figure.").optional();

const CONSTRAINT: Kind = Kind::OneOf(&[
    Variant::new(
        "no_anchor_family",
        &[
            Field::new("family", Kind::Choice(Family::WORDS), "The anchors that are off limits."),
            LABEL,
            SAYS,
            PREMIUM,
        ],
        "One family of anchors is off limits.",
    ),
    Variant::new(
        "budget_cap",
        &[
            Field::new("cap", DOLLARS, "The most that the rig may cost; less than the float."),
            LABEL,
            SAYS,
            PREMIUM,
        ],
        "The rig must cost less than usual.",
    ),
    Variant::new(
        "capacity_cap",
        &[
            Field::new("cap", Kind::Number(Unit::COUNT, 1.0, 1_000.0), "The room's limit tonight."),
            LABEL,
            SAYS,
            PREMIUM,
        ],
        "The room holds fewer than usual.",
    ),
    Variant::new("no_pat_downs", &[LABEL, SAYS, PREMIUM], "Nobody may be searched."),
]);

pub(crate) const WINDOW: &[Field] =
    &[Field::new("first", DAY, "The first day."), Field::new("last", DAY, "The last day.")];

const REFERRAL: &[Field] = &[
    Field::new("job", JOB, "The job that must be won first."),
    Field::new("says", Kind::Text(8, 110), "The client's words on who vouched for the player."),
];

const JOB_FIELDS: &[Field] = &[
    Field::new("trade", Kind::Choice(&["rig", "door"]), "The kind of night."),
    Field::new("site", SITE, "The yard or venue."),
    Field::new("challenge", Kind::Ref(&["storm", "crowd"]), "The storm or crowd."),
    Field::new("client", Kind::Text(1, 22), "Who is paying."),
    Field::new("address", Kind::Text(1, 30), "Where to turn up."),
    Field::new("brief", Kind::Text(1, 240), "The job in the client's voice."),
    Field::new("fee", DOLLARS, "The callout fee."),
    Field::new("bonus", DOLLARS, "The garden or hype bonus, if not the economy's.").optional(),
    Field::new("float", DOLLARS, "A rig's budget, if not the economy's.").optional(),
    Field::new(
        "weight",
        Kind::Number(Unit::COUNT, 0.0, 255.0),
        "How often the board draws it; 0 keeps it out of the pool.",
    )
    .or("10"),
    Field::new(
        "constraints",
        Kind::List(&CONSTRAINT, 0, limits::CONSTRAINTS),
        "What the client forbids, and pays extra for.",
    )
    .or("[]"),
    Field::new("min_tier", Kind::Ref(&["tier"]), "The lowest tier that lists it.").optional(),
    Field::new("days", Kind::Tuple(WINDOW), "The days of the season on which it is listed.")
        .optional(),
    Field::new(
        "town",
        crate::town::CONDITION,
        "What must be true of the town for it to be listed.",
    )
    .optional(),
    Field::new(
        "after",
        Kind::Group(REFERRAL),
        "Makes it the sequel to another job. A sequel is won once.",
    )
    .optional(),
    Field::new(
        "beyond_saving",
        Kind::Flag,
        "No rig saves this garden, so holding and breaking nothing wins.",
    )
    .or("false"),
    Field::new("key_night", Kind::Flag, "Endings can count it as a key night.").or("false"),
    Field::new("walk_up", Kind::Flag, "It is what turning up at its site unasked gets.")
        .or("false"),
    Field::new("fixed", Kind::Flag, "Its yard and storm are always as they are written.")
        .or("false"),
    Field::new(
        "teaches",
        Kind::Choice(&["cover", "loads", "anchors", "twist", "flog", "ponding"]),
        "What a sail night is there to teach. Only forms that need it are dealt.",
    )
    .optional(),
    WHEN,
    UNLESS,
];

const CARDS: f64 = limits::CARDS as f64;

const TIER_FIELDS: &[Field] = &[
    Field::new("name", Kind::Text(1, 16), "What the Warrant calls the player."),
    Field::new("from", STANDING, "The standing that reaches it; 0 for the lowest."),
    Field::new(
        "slate",
        Kind::Number(Unit::COUNT, 1.0, CARDS),
        "Cards on the board, the scripted one included.",
    ),
    Field::new("ceiling", DOLLARS, "The highest top pay that it lists from the pool.").optional(),
    Field::new(
        "showcase",
        Kind::Number(Unit::COUNT, 0.0, CARDS - 1.0),
        "Cards kept for jobs that the tier below would hide.",
    )
    .or("0"),
];

pub(crate) const SECTIONS: &[Section] = &[
    section!(
        Job,
        "job",
        Count::UpTo(limits::JOBS),
        "A night's work, on the spine or in the pool.",
        JOB_FIELDS
    ),
    section!(
        Tier,
        "tier",
        Count::UpTo(limits::TIERS),
        "A rung of the ladder that standing climbs.",
        TIER_FIELDS
    ),
];
