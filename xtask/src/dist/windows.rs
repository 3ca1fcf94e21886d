//! The release for Windows, cross-built with mingw-w64 and tried under Wine.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use object::LittleEndian;
use object::pe::{IMAGE_SUBSYSTEM_WINDOWS_CUI, IMAGE_SUBSYSTEM_WINDOWS_GUI};
use object::read::pe::PeFile64;
use xshell::{Shell, cmd};
use zip::ZipArchive;

use super::{PROGRAMS, SIMULATE};
use crate::KIT;

/// Rust's standard library needs this function of Windows 10, which Debian 12's Wine lacks. It goes
/// only into the trial's own Wine folder.
const PROCESS_PRNG: &str = "
    unsigned char SystemFunction036(void *bytes, unsigned long count);
    __declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
        return SystemFunction036(bytes, count) != 0;
    }";
const POLL: Duration = Duration::from_millis(250);
/// Wine's first start makes a whole Windows folder.
const POLLS: u32 = 1_200;

/// Unpacks the zip far from the checkout, and uses it as a player would. `native_kit` says what
/// each result should be.
pub(super) fn try_out(sh: &Shell, zip: &Path, folder: &str, native_kit: &Path) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let _elsewhere = sh.push_dir(sh.create_dir(scratch.path().join("Zoë's games"))?);
    ZipArchive::new(File::open(zip)?)?.extract(sh.current_dir())?;
    let exe = |program: &str| sh.current_dir().join(folder).join(program).with_extension("exe");
    for program in PROGRAMS {
        let wanted =
            if program == KIT { IMAGE_SUBSYSTEM_WINDOWS_CUI } else { IMAGE_SUBSYSTEM_WINDOWS_GUI };
        let bytes = sh.read_binary_file(exe(program))?;
        let subsystem = PeFile64::parse(&*bytes)?.nt_headers().optional_header.subsystem;
        ensure!(subsystem.get(LittleEndian) == wanted, "{program} has the wrong kind of console");
    }

    let (_screen, display) = virtual_display()?;
    let prefix = scratch.path().join("wine");
    let _wine = [
        sh.push_env("DISPLAY", display),
        sh.push_env("WINEPREFIX", &prefix),
        sh.push_env("WINEDEBUG", "-all"),
        sh.push_env("LC_ALL", "C.UTF-8"),
        // Wine would offer to download a .NET and a browser, which nothing here uses.
        sh.push_env("WINEDLLOVERRIDES", "mscoree,mshtml="),
    ];
    cmd!(sh, "wine wineboot --init").ignore_stderr().run()?;
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        cmd!(sh, "x86_64-w64-mingw32-gcc -shared -o {library} -x c - -ladvapi32")
            .stdin(PROCESS_PRNG)
            .run()?;
    }
    let [game, kit, editor] = PROGRAMS.map(exe);
    for program in [&game, &kit, &editor] {
        let said = cmd!(sh, "wine {program} --version").read()?;
        ensure!(said.contains(super::VERSION), "{} says that it is {said}", program.display());
    }

    let season = cmd!(sh, "{native_kit} {SIMULATE...} --json --record season.replay").read()?;
    let replayed = cmd!(sh, "wine {kit} replay season.replay --json").read()?;
    ensure!(replayed.trim() == season, "a season that gave {season} gives {replayed} on Windows");

    // The first sitting writes the save that it is given. The second must find it and play on.
    cmd!(sh, "{native_kit} {SIMULATE...} --stop-at storm --save storm.save")
        .ignore_stdout()
        .run()?;
    let (save, storm) = ("data/slot-1/season.save", sh.read_binary_file("storm.save")?);
    let start =
        |more: &[&str]| Running::start(cmd!(sh, "wine {game} --data-dir data {more...}").into());
    let first = start(&["--load", "storm.save"])?;
    wait_until("the game saved", || Ok(sh.read_binary_file(save).is_ok_and(|it| it == storm)))?;
    drop(first);
    let _second = start(&[])?;
    wait_until("the game resumed its storm", || {
        // With no window manager, keys go to the window under the pointer.
        cmd!(sh, "xdotool mousemove 400 300 key Return").quiet().run()?;
        Ok(sh.read_binary_file(save).is_ok_and(|it| it != storm))
    })?;
    let resumed = cmd!(sh, "{native_kit} inspect {save} --json").read()?;
    ensure!(resumed.contains("\"seed\":1,"), "the game began another season: {resumed}");
    Ok(())
}

/// A program, which is killed when this is dropped.
struct Running(Child);

impl Running {
    fn start(mut command: Command) -> Result<Self> {
        Ok(Self(command.spawn().with_context(|| format!("{command:?}"))?))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Starts Xvfb on a free display, and names that.
fn virtual_display() -> Result<(Running, String)> {
    let mut command = Command::new("Xvfb");
    command.args(["-displayfd", "1", "-screen", "0", "800x600x24"]).stdout(Stdio::piped());
    let mut screen = Running::start(command)?;
    let said = BufReader::new(screen.0.stdout.take().context("Xvfb has no output")?);
    let number = said.lines().next().context("Xvfb named no display")??;
    Ok((screen, format!(":{number}")))
}

fn wait_until(what: &str, mut is_so: impl FnMut() -> Result<bool>) -> Result<()> {
    for _ in 0..POLLS {
        if is_so()? {
            return Ok(());
        }
        sleep(POLL);
    }
    bail!("gave up waiting until {what}")
}
