//! What door content may say. Limits on text are what the smallest screen has room for.

use callout_core::door::{
    Craft, Crowd, DressRule, FacePart, HALF_HOURS, House, Part, Riddle, Script, Venue,
};
use callout_core::limits::{
    ASIDES, DRESS_RULES, EXTRA_CALLS, FACE_PARTS, FEATURES_NAMED, INSPECTIONS, LESSONS,
    RULE_CHOICES, SCRIPT_LINES,
};

use crate::art::schema::{FACADE, FEATURE};
use crate::schema::{Count, Field, Kind, SHARE, Section, Unit, Variant, section};

/// Its sections of content source.
pub(crate) const SECTIONS: &[Section] = &[
    section!(Venue, "venue", Count::UpTo(64), "A club whose door can be worked.", VENUE),
    section!(Crowd, "crowd", Count::UpTo(128), "Who turns up at a door, and when.", CROWD),
    section!(DressRule, "dress_rule", Count::UpTo(256), "One of the manager's ideas.", DRESS_RULE),
    section!(Script, "script", Count::UpTo(512), "Ways of saying one thing at the door.", SCRIPT),
    section!(Riddle, "riddle", Count::UpTo(128), "A question in a sobriety test.", RIDDLE),
    section!(House, "door", Count::One, "The numbers that every door shares.", HOUSE),
    section!(
        Craft,
        "doorcraft",
        Count::One,
        "Turns on ages, finer fakes, played tests, signs of mistakes, floors and quirks.",
        CRAFT
    )
    .optional(),
    section!(
        FacePart,
        "face_part",
        Count::UpTo(FACE_PARTS),
        "A picture that some faces have.",
        FACE_PART
    ),
];

const LINE: Kind = Kind::Text(1, 90);
const FINE: Kind = Kind::Number(Unit::DOLLARS, 0.0, 2_000.0);
const MINUTES: Unit = Unit::new("minutes on the club's clock", 1);
const POINTS: Unit = Unit::new("points", 100);
const CHANGE_BY: Kind = Kind::Number(POINTS, -100.0, 100.0);
const RATE: Kind = Kind::Number(POINTS, 0.0, 100.0);
const FEATURES: Kind = Kind::List(&FEATURE, 1, FEATURES_NAMED);
const TIME: Kind = Kind::Tuple(&[
    Field::new("hour", count(1.0, 12.0), "From 9 in the evening round to 2."),
    Field::new("minute", count(0.0, 59.0), "Minutes past."),
]);

const fn count(least: f64, most: f64) -> Kind {
    Kind::Number(Unit::COUNT, least, most)
}

const fn seconds(least: f64, most: f64) -> Kind {
    Kind::Number(Unit::SECONDS, least, most)
}

const VENUE: &[Field] = &[
    Field::new("name", Kind::Text(1, 24), "What people call it."),
    Field::new("sign", Kind::Text(1, 8), "What its neon says."),
    Field::new("facade", FACADE, "Its street front."),
    Field::new("capacity", count(1.0, 99.0), "Heads that it is licensed for."),
    Field::new("regulars", count(0.0, 99.0), "Heads already inside at 9 PM."),
    Field::new("strike_fine", FINE, "The fine for each strike."),
    Field::new("miscount_fine", FINE, "The fine for a clicker far from the truth."),
    Field::new("music", Kind::Choice(&["dance", "rock", "surf", "bossa"]), "What it plays.")
        .or("\"dance\""),
    Field::new("floor", Kind::Flag, "Whether the bouncer can do a lap of the room.").or("false"),
    Field::new("quirk", Kind::OneOf(QUIRKS), "The one rule that is its own.").optional(),
];

const QUIRKS: &[Variant] = &[
    Variant::new(
        "shots",
        &[Field::new("turning", SHARE, "How many of those who came in merry.")],
        "Guests turn drunk inside. It needs a floor.",
    ),
    Variant::new(
        "gate",
        &[Field::new("every", Kind::Number(MINUTES, 20.0, 300.0), "How often.")],
        "People climb in over the fence. It needs a floor.",
    ),
    Variant::new(
        "members",
        &[Field::new("share", SHARE, "How many of those who break the code have one.")],
        "A member's badge on an ID excuses any outfit.",
    ),
    Variant::new(
        "velvet",
        &[
            Field::new("queue", count(1.0, 8.0), "The parties that it wants to see waiting."),
            Field::new("gain", RATE, "Vibe gained on each beat that they are."),
            Field::new("loss", RATE, "Vibe lost on each beat that they are not."),
        ],
        "The room likes to be queued for.",
    ),
];

const CROWD: &[Field] = &[
    Field::new("name", Kind::Text(1, 24), "What the night is called."),
    Field::new("forecast", Kind::Text(1, 60), "What to expect, in a line for the job card."),
    Field::new(
        "arrivals",
        Kind::List(&count(0.0, 30.0), HALF_HOURS, HALF_HOURS),
        "Parties that arrive in each half hour from 9 PM. Three more are waiting at opening.",
    ),
    Field::new("odds", Kind::Group(ODDS), "How often a patron is each kind of trouble."),
    Field::new("fashion", Kind::List(&FEATURE, 0, FEATURES_NAMED), "What they tend to wear.")
        .or("[]"),
    Field::new("stay", Kind::Number(MINUTES, 10.0, 600.0), "How long a guest stays, on average."),
    Field::new("temper", Kind::Number(Unit::PERCENT, 10.0, 300.0), "Scales every rise in Aggro.")
        .or("100"),
    Field::new("talk", Kind::Ref(&["script"]), "What its patrons say, besides small talk."),
    Field::new("code", Kind::List(&Kind::Group(DECREE), 0, DRESS_RULES), "The dress code."),
    Field::new("mate", TIME, "When the manager names the owner's mate, who comes soon after.")
        .optional(),
    Field::new(
        "inspections",
        Kind::List(&TIME, 0, INSPECTIONS),
        "When the inspector is due, besides at close. They are up to 20 minutes late.",
    )
    .or("[]"),
    Field::new("lights_out", TIME, "When the power fails.").optional(),
    Field::new("asides", Kind::List(&Kind::Group(ASIDE), 0, ASIDES), "Texts that change nothing.")
        .or("[]"),
    Field::new(
        "lessons",
        Kind::List(&Kind::Group(LESSON), 0, LESSONS),
        "The first patrons of a teaching night. The clock waits for them.",
    )
    .or("[]"),
    Field::new("oldest", count(18.0, 70.0), "The oldest who come, given a [doorcraft].").optional(),
];

const ODDS: &[Field] = &[
    Field::new("minor", SHARE, "Under 18, with an honest card."),
    Field::new("fake", SHARE, "Holding a fake."),
    Field::new("drunk", SHARE, "Drunk."),
    Field::new("carrying", SHARE, "Carrying contraband."),
    Field::new("offending", SHARE, "Dressed against a rule that is in force."),
    Field::new("claiming", SHARE, "Falsely claiming to know the owner."),
    Field::new("friend", SHARE, "Bringing a friend; drawn three times."),
];

const DECREE: &[Field] = &[
    Field::new("at", TIME, "When its text lands."),
    Field::new("until", TIME, "When it is dropped.").optional(),
    Field::new(
        "rules",
        Kind::List(&Kind::Ref(&["dress_rule"]), 1, RULE_CHOICES),
        "The seed picks one of these.",
    ),
];

const ASIDE: &[Field] = &[Field::new("at", TIME, "When."), Field::new("text", LINE, "What.")];

const LESSON: &[Field] = &[
    Field::new(
        "role",
        Kind::Choice(&["clean", "offender", "impostor"]),
        "Nothing is wrong, they break the first rule, or their photo is somebody else's.",
    ),
    Field::new("look", LINE, "Advice on where to look."),
    Field::new("decide", LINE, "Advice once the player has looked."),
];

const DRESS_RULE: &[Field] = &[
    Field::new("label", Kind::Text(1, 22), "How it reads on the bouncer's card."),
    Field::new("test", Kind::OneOf(TESTS), "What it asks of a patron."),
    Field::new("text", LINE, "The text that announces it."),
    Field::new("lap", LINE, "The text that follows when the manager finds it broken inside."),
];

const TESTS: &[Variant] = &[
    Variant::new("bans", &[Field::new("features", FEATURES, "What is banned.")], "None of these."),
    Variant::new("requires", &[Field::new("features", FEATURES, "What will do.")], "Any of these."),
    Variant::new(
        "listed",
        &[
            Field::new("first", Kind::Text(1, 1), "The first initial on the page."),
            Field::new("last", Kind::Text(1, 1), "The last."),
        ],
        "A family name on one page of the guest list.",
    ),
];

const SCRIPT: &[Field] =
    &[Field::new("lines", Kind::List(&LINE, 1, SCRIPT_LINES), "A night takes them in turn.")];

const RIDDLE: &[Field] = &[
    Field::new("question", Kind::Text(1, 50), "What the bouncer asks."),
    Field::new("right", Kind::Text(1, 70), "A flawless answer."),
    Field::new("wrong", Kind::Text(1, 70), "The other kind."),
];

const HOUSE: &[Field] = &[
    Field::new("opening_vibe", RATE, "Vibe at 9 PM."),
    Field::new("stakes", Kind::Group(STAKES), "What each verdict does to the meters."),
    Field::new("flows", Kind::Group(FLOWS), "How the meters drift on each beat, twice a second."),
    Field::new("hype_peak", RATE, "The peak of Hype that earns half of the bonus."),
    Field::new("hype_average", RATE, "The average of Hype that earns the other half."),
    Field::new("pat_down", seconds(0.5, 10.0), "How long a pat-down takes."),
    Field::new("trial", seconds(1.0, 20.0), "How long a sobriety test takes."),
    Field::new("torch", seconds(3.0, 60.0), "How long the torch stays lit."),
    Field::new("lesson_time", seconds(0.0, 600.0), "The longest that the clock waits for lessons."),
    Field::new("lap_soonest", Kind::Number(MINUTES, 1.0, 60.0), "The soonest that a lap comes."),
    Field::new("lap_latest", Kind::Number(MINUTES, 1.0, 60.0), "The latest."),
    Field::new("crush_grace", Kind::Number(MINUTES, 1.0, 120.0), "Time allowed over capacity."),
    Field::new(
        "packed_exits",
        Kind::Number(Unit::PERCENT, 100.0, 500.0),
        "How much faster guests go home from a room that is nearly at its limit.",
    ),
    Field::new("clicker_slack", count(0.0, 50.0), "How far out the clicker can be, unfined."),
    Field::new("near_miss", SHARE, "How often an ID's dates are near misses."),
    Field::new("false_hint", SHARE, "How often an innocent bulges or clinks."),
    Field::new(
        "flawless",
        Kind::List(&SHARE, 4, 4),
        "How often a test goes without a slip: sober, merry, drunk and legless.",
    ),
    Field::new("strike_label", Kind::Text(1, 24), "What the invoice calls strikes."),
    Field::new("miscount_label", Kind::Text(1, 24), "What it calls a bad count."),
];

const CHANGE: Kind = Kind::Group(&[
    Field::new("vibe", CHANGE_BY, "Added to Vibe.").or("0"),
    Field::new("aggro", CHANGE_BY, "Added to Aggro.").or("0"),
    Field::new("hype", CHANGE_BY, "Added to Hype.").or("0"),
]);

const STAKES: &[Field] = &[
    Field::new("admit", CHANGE, "Letting anybody in."),
    Field::new("mate_admitted", CHANGE, "Letting in the owner's mate, on top of that."),
    Field::new("fair_denial", CHANGE, "Denying somebody who had it coming."),
    Field::new("petty_denial", CHANGE, "Denying somebody who did not."),
    Field::new("mate_denied", CHANGE, "Denying the owner's mate."),
    Field::new("flawless_denied", CHANGE, "Denying after a flawless test, on top of the rest."),
    Field::new("lap", CHANGE, "The manager finding somebody inside who should not be."),
    Field::new("empty_search", CHANGE, "A pat-down that finds nothing."),
];

const FLOWS: &[Field] = &[
    Field::new("lively", Kind::Number(Unit::PERCENT, 1.0, 99.0), "How full holds Vibe steady."),
    Field::new("empty_room", RATE, "Vibe lost in an empty room."),
    Field::new("full_room", RATE, "Vibe gained in a full one."),
    Field::new("short_queue", count(0.0, 50.0), "Parties that can queue without Aggro rising."),
    Field::new("long_queue", RATE, "Aggro for each party in sight beyond those."),
    Field::new("cooling", RATE, "Aggro shed while the queue is short and moving."),
    Field::new("kept_waiting", RATE, "Aggro for each beat so far with a queue and nobody up."),
    Field::new("rope_hype", RATE, "Hype while there is a queue and nobody up."),
    Field::new("phone_hype", RATE, "More, if the bouncer is on the phone."),
    Field::new("hype_fade", RATE, "Hype lost the rest of the time."),
];

const NIGHT: Kind = Kind::Number(Unit::DAYS, 1.0, 1_000.0);

const CRAFT: &[Field] = &[
    Field::new(
        "close_fakes_from",
        NIGHT,
        "The night from which a wrong photo is two features out.",
    ),
    Field::new("fine_fakes_from", NIGHT, "The night from which it is one."),
    Field::new(
        "lull",
        Kind::Number(MINUTES, 0.0, 120.0),
        "How early the next party comes when the street is empty.",
    ),
    Field::new("flushed_merry", SHARE, "How often somebody merry is flushed."),
    Field::new("flushed_drunk", SHARE, "How often somebody drunk shows no more than that."),
    Field::new("riddle", seconds(1.0, 20.0), "How long a riddle takes."),
    Field::new(
        "head_start",
        Kind::Number(MINUTES, 1.0, 120.0),
        "How long after a sign of trouble on the floor the manager finds it.",
    ),
    Field::new("stakes", Kind::Group(FINER_STAKES), "What else moves the meters."),
];

const FINER_STAKES: &[Field] = &[
    Field::new("grudge", CHANGE, "A petty denial, on top of the rest, for each one before it."),
    Field::new("pass", CHANGE, "Passing somebody who has finished a test."),
    Field::new("spectacle", CHANGE, "A walk along the line."),
    Field::new("presence", CHANGE, "Each beat spent on the floor."),
    Field::new("mended", CHANGE, "Walking out somebody who should not have been let in."),
    Field::new("caught", CHANGE, "Walking out a guest who turned drunk or climbed in."),
    Field::new("missed", CHANGE, "The manager finding such a guest first."),
    Field::new("wrong_guest", CHANGE, "Walking out somebody who has done nothing."),
];

const FACE_PART: &[Field] = &[
    Field::new("part", Kind::Choice(Part::IDS), "Where it goes, and the folder of its picture."),
    Field::new("youngest", count(0.0, 120.0), "The youngest who have it.").or("0"),
    Field::new("oldest", count(0.0, 120.0), "The oldest.").or("120"),
    Field::new("share", SHARE, "How many of those do.").or("10"),
];

/// What a tool can do at the door.
pub const AID: Kind = Kind::OneOf(&[
    Variant::new("blacklight", &[], "A forged photo, hologram or corner glows on an opened ID."),
    Variant::new("counter", &[], "A mate works the clicker."),
    Variant::new("wand", &[], "Whoever bulges or clinks is searched at once, at no cost."),
    Variant::new("headlamp", &[], "Nothing needs the torch."),
    Variant::new("breathalyser", &[], "A flushed patron is read at once, and needs no test."),
    Variant::new("earpiece", &[], "A wrong admission is called at once, and marked on the floor."),
    Variant::new("relief", &[], "The queue is not kept waiting by a lap of the floor."),
    Variant::new("scanner", &[], "The inspector's next call is shown."),
    Variant::new(
        "shout",
        &[Field::new("calm", RATE, "The Aggro that it takes off.")],
        "Once a night, at 70 Aggro, the queue is fed.",
    ),
    Variant::new(
        "annex",
        &[Field::new("heads", count(1.0, 20.0), "How many more.")],
        "The room holds more.",
    ),
    Variant::new("spruiker", &[], "A catch: the crowd is always the largest."),
    Variant::new("forgers", &[], "A catch: fakes are at their finest from the first night."),
    Variant::new("rooted", &[], "A catch: the bouncer cannot leave the rope."),
    Variant::new(
        "stickler",
        &[Field::new("calls", count(0.0, EXTRA_CALLS as f64), "Extra calls, to check IDs.")],
        "A stricter inspector, who is never spotted coming.",
    ),
]);
