//! Wolf, goat and cabbage: the only place where its cast and rules are written down.

use super::{Cast, Puzzle, Role};
use crate::never;

const CAST: Cast = Cast::new(&[
    Role::new("man").symbol("M").aliases(&["farmer", "boatman", "ferryman", "peasant"]).icon("🧑‍🌾"),
    Role::new("wolf").symbol("W").icon("🐺").passenger(),
    Role::new("goat").symbol("G").aliases(&["sheep"]).icon("🐐").passenger(),
    Role::new("cabbage").symbol("C").icon("🥬").passenger(),
]);

/// A man must ferry a wolf, a goat and a cabbage, one at a time, with nothing eaten.
pub const WOLF_GOAT_CABBAGE: Puzzle = Puzzle::new(CAST)
    .title("Wolf, goat and cabbage")
    .seats(2)
    .rules(&[
        never!(CAST, "wolf and goat and not man").because("the wolf eats the goat"),
        never!(CAST, "goat and cabbage and not man").because("the goat eats the cabbage"),
    ])
    .checked();
