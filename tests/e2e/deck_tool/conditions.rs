//! Deals to order, and odds.

use harness::{Home, in_workspace};
use serde_json::{Value, json};

/// Runs `deck-tool` with one last argument that has spaces in it.
fn run(home: &Home, flags: &str, last: &str) -> harness::Outcome {
    home.run_with(&format!("deck-tool {flags}"), last)
}

fn spades(hand: &Value) -> usize {
    hand.as_array().unwrap().iter().filter(|card| card.as_str().unwrap().starts_with("S-")).count()
}

fn with_lesson() -> Home {
    let home = Home::default();
    home.write(
        "lesson.dlr",
        std::fs::read(in_workspace("tests/samples/scripts/lesson.dlr")).unwrap(),
    );
    home
}

#[test]
fn a_condition_picks_the_deals_of_the_seed_that_fit_in_order() {
    let home = Home::default();
    let flags = "generate --seed demo --jokers --format json --start 11";
    let all = home.run(&format!("deck-tool {flags} --count 2000")).ok().json_lines();
    let fitting = all.iter().filter(|deal| spades(&deal["hands"][2]) >= 6).take(20).zip(1..);
    let expected: Vec<_> = fitting
        .map(|(deal, n)| json!({"deal": n, "shuffle": deal["deal"], "hands": deal["hands"]}))
        .collect();
    let found = run(&home, &format!("{flags} --count 20 --where"), "spades(南) >= 6").ok();
    assert_eq!((expected.len(), found.json_lines()), (20, expected.clone()));
    let tried = expected[19]["shuffle"].as_u64().unwrap() - 10;
    assert!(found.err.starts_with(&format!("20 of {tried} deals fitted")), "{}", found.err);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let home = Home::default();
    for command in ["generate --count 60 --format csv", "odds hcp(S) --tries 70000 --format json"] {
        let [one, many] = [1, 5].map(|threads| {
            let outcome =
                run(&home, &format!("{command} --seed a --threads {threads} --where"), "hcp >= 24")
                    .ok();
            (outcome.out, outcome.err)
        });
        assert_eq!(one, many);
    }
}

#[test]
fn the_search_stops_after_exactly_so_many_misses_and_leaves_no_file() {
    let home = Home::default();
    let flags = "generate --seed demo --count 1 --where hcp>19";
    let first =
        home.run(&format!("deck-tool {flags} --format json")).json()["shuffle"].as_u64().unwrap();
    let misses = first - 1;
    home.run(&format!("deck-tool {flags} --output a.txt --max-tries {misses}"))
        .refused(1, &format!("{misses} deals in a row"));
    assert!(home.listing().is_empty());
    home.run(&format!("deck-tool {flags} --max-tries {first}")).ok();
}

#[test]
fn given_cards_are_in_every_deal() {
    let line =
        "deck-tool generate --count 30 --no-jokers --format line --give south=♠AKQ♥J --give 1=Ah";
    let out = Home::default().run(line).ok().out;
    assert_eq!(out.lines().count(), 30);
    for deal in out.lines() {
        let hands: Vec<Vec<&str>> =
            deal[2..].split(' ').map(|hand| hand.split('.').collect()).collect();
        assert!(
            hands[2][0].starts_with("AKQ")
                && hands[2][1].contains('J')
                && hands[0][1].starts_with('A'),
            "{deal}"
        );
    }
}

#[test]
fn one_small_hand_is_counted_exactly() {
    let odds = Home::default()
        .run("deck-tool odds --cards 5 --no-jokers flush==5 kind --format json")
        .json();
    assert_eq!(
        (&odds["exact"], &odds["tries"], &odds["matched"]),
        (&json!(true), &json!(2_598_960), &json!(2_598_960))
    );
    let [flush, kind] = [0, 1].map(|index| &odds["results"][index]);
    assert_eq!((&flush["histogram"]["1"], &flush["low"]), (&json!(5148), &flush["high"]));
    assert_eq!(kind["histogram"], json!({"1": 1_317_888, "2": 1_221_792, "3": 58_656, "4": 624}));
}

#[test]
fn intervals_hold_the_truth_and_are_sound_at_zero_hits() {
    let line =
        "deck-tool odds --cards 17 --seed a --tries 20000 jokers==2 kind>4 jokers --format json";
    let odds = Home::default().run(line).json();
    let interval =
        |index: usize| ["low", "high"].map(|end| odds["results"][index][end].as_f64().unwrap());
    for (index, truth) in [(0, 17.0 * 16.0 / 54.0 / 53.0), (2, 34.0 / 54.0)] {
        let [low, high] = interval(index);
        assert!(low < truth && truth < high && high - low < 0.02, "{odds}");
    }
    let [low, high] = interval(1);
    assert!(low == 0.0 && (high - 3.8415 / 20_003.841_5).abs() < 1e-8, "{odds}");
}

#[test]
fn a_mean_without_spread_has_no_interval() {
    for arguments in ["--tries 1 hcp", "--tries 50 100*(hcp>34)"] {
        let odds = Home::default().run(&format!("deck-tool odds {arguments} --format json")).json();
        let answer = &odds["results"][0];
        assert!(answer["mean"].is_f64() && answer["low"].is_null() && answer["high"].is_null());
    }
}

#[test]
fn odds_of_no_deal_are_null() {
    let odds =
        Home::default().run("deck-tool odds hcp --where hcp>40 --tries 9 --format json").json();
    assert_eq!((&odds["matched"], &odds["results"][0]["mean"]), (&json!(0), &Value::Null));
}

#[test]
fn a_script_runs_as_it_is_and_flags_win() {
    let home = with_lesson();
    let pbn = home.run("deck-tool generate --script lesson.dlr --seed a").ok().out;
    assert_eq!(pbn.matches("[Dealer \"S\"]").count(), 16);
    let json = home
        .run("deck-tool generate --script lesson.dlr --count 2 --where support>11 --format json");
    assert_eq!(json.ok().json_lines().len(), 2);

    home.write("a.dlr", "\u{feff}generate 500\r\npredeal north SAKQ\r\naction average \"黑桃\" top3(north, spades),\r\n");
    let odds = home.run("deck-tool odds --script a.dlr --format json").json();
    assert_eq!(
        (&odds["results"][0]["question"], &odds["results"][0]["histogram"]),
        (&json!("黑桃"), &json!({"3": 500}))
    );
    let deals = home.run("deck-tool generate --script a.dlr --give S=As --give N=2c --format line");
    assert_eq!(deals.ok().out.lines().count(), 40);
}

#[test]
fn faults_are_shown_where_they_are() {
    let home = Home::default();
    let odds = |question| run(&home, "odds --tries 99", question);
    odds("hcp(北) > 3 and hpc(S)")
        .refused(2, "Did you mean 'hcp'?\n  hcp(北) > 3 and hpc(S)\n                  ^");
    odds("hascard(As)").refused(2, "It is used like hascard(N, As)\n");
    odds("flush(N, 2)").refused(2, "expected ). It is used like flush(N)\n");
    odds("hcp(5)").refused(2, "player 5 is not dealt");
    odds("1 / aces").refused(1, "division by zero");
    home.run("deck-tool odds hcp --give N=As --give S=As").refused(2, "more often");
    home.run("deck-tool odds hcp --give As").refused(2, "south=");
    home.run("deck-tool odds").refused(2, "ask a question");
    for (script, words) in [
        ("# 1\nimps(3)".to_owned(), "a.dlr, line 2: dealer's imps"),
        ("(".repeat(999), "nested"),
        (" ".repeat(2 << 20), "1 MiB"),
    ] {
        home.write("a.dlr", script);
        home.run("deck-tool generate --script a.dlr").refused(1, words);
    }
}

#[test]
fn every_where_holds() {
    let home = Home::default();
    let odds = home
        .run("deck-tool odds --where hcp>10 --where hcp<12 hcp --tries 999 --format json")
        .json();
    assert_eq!(odds["results"][0]["mean"], json!(11.0));
    home.run("deck-tool odds hcp --where hcp>1 --where hpc").refused(2, "\n  hpc\n  ^");
    home.run("deck-tool seal a --source x --count 1 --where hcp>1 --where hcp<9")
        .refused(2, "one --where");
    assert!(home.listing().is_empty());
}

#[test]
fn a_script_may_be_given_its_encoding() {
    let home = Home::default();
    home.write("a.dlr", b"generate 9 action average \"Troms\xf8\" hcp(north)");
    let odds = home.run("deck-tool odds --script a.dlr --encoding latin1 --format json").json();
    assert_eq!(odds["results"][0]["question"], "Tromsø");
}

#[test]
fn a_doubtful_text_is_refused_with_the_ways_to_write_it() {
    let home = Home::default();
    run(&home, "odds", "aces == 1 or 2")
        .refused(2, "Write 'aces == 1 or aces == 2'\n  aces == 1 or 2\n               ^");
    run(&home, "odds --lang zh --cards 2 --community 5", "同花 >= 5")
        .refused(2, "请写成「同花(1)」或「同花(1+community)」");
    run(&home, "generate --count 1 --mix", "flush").refused(2, "never 0");
    run(&home, "generate --count 1 --where", "dealer south").refused(2, "belong in a script");
}

#[test]
fn a_script_that_would_lose_part_of_its_condition_is_refused_with_the_line() {
    for (name, line) in [("digit-name", 3), ("missing-and", 4), ("two-conditions", 4)] {
        let script = in_workspace(&format!("tests/samples/scripts/refused/{name}.dlr"));
        run(&Home::default(), "generate --script", script.to_str().unwrap())
            .refused(2, &format!("line {line}: "));
    }
}

#[test]
fn a_table_of_odds_says_what_was_dealt() {
    for (flags, dealt) in [
        ("--jokers", "54 cards with jokers, 4 hands "),
        ("--no-jokers --cards 17", "52 cards, 3 hands of 17 "),
    ] {
        let out = Home::default().run(&format!("deck-tool odds --tries 9 aces {flags}")).ok().out;
        assert!(out.contains(dealt), "{out}");
    }
}

#[test]
fn a_frequency_in_two_dimensions_is_a_grid_within_its_bounds() {
    let home = Home::default();
    home.write("a.dlr", "action frequency (aces(north), 1, 1, 3000000000 * kings(north), 0, 0)");
    let odds = "deck-tool odds --script a.dlr --faces K,A --cards 2";
    let out = home.run(odds).ok().out;
    let words = |line: &str| {
        line.split([' ', '│', '|']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let rows: Vec<String> = out
        .lines()
        .filter(|line| line.starts_with(['│', '|']) && !line.contains("--"))
        .map(words)
        .collect();
    assert_eq!(
        rows,
        ["< 0 0 > 0 Sum", "< 1 0 0 6 6", "1 0 0 16 16", "> 1 0 6 0 6", "Sum 0 6 22 28"]
    );
    let json = home.run(&format!("{odds} --format json")).json();
    assert_eq!(
        json["results"][0]["histogram"],
        json!({"0,6000000000": 6, "1,3000000000": 16, "2,0": 6})
    );
}

#[test]
fn a_scripts_title_and_seed_are_defaults() {
    let home = Home::default();
    home.write("a.dlr", "title \"Weak\ntwos\" seed 7 produce 2 action printpbn");
    let pbn = |flags| home.run_with(&format!("deck-tool generate {flags}"), "Weak twos").ok().out;
    let plain = pbn("--count 2 --no-jokers --format pbn --seed 7 --event");
    let outcome = home.run("deck-tool generate --script a.dlr").ok();
    assert_eq!((&outcome.out, outcome.err.as_str()), (&plain, ""));
    let other = home.run("deck-tool generate --script a.dlr --seed 8 --event Club").ok().out;
    assert!(other.contains("[Event \"Club\"]") && other.replace("Club", "Weak twos") != plain);
}

#[test]
fn odds_are_exact_in_every_format_and_with_a_seed() {
    let home = Home::default();
    let odds = |flags: &str| home.run(&format!("deck-tool odds top5==0 {flags}")).ok().out;
    assert!(odds("--threads 1").contains("1 in 1,828") && odds("--seed a") == odds("--exact"));
    for flags in ["--tries 9", "--where rnd(2)"] {
        assert!(odds(flags).contains("deals tried"), "{flags}");
    }
    let every_digit = odds("--format json --seed a hcp(E)+hcp(S)");
    assert!(every_digit.contains(r#""tries":53644737765488792839237440000,"#), "{every_digit}");
}

#[test]
fn an_exact_count_that_cannot_be_made_is_refused_with_the_reason() {
    let home = Home::default();

    home.run("deck-tool odds --exact rnd(2)").refused(2, "rnd draws from a seed");
    home.run("deck-tool odds --exact --tries 9 aces").refused(2, "--tries");
}

#[test]
fn a_search_that_finds_nothing_counts_its_condition() {
    let generate = |flags: &str, condition| {
        run(
            &Home::default(),
            &format!("generate --no-jokers --count 1 --seed a {flags} --where"),
            condition,
        )
    };
    let too_much_to_count = "everyone(run + flush + kind > 9) and hcp(N) + hcp(S) > 40";
    for condition in [
        "shape(west, x77x)",
        "hcp > 37",
        "hcp(N) > 20 and hcp(S) > 20 and balanced(N) and balanced(S)",
        too_much_to_count,
    ] {
        generate("--max-tries 9999999999999", condition).refused(1, "no deal can meet");
    }
    generate("--packs 2 --max-tries 9", "anyone(kind > 8)").refused(1, "no deal can meet");
    generate(
        "--max-tries 9",
        "10 / (spades + 1) > 1 and hcp > 37 and everyone(run + flush + kind > 9)",
    )
    .refused(1, "no deal can meet");
    generate("--max-tries 9999999999999 --mix hcp<9", "hcp > 9")
        .refused(1, "no deal can meet --mix 'hcp<9'");
    generate("--max-tries 9", "hcp(N) >= 28 and spades(S) >= 8")
        .refused(1, "1 deal in 37,319,906. It needs about --max-tries 200000000;");
    let late = generate("--max-tries 5000000", "spades == 13");
    assert!(
        late.err.starts_with("The condition is met by 1 deal in 635,013,559,600."),
        "{}",
        late.err
    );
}

#[test]
fn patterns_are_shown_with_hyphens_and_the_commonest_first() {
    let home = Home::default();
    let out = home.run("deck-tool odds --no-jokers pattern").ok().out;
    let first = out.lines().find(|line| line.contains('%')).unwrap();
    assert!(
        first.contains("4-4-3-2") && first.contains("21.551%") && out.contains(" 13-0-0-0 "),
        "{out}"
    );
    let json = home.run("deck-tool odds --no-jokers pattern --exact --format json").json();
    assert_eq!(json["results"][0]["histogram"]["13000"], 4);
    assert_eq!(json["results"][0]["histogram"]["4432"], 136_852_887_600_u64);
}

#[test]
fn aces_meet_kings() {
    let home = Home::default();
    let odds =
        "deck-tool odds --players 2 --cards 2 --give 1=AsAh --give 2=KdKc wins(1) ties(1) poker";
    let out = home.run(&format!("{odds} --no-jokers --community 5")).ok().out;
    for words in ["173509/214038", "3269/856152", "all 1,712,304 ", "Full house", "5 shared"] {
        assert!(out.contains(words), "{out}");
    }
    home.run(&format!("{odds} --jokers --community 5")).refused(2, "has jokers");
    home.run(&format!("{odds} --no-jokers")).refused(2, "--game holdem");
    home.run("deck-tool odds --no-jokers wins(NS)").refused(2, "a single player");
}

#[test]
fn odds_may_be_given_faces_alone_unless_suits_matter() {
    let home = Home::default();
    let odds =
        |flags: &str| home.run(&format!("deck-tool odds --cards 17 --exact --format json {flags}"));
    let questions = "kind(2)>=4 kind(1+stock) count(2,3,jokers)";
    let by_faces = odds(&format!("--give 1=33344小王 --give 2=3c {questions}")).json();
    assert_eq!(
        by_faces,
        odds(&format!("--give 1=3s,3h,3d,4s,4c,X1 --give 2=3c {questions}")).json()
    );
    for question in ["flush", "spades(2)", "hascard(2,3s)", "kind --where hearts(3)"] {
        odds(&format!("--give 1=33344 {question}")).refused(2, "depends on suits");
    }
    odds("--give 1=AA --no-jokers poker").refused(2, "depends on suits");
    odds("--give 1=3333 --give 2=3c kind").refused(2, "more cards of the face 3");
    home.run("deck-tool generate --count 1 --give 1=33344").refused(2, "--give");
}

#[test]
fn csv_has_a_row_for_each_question_and_value_and_no_formula() {
    let out = run(
        &Home::default(),
        "odds --faces K,A --cards 1 --format csv -- -aces",
        "count(N, K) /* \" */",
    )
    .ok()
    .out;
    let expected = r#"question,value,count,chance,exact
"'-aces",-1,4,0.5,true
"'-aces",0,4,0.5,true
"count(N, K) /* "" */",0,4,0.5,true
"count(N, K) /* "" */",1,4,0.5,true
"#;
    assert_eq!(out, expected);
}

#[test]
fn a_scripts_condition_and_where_both_hold() {
    let home = Home::default();
    home.write("a.dlr", "condition hcp(north) >= 20");
    let odds = home.run("deck-tool odds --script a.dlr --where hcp(N)<=20 hcp(N) --format json");
    assert_eq!(odds.json()["results"][0]["mean"], 20.0);
}

#[test]
fn cards_that_are_left_out_are_in_no_hand_and_not_in_the_stock() {
    let home = Home::default();
    let flags = "odds --game blackjack --cards 3 --give 1=T6 --without T --format json";
    let bust = run(&home, flags, "sum > 21").json();
    assert_eq!(bust["results"][0]["histogram"], json!({"0": 20, "1": 29}));
    assert_eq!(bust["results"][0]["fraction"], "29/49");

    let out = home.run("deck-tool odds --players 3 --without 2c clubs(1+2+3)").ok().out;
    assert!(out.contains("mean 12\n") && out.contains("1 left out, 3 hands of 17"), "{out}");
    let out = home.run("deck-tool odds --cards 13 --without As --without K aces").ok().out;
    assert!(out.contains("2 left out, 3 hands of 13"), "{out}");

    let flags = "odds --game holdem --give 1=AsAh --give 2=KdKc --give community=2c,7d,Jh,3s";
    let river = run(&home, &format!("{flags} --without Ks --format json"), "wins(2)").json();
    assert_eq!(river["results"][0]["histogram"], json!({"0": 42, "1": 1}));
}

#[test]
fn cards_that_cannot_be_left_out_are_refused() {
    for (flags, words) in [
        ("--without AAAAA hcp", "more cards of the face A"),
        ("--without As,As hcp", "more often than the pack"),
        ("--without X1 hcp", "not in this pack"),
        ("--without Zz hcp", "--without: "),
        ("--without , hcp", "names no cards"),
        ("--without A spades", "depends on suits"),
        ("--without As --give 1=As hcp", "more often than the pack"),
        ("--without As --game bridge hcp", "has 51"),
        ("--without AAAA --faces A hcp", "has 0"),
        ("--without As --input a.pbn hcp", "--without"),
    ] {
        Home::default().run(&format!("deck-tool odds {flags}")).refused(2, words);
    }
}

#[test]
fn json_has_the_fraction_of_each_exact_chance_and_mean() {
    let home = Home::default();
    for (flags, question, fraction) in [
        ("", "0 - spades", json!("-13/4")),
        ("", "hcp", json!("10")),
        ("", "hcp > 37", json!("0")),
        ("", "spades == 13", json!("1/635013559600")),
        // The sum of these values passes 128 bits.
        ("", "1000000000000001 * spades + 0 * spades(2) * spades(3)", json!("13000000000000013/4")),
        ("--where spades==13", "aces", json!("1")),
        ("--where hcp>37", "aces", Value::Null),
        ("--tries 9 --seed a", "aces", Value::Null),
    ] {
        let odds = run(&home, format!("odds --format json {flags}").trim_end(), question).json();
        assert_eq!(odds["results"][0]["fraction"], fraction, "{question}");
    }
}

#[test]
fn a_table_has_the_fractions_that_are_short_whatever_else_is_asked() {
    let out = |questions| Home::default().run(&format!("deck-tool odds {questions}")).ok().out;
    assert!(out("aces==4").contains(" 11/4165 "));
    let both = out("aces==4 spades(2)==13");
    assert!(both.contains(" 11/4165 ") && !both.contains("1/635"), "{both}");
    assert!(!out("spades==13").contains("Fraction"));
}
