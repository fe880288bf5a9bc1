//! The plays that lie on the table, in order.
//!
//! Only their sizes are kept. The cards are those of the deck, so a view of that decides who sees them.

use cards::{Card, Deck, Place, Player, Viewer};
use serde::{Deserialize, Serialize};

use super::piles;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    /// There is none for cards that a command has put there.
    pub player: Option<Player>,
    /// Whether the cards came from the stock. They then lie among the drawn cards.
    pub is_flip: bool,
    pub cards: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plays(Vec<Play>);

fn place(is_flip: bool) -> Place {
    if is_flip { Place::Drawn } else { piles::played() }
}

impl Plays {
    /// Takes note of what has changed between two decks. Cards that were added are the `player`'s.
    pub fn follow(&mut self, before: &Deck, after: &Deck, player: Option<Player>) {
        for is_flip in [true, false] {
            let [old, new] = [before, after].map(|deck| deck.cards_at(&place(is_flip)));
            // Comparing face-down cards would tell something about them.
            let is_hidden = !after.is_visible(&place(is_flip), Viewer::Table);
            let mut play = Play { player, is_flip, cards: new.len().saturating_sub(old.len()) };
            if new.len() < old.len() || !is_hidden && !new.starts_with(old) {
                self.0.retain(|play| play.is_flip != is_flip);
                play = Play { player: None, is_flip, cards: new.len() };
            }
            self.0.extend((play.cards > 0).then_some(play));
        }
    }

    /// Forgets all but the last play, and tells how many cards go from the bottom of each place.
    pub fn keep_last(&mut self) -> [(Place, usize); 2] {
        let earlier = Self(self.0.drain(..self.0.len().saturating_sub(1)).collect());
        [true, false].map(|is_flip| (place(is_flip), earlier.count(is_flip)))
    }

    fn count(&self, is_flip: bool) -> usize {
        let plays = self.0.iter().filter(|play| play.is_flip == is_flip);
        plays.fold(0, |sum, play| sum.saturating_add(play.cards))
    }

    /// Whether they account for just the cards that lie in the deck.
    pub fn fit(&self, deck: &Deck) -> bool {
        [true, false]
            .into_iter()
            .all(|is_flip| self.count(is_flip) == deck.cards_at(&place(is_flip)).len())
    }

    /// Each play with its cards as the table sees them, the earliest first.
    pub fn with_cards(&self, deck: &Deck) -> Vec<(Play, Vec<Option<Card>>)> {
        let mut piles = [false, true].map(|is_flip| {
            let is_visible = deck.is_visible(&place(is_flip), Viewer::Table);
            deck.cards_at(&place(is_flip)).iter().map(move |&card| is_visible.then_some(card))
        });
        let cards = |play: Play| {
            (play, piles[usize::from(play.is_flip)].by_ref().take(play.cards).collect())
        };
        // Flips in a row belong together, as the board of hold'em does.
        let joined =
            |plays: &[Play]| Play { cards: plays.iter().map(|play| play.cards).sum(), ..plays[0] };
        self.0.chunk_by(|a, b| a.is_flip && b.is_flip).map(joined).map(cards).collect()
    }
}
