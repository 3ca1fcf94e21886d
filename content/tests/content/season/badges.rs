//! Each mark that a badge can ask for, on the line and just past it.

use callout_core::profile::Profile;
use callout_core::rig::Medal;
use callout_core::ute::{Badge, BadgeKey, UteKey};

use super::ute::{buy, entry, source, tool};
use super::*;

/// Marks that hold at the second invoice, and beside each the nearest that does not.
const MARKS: [[&str; 2]; 10] = [
    ["kind = 'won', on = 'old_site'", "kind = 'won', on = 'new_site'"],
    ["kind = 'won', on = 'same_trade'", "kind = 'won', on = 'other_trade'"],
    ["kind = 'paid', at_least = 20", "kind = 'paid', at_least = 900"],
    ["kind = 'medals', at_least = 2", "kind = 'medals', at_least = 3"],
    ["kind = 'all_medals', at_least = 2", "kind = 'all_medals', at_least = 3"],
    ["kind = 'streak', at_least = 2", "kind = 'streak', at_least = 3"],
    [
        "kind = 'nights', trade = 'rig', at_least = 2",
        "kind = 'nights', trade = 'door', at_least = 1",
    ],
    ["kind = 'carries', tool = 'a'", "kind = 'carries', tool = 'b'"],
    ["kind = 'worth', at_least = 100", "kind = 'worth', at_least = 5000"],
    ["kind = 'ute', ute = 'plain'", "kind = 'ute', ute = 'other'"],
];

#[test]
fn a_mark_holds_as_far_as_the_player_has_come_and_no_further() {
    let marks = MARKS.as_flattened().iter().enumerate();
    let badges = marks.clone().map(|(nth, mark)| {
        format!(
            "[[badge]]\nid = 'b{nth}'\nname = 'B'\nsays = 'Do this thing.'\nwhen = [{{ {mark} }}]\n"
        )
    });
    let utes = [entry("ute", "plain", "", ""), entry("ute", "other", "", "order = 2")];
    let pack = pack_of(&source(&[badges.collect(), tool("a", ""), tool("b", ""), utes.concat()]));
    let start = Start::new(Seed(1)).in_ute(Some(UteKey::of("plain")));
    let (mut game, mut profile) = (Game::new(pack, start).unwrap(), Profile::default());
    act(&mut game, buy("a"));
    win_day(&mut game, take("job-0"));
    work(&mut game, take("job-0"), Bot::Careful);
    let medals = Medal::ALL.into_iter().take(2).collect();
    profile.award(JobKey::of("job-0"), Default::default(), medals);

    for (nth, mark) in marks {
        let badge = pack.get::<Badge>(BadgeKey::of(&format!("b{nth}"))).unwrap();
        assert_eq!(badge.is_earned(&game, &profile), nth % 2 == 0, "{mark}");
    }
}
