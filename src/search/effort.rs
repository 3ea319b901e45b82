//! What each kind of work costs against the limit. A unit is about a nanosecond, as measured by profiling.
//!
//! Work that takes about one unit, such as a word of a bit set, is counted where it is done and has no name here.

/// Putting one rule into linear form, and each term of it.
pub const RULE: u64 = 300;
pub const TERM: u64 = 40;

/// Listing one load that the boat could take.
pub const LISTED_LOAD: u64 = 50;

/// One entry of the sieve's tables.
pub const SIEVE_ENTRY: u64 = 5;

/// Passing on one crossing that has been found, and putting it in order among the others.
pub const FOUND_CROSSING: u64 = 4;
pub const ORDERED_CROSSING: u64 = 20;

/// Making a crossing in order to ask the rules about it, and doing so as an event of a trace.
pub const TRIED_CROSSING: u64 = 10;
pub const TRACED_CROSSING: u64 = 25;

/// Looking a node up in a map that fits the processor's cache, and in one that does not.
pub const NEAR_LOOKUP: u64 = 8;
pub const FAR_LOOKUP: u64 = 40;

/// Setting up to board one at a time, each pattern that has to be sorted for that, and each choice.
pub const BOARDING: u64 = 60;
pub const BOARDING_PATTERN: u64 = 5;
pub const BOARDING_CHOICE: u64 = 16;

/// Colour refinement, and proving that teams are interchangeable, for each role, rule and term.
pub const COLOURING: u64 = 300;
pub const SYMMETRY_PROOF: u64 = 40;

/// Working out one way for a team to board.
pub const TEAM_LOAD: u64 = 200;

/// Going through one pose of a class.
pub const POSE: u64 = 10;

/// Storing a class that has not been met before.
pub const NEW_CLASS: u64 = 150;

/// Describing one class of a proof.
pub const CLASS: u64 = 200;

/// Setting up a variant of the puzzle, and each of its roles and rules.
pub const VARIANT: u64 = 1_000;
pub const VARIANT_PART: u64 = 200;

/// Adding two counts, before their length is taken into account.
pub const ADDITION: usize = 10;

/// Noting one state's best crossing.
pub const HINT: u64 = 100;

/// The most nodes in a map that fits the cache.
pub const CACHED_NODES: usize = 1 << 18;
