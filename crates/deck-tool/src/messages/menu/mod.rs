//! The menu and its questions: what there is to say, in any language.

mod chinese;
mod english;

use cards::{CardCount, Game, Player, PlayerCount, Ranking, Viewer};

use super::deck::DeckMessage;

#[derive(Clone, Copy)]
pub enum MenuMessage<'a> {
    /// A choice that is named as in the tables.
    Deck(DeckMessage<'a>),
    Welcome,
    HowToUseMenu,
    Menu(MenuItem),
    Choose,
    Page(usize, usize),
    TypeNumber(usize, usize),
    WhichPack,
    NewDeck(NewDeck),
    /// With the number of the usual answer.
    WhichGame(Option<usize>),
    GameName(Game),
    DealtHands,
    WhichFaces,
    HowManyPacks,
    MoveFromWhere,
    MoveWhichCards,
    MoveToWhere,
    Facing(bool),
    WhichFacing(bool),
    HowManyToCut,
    WhoseView,
    ViewerName(Viewer),
    HowManyPlayers(PlayerCount),
    HowManyEach(Option<CardCount>),
    SortHow,
    WhichOrder(Ranking),
    HowManyToDraw,
    DrawForWhom,
    WhoseCards,
    OneFromEach,
    WhichCards,
    WhichCardFromEach,
    NothingDeleted,
}

impl MenuMessage<'_> {
    /// The player whose name this is.
    pub const fn player(self) -> Option<Player> {
        if let Self::Deck(DeckMessage::Player(player)) | Self::ViewerName(Viewer::Player(player)) =
            self
        {
            Some(player)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy)]
pub enum NewDeck {
    WithJokers,
    NoJokers,
    OtherPack,
    Game,
}

impl NewDeck {
    pub const ALL: [Self; 4] = [Self::WithJokers, Self::NoJokers, Self::OtherPack, Self::Game];
}

#[derive(Clone, Copy)]
pub enum MenuItem {
    New,
    Show,
    Shuffle,
    Delete,
    Deal,
    Sort,
    Undo,
    Draw,
    Move,
    Cut,
    View,
    Play,
    Quit,
}

impl MenuItem {
    pub const NUMBERED: [(usize, Self); 13] = [
        (1, Self::New),
        (2, Self::Show),
        (3, Self::Shuffle),
        (4, Self::Delete),
        (5, Self::Deal),
        (6, Self::Sort),
        (7, Self::Undo),
        (8, Self::Draw),
        (9, Self::Move),
        (10, Self::Cut),
        (11, Self::View),
        (12, Self::Play),
        (0, Self::Quit),
    ];
}
