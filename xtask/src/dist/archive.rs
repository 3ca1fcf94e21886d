//! A `.tar.gz` or a `.zip` that unpacks to one folder.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use tar::{Archive, Builder, HeaderMode};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Puts each of `contents`, be it a file or a folder, directly under `folder`.
pub(super) fn write(archive: &Path, folder: &str, contents: &[PathBuf]) -> Result<()> {
    let file = File::create(archive).with_context(|| archive.display().to_string())?;
    let mut builder = Builder::new(GzEncoder::new(file, Compression::default()));
    // No owners and no times, so that the same files give the same checksum.
    builder.mode(HeaderMode::Deterministic);
    for (path, name) in entries(folder, contents)? {
        builder.append_path_with_name(&path, name).context(path.display().to_string())?;
    }
    builder.into_inner()?.finish()?;
    Ok(())
}

/// The same for Windows. Every file has the format's earliest time.
pub(super) fn write_zip(archive: &Path, folder: &str, contents: &[PathBuf]) -> Result<()> {
    let mut zip =
        ZipWriter::new(File::create(archive).with_context(|| archive.display().to_string())?);
    for (path, name) in entries(folder, contents)?.into_iter().filter(|(path, _)| path.is_file()) {
        zip.start_file_from_path(name, SimpleFileOptions::default())?;
        std::io::copy(&mut File::open(&path)?, &mut zip).context(path.display().to_string())?;
    }
    zip.finish()?;
    Ok(())
}

/// Each file and folder, with its name in the archive.
fn entries(folder: &str, contents: &[PathBuf]) -> Result<Vec<(PathBuf, PathBuf)>> {
    let mut entries = Vec::new();
    for source in contents {
        for entry in WalkDir::new(source).sort_by_file_name() {
            let path = entry?.into_path();
            let name = Path::new(folder).join(path.strip_prefix(source.with_file_name(""))?);
            entries.push((path, name));
        }
    }
    Ok(entries)
}

pub(super) fn unpack(archive: &Path, destination: &Path) -> Result<()> {
    Ok(Archive::new(GzDecoder::new(File::open(archive)?)).unpack(destination)?)
}

#[cfg(all(test, unix))]
mod tests {
    use xshell::Shell;

    use super::*;
    use crate::dist::PAPERS;

    #[test]
    fn the_papers_and_a_program_unpack_to_one_folder_and_the_bytes_repeat() {
        let sh = Shell::new().unwrap();
        let scratch = sh.create_temp_dir().unwrap();
        let [first, second, program, out] =
            ["first", "second", "callout", "out"].map(|name| scratch.path().join(name));
        sh.copy_file(crate::checkout().join(".ci/run"), &program).unwrap();
        let mut contents = Vec::from(PAPERS.map(|paper| crate::checkout().join(paper)));
        contents.push(program.clone());

        write(&first, "game", &contents).unwrap();
        File::open(&program).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        write(&second, "game", &contents).unwrap();
        assert!(sh.read_binary_file(&first).unwrap() == sh.read_binary_file(second).unwrap());

        unpack(&first, &out).unwrap();
        assert_eq!(sh.read_dir(&out).unwrap(), [out.join("game")]);
        for paper in ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "docs/pictures/storm.png"] {
            let read = |folder: PathBuf| sh.read_binary_file(folder.join(paper)).unwrap();
            assert!(read(out.join("game")) == read(crate::checkout()), "{paper}");
        }
        assert!(which::which(out.join("game/callout")).is_ok(), "it is no longer executable");
    }
}
