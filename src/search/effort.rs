//! What each kind of work costs against the limit. A unit is about a nanosecond, and each cost is a rough estimate.
//!
//! Work that takes about one unit, such as a word of a bit set, is counted where it is done and has no name here.

// Setting up.

/// Putting one rule into linear form, and each term of it.
pub const RULE: u64 = 300;
pub const TERM: u64 = 40;

/// Listing one load that the boat could take.
pub const LISTED_LOAD: u64 = 50;

/// Setting up a variant of the puzzle, and each of its roles and rules.
pub const VARIANT: u64 = 1_000;
pub const VARIANT_PART: u64 = 200;

// Single states.

/// Asking the rules about one place, before each rule's own cost.
pub const PLACE: u64 = 3;

/// Adding one role's weight or number to a sum, in a rule or in a bound.
pub const ADDEND: u64 = 2;

/// One entry of the sieve's tables, and sifting for one state, before the length of its rows is counted.
pub const SIEVE_ENTRY: u64 = 5;
pub const SIFTING: u64 = 10;

/// Passing on one crossing that has been found, and putting it in order among the others.
pub const FOUND_CROSSING: u64 = 4;
pub const ORDERED_CROSSING: u64 = 20;

/// Making a crossing in order to ask the rules about it, and doing so as an event of a trace.
pub const TRIED_CROSSING: u64 = 10;
pub const TRACED_CROSSING: u64 = 25;

/// Going one step back along a path.
pub const STEP_BACK: u64 = 4;

/// Setting up to board one at a time, each pattern that has to be sorted for that, and each choice.
pub const BOARDING: u64 = 60;
pub const BOARDING_PATTERN: u64 = 5;
pub const BOARDING_CHOICE: u64 = 16;

/// Weighing or timing one of those aboard.
pub const PASSENGER: u64 = 4;

/// Making one word of a flood's sets, and one pass over it.
pub const NEW_WORD: u64 = 8;
pub const WORD_PASS: u64 = 2;

/// One walker in the bound for the bridge and torch, before that walker's row of the table.
pub const WALKER: u64 = 16;

/// Trying one trip in the formula for walkers.
pub const TRIP: u64 = 4;

/// Making one state in which a plan might end.
pub const GOAL: u64 = 100;

// Maps.

/// Looking a node up in a map that fits the processor's cache, and in one that does not.
pub const NEAR_LOOKUP: u64 = 8;
pub const FAR_LOOKUP: u64 = 40;

/// Looking a node up in a large map, and then reading or writing the visit that it leads to.
pub const FAR_VISIT: u64 = 2 * FAR_LOOKUP;

/// The most nodes in a map that fits the cache.
pub const CACHED_NODES: usize = 1 << 18;

// Classes of states.

/// Colour refinement, and proving that teams are interchangeable, for each role, rule and term.
pub const COLOURING: u64 = 300;
pub const SYMMETRY_PROOF: u64 = 40;

/// Working out one way for a team to board.
pub const TEAM_LOAD: u64 = 200;

/// Taking a census of one place, and each pose, rule and total that it has.
pub const CENSUS: u64 = 40;
pub const COUNTED_POSE: u64 = 20;
pub const CENSUS_ITEM: u64 = 8;

/// Trying one team for one of a rule's parameters.
pub const TRIED_TEAM: u64 = 4;

/// Copying, sorting and hashing one pose of the class that a crossing leads to.
pub const LANDED_POSE: u64 = 30;

/// Storing a class that has not been met before.
pub const NEW_CLASS: u64 = 150;

/// Describing one class of a proof.
pub const CLASS: u64 = 200;

// Big numbers.

/// Adding two counts, and multiplying by one binomial coefficient, counted in additions.
pub const ADDITION: u64 = 10;
pub const ADDITIONS_PER_BINOMIAL: u64 = 4;

/// Working out a class's size takes a pass over a big number for every few teams, and the number's length
/// grows with the teams too.
pub fn class_size(teams: u64) -> u64 {
    teams * teams / 500
}
