//! What both programs do alike: streams, colour, language, help.

use harness::Home;

const SHOWN_TO_PEOPLE: [&str; 9] = [
    "deck-tool new",
    "deck-tool deal --seed demo --sort suit",
    "deck-tool delete Qs",
    "deck-tool generate --count 2 --seed demo --players 9",
    "hilow --seed demo",
    "hilow rules",
    "hilow stats",
    "hilow review",
    "hilow simulate --games 100 --seed demo",
];

/// Everything that those commands print, on both streams.
fn everything(home: &Home, flags: &str) -> String {
    let run =
        |line| home.feed(&format!("{line}{flags}"), "?\n".to_owned() + &"h\n".repeat(25)).ok();
    SHOWN_TO_PEOPLE.map(run).map(|outcome| outcome.out + &outcome.err).concat()
}

fn columns(line: &str) -> usize {
    line.chars().map(|letter| if letter >= '\u{2e80}' { 2 } else { 1 }).sum()
}

fn has_chinese(text: &str) -> bool {
    text.chars().any(|letter| ('\u{4e00}'..='\u{9fff}').contains(&letter))
}

#[test]
fn pipes_get_colour_only_when_it_is_asked_for() {
    assert!(!everything(&Home::default(), "").contains('\x1b'));
    let home = Home::default().with("NO_COLOR", "1");
    assert!(everything(&home, " --color always").contains("\x1b[31m♥"));
    for line in
        ["deck-tool show --format json", "deck-tool show --format csv", "hilow stats --json"]
    {
        let plain = home.run(line).ok().out;
        assert_eq!(home.run(&format!("{line} --color always --lang zh --ascii")).ok().out, plain);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_colour_unless_the_environment_says_no() {
    let is_coloured = |home: Home| {
        let mut terminal = harness::Terminal::open(&home, "deck-tool sort Ah", (80, 24));
        assert!(terminal.ends().success() && terminal.text().contains("♥A"));
        String::from_utf8(terminal.screen().contents_formatted().into()).unwrap().contains("31m")
    };
    assert!(is_coloured(Home::default()));
    assert!(!is_coloured(Home::default().with("NO_COLOR", "1")));
    assert!(!is_coloured(Home::default().with("TERM", "dumb")));
}

#[cfg(unix)]
#[test]
fn the_test_terminal_sees_words_that_wrap_at_its_edge() {
    let home = Home::default();
    let mut terminal = harness::Terminal::open(&home, "echo Your game is saved", (11, 4));
    assert!(terminal.sees("is saved").text().starts_with("Your game i\ns saved"));
}

#[test]
fn ascii_is_ascii_by_flag_or_by_locale() {
    assert!(!everything(&Home::default(), "").is_ascii());
    assert!(everything(&Home::default(), " --ascii").is_ascii());
    assert!(everything(&Home::default().with("LC_ALL", "en_US.ISO-8859-1"), "").is_ascii());
}

#[test]
fn tables_fit_and_stay_in_line_in_both_languages() {
    for (width, language) in [(80, "en"), (80, "zh"), (40, "en"), (40, "zh")] {
        let home = Home::default().with("COLUMNS", width.to_string());
        let mut border = 0;
        for line in SHOWN_TO_PEOPLE {
            let out = home.feed(&format!("{line} --lang {language}"), "h\n".repeat(25)).ok().out;
            for row in out.lines() {
                assert!(columns(row) <= width, "{line} is too wide for {width}: {row}");
                match row.chars().next() {
                    Some('╭') => border = columns(row),
                    Some('│' | '├' | '╰') => {
                        assert_eq!(columns(row), border, "{line}: {row}");
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn the_language_follows_the_locale_unless_it_is_given() {
    let chinese = Home::default().with("LC_MESSAGES", "zh_CN.UTF-8");
    for line in ["hilow rules", "hilow --help", "hilow review", "deck-tool", "deck-tool delete 99"]
    {
        let says_chinese = |home: &Home, flags| {
            let outcome = home.run(&format!("{line}{flags}"));
            has_chinese(&(outcome.out + &outcome.err))
        };
        assert!(says_chinese(&chinese, "") && !says_chinese(&chinese, " --lang en"), "{line}");
        assert!(says_chinese(&Home::default(), " --lang zh"), "{line}");
    }
}

#[test]
fn common_flags_go_before_or_after_the_command() {
    let home = Home::default();
    for (program, flags, command) in [
        ("hilow", "--lang zh --ascii --color always --no-animation", "rules"),
        ("deck-tool", "--lang zh --ascii --no-animation --deck other.json --format text", "new"),
    ] {
        let before = home.run(&format!("{program} {flags} {command}")).ok();
        assert_eq!(before.out, home.run(&format!("{program} {command} {flags}")).ok().out);
    }
    assert!(home.path("other.json").is_file() && !home.path("deck.json").exists());
}

#[test]
fn the_users_text_cannot_reach_the_terminal() {
    let home = Home::default();
    let hostile = "\x1b[2J\x07".repeat(50);
    for line in [
        "deck-tool shuffle --seed",
        "deck-tool delete",
        "deck-tool sort --input",
        "deck-tool deal --players",
        "hilow simulate --games 1 --seed",
        "hilow",
    ] {
        let outcome = home.run_with(line, &hostile);
        let all = outcome.out + &outcome.err;
        assert!(all.contains(r"\u{1b}") && !all.contains(['\x1b', '\x07']), "{line}: {all}");
        assert!(all.matches("[2J").count() < 50, "{line}: {all}");
    }
    assert_eq!(home.run("deck-tool show --format json").json()["seed"], hostile);
}

#[test]
fn a_seed_has_1_to_256_bytes() {
    let home = Home::default();
    for line in ["hilow --seed", "deck-tool shuffle --seed"] {
        home.run_with(line, &"é".repeat(128)).ok();
        home.run_with(line, "-").ok();
        home.run_with(line, &"é".repeat(129)).refused(2, "1 to 256 bytes");
        home.run_with(line, "").refused(2, "1 to 256 bytes");
    }
}

#[test]
fn a_closed_pipe_ends_a_program_quietly() {
    let home = Home::default();
    for line in [
        "deck-tool generate --count 1000000000000 --seed x",
        "deck-tool completions zsh",
        "deck-tool sort As",
        "hilow --json",
        "hilow",
        "hilow rules",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = harness::Outcome::from(home.command(line).stdout(writer).output().unwrap());
        assert_eq!(outcome.ok().err, "", "{line}");
    }
}

#[test]
fn each_program_describes_itself() {
    let home = Home::default();
    for (program, command) in [("hilow", "simulate"), ("deck-tool", "generate")] {
        let version = format!("{program} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(home.run(&format!("{program} --version")).ok().out, version);
        let page = home.run(&format!("{program} man")).ok().out;
        assert!(page.contains(".TH") && page.contains(&format!(".SS {command}")));
        for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
            assert!(home.run(&format!("{program} completions {shell}")).ok().out.contains(command));
        }
    }
    assert!(home.listing().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn files_are_saved_in_the_users_data_directory() {
    let home = Home::bare();
    home.run("deck-tool show").ok();
    assert!(home.path(".local/share/deck-tool/deck.json").is_file());
    let elsewhere = home.path("data");
    let home = home.with("XDG_DATA_HOME", elsewhere);
    let mut terminal = harness::Terminal::open(&home, "hilow --plain --seed demo", (80, 24));
    assert!(terminal.send("h\nq\n").sees("is saved").ends().success());
    assert!(home.path("data/hilow/unfinished.json").is_file());
    assert_eq!(home.listing(), [".local", "data"]);
}

#[test]
fn the_manual_page_is_the_same_at_any_width_and_has_the_usual_sections() {
    for program in ["hilow", "deck-tool"] {
        let page = |columns| {
            Home::default().with("COLUMNS", columns).run(&format!("{program} man")).ok().out
        };
        assert_eq!(page("30"), page("200"));
        for section in [".SH FILES", ".SH ENVIRONMENT", ".SH \"EXIT STATUS\""] {
            assert!(page("80").contains(section), "{program}: {section}");
        }
    }
}

#[test]
fn the_version_flag_works_after_a_command() {
    let home = Home::default();
    assert_eq!(home.run("deck-tool deal -V").ok().out, home.run("deck-tool -V").ok().out);
    assert_eq!(home.run("hilow stats --version").ok().out, home.run("hilow -V").ok().out);
}

#[cfg(unix)]
#[test]
fn bash_completes_the_flags_of_a_command() {
    for (line, expected) in
        [("deck-tool deal --sh", "--shuffle"), ("hilow simulate --ga", "--games")]
    {
        let script = format!(
            r#"set -- {line}; eval "$($1 completions bash)"; COMP_WORDS=("$@"); COMP_CWORD=2
            $(complete -p $1 | grep -o ' _[^ ]*') $1 $3 $2; echo "${{COMPREPLY[@]}}""#
        );
        assert_eq!(Home::default().run_with("bash -c", &script).ok().out.trim(), expected);
    }
}

#[test]
fn language_and_clicolor_force_are_obeyed() {
    let rules = |home: Home| home.run("hilow rules").ok().out;
    let with = |name, value| Home::default().with(name, value);
    assert!(has_chinese(&rules(with("LANGUAGE", "fr:zh_CN:en"))));
    assert!(!has_chinese(&rules(with("LANGUAGE", "en:zh").with("LANG", "zh_CN.UTF-8"))));
    assert!(!has_chinese(&rules(with("LANGUAGE", "zh").with("LC_ALL", "C"))));
    assert!(rules(with("CLICOLOR_FORCE", "1")).contains('\x1b'));
    assert!(!rules(with("CLICOLOR_FORCE", "1").with("NO_COLOR", "1")).contains('\x1b'));
}
