//! Reading a state. Its shape says which notation it is in.

use super::error::excerpt;
use super::signs::{Way, find_arrow, may_begin_a_head, unbracketed};
use super::{NameReader, Scribe, TextError};
use crate::position::{Load, Position};
use crate::{Place, Role, State};
use smallvec::{SmallVec, smallvec};

/// A state as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenState<'a> {
    /// The state. Memory that was left out is as it is before the first crossing.
    pub position: Position<'a>,
    /// Whether it had its memory, in braces.
    pub has_memory: bool,
    /// Whether it was bare numbers, which do not say whom they count.
    pub(crate) is_tuple: bool,
}

impl<'a> WrittenState<'a> {
    fn bare(position: Position<'a>) -> Self {
        Self { position, has_memory: false, is_tuple: false }
    }
}

/// The text for each place, in order.
type Banks<'t> = SmallVec<[&'t str; 8]>;

impl<'a> Scribe<'a> {
    /// Reads a state in any notation that fits the puzzle.
    ///
    /// # Errors
    ///
    /// If the text is not a state of this puzzle, or the puzzle is not packed.
    pub fn read_state(&self, text: &str) -> Result<State, TextError> {
        self.read_position(text)?.position.state().ok_or(TextError::TooWide)
    }

    /// [`Scribe::read_state`] for a puzzle of any size.
    ///
    /// # Errors
    ///
    /// If the text is not a state of this puzzle.
    pub fn read_position(&self, text: &str) -> Result<WrittenState<'a>, TextError> {
        NameReader::new(*self).read_state(text)
    }
}

impl<'a> NameReader<'a> {
    pub(crate) fn read_state(&self, text: &str) -> Result<WrittenState<'a>, TextError> {
        let text = text.trim();
        let is_memory =
            |inside: &str| ["phase", "trips", "previous"].iter().any(|word| inside.trim().starts_with(word));
        match text.strip_suffix('}').and_then(|text| text.rsplit_once('{')) {
            Some((places, memory)) if is_memory(memory) => {
                let mut state = self.read_places(places.trim())?;
                self.read_memory(&mut state.position, memory)?;
                Ok(WrittenState { has_memory: true, ..state })
            }
            _ => self.read_places(text),
        }
    }

    fn read_places(&self, text: &str) -> Result<WrittenState<'a>, TextError> {
        let puzzle = self.scribe.puzzle;
        let inside = unbracketed(text.trim_end_matches('.'));
        let has_a_river = || inside.bytes().any(|byte| matches!(byte, b'|' | b'~') || may_begin_a_head(byte));
        if puzzle.places.len() == 2 && inside.starts_with(|mark: char| mark.is_ascii_digit()) && !has_a_river() {
            return self.read_counts(text, inside);
        }
        let parts = if inside.contains(':') { self.split_named_places(inside) } else { self.split_at_rivers(inside) };
        let (banks, boat) = parts.ok_or_else(|| self.not_a_state(text))?;

        let roles = puzzle.cast.roles();
        let mut counts: SmallVec<[u32; 32]> = smallvec![0; roles.len() * banks.len()];
        for (place, bank) in banks.iter().enumerate() {
            let named = self.read_crowd(unbracketed(bank.trim().trim_start_matches('@')), true)?;
            named.members().for_each(|(role, count)| counts[role * banks.len() + place] = count);
        }
        let count = |role: usize, place: Place| counts[role * banks.len() + place.index()];
        let in_all = |counts: &[u32]| counts.iter().copied().map(u64::from).sum::<u64>();
        let is_wrong = |(counts, role): (&[u32], &Role)| in_all(counts) != u64::from(role.count);
        if let Some(role) = counts.chunks(banks.len()).zip(roles).position(is_wrong) {
            return Err(self.does_not_add_up(text, role));
        }
        match boat {
            // `Boat: left` is believed even if the sole rower is elsewhere, as an arrow is not.
            Some(boat) if inside.contains(':') => Ok(WrittenState::bare(Position::with_counts(puzzle, boat, count))),
            _ => self.placed(text, boat, count),
        }
    }

    /// Splits `WC <- MG`, `WC|MG` or `H1 | @ W1 | .`, and finds the boat if it is shown.
    fn split_at_rivers<'t>(&self, text: &'t str) -> Option<(Banks<'t>, Option<Place>)> {
        let puzzle = self.scribe.puzzle;
        let has_two_banks = puzzle.places.len() == 2;
        // `=>` and a bare `>` are never the river, since they stand between states and after loads.
        let arrow = find_arrow(text).filter(|(at, _)| at.len() > 1 && !text[at.clone()].contains('='));
        if let Some((at, way)) = arrow.filter(|_| has_two_banks) {
            let boat = if way == Way::Right { Place::FIRST } else { puzzle.last_place() };
            return Some((smallvec![&text[..at.start], &text[at.end..]], Some(boat)));
        }
        let banks: Banks = match text.split_once(['|', '~']) {
            Some((left, right)) if has_two_banks => smallvec![left, right.trim_start_matches(['|', '~'])],
            _ => text.splitn(puzzle.places.len() + 1, '|').collect(),
        };
        if banks.len() != puzzle.places.len() {
            return None;
        }
        let mut boats = puzzle.each_place().filter(|place| banks[place.index()].trim_start().starts_with('@'));
        let boat = boats.next();
        boats.next().is_none().then_some((banks, boat))
    }

    /// Splits `Left: Ann, Bob | Right: Cy | Boat: left`, whose parts may be in any order.
    fn split_named_places<'t>(&self, text: &'t str) -> Option<(Banks<'t>, Option<Place>)> {
        let place = |name: &str| {
            let name = name.trim().to_lowercase();
            self.place(&name).or_else(|| self.place(name.strip_suffix(" bank").or(name.strip_suffix(" side"))?))
        };
        let mut banks: SmallVec<[Option<&str>; 8]> = smallvec![None; self.scribe.puzzle.places.len()];
        let mut boat = None;
        for part in text.split('|') {
            let (name, contents) = part.split_once(':')?;
            let is_repeated = match place(name) {
                Some(place) => banks[place.index()].replace(contents).is_some(),
                None if name.trim().eq_ignore_ascii_case("boat") => boat.replace(place(contents)?).is_some(),
                None => return None,
            };
            if is_repeated {
                return None;
            }
        }
        Some((banks.into_iter().collect::<Option<_>>()?, boat))
    }

    /// A sole rower has the boat whatever was written, unless the puzzle starts them apart.
    #[inline]
    pub(super) fn placed(
        &self,
        text: &str,
        boat: Option<Place>,
        count: impl Fn(usize, Place) -> u32,
    ) -> Result<WrittenState<'a>, TextError> {
        let puzzle = self.scribe.puzzle;
        let with_rower = puzzle.cast.sole_rower().and_then(|rower| {
            let keeps_the_boat = boat.is_none() || puzzle.start_count(rower, puzzle.start_boat()) == 1;
            puzzle.each_place().find(|&place| keeps_the_boat && count(rower, place) == 1)
        });
        let boat = with_rower.or(boat).ok_or_else(|| self.not_a_state(text))?;
        Ok(WrittenState::bare(Position::with_counts(puzzle, boat, count)))
    }

    /// Reads `phase 2 / trips 2*ann bob / previous ann bob`.
    fn read_memory(&self, position: &mut Position, text: &str) -> Result<(), TextError> {
        let puzzle = self.scribe.puzzle;
        let mut phase = 1;
        let mut trips = Load::default();
        let mut previous = Load::default();
        for part in text.split('/').map(str::trim) {
            let is_possible = match part.split_once(char::is_whitespace).unwrap_or((part, "")) {
                ("phase", number) => {
                    phase = number.trim().parse().unwrap_or(0);
                    (1..=puzzle.cycle.unwrap_or(0)).contains(&phase)
                }
                ("trips", names) => {
                    trips = self.read_crowd(names, false)?;
                    trips.members().all(|(role, trips)| Some(trips) <= puzzle.cast.roles()[role].trips)
                }
                ("previous", names) => {
                    previous = self.read_crowd(names, false)?;
                    puzzle.remembers_load() && self.scribe.excess(&previous).is_none()
                }
                _ => false,
            };
            if !is_possible {
                return Err(TextError::NotMemory { text: excerpt(part), example: self.example_state() });
            }
        }
        position.set_memory(phase - 1, &previous, &trips);
        Ok(())
    }
}
