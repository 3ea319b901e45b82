//! Pairs on four floors (Advent of Code 2016, day 11), as an expert solves it: a state is its pairs, sorted.

use pathfinding::prelude::{astar, bfs};

const TOP: u8 = 3;

/// Each pair is its guardian's floor times 4, plus its ward's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Floors {
    pairs: [u8; 22],
    length: u8,
    lift: u8,
}

impl Floors {
    pub fn new(floors: &[[u8; 2]]) -> Self {
        let mut pairs = [0; 22];
        pairs.iter_mut().zip(floors).for_each(|(pair, [guardian, ward])| *pair = guardian * 4 + ward);
        pairs[..floors.len()].sort_unstable();
        Self { pairs, length: floors.len() as u8, lift: 0 }
    }

    fn pairs(&self) -> &[u8] {
        &self.pairs[..self.length.into()]
    }

    fn is_safe(&self) -> bool {
        let mut guarded = 0;
        let mut exposed = 0;
        for pair in self.pairs() {
            guarded |= 1 << (pair / 4);
            exposed |= u8::from(pair / 4 != pair % 4) << (pair % 4);
        }
        guarded & exposed == 0
    }

    fn next(&self) -> Vec<Self> {
        // Each item on the lift's floor, as its pair and its digit's worth. Two of equal pairs are enough.
        let mut items = Vec::with_capacity(16);
        for (index, &pair) in
            self.pairs().iter().enumerate().filter(|&(index, &pair)| index < 2 || self.pairs[index - 2] != pair)
        {
            items.extend((pair / 4 == self.lift).then_some((index, 4)));
            items.extend((pair % 4 == self.lift).then_some((index, 1)));
        }
        let mut found = Vec::with_capacity(32);
        for step in [1i8, -1].into_iter().filter(|&step| self.lift.checked_add_signed(step).is_some_and(|to| to <= TOP))
        {
            for (first, &one) in items.iter().enumerate() {
                for other in items[..first].iter().copied().chain([(0, 0)]) {
                    let mut next = Self { lift: self.lift.wrapping_add_signed(step), ..*self };
                    for (index, worth) in [one, other] {
                        next.pairs[index] = next.pairs[index].wrapping_add_signed(step * worth);
                    }
                    if next.is_safe() {
                        next.pairs[..self.length.into()].sort_unstable();
                        found.push(next);
                    }
                }
            }
        }
        found
    }

    /// The same bound as ours: the crossings that the heads below each ceiling need.
    fn bound(&self) -> usize {
        let over = |floor: u8| {
            let below =
                self.pairs().iter().map(|pair| usize::from(pair / 4 <= floor) + usize::from(pair % 4 <= floor)).sum();
            match below {
                0 => 0,
                _ if self.lift <= floor => 2 * usize::max(below, 2) - 3,
                _ => 2 * below,
            }
        };
        (0..TOP).map(over).sum()
    }

    fn is_goal(&self) -> bool {
        self.pairs[0] == TOP * 4 + TOP
    }

    pub fn breadth_first(&self) -> usize {
        bfs(self, Self::next, Self::is_goal).expect("a plan").len() - 1
    }

    pub fn a_star(&self) -> usize {
        astar(self, |state| state.next().into_iter().map(|next| (next, 1)), Self::bound, Self::is_goal)
            .expect("a plan")
            .1
    }
}
