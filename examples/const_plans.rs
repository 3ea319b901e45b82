//! Five puzzles solved by the compiler. The program only prints what is already in its constants.

use river_crossing::{Cast, ConstPlan, Puzzle, Role, never};

const THREE_EACH: Cast = Cast::new(&[Role::new("missionary").count(3), Role::new("cannibal").count(3)]);
const MISSIONARIES: Puzzle =
    Puzzle::new(THREE_EACH).seats(2).rules(&[never!(THREE_EACH, "cannibal > missionary and missionary")]).checked();
const MISSIONARIES_PLAN: ConstPlan<16> = MISSIONARIES.solve().unwrap();

const FOUR_EACH: Cast = Cast::new(&[Role::new("missionary").count(4), Role::new("cannibal").count(4)]);
const TOO_MANY: Puzzle =
    Puzzle::new(FOUR_EACH).seats(2).rules(&[never!(FOUR_EACH, "cannibal > missionary and missionary")]).checked();
const _: () = assert!(TOO_MANY.solve::<16>().is_none());

const SIX: Cast = Cast::new(&[
    Role::new("al").groups(&["men"]),
    Role::new("bo").groups(&["men"]),
    Role::new("cy").groups(&["men"]),
    Role::new("ann"),
    Role::new("bea"),
    Role::new("cat"),
]);
const COUPLES: Puzzle = Puzzle::new(SIX)
    .seats(2)
    .rules(&[
        never!(SIX, "ann and men and not al"),
        never!(SIX, "bea and men and not bo"),
        never!(SIX, "cat and men and not cy"),
    ])
    .checked();
const COUPLES_PLAN: ConstPlan<40> = COUPLES.solve().unwrap();

const EIGHT: Cast = Cast::new(&[
    Role::new("father"),
    Role::new("mother"),
    Role::new("son1").passenger(),
    Role::new("son2").passenger(),
    Role::new("daughter1").passenger(),
    Role::new("daughter2").passenger(),
    Role::new("officer"),
    Role::new("thief").passenger(),
]);
const FAMILY: Puzzle = Puzzle::new(EIGHT)
    .seats(2)
    .rules(&[
        never!(EIGHT, "thief and not officer and everyone > 1"),
        never!(EIGHT, "father and not mother and daughter1 + daughter2 > 0"),
        never!(EIGHT, "mother and not father and son1 + son2 > 0"),
    ])
    .checked();
// The search needs room for 80 states, but the binary keeps only the plan's 18.
const FAMILY_PLAN: ConstPlan<18> = FAMILY.solve::<80>().unwrap().cut();

const WALKERS: Cast = Cast::new(&[
    Role::new("sprinter").time(1),
    Role::new("jogger").time(2),
    Role::new("walker").time(5),
    Role::new("stroller").time(10),
]);
const TORCH_PLAN: ConstPlan<32> = Puzzle::new(WALKERS).seats(2).solve().unwrap();

fn main() {
    print("missionaries", &THREE_EACH, &MISSIONARIES_PLAN);
    print("couples", &SIX, &COUPLES_PLAN);
    print("family", &EIGHT, &FAMILY_PLAN);
    print("torch", &WALKERS, &TORCH_PLAN);
}

fn print<const ROOM: usize>(name: &str, cast: &Cast, plan: &ConstPlan<ROOM>) {
    println!("{name}: {} crossings, time {}", plan.crossings(), plan.time());
    for load in (0..).map_while(|crossing| plan.load(crossing)) {
        let aboard = cast.members(load).map(|(role, count)| format!("{count} {}", cast.roles()[role].name));
        println!("  {}", aboard.collect::<Vec<_>>().join(", "));
    }
}

#[test]
fn the_plans_are_the_known_optima() {
    let lengths = [MISSIONARIES_PLAN.crossings(), COUPLES_PLAN.crossings(), FAMILY_PLAN.crossings()];
    assert_eq!((lengths, TORCH_PLAN.time()), ([11, 11, 17], 17));
}
