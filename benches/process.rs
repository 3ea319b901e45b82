//! Whole processes, from spawn to exit, on the classic start and goal.
//!
//! `cargo bench --bench process -- ./mine` adds your own solution. A process pays for the one
//! that ran before it, so each round runs them all in a new order.
//!
//! An argument that names no file is Cargo's filter, and this runs if `process` contains it.

use river_crossing::judge::{self, State};
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 3000;
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const LIVE_DFS: &str = "examples/lesson/1-run-time/src/main.rs";

struct Entrant {
    name: String,
    program: PathBuf,
    times: Vec<Duration>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let words = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let (programs, filters): (Vec<_>, Vec<_>) = words.partition(|word| is_path(word));
    if programs.is_empty() && !filters.is_empty() && !filters.iter().any(|filter| "process".contains(filter)) {
        return Ok(());
    }

    let input = Path::new(SCRATCH).join("classic.txt");
    fs::write(&input, format!("{}\n{}\n", State::START, State::GOAL))?;

    let mut entrants = Vec::new();
    let mut enter = |name: &str, program: PathBuf| entrants.push(Entrant { name: name.into(), program, times: vec![] });
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        let bare = ["-Crelocation-model=static", "-Clink-args=-nostartfiles -static -Wl,--no-rosegment,-z,norelro"];
        enter("floor", compile("floor", "benches/rivals/floor.rs", &bare)?);
    }
    enter("river-judge", env!("CARGO_BIN_EXE_river-judge").into());
    // Cargo leaves the lesson's crates out of the packaged crate.
    if Path::new(LIVE_DFS).exists() {
        enter("std with a live DFS", compile("live_dfs", LIVE_DFS, &[])?);
    }
    for path in programs {
        enter(&path, fs::canonicalize(&path).map_err(|error| format!("{path}: {error}"))?);
    }

    let answer = judge::search(State::START, State::GOAL).answer().to_string();
    for entrant in entrants.iter().filter(|entrant| entrant.name != "floor") {
        if Command::new(&entrant.program).stdin(File::open(&input)?).output()?.stdout != answer.as_bytes() {
            return Err(format!("{} gives the wrong answer", entrant.name).into());
        }
    }

    // `cargo test --all-targets` omits this flag, and wants only the check above.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }

    let mut order: Vec<usize> = (0..entrants.len()).collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..ROUNDS {
        random.shuffle(&mut order);
        for &index in &order {
            let mut command = Command::new(&entrants[index].program);
            command.env_clear().stdin(File::open(&input)?).stdout(Stdio::null());
            let began = Instant::now();
            assert!(command.status()?.success(), "{} failed", entrants[index].name);
            entrants[index].times.push(began.elapsed());
        }
    }
    report(&mut entrants)
}

/// A mistyped `./mine` is still a path, so that it gets an error. `answer/table` is a filter.
fn is_path(word: &str) -> bool {
    let path = Path::new(word);
    path.is_file() || path.has_root() || path.starts_with(".") || path.starts_with("..")
}

fn compile(rival: &str, source: &str, flags: &[&str]) -> Result<PathBuf, Box<dyn Error>> {
    let program = Path::new(SCRATCH).join(rival).with_extension(std::env::consts::EXE_EXTENSION);
    let status = Command::new("rustc")
        .args(["--edition=2024", "-Copt-level=3", "-Clto", "-Cpanic=abort", "-Cstrip=symbols"])
        .args(flags)
        .arg(source)
        .arg("-o")
        .arg(&program)
        .status()?;
    if status.success() { Ok(program) } else { Err(format!("{rival} did not compile").into()) }
}

fn report(entrants: &mut [Entrant]) -> Result<(), Box<dyn Error>> {
    entrants.iter_mut().for_each(|entrant| entrant.times.sort());
    let median = |entrant: &Entrant| entrant.times[ROUNDS / 2].as_secs_f64() * 1e6;
    println!("{:<32} {:>10} {:>7} {:>10}", format!("median of {ROUNDS}"), "µs", "ratio", "bytes");
    for entrant in &*entrants {
        let ratio = median(entrant) / median(&entrants[0]);
        let bytes = fs::metadata(&entrant.program)?.len();
        println!("{:<32} {:>10.1} {ratio:>7.3} {bytes:>10}", entrant.name, median(entrant));
    }
    Ok(())
}
