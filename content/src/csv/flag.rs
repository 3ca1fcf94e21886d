//! Yes and no. A spreadsheet takes `true` for a value of its own, and saves it in its own language.

/// What spreadsheets make of `true` and `false`.
const TRANSLATIONS: &[[&str; 2]] = &[
    ["TRUE", "FALSE"],
    ["WAHR", "FALSCH"],
    ["VRAI", "FAUX"],
    ["VERDADERO", "FALSO"],
    ["VERDADEIRO", "FALSO"],
    ["VERO", "FALSO"],
    ["CERT", "FALS"],
    ["ADEVĂRAT", "FALS"],
    ["WAAR", "ONWAAR"],
    ["SANT", "FALSKT"],
    ["SAND", "FALSK"],
    ["SANN", "USANN"],
    ["TOSI", "EPÄTOSI"],
    ["PRAWDA", "FAŁSZ"],
    ["PRAVDA", "NEPRAVDA"],
    ["IGAZ", "HAMIS"],
    ["DOĞRU", "YANLIŞ"],
    ["ИСТИНА", "ЛОЖЬ"],
];

/// What people type.
const TYPED: &[[&str; 2]] = &[["YES", "NO"], ["Y", "N"], ["1", "0"], ["X", "0"]];

/// Words that no spreadsheet takes for anything but text.
pub(super) fn written(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

pub(super) fn read(cell: &str) -> Option<bool> {
    // A workbook's text comes guarded, and its flags are text.
    let cell = cell.trim_start_matches('\'');
    among(TYPED, cell).or_else(|| among(TRANSLATIONS, cell))
}

/// Whether some spreadsheet would take `text` for true or false.
pub(super) fn is_translated(text: &str) -> bool {
    among(TRANSLATIONS, text).is_some()
}

fn among(pairs: &[[&str; 2]], text: &str) -> Option<bool> {
    let text = text.to_uppercase();
    pairs.iter().find(|pair| pair.contains(&text.as_str())).map(|[yes, _]| *yes == text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_is_read_through_its_guard() {
        assert_eq!(["'TRUE", "'0", "'"].map(read), [Some(true), Some(false), None]);
    }
}
