//! Turns a plan over classes into one for named people: whenever some teams of a pose are to board,
//! the first in the cast that are in that pose do.

use super::classes::Classes;
use super::loading::{ClassCrossing, Pick, each_crossing};
use super::poses::{PoseId, Poses};
use crate::hash::HashMap;
use crate::position::{Load, Move, Position};
use crate::search::Stopped;
use crate::search::limit::{Halt, Meter, ran_to_the_end};
use crate::search::space::NodeId;
use alloc::{collections::BTreeSet, vec::Vec};

impl Classes<'_> {
    /// The crossings that take `from`, which is in the first of these classes, through the rest.
    pub fn name(&mut self, from: &Position, nodes: &[NodeId]) -> Result<Vec<Move>, Stopped> {
        let kinds = &self.symmetry.kinds;
        let mut teams_in = HashMap::<PoseId, BTreeSet<usize>>::default();
        for (kind, teams) in kinds.iter().enumerate() {
            for (index, team) in teams.iter().enumerate() {
                teams_in.entry(self.poses.of(from, kind, team)).or_default().insert(index);
            }
        }
        let mut moves = Vec::new();
        let mut meter = Meter::new(self.solver.limits);
        for pair in nodes.windows(2) {
            let key = &self.met.keys[pair[0] as usize];
            let next = &self.met.keys[pair[1] as usize];
            let mut picks = Vec::new();
            let keep_if_it_leads_on = |_: &Poses, _: &mut Meter, found: ClassCrossing| {
                if found.next != next {
                    return Ok(());
                }
                picks.extend(found.picks);
                Err(Halt::Enough)
            };
            let rules = &self.symmetry.rules;
            ran_to_the_end(each_crossing(
                rules,
                &mut self.poses,
                key,
                &mut self.scratch,
                &mut meter,
                keep_if_it_leads_on,
            ))?;

            let mut load = Load::default();
            let to = next.boat;
            let mut landed = Vec::new();
            for Pick { choice, teams } in picks {
                let pose = key.cells[choice.cell].pose;
                let team_load = &self.poses.team_loads[choice.team_load];
                for _ in 0..teams {
                    let team = teams_in.get_mut(&pose).and_then(BTreeSet::pop_first).expect("the class has so many");
                    let roles = &kinds[self.poses.kind(pose)][team];
                    roles.iter().zip(&team_load.load).for_each(|(&role, &count)| load.add(role as usize, count));
                    landed.push((team_load.after[to.index()], team));
                }
            }
            // Those who stay are no longer in the previous load.
            for pose in key.cells.iter().map(|cell| cell.pose).filter(|&pose| self.poses.rested(pose) != pose) {
                landed.extend(teams_in.remove(&pose).into_iter().flatten().map(|team| (self.poses.rested(pose), team)));
            }
            for (pose, team) in landed {
                teams_in.entry(pose).or_default().insert(team);
            }
            moves.push(Move { load, to });
        }
        Ok(moves)
    }
}
