//! The deck's earlier states, and taking a change back.

use cards::{Seed, Viewer};

use super::{
    action::{Action, Note, Outcome},
    error::DeckError,
    state::State,
};

/// How many changes can be taken back.
const MAX_UNDO: usize = 100;

/// The deck now, and as it was before each of the last changes.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    deck: State,
    /// Oldest first.
    undo: Vec<State>,
}

impl History {
    pub const fn new(deck: State) -> Self {
        Self { deck, undo: Vec::new() }
    }

    pub const fn now(&self) -> &State {
        &self.deck
    }

    pub const fn steps(&self) -> usize {
        self.undo.len()
    }

    /// Carries out an action, or refuses it and changes nothing. Whatever is random and has no
    /// seed in the action takes `drawn_seed`.
    pub fn apply(
        &mut self,
        action: &Action,
        viewer: Viewer,
        drawn_seed: &Seed,
    ) -> Result<Outcome, DeckError> {
        if let Action::Undo = action {
            let earlier = self.undo.pop().ok_or(DeckError::NothingToUndo)?;
            let later = std::mem::replace(&mut self.deck, earlier);
            if let Some(turns) = &mut self.deck.turns {
                turns.remember_undone(later.turns);
            }
            return Ok(Outcome {
                notes: vec![Note::Undone { steps_left: self.undo.len() }],
                ..Outcome::default()
            });
        }
        let mut next = self.deck.clone();
        let outcome = next.apply(action, viewer, action.seed().unwrap_or(drawn_seed))?;
        // Whether an action changed anything can depend on hidden cards, so for a viewer each counts.
        if next != self.deck || viewer != Viewer::All && !matches!(action, Action::Show { .. }) {
            self.undo.push(std::mem::replace(&mut self.deck, next));
            self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO));
        }
        Ok(outcome)
    }
}

#[cfg(test)]
mod tests {
    use cards::{CardCount, Deck, Order, Pack, PackCount, Pick, Place, Position, SortBy, Source};
    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::{
        deck::action::{DealRequest, MoveRequest, SortRequest, Which},
        terms::order::OrderRequest,
    };

    fn any_action() -> impl Strategy<Value = Action> {
        let order = || {
            prop::option::of(select(Order::ALL))
                .prop_map(|order| OrderRequest { order: order.map(Into::into), trump: None })
        };
        let place = || {
            select(&["stock", "drawn", "deleted", "1", "2", "a", "b"][..])
                .prop_map(|name| name.parse::<Place>().unwrap())
        };
        let count = || (1..20_usize).prop_map(|count| CardCount::new(count).unwrap());
        let pick = || {
            prop_oneof![
                (1..9_usize).prop_map(|at| Pick::At(Position::new(at).unwrap())),
                select(&cards::Card::ALL[..]).prop_map(Pick::Named)
            ]
        };
        let from = || {
            prop_oneof![
                select(vec![Source::Anywhere, Source::Hands, Source::Round]),
                place().prop_map(Source::Place)
            ]
        };
        let cards = || {
            prop_oneof![
                prop::collection::vec(pick(), 1..5).prop_map(Which::Picks),
                Just(Which::Ranks(cards::parse_ranks("33A").unwrap())),
                count().prop_map(Which::Top),
                count().prop_map(Which::Bottom),
                count().prop_map(|count| Which::Random(count, None)),
                (0..3_usize).prop_map(Which::AllBut),
            ]
        };
        let moves = || {
            (cards(), from(), place(), any::<bool>(), any::<Option<bool>>()).prop_map(
                |(cards, from, to, under, face_down)| {
                    Action::Move(MoveRequest { cards: Some(cards), from, to, under, face_down })
                },
            )
        };
        prop_oneof![
            (any::<bool>(), 1..3_usize, order()).prop_map(|(jokers, packs, order)| {
                Action::New {
                    game: None,
                    pack: Pack::new(jokers, PackCount::new(packs).unwrap()),
                    ranking: order.order.unwrap_or_default(),
                }
            }),
            any::<bool>().prop_map(|remaining| Action::Shuffle { seed: None, remaining }),
            (prop::option::of(count()), any::<bool>(), order()).prop_map(
                |(each, shuffle, order)| {
                    let sort = order.order.map(|_| SortBy::Suit);
                    Action::Deal(DealRequest {
                        players: None,
                        cards: each,
                        shuffle,
                        seed: None,
                        sort,
                        order,
                    })
                }
            ),
            (from(), cards()).prop_map(|(from, cards)| Action::Delete { from, cards }),
            moves(),
            moves(),
            moves(),
            prop::option::of(count()).prop_map(|cards| Action::Cut { cards, seed: None }),
            (order(), any::<bool>()).prop_map(|(order, reverse)| {
                Action::Sort { how: SortRequest { by: SortBy::Face, order, reverse }, player: None }
            }),
            count().prop_map(|count| Action::Draw { count, player: None }),
            Just(Action::Undo),
        ]
    }

    fn fresh() -> History {
        History::new(State::new(Deck::new(Pack::WITH_JOKERS)))
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        /// Loading checks that every card is there exactly once, so a trip through JSON after
        /// each action also shows that none was lost or doubled.
        #[test]
        fn undo_restores_exactly_and_no_card_is_lost(
            actions in prop::collection::vec((any_action(), "\\PC{1,4}"), 0..16)
        ) {
            let mut history = fresh();
            let mut expected = vec![history.now().clone()];
            for (action, seed) in actions {
                let before = history.clone();
                match (history.apply(&action, Viewer::All, &Seed::new(seed).unwrap()), &action) {
                    (Err(_), _) => prop_assert_eq!(&history, &before),
                    (Ok(_), Action::Undo) => drop(expected.pop()),
                    (Ok(_), _) if history.now() != before.now() => expected.push(history.now().clone()),
                    (Ok(_), _) => prop_assert_eq!(&history, &before),
                }
                prop_assert_eq!(Some(history.now()), expected.last());
                let reloaded: History = serde_json::from_slice(&serde_json::to_vec(&history)?)?;
                prop_assert_eq!(&reloaded, &history);
            }
        }
    }

    #[test]
    fn the_last_hundred_changes_can_be_taken_back() {
        let mut history = fresh();
        let seed = |number: usize| Seed::new(number.to_string()).unwrap();
        for number in 1..=120 {
            history
                .apply(
                    &Action::Shuffle { seed: None, remaining: false },
                    Viewer::All,
                    &seed(number),
                )
                .unwrap();
        }
        let undone =
            std::iter::from_fn(|| history.apply(&Action::Undo, Viewer::All, &seed(0)).ok()).count();
        assert_eq!((undone, &history.now().seed), (100, &Some(seed(20))));
    }
}
