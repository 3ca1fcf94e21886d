//! Writes the linker's memory map from the flash map that the firmware and the tools share.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use map::{BASE_ADDRESS, Region};

#[expect(dead_code, unreachable_pub, reason = "the linker needs only one region")]
#[path = "../core/src/format/flash/map.rs"]
mod map;

/// The boot ROM runs this much from the start of flash, to set up execution in place.
const BOOT2_BYTES: u32 = 256;

fn main() -> Result<(), Box<dyn Error>> {
    let Region { start, end } = Region::FIRMWARE;
    let (boot2, program) = (BASE_ADDRESS + start, BASE_ADDRESS + start + BOOT2_BYTES);
    let program_bytes = end - start - BOOT2_BYTES;
    let in_ram = insisting_on_matches(include_str!("in-ram.x"));
    let script = format!(
        "MEMORY {{
            BOOT2 : ORIGIN = {boot2:#x}, LENGTH = {BOOT2_BYTES}
            FLASH : ORIGIN = {program:#x}, LENGTH = {program_bytes}
            RAM : ORIGIN = 0x20000000, LENGTH = 264K
        }}
        {in_ram}"
    );
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("memory.x"), script)?;

    println!("cargo::rerun-if-changed=in-ram.x");
    println!("cargo::rustc-link-search={}", out.display());
    // Generic code comes out alike for many types, and `--icf` keeps one copy of each.
    for argument in ["--nmagic", "--icf=all", "-Tlink.x", "-Tlink-rp.x", "-Tdefmt.x"] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

/// `script`, with an assertion for each input pattern that it places something. The linker itself
/// passes over one that does not, which would leave hot code in flash unnoticed.
fn insisting_on_matches(script: &str) -> String {
    let (mut sections, mut assertions) = (String::new(), String::new());
    for (number, line) in (1..).zip(script.lines().map(str::trim)) {
        if line.starts_with("*(") {
            assert!(!line.contains(' '), "in-ram.x:{number}: write one pattern to a line");
            let (start, end) = (format!("__in_ram_{number}"), format!("__in_ram_{number}_end"));
            sections += &format!("{start} = .; {line} {end} = .;\n");
            assertions += &format!(
                "ASSERT({end} > {start}, \"in-ram.x:{number}: {line} matches nothing\");\n"
            );
        } else {
            sections += &format!("{line}\n");
        }
    }
    sections + &assertions
}
