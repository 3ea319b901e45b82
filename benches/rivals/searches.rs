//! The searches that an expert would reach for. Each gives an optimal plan's states and its time.

use super::problems::Problem;
use pathfinding::prelude::{astar, bfs, dijkstra};

pub type Found = (Vec<u64>, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    /// `pathfinding`'s.
    Bfs,
    Dijkstra,
    AStar,
    /// Breadth first, with a bit for every conceivable state.
    Bitset,
    /// Dijkstra's, with a time for every conceivable state and a bucket for every time.
    Array,
    /// For couples, by how many are in each of the four ways that a couple can be.
    Classes,
}

impl Search {
    pub fn hashes(self) -> bool {
        matches!(self, Self::Bfs | Self::Dijkstra | Self::AStar)
    }

    pub fn run(self, problem: &impl Problem) -> Found {
        let start = problem.start();
        let is_goal = |&state: &u64| state == problem.goal();
        let timed = |&state: &u64| problem.successors(state);
        let found = match self {
            Self::Bfs => bfs(&start, |state| timed(state).map(|(next, _)| next), is_goal).map(untimed),
            Self::Dijkstra => dijkstra(&start, timed, is_goal),
            Self::AStar => astar(&start, timed, |&state| problem.estimate(state), is_goal),
            Self::Bitset => by_bitset(problem),
            Self::Array => by_array(problem),
            Self::Classes => None,
        };
        found.expect("a plan")
    }
}

fn untimed(states: Vec<u64>) -> Found {
    let time = states.len() as u32 - 1;
    (states, time)
}

fn by_bitset(problem: &impl Problem) -> Option<Found> {
    let mut seen = vec![0u64; problem.goal() as usize / 64 + 1];
    let mut is_new = |state: u64| {
        let word = &mut seen[state as usize / 64];
        let bit = 1 << (state % 64);
        std::mem::replace(word, *word | bit) & bit == 0
    };
    is_new(problem.start());
    // Each state, and the index of the one before it.
    let mut queue = vec![(problem.start() as u32, 0u32)];
    let mut index = 0;
    while u64::from(queue.get(index)?.0) != problem.goal() {
        for (next, _) in problem.successors(queue[index].0.into()) {
            if is_new(next) {
                queue.push((next as u32, index as u32));
            }
        }
        index += 1;
    }
    let back = std::iter::successors(Some(index), |&index| (index > 0).then(|| queue[index].1 as usize));
    let mut states: Vec<u64> = back.map(|index| queue[index].0.into()).collect();
    states.reverse();
    Some(untimed(states))
}

fn by_array(problem: &impl Problem) -> Option<Found> {
    let mut times = vec![u32::MAX; problem.goal() as usize + 1];
    let mut buckets = vec![vec![problem.start() as u32]];
    let mut now = 0;
    times[problem.start() as usize] = 0;
    while times[problem.goal() as usize] > now {
        for state in std::mem::take(buckets.get_mut(now as usize)?) {
            if times[state as usize] < now {
                continue;
            }
            for (next, time) in problem.successors(state.into()) {
                if now + time < times[next as usize] {
                    times[next as usize] = now + time;
                    buckets.resize(buckets.len().max((now + time) as usize + 1), Vec::new());
                    buckets[(now + time) as usize].push(next as u32);
                }
            }
        }
        now += 1;
    }
    let before = |&state: &u64| {
        let leads_here =
            |&(other, time): &(u64, u32)| times[other as usize].checked_add(time) == Some(times[state as usize]);
        Some(problem.successors(state).find(leads_here)?.0)
    };
    let mut states: Vec<u64> = std::iter::successors(Some(problem.goal()), before).collect();
    states.reverse();
    Some((states, now))
}

/// A class is how many couples have both at the boat, the husband alone and the wife alone.
pub fn couples_by_classes(couples: u64, seats: u64) -> Found {
    let is_safe = |both: u64, husbands: u64, wives: u64| wives == 0 || both + husbands == 0;
    let pack = |both: u64, husbands: u64, wives: u64, across: u64| both << 41 | husbands << 21 | wives << 1 | across;
    let successors = |&class: &u64| {
        let both = class >> 41;
        let husbands = class >> 21 & 0xFFFFF;
        let wives = class >> 1 & 0xFFFFF;
        let mut found = Vec::new();
        // Who boards: whole couples, one of a couple, and those who were alone.
        for pairs in 0..=both.min(seats / 2) {
            for men in 0..=(both - pairs).min(seats - 2 * pairs) {
                for women in 0..=(both - pairs - men).min(seats - 2 * pairs - men) {
                    let spare = seats - 2 * pairs - men - women;
                    for (lone_men, lone_women) in
                        (0..=husbands.min(spare)).flat_map(|m| (0..=wives.min(spare - m)).map(move |w| (m, w)))
                    {
                        let stay = (both - pairs - men - women, husbands - lone_men + women, wives - lone_women + men);
                        let there = (couples - stay.0 - stay.1 - stay.2, stay.2, stay.1);
                        if spare - lone_men - lone_women < seats
                            && is_safe(pairs, men + lone_men, women + lone_women)
                            && is_safe(stay.0, stay.1, stay.2)
                            && is_safe(there.0, there.1, there.2)
                        {
                            found.push(pack(there.0, there.1, there.2, !class & 1));
                        }
                    }
                }
            }
        }
        found
    };
    untimed(bfs(&pack(couples, 0, 0, 0), successors, |&class| class == pack(couples, 0, 0, 1)).expect("a plan"))
}
