//! The menu and its questions, in English.

use cards::Viewer;
use plumbing::OutputStyle;

use super::{MenuItem, MenuMessage, NewDeck};
use crate::messages::{
    deck::{DeckMessage, english::order_name},
    language::English,
};

impl English for MenuMessage<'_> {
    fn english(&self, style: OutputStyle) -> String {
        match *self {
            Self::Deck(message) => message.english(style),
            Self::Welcome => "Welcome to deck-tool".into(),
            Self::HowToUseMenu => {
                "Type a number and press Enter; q goes back. Every step is saved.".into()
            }
            Self::Menu(item) => menu_item(item).into(),
            Self::Choose => "Choose:".into(),
            Self::Page(page, pages) => format!("Page {page} of {pages}: + turns it"),
            Self::TypeNumber(lowest, highest) => {
                format!("Type a number from {lowest} to {highest}, or q to leave.")
            }
            Self::WhichPack => "Which deck? [1]".into(),
            Self::NewDeck(NewDeck::WithJokers) => "54 cards, with jokers".into(),
            Self::NewDeck(NewDeck::NoJokers) => "52 cards".into(),
            Self::NewDeck(NewDeck::OtherPack) => "A short pack, or several".into(),
            Self::NewDeck(NewDeck::Game) => "For a game".into(),
            Self::WhichGame(None) => "Which game?".into(),
            Self::WhichGame(Some(usual)) => format!("Which game? [{usual}]"),
            Self::GameName(game) => game.name.into(),
            Self::DealtHands => "The hands that are dealt".into(),
            Self::WhichFaces => "Which faces? Such as 9-A, or 4-A,jokers [all 54]:".into(),
            Self::HowManyPacks => "How many packs? [1]".into(),
            Self::MoveFromWhere => {
                "From where? A player's number, a pile, drawn or hands [stock]:".into()
            }
            Self::MoveWhichCards => {
                "Which cards? Positions or names, top 3, bottom 1 or all [top 1]:".into()
            }
            Self::MoveToWhere => {
                "To where? A player's number, stock, or any name for a pile:".into()
            }
            Self::Facing(down) => if down { "Face down" } else { "Face up" }.into(),
            Self::WhichFacing(down) => format!("How does the pile lie? [{}]", 1 + u8::from(down)),
            Self::HowManyToCut => "Cut how many cards? [at random]".into(),
            Self::WhoseView => "Show the cards as whom?".into(),
            Self::ViewerName(Viewer::Player(player)) => DeckMessage::Player(player).english(style),
            Self::ViewerName(Viewer::Table) => "The table".into(),
            Self::ViewerName(_) => "All cards".into(),
            Self::HowManyPlayers(usual) => format!("How many players? [{usual}]"),
            Self::HowManyEach(Some(usual)) => format!("How many cards each? [{usual}]"),
            Self::HowManyEach(None) => "How many cards each? [all]".into(),
            Self::SortHow => "Sort how? [1]".into(),
            Self::WhichOrder(usual) => format!("Which order? [{}]", order_name(usual)),
            Self::HowManyToDraw => "How many cards? [1]".into(),
            Self::DrawForWhom => "For which player? [nobody]".into(),
            Self::WhoseCards => "Delete from where?".into(),
            Self::OneFromEach => "One from each".into(),
            Self::WhichCards => "Which cards? Give positions or names, such as 5 or Qs:".into(),
            Self::WhichCardFromEach => {
                "Which card from each hand, in turn? Such as 1 1 1 1:".into()
            }
            Self::NothingDeleted => "Nothing was deleted.".into(),
        }
    }
}

const fn menu_item(item: MenuItem) -> &'static str {
    match item {
        MenuItem::New => "New",
        MenuItem::Show => "Show",
        MenuItem::Shuffle => "Shuffle",
        MenuItem::Delete => "Delete",
        MenuItem::Deal => "Deal",
        MenuItem::Sort => "Sort",
        MenuItem::Undo => "Undo",
        MenuItem::Draw => "Draw",
        MenuItem::Move => "Move",
        MenuItem::Cut => "Cut",
        MenuItem::View => "View",
        MenuItem::Play => "Play",
        MenuItem::Quit => "Quit",
    }
}
