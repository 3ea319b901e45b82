//! `river count`

use crate::args::Count;
use crate::failure::Result;
use crate::output::{Output, PLAIN};
use crate::setup::Setup;
use num_bigint::BigUint;
use river_crossing::search::Tally;
use serde_json::json;

#[derive(Clone)]
struct Exact(BigUint);

impl Tally for Exact {
    fn new(one: bool) -> Self {
        Self(one.into())
    }

    fn add(&mut self, other: &Self) {
        self.0 += &other.0;
    }

    fn heap_bytes(&self) -> usize {
        (self.0.bits() / 8) as usize
    }
}

pub fn run(args: &Count, setup: &Setup, out: &mut Output) -> Result<()> {
    let solver = setup.solver()?;
    let plans = if args.all { solver.count_all()?.to_string() } else { solver.count_optimal::<Exact>()?.0.to_string() };
    Ok(if args.json { out.json(&json!({ "plans": plans })) } else { out.line(PLAIN, plans) }?)
}
