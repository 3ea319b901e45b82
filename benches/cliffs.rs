//! Large puzzles as people write them, pairs on floors beside two rivals, and each shortcut on and off.

use floors::Floors;
use river_crossing::catalogue::Arena;
use river_crossing::file;
use river_crossing::search::{Method, Solver};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Instant;

#[path = "rivals/floors.rs"]
mod floors;

const CLIFFS: &str = "tests/data/cliffs";

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [rival, pairs] = &arguments[..]
        && let Ok(pairs) = pairs.parse()
    {
        let start = Floors::new(&scattered(pairs));
        return println!("{}", if rival == "bfs" { start.breadth_first() } else { start.a_star() });
    }
    // Cargo passes `--bench` unless it is only testing, and a filter may be for another benchmark.
    let filter = arguments.iter().find(|argument| !argument.starts_with('-')).map_or("", String::as_str);
    let tables: [(&str, fn()); 6] = [
        ("cliffs files", || files(CLIFFS)),
        ("cliffs floors", floors),
        ("cliffs walkers", walkers),
        ("cliffs shortcuts", shortcuts),
        ("cliffs twists", || files(&format!("{CLIFFS}/twists"))),
        ("cliffs harder", || files(&format!("{CLIFFS}/harder"))),
    ];
    for (name, table) in tables {
        if arguments.contains(&"--bench".into()) && name.contains(filter) {
            table();
            println!();
        }
    }
}

/// What `work` gives, and the milliseconds of its quickest run in half a second.
fn timed<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    let began = Instant::now();
    let mut quickest = f64::MAX;
    loop {
        let run_began = Instant::now();
        let result = work();
        quickest = quickest.min(run_began.elapsed().as_secs_f64() * 1e3);
        if began.elapsed().as_millis() > 500 {
            return (result, quickest);
        }
    }
}

fn river(command: &str, files: &[&Path]) -> (Output, f64) {
    timed(|| {
        Command::new(env!("CARGO_BIN_EXE_river")).arg(command).args(files).arg("--json").output().expect("it runs")
    })
}

fn json(output: &Output) -> serde_json::Value {
    serde_json::from_slice(&output.stdout).unwrap_or_default()
}

fn scratch(name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).expect("the scratch folder can be written");
    path
}

/// Times `solve`, and `check` on the first half of its plan, which needs the optimum and a hint.
fn solve_and_check(name: &str, path: &Path) {
    let (solved, solve_ms) = river("solve", &[path]);
    let solved = json(&solved);
    let Some(loads) = solved["plan"].as_array() else {
        return println!("| {name} | stops at a limit | {solve_ms:.0} | |");
    };
    let to = solved["to"].as_array().map(|to| &to[..to.len() / 2]);
    let half = scratch("half.json", serde_json::json!({"plan": loads[..loads.len() / 2], "to": to}).to_string());
    let (verdict, check_ms) = river("check", &[path, &half]);
    let verdict = json(&verdict);
    let remark = if verdict["optimum"].is_null() || verdict["remaining"].is_null() { ", no hint" } else { "" };
    println!("| {name} | {} | {solve_ms:.1} | {check_ms:.1}{remark} |", solved["time"]);
}

const HEADING: &str = "| puzzle | optimum | `solve`, ms | `check`, ms |\n|---|---|---|---|";

fn files(folder: &str) {
    println!("{HEADING}");
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(folder).expect("the data").flatten().map(|file| file.path()).collect();
    paths.sort();
    for path in paths.iter().filter(|path| path.is_file()) {
        solve_and_check(&path.file_stem().unwrap_or_default().to_string_lossy(), path);
    }
}

fn walkers() {
    println!("{HEADING}");
    let mut random = fastrand::Rng::with_seed(1);
    let cast: String =
        (0..10_000).map(|walker| format!("p{walker} = {{ time = {} }}\n", random.u32(1..1_000_000))).collect();
    for seats in [2, 3, 10, 100, 1000, 5000] {
        let path = scratch("walkers.toml", format!("seats = {seats}\n[cast]\n{cast}"));
        solve_and_check(&format!("10,000 walkers, {seats} seats"), &path);
    }
}

/// Pairs that start together, each on one of the lower three floors.
fn scattered(pairs: usize) -> Vec<[u8; 2]> {
    let mut random = fastrand::Rng::with_seed(pairs as u64);
    (0..pairs).map(|pair| [if pair < 2 { 0 } else { random.u8(0..3) }; 2]).collect()
}

fn floors() {
    println!("| pairs | optimum | breadth first, ms | A*, ms | `river solve`, ms |\n|---|---|---|---|---|");
    for pairs in [12, 16, 20] {
        let mut text = String::from("seats = 2\nplaces = ['f0', 'f1', 'f2', 'f3']\n[cast]\n");
        for (pair, [guardian, ward]) in scattered(pairs).into_iter().enumerate() {
            text += &format!(
                "G{pair} = {{ group = 'guardians', from = 'f{guardian}' }}\nW{pair} = {{ from = 'f{ward}' }}\n"
            );
        }
        text.extend((0..pairs).map(|pair| format!("[[rule]]\nnever = 'W{pair} and not G{pair} and guardians'\n")));
        let (solved, ours) = river("solve", &[&scratch("floors.toml", text)]);
        let optimum = json(&solved)["time"].to_string();
        let [bfs, a_star] = ["bfs", "astar"].map(|rival| {
            let this = std::env::current_exe().expect("this program has a path");
            let (output, ms) =
                timed(|| Command::new(&this).args([rival, &pairs.to_string()]).output().expect("it runs"));
            assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), optimum, "{rival}");
            ms
        });
        println!("| {pairs} | {optimum} | {bfs:.0} | {a_star:.0} | {ours:.0} |");
    }
}

/// A ferryman with 20 items, some of them at odds.
fn ferry() -> String {
    let items: String = (0..20).map(|item| format!("p{item} = {{ rows = false }}\n")).collect();
    let pairs = (0..20).flat_map(|item| [1, 7].map(|step| (item, (item + step) % 20))).step_by(3);
    let rules: String =
        pairs.map(|(one, other)| format!("[[rule]]\nnever = 'p{one} and p{other} and not man'\n")).collect();
    format!("seats = 2\n[cast]\nman = {{}}\n{items}{rules}")
}

fn shortcuts() {
    println!("| shortcut | puzzle | seats | on, ms | off, ms |\n|---|---|---|---|---|");
    let rows = [
        (Method::Walkers, "torch:1,2,4,7,9,12,15,19,22,26,31,35,40,44,51,58,63,70,77,85", 3),
        (Method::BestFirst, "missionaries:3000,2000", 4),
        (Method::Classes, "couples:14", 4),
        (Method::Sieve, "missionaries:20000,20000", 12),
        (Method::Boarding, "a ferry", 8),
        (Method::Flood, "a ferry", 9),
    ];
    for (method, name, seats) in rows {
        let arena = Arena::new();
        let puzzle = if name == "a ferry" { file::parse(&arena, name, &ferry()) } else { file::built_in(&arena, name) };
        let puzzle = puzzle.expect("a puzzle").seats(seats);
        let solver = || Solver::new(&puzzle).expect("no flaw");
        let optimum = |solver: Solver| solver.optimal_plan().map(|plan| plan.map(|plan| plan.time));
        let (with, on) = timed(|| optimum(solver()));
        let (without, off) = timed(|| optimum(solver().without(method)));
        assert!(without.is_err() || without == with);
        let off = if without.is_ok() { format!("{off:.2}") } else { "stops at a limit".into() };
        println!("| {method:?} | {name} | {seats} | {on:.2} | {off} |");
    }
}
