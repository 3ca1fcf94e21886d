//! Spreadsheets out and in.

pub(crate) mod kit;
mod spreadsheets;
mod workbooks;

use callout_content::Source;
use callout_content::internal::audit::Lock;
use callout_content::internal::csv::{Choices, Difference, Import, Missing, Sheet, Stale};
use callout_content::internal::edit::{Address, Outline, Value};

const NEW_JOB: &str = "id,trade,site,challenge,client,address,brief,fee";

fn shipped() -> Outline {
    Outline::of(&Source::shipped())
}

/// The import, or else its faults, a line each.
fn import(
    sheet: Sheet,
    outline: &Outline,
    bytes: &[u8],
    missing: Missing,
) -> Result<Import, String> {
    let choices = Choices { missing, stale: Stale::Withhold };
    let planned = sheet.import(outline, bytes, choices, &Lock::of(&Source::shipped()), &());
    planned.map_err(|faults| Vec::from_iter(faults.iter().map(ToString::to_string)).join("\n"))
}

/// The ceiling that a sheet gives the lowest tier of a ladder that is otherwise unfinished.
fn ceiling(csv: impl AsRef<[u8]>) -> Result<Option<f64>, String> {
    let tiers = "[[tier]]\nid = 'low'\nname = 'Low'\nfrom = 0\nslate = 4\nceiling = 1\n";
    let outline = Outline::of(&Source::from_files([("tiers.toml", tiers)]));
    let choices = Choices { missing: Missing::Keep, stale: Stale::Withhold };
    let planned = Sheet::Tiers.import(&outline, csv.as_ref(), choices, &Lock::default(), &());
    let outline = planned.map_err(|faults| faults[0].to_string())?.outline;
    Ok(outline.entries().next().unwrap().value.get("ceiling").and_then(Value::number))
}

#[test]
fn a_round_trip_changes_no_byte() {
    let outline = shipped();
    for sheet in [Sheet::Pool, Sheet::Tiers] {
        let back =
            import(sheet, &outline, &sheet.export(&outline).unwrap(), Missing::Delete).unwrap();
        assert_eq!(back.differences, []);
        assert_eq!(back.outline.source(), outline.source());
    }
}

#[test]
fn an_export_holds_all_that_is_needed_to_make_the_pool_again() {
    let outline = shipped();
    assert!(outline.section("job").any(|job| job.value.get("unless").is_some()));
    let jobs = outline
        .section("job")
        .map(|job| callout_content::internal::edit::Change::Delete(job.address.clone()));
    let csv = Sheet::Pool.export(&outline).unwrap();
    let rebuilt =
        import(Sheet::Pool, &outline.changed(jobs).unwrap(), &csv, Missing::Keep).unwrap().outline;
    assert_eq!(rebuilt.source().draft().pack().hash(), outline.source().draft().pack().hash());
}

#[test]
fn conditions_are_one_cell_that_can_be_edited_emptied_or_left_out() {
    let outline = shipped();
    let job = outline.section("job").find(|job| job.value.get("unless").is_some()).unwrap();
    let unless_after = |heading: &str, cell: &str| {
        let csv = format!("id;{heading}\n{};{cell}\n", job.address.id);
        let outline = import(Sheet::Pool, &outline, csv.as_bytes(), Missing::Keep)?.outline;
        Ok::<_, String>(outline.get(job.address).unwrap().value.get("unless").cloned())
    };
    let edit = "[{ kind = 'standing', at_least = 99 }]";
    assert_eq!(unless_after("unless", edit), Ok(Value::parse(edit)));
    assert_eq!(unless_after("unless", ""), Ok(None));
    assert_eq!(unless_after("fee", "123"), Ok(job.value.get("unless").cloned()));
    for (cell, cause) in [
        ("standing 7", "row 2: `unless`: `standing 7` is not a list like"),
        ("[{ kind = 'stading' }]", "did you mean `standing`?"),
        (&"[".repeat(2_001), "the limit is 2000 bytes"),
    ] {
        let fault = unless_after("unless", cell).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn what_spreadsheets_really_write_is_read() {
    let utf16: Vec<_> = "\u{feff}id\tceiling\r\nlow\t1250.5\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(ceiling(utf16), Ok(Some(1250.5)));
    for csv in [
        "\u{feff}id,ceiling\r\nlow,1250.5\r\n",
        "id;ceiling\nlow;1250,5",
        "sep=;\nid;ceiling\nlow;1.250,50 $\n",
        "id;ceiling\nlow;1\u{a0}250,50\n",
        "id,ceiling\nlow,\"$1,250.50\"\n",
        "Ceiling ($), ID \n 1250.50 , LOW\n",
        "The ladder, March,\n\n,,\nid,ceiling,\n\nlow,1250.5,\n,,\n",
        "id,name,ceiling\nlow,Rene\u{301}e,1250.5\n",
        "id,ceiling,my notes\nlow,1250.5000000000002,ask Marj\n",
    ] {
        assert_eq!(ceiling(csv), Ok(Some(1250.5)), "{csv}");
    }
    assert_eq!(ceiling("id,ceiling\nlow,\"1,250\"\n"), Ok(Some(1250.0)));
    assert_eq!(ceiling("id,ceiling\nlow,\n"), Ok(None));
    assert_eq!(ceiling("id,slate\nlow,5\n"), Ok(Some(1.0)));
}

#[test]
fn anything_else_names_the_row_and_the_cause() {
    let cases: [(&[u8], &str); 11] = [
        (b"id;ceiling\nlow;1.250\n", "row 2: `ceiling`: `1.250` could be 1.25 or 1250"),
        (
            b"Title\r\n\r\nid,ceiling\r\n\r\nlow,lots\r\n",
            "row 5: `ceiling`: `lots` is not a number",
        ),
        (
            b"id,name,ceiling\nlow,\"Two\nlines\",1\nhigh,High,NaN\n",
            "row 3: `ceiling`: `NaN` is not",
        ),
        (b"id,ceiling\nlow,$1,250.00\n", "row 2: `250.00` has no heading"),
        (b"id,ceiling\nlow,(5)\n", "row 2: `ceiling`: expected a number from 0"),
        (b"id,celing\nlow,5\n", "row 1: unknown column `celing`; did you mean `ceiling`?"),
        (b"id,slate,Slate\nlow,5,6\n", "row 1: two columns are headed `Slate`"),
        (b"id,slate\nlow,5\nlow,6\n", "row 3: tier `low` is in row 2 too"),
        (b"id,slate\n,5\n", "row 2: it has no id"),
        (b"id,name\nlow,Caf\xe9\n", "row 2: this is not UTF-8"),
        (b"", "no row has an `id` heading"),
    ];
    for (csv, wanted) in cases {
        let got = ceiling(csv).unwrap_err();
        assert!(got.starts_with(wanted), "{got}");
    }
}

#[test]
fn text_that_a_spreadsheet_would_run_or_rewrite_stays_text_both_ways() {
    let risky = "=1+1|+61 400|- Marj|@dazza|#N/A|'=quoted|007|'007|1e5|50%|(5)|$5|1/2|3-4|\
                 2027-02-01|3 May|Sept 9|9:30 pm|TRUE|Wahr|3. Mai";
    let safe = "'Tis fine|14 Wattle St|May|Room for 22|True enough";
    let cells = risky.split('|').map(|it| (it, format!("'{it}")));
    let cells: Vec<_> = cells.chain(safe.split('|').map(|it| (it, it.into()))).collect();
    let row = |at, cell| format!("\n'mar-{at},rig,backyard,gentle,Pat,1 St,{cell},50");
    let rows = cells.iter().enumerate().map(|(at, (_, cell))| row(at, cell));
    let csv = NEW_JOB.to_owned() + &rows.collect::<String>();
    let outline = import(Sheet::Pool, &shipped(), csv.as_bytes(), Missing::Keep).unwrap().outline;
    let exported = String::from_utf8(Sheet::Pool.export(&outline).unwrap()).unwrap();
    for (at, (brief, cell)) in cells.iter().enumerate() {
        let job = outline.get(&Address::new("job", &format!("mar-{at}"))).unwrap();
        assert_eq!(job.value.get("brief"), Some(&(*brief).into()));
        assert!(exported.contains(&row(at, cell)), "{cell}");
    }

    // Some spreadsheets keep the apostrophe when they save, and some drop it.
    let dropped = exported.replace("\n'mar", "\nmar").replace(",'007", ",007");
    for csv in [exported, dropped] {
        let back = import(Sheet::Pool, &outline, csv.as_bytes(), Missing::Delete).unwrap();
        assert_eq!(back.differences, []);
    }
}

#[test]
fn a_sheet_past_a_limit_is_refused_with_the_limit_named() {
    let rows: String = (0..20).map(|at| format!("t{at},5\n")).collect();
    let too_long = ceiling(format!("id,slate\n{rows}"));
    assert_eq!(too_long.unwrap_err(), "row 10: one `tier` too many: the limit is 8");
    let gap = ",".repeat(1_000);
    let too_wide = ceiling(format!("id,slate{gap}notes\n"));
    assert_eq!(too_wide.unwrap_err(), "row 1: it has too many columns: the limit is 256");
    assert!(ceiling(format!("id,slate\nlow,5{gap}x\n")).unwrap_err().contains("has no heading"));
    assert_eq!(ceiling(format!("id,ceiling{gap}\nlow,5{gap}\n")), Ok(Some(5.0)));
}

#[test]
fn an_import_never_writes_a_folder_too_large_to_read() {
    let refusal =
        |csv: String| import(Sheet::Pool, &shipped(), csv.as_bytes(), Missing::Keep).err();
    let rows = |cells: &str| (0..4_000).map(|at| format!("\nj{at},{cells}")).collect::<String>();
    let headings = ",bonus,float,weight,min_tier,days.first,days.last";
    let busy = refusal(NEW_JOB.to_owned() + headings + &rows("1,1,1,1,1,1,1,1,1,1,1,1,1"));
    assert_eq!(busy.unwrap(), "row 3848: it changes too many cells: the limit is 50000");
    let long = refusal(format!("id,brief\nlong,{}", "x".repeat(Sheet::BYTE_LIMIT - 100)));
    assert!(long.unwrap().starts_with("the content would be too large: the limit is 4194304"));
}

#[test]
fn a_job_that_cannot_be_won_stops_the_whole_import() {
    let csv = format!(
        "{NEW_JOB},float\nfine,rig,backyard,gentle,Pat,1 St,Hi,50,\nmean,rig,backyard,gentle,Pat,1 St,Hi,50,1\n"
    );
    let faults = import(Sheet::Pool, &shipped(), csv.as_bytes(), Missing::Keep).unwrap_err();
    assert!(
        faults.starts_with("row 3: job `mean`") && faults.contains("no holding line"),
        "{faults}"
    );
}

#[test]
fn deleting_what_is_still_used_is_refused() {
    let faults = import(Sheet::Pool, &shipped(), NEW_JOB.as_bytes(), Missing::Delete).unwrap_err();
    assert!(faults.contains("it would break season.toml"), "{faults}");
}

#[test]
fn a_fault_quotes_no_code_that_a_terminal_would_obey() {
    let fault = ceiling("id,ceiling\nlow,\u{1b}[31mRED\n").unwrap_err();
    assert!(!fault.contains('\u{1b}'), "{fault:?}");
}
