//! The fields of `[gear]`.

use callout_core::limits;

use super::{LOAD, dollars, metres, seconds, speed};
use crate::schema::{Field, Kind, SHARE, Unit};

const MULTIPLE: Kind = Kind::Number(Unit::new("", 100), 0.0, 5.0);
const WHILE: Kind = seconds(0.05, 60.0);
const LONG_WHILE: Kind = seconds(1.0, 600.0);
/// Kept as centimetres a tick.
const PACE: Kind = Kind::Number(Unit::new("metres a second", 5), 0.2, 20.0);

const HARDWARE: Kind = Kind::Group(&[
    Field::new("name", Kind::Text(1, 10), "What it is called."),
    Field::new("price", dollars(500.0), "Its list price."),
    Field::new("rating", LOAD, "The load that it holds."),
]);

const FABRIC: Kind = Kind::Group(&[
    Field::new("name", Kind::Text(1, 12), "What it is called."),
    Field::new("hint", Kind::Text(1, 72), "What it is good and bad for."),
    Field::new("price", dollars(50.0), "Its list price by the square metre."),
    Field::new("coefficient", MULTIPLE, "Its force coefficient at the worst pitch."),
    Field::new("rain_through", SHARE, "The rain that it lets through.").or("0"),
    Field::new("fine_hail_through", SHARE, "The fine hail that it lets through.").or("0"),
    Field::new("pond", LOAD, "The weight of a full pond on each square metre.").or("0"),
]);

const TENSION: Kind = Kind::Group(&[
    Field::new("pretension", LOAD, "The load on each corner in still air."),
    Field::new("leverage", MULTIPLE, "A corner's load against its share of the force."),
    Field::new("slackness", SHARE, "How freely a flat sail flogs and ponds."),
]);

const SAIL: Kind = Kind::Group(&[
    Field::new(
        "largest",
        Kind::Number(Unit::new("square metres", 1), 1.0, 200.0),
        "The most fabric.",
    ),
    Field::new("longest_edge", metres(1.0, 30.0), "The furthest between neighbouring corners."),
    Field::new("least_cover", SHARE, "The least of the bed that a legal line covers."),
    Field::new("flogging", MULTIPLE, "What a full flog adds to the load of a gust."),
    Field::new("ponds_in", LONG_WHILE, "How long the heaviest rain takes to fill the worst sail."),
    Field::new("creaks_for", WHILE, "How long a corner holds past its limit."),
    Field::new("whips_after", WHILE, "How long a loose corner flails before it hits a prop."),
]);

const GARDEN: Kind = Kind::Group(&[
    Field::new("saved_from", SHARE, "The least score that earns the full bonus."),
    Field::new("lost_below", SHARE, "The score under which the night is lost."),
    Field::new("hail_kills_in", LONG_WHILE, "How long a bare plant lasts in the heaviest hail."),
    Field::new("rain_kills_in", LONG_WHILE, "The same for rain, at twice `harmless_wind`."),
    Field::new("harmless_wind", speed(1.0, 60.0), "The wind up to which rain does no harm."),
    Field::new("slanting_wind", speed(1.0, 200.0), "The wind in which things fall at 45 degrees."),
]);

const WORK: Kind = Kind::Group(&[
    Field::new("pace", PACE, "How fast the rigger moves."),
    Field::new("reach", metres(0.2, 5.0), "How near a task must be to be in reach."),
    Field::new("rehook", WHILE, "How long it takes to hook a corner back on."),
    Field::new("retension", WHILE, "How long it takes to ease or take up the sail."),
    Field::new("push", WHILE, "How long it takes to push a pond off."),
    Field::new("chore", WHILE, "How long a chore takes."),
    Field::new("chore_waits", WHILE, "How long a chore can be left."),
    Field::new("tip", dollars(100.0), "What a chore earns."),
    Field::new("tip_rises", dollars(100.0), "What each chore in a row adds to the next.").or("0"),
    Field::new("brace", LOAD, "The load that the rigger takes by holding a corner.").or("0"),
    Field::new("tarp", SHARE, "The weather that the rigger keeps off the bed with a tarp.").or("0"),
]);

const FITTINGS: Kind = Kind::Number(Unit::COUNT, 0.0, limits::CORNERS as f64);

const STOCK: Kind = Kind::Group(&[
    Field::new("medium", FITTINGS, "Of the middle grade."),
    Field::new("heavy", FITTINGS, "Of the strongest."),
]);

const VARIANTS: Kind = Kind::Number(Unit::COUNT, 0.0, limits::VARIANTS as f64);

pub(super) const FIELDS: &[Field] = &[
    Field::new("hardware", Kind::List(&HARDWARE, 3, 3), "The three grades, cheapest first."),
    Field::new("spare", HARDWARE, "What a loose corner is hooked back on with."),
    Field::new("cloth", FABRIC, "The cheaper fabric."),
    Field::new("membrane", FABRIC, "The dearer fabric."),
    Field::new("slack", TENSION, "The slackest tension."),
    Field::new("firm", TENSION, "The middle tension."),
    Field::new("tight", TENSION, "The tightest tension."),
    Field::new("sail", SAIL, "What makes a line legal, and how a corner fails."),
    Field::new("garden", GARDEN, "How plants suffer, and what counts as saving them."),
    Field::new("work", WORK, "What the rigger can do in a storm, and how fast."),
    Field::new("stock", STOCK, "How many fittings one rig can have.").optional(),
    Field::new(
        "paid_from",
        SHARE,
        "The score above which each point of garden earns an equal part of the bonus.",
    )
    .optional(),
    Field::new(
        "proved_from",
        SHARE,
        "The least garden that a proved line leaves, hands off, if not `saved_from`.",
    )
    .optional(),
    Field::new("medal_margin", SHARE, "The points by which a garden must beat par's for a medal.")
        .optional(),
    Field::new("variants", VARIANTS, "How many forms of each job the compiler looks for.")
        .optional(),
];
