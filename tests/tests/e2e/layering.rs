//! Dependencies point one way, between the crates and between the parts of the game.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use serde_json::Value;
use walkdir::WalkDir;

const CORE: &str = "callout-core";
const SCREENS: &str = "callout-screens";
const HOST: &str = "callout-host";
const CONTENT: &str = "callout-content";

/// Each crate, and the crates of this project that it may be built from.
const LAYERS: &[(&str, &[&str])] = &[
    (CORE, &[]),
    (SCREENS, &[CORE]),
    (HOST, &[CORE, SCREENS]),
    (CONTENT, &[CORE, SCREENS, HOST]),
    ("callout", &[CORE, SCREENS, HOST, CONTENT]),
    ("callout-web", &[CORE, SCREENS, HOST]),
    ("callout-editor", &[CORE, SCREENS, CONTENT]),
    ("callout-handheld", &[CORE, SCREENS]),
    ("callout-tests", &[CORE, SCREENS, HOST, CONTENT]),
    ("xtask", &[]),
];

/// Each family of platform libraries, and the one crate that may use it.
const PLATFORMS: &[(&str, &str)] = &[
    ("sdl2", "callout"),
    ("eframe", "callout-editor"),
    ("egui", "callout-editor"),
    ("embassy", "callout-handheld"),
];

const PARTS: [&str; 3] = ["rig", "door", "town"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

/// Each package of the workspace that `manifest` belongs to, with what it is built from.
fn packages(manifest: &Path) -> Vec<(String, Vec<String>)> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version=1", "--manifest-path"])
        .arg(manifest)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let name = |entry: &Value| entry["name"].as_str().unwrap().to_owned();
    let packages = metadata["packages"].as_array().unwrap().iter().map(|package| {
        let dependencies = package["dependencies"].as_array().unwrap().iter();
        (name(package), dependencies.filter(|it| it["kind"] != "dev").map(name).collect())
    });
    packages.collect()
}

#[test]
fn crates_depend_only_on_the_layers_below_them() {
    let folders = fs::read_dir(root()).unwrap().map(|it| it.unwrap().path());
    let manifests = folders.map(|it| it.join("Cargo.toml"));
    let all: Vec<_> = manifests.filter(|it| it.is_file()).flat_map(|it| packages(&it)).collect();
    assert!(all.iter().any(|(name, uses)| name == SCREENS && uses.iter().any(|it| it == CORE)));

    let layer = |name: &str| LAYERS.iter().find(|layer| layer.0 == name);
    for (name, dependencies) in &all {
        let (_, below) = layer(name).unwrap_or_else(|| panic!("give {name} a place in LAYERS"));
        for dependency in dependencies {
            let is_above = layer(dependency).is_some() && !below.contains(&dependency.as_str());
            let is_foreign = PLATFORMS
                .iter()
                .any(|(family, owner)| dependency.starts_with(family) && name != owner);
            assert!(!is_above && !is_foreign, "{name} must not depend on {dependency}");
        }
    }
}

/// Every name that `tokens` reach for straight after `crate::` or `super::`.
fn reached(tokens: TokenStream) -> Vec<String> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut names = Vec::new();
    for window in tokens.windows(4) {
        if let [TokenTree::Ident(from), TokenTree::Punct(_), TokenTree::Punct(_), next] = window
            && (from == "crate" || from == "super")
        {
            match next {
                TokenTree::Group(list) if list.delimiter() == Delimiter::Brace => {
                    let list: Vec<_> = list.stream().into_iter().map(|it| it.to_string()).collect();
                    names.extend(list.split(|it| it == ",").filter_map(<[_]>::first).cloned());
                }
                name => names.push(name.to_string()),
            }
        }
    }
    for token in tokens {
        if let TokenTree::Group(group) = token {
            names.extend(reached(group.stream()));
        }
    }
    names
}

#[test]
fn imports_are_found_however_they_are_written() {
    let source = "use crate::{door::Night, Cents}; // crate::board
        fn f() { super::super::town::price(); }";
    assert_eq!(reached(source.parse().unwrap()), ["door", "Cents", "super", "town"]);
}

#[test]
fn rig_door_and_town_do_not_import_each_other() {
    let above_them_in_core = ["board", "season"];
    for (folder, above) in [("core", &above_them_in_core[..]), ("screens", &[]), ("content", &[])] {
        let sources = root().join(folder).join("src");
        for entry in WalkDir::new(&sources) {
            let path = entry.unwrap().into_path();
            let part = PARTS.into_iter().find(|part| path.starts_with(sources.join(part)));
            let (Some(part), Some("rs")) = (part, path.extension().and_then(|it| it.to_str()))
            else {
                continue;
            };
            for name in reached(fs::read_to_string(&path).unwrap().parse().unwrap()) {
                let name = name.as_str();
                let forbidden = above.contains(&name) || (PARTS.contains(&name) && name != part);
                assert!(!forbidden, "{} imports `{name}`", path.display());
            }
        }
    }
}

#[test]
fn the_engine_knows_nothing_of_the_game_and_nothing_imports_the_app() {
    let screens = root().join("screens/src");
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let modules = |folder: &Path| -> Vec<_> {
        fs::read_dir(folder).unwrap().map(|it| stem(&it.unwrap().path())).collect()
    };
    // The engine has its own arrows among the pictures, and its own number formats among the words.
    let game: Vec<_> = modules(&screens)
        .into_iter()
        .filter(|it| !["engine", "art", "words"].contains(&it.as_str()))
        .collect();
    assert!(game.iter().any(|it| it == "rig"));
    for path in WalkDir::new(&screens).into_iter().map(|it| it.unwrap().into_path()) {
        // `internal` only re-exports, as the crate's root does.
        if path.is_dir() || path.starts_with(screens.join("app")) || path.ends_with("internal.rs") {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let is_engine = path.starts_with(screens.join("engine"));
        for name in reached(text.parse().unwrap()) {
            let is_forbidden =
                ["app", "App"].contains(&name.as_str()) || is_engine && game.contains(&name);
            assert!(!is_forbidden, "{} imports `{name}`", path.display());
        }
        for part in ["board", "door", "money", "profile", "rig", "season", "town"] {
            let is_named = text.contains(&format!("callout_core::{part}"));
            assert!(!(is_engine && is_named), "{} imports `{part}`", path.display());
        }
    }
}

#[test]
fn money_and_the_evening_know_no_trade() {
    let core = root().join("core/src");
    let money =
        WalkDir::new(core.join("money")).min_depth(1).into_iter().map(|it| it.unwrap().into_path());
    for path in money.chain([core.join("season/evening.rs")]) {
        let text = fs::read_to_string(&path).unwrap();
        let reaches_a_trade =
            reached(text.parse().unwrap()).iter().any(|it| it == "rig" || it == "door");
        assert!(!reaches_a_trade && !text.contains("Trade::"), "{} names a trade", path.display());
    }
}
