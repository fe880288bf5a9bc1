//! What can be asked of the saved deck, by a subcommand or from the menu, and what comes of it.

use cards::{
    Card, CardCount, Game, MovedCard, Pack, Pick, PileName, Place, Player, PlayerCount, Rank,
    Ranking, Seed, SortBy, Sorting, Source, Viewer,
};

use super::turns::NextDeal;
use crate::terms::order::OrderRequest;

#[derive(Clone, Debug)]
pub enum Action {
    New {
        game: Option<Game>,
        pack: Pack,
        ranking: Ranking,
    },
    Show {
        player: Option<Player>,
    },
    Shuffle {
        seed: Option<Seed>,
        remaining: bool,
    },
    Deal(DealRequest),
    Delete {
        from: Source,
        cards: Which,
    },
    Move(MoveRequest),
    /// Without a number of cards, the place is random.
    Cut {
        cards: Option<CardCount>,
        seed: Option<Seed>,
    },
    Sort {
        how: SortRequest,
        player: Option<Player>,
    },
    Draw {
        count: CardCount,
        player: Option<Player>,
    },
    Undo,
    Start(Start),
    Turn(TurnAction),
    /// Ends the hand, and turns everything up.
    End,
}

/// How a hand starts.
#[derive(Clone, Debug)]
pub enum Start {
    /// With a new pack.
    Game { game: Game, players: Option<PlayerCount>, cards: Option<CardCount>, seed: Option<Seed> },
    /// With the pack as it is, shuffled and dealt.
    Deal(NextDeal),
    /// With the hands as they are.
    Dealt,
}

/// What the player whose turn it is can do.
#[derive(Clone, Debug)]
pub enum TurnAction {
    Play(Which),
    Pass,
    Draw(CardCount),
    Flip(CardCount),
    Give(Player, Which),
    /// The cards on the table go to this player.
    Take(Player),
    /// Gives the turn to this player.
    To(Player),
}

impl Action {
    pub const SHOW: Self = Self::Show { player: None };

    /// Whether it would spoil a hand that is under way.
    pub const fn needs_force(&self) -> bool {
        matches!(self, Self::New { .. } | Self::Shuffle { .. } | Self::Deal(_) | Self::Start(_))
    }

    /// Whose view the result is. To show one hand, it is no wider than that player's.
    pub fn shown_to(&self, viewer: Viewer) -> Viewer {
        let Self::Show { player: Some(player) } = *self else { return viewer };
        let owner = Viewer::Player(player);
        if viewer == Viewer::All || viewer == owner { owner } else { Viewer::Table }
    }

    /// The seed that the user gave, if any.
    pub const fn seed(&self) -> Option<&Seed> {
        match self {
            Self::Shuffle { seed, .. }
            | Self::Cut { seed, .. }
            | Self::Start(Start::Game { seed, .. })
            | Self::Deal(DealRequest { seed, .. })
            | Self::Move(MoveRequest { cards: Some(Which::Random(_, seed)), .. }) => seed.as_ref(),
            _ => None,
        }
    }
}

/// The cards of a move, as far as they are known without the deck.
#[derive(Clone, Debug)]
pub enum Which {
    Picks(Vec<Pick>),
    Ranks(Vec<Rank>),
    Top(CardCount),
    Bottom(CardCount),
    Random(CardCount, Option<Seed>),
    AllBut(usize),
}

#[derive(Clone, Debug)]
pub struct MoveRequest {
    /// Without any, a pile is only turned over.
    pub cards: Option<Which>,
    pub from: Source,
    pub to: Place,
    pub under: bool,
    /// Whether to turn the pile that they go to face down, or face up.
    pub face_down: Option<bool>,
}

impl MoveRequest {
    /// A move onto the top of a place, which stays face up or face down as it is.
    pub const fn new(cards: Which, from: Source, to: Place) -> Self {
        Self { cards: Some(cards), from, to, under: false, face_down: None }
    }
}

#[derive(Clone, Debug)]
pub struct DealRequest {
    pub players: Option<PlayerCount>,
    /// Without it each gets as many as in the game, or else all the cards are dealt.
    pub cards: Option<CardCount>,
    pub shuffle: bool,
    pub seed: Option<Seed>,
    pub sort: Option<SortBy>,
    pub order: OrderRequest,
}

#[derive(Clone, Copy, Debug)]
pub struct SortRequest {
    pub by: SortBy,
    pub order: OrderRequest,
    pub reverse: bool,
}

impl SortRequest {
    /// The sorting, in the `usual` ranking unless another was asked for.
    pub fn sorting(self, usual: Ranking) -> Sorting {
        let sorting = Sorting::new(self.by, self.order.applied_to(usual));
        if self.reverse { sorting.reversed() } else { sorting }
    }
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// The cards that were moved, deleted or drawn.
    pub moved: Vec<MovedCard>,
    /// How cards were sorted, if they were.
    pub sorting: Option<Sorting>,
    pub notes: Vec<Note>,
}

/// Something that the user should know besides the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// There was no saved deck, so one was started.
    Started,
    Shuffled(usize),
    /// So many cards were cut, unless that must not be told.
    Cut(Option<CardCount>),
    /// The seed that decided a shuffle, a cut or a move.
    Seed(Seed),
    /// The cards were gathered and dealt again, though no shuffle was asked for.
    Redealt,
    NewPile(PileName),
    NothingMoved,
    NotShuffled,
    NoStockToShuffle,
    StillDeleted(usize),
    DeckEmpty,
    /// The stock ran out, and so many played cards were shuffled into it.
    Refilled(usize),
    /// Cards are hidden because a hand is under way, in which it is this player's turn.
    UnderWay(Player),
    HandEnded,
    Undone {
        steps_left: usize,
    },
}

impl Outcome {
    pub fn has_shuffled(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Shuffled(_)))
    }

    /// Says that the deck was started for this action, and with which seed if that still matters.
    pub fn note_start(&mut self, seed: &Seed) {
        if !self.has_shuffled() {
            self.notes.splice(..0, [Note::Shuffled(Card::COUNT), Note::Seed(seed.clone())]);
        }
        self.notes.insert(0, Note::Started);
    }
}
