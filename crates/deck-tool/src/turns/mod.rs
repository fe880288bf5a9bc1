//! Whose turn it is, and what each player last did. None of this is saved.

use cards::{Card, Deck, Place, Player};

/// The name of the pile that cards are played to.
pub const PLAYED: &str = "played";

/// Cards that were played, with `None` for one that went face down.
#[derive(Clone, Debug)]
pub struct Play {
    pub player: Player,
    pub cards: Vec<Option<Card>>,
}

/// What a player did in one turn, as everyone saw it.
#[derive(Clone, Debug)]
pub struct Turn {
    /// How many cards they drew.
    pub drawn: usize,
    pub ending: Ending,
}

#[derive(Clone, Debug)]
pub enum Ending {
    Played(Vec<Option<Card>>),
    Passed,
    /// They drew, and then gave the turn to another player.
    GaveTurn,
}

/// What one answer did, and `undo` takes back.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Play,
    Draw,
    Pass,
    GiveTurn,
}

#[derive(Clone, Debug)]
pub struct Turns {
    player: Player,
    /// How many cards `player` has drawn in this turn.
    drawn: usize,
    /// The last turn of each player.
    by_player: Vec<Option<Turn>>,
    last_play: Option<Play>,
}

impl Turns {
    /// Starts with the first player who holds a card, if there is one.
    pub fn start(deck: &Deck) -> Option<Self> {
        Some(Self {
            player: holders(deck).next()?,
            drawn: 0,
            by_player: vec![None; deck.hands().len()],
            last_play: None,
        })
    }

    /// Whose turn it is.
    pub const fn player(&self) -> Player {
        self.player
    }

    pub fn last_turn(&self, player: Player) -> Option<&Turn> {
        self.by_player.get(player.index())?.as_ref()
    }

    /// The latest play by anyone, however many have passed since.
    pub const fn last_play(&self) -> Option<&Play> {
        self.last_play.as_ref()
    }

    /// The turn goes on after a draw.
    pub const fn draw(&mut self, cards: usize) {
        self.drawn += cards;
    }

    /// `deck` is the deck after the play.
    pub fn play(&mut self, cards: Vec<Option<Card>>, deck: &Deck) {
        self.last_play = Some(Play { player: self.player, cards: cards.clone() });
        self.end_turn(Ending::Played(cards));
        self.player = self.next_player(deck);
    }

    pub fn pass(&mut self, deck: &Deck) {
        self.end_turn(Ending::Passed);
        self.player = self.next_player(deck);
    }

    /// A player who has done nothing in this turn keeps their last one on show.
    pub fn give_to(&mut self, player: Player) {
        if self.drawn > 0 {
            self.end_turn(Ending::GaveTurn);
        }
        self.player = player;
    }

    fn end_turn(&mut self, ending: Ending) {
        let drawn = std::mem::take(&mut self.drawn);
        if let Some(last_turn) = self.by_player.get_mut(self.player.index()) {
            *last_turn = Some(Turn { drawn, ending });
        }
    }

    /// The next player who holds a card. If nobody does, the turn stays where it is.
    fn next_player(&self, deck: &Deck) -> Player {
        let later = holders(deck).find(|&player| player > self.player);
        later.or_else(|| holders(deck).next()).unwrap_or(self.player)
    }
}

/// The players who hold any cards, in order.
fn holders(deck: &Deck) -> impl Iterator<Item = Player> {
    Player::all().filter(|&player| !deck.cards_at(&Place::Hand(player)).is_empty())
}

/// Whether cards have been played from hands that are not yet empty.
pub fn is_under_way(deck: &Deck) -> bool {
    let has_plays = PLAYED.parse().is_ok_and(|pile| !deck.cards_at(&pile).is_empty());
    has_plays && holders(deck).next().is_some()
}
