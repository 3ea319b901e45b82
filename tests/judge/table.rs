use river_crossing::judge::{self, ANSWER_ROOM, Answer, State};

/// A search that shares nothing with the library.
fn extend(path: &mut Vec<u8>, goal: u8, found: &mut Vec<Vec<u8>>) {
    let here = *path.last().unwrap();
    let with_man = |who: u8| (here & who == 0) == (here & 8 == 0);
    if !with_man(2) && (!with_man(4) || !with_man(1)) {
        return;
    }
    if here == goal && path.len() > 1 {
        return found.push(path.clone());
    }
    for passenger in [0, 4, 2, 1] {
        let next = here ^ 8 ^ passenger;
        if (passenger == 0 || with_man(passenger)) && !path.contains(&next) {
            path.push(next);
            extend(path, goal, found);
            path.pop();
        }
    }
}

#[test]
fn the_table_equals_an_independent_search() {
    for start in State::all() {
        for goal in State::all() {
            let mut expected = Vec::new();
            extend(&mut vec![start.bits()], goal.bits(), &mut expected);
            let answer = judge::lookup(start, goal);
            let found: Vec<Vec<u8>> =
                answer.solutions().map(|states| states.iter().map(|state| state.bits()).collect()).collect();
            assert_eq!(found, expected, "{start} to {goal}");
            assert_eq!(answer.is_empty(), expected.is_empty());
            assert_eq!(answer, judge::search(start, goal).answer());
        }
    }
}

#[test]
fn both_renderings_give_the_published_text() {
    let mut reused = [b'?'; ANSWER_ROOM];
    for (input, output) in crate::published_answers() {
        let (start, goal) = judge::read(input.as_bytes()).unwrap();
        assert_eq!(judge::lookup(start, goal).render(&mut reused), output.as_bytes());
        assert_eq!(judge::search(start, goal).answer().to_string(), output);
    }
}

#[test]
fn a_constant_can_hold_any_pairs_solutions() {
    const ANSWER: Answer = judge::search(State::from_bits(0b0100), State::from_bits(0b1011)).answer();
    const SECOND: &[State] = ANSWER.solution(1).unwrap();
    assert_eq!(format!("{SECOND:?}"), "[.W.. <- M.GC, MW.C -> ..G., ...C <- MWG., M.GC -> .W..]");
    assert_eq!(ANSWER.solution(usize::MAX), None);
}

#[test]
fn ten_states_are_safe() {
    let unsafe_states: Vec<u8> = State::all().filter(|state| !state.is_safe()).map(State::bits).collect();
    assert_eq!(unsafe_states, [3, 6, 7, 8, 9, 12]);
}
