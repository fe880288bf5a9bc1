//! `convert`, and questions about the deals of files, in English.

use cards::{Holder, Seat};
use indicatif::HumanCount;
use plumbing::{OutputStyle, plural};

use super::{ConvertHelp, ConvertMessage};
use crate::{
    messages::{input::english::place, language::English},
    terms::file_tally::{DealFault, TallyError},
};

impl English for ConvertMessage<'_> {
    fn english(&self, style: OutputStyle) -> String {
        match *self {
            Self::Fitted { found, read } => {
                format!("{} of {} fitted.", HumanCount(found), plural(HumanCount(read), "deal"))
            }
            Self::NoneFit(read) => format!(
                "no deal meets the condition, so nothing was written ({} read)",
                HumanCount(read)
            ),
            Self::RepeatedBoard(number) => {
                format!(
                    "There is more than one board {number}. --first-board 1 numbers them afresh."
                )
            }
            Self::NotHeld(losses) => {
                format!(
                    "Left out, since they are not written in this format: {}.",
                    losses.english(style)
                )
            }
            Self::MadeFalse(losses) => format!(
                "Left out of the boards whose seats or vulnerability changed, where they could be false: {}.",
                losses.english(style)
            ),
            Self::WouldLose(path, Some(losses)) => format!(
                "{} is the output too, and would lose {}. Write to another file.",
                place(path, None),
                losses.english(style)
            ),
            Self::WouldLose(path, None) => format!(
                "{} is the output too, and this format cannot be read back. Write to another file.",
                place(path, None)
            ),
        }
    }
}

impl English for TallyError {
    fn english(&self, style: OutputStyle) -> String {
        match self {
            Self::Terms(error) => error.english(style),
            Self::Predeal => {
                "the script has a predeal, but a file's cards are dealt already: write it as a \
                 condition, such as hascard(north, AS)"
                    .into()
            }
            Self::Deal { path, line, fault } => {
                format!("{}: {}", place(path, Some(*line)), fault.english(style))
            }
        }
    }
}

impl English for DealFault {
    fn english(&self, style: OutputStyle) -> String {
        match self {
            Self::MissingHand(Holder::Player(player)) => {
                let seat = Seat::ALL.get(player.index()).map(|seat| format!(" ({})", seat.name()));
                let seat = seat.unwrap_or_default();
                format!("this deal has no hand for player {player}{seat}, which is asked about")
            }
            Self::MissingHand(Holder::Stock) => {
                "this deal does not give the rest of the pack as its stock, which is asked about"
                    .into()
            }
            Self::MissingHand(Holder::Community) => {
                "the deals of a file have no community cards".into()
            }
            Self::TooManyHands(players) => format!(
                "this deal has more than {}: ask about the deals of one game at a time",
                plural(*players, "hand")
            ),
            Self::NotInPack(card) => {
                format!("this deal has {}, which is not in the pack", style.card(*card))
            }
            Self::TooFewForPoker(cards) => {
                format!("poker needs five cards, and a hand of this deal has {cards}")
            }
            Self::Terms(error) => error.english(style),
        }
    }
}

impl ConvertHelp {
    pub const ENGLISH: Self = Self {
        convert: "Join, filter, renumber or print files of deals",
        convert_examples: "\
Examples:
  deck-tool convert lesson.pbn --output handout.html
  deck-tool convert spring.pbn autumn.lin --first-board 1 --output year.pbn
  deck-tool convert year.pbn --where 'hcp(NS) >= 33' --format diagram

From PBN to PBN the text is copied, with only the changes that you ask for.",
        files: "Text, JSON, CSV, PBN or LIN; - is standard input",
        count: "Stop after N deals (default: take all)",
        script: "Take the condition from a script for dealer",
    };
}
