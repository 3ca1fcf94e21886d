//! Scenes and their replies, on small campaigns and on the shipped one.

mod checks;
mod door;
mod scenes;
mod shipped;

use callout_content::internal::samples::short_season;
use callout_core::story::{Condition, CounterKey, ReplyKey, SceneKey};

use super::*;

const PAT: &str = r#"
[[character]]
id = "pat"
name = "Pat"
doll = { given = "Pat", family = "Lee", age = 40, wears = ["specs"] }
"#;

/// The TOML of one of Pat's scenes. `more` is any further fields.
fn scene(id: &str, at: &str, more: &str) -> String {
    format!(
        "[[scene]]\nid = \"{id}\"\nat = \"{at}\"\nwho = \"pat\"\nlines = [{{ says = \"Well?\" }}]\n{more}\n\n"
    )
}

/// The field of a scene whose `yes` has these effects, and whose `no` has none.
fn yes_or_no(effects: &str) -> String {
    format!(
        r#"replies = [{{ id = "yes", says = "Yes", effects = [{effects}] }}, {{ id = "no", says = "No" }}]"#
    )
}

/// Three short nights with Pat and `story`.
fn storied(story: &str) -> Source {
    short_season(3).with_file("story.toml", format!("{PAT}\n{story}"))
}

fn reply(scene: &str, id: &str) -> Command {
    Command::Reply { scene: SceneKey::of(scene), reply: (!id.is_empty()).then(|| ReplyKey::of(id)) }
}

fn is_up(game: &Game<'_>, scene: &str) -> bool {
    game.scene().is_some_and(|(key, _)| key == SceneKey::of(scene))
}

fn chose(game: &Game<'_>, scene: &str, id: &str) -> bool {
    game.holds(Condition::Chose { scene: SceneKey::of(scene), reply: Some(ReplyKey::of(id)) })
}

fn counts(game: &Game<'_>, counter: &str, value: i8) -> bool {
    let is =
        |at_least| game.holds(Condition::Counter { counter: CounterKey::of(counter), at_least });
    is(value) && !is(value + 1)
}

fn reloaded<'p>(game: &Game<'p>) -> Game<'p> {
    let (loaded, _) = Game::load(game.pack(), &saved(game)).unwrap();
    assert_eq!(loaded.hash(), game.hash());
    loaded
}
