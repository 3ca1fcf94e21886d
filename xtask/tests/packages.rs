//! What `cargo package` puts in each published crate.

use std::path::Path;

use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// Each crate's folder, and the folders in it that its build reads.
const PUBLISHED: [(&str, &[&str]); 5] = [
    ("core", &["src"]),
    ("screens", &["src", "art", "build"]),
    ("content", &["src", "campaign"]),
    ("frontend-desktop", &["src"]),
    ("frontend-egui-editor", &["src"]),
];

#[test]
fn each_has_the_licences_the_readme_and_all_that_its_build_reads() {
    let sh = Shell::new().unwrap();
    let cargo = env!("CARGO");
    for (folder, inputs) in PUBLISHED {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(folder);
        sh.change_dir(&root);
        let listing = cmd!(sh, "{cargo} package --list --allow-dirty --offline").read().unwrap();
        let listed: Vec<_> = listing.lines().map(|name| root.join(name)).collect();

        let inputs = inputs.iter().flat_map(|input| WalkDir::new(root.join(input)));
        let inputs = inputs.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
        let papers = ["LICENSE-APACHE", "LICENSE-MIT", "README.md"].map(|name| root.join(name));
        for path in inputs.chain(papers) {
            assert!(listed.contains(&path), "{} is left out", path.display());
        }
    }
}
