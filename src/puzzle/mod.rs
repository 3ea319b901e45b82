//! The puzzle as plain data, and everything about it that a `const fn` can work out.
//!
//! A `const fn` can call no closure and no trait method, so rules are values, not code. One
//! [`Puzzle`] therefore serves the compiler, the build script and a running program alike.
//! Nothing here needs a heap: whatever needs room borrows it from the caller.

mod builder;
mod cast;
mod cast_error;
mod check;
mod classic;
mod ends;
mod excerpt;
mod fault;
mod layout;
mod least_time;
mod legality;
mod loads;
mod message;
mod names;
mod party;
mod place;
mod role;
mod room;
mod rule;
mod rule_lexer;
pub mod rule_parser;
pub(crate) mod scene;
mod state;
mod stepper;
mod words;

pub use builder::{Facts, Puzzle};
#[allow(unused_imports, reason = "only the searches use it")]
pub(crate) use cast::mix;
pub use cast::{Cast, MAX_HEADS, MAX_NUMBER};
pub use cast_error::CastError;
pub use check::PuzzleError;
pub use classic::WOLF_GOAT_CABBAGE;
pub(crate) use excerpt::Excerpt;
pub use fault::{Breach, Fault};
pub use least_time::ConstPlan;
pub use names::NameError;
#[allow(unused_imports, reason = "only the reader of plans uses it")]
pub(crate) use names::same;
#[allow(unused_imports, reason = "only JSON uses it")]
pub(crate) use party::Members;
pub use party::Party;
pub use place::{MAX_PLACES, Place};
pub use role::Role;
pub use room::OutOfRoom;
#[doc(hidden)]
pub use rule::{Comparison, Op, Source, Term};
pub use rule::{Rule, Scope};
#[doc(hidden)]
pub use scene::Crowd;
pub use scene::Scene;
pub use state::{Crossing, Notation, State};
pub use stepper::{Frame, Step, Stepper};
#[allow(unused_imports, reason = "only casts made at run time use it")]
pub(crate) use words::{Word, Words};

/// `?` calls trait methods, so a `const fn` spells it out.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
use attempt;
