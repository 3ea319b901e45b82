//! The judge: its table, its reader and its binary.

mod binary;
mod reader;
mod table;

/// Input and output for all 256 pairs.
fn published_answers() -> Vec<(String, String)> {
    let cases: Vec<serde_json::Value> = serde_json::from_str(include_str!("../data/judge-answers.json")).unwrap();
    assert_eq!(cases.len(), 256);
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    cases.iter().map(|case| (text(&case["input"]), text(&case["output"]))).collect()
}
