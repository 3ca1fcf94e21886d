//! The real program, in a real window on a display that nobody sees.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use callout_content::Source;
use callout_content::internal::samples;

const EDITOR: &str = env!("CARGO_BIN_EXE_callout-editor");

/// A process that does not outlive its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Asks `is_done` until it says so. Only a hang outlasts this, however busy the machine is.
#[track_caller]
fn wait_for(what: &str, mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !is_done() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn the_window_opens_edits_saves_and_quits() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("campaign");
    samples::short_season(1).write_new(&folder).unwrap();
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"]);
    let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut server =
        Running(server.expect("Xvfb should be installed: `cargo xtask test` sees to it"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    let display = format!(":{}", number.trim());

    let mut editor = Command::new(EDITOR);
    editor
        .arg(&folder)
        .arg("--data-dir")
        .arg(home.path())
        .env("DISPLAY", &display)
        .env_remove("WAYLAND_DISPLAY");
    let mut editor = Running(editor.spawn().unwrap());
    let xdotool = |args: &str| {
        let run = Command::new("xdotool").args(args.split(' ')).env("DISPLAY", &display).output();
        run.unwrap().status.success()
    };
    let has_title =
        |pattern: &str| xdotool(&format!("search --onlyvisible --name {pattern} windowfocus"));
    wait_for("the window", || {
        assert_eq!(editor.0.try_wait().unwrap(), None, "the editor ended");
        has_title("campaign.-.Callout.editor")
    });

    // Duplicate, and accept the id once the dialog is there to take the key.
    let duplicate = "key ctrl+1 sleep 0.5 key ctrl+d sleep 0.5 key Return sleep 0.5";
    wait_for("the unsaved mark", || xdotool(duplicate) && has_title("^[*]"));
    xdotool("key ctrl+s");
    wait_for("the mark to go", || has_title("^[^*].*Callout.editor"));
    xdotool("key ctrl+q");
    wait_for("the editor to end", || editor.0.try_wait().unwrap().is_some());
    assert!(editor.0.wait().unwrap().success());
    assert!(Source::read(&folder).unwrap().text("jobs.toml").unwrap().contains("id = \"job-0-2\""));
}

#[test]
fn a_folder_that_is_not_there_is_named_before_any_window_opens() {
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(EDITOR)
        .current_dir(&home)
        .args(["nowhere", "--data-dir", "."])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("nowhere"));
}
