//! A plain search, on the `pathfinding` crate.
//!
//! A moment is slow to copy, so each is stored once and the searches go by its number. The start is 0.

use super::{Counts, Model, Moment};
use pathfinding::prelude::{count_paths, dijkstra_all};

/// Moments, numbered in the order that they were met.
type Moments = indexmap::IndexSet<Moment, foldhash::fast::FixedState>;

pub struct Solved<'a> {
    model: &'a Model,
    /// All that can be reached.
    pub moments: Moments,
    /// For each moment, where its crossings lead and how long they take.
    pub edges: Vec<Vec<(usize, u64)>>,
    /// The least time to each moment.
    pub times: Vec<u64>,
    pub optimum: Option<u64>,
}

impl Model {
    pub fn solve(&self) -> Solved<'_> {
        self.solve_from(self.start())
    }

    pub fn solve_from(&self, start: Moment) -> Solved<'_> {
        let mut solved =
            Solved { model: self, moments: Moments::default(), edges: Vec::new(), times: Vec::new(), optimum: None };
        if !self.is_safe(&start) {
            return solved;
        }
        let loads: Vec<Counts> = self.parties().into_iter().filter(|load| self.floats(load)).collect();
        let mut next = start.clone();
        solved.moments.insert(start);
        while let Some(moment) = solved.moments.get_index(solved.edges.len()).cloned() {
            let mut edges = Vec::new();
            for (load, to) in loads.iter().flat_map(|load| (0..self.places).map(move |to| (load, to))) {
                if let Some(time) = self.cross_into(&moment, load, to, &mut next) {
                    let known = solved.moments.get_index_of(&next);
                    edges.push((known.unwrap_or_else(|| solved.moments.insert_full(next.clone()).0), time));
                }
            }
            solved.edges.push(edges);
        }
        solved.times = vec![0; solved.moments.len()];
        for (moment, (_, time)) in dijkstra_all(&0, |&moment| solved.edges[moment].iter().copied()) {
            solved.times[moment] = time;
        }
        let goals = (0..solved.moments.len()).filter(|&moment| solved.is_goal(moment));
        solved.optimum = goals.map(|goal| solved.times[goal]).min();
        solved
    }
}

impl Solved<'_> {
    pub fn is_goal(&self, moment: usize) -> bool {
        self.model.is_goal(&self.moments[moment])
    }

    /// Only for counts that fit a `usize`.
    pub fn count_optimal(&self) -> usize {
        let Some(optimum) = self.optimum else { return 0 };
        let onward = |&moment: &usize| {
            let is_tight = move |&&(next, time): &&(usize, u64)| {
                self.times[next] == self.times[moment] + time && self.times[next] <= optimum
            };
            self.edges[moment].iter().filter(is_tight).map(|&(next, _)| next)
        };
        count_paths(0, onward, |&moment| self.is_goal(moment))
    }

    /// Every loop-free plan in move order with its time, unless the tree has over `budget` nodes.
    pub fn plans(&self, mut budget: usize) -> Option<Vec<(Vec<usize>, u64)>> {
        let mut found = Vec::new();
        let mut pending = if self.optimum.is_some() { vec![(vec![0], 0)] } else { vec![] };
        while let Some((path, time)) = pending.pop() {
            budget = budget.checked_sub(1)?;
            let last = path[path.len() - 1];
            if self.is_goal(last) {
                found.push((path, time));
                continue;
            }
            let fresh = self.edges[last].iter().rev().filter(|(next, _)| !path.contains(next));
            pending.extend(fresh.map(|&(next, more)| ([&path[..], &[next]].concat(), time + more)));
        }
        Some(found)
    }

    /// The number of a moment, which must be one that can be reached.
    pub fn number(&self, moment: &Moment) -> usize {
        self.moments.get_index_of(moment).expect("the model reaches it too")
    }
}
