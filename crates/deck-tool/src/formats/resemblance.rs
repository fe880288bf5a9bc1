//! What text looks like, when it is not being read as cards: for notes, and for better errors.

use cards::{Card, parse_cards};

use super::holdings::{FULL_HAND, dotted_hand, holdings};

/// Whether skipped text, such as a comment or a label, has a card in it.
pub fn has_card(text: &str) -> bool {
    let words: Vec<&str> = text
        .split(|sign: char| sign.is_whitespace() || ",;:.!?#%|=\"'()[]{}，、：。".contains(sign))
        .filter(|word| !word.is_empty())
        .collect();
    let is_cards = |text: &str| parse_cards(text).is_ok_and(|cards| !cards.is_empty());
    let is_card_word = |word: &&str| {
        // "sat" and "Data" spell cards too, but are words, as are "as" and "ah".
        let is_word = word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && (word.len() > 2 && word.bytes().filter(u8::is_ascii_uppercase).count() < 2
                || ["as", "ah", "ad", "ha"].contains(word));
        !is_word && is_cards(word)
    };
    // Chinese has no spaces, so a card may start anywhere in a word.
    let has_card_inside = |word: &&str| {
        let letters: Vec<char> = word.chars().collect();
        let is_card = |part: &[char]| {
            part.iter().any(|letter| !letter.is_ascii()) && is_cards(&String::from_iter(part))
        };
        !word.is_ascii() && (1..=4).any(|length| letters.windows(length).any(is_card))
    };
    let is_phrase = |words: &[&str]| {
        words.join(" ").parse::<Card>().is_ok()
            && words.iter().any(|word| word.len() > 3 || !word.is_ascii())
    };
    words.iter().any(|word| is_card_word(word) || has_card_inside(word))
        || (2..=3).any(|length| words.windows(length).any(is_phrase))
        || has_deal(text)
}

/// Whether skipped text has a deal in it, and not just the few cards of a trick.
pub fn has_deal(text: &str) -> bool {
    // Nearly every value of a tag is shorter than any of these.
    text.len() > 5 && (has_dotted_hands(text) || has_lin_hands(text) || count_codes(text) > 4)
}

/// Whether text is laid out as a whole deal, however few its cards: four dotted hands, of which some
/// may be `-`, or a deal of LIN.
pub fn has_form_of_deal(text: &str) -> bool {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && !".-".contains(sign));
    let is_hand = |word: &&str| dotted_hand(word).is_some_and(|hand| !hand.is_empty());
    let hands = words.clone().filter(is_hand).count();
    let unknown_hands = words.filter(|word| *word == "-").count();
    hands > 0 && hands + unknown_hands >= 4 || has_lin_mark(text)
}

/// Watches the stray text of a PBN or a LIN file for a deal in another format.
#[derive(Default)]
pub struct StrayCards(usize);

impl StrayCards {
    /// Takes one more line, and tells whether the lines so far hold a deal.
    pub fn make_a_deal(&mut self, line: &str) -> bool {
        self.0 += count_codes(line).max(Self::in_suit_line(line));
        self.0 > FULL_HAND || has_deal(line) || Self::is_hand(line)
    }

    /// The cards in a line of a diagram. The play of a trick has a suit letter for each card.
    fn in_suit_line(line: &str) -> usize {
        // Most lines are calls, tricks or scores, and are quickly told from one.
        let may_be_one =
            !line.is_ascii() || line.contains(':') || line.trim().get(1..2) == Some(" ");
        let suits = may_be_one.then(|| holdings(line)).flatten().unwrap_or_default();
        suits.iter().map(|suit| suit.cards.len()).sum()
    }

    fn is_hand(line: &str) -> bool {
        let cards = line.rsplit([':', '：']).next().unwrap_or(line);
        // Several tricks on one line are in capitals throughout.
        let may_be_one = cards.len() > 2 * FULL_HAND
            && cards.contains(|sign: char| sign.is_lowercase() || !sign.is_ascii());
        may_be_one && parse_cards(cards).is_ok_and(|cards| cards.len() >= FULL_HAND)
    }
}

/// How many cards the text has as codes, such as `S-A`.
fn count_codes(text: &str) -> usize {
    if !text.contains('-') {
        return 0;
    }
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
    words.filter_map(Card::from_code).count()
}

/// Whether a comment of PBN is really JSON with cards, which stands in braces too.
pub fn is_json_with_cards(comment: &str) -> bool {
    let is_cards = |string| has_card(string) && parse_cards(string).is_ok();
    let after_key = || comment.strip_prefix('{')?.trim_start().strip_prefix('"')?.split_once('"');
    after_key().is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
        && comment.split('"').skip(1).step_by(2).any(is_cards)
}

/// The key of LIN for a deal, or a link to its viewer that has cards in it.
fn has_lin_mark(text: &str) -> bool {
    let names_cards = |query: &str| {
        let mut keys = query.split('&').filter_map(|pair| pair.split_once('='));
        keys.any(|(key, _)| {
            ["lin", "n", "e", "s", "w"].iter().any(|own| own.eq_ignore_ascii_case(key))
        })
    };
    ["md|", "md%7C"].iter().any(|mark| text.contains(mark))
        || text.split("handviewer.html?").skip(1).any(names_cards)
}

/// A mark of LIN, or something like `SAK3HQ92D…`.
fn has_lin_hands(text: &str) -> bool {
    let is_hand = |word: &str| {
        let suits = holdings(word.trim_start_matches(|sign| sign != 'S')).unwrap_or_default();
        suits.len() > 2 && suits.iter().map(|suit| suit.cards.len()).sum::<usize>() > 4
    };
    let mut words = text.split(|sign: char| !sign.is_ascii_alphanumeric());
    has_lin_mark(text)
        || words.any(|word| word.len() > 7 && word.contains(['H', 'D']) && is_hand(word))
}

/// Two dotted hands, one after a seat, or one long one.
fn has_dotted_hands(text: &str) -> bool {
    if memchr::memchr_iter(b'.', text.as_bytes()).nth(2).is_none() {
        return false;
    }
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && !".-:".contains(sign));
    let weight = |word: &str| {
        let (seat, hand) = word.rsplit_once(':').unwrap_or(("", word));
        match dotted_hand(hand).map_or(0, |hand| hand.len()) {
            0 => 0,
            1..=7 if cards::Seat::from_name(seat).is_none() => 1,
            _ => 2,
        }
    };
    words.map(weight).sum::<usize>() >= 2
}

/// Whether a token is several faces with no suit, as Dou Dizhu hands are written: `33344`, or with
/// `D` and `X` for the jokers.
pub fn is_faces_only(token: &str) -> bool {
    let faces = cards::fold(token).replace("10", "t");
    let has_suit_letter = faces
        .trim_start_matches(['d', 'x'])
        .trim_end_matches("xd")
        .trim_end_matches("dx")
        .contains(['d', 'x']);
    faces.len() > 1
        && !has_suit_letter
        && faces != "d"
        && faces.chars().all(|face| "23456789tjqkadx".contains(face))
}

/// The first letter of another alphabet that looks like one of ours, and which it looks like.
pub fn look_alike(token: &str) -> Option<(char, char)> {
    const OTHERS: &str = "аАсСкКтТНһѕЅјЈԁԛԚхХΑΚΤΗΧϲϹκ";
    const LATIN: &str = "aAcCkKtTHhsSjJdqQxXAKTHXcCk";
    let pair = |letter| OTHERS.chars().zip(LATIN.chars()).find(|&(other, _)| other == letter);
    let meant: String =
        token.chars().map(|letter| pair(letter).map_or(letter, |(_, latin)| latin)).collect();
    token.chars().find_map(pair).filter(|_| meant.is_ascii() || parse_cards(&meant).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_spell_cards_are_not_taken_for_them() {
        for text in
            ["Me [Qd Qc] Flop", "the queen of spades", "我的黑桃A", "♠ A", "AsKd", "N:A... - - -"]
        {
            assert!(has_card(text), "{text}");
        }
        for text in
            ["Data as at Sat", "Player 2", "Jack", "玩家4", "a comment...", "v2.3.4.5", "Chad"]
        {
            assert!(!has_card(text), "{text}");
        }
    }
}
