//! Names and icons for casts.

/// A name and its icon.
pub type Character = (&'static str, &'static str);

pub struct Theme {
    pub title: &'static str,
    /// Those who could row.
    pub people: &'static [Character],
    pub passengers: &'static [Character],
}

#[rustfmt::skip]
pub const THEMES: [Theme; 4] = [
    Theme {
        title: "To market",
        people: &[("farmer", "🤠"), ("miller", "👴"), ("baker", "👩"), ("shepherd", "🧔"), ("tinker", "🔧"), ("weaver", "🧶")],
        passengers: &[
            ("fox", "🦊"), ("goose", "🦢"), ("goat", "🐐"), ("pig", "🐖"), ("hen", "🐔"), ("dog", "🐕"),
            ("cat", "🐈"), ("rabbit", "🐇"), ("duck", "🦆"), ("cow", "🐄"), ("pony", "🐎"),
        ],
    },
    Theme {
        title: "The royal progress",
        people: &[("king", "🤴"), ("queen", "👸"), ("knight", "🛡"), ("wizard", "🧙"), ("jester", "🃏"), ("archer", "🏹")],
        passengers: &[
            ("dragon", "🐉"), ("unicorn", "🦄"), ("troll", "👹"), ("goblin", "👺"), ("owl", "🦉"), ("ghost", "👻"),
            ("frog", "🐸"), ("falcon", "🦅"), ("hound", "🐕"), ("bat", "🦇"), ("boar", "🐗"),
        ],
    },
    Theme {
        title: "The zoo moves house",
        people: &[("keeper", "👷"), ("vet", "🩺"), ("ranger", "🤠"), ("cook", "🍳"), ("guard", "💂"), ("trainer", "🎩")],
        passengers: &[
            ("lion", "🦁"), ("zebra", "🦓"), ("monkey", "🐒"), ("parrot", "🦜"), ("snake", "🐍"), ("panda", "🐼"),
            ("tiger", "🐯"), ("penguin", "🐧"), ("camel", "🐫"), ("otter", "🦦"), ("koala", "🐨"),
        ],
    },
    Theme {
        title: "The pirates' haul",
        people: &[("captain", "🦜"), ("pirate", "💀"), ("sailor", "⚓"), ("gunner", "💣"), ("pilot", "🧭"), ("smuggler", "🥷")],
        passengers: &[
            ("rat", "🐀"), ("crab", "🦀"), ("turtle", "🐢"), ("monkey", "🐒"), ("cat", "🐈"), ("hen", "🐔"),
            ("goat", "🐐"), ("lobster", "🦞"), ("lizard", "🦎"), ("seal", "🦭"), ("pig", "🐖"),
        ],
    },
];

/// For casts of individuals who can nearly all row.
#[rustfmt::skip]
pub const HIKERS: Theme = Theme {
    title: "The hike",
    people: &[
        ("Ann", "👩"), ("Bob", "👨"), ("Cleo", "👧"), ("Dev", "👦"), ("Eve", "👵"), ("Finn", "👴"),
        ("Gus", "🧔"), ("Hana", "👱"), ("Ivy", "🧕"), ("Jon", "👲"), ("Kim", "🧒"), ("Leo", "👳"),
    ],
    passengers: THEMES[0].passengers,
};
