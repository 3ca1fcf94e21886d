//! Sheets that have been through a spreadsheet, or have waited while the content changed.

use callout_content::internal::csv::{Choices, Stale};
use callout_content::internal::edit::Change;

use super::*;

const TIERS: &str = "[[tier]]\nid = 'low'\nname = 'Low'\nfrom = 0\nslate = 4\nceiling = 255\n\
                     [[tier]]\nid = 'high'\nname = 'High'\nfrom = 5\nslate = 6\n";

fn ladder(toml: &str) -> Outline {
    Outline::of(&Source::from_files([("tiers.toml", toml)]))
}

fn exported(sheet: Sheet, outline: &Outline) -> String {
    String::from_utf8(sheet.export(outline).unwrap()).unwrap()
}

fn lines<'a>(differences: impl IntoIterator<Item = &'a Difference>) -> Vec<String> {
    differences.into_iter().map(ToString::to_string).collect()
}

fn previewed(csv: &str) -> Result<Vec<String>, String> {
    import(Sheet::Tiers, &ladder(TIERS), csv.as_bytes(), Missing::Delete)
        .map(|import| lines(&import.differences))
}

#[test]
fn a_quote_left_open_is_refused_at_its_row() {
    let cases = [
        ("low,5,\"ask Marj\nhigh,6,\n", "row 2: a quote is opened and never closed"),
        ("low,5,\r\n\r\nhigh,6,\"cut sho", "row 4: a quote is opened and never closed"),
        ("low,5,\"ask Marj\nhigh,6,\"ask Pat\n", "row 2: a cell goes on after its closing quote"),
        ("low,5,\"Big\" jobs\n", "row 2: a cell goes on after its closing quote"),
        ("low,5,\"ask Marj\nhigh,6,a pipe of 5\"\n", "row 2: a quote is left open, and takes in"),
    ];
    for (rows, wanted) in cases {
        let got = previewed(&format!("id,slate,notes\n{rows}")).unwrap_err();
        assert!(got.starts_with(wanted) && got.lines().count() == 1, "{got}");
    }
    let sound = "id,slate,notes\n\"low\",4,\"Two, \"\"quoted\"\"\nlines\" \r\nhigh,6,a 5\" pipe";
    assert_eq!(previewed(sound), Ok(Vec::new()));
}

#[test]
fn flags_come_back_from_a_spreadsheet_in_any_language() {
    let outline = shipped();
    let csv = exported(Sheet::Pool, &outline);
    assert!(csv.contains(",no,no,yes,") && !csv.to_lowercase().contains(",false"));
    let translated = |yes: &str, no: &str| {
        let cells = csv.split(',').map(|cell| match cell {
            "yes" => yes,
            "no" => no,
            other => other,
        });
        import(Sheet::Pool, &outline, Vec::from_iter(cells).join(",").as_bytes(), Missing::Delete)
    };
    for (yes, no) in [("true", "false"), ("WAHR", "FALSCH"), ("doğru", "yanlış")] {
        assert_eq!(translated(yes, no).unwrap().differences, []);
    }
    let unknown = translated("GWIR", "ANWIR").unwrap_err();
    assert!(unknown.contains("`ANWIR`, `GWIR`") && unknown.lines().count() == 1, "{unknown}");
}

#[test]
fn the_other_cells_show_the_decimal_mark_and_cents_are_rounded_in_the_preview() {
    for (csv, typed) in [
        ("id;ceiling\nlow;274,125\nhigh;80,5\n", "274,125"),
        ("id,ceiling\nlow,\"274,125\"\nhigh,\"80,5\"\n", "274,125"),
        ("id\tceiling\nlow\t274.125\nhigh\t80.5\n", "274.125"),
    ] {
        let wanted =
            format!("change ceiling of tier `low` from `255` to `274.13`, rounded from `{typed}`");
        assert_eq!(previewed(csv).unwrap()[0], wanted);
    }
    let thousands = previewed("id;ceiling\nlow;1.250\nhigh;80,5\n").unwrap();
    assert!(thousands[0].ends_with("to `1250`"), "{thousands:?}");
    let mixed = previewed("id,ceiling,slate\nlow,\"1,250\",4.0\nhigh,\"80,5\",6\n").unwrap_err();
    assert!(mixed.contains("could be 1250 or 1.25"), "{mixed}");
}

#[test]
fn edits_made_since_the_export_are_kept_or_singled_out() {
    let csv = exported(Sheet::Tiers, &ladder(TIERS));
    let csv = csv.replace("Low,0,4", "Lowest,0,3");
    let later = TIERS.replace("= 4", "= 5").replace("ceiling = 255\n", "").replace("High", "Top");
    let later = ladder(&format!("{later}ceiling = 900\n"));
    let planned = |stale| {
        let choices = Choices { missing: Missing::Keep, stale };
        Sheet::Tiers.import(&later, csv.as_bytes(), choices, &Lock::default(), &()).unwrap()
    };
    let undoing = |it: &Import| lines(it.differences.iter().filter(|it| it.undoes_an_edit()));

    let usual = planned(Stale::Withhold);
    assert_eq!(usual.differences.len(), 2);
    assert_eq!(undoing(&usual), ["change slate of tier `low` from `5` to `3`"]);
    let withheld = [
        "change ceiling of tier `low` from nothing to `255`",
        "change name of tier `high` from `Top` to `High`",
        "change ceiling of tier `high` from `900` to nothing",
    ];
    assert_eq!(lines(&usual.withheld), withheld);
    let after = exported(Sheet::Tiers, &usual.outline);
    assert!(after.contains("low,Lowest,0,3,,") && after.contains("high,Top,5,6,900,"), "{after}");

    let whole = planned(Stale::Apply);
    assert_eq!((undoing(&whole).len(), whole.withheld.len()), (4, 0));
    assert!(exported(Sheet::Tiers, &whole.outline).contains("high,High,5,6,,"));
}

#[test]
fn a_row_deleted_since_is_singled_out_and_a_copied_row_is_not() {
    let (outline, high) = (ladder(TIERS), Address::new("tier", "high"));
    let mut csv = exported(Sheet::Tiers, &outline);
    csv += &csv.lines().last().unwrap().replace("high,High,5", "top,Top,9");
    let later = outline.changed([Change::Delete(high.clone())]).unwrap();
    let back = import(Sheet::Tiers, &later, csv.as_bytes(), Missing::Keep).unwrap();
    let wanted = [Difference::Restored(high), Difference::Added(Address::new("tier", "top"))];
    assert_eq!(back.differences, wanted);
}

#[test]
fn what_cannot_be_seen_in_a_form_is_not_in_the_game() {
    let pack = |name: &str| ladder(&TIERS.replace("Low", name)).source().draft().pack().hash();
    assert_eq!(pack("L\u{ad}o\u{200b}w\u{200e} \u{feff}"), pack("Low"));
    assert_eq!(previewed("id,name\nlow,Lo\u{ad}w\nhigh,High\n"), Ok(Vec::new()));
}
