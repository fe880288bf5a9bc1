//! Gathering the rows of one deal into hands, by their `place`.

use cards::{Card, PackCount, Player, Seat};

use super::read::{plain, whole_number};
use crate::deal::Deal;
use crate::formats::{CardCounter, InputFault};

#[derive(Clone, Copy)]
enum Place {
    Stock,
    /// Drawn or deleted: checked, but not sorted.
    Aside,
    Hand(usize),
}

pub struct Places {
    deal: Deal,
    counter: CardCounter,
    stock: Vec<Card>,
    /// The players that go by names of their own, in the order met.
    names: Vec<String>,
    /// Whether a place has been one of the standard ones, which names cannot be mixed with.
    has_standard: bool,
    /// The place of the row above, as written and as understood.
    last: (String, Place),
}

impl Places {
    pub fn new(line: usize, packs: PackCount) -> Self {
        Self {
            deal: Deal::starting_at(line),
            counter: CardCounter::new(packs),
            stock: Vec::new(),
            names: Vec::new(),
            has_standard: false,
            last: (String::new(), Place::Stock),
        }
    }

    pub fn add(&mut self, place: &str, card: &str) -> Result<(), InputFault> {
        if !place.is_empty() && place != self.last.0 {
            // Rows above with no place at all would be taken for the stock, and dropped.
            if self.last.0.is_empty() && !self.stock.is_empty() {
                return Err(InputFault::BadPlace(String::new()));
            }
            self.last = (place.to_owned(), self.understand(place)?);
        }
        match self.last.1 {
            Place::Stock => self.counter.read(card, &mut self.stock),
            Place::Aside => self.counter.read(card, &mut Vec::new()),
            Place::Hand(index) => {
                while self.deal.hands.len() <= index {
                    self.deal.add_hand(Vec::new())?;
                }
                self.counter.read(card, &mut self.deal.hands[index])
            }
        }
    }

    fn understand(&mut self, place: &str) -> Result<Place, InputFault> {
        let name = plain(place);
        let number = name.trim_start_matches("player").trim_start_matches("玩家").trim();
        let standard = match name.as_str() {
            "stock" => Some(Place::Stock),
            "drawn" | "deleted" => Some(Place::Aside),
            _ if number.parse::<f64>().is_ok_and(f64::is_finite) => {
                let player = whole_number(number)
                    .and_then(|number| Player::new(number.try_into().ok()?).ok());
                Some(Place::Hand(
                    player.ok_or_else(|| InputFault::BadPlace(place.to_owned()))?.index(),
                ))
            }
            _ => Seat::from_name(&name).map(|seat| Place::Hand(seat as usize)),
        };
        match standard {
            Some(standard) if self.names.is_empty() => {
                self.has_standard = true;
                Ok(standard)
            }
            None if !self.has_standard => {
                let index =
                    self.names.iter().position(|known| *known == name).unwrap_or_else(|| {
                        self.names.push(name);
                        self.names.len() - 1
                    });
                Ok(Place::Hand(index))
            }
            _ => Err(InputFault::BadPlace(
                self.names.first().map_or(place, String::as_str).to_owned(),
            )),
        }
    }

    /// The hands, or the stock where there are none.
    pub fn into_deal(mut self) -> Deal {
        if self.deal.hands.is_empty() {
            self.deal.hands.push(self.stock);
        }
        self.deal
    }
}
