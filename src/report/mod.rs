//! Plans, proofs and traces in words, as `river` prints them, written to any writer.
//!
//! ```
//! use river_crossing::report::{self, Output};
//! use river_crossing::{WOLF_GOAT_CABBAGE as PUZZLE, search::Solver, text::Scribe};
//!
//! let plan = Solver::new(&PUZZLE)?.optimal_plan()?.unwrap();
//! let mut text = Vec::new();
//! report::plan(&Scribe::new(&PUZZLE, None)?, &plan, &mut Output::to(&mut text))?;
//! assert!(text.starts_with(b"MWGC -> ....  # start\n.W.C <- M.G.  # 1. man + goat to the right\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod class;
mod drawing;
mod error;
mod graph;
mod heading;
#[cfg(feature = "json")]
pub(crate) mod json;
mod key;
mod obstacle;
mod output;
mod plan;
mod proof;
mod proof_text;
mod statement;
mod trace;

pub use error::Error;
use heading::heading;
pub use key::answer_key;
pub use output::Output;
pub(crate) use plan::each_state;
pub use plan::{no_plan, plan, remedies};
pub use proof::Proof;
pub(crate) use proof::{ClosedSet, Paths};
pub use proof_text::proof;
pub use statement::{StatedRule, Statement};
pub(crate) use trace::STATES_SHOWN;
pub use trace::{Narrator, counters};
#[doc(hidden)]
pub use {drawing::Drawing, error::Writing, graph::graph, output::OverTheLimit, output::Tone};
