//! One game, from the shuffle to the last guess.

use cards::{Card, CardKind, CardSet, Order, Seed, ShuffleNumber, Shuffler, Suit};

use super::{GUESSES, Guess, HAND_SIZE, Question, Score, ScoreCounter, Scoring};

/// A game in play.
///
/// It is neither `Clone` nor `Debug`, since either would give the hidden cards away.
pub struct Game {
    deck: [Card; 52],
    unseen: CardSet,
    counter: ScoreCounter,
    turns: Vec<Turn>,
}

/// The ten cards of a round, paired first with first.
struct RoundCards {
    own: [Card; HAND_SIZE],
    dealer: [Card; HAND_SIZE],
}

/// A guess and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub question: Question,
    pub guess: Guess,
    pub dealer: Card,
    pub scoring: Scoring,
}

impl Turn {
    /// The two suits, the lower first, if the faces were equal.
    pub fn deciding_suits(&self) -> Option<[Suit; 2]> {
        let mut cards = [self.question.card(), self.dealer];
        cards.sort_by(|&a, &b| Order::AceHigh.compare(a, b));
        match cards.map(Card::kind) {
            [CardKind::Suited(a, low), CardKind::Suited(b, high)] if a == b => Some([low, high]),
            _ => None,
        }
    }

    /// The guess that was right.
    pub fn truth(&self) -> Guess {
        Guess::right_for(self.question.card(), self.dealer)
    }
}

/// What some guesses in a row added to the score, or took from it.
pub fn points_of_round(turns: &[Turn]) -> isize {
    let change = |turn: &Turn| {
        turn.scoring.score.points().cast_signed() - turn.question.score().points().cast_signed()
    };
    turns.iter().map(change).sum()
}

impl Game {
    /// The game that a seed stands for.
    pub fn new(seed: &Seed) -> Self {
        Self::numbered(&mut Shuffler::new(seed), ShuffleNumber::ONE)
    }

    /// One of a series of games.
    pub fn numbered(shuffler: &mut Shuffler, number: ShuffleNumber) -> Self {
        let mut deck = Card::SUITED;
        shuffler.shuffle(number, &mut deck);
        let mut game = Self {
            deck,
            unseen: Card::SUITED.into_iter().collect(),
            counter: ScoreCounter::default(),
            turns: Vec::with_capacity(GUESSES),
        };
        game.deal_face_up();
        game
    }

    /// What the player is asked now, or `None` when the game is over.
    pub fn question(&self) -> Option<Question> {
        Some(Question {
            guesses_made: self.turns.len(),
            hand: self.round_cards()?.own,
            unseen: self.unseen,
            score: self.score(),
        })
    }

    /// Turns the dealer's card and scores the guess. A game that is over stays as it is.
    pub fn answer(&mut self, guess: Guess) -> Option<Turn> {
        let question = self.question()?;
        let dealer = self.round_cards()?.dealer[question.played()];
        let scoring = self.counter.count(guess == Guess::right_for(question.card(), dealer));
        let turn = Turn { question, guess, dealer, scoring };
        self.unseen.remove(dealer);
        self.turns.push(turn);
        if question.turn() == HAND_SIZE {
            self.deal_face_up();
        }
        Some(turn)
    }

    pub const fn score(&self) -> Score {
        self.counter.score()
    }

    /// The guesses so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    fn deal_face_up(&mut self) {
        for card in self.round_cards().into_iter().flat_map(|round| round.own) {
            self.unseen.remove(card);
        }
    }

    /// The cards of this round, while the deck has enough.
    fn round_cards(&self) -> Option<RoundCards> {
        let (hands, _) = self.deck.as_chunks::<HAND_SIZE>();
        let (rounds, _) = hands.as_chunks::<2>();
        let &[own, dealer] = rounds.get(self.turns.len() / HAND_SIZE)?;
        Some(RoundCards { own, dealer })
    }
}

#[cfg(test)]
mod tests {
    use cards::{Deck, Pack};

    use super::*;

    #[test]
    fn each_round_pits_five_cards_of_the_deck_against_the_next_five() {
        let seed = Seed::new("demo").unwrap();
        let mut deck = Deck::new(Pack::NO_JOKERS);
        deck.shuffle(&seed);
        let mut game = Game::new(&seed);
        let mut shown = Vec::new();
        for (round, cards) in deck.stock().chunks_exact(10).enumerate() {
            shown.extend(&cards[..5]);
            for turn in 0..5 {
                let question = game.question().unwrap();
                assert_eq!((question.round(), question.turn()), (round + 1, turn + 1));
                assert_eq!(question.unplayed(), &cards[turn..5]);
                let unseen = Card::SUITED.into_iter().filter(|card| !shown.contains(card));
                assert_eq!(question.unseen(), unseen.collect());
                assert_eq!(game.answer(Guess::Higher).unwrap().dealer, cards[5 + turn]);
                shown.push(cards[5 + turn]);
            }
        }
        assert_eq!((game.question(), game.answer(Guess::Lower)), (None, None));
        assert_eq!(game.turns().len(), GUESSES);
    }

    #[test]
    fn a_perfect_game_scores_the_most_and_its_opposite_nothing() {
        let seed = Seed::new("perfect").unwrap();
        let [mut scout, mut best, mut worst] = [(); 3].map(|()| Game::new(&seed));
        while let Some(turn) = scout.answer(Guess::Higher) {
            best.answer(turn.truth());
            worst.answer(Guess::higher_if(turn.truth() == Guess::Lower));
        }
        assert_eq!((best.score(), worst.score()), (Score::MAX, Score::default()));
    }
}
