//! Arrays with a length, which stand in for `Vec` because a `const fn` cannot allocate.

use crate::judge::State;

// If either is too small, an assertion below stops the build.
const MOST_STATES: usize = 8;
const MOST_SOLUTIONS: usize = 2;

#[derive(Clone, Copy)]
pub struct Path {
    states: [State; MOST_STATES],
    length: u8, // not `usize`, because the table holds hundreds of these
}

impl Path {
    pub const EMPTY: Self = Self { states: [0; MOST_STATES], length: 0 };

    pub const fn followed_by(mut self, state: State) -> Self {
        assert!((self.length as usize) < MOST_STATES, "raise MOST_STATES");
        self.states[self.length as usize] = state;
        self.length += 1;
        self
    }

    pub const fn last(&self) -> State {
        self.states[self.length as usize - 1]
    }

    pub const fn contains(&self, state: State) -> bool {
        let mut index = 0;
        while index < self.length as usize {
            if self.states[index] == state {
                return true;
            }
            index += 1;
        }
        false
    }
}

impl AsRef<[State]> for Path {
    fn as_ref(&self) -> &[State] {
        &self.states[..usize::from(self.length)]
    }
}

#[derive(Clone, Copy)]
pub struct Solutions {
    paths: [Path; MOST_SOLUTIONS],
    count: u8,
}

impl Solutions {
    pub const EMPTY: Self = Self { paths: [Path::EMPTY; MOST_SOLUTIONS], count: 0 };

    pub const fn push(&mut self, path: Path) {
        assert!((self.count as usize) < MOST_SOLUTIONS, "raise MOST_SOLUTIONS");
        self.paths[self.count as usize] = path;
        self.count += 1;
    }

    pub fn as_slice(&self) -> &[Path] {
        &self.paths[..usize::from(self.count)]
    }
}
