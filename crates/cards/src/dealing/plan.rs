//! What is dealt to whom.

use super::{
    given::{GiveError, Given, is_used_up},
    holder::Holder,
    short_pack::ShortPack,
};
use crate::{
    card::{Card, CardSet, Face, Pack, Rank, Values},
    deck::{DeckView, Seen, Viewer},
    numbers::{CardCount, Player, PlayerCount},
    table::{Portion, Seat, Shortage},
};

/// A pack, how it is shared out, and any cards that are fixed before the rest are shuffled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealPlan {
    pack: ShortPack,
    /// For each player and then each of the [`Others`]: how many cards it gets, and which are given.
    sizes: Vec<usize>,
    given: Vec<Vec<Given>>,
    /// The hand that a measure is about if it names none. Only the plan of a view says that.
    usual_hand: Option<usize>,
    values: Values,
    wild: CardSet,
}

/// The hands that are no player's. They are numbered after the players, in this order.
#[derive(Clone, Copy)]
enum Others {
    /// Without the `Next` cards.
    Stock,
    Community,
    Next,
    /// The cards of a view that lie hidden in no hand and not in the stock.
    Aside,
}

const OTHERS: usize = Others::Aside as usize + 1;

impl DealPlan {
    /// Deals from the top, a card at a time, starting with player 1.
    ///
    /// # Errors
    ///
    /// The pack has too few cards for the `portion`.
    pub fn new(pack: Pack, players: PlayerCount, portion: Portion) -> Result<Self, Shortage> {
        Self::from_short_pack(pack.into(), players, portion)
    }

    /// The same as [`DealPlan::new`], from the cards that are left in a pack.
    ///
    /// # Errors
    ///
    /// Too few cards are left for the `portion`, or none at all.
    pub fn from_short_pack(
        pack: ShortPack,
        players: PlayerCount,
        portion: Portion,
    ) -> Result<Self, Shortage> {
        Shortage::check(1, pack.size())?;
        let dealt = portion.total(players, pack.size())?;
        let size = |player: Player| (dealt + players.get() - 1 - player.index()) / players.get();
        Self::from_sizes(pack, players, size)
    }

    /// Gives each player a number of cards of their own, which may be none. The rest are the stock.
    ///
    /// # Errors
    ///
    /// Too few cards are left for the hands, or none at all.
    pub fn from_sizes(
        pack: ShortPack,
        players: PlayerCount,
        size_of: impl Fn(Player) -> usize,
    ) -> Result<Self, Shortage> {
        let sizes: Vec<usize> = Player::all().take(players.get()).map(size_of).collect();
        let dealt = sizes.iter().copied().fold(0, usize::saturating_add);
        Shortage::check(dealt.max(1), pack.size())?;
        Ok(Self::with_hands(pack, sizes))
    }

    /// The hands must fit the pack. The rest are the stock.
    fn with_hands(pack: ShortPack, mut sizes: Vec<usize>) -> Self {
        sizes.extend([pack.size() - sizes.iter().sum::<usize>(), 0, 0, 0]);
        let given = vec![Vec::new(); sizes.len()];
        Self { pack, sizes, given, usual_hand: None, values: Values::PIPS, wild: CardSet::EMPTY }
    }

    /// The 52 cards without jokers, 13 to each of four players.
    pub fn bridge() -> Self {
        Self::with_hands(Pack::NO_JOKERS.into(), vec![13; 4])
    }

    /// A deck as it lies, for all that one viewer knows. The cards in view stay where they are, and the
    /// others are shuffled among the hidden places. The order of the stock is never known.
    /// [`Holder::Next`] is its top cards: `next` of them, or one if there is any.
    ///
    /// A measure without a hand is about the viewer's, or else the first that has cards. If none
    /// has any, it is about the next cards.
    ///
    /// # Errors
    ///
    /// The stock has fewer than `next` cards.
    pub fn of_view(view: &DeckView, next: Option<CardCount>) -> Result<Self, Shortage> {
        let given =
            |seen: &Seen| seen.visible().iter().copied().map(Given::Card).collect::<Vec<_>>();
        let piles = view.piles.iter().map(|(_, pile)| pile);
        let left_out = piles.chain([&view.drawn, &view.deleted]).flat_map(given).collect();
        let pack = ShortPack { whole: view.pack, left_out };
        let mut plan = Self::with_hands(pack, view.hands.iter().map(|hand| hand.len()).collect());
        for (hand, seen) in view.hands.iter().enumerate() {
            plan.given[hand] = given(seen);
        }

        let stock = view.stock.len();
        let next = next.map_or(stock.min(1), CardCount::get);
        Shortage::check(next, stock)?;
        let aside = plan.size_of(plan.stock_index()) - stock;
        for (other, size) in
            [(Others::Stock, stock - next), (Others::Next, next), (Others::Aside, aside)]
        {
            let hand = plan.index_of_other(other);
            plan.sizes[hand] = size;
        }
        let first_holder = view.hands.iter().position(|hand| !hand.is_empty());
        plan.usual_hand = Some(match (first_holder, view.viewer) {
            (None, _) => plan.index_of_other(Others::Next),
            (Some(_), Viewer::Player(player)) if player.index() < view.hands.len() => {
                player.index()
            }
            (Some(first), Viewer::Player(_) | Viewer::Table | Viewer::All) => first,
        });
        Ok(plan)
    }

    /// The plan [of a view](DealPlan::of_view), for a game with a community. That is the cards `shown`,
    /// which lie in view in no hand, and so many more from the stock. There are no next cards then.
    ///
    /// # Errors
    ///
    /// The stock has too few cards.
    pub fn with_board(mut self, shown: &[Card], to_come: usize) -> Result<Self, Shortage> {
        let [stock, community, next] = [Others::Stock, Others::Community, Others::Next]
            .map(|other| self.index_of_other(other));
        let available = self.room_in(stock) + self.room_in(next);
        Shortage::check(to_come, available)?;
        self.sizes[stock] += self.room_in(next);
        self.sizes[next] -= self.room_in(next);
        self.sizes[stock] -= to_come;
        self.sizes[community] += to_come;
        for &card in shown {
            if let Some(place) = self.pack.left_out.iter().position(|&out| out == Given::Card(card))
            {
                self.given[community].push(self.pack.left_out.remove(place));
                self.sizes[community] += 1;
            }
        }
        Ok(self)
    }

    /// The hands of the players. In a view, one who has no cards is out of the game.
    pub(crate) fn players(&self) -> impl Iterator<Item = usize> {
        (0..self.stock_index()).filter(|&hand| self.usual_hand.is_none() || self.sizes[hand] > 0)
    }

    /// How many cards of the community are given.
    pub fn shown_size(&self) -> usize {
        self.given[self.index_of_other(Others::Community)].len()
    }

    /// Whose hand a measure is about if it names none.
    pub fn usual_holder(&self) -> Holder {
        let player = Player::all().take(self.stock_index()).nth(self.usual_hand.unwrap_or(0));
        player.map_or(Holder::Next, Holder::Player)
    }

    /// That hand, and then those of the other players.
    pub(crate) fn usual_hands(&self) -> Vec<usize> {
        let usual = self.usual_hand.unwrap_or(0);
        [usual].into_iter().chain(self.players().filter(|&hand| hand != usual)).collect()
    }

    /// How many cards [`Holder::Next`] has.
    pub fn next_size(&self) -> usize {
        self.sizes[self.index_of_other(Others::Next)]
    }

    /// Takes cards from the top of the stock for all the players to share, as in hold'em.
    ///
    /// # Errors
    ///
    /// The stock has too few cards that are not given.
    pub fn with_community(mut self, cards: CardCount) -> Result<Self, Shortage> {
        let stock = self.stock_index();
        let taken = self.pack.size() - self.room_in(stock);
        Shortage::check(taken.saturating_add(cards.get()), self.pack.size())?;
        self.sizes[stock] -= cards.get();
        let community = self.index_of_other(Others::Community);
        self.sizes[community] += cards.get();
        Ok(self)
    }

    /// Sets what the cards add to a `sum`, in place of [`Values::PIPS`]. It changes no deal.
    #[must_use]
    pub const fn with_values(mut self, values: Values) -> Self {
        self.values = values;
        self
    }

    pub(crate) const fn values(&self) -> &Values {
        &self.values
    }

    /// Lets these cards stand for any other of the pack but a joker, in the measures `kind`, `flush`
    /// and `run`. It changes no deal.
    #[must_use]
    pub const fn with_wild(mut self, cards: CardSet) -> Self {
        self.wild = cards.intersection(self.pack().distinct());
        self
    }

    /// The wild cards that the pack has.
    pub const fn wild(&self) -> CardSet {
        self.wild
    }

    /// How many those are, with their copies and without any that are left out.
    pub fn wild_size(&self) -> usize {
        let in_play = self.wild & self.cards_in_play();
        let left_out = self.left_out().filter(|cards| cards.is_subset(in_play)).count();
        in_play.len() * self.pack().copies().get() - left_out
    }

    /// Fixes cards in a hand, which keeps its size. `docs/shuffle.md` specifies the rest of the deal.
    ///
    /// # Errors
    ///
    /// The hand is not dealt or has no room, or the pack has no such card left. Nothing is given then.
    pub fn give(&mut self, holder: Holder, cards: &[Card]) -> Result<(), GiveError> {
        self.give_all(holder, cards.iter().copied().map(Given::Card))
    }

    /// Fixes the faces of some cards, and leaves their suits open. A [`Condition`](crate::Condition)
    /// then refuses whatever depends on their suits, since a dealer takes the first suits that are free.
    ///
    /// # Errors
    ///
    /// Those of [`DealPlan::give`].
    pub fn give_ranks(&mut self, holder: Holder, ranks: &[Rank]) -> Result<(), GiveError> {
        self.give_all(holder, ranks.iter().copied().map(Given::of_rank))
    }

    fn give_all(
        &mut self,
        holder: Holder,
        all: impl Iterator<Item = Given>,
    ) -> Result<(), GiveError> {
        let hand = self.index_of(holder).ok_or(GiveError::NotDealt(holder))?;
        let mut plan = self.clone();
        let mut taken = [&self.given.concat()[..], &self.pack.left_out].concat();
        for given in all {
            given.check(self.pack(), &taken)?;
            if plan.room_in(hand) == 0 {
                return Err(GiveError::TooMany(holder, self.sizes[hand]));
            }
            taken.push(given);
            plan.given[hand].push(given);
        }
        *self = plan;
        Ok(())
    }

    /// The faces of which it is unknown which suits are given, or left.
    pub(crate) fn open_faces(&self) -> CardSet {
        let left_out = &self.pack.left_out;
        let partly_out =
            left_out.iter().filter(|one| !is_used_up(one.cards(), self.pack(), left_out));
        let faces = self.given.iter().flatten().chain(partly_out).filter(|one| one.is_face());
        faces.flat_map(|face| face.cards()).collect()
    }

    /// The cards that are dealt from, with any that are left out.
    pub const fn pack(&self) -> Pack {
        self.pack.whole
    }

    /// The different cards that are not wholly left out.
    pub(crate) fn cards_in_play(&self) -> CardSet {
        let faces = Face::ALL.map(CardSet::of_face).into_iter();
        let sets = faces.chain(self.pack().distinct().iter().map(CardSet::from));
        let gone = sets.filter(|&cards| is_used_up(cards, self.pack(), &self.pack.left_out));
        self.pack().distinct() - gone.flatten().collect()
    }

    /// How many cards of the pack are left out.
    pub const fn left_out_size(&self) -> usize {
        self.pack.left_out.len()
    }

    /// What each card that is left out may be. Those that are named come before the faces.
    pub(crate) fn left_out(&self) -> impl Iterator<Item = CardSet> {
        let all = self.pack.left_out.iter();
        let named = all.clone().filter(|one| !one.is_face());
        named.chain(all.filter(|one| one.is_face())).map(|one| one.cards())
    }

    /// How many cards each player gets, player 1 first.
    pub fn hand_sizes(&self) -> &[usize] {
        &self.sizes[..self.stock_index()]
    }

    /// How many cards the players share.
    pub fn community_size(&self) -> usize {
        self.sizes[self.index_of_other(Others::Community)]
    }

    /// The players' hands are numbered from 0, and the stock is the first of the [`Others`].
    pub(crate) const fn stock_index(&self) -> usize {
        self.sizes.len() - OTHERS
    }

    const fn index_of_other(&self, other: Others) -> usize {
        self.stock_index() + other as usize
    }

    /// The hands that make up what a holder has. The stock takes in its next cards.
    pub(crate) fn hands_of(&self, holder: Holder) -> Option<Vec<usize>> {
        let next =
            self.index_of(Holder::Next).filter(|_| holder == Holder::Stock && self.next_size() > 0);
        Some(next.into_iter().chain([self.index_of(holder)?]).collect())
    }

    pub(crate) fn community_index(&self) -> Option<usize> {
        self.index_of(Holder::Community)
    }

    /// The number of a hand that gets any cards. In a view, a player's hand or the stock may be empty.
    pub(crate) fn index_of(&self, holder: Holder) -> Option<usize> {
        let index = match holder {
            Holder::Player(player) => {
                Some(player.index()).filter(|&index| index < self.stock_index())?
            }
            Holder::Stock => self.stock_index(),
            Holder::Community => self.index_of_other(Others::Community),
            Holder::Next => self.index_of_other(Others::Next),
        };
        let may_be_empty = self.usual_hand.is_some() && index <= self.stock_index();
        (self.sizes[index] > 0 || may_be_empty).then_some(index)
    }

    /// Whether any cards are given to a hand.
    pub(crate) fn gives_to(&self, holder: Holder) -> bool {
        self.index_of(holder).is_some_and(|hand| self.room_in(hand) < self.sizes[hand])
    }

    /// Whether the cards that are given to these hands are all among `cards`. Those that are left
    /// out count as given to the stock.
    pub(crate) fn are_given_among(&self, hands: &[usize], cards: &[Card]) -> bool {
        let has_stock = hands.contains(&self.stock_index());
        let given = || {
            let to_hands = hands.iter().flat_map(|&hand| &self.given[hand]).map(|one| one.cards());
            to_hands.chain(self.left_out().filter(|_| has_stock))
        };
        // A hand that is given `As` and `A` needs one ace of spades, and two aces in all.
        given().all(|set| {
            let wanted = given().filter(|one| one.is_subset(set)).count();
            cards.iter().filter(|&&card| set.contains(card)).count() >= wanted
        })
    }

    /// The first seat that is given cards, if the players are four and so have seats. A view has none.
    pub(crate) fn first_given_seat(&self) -> Option<Seat> {
        let players = self.given.get(..self.stock_index())?;
        let seat = players.iter().position(|cards| !cards.is_empty())?;
        (players.len() == Seat::ALL.len() && self.usual_hand.is_none()).then(|| Seat::ALL[seat])
    }

    /// Whether any cards are given.
    pub(crate) fn has_given(&self) -> bool {
        self.given.iter().any(|cards| !cards.is_empty())
    }

    /// One in which any hand may hold the whole pack. It cannot be dealt, and only gives ranges.
    pub(crate) fn with_unlimited_hands(&self) -> Self {
        Self { sizes: vec![self.pack().size(); self.sizes.len()], ..self.clone() }
    }

    /// How many hands have a number, whether or not they get any cards.
    pub(crate) const fn hand_count(&self) -> usize {
        self.sizes.len()
    }

    /// The same plan, with more cards given to a hand. They must be free, and it must have room.
    pub(crate) fn with_given(mut self, hand: usize, cards: CardSet) -> Self {
        self.given[hand].extend(cards.iter().map(Given::Card));
        self
    }

    pub(crate) fn size_of(&self, hand: usize) -> usize {
        self.sizes[hand]
    }

    /// How many cards a hand gets from the shuffle.
    pub(crate) fn room_in(&self, hand: usize) -> usize {
        self.sizes[hand] - self.given[hand].len()
    }

    /// The pack as the cards to shuffle, in index order, and the cards given to each hand.
    pub(crate) fn split(&self) -> (Vec<PackCard>, Vec<Vec<PackCard>>) {
        let mut left = Card::ALL.map(|card| self.pack().count(card) as u8);
        // The cards that are left out are taken like those of one more hand.
        let mut given = vec![Vec::new(); self.given.len() + 1];
        let in_hands = self
            .given
            .iter()
            .chain([&self.pack.left_out])
            .enumerate()
            .flat_map(|(hand, all)| all.iter().map(move |&one| (hand, one)));
        // A face takes any suit that the named cards have left.
        let (named, faces): (Vec<_>, Vec<_>) = in_hands.partition(|(_, one)| !one.is_face());
        for (hand, one) in named.into_iter().chain(faces) {
            if let Some(card) = one.cards().iter().find(|card| left[card.index()] > 0) {
                left[card.index()] -= 1;
                given[hand].push(PackCard { card, copy: left[card.index()] });
            }
        }
        given.pop();
        let free = Card::ALL
            .into_iter()
            .flat_map(|card| (0..left[card.index()]).map(move |copy| PackCard { card, copy }));
        (free.collect(), given)
    }

    /// The cards that are given to some hands: for each, a set for each copy of the pack.
    pub(crate) fn given_sets(&self, hands: &[usize]) -> Vec<u64> {
        let given = self.split().1;
        let copies = self.pack().copies().get();
        let mut sets = vec![0; hands.len() * copies];
        for (sets, &hand) in sets.chunks_exact_mut(copies).zip(hands) {
            given[hand].iter().for_each(|card| sets[usize::from(card.copy)] |= card.bit());
        }
        sets
    }

    /// The different cards that are shuffled.
    pub(crate) fn free_cards(&self) -> CardSet {
        self.split().0.iter().map(|free| free.card).collect()
    }

    /// The hand that each place of the shuffled cards goes to. A full hand is passed over.
    pub(crate) fn receivers(&self) -> Vec<usize> {
        let players = self.stock_index();
        let longest = self.hand_sizes().iter().copied().max().unwrap_or(0);
        let dealt = (0..longest)
            .flat_map(|round| (0..players).filter(move |&hand| round < self.room_in(hand)));
        // The other hands are filled from the last, so the stock gets what is left.
        let others = (players..self.hand_count()).rev();
        dealt.chain(others.flat_map(|hand| std::iter::repeat_n(hand, self.room_in(hand)))).collect()
    }
}

/// One card of several packs, told from its other copies by a number from 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PackCard {
    pub(crate) card: Card,
    pub(crate) copy: u8,
}

impl PackCard {
    /// Its bit in the set for its copy of the pack.
    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.card.index()
    }
}
