//! Carrying out actions, and taking them back.

use cards::{Deck, PlayerCount, Portion, Seed, Sorting};

use super::{Action, DealRequest, DeckError, Note, Outcome, State};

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

    /// Carries out an action, or refuses it and changes nothing. A shuffle for which the action
    /// has no seed takes `drawn_seed`.
    pub fn apply(&mut self, action: &Action, drawn_seed: &Seed) -> Result<Outcome, DeckError> {
        let mut next = self.deck.clone();
        let mut outcome = Outcome::default();
        match action {
            Action::New { pack, order } => {
                next = State { order: *order, ..State::new(Deck::new(*pack)) }
            }
            Action::Show { player: None } => {}
            Action::Show { player: Some(player) } => _ = next.deck.hand(*player)?,
            Action::Shuffle { .. } if next.deck.is_empty() => outcome.notes.push(Note::DeckEmpty),
            Action::Shuffle { remaining: true, .. } if next.deck.stock().is_empty() => {
                outcome.notes.push(Note::NoStockToShuffle);
            }
            Action::Shuffle { seed, remaining } => {
                shuffle(&mut next, seed.as_ref().unwrap_or(drawn_seed), *remaining, &mut outcome);
                note_deleted(&next.deck, &mut outcome);
            }
            Action::Deal(request) => deal(&mut next, request, drawn_seed, &mut outcome)?,
            Action::Delete { scope, picks } => {
                DeckError::if_empty(&next.deck)?;
                outcome.moved = next.deck.delete(*scope, picks)?;
                outcome.notes.extend(next.deck.is_empty().then_some(Note::DeckEmpty));
            }
            Action::Sort { how, player } => {
                let sorting = how.sorting(next.order);
                match player {
                    Some(player) => next.deck.sort_hand(*player, sorting)?,
                    None if next.deck.hands().is_empty() => next.deck.sort_stock(sorting),
                    None => next.deck.sort_hands(sorting),
                }
                next.order = sorting.order();
                next.shuffled &= next.deck.stock() == self.deck.deck.stock();
                outcome.sorting = Some(sorting);
                outcome.notes.push(Note::SortedSavedDeck);
            }
            Action::Draw { count, player } => {
                DeckError::if_empty(&next.deck)?;
                outcome.moved = next.deck.draw(*count, *player)?;
                outcome.notes.extend((!next.shuffled).then_some(Note::NotShuffled));
            }
            Action::Undo => {
                self.deck = self.undo.pop().ok_or(DeckError::NothingToUndo)?;
                outcome.notes.push(Note::Undone { steps_left: self.undo.len() });
                return Ok(outcome);
            }
        }
        if next != self.deck {
            self.undo.push(std::mem::replace(&mut self.deck, next));
            self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO));
        }
        Ok(outcome)
    }
}

fn shuffle(state: &mut State, seed: &Seed, stock_only: bool, outcome: &mut Outcome) {
    if stock_only {
        state.shuffle_stock(seed);
    } else {
        state.shuffle(seed);
    }
    outcome.notes.push(Note::Shuffled { cards: state.deck.stock().len(), seed: seed.clone() });
}

fn deal(
    state: &mut State,
    request: &DealRequest,
    drawn_seed: &Seed,
    outcome: &mut Outcome,
) -> Result<(), DeckError> {
    DeckError::if_empty(&state.deck)?;
    let mut seated = PlayerCount::new(state.deck.hands().len()).ok();
    if request.shuffle || request.seed.is_some() {
        shuffle(state, request.seed.as_ref().unwrap_or(drawn_seed), false, outcome);
        seated = None;
    } else if seated.is_some() && state.deck.stock().is_empty() && request.portion == Portion::All {
        outcome.notes.push(Note::Redealt);
        shuffle(state, drawn_seed, false, outcome);
    }
    state.deck.deal(request.players.or(seated).unwrap_or(PlayerCount::FOUR), request.portion)?;
    state.order = request.order.unwrap_or(state.order);
    outcome.sorting = request.sort.map(|by| Sorting::new(by, state.order));
    if let Some(sorting) = outcome.sorting {
        state.deck.sort_hands(sorting);
    }
    outcome.notes.extend((!state.shuffled).then_some(Note::NotShuffled));
    note_deleted(&state.deck, outcome);
    Ok(())
}

fn note_deleted(deck: &Deck, outcome: &mut Outcome) {
    let deleted = deck.deleted().len();
    outcome.notes.extend((deleted > 0).then_some(Note::StillDeleted(deleted)));
}

#[cfg(test)]
mod tests {
    use cards::{CardCount, Order, Pack, PackCount, Pick, Position, Scope, SortBy};
    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::saved::SortRequest;

    fn any_action() -> impl Strategy<Value = Action> {
        let order = || select(Order::ALL);
        let count = || (1..20_usize).prop_map(|count| CardCount::new(count).unwrap());
        let pick = (1..30_usize).prop_map(|at| Pick::At(Position::new(at).unwrap()));
        let scope = select(&[Scope::Anywhere, Scope::Stock, Scope::Round][..]);
        prop_oneof![
            (any::<bool>(), 1..3_usize, order()).prop_map(|(jokers, packs, order)| {
                Action::New { pack: Pack::new(jokers, PackCount::new(packs).unwrap()), order }
            }),
            any::<bool>().prop_map(|remaining| Action::Shuffle { seed: None, remaining }),
            (prop::option::of(count()), any::<bool>(), prop::option::of(order())).prop_map(
                |(each, shuffle, order)| {
                    let (portion, sort) = (each.into(), order.map(|_| SortBy::Suit));
                    Action::Deal(DealRequest {
                        players: None,
                        portion,
                        shuffle,
                        seed: None,
                        sort,
                        order,
                    })
                }
            ),
            (scope, prop::collection::vec(pick, 1..5))
                .prop_map(|(scope, picks)| Action::Delete { scope, picks }),
            (prop::option::of(order()), any::<bool>()).prop_map(|(order, reverse)| {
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
                match (history.apply(&action, &Seed::new(seed).unwrap()), &action) {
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
        let (mut history, seed) = (fresh(), |number: usize| Seed::new(number.to_string()).unwrap());
        for number in 1..=120 {
            history
                .apply(&Action::Shuffle { seed: None, remaining: false }, &seed(number))
                .unwrap();
        }
        let undone = std::iter::from_fn(|| history.apply(&Action::Undo, &seed(0)).ok()).count();
        assert_eq!((undone, &history.now().seed), (100, &Some(seed(20))));
    }
}
