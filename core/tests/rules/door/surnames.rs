//! The guest list sorts names as people do.

use callout_content::Source;
use callout_content::internal::door::audit;
use callout_content::internal::edit::{Address, Change, Outline, Value};
use callout_core::door::{Breach, Filing, Test};

use super::*;

#[test]
fn a_surname_is_on_the_page_of_its_letter_whatever_its_accent_or_case() {
    let (first_page, second_page) = (["Ávila", "Évora", "Barros", "de Sá"], ["Ørsted", "Ñúñez"]);
    let outline = Outline::of(&Source::shipped());
    let names = Address::new("script", "family-names");
    let lines = first_page.iter().chain(&second_page).map(|&name| name.into()).collect();
    let script = outline.get(&names).unwrap().value.clone().with("lines", Value::List(lines));
    let draft = outline.changed([Change::Set(names, script)]).unwrap().source().draft();

    let (mut judged, mut crowd) = (std::collections::BTreeSet::new(), None);
    let crowds = draft.entries().iter().filter(|entry| entry.section.name == "crowd");
    for setup in crowds.flat_map(|crowd| (0..3).map(|nth| setup(&crowd.id, nth))) {
        let cast = Cast::new(draft.pack(), setup).unwrap();
        for clause in cast.code() {
            let Test::Listed { first, .. } = clause.rule.test else { continue };
            let page: &[_] = if first == 'A' { &first_page } else { &second_page };
            let now = (0..u16::MAX).map(Ticks).find(|&now| clause.binds_at(now)).unwrap();
            for patron in (0..40).map(|serial| cast.patron(serial)).filter(|it| it.fake.is_none()) {
                let family = patron.card.name.family;
                let facts = patron.facts(std::slice::from_ref(clause), setup.date, now);
                assert_eq!(
                    facts.breach != Some(Breach::Code(0)),
                    page.contains(&family),
                    "{family}"
                );
                judged.insert((first, family));
            }
            crowd = Some(setup);
        }
    }
    assert_eq!(judged.len(), 12, "each name meets each page");
    // The bot sees only what the player does.
    let Setup { site, challenge, terms, .. } = crowd.unwrap();
    assert!(audit(draft.pack(), site, challenge, terms).is_admitted());
    assert_eq!(draft.pack().keys::<Filing>().len(), 5, "Barros needs no record");
}
