//! Any edits leave the files readable, and undoing them all gives back every byte.

use callout_content::internal::edit::Session;
use callout_core::{Day, Purpose, Rng, Seed};

use super::*;

const EDITS: Purpose = Purpose::named("test.edits");

fn below(rng: &mut Rng, bound: usize) -> usize {
    rng.below(bound as u32) as usize
}

/// Changes something at a random depth, with no regard for the schema.
fn mutate(rng: &mut Rng, value: &mut Value) {
    let others = ["-2.5", "\"a # 'b'\"", "[]", "[[1], { a = true }]", "{ a = 2027-02-01 }"];
    let other = Value::parse(others[below(rng, others.len())]).unwrap();
    let choice = below(rng, 6);
    match value {
        Value::Table(pairs) if !pairs.is_empty() => {
            let at = below(rng, pairs.len());
            match choice {
                0 => drop(pairs.remove(at)),
                1 => value.set("odd key", other),
                2 => pairs[at].1 = other,
                _ => mutate(rng, &mut pairs[at].1),
            }
        }
        Value::List(items) if !items.is_empty() => {
            let at = below(rng, items.len());
            match choice {
                0 => drop(items.remove(at)),
                1 => items.insert(below(rng, items.len() + 1), items[at].clone()),
                2 => items.rotate_left(at),
                3 => items.truncate(at),
                _ => mutate(rng, &mut items[at]),
            }
        }
        Value::Table(_) => value.set("first", other),
        _ => *value = other,
    }
}

#[test]
fn random_edits_fully_undone_restore_the_original() {
    let folder = tempfile::tempdir().unwrap();
    Source::shipped().write_new(folder.path()).unwrap();
    let original = Source::read(folder.path()).unwrap();
    for seed in 1..=3 {
        let mut rng = Rng::keyed(Seed(seed), EDITS, Day::FIRST, 0);
        let mut session = Session::open(folder.path()).unwrap();
        for step in 0..150 {
            let outline = session.outline();
            let sections: Vec<_> = callout_content::internal::schema::sections().collect();
            let entries: Vec<_> =
                outline.section(sections[below(&mut rng, sections.len())].name).collect();
            let Some(entry) = entries.get(below(&mut rng, entries.len().max(1))) else { continue };
            let (address, id) = (entry.address.clone(), format!("new-{step}"));
            let mut value = entry.value.clone();
            (0..3).for_each(|_| mutate(&mut rng, &mut value));
            let result = match below(&mut rng, 12) {
                0 if !address.id.is_empty() => outline.changed([Change::Delete(address)]),
                1 if !address.id.is_empty() => outline.with_copy(&address, &id),
                2 if !address.id.is_empty() => outline.renamed(&address, &id),
                _ => outline.changed([Change::Set(address, value)]),
            };
            session.commit(
                "Edit",
                result.unwrap_or_else(|why| panic!("seed {seed}, step {step}: {why}")),
            );
        }
        let last = session.outline().source().clone();
        session.save().unwrap();
        assert_ne!(Source::read(folder.path()).unwrap(), original);

        (0..200).for_each(|_| session.undo());
        session.save().unwrap();
        assert_eq!(Source::read(folder.path()).unwrap(), original, "seed {seed}");
        (0..200).for_each(|_| session.redo());
        assert_eq!(*session.outline().source(), last, "seed {seed}");
    }
}
