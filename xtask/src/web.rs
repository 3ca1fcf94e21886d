//! `cargo xtask web`: the whole game in one HTML file.

use std::path::{Path, PathBuf, absolute};

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use xshell::{Shell, cmd};

use crate::private_paths::PrivatePaths;
use crate::setup::BROWSER;
use crate::{KIT, program, target_dir};

const WEB: &str = "frontend-web";
const BEST_COMPRESSION: u8 = 10;
/// The script that starts the others, and so comes after them.
const MAIN: &str = "main.js";

#[derive(clap::Args)]
pub(crate) struct Task {
    /// Include this campaign instead of the shipped one.
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
}

impl Task {
    pub(crate) fn run(self, sh: &Shell) -> Result<()> {
        let content = self.content.map(absolute).transpose()?;
        println!("{}", build(sh, &program(sh, KIT)?, content.as_deref())?.display());
        Ok(())
    }
}

/// Writes the page that is released, with a `kit` that is already built, and says where it is.
pub(crate) fn build(sh: &Shell, kit: &Path, content: Option<&Path>) -> Result<PathBuf> {
    let private = PrivatePaths::find(sh)?;
    let module = compile(sh, "web", &["--profile=web", &private.cargo_argument()])?;
    write_page(sh, kit, &module, content, "callout.html")
}

/// The module that is inside the page that [`build`] wrote.
pub(crate) fn released_module(sh: &Shell) -> PathBuf {
    module_in(sh, "web")
}

/// The scripts' share of the lints.
pub(crate) fn lint(sh: &Shell) -> Result<()> {
    npm(sh, "lint", &[])
}

/// The module to test. It is built as the other tests are, since linking it whole for release
/// would take longer than they do.
pub(crate) fn module_for_tests(sh: &Shell) -> Result<PathBuf> {
    compile(sh, "debug", &["--config=profile.dev.strip=true"])
}

/// Plays the page in Chromium.
pub(crate) fn test(sh: &Shell) -> Result<()> {
    let kit = program(sh, KIT)?;
    let page = write_page(sh, &kit, &module_for_tests(sh)?, None, "under-test.html")?;
    npm(sh, "test", &[("CALLOUT_KIT", &kit), ("CALLOUT_PAGE", &page)])
}

/// The page's share of `cargo xtask bench`.
pub(crate) fn bench(sh: &Shell) -> Result<()> {
    let kit = program(sh, KIT)?;
    let page = build(sh, &kit, None)?;
    let storm = page.with_file_name("worst-storm.save");
    sh.cmd(program(sh, "worst-storm")?).arg(&storm).run()?;
    npm(sh, "bench", &[("CALLOUT_KIT", &kit), ("CALLOUT_PAGE", &page), ("CALLOUT_STORM", &storm)])
}

fn npm(sh: &Shell, script: &str, paths: &[(&str, &Path)]) -> Result<()> {
    let (npm, _inside) = (which::which("npm").context("npm is missing")?, sh.push_dir(WEB));
    if cmd!(sh, "{npm} ls").ignore_stderr().read().is_err() {
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
    }
    Ok(cmd!(sh, "{npm} run --silent {script}").envs(paths.iter().copied()).run()?)
}

fn compile(sh: &Shell, profile_folder: &str, arguments: &[&str]) -> Result<PathBuf> {
    cmd!(
        sh,
        "cargo rustc --package=callout-web --target={BROWSER} --crate-type=cdylib {arguments...}"
    )
    .run()?;
    Ok(module_in(sh, profile_folder))
}

fn module_in(sh: &Shell, profile_folder: &str) -> PathBuf {
    target_dir(sh).join(BROWSER).join(profile_folder).join("callout_web.wasm")
}

fn write_page(
    sh: &Shell,
    kit: &Path,
    module: &Path,
    content: Option<&Path>,
    name: &str,
) -> Result<PathBuf> {
    let source = sh.current_dir().join(WEB).join("page");
    let module = compress_to_vec_zlib(&sh.read_binary_file(module)?, BEST_COMPRESSION);
    let player = sh
        .read_file(source.join("index.html"))?
        .replacen("{script}", &scripts(sh, &source)?, 1)
        .replacen("{style}", &sh.read_file(source.join("style.css"))?, 1)
        .replacen("{program}", &STANDARD.encode(module), 1);

    let scratch = sh.create_temp_dir()?;
    let (empty, page) =
        (scratch.path().join(name), sh.create_dir(target_dir(sh).join("web"))?.join(name));
    sh.write_file(&empty, player)?;
    let content = content.into_iter().flat_map(|folder| ["--content".as_ref(), folder.as_os_str()]);
    cmd!(sh, "{kit} html {content...} --player {empty} -o {page}").quiet().ignore_stdout().run()?;
    Ok(page)
}

/// The page's modules as one, so that building it takes no Node.js. Each imports on a line of its
/// own, and no two declare the same name.
fn scripts(sh: &Shell, folder: &Path) -> Result<String> {
    let mut paths = sh.read_dir(folder)?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "js"));
    paths.sort_by_key(|path| path.ends_with(MAIN));
    let texts = paths.iter().map(|path| sh.read_file(path)).collect::<Result<Vec<_>, _>>()?;
    let lines = texts.iter().flat_map(|text| text.lines()).filter(|it| !it.starts_with("import "));
    Ok(Vec::from_iter(lines).join("\n"))
}
