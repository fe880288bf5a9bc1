//! Gathering the rows of one deal into hands, by their `place`.

use cards::{Card, PackCount, Player, PlayerCount};

use crate::{
    deal::{Board, Deal},
    formats::{
        CardCounter, Detail, Found, InputFault,
        hands::{seat_named, whole_number},
    },
};

#[derive(Clone, Copy)]
enum Place {
    Stock,
    /// Drawn, deleted or on a pile: checked, but not sorted.
    Aside,
    Hand(usize),
}

pub struct Places {
    line: usize,
    counter: CardCounter,
    hands: Vec<Vec<Card>>,
    stock: Vec<Card>,
    aside: Vec<Card>,
    /// The players that go by names of their own, in the order met.
    names: Vec<String>,
    /// Whether a place has been one of the standard ones, which names cannot be mixed with.
    has_standard: bool,
    /// The place of the row above, as written and as understood.
    last_name: String,
    last_place: Place,
}

impl Places {
    pub const fn new(line: usize, packs: PackCount) -> Self {
        Self {
            line,
            counter: CardCounter::new(packs),
            hands: Vec::new(),
            stock: Vec::new(),
            aside: Vec::new(),
            names: Vec::new(),
            has_standard: false,
            last_name: String::new(),
            last_place: Place::Stock,
        }
    }

    /// The pile that a row's cards go to, and the counter to read them with.
    pub fn pile(&mut self, place: &str) -> Result<(&mut CardCounter, &mut Vec<Card>), InputFault> {
        if !place.is_empty() && place != self.last_name {
            // Rows above with no place at all would be taken for the stock, and dropped.
            if self.last_name.is_empty() && !self.stock.is_empty() {
                return Err(InputFault::BadPlace(String::new()));
            }
            self.last_place = self.parse_place(place)?;
            place.clone_into(&mut self.last_name);
        }
        let pile = match self.last_place {
            Place::Stock => &mut self.stock,
            Place::Aside => &mut self.aside,
            Place::Hand(index) if index >= PlayerCount::MAX.get() => {
                return Err(InputFault::TooManyHands);
            }
            Place::Hand(index) => {
                self.hands.resize(self.hands.len().max(index + 1), Vec::new());
                &mut self.hands[index]
            }
        };
        Ok((&mut self.counter, pile))
    }

    fn parse_place(&mut self, place: &str) -> Result<Place, InputFault> {
        let name = cards::fold(place)
            .trim_matches([' ', '"', '\''])
            .trim_end_matches(['.', '。'])
            .to_owned();
        let number = name.trim_start_matches("player").trim_start_matches("玩家").trim();
        let standard = match name.as_str() {
            "stock" => Some(Place::Stock),
            "drawn" | "deleted" => Some(Place::Aside),
            _ if name.starts_with("pile:") => Some(Place::Aside),
            _ if number.parse::<f64>().is_ok_and(f64::is_finite) => {
                let player = whole_number(number)
                    .and_then(|number| Player::new(number.try_into().ok()?).ok());
                Some(Place::Hand(
                    player.ok_or_else(|| InputFault::BadPlace(place.to_owned()))?.index(),
                ))
            }
            _ => seat_named(&name).map(|seat| Place::Hand(seat as usize)),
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

    /// Where there are no hands, the stock is taken for one.
    pub fn finish(self, board: Board, found: &mut Found) {
        let Self { line, mut hands, mut stock, aside, names, .. } = self;
        if !names.is_empty() {
            found.unused(line, Detail::Names, &names.join(" "));
        }
        if !aside.is_empty() {
            let codes: Vec<&str> = aside.into_iter().map(Card::code).collect();
            found.unused(line, Detail::OtherCards, &codes.join(" "));
        }
        if hands.is_empty() {
            hands.push(std::mem::take(&mut stock));
        }
        found.deal(Deal { line, hands, stock, board, ..Deal::default() });
    }
}
