//! Reading what a person types at a prompt.

use std::io::{BufRead, Read};

/// Longer than any real answer.
const MAX_BYTES: usize = 16 * 1024;

/// The next line without its surrounding spaces, or `None` when the input has ended or failed.
///
/// A line that is not UTF-8, or is too long to keep, comes back with `\u{fffd}` in it, and so is
/// no answer to anything.
pub fn read_answer(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    if input.take(MAX_BYTES as u64).read_until(b'\n', &mut line).ok()? == 0 {
        return None;
    }
    if line.len() == MAX_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        line.push(0xff);
    }
    Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
}

/// Reads yes or no, in either language and any letter case or width.
pub fn is_yes(answer: &str) -> Option<bool> {
    match cards::fold(answer).as_str() {
        "y" | "yes" | "是" => Some(true),
        "n" | "no" | "否" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_line_is_one_bad_answer() {
        let text = format!("y{}\n ＮＯ \r\nyes", " ".repeat(100_000));
        let mut input = text.as_bytes();
        let answers: Vec<_> =
            std::iter::from_fn(|| read_answer(&mut input)).map(|line| is_yes(&line)).collect();
        assert_eq!(answers, [None, Some(false), Some(true)]);
    }
}
