//! Sealed deals.

use harness::{Home, Outcome, in_workspace};
use serde_json::Value;

/// A home with the seal `a`, its boards in `a.pbn`, and the seal's fingerprint.
fn sealed(terms: &str) -> (Home, String) {
    let home = Home::default();
    let new = home
        .run(
            format!(
                "deck-tool seal a --count 6 --no-jokers --source lottery --format json {terms}"
            )
            .trim_end(),
        )
        .json();
    home.run("deck-tool generate --sealed a.seal --value 4-8-Ab --output a.pbn").ok();
    (home, new["fingerprint"].as_str().unwrap().to_owned())
}

fn text(home: &Home, name: &str) -> String {
    String::from_utf8(home.read(name)).unwrap()
}

fn boards(home: &Home, format: &str) -> String {
    home.run(&format!("deck-tool generate --sealed a.seal --value 48ab --format {format}")).ok().out
}

fn verify(home: &Home, boards: &str, flags: &str) -> Outcome {
    home.feed(
        format!("deck-tool verify a.seal --value ４,8,aB --input - {flags}").trim_end(),
        boards,
    )
}

#[test]
fn the_boards_pass_in_every_format_and_after_being_saved_again() {
    for terms in ["", "--start 19 --cards 5", "--where hcp(S)>15 --give N=As --start 3"] {
        let (home, fingerprint) = sealed(terms);
        for format in ["text --with-stock", "text --sort face", "json", "csv", "pbn", "line", "lin"]
        {
            let proof = verify(&home, &boards(&home, format), "").ok().out;
            assert!(
                ["Verified", "lottery", "48ab", &fingerprint, "Compare"]
                    .iter()
                    .all(|fact| proof.contains(fact)),
                "{proof}"
            );
        }
        home.write("a.seal", text(&home, "a.seal").replace('\n', "\r\n"));
        home.write("a.secret", format!("\u{feff}{}\r\n", text(&home, "a.secret").to_uppercase()));
        let saved = text(&home, "a.pbn")
            .replace("\r\n", "\n")
            .replace("[Event \"?\"]", "[Event \"Pairs\"]\n[Room \"Open\"]");
        verify(&home, &format!("{saved}\n{saved}"), &format!("--fingerprint {fingerprint}")).ok();
    }
}

#[test]
fn only_what_generate_writes_is_called_verified() {
    let (home, _) = sealed("");
    let pbn = text(&home, "a.pbn");
    let is_identical =
        |file: &str| verify(&home, file, "--format json").json()["identical"] == true;
    for file in [
        format!("\u{feff}{}", pbn.replace("\r\n", "\n").trim_end()),
        boards(&home, "pbn --event 周一\"A\" --site Hall --date 2027-01-05"),
        boards(&home, "csv").replace('\n', "\r\n"),
    ] {
        assert!(is_identical(&file), "{file}");
    }
    for file in [
        format!("{pbn}\nThe dealer of board 1 is South"),
        pbn.replace("[Event \"?\"]", "[Event \"?\"] [Room \"Open\"]"),
        pbn.replace("[Event \"?\"]", "[Event \"\\\"]"),
        pbn.replace("\r\n\r\n", "\n"),
        pbn.replace("[Dealer", "%Content-type: text/x-pbn; charset=UTF-8\n[Dealer"),
        pbn.replace("[North \"?", "[North \"Pair 1"),
        boards(&home, "json").replace("\"hands\"", "\"ns_vul\":true,\"hands\""),
    ] {
        assert!(!is_identical(&file), "{file}");
        let verdict = verify(&home, &file, "").ok().out;
        assert!(!verdict.contains("Verified") && verdict.contains("was not checked"), "{verdict}");
    }
}

#[cfg(unix)]
#[test]
fn the_command_for_a_clean_copy_gives_a_verified_file() {
    let (home, _) = sealed("");
    home.write("b.pbn", text(&home, "a.pbn") + "{Played on Tuesday.}");
    let verify = |file| {
        home.shell(&format!("deck-tool verify a.seal --value '4 8 ab' --input {file}")).ok().out
    };
    let verdict = verify("b.pbn");
    home.shell(verdict.lines().find_map(|line| line.strip_prefix("For a clean copy: ")).unwrap())
        .ok();
    assert!(verify("clean.pbn").starts_with("Verified"));
}

#[test]
fn score_tables_an_open_fourth_hand_and_an_index_column_are_honest() {
    let (home, _) = sealed("");
    let scores = "[ScoreTable \"Contract;Lead\"]\n".to_owned() + &"4♠ ♥K\n3♥ ♣2\n".repeat(12);
    let open_hand = |line: &str| format!("{} -\n", line.rsplit_once(' ').unwrap().0);
    let csv = boards(&home, "csv");
    let rows = csv.lines().skip(1).enumerate().map(|(index, row)| format!("{index},{row}"));
    let indexed: Vec<String> =
        [format!(",{}", csv.lines().next().unwrap())].into_iter().chain(rows).collect();
    for file in [
        text(&home, "a.pbn").replace("[Scoring", &format!("{scores}[Scoring")),
        boards(&home, "line").lines().map(open_hand).collect(),
        indexed.join("\n"),
    ] {
        assert!(verify(&home, &file, "").ok().out.starts_with("Boards match"));
    }
    let two_open = format!("{} - -", &boards(&home, "line")[..35]);
    verify(&home, &two_open, "").refused(1, "board 1 ");
}

#[test]
fn changed_boards_fail() {
    let (home, _) = sealed("--give N=As --give E=Ks");
    let pbn = text(&home, "a.pbn");
    let games: Vec<&str> = pbn.split("\r\n\r\n").collect();
    let swapped = games[0].replace("N:A", "N:K").replacen(" K", " A", 1);
    for (boards, words) in [
        (pbn.replace(games[0], &swapped), "its cards"),
        (format!("{pbn}\r\n{swapped}"), "board 1 "),
        (pbn.replace(games[3], ""), "board 4 is missing"),
        (format!("{pbn}\r\n{}", games[1].replace("Board \"2", "Board \"7")), "is extra"),
        (pbn.replace("Dealer \"W", "Dealer \"N"), "another dealer"),
        (pbn.replace("\"NS\"", "\"All\""), "another vulnerability"),
    ] {
        verify(&home, &boards, "").refused(1, words);
    }
}

#[test]
fn the_stock_is_compared_in_its_order() {
    let (home, _) = sealed("--cards 2");
    let json = boards(&home, "json --with-stock");
    let csv = boards(&home, "csv --with-stock");
    for honest in [&json, &csv] {
        assert_eq!(verify(&home, honest, "").ok().err, "");
        let sorted = home.feed("deck-tool sort -", honest.as_str()).ok();
        assert_eq!(sorted.err.matches("only the hands are read").count(), 1);
    }
    let mut deal: Value = serde_json::from_str(json.lines().next().unwrap()).unwrap();
    deal["stock"].as_array_mut().unwrap().swap(0, 3);
    verify(&home, &format!("{json}{deal}"), "").refused(1, "its stock");
    deal["stock"][0] = "nothing".into();
    verify(&home, &format!("{json}{deal}"), "").refused(1, "other boards");

    let without_last_row = csv.trim_end().rsplit_once('\n').unwrap().0;
    verify(&home, without_last_row, "").refused(1, "its stock");
    verify(&home, &csv.replace("stock", "drawn"), "").refused(1, "other boards");
}

#[test]
fn what_every_command_refuses_fails() {
    let (home, _) = sealed("");
    let pbn = text(&home, "a.pbn");
    for (changed, words) in [
        (pbn.replace("Dealer \"W", "Dealer \"Ouest"), "is no Dealer"),
        (pbn.replace("\"NS\"", "\"Red\""), "is no Vulnerable"),
        (pbn.replace("[Board \"2\"]", "[Board \"2\"][Board \"3\"]"), "two different values"),
        (pbn.replace("[Dealer \"N\"]", "[Dealer \"N\"]\n[DEALER \"S\"]"), "two different values"),
        (pbn.replace("[Scoring", "[vulnerable \"All\"]\n[Scoring"), "two different values"),
        (pbn.replace("[Dealer \"N\"]", "[Dealer S]"), "is broken"),
        (pbn.replace("[Dealer \"N\"]", "[Dealer \"S\""), "is broken"),
        (boards(&home, "csv").replace("spades,A", "hearts,A"), "contradicts"),
        (boards(&home, "lin").replace("sv|o|", "sv|o|sv|b|"), "two different values"),
    ] {
        verify(&home, &changed, "").refused(1, words);
        home.feed("deck-tool convert - --output b.json", changed.as_str()).refused(1, words);
        home.feed("deck-tool odds --input - hcp", changed).refused(1, words);
    }
}

#[test]
fn auctions_comments_and_values_that_are_repeated_or_not_given_pass() {
    let (home, _) = sealed("");
    let pbn = text(&home, "a.pbn");
    let play = "[Auction \"N\"]\n1S 2H 3D 4C\nAP\n[Play \"E\"]\nSK S2 S3 SA\n{East leads the ♠K}\n[Scoring";
    for saved in [
        pbn.replace("[Scoring", play),
        format!("{pbn}{{Play S-A, S-K, H-A, H-K and D-A.}}"),
        format!("{pbn}{{See https://example.org/handviewer.html?bbo=y}}"),
        format!("{pbn}{{North has KT.J754.J76.T763}}"),
        pbn.replace("[Scoring", "{Ending: AQ.-.3.- opposite 32.A..}\n[Scoring"),
        boards(&home, "lin").replace("pg||", "nt|North has KT.J754.J76.T763|pg||"),
        pbn.replace("[Dealer \"N\"]", "[Dealer \"?\"]").replace("\"NS\"", "\"\""),
        pbn.replace("[Vulnerable \"All\"]", "[Vulnerable \"All\"][vulnerable \"Both\"]"),
        boards(&home, "lin").replace("sv|n|", "sv|?|").replace("sv|e|", "sv|e|sv|E|mb|2H|pc|SK|"),
    ] {
        assert_eq!(verify(&home, &saved, "").ok().err, "");
    }
}

#[test]
fn other_boards_in_a_second_format_fail() {
    let (home, _) = sealed("");
    let formats = ["text", "json", "csv", "pbn", "line", "lin"];
    let others = formats.map(|format| {
        let line = format!("deck-tool generate --seed x --count 1 --no-jokers --format {format}");
        home.run(&line).ok().out
    });
    let with_play = boards(&home, "pbn") + "[Play \"W\"]\nSK S2 S3 SA\n";
    verify(&home, &with_play, "").ok();
    for sealed in formats.map(|format| boards(&home, format)).into_iter().chain([with_play]) {
        for other in &others {
            verify(&home, &format!("{sealed}{other}"), "").refused(1, "line ");
            verify(&home, &format!("{other}{sealed}"), "").refused(1, "line ");
        }
    }
}

#[test]
fn other_boards_in_any_layout_fail_in_stray_text_and_in_comments() {
    let (home, _) = sealed("");
    let pbn = boards(&home, "pbn");
    let lin = boards(&home, "lin");
    let columns = "2       5       A Q 8   K J T 9 7 6 4\nT 9 8   J 7 6   A Q 5   K 3\n";
    let after =
        |mark: &str| format!("{mark}{}", columns.trim_end().replace('\n', &format!("\n{mark}")));
    let mut files = vec![
        format!("{pbn}\n{columns}"),
        format!("{pbn}{{{}}}", pbn.lines().find(|line| line.starts_with("[Deal ")).unwrap()),
        format!("{pbn}{}", after("; ")),
        format!("{pbn}{}", after("% ")),
        format!("{lin}{columns}"),
        format!("{lin}nt|{columns}|"),
        boards(&home, "csv") + &after("# "),
        boards(&home, "text") + &after("# "),
    ];
    for format in ["diagram", "csv", "text", "table"] {
        let line = format!("deck-tool generate --seed x --count 1 --no-jokers --format {format}");
        files.push(format!("{pbn}{{{}}}", home.run(&line).ok().out));
    }
    for file in files {
        verify(&home, &file, "").refused(1, "could be read as other boards");
    }
}

#[test]
fn a_heading_of_lin_passes_if_it_names_the_same_board() {
    let (home, _) = sealed("");
    let lin = boards(&home, "lin");
    for heading in ["第 1 副", "第2场 第1副", "Session 2 Board 1"] {
        verify(&home, &lin.replace("Board 1", heading), "").ok();
        verify(&home, &lin.replace("Board 2", heading), "").refused(1, "board 1 ");
    }
}

#[test]
fn the_verdict_says_what_of_a_script_was_not_compared_or_may_not_hold() {
    let home = Home::default();
    home.write("a.dlr", "dealer south\nvulnerable all\npredeal spades(north) == 4\n");
    home.run("deck-tool seal a --count 2 --no-jokers --source x --script a.dlr").ok();
    let proof = |format| verify(&home, &boards(&home, format), "").ok().out;
    assert!(!proof("pbn").contains("Not compared") && !proof("pbn").contains("version 1"));
    assert_eq!(proof("line").matches("Not compared").count(), 2);

    home.write("a.seal", text(&home, "a.seal").replace("\"version\": 3", "\"version\": 1"));
    assert!(proof("pbn").contains("suit lengths of a predeal.\n\nVerified"));
}

#[test]
fn the_formats_for_people_are_said_not_to_be_read_back() {
    let (home, _) = sealed("");
    for format in ["table", "diagram"] {
        verify(&home, &boards(&home, format), "").refused(1, "not read back");
    }
}

#[test]
fn another_value_secret_or_seal_fails() {
    let (home, fingerprint) = sealed("");
    let pbn = text(&home, "a.pbn");
    home.run("deck-tool verify b.seal --value 1 --input a.pbn").refused(1, "no seal b.seal");
    home.run("deck-tool verify a.seal --value 048ab --input a.pbn").refused(1, "leading zeros");
    home.run("deck-tool verify a.seal --value=-,- --input a.pbn").refused(2, "letter or digit");
    for (secret, words) in [("0".repeat(64), "wrong secret"), ("0".repeat(63), "64 hex digits")] {
        home.write("b.secret", secret);
        verify(&home, &pbn, "--secret b.secret").refused(1, words);
    }
    home.write("a.seal", text(&home, "a.seal").replace("lottery", "football"));
    verify(&home, &pbn, &format!("--fingerprint {fingerprint}"))
        .refused(1, "not the seal that was posted");
    home.write("a.seal", text(&home, "a.seal").replace("\"count\": 6", "\"count\": 0"));
    verify(&home, &pbn, "").refused(1, "Get the seal again");
    home.run("deck-tool verify a.pbn --value 1 --input a.pbn").refused(1, "a.pbn is no seal");
}

#[test]
fn nothing_is_overwritten_and_the_terms_cannot_be_changed() {
    let (home, _) = sealed("");
    home.write("b.seal", "mine");
    let before = (home.listing(), home.read("a.secret"));
    for name in ["a", "b"] {
        home.run(&format!("deck-tool seal {name} --jokers --count 1 --source x"))
            .refused(1, "exists already");
    }
    home.run("deck-tool seal c --count 1 --source x --where hpc").refused(2, "hcp");
    assert_eq!((home.listing(), home.read("a.secret")), before);
    for flag in
        ["--count 1", "--start 2", "--seed a", "--where 1", "--give N=As", "--packs 2", "--cards 1"]
    {
        home.run(&format!("deck-tool generate --sealed a.seal --value 1 {flag}"))
            .refused(2, "--sealed");
    }
    #[cfg(unix)]
    assert!(home.shell("ls -l a.secret").ok().out.starts_with("-rw-------"));
}

#[test]
fn a_seal_that_was_pasted_or_saved_again_keeps_its_fingerprint() {
    let (home, fingerprint) = sealed("--give N=黑桃A");
    let seal = text(&home, "a.seal");
    let pbn = text(&home, "a.pbn");
    let utf16 = format!("\u{feff}{seal}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pasted = [format!("\u{feff}{seal}"), seal.trim_end().into(), format!("\n{seal}\r\n")];
    for saved in pasted.map(String::into_bytes).into_iter().chain([utf16]) {
        home.write("a.seal", saved);
        verify(&home, &pbn, &format!("--fingerprint {fingerprint}")).ok();
    }
}

#[test]
fn an_invisible_letter_is_refused_and_others_outside_ascii_are_spelled_out() {
    let (home, _) = sealed("");
    let generate = "deck-tool generate --sealed a.seal --format pbn --value";
    let verify = "deck-tool verify a.seal --input b.pbn --value";
    for letter in ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'] {
        for command in [generate, verify] {
            home.run(&format!("{command} 48{letter}ab")).refused(2, "invisible letter U+");
        }
    }
    let cyrillic = "48\u{430}b";
    let dealt = home.run(&format!("{generate} {cyrillic}")).ok();
    home.write("b.pbn", dealt.out);
    for said in [dealt.err, home.run(&format!("{verify} {cyrillic}")).ok().out] {
        assert!(said.contains(&format!("read as {cyrillic} [U+0430]")), "{said}");
    }
}

#[test]
fn the_terms_that_pick_boards_stand_above_the_verdict() {
    let (home, _) = sealed("--where hcp(N)>=20 --give S=As");
    let pbn = text(&home, "a.pbn");
    let proof = verify(&home, &pbn, "").ok().out;
    assert!(proof.contains("  --give S=As\n  --where hcp(N)>=20\n\nVerified"), "{proof}");
    assert_eq!(verify(&home, &pbn, "--format json").json()["terms"]["where"], "hcp(N)>=20");

    home.write("b.dlr", "# \x1b[2J\ncondition hcp(north) > 9\n");
    home.run("deck-tool seal b --count 1 --source x --script b.dlr").ok();
    home.run("deck-tool generate --sealed b.seal --value 1 --output b.pbn").ok();
    let proof = home.run("deck-tool verify b.seal --value 1 --input b.pbn").ok().out;
    assert!(proof.contains("  --script # [2J\n           condition hcp(north) > 9\n"), "{proof}");

    let (home, _) = sealed("");
    assert!(verify(&home, &text(&home, "a.pbn"), "").ok().out.starts_with("Verified"));
}

#[test]
fn the_search_goes_only_as_far_as_the_file_needs() {
    let (home, _) = sealed("--where hcp(N)>15");
    let pbn = text(&home, "a.pbn");
    let mut games: Vec<&str> = pbn.split("\r\n\r\n").collect();
    games.reverse();
    let reversed = games.join("\r\n\r\n");
    verify(&home, &reversed, "").ok();
    verify(&home, &reversed.replacen("Dealer \"E", "Dealer \"W", 1), "").refused(1, "board 6 ");
    verify(&home, &reversed.replace(games[3], ""), "").refused(1, "board 3 is missing");

    home.write("a.seal", text(&home, "a.seal").replace("\"count\": 6", "\"count\": 1000000000"));
    verify(&home, &pbn, "").refused(1, "board 7 is missing");
    let far_ahead = pbn.replace("Board \"6", "Board \"999999999");
    verify(&home, &far_ahead, "").refused(1, "board 6 is missing");
}

#[test]
fn advice_is_never_to_change_what_is_sealed() {
    let (home, _) = sealed("--where hcp(N)>21");
    let generate = "deck-tool generate --value 48ab --format pbn --sealed";
    home.run(&format!("{generate} a.seal --max-tries 1 --output c.pbn"))
        .refused(1, "seal's condition");
    verify(&home, &text(&home, "a.pbn"), "--max-tries 1").refused(1, "seal's condition");
    verify(&home, "As As", "").refused(1, "more often than the seal's pack");
    home.run("deck-tool seal b --jokers --count 1 --source x").ok();
    home.run(&format!("{generate} b.seal")).refused(2, "use text, json or csv");
    home.write("b.seal", text(&home, "b.seal").replace("\"cards\": null", "\"cards\": 20"));
    home.run(&format!("{generate} b.seal")).refused(1, "cannot be dealt");
}

#[test]
fn terms_that_cannot_be_dealt_are_refused() {
    let home = Home::default();
    let seal =
        |flags: &str| home.run(&format!("deck-tool seal --jokers --count 1 --source x {flags}"));
    seal("a --where 1/0").refused(1, "division by zero");
    seal("a --where 1/spades(N)>=0").refused(1, "division by zero");
    seal("a --where hcp(N)>37 --max-tries 1000").refused(1, "--max-tries");
    assert!(home.listing().is_empty());
}

#[test]
fn a_list_in_the_order_is_sealed() {
    let (home, _) = sealed("--order 2 --give N=2s,As");
    assert!(boards(&home, "text").starts_with("S-2 S-A "));
}

/// The fixture holds a script. Its fingerprint and its seed were worked out without `seal`.
#[test]
fn a_seal_of_each_version_gives_the_same_boards_and_fingerprint_for_good() {
    for (folder, fingerprint) in [
        ("seal-v1", "ec676c1a4b37fb6d1e7d92fe113371f1"),
        ("seal-v2", "5d84e3b91aab6512b3a9109f5be9d465"),
    ] {
        let home = Home::default();
        for name in ["club.seal", "club.secret", "club.pbn"] {
            let fixture = in_workspace("tests/fixtures").join(folder).join(name);
            home.write(name, std::fs::read(fixture).unwrap());
        }
        let seal = "club.seal --value 4,8,15,周一,É";
        let proof =
            home.run(&format!("deck-tool verify {seal} --input club.pbn --format json")).json();
        assert_eq!(proof["boards"], 3);
        assert_eq!(proof["fingerprint"], fingerprint);
        let dealt = home.run(&format!("deck-tool generate --sealed {seal} --format pbn")).ok();
        assert_eq!(dealt.out, text(&home, "club.pbn"));
    }
}

/// Each fixture has a text that is now refused or read differently, and the boards that it gave.
#[test]
fn a_seal_keeps_the_reading_of_its_version() {
    let home = Home::default();
    let mut differences = 0;
    for folder in ["tests/fixtures/seal-v1", "tests/fixtures/seal-v2"] {
        let paths =
            std::fs::read_dir(in_workspace(folder)).unwrap().map(|file| file.unwrap().path());
        for boards in paths.filter(|path| path.extension().unwrap() == "txt") {
            let seal = boards.with_extension("seal");
            let generate = "deck-tool generate --value 1 --format line --sealed";
            let dealt = home.run_with(generate, seal.to_str().unwrap()).ok().out;
            assert_eq!(dealt, std::fs::read_to_string(&boards).unwrap(), "{}", seal.display());

            let mut as_new: Value = serde_json::from_slice(&std::fs::read(&seal).unwrap()).unwrap();
            as_new["version"] = 3.into();
            home.write("new.seal", as_new.to_string());
            home.write("new.secret", std::fs::read(boards.with_extension("secret")).unwrap());
            assert_ne!(home.run_with(generate, "new.seal").out, dealt, "{}", seal.display());
            differences += 1;
        }
    }
    assert_eq!(differences, 12);
}

/// Each fixture has something that only version 3 can say, or reads as it does.
#[test]
fn a_seal_of_version_3_gives_the_same_boards_for_good() {
    for name in ["chain", "listed-order", "own-runs", "script-and-where", "two-draws"] {
        let seal = in_workspace("tests/fixtures/seal-v3").join(name).with_extension("seal");
        let generate = "deck-tool generate --value 1 --format text --sealed";
        let dealt = Home::default().run_with(generate, seal.to_str().unwrap()).ok().out;
        assert_eq!(dealt, std::fs::read_to_string(seal.with_extension("txt")).unwrap(), "{name}");
    }
}

#[test]
fn a_new_seal_has_version_3() {
    let (home, _) = sealed("");
    assert!(text(&home, "a.seal").contains("\"version\": 3,"));
}

#[test]
fn a_sealed_record_has_the_fingerprint_once() {
    let (home, fingerprint) = sealed("");
    for format in ["html", "diagram"] {
        assert_eq!(boards(&home, format).matches(&fingerprint).count(), 1, "{format}");
    }
}

#[test]
fn an_analysis_is_verified_only_if_it_is_right() {
    // With twelve cards of a suit in each hand, a board is solved at once.
    let (home, _) = sealed(
        "--give N=♠AKQJT9876543 --give E=♥AKQJT9876543 --give S=♦AKQJT9876543 \
         --give W=♣AKQJT9876543",
    );
    for (format, par) in [("pbn", "OptimumScore \"NS "), ("json", "\"par\":")] {
        let analysed = boards(&home, &format!("{format} --analyse"));
        assert!(verify(&home, &analysed, "").ok().out.contains("Verified"));
        let wrong = analysed.replace(&format!("{par}-"), par).replace(par, &format!("{par}1"));
        assert!(!verify(&home, &wrong, "").ok().out.contains("Verified"));
    }

    // The last row of the last table, with more tricks than there are.
    let analysed = boards(&home, "pbn --analyse");
    let (before, _) = analysed.rsplit_once("\nW  C ").unwrap();
    assert!(!verify(&home, &format!("{before}\nW  C 14\r\n"), "").ok().out.contains("Verified"));
}
