//! `.xlsx` workbooks out and in.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use callout_content::Source;
use callout_content::internal::csv::{Missing, Sheet};
use callout_content::internal::edit::{Outline, Value};
use callout_content::internal::samples;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::kit::kit;
use super::{import, shipped};

fn exported(sheet: Sheet, outline: &Outline) -> Vec<u8> {
    sheet.export_as(Path::new("any.XLSX"), outline).unwrap()
}

/// A ladder's workbook with one row, as `fill` leaves it.
fn tiers(fill: impl FnOnce(&mut Worksheet)) -> Result<Outline, String> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row(2, 0, ["id", "name", "ceiling"])
        .unwrap()
        .write_row(3, 0, ["marked", "Marked"])
        .unwrap();
    fill(sheet);
    import(Sheet::Tiers, &shipped(), &workbook.save_to_buffer().unwrap(), Missing::Keep)
        .map(|it| it.outline)
}

#[test]
fn a_round_trip_changes_nothing_and_text_stays_text() {
    let texts = ["=1+1", "007", "3 May", "TRUE", "'=quoted", "+61 400"];
    let jobs = texts.iter().enumerate().map(|(nth, text)| {
        samples::job(&format!("sly-{nth}"), "backyard", "puff", 100, "").replace("Pat", text)
    });
    let outline =
        Outline::of(&samples::short_season(1).with_file("sly.toml", jobs.collect::<String>()));
    for sheet in [Sheet::Pool, Sheet::Tiers] {
        let back = import(sheet, &outline, &exported(sheet, &outline), Missing::Delete).unwrap();
        assert_eq!(back.outline.source(), outline.source());
    }
    let mut archive = ZipArchive::new(Cursor::new(exported(Sheet::Pool, &outline))).unwrap();
    let mut part =
        |name| std::io::read_to_string(archive.by_name(name).unwrap().take(1 << 20)).unwrap();
    assert!(!part("xl/worksheets/sheet1.xml").contains("<f>"));
    let strings = part("xl/sharedStrings.xml");
    assert!(texts.iter().all(|text| strings.contains(&format!("<t>{text}</t>"))), "{strings}");
}

#[test]
fn numbers_are_read_as_numbers_and_a_date_is_refused_at_its_row() {
    let outline = tiers(|sheet| drop(sheet.write(3, 2, 412.125))).unwrap();
    assert_eq!(
        outline.find(&["tier"], "marked").unwrap().value.get("ceiling"),
        Some(&Value::Number(412.13))
    );
    let (date, format) =
        (ExcelDateTime::from_ymd(2027, 5, 3).unwrap(), Format::new().set_num_format("d mmm"));
    let refusal = tiers(|sheet| drop(sheet.write_with_format(3, 1, &date, &format))).unwrap_err();
    assert!(refusal.starts_with("row 4: a cell has become a date"), "{refusal}");
    let refusal = tiers(|sheet| drop(sheet.write(3, 2, "lots"))).unwrap_err();
    assert!(refusal.starts_with("row 4: `ceiling`"), "{refusal}");
}

#[test]
fn among_several_sheets_the_right_one_is_read_or_the_doubt_is_named() {
    let ceiling_from = |sheets: &[(&str, Option<u32>)]| {
        let mut workbook = Workbook::new();
        for &(name, ceiling) in sheets {
            let sheet = workbook.add_worksheet().set_name(name).unwrap();
            sheet.write(0, 0, "For the next meeting").unwrap();
            if let Some(ceiling) = ceiling {
                sheet.write_row(1, 0, ["ID", "ceiling"]).unwrap().write(2, 0, "marked").unwrap();
                sheet.write(2, 1, ceiling).unwrap();
            }
        }
        let bytes = workbook.save_to_buffer().unwrap();
        let outline = import(Sheet::Tiers, &shipped(), &bytes, Missing::Keep)?.outline;
        Ok::<_, String>(outline.find(&["tier"], "marked").unwrap().value.get("ceiling").cloned())
    };
    let wanted = Ok(Some(Value::Number(411.0)));
    assert_eq!(ceiling_from(&[("Notes", None), ("Sheet2", Some(411))]), wanted);
    assert_eq!(ceiling_from(&[("Old", Some(400)), ("TIERS", Some(411))]), wanted);
    let doubt = ceiling_from(&[("Old", Some(400)), ("New", Some(411))]).unwrap_err();
    assert!(doubt.contains("\"Old\" and \"New\" both") && doubt.contains("`Tiers`"), "{doubt}");
}

#[test]
fn a_small_workbook_that_holds_too_much_is_refused_by_its_limit() {
    let far = tiers(|sheet| drop(sheet.write(1_000_000, 16_000, "x"))).unwrap_err();
    assert!(far.contains("the limit is 20000 rows"), "{far}");
    let long = "x".repeat(30_000);
    let repeated = tiers(|sheet| drop(sheet.write_column(4, 0, [long.as_str(); 200]))).unwrap_err();
    assert!(repeated.contains("too much text"), "{repeated}");

    let mut styled = ZipWriter::new(Cursor::new(Vec::new()));
    styled.start_file("xl/styles.xml", SimpleFileOptions::default()).unwrap();
    styled.write_all(&b"<xf/>".repeat(250_001)).unwrap();
    let styled = styled.finish().unwrap().into_inner();
    let styled = import(Sheet::Tiers, &shipped(), &styled, Missing::Keep).unwrap_err();
    assert!(styled.contains("too many strings, styles and names"), "{styled}");

    // Its headers say that it unpacks to one byte.
    let mut bomb = ZipWriter::new(Cursor::new(Vec::new()));
    bomb.start_file(
        "xl/sharedStrings.xml",
        SimpleFileOptions::default().compression_level(Some(1)),
    )
    .unwrap();
    bomb.write_all(&vec![b' '; Sheet::UNPACKED_LIMIT + 1]).unwrap();
    let honest = bomb.finish().unwrap().into_inner();
    let (size, mut lying) = ((Sheet::UNPACKED_LIMIT as u32 + 1).to_le_bytes(), honest.clone());
    for at in (0..honest.len()).filter(|&at| honest[at..].starts_with(&size)) {
        lying[at..at + 4].copy_from_slice(&1_u32.to_le_bytes());
    }
    assert!(honest.len() < Sheet::BYTE_LIMIT && lying != honest);
    let refusal = |bytes| import(Sheet::Tiers, &shipped(), bytes, Missing::Keep).unwrap_err();
    assert!(refusal(&honest).contains("it unpacks to too much"), "{}", refusal(&honest));
    assert!(
        ["it unpacks to too much", "not an .xlsx workbook"]
            .iter()
            .any(|it| refusal(&lying).contains(it))
    );
    assert!(refusal(&honest[..100]).contains("not an .xlsx workbook"));
}

#[test]
fn the_kit_goes_by_the_name_out_and_by_the_bytes_in() {
    let folder = tempfile::tempdir().unwrap();
    let (here, file) = (folder.path(), folder.path().join("mine/tiers.toml"));
    Source::shipped().write_new(&here.join("mine")).unwrap();
    assert_eq!(kit(here, "tiers export t.xlsx").0, 0);
    assert!(fs::read(here.join("t.xlsx")).unwrap().starts_with(b"PK"));
    let before = fs::read_to_string(&file).unwrap();
    fs::write(&file, before.replace("\"Marked\"", "\"Noticed\"")).unwrap();
    let (status, said) = kit(here, "tiers import t.xlsx --content mine --undo-later-edits");
    assert!(status == 0 && said.contains("  ! change name of tier `marked`"), "{said}");
    assert_eq!(fs::read_to_string(&file).unwrap(), before);
}
