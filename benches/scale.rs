//! Large searches beside hand-written rivals. Each round runs the rival, the library, `river solve`,
//! and `river solve` on a disguised file, in a new order. Every answer is checked.

use river_crossing::catalogue::{self, Arena};
use river_crossing::{Puzzle, search::Solver};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

#[path = "rivals/pathfinders.rs"]
mod pathfinders;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const ROUNDS: usize = 5;

enum Workload {
    Missionaries(u32, u32, u32),
    Couples(u32, u32),
    Torch(&'static [u32]),
}

const HEADLINE: [Workload; 4] = [
    Workload::Missionaries(1_000_000, 1_000_000, 4),
    Workload::Missionaries(3000, 2000, 4),
    Workload::Couples(14, 4),
    Workload::Torch(&[1, 2, 4, 7, 9, 12, 15, 19, 22, 26, 31, 35, 40, 44, 51, 58, 63, 70]),
];

/// Sizes that nothing was tuned to.
const OTHERS: [Workload; 6] = [
    Workload::Missionaries(3, 3, 2),
    Workload::Missionaries(700, 450, 17),
    Workload::Couples(5, 3),
    Workload::Couples(12, 6),
    Workload::Torch(&[1, 2, 5, 10]),
    Workload::Torch(&[90, 3, 3, 41, 8, 1000, 17, 17, 5, 260, 33, 12, 7, 77, 150, 21]),
];

fn main() {
    println!("workload | rival ms | library ms | ratio | rival MB | library MB | river solve ms | from a file ms");
    let product: f64 = HEADLINE.iter().map(compare).product();
    println!("geometric mean of those ratios: {:.1}", product.powf(1.0 / HEADLINE.len() as f64));
    OTHERS.iter().for_each(|workload| _ = compare(workload));
}

/// Prints a row and returns how many times faster the library is.
fn compare(workload: &Workload) -> f64 {
    let (name, seats) = workload.arguments();
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("disguised.toml");
    std::fs::write(&file, workload.disguised()).expect("the scratch folder can be written");
    let solve = |puzzle: &Path| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_river"));
        command.arg("solve").arg(puzzle).args(["--seats", &seats.to_string()]);
        command
    };
    let optimum = workload.rival();
    for puzzle in [name.as_ref(), &*file] {
        let printed = solve(puzzle).arg("--json").output().expect("river runs").stdout;
        assert!(String::from_utf8_lossy(&printed[..80]).contains(&format!(r#""time":{optimum},"#)));
    }

    let quietly = |puzzle: &Path| assert!(solve(puzzle).stdout(Stdio::null()).status().expect("river runs").success());
    let entrants: [&dyn Fn(); 4] = [
        &|| assert_eq!(workload.rival(), optimum),
        &|| assert_eq!(workload.library(), optimum),
        &|| quietly(name.as_ref()),
        &|| quietly(&file),
    ];
    let (mut times, mut megabytes) = ([const { Vec::new() }; 4], [0.0; 4]);
    let (mut order, mut random) = ([0, 1, 2, 3], fastrand::Rng::with_seed(1));
    for _ in 0..ROUNDS {
        random.shuffle(&mut order);
        for entrant in order {
            HEAP.reset_peak_usage();
            let began = Instant::now();
            entrants[entrant]();
            times[entrant].push(began.elapsed().as_secs_f64() * 1e3);
            megabytes[entrant] = HEAP.peak_usage() as f64 / 1e6;
        }
    }
    let [rival, library, process, from_file] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    let ([rival_mb, library_mb, ..], ratio) = (megabytes, rival / library);
    println!(
        "{name} --seats {seats} | {rival:.3} | {library:.3} | {ratio:.1} | {rival_mb:.1} | {library_mb:.1} | {process:.1} | {from_file:.1}"
    );
    ratio
}

impl Workload {
    fn rival(&self) -> u64 {
        match *self {
            Self::Missionaries(missionaries, cannibals, seats) => {
                pathfinders::missionaries(missionaries, cannibals, seats)
            }
            Self::Couples(couples, seats) => pathfinders::couples(couples, seats),
            Self::Torch(times) => pathfinders::torch(times),
        }
    }

    /// Making the puzzle and listing its loads count too.
    fn library(&self) -> u64 {
        let arena = Arena::new();
        let puzzle: Puzzle = match *self {
            Self::Missionaries(m, c, seats) => catalogue::missionaries(&arena, m, c).map(|puzzle| puzzle.seats(seats)),
            Self::Couples(couples, seats) => catalogue::couples(&arena, couples).map(|puzzle| puzzle.seats(seats)),
            Self::Torch(times) => catalogue::torch(&arena, times),
        }
        .expect("a cast");
        Solver::new(&puzzle).expect("few loads").optimal_plan().expect("within the limit").expect("solvable").time
    }

    fn arguments(&self) -> (String, u32) {
        match *self {
            Self::Missionaries(m, c, seats) => (format!("missionaries:{m},{c}"), seats),
            Self::Couples(couples, seats) => (format!("couples:{couples}"), seats),
            Self::Torch(times) => {
                (format!("torch:{}", times.iter().map(u32::to_string).collect::<Vec<_>>().join(",")), 2)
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
            Self::Couples(n, _) => (
                (0..n).flat_map(|i| [format!("actor{i} = {{}}"), format!("agent{i} = {{}}")]).collect(),
                (0..n * n)
                    .filter(|pair| pair / n != pair % n)
                    .map(|pair| format!("actor{0} and agent{1} and not agent{0}", pair / n, pair % n))
                    .collect(),
            ),
            Self::Torch(times) => {
                (times.iter().zip(0..).map(|(time, i)| format!("hiker{i} = {{ time = {time} }}")).collect(), vec![])
            }
        };
        fastrand::Rng::with_seed(2).shuffle(&mut cast);
        let rules: String = rules.iter().map(|rule| format!("[[rule]]\nnever = \"{rule}\"\n")).collect();
        format!("seats = 1\n[cast]\n{}\n{rules}", cast.join("\n"))
    }
}
