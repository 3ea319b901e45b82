//! What a Rust programmer would write in place of a puzzle file: a successor function for one
//! puzzle. States are packed, the legal loads are listed once, and a step allocates nothing.

/// A state is who is at the boat, and in its lowest bit whether that is the far bank.
pub trait Problem {
    fn start(&self) -> u64;

    /// Each state one crossing away, and that crossing's time.
    fn successors(&self, state: u64) -> impl Iterator<Item = (u64, u32)>;

    /// A time to the goal that is never too high.
    fn estimate(&self, state: u64) -> u32;

    /// Everyone at the boat, on the far bank.
    fn goal(&self) -> u64 {
        self.start() | 1
    }
}

/// The crossings that so many on the near bank would need if there were no rules.
fn by_head_count(near: u32, is_across: bool, seats: u32) -> u32 {
    match near {
        0 => 0,
        _ if is_across => 2 * near.div_ceil(seats - 1),
        _ => 2 * (near - 1).div_ceil(seats - 1).max(1) - 1,
    }
}

pub struct Missionaries {
    everyone: (u32, u32),
    seats: u32,
    shift: u32,
    loads: Vec<(u32, u32)>,
}

impl Missionaries {
    pub fn new(missionaries: u32, cannibals: u32, seats: u32) -> Self {
        let pairs = (0..=seats).flat_map(|m| (0..=seats - m).map(move |c| (m, c)));
        let loads = pairs.filter(|&(m, c)| m + c > 0 && Self::is_safe(m, c)).collect();
        Self { everyone: (missionaries, cannibals), seats, shift: cannibals.ilog2() + 2, loads }
    }

    fn is_safe(m: u32, c: u32) -> bool {
        m == 0 || m >= c
    }

    fn unpack(&self, state: u64) -> (u32, u32) {
        ((state >> self.shift) as u32, (state & ((1 << self.shift) - 1)) as u32 >> 1)
    }
}

impl Problem for Missionaries {
    fn start(&self) -> u64 {
        u64::from(self.everyone.0) << self.shift | u64::from(self.everyone.1) << 1
    }

    fn successors(&self, state: u64) -> impl Iterator<Item = (u64, u32)> {
        let (here_m, here_c) = self.unpack(state);
        self.loads.iter().filter_map(move |&(m, c)| {
            let stay_m = here_m.checked_sub(m)?;
            let stay_c = here_c.checked_sub(c)?;
            let there_m = self.everyone.0 - stay_m;
            let there_c = self.everyone.1 - stay_c;
            let next = u64::from(there_m) << self.shift | u64::from(there_c) << 1 | !state & 1;
            (Self::is_safe(stay_m, stay_c) && Self::is_safe(there_m, there_c)).then_some((next, 1))
        })
    }

    fn estimate(&self, state: u64) -> u32 {
        let (m, c) = self.unpack(state);
        let is_across = state & 1 == 1;
        by_head_count(if is_across { self.everyone.0 + self.everyone.1 - m - c } else { m + c }, is_across, self.seats)
    }
}

/// Wives have the low bits, and husbands the high ones.
pub struct Couples {
    couples: u32,
    seats: u32,
    loads: Vec<u64>,
}

impl Couples {
    pub fn new(couples: u32, seats: u32) -> Self {
        let mut this = Self { couples, seats, loads: Vec::new() };
        this.loads = subsets(2 * couples, seats).into_iter().filter(|&load| this.is_safe(load)).collect();
        this
    }

    fn is_safe(&self, party: u64) -> bool {
        let husbands = party >> self.couples;
        let wives = party & ((1 << self.couples) - 1);
        husbands == 0 || wives & !husbands == 0
    }
}

impl Problem for Couples {
    fn start(&self) -> u64 {
        (2 << (2 * self.couples)) - 2
    }

    fn successors(&self, state: u64) -> impl Iterator<Item = (u64, u32)> {
        let here = state >> 1;
        let everyone = self.start() >> 1;
        self.loads.iter().filter(move |&&load| load & !here == 0).filter_map(move |&load| {
            let there = everyone ^ here ^ load;
            (self.is_safe(here ^ load) && self.is_safe(there)).then_some((there << 1 | !state & 1, 1))
        })
    }

    fn estimate(&self, state: u64) -> u32 {
        by_head_count(near_bank(state, self.start()).count_ones(), state & 1 == 1, self.seats)
    }
}

/// The slowest walker has the lowest bit.
pub struct Torch {
    times: Vec<u32>,
    seats: u32,
    loads: Vec<(u64, u32)>,
}

impl Torch {
    pub fn new(times: &[u32], seats: u32) -> Self {
        let mut times = times.to_vec();
        times.sort_by(|a, b| b.cmp(a));
        let loads = subsets(times.len() as u32, seats)
            .into_iter()
            .map(|load| (load << 1, times[load.trailing_zeros() as usize]));
        Self { loads: loads.collect(), times, seats }
    }
}

impl Problem for Torch {
    fn start(&self) -> u64 {
        (2 << self.times.len()) - 2
    }

    fn successors(&self, state: u64) -> impl Iterator<Item = (u64, u32)> {
        let at_torch = self.loads.iter().filter(move |&&(load, _)| load & !state == 0);
        at_torch.map(move |&(load, time)| (state ^ load ^ self.goal(), time))
    }

    /// Every crossing takes at least the quickest's time, and at best the slowest share boats.
    fn estimate(&self, state: u64) -> u32 {
        let mut near = near_bank(state, self.start());
        let quickest = self.times[self.times.len() - 1];
        let mut time = quickest * by_head_count(near.count_ones(), state & 1 == 1, self.seats);
        while near != 0 {
            time += self.times[near.trailing_zeros() as usize] - quickest;
            (0..self.seats).for_each(|_| near &= near.wrapping_sub(1));
        }
        time
    }
}

fn near_bank(state: u64, everyone: u64) -> u64 {
    (if state & 1 == 1 { state ^ everyone } else { state }) >> 1
}

/// Every set of one to `most` of so many people.
fn subsets(people: u32, most: u32) -> Vec<u64> {
    let mut sets = vec![0u64];
    for person in 0..people {
        let with_person: Vec<u64> =
            sets.iter().filter(|set| set.count_ones() < most).map(|set| set | 1 << person).collect();
        sets.extend(with_person);
    }
    sets.split_off(1)
}
