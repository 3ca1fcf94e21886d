//! What `cargo package --workspace` puts in each published crate.

use std::fs::{self, File};
use std::path::Path;

use flate2::read::GzDecoder;
use tar::Archive;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// Each crate, its folder, and the folders in that which its build reads.
const PUBLISHED: [(&str, &str, &[&str]); 6] = [
    ("callout-core", "core", &["src"]),
    ("callout-screens", "screens", &["src", "art", "build", "words"]),
    ("callout-host", "host", &["src"]),
    ("callout-content", "content", &["src", "campaigns", "editions"]),
    ("callout", "frontend-desktop", &["src"]),
    ("callout-editor", "frontend-egui-editor", &["src"]),
];

#[test]
fn each_has_the_licences_the_readme_and_all_that_its_build_reads() {
    let sh = Shell::new().unwrap();
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
    let (cargo, scratch) = (env!("CARGO"), sh.create_temp_dir().unwrap());
    let scratch = scratch.path();
    cmd!(sh, "{cargo} package --workspace --no-verify --allow-dirty --offline --quiet")
        .env("CARGO_TARGET_DIR", scratch)
        .run()
        .unwrap();

    for (package, folder, inputs) in PUBLISHED {
        let name = format!("{package}-{}", env!("CARGO_PKG_VERSION"));
        let file = File::open(scratch.join(format!("package/{name}.crate"))).unwrap();
        Archive::new(GzDecoder::new(file)).unpack(scratch).unwrap();
        let assert_packed = |root: &Path, path: &Path| {
            let packed = fs::read(scratch.join(&name).join(path.strip_prefix(root).unwrap()));
            assert!(packed.ok() == Some(fs::read(path).unwrap()), "{name} lacks {path:?}");
        };

        for paper in ["LICENSE-APACHE", "LICENSE-MIT", "README.md"] {
            assert_packed(&checkout, &checkout.join(paper));
        }
        assert_siblings_are_pinned(&sh.read_file(scratch.join(&name).join("Cargo.toml")).unwrap());
        let root = checkout.join(folder);
        let inputs = inputs.iter().flat_map(|input| WalkDir::new(root.join(input)));
        let inputs = inputs.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
        inputs.for_each(|path| assert_packed(&root, &path));
    }
}

/// The crates use each other's hidden items, so only equal versions work together.
#[track_caller]
fn assert_siblings_are_pinned(manifest: &str) {
    let exactly = format!("version = \"={}\"", env!("CARGO_PKG_VERSION"));
    for dependency in manifest.split("dependencies.callout-").skip(1) {
        assert_eq!(dependency.lines().nth(1), Some(exactly.as_str()), "{manifest}");
    }
}
