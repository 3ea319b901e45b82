use fastrand::Rng;
use river_crossing::judge::{self, Cause, ReadError, Reader, State};

pub const UNTIDY: &[&str] = &[
    "MWGC -> ....\r\n.... <- MWGC\r\n",
    "MWGC -> ....\r.... <- MWGC\r",
    "MWGC -> ....\n.... <- MWGC",
    "\u{feff}MWGC -> ....\n.... <- MWGC\n",
    "\n\nMWGC -> ....\n \n\n.... <- MWGC\n\n",
    "  MWGC\t->\u{a0}....  \n....<-MWGC\u{a0}\n",
    "mwgc -> ....\n.... <- mwGc\n",
    "MWGC → ....\n....←MWGC\n",
    "MWGC <- ....\n.... -> MWGC\n",
    "\u{feff}# 人狼羊菜\nSample Input 1: \nMWGC -> ....\n  # the goal\nMWGC → goal:\u{a0}\n.... <- MWGC\n",
    "MWGC -> ....\n.... <- MWGC\nwhat follows is not read",
];

pub const BAD: &[(&[u8], u32, Cause)] = &[
    (b"", 1, Cause::NoStart),
    (b"# only a heading\n", 2, Cause::NoStart),
    (b"MWGC -> ....", 1, Cause::NoGoal),
    (b"MWGC -> ....\r\n", 2, Cause::NoGoal),
    (b"MWXC -> ....\n.... <- MWGC\n", 1, Cause::WrongLetter),
    (b"WMGC -> ....\n.... <- MWGC\n", 1, Cause::WrongLetter),
    (b"MWGC -> ....\n.... <- MWG\n", 2, Cause::WrongLetter),
    (b"MWGC -> ....\n.... <- MWG\xc2\n", 2, Cause::WrongLetter),
    (b"MWGC ....\n.... <- MWGC\n", 1, Cause::NoArrow),
    (b"MWGC => ....\n.... <- MWGC\n", 1, Cause::NoArrow),
    (b"\r\n\r\r\n\nMWGC -> ..G.\n", 5, Cause::OnBothBanks),
    (b"\n\n\n\n\n\n\n\n\n\n\nMWGC -> ....\n.... <- MW.C", 13, Cause::OnNeitherBank),
    (b"MWGC -> .... .... <- MWGC\n", 1, Cause::TrailingText),
    (b"MWGC -> ....\xef\xbb\n", 1, Cause::TrailingText),
    (b"\xff\xfeM\0W\0G\0C\0\n\0", 1, Cause::NotUtf8),
    (&[b' '; 5000], 1, Cause::TooLong),
    (&[b'\n'; 5000], 4098, Cause::TooLong),
];

#[test]
fn untidy_input_reads_as_clean_input_does() {
    for input in UNTIDY {
        assert_eq!(judge::read(input.as_bytes()), Ok((State::START, State::GOAL)), "{input:?}");
    }
}

#[test]
fn bad_input_has_a_line_and_a_cause() {
    for &(input, line, cause) in BAD {
        assert_eq!(judge::read(input), Err(ReadError { line, cause }), "{}", input.escape_ascii());
    }
}

#[test]
fn the_limit_is_exact() {
    let padded = |length: usize, end: &str| format!("{:>length$}{end}", "MWGC -> ....\n.... <- MWGC");
    for end in ["", "\n", "\r\n"] {
        assert_eq!(judge::read(padded(4096, end).as_bytes()), Ok((State::START, State::GOAL)));
        assert_eq!(judge::read(padded(4097, end).as_bytes()).unwrap_err().cause, Cause::TooLong);
    }
}

#[test]
fn a_state_parses_from_its_own_text() {
    for state in State::all() {
        assert_eq!(state.to_string().parse(), Ok(state));
    }
    assert_eq!("".parse::<State>(), Err(Cause::WrongLetter));
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

fn untidy_line(random: &mut Rng, state: State) -> String {
    let clean = state.to_string();
    let spaces = ["", " ", "\t", "\u{a0}", " \u{a0}\t"];
    let ends = ["\n", "\r", "\r\n"];
    let parts = [
        pick(random, &["", "# note", "Start:", " "]),
        pick(random, &ends),
        pick(random, &spaces),
        &clean[..4],
        pick(random, &spaces),
        pick(random, &["->", "<-", "→", "←"]),
        pick(random, &spaces),
        &clean[8..],
        pick(random, &spaces),
        pick(random, &ends),
    ];
    parts.concat().chars().map(|mark| if random.bool() { mark.to_ascii_lowercase() } else { mark }).collect()
}

#[test]
fn any_untidy_pair_reads_in_any_pieces() {
    let mut random = Rng::with_seed(1);
    for _ in 0..5000 {
        let (start, goal) = (State::from_bits(random.u8(..)), State::from_bits(random.u8(..)));
        let input = untidy_line(&mut random, start) + &untidy_line(&mut random, goal);
        let mut reader = Reader::new();
        input.as_bytes().chunks(random.usize(1..9)).for_each(|piece| reader.feed(piece));
        assert!(!reader.wants_more(), "{input:?}");
        assert_eq!(reader.finish(), Ok((start, goal)), "{input:?}");
    }
}

/// What the manual says, in `std`'s words.
fn plain_reading(input: &[u8]) -> Option<(State, State)> {
    let text = String::from_utf8_lossy(input).to_ascii_uppercase().replace([' ', '\t', '\u{a0}', '\u{feff}'], "");
    let text = text.replace(['→', '←'], "->").replace("<-", "->");
    let spelling = |state: &State| state.to_string().replace(' ', "").replace("<-", "->");
    let mut states = (text.split(['\r', '\n']))
        .filter(|line| !(line.is_empty() || line.starts_with('#') || line.ends_with(':')))
        .map(|line| State::all().find(|state| spelling(state) == line));
    Some((states.next()??, states.next()??))
}

#[test]
fn damaged_input_is_never_misread() {
    let mut random = Rng::with_seed(2);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut input = (untidy_line(&mut random, State::START) + &untidy_line(&mut random, State::GOAL)).into_bytes();
        for _ in 0..random.usize(1..4) {
            let (place, copied) = (random.usize(..input.len()), input[random.usize(..input.len())]);
            match random.u8(..3) {
                0 => input[place] = random.u8(..),
                1 => input.insert(place, copied),
                _ => drop(input.remove(place)),
            }
        }
        let read = judge::read(&input).ok();
        assert_eq!(read, plain_reading(&input), "{}", input.escape_ascii());
        accepted += usize::from(read.is_some());
    }
    assert!(accepted > 500);
}
