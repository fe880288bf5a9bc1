//! The rules of the keys, on a clock that the tests move.

use std::rc::Rc;

use cards::Seed;
use jiff::civil::date;

use super::*;
use crate::storage::GameStore;

const HIGHER: Key = Key::Guess(Guess::Higher);

struct Player {
    app: App,
    start: Instant,
}

impl Player {
    fn new(animates: bool) -> Self {
        let request = Request { seed: Some(Seed::new("demo").unwrap()), afresh: false };
        let clock = || date(2021, 1, 5).at(12, 0, 0, 0);
        let session = Session::open(request, GameStore::new(None, Rc::new(|_| ())), clock).unwrap();
        let start = Instant::now();
        let mut app = App::new(session, Start::Game, OutputStyle::PLAIN, animates, start).unwrap();
        app.was_drawn(start);
        Self { app, start }
    }

    /// Presses a key at each of these milliseconds, drawing as the event loop does, and tells how
    /// many guesses have been made.
    fn press(&mut self, key: Key, times: impl IntoIterator<Item = u64>) -> usize {
        for time in times {
            let pressed = self.start + Duration::from_millis(time);
            while let Some(due) = self.app.deadline().filter(|&due| due <= pressed) {
                self.app.advance(due);
                self.app.was_drawn(due);
            }
            assert_eq!(self.app.press(key, pressed).unwrap(), Flow::GoOn);
            // Saving the guess takes a while.
            self.app.was_drawn(pressed + Duration::from_millis(20));
        }
        self.app.session.turns().len()
    }
}

fn every(step: u64, first: u64, count: u64) -> impl Iterator<Item = u64> {
    (0..count).map(move |press| first + press * step)
}

#[test]
fn twenty_five_presses_a_second_apart_finish_a_game() {
    for animates in [true, false] {
        assert_eq!(Player::new(animates).press(HIGHER, every(1000, 1000, 25)), 25);
    }
}

#[test]
fn within_a_round_quick_presses_all_count_even_during_the_reveal() {
    assert_eq!(Player::new(true).press(HIGHER, every(400, 1000, 5)), 5);
    let mut player = Player::new(true);
    player.press(HIGHER, [1000]);
    assert_eq!(player.press(Key::Guess(Guess::Lower), [1080]), 2);
}

#[test]
fn no_guess_counts_for_a_hand_that_is_not_on_the_screen() {
    let mut player = Player::new(true);
    assert_eq!(player.press(HIGHER, [100]), 0, "the cards are being shuffled");
    assert_eq!(player.press(HIGHER, every(400, 1000, 6)), 5, "the last round is still on show");
    assert_eq!(
        player.press(Key::Guess(Guess::Lower), [3080]),
        5,
        "the hand has only just appeared"
    );
    assert_eq!(player.press(HIGHER, [3400]), 6);
}

#[test]
fn a_held_key_makes_two_guesses_at_most() {
    for (delay, animates) in [(30, true), (250, true), (500, false), (660, true)] {
        for repeat in 30..=100 {
            let held = [1000].into_iter().chain((1000 + delay..4000).step_by(repeat));
            let mut player = Player::new(animates);
            let guesses = player.press(HIGHER, held);
            assert!((1..=2).contains(&guesses), "{guesses} at {repeat} ms");
            assert_eq!(player.press(HIGHER, [4400]), guesses + 1);
        }
    }
}

#[test]
fn help_is_confirmed_by_another_key_than_the_one_that_asked() {
    let mut player = Player::new(false);
    player.press(Key::Help(Help::Hint), every(500, 1000, 3));
    player.press(Key::Help(Help::UnseenCards), [3000]);
    player.press(Key::No, [3500]);
    player.press(Key::Enter, [4000]);
    assert!(!player.app.session.is_helped());
    player.press(Key::Help(Help::Hint), [5000]);
    player.press(Key::Enter, [5500]);
    assert!(player.app.session.is_helped() && player.app.coaching.hint);
}

#[test]
fn enter_twice_does_not_skip_the_ending() {
    for (gap, animates) in [(100, true), (400, true), (1000, true), (400, false)] {
        let mut player = Player::new(animates);
        player.press(HIGHER, every(1000, 1000, 25));
        assert_eq!(player.press(Key::Enter, every(gap, 25_000 + gap, 2)), 25);
        assert_eq!(player.press(Key::Enter, [30_000]), 0);
    }
}

#[test]
fn the_share_text_is_copied_without_colour() {
    let mut player = Player::new(false);
    player.app.style.color = true;
    player.press(HIGHER, every(1000, 1000, 25));
    let flow =
        player.app.press(Key::Help(Help::UnseenCards), player.start + Duration::from_secs(30));
    let text = "Hi-Low: 9/45\n✗✗✓✗✗ ✗✓✓✗✗ ✗✗✗✗✗ ✓✓✓✗✓ ✓✓✗✓✓\nAccuracy 52%\nhilow --seed demo";
    assert_eq!(flow.unwrap(), Flow::Copy(text.to_owned()));
}

#[test]
fn a_review_stops_at_both_ends_and_goes_round_the_mistakes() {
    let mut player = Player::new(false);
    player.press(HIGHER, every(1000, 1000, 25));
    let mut times = every(1000, 30_000, 100);
    let mut shown_after = |key| {
        player.press(key, times.next());
        let Some(Page::Review(page)) = player.app.pages.last() else { panic!("{key:?}") };
        page.number()
    };
    let keys = [Key::Right, Key::Left, Key::Right, Key::Help(Help::Hint), HIGHER];
    assert_eq!(keys.map(&mut shown_after), [1, 1, 2, 2, 2]);
    assert_eq!([Key::No; 11].map(&mut shown_after), [4, 5, 6, 7, 9, 12, 13, 15, 20, 23, 25]);
    assert_eq!([Key::Right, Key::Arrow(Guess::Lower)].map(&mut shown_after), [25, 1]);
}

#[test]
fn a_drill_takes_typed_numbers_and_arrows_and_no_empty_answer() {
    let mut player = Player::new(false);
    let drill = Drill::on_seed(&Seed::new("demo").unwrap());
    player.app.show_drill(drill);
    let [up, down] = [Guess::Higher, Guess::Lower].map(Key::Arrow);
    let answers = [
        vec![Key::Letter('-'), Key::Enter, Key::Backspace, Key::Backspace, Key::Letter('0')],
        vec![up, up],
        vec![down; 99],
        vec![Key::Letter('1'), HIGHER, Key::Enter, Key::Backspace, Key::Letter('1')],
        vec![Key::Letter('3'), down],
    ];
    for (start, keys) in every(100_000, 0, 5).zip(answers) {
        // Enter is pressed more often than there are cards, and the answer is typed all at once.
        player.press(Key::Backspace, [start]);
        player.press(Key::Enter, every(1000, start + 1000, 9));
        for key in keys.into_iter().chain([Key::Enter]) {
            player.press(key, [start + 10_000]);
        }
        player.press(Key::Backspace, [start + 11_000]);
        player.press(Key::Enter, [start + 12_000]);
    }
    let View::Drill(DrillTable { drill, .. }) = &player.app.view else { panic!("it was left") };
    let given: Vec<_> = drill.rounds().iter().filter_map(|round| round.answer).collect();
    assert_eq!((given, drill.right()), (vec![0, 2, -24, 11, 2], 3));
    assert!(drill.round().is_none());

    player.press(Key::Enter, [600_000]);
    assert!(matches!(&player.app.view, View::Drill(table) if table.drill.answered() == 0));
    player.press(Key::Menu, [601_000]);
    assert!(matches!(player.app.view, View::Home(_)));
}
