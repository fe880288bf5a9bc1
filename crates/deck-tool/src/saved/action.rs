//! What can be asked of the saved deck, by a subcommand or from the menu, and what comes of it.

use cards::{
    Card, CardCount, Order, Pack, Pick, Player, PlayerCount, Portion, Scope, Seed, SortBy, Sorting,
};

#[derive(Clone, Debug)]
pub enum Action {
    New { pack: Pack, order: Order },
    Show { player: Option<Player> },
    Shuffle { seed: Option<Seed>, remaining: bool },
    Deal(DealRequest),
    Delete { scope: Scope, picks: Vec<Pick> },
    Sort { how: SortRequest, player: Option<Player> },
    Draw { count: CardCount, player: Option<Player> },
    Undo,
}

#[derive(Clone, Debug)]
pub struct DealRequest {
    pub players: Option<PlayerCount>,
    pub portion: Portion,
    pub shuffle: bool,
    pub seed: Option<Seed>,
    pub sort: Option<SortBy>,
    pub order: Option<Order>,
}

#[derive(Clone, Copy, Debug)]
pub struct SortRequest {
    pub by: SortBy,
    pub order: Option<Order>,
    pub reverse: bool,
}

impl SortRequest {
    /// The sorting, in the `usual` order unless another was asked for.
    pub fn sorting(self, usual: Order) -> Sorting {
        let sorting = Sorting::new(self.by, self.order.unwrap_or(usual));
        if self.reverse { sorting.reversed() } else { sorting }
    }
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// The cards that were deleted or drawn.
    pub moved: Vec<Card>,
    /// How cards were sorted, if they were.
    pub sorting: Option<Sorting>,
    pub notes: Vec<Note>,
}

/// Something that the user should know besides the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// There was no saved deck, so one was started.
    Started,
    Shuffled {
        cards: usize,
        seed: Seed,
    },
    /// The stock was empty, so the hands were gathered and dealt again.
    Redealt,
    NotShuffled,
    NoStockToShuffle,
    StillDeleted(usize),
    DeckEmpty,
    SortedSavedDeck,
    Undone {
        steps_left: usize,
    },
}

impl Outcome {
    pub fn has_shuffled(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Shuffled { .. }))
    }

    /// Says that the deck was started for this action, and with which seed if that still matters.
    pub(super) fn note_start(&mut self, seed: &Seed) {
        if !self.has_shuffled() {
            self.notes.insert(0, Note::Shuffled { cards: Card::COUNT, seed: seed.clone() });
        }
        self.notes.insert(0, Note::Started);
    }
}
