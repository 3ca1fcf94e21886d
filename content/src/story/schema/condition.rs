//! What content can ask about a season, and what a reply can do to it.

use callout_core::limits::{self, COUNTER_RANGE};

use crate::board::schema::{JOB, SITE, STANDING};
use crate::money::{STAR, STARS};
use crate::schema::{Field, Kind, SHARE, Unit, Variant};

pub(super) const SMALL: Kind = Kind::Number(Unit::COUNT, 0.0, 255.0);
const BALANCE: Kind = Kind::Number(Unit::DOLLARS, -100_000.0, 100_000.0);

const COUNT: Kind = Kind::Number(Unit::COUNT, -(COUNTER_RANGE as f64), COUNTER_RANGE as f64);
const COUNTER: Field = Field::new("counter", Kind::Ref(&["counter"]), "The counter.");
const TOOL: Field = Field::new("tool", Kind::Ref(&["tool"]), "The tool.");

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
    Variant::new(
        "chose",
        &[
            Field::new("scene", Kind::Ref(&["scene"]), "The scene."),
            Field::new(
                "reply",
                Kind::LabelIn("scene", "replies"),
                "The reply, if it matters which.",
            )
            .optional(),
        ],
        "A scene has played.",
    ),
    Variant::new(
        "counter",
        &[COUNTER, Field::new("at_least", COUNT, "How high.")],
        "A counter is high enough.",
    ),
    Variant::new(
        "garden",
        &[
            Field::new("site", Kind::Ref(&["yard"]), "The yard."),
            Field::new("at_least", SHARE, "How much; 0 for any visit."),
        ],
        "The last sail at a yard saved enough of its garden.",
    ),
    Variant::new(
        "worked",
        &[Field::new("site", SITE, "The yard or venue.")],
        "A site was worked in the last 14 nights.",
    ),
    Variant::new(
        "tonight",
        &[Field::new("job", JOB, "The job.")],
        "A job is being worked or invoiced.",
    ),
    Variant::new("tonight_won", &[], "The night being invoiced was won."),
    Variant::new(
        "left",
        &[Field::new("job", JOB, "The job.")],
        "A job is on today's board, and the player has taken another.",
    ),
    Variant::new("carries", &[TOOL], "A tool is in the ute."),
]);

const CONDITIONS: Kind = Kind::List(&CONDITION, 0, limits::CONDITIONS);
pub(crate) const WHEN: Field =
    Field::new("when", CONDITIONS, "It applies only if all of these hold.").or("[]");
pub(crate) const UNLESS: Field =
    Field::new("unless", CONDITIONS, "It applies only if none of these holds.").or("[]");

pub(super) const EFFECT: Kind = Kind::OneOf(&[
    Variant::new(
        "money",
        &[Field::new(
            "by",
            BALANCE,
            "How much; negative for a cost, which may not pass the debt limit.",
        )],
        "Pays the player, or costs them.",
    ),
    Variant::new("count", &[COUNTER, Field::new("by", COUNT, "How far.")], "Moves a counter."),
    Variant::new(
        "reputation",
        &[Field::new("by", Kind::Number(STAR, -5.0, 5.0), "How far.")],
        "Moves reputation.",
    ),
    Variant::new("gain", &[TOOL], "Puts a tool in the ute, which must have room."),
    Variant::new("lose", &[TOOL], "Takes a tool that must be in the ute."),
    Variant::new(
        "pin",
        &[Field::new("job", JOB, "The job.")],
        "Puts a card on today's board from the phone, and else on tomorrow's.",
    ),
]);
