//! What each key means. Every move has a key that an input method lets through.

use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers};

use crate::{engine::Guess, reply::Reply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Up or down: a guess at the table, and a line's scroll on a page.
    Arrow(Guess),
    Left,
    Right,
    /// A letter or a character that stands for a guess.
    Guess(Guess),
    Help(Help),
    Rules,
    Tactics,
    Menu,
    /// It only erases during a drill, and elsewhere is the same as `Menu`.
    Backspace,
    /// Any other character, in lower case: a short cut, or a part of a number.
    Letter(char),
    /// It goes to the first guess in a review, and elsewhere is the same as `Menu`.
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Yes,
    No,
    Escape,
    Quit,
    Suspend,
    Redraw,
    Other,
}

/// The two things that mark a game as helped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    UnseenCards,
}

impl Key {
    /// Windows also reports releases and repeats, which must not count.
    pub fn pressed_in(event: &Event) -> Option<Self> {
        let press = event.as_key_press_event()?;
        let held = press.modifiers - KeyModifiers::SHIFT;
        Some(match press.code {
            KeyCode::Char(letter) if held == KeyModifiers::CONTROL => Self::with_control(letter),
            KeyCode::Char(_) if held == KeyModifiers::ALT => Self::Other,
            KeyCode::Char(letter) => Self::typed(letter),
            KeyCode::Up => Self::Arrow(Guess::Higher),
            KeyCode::Down => Self::Arrow(Guess::Lower),
            KeyCode::Right => Self::Right,
            KeyCode::Left => Self::Left,
            KeyCode::Tab | KeyCode::F(1) => Self::Rules,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Enter => Self::Enter,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Esc => Self::Escape,
            _ => Self::Other,
        })
    }

    const fn with_control(letter: char) -> Self {
        match letter {
            'c' | 'd' => Self::Quit,
            'z' => Self::Suspend,
            'l' => Self::Redraw,
            // A line feed, which is Enter to some terminals.
            'j' => Self::Enter,
            // This is Backspace to some terminals.
            'h' => Self::Backspace,
            _ => Self::Other,
        }
    }

    fn typed(letter: char) -> Self {
        let word = letter.to_string();
        match (Reply::read(&word), plumbing::is_yes(&word), cards::fold_char(letter)) {
            (Some(Reply::Guess(guess)), ..) => Self::Guess(guess),
            (Some(Reply::Hint), ..) => Self::Help(Help::Hint),
            (Some(Reply::Quit), ..) => Self::Quit,
            (_, Some(true), _) => Self::Yes,
            (_, Some(false), _) => Self::No,
            (Some(Reply::UnseenCards), ..) => Self::Help(Help::UnseenCards),
            (Some(Reply::Rules), ..) => Self::Rules,
            (Some(Reply::Tactics), ..) => Self::Tactics,
            (.., Some('m')) => Self::Menu,
            (.., Some(plain)) => Self::Letter(plain),
            _ => Self::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::{KeyEvent, KeyEventKind};

    use super::*;

    #[test]
    fn a_press_counts_and_its_release_does_not() {
        let kinds = [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release];
        let keys = kinds.map(|kind| {
            let event = KeyEvent::new_with_kind(KeyCode::Char('H'), KeyModifiers::SHIFT, kind);
            Key::pressed_in(&Event::Key(event))
        });
        assert_eq!(keys, [Some(Key::Guess(Guess::Higher)), None, None]);
    }

    #[test]
    fn ctrl_h_is_backspace_and_no_guess() {
        let event = KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL);
        assert_eq!(Key::pressed_in(&Event::Key(event)), Some(Key::Backspace));
    }
}
