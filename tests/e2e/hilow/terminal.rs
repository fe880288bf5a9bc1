//! How the full-screen game treats the terminal and the keyboard.

use harness::{Home, Terminal};
use portable_pty::CommandBuilder;
use rustix::process::Signal;

const SIZE: (u16, u16) = (80, 24);

fn at_the_first_card(home: &Home, flags: &str) -> Terminal {
    let mut terminal = Terminal::open(home, &format!("hilow --seed demo{flags}"), SIZE);
    terminal.sees("Is YOUR ♠6");
    assert!(!terminal.is_as_found());
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    terminal
}

fn guesses_saved(home: &Home) -> String {
    let file: serde_json::Value =
        serde_json::from_slice(&home.read("games/unfinished.json")).unwrap();
    file["data"]["games"][0]["guesses"].as_str().unwrap().to_owned()
}

#[test]
fn quitting_gives_the_terminal_back() {
    for key in ["q", "\x03", "\x04", "\x1b"] {
        let home = Home::default();
        let mut terminal = at_the_first_card(&home, " --no-animation");
        assert!(terminal.press("l", "YOUR ♣A").send(key).ends().success(), "{key:?}");
        assert!(terminal.is_as_found() && terminal.text().contains("saved"), "{key:?}");
    }
}

#[test]
fn a_signal_gives_the_terminal_back() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::default();
        let mut terminal = at_the_first_card(&home, " --no-animation");
        assert!(terminal.signal(signal).ends().signal().is_some(), "{signal:?}");
        assert!(terminal.is_as_found(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_until_fg() {
    let home = Home::default();
    let mut shell = CommandBuilder::new("sh");
    shell.args(["-mc", "hilow --seed demo; echo at the shell; read line; fg"]);
    let mut terminal = Terminal::open_with(&home, shell, SIZE);
    let before = terminal.sees("Is YOUR ♠6").settles().text();
    assert!(terminal.send("\x1a").sees("at the shell").is_as_found());
    assert_eq!(terminal.send("\n").sees("Is YOUR ♠6").settles().text(), before);
    assert!(terminal.press("l", "YOUR ♣A").send("q").ends().success() && terminal.is_as_found());
}

#[test]
fn ctrl_z_without_a_shell_does_not_freeze_the_game() {
    let home = Home::default();
    let mut terminal = at_the_first_card(&home, " --no-animation");
    terminal.press("\x1a", "YOUR ♠6").settles().press("l", "YOUR ♣A");
    assert_eq!(guesses_saved(&home), "L");
}

#[test]
fn closing_the_window_ends_the_process_with_or_without_a_signal() {
    for gets_the_signal in [true, false] {
        let home = Home::default();
        let mut command = CommandBuilder::new("hilow");
        command.set_controlling_tty(gets_the_signal);
        let status =
            Terminal::open_with(&home, command, SIZE).sees("Enter").settles().hang_up().ends();
        // A panic would exit with 101.
        assert!(status.signal().is_some() || status.exit_code() == 1, "{status}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_key_wakes_no_thread() {
    let home = Home::default();
    let mut terminal = at_the_first_card(&home, "");
    let folder = format!("/proc/{}/task", terminal.process_id());
    let activity = || {
        let threads = std::fs::read_dir(&folder).unwrap().map(|thread| thread.unwrap().path());
        let status: String =
            threads.map(|path| std::fs::read_to_string(path.join("status")).unwrap()).collect();
        let counts = status
            .lines()
            .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"));
        counts.collect::<Vec<_>>().join("\n")
    };
    terminal.settles().settles();
    let before = activity();
    terminal.settles().settles();
    assert!(activity() == before && !before.contains("running"), "{before}");
}

#[test]
fn a_double_tap_answers_only_the_card_that_was_seen() {
    for flags in ["", " --no-animation"] {
        let home = Home::default();
        let mut terminal = at_the_first_card(&home, flags);
        terminal.press("lll", "Is YOUR ♣A").settles().send("q").ends();
        assert_eq!(guesses_saved(&home), "L", "{flags}");
    }
}

#[test]
fn a_guess_before_the_hand_is_dealt_answers_nothing() {
    let home = Home::default();
    let mut terminal = Terminal::open(&home, "hilow", SIZE);
    terminal.sees("New game").send("\rh").sees("Is YOUR").settles();
    assert!(!home.path("games").exists());
    terminal.press("l", "Last: your");
    assert_eq!(guesses_saved(&home), "L");
}

#[test]
fn help_is_given_only_after_it_is_confirmed() {
    let home = Home::default();
    let mut terminal = at_the_first_card(&home, " --no-animation");
    let warned = terminal.press("??", "sets no record").settles().text();
    assert!(!warned.contains("beats") && !home.path("games").exists());
    terminal.press("\r", "Say lower: 64%. Your ♠6 beats 17 of the 47 unseen cards.").sees("Helped");
    assert!(
        String::from_utf8(home.read("games/unfinished.json"))
            .unwrap()
            .contains(r#""helped": true"#)
    );
}
