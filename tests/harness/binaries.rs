//! Building the programs. Cargo does that for a test only within their own packages.

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use serde_json::Value;

/// A path from the top of the repository.
pub fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

/// `hilow` or `deck-tool`, built from the present source: optimised if this program is.
pub fn binary(name: &str) -> &'static Path {
    static BUILT: LazyLock<Vec<PathBuf>> = LazyLock::new(build);
    BUILT.iter().find(|path| path.file_stem().unwrap() == name).unwrap()
}

fn build() -> Vec<PathBuf> {
    let output = Command::new(env!("CARGO"))
        .current_dir(in_workspace("."))
        .args(["build", "--workspace", "--bins", "--message-format=json-render-diagnostics"])
        .args((!cfg!(debug_assertions)).then_some("--release"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    messages.filter_map(|message| Some(message.unwrap()["executable"].as_str()?.into())).collect()
}
