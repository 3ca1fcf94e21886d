//! Workbooks. Past [`Depth::Raw`], the input is the XML of one part of a sound one.

use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

use callout_content::internal::csv::Sheet;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::input::{Depth, Input};
use super::sheet;

const PARTS: [&str; 4] =
    ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml"];

static SOUND: LazyLock<Vec<u8>> = LazyLock::new(|| {
    Sheet::Pool.export_as("pool.xlsx".as_ref(), &sheet::BARE).expect("the pool is TOML")
});

pub(super) fn read(input: Input<'_>) -> Option<()> {
    let file = match input.depth {
        Depth::Raw => input.body.to_vec(),
        Depth::Sealed | Depth::Part => with_part(input.pick::<&str>(&PARTS), input.body),
    };
    sheet::read(Input { depth: Depth::Raw, choice: 0, body: &file })
}

pub(super) fn seeds() -> Vec<Vec<u8>> {
    let parts = PARTS.iter().enumerate().map(|(choice, name)| {
        let mut xml = Vec::new();
        sound().by_name(name).and_then(|mut it| Ok(it.read_to_end(&mut xml)?)).expect("it unpacks");
        Depth::Part.input(choice, &xml)
    });
    parts.chain([Depth::Raw.input(0, &SOUND)]).collect()
}

fn sound() -> ZipArchive<Cursor<&'static [u8]>> {
    ZipArchive::new(Cursor::new(&SOUND[..])).expect("an export is a zip")
}

fn with_part(name: &str, xml: &[u8]) -> Vec<u8> {
    let write = || {
        let (mut sound, mut zip) = (sound(), ZipWriter::new(Cursor::new(Vec::new())));
        let replaced = sound.index_for_name(name);
        for nth in (0..sound.len()).filter(|&nth| Some(nth) != replaced) {
            zip.raw_copy_file(sound.by_index(nth)?)?;
        }
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(xml)?;
        zip.finish()
    };
    write().expect("memory takes any write").into_inner()
}
