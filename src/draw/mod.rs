//! Pictures: a graph as text, DOT or SVG, a plan as a storyboard, and a page to play on.
//!
//! Each goes to any writer. Every mark that a colour makes is also made by a word or a line's shape,
//! so that nothing is lost in black and white.
//!
//! ```
//! use river_crossing::WOLF_GOAT_CABBAGE;
//! use river_crossing::draw::{self, Drawing};
//! use river_crossing::search::{GraphOptions, Solver};
//! use river_crossing::text::Scribe;
//!
//! let solver = Solver::new(&WOLF_GOAT_CABBAGE)?;
//! let scribe = Scribe::new(&WOLF_GOAT_CABBAGE, None)?;
//!
//! let graph = solver.graph(GraphOptions { tree: false, refused: true, max_edges: 100 })?;
//! draw::dot(&Drawing::new(&scribe, &graph).with_plan(false), std::io::stdout())?;
//!
//! let mut picture = Vec::new();
//! draw::storyboard(&scribe, &solver.optimal_plan()?.ok_or("no plan")?, &mut picture)?;
//! assert!(String::from_utf8(picture)?.contains("7 crossings"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrange;
mod canvas;
mod dot;
mod labels;
mod layout;
mod legend;
mod lettering;
pub mod page;
mod shorthand;
mod storyboard;
mod svg;

#[doc(inline)]
pub use crate::report::Drawing;
pub use dot::dot;
#[doc(hidden)]
pub use storyboard::could_fit_a_storyboard;
pub use storyboard::storyboard;
pub use svg::svg;

use crate::report::Output;
use crate::search::Stopped;
use std::fmt;
use std::io::{self, Write};

const INK: &str = "#1f2328";
const GREY: &str = "#59636e";
const PLAN_INK: &str = "#0550ae";
const PLAN_FILL: &str = "#ddf4ff";
const UNSAFE_INK: &str = "#b42318";

/// Why a picture was not drawn. Unless it is the writer that failed, nothing has been written.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A storyboard would have more crossings than this.
    TooManyCrossings(usize),
    /// A storyboard would have more roles than this.
    TooManyRoles(usize),
    /// The plan is not one from this puzzle's start.
    ForeignPlan,
    /// A graph's arrows would pass more layers than this, in all.
    TooTangled(usize),
    /// A player could reach more states than this.
    TooManyStates(usize),
    /// A player could try more moves than this.
    TooManyMoves(usize),
    /// The solver met a limit, or a state does not fit 64 bits.
    Stopped(Stopped),
    /// The writer failed.
    Write(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooManyCrossings(most) => write!(f, "too large for a storyboard, with over {most} crossings"),
            Self::TooManyRoles(most) => write!(f, "too large for a storyboard, with over {most} roles"),
            Self::ForeignPlan => f.write_str("the plan is not one from this puzzle's start"),
            Self::TooTangled(most) => write!(f, "too tangled to draw, with arrows that pass over {most} layers in all"),
            Self::TooManyStates(most) => write!(f, "the puzzle is too large for a page, with over {most} states"),
            Self::TooManyMoves(most) => write!(f, "the puzzle is too large for a page, with over {most} moves to try"),
            Self::Stopped(stopped) => stopped.fmt(f),
            Self::Write(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

/// Writes the graph as text.
///
/// # Errors
///
/// If the writer fails.
pub fn text(drawing: &Drawing, out: impl Write) -> Result<(), Error> {
    write_to(out, |out| crate::report::graph(drawing, out))
}

fn write_to(sink: impl Write, write: impl FnOnce(&mut Output) -> io::Result<()>) -> Result<(), Error> {
    let mut out = Output::to(sink);
    write(&mut out)?;
    Ok(out.flush()?)
}
