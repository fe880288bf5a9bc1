//! Numbered deals of sorted hands.

use crate::{Card, Pack, PlayerCount, Portion, Seed, Shortage, ShuffleNumber, Shuffler, Sorting};

/// Makes the numbered deals of a seed, for any pack and any number of players.
///
/// Deal 1 is what a new [`Deck`](crate::Deck) gives when it is shuffled, dealt and sorted.
///
/// ```
/// use cards::{Dealer, Order, Pack, PlayerCount, Portion, Seed, ShuffleNumber, SortBy, Sorting};
///
/// let sorting = Sorting::new(SortBy::Face, Order::DouDizhu);
/// let (players, each) = (PlayerCount::new(3)?, Portion::Each("17".parse()?));
/// let mut dealer = Dealer::new(&Seed::new("demo")?, Pack::WITH_JOKERS, players, each, sorting)?;
/// assert!(dealer.deal(ShuffleNumber::ONE).iter().all(|hand| hand.len() == 17));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    shuffler: Shuffler,
    /// The whole pack, sorted. Handing it out in this order leaves every hand sorted.
    sorted: Vec<Card>,
    /// The pack in index order, each card given as its place in `sorted`.
    unshuffled: Vec<u16>,
    /// Who is dealt the card at each position. One past the last player stands for the stock.
    receivers: Vec<u8>,
    // The rest is working space, kept so that a deal allocates nothing.
    shuffled: Vec<u16>,
    owners: Vec<u8>,
    piles: Vec<Vec<Card>>,
}

impl Dealer {
    /// Prepares to deal from the top, a card at a time, starting with player 1.
    ///
    /// # Errors
    ///
    /// The pack has too few cards for the `portion`.
    pub fn new(
        seed: &Seed,
        pack: Pack,
        players: PlayerCount,
        portion: Portion,
        sorting: Sorting,
    ) -> Result<Self, Shortage> {
        let dealt = portion.total(players, pack.size())?;
        let players = players.get();
        let mut sorted: Vec<(usize, Card)> = pack.cards().into_iter().enumerate().collect();
        sorted.sort_by_key(|&(_, card)| sorting.place(card));
        let mut unshuffled = vec![0; pack.size()];
        for (place, &(index, _)) in sorted.iter().enumerate() {
            unshuffled[index] = place as u16;
        }
        let receiver = |position| if position < dealt { position % players } else { players };
        Ok(Self {
            shuffler: Shuffler::new(seed),
            sorted: sorted.into_iter().map(|(_, card)| card).collect(),
            receivers: (0..pack.size()).map(|position| receiver(position) as u8).collect(),
            shuffled: unshuffled.clone(),
            unshuffled,
            owners: vec![0; pack.size()],
            piles: vec![Vec::new(); players + 1],
        })
    }

    /// The sorted hands of deal `number`, player 1 first.
    pub fn deal(&mut self, number: ShuffleNumber) -> &[Vec<Card>] {
        self.shuffled.copy_from_slice(&self.unshuffled);
        self.shuffler.shuffle(number, &mut self.shuffled);
        for (&place, &receiver) in self.shuffled.iter().zip(&self.receivers) {
            self.owners[usize::from(place)] = receiver;
        }
        self.piles.iter_mut().for_each(Vec::clear);
        for (&card, &owner) in self.sorted.iter().zip(&self.owners) {
            self.piles[usize::from(owner)].push(card);
        }
        self.hands()
    }

    /// The sorted hands of the last deal.
    pub fn hands(&self) -> &[Vec<Card>] {
        &self.piles[..self.piles.len() - 1]
    }

    /// The cards that the last deal left undealt, top first.
    pub fn stock(&self) -> Vec<Card> {
        let undealt = self.piles.last().map_or(0, Vec::len);
        self.shuffled[self.shuffled.len() - undealt..]
            .iter()
            .map(|&place| self.sorted[usize::from(place)])
            .collect()
    }
}
