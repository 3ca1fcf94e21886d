//! The campaigns are built into the crate, so a file added to one must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=campaigns");
}
