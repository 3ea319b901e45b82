//! Four ways to the judge's text, in process. An element is one solvable pair.

use criterion::{Criterion, Throughput};
use river_crossing::judge::{self, ANSWER_ROOM, State};
use std::hint::black_box;

#[path = "rivals/specialised_dfs.rs"]
mod specialised_dfs;

/// Aligned, so that no way is unlucky enough to write across two pages.
#[repr(align(256))]
struct Text([u8; ANSWER_ROOM]);

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    // A processor can learn every branch of one order, but not of a hundred. Both are measured.
    compare(&mut criterion, "answer", &shuffled_pairs(100));
    compare(&mut criterion, "answer-rehearsed", &shuffled_pairs(1));
    criterion.final_summary();
}

fn shuffled_pairs(rounds: usize) -> Vec<(State, State)> {
    let solvable: Vec<_> =
        State::pairs().filter(|&(start, goal)| !judge::search(start, goal).answer().is_empty()).collect();
    let mut pairs = solvable.repeat(rounds);
    fastrand::Rng::with_seed(1).shuffle(&mut pairs);
    pairs
}

fn compare(criterion: &mut Criterion, name: &str, pairs: &[(State, State)]) {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(pairs.len() as u64));
    let dense: Vec<String> =
        State::pairs().map(|(start, goal)| judge::search(start, goal).answer().to_string()).collect();
    let ready_made = |start: State, goal: State| dense[usize::from(start.bits() << 4 | goal.bits())].as_bytes();

    // A macro, so that each way is compiled into its own loop.
    macro_rules! measure {
        ($name:literal, |$start:ident, $goal:ident, $text:ident| $answer:expr) => {
            let Text($text) = &mut Text([0; ANSWER_ROOM]);
            for ($start, $goal) in State::pairs() {
                assert_eq!($answer, expected($start, $goal).as_bytes(), $name);
            }
            group.bench_function($name, |bencher| {
                bencher.iter(|| {
                    for &($start, $goal) in black_box(pairs) {
                        black_box($answer);
                    }
                });
            });
        };
    }
    measure!("table", |start, goal, text| judge::lookup(start, goal).render(text));
    measure!("live-dfs", |start, goal, text| judge::search(start, goal).answer().render(text));
    measure!("specialised-dfs", |start, goal, text| specialised_dfs::answer(start.bits(), goal.bits(), text));
    measure!("dense-array", |start, goal, _text| ready_made(start, goal));
}

fn expected(start: State, goal: State) -> &'static str {
    static CASES: std::sync::LazyLock<Vec<serde_json::Value>> = std::sync::LazyLock::new(|| {
        serde_json::from_str(include_str!("../tests/data/judge-answers.json")).expect("the answers are JSON")
    });
    let input = format!("{start}\n{goal}\n");
    let case = CASES.iter().find(|case| case["input"] == input.as_str());
    case.and_then(|case| case["output"].as_str()).expect("every pair has an answer")
}
