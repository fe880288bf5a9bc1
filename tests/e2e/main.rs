//! The real programs, used as people and scripts use them.

#![cfg(test)]

mod command_line;
mod compatibility;
mod conventions;
mod deck_tool;
mod docs;
#[cfg(target_os = "linux")]
mod file_system;
mod hilow;

use serde_json::Value;

/// The codes in a JSON array, with spaces between.
fn codes(cards: &Value) -> String {
    let codes: Vec<&str> = list(cards).iter().map(|card| card.as_str().unwrap()).collect();
    codes.join(" ")
}

fn list(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

/// The sizes of the hands in a deck or a deal.
fn hand_sizes(deck: &Value) -> Vec<usize> {
    list(&deck["hands"]).iter().map(|hand| list(hand).len()).collect()
}

/// Files that a program must refuse and leave alone, made from a good one, with the cause.
fn bad_files(good: &[u8]) -> [(Vec<u8>, &'static str); 6] {
    let text = std::str::from_utf8(good).unwrap();
    [
        (good[..good.len() / 2].to_vec(), "is damaged"),
        (Vec::new(), "is damaged"),
        (text.replacen("\"seed\"", "\"sead\"", 1).into(), "is damaged"),
        (text.replace("\"version\": ", "\"version\": 9").into(), "newer release"),
        (br#"{"name": "package", "version": 1}"#.to_vec(), "not saved by this program"),
        (b"\x89PNG\r\n\x1a\n".to_vec(), "not saved by this program"),
    ]
}
