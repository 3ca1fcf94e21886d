//! Small and large campaigns for tests and benchmarks, cut from the shipped one.

use crate::Source;

/// The TOML of the fewest endings that a campaign can have.
pub const ENDINGS: &str = r#"
[[ending]]
id = "stayed"
order = 1
picture = "jetty"
title = "Stayed"
says = "You stayed."

[[ending]]
id = "left"
order = 1
evicted = true
picture = "kerb"
title = "Left"
says = "You left."
"#;

const PUFF: &str = r#"
[[storm]]
id = "puff"
name = "A puff"
says = "Blink and you'll miss it."
gentle = true
chores = 0
timeline = [{ at = 0, wind = 3, from = 45 }, { at = 10, wind = 6, from = 45, rain = 20 }]
"#;

/// The files of the shipped season: its jobs, its story, and its tools and badges.
pub const SEASON_FILES: &[&str] = &[
    "jobs/",
    "story/",
    "ute/",
    "art/tool/",
    "art/ute/",
    "art/badge/",
    "art/portrait/",
    "art/shell/ending/",
];

/// The shipped campaign without the files whose names start with any of `prefixes`.
pub fn shipped_without(prefixes: &[&str]) -> Source {
    let shipped = Source::shipped();
    let kept = shipped.names().filter(|name| !prefixes.iter().any(|it| name.starts_with(it)));
    Source::from_files(kept.filter_map(|name| Some((name, shipped.bytes(name)?))))
}

/// The shipped economy with a rent that one idle week cannot meet.
fn tight_economy() -> String {
    let shipped = Source::shipped();
    let text = shipped.text("economy.toml").unwrap_or_default();
    let lines = text.lines().map(|line| match line.split(' ').next() {
        Some("rent") => "rent = 260",
        Some("rent_rise") => "rent_rise = 40",
        Some("debt_limit") => "debt_limit = 200",
        _ => line,
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The shipped sites, gear, pay, tiers and town, with these `jobs` and a `spine` of their ids.
pub fn campaign(spine: &[&str], jobs: &str) -> Source {
    shipped_without(SEASON_FILES)
        .with_file("season.toml", format!("[season]\nstarts = 2027-02-01\nspine = {spine:?}\n"))
        .with_file("campaign.toml", "[campaign]\nid = \"sample\"\ntitle = \"A sample\"\n")
        .with_file("economy.toml", tight_economy())
        .with_file("endings.toml", ENDINGS)
        .with_file("jobs.toml", jobs)
}

/// The TOML of a rig job for Pat. `more` is any further fields.
pub fn job(id: &str, site: &str, storm: &str, fee_dollars: u32, more: &str) -> String {
    format!(
        "[[job]]\nid = \"{id}\"\ntrade = \"rig\"\nsite = \"{site}\"\nchallenge = \"{storm}\"\n\
         fee = {fee_dollars}\nclient = \"Pat\"\naddress = \"1 Test St\"\n\
         brief = \"Keep it dry.\"\n{more}\n\n"
    )
}

/// A season of three harmless ten-second storms, with `jobs` jobs that are all alike.
pub fn short_season(jobs: usize) -> Source {
    let jobs = (0..jobs).map(|nth| job(&format!("job-{nth}"), "backyard", "puff", 100, ""));
    let season = campaign(&["job-0"; 3], &jobs.collect::<String>()).with_file("puff.toml", PUFF);
    // The yard stays as it is written, so that the same presses always tie a sail in it.
    let gear =
        season.text("gear.toml").unwrap_or_default().replace("\nvariants =", "\nvariants = 0 #");
    season.with_file("gear.toml", gear)
}
