//! One line of the cast list.

/// An individual, or several who are interchangeable. The fields are a puzzle file's cast keys.
#[derive(Clone, Copy, Debug)]
#[must_use = "a role's methods return the changed role, and leave this one as it was"]
pub struct Role<'a> {
    /// What rules and messages call it.
    pub name: &'a str,
    /// Its short name in states and loads.
    pub symbol: &'a str,
    /// More names for it in written plans.
    pub aliases: &'a [&'a str],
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
    /// The name of the place where it starts, if that is not the first.
    pub from: Option<&'a str>,
    /// Where it ends, if not at the last place, or at the first for one who starts at the last.
    pub to: Option<&'a str>,
    /// The most crossings that it may be aboard for.
    pub trips: Option<u32>,
    /// How pictures show it, if not by its symbol.
    pub icon: Option<&'a str>,
}

impl<'a> Role<'a> {
    /// One individual who rows, takes time 1, and goes from left to right.
    pub const fn new(name: &'a str) -> Self {
        Self {
            name,
            symbol: name,
            aliases: &[],
            groups: &[],
            count: 1,
            rows: true,
            weight: None,
            time: 1,
            from: None,
            to: None,
            trips: None,
            icon: None,
        }
    }

    /// Sets the short name.
    pub const fn symbol(self, symbol: &'a str) -> Self {
        Self { symbol, ..self }
    }

    /// Gives it more names in written plans.
    pub const fn aliases(self, aliases: &'a [&'a str]) -> Self {
        Self { aliases, ..self }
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

    /// Limits how many crossings it may be aboard for.
    pub const fn trips(self, trips: u32) -> Self {
        Self { trips: Some(trips), ..self }
    }

    /// Sets how pictures show it.
    pub const fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Names the place where it starts.
    pub const fn from(self, place: &'a str) -> Self {
        Self { from: Some(place), ..self }
    }

    /// Names the place where it ends, or `"any"`.
    pub const fn to(self, place: &'a str) -> Self {
        Self { to: Some(place), ..self }
    }

    /// Its name, its symbol, then its groups.
    pub(crate) const fn word(&self, nth: usize) -> Option<&'a str> {
        match nth {
            0 => Some(self.name),
            1 => Some(self.symbol),
            _ if nth - 2 < self.groups.len() => Some(self.groups[nth - 2]),
            _ => None,
        }
    }
}
