//! A display that nobody sees, and real programs to press keys in.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use serde_json::Value;

/// Far longer than anything takes, so that only a hang fails a test and a busy machine never does.
const PATIENCE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(20);

/// The width and height of a [`Display`].
pub(super) const SCREEN: (i32, i32) = (1400, 800);

/// Asks `look` until it has an answer.
#[track_caller]
pub(super) fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(answer) = look() {
            return answer;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(POLL);
    }
}

/// Brings one of the workspace's programs up to date, and says where it is.
pub(super) fn build(program: &str) -> PathBuf {
    // With `-p`, features would resolve otherwise than for the tests, and all would build twice.
    let output = Command::new(env!("CARGO"))
        .args(["build", "--workspace", "--bin", program])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let built = messages.map(Result::unwrap).filter(|it| it["target"]["name"] == program);
    built.filter_map(|it| it["executable"].as_str().map(PathBuf::from)).last().unwrap()
}

/// A process that does not outlive its test.
pub(super) struct Running(Child);

impl Running {
    /// Ends it as a crash or a power cut would.
    pub(super) fn kill(self) {}

    /// Asks it to end, as logging out does, and waits.
    pub(super) fn terminate(&mut self) -> ExitStatus {
        let script = format!("kill -TERM {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self.wait()
    }

    /// Returns the first line of its piped standard error that has `words`.
    #[track_caller]
    pub(super) fn wait_until_it_says(&mut self, words: &str) -> String {
        let (say, said) = mpsc::channel();
        let lines = BufReader::new(self.0.stderr.take().unwrap()).lines();
        // It reads to the end, so that the program never finds the pipe closed.
        thread::spawn(move || lines.map_while(Result::ok).for_each(|line| drop(say.send(line))));
        wait_for(words, || said.try_iter().find(|line| line.contains(words)))
    }

    pub(super) fn wait(&mut self) -> ExitStatus {
        wait_for("a program to end", || self.status())
    }

    /// How it ended, if it has.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An X server of a test's own.
pub(super) struct Display {
    name: String,
    server: Running,
}

impl Display {
    pub(super) fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(["-screen", "0", &format!("{}x{}x24", SCREEN.0, SCREEN.1)])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb should be installed: `cargo xtask test` sees to it");
        // It picks a free number, and prints it once it is ready.
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb would not start");
        Self { name: format!(":{}", number.trim()), server }
    }

    /// Starts a program here.
    pub(super) fn spawn(&self, program: &mut Command) -> Running {
        Running(program.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").spawn().unwrap())
    }

    /// Starts a program, waits for its window, and gives that the keyboard.
    pub(super) fn open(&self, program: &mut Command) -> Running {
        let mut running = self.spawn(program);
        let search =
            format!("search --onlyvisible --pid {} --all --name . windowfocus", running.0.id());
        wait_for("a window", || {
            assert_eq!(running.0.try_wait().unwrap(), None, "the program ended");
            self.try_xdotool(&search).then_some(())
        });
        running
    }

    /// Runs an xdotool command, such as `key Down Return`.
    #[track_caller]
    pub(super) fn xdotool(&self, command: &str) {
        assert!(self.try_xdotool(command), "xdotool {command} failed");
    }

    /// Rearranges the keyboard with an XKB option, such as `caps:swapescape`.
    pub(super) fn remap_keys(&self, option: &str) {
        let mut setxkbmap = Command::new("setxkbmap");
        let status = setxkbmap.args(["-display", &self.name, "-option", option]).status();
        assert!(
            status.expect("setxkbmap should be installed: `cargo xtask test` sees to it").success()
        );
    }

    fn try_xdotool(&self, command: &str) -> bool {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(command.split_whitespace()).env("DISPLAY", &self.name);
        xdotool
            .status()
            .expect("xdotool should be installed: `cargo xtask test` sees to it")
            .success()
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked nicely, it removes its socket.
        self.server.terminate();
    }
}
