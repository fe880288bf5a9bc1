//! Wild cards, against trying every card in their places.

use cards::{Card, CardSet, Condition, Dealer, Order, SortBy, Sorting, parse_card_set};

use crate::{number, plan, seed};

const MEASURES: [&str; 6] =
    ["kind", "flush", "run", "run(hand, 2)", "run(hand, hearts)", "run(hand, suited)"];

/// Every hand that this one may stand for.
fn readings(hand: &[Card], wild: CardSet, others: &[Card]) -> Vec<Vec<Card>> {
    hand.iter().fold(vec![Vec::new()], |starts, &card| {
        let choices = if wild.contains(card) { others } else { &[card] };
        let longer = |start: &Vec<Card>| {
            choices.iter().map(|&choice| [&start[..], &[choice]].concat()).collect::<Vec<_>>()
        };
        starts.iter().flat_map(longer).collect()
    })
}

#[test]
fn each_measure_is_the_best_that_any_reading_of_the_wild_cards_gives() {
    for (faces, copies, wild, order) in [
        ("2-A,jokers", "1", "jokers", Order::AceHigh),
        ("2-A,jokers", "1", "2h,X2", Order::DouDizhu),
        ("A,2-4,6-7", "2", "3h", Order::AceLow),
        ("J-A", "1", "Ah,Ks", Order::AceHigh),
    ] {
        let wild = parse_card_set(wild).unwrap();
        let size = if faces == "J-A" { "5" } else { "12" };
        let with_wild = plan(faces, copies, 1, size).with_wild(wild);
        let others: Vec<Card> =
            with_wild.pack().distinct().iter().filter(|card| !card.is_joker()).collect();
        let questions = Condition::every_deal(&with_wild, order).questions(&MEASURES).unwrap();
        let found = questions.search(&seed("demo")).find(number(1)..=number(25)).values;

        // A reading may have a card more often than the pack does.
        let plain = Condition::every_deal(&plan(faces, "4", 1, size), order);
        let plain = plain.questions(&MEASURES).unwrap();
        let mut dealer = Dealer::new(&seed("demo"), &with_wild, Sorting::new(SortBy::Face, order));
        for (row, deal) in (1..=25).map(number).enumerate() {
            let hand = &dealer.deal(deal)[0];
            let mut tally = plain.tally();
            for reading in readings(hand, wild, &others) {
                tally.add(&[reading]).unwrap();
            }
            for (answer, values) in tally.odds().answers().zip(&found) {
                let best = answer.histogram().keys().max();
                assert_eq!(Some(&values[row]), best, "{} of {hand:?}", answer.question().text);
            }
        }
    }
}
