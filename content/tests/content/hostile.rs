//! `callout-kit` with too much to read, little memory, and nowhere to write.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use callout_content::Source;
use callout_content::internal::Template;
use tempfile::TempDir;

const CONTENT: &str = "ma campagne à moi";

/// A folder that has the campaign in it, under a name with spaces and an accent.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Source::shipped().write_new(&folder.path().join(CONTENT)).unwrap();
        Self(folder)
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn with_content_file(name: &str, text: &str) -> Self {
        let desk = Self::new();
        fs::write(desk.path(CONTENT).join(name), text).unwrap();
        desk
    }

    /// The kit with 256 MiB of address space, after the shell has run `first`.
    fn command(&self, first: &str, args: &str) -> Command {
        let mut command = Command::new("sh");
        let script = format!("ulimit -v 262144; {first}\nexec \"$0\" \"$@\"");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_callout-kit"), "--content", CONTENT]);
        // Each thread reserves address space, which would make the cap depend on the machine.
        command.args(args.split(' ')).env("RAYON_NUM_THREADS", "1").current_dir(self.0.path());
        command
    }

    #[track_caller]
    fn assert_succeeds(&self, args: &str) {
        let output = self.command("", args).output().unwrap();
        assert!(output.status.success(), "{:.2000}", String::from_utf8_lossy(&output.stderr));
    }

    #[track_caller]
    fn assert_refuses(&self, args: &str, cause: &str) {
        assert_fails(&mut self.command("", args), cause);
    }
}

#[track_caller]
fn assert_fails(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains(cause), "{command:?}: {said:.2000}");
}

fn closed_pipe() -> Stdio {
    io::pipe().unwrap().1.into()
}

#[test]
fn a_huge_or_endless_file_is_refused_by_every_reader() {
    let desk = Desk::new();
    File::create(desk.path("huge")).unwrap().set_len(1 << 36).unwrap();
    for file in ["huge", "/dev/zero"] {
        for reader in ["inspect", "replay", "uf2 -o out", "pool import", "tiers import"] {
            desk.assert_refuses(&format!("{reader} {file}"), &format!("{file}: it is too large"));
        }
    }
    fs::rename(desk.path("huge"), desk.path(CONTENT).join(Source::LOCK)).unwrap();
    desk.assert_refuses("check", "audit.lock: it is too large");
}

#[test]
fn toml_that_would_fill_memory_is_refused_before_it_is_parsed() {
    let dotted = (0..1_000).map(|at| format!("k{at}{} = 1\n", ".a".repeat(60))).collect();
    let cases = [
        (format!("a = [{}]", "1,".repeat(1_500_000)), "500000 keys, values, marks and spaces"),
        (format!("a = [{}]", "[[[[]]]],".repeat(14_000)), "50000 opening brackets and dots"),
        (dotted, "50000 opening brackets and dots"),
    ];
    for (toml, limit) in cases {
        Desk::with_content_file("more.toml", &toml).assert_refuses("check", limit);
        let lock = Source::shipped().text(Source::LOCK).unwrap().into_owned() + &toml;
        Desk::with_content_file(Source::LOCK, &lock).assert_succeeds("build -o out");
    }
}

#[test]
fn absurd_toml_within_the_limits_gets_an_ordinary_error() {
    let unknown_keys: String = (0..11_000).map(|at| format!("k{at} = 1\n")).collect();
    let cases = [
        (format!("[[job]]\nid = '{}'\n{unknown_keys}", "x".repeat(1 << 20)), "after 10000 errors"),
        (format!("[[job]]\nid = 'x'\naliases = [{}]", "1,".repeat(150_000)), "one alias too many"),
        (format!("a = {}", "[".repeat(30_000)), "error[syntax]"),
        (format!("a{} = 1", ".a".repeat(30_000)), "error[syntax]"),
        (format!("job = [{}]", "{},".repeat(30_000)), "one `job` too many: the limit is 4096"),
    ];
    for (toml, cause) in cases {
        Desk::with_content_file("more.toml", &toml).assert_refuses("build -o out", cause);
    }
}

#[test]
fn an_import_into_the_most_toml_that_a_folder_may_have_stays_under_the_cap() {
    let desk = Desk(tempfile::tempdir().unwrap());
    let starter = Template::Starter.source();
    let keys = (0..75_000).map(|at| format!("k{at}=1\n"));
    let nests = (0..1_080).map(|at| format!("n{at}{}=1\n", ".a".repeat(44)));
    let jobs = starter.text("jobs.toml").unwrap() + "[[job]]\nid = 'x'\n";
    let jobs = jobs.into_owned() + &String::from_iter(keys.chain(nests));
    starter.with_file("jobs.toml", jobs).write_new(&desk.path(CONTENT)).unwrap();
    fs::write(desk.path("fees.csv"), "id,fee\nfive-stars,123\n").unwrap();
    desk.assert_succeeds("pool import fees.csv");
    assert!(
        fs::read_to_string(desk.path(CONTENT).join("jobs.toml")).unwrap().contains("fee = 123")
    );
}

#[test]
fn a_folder_of_too_many_files_or_one_that_holds_itself_is_refused() {
    let desk = Desk::new();
    let (content, link) = (desk.path(CONTENT), desk.path(CONTENT).join("again"));
    symlink(&content, &link).unwrap();
    desk.assert_refuses("check", "again");
    fs::remove_file(link).unwrap();
    (0..10_000).for_each(|at| fs::write(content.join(at.to_string()), "").unwrap());
    desk.assert_refuses("check", "the limit is 10000 files");
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_no_other() {
    let desk = Desk::new();
    fs::write(desk.path("out"), "old").unwrap();
    assert_fails(&mut desk.command("trap '' XFSZ; ulimit -f 1", "build -o out"), "out: File too");
    assert_eq!(fs::read_to_string(desk.path("out")).unwrap(), "old");
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn an_output_goes_through_a_link_and_never_replaces_a_special_file() {
    let desk = Desk::new();
    fs::write(desk.path("real"), "old").unwrap();
    symlink("real", desk.path("link")).unwrap();
    desk.assert_succeeds("tiers export link");
    assert!(fs::read_to_string(desk.path("real")).unwrap().contains("ceiling"));
    assert_fails(&mut desk.command("mkfifo pipe", "tiers export pipe"), "pipe: it is not a plain");
}

#[test]
fn a_closed_pipe_changes_no_exit_status_and_a_full_one_is_a_failure() {
    let status = |desk: &Desk, args| {
        let mut command = desk.command("", args);
        command.stdout(closed_pipe()).stderr(closed_pipe()).status().unwrap().code()
    };
    let (sound, broken) = (Desk::new(), Desk::with_content_file("more.toml", "unknown = 1"));
    assert_eq!(status(&sound, "board --seed 1"), Some(0));
    for args in ["check", "check --json", "audit", "build -o out", "pool import missing.csv"] {
        assert_eq!(status(&broken, args), Some(1), "{args}");
    }
    let full = File::options().write(true).open("/dev/full").unwrap();
    assert_fails(sound.command("", "board --seed 1").stdout(full), "standard output: No space");
}
