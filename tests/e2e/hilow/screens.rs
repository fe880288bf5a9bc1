//! What the full-screen game looks like.

use harness::{Home, Terminal};
use serde_json::Value;
use vt100::Color;

use super::{games_and_best, perfect, say};

/// Every kind of screen, from the last guesses of a game.
fn tour(flags: &str, size: (u16, u16)) -> String {
    let home = Home::default();
    home.feed("hilow --seed other", say("h", 25)).ok();
    home.feed(
        "hilow --seed demo",
        "l\nh\nh\nl\nl\nl\nl\nh\nl\nh\nh\nl\nl\nh\nl\nh\nh\nh\nh\nl\nh\nh\nl\n",
    )
    .ok();
    let mut terminal = Terminal::open(&home, &format!("hilow --no-animation {flags}"), size);
    let mut screens = vec![terminal.sees("Enter").settles().text()];
    // The rules, the tactics, the table with its help, the ending, the review, practice and the
    // statistics.
    for key in [
        "r", "t", "\r", "\r", "\r", "?", "\r", "c", "h", "h", "d", "n", "s", "\r", "\r", "p", "l",
        "\r", "m", "s", "\x1b[B",
    ] {
        // An ending offers Enter only after a while.
        let text = terminal.press(key, "").settles().text();
        let is_ending = text.contains("Copy") || text.contains("复制");
        let screen = terminal.sees(if is_ending { "Enter/y" } else { "" }).settles().text();
        if !screens.contains(&screen) {
            screens.push(screen);
        }
    }
    let screens: Vec<String> = screens.iter().map(|screen| without_dates(screen)).collect();
    let edge = format!("\n{}\n", "=".repeat(size.0.into()));
    format!("{edge}{}{edge}", screens.join(&edge))
}

/// The screen with `YYYY-MM-DD` for each day on which a game was begun.
fn without_dates(screen: &str) -> String {
    let is_date = |word: &&str| word.split('-').map(str::len).eq([4, 2, 2]);
    let dates = screen.split_whitespace().filter(is_date);
    dates.fold(screen.to_owned(), |screen, date| screen.replace(date, "YYYY-MM-DD"))
}

#[test]
fn at_80_by_24() {
    insta::assert_snapshot!("full_en", tour("--lang en", (80, 24)));
    insta::assert_snapshot!("full_zh", tour("--lang zh", (80, 24)));
}

#[test]
fn at_120_by_40() {
    insta::assert_snapshot!("large_en", tour("--lang en", (120, 40)));
}

#[test]
fn at_40_by_12() {
    insta::assert_snapshot!("compact_en", tour("--lang en", (40, 12)));
    insta::assert_snapshot!("compact_zh", tour("--lang zh", (40, 12)));
}

#[test]
fn in_ascii() {
    let [full, compact] = [(80, 24), (40, 12)].map(|size| tour("--ascii --color never", size));
    assert!(full.is_ascii() && compact.is_ascii());
    insta::assert_snapshot!("full_ascii", full);
    insta::assert_snapshot!("compact_ascii", compact);
}

#[test]
fn a_whole_game_is_played_with_the_arrow_keys_alone() {
    let home = Home::default();
    home.feed("hilow --seed other", say("h", 25)).ok();
    let mut terminal = Terminal::open(&home, "hilow --seed demo --no-animation", (120, 40));
    terminal.sees("Is YOUR ♠6");
    for answer in perfect("demo").lines() {
        terminal.press(if answer == "higher" { "\x1b[A" } else { "\x1b[B" }, "");
    }
    terminal.sees("A new record!").sees("Enter/y").press("\x1b[D", "Asked the terminal to copy");
    terminal.press("\x1b[C", "Review 1 of 25").press("\x1b[A", "You scored 45 out of 45");
    terminal.press("\r", "Review 1 of 25").press("\r", "Enter/y");
    terminal.press("\r", "Score 0  Best 45").press("\x1b[C", "sets no record");
    terminal.press("\r", "beats").press("\x1b[D", " above");
    assert!(terminal.send("\x1b").ends().success());
    assert!(terminal.text().contains("hilow --seed demo"));
    assert_eq!(games_and_best(&home), (2, Some(45)));
}

#[test]
fn red_suits_are_red_and_black_suits_take_the_default_colour() {
    let colours = |flags: &str| {
        let home = Home::default().with("NO_COLOR", "1");
        let mut terminal =
            Terminal::open(&home, &format!("hilow --seed demo --no-animation{flags}"), (80, 24));
        terminal.sees("Is YOUR").press("c", "record").press("\r", " above");
        let screen = terminal.settles().screen();
        let cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        cells
            .map(|cell| (cell.contents().to_owned(), cell.fgcolor(), cell.bgcolor()))
            .collect::<Vec<_>>()
    };
    for (sign, ink, paper) in colours(" --color always") {
        assert!(matches!((ink, paper), (Color::Default | Color::Idx(1..=6), Color::Default)));
        match sign.as_str() {
            "♥" | "♦" => assert_eq!(ink, Color::Idx(1)),
            "♠" | "♣" => assert_eq!(ink, Color::Default),
            _ => {}
        }
    }
    assert!(colours("").iter().all(|(_, ink, _)| *ink == Color::Default));
}

#[test]
fn the_screen_follows_a_resize_and_a_small_window_takes_no_answer() {
    let home = Home::default();
    let mut terminal =
        Terminal::open(&home, "hilow --seed demo --no-animation --lang zh", (80, 24));
    let full = terminal.sees("你的 ♠6").settles().text();
    terminal.resize((39, 24)).sees("40x12").settles().send("h").settles();
    for size in [(2, 2), (200, 3), (41, 13), (77, 21), (78, 22), (300, 100)] {
        terminal.resize(size).settles();
    }
    terminal.resize((40, 12)).sees("第 1/5 局                         得分 0");
    assert_eq!(terminal.resize((80, 24)).sees("猜大小").settles().text(), full);
}

#[test]
fn a_terminal_that_tells_no_size_gets_80_by_24() {
    let home = Home::default();
    home.write("play", "stty rows 0 cols 0; exec hilow --seed demo --no-animation");
    let screens = ["sh play", "hilow --seed demo --no-animation"]
        .map(|line| Terminal::open(&home, line, (80, 24)).sees("Is YOUR").settles().text());
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn trouble_with_a_file_is_shown_once_and_the_game_goes_on() {
    let home = Home::default();
    home.write("games/unfinished.json", "{");
    let mut terminal = Terminal::open(&home, "hilow --seed demo --no-animation", (80, 24));
    terminal.sees("damaged").press("\r", "YOUR ♠6").press("小", "YOUR ♣A");
    assert!(terminal.press("Ｈ", "YOUR ♦10").send("q").ends().success());
    assert_eq!((terminal.text().trim(), home.read("games/unfinished.json")), ("", "{".into()));
}

#[test]
fn the_review_shows_each_guess_as_the_table_then_lay() {
    let home = Home::default();
    home.feed("hilow --seed demo", say("h", 24)).ok();
    let mut terminal = Terminal::open(&home, "hilow --seed demo --no-animation", (40, 12));
    terminal.sees("Is YOUR").press("h", "d Review").press("d", "Review 1 of 25");
    let review = home.run("hilow review --json").json();
    let name = |code: &Value| {
        let (suit, face) = code.as_str().unwrap().split_once('-').unwrap();
        format!("{}{face}", ["♣", "♦", "♥", "♠"]["CDHS".find(suit).unwrap()])
    };
    let guesses = crate::list(&review["guesses"]);
    for (place, guess) in guesses.iter().enumerate() {
        let tally = format!("{:+}", guess["tally"].as_i64().unwrap()).replace("+0", "0");
        terminal.sees(&format!("Review {} of 25", place + 1));
        terminal.sees(&format!("{} beat {} of", name(&guess["card"]), guess["below"]));
        terminal.sees(&format!("Tally {tally}, middle {}.", guess["middle"]));
        let screen = terminal.sees(&name(&guess["dealer"])).settles().text();
        assert_eq!(screen.contains("No mistake"), guess["mistake"] == false, "{screen}");
        assert!(guesses[place + 1..].iter().all(|later| !screen.contains(&name(&later["dealer"]))));
        terminal.send("\x1b[C");
    }
    terminal.press("\x1b[D", "Review 24 of 25").press("\x1b[H", "Review 1 of 25");
    terminal.press("\x1b[F", "Review 25 of 25").press("\x1b", "Game over");
    terminal.press("\x1b[H", "New game");
}

#[test]
fn a_recent_game_opens_its_review() {
    let home = Home::default();
    Terminal::open(&home, "hilow", (80, 24)).sees("Enter").press("s", "No finished games yet.\n");
    home.feed("hilow --seed demo", perfect("demo")).ok();
    home.feed("hilow --seed other", say("h", 25)).ok();
    Terminal::open(&home, "hilow review", (80, 24)).sees("run hilow, press s and choose it");
    for size in [(80, 24), (40, 12)] {
        let mut terminal = Terminal::open(&home, "hilow", size);
        terminal.sees("Enter").press("s", "Enter Back").press("\x1b[B", "❯ 2");
        terminal.press("\x1b[B", "❯ 1").press("\r", "Review 1 of 25").press("s", "You scored 45");
        terminal.press("\r", "Review 1 of 25").press("\r", "❯ 1");
        terminal.press("\x1b", "New game");
    }
}

#[test]
fn continue_goes_to_the_table_that_was_just_left() {
    let home = Home::default();
    home.feed("hilow --seed demo", say("h", 7)).ok();
    let mut terminal = Terminal::open(&home, "hilow --no-animation", (80, 24));
    let table = terminal.sees("Round 2, ").press("n", "Is YOUR").settles().text();
    terminal.press("m", "Round 1, 0 points");
    assert_eq!(terminal.press("\r", "Is YOUR").settles().text(), table);
}
