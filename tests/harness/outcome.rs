//! What a program printed, and how it ended.

use std::process::Output;

use serde_json::Value;

/// A program that has ended.
#[derive(Debug)]
pub struct Outcome {
    /// Its exit code, unless a signal ended it.
    pub code: Option<i32>,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { code: output.status.code(), out, err }
    }
}

impl Outcome {
    /// Asserts success.
    #[track_caller]
    #[expect(
        clippy::return_self_not_must_use,
        reason = "the assertion is often all that is wanted"
    )]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self
    }

    /// Asserts success, and reads the output as one JSON value.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok().out).unwrap()
    }

    /// Reads each line of the output as JSON.
    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts this exit code, no output, and an error that has these words.
    #[track_caller]
    pub fn refused(&self, code: i32, words: &str) {
        assert!(self.code == Some(code) && self.out.is_empty(), "not exit {code}: {self:#?}");
        assert!(self.err.contains(words), "no {words:?} in {self:#?}");
    }
}
