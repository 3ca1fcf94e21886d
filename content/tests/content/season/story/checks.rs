//! What `check` says of a story.

use callout_content::Code;
use callout_content::internal::story::Gates;
use callout_core::story::Scene;

use super::*;

/// The story's problems of this kind, as the id, the field and the message of each.
fn problems(story: &str, code: Code) -> Vec<String> {
    let found = Build::of(&storied(story))
        .check()
        .into_iter()
        .filter(|it| it.code == code && it.place.section != Some("tier"));
    found.map(|it| format!("{}.{}: {}", it.place.id.unwrap(), it.place.field, it.message)).collect()
}

#[track_caller]
fn assert_one(story: &str, code: Code, parts: [&str; 2]) {
    let found = problems(story, code);
    assert!(
        found.len() == 1 && found[0].starts_with(parts[0]) && found[0].contains(parts[1]),
        "{found:#?}"
    );
}

fn when(conditions: &str) -> String {
    format!("when = [{conditions}]\n")
}

const YES: &str = r#"{ kind = "chose", scene = "ask", reply = "yes" }"#;
const TRUST: &str = "[[counter]]\nid = \"trust\"\n";
const TRUST_UP: &str = r#"{ kind = "count", counter = "trust", by = 2 }"#;

fn trusted(at_least: i8) -> String {
    format!(r#"{{ kind = "counter", counter = "trust", at_least = {at_least} }}"#)
}

#[test]
fn a_choice_is_dead_unless_something_can_tell_its_replies_apart() {
    let ask = |effects| scene("ask", "phone", &yes_or_no(effects));
    assert_one(&ask(""), Code::DeadChoice, ["ask.replies", "replies 1 and 2"]);
    let has_played = scene("next", "phone", &when(r#"{ kind = "chose", scene = "ask" }"#));
    assert_one(&(ask("") + &has_played), Code::DeadChoice, ["ask.replies", ""]);
    assert_eq!(problems(&(ask(TRUST_UP) + TRUST), Code::DeadChoice).len(), 2);
    for alive in [
        ask(r#"{ kind = "money", by = 5 }"#),
        ask("") + &scene("next", "phone", &when(YES)),
        ask(TRUST_UP) + &scene("next", "phone", &when(&trusted(1))) + TRUST,
    ] {
        assert_eq!(problems(&alive, Code::DeadChoice), [""; 0]);
    }
}

#[test]
fn what_no_season_can_meet_is_unreachable_and_the_warning_says_why() {
    let ask = scene("ask", "phone", &format!("days = [3, 3]\n{}", yes_or_no(TRUST_UP))) + TRUST;
    let next = |at, more: &str| ask.clone() + &scene("next", at, more);
    let no = YES.replace("yes", "no");
    let ending = |id, order, bank| {
        format!(
            "[[ending]]\nid = \"{id}\"\norder = {order}\npicture = \"jetty\"\ntitle = \"T\"\nsays = \"S\"\n"
        ) + &when(&format!(r#"{{ kind = "bank", at_least = {bank} }}"#))
    };
    for (story, parts) in [
        (next("phone", "days = [4, 9]"), ["next.days", "ends on day 3"]),
        (next("phone", "odds = 0"), ["next.odds", ""]),
        (
            next("phone", &format!("days = [1, 2]\n{}", when(YES))),
            ["next.when", "`ask` cannot have played by day 2"],
        ),
        (next("phone", &when(&format!("{YES}, {no}"))), ["next.when", "two replies"]),
        (next("phone", &format!("{}unless = [{YES}]", when(YES))), ["next.when", "rules out"]),
        (next("phone", &when(&trusted(3))), ["next.when", "`trust` cannot get above 2"]),
        (next("phone", &format!("unless = [{}]", trusted(0))), ["next.unless", "below 0"]),
        (next("gate", &when(r#"{ kind = "tonight_won" }"#)), ["next.when", "after the invoice"]),
        (
            next("phone", &when(r#"{ kind = "chose", scene = "next" }"#)),
            ["next.when", "cannot have played"],
        ),
        (
            "[[text]]\nid = \"late\"\nday = 4\nfrom = \"Pat\"\nsays = \"Hi\"".into(),
            ["late.day", "ends on day 3"],
        ),
        (ending("rich", 2, 500), ["rich.order", "`stayed` comes first"]),
    ] {
        assert_one(&story, Code::Unreachable, parts);
    }
    for sound in [next("invoice", &when(&format!("{YES}, {}", trusted(2)))), ending("rich", 0, 500)]
    {
        assert_eq!(problems(&sound, Code::Unreachable), [""; 0]);
    }
}

#[test]
fn a_scene_that_could_trap_or_mislead_the_player_is_refused() {
    let verdicts = r#"replies = [{ id = "admit" }, { id = "deny" }]"#;
    let costly =
        r#"replies = [{ id = "pay", says = "Here", effects = [{ kind = "money", by = -5 }] }]"#;
    let faceless = "[[character]]\nid = \"mum\"\nname = \"Mum\"\n";
    for (story, parts) in [
        (scene("s", "phone", costly), ["s.replies", "costs no money"]),
        (scene("s", "phone", verdicts), ["s.replies", "`says`"]),
        (scene("s", "phone", "site = \"backyard\""), ["s.site", "phone"]),
        (scene("s", "gate", "patron = {}"), ["s.patron", "door"]),
        (scene("s", "door", &yes_or_no("")), ["s.replies", "`admit` and `deny`"]),
        (
            scene("s", "door", verdicts).replace("\"pat\"", "\"mum\"") + faceless,
            ["s.who", "`doll`"],
        ),
    ] {
        assert_one(&story, Code::BadValue, parts);
    }
    let misspelt = scene("ask", "phone", &yes_or_no(""))
        + &scene("s", "phone", &when(&YES.replace("yes", "yep")));
    assert_one(&misspelt, Code::UnknownName, ["s.when", "it has `yes`, `no`"]);
}

#[test]
fn a_reply_returns_in_whatever_asks_about_it_or_its_counter_or_is_pinned_by_it() {
    let effects = format!(r#"{TRUST_UP}, {{ kind = "pin", job = "job-1" }}"#);
    let story = scene("ask", "phone", &yes_or_no(&effects))
        + &scene("glad", "phone", &when(YES))
        + &scene("sore", "phone", &format!("unless = [{YES}]"))
        + &scene("close", "phone", &when(&trusted(1)))
        + &scene("anyway", "phone", &when(r#"{ kind = "chose", scene = "ask" }"#))
        + TRUST;
    let (draft, key) = (storied(&story).draft(), SceneKey::of("ask"));
    let (gates, ask) = (Gates::of(&draft), draft.pack().get::<Scene>(key).unwrap());
    let returns = |nth: usize| {
        let mut ids: Vec<_> =
            gates.returns(key, &ask.replies[nth]).iter().map(|it| it.id.as_str()).collect();
        ids.sort_unstable();
        ids
    };
    assert_eq!([returns(0), returns(1)], [vec!["close", "glad", "job-1", "sore"], vec!["sore"]]);
}
