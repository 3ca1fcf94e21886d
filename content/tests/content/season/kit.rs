//! The real `callout-kit`, as a script would use it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn rows(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn kit(folder: &Path, args: &str) -> Ran {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_callout-kit"));
    let output = command.current_dir(folder).args(args.split('|')).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

/// Some rows are the library's own types, so a field added there must not slip into the promise.
#[track_caller]
fn assert_fields(row: &Value, fields: &str) {
    let found: BTreeSet<_> = row.as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(found, fields.split(' ').collect());
}

#[test]
fn the_json_fields_are_those_promised() {
    let here = Path::new(".");
    let boards =
        kit(here, "board|--seed|18446744073709551615|--seeds|2|--days|30|--standing|7|--json")
            .rows();
    assert_eq!(
        (boards.len(), &boards[0]["seed"], &boards[59]["day"]),
        (60, &u64::MAX.into(), &30.into())
    );
    assert_fields(&boards[0], "seed day tier tier_name cards");
    assert_fields(
        &boards[0]["cards"][5],
        "id scripted showcase trade site challenge fee_cents premium_cents top_pay_cents exposure_cents",
    );

    let audit = kit(here, "audit|--json").rows();
    assert!(audit.iter().all(|job| job["admitted"] == true));
    assert_fields(
        audit.iter().find(|job| job["trade"] == "rig").unwrap(),
        "id trade site challenge admitted holding marginal unholdable cheapest_cents \
         best_garden_percent variants par_cents",
    );
    assert_fields(
        audit.iter().find(|job| job["trade"] == "door").unwrap(),
        "id trade site challenge admitted nights nights_won best_hype_percent mean_hype_percent",
    );
    assert_fields(
        &kit(here, "balance|--bot|idle|--seasons|1|--json").rows()[0],
        "bot seasons survival_rate win_rate mean_bank_cents best_tenth_bank_cents \
         mean_worth_cents top_tier_by_day tools endings",
    );

    let seasons = kit(here, "simulate|--bot|idle|--seed|4|--seasons|2|--json").rows();
    assert_fields(
        &seasons[1],
        "seed day ending survived rig_nights rig_won door_nights door_won rig_pay_cents \
         door_pay_cents bank_cents worth_cents tools scenes standing hash",
    );
    assert_eq!((&seasons[1]["seed"], &seasons[1]["survived"]), (&5.into(), &false.into()));

    let story = kit(here, "story|--bot|novice|--seasons|1|--json").rows();
    let asking =
        story.iter().find(|it| it["shown_rate"] == 1.0 && it["choices"][1].is_object()).unwrap();
    assert_fields(asking, "id shown_rate choices");
    assert_fields(&asking["choices"][0], "id returns");

    let days = kit(here, "town|--seed|1|--days|3|--json").rows();
    assert_fields(&days[2], "day prices damaged shipments brownouts health_percent news");
    assert_fields(&days[2]["prices"], "energy steel food luxury high_tech coal gas oil");
}

#[test]
fn a_save_a_replay_and_the_run_that_made_them_have_one_hash() {
    let folder = tempfile::tempdir().unwrap();
    for stop in ["board", "storm", "door", "town"] {
        let args = format!(
            "simulate|--bot|spine|--seed|9|--stop-at|{stop}|--save|a save|--record|réplay|--json"
        );
        let hash = kit(folder.path(), &args).rows()[0]["hash"].clone();
        assert_eq!(kit(folder.path(), "replay|réplay|--json").rows()[0]["hash"], hash);
        let inspected = kit(folder.path(), "inspect|a save|-o|copy|--json").rows();
        assert_fields(&inspected[0], "version campaign seed day bank_cents standing finished hash");
        assert_eq!(inspected[0]["hash"], hash);
        assert_eq!(
            fs::read(folder.path().join("copy")).unwrap(),
            fs::read(folder.path().join("a save")).unwrap()
        );
    }
}

#[test]
fn a_designer_copies_the_campaign_breaks_it_and_mends_it() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args| kit(folder.path(), args);
    assert_eq!(run("init|my jöbs").status, 0);
    assert!(run("init|my jöbs").err.contains("not empty"));

    let (file, lock) =
        (folder.path().join("my jöbs/mine.toml"), folder.path().join("my jöbs/audit.lock"));
    fs::write(&file, super::job("mine", "backyard", "ice-night", 90, "")).unwrap();
    let checked = run("check|--content|my jöbs|--json");
    let problem: Value = serde_json::from_str(checked.out.lines().next().unwrap()).unwrap();
    assert_fields(&problem, "severity code file line section id field message");
    assert_eq!(
        (checked.status, &problem["code"], &problem["file"]),
        (1, &"unwinnable".into(), &"mine.toml".into())
    );
    let built = run("build|--content|my jöbs|-o|mine.pack");
    assert!(
        built.status == 1
            && built.err.contains("mine.toml:1")
            && !folder.path().join("mine.pack").exists()
    );

    fs::write(&file, super::job("mine", "backyard", "gentle", 70, "float = 79")).unwrap();
    assert_eq!(run("audit|--content|my jöbs").status, 0);
    assert!(fs::read_to_string(lock).unwrap().contains("backyard under gentle, $79"));
    assert_eq!(run("build|--content|my jöbs|-o|mine.pack").status, 0);
    assert!(callout_content::load_pack(&folder.path().join("mine.pack")).is_ok());
}

#[test]
fn bad_input_exits_1_naming_the_file_and_leaves_it_alone_and_bad_usage_exits_2() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cut"), b"CLOT\0").unwrap();
    for (args, status, says) in [
        ("inspect|cut|-o|cut", 1, "cut: it is truncated"),
        ("replay|cut", 1, "cut: it is truncated"),
        ("uf2|cut|-o|out", 1, "cut: "),
        ("inspect|absent", 1, "absent: "),
        ("check|--content|absent", 1, "absent: "),
        ("check|--content|.", 1, "no .toml files"),
        ("board|--seed|-1", 2, "-1"),
        ("board|--seed|1|--days|0", 2, "--days"),
        ("simulate|--bot|reckless|--seed|1", 2, "careful"),
    ] {
        let ran = kit(folder.path(), args);
        assert!(
            ran.status == status && ran.err.contains(says) && ran.out.is_empty(),
            "{args}: {} {}",
            ran.status,
            ran.err
        );
    }
    assert_eq!(fs::read(folder.path().join("cut")).unwrap(), b"CLOT\0");
}

#[test]
fn each_copy_is_a_campaign_of_its_own_and_a_replay_finds_its_pack() {
    let folder = tempfile::tempdir().unwrap();
    let kit = |args: &str| kit(folder.path(), args);
    let campaign_of = |content: &str| {
        let played =
            kit(&format!("simulate|{content}--bot|idle|--seed|1|--save|s|--record|r|--json"));
        (kit("inspect|s|--json").rows().remove(0)["campaign"].clone(), played.rows())
    };
    assert_eq!(campaign_of("").0, "gannet-bay");
    assert_eq!(kit("init|c").status, 0);
    let (id, played) = campaign_of("--content|c|");
    assert!(id.as_str().unwrap().starts_with("c-"), "{id}");

    assert!(kit("replay|r").err.contains("recorded with other content"));
    assert_eq!(kit("build|--content|c|-o|mine.pack").status, 0);
    fs::remove_dir_all(folder.path().join("c")).unwrap();
    assert_eq!(kit("replay|r|--json").rows(), played);
}

#[test]
fn first_release_replays_end_as_they_did_with_no_flag() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/v1");
    let ends = fs::read_to_string(fixtures.join("endings.jsonl")).unwrap();
    assert_eq!(ends.lines().count(), fs::read_dir(fixtures.join("endings")).unwrap().count());
    for end in ends.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let file = format!("replay|endings/{}.replay|--json", end["ending"].as_str().unwrap());
        let found = kit(&fixtures, &file).rows().remove(0);
        end.as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(found[key], *value, "{key}"));
    }
    let inspected = kit(&fixtures, "inspect|door.save|--json").rows().remove(0);
    assert_eq!((&inspected["version"], &inspected["campaign"]), (&1.into(), &"gannet-bay".into()));
}
