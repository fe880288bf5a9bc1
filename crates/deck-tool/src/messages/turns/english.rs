//! Taking turns, in English.

use plumbing::{OutputStyle, plural, truncate_escaped};

use super::{TurnError, TurnMessage};
use crate::{
    messages::{language::English, text::rank_name},
    turns::Step,
};

impl English for TurnMessage {
    fn english(&self, _: OutputStyle) -> String {
        match *self {
            Self::CardsHeading => "Cards".into(),
            Self::LastTurnHeading => "Last turn".into(),
            Self::Drew(cards) => format!("drew {cards}"),
            Self::Played => "played".into(),
            Self::Out => "out".into(),
            Self::CannotClear => {
                "This terminal cannot be cleared, so each hand stays on the screen.".into()
            }
            Self::Passed => "passed".into(),
            Self::LastPlay(player) => format!("Last play, by player {player}:"),
            Self::YourHand(cards) => format!("Your hand ({})", plural(cards, "card")),
            Self::Answers => {
                "Type faces (33344) or names (Qs), or: pass, draw, to N (whose turn), undo, quit"
                    .into()
            }
            Self::AnswersBetweenTurns => "Or type: to N (whose turn), undo, quit".into(),
            Self::PressEnter(player) => format!("Player {player}, press Enter to see your hand."),
            Self::YourPlay(player) => format!("Player {player} plays:"),
            Self::TurnNotSaved => "The cards were saved, but not whose turn it is.".into(),
            Self::TookBack(step, player) => match step {
                Step::Play => format!("Took back player {player}'s play."),
                Step::Draw => format!("Took back player {player}'s draw."),
                Step::Pass => format!("Took back player {player}'s pass."),
                Step::GiveTurn => format!("Gave the turn back to player {player}."),
            },
            Self::HandsStayHidden => "The hands stay hidden until you choose a View.".into(),
        }
    }
}

impl English for TurnError {
    fn english(&self, style: OutputStyle) -> String {
        match self {
            Self::NoPlay(line) => format!(
                "'{}' is no play. Give only faces, as in 10JQKA, or only names, as in Qs 10h.",
                truncate_escaped(line)
            ),
            Self::DealFirst => "No player holds a card. Choose 5 to deal first.".into(),
            Self::WhichJoker => "Say which joker: big joker or small joker.".into(),
            Self::HowToDraw => "Type draw for one card, or a number too, as in draw 3.".into(),
            Self::HowToGiveTurn => "Say whose turn it is, as in: to 2".into(),
            Self::EnterFirst => "Nothing was played. Press Enter by itself first.".into(),
            Self::NotHeld(card) => format!("You do not hold {}.", style.card(*card)),
            Self::TooFewHeld(rank, 0) => format!("You hold no {}.", rank_name(style, *rank)),
            Self::TooFewHeld(rank, held) => format!(
                "You hold only {} of the face {}.",
                plural(held, "card"),
                rank_name(style, *rank)
            ),
            Self::ShortStock(0) => "The stock is empty.".into(),
            Self::ShortStock(cards) => format!("The stock has only {}.", plural(cards, "card")),
            Self::NothingToUndo => "There is no turn to take back.".into(),
        }
    }
}
