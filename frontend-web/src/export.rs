//! Saves as files to download.

use callout_core::format::flash::Region;
use callout_host::handheld::Uf2;
use callout_host::{Save, Sitting};
use callout_screens::internal::words::web as say;

/// A file's name and its bytes.
pub(crate) type Download = (String, Vec<u8>);

/// Opens the Export page, and returns the file that each of its rows stands for.
pub(crate) fn list(sitting: &mut Sitting<'_>) -> Vec<Download> {
    let (season, set_aside) = sitting.saves();
    let file = |label, save: &Save, extension, bytes| {
        let name = format!("{}-day-{}.{extension}", sitting.content().id(), save.summary.day.0);
        ((sitting.text(label), sitting.describe(save)), (name, bytes))
    };
    let plain = |label, save: &Save| file(label, save, "save", save.bytes.clone());
    let both = season.iter().flat_map(|save| {
        let uf2 =
            Uf2::default().with(Region::INCOMING, &save.bytes).expect("every save fits there");
        [plain(say::FOR_COMPUTER, save), file(say::FOR_HANDHELD, save, "uf2", uf2.to_bytes())]
    });
    let (rows, files): (Vec<_>, _) =
        both.chain(set_aside.iter().map(|save| plain(say::SET_ASIDE, save))).unzip();
    if rows.is_empty() {
        sitting.app_mut().mention(say::NOTHING_TO_EXPORT);
    } else {
        sitting.show_list(say::EXPORT, rows);
    }
    files
}
