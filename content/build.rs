//! The campaign is built into the crate, so a file added to it must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=campaign");
}
