//! What each action does to the deck. The moves themselves are the library's.

use cards::{
    CardCount, Move, MoveError, Place, Player, PlayerCount, Seed, Selection, Sorting, Source,
    Viewer,
};

use super::{
    action::{Action, DealRequest, MoveRequest, Note, Outcome, Which},
    error::DeckError,
    state::State,
};

impl State {
    /// After an error the state may be half changed, so call this on a copy.
    pub fn apply(
        &mut self,
        action: &Action,
        viewer: Viewer,
        seed: &Seed,
    ) -> Result<Outcome, DeckError> {
        let mut change = Change { state: self, viewer, seed, outcome: Outcome::default() };
        let before = change.state.deck.clone();
        change.apply(action)?;
        if !matches!(action, Action::Show { .. } | Action::Start(_) | Action::Turn(_)) {
            change.follow_command(&before);
        }
        Ok(change.outcome)
    }

    /// Why an action would be refused, if it would. Nothing is changed.
    pub fn refusal(&self, action: &Action, viewer: Viewer) -> Option<DeckError> {
        // No refusal depends on the seed, so any will do.
        let seed = Seed::new("trial").ok()?;
        self.clone().apply(action, viewer, &seed).err()
    }
}

/// An action while it is carried out.
pub struct Change<'a> {
    pub state: &'a mut State,
    pub viewer: Viewer,
    pub seed: &'a Seed,
    pub outcome: Outcome,
}

impl Change<'_> {
    fn apply(&mut self, action: &Action) -> Result<(), DeckError> {
        let deck = &mut self.state.deck;
        match action {
            Action::New { game, pack, ranking } => {
                *self.state = State::of_game(*game, *pack, *ranking);
            }
            Action::Show { player: None } | Action::Undo => {}
            Action::Show { player: Some(player) } => _ = deck.hand(*player)?,
            Action::Shuffle { .. } if deck.is_empty() => self.note(Note::DeckEmpty),
            Action::Shuffle { remaining: true, .. } if deck.stock().is_empty() => {
                self.note(Note::NoStockToShuffle);
            }
            Action::Shuffle { remaining, .. } => {
                self.shuffle(*remaining);
                self.note_deleted();
            }
            Action::Deal(request) => self.deal(request)?,
            Action::Delete { from, cards } => {
                DeckError::if_empty(deck)?;
                self.move_cards(cards, from, &Place::Deleted, false).map_err(DeckError::Delete)?;
                if self.state.deck.is_empty() {
                    self.note(Note::DeckEmpty);
                }
            }
            Action::Move(request) => self.make_move(request)?,
            Action::Cut { cards: Some(cards), .. } => {
                deck.cut(*cards)?;
                self.note(Note::Cut(Some(*cards)));
            }
            Action::Cut { cards: None, .. } => {
                let cards = deck.cut_at_random(self.seed)?;
                self.note(Note::Cut((self.viewer == Viewer::All).then_some(cards)));
                self.note(Note::Seed(self.seed.clone()));
            }
            Action::Sort { how, player } => self.sort(how.sorting(self.state.ranking), *player)?,
            Action::Draw { count, player } => self.draw(*count, *player)?,
            Action::Start(start) => self.start_hand(start)?,
            Action::Turn(action) => self.take_turn(action)?,
            Action::End => self.end_hand()?,
        }
        Ok(())
    }

    fn shuffle(&mut self, stock_only: bool) {
        if stock_only {
            self.state.shuffle_stock(self.seed);
        } else {
            self.state.shuffle(self.seed);
        }
        self.note(Note::Shuffled(self.state.deck.stock().len()));
        self.note(Note::Seed(self.seed.clone()));
    }

    fn deal(&mut self, request: &DealRequest) -> Result<(), DeckError> {
        DeckError::if_empty(&self.state.deck)?;
        let mut seated = PlayerCount::new(self.state.deck.hands().len()).ok();
        if request.shuffle || request.seed.is_some() {
            self.shuffle(false);
            seated = None;
        } else if request.cards.is_none() && self.state.needs_gathering() {
            self.note(Note::Redealt);
            self.shuffle(false);
        }
        let state = &mut *self.state;
        let players = request.players.or(seated).unwrap_or(state.usual_players());
        state.deck.deal(players, request.cards.or(state.game.map(|game| game.cards)).into())?;
        state.has_ended = false;
        state.sort = request.sort.unwrap_or(state.sort);
        state.ranking = request.order.applied_to(state.ranking);
        self.outcome.sorting = request.sort.map(|by| Sorting::new(by, state.ranking));
        if let Some(sorting) = self.outcome.sorting {
            state.deck.sort_hands(sorting);
        }
        self.note_unshuffled();
        self.note_deleted();
        Ok(())
    }

    fn sort(&mut self, sorting: Sorting, player: Option<Player>) -> Result<(), DeckError> {
        let state = &mut *self.state;
        match player {
            Some(player) => state.deck.sort_hand(player, sorting)?,
            None if state.deck.hands().is_empty() => {
                // A viewer must not learn whether the stock was in order already.
                state.shuffled &=
                    self.viewer == Viewer::All && sorting.is_sorted(state.deck.stock());
                state.deck.sort_stock(sorting);
            }
            None => state.deck.sort_hands(sorting),
        }
        state.ranking = sorting.ranking();
        state.sort = sorting.by();
        self.outcome.sorting = Some(sorting);
        Ok(())
    }

    fn draw(&mut self, count: CardCount, player: Option<Player>) -> Result<(), DeckError> {
        DeckError::if_empty(&self.state.deck)?;
        let to = player.map_or(Place::Drawn, Place::Hand);
        self.move_cards(&Which::Top(count), &Source::Anywhere, &to, false)
            .map_err(DeckError::Move)?;
        self.note_unshuffled();
        Ok(())
    }

    fn make_move(&mut self, request: &MoveRequest) -> Result<(), DeckError> {
        let is_new = self.state.deck.cards_at(&request.to).is_empty();
        if let Some(cards) = &request.cards {
            self.move_cards(cards, &request.from, &request.to, request.under)
                .map_err(DeckError::Move)?;
            if self.outcome.moved.is_empty() {
                self.note(Note::NothingMoved);
            }
        }
        if let Place::Pile(name) = &request.to {
            if let Some(face_down) = request.face_down {
                self.state.deck.set_face_down(name, face_down);
            }
            if is_new && !self.outcome.moved.is_empty() {
                self.note(Note::NewPile(name.clone()));
            }
        }
        Ok(())
    }

    pub fn move_cards(
        &mut self,
        cards: &Which,
        from: &Source,
        to: &Place,
        under: bool,
    ) -> Result<(), MoveError> {
        let selection = match cards.clone() {
            Which::Picks(picks) => Selection::Picks(picks),
            Which::Ranks(ranks) => Selection::Ranks(ranks, self.state.ranking),
            Which::Top(count) => Selection::Top(count),
            Which::Bottom(count) => Selection::Bottom(count),
            Which::AllBut(kept) => Selection::AllBut(kept),
            Which::Random(count, _) => {
                self.note(Note::Seed(self.seed.clone()));
                Selection::Random(count, self.seed.clone())
            }
        };
        let mut request = Move::new(selection, to.clone()).from(from.clone());
        request.under = under;
        request.viewer = self.viewer;
        self.outcome.moved = self.state.deck.move_cards(&request)?;
        Ok(())
    }

    fn note_unshuffled(&mut self) {
        self.outcome.notes.extend((!self.state.shuffled).then_some(Note::NotShuffled));
    }

    fn note_deleted(&mut self) {
        let deleted = self.state.deck.deleted().len();
        self.outcome.notes.extend((deleted > 0).then_some(Note::StillDeleted(deleted)));
    }

    pub fn note(&mut self, note: Note) {
        self.outcome.notes.push(note);
    }
}
