//! One line of the cast list.

use super::Side;

/// An individual, or several who are interchangeable. The fields are a puzzle file's cast keys.
#[derive(Clone, Copy, Debug)]
pub struct Role<'a> {
    /// What rules and messages call it.
    pub name: &'a str,
    /// Its short name in states and loads.
    pub symbol: &'a str,
    /// Names that rules may use for this role and others together.
    pub groups: &'a [&'a str],
    /// How many there are.
    pub count: u32,
    /// Whether it can take the boat across.
    pub rows: bool,
    /// What each one weighs.
    pub weight: Option<u32>,
    /// The least time that a crossing takes with it aboard.
    pub time: u32,
    /// Where it starts.
    pub from: Side,
    /// Where it ends, if not on the other bank.
    pub to: Option<Side>,
}

impl<'a> Role<'a> {
    /// One individual who rows, takes time 1, and goes from left to right.
    pub const fn new(name: &'a str) -> Self {
        Self {
            name,
            symbol: name,
            groups: &[],
            count: 1,
            rows: true,
            weight: None,
            time: 1,
            from: Side::Left,
            to: None,
        }
    }

    /// Sets the short name.
    pub const fn symbol(self, symbol: &'a str) -> Self {
        Self { symbol, ..self }
    }

    /// Sets the groups that it belongs to.
    pub const fn groups(self, groups: &'a [&'a str]) -> Self {
        Self { groups, ..self }
    }

    /// Sets how many there are.
    pub const fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    /// Makes it one who cannot row.
    pub const fn passenger(self) -> Self {
        Self { rows: false, ..self }
    }

    /// Sets what each one weighs.
    pub const fn weight(self, weight: u32) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// Sets its crossing time.
    pub const fn time(self, time: u32) -> Self {
        Self { time, ..self }
    }

    /// Sets where it starts and where it ends.
    pub const fn goes(self, from: Side, to: Side) -> Self {
        Self { from, to: Some(to), ..self }
    }

    /// The bank that it must end on.
    pub const fn destination(&self) -> Side {
        match self.to {
            Some(side) => side,
            None => self.from.other(),
        }
    }
}
