//! A plan keeps its verdict however it is dressed.

use fastrand::Rng;
use river_crossing::catalogue::{self, Arena};
use river_crossing::check::{Grade, Referee, Replay};
use river_crossing::position::{Load, Move};
use river_crossing::search::Solver;
use river_crossing::text::Scribe;
use river_crossing::{Puzzle, WOLF_GOAT_CABBAGE};

/// Each load's roles, one for each head.
type Plan = Vec<Vec<usize>>;

const LABELS: [&str; 10] = ["N. ", "N) ", "(N) ", "N: ", "Step N: ", "**Trip N:** ", "- ", "* ", "• ", "Move N - "];
const MARKS: [[&str; 2]; 6] = [
    ["@", "@"],
    ["@ ->", "@ <-"],
    ["@ -->", "<-- @"],
    ["→ @", "← @"],
    ["@ (left to right)", "@ (right to left)"],
    ["@ to the right", "@ back"],
];
const FRAMES: [&str; 5] =
    ["@", "@\n", "My answer:\n\n@\n\nThanks for reading!", "# Plan\n```text\n@\n```", "\u{feff}Homework 1\n@\nDone."];

fn pick(random: &mut Rng, choices: &[&'static str]) -> &'static str {
    random.choice(choices).unwrap()
}

/// An optimal plan, perhaps cut short, and perhaps with one load at random.
fn some_plan(random: &mut Rng, puzzle: &Puzzle, best: &Plan) -> Plan {
    let mut plan = best[..if random.bool() { best.len() } else { random.usize(2..best.len()) }].to_vec();
    if random.bool() {
        let mut load: Vec<usize> = (0..2).map(|_| random.usize(..puzzle.cast.roles().len())).collect();
        load.dedup();
        let at = random.usize(..plan.len());
        plan[at] = load;
    }
    plan
}

fn dressed(random: &mut Rng, puzzle: &Puzzle, plan: &Plan) -> String {
    let (roles, has_symbols) = (puzzle.cast.roles(), random.bool());
    let name = |&role: &usize| if has_symbols { roles[role].symbol } else { roles[role].name };
    let loads = plan.iter().map(|load| load.iter().map(name).collect::<Vec<_>>());
    let steps = if random.usize(..4) == 0 {
        let list = format!("{}{:?}", pick(random, &["", "moves = "]), loads.collect::<Vec<_>>());
        list.replace('"', pick(random, &["\"", "'"])).replace("], ", pick(random, &["], ", "],\n", "], # it's [so]\n"]))
    } else {
        let (label, marks) = (pick(random, &LABELS), random.choice(MARKS).unwrap());
        let line = |(index, load): (usize, Vec<&str>)| {
            let names = load.join(pick(random, &[" ", ", ", " & ", " + ", " and "]));
            let names = pick(random, &["@", "@", "**@**", "`@`", "\u{1b}[32m@\u{1b}[0m"]).replace('@', &names);
            let end = pick(random, &["", "", " # why not", "  ", "."]);
            format!("{}{}{end}", label.replace('N', &(index + 1).to_string()), marks[index % 2].replace('@', &names))
        };
        loads.enumerate().map(line).collect::<Vec<_>>().join("\n")
    };
    pick(random, &FRAMES).replace('@', &steps).replace('\n', pick(random, &["\n", "\r\n"]))
}

fn puzzles(arena: &Arena) -> [Puzzle<'_>; 4] {
    let others =
        [catalogue::missionaries(arena, 3, 3), catalogue::couples(arena, 3), catalogue::torch(arena, &[1, 2, 5, 10])];
    let [missionaries, couples, torch] = others.map(Result::unwrap);
    [WOLF_GOAT_CABBAGE, missionaries, couples, torch]
}

fn best_plan(puzzle: &Puzzle) -> Plan {
    let best = Solver::new(puzzle).unwrap().optimal_plan().unwrap().unwrap();
    let heads = |(role, count): (usize, u32)| vec![role; count as usize];
    best.moves(puzzle).map(|step| step.load.members().flat_map(heads).collect()).collect()
}

/// Gives `check` many dressed plans, each with a replay of it that no text went into.
fn for_dressed_plans(mut check: impl FnMut(&mut Referee, &str, &Replay)) {
    let (arena, mut random) = (Arena::new(), Rng::with_seed(1));
    for puzzle in puzzles(&arena) {
        let (scribe, best) = (Scribe::new(&puzzle, None).unwrap(), best_plan(&puzzle));
        let mut referee = Referee::new(scribe);
        for _ in 0..1500 {
            let (plan, mut replay) = (some_plan(&mut random, &puzzle, &best), Replay::new(scribe));
            for load in &plan {
                let load: Load = load
                    .iter()
                    .map(|&role| (role, 1))
                    .chain(puzzle.cast.sole_rower().filter(|rower| !load.contains(rower)).map(|rower| (rower, 1)))
                    .collect();
                replay.make(&Move { load, to: puzzle.only_exit(replay.position().boat()).unwrap() });
            }
            check(&mut referee, &dressed(&mut random, &puzzle, &plan), &replay);
        }
    }
}

#[test]
fn dress_does_not_change_a_verdict() {
    let (mut complete, mut illegal) = (0, 0);
    for_dressed_plans(|referee, text, bare| {
        let read = referee.check(text).unwrap_or_else(|error| panic!("{error}\n{text}")).replay;
        let facts = |replay: &Replay| (replay.is_complete(), replay.crossings(), replay.illegal().cloned());
        assert_eq!(facts(&read), facts(bare), "{text}");
        complete += usize::from(bare.is_complete());
        illegal += usize::from(bare.illegal().is_some());
    });
    assert!(complete > 1000 && illegal > 1000, "{complete} and {illegal}");
}

#[test]
fn a_mangled_plan_gets_a_verdict_or_an_error_with_a_line() {
    let marks: Vec<char> =
        "\n\r ,;.:#/|<>-=()[]{}\"'`*\\@0129MWé狼→←①，\u{1b}\u{300}\u{2028}\u{feff}\0".chars().collect();
    let (mut random, mut read, mut refused) = (Rng::with_seed(2), 0, 0);
    for_dressed_plans(|referee, text, _| {
        let mut text: Vec<char> = text.chars().collect();
        for _ in 0..random.usize(1..6) {
            let start = random.usize(..=text.len());
            let end = text.len().min(start + random.usize(..4));
            text.splice(
                start..end,
                random.choose_multiple(marks.iter().copied(), 2).into_iter().skip(random.usize(..3)),
            );
        }
        let text = String::from_iter(text);
        match referee.check(&text) {
            Ok(_) => read += 1,
            Err(error) => {
                assert!((1..=text.split(['\n', '\r', '\u{2028}']).count()).contains(&error.line), "{error}\n{text:?}");
                refused += 1;
            }
        }
    });
    assert!(read > 500 && refused > 500, "{read} and {refused}");
}

/// A plan in each form that the manual shows.
fn in_every_form(puzzle: &Puzzle, plan: &Plan) -> Vec<String> {
    let names: Vec<Vec<&str>> =
        plan.iter().map(|load| load.iter().map(|&role| puzzle.cast.roles()[role].name).collect()).collect();
    let lines = |pattern: &str, joiner: &str, link: &str| {
        let line = |(index, load): (usize, &Vec<&str>)| {
            let line = pattern.replace('N', &(index + 1).to_string()).replace('%', ["->", "<-"][index % 2]);
            line.replace('@', &load.join(joiner))
        };
        names.iter().enumerate().map(line).collect::<Vec<_>>().join(link)
    };
    vec![
        lines("N. @", ", ", "\n"),
        lines("N @", " ", "\n"),
        lines("- @", " ", "\n"),
        lines("@ %", ", ", "\n"),
        lines("@", " + ", "\n"),
        lines("Step N: Take @ across (carefully).", " and ", "\n"),
        lines("@", ", ", "; "),
        lines("(@)", ", ", " "),
        lines("@", " & ", " -> "),
        lines("@", " ", ", "),
        format!("moves = {names:?}"),
        format!("{{\"plan\": {names:?}}}"),
    ]
}

#[test]
fn no_wrong_plan_is_credited_in_any_form() {
    let (arena, mut random, mut judged) = (Arena::new(), Rng::with_seed(3), 0);
    for puzzle in puzzles(&arena) {
        let (best, mut referee) = (best_plan(&puzzle), Referee::new(Scribe::new(&puzzle, None).unwrap()));
        let right = in_every_form(&puzzle, &best);
        right.iter().for_each(|text| assert_eq!(Grade::of(&referee.check(text)), Grade::Optimal, "{text}"));
        for at in 0..best.len() - 1 {
            // A missing step, and two or three steps run together in an overloaded boat.
            let end = best.len().min(at + random.usize(2..=3));
            let mut wrong = [best.clone(), best.clone()];
            wrong[0].remove(at);
            wrong[1].splice(at..end, [best[at..end].concat()]);
            for text in wrong.iter().flat_map(|plan| in_every_form(&puzzle, plan)) {
                let draft = random.choice(&right).unwrap();
                for frame in [
                    "@",
                    "<think>%</think>\n@",
                    "%\n<answer>@</answer>",
                    "%\n\nFinal answer:\n@",
                    "%\nNo.\n\nPlan 2:\n@",
                ] {
                    let reply = frame.replace('@', &text).replace('%', draft);
                    let grade = Grade::of(&referee.check(&reply));
                    assert!(grade > Grade::Complete, "{reply}");
                    judged += usize::from(grade != Grade::Unreadable);
                }
            }
        }
    }
    assert!(judged > 2500, "{judged}");
}
