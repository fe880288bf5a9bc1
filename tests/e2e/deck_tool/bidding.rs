//! Names, calls, cards and commentary, between PBN and LIN.

use harness::{Home, Outcome};

use super::convert::with_samples;

/// The deal of the samples, which South deals.
const GAME: &str = "[Dealer \"S\"]\n\
    [Deal \"N:KQJT6.QT.Q953.Q2 .7632.KJT84.8643 A8742.AJ9.A.JT97 953.K854.762.AK5\"]\n";

fn convert(text: &str, format: &str) -> Outcome {
    Home::default().feed(&format!("deck-tool convert - --format {format}"), text).ok()
}

/// What a line of LIN has after the vulnerability.
fn after_board(lin: &str) -> &str {
    lin.split_once("|sv|").unwrap().1[2..].trim_end()
}

fn sample(home: &Home, name: &str) -> String {
    String::from_utf8(home.read(name)).unwrap()
}

#[test]
fn the_sample_in_pbn_becomes_the_sample_in_lin() {
    let home = with_samples();
    let lin = home.run("deck-tool convert bidding.pbn --format lin").ok();
    let expected = sample(&home, "bidding.lin").replace("CQ2,|", "CQ2,SH7632DKJT84C8643|");
    assert_eq!((lin.out, lin.err), (expected, String::new()));
}

#[test]
fn the_columns_of_a_trick_are_played_from_the_winner_of_the_last() {
    let sections = "[Auction \"N\"]\n- - 1s! x xx=1=AP\n[Note \"1:10+, no \\S fit\"]\n";
    let play = "[Play \"W\"]\nD2 D3 DK DA {South wins.}\nS3 - - S2\n*\n";
    let lin = convert(&format!("{GAME}[Result \"EW 2\"]\n{sections}{play}"), "lin");
    assert_eq!(
        after_board(&lin.out),
        "mb|1S!|mb|d|mb|r!|an|10+, no !S fit|mb|p|mb|p|mb|p|pg||pc|D2|pc|D3|pc|DK|pc|DA|pg||\
         nt|South wins.|pg||pc|S2|pc|S3|pg||mc|11|"
    );
    assert_eq!(lin.err, "");
}

#[test]
fn what_is_not_understood_in_pbn_is_named_and_never_guessed() {
    let auction = "[Auction \"S\"]\n1S AP\n";
    let calls = "mb|1S|mb|p|mb|p|mb|p|pg||";
    for (sections, written, named) in [
        ("[Auction \"S\"]\n1S 1H AP\n".to_owned(), "pg||", "auction"),
        ("[Auction \"S\"]\n1S Passe\n".to_owned(), "pg||", "auction"),
        ("[Auction \"W\"]\n1S AP\n".to_owned(), "pg||", "auction"),
        (auction.repeat(2), "pg||", "auction"),
        (format!("{auction}[Play \"W\"]\nSA\n"), calls, "play"),
        (format!("{auction}[Play \"W\"]\nCA - C3 C7\n"), calls, "play"),
        (format!("{auction}[Play \"N\"]\nCQ\n"), calls, "play"),
        (format!("[Contract \"2S\"]\n{auction}"), calls, "contract"),
        (format!("[Result \"14\"]\n{auction}"), calls, "result"),
    ] {
        let lin = convert(&format!("{GAME}{sections}"), "lin");
        assert_eq!(after_board(&lin.out), written, "{sections}");
        assert_eq!(lin.err, format!("Not understood, and so left out: the {named} of board 1.\n"));
    }
}

#[test]
fn what_lin_has_no_place_for_is_named() {
    for (sections, named) in [
        ("[Auction \"S\"]\n1S? AP\n", "some marks"),
        ("[Contract \"1S\"]\n[Declarer \"S\"]\n[Play \"W\"]\nCA\n", "Contract, Declarer, Play."),
    ] {
        let note = convert(&format!("{GAME}{sections}"), "lin").err;
        assert!(note.contains(&format!("in this format: {named}")), "{note}");
    }
}

#[test]
fn the_first_few_boards_that_are_not_understood_are_named_as_in_their_file() {
    let board = |number| format!("[Board \"{number}\"]\n{GAME}[Auction \"S\"]\n1S 1H AP\n\n");
    let pbn = [11, 12, 13, 14, 15, 16, 17].map(board).concat();
    let note = convert(&pbn, "html --first-board 1").err;
    assert!(note.ends_with("board 14, the auction of board 15, and 2 more.\n"), "{note}");
    assert_eq!(
        convert(&board(7), "lin --lang zh").err,
        "以下内容无法理解，已略去：第 7 副的叫牌。\n"
    );
    assert_eq!(convert(&pbn, "pbn").err, "");

    let home = Home::default();
    home.write("a", pbn);
    home.run("deck-tool convert a --format lin --output a --force").refused(1, "the auctions");
}

#[test]
fn a_turned_board_keeps_its_calls_and_cards_and_loses_text_that_names_a_seat() {
    let pbn =
        format!("{}{{West leads.}}\n{{Draw trumps.}}\n", sample(&with_samples(), "bidding.pbn"));
    let plain = convert(&pbn, "lin").out;
    let turned = convert(&pbn, "lin --first-board 4 --dealer keep --rotate");
    assert!(turned.out.starts_with("pn|Chair 2,Chair 3,Chair 4,Chair 1|qx|o4|md|2SH7632"));
    assert_eq!(after_board(&turned.out), after_board(&plain).replace("nt|West leads.|pg||", ""));
    assert!(turned.err.contains("could be false: the comments"), "{}", turned.err);
}

/// The deal of [`GAME`] in LIN.
const HANDS: &str = "md|1SA8742HAJ9DACJT97,S953HK854D762CAK5,SKQJT6HQTDQ953CQ2,|";

#[test]
fn the_sample_in_lin_has_every_line_of_the_sample_in_pbn() {
    let home = with_samples();
    let pbn = home.run("deck-tool convert bidding.lin --format pbn").ok();
    let expected = sample(&home, "bidding.pbn");
    let lines = expected.lines().filter(|line| !line.starts_with("[Deal "));
    let written: Vec<&str> = pbn.out.lines().filter(|line| expected.contains(line)).collect();
    assert_eq!((written, pbn.err.as_str()), (lines.collect(), ""));
    assert_eq!(convert(&pbn.out, "lin").out, convert(&expected, "lin").out);
}

#[test]
fn a_whole_play_gives_the_result_and_needs_no_claim() {
    // South ruffs the lead, and leads every other trump.
    let hands = "md|1SAKQJT98765432,HAKQJT98765432,DAKQJT98765432,|";
    let trick = |(index, face)| {
        let suits = if index == 0 { "HDCS" } else { "SHDC" };
        suits.chars().map(|suit| format!("pc|{suit}{face}|")).collect::<Vec<_>>().concat() + "pg||"
    };
    let tricks: String = "AKQJT98765432".chars().enumerate().map(trick).collect();
    let played = format!("mb|6S|mb|p|mb|p|mb|p|pg||{tricks}");
    let pbn = convert(&format!("{hands}{played}"), "pbn").out;
    assert!(pbn.contains("[Result \"13\"]") && pbn.ends_with("\r\nH2 D2 C2 S2\r\n"), "{pbn}");
    assert_eq!(after_board(&convert(&pbn, "lin").out), played);
}

#[test]
fn a_board_that_is_passed_out_or_not_bid_to_the_end_comes_back() {
    for played in ["mb|p|mb|p|mb|p|mb|p|pg||", "mb|1S|mb|2S!|mb|d|pg||"] {
        let pbn = convert(&format!("{HANDS}{played}"), "pbn");
        let lin = convert(&pbn.out, "lin");
        assert_eq!((after_board(&lin.out), pbn.err + &lin.err), (played, String::new()));
    }
}

#[test]
fn bars_braces_commas_and_quotes_stay_text() {
    let tags = "[South \"Pair 1, a|b\"]\n; a|md|b } [Deal \"x\"] { 4\\S\n\
                [Auction \"S\"]\n1S =1=\n*\n[Note \"1:5+ \\S|\\\"{x}\\\"\"]\n";
    let lin = convert(&format!("{GAME}{tags}"), "lin").out;
    assert!(lin.starts_with("pn|Pair 1\u{201a} a¦b,West,North,East|qx|"), "{lin}");
    assert_eq!(
        after_board(&lin),
        "nt|a¦md¦b } [Deal \"x\"] { 4!S|pg||mb|1S!|an|5+ !S¦\"{x}\"|pg||"
    );
    let pbn = convert(&lin, "pbn").out;
    assert!(tags.lines().all(|line| pbn.lines().any(|written| written == line)), "{pbn}");
    assert_eq!(convert(&pbn, "lin").out, lin);
}

#[test]
fn a_comment_of_lin_keeps_its_place_and_its_words() {
    let lin = format!("nt|Good!Should\nwe?|qx|o1|{HANDS}mb|1sp|nt|Raise 1!s.|mb|2s|");
    assert_eq!(
        after_board(&convert(&lin, "lin").out),
        "nt|Good!Should we?|pg||mb|1S|mb|p|nt|Raise 1!S.|pg||mb|2S|pg||"
    );
    let pbn = convert(&lin, "pbn").out;
    assert!(
        pbn.contains("{Good!Should\r\nwe?}\r\n[Event") && pbn.contains("{Raise 1\\S.}"),
        "{pbn}"
    );
}

#[test]
fn what_is_not_understood_in_lin_is_copied_to_lin_and_named_for_pbn() {
    for (played, named) in [
        ("mb|1S|nt|Why?|pg||mb|1H|an|too low|", "the auction of board 1"),
        ("mb|1S|mb|?|", "the auction of board 1"),
        ("mb|1Sppp|pc|SA|", "the play"),
        ("mb|1Sppp|mc|14|", "the play"),
        ("pc|CA|", "the play"),
    ] {
        let lin = convert(&format!("{HANDS}{played}"), "lin");
        assert_eq!((after_board(&lin.out), lin.err.as_str()), (played, ""));
        let pbn = convert(&lin.out, "pbn");
        assert!(pbn.err.contains(named) && !pbn.out.contains("[Play"), "{played}{pbn:?}");
        assert_eq!(pbn.out.contains("[Auction"), played.contains("ppp"));
    }
}

#[test]
fn names_go_to_their_own_board_and_must_be_text() {
    let lin = format!("qx|o1|{HANDS}\npn|Chair 3,,,|qx|o2|{HANDS}\nqx|o3|{HANDS}");
    assert_eq!(super::tag_values(&convert(&lin, "pbn").out, "South"), ["?", "Chair 3", "?"]);
    for board in ["pn|NAME,,,|qx|o1|", "qx|o1|pn|NAME,,,|", "pn|NAME,,,|st||"] {
        for line_end in ["", "\n"] {
            let names = ["Chair 1", "Chair 2", "Chair 3"];
            let lin = names.map(|name| board.replace("NAME", name) + HANDS).join(line_end);
            assert_eq!(super::tag_values(&convert(&lin, "pbn").out, "South"), names, "{lin}");
        }
    }
    assert!(convert(&format!("pn|a,b,c,d,e,f,g,h|{HANDS}"), "pbn").err.contains("pn|"));

    let home = Home::default();
    home.write("a.lin", [b"pn|caf\xe9,,,|", HANDS.as_bytes()].concat());
    home.run("deck-tool convert a.lin --format pbn").refused(1, "--encoding");
    home.run("deck-tool convert a.lin --format line").ok();
    let pbn = home.run("deck-tool convert a.lin --format pbn --encoding latin1").ok().out;
    assert!(pbn.contains("charset=UTF-8") && pbn.contains("café"), "{pbn}");
}

#[test]
fn a_link_gives_its_calls_and_what_else_it_has() {
    let link = sample(&with_samples(), "bidding-link.txt");
    let lin = convert(&link, "lin");
    let calls = "mb|1S|mb|p|mb|2N|mb|p|mb|4S|mb|p|mb|p|mb|p|pg||";
    assert_eq!((after_board(&lin.out), lin.err.as_str()), (calls, ""));

    let more = link.trim_end().replace("2n", "2n!(a|raise){Why?}") + "&c=10&p=cac2&sn=Chair%203";
    let lin = convert(&more, "lin");
    let calls = calls.replace("2N|", "2N!|an|a¦raise|nt|Why?|pg||");
    assert_eq!(after_board(&lin.out), calls + "pc|CA|pc|C2|pg||mc|10|");
    assert!(lin.out.starts_with("pn|Chair 3,West,") && lin.err.is_empty(), "{lin:?}");
    assert!(convert(&more, "json").err.contains("the comments"));

    // Nothing says who made the first call.
    let pbn = convert(&link.replace("&d=s", "").replace("&b=3", ""), "pbn");
    assert!(pbn.err.contains("the auction of board 1") && !pbn.out.contains("Auction"), "{pbn:?}");
}

#[test]
fn names_after_the_hands_do_not_end_a_board() {
    let lin = format!(
        "pn|a,b,c,d|pg||\n{HANDS}pn|a,b,c,d|sv|b|ah|Board 7|mb|1S|mb|p|\n\
         {HANDS}pn|f,g,h,i|sv|n|ah|Board 8|"
    );
    let pbn = convert(&lin, "pbn").out;
    assert_eq!(super::tag_values(&pbn, "Board"), ["7", "8"]);
    assert_eq!(super::tag_values(&pbn, "Vulnerable"), ["All", "NS"]);
    assert_eq!(super::tag_values(&pbn, "South"), ["a", "f"]);
    assert!(pbn.find("1S Pass").unwrap() < pbn.find("[Board \"8\"]").unwrap(), "{pbn}");
}

#[test]
fn names_and_comments_in_front_of_a_board_are_its_own() {
    let lin = format!(
        "qx|o1|{HANDS}\nnt|After one|\npn|a,b,c,d|\nqx|o2|{HANDS}\nnt|Before three|qx|o3|{HANDS}\n\
         mb|p|nt|After three|qx|o4|{HANDS}"
    );
    let pbn = convert(&lin, "pbn").out;
    assert_eq!(super::tag_values(&pbn, "South"), ["?", "a", "?", "?"]);
    let comments =
        |game: &str| game.lines().filter(|line| line.starts_with('{')).collect::<Vec<_>>().concat();
    let games: Vec<String> = pbn.split("\r\n\r\n").map(comments).collect();
    assert_eq!(games, ["{After one}", "", "{Before three}{After three}", ""]);
}

#[test]
fn calls_with_no_dealer_or_an_open_bracket_are_not_understood() {
    let link = "https://example.org/v?s=sq&w=sj&n=sa&e=sk";
    for text in [
        format!("{link}&a=1sp4sppp"),
        format!("{link}&d=s&a=1sp2n(strong raise)p4sppp"),
        format!("{link}&d=s&a=1sp2n{{Why not?}}p4sppp"),
        "md|SQ,SJ,SA,SK|mb|1sp4sppp|".to_owned(),
    ] {
        let lin = convert(&text, "lin");
        assert_eq!(after_board(&lin.out), "pg||", "{text}");
        assert!(lin.err.contains("left out: the auction of board 1."), "{lin:?}");
    }
    for end in ["", ".", ").", ")"] {
        let lin = convert(&format!("{link}&d=s&a=1s(five){end}"), "lin");
        assert_eq!(after_board(&lin.out), "mb|1S|an|five|pg||", "{end}");
    }
}

#[test]
fn a_sign_in_front_of_a_word_is_the_same_text_in_both_formats() {
    for (in_pbn, in_lin) in [
        (r"\Cs, \HKxx, 4\SX, 4\S加倍", "!Cs, !HKxx, 4!SX, 4!S加倍"),
        (r"see C:\Data", r"see C:\Data"),
        (r"4\Sdoubled", r"4\Sdoubled"),
        ("NO!DOUBLE", "NO!DOUBLE"),
    ] {
        let lin = convert(&format!("{GAME}{{{in_pbn}}}\n"), "lin").out;
        assert_eq!(after_board(&lin), format!("pg||nt|{in_lin}|pg||"));
        assert_eq!(convert(&lin, "lin").out, lin);
        assert!(convert(&lin, "pbn").out.contains(&format!("{{{in_pbn}}}")), "{in_pbn}");
    }
}

#[test]
fn only_the_name_of_a_players_own_seat_stands_for_nobody() {
    let pbn = convert(&format!("pn|West,E,North,E|{HANDS}"), "pbn").out;
    let names = ["South", "West", "North", "East"].map(|seat| super::tag_values(&pbn, seat));
    assert_eq!(names, [["West"], ["E"], ["?"], ["E"]]);
}

#[test]
fn text_between_turned_boards_is_left_out_if_it_names_a_seat() {
    let text = "[Event \"Leads\"]\n{West leads.}\n{Count your tricks.}\n[Deal \"\"]\n\n";
    let pbn = format!("{text}{GAME}\n{text}");
    for format in ["pbn", "html --layout lesson"] {
        assert_eq!(convert(&pbn, format).out.matches("West leads.").count(), 2);
        let turned = convert(&pbn, &format!("{format} --rotate"));
        assert!(!turned.out.contains("West leads."), "{}", turned.out);
        assert_eq!(turned.out.matches("Count your tricks.").count(), 2);
        assert!(turned.err.contains("could be false: the comments"), "{}", turned.err);
    }
}

#[test]
fn names_with_no_auction_get_no_bidding_table() {
    let page = convert(&format!("[North \"Chair 1\"]\n{GAME}"), "html --layout lesson").out;
    assert!(page.contains("<p>North: Chair 1</p>") && !page.contains("<table"), "{page}");
}

#[test]
fn a_question_stays_before_the_auction_and_its_answer_after_it() {
    let pbn = format!("{GAME}{{Try this}}\n[Auction \"S\"]\n1S {{first}} Pass 4S AP {{second}}\n");
    let lin = convert(&pbn, "lin").out;
    assert_eq!(
        after_board(&lin),
        "nt|Try this|pg||mb|1S|nt|first|pg||mb|p|mb|4S|mb|p|mb|p|mb|p|pg||nt|second|pg||"
    );
    let again = convert(&convert(&lin, "pbn").out, "lin");
    assert_eq!(
        after_board(&again.out),
        "nt|Try this|pg||mb|1S|mb|p|mb|4S|mb|p|mb|p|mb|p|pg||nt|first|pg||nt|second|pg||"
    );
    assert_eq!(again.err, "");
}

#[test]
fn each_room_of_a_match_keeps_its_letter_and_its_auction() {
    for (line_end, hands_again) in [("", HANDS), ("\n", HANDS), ("", "md||"), ("\n", "")] {
        let parts = [
            "vg|Final|pn|a,b,c,d,e,f,g,h|pg||".to_owned(),
            format!("qx|o1|{HANDS}mb|1S|pg||"),
            format!("qx|c1|{hands_again}mb|2S|pg||"),
        ];
        let lin = convert(&parts.join(line_end), "lin");
        let rooms: Vec<_> =
            lin.out.lines().map(|it| (it.split('|').nth(3), after_board(it))).collect();
        assert_eq!(rooms, [(Some("o1"), "mb|1S|pg||"), (Some("c1"), "mb|2S|pg||")]);
        assert!(lin.err.ends_with(": vg|, pn|.\n"), "{}", lin.err);
        assert!(convert(&lin.out, "pbn").err.contains("the rooms"));
    }
}

#[test]
fn a_board_of_lin_with_endless_comments_is_refused() {
    let comments = format!("nt|{}|\n", "word ".repeat(1000)).repeat(220);
    let outcome = Home::default().feed("deck-tool convert -", format!("{HANDS}\n{comments}"));
    outcome.refused(1, "calls, cards and comments are over the limit");
}
