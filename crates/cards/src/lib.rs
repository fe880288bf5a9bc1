//! Playing cards: the 54-card model, three sort orders, a reader for every common notation, and a
//! fair shuffle that anyone can reproduce. Nothing here touches a terminal or a file.
//!
//! # Cards
//!
//! A [`Card`] is one byte. It is written as its code, and read however people spell it.
//!
//! ```
//! use cards::{Card, Face, Suit};
//!
//! let queen = Card::new(Face::Queen, Suit::Spades);
//! assert_eq!(queen.to_string(), "S-Q");
//! for spelling in ["Qs", "♠Q", "queen of spades", "黑桃Q", "🂭"] {
//!     assert_eq!(spelling.parse(), Ok(queen));
//! }
//! ```
//!
//! # Comparing and sorting
//!
//! Which card is higher depends on the game, so cards are compared through an [`Order`], and put
//! in place by a [`Sorting`].
//!
//! ```
//! use cards::{Order, SortBy, Sorting, parse_cards};
//!
//! let mut hand = parse_cards("3c As 2h")?;
//! assert!(Order::AceHigh.compare(hand[1], hand[2]).is_gt());
//!
//! Sorting::new(SortBy::Face, Order::DouDizhu).sort(&mut hand);
//! assert_eq!(hand, parse_cards("2h As 3c")?);
//! # Ok::<(), cards::NotationError>(())
//! ```
//!
//! # A deck on a table
//!
//! A [`Deck`] keeps every card in exactly one place. A refused move leaves it as it was.
//!
//! ```
//! use cards::{Deck, Move, Pack, Place, PlayerCount, Portion, Seed, Selection};
//!
//! let mut deck = Deck::new(Pack::WITH_JOKERS);
//! deck.shuffle(&Seed::new("demo")?);
//! let joker = Selection::Picks(vec!["big joker".parse()?]);
//! deck.move_cards(&Move::new(joker, Place::Deleted))?;
//! deck.deal(PlayerCount::FOUR, Portion::All)?;
//!
//! let sizes: Vec<usize> = deck.hands().iter().map(Vec::len).collect();
//! assert_eq!(sizes, [14, 13, 13, 13]);
//! assert!(deck.deal(PlayerCount::FOUR, Portion::All).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Move`] takes cards from any [`Place`] to any other, named piles included, and a [`DeckView`]
//! holds only what one [`Viewer`] can see.
//!
//! # Many deals
//!
//! A [`Seed`] stands for a numbered series of shuffles, the same on every platform and in every
//! release. A [`Shuffler`], a [`Dealer`] or a [`BridgeDealer`] reaches any of them at once.
//!
//! ```
//! use cards::{BridgeDealer, Portion, Seat, Seed, ShuffleNumber};
//!
//! let mut dealer = BridgeDealer::new(&Seed::new("club night")?, Portion::All)?;
//! let deal = dealer.deal(ShuffleNumber::new(1_000_000)?);
//! assert_eq!(deal.hand(Seat::North).len(), 13);
//! assert_eq!(deal.to_string().parse(), Ok(deal));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Conditions and odds
//!
//! A [`Condition`] tests a deal of your own, finds deals in a seed, and gives odds, which are exact
//! wherever that is quick. [`odds`] describes its language.
//!
//! ```
//! use cards::{Condition, DealPlan, Seed, odds::Method};
//!
//! let eight_spades = Condition::parse("spades(NS) == 8", &DealPlan::bridge())?;
//! let odds = eight_spades.odds(&["spades(E) in 2..3"], &Method::Exact)?;
//! let answer = odds.answers().next().ok_or("no answer")?;
//! // The other five break 3-2 in 78 deals out of 115.
//! assert_eq!(answer.hits() * 115, odds.matched() * 78);
//! assert!(answer.hits() > 0);
//!
//! for deal in eight_spades.deals(&Seed::new("demo")?).take(16) {
//!     assert!(eight_spades.matches(&deal?.hands)?);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `examples/odds.rs` does more of this, and `examples/war.rs` and `examples/crazy_eights.rs` build
//! whole games.
//!
//! # Features
//!
//! With `serde`, cards, sets, packs, rankings, places, seeds and decks can be serialized. Whatever
//! is read is checked, so a deck with a card missing is refused.
//!
//! With `solver`, `bridge::Solver` finds the tricks that each declarer takes double dummy, and the
//! par. It brings in the crate `pons-dds`, which is pure Rust.

pub mod bridge;
mod card;
pub mod dealing;
pub mod deck;
mod game;
pub mod notation;
mod numbers;
pub mod odds;
mod order;
#[cfg(feature = "serde")]
mod serialization;
mod shuffle;
mod table;
mod text;
mod vector;

#[doc(no_inline)]
pub use bridge::{BridgeDeal, BridgeDealer, BridgeError, Seat};
pub use card::{
    Card, CardKind, CardSet, CardSetIter, Face, Joker, Pack, PackError, Rank, Suit, Values,
    ValuesError,
};
#[doc(no_inline)]
pub use dealing::{DealPlan, Dealer, GiveError, Holder, ShortPack};
#[doc(no_inline)]
pub use deck::{
    CutError, DealError, Deck, DeckView, Move, MoveError, MovedCard, NoSuchPlayer, Pick, PileName,
    Piles, Place, PlaceError, RestoreError, Seen, Selection, Source, Viewer,
};
pub use game::Game;
#[doc(no_inline)]
pub use notation::{
    HandRange, HandRangeError, Misspelling, NotationError, Spelling, fold, fold_char,
    parse_card_set, parse_cards, parse_picks, parse_ranks, parse_spellings,
};
pub use numbers::{CardCount, PackCount, Player, PlayerCount, Position, RangeError, ShuffleNumber};
#[doc(no_inline)]
pub use odds::{Condition, ConditionError, ConditionFault, DivisionByZero};
pub use order::{Order, Ranking, RankingError, SortBy, Sorting};
pub use shuffle::{MixOrder, Seed, SeedError, Shuffler};
pub use table::{Portion, Shortage};
pub use text::UnknownName;
