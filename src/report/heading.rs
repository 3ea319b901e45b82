//! What is asked, at the top of a proof, a trace or a graph.

use super::{Output, Tone};
use crate::search::MAX_LOADS;
use crate::text::{Scribe, counted};
use crate::{Fault, Party};
use std::{collections::BTreeMap, io};

const RULES_SHOWN: usize = 8;

/// Writes the title, the task, and the loads that a rule keeps out of the boat, which a search will not even try.
pub fn heading(scribe: &Scribe, out: &mut Output) -> io::Result<()> {
    let puzzle = scribe.puzzle();
    out.line(Tone::Heading, puzzle.title)?;
    out.line(Tone::Plain, scribe.task())?;
    let most = MAX_LOADS / (10 + puzzle.rules.len());
    if puzzle.floating_loads().nth(most).is_some() {
        return Ok(());
    }
    let mut forbidden = BTreeMap::<usize, Vec<Party>>::new();
    for load in puzzle.floating_loads() {
        if let Some(Fault::InBoat(rule)) = puzzle.boat_fault(load) {
            forbidden.entry(rule).or_default().push(load);
        }
    }
    let unshown = forbidden.len().saturating_sub(RULES_SHOWN);
    for (rule, mut loads) in forbidden.into_iter().take(RULES_SHOWN) {
        loads.sort_by_cached_key(|&load| puzzle.move_order(load));
        let loads = some_loads(scribe, &loads, 12);
        let because = puzzle.rules[rule].because;
        out.line(Tone::Plain, format_args!("The boat never carries {loads}: {because}."))?;
    }
    if unshown > 0 {
        out.line(Tone::Plain, format_args!("Other loads are kept out by {}.", counted(unshown as u64, "more rule")))?;
    }
    Ok(())
}

pub(super) fn some_loads(scribe: &Scribe, loads: &[Party], most: usize) -> String {
    let mut shown: Vec<String> = loads.iter().take(most).map(|&load| scribe.load(load)).collect();
    shown.extend((loads.len() > most).then(|| format!("and {} more", loads.len() - most)));
    shown.join(", ")
}
