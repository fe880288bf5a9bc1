//! The examples in the manual and in the help are run, so they cannot go stale.

use std::{
    fs,
    path::{Path, PathBuf},
};

use harness::{Home, binary, in_workspace};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(in_workspace("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.chain([in_workspace("README.md")]).collect()
}

/// A `console` block shows commands with their output. Each page starts in an empty home.
#[test]
fn console_blocks_show_what_is_printed() {
    for page in pages() {
        let home = Home::default().with("LC_ALL", "C.UTF-8").with("COLUMNS", "80");
        let cases = trycmd::TestCases::new();
        for (name, value) in home.environment() {
            cases.env(name, value.to_str().unwrap());
        }
        cases
            .register_bins(["hilow", "deck-tool"].map(|name| (name, binary(name))))
            .case(page)
            .run();
    }
}

/// An `sh` block is a script. Those that call `cargo` are tried by `.ci/run` or by hand.
#[cfg(unix)]
#[test]
fn shell_blocks_succeed() {
    let mut scripts = 0;
    for page in pages() {
        let home = Home::default();
        let text = fs::read_to_string(page).unwrap();
        let blocks = text.split("```").filter_map(|block| block.strip_prefix("sh\n"));
        for script in blocks.filter(|script| !script.contains("cargo ") && !script.contains(".ci/"))
        {
            // The tests must pass with Rust alone; `.ci/run` sees to it that there is Python.
            if script.contains("python3") && home.shell("command -v python3").code != Some(0) {
                continue;
            }
            home.shell(script).ok();
            scripts += 1;
        }
    }
    assert!(scripts > 0);
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let exists = target.exists() && (anchor.is_empty() || has_heading(&target, anchor));
            assert!(exists, "{}: {link}", page.display());
        }
    }
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap();
    let mut headings = text.lines().filter_map(|line| line.strip_prefix("## "));
    headings.any(|heading| heading.to_lowercase().replace('`', "").replace(' ', "-") == anchor)
}

#[cfg(unix)]
#[test]
fn the_examples_in_the_help_succeed() {
    let topics = [
        "hilow",
        "hilow simulate",
        "deck-tool",
        "deck-tool deal",
        "deck-tool delete",
        "deck-tool sort",
        "deck-tool move",
        "deck-tool play",
        "deck-tool generate",
        "deck-tool odds",
        "deck-tool seal",
    ];
    for (topic, language) in topics.into_iter().flat_map(|topic| [(topic, "en"), (topic, "zh")]) {
        let home = Home::default();
        home.shell("deck-tool generate --count 2 --no-jokers --output club.pbn; yes h | hilow")
            .ok();
        let help = home.run(&format!("{topic} --help --lang {language}")).ok().out;
        let program = format!("  {}", topic.split(' ').next().unwrap());
        let examples: Vec<&str> = help.lines().filter(|line| line.starts_with(&program)).collect();
        assert!(!examples.is_empty(), "{help}");
        for example in examples {
            let command = example.trim().split("   ").next().unwrap().replace("1000000", "10");
            let dealt = command.contains("--player ")
                || command.contains("--round")
                || command.contains("--from");
            let start = if dealt {
                "deck-tool new --force; deck-tool deal"
            } else {
                "deck-tool new --force"
            };
            home.shell(&format!("{start}; {command}")).ok();
        }
    }
}
