//! The one parser of rules. It is a `const fn`, so [`never!`](crate::never) and puzzle files share it.
//!
//! ```text
//! rule      = condition ("and" condition)*
//! condition = "not" NAME | sum (("<" | "<=" | ">" | ">=" | "==" | "!=") sum)?
//! sum       = term ("+" term)*
//! term      = NAME | NUMBER | NUMBER "*" NAME
//! ```

use super::names::{is_name_byte, reject, same, word};
use super::{Cast, Comparison, MAX_NUMBER, Op, Party};

/// What is wrong with a rule's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// No role or group is called this.
    UnknownName,
    /// Rules have no `or`.
    Or,
    /// A number is over [`MAX_NUMBER`], or a sum could overflow.
    TooLarge,
    /// Only a name can stand here.
    ExpectedName,
    /// Only a name or a number can stand here.
    ExpectedTerm,
    /// The condition was already complete.
    ExpectedAnd,
}

impl Mistake {
    /// The cause and the remedy.
    pub const fn message(self) -> &'static str {
        match self {
            Self::UnknownName => "the rule names someone who is not in the cast",
            Self::Or => "a rule cannot say `or`; write two rules, one for each case",
            Self::TooLarge => "a number in a rule is at most 1,000,000,000, and a sum at most 10^18",
            Self::ExpectedName => "`not` and `*` are followed by one name",
            Self::ExpectedTerm => "expected a name or a whole number, 0 or more",
            Self::ExpectedAnd => {
                "expected `and` or the end of the rule; a condition is `not NAME`, a sum such as \
                 `a + 2 * b`, or two sums with one of `<`, `<=`, `>`, `>=`, `==`, `!=` between them"
            }
        }
    }
}

/// A [`Mistake`] and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleError<'a> {
    /// What is wrong.
    pub mistake: Mistake,
    /// The offending text, empty at the end of the rule.
    pub found: &'a str,
    /// Its offset in bytes.
    pub offset: usize,
}

/// Compiles `text` and returns how many instructions it takes. Those that fit are written to `ops`.
pub const fn compile<'a>(cast: &Cast, text: &'a str, ops: &mut [Op]) -> Result<usize, RuleError<'a>> {
    let mut parser = Parser { cast, rest: text, found: "", token: Token::End, ops, length: 0, constant: 0, reach: 0 };
    match parser.rule() {
        Ok(()) => Ok(parser.length),
        Err(mistake) => Err(RuleError {
            mistake: if matches!(parser.token, Token::Or) { Mistake::Or } else { mistake },
            found: parser.found,
            offset: text.len() - parser.rest.len() - parser.found.len(),
        }),
    }
}

/// [`compile`] for constants.
///
/// # Panics
///
/// On a mistake, which makes it a compile error.
pub const fn must_compile(cast: &Cast, text: &str, ops: &mut [Op]) -> usize {
    match compile(cast, text, ops) {
        Ok(length) => length,
        Err(error) => reject(error.found, error.mistake.message()),
    }
}

/// `?` calls trait methods, so a `const fn` spells it out.
macro_rules! attempt {
    ($result:expr) => {
        if let Err(mistake) = $result {
            return Err(mistake);
        }
    };
}

const MAX_SUM: u64 = 10u64.pow(18);

#[derive(Clone, Copy)]
enum Token {
    Name(u64),
    Unknown,
    Number(u32),
    HugeNumber,
    Compare(Comparison),
    Plus,
    Times,
    And,
    Or,
    Not,
    Stray,
    End,
}

struct Parser<'text, 'a> {
    cast: &'a Cast<'a>,
    token: Token,
    /// The token's text, and what follows it.
    found: &'text str,
    rest: &'text str,
    ops: &'a mut [Op],
    length: usize,
    constant: i64,
    /// How far from zero the current condition's sum can get.
    reach: u64,
}

impl Parser<'_, '_> {
    const fn rule(&mut self) -> Result<(), Mistake> {
        loop {
            self.advance();
            attempt!(self.condition());
            match self.token {
                Token::And => {}
                Token::End => return Ok(()),
                _ => return Err(Mistake::ExpectedAnd),
            }
        }
    }

    const fn condition(&mut self) -> Result<(), Mistake> {
        (self.constant, self.reach) = (0, 0);
        let mut comparison = Comparison::ABOVE;
        if let Token::Not = self.token {
            self.advance();
            attempt!(self.name(1));
            comparison = Comparison::EQUAL;
        } else {
            attempt!(self.sum(1));
            if let Token::Compare(written) = self.token {
                self.advance();
                attempt!(self.sum(-1));
                comparison = written;
            }
        }
        self.emit(Op::Test { constant: self.constant, comparison });
        Ok(())
    }

    const fn sum(&mut self, sign: i64) -> Result<(), Mistake> {
        loop {
            attempt!(self.term(sign));
            let Token::Plus = self.token else { return Ok(()) };
            self.advance();
        }
    }

    const fn term(&mut self, sign: i64) -> Result<(), Mistake> {
        let number = match self.token {
            Token::Name(_) | Token::Unknown => return self.name(sign),
            Token::Number(number) => sign * number as i64,
            Token::HugeNumber => return Err(Mistake::TooLarge),
            _ => return Err(Mistake::ExpectedTerm),
        };
        self.advance();
        if let Token::Times = self.token {
            self.advance();
            return self.name(number);
        }
        self.constant += number;
        self.widen(number.unsigned_abs())
    }

    const fn name(&mut self, times: i64) -> Result<(), Mistake> {
        let who = match self.token {
            Token::Name(who) => who,
            Token::Unknown => return Err(Mistake::UnknownName),
            _ => return Err(Mistake::ExpectedName),
        };
        attempt!(self.widen(times.unsigned_abs() * self.cast.heads(Party(self.cast.everyone().0 & who))));
        self.emit(Op::Add { times, who });
        self.advance();
        Ok(())
    }

    /// Bounding each sum here is what lets rules run without overflow checks.
    const fn widen(&mut self, by: u64) -> Result<(), Mistake> {
        self.reach += by;
        if self.reach > MAX_SUM { Err(Mistake::TooLarge) } else { Ok(()) }
    }

    const fn emit(&mut self, op: Op) {
        if self.length < self.ops.len() {
            self.ops[self.length] = op;
        }
        self.length += 1;
    }

    const fn advance(&mut self) {
        while let width @ 1.. = space_width(self.rest.as_bytes()) {
            self.rest = self.rest.split_at(width).1;
        }
        let bytes = self.rest.as_bytes();
        let (token, length) = match *bytes {
            [] => (Token::End, 0),
            [b'+', ..] => (Token::Plus, 1),
            [b'*', ..] => (Token::Times, 1),
            [b'=', b'=', ..] => (Token::Compare(Comparison::EQUAL), 2),
            [b'!', b'=', ..] => (Token::Compare(Comparison { below: true, equal: false, above: true }), 2),
            [sign @ (b'<' | b'>'), ..] => {
                let equal = matches!(bytes, [_, b'=', ..]);
                let comparison = Comparison { below: sign == b'<', equal, above: sign == b'>' };
                (Token::Compare(comparison), 1 + equal as usize)
            }
            [first, ..] if is_name_byte(first) => {
                let length = word_width(bytes);
                (classify(self.cast, self.rest.split_at(length).0), length)
            }
            _ => (Token::Stray, 1),
        };
        self.token = token;
        (self.found, self.rest) = self.rest.split_at(length);
    }
}

const fn space_width(bytes: &[u8]) -> usize {
    match bytes {
        [byte, ..] if byte.is_ascii_whitespace() => 1,
        [0xC2, 0xA0, ..] => 2,       // no-break space
        [0xE3, 0x80, 0x80, ..] => 3, // ideographic space
        _ => 0,
    }
}

const fn word_width(bytes: &[u8]) -> usize {
    let mut width = 0;
    while width < bytes.len() && is_name_byte(bytes[width]) && space_width(bytes.split_at(width).1) == 0 {
        width += 1;
    }
    width
}

const fn classify(cast: &Cast, text: &str) -> Token {
    if text.as_bytes()[0].is_ascii_digit() {
        return match u32::from_str_radix(text, 10) {
            Ok(number) if number <= MAX_NUMBER => Token::Number(number),
            Err(error) if !matches!(error.kind(), core::num::IntErrorKind::PosOverflow) => Token::Stray,
            _ => Token::HugeNumber,
        };
    }
    match fields_called(cast, text, false) {
        Some(who) => Token::Name(who),
        None if text.eq_ignore_ascii_case("and") => Token::And,
        None if text.eq_ignore_ascii_case("or") => Token::Or,
        None if text.eq_ignore_ascii_case("not") => Token::Not,
        None if text.eq_ignore_ascii_case("everyone") => Token::Name(u64::MAX),
        None => match fields_called(cast, text, true) {
            Some(who) => Token::Name(who),
            None => Token::Unknown,
        },
    }
}

/// The fields of the role or group called `text`, if that has exactly one meaning.
const fn fields_called(cast: &Cast, text: &str, any_case: bool) -> Option<u64> {
    let mut meaning = None;
    let mut who = 0;
    let mut role = 0;
    while role < cast.roles().len() {
        let mut nth = 0;
        while let Some(candidate) = word(&cast.roles()[role], nth) {
            if same(candidate, text) || (any_case && candidate.eq_ignore_ascii_case(text)) {
                // A role's name and its symbol mean the same.
                let candidate = if nth < 2 { cast.roles()[role].name } else { candidate };
                if matches!(meaning, Some(earlier) if !same(earlier, candidate)) {
                    return None;
                }
                meaning = Some(candidate);
                who |= cast.field(role);
            }
            nth += 1;
        }
        role += 1;
    }
    if who == 0 { None } else { Some(who) }
}

impl core::fmt::Display for RuleError<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(f, "at `{}`: {}", self.found, self.mistake.message())
    }
}

impl core::error::Error for RuleError<'_> {}
