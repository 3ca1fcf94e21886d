//! The reserve, and the districts that bid for what is scarce.

use callout_content::internal::Draft;
use callout_core::town::{Aid, Command, DistrictKey, Good, Payoff, Refusal, Venture};
use callout_core::{Cents, ToolKey};

use super::hamlet::{Run, SITE, content, strike};

const TERMS: &str =
    "[reserve]\nlots = 2\nlot_worth = 90\nmarkup = 10\ngift_reputation = 0.2\nthanks = 70\n";
const TOOL: ToolKey = ToolKey::of("tool");
const HILL: DistrictKey = DistrictKey::of("hill");
const BUY: Command = Command::BuyLot(Good::Luxury);
const SELL: Command = Command::SellLot { good: Good::Luxury, district: HILL };
const GIVE: Command = Command::GiveLot { good: Good::Luxury, district: HILL };
/// By this day the hill has run out of luxury.
const BARE: u16 = 16;

/// A town whose port shuts for a month on day 4.
fn besieged(edits: &[(&str, &str)]) -> Draft {
    content(edits, &(strike(4, "hail", "port", 0, "shuts_port = true\nclosure_days = 30") + TERMS))
}

#[test]
fn a_lot_held_through_a_closure_sells_for_its_bid_and_feeds_the_district() {
    let draft = besieged(&[]);
    let mut run = Run::new(&draft);
    let Payoff::Lot { units, today, in_a_shortage } = run.view().payoff(BUY) else { panic!() };
    let paid = run.buy(BUY).unwrap().cost;
    assert!(units == 10 && today < paid && paid < in_a_shortage);
    assert_eq!(run.buy(SELL), Err(Refusal::NotLanded));
    assert_eq!(run.until(BARE).buy(BUY), Err(Refusal::PortShut));
    assert_eq!(run.view().payoff(SELL), Payoff::Sale { proceeds: in_a_shortage, paid });
    assert_eq!(run.buy(SELL).unwrap().proceeds, in_a_shortage);
    assert_eq!(run.district("hill").store(Good::Luxury).units, 10);
    let book = run.view().book(Venture::Reserve);
    assert_eq!([book.spent, book.returned], [paid, in_a_shortage]);
    assert_eq!(run.until(BARE + 1).buy(SELL), Err(Refusal::NoLot));
}

#[test]
fn each_lot_that_a_district_takes_lowers_its_bid_and_only_a_user_bids() {
    let draft = besieged(&[]);
    let mut run = Run::new(&draft);
    let bought = [(); 3].map(|()| run.buy(BUY).map(|_| ()));
    assert_eq!(bought, [Ok(()), Ok(()), Err(Refusal::ReserveFull)]);
    let to_the_port = Command::SellLot { good: Good::Luxury, district: DistrictKey::of("port") };
    assert_eq!(run.until(BARE).buy(to_the_port), Err(Refusal::NotWanted));
    let [first, second] = [(); 2].map(|()| run.buy(SELL).unwrap().proceeds);
    assert!(first > second);
}

#[test]
fn a_gift_needs_a_shortage_and_is_thanked_once_at_each_site() {
    let draft = besieged(&[]);
    let mut run = Run::new(&draft);
    run.buy(BUY).unwrap();
    assert_eq!(run.until(2).buy(GIVE), Err(Refusal::NotShort));
    let thanks = Cents::dollars(70);
    assert_eq!(
        run.until(BARE).view().payoff(GIVE),
        Payoff::Gift { reputation: 20, sites: 1, thanks }
    );
    let given = run.buy(GIVE).unwrap();
    assert_eq!((given.proceeds, given.reputation_gain), (Cents::ZERO, 20));
    assert_eq!(run.view().thanks_at(SITE), thanks);
    let wins = [(); 2].map(|()| run.town.won_at(draft.pack(), SITE, &mut |_| {}));
    assert_eq!(wins, [thanks, Cents::ZERO]);
    assert_eq!(run.view().book(Venture::Reserve).returned, thanks);
}

#[test]
fn food_goes_off_in_the_reserve() {
    let draft = besieged(&[("food = { usual = 2,", "food = { spoilage = 10, usual = 2,")]);
    let mut run = Run::new(&draft);
    run.buy(Command::BuyLot(Good::Food)).unwrap();
    let units = [2, 9].map(|day| run.until(day).view().lots()[0].units);
    assert!(units[0] == 45 && (18..25).contains(&units[1]), "{units:?}");
}

#[test]
fn tools_make_room_bring_word_of_a_closure_and_buy_through_it() {
    let draft = besieged(&[]);
    let mut run = Run::new(&draft);
    assert_eq!(run.clone().until(3).view().tipoff(), None);
    let aids = [Aid::Room { lots: 2 }, Aid::Tipoff { days: 2 }, Aid::Dockside];
    run.town.equip(aids.into_iter().map(|aid| (TOOL, aid)).collect());
    assert_eq!([(); 3].map(|()| run.buy(BUY).unwrap().aided), [None, None, Some(TOOL)]);
    assert_eq!(
        [1, 2, 3, 4].map(|day| run.until(day).view().tipoff()),
        [None, Some(2), Some(1), None]
    );
    assert_eq!(
        [(); 2].map(|()| run.buy(BUY).map(|it| it.aided)),
        [Ok(Some(TOOL)), Err(Refusal::ReserveFull)]
    );
}

#[test]
fn the_higher_bidder_has_first_call_on_scarce_stock_and_pays_more_for_a_lot() {
    // The hill's farm can spare enough for only one of its two neighbours.
    let days_fed = |rich: &str| {
        let bidding = format!("id = \"{rich}\"\nbids = 100");
        // A lot is priced halfway through, so it must be small enough to leave a store short.
        let siege = strike(4, "hail", "port", 0, "shuts_port = true\nclosure_days = 30");
        let terms = siege + &TERMS.replace("lot_worth = 90", "lot_worth = 10");
        let draft = content(
            &[
                ("makes = 8", "makes = 15"),
                ("dark_output = 50", "dark_output = 100"),
                (&format!("id = \"{rich}\""), &bidding),
            ],
            &terms,
        );
        let mut run = Run::new(&draft);
        let mut fed = [0; 2];
        for day in 12..34 {
            for (fed, id) in fed.iter_mut().zip(["port", "works"]) {
                *fed += u32::from(run.until(day).district(id).store(Good::Food).units > 0);
            }
        }
        let bids = run.view().bids(Good::Food);
        let bid =
            |id| bids.iter().find(|bid| bid.district == DistrictKey::of(id)).unwrap().when_empty;
        (fed, ["port", "works"].map(bid))
    };
    let [(port_rich, first), (works_rich, second)] = ["port", "works"].map(days_fed);
    assert!(
        port_rich[0] > works_rich[0] && works_rich[1] > port_rich[1],
        "{port_rich:?} {works_rich:?}"
    );
    assert!(first[0] > second[0] && second[1] > first[1], "{first:?} {second:?}");
}
