//! What a Rust programmer would write in place of `river`: a successor function for one puzzle,
//! searched by the `pathfinding` crate. States are packed, the legal loads are listed once, and a
//! step allocates nothing. Each returns the optimum.

use pathfinding::prelude::{bfs, dijkstra};

/// A state is the missionaries and cannibals at the boat, 31 bits each, and whether it is across.
pub fn missionaries(missionaries: u32, cannibals: u32, seats: u32) -> u64 {
    let is_safe = |m: u32, c: u32| m == 0 || m >= c;
    let pairs = (0..=seats).flat_map(|m| (0..=seats - m).map(move |c| (m, c)));
    let loads: Vec<(u32, u32)> = pairs.filter(|&(m, c)| m + c > 0 && is_safe(m, c)).collect();
    let pack = |m: u32, c: u32, across: u64| u64::from(m) << 32 | u64::from(c) << 1 | across;
    let successors = |&state: &u64| {
        let (here_m, here_c) = ((state >> 32) as u32, state as u32 >> 1);
        loads.iter().filter_map(move |&(m, c)| {
            let (stay_m, stay_c) = (here_m.checked_sub(m)?, here_c.checked_sub(c)?);
            let (there_m, there_c) = (missionaries - stay_m, cannibals - stay_c);
            (is_safe(stay_m, stay_c) && is_safe(there_m, there_c)).then(|| pack(there_m, there_c, !state & 1))
        })
    };
    let goal = pack(missionaries, cannibals, 1);
    bfs(&pack(missionaries, cannibals, 0), successors, |&state| state == goal).expect("solvable").len() as u64 - 1
}

/// A state is who is at the boat, wives low and husbands high, and whether it is across.
pub fn couples(couples: u32, seats: u32) -> u64 {
    const ACROSS: u32 = 1 << 31;
    let everyone = (1 << (2 * couples)) - 1;
    let is_safe = move |party: u32| {
        let (husbands, wives) = (party >> couples, party & ((1 << couples) - 1));
        husbands == 0 || wives & !husbands == 0
    };
    let loads: Vec<u32> = subsets(2 * couples, seats).into_iter().filter(|&load| is_safe(load)).collect();
    let successors = |&state: &u32| {
        let (here, across) = (state & !ACROSS, !state & ACROSS);
        loads.iter().filter(move |&&load| load & !here == 0).filter_map(move |&load| {
            let stay = here ^ load;
            (is_safe(stay) && is_safe(everyone ^ stay)).then_some(everyone ^ stay | across)
        })
    };
    bfs(&everyone, successors, |&state| state == everyone | ACROSS).expect("solvable").len() as u64 - 1
}

/// A state is who is with the torch, and whether it is across.
pub fn torch(times: &[u32]) -> u64 {
    const ACROSS: u32 = 1 << 31;
    let everyone = (1 << times.len()) - 1;
    let slowest = |load: u32| (0..times.len()).filter(|&who| load >> who & 1 == 1).map(|who| times[who]).max();
    let loads: Vec<(u32, u32)> =
        subsets(times.len() as u32, 2).into_iter().filter_map(|load| Some((load, slowest(load)?))).collect();
    let successors = |&state: &u32| {
        let at_torch = loads.iter().filter(move |&&(load, _)| load & !state == 0);
        at_torch.map(move |&(load, time)| (state ^ load ^ everyone ^ ACROSS, time))
    };
    dijkstra(&everyone, successors, |&state| state == everyone | ACROSS).expect("solvable").1.into()
}

/// Every set of one to `most` of so many people.
fn subsets(people: u32, most: u32) -> Vec<u32> {
    let mut sets = vec![0u32];
    for person in 0..people {
        let with_person: Vec<u32> =
            sets.iter().filter(|set| set.count_ones() < most).map(|set| set | 1 << person).collect();
        sets.extend(with_person);
    }
    sets.split_off(1)
}
