//! `tricks` in conditions and questions.

use cards::{
    BridgeDeal, BridgeDealer, Condition, ConditionFault, DealPlan, Order, Portion, Seat, Suit,
    bridge::{FullDeal, Solver, Strain},
    odds::{OddsError, Questions, Script},
};

use crate::{hand, number, plan, seed};

fn ask(condition: &str, questions: &[&str]) -> Questions {
    Condition::parse(condition, &DealPlan::bridge()).unwrap().questions(questions).unwrap()
}

fn deal(deal: u64) -> BridgeDeal {
    BridgeDealer::new(&seed("a"), Portion::All).unwrap().deal(number(deal))
}

#[test]
fn a_condition_and_its_questions_agree_with_solving_every_deal() {
    let condition = "hcp(N) > 5 and (hcp(NS) > 23 or tricks(S, notrump) >= 5)";
    let questions = ["hcp(S)", "hcp(S) > 9 ? dds(E, spades) : 100 + 赢墩(北, 无将)"];
    let found = ask(condition, &questions).search(&seed("a")).find(number(1)..=number(12));

    let mut solver = Solver::new();
    let mut expected = Vec::new();
    for deal_number in 1..=12 {
        let deal = deal(deal_number);
        let [north, south] = [Seat::North, Seat::South].map(|seat| deal.high_card_points(seat));
        let mut tricks =
            |seat, strain| i64::from(solver.tricks(FullDeal::new(&deal).unwrap(), strain, seat));
        if north > 5 && (north + south > 23 || tricks(Seat::South, Strain::Notrump) >= 5) {
            let value = if south > 9 {
                tricks(Seat::East, Strain::Trumps(Suit::Spades))
            } else {
                100 + tricks(Seat::North, Strain::Notrump)
            };
            expected.push((number(deal_number), i64::try_from(south).unwrap(), value));
        }
    }
    let rows = found.deals.iter().zip(&found.values[0]).zip(&found.values[1]);
    assert_eq!(rows.map(|((&deal, &a), &b)| (deal, a, b)).collect::<Vec<_>>(), expected);
    assert!((3..12).contains(&expected.len()));
}

#[test]
fn only_the_deals_that_are_left_in_doubt_are_solved() {
    let usual = |condition, question| ask(condition, &[question]).search(&seed("a")).usual_tries();
    let thousandth = |condition| {
        ask(condition, &[]).search(&seed("a")).find(number(1)..=number(200_000)).deals[999]
    };
    assert_eq!(usual("1", "tricks(S, notrump)"), number(1000));
    for (condition, question, in_doubt) in [
        ("tricks(S, notrump) == 8 and hcp(NS) == 25", "1", "hcp(NS) == 25"),
        ("hcp(S) < 20 or tricks(S, clubs) > 8", "1", "hcp(S) >= 20"),
        ("1", "spades(S) == 7 ? tricks(S, spades) : 0", "spades(S) == 7"),
        ("tricks(S, hearts) > hcp(S)", "1", "hcp(S) < 13"),
    ] {
        assert_eq!(usual(condition, question), thousandth(in_doubt), "{condition} {question}");
    }
    assert_eq!(ask("tricks(S, notrump) == 8", &[]).search(&seed("a")).max_tries(), 10_000);
    assert_eq!(usual("hcp(S) > 30", "tricks(S, notrump)"), Questions::USUAL_TRIES);
}

#[test]
fn a_division_by_no_tricks_is_found() {
    let questions = ask("1", &["1 / (tricks(S, notrump) - tricks(south, nt))"]);
    let found = questions.search(&seed("a")).find(number(3)..=number(9));
    assert_eq!(found.division.unwrap().deal, Some(number(3)));
}

#[test]
fn tricks_need_four_full_hands_a_seat_and_a_strain() {
    let fault = |text, plan: &DealPlan| Condition::parse(text, plan).unwrap_err().fault;
    for plan in
        [plan("2-A", "1", 4, "5"), plan("2-A,jokers", "1", 4, "13"), plan("2-A", "2", 4, "13")]
    {
        assert_eq!(fault("tricks(S, spades) > 3", &plan), ConditionFault::TricksPack);
    }
    let bridge = DealPlan::bridge();
    for text in ["tricks(NS, spades)", "tricks(hand, spades)", "tricks(S)", "tricks(S, 4)"] {
        assert!(matches!(fault(text, &bridge), ConditionFault::Expected(_)), "{text}");
    }
    assert_eq!(fault("rnd(tricks(S, spades))", &bridge), ConditionFault::RandomTricks);
    let unused = Script::parse("t = tricks(south, 4) condition 1", &bridge, Order::AceHigh);
    assert!(unused.unwrap().condition().is_ok());

    let short = ["As", "Ks", "Qs", "Js"].map(hand);
    let added = ask("tricks(S, spades)", &[]).tally().with_any_sizes().add(&short);
    assert!(matches!(added, Err(OddsError::WrongSize { .. })));
}
