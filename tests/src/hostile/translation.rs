//! PO files. One that is accepted goes into the small campaign, which is then played in its language.

use std::sync::LazyLock;

use callout_content::Build;
use callout_content::internal::{Draft, words};
use callout_core::limits::PROFILE_BYTES;
use callout_core::season::{Game, Start};
use callout_core::{Key, Seed};

use super::input::{Depth, Input};
use super::specimens::SMALL_CAMPAIGN;
use super::{dice, play};

const PORTUGUESE: &str = include_str!("../../fixtures/lisbon/lang/pt.po");
/// Entries in each seed, after the header.
const ENTRIES: usize = 12;

static DRAFT: LazyLock<Draft> = LazyLock::new(|| SMALL_CAMPAIGN.0.draft());

pub(super) fn read(input: Input<'_>) -> Option<()> {
    let (source, tag) = (&SMALL_CAMPAIGN.0, "pt".parse().ok());
    let imported = words::import(source, &DRAFT, ("pt.po", input.body), tag);
    let import = imported.inspect_err(|faults| assert!(!faults.is_empty(), "no cause")).ok()?;
    let source = source.clone().with_file(&import.file, import.bytes);
    let build =
        Build::watched(&source, SMALL_CAMPAIGN.1.audit.lock(), &()).expect("nothing cancels it");
    let pack = build.pack().unwrap_or_else(|| panic!("an import left {:?}", build.errors));
    let rng = &mut dice(Key::of(&String::from_utf8_lossy(input.body)).0);
    let mut app = play::title(pack, rng);
    let mut profile = app.profile().clone();
    profile.language = Some(Key::of("pt"));
    app.load_profile(profile.save(&mut [0; PROFILE_BYTES]).expect("it fits")).expect("it reads");
    app.play(Game::new(pack, Start::new(Seed(1))).ok()?);
    play::fiddle(&mut app, rng);
    Some(())
}

pub(super) fn seeds() -> Vec<Vec<u8>> {
    let entries: Vec<_> = PORTUGUESE.split("\n\n").collect();
    let (header, entries) = entries.split_first().expect("it has a header");
    let seed = |entries: &[&str]| {
        Depth::Raw.input(0, [&[*header], entries].concat().join("\n\n").as_bytes())
    };
    entries.chunks(ENTRIES).map(seed).collect()
}
