//! Starting a hand, the turns in it, and its end.

use cards::{CardCount, DealError, Deck, MoveError, Place, Player, PlayerCount, Sorting, Viewer};

use super::{
    action::{Note, Start, TurnAction, Which},
    apply::Change,
    error::DeckError,
    state::State,
    turns::{Ending, FromStock, NextDeal, Step, StepKind, Turns, error::TurnError, holders, piles},
};

const ALL: Which = Which::AllBut(0);

impl Change<'_> {
    pub fn start_hand(&mut self, start: &Start) -> Result<(), DeckError> {
        let seed = self.seed.clone();
        let mut next_deal = match *start {
            Start::Game { game, players, cards, .. } => {
                *self.state = State::of_game(Some(game), game.pack, game.ranking);
                NextDeal {
                    players: players.unwrap_or(game.players),
                    cards: cards.or(Some(game.cards)),
                    seed,
                }
            }
            Start::Deal(ref deal) => deal.clone(),
            Start::Dealt => {
                let players =
                    PlayerCount::new(self.state.deck.hands().len()).unwrap_or(PlayerCount::FOUR);
                NextDeal { players, cards: cards_dealt(self.state), seed }
            }
        };
        let state = &mut *self.state;
        if matches!(start, Start::Dealt) {
            let hands: Vec<_> = state.deck.hands().iter().map(Vec::as_slice).collect();
            state.sort = state.sorting_of(&hands).map_or(state.sort, Sorting::by);
        } else {
            state.shuffle(&next_deal.take_seed());
            // The seed of the next hand follows from this one.
            state.seed = None;
            state.deck.deal(next_deal.players, next_deal.cards.into()).map_err(
                |error| match error {
                    DealError::Shortage(shortage) => DeckError::PackTooSmall(shortage),
                    other => other.into(),
                },
            )?;
        }
        state.turns =
            Some(Turns::start(&state.deck, next_deal).ok_or(DeckError::ChangedMeanwhile)?);
        Ok(())
    }

    pub fn take_turn(&mut self, action: &TurnAction) -> Result<(), DeckError> {
        let mut turns = self.state.turns.take().ok_or(DeckError::ChangedMeanwhile)?;
        let mut player = turns.player();
        // So no refusal can name a hidden card.
        self.viewer = Viewer::Player(player);
        let hand = Place::Hand(player);
        let kind = match *action {
            TurnAction::Play(ref cards) => {
                self.move_for(&mut turns, cards, hand, &piles::played())?;
                let deck = &self.state.deck;
                let seen =
                    self.outcome.moved.iter().map(|moved| deck.seen_moving(moved, Viewer::Table));
                turns.end_turn(Ending::Played(seen.collect()), deck);
                StepKind::Play
            }
            TurnAction::Pass => {
                turns.end_turn(Ending::Passed, &self.state.deck);
                StepKind::Pass
            }
            TurnAction::Draw(count) => {
                self.draw_for(&mut turns, count)?;
                StepKind::Draw
            }
            TurnAction::Flip(count) => {
                self.move_for(&mut turns, &Which::Top(count), Place::Stock, &Place::Drawn)?;
                StepKind::Flip
            }
            TurnAction::Give(to, ref cards) => {
                self.give(&mut turns, to, cards)?;
                StepKind::Give
            }
            TurnAction::Take(taker) => {
                self.take(&mut turns, taker)?;
                player = taker;
                StepKind::Take
            }
            TurnAction::To(next) => {
                self.state.deck.hand(next)?;
                turns.give_to(next);
                StepKind::GiveTurn
            }
        };
        let from_stock = FromStock::of(&self.outcome.moved, &self.state.deck, player);
        // Gifts come after the answer, which must not depend on cards that the player has not seen.
        let have_all_given = holders(&self.state.deck).all(|it| turns.givers.contains(&it));
        let delivers = !turns.givers.is_empty() && (kind != StepKind::Give || have_all_given);
        if delivers {
            self.deliver_gifts(&mut turns)?;
        }
        turns.last_step = Some(Step { kind, player, from_stock, shows_hidden: delivers });
        self.state.turns = Some(turns);
        Ok(())
    }

    /// Makes a move for the player whose turn it is. The usual refusals advise flags and positions,
    /// which a turn does not have.
    fn move_for(
        &mut self,
        turns: &mut Turns,
        cards: &Which,
        from: Place,
        to: &Place,
    ) -> Result<(), DeckError> {
        let before = self.state.deck.clone();
        self.move_cards(cards, &from.into(), to, false).map_err(|error| match error {
            MoveError::OutOfSight(card)
            | MoveError::Elsewhere(card, _)
            | MoveError::NotInPack(card) => TurnError::NotHeld(card).into(),
            MoveError::TooFewOfRank(rank, _, held) => TurnError::TooFewHeld(rank, held).into(),
            MoveError::TooFew { len, .. } => TurnError::ShortStock(len).into(),
            other => DeckError::Move(other),
        })?;
        turns.plays.follow(&before, &self.state.deck, Some(turns.player()));
        Ok(())
    }

    /// Moves all the cards of a place, which may have none, and leaves the outcome as it is.
    fn move_all(&mut self, from: Place, to: &Place) -> Result<(), DeckError> {
        if !self.state.deck.cards_at(&from).is_empty() {
            let moved = std::mem::take(&mut self.outcome.moved);
            // Taking from the top would turn the pile round.
            let cards =
                CardCount::new(self.state.deck.cards_at(&from).len()).map_or(ALL, Which::Bottom);
            self.move_cards(&cards, &from.into(), to, false).map_err(DeckError::Move)?;
            self.outcome.moved = moved;
        }
        Ok(())
    }

    /// When the stock runs out, all the plays but the last are shuffled into it.
    fn draw_for(&mut self, turns: &mut Turns, count: CardCount) -> Result<(), DeckError> {
        let hand = Place::Hand(turns.player());
        let in_stock = self.state.deck.stock().len();
        let mut drawn = Vec::new();
        let mut rest = count;
        if let Ok(lacking) = CardCount::new(count.get().saturating_sub(in_stock)) {
            let earlier = turns.plays.keep_last();
            let refilled: usize = earlier.iter().map(|(_, cards)| cards).sum();
            if refilled < lacking.get() {
                return Err(TurnError::ShortStock(in_stock + refilled).into());
            }
            self.move_for(turns, &ALL, Place::Stock, &hand)?;
            drawn = std::mem::take(&mut self.outcome.moved);
            for (place, cards) in earlier {
                if let Ok(cards) = CardCount::new(cards) {
                    let cards = Which::Bottom(cards);
                    self.move_cards(&cards, &place.into(), &Place::Stock, false)
                        .map_err(DeckError::Move)?;
                }
            }
            self.state.deck.shuffle_stock(&turns.next_deal.take_seed());
            self.note(Note::Refilled(refilled));
            rest = lacking;
        }
        self.move_for(turns, &Which::Top(rest), Place::Stock, &hand)?;
        self.outcome.moved.splice(..0, drawn);
        turns.draw(count.get());
        Ok(())
    }

    fn give(&mut self, turns: &mut Turns, to: Player, cards: &Which) -> Result<(), DeckError> {
        let giver = turns.player();
        self.state.deck.hand(to)?;
        if to == giver {
            return Err(TurnError::GiftToSelf.into());
        }
        self.set_face_down(&piles::given(to), true);
        self.move_for(turns, cards, Place::Hand(giver), &piles::given(to))?;
        turns.givers.push(giver);
        turns.end_turn(Ending::Gave { cards: self.outcome.moved.len(), to }, &self.state.deck);
        Ok(())
    }

    fn deliver_gifts(&mut self, turns: &mut Turns) -> Result<(), DeckError> {
        if !std::mem::take(&mut turns.givers).is_empty() {
            for player in Player::all().take(self.state.deck.hands().len()) {
                self.move_all(piles::given(player), &Place::Hand(player))?;
                self.set_face_down(&piles::given(player), false);
            }
        }
        Ok(())
    }

    fn take(&mut self, turns: &mut Turns, taker: Player) -> Result<(), DeckError> {
        let before = self.state.deck.clone();
        before.hand(taker)?;
        self.move_all(piles::played(), &piles::won(taker))?;
        self.move_all(Place::Drawn, &Place::Hand(taker))?;
        if self.state.deck == before {
            return Err(TurnError::NothingToTake.into());
        }
        self.set_face_down(&piles::won(taker), true);
        turns.plays.follow(&before, &self.state.deck, None);
        turns.start_trick(taker);
        Ok(())
    }

    pub fn end_hand(&mut self) -> Result<(), DeckError> {
        let mut turns = self.state.turns.take().ok_or(DeckError::ChangedMeanwhile)?;
        self.deliver_gifts(&mut turns)?;
        self.state.has_ended = true;
        let deck = &mut self.state.deck;
        let names: Vec<_> = deck.piles().map(|(name, _)| name.clone()).collect();
        for name in &names {
            deck.set_face_down(name, false);
        }
        Ok(())
    }

    /// Keeps a hand in step with a command, which may have moved any cards.
    pub fn follow_command(&mut self, before: &Deck) {
        let State { deck, turns: Some(turns), .. } = &mut *self.state else { return };
        let moved = &self.outcome.moved;
        let is_source =
            |&player: &Player| moved.iter().all(|moved| moved.from == Place::Hand(player));
        turns.plays.follow(
            before,
            deck,
            holders(before).find(is_source).filter(|_| !moved.is_empty()),
        );
        let player = turns.player();
        let from_stock = FromStock::of(moved, deck, player);
        let was_hidden =
            |place: &Place| *place != Place::Stock && !before.is_visible(place, Viewer::Table);
        let shows_hidden = moved.iter().any(|moved| was_hidden(&moved.from));
        turns.last_step = Some(Step { kind: StepKind::Command, player, from_stock, shows_hidden });
    }

    fn set_face_down(&mut self, place: &Place, face_down: bool) {
        if let Place::Pile(name) = place {
            self.state.deck.set_face_down(name, face_down);
        }
    }
}

/// How many cards each hand was dealt, unless that was all of them. One hand may have had a kitty since.
fn cards_dealt(state: &State) -> Option<CardCount> {
    let deck = &state.deck;
    let players = deck.hands().len();
    if let Some(game) = state.game.filter(|game| game.players.get() == players) {
        return Some(game.cards);
    }
    let sizes = || deck.hands().iter().map(Vec::len);
    let played = deck.cards_at(&piles::played()).len();
    let each = if played == 0 {
        sizes().min()?
    } else {
        (sizes().sum::<usize>() + played) / players.max(1)
    };
    let is_dealt_out = deck.stock().is_empty() && deck.piles().next().is_none();
    CardCount::new(each).ok().filter(|_| !is_dealt_out || sizes().any(|size| size > each + 1))
}
