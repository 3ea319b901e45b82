//! Large searches beside hand-written rivals, as whole processes with their plans printed. Each round
//! runs every entrant in a new order, and every answer is checked. A rival is this program, run again.

use rivals::problems::{Couples, Missionaries, Torch};
use rivals::searches::Search::{self, AStar, Array, Bfs, Bitset, Classes, Dijkstra};
use rivals::searches::{Found, couples_by_classes};
use river_crossing::catalogue::Arena;
use river_crossing::{file, search::Solver};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

mod rivals {
    pub mod problems;
    pub mod searches;
}

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// A row goes on for at least so many rounds, and for so many seconds.
const ROUNDS: usize = 3;
const SECONDS: u64 = 2;

enum Workload {
    Missionaries(u32, u32, u32),
    Couples(u32, u32),
    Torch(&'static [u32], u32),
}

const WALKERS: [u32; 20] = [1, 2, 4, 7, 9, 12, 15, 19, 22, 26, 31, 35, 40, 44, 51, 58, 63, 70, 77, 85];
const HEADLINE_ROWS: usize = 6;

/// Each workload, and the rivals that can finish it. Nothing was tuned to those after the headline's.
const ROWS: &[(Workload, &[Search])] = &[
    (Workload::Missionaries(1_000_000, 1_000_000, 4), &[Bfs, AStar]),
    (Workload::Missionaries(3000, 2000, 4), &[Bfs, Bitset, AStar]),
    (Workload::Missionaries(1_000_000, 500_000, 4), &[AStar]),
    (Workload::Couples(14, 4), &[Bfs, Bitset, AStar]),
    (Workload::Torch(WALKERS.split_at(18).0, 2), &[Dijkstra, Array, AStar]),
    (Workload::Torch(&WALKERS, 3), &[Dijkstra, Array, AStar]),
    (Workload::Missionaries(250_000, 250_000, 7), &[Bfs, AStar]),
    (Workload::Missionaries(90_000, 61_000, 5), &[AStar]),
    (Workload::Missionaries(700, 450, 17), &[Bfs, Bitset, AStar]),
    (Workload::Couples(12, 6), &[Bfs, Bitset, AStar]),
    (Workload::Torch(&[90, 3, 3, 41, 8, 1000, 17, 17, 5, 260, 33, 12, 7, 77, 150, 21], 4), &[Dijkstra, Array, AStar]),
    (Workload::Couples(100, 6), &[Classes]),
    (Workload::Couples(1000, 4), &[Classes]),
    (Workload::Missionaries(3, 3, 2), &[Bfs, Bitset, AStar]),
    (Workload::Couples(5, 3), &[Bfs, Bitset, AStar]),
    (Workload::Torch(&[1, 2, 5, 10], 2), &[Dijkstra, Array, AStar]),
];

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, row, rival] = &arguments[..]
        && let ("--rival", Ok(row), Ok(rival)) = (&flag[..], row.parse::<usize>(), rival.parse::<usize>())
    {
        let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
        ROWS[row]
            .0
            .rival(ROWS[row].1[rival])
            .0
            .iter()
            .try_for_each(|state| writeln!(out, "{} {}", state >> 1, state & 1))?;
        return out.flush();
    }
    // Cargo passes `--bench` unless it is only testing, and a filter may be for another benchmark.
    let filters: Vec<&String> = arguments.iter().filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |row: &usize| {
        let name = format!("scale {}", ROWS[*row].0.arguments().0);
        arguments.contains(&"--bench".into())
            && (filters.is_empty() || filters.iter().any(|filter| name.contains(*filter)))
    };
    let rows: Vec<usize> = (0..ROWS.len()).filter(is_wanted).collect();
    if !rows.is_empty() {
        println!(
            "| puzzle | seats | rivals, ms | `river solve` | ratio | from a file | best rival's search | library | hashing rival, MB | library, MB |"
        );
    }
    let ratios: Vec<f64> = rows.into_iter().map(compare).collect();
    if ratios.len() == ROWS.len() {
        let product: f64 = ratios[..HEADLINE_ROWS].iter().product();
        println!("geometric mean of the first {HEADLINE_ROWS} ratios: {:.1}", product.powf(1.0 / HEADLINE_ROWS as f64));
    }
    Ok(())
}

/// Prints a row, and returns how many times as fast as the best rival `river solve` is.
fn compare(row: usize) -> f64 {
    let (workload, rivals) = &ROWS[row];
    let (name, seats) = workload.arguments();
    let solve = |puzzle: &Path| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_river"));
        command.arg("solve").arg(puzzle).args(["--seats", &seats.to_string()]);
        command
    };
    let disguised = Path::new(env!("CARGO_TARGET_TMPDIR")).join("disguised.toml");
    std::fs::write(&disguised, workload.disguised()).expect("the scratch folder can be written");

    let (optimum, library_ms, library_mb) = in_process(|| workload.library());
    let mut search_ms = f64::MAX;
    let mut hashing_mb = f64::NAN;
    for &rival in *rivals {
        let (time, ms, mb) = in_process(|| workload.rival(rival).1.into());
        assert_eq!(time, optimum, "{rival:?}");
        (search_ms, hashing_mb) = (search_ms.min(ms), if rival.hashes() { hashing_mb.min(mb) } else { hashing_mb });
    }
    for puzzle in [name.as_ref(), &*disguised] {
        let printed = solve(puzzle).arg("--json").output().expect("river runs").stdout;
        assert!(String::from_utf8_lossy(&printed[..80]).contains(&format!(r#""time":{optimum},"#)));
    }

    let mut entrants = vec![solve(name.as_ref()), solve(&disguised)];
    for rival in 0..rivals.len() {
        entrants.push(Command::new(std::env::current_exe().expect("this program has a path")));
        entrants[2 + rival].args(["--rival", &row.to_string(), &rival.to_string()]);
    }
    let times = race(&mut entrants);
    let ratio = times[2..].iter().fold(f64::MAX, |best, &time| best.min(time)) / times[0];
    let rivals: Vec<String> =
        rivals.iter().zip(&times[2..]).map(|(rival, time)| format!("{rival:?} {time:.1}")).collect();
    println!(
        "| {name} | {seats} | {} | {:.1} | {ratio:.1} | {:.1} | {search_ms:.3} | {library_ms:.3} | {hashing_mb:.2} | {library_mb:.2} |",
        rivals.join(", "),
        times[0],
        times[1],
    );
    ratio
}

/// A search's answer, the milliseconds of its quickest run, and its peak heap in megabytes.
fn in_process(search: impl Fn() -> u64) -> (u64, f64, f64) {
    let began = Instant::now();
    let before = HEAP.current_usage();
    let mut quickest = f64::MAX;
    HEAP.reset_peak_usage();
    loop {
        let run_began = Instant::now();
        let answer = search();
        quickest = quickest.min(run_began.elapsed().as_secs_f64() * 1e3);
        if began.elapsed().as_millis() > 500 {
            return (answer, quickest, (HEAP.peak_usage() - before) as f64 / 1e6);
        }
    }
}

/// Each command's median time in milliseconds. One that is far behind the best rival runs only once.
fn race(entrants: &mut [Command]) -> Vec<f64> {
    let mut times = vec![Vec::new(); entrants.len()];
    let mut random = fastrand::Rng::with_seed(1);
    let (mut order, began): (Vec<usize>, _) = ((0..entrants.len()).collect(), Instant::now());
    let mut warm_up = None;
    while times[0].len() < ROUNDS || (began.elapsed() - warm_up.unwrap_or_default()).as_secs() < SECONDS {
        random.shuffle(&mut order);
        for &entrant in &order {
            let run_began = Instant::now();
            assert!(entrants[entrant].stdout(Stdio::null()).status().expect("it runs").success());
            times[entrant].push(run_began.elapsed().as_secs_f64() * 1e3);
        }
        let best = times[2..].iter().map(|times| times[0]).fold(f64::MAX, f64::min);
        order.retain(|&entrant| entrant < 2 || times[entrant][0] < 10.0 * best);
        warm_up.get_or_insert(began.elapsed());
    }
    let median = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    };
    times.into_iter().map(median).collect()
}

impl Workload {
    fn rival(&self, search: Search) -> Found {
        match *self {
            Self::Missionaries(missionaries, cannibals, seats) => {
                search.run(&Missionaries::new(missionaries, cannibals, seats))
            }
            Self::Couples(couples, seats) if search == Classes => couples_by_classes(couples.into(), seats.into()),
            Self::Couples(couples, seats) => search.run(&Couples::new(couples, seats)),
            Self::Torch(times, seats) => search.run(&Torch::new(times, seats)),
        }
    }

    /// Making the puzzle counts too.
    fn library(&self) -> u64 {
        let arena = Arena::new();
        let (name, seats) = self.arguments();
        let puzzle = file::built_in(&arena, &name).expect("a puzzle").seats(seats);
        Solver::new(&puzzle).expect("no flaw").optimal_plan().expect("within the limit").expect("solvable").time
    }

    fn arguments(&self) -> (String, u32) {
        match *self {
            Self::Missionaries(m, c, seats) => (format!("missionaries:{m},{c}"), seats),
            Self::Couples(couples, seats) => (format!("couples:{couples}"), seats),
            Self::Torch(times, seats) => {
                (format!("torch:{}", times.iter().map(u32::to_string).collect::<Vec<_>>().join(",")), seats)
            }
        }
    }

    /// The same puzzle with other names, its cast shuffled, and its rules spelt another way.
    fn disguised(&self) -> String {
        let (mut cast, rules): (Vec<String>, Vec<String>) = match *self {
            Self::Missionaries(m, c, _) => (
                vec![format!("hobbit = {{ count = {m} }}"), format!("orc = {{ count = {c} }}")],
                vec!["hobbit >= 1 and hobbit < orc".into()],
            ),
            // A rule for every pair of so many would be over the limit on a file.
            Self::Couples(n @ 101.., _) => (
                (0..n)
                    .flat_map(|i| [format!("actor{i} = {{}}"), format!("agent{i} = {{ group = 'agents' }}")])
                    .collect(),
                (0..n).map(|i| format!("agents > 0 and agent{i} == 0 and actor{i}")).collect(),
            ),
            Self::Couples(n, _) => (
                (0..n).flat_map(|i| [format!("actor{i} = {{}}"), format!("agent{i} = {{}}")]).collect(),
                (0..n * n)
                    .filter(|pair| pair / n != pair % n)
                    .map(|pair| format!("actor{0} and agent{1} and not agent{0}", pair / n, pair % n))
                    .collect(),
            ),
            Self::Torch(times, _) => {
                (times.iter().zip(0..).map(|(time, i)| format!("hiker{i} = {{ time = {time} }}")).collect(), vec![])
            }
        };
        fastrand::Rng::with_seed(2).shuffle(&mut cast);
        let rules: String = rules.iter().map(|rule| format!("[[rule]]\nnever = \"{rule}\"\n")).collect();
        format!("seats = 1\n[cast]\n{}\n{rules}", cast.join("\n"))
    }
}
