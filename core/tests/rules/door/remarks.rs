//! What is said in a night: never twice, and only of what is so.

use std::collections::BTreeSet;

use callout_content::internal::door::{Bot, Style, sample};
use callout_content::shipped_pack;
use callout_core::door::{Cast, Crowd, Event, Night, Script, Search, Terms, Topic, Venue, View};

/// Plays every crowd at every venue, and shows `hear` each event with the night's number.
fn listen(style: Style, mut hear: impl FnMut(u16, Event, View<'_>)) {
    let pack = shipped_pack();
    let nights =
        pack.keys::<Venue>().flat_map(|venue| pack.keys::<Crowd>().map(move |it| (venue, it)));
    for (nth, (venue, crowd)) in (0..).zip(nights) {
        let setup = sample(venue, crowd, Terms::default(), nth);
        let mut night = Night::begin(pack, setup).unwrap();
        let mut bot = Bot::new(style, setup.seed, setup.day);
        while night.outcome().is_none() {
            let mut events = Vec::new();
            match bot.command(night.view()) {
                Some(command) => night.apply(command, &mut |it| events.push(it)).unwrap(),
                None => night.tick(&mut |it| events.push(it)),
            }
            // Only the newest text can be read back.
            let last_text = events.iter().rposition(|&it| it == Event::Texted);
            for (position, &event) in events.iter().enumerate() {
                if event != Event::Texted || Some(position) == last_text {
                    hear(nth, event, night.view());
                }
            }
        }
    }
}

#[test]
fn no_line_comes_twice_in_a_night() {
    let mut heard = BTreeSet::new();
    listen(Style::Erring { one_in: 8 }, |night, event, view| {
        let line = match (event, view.up().and_then(|up| up.search())) {
            (Event::SteppedUp, _) => view.say(view.up().unwrap().talk),
            (Event::Searched { .. }, Some(Search::Found(words) | Search::Clean(words)))
            | (Event::Decided { reply: words, .. } | Event::WalkedOut { reply: words, .. }, _)
            | (Event::Heckled(words) | Event::Inspected(words), _) => view.say(words),
            (Event::Texted, _) => view.text(0).unwrap().words,
            _ => "",
        };
        assert!(line.is_empty() || heard.insert((night, line.to_owned())), "{night}: {line}");
    });
    assert!(heard.len() > 36 * 80);
}

#[test]
fn no_given_name_comes_twice_in_a_night() {
    for nth in 0..200 {
        let cast = Cast::new(shipped_pack(), super::setup("guest-list", nth)).unwrap();
        let cards = (0..55).map(|serial| cast.patron(serial).card.name);
        // A joke's first half is not a name.
        let view = super::Door::open(super::setup("guest-list", nth));
        let keys =
            cards.map(|it| (it.given, view.night.view().sounds_made_up(it).then_some(it.family)));
        assert_eq!(keys.collect::<BTreeSet<_>>().len(), 55, "night {nth}");
    }
}

#[test]
fn dazza_speaks_of_a_queue_or_an_empty_room_only_when_there_is_one() {
    let mut checked = [0; 4];
    listen(Style::Erring { one_in: 3 }, |_, event, view| {
        let Some(text) = view.text(0).filter(|_| event == Event::Texted) else { return };
        let (has_queue, is_lively) =
            (view.waiting() >= 3, view.inside() + 1 > view.capacity() * 7 / 10);
        let claims = [
            (Topic::Ugly, has_queue),
            (Topic::UglyButEmpty, !has_queue),
            (Topic::Flat, view.inside() <= view.capacity() * 7 / 10),
            (Topic::FlatButFull, is_lively),
        ];
        for ((topic, is_so), count) in claims.into_iter().zip(&mut checked) {
            let lines = shipped_pack().get::<Script>(topic.script()).unwrap().lines;
            if lines.contains(&text.words) {
                assert!(is_so, "{}", text.words);
                *count += 1;
            }
        }
    });
    assert!(checked.iter().all(|&count| count > 0), "{checked:?}");
}
