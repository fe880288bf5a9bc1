//! Making a lesson: new numbers, turned boards and a mix of conditions.

use harness::Home;
use serde_json::Value;

use super::tag_values;
use crate::list;

const BOARDS: &str = "deck-tool generate --seed demo --no-jokers";

fn deals(home: &Home, flags: &str) -> Vec<Value> {
    home.run(&format!("{BOARDS} --format json {flags}")).ok().json_lines()
}

#[test]
fn a_rotated_board_gives_norths_hand_to_its_dealer() {
    let home = Home::default();
    for flags in ["--count 9", "--count 9 --start 7", "--count 9 --where hcp>15 --first-board 3"] {
        let plain = deals(&home, flags);
        let rotated = deals(&home, &format!("{flags} --rotate"));
        assert_eq!(rotated.len(), 9);
        for (plain, rotated) in plain.iter().zip(&rotated) {
            let mut hands = list(&plain["hands"]).to_vec();
            hands.rotate_right((plain["deal"].as_u64().unwrap() as usize - 1) % 4);
            assert_eq!((&rotated["deal"], list(&rotated["hands"])), (&plain["deal"], &hands[..]));
        }
    }
    // A Deal tag starts at the dealer, and a line at North.
    let lines = home.run(&format!("{BOARDS} --count 5 --format line")).ok().out;
    let pbn = home.run(&format!("{BOARDS} --count 5 --format pbn --rotate")).ok().out;
    let expected =
        lines.lines().zip("NESWN".chars()).map(|(line, seat)| format!("{seat}{}", &line[1..]));
    assert_eq!(tag_values(&pbn, "Deal"), expected.collect::<Vec<_>>());
}

#[test]
fn new_numbers_bring_their_own_dealer_and_vulnerability() {
    let home = Home::default();
    let pbn =
        home.run(&format!("{BOARDS} --count 3 --start 50 --first-board 6 --format pbn")).ok().out;
    assert!(pbn.starts_with("% PBN"));
    assert_eq!(tag_values(&pbn, "Board"), ["6", "7", "8"]);
    assert_eq!(tag_values(&pbn, "Dealer"), ["E", "S", "W"]);
    assert_eq!(tag_values(&pbn, "Vulnerable"), ["EW", "All", "None"]);

    let renumbered = &deals(&home, "--count 1 --start 50 --first-board 6")[0];
    assert_eq!((&renumbered["deal"], &renumbered["shuffle"]), (&6.into(), &50.into()));
    assert_eq!(renumbered["hands"], deals(&home, "--count 1 --start 50")[0]["hands"]);

    let many = format!("{BOARDS} --count 6000 --first-board 2 --rotate --format pbn --threads");
    assert!(home.run(&format!("{many} 1")).ok().out == home.run(&format!("{many} 5")).ok().out);
}

#[test]
fn the_hand_that_a_flag_or_a_script_names_deals_on_every_rotated_board() {
    let home = Home::default();
    home.write("a.dlr", "dealer south vulnerable NS");
    let pbn = |flags: &str| home.run(&format!("{BOARDS} --count 4 --format pbn {flags}")).ok().out;
    let unturned = pbn("--dealer 南 --vulnerable NS");
    assert_eq!(unturned, pbn("--script a.dlr"));
    assert_eq!(tag_values(&unturned, "Dealer"), ["S"; 4]);

    let turned = pbn("--dealer south --vulnerable ns --rotate");
    assert_eq!(turned, pbn("--script a.dlr --rotate"));
    assert_eq!(tag_values(&turned, "Dealer"), ["N", "E", "S", "W"]);
    assert_eq!(tag_values(&turned, "Vulnerable"), ["NS", "EW", "NS", "EW"]);
    let from_dealer =
        |pbn| tag_values(pbn, "Deal").iter().map(|deal| &deal[2..]).collect::<Vec<_>>();
    assert_eq!(from_dealer(&turned), from_dealer(&unturned));

    assert_eq!(pbn("--script a.dlr --dealer usual --vulnerable usual"), pbn("--start 1"));
    home.run(&format!("{BOARDS} --count 1 --dealer keep")).refused(2, "usual");
}

#[test]
fn json_gives_a_dealer_and_a_vulnerability_that_are_not_the_usual_ones() {
    let deals = deals(&Home::default(), "--count 2 --dealer east --vulnerable none");
    assert_eq!((&deals[0]["dealer"], &deals[1]["vulnerable"]), (&"E".into(), &"None".into()));
    assert!(deals[0].get("vulnerable").is_none() && deals[1].get("dealer").is_none());
}

#[test]
fn rotating_needs_four_hands_and_no_seal() {
    let home = Home::default();
    home.run(&format!("{BOARDS} --count 1 --players 3 --rotate")).refused(2, "four hands");
    for flag in ["--rotate", "--first-board 2", "--mix aces", "--dealer N", "--vulnerable all"] {
        let name = flag.split(' ').next().unwrap();
        home.run(&format!("deck-tool generate --sealed a.seal --value 1 {flag}")).refused(2, name);
        home.run(&format!("deck-tool seal a --source b --count 1 {flag}")).refused(2, name);
    }
}

#[test]
fn each_board_of_a_mix_is_the_next_deal_that_meets_its_condition() {
    let home = Home::default();
    let conditions = ["hearts(S)>=5", "spades(S)>=5", "hcp(S)>=13", "aces(S)"];
    let fitting = conditions.map(|condition| {
        let deals = deals(&home, &format!("--count 60 --where hcp(N)>14 --where {condition}"));
        deals.iter().map(|deal| deal["shuffle"].as_u64().unwrap()).collect::<Vec<_>>()
    });
    let flags = format!("--count 12 --where hcp(N)>14 --mix {}", conditions.join(" --mix "));
    let mixed = home.run(&format!("{BOARDS} {flags} --format json --threads 3")).ok();

    let mut last = 0;
    let mut expected = Vec::new();
    // The order is the test vector of docs/shuffle.md.
    for mix in [4, 2, 1, 3, 4, 2, 1, 3, 1, 3, 4, 2] {
        last = *fitting[mix - 1].iter().find(|&&number| number > last).unwrap();
        expected.push((mix.into(), last.into()));
    }
    let boards = mixed.json_lines().into_iter();
    let boards: Vec<(Value, Value)> =
        boards.map(|deal| (deal["mix"].clone(), deal["shuffle"].clone())).collect();
    assert_eq!(boards, expected);

    let met = fitting[0].iter().filter(|&&number| number <= last).count();
    let rarity = format!("hearts(S)>=5: about 1 in {:.1}", last as f64 / met as f64);
    assert!(mixed.err.contains(&rarity), "{rarity} {mixed:?}");
    let read = home.feed("deck-tool convert - --format line", mixed.out).ok();
    assert_eq!(read.out, home.run(&format!("{BOARDS} {flags} --format line")).ok().out);
    assert_eq!(read.err, "");
}

#[test]
fn a_mix_that_no_deal_meets_is_named() {
    let home = Home::default();
    let line = format!("{BOARDS} --count 4 --max-tries 500 --output a.pbn --mix hcp(N)>5 --mix");
    home.run(&format!("{line} hcp(N)>40")).refused(1, "--mix 'hcp(N)>40'");
    home.run(&format!("{line} hcp(N)>9 --where hcp(S)>40"))
        .refused(1, "no deal can meet the condition");
    home.run(&format!("{line} hpc(N)>9")).refused(2, "hpc(N)>9");
    assert!(home.listing().is_empty());
}
