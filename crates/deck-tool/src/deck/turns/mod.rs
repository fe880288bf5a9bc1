//! A hand that is under way: whose turn it is, and what each player last did.
//!
//! All of it is saved with the deck, and all but its seed is for everybody to see.

pub mod error;
pub mod piles;
pub mod plays;

use cards::{Card, CardCount, Deck, MovedCard, Place, Player, PlayerCount, Seed, Viewer};
use plays::Plays;
use serde::{Deserialize, Serialize};

use crate::seal::hex::Hex;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turns {
    /// Whose turn it is.
    player: Player,
    /// How many cards they have drawn in this turn.
    drawn: usize,
    /// For each player.
    by_player: Vec<Option<Turn>>,
    /// Since the last take.
    pub plays: Plays,
    /// Those whose gifts are still face down.
    pub givers: Vec<Player>,
    /// What `undo` would take back. There is nothing at the start of the hand.
    pub last_step: Option<Step>,
    /// For each player who has done so, the draws and flips that they have taken back.
    undone: Vec<FromStock>,
    /// Whether any other step that showed hidden cards has been taken back.
    pub has_undone_showing: bool,
    pub next_deal: NextDeal,
}

/// What a player did in one turn, as everyone saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    /// How many cards they drew.
    pub drawn: usize,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Ending {
    /// With `None` for a card that went face down.
    Played(Vec<Option<Card>>),
    Passed,
    Gave {
        cards: usize,
        to: Player,
    },
    /// They drew, and then gave the turn to another player.
    GaveTurn,
}

/// One answer, or one command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub kind: StepKind,
    pub player: Player,
    pub from_stock: Option<FromStock>,
    /// Whether it has shown anybody hidden cards from elsewhere.
    pub shows_hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepKind {
    Play,
    Pass,
    Draw,
    Flip,
    Give,
    Take,
    GiveTurn,
    Command,
}

/// Cards of the stock that a player has seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FromStock {
    pub player: Player,
    pub drawn: usize,
    pub flipped: Vec<Card>,
}

impl FromStock {
    /// What a move has shown of the stock, if anything, in the turn of this player.
    pub fn of(moved: &[MovedCard], deck: &Deck, player: Player) -> Option<Self> {
        let mut seen = Self { player, drawn: 0, flipped: Vec::new() };
        for moved in moved.iter().filter(|moved| moved.from == Place::Stock) {
            if let Place::Hand(player) = moved.to {
                seen.player = player;
                seen.drawn += 1;
            }
            seen.flipped.extend(deck.seen_moving(moved, Viewer::Table));
        }
        (seen.drawn > 0 || !seen.flipped.is_empty()).then_some(seen)
    }
}

/// How the next hand is dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NextDeal {
    pub players: PlayerCount,
    /// Without it, all the cards are dealt.
    pub cards: Option<CardCount>,
    /// It decides the next shuffle, even one within this hand, and is never shown.
    pub seed: Seed,
}

impl NextDeal {
    /// Gives the seed, and puts another in its place that follows from it.
    pub fn take_seed(&mut self) -> Seed {
        let next = Hex::sha256(self.seed.as_str());
        let seed = self.seed.clone();
        self.seed = Seed::new(next.as_str()).unwrap_or_else(|_| seed.clone());
        seed
    }
}

impl Turns {
    /// Starts with the first player who holds a card, if there is one.
    pub fn start(deck: &Deck, next_deal: NextDeal) -> Option<Self> {
        let mut plays = Plays::default();
        plays.follow(&Deck::new(deck.pack()), deck, None);
        Some(Self {
            player: holders(deck).next()?,
            drawn: 0,
            by_player: vec![None; deck.hands().len()],
            plays,
            givers: Vec::new(),
            last_step: None,
            undone: Vec::new(),
            has_undone_showing: false,
            next_deal,
        })
    }

    /// Whether a saved hand can belong to a saved deck.
    pub fn fit(&self, deck: &Deck) -> bool {
        deck.hand(self.player).is_ok()
            && self.by_player.len() == deck.hands().len()
            && self.plays.fit(deck)
    }

    pub const fn player(&self) -> Player {
        self.player
    }

    pub fn last_turn(&self, player: Player) -> Option<&Turn> {
        self.by_player.get(player.index())?.as_ref()
    }

    pub fn undone(&self) -> &[FromStock] {
        &self.undone
    }

    /// The player who has just played their last card.
    pub fn gone_out(&self, deck: &Deck) -> Option<Player> {
        let Step { kind, player, .. } = *self.last_step.as_ref()?;
        (kind == StepKind::Play && holders(deck).all(|holder| holder != player)).then_some(player)
    }

    /// The turn goes on after a draw.
    pub const fn draw(&mut self, cards: usize) {
        self.drawn = self.drawn.saturating_add(cards);
    }

    /// Passes the turn to the next player who holds a card. If nobody does, it stays where it is.
    pub fn end_turn(&mut self, ending: Ending, deck: &Deck) {
        self.record(ending);
        let later = holders(deck).find(|&player| player > self.player);
        self.player = later.or_else(|| holders(deck).next()).unwrap_or(self.player);
    }

    /// A player who has done nothing in this turn keeps their last one on show.
    pub fn give_to(&mut self, player: Player) {
        if self.drawn > 0 && player != self.player {
            self.record(Ending::GaveTurn);
        }
        self.player = player;
    }

    /// After a take, what the players last did belongs to a trick that is over.
    pub fn start_trick(&mut self, player: Player) {
        self.by_player.fill(None);
        self.give_to(player);
    }

    fn record(&mut self, ending: Ending) {
        let drawn = std::mem::take(&mut self.drawn);
        if let Some(last_turn) = self.by_player.get_mut(self.player.index()) {
            *last_turn = Some(Turn { drawn, ending });
        }
    }

    /// Comes back from a `later` moment, at which the hand may have ended. What was seen stays on show.
    pub fn remember_undone(&mut self, later: Option<Self>) {
        let Some(later) = later else {
            self.has_undone_showing = true;
            return;
        };
        let Some(step) = later.last_step else { return };
        self.undone = later.undone;
        self.has_undone_showing = later.has_undone_showing || step.shows_hidden;
        let Some(seen) = step.from_stock else { return };
        let Some(earlier) = self.undone.iter_mut().find(|earlier| earlier.player == seen.player)
        else {
            return self.undone.push(seen);
        };
        earlier.drawn = earlier.drawn.saturating_add(seen.drawn);
        earlier.flipped.retain(|card| !seen.flipped.contains(card));
        earlier.flipped.extend(seen.flipped);
    }
}

/// The players who hold any cards, in order.
pub fn holders(deck: &Deck) -> impl Iterator<Item = Player> {
    Player::all().filter(|&player| !deck.cards_at(&Place::Hand(player)).is_empty())
}
