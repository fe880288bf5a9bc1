//! Each refusal names its cause, and leaves the deck as it was.

use super::after;

#[track_caller]
fn assert_refusals(set_up: &[&str], refusals: &[(&str, i32, &str)]) {
    let home = after(set_up);
    let before = home.read("deck.json");
    for &(command, code, cause) in refusals {
        home.run(&format!("deck-tool {command}")).refused(code, cause);
        assert_eq!(home.run(&format!("deck-tool {command} --lang zh")).code, Some(code));
        assert_eq!(home.read("deck.json"), before, "{command}");
    }
}

#[test]
fn before_a_deal() {
    assert_refusals(
        &["new", "delete Qs"],
        &[
            ("delete 0", 2, "count from 1"),
            ("delete 1 54", 1, "the stock has 53 cards"),
            ("delete 99999999999999999999999", 2, "is no position"),
            ("delete 1 S-Q", 1, "already deleted"),
            ("delete 1 A♣", 1, "named twice"),
            ("delete joker", 2, "'big joker'"),
            ("delete --player 1 1", 1, "`deal`"),
            ("deal --cards 14", 1, "53"),
            ("draw 54", 1, "53"),
            ("deal --format pbn", 1, "--game bridge"),
            ("deal --players 0", 2, "1 to 64"),
            ("deal --players 65", 2, "1 to 64"),
            ("new --packs 17", 2, "1 to 16"),
            ("sort --order bridge", 2, "doudizhu"),
            ("shuffle --fast", 2, "--fast"),
        ],
    );
}

#[test]
fn after_a_deal() {
    assert_refusals(
        &["new", "deal --cards 5"],
        &[
            ("delete 1", 1, "--player P, --round or --stock"),
            ("delete --player 1 6", 1, "has 5 cards"),
            ("delete --player 1 2c", 1, "not in player 1's hand"),
            ("delete --player 5 1", 1, "players 1 to 4"),
            ("show --player 5", 1, "players 1 to 4"),
            ("sort --player 5", 1, "players 1 to 4"),
            ("draw --player 5", 1, "players 1 to 4"),
            ("delete --round 1 1 1", 1, "give 4, not 3"),
            ("delete --round 1 1 1 1 1", 1, "give 4, not 5"),
            ("delete --round 1 1 1 6", 1, "has 5 cards"),
            ("deal --players 3", 1, "dealt to 4 players"),
            ("deal --shuffle --cards 14", 1, "54"),
        ],
    );
}

#[test]
fn with_nothing_left() {
    let all: Vec<String> = (1..=54).map(|position| position.to_string()).collect();
    let delete_all = format!("delete {}", all.join(" "));
    assert_refusals(&["new", &delete_all], &[("deal", 1, "`new`"), ("draw", 1, "`new`")]);
    assert_refusals(&["new", "show", "new"], &[("undo", 1, "nothing to undo")]);
}

#[test]
fn moves_cuts_and_packs() {
    assert_refusals(
        &["new", "deal --cards 5", "move --top 2 --to flop", "delete Ks"],
        &[
            ("move --all --from flip --to 1", 1, "the piles are flop"),
            ("move --top 1 --to hands", 2, "reserved"),
            ("move --top 1 --to 1st", 2, "begins with a letter"),
            ("move --top 1 --to 5", 1, "players 1 to 4"),
            ("move --top 3 --from flop --to 1", 1, "has 2"),
            ("move Ac --from 2 --to 1", 1, "not in player 2's hand"),
            ("move Ks --to 1", 1, "--from deleted"),
            ("move 1 --to 1", 1, "--from"),
            ("move --faces AA --from 1 --to x", 1, "too few"),
            ("move --faces 3s --from 1 --to x", 2, "is not faces"),
            ("move --top 1 --to 1 --face-down", 2, "named pile"),
            ("move --top 1 --keep 1 --to 1", 2, "--keep"),
            ("move --to 1", 2, "required"),
            ("cut 31", 1, "1 to 30"),
            ("cut 0", 2, "1 to"),
            ("new --faces ,", 2, "empty"),
            ("new --faces 9-A,K", 2, "K is listed twice"),
            ("new --faces A-5", 2, "backwards"),
            ("sort --order A,A", 2, "twice"),
        ],
    );
}
