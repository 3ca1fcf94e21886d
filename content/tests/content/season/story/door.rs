//! Named patrons.

use callout_core::Cents;
use callout_core::door::{self, Attention, Drink, Feature, Hologram, Verdict, age};

use super::*;

const DOOR_JOB: &str = r#"
[[job]]
id = "door"
trade = "door"
site = "voltage"
challenge = "saturday"
fee = 100
weight = 0
client = "Dazza"
address = "1 Test St"
brief = "Stand there."

[[character]]
id = "kid"
name = "The kid"
doll = { given = "Sam", family = "Lee", age = 16 }
"#;

fn visit(id: &str, who: &str, more: &str) -> String {
    let replies = r#"replies = [
        { id = "admit", then = "Ta.", effects = [{ kind = "money", by = 50 }] },
        { id = "deny", then = "Harsh." },
    ]"#;
    scene(id, "door", &format!("{replies}\n{more}")).replace("\"pat\"", &format!("{who:?}"))
}

fn with_visits(visits: &str) -> Pack<'static> {
    pack_of(&campaign(&["door"], DOOR_JOB).with_file("story.toml", format!("{PAT}\n{visits}")))
}

/// Careful play until a named patron has stepped up.
fn meeting(pack: Pack<'_>, seed: u64) -> Game<'_> {
    let mut game = Game::new(pack, Start::new(Seed(seed))).unwrap();
    play_until(&mut game, Bot::Careful, |game| {
        game.door().and_then(|it| it.up()?.known_as).is_some()
    });
    game
}

fn at_door(game: &mut Game<'_>, command: door::Command) -> Vec<Event> {
    act(game, Command::Door(command))
}

#[test]
fn the_verdict_is_the_reply_and_the_patron_has_words_of_their_own() {
    let pack = with_visits(&visit("bribe", "pat", ""));
    for (verdict, id, parting, paid) in
        [(Verdict::Admit, "admit", "Ta.", 50), (Verdict::Deny, "deny", "Harsh.", 0)]
    {
        let mut game = reloaded(&meeting(pack, 1));
        let (view, bank) = (game.door().unwrap(), game.bank());
        let up = view.up().unwrap();
        assert_eq!((up.known_as, view.say(up.talk)), (Some("Pat"), "Well?"));
        let events = at_door(&mut game, door::Command::Decide(verdict));
        let said = events.iter().find_map(|event| match event {
            Event::Door(door::Event::Decided { reply, .. }) => Some(game.door()?.say(*reply)),
            _ => None,
        });
        assert_eq!((said, game.bank() - bank), (Some(parting), Cents::dollars(paid)));
        assert!(chose(&reloaded(&game), "bribe", id));
        play_until(&mut game, Bot::Careful, |game| game.phase() == Phase::Invoice);
        let invoice = game.settlement().unwrap().invoice;
        assert!(
            invoice.lines().iter().any(|line| line.account == callout_core::money::Account::Fee)
        );
    }
}

#[test]
fn the_clock_waits_while_they_speak_and_not_for_ever() {
    let mut game = meeting(with_visits(&visit("chat", "pat", "")), 1);
    let time = |game: &Game<'_>| game.door().unwrap().time();
    let before = time(&game);
    let mut wait = |seconds: u16| {
        (0..20 * seconds).for_each(|_| drop(act(&mut game, Command::Tick)));
        time(&game) == before
    };
    assert_eq!([wait(7), wait(5)], [true, false]);
}

#[test]
fn one_person_comes_once_in_a_night_and_strangers_are_as_they_were() {
    let visits = visit("a", "pat", "") + &visit("b", "pat", "") + &visit("c", "kid", "");
    let mut game = new_game(with_visits(&visits));
    let events = play_until(&mut game, Bot::Careful, |game| game.phase() == Phase::Invoice);
    assert_eq!(events.iter().filter(|it| matches!(it, Event::Replied { .. })).count(), 2);
    assert!(chose(&game, "c", "deny"), "a careful bouncer turns a minor away");
}

#[test]
fn what_is_the_matter_with_them_shows_where_it_would_on_anybody() {
    let guise = r#"patron = { wears = ["cone"], off_code = true, drink = "drunk", fake = "hologram", forgery = "fine", carrying = true, companions = 2 }"#;
    let [honest, awful] = ["", guise].map(|guise| with_visits(&visit("kid", "kid", guise)));
    for seed in 1..=12 {
        for (pack, is_awful) in [(honest, false), (awful, true)] {
            let mut game = meeting(pack, seed);
            at_door(&mut game, door::Command::Attend(Attention::Card));
            let view = game.door().unwrap();
            let up = view.up().unwrap();
            let (card, figure) = (up.card().unwrap(), up.figure);
            assert_eq!((card.name.given, card.likeness()), ("Sam", figure.likeness()));
            let passes =
                view.code().all(|it| !it.binds || it.rule.test.passes(figure.outfit, card.name));
            let shown = (
                age(card.born, view.date()),
                card.hologram,
                figure.drink,
                figure.hint.is_some(),
                passes,
            );
            match is_awful {
                true => {
                    assert_eq!(shown, (19, Some(Hologram::Upended), Drink::Drunk, true, false));
                    assert!(figure.outfit.has(Feature::Cone) && figure.companions == 2);
                }
                false => assert_eq!(shown, (16, Some(Hologram::Star), Drink::Sober, false, true)),
            }
        }
    }
}

#[test]
fn walking_them_out_turns_the_admission_into_a_denial() {
    let mut game = meeting(with_visits(&visit("bribe", "kid", "")), 1);
    let face = game.door().unwrap().up().unwrap().figure.face;
    at_door(&mut game, door::Command::Decide(Verdict::Admit));
    at_door(&mut game, door::Command::GoInside);
    let place =
        game.door().unwrap().floor().unwrap().guests().position(|it| it.figure.face == face);
    at_door(&mut game, door::Command::Approach(place.unwrap() as u8));
    at_door(&mut game, door::Command::WalkOut);
    assert!(chose(&game, "bribe", "deny"));
}

#[test]
fn the_audit_is_stale_when_a_patron_changes_and_not_when_their_words_do() {
    let digest = |visits: &str| {
        let (site, crowd) =
            (callout_core::SiteKey::of("voltage"), callout_core::ChallengeKey::of("saturday"));
        let source =
            campaign(&["door"], DOOR_JOB).with_file("story.toml", format!("{PAT}\n{visits}"));
        callout_content::internal::door::fingerprint(source.draft().pack(), site, crowd)
    };
    let plain = visit("a", "pat", "");
    assert_eq!(digest(&plain), digest(&visit("b", "pat", "").replace("Well?", "Evening.")));
    assert_ne!(digest(&plain), digest(&visit("a", "pat", "patron = { carrying = true }")));
    assert_ne!(digest(&plain), digest(""));
}
