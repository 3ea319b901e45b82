//! The `[[rule]]`s of a puzzle file.

use super::diagnostic::{Diagnostic, Span, suggestion};
use super::top::Places;
use super::values::{Table, Text, Value};
use crate::catalogue::{self, Arena};
use crate::puzzle::rule_parser::{self, RuleError};
use crate::{Cast, Rule, Scope};

const EXAMPLE: &str = r#"never = "fox and hen and not farmer""#;

/// The rules, and where each one's conditions are.
pub fn read<'a>(
    arena: &'a Arena,
    top: &Table<'_, 'a>,
    cast: &Cast,
    places: &Places<'a>,
    text: &str,
) -> Result<(Vec<Rule<'a>>, Vec<Span>), Diagnostic> {
    let rule = |value: Value<'_, 'a>| {
        let table = value.table(EXAMPLE)?.only(&["never", "where", "because"])?;
        let missing = || Diagnostic::at(value.span(), format!("missing key `never`; write a rule as `{EXAMPLE}`"));
        let never = table.read("never", Value::text)?.ok_or_else(missing)?;
        let mut rule = catalogue::rule(arena, cast, never.text).map_err(|error| explain(error, &never, cast, text))?;
        rule = table.read("because", Value::text)?.map_or(rule, |because| rule.because(because.text));
        Ok((table.read("where", |value| scoped(arena, rule, value, places))?.unwrap_or(rule), never.span))
    };
    let rules = top.read("rule", |value| value.list("a list; start each rule with `[[rule]]`, in double brackets"))?;
    rules.into_iter().flatten().map(rule).collect()
}

fn scoped<'a>(
    arena: &'a Arena,
    rule: Rule<'a>,
    value: Value<'_, 'a>,
    places: &Places<'a>,
) -> Result<Rule<'a>, Diagnostic> {
    let names = value.names()?.into_iter().map(|name| places.check(name, &["banks", "boat", "anywhere"]));
    let names = names.collect::<Result<Vec<&str>, Diagnostic>>()?;
    let says = |word: &str| names.contains(&word) || names.contains(&"anywhere");
    let named: Vec<&str> = places.0.iter().copied().filter(|place| !says("banks") && names.contains(place)).collect();
    let scope = match (says("banks") || !named.is_empty(), says("boat")) {
        (true, true) => Scope::Anywhere,
        (true, false) => Scope::Banks,
        (false, true) => Scope::Boat,
        (false, false) => {
            return Err(Diagnostic::at(value.span(), "`where` names no place; leave it out for anywhere"));
        }
    };
    Ok(rule.at(arena.alloc_slice_copy(&named)).scope(scope))
}

fn explain(error: RuleError, Text { text: never, span: whole }: &Text, cast: &Cast, text: &str) -> Diagnostic {
    // Where the string has escapes, offsets in it are not offsets in the file.
    let start = text[whole.clone()].find(never).map(|quotes| whole.start + quotes + error.offset);
    let message = match (error.mistake, &*error.found) {
        (rule_parser::Mistake::UnknownName, name) => {
            let known = cast.roles().iter().flat_map(|role| (0..).map_while(|nth| role.word(nth)));
            let nearest = suggestion(name.trim_start_matches("previous."), known.chain(["everyone"]));
            format!("`{name}` is not in the cast{nearest} A rule uses the names and groups under `[cast]`.")
        }
        (mistake, "") => format!("the rule ends too soon: {}", mistake.message()),
        _ => error.to_string(),
    };
    Diagnostic::at(start.map_or(whole.clone(), |start| start..start + error.found.len()), message)
}
