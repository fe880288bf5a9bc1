//! Reading cards as people write them.

use cards::{Card, CardKind, Face, Misspelling, Pick, Position, Rank, parse_cards, parse_ranks};
use proptest::{prelude::*, sample::select};

use crate::{hand, seeded};

fn spellings(card: Card) -> Vec<String> {
    let CardKind::Suited(face, suit) = card.kind() else {
        let names = if card == Card::BIG_JOKER {
            "B-Trump,b trump,big joker,red joker,big_joker,大王,X2,🂿"
        } else {
            "L-Trump,l trump,small joker,little joker,black joker,小王,X1,🃏"
        };
        return names.split(',').map(String::from).collect();
    };
    let nth = |list: &'static str, index: usize| list.split(' ').nth(index).unwrap();
    let f = face as usize;
    let s = suit as usize;
    let label = face.label();
    let short = face.letter();
    let letter = suit.letter();
    let sign = suit.sign();
    let english = nth("ace two three four five six seven eight nine ten jack queen king", f);
    let chinese = nth("A 二 三 四 五 六 七 八 九 十 J Q K", f);
    let glyph = 0x1f0d1 - 16 * s + f + usize::from(f > 10);
    vec![
        card.to_string(),
        format!("{label}{letter}"),
        format!("{short}{letter}"),
        format!("{letter}{label}"),
        format!("{letter}{short}"),
        format!("{sign}{label}"),
        format!("{sign}\u{fe0f} {label}"),
        format!("{label}{sign}"),
        format!("{}{label}", nth("♧ ♢ ♡ ♤", s)),
        format!("{english} of {}", suit.name()),
        format!("{label} of {}", suit.name()),
        format!("{}{label}", nth("梅花 方块 红桃 黑桃", s)),
        format!("{}{chinese}", nth("草花 方塊 紅心 黑桃", s)),
        char::from_u32(glyph as u32).unwrap().to_string(),
    ]
}

fn full_width(text: &str) -> String {
    let widen = |narrow: char| match narrow {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(narrow as u32 + 0xfee0).unwrap(),
        _ => narrow,
    };
    text.chars().map(widen).collect()
}

#[test]
fn every_card_is_read_in_every_notation_case_and_width() {
    for card in Card::ALL {
        for plain in spellings(card) {
            for text in [plain.to_lowercase(), plain.to_uppercase(), full_width(&plain), plain] {
                assert_eq!(text.parse(), Ok(card), "{text}");
            }
        }
    }
}

#[test]
fn suits_lead_and_voids_are_allowed() {
    for (text, expected) in [
        ("♠A K♥ Q", "As Kh Qs"),
        ("♠AK♥ Q", "As Ks Qh"),
        ("S AKQ H T9", "As Ks Qs Th 9h"),
        ("♠1098", "Ts 9s 8s"),
        ("♠: A K ♥: 2", "As Ks 2h"),
        ("♠A ♥- ♦ — ♣2", "As 2c"),
        ("♠A♥-♦2", "As 2d"),
        ("大王黑桃A小王", "X2 As X1"),
        ("['As', \"Kd\"]（Qh）", "As Kd Qh"),
    ] {
        assert_eq!(parse_cards(text), Ok(hand(expected)), "{text}");
    }
}

#[test]
fn nothing_is_guessed() {
    for (text, token, kind) in [
        ("As joker", "joker", Misspelling::WhichJoker),
        ("ＢＪ", "ＢＪ", Misspelling::WhichJoker),
        ("🃌", "🃌", Misspelling::Knight),
        ("S-11", "S-11", Misspelling::NoSuchFace),
        ("红心十二", "红心十二", Misspelling::NoSuchFace),
        ("♠A 20", "20", Misspelling::NoSuchFace),
        ("queen of stars", "queen of stars", Misspelling::NotACard),
        ("Qx", "Qx", Misspelling::NoSuchSuit),
        ("As K", "K", Misspelling::NoSuit),
        ("kings", "kings", Misspelling::NoSuit),
        ("♠A X12", "X12", Misspelling::NoSuit),
        ("♠ A♥", "♠", Misspelling::NoFace),
        ("♠A ♥", "♥", Misspelling::NoFace),
        ("S-", "S-", Misspelling::NoFace),
        ("♠2-5", "♠2-5", Misspelling::NotACard),
        ("♠2 AKs", "AKs", Misspelling::NotACard),
        ("♠²", "♠²", Misspelling::NoSuchFace),
    ] {
        let error = parse_cards(text).unwrap_err();
        assert_eq!((error.token.as_str(), error.kind), (token, kind), "{text}");
    }
}

#[test]
fn ranks_are_faces_and_jokers_but_no_cards_of_a_suit() {
    let jokers = [Card::BIG_JOKER.rank(), Card::SMALL_JOKER.rank()];
    assert_eq!(parse_ranks("王炸").unwrap(), jokers);
    assert_eq!(parse_ranks("Q 小王").unwrap(), [Rank::Face(Face::Queen), jokers[1]]);
    assert_eq!(parse_ranks("Qs").unwrap_err().kind, Misspelling::NoSuchFace);
}

#[test]
fn a_pick_is_one_position_or_one_card() {
    assert_eq!("１０".parse(), Ok(Pick::At(Position::new(10).unwrap())));
    assert_eq!("0H".parse(), Ok(Pick::Named(hand("Th")[0])));
    let fault = |text: &str| text.parse::<Pick>().unwrap_err().kind;
    assert_eq!(fault("0"), Misspelling::NoSuchPosition);
    assert_eq!(fault("99999999999999999999999"), Misspelling::NoSuchPosition);
    assert_eq!(fault("AsKd"), Misspelling::SeveralCards);
    assert_eq!(fault(""), Misspelling::NotACard);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn notations_mix_in_one_line(
        written in prop::collection::vec(
            (select(&Card::ALL[..]), any::<prop::sample::Index>(), select(&[" ", ",", "、", "；", "\t"][..])),
            0..20,
        )
    ) {
        let text: String =
            written.iter().map(|(card, form, gap)| form.get(&spellings(*card)).clone() + gap).collect();
        let expected: Vec<Card> = written.iter().map(|(card, ..)| *card).collect();
        prop_assert_eq!(parse_cards(&text), Ok(expected));
    }

    #[test]
    fn any_text_gives_cards_or_names_a_token_of_its_own(
        text in r"(\PC|[shdcakqjt0-9:_ -]|[♠♥🂠-🃿]|of| of |joker|十|\u{fe0f}){0,12}"
    ) {
        match parse_cards(&text) {
            Ok(cards) => prop_assert!(cards.len() <= text.chars().count()),
            Err(error) => prop_assert!(text.contains(&error.token)),
        }
    }
}

#[test]
fn a_number_is_a_face_only_in_the_argument_of_its_suit() {
    let picks = |arguments: &[&str]| cards::parse_picks(arguments).unwrap();
    assert_eq!(picks(&["1", "2", "♠ A 10", "9"]), picks(&["1,2,As,Ts", "9"]));
    assert_eq!(picks(&["1", "", "♠ A 10"]), picks(&["1,As,Ts"]));
}

#[test]
fn a_range_of_positions_may_run_either_way() {
    let picks = |text| cards::parse_picks(&[text]).unwrap();
    assert_eq!([picks("2-4"), picks("4-2")], [picks("2 3 4"), picks("4 3 2")]);
}
