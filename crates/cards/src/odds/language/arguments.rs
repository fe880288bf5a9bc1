//! What stands in the brackets of a measure: a hand, and then perhaps a suit, cards or shapes.

use std::collections::BTreeSet;

use super::{
    cursor::{Cursor, Parsed},
    formulas::SUITS,
    spelling::nearest,
};
use crate::{
    bridge::Strain,
    card::{Card, CardSet, Face, Pack, Suit, Values},
    dealing::{DealPlan, Holder},
    notation::{NotationError, parse_cards},
    odds::{
        dialect::Dialect,
        doubt::Doubt,
        error::ConditionFault,
        poker::category_named,
        shape::{Pattern, ShapeSet},
    },
    table::Seat,
};

pub(super) struct Arguments<'a> {
    cursor: &'a mut Cursor,
    plan: &'a DealPlan,
    dialect: Dialect,
    /// Where the name of the measure is.
    start: usize,
    has_brackets: bool,
    /// The hand that was named, or else that of each player. Each is a list of hands of the plan.
    hands: Vec<Vec<usize>>,
    /// Whether it is about each player, for want of a hand or with the word `hand`.
    pub(super) is_each_player: bool,
    pub(super) names_a_hand: bool,
}

/// What a run is made of.
#[derive(Clone, Copy)]
pub(super) enum Run {
    /// So many cards of each face.
    Of(i64),
    In(Suit),
    /// Cards of any one suit.
    Suited,
}

/// With more cards than this, two suits could have ten, and a pattern would be ambiguous.
const MAX_PATTERN_CARDS: usize = 19;

/// So many cases of a run with wild cards make about a million parts.
const MAX_WILD_CASES: usize = 20_000;

/// Reads the name of a hand that is dealt.
pub(super) fn holder(cursor: &mut Cursor, plan: &DealPlan) -> Parsed<Holder> {
    let name = cursor.word();
    let Ok(holder) = name.parse::<Holder>() else {
        let known = ["north", "east", "south", "west", "stock", "hand", "community", "next"];
        let nearest = nearest(&name, known.into_iter()).filter(|_| name.parse::<Suit>().is_err());
        return Err(cursor.error(match nearest {
            Some(_) => ConditionFault::UnknownName(name, nearest),
            None => ConditionFault::ExpectedHand,
        }));
    };
    plan.index_of(holder).ok_or(cursor.error(ConditionFault::NotDealt(holder)))?;
    cursor.pass_hand(&name, name.parse().ok())?;
    Ok(holder)
}

/// Reads a hand, a partnership or the community.
fn hands_of_word(cursor: &mut Cursor, plan: &DealPlan) -> Parsed<Vec<usize>> {
    let name = cursor.word();
    let seats = match name.to_ascii_lowercase().as_str() {
        "ns" | "南北" => [Seat::North, Seat::South],
        "ew" | "东西" => [Seat::East, Seat::West],
        _ => return Ok(plan.hands_of(holder(cursor, plan)?).unwrap_or_default()),
    };
    let index = |seat: Seat| {
        let holder = Holder::Player(seat.into());
        plan.index_of(holder).ok_or(cursor.error(ConditionFault::NotDealt(holder)))
    };
    let hands = seats.into_iter().map(index).collect::<Parsed<_>>()?;
    cursor.pass_hand(&name, Some(seats[1]))?;
    Ok(hands)
}

impl<'a> Arguments<'a> {
    /// Reads the opening bracket and the hand, if a bracket comes next. `N+S` is both hands together.
    pub(super) fn open(
        cursor: &'a mut Cursor,
        plan: &'a DealPlan,
        dialect: Dialect,
        start: usize,
    ) -> Parsed<Self> {
        let has_brackets = cursor.eat("(")?;
        let mut is_each_player = !has_brackets;
        let mut named = Vec::new();
        let mut has_more = has_brackets;
        while has_more {
            if cursor.eat_word("hand")? {
                is_each_player = true;
            } else {
                named.extend(hands_of_word(cursor, plan)?);
            }
            has_more = cursor.eat("+")?;
        }
        let with_named = |player: Option<usize>| {
            named.iter().copied().chain(player).collect::<BTreeSet<usize>>().into_iter().collect()
        };
        let hands = if is_each_player {
            plan.usual_hands().into_iter().map(Some).map(with_named).collect()
        } else {
            vec![with_named(None)]
        };
        let names_a_hand = !named.is_empty();
        Ok(Self { cursor, plan, dialect, start, has_brackets, hands, is_each_player, names_a_hand })
    }

    /// Reads the closing bracket, and gives the hands.
    pub(super) fn close(self) -> Parsed<Vec<Vec<usize>>> {
        if self.has_brackets {
            self.cursor.expect(")")?;
        }
        Ok(self.hands)
    }

    /// Reads a comma and an argument, if a comma comes next.
    pub(super) fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        if self.has_brackets && self.cursor.eat(",")? { read(self).map(Some) } else { Ok(None) }
    }

    pub(super) fn required<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let missing = ConditionFault::Expected(if self.has_brackets { "," } else { "(" });
        self.optional(read)?.ok_or(self.cursor.error(missing))
    }

    pub(super) fn number(&mut self, low: i64, high: i64) -> Parsed<i64> {
        self.cursor.number(low, high)
    }

    fn suit(&mut self) -> Parsed<Suit> {
        let name = self.cursor.item();
        let suit = name.parse().map_err(|_| self.cursor.error(ConditionFault::ExpectedSuit))?;
        self.cursor.pass(&name)?;
        Ok(suit)
    }

    /// The declarer and the strain of `tricks`, up to the closing bracket.
    pub(super) fn contract(mut self) -> Parsed<(Seat, Strain)> {
        let error = |fault| self.cursor.error_at(self.start, fault);
        if self.plan.hand_sizes() != [13; 4] || !self.has_plain_pack() {
            return Err(error(ConditionFault::TricksPack));
        } else if !self.plan.open_faces().is_empty() {
            return Err(error(ConditionFault::NeedsSuits));
        }
        let declarer = match self.hands.concat()[..] {
            [hand] if hand < Seat::ALL.len() => Seat::ALL[hand],
            _ => return Err(error(ConditionFault::Expected("north, east, south, west"))),
        };
        let strain = self.required(Self::strain)?;
        self.close().map(|_| (declarer, strain))
    }

    fn strain(&mut self) -> Parsed<Strain> {
        for name in ["notrump", "notrumps", "nt", "无将"] {
            if self.cursor.eat_word(name)? {
                return Ok(Strain::Notrump);
            }
        }
        let missing =
            self.cursor.error(ConditionFault::Expected("spades, hearts, diamonds, clubs, notrump"));
        self.suit().map(Strain::Trumps).map_err(|_| missing)
    }

    /// Whether the cards that can be dealt come from one pack of 52.
    fn has_plain_pack(&self) -> bool {
        self.plan.pack().without_jokers() == Pack::NO_JOKERS
            && self.plan.cards_in_play().is_subset(Pack::NO_JOKERS.distinct())
    }

    pub(super) fn run(&mut self) -> Parsed<Run> {
        if self.cursor.eat_word("suited")? || self.cursor.eat_word("同花")? {
            Ok(Run::Suited)
        } else if self.cursor.word().starts_with(|first: char| first.is_ascii_digit()) {
            self.number(1, 64).map(Run::Of)
        } else {
            self.suit().map(Run::In)
        }
    }

    /// A run has parts for each number of wild cards, and for each number that one face may take.
    pub(super) fn check_run_size(&self, copies: i64) -> Parsed<()> {
        let wild = self.plan.wild_size();
        let for_one_face = wild.min(copies.unsigned_abs() as usize);
        if self.hands.len() * wild * for_one_face > MAX_WILD_CASES {
            return Err(self.cursor.error_at(self.start, ConditionFault::TooComplex));
        }
        Ok(())
    }

    pub(super) fn check_pattern_size(&self) -> Parsed<()> {
        match self.sizes().into_iter().find(|&size| size > MAX_PATTERN_CARDS) {
            Some(size) => Err(self.cursor.error_at(self.start, ConditionFault::PatternSize(size))),
            None => Ok(()),
        }
    }

    /// The values of the plan, and whether every card is worth more than 0. Each card of the pack
    /// must have one.
    pub(super) fn values(&self) -> Parsed<(Values, bool)> {
        let values = self.plan.values();
        let mut are_positive = true;
        for card in self.plan.cards_in_play() {
            let missing = || self.cursor.error_at(self.start, ConditionFault::NoValue(card));
            are_positive &= values.of(card).ok_or_else(missing)? > 0;
        }
        Ok((values.clone(), are_positive))
    }

    pub(super) fn poker_category(&mut self) -> Parsed<i64> {
        let unknown = self.cursor.error(ConditionFault::ExpectedCategory);
        category_named(&self.phrase()?).ok_or(unknown)
    }

    pub(super) fn check_poker(&self) -> Parsed<()> {
        self.check_five_cards(&self.hands)
    }

    /// The hand must be one player's, and there must be others, all with poker hands.
    pub(super) fn check_showdown(&self) -> Parsed<()> {
        let players: Vec<Vec<usize>> = self.plan.players().map(|player| vec![player]).collect();
        if players.len() < 2 || self.hands.iter().any(|hand| !players.contains(hand)) {
            return Err(self.cursor.error_at(self.start, ConditionFault::NoShowdown));
        }
        self.check_five_cards(&players)
    }

    fn check_five_cards(&self, hands: &[Vec<usize>]) -> Parsed<()> {
        let size = |members: &Vec<usize>| {
            let own = members.iter().filter(|&&hand| Some(hand) != self.plan.community_index());
            own.map(|&hand| self.plan.size_of(hand)).sum::<usize>() + self.plan.community_size()
        };
        let fault = if !self.has_plain_pack() {
            Some(ConditionFault::PokerPack(self.plan.pack()))
        } else if self.plan.wild_size() > 0 {
            Some(ConditionFault::PokerWild)
        } else {
            hands.iter().map(size).find(|&size| size < 5).map(ConditionFault::PokerSize)
        };
        fault.map_or(Ok(()), |fault| Err(self.cursor.error_at(self.start, fault)))
    }

    /// The suit that follows, or all four if none does.
    pub(super) fn suit_or_all(&mut self) -> Parsed<Vec<Suit>> {
        Ok(self.optional(Self::suit)?.map_or_else(|| SUITS.into(), |suit| vec![suit]))
    }

    /// One card, which may be several words.
    pub(super) fn card(&mut self) -> Parsed<Card> {
        let at = self.cursor.at;
        let card = self.phrase()?.parse();
        card.map_err(|error| self.cursor.error_at(at, ConditionFault::Card(error)))
    }

    /// Cards, faces, ranges of faces and suits, with commas between.
    pub(super) fn cards(&mut self) -> Parsed<CardSet> {
        let mut all = CardSet::EMPTY;
        loop {
            all |= self.cards_before_comma()?;
            if !self.cursor.eat(",")? {
                return Ok(all);
            }
        }
    }

    fn cards_before_comma(&mut self) -> Parsed<CardSet> {
        let place = self.cursor.place();
        let text = self.phrase()?;
        if let Ok(cards) = cards_named(&text, self.dialect) {
            return Ok(cards);
        }
        let add_word = |all, word| Ok(all | cards_named(word, self.dialect)?);
        let word_by_word = text.split(' ').try_fold(CardSet::EMPTY, add_word);
        let cards = word_by_word.map_err(|error| place.error(ConditionFault::Card(error)))?;
        if !self.dialect.is_current() {
            return Ok(cards);
        }
        let as_one_card =
            Some(text.replace(' ', " of ")).filter(|text| text.parse::<Card>().is_ok());
        let readings = as_one_card.into_iter().chain([text.replace(' ', ", ")]);
        Err(place.doubt(Doubt::ListWithoutCommas, readings))
    }

    /// The words up to a comma or a bracket.
    fn phrase(&mut self) -> Parsed<String> {
        let mut words = Vec::new();
        while let word = self.cursor.item()
            && !word.is_empty()
        {
            self.cursor.pass(&word)?;
            words.push(word);
        }
        if words.is_empty() {
            Err(self.cursor.error(ConditionFault::ExpectedValue))
        } else {
            Ok(words.join(" "))
        }
    }

    /// Patterns, each added or taken out in turn. As in `dealer`, a comma or nothing is a plus.
    pub(super) fn shapes(&mut self) -> Parsed<ShapeSet> {
        let mut shapes = ShapeSet::EMPTY;
        let mut is_added = true;
        self.cursor.eat("+")?;
        loop {
            let matching = if self.cursor.eat("any")? {
                ShapeSet::matching_any_order(self.pattern()?)
            } else {
                ShapeSet::matching(self.pattern()?)
            };
            if is_added {
                shapes.add(&matching);
            } else {
                shapes.remove(&matching);
            }
            if self.cursor.sees(")") || self.cursor.is_at_end() {
                return Ok(shapes);
            }
            is_added = !self.cursor.eat("-")?;
            if is_added && !self.cursor.eat("+")? {
                self.cursor.eat(",")?;
            }
        }
    }

    fn pattern(&mut self) -> Parsed<Pattern> {
        let word = self.cursor.word();
        let length = |character: char| match character {
            'x' | 'X' => Some(None),
            _ => character.to_digit(10).map(|digit| Some(digit as usize)),
        };
        let lengths: Option<Vec<_>> = word.chars().map(length).collect();
        let pattern: Pattern = lengths
            .and_then(|lengths| lengths.try_into().ok())
            .ok_or(self.cursor.error(ConditionFault::ExpectedShape))?;

        let jokers = 2 * self.plan.pack().count(Card::BIG_JOKER);
        let sizes = self.sizes();
        if let Some(cards) = pattern.into_iter().sum::<Option<usize>>()
            && !sizes.iter().any(|size| (cards..=cards + jokers).contains(size))
        {
            return Err(self.cursor.error(ConditionFault::ShapeSize(cards, sizes[0])));
        }
        self.cursor.pass(&word)?;
        Ok(pattern)
    }

    /// How many cards each of the hands has.
    fn sizes(&self) -> Vec<usize> {
        let size = |members: &Vec<usize>| members.iter().map(|&hand| self.plan.size_of(hand)).sum();
        self.hands.iter().map(size).collect()
    }
}

/// A suit, some faces, or some cards.
fn cards_named(text: &str, dialect: Dialect) -> Result<CardSet, NotationError> {
    // `kings` are a face, but `2s` is a card, and `AKQs` might mean spades or suited.
    let is_plural = |faces: &&str| {
        let is_one_word = faces.parse::<Face>().is_ok() && faces.chars().all(char::is_alphabetic);
        faces.len() > 2
            && (is_one_word || dialect.is_first() || faces.eq_ignore_ascii_case("joker"))
    };
    let singular = text.strip_suffix('s').filter(is_plural).unwrap_or(text);
    if let Ok(suit) = text.parse() {
        Ok(CardSet::of_suit(suit))
    } else if let Ok(faces) = singular.parse::<Pack>() {
        Ok(faces.distinct())
    } else {
        parse_cards(text).map(CardSet::from_iter)
    }
}
