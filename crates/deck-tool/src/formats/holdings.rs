//! Hands as bridge players write them: suit by suit, where a suit may be void.

use cards::{BridgeDeal, Card, Face, Seat, Suit, bridge::SUITS};

pub const FULL_HAND: usize = 13;

/// A suit, and the cards that are written after it.
pub struct WrittenSuit {
    pub suit: Suit,
    pub cards: Vec<Card>,
}

/// Reads text that is nothing but suits, each followed by its faces, a dash or nothing:
/// `♠AK3 ♥ ♦-`, `SAK3HDQ`, `S: A K 10`. Codes such as `S-A` are not this.
pub fn holdings(text: &str) -> Option<Vec<WrittenSuit>> {
    // No bridge deal is nearly this long, and most long lines are codes.
    if text.len() > 1024 {
        return None;
    }
    let mut text = cards::fold(text);
    for suit in Suit::ALL {
        text = text.replace(suit.name(), suit.sign().encode_utf8(&mut [0; 4]));
    }
    let mut rest = text.as_str();
    let mut holdings = Vec::<WrittenSuit>::new();
    let mut is_void = false;
    while let Some(first) = rest.chars().next() {
        let word =
            |length: usize| rest.char_indices().nth(length).map_or(rest, |(end, _)| &rest[..end]);
        let suit = [word(2), word(1)]
            .into_iter()
            .filter(|word| !word.contains(' '))
            .find_map(|word| Some((word, word.parse::<Suit>().ok()?)));
        let read = if let Some((word, suit)) = suit {
            holdings.push(WrittenSuit { suit, cards: Vec::new() });
            is_void = false;
            word
        } else if matches!(first, ' ' | ',' | ';' | ':') {
            word(1)
        } else if first == '-' {
            is_void = holdings.last()?.cards.is_empty().then_some(true)?;
            word(1)
        } else {
            let word = if rest.starts_with("10") { "10" } else { word(1) };
            let face = word.parse::<Face>().ok()?;
            let holding = holdings.last_mut().filter(|_| !is_void)?;
            holding.cards.push(Card::new(face, holding.suit));
            word
        };
        rest = &rest[read.len()..];
    }
    Some(holdings).filter(|holdings| !holdings.is_empty())
}

/// The hands of a text that names all four suits in order, once or several times.
pub fn suit_cycles(text: &str) -> Option<Vec<Vec<Card>>> {
    let hand = |cycle: &[WrittenSuit]| {
        let in_order = cycle.iter().map(|holding| holding.suit).eq(SUITS);
        in_order.then(|| cycle.iter().flat_map(|holding| holding.cards.iter().copied()).collect())
    };
    holdings(text)?.chunks(SUITS.len()).map(hand).collect()
}

/// `AK3.Q92..J`: spades, hearts, diamonds and clubs, with dots between.
pub fn dotted_hand(text: &str) -> Option<Vec<Card>> {
    if text.bytes().filter(|&byte| byte == b'.').count() != 3 {
        return None;
    }
    let deal: BridgeDeal = format!("N:{text} - - -").parse().ok()?;
    Some(deal.hand(Seat::North).iter().collect())
}

/// One hand, dotted or with its four suits in order.
pub fn bridge_hand(text: &str) -> Option<Vec<Card>> {
    dotted_hand(&cards::fold(text))
        .or_else(|| <[_; 1]>::try_from(suit_cycles(text)?).ok().map(|[hand]| hand))
}
