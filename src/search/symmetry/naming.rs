//! Turns a plan over classes into one for named people: whenever some teams of a pose are to board,
//! the first in the cast that are in that pose do.

use super::classes::Classes;
use super::loading::each_crossing;
use super::poses::PoseId;
use crate::hash::Map;
use crate::position::{Load, Move, Position};
use crate::search::Stopped;
use crate::search::limit::Meter;
use crate::search::space::Node;
use alloc::{collections::BTreeSet, vec::Vec};

impl Classes<'_> {
    /// The crossings that take `from`, which is in the first of these classes, through the rest.
    pub fn name(&mut self, from: &Position, nodes: &[Node]) -> Result<Vec<Move>, Stopped> {
        let kinds = &self.symmetry.kinds;
        let mut teams_in = Map::<PoseId, BTreeSet<usize>>::default();
        for (kind, teams) in kinds.iter().enumerate() {
            for (index, team) in teams.iter().enumerate() {
                teams_in.entry(self.poses.of(from, kind, team)).or_default().insert(index);
            }
        }
        let mut moves = Vec::new();
        let mut meter = Meter::new(self.solver.limits);
        for pair in nodes.windows(2) {
            let [key, next] = [pair[0], pair[1]].map(|node| &self.met.keys[node as usize]);
            let mut picks = Vec::new();
            let listed = each_crossing(
                &self.symmetry.rules,
                &mut self.poses,
                key,
                &mut self.scratch,
                &mut meter,
                |_, _, found| {
                    if found.next != next {
                        return Ok(());
                    }
                    picks.extend(found.picks);
                    // Any error ends the listing.
                    Err(Stopped::Overflow)
                },
            );
            if picks.is_empty() {
                listed?;
            }

            let mut load = Load::default();
            let to = next.boat;
            let mut landed = Vec::new();
            for super::loading::Pick { cell, party, teams } in picks {
                let pose = key.cells[cell].pose;
                let party = &self.poses.parties[party];
                for _ in 0..teams {
                    let team = teams_in.get_mut(&pose).and_then(BTreeSet::pop_first).expect("the class has so many");
                    let roles = &kinds[self.poses.kind(pose)][team];
                    roles.iter().zip(&party.load).for_each(|(&role, &count)| load.add(role as usize, count));
                    landed.push((party.after[to.index()], team));
                }
            }
            for pose in key.cells.iter().map(|cell| cell.pose).filter(|&pose| self.poses.rested(pose) != pose) {
                landed.extend(teams_in.remove(&pose).into_iter().flatten().map(|team| (self.poses.rested(pose), team)));
            }
            landed.into_iter().for_each(|(pose, team)| _ = teams_in.entry(pose).or_default().insert(team));
            moves.push(Move { load, to });
        }
        Ok(moves)
    }
}
