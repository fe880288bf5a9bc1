//! `delete` and `draw` still do what they did in the releases.

#![allow(deprecated)]

use cards::{
    CardCount, Deck, DeleteError, DrawError, Pack, Player, PlayerCount, Portion, Position, Scope,
    parse_picks,
};

use crate::hand;

/// Player 1 has ♣A ♣3, player 2 has ♣2 ♣4, and the stock runs from ♣5 to ♠K.
fn dealt() -> Deck {
    let mut deck = Deck::new(Pack::NO_JOKERS);
    deck.deal(PlayerCount::new(2).unwrap(), Portion::Each(CardCount::new(2).unwrap())).unwrap();
    deck
}

#[test]
fn delete_looks_in_its_scope_and_has_its_own_errors() {
    let first = Scope::Hand(Player::ONE);
    let holder = Some(Player::ONE);
    let third = Position::new(3).unwrap();
    let card = |name| hand(name)[0];
    for (scope, picks, expected) in [
        (Scope::Stock, "2 1", Ok(hand("6c 5c"))),
        (first, "2", Ok(hand("3c"))),
        (Scope::Round, "2 1", Ok(hand("3c 2c"))),
        (Scope::Anywhere, "4c Qs", Ok(hand("4c Qs"))),
        (Scope::Anywhere, "3", Err(DeleteError::WhichPile(third))),
        (Scope::Anywhere, "X2", Err(DeleteError::NotInPack(card("X2")))),
        (Scope::Anywhere, "Ks", Err(DeleteError::AlreadyDeleted(card("Ks")))),
        (first, "3", Err(DeleteError::PastTheEnd { position: third, holder, len: 2 })),
        (first, "2c", Err(DeleteError::Elsewhere { card: card("2c"), holder })),
        (first, "1 Ac", Err(DeleteError::Twice(card("Ac")))),
        (Scope::Round, "1", Err(DeleteError::RoundSize { expected: 2, given: 1 })),
    ] {
        let mut deck = dealt();
        deck.delete(Scope::Anywhere, &parse_picks(&["Ks"]).unwrap()).unwrap();
        let arguments: Vec<&str> = picks.split(' ').collect();
        assert_eq!(deck.delete(scope, &parse_picks(&arguments).unwrap()), expected, "{picks}");
        assert_eq!(deck.deleted()[1..], expected.unwrap_or_default());
    }
}

#[test]
fn draw_takes_the_top_cards_or_none() {
    let mut deck = dealt();
    let two = CardCount::new(2).unwrap();
    assert_eq!(deck.draw(two, None), Ok(hand("5c 6c")));
    assert_eq!(deck.draw(two, Some(Player::ONE)), Ok(hand("7c 8c")));
    assert_eq!(deck.drawn(), hand("5c 6c"));
    assert_eq!(deck.hands()[0], hand("Ac 3c 7c 8c"));

    let too_many = CardCount::new(45).unwrap();
    let Err(DrawError::Shortage(shortage)) = deck.draw(too_many, None) else {
        panic!("the stock has 44 cards");
    };
    assert_eq!([shortage.wanted, shortage.available], [45, 44]);
    assert!(matches!(deck.draw(too_many, Some(Player::MAX)), Err(DrawError::NoSuchPlayer(_))));
}
