//! The source of the market, tools, starting utes, levels, twists, badges and the goal.

use callout_core::limits;
use callout_core::ute::{Badge, Goal, Level, Market, Tool, Twist, Ute, Week};

use crate::money::DOLLARS;
use crate::schema::{Count, Field, Kind, SHARE, Section, Unit, Variant, section};
use crate::story::schema::CONDITION;

const fn count(least: i32, most: usize) -> Kind {
    Kind::Number(Unit::COUNT, least as f64, most as f64)
}

const SMALL: Kind = count(0, 255);
const CHANGE: Kind = Kind::Number(Unit::PERCENT, -100.0, 300.0);
const FORTUNE: Kind = Kind::Number(Unit::DOLLARS, 0.0, 1_000_000.0);
const DAYS: Kind = Kind::List(&count(1, 7), 0, 7);
const TOOL: Kind = Kind::Ref(&["tool"]);
const SORT: Kind = Kind::Choice(&[
    "any",
    "rig",
    "door",
    "constrained",
    "banned_anchors",
    "tight_budget",
    "small_room",
    "no_pat_downs",
    "rush",
    "story",
    "referral",
    "dark",
    "other_trade",
    "same_trade",
    "new_site",
    "old_site",
]);

const ON: Field = Field::new("on", SORT, "The sort of job.");
const BY: Field = Field::new("by", CHANGE, "The rise; negative for a fall.");

const PERK: Kind = Kind::OneOf(&[
    Variant::new("fees", &[ON, BY], "The fee of one sort of job changes."),
    Variant::new("bonus", &[ON, BY], "The garden or hype bonus of one sort of job changes."),
    Variant::new(
        "streak",
        &[BY, Field::new("most", count(1, 64), "The most nights that count.")],
        "The fee rises for each night won in a row.",
    ),
    Variant::new(
        "insurance",
        &[Field::new("share", SHARE, "How much of them.")],
        "Collateral and fines are paid back.",
    ),
    Variant::new(
        "cards",
        &[Field::new("by", count(-7, 7), "How many more.")],
        "The board has more cards, or fewer.",
    ),
    Variant::new(
        "forfeit",
        &[Field::new("cost", DOLLARS, "How much.")],
        "A lost night costs more.",
    ),
    Variant::new("hold_over", &[], "The best card passed over is still there tomorrow."),
    Variant::new("redeal", &[], "Once a morning, the board can be dealt again."),
    Variant::new("next_tier", &[], "The board is that of the tier above."),
    Variant::new(
        "standing",
        &[ON, Field::new("extra", count(0, 10), "How much more.")],
        "Winning one sort of card earns more standing.",
    ),
    Variant::new(
        "decay",
        &[
            Field::new("weekly", count(0, 50), "Lost each rent day."),
            Field::new("otherwise", count(0, 50), "Lost for each night that is not a card won."),
        ],
        "Standing decays.",
    ),
    Variant::new("rent", &[BY], "The rent changes."),
    Variant::new(
        "rent_rise",
        &[
            Field::new("first", DOLLARS, "Added to every rent.").or("0"),
            Field::new("weekly", DOLLARS, "Added again for each week after the first.").or("0"),
        ],
        "The rent is higher, or climbs faster.",
    ),
    Variant::new("credit", &[BY], "The debt that ends a game changes."),
    Variant::new("food", &[BY], "The price of food changes."),
    Variant::new(
        "interest",
        &[
            Field::new("rate", SHARE, "The share of the bank."),
            Field::new("most", DOLLARS, "The most in one morning."),
        ],
        "The bank earns interest each morning.",
    ),
    Variant::new(
        "upkeep",
        &[Field::new("cost", DOLLARS, "How much.")],
        "Each morning costs money.",
    ),
    Variant::new(
        "places",
        &[Field::new("by", count(-5, 5), "How many more.")],
        "The ute carries more tools, or fewer.",
    ),
    Variant::new("prices", &[BY], "The market's prices change."),
]);

const fn aids(part: &'static str, aid: &'static Kind, help: &'static str) -> Field {
    Field::new(part, Kind::List(aid, 0, limits::AIDS_EACH), help).or("[]")
}

const ABILITIES: &[Field] = &[
    Field::new("perks", Kind::List(&PERK, 0, limits::PERKS_EACH), "To the board and to money.")
        .or("[]"),
    aids("rig", &crate::rig::AID, "On a sail night."),
    aids("door", &crate::door::AID, "On a door night."),
    aids("town", &crate::town::AID, "In the town."),
];

const NAME: Field = Field::new("name", Kind::Text(1, 20), "What the player calls it.");
const SAYS: Field = Field::new("says", Kind::Text(8, 110), "What it does, in one plain sentence.");
const DOES: Field = Field::new("does", Kind::Group(ABILITIES), "What it does.").or("{}");
const ORDER: Field = Field::new("order", SMALL, "Its place in the list, lowest first.").or("1");

const MARKET: &[Field] = &[
    Field::new("places", count(1, limits::PLACES), "Tools that a ute carries.").or("4"),
    Field::new("stock", count(1, limits::STOCK), "Tools on offer.").or("3"),
    Field::new("days", DAYS, "The days of each week on which the stock changes.").or("[2, 5]"),
    Field::new("resale", SHARE, "The share of its price that a tool sells for.").or("60"),
];

const WEEK: &[Field] = &[
    Field::new("opening_bank", DOLLARS, "The bank on the first morning."),
    Field::new("rent", DOLLARS, "The rent after the last night."),
    Field::new("standing_per_win", count(1, 50), "The standing that each card won earns."),
    Field::new("market_days", DAYS, "The days on which the market's stock changes."),
    Field::new("tool_price", SHARE, "The share of its usual price that a tool has."),
];

const LOT: Kind = Kind::Group(&[
    Field::new("name", Kind::Text(1, 22), "What the player calls it."),
    Field::new("price", FORTUNE, "What the bank and the tools must be worth."),
]);

const GOAL: &[Field] = &[
    Field::new("says", Kind::Text(8, 130), "What it is, and why the player wants it."),
    Field::new("lots", Kind::List(&LOT, 1, limits::LOTS), "How much can be had, cheapest first."),
];

const TOOL_FIELDS: &[Field] = &[
    NAME,
    SAYS,
    Field::new("price", DOLLARS, "Its price, before the town's price of steel moves it."),
    Field::new("min_tier", Kind::Ref(&["tier"]), "The lowest tier that is offered it.").optional(),
    Field::new("badges", count(0, limits::BADGES), "Badges needed before it is stocked.").or("0"),
    Field::new("suits", SORT, "The cards that show it, besides those whose pay it raises.")
        .optional(),
    DOES,
];

const UTE: &[Field] = &[
    NAME,
    SAYS,
    ORDER,
    Field::new("opened_by", Kind::Ref(&["badge"]), "The badge that opens it.").optional(),
    Field::new("tools", Kind::List(&TOOL, 0, limits::PLACES), "What it comes with.").or("[]"),
    Field::new(
        "cash",
        Kind::Number(Unit::DOLLARS, -10_000.0, 10_000.0),
        "What it adds to the opening bank.",
    )
    .or("0"),
    DOES,
];

const LEVEL: &[Field] =
    &[Field::new("number", count(1, limits::LEVELS), "Its number, from 1."), NAME, SAYS, DOES];

const TWIST: &[Field] = &[NAME, SAYS, DOES];

const AT_LEAST: Field = Field::new("at_least", SMALL, "How many.");
const HOW_MANY: &[Field] = &[AT_LEAST];
const HOW_MUCH: &[Field] = &[Field::new("at_least", FORTUNE, "How much.")];

const MARK: Kind = Kind::OneOf(&[
    Variant::new(
        "story",
        &[Field::new("is", CONDITION, "What is true.")],
        "A condition of the story holds.",
    ),
    Variant::new("won", &[ON], "Tonight's job was of one sort, and was won."),
    Variant::new("paid", HOW_MUCH, "Tonight's invoice came to enough."),
    Variant::new("medals", HOW_MANY, "Tonight's job has earned enough medals."),
    Variant::new("all_medals", HOW_MANY, "The player has enough medals in all."),
    Variant::new("streak", HOW_MANY, "Enough nights in a row have been won."),
    Variant::new(
        "nights",
        &[Field::new("trade", Kind::Choice(&["rig", "door"]), "The kind of night."), AT_LEAST],
        "Enough nights of one trade have been won in this game.",
    ),
    Variant::new("carries", &[Field::new("tool", TOOL, "Which.")], "The ute carries a tool."),
    Variant::new("tools", HOW_MANY, "The ute carries enough tools."),
    Variant::new("bought", &[], "A tool has been bought in this game."),
    Variant::new("worth", HOW_MUCH, "The bank and the tools are worth enough."),
    Variant::new("survived", &[], "The game has been played to its end."),
    Variant::new(
        "ending",
        &[Field::new("ending", Kind::Ref(&["ending"]), "Which.")],
        "The game has had an ending.",
    ),
    Variant::new(
        "level",
        &[Field::new("at_least", count(0, limits::LEVELS), "How high.")],
        "The game's level is high enough.",
    ),
    Variant::new(
        "ute",
        &[Field::new("ute", Kind::Ref(&["ute"]), "Which.")],
        "The game began with a ute.",
    ),
    Variant::new("week", &[], "The game is of one week."),
    Variant::new("daily", &[], "The game is a daily."),
]);

const BADGE: &[Field] = &[
    NAME,
    Field::new("says", Kind::Text(8, 70), "How to earn it."),
    ORDER,
    Field::new(
        "when",
        Kind::List(&MARK, 1, limits::CONDITIONS),
        "It is earned when all of these hold, at an invoice or at the end.",
    ),
    Field::new("unless", Kind::List(&MARK, 0, limits::CONDITIONS), "And none of these.").or("[]"),
];

pub(crate) const SECTIONS: &[Section] = &[
    section!(Market, "market", Count::One, "How tools are bought and sold.", MARKET).optional(),
    section!(Tool, "tool", Count::UpTo(limits::TOOLS), "Something for the ute.", TOOL_FIELDS),
    section!(Ute, "ute", Count::UpTo(limits::UTES), "A ute to start with.", UTE),
    section!(
        Level,
        "level",
        Count::UpTo(limits::LEVELS),
        "A rule that a harder game adds to those below it.",
        LEVEL
    ),
    section!(Goal, "goal", Count::One, "What a season's money is for.", GOAL).optional(),
    section!(Week, "week", Count::One, "The rules of a one-week game.", WEEK).optional(),
    section!(
        Twist,
        "twist",
        Count::UpTo(limits::TWISTS),
        "A rule that the daily week may have.",
        TWIST
    ),
    section!(Badge, "badge", Count::UpTo(limits::BADGES), "Something worth trying.", BADGE),
];
