//! What a designer waits for: the figures after an edit, and `check` as the pool grows.

use callout_content::internal::audit::{Depth, Lock};
use callout_content::internal::board::Reach;
use callout_content::internal::edit::{Address, Change, Outline, Value};
use callout_content::{Build, Source};
use divan::Bencher;
use divan::counter::ItemsCount;

fn main() {
    divan::main();
}

/// A fee reuses every receipt. A rig's float and a door's cap are a new puzzle. An anchor
/// changes every puzzle in its yard.
#[divan::bench(args = ["fee", "ceiling", "float", "door", "anchor"], sample_count = 10)]
fn from_an_edit_to_its_receipt_and_reach(bencher: Bencher<'_, '_>, edit: &str) {
    let source = Source::shipped();
    let (outline, lock) = (Outline::of(&source), Lock::of(&source));
    let having = |section, path| outline.section(section).find(|it| it.value.at(path).is_some());
    let is_door = |job: &callout_content::internal::edit::Written<'_>| {
        job.value.get("trade") == Some(&"door".into())
    };
    let (entry, path) = match edit {
        "fee" => (having("job", "fee"), "fee"),
        "ceiling" => (having("tier", "ceiling"), "ceiling"),
        "float" => (having("job", "float"), "float"),
        "door" => (
            outline
                .section("job")
                .filter(is_door)
                .find(|it| it.value.at("constraints.0.cap").is_some()),
            "constraints.0.cap",
        ),
        _ => (outline.get(&Address::new("yard", "backyard")), "anchors.0.height"),
    };
    let entry = entry.unwrap();
    let mut value = entry.value.clone();
    *value.at_mut(path).unwrap() = (entry.value.at(path).unwrap().number().unwrap() + 1.0).into();
    bencher.bench(|| {
        let edited = outline.changed([Change::Set(entry.address.clone(), value.clone())]).unwrap();
        let build = Build::to_depth(edited.source(), &lock, Depth::Written, &()).unwrap();
        build.check_with(build.reach(Reach::CHECK_SEEDS).as_ref())
    });
}

/// Linear if the jobs a second do not fall as the pool grows.
#[divan::bench(args = [256, 1_024, 4_096], sample_count = 5)]
fn check(bencher: Bencher<'_, '_>, jobs: usize) {
    let shipped = Source::shipped();
    let (outline, lock) = (Outline::of(&shipped), Lock::of(&shipped));
    let plain = outline
        .section("job")
        .filter(|job| ["after", "constraints"].iter().all(|it| job.value.get(it).is_none()));
    let shortened = |job: &Value| {
        job.clone().with("brief", "Short, to fit.").with("client", "Pat").with("address", "1 St")
    };
    let models: Vec<_> = plain.map(|job| shortened(job.value)).collect();
    let copies = (outline.section("job").count()..jobs).zip(models.into_iter().cycle()).map(
        |(nth, mut job)| {
            ["aliases", "walk_up", "key_night", "weight"]
                .iter()
                .for_each(|field| job.set(field, None));
            Change::Add("job", job.with("id", format!("copy-{nth}").as_str()), None)
        },
    );
    let source = outline.changed(copies).unwrap().source().clone();
    let build = || Build::watched(&source, &lock, &()).unwrap();
    assert_eq!(build().errors, []);
    bencher.counter(ItemsCount::new(jobs)).bench(|| build().check());
}
