//! Text files: a hand on each line, and blank lines between deals.

use cards::{PackCount, Seat, Suit, fold_char};

use crate::deal::Deal;
use crate::formats::{CardCounter, InputError, InputFault, Item, Lines, Syntax};

pub struct Text {
    packs: PackCount,
    /// A deal in one line, met while the deal before it was still open.
    waiting: Option<Result<Deal, InputError>>,
}

/// What one line is.
enum Row<'a> {
    Blank,
    Comment,
    /// A whole deal: `N:AKQ.… … … …`.
    BridgeValue(&'a str),
    Hand {
        label: Option<&'a str>,
        cards: &'a str,
    },
}

impl Text {
    pub const fn new(packs: PackCount) -> Self {
        Self { packs, waiting: None }
    }
}

impl Syntax for Text {
    fn next_item(&mut self, lines: &mut Lines) -> Result<Option<Item>, InputError> {
        if let Some(deal) = self.waiting.take() {
            return Ok(Some(Item::Deal(deal?)));
        }
        let mut open = OpenDeal {
            deal: Deal::default(),
            counter: CardCounter::new(self.packs),
            label_alone: None,
        };
        while let Some(line) = lines.next()? {
            let at = |fault: InputFault| fault.at(line.number);
            match Row::of(&line.text) {
                Row::Comment => {}
                Row::Blank if open.has_begun() => break,
                Row::Blank => open.label_alone = None,
                Row::BridgeValue(value) => {
                    let deal = Deal::from_bridge_value(value, line.number).map_err(at);
                    if !open.has_begun() {
                        return Ok(Some(Item::Deal(deal?)));
                    }
                    self.waiting = Some(deal);
                    break;
                }
                Row::Hand { label, cards } => open.add(label, cards, line.number).map_err(at)?,
            }
        }
        Ok(open.has_begun().then_some(Item::Deal(open.deal)))
    }
}

struct OpenDeal {
    deal: Deal,
    counter: CardCounter,
    /// The hand whose label stood alone on the last line, so that its cards may be on this one.
    label_alone: Option<usize>,
}

impl OpenDeal {
    const fn has_begun(&self) -> bool {
        !self.deal.hands.is_empty()
    }

    fn add(&mut self, label: Option<&str>, cards: &str, line: usize) -> Result<(), InputFault> {
        if let Some(label) = label.filter(|label| is_several_cards(label)) {
            return Err(InputFault::CardsAsLabel(label.to_owned()));
        }
        if !self.has_begun() {
            self.deal.line = line;
        }
        let mut hand = Vec::new();
        if !is_dash(cards) {
            self.counter.read(cards, &mut hand)?;
        }
        let stands_alone = label.filter(|_| cards.is_empty());
        match (self.label_alone.take(), label) {
            (Some(index), None) => self.deal.hands[index] = hand,
            // `Deal 1:` above the hands is a heading, where `North:` would be an empty hand.
            _ if !self.has_begun() && stands_alone.is_some_and(|label| !names_a_player(label)) => {}
            _ => {
                self.label_alone = stands_alone.map(|_| self.deal.hands.len());
                self.deal.add_hand(hand)?;
            }
        }
        Ok(())
    }
}

impl<'a> Row<'a> {
    fn of(line: &'a str) -> Self {
        // In `Hand #1: As`, the `#` is part of the label.
        let skip =
            line.find([':', '：']).filter(|&colon| is_numbered_label(&line[..colon])).unwrap_or(0);
        let comment = line[skip..].find(['#', '＃']).map(|at| skip + at);
        let text = line[..comment.unwrap_or(line.len())].trim();
        if is_filler(text) {
            return if comment.is_some() { Self::Comment } else { Self::Blank };
        }
        match text.split_once([':', '：']) {
            Some((seat, hands)) if is_bridge_value(seat, hands) => Self::BridgeValue(text),
            Some((label, cards)) if !ends_in_suit_sign(label) => match cards.trim().split_once(':')
            {
                Some((seat, hands)) if is_bridge_value(seat, hands) => {
                    Self::BridgeValue(cards.trim())
                }
                _ => Self::Hand { label: Some(label.trim()), cards: cards.trim() },
            },
            _ => Self::Hand { label: None, cards: text },
        }
    }
}

/// Whether the line is, beyond doubt, a line of a text file with cards on it.
pub fn holds_cards(line: &str) -> bool {
    match Row::of(line) {
        Row::BridgeValue(_) => true,
        Row::Hand { cards, .. } => cards::parse_cards(cards).is_ok_and(|cards| !cards.is_empty()),
        Row::Blank | Row::Comment => false,
    }
}

/// Whether the text is nothing but spaces and separators, as in an empty row of a spreadsheet.
fn is_filler(text: &str) -> bool {
    text.chars().filter_map(fold_char).all(|plain| matches!(plain, ' ' | ',' | ';' | '、'))
}

fn is_dash(text: &str) -> bool {
    text.chars().filter_map(fold_char).filter(|plain| !matches!(plain, ' ' | ',' | ';')).eq(['-'])
}

fn is_numbered_label(label: &str) -> bool {
    label.split_once('#').is_some_and(|(word, number)| {
        number.trim_end().parse::<u64>().is_ok() && cards::parse_cards(word).is_err()
    })
}

fn is_bridge_value(seat: &str, hands: &str) -> bool {
    Seat::from_name(seat.trim()).is_some()
        && (hands.matches('.').count() >= 3 || hands.split_whitespace().eq(["-"; 4]))
}

fn ends_in_suit_sign(label: &str) -> bool {
    let last = label.chars().filter_map(fold_char).rfind(|&plain| plain != ' ');
    last.is_some_and(|sign| Suit::ALL.map(Suit::sign).contains(&sign) || "♧♢♡♤❤".contains(sign))
}

fn is_several_cards(label: &str) -> bool {
    cards::parse_spellings(label)
        .is_ok_and(|cards| cards.windows(2).any(|pair| pair[0].token != pair[1].token))
}

fn names_a_player(label: &str) -> bool {
    let label = label.to_lowercase();
    Seat::from_name(&label).is_some()
        || ["player", "玩家", "北", "东", "東", "南", "西"]
            .iter()
            .any(|start| label.starts_with(start))
}
