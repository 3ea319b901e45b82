//! Describing a puzzle in Rust.

use river_crossing::search::{Solver, Stopped};
use river_crossing::{Cast, ConstPlan, Place, Puzzle, Role, Rule, WOLF_GOAT_CABBAGE, never};

const CAST: Cast = Cast::new(&[Role::new("ann"), Role::new("bob")]);

/// What the compiler would say of the same in a constant.
fn complaint(describe: fn() -> Puzzle<'static>) -> String {
    let panic = std::panic::catch_unwind(describe).unwrap_err();
    panic.downcast_ref::<&str>().map_or_else(|| panic.downcast_ref::<String>().unwrap().clone(), |text| (*text).into())
}

#[test]
fn a_mistake_is_named() {
    const LOST: Cast = Cast::new(&[Role::new("ann").to("nowhere")]);
    const RULES: &[Rule] = &[never!(CAST, "ann").at(&["left", "lfet"])];
    assert!(complaint(|| Puzzle::new(CAST).rules(RULES).checked()).starts_with("at `lfet`"));
    assert!(complaint(|| Puzzle::new(LOST).checked()).starts_with("at `nowhere`"));
    assert!(complaint(|| Puzzle::new(CAST).cycle(0).checked()).starts_with("at `cycle`"));
    assert!(complaint(|| Puzzle::new(CAST).boat_to("rihgt").checked()).starts_with("at `rihgt`"));
    assert!(complaint(|| Puzzle::new(CAST).routes(&[["left", "isle"]]).checked()).starts_with("at `isle`"));
}

#[test]
fn no_method_silently_undoes_another() {
    assert!(complaint(|| Puzzle::new(CAST).rules(&[never!(CAST, "ann")]).rules(&[])).contains("one list"));
    assert!(
        complaint(|| WOLF_GOAT_CABBAGE.starting_at(WOLF_GOAT_CABBAGE.start).places(&["a", "b", "c"]))
            .contains("after it")
    );

    let puzzle = WOLF_GOAT_CABBAGE;
    let goat_across = puzzle.cross(puzzle.start, puzzle.cast.party(&["man", "goat"])).unwrap();
    assert_eq!(puzzle.starting_at(goat_across).boat_to("right").start, goat_across);
    assert!(puzzle.ending_at(goat_across).boat_from("left").is_goal(goat_across));
    assert_eq!(puzzle.ending_at(goat_across).boat_to("left").goal_boat(), Some(Place::FIRST));

    let solver = Solver::new(&puzzle).unwrap().max_effort(1).max_states(1000);
    assert_eq!(solver.optimal_plan(), Err(Stopped::Effort(1000)));
}

#[test]
fn a_rule_may_be_written_in_a_let_and_for_an_associated_cast() {
    struct Pair;
    impl Pair {
        const CAST: Cast<'static> = CAST;
        const APART: Rule<'static> = never!(Self::CAST, "ann and bob");
    }
    let puzzle = Puzzle::new(CAST).rules(&[never!(CAST, "ann and not bob")]);
    let rule = never!(CAST, "2*ann+bob>=3").because("they quarrel");
    assert!(puzzle.cross(puzzle.start, CAST.party(&["ann"])).is_err());
    assert!(rule.is_broken_by(&CAST, CAST.everyone()) && Pair::APART.is_broken_by(&CAST, CAST.everyone()));
}

#[test]
fn a_cut_plan_is_the_same_plan_in_less_room() {
    const FOUND: ConstPlan<200> = WOLF_GOAT_CABBAGE.solve().unwrap();
    const PLAN: ConstPlan<{ FOUND.states().len() }> = FOUND.cut();
    assert_eq!((PLAN.states(), PLAN.cut::<300>().states()), (FOUND.states(), FOUND.states()));
    assert!((0..9).all(|index| PLAN.crossing(index) == FOUND.crossing(index)));
    assert!(size_of_val(&PLAN) <= 17 * 8 + 24);
}
