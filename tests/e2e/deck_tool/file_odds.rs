//! `odds --input`: questions about the deals of files.

use harness::Home;

#[test]
fn files_give_the_counts_that_their_seed_gives() {
    for (game, questions) in [
        ("--no-jokers", "hcp(NS) balanced(E) shape(S,4333) --where hcp(N)>11"),
        ("--players 3 --cards 17", "anyone(kind>=4) jokers(stock)"),
        ("--players 2 --cards 5 --no-jokers", "flush aces(stock)"),
    ] {
        let home = Home::default();
        let stock = if questions.contains("stock") { " --with-stock" } else { "" };
        let generate = format!("deck-tool generate --seed demo {game}{stock}");
        home.run(&format!("{generate} --count 120 --output a.json")).ok();
        home.run(&format!("{generate} --count 80 --start 121 --output b.csv")).ok();
        let odds = format!("deck-tool odds {questions} --format json");
        let sampled = home.run(&format!("{odds} {game} --seed demo --tries 200")).json();
        let counted = home.run(&format!("{odds} --input a.json --input b.csv")).json();

        assert_eq!((&counted["exact"], &counted["tries"]), (&true.into(), &200.into()));
        assert_eq!(counted["matched"], sampled["matched"]);
        for index in 0..2 {
            let counted = &counted["results"][index];
            let sampled = &sampled["results"][index];
            assert_eq!(counted["histogram"], sampled["histogram"]);
            assert_eq!([&counted["low"], &counted["high"]], [&sampled["mean"]; 2]);
        }
    }
}

#[test]
fn what_a_file_cannot_answer_is_refused() {
    let home = Home::default();
    home.write("a.pbn", "[Deal \"N:A... K... Q... J...\"]\n\n[Deal \"N:A... K... - J...\"]\n");
    home.write("b.txt", "As\nKs\n\nAs\nX1\nQs\n");
    home.write("c.txt", "As Ks Qs Js Ts\n\n2c 2d 2h\n");
    home.write("given.dlr", "predeal north SA");
    for (flags, code, words) in [
        ("a.pbn hcp(NS)", 1, "a.pbn, line 3: this deal has no hand for player 3 (south)"),
        ("b.txt hcp(S)", 1, "b.txt, line 1: this deal has no hand for player 3"),
        ("b.txt hcp", 1, "b.txt, line 4: this deal has more than 2 hands"),
        ("b.txt hcp --players 3 --no-jokers", 1, "line 4: this deal has Small joker"),
        (
            "b.txt poker --no-jokers",
            1,
            "line 1: poker needs five cards, and a hand of this deal has 1",
        ),
        (
            "c.txt poker --no-jokers",
            1,
            "line 3: poker needs five cards, and a hand of this deal has 3",
        ),
        ("c.txt poker --no-jokers --cards 3", 2, "raise --cards"),
        ("a.pbn rnd(3)", 2, "rnd"),
        ("a.pbn hcp --script given.dlr", 1, "predeal"),
        ("a.pbn hcp --give N=As", 2, "--give"),
        ("a.pbn hcp --tries 5", 2, "--tries"),
        ("a.pbn", 2, "ask a question"),
    ] {
        home.run(&format!("deck-tool odds --input {flags}")).refused(code, words);
    }
    assert_eq!(
        home.run("deck-tool odds --input a.pbn hcp(EW) --format json").json()["results"][0]["mean"],
        4.0
    );
}

#[test]
fn a_labelled_hand_has_its_seat_though_others_are_missing() {
    let home = Home::default();
    for text in [
        "South: As Ks\nNorth: Qs",
        r#"{"hands":{"S":["As","Ks"],"N":["Qs"]}}"#,
        "Player 3: As Ks\nPlayer 1: Qs",
    ] {
        home.write("ns", text);
        let odds =
            home.run("deck-tool odds --input ns 10*spades(N)+spades(S) --format json").json();
        assert_eq!(odds["results"][0]["histogram"]["12"], 1, "{text}");
        home.run("deck-tool odds --input ns spades(E)").refused(1, "player 2");
        home.run("deck-tool convert ns --where spades(N)==2").refused(1, "no deal meets");
    }
}
