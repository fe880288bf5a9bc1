//! The saved deck and its tables: what there is to say, in any language.

pub(super) mod chinese;
pub(super) mod english;

use cards::{PileName, Place, Player, Ranking, SortBy, Sorting};

#[derive(Clone, Copy)]
pub enum DeckMessage<'a> {
    Player(Player),
    Drawn,
    Deleted,
    RoundDeleted,
    JustDrawn(Option<Player>),
    CardCount(usize),
    CountInHands(usize),
    CountInStock(usize),
    CountDrawn(usize),
    CountDeleted(usize),
    SortedBy(Sorting),
    HandSortedBy(Player, Sorting),
    Stock,
    Undealt,
    MovedTo(&'a Place),
    PileLabel(&'a PileName, bool),
    HiddenHand(Player, usize),
    CountInPiles(usize),
    OrderName(Ranking),
    SortName(SortBy),
    Shuffling,
}
