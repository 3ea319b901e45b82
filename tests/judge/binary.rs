use crate::reader::{BAD, UNTIDY};
use river_crossing::judge::{self, State};
use std::io::{Read, Write};
use std::process::{Command, Output, Stdio};

fn judge() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_river-judge"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    // The judge may answer and exit before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn answer(input: &str) -> String {
    let output = run(&mut judge(), input.as_bytes());
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{input:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn classic() -> String {
    judge::search(State::START, State::GOAL).answer().to_string()
}

#[test]
fn all_256_pairs_byte_for_byte() {
    for (input, output) in crate::published_answers() {
        assert_eq!(answer(&input), output, "{input}");
    }
}

#[test]
fn the_four_samples() {
    let solutions = |text: &str| text.replace(", ", "\n").replace("; ", "\n\n") + "\n";
    let first = "MWGC -> ...., .W.C <- M.G., MW.C -> ..G., ...C <- MWG., M.GC -> .W.., ..G. <- MW.C, M.G. -> .W.C, .... <- MWGC; \
                 MWGC -> ...., .W.C <- M.G., MW.C -> ..G., .W.. <- M.GC, MWG. -> ...C, ..G. <- MW.C, M.G. -> .W.C, .... <- MWGC";
    let second = ".W.. <- M.GC, MWG. -> ...C, ..G. <- MW.C, M.GC -> .W..; .W.. <- M.GC, MW.C -> ..G., ...C <- MWG., M.GC -> .W..";
    assert_eq!(answer("MWGC -> ....\n.... <- MWGC\n"), solutions(first));
    assert_eq!(answer(".W.. <- M.GC\nM.GC -> .W..\n"), solutions(second));
    assert_eq!(answer("MWG. -> ...C\nMWG. -> ...C\n"), "None");
    assert_eq!(answer("MWG. -> ...C\n.WG. -> M..C\n"), "None");
}

#[test]
fn untidy_input_gets_the_clean_answer() {
    for input in UNTIDY {
        assert_eq!(answer(input), classic(), "{input:?}");
    }
    assert_eq!(answer(&format!("{:>4000}", UNTIDY[0])), classic());
}

#[test]
fn bad_input_gets_its_line_and_cause() {
    for &(input, ..) in BAD {
        let output = run(&mut judge(), input);
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]));
        assert_eq!(String::from_utf8(output.stderr).unwrap(), format!("{}\n", judge::read(input).unwrap_err()));
    }
}

#[test]
fn it_answers_a_trickle_while_the_input_is_still_open() {
    let mut child = judge().spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    for byte in "\u{feff}MWGC → ....\r\n.... <- MWGC\r".bytes() {
        input.write_all(&[byte]).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    let mut output = String::new();
    child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    assert_eq!(output, classic());
    assert!(child.wait().unwrap().success());
}

#[test]
fn arguments() {
    for (flag, start) in [("-h", "Usage"), ("--help", "Usage"), ("--version", "river-judge 0.")] {
        let output = run(judge().arg(flag), b"");
        assert!(output.status.success() && output.stdout.starts_with(start.as_bytes()), "{flag}");
    }
    for arguments in [&["file.txt"][..], &[""], &["--helper"], &["--help", "me"]] {
        let output = run(judge().args(arguments), b"");
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]));
        assert!(output.stderr.starts_with(b"Usage"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_read_or_write_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = run(judge().stdout(full), UNTIDY[0].as_bytes());
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(2), &b"cannot write the answer\n"[..]));

    let read_only = std::fs::File::open("/dev/null").unwrap();
    assert_eq!(run(judge().stdout(read_only), UNTIDY[0].as_bytes()).status.code(), Some(2));

    let output = judge().stdin(std::fs::File::open("/").unwrap()).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(2), &b"cannot read the input\n"[..]));
}
