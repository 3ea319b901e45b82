//! Names as English has them.

use alloc::{format, string::String};

/// Endings of plurals, each with the singular's. The more particular come first.
pub const PLURALS: [(&str, &str); 15] = [
    ("men", "man"),
    ("children", "child"),
    ("people", "person"),
    ("geese", "goose"),
    ("mice", "mouse"),
    ("lves", "lf"),
    ("thieves", "thief"),
    ("ives", "ife"),
    ("ches", "ch"),
    ("shes", "sh"),
    ("xes", "x"),
    ("sses", "ss"),
    ("uses", "us"),
    ("ies", "y"),
    ("s", ""),
];

/// The plural of a name. One that is plural already, or is not an English word, stays as it is.
pub fn plural(name: &str) -> String {
    let is_plural =
        PLURALS.iter().any(|(plural, _)| name.ends_with(plural)) && !name.ends_with("ss") && !name.ends_with("us");
    if is_plural
        || ["sheep", "deer", "fish"].iter().any(|same| name.ends_with(same))
        || !name.ends_with(|mark: char| mark.is_ascii_lowercase())
    {
        return name.into();
    }
    let ending = |&(plural, singular): &(&str, &str)| {
        let stem = name.strip_suffix(singular)?;
        let is_exception =
            (singular == "y" && stem.ends_with(['a', 'e', 'o', 'u'])) || (singular == "man" && stem == "hu");
        (!is_exception).then(|| format!("{stem}{plural}"))
    };
    PLURALS.iter().find_map(ending).unwrap_or_default()
}

/// A name with a space for each underscore that stands between letters.
pub fn spoken(name: &str) -> String {
    let is_gap =
        |at: usize| name[..at].ends_with(char::is_alphabetic) && name[at + 1..].starts_with(char::is_alphabetic);
    name.char_indices().map(|(at, mark)| if mark == '_' && is_gap(at) { ' ' } else { mark }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_and_gaps() {
        let names = ["missionary", "boy", "wolf", "fox", "wife", "human", "woman", "men", "guards", "princess", "狼"];
        let plurals = "missionaries boys wolves foxes wives humans women men guards princesses 狼";
        assert_eq!(names.map(plural).join(" "), plurals);
        assert_eq!(spoken("big_bad_wolf and A_1"), "big bad wolf and A_1");
    }
}
