//! The largest town that the limits allow, for benchmarks and for tests of the worst case.

use std::fmt::Write;

use callout_core::limits::{DISTRICTS, ROADS, STRUCTURES};
use callout_core::town::Structure;
use toml_edit::{DocumentMut, Item, value};

use super::places::LOOKS;
use crate::Source;

/// Districts along each side of the square that they are laid out in.
const SIDE: usize = DISTRICTS.isqrt();
const _: () = assert!(SIDE * SIDE == DISTRICTS && 2 * SIDE * (SIDE - 1) == ROADS);

const ROLES: [&str; 12] = [
    r#"kind = "plant", fuel = "coal", burns = 30, energy = 150"#,
    r#"kind = "maker", good = "steel", makes = 30"#,
    r#"kind = "battery", capacity = 200"#,
    r#"kind = "plant", fuel = "gas", burns = 30, energy = 150"#,
    r#"kind = "maker", good = "food", makes = 60"#,
    r#"kind = "radar""#,
    r#"kind = "plant", fuel = "oil", burns = 30, energy = 150"#,
    r#"kind = "maker", good = "luxury", makes = 30"#,
    r#"kind = "renewable", energy = 60"#,
    r#"kind = "maker", good = "high_tech", makes = 30"#,
    r#"kind = "maker", good = "coal", makes = 30"#,
    r#"kind = "launch_site""#,
];

/// The shipped campaign with a town at every limit: 16 districts, 24 roads, 48 structures, needs
/// that keep all 64 shipments moving, and hail on most nights. Every site keeps a structure.
pub fn largest() -> Source {
    let mut source = Source::shipped();
    let draft = source.draft();
    let sites = draft.pack().all::<Structure>().filter_map(|(_, structure)| structure.site);
    let sites = sites.filter_map(|site| draft.find(&["yard", "venue"], site.into()));
    let sites: Vec<_> = sites.map(|entry| entry.id.as_str()).collect();

    for name in ["districts", "roads", "structures", "sites", "strikes"] {
        source.remove_file(&format!("town/{name}.toml"));
    }
    set(&mut source, "town/economy.toml", ["town", "port", "district"], value("d0"));
    set(&mut source, "town/climate.toml", ["climate", "hail", "per_1000_days"], value(700));
    source.with_file("town/largest.toml", layout(&sites).unwrap_or_default())
}

fn set(source: &mut Source, file: &str, [section, group, field]: [&str; 3], to: Item) {
    let text = source.text(file).expect("the shipped campaign has this file");
    let mut document: DocumentMut = text.parse().expect("the shipped campaign parses");
    document[section][group][field] = to;
    source.set_file(file, document.to_string());
}

fn layout(sites: &[&str]) -> Result<String, std::fmt::Error> {
    let at = |district: usize| (50 + district % SIDE * 88, 50 + district / SIDE * 76);
    let mut text = String::new();
    for district in 0..DISTRICTS {
        let (x, y) = at(district);
        writeln!(text, "[[district]]\nid = \"d{district}\"\nname = \"Long District {district}\"")?;
        writeln!(text, "at = [{x}, {y}]\npeople = 60000\nstore = 9999")?;
        writeln!(
            text,
            "needs = {{ energy = 110, steel = 15, food = 25, luxury = 12, high_tech = 12 }}"
        )?;
        let east = (district % SIDE + 1 < SIDE).then_some(district + 1);
        let south = Some(district + SIDE).filter(|&south| south < DISTRICTS);
        for other in east.into_iter().chain(south) {
            writeln!(text, "[[road]]\nid = \"r{district}-{other}\"")?;
            writeln!(text, "name = \"The Long Road {district}-{other}\"\nkm = {}", 9 + other % 7)?;
            writeln!(text, "from = \"d{district}\"\nto = \"d{other}\"")?;
            writeln!(text, "capacity = 400\nfragility = 20")?;
        }
    }
    for structure in 0..STRUCTURES {
        let district = structure % DISTRICTS;
        let (x, y) = at(district);
        let (x, y) = [(x - 20, y - 8), (x + 20, y - 8), (x + 22, y + 36)][structure / DISTRICTS];
        writeln!(text, "[[structure]]\nid = \"s{structure}\"\ndistrict = \"d{district}\"")?;
        writeln!(text, "name = \"Warrumbungle Works {structure}\"\nat = [{x}, {y}]")?;
        writeln!(text, "look = \"{}\"\nhit_points = 250", LOOKS[structure % LOOKS.len()])?;
        writeln!(text, "role = {{ {} }}", ROLES[structure % ROLES.len()])?;
        if let Some(site) = sites.get(structure) {
            writeln!(text, "site = \"{site}\"")?;
        }
    }
    Ok(text)
}
