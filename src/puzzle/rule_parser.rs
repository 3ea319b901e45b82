//! The one parser of rules. It is a `const fn`, so [`never!`](crate::never) and puzzle files share it.
//!
//! ```text
//! rule      = condition ("and" condition)*
//! condition = "not" NAME | sum (("<" | "<=" | ">" | ">=" | "==" | "!=") sum)?
//! sum       = term ("+" term)*
//! term      = NAME | NUMBER | NUMBER "*" NAME
//! NAME      = ["previous."] (ROLE | GROUP | "everyone" | "weight") | "boat" | "phase"
//! ```

use super::message::Message;
use super::rule_lexer::{Token, next_token, split_word, trim_start};
use super::{Cast, Comparison, Excerpt, Op, attempt};

/// What is wrong with a rule's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// No role or group is called this.
    UnknownName,
    /// Rules have no `or`.
    Or,
    /// A number is over [`MAX_NUMBER`](super::MAX_NUMBER), or a sum could overflow.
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
pub struct RuleError {
    /// What is wrong.
    pub mistake: Mistake,
    /// The offending text, empty at the end of the rule.
    pub found: Excerpt,
    /// Its offset in bytes.
    pub offset: usize,
}

/// Compiles `text` into `ops`, which has the length that [`room_for`] gives, and returns how many it has filled.
pub(crate) const fn compile(cast: &Cast, text: &str, ops: &mut [Op]) -> Result<usize, RuleError> {
    let mut parser = Parser { cast, rest: text, found: "", token: Token::End, ops, length: 0, constant: 0, reach: 0 };
    match parser.rule() {
        Ok(()) => Ok(parser.length),
        Err(mistake) => Err(RuleError {
            mistake: if matches!(parser.token, Token::Or) { Mistake::Or } else { mistake },
            found: Excerpt::of(parser.found),
            offset: text.len() - parser.rest.len() - parser.found.len(),
        }),
    }
}

/// Enough room for a rule's instructions: an `Add` for each name, and a `Test` for each `and` and for the end.
///
/// It takes no cast, because an array's length may not depend on a generic type's constants.
#[doc(hidden)]
pub const fn room_for(text: &str) -> usize {
    let mut room = 1;
    let mut rest = trim_start(text);
    while !rest.is_empty() {
        let word = split_word(rest).0;
        room += !matches!(word.as_bytes(), [] | [b'0'..=b'9', ..]) as usize;
        // What is not a word is a sign, of one byte.
        rest = trim_start(rest.split_at(if word.is_empty() { 1 } else { word.len() }).1);
    }
    room
}

/// A rule's instructions, held in a constant.
#[doc(hidden)]
pub struct Compiled<const ROOM: usize> {
    ops: [Op; ROOM],
    length: usize,
}

impl<const ROOM: usize> Compiled<ROOM> {
    /// The instructions for `text`.
    ///
    /// # Panics
    ///
    /// On a mistake, which makes it a compile error.
    pub const fn new(cast: &Cast, text: &str) -> Self {
        let mut ops = [Op::BLANK; ROOM];
        match compile(cast, text, &mut ops) {
            Ok(length) => Self { ops, length },
            Err(error) => Message::at(&error.found).then(error.mistake.message()).panic(),
        }
    }

    /// The instructions.
    pub const fn ops(&self) -> &[Op] {
        self.ops.split_at(self.length).0
    }
}

const MAX_SUM: u64 = 10u64.pow(18);

/// A recursive-descent parser, with a method for each line of the grammar.
struct Parser<'text, 'a> {
    cast: &'a Cast<'a>,
    token: Token,
    /// The token's text, and what follows it.
    found: &'text str,
    rest: &'text str,
    ops: &'a mut [Op],
    /// How many instructions there are so far.
    length: usize,
    /// The current condition's plain numbers, summed.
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
        self.constant = 0;
        self.reach = 0;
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
            Token::Name { .. } | Token::Unknown => return self.name(sign),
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
        let (term, most) = match self.token {
            Token::Name { term, most } => (term, most),
            Token::Unknown => return Err(Mistake::UnknownName),
            _ => return Err(Mistake::ExpectedName),
        };
        attempt!(self.widen(times.unsigned_abs().saturating_mul(most)));
        self.emit(Op::Add { times, term });
        self.advance();
        Ok(())
    }

    /// Bounding each sum here is what lets rules run without overflow checks.
    const fn widen(&mut self, by: u64) -> Result<(), Mistake> {
        self.reach = self.reach.saturating_add(by);
        if self.reach > MAX_SUM { Err(Mistake::TooLarge) } else { Ok(()) }
    }

    const fn emit(&mut self, op: Op) {
        self.ops[self.length] = op;
        self.length += 1;
    }

    const fn advance(&mut self) {
        let text = trim_start(self.rest);
        let (token, length) = next_token(self.cast, text);
        self.token = token;
        (self.found, self.rest) = text.split_at(length);
    }
}

impl core::fmt::Display for RuleError {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(f, "at `{}`: {}", self.found, self.mistake.message())
    }
}

impl core::error::Error for RuleError {}
