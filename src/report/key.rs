//! The answer key that goes with a statement.

use super::{Error, Output, Tone};
use crate::search::{BigUint, Solver, Stopped};
use crate::text::Scribe;

/// Writes an optimal plan or why there is none, how many plans and states there are, and what each rule costs.
///
/// # Errors
///
/// If a search meets a limit, or the writer fails.
pub fn answer_key(scribe: &Scribe, solver: &Solver, out: &mut Output) -> Result<(), Error> {
    out.line(Tone::Heading, "Answer key")?;
    let plan = solver.optimal_plan()?;
    // The figures are extras, so none of them may take as long as the plan was allowed.
    let brief = solver.briefly();
    let figure =
        |count: Result<BigUint, Stopped>| count.map_or("too many to count quickly".into(), |count| count.to_string());
    if let Some(plan) = &plan {
        out.line(Tone::Plain, format_args!("An optimal plan has {}:", scribe.length(plan.crossings(), plan.time)))?;
        for line in scribe.numbered(plan.moves(scribe.puzzle())) {
            out.line(Tone::Plain, line)?;
        }
        out.line(Tone::Plain, format_args!("Optimal plans: {}.", figure(brief.count_optimal())))?;
    } else if let Some(reason) = solver.why_no_plan()? {
        out.line(Tone::Plain, format_args!("There is no plan: {}.", scribe.no_plan(&reason)))?;
    }
    out.line(Tone::Plain, format_args!("States that can be reached: {}.", figure(brief.count_reachable())))?;

    let optimum = plan.map(|plan| plan.time);
    for (number, without) in (1..).zip(solver.plans_without_each_rule()) {
        let effect = match without {
            Err(_) => "the search was cut short".into(),
            Ok(None) => "there is still no plan".into(),
            Ok(Some(plan)) if Some(plan.time) == optimum => "the optimum is the same".into(),
            Ok(Some(plan)) => format!("the optimum is {}", scribe.length(plan.crossings(), plan.time)),
        };
        out.line(Tone::Plain, format_args!("Without rule {number}, {effect}."))?;
    }
    Ok(())
}
