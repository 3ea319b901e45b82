//! Writing a class of states.

use crate::search::{Class, DescribedCell, Member};
use crate::text::{Scribe, written};

impl Scribe<'_> {
    /// How many teams are spread in each way: `boat at left: 98 x (H1 W1 | .), 2 x (H1 | W1)`.
    pub(crate) fn class(&self, class: &Class) -> String {
        let phase = if self.puzzle.remembers_phase() { format!(", phase {}", class.phase) } else { String::new() };
        let cells: Vec<String> =
            class.cells.iter().map(|cell| format!("{} x ({})", cell.teams, self.cell(cell))).collect();
        format!("boat at {}{phase}: {}", self.puzzle.place_name(class.boat), cells.join(", "))
    }

    /// One team at each place, with its memory.
    fn cell(&self, cell: &DescribedCell) -> String {
        let list = |count: &dyn Fn(&Member) -> u32| {
            let members = cell.members.iter().map(|member| (member.role, count(member))).filter(|member| member.1 > 0);
            written(|text| self.push_list_or_dot(text, members))
        };
        let places: Vec<String> =
            self.puzzle.each_place().map(|at| list(&|member| member.counts[at.index()])).collect();
        let memory = [("trips", list(&|member| member.trips)), ("previous", list(&|member| member.previous))];
        let memory = memory.iter().filter(|(_, who)| who != ".").map(|(word, who)| format!(" / {word} {who}"));
        places.join(" | ") + &memory.collect::<String>()
    }
}
