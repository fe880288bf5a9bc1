//! Taking turns, in English.

use cards::Player;
use plumbing::{OutputStyle, plural, truncate_escaped};

use super::{AnswerKind, TurnMessage};
use crate::{
    deck::turns::{StepKind, error::TurnError},
    messages::{language::English, text::rank_name},
};

impl English for TurnMessage {
    fn english(&self, _: OutputStyle) -> String {
        match *self {
            Self::CardsHeading => "Cards".into(),
            Self::WonHeading => "Won".into(),
            Self::LastTurnHeading => "Last turn".into(),
            Self::Drew(cards) => format!("drew {cards}"),
            Self::Played => "played".into(),
            Self::Out => "out".into(),
            Self::CannotClear => {
                "This terminal cannot be cleared, so each hand stays on the screen.".into()
            }
            Self::Passed => "passed".into(),
            Self::Gave(cards, to) => format!("gave {cards} to player {to}"),
            Self::OnTheTable { earlier: 0 } => "On the table".into(),
            Self::OnTheTable { earlier } => {
                format!("On the table, after {}", plural(earlier, "earlier play"))
            }
            Self::PlayBy { is_flip: true, .. } => "Flipped: ".into(),
            Self::PlayBy { player: Some(player), .. } => format!("Player {player}:"),
            Self::PlayBy { player: None, .. } => "Played:  ".into(),
            Self::YourHand(cards) => format!("Your hand ({})", plural(cards, "card")),
            Self::Answers => {
                "Type faces (33344) or names (Qs), or: pass, draw, take, undo, help, quit".into()
            }
            Self::AnswersBetweenTurns => {
                "Or type: take for N, to N (whose turn), flip, undo, end, help, quit".into()
            }
            Self::Example(kind) => answer(kind).0.into(),
            Self::Meaning(kind) => answer(kind).1.into(),
            Self::GoBack => "Press Enter to go back.".into(),
            Self::PressEnter(player) => format!("Player {player}, press Enter to see your hand."),
            Self::YourPlay(player) => format!("Player {player} plays:"),
            Self::TookBack(step, player) => took_back(step, player),
            Self::DrawUndone(player, cards) => {
                format!("Player {player} drew {}, and took that back.", plural(cards, "card"))
            }
            Self::FlipUndone(player) => {
                format!("Player {player} flipped these, and took that back:")
            }
            Self::GoneOut(player) => {
                format!("Player {player} has gone out. Play on, or type end to end the hand.")
            }
            Self::AllOut => "Everybody has gone out. Take any last trick, and type end.".into(),
            Self::Ended => "The hand has ended.".into(),
            Self::Holds(player, 0) => format!("Player {player} is out."),
            Self::Holds(player, cards) => format!("Player {player} holds {cards}:"),
            Self::HasWon(player, cards) => format!("Player {player} won {cards}:"),
            Self::NextHand => "Deal the next hand? Type y, n or undo [y]:".into(),
            Self::SpoilHand => "A hand is under way. Do this all the same? [y/N]".into(),
            Self::Saved => "The hand is saved, and `deck-tool play` goes on with it.".into(),
        }
    }
}

/// An example of an answer, and what it does.
const fn answer(kind: AnswerKind) -> (&'static str, &'static str) {
    match kind {
        AnswerKind::Play => ("33344, Qs 10h", "Play these faces, or these cards"),
        AnswerKind::Pass => ("pass", "End your turn"),
        AnswerKind::Draw => ("draw, draw 3", "Take cards from the stock, and go on"),
        AnswerKind::Flip => ("flip, flip 3", "Turn up cards of the stock for all to see"),
        AnswerKind::Give => ("give 2 As Ks", "Pass these cards to player 2, face down"),
        AnswerKind::Take => ("take", "Win the played cards, and pick up the flipped ones"),
        AnswerKind::TakeFor => ("take for 2", "The same for player 2, whose turn it then is"),
        AnswerKind::To => ("to 2", "Make it player 2's turn"),
        AnswerKind::Undo => ("undo", "Take back the last answer"),
        AnswerKind::End => ("end", "End the hand, and turn up all hands and piles"),
        AnswerKind::Quit => ("quit", "Leave, with the hand saved"),
    }
}

fn took_back(step: StepKind, player: Player) -> String {
    let what = match step {
        StepKind::Play => "play",
        StepKind::Pass => "pass",
        StepKind::Draw => "draw",
        StepKind::Flip => "flip",
        StepKind::Give => "gift",
        StepKind::Take => "take",
        StepKind::GiveTurn => return format!("Gave the turn back to player {player}."),
        StepKind::Command => return "Took back the last command.".into(),
    };
    format!("Took back player {player}'s {what}.")
}

impl English for TurnError {
    fn english(&self, style: OutputStyle) -> String {
        match self {
            Self::NoPlay(line) => format!(
                "'{}' is no play. Give only faces, as in 10JQKA, or only names, as in Qs 10h. Type help for the other answers.",
                truncate_escaped(line)
            ),
            Self::HowToFlip => "Type flip for one card, or a number too, as in flip 3.".into(),
            Self::HowToGive => "Say to whom and what, as in: give 2 As Ks".into(),
            Self::TakeForWhom => {
                "Say who takes the cards, as in: take for 2. For cards of the stock, type draw 2."
                    .into()
            }
            Self::NothingToTake => "There are no cards on the table to take.".into(),
            Self::GiftToSelf => "Those cards are yours already: name another player.".into(),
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
