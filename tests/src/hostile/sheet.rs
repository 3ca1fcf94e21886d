//! Spreadsheets, which have no checksum. A [`Depth::Raw`] sheet meets only its own section, which
//! is quick; any other is imported into the small campaign, which is then played.

use std::sync::LazyLock;

use callout_content::internal::Progress;
use callout_content::internal::csv::{Choices, Import, Missing, Sheet, Stale};
use callout_content::internal::edit::Outline;
use callout_content::{Build, Source};

use super::input::{Depth, Input};
use super::pack::play_any_job;
use super::specimens::SMALL_CAMPAIGN;

const IMPORTS: [(Sheet, Missing); 4] = [
    (Sheet::Pool, Missing::Keep),
    (Sheet::Tiers, Missing::Keep),
    (Sheet::Pool, Missing::Delete),
    (Sheet::Tiers, Missing::Delete),
];

static WHOLE: LazyLock<Outline> = LazyLock::new(|| Outline::of(&SMALL_CAMPAIGN.0));
pub(super) static BARE: LazyLock<Outline> = LazyLock::new(|| {
    let file = |name| (name, SMALL_CAMPAIGN.0.bytes(name).expect("the campaign has it"));
    Outline::of(&Source::from_files(["jobs.toml", "tiers.toml"].map(file)))
});

/// Turns away a sheet that needs a new audit, which would take seconds.
struct NoAudits;

impl Progress for NoAudits {
    fn is_cancelled(&self) -> bool {
        true
    }
}

pub(super) fn read(input: Input<'_>) -> Option<()> {
    let &(sheet, missing) = input.pick(&IMPORTS);
    let outline = if input.depth == Depth::Raw { &BARE } else { &WHOLE };
    let Import { outline, differences, .. } = import(sheet, outline, input.body, missing)?;
    if differences.is_empty() {
        return Some(());
    }
    let exported = sheet.export(&outline).expect("an import writes TOML");
    let again = import(sheet, &outline, &exported, Missing::Delete).expect("an export imports");
    assert_eq!(again.differences, [], "an export came back changed");
    if input.depth == Depth::Raw {
        return Some(());
    }
    let build = Build::watched(outline.source(), SMALL_CAMPAIGN.1.audit.lock(), &NoAudits);
    let build = build.expect("the import needed no audit");
    play_any_job(build.pack().unwrap_or_else(|| panic!("an import left {:?}", build.errors)))
}

fn import(sheet: Sheet, outline: &Outline, csv: &[u8], missing: Missing) -> Option<Import> {
    let choices = Choices { missing, stale: Stale::Withhold };
    let planned = sheet.import(outline, csv, choices, SMALL_CAMPAIGN.1.audit.lock(), &NoAudits);
    planned.inspect_err(|faults| assert!(!faults.is_empty(), "refused without a cause")).ok()
}

pub(super) fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (choice, (sheet, _)) in IMPORTS.into_iter().enumerate() {
        let [bare, whole] = [&BARE, &WHOLE].map(|it| sheet.export(it).expect("it is TOML"));
        seeds.extend([Depth::Raw.input(choice, &bare), Depth::Sealed.input(choice, &whole)]);
    }
    let typed = "\u{feff}Ladder\r\n\r\nID;Ceiling ($);notes\r\nunknown;1.250,50 $;\"a;b\"\r\n";
    let utf16: Vec<_> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    seeds.extend([typed.as_bytes(), &utf16].map(|csv| Depth::Raw.input(1, csv)));
    seeds
}
