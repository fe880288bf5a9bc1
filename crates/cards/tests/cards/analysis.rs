//! Double-dummy tricks and par.

use cards::{
    BridgeDealer, Portion, Seat, Suit,
    bridge::{FullDeal, Solver, Strain, Vulnerable},
};

use crate::{number, seed};

fn full(value: &str) -> Option<FullDeal> {
    FullDeal::new(&value.parse().unwrap())
}

#[test]
fn a_short_hand_is_no_full_deal() {
    assert_eq!(full("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT9876543"), None);
}

#[test]
fn with_a_suit_each_the_side_with_the_trumps_takes_every_trick() {
    let deal = full("N:...AKQJT98765432 ..AKQJT98765432. .AKQJT98765432.. AKQJT98765432...");
    let table = Solver::new().table(deal.unwrap());
    for declarer in Seat::ALL {
        assert_eq!(table.tricks(Strain::Notrump, declarer), 0);
        for (holder, suit) in Seat::ALL.into_iter().zip(Suit::ALL) {
            let has_trumps = holder as usize % 2 == declarer as usize % 2;
            assert_eq!(table.tricks(Strain::Trumps(suit), declarer), u8::from(has_trumps) * 13);
        }
    }
    let scores = Vulnerable::CYCLE.map(|sides| table.par(Seat::North, sides).score);
    assert_eq!(scores, [-1510, -1510, -2210, -2210]);
}

#[test]
fn one_declarer_takes_what_the_table_says() {
    let mut dealer = BridgeDealer::new(&seed("analysis"), Portion::All).unwrap();
    let mut solver = Solver::new();
    for deal in 1..=2 {
        let deal = FullDeal::new(&dealer.deal(number(deal))).unwrap();
        let table = solver.table(deal);
        for strain in Strain::ALL {
            for declarer in Seat::ALL {
                assert_eq!(solver.tricks(deal, strain, declarer), table.tricks(strain, declarer));
            }
        }
    }
}

#[test]
fn a_table_turns_with_its_deal() {
    let deal = BridgeDealer::new(&seed("analysis"), Portion::All).unwrap().deal(number(1));
    let mut solver = Solver::new();
    let mut table = |seats| solver.table(FullDeal::new(&deal.rotated(seats)).unwrap());
    assert_eq!(table(0).rotated(5), table(1));
}
