//! What `-o` writes, and what it leaves alone.

use crate::{Folder, HOSTILE, RIVER, river, run};
use std::fs;
use std::process::Command;

#[test]
fn the_format_follows_the_extension() {
    let folder = Folder::with("");
    for (options, name, start) in [
        ("", "a.svg", "<svg"),
        ("", "a.DOT", "digraph"),
        ("", "a.gv", "digraph"),
        ("", "a.txt", "The boatman"),
        ("--format dot", "a.svg", "digraph"),
    ] {
        assert_eq!(folder.river(&format!("graph boatman -o {name} {options}")).succeeds().out, "");
        assert!(fs::read_to_string(folder.path(name)).unwrap().starts_with(start));
    }
}

#[test]
fn a_failure_leaves_the_old_file_whole() {
    let folder = Folder::with(HOSTILE);
    fs::write(folder.path("old.svg"), "old").unwrap();
    folder.river("graph missionaries:3000,2000 -o old.svg").fails(3, &["too large", "--format text"]);
    folder.river("graph p.toml -o ./p.toml").fails(2, &["the puzzle itself"]);
    folder.river("graph boatman -o nowhere/a.svg").fails(2, &["nowhere/a.svg"]);
    if cfg!(unix) {
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" graph family -o old.svg";
        run(Command::new("sh").args(["-c", script, RIVER]).current_dir(&folder.0), "").fails(2, &["old.svg"]);
    }
    assert_eq!(fs::read_to_string(folder.path("old.svg")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn a_file_of_another_kind_is_replaced_only_if_the_format_is_given() {
    let folder = Folder::with("");
    for (command, name) in [("graph", "pic.png"), ("graph", "other.toml"), ("solve", "pic.png"), ("solve", "a.dot")] {
        fs::write(folder.path(name), "old").unwrap();
        folder.river(&format!("{command} boatman -o {name}")).fails(2, &[name, ".svg", "--format"]);
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), "old");
        folder.river(&format!("{command} boatman -o {name} --format svg")).succeeds();
        assert!(fs::read_to_string(folder.path(name)).unwrap().starts_with("<svg"));
    }
    let folder = Folder::with(HOSTILE);
    folder.river("graph p.toml -o p.toml --format text").fails(2, &["the puzzle itself"]);
}

#[test]
fn a_puzzle_is_spared_whatever_its_name() {
    let folder = Folder::with("");
    for (command, name) in [("play", "mine"), ("graph", "mine"), ("solve", "mine.txt"), ("bake", "mine")] {
        fs::write(folder.path(name), HOSTILE).unwrap();
        folder.river(&format!("{command} boatman -o {name}")).fails(2, &["is a puzzle file"]);
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), HOSTILE);
    }
    if cfg!(target_os = "linux") {
        let script = "exec \"$0\" solve - -o mine --format text < mine";
        run(Command::new("sh").args(["-c", script, RIVER]).current_dir(&folder.0), "").fails(2, &["the puzzle itself"]);
    }
}

#[test]
fn solve_writes_to_a_file_what_it_would_print() {
    let folder = Folder::with("");
    for (arguments, name, printed_by) in [
        ("boatman", "a.txt", "boatman"),
        ("boatman --all", "plans", "boatman --all"),
        ("boatman", "a.json", "boatman --json"),
        ("boatman --ties --json", "a.jsonl", "boatman --ties --json"),
        ("couples:4", "a.txt", "couples:4"),
    ] {
        let (written, printed) =
            (folder.river(&format!("solve {arguments} -o {name}")), river(&format!("solve {printed_by}")));
        assert_eq!((written.status, &written.out[..]), (printed.status, ""));
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), printed.out);
    }
}

#[test]
#[cfg(unix)]
fn standard_output_by_name_keeps_the_log_that_it_goes_to() {
    let folder = Folder::with("");
    fs::write(folder.path("log"), "earlier\n").unwrap();
    let script = "\"$0\" graph boatman -o /dev/stdout >> log && \"$0\" solve boatman -o /dev/fd/1 >> log";
    run(Command::new("sh").args(["-c", script, RIVER]).current_dir(&folder.0), "").succeeds();
    let expected = format!("earlier\n{}{}", river("graph boatman").out, river("solve boatman").out);
    assert_eq!(fs::read_to_string(folder.path("log")).unwrap(), expected);
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_leaves_the_old_file_and_no_other() {
    use std::os::unix::process::ExitStatusExt;

    for (signal, number) in [("INT", 2), ("KILL", 9), ("TERM", 15)] {
        let folder = Folder::with("");
        fs::write(folder.path("old.txt"), "old").unwrap();
        // A test that is run in the background would pass on an ignored Ctrl-C.
        let mut command = Command::new("env");
        command.args(["--default-signal=INT", RIVER]).args("solve couples:5 --seats 3 --all -o old.txt".split(' '));
        let mut child = command.current_dir(&folder.0).spawn().unwrap();
        let is_writing = |id: u32| {
            let mut open = fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten();
            let home = fs::canonicalize(&folder.0).unwrap();
            open.any(|file| fs::read_link(file.path()).is_ok_and(|target| target.starts_with(&home)))
        };
        while !is_writing(child.id()) {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::yield_now();
        }
        run(Command::new("sh").args(["-c", &format!("kill -s {signal} {}", child.id())]), "").succeeds();
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(fs::read_to_string(folder.path("old.txt")).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    }
}

#[test]
#[cfg(unix)]
fn links_and_owners_stay_as_with_a_shell() {
    use std::os::unix::fs::{MetadataExt, symlink};

    let folder = Folder::with(HOSTILE);
    fs::hard_link(folder.path("p.toml"), folder.path("twin")).unwrap();
    folder.river("solve p.toml --format text -o twin").fails(2, &["the puzzle itself"]);
    symlink("made.txt", folder.path("dangling.txt")).unwrap();
    folder.river("solve boatman -o dangling.txt").succeeds();
    assert_eq!(fs::read_to_string(folder.path("made.txt")).unwrap(), river("solve boatman").out);

    fs::hard_link(folder.path("made.txt"), folder.path("hard.txt")).unwrap();
    let inode = fs::metadata(folder.path("made.txt")).unwrap().ino();
    for puzzle in ["family", "torch"] {
        folder.river(&format!("solve {puzzle} -o hard.txt")).succeeds();
        assert_eq!(fs::read_to_string(folder.path("made.txt")).unwrap(), river(&format!("solve {puzzle}")).out);
    }
    assert_eq!(fs::metadata(folder.path("hard.txt")).unwrap().ino(), inode);
}

#[test]
#[cfg(unix)]
fn a_file_that_may_not_be_written_is_refused() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let folder = Folder::with("old");
    fs::rename(folder.path("p.toml"), folder.path("theirs.txt")).unwrap();
    fs::set_permissions(folder.path(""), PermissionsExt::from_mode(0o777)).unwrap();
    run(Command::new("cp").arg(RIVER).arg(folder.path("river")), "").succeeds();
    let mut command = Command::new(folder.path("river"));
    // Root may write anything, so it plays another user.
    if fs::metadata(folder.path("theirs.txt")).unwrap().uid() == 0 {
        command.uid(65534);
    } else {
        fs::set_permissions(folder.path("theirs.txt"), PermissionsExt::from_mode(0o444)).unwrap();
    }
    run(command.args(["solve", "boatman", "-o", "theirs.txt"]).current_dir(&folder.0), "").fails(2, &["theirs.txt"]);
    assert_eq!(fs::read_to_string(folder.path("theirs.txt")).unwrap(), "old");
}
