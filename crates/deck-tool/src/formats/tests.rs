//! The readers, against the writers and against files as they really come.

use cards::{BridgeDeal, Card, Order, PackCount, SortBy, Sorting};
use plumbing::OutputStyle;
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use super::{
    Detail, Format, InputError, InputNote, Item, ReadOptions, Reader, decoded,
    lines::MAX_LINE,
    pbn::{self, Game},
};
use crate::{
    boards::writer::DealWriter,
    deal::{Board, Deal, Tag},
};

type Hands = Vec<Vec<Card>>;

#[derive(Default)]
struct Found {
    deals: Vec<Deal>,
    notes: Vec<(usize, InputNote)>,
    has_comment: bool,
}

fn find(source: impl std::io::Read) -> Result<Found, InputError> {
    let mut found = Found::default();
    let options = ReadOptions { packs: PackCount::ONE, encoding: None };
    for item in Reader::new(decoded(source, None), options)? {
        match item? {
            Item::Note(line, note) => found.notes.push((line, note)),
            Item::Unused(unused) => found.has_comment |= unused.detail == Detail::Comments,
            Item::Entry(entry) => {
                let mut unused = entry.game.iter().flat_map(Game::unused);
                found.has_comment |=
                    unused.any(|it| matches!(it.detail, Detail::Comments | Detail::Settings));
                drop(unused);
                found.deals.extend(entry.has_deal().then_some(entry.deal));
            }
        }
    }
    Ok(found)
}

fn read(source: impl std::io::Read) -> Result<Vec<Hands>, InputError> {
    Ok(find(source)?.deals.into_iter().map(|deal| deal.hands).collect())
}

/// Deals with `|` between them, and hands with `/`.
fn deals(text: &str) -> Vec<Hands> {
    let hands =
        |deal: &str| deal.split('/').map(|hand| cards::parse_cards(hand).unwrap()).collect();
    text.split('|').map(hands).collect()
}

fn assert_reads(cases: &[(&str, &str)]) {
    for (input, expected) in cases {
        assert_eq!(read(input.as_bytes()).expect(input), deals(expected), "{input}");
    }
}

fn assert_refused(source: impl std::io::Read, line: Option<usize>, fault: &str) {
    let error = read(source).unwrap_err();
    assert!(error.line == line && format!("{:?}", error.fault).starts_with(fault), "{error:?}");
}

#[test]
fn text_comes_in_many_shapes() {
    assert_reads(&[
        ("As Kd\n2c\n\n\n\nAs", "As Kd/2c|As"),
        ("As\r2c\r\rAs\r", "As/2c|As"),
        ("\u{feff}As\r\n# between hands\r\n-\r\n2c # a note: Kd\r\n\x1a", "As//2c"),
        ("North: As\nEast:\nSouth: -\n玩家4：黑桃K", "As///Ks"),
        ("North:\n  As\nEast:\n  Kd", "As/Kd//"),
        ("Deal 1:\nNorth: As\nEast: Kd\n\nDeal 2:\nQh", "As/Kd//|Qh"),
        ("Hand #1: As\nHand #2: Kd", "As/Kd"),
        ("♠: A K ♥: 2\nN: Qd", "As Ks 2h/Qd"),
        ("N:A... K... - -\nBoard 2: E:Q... - - -\nAs", "As/Ks//|/Qs//|As"),
        ("[\"S-A\", \"Kd\"]\n['2c']\n{3c}", "As Kd/2c/3c"),
        ("JD: As\nH2: Kd\nSat: 2c", "As/Kd/2c"),
        ("Tuesday:\n西：2c\n南家: 3c\n東: 4c\n北: 5c", "5c/4c/3c/2c"),
        ("Player 2: As\nPlayer 1: Kd", "Kd/As"),
        ("Ann:\nBen:\nAs\nCy:", "/As/"),
        ("Deal 1: As\n第 2 副：\nAs\nBoard 3\nKd", "As|As|Kd"),
        ("w A... s K... e Q... n J...\n2... 3... 4... 5...", "Js/Qs/Ks/As|2s/3s/4s/5s"),
        ("Board 1 W:A... K... - -\nS: A... \nN: .K..", "Ks///As|Kh//As/"),
        ("♠A ♥ ♦K ♣\nS2HDC3", "As Kd/2s 3c"),
        ("North\nS: AKQJ\nH: -\nD: 10 9 8 7\nC: 65432\nEast: ♠2", "♠AKQJ ♦T987 ♣65432/2s//"),
        (
            "South\n♠A\n♥\n♦\n♣\n\nEast West\n♠K ♠Q\n♥ ♥\n♦ ♦\n♣2 ♣\n\nNorth\n♠J\n♥\n♦\n♣",
            "Js/Ks 2c/As/Qs",
        ),
        ("♠A ♠K\n♥A ♥K\n♦A ♦K\n♣A ♣K", "As Ks/Ah Kh/Ad Kd/Ac Kc"),
        ("[[9s, Kd], [4c]]", "9s Kd/4c"),
        ("As,Kd,,\n,,,\nAs;;", "As Kd|As"),
    ]);
}

#[test]
fn json_comes_in_many_shapes() {
    assert_reads(&[
        ("{\"hands\":[[\"S-A\"],[]]}\n\n{\"deal\":2,\"hands\":[\"As Kd\"]}", "As/|As Kd"),
        ("{\n \"seed\": \"}\\\"]\",\n \"stock\": [\"S-A\"],\n \"hands\": []\n}", "As"),
        ("{\"stock\":[\"S-A\"],\"hands\":[[\"C-2\"]]}", "2c"),
        ("[\n {\"hands\": [[\"S-A\"]]},\n {\"hands\": [[\"S-A\"]]}\n]", "As|As"),
        ("[[\"S-A\"],[\"C-2\"]]", "As/2c"),
        ("[('As', 'Kd'),\n ('2c',\n  '3c')]", "As Kd/2c 3c"),
        ("```json\n[\n\"As Kd\", \"2c\"]\n```\n", "As Kd/2c"),
        (r#"[{"Suit":"♠","rank":10},{"suit":null,"face":"big joker"}]"#, "Ts X2"),
        (r#"[{"player":2,"cards":["As"]},{"player":1,"cards":["Kd"]}]"#, "Kd/As"),
        (r#"{"hands":{"S":"2...","W":"3...","N":"4...","E":"5..."}}"#, "4s/5s/2s/3s"),
        ("[\n \"S-A\",\n \"C-2\"\n]", "As 2c"),
        ("{\"success\":true,\"cards\":[{\"code\":\"0H\"},{\"code\":\"X2\"}]}", "Th X2"),
    ]);
}

#[test]
fn json_is_told_from_other_text_in_brackets() {
    let options = ReadOptions { packs: PackCount::ONE, encoding: None };
    for (input, format) in [
        ("[[], [\"As\"]]", Format::Json),
        ("[[],\n [],\n ['As']]", Format::Json),
        ("[\"As\", {\"code\": \"Kd\"}]", Format::Json),
        ("{'hands': [['As']]}", Format::Json),
        ("```json\r\n\r\n{\r\n\"cards\": \"As\"}", Format::Json),
        ("[1, 2]\n[3, 4]", Format::Json),
        ("[\"As\", \"Kd\"] # North: weak", Format::Text),
        ("{'As', 'Kd'}", Format::Text),
        ("[]\n['As']", Format::Text),
        ("[[], [As]]", Format::Text),
        ("{}\n[Board \"1\"]", Format::Pbn),
        ("{\"Well played\"}\n[Board \"1\"]", Format::Pbn),
    ] {
        // A pipe may give the text in any pieces.
        for cut in 0..input.len() {
            let (start, rest) = input.as_bytes().split_at(cut);
            let reader = Reader::new(std::io::Read::chain(start, rest), options).unwrap();
            assert_eq!(reader.format, format, "{input} cut at {cut}");
        }
    }
}

#[test]
fn csv_comes_in_many_shapes() {
    assert_reads(&[
        ("card\nAs\n\nKd", "As Kd"),
        ("Deal_ID,Player No.,Suit,Card\nx,2,s,ace\ny,1,黑桃,10", "/As|Ts"),
        ("player,card\nAnn,As\nAnn.,Kd", "As Kd"),
        ("game,deal,card\n1,1,As\n2,1,Kd", "As|Kd"),
        ("hand_id,player,card\n1,1,As\n2,1,Kd\nplayer;card\n1;2c", "As|Kd|2c"),
        ("note,card\n# a comment,2c\n#1,As\n##\n#REF!,Kd", "As Kd"),
        ("```csv\ndeal,card\n1,As\n１,Kd\n01.0,2c\n,3c\n```", "As Kd 2c 3c"),
        (
            "Tuesday club;;\n;;\n\"Place\";\"Card\";Note\n2;As;\"a;\n\nb\"\n;Kd;\n1.0;2c;",
            "2c/As Kd",
        ),
        ("deal\tplace\tcard\n1\tstock\tAs\n1\tdeleted\tKd\n2\tstock\tAs\n2\t1\t2c", "As|2c"),
        ("board,player,card\n1,Left,As\n1,Right,Kd\n1,left,2c\n2,East,As", "As 2c/Kd|/As"),
        ("deal,card\n1,As\n\u{feff}deal,card\n1,As", "As|As"),
    ]);
}

#[test]
fn deal_numbers_survive_a_spreadsheet() {
    let found = find(&b"deal;card\n7E+00;As\n1.20E+01;As\n3,4e+01;As"[..]).unwrap();
    let numbers: Vec<_> = found.deals.iter().map(|deal| deal.board.number).collect();
    assert_eq!(numbers, [Some(7), Some(12), Some(34)]);
    assert_refused(&b"deal,card\n1,As\n1.5E+00,Kd"[..], Some(3), "BadDealNumber");
}

#[test]
fn pbn_comes_in_many_shapes() {
    assert_reads(&[
        ("[Deal \"N:A... - - -\"]\n[Deal \"#\"]\n\n[Deal \"\"]", "As///|As///"),
        ("{\nAs Kd\n\n}\nstray\n[Site \"C:\\\"] [deal \"S:K... - - -\"]", "//Ks/"),
        (
            "; As\n[Event \"a \\\"b\\\" {\"]\n[Table \"x\"]\n1 \"{\"\n[ Deal\"N:A... - - -\" ]",
            "As///",
        ),
    ]);
}

#[test]
fn lin_and_its_links_come_in_many_shapes() {
    assert_reads(&[
        ("qx|o1|md|1SA,SK,SQ,SJ|nt|a\nlong talk|\nqx|c1|md|1S2\nH3,,C4|", "Qs/Js/As/Ks|4c//2s 3h/"),
        ("Board 3: https://example.org/v?lin=pn|a b|md%7C2SA%2C%2CHK%7C", "Kh//As/"),
        ("As\nhttp://example.org/v?N=sa&w=h10 http://example.org/v?e=D2#top", "As|As///Th|/2d//"),
    ]);
    let found = find(&b"ah|Board 34|md|4SA|sv|b|ah|Board 35|md|SK|"[..]).unwrap();
    let boards: Vec<_> = found
        .deals
        .iter()
        .map(|Deal { board, .. }| (board.number, board.dealer, board.vulnerable))
        .collect();
    assert_eq!(
        boards,
        [
            (Some(34), Some(cards::Seat::East), Some(crate::deal::Vulnerable::All)),
            (Some(35), None, None)
        ]
    );
    assert_refused(&b"https://example.org/abc"[..], Some(1), "LinkWithoutDeal");
    assert_refused(&b"pn||\nmd|1SAxx|"[..], Some(2), "BadLinDeal");
}

#[test]
fn lin_that_is_cut_off_or_has_a_stray_bar_loses_no_card() {
    let hands = "SAKT62HKQJ42DTC93,SQJ94H3D863CAJT76,S753HT6D9752CKQ82,S8HA9875DAKQJ4C54";
    let whole = read(format!("md|3{hands}|").as_bytes()).unwrap();
    assert_eq!(read(format!("md|3{hands}").as_bytes()).unwrap(), whole);
    for at in 0..hands.len() {
        let (before, after) = hands.split_at(at);
        assert!(read(format!("pn||md|3{before}|{after}|sv|o|").as_bytes()).is_err(), "{before}");
        if let Ok(deals) = read(format!("pn||md|3{before}").as_bytes()) {
            assert_eq!(
                BridgeDeal::from_hands(&deals[0]),
                BridgeDeal::from_hands(&whole[0]),
                "{before}"
            );
        }
    }
}

#[test]
fn other_encodings_are_read() {
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{feff}黑桃A\r\n🂭".encode_utf16().flat_map(order).collect()
    };
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(&bytes[..]).unwrap(), deals("As/Qs"));
    }
    let latin = b"% PBN 2.1\n{caf\xe9}\n[Deal \"N:A... - - -\"]\n{}";
    assert_eq!(read(&latin[..]).unwrap(), deals("As///"));
}

#[test]
fn what_could_be_misread_is_refused_at_its_line() {
    for (input, line, fault) in [
        ("As\n\nAc\nA♣", 4, "TooManyCopies"),
        ("As Kd: Qh", 1, "CardsAsLabel"),
        ("As\nS-K: Qh", 2, "CardsAsLabel"),
        ("North: As\nSouth: Kd\nNorth: 2c", 3, "SeatTwice"),
        ("♠AK ♠Q\n♥A ♥K\n♦A ♦K\n♣A ♣K", 1, "BadDiagram"),
        ("N:A... K... -", 1, "BadDeal"),
        ("[1, 2, 3]", 1, "JsonWithoutHands"),
        ("[\n  { code: 'AS' },\n  { code: 'KD' }\n]", 2, "BadJson"),
        ("{\"As\": \"Kd\"}", 1, "JsonWithoutHands"),
        ("rank,suit\n11,spades", 2, "BadFaceOrSuit"),
        (
            &format!(
                "deal,card\n{}\n7000,Kd",
                (1..=9000).map(|deal| format!("{deal},As")).collect::<Vec<_>>().join("\n")
            ),
            9002,
            "ScatteredDeal",
        ),
        ("As\ncard\nKd", 2, "Notation"),
        (&"-\n".repeat(65), 65, "TooManyHands"),
        ("{\"hands\":[\n[\"S-A\"],\n[\"S-1\"]]}", 3, "Notation"),
        ("{\"hands\":[[\"S-A\"]]}\n{\"hands\":[[", 2, "BadJson"),
        ("{\"hands\":[[7]]}", 1, "JsonWithoutHands"),
        ("{\"hands\":[[\"As\"]],\"hands\":[[\"Kd\"]]}", 1, "JsonWithoutHands"),
        ("card\nAs,Kd", 2, "ExtraCell"),
        ("player,face\nAnn,Q", 1, "NoCardColumn"),
        ("1;\"10\";spades", 1, "NoHeader"),
        ("card,card\nAs,Kd", 1, "RepeatedColumn"),
        ("card,note\nAs,\"open\nKd,", 2, "OpenQuote"),
        ("place,card\n1,", 2, "RowWithoutCard"),
        ("place,card\n1,As\nstokc,Kd", 3, "BadPlace"),
        ("place,card\n,As\n1,Kd", 3, "BadPlace"),
        ("deal,card\n1,As\nn/a,Kd", 3, "BadDealNumber"),
        ("deal,card\nn/a,As\n1,Kd", 3, "BadDealNumber"),
        ("# deals\n{\"hands\": [[\"As\"], [\"Kd\"]]}", 2, "BadJson"),
        ("deal,card\n,As\n1,Kd", 2, "BadDealNumber"),
        ("deal,card\n1,As\n#VALUE!,Kd", 3, "BadDealNumber"),
        ("card\nAs\n#N/A", 3, "Notation"),
        ("deal,card\n1,As\n2,As\n1,Kd", 4, "ScatteredDeal"),
        ("deal,card\nx,As\ny,As\nx,Kd", 4, "ScatteredDeal"),
        ("game,deal,card\nx,1,As\ny,1,As\nx,1,Kd", 4, "ScatteredDeal"),
        ("[Board \"1\"]\n[Deal \"N:A... - - -", 2, "BrokenTag"),
        ("[Board \"1\"]\n{\n[Deal \"N:A... - - -\"]", 2, "OpenComment"),
        ("[Board \"1\"]\n[Deal N:A... - - -]", 2, "BrokenTag"),
        (
            "[Board \"1\"]\n[Dael \"N:AKQJT987... .AKQJT987.. ..AKQJT987. ...AKQJT987\"]",
            2,
            "BrokenTag",
        ),
        ("[Deal \"#\"]", 1, "NothingToRepeat"),
        ("[Deal \"N:A... - - -\"]\n[Site \"x\" [Deal \"N:K... - - -\"]", 2, "BrokenTag"),
        ("[Deal \"N:A... - - -\"]\n[Vulnerable \"Red\"]", 2, "UnknownValue"),
        ("[Board \"1\"]\n[Board \"2\"]\n[Deal \"N:A... - - -\"]", 2, "GivenTwice"),
        ("[Board \"1\"]\n{open\n[Deal \"N:A... - - -\"]\n{closed}", 2, "CommentOverBoard"),
        ("md|1SA|sv|o|\n[Deal \"N:K... - - -\"]", 2, "SecondFormat"),
        ("[Deal \"N:A... - - -\"]\n{\"north\": [\"Ks\"]}", 2, "SecondFormat"),
        ("md|1SA|sv|o|sv|b|", 1, "GivenTwice"),
        ("md|7SA|", 1, "UnknownValue"),
        ("http://example.org/v?n=sa&d=n&D=s", 1, "GivenTwice"),
        ("http://example.org/v?n=sa&d=x", 1, "UnknownValue"),
        ("Board 2:\nhttp://example.org/v?n=sa&b=3", 2, "GivenTwice"),
        ("card,suit,rank\nAs,♠,ace\nX1,,joker\nKd,diamonds,Q", 4, "Contradiction"),
        ("card,suit\nKd,hearts", 2, "Contradiction"),
        ("card,rank\nB-Trump,small joker", 2, "Contradiction"),
        (r#"[{"code":"AS","value":"KING"}]"#, 1, "Contradiction"),
        (r#"{"deal":1,"deal":2,"hands":[["As"]]}"#, 1, "GivenTwice"),
        (r#"{"dealer":"Sud","hands":[["As"]]}"#, 1, "UnknownValue"),
        ("[Board \"1\"]\n[Deal \"N:A... A... - -\"]\n[Result \"?\"]", 2, "BadDeal"),
    ] {
        assert_refused(input.as_bytes(), Some(line), fault);
    }
}

#[test]
fn what_is_skipped_or_doubtful_gets_a_note_with_its_line() {
    for (input, line, note) in [
        ("[As Kd] [2c 3c]", 1, "GroupsMerged"),
        ("♠AK\n♥A\n♦A\n♣A", 1, "SuitLinesApart"),
        ("South: As\nWest: Ks\nNrth: Qs\nEast: Js", 1, "SeatsIgnored"),
        ("card,spare\nAs,none\nKd,2c\nQd,3c", 3, "Skipped"),
        ("{\"hands\":[[\"As\"]],\n\"kitty\":[\"Kd\"]}", 2, "Skipped"),
        ("[Deal \"N:A... - - -\"]\nKs Kd", 2, "Skipped"),
    ] {
        let notes = find(input.as_bytes()).expect(input).notes;
        assert!(
            matches!(&notes[..], [(at, found)] if *at == line && format!("{found:?}").starts_with(note)),
            "{input}: {notes:?}"
        );
    }
}

#[test]
fn pbn_tags_are_repeated_inherited_and_ignored_by_its_rules() {
    let deal = "[Deal \"N:A... - - -\"]";
    let text = format!(
        "[Event \"##Cup\"][Site \"a\"][Board \"34\"][Board \"34\"]{deal}\n\n\
         [Site \"#\"][Board \"35\"]{deal}\n[Board\n\"36\"\n]{deal}"
    );
    let boards: Vec<Board> =
        find(text.as_bytes()).unwrap().deals.into_iter().map(|deal| deal.board).collect();
    let numbers: Vec<_> = boards.iter().map(|board| board.number.unwrap()).collect();
    assert_eq!(numbers, [34, 35, 36]);
    assert!(boards.iter().all(|board| board.tag(Tag::Event) == Some("Cup")));
    assert_eq!([0, 1, 2].map(|game| boards[game].tag(Tag::Site)), [Some("a"), Some("a"), None]);
}

#[test]
fn an_inherited_tag_follows_the_game_before() {
    for gap in ["\n", "\n\n"] {
        let events = ["[Event \"##A\"]", "", "[Event \"B\"]", ""];
        let games = events.map(|event| format!("[Board \"1\"]{event}[Deal \"N:A... - - -\"]"));
        let deals = find(games.join(gap).as_bytes()).unwrap().deals;
        let read: Vec<_> = deals.iter().filter_map(|deal| deal.board.tag(Tag::Event)).collect();
        assert_eq!(read, ["A", "A", "B", "B"]);
    }
}

#[test]
fn a_list_of_deals_may_be_one_long_line() {
    let deals = vec![r#"{"hands":[["S-A"]]}"#; MAX_LINE / 10].join(",");
    assert_eq!(read(format!("[{deals}]").as_bytes()).unwrap().len(), MAX_LINE / 10);
}

#[test]
fn bytes_that_are_not_utf_8_are_refused_at_their_line() {
    let gbk = encoding_rs::GBK.encode("黑桃K").0;
    for (before, after, line) in [("As\n\n", "", 3), ("card\n", "", 2), ("[\"As\",\n\"", "\"]", 2)]
    {
        let bytes = [before.as_bytes(), &gbk, after.as_bytes()].concat();
        assert_refused(&bytes[..], Some(line), "Undecodable");
    }
}

#[test]
fn a_deal_in_a_closed_comment_is_only_a_comment() {
    let other = "[Deal \"N:K... - - -\"]";
    for comment in [format!("{{\n{other}\n}}"), format!("; {other}")] {
        let found = find(format!("[Deal \"N:A... - - -\"]\n{comment}").as_bytes()).unwrap();
        assert_eq!((found.deals.len(), found.notes.len()), (1, 0), "{comment}");
    }
}

#[test]
fn a_fence_is_text_inside_a_game_or_a_comment_of_pbn() {
    let copy = |input: &str| {
        let options = ReadOptions { packs: PackCount::ONE, encoding: None };
        let mut copier = pbn::Copier::default();
        let mut copy = Vec::new();
        for item in Reader::new(input.as_bytes(), options).unwrap() {
            if let Item::Entry(entry) = item.unwrap() {
                copier.copy(&entry.game.unwrap(), &pbn::Edits::default(), &mut copy);
            }
        }
        String::from_utf8(copy).unwrap().replace("\r\n", "\n")
    };
    let between_tags = "[Board \"7\"]\n```\n[Deal \"N:A... - - -\"]\n";
    assert!(copy(between_tags).ends_with(between_tags));
    assert_eq!(find(between_tags.as_bytes()).unwrap().deals[0].board.number, Some(7));

    let game = "{\n```text\n1S Pass\n```\n}\n[Deal \"N:A... - - -\"]\n";
    assert!(copy(game).ends_with(game));
    let pasted_twice = format!("```pbn\n{game}```\n").repeat(2);
    assert!(copy(&pasted_twice).ends_with(&format!("\n\n{game}\n\n{game}\n")));
}

#[test]
fn a_heading_numbers_the_link_below_it() {
    let found =
        find(&b"Board 2:\nhttp://example.org/v?n=sa\nhttp://example.org/v?n=sk"[..]).unwrap();
    let numbers: Vec<_> = found.deals.iter().map(|deal| deal.board.number).collect();
    assert_eq!(numbers, [Some(2), None]);
}

/// Gives its text over and over.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl std::io::Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_meets_a_limit() {
    use std::io::Read;
    for (start, filler, line, fault) in [
        ("", "\0", None, "Binary"),
        ("As\n", "x", Some(2), "LongLine"),
        ("% PBN 2.1\n{", "comment\n", Some(2), "OpenComment"),
        ("{\"hands\":", "  \n", Some(1), "LongJson"),
        ("card\n\"", "cell\n", Some(2), "OpenQuote"),
        ("", "no card at all\n", Some(1), "Notation"),
    ] {
        assert_refused(start.as_bytes().chain(Endless(filler.bytes().cycle())), line, fault);
    }
    assert_eq!(read(format!("{}As", " ".repeat(MAX_LINE - 2)).as_bytes()).unwrap(), deals("As"));
}

/// Four hands in index order. The last is never empty, since CSV has no row to show that.
fn any_deal(pack: &'static [Card]) -> impl Strategy<Value = Hands> {
    (Just(pack.to_vec()).prop_shuffle(), [0..=13_usize, 0..=13, 0..=13, 1..=13]).prop_map(
        |(cards, sizes)| {
            let hand = |(cards, size): (&[Card], usize)| {
                cards[..size].iter().copied().collect::<cards::CardSet>().iter().collect()
            };
            cards.chunks(13).zip(sizes).map(hand).collect()
        },
    )
}

fn any_file() -> impl Strategy<Value = (Vec<Hands>, Vec<u8>)> {
    select(&Format::ALL[1..=Format::Line as usize]).prop_flat_map(|format| {
        let pack: &[Card] = if format.is_bridge() { &Card::SUITED } else { &Card::ALL };
        prop::collection::vec(any_deal(pack), 1..6).prop_map(move |deals| {
            let mut writer = DealWriter::new(
                format,
                OutputStyle::PLAIN,
                Sorting::new(SortBy::Face, Order::AceHigh),
            );
            let mut bytes = Vec::new();
            for (number, hands) in (1..).zip(&deals) {
                writer.print(number, &Board::default(), hands, &mut bytes).unwrap();
            }
            (deals, bytes)
        })
    })
}

/// However broken the input, what is read from it is sound.
fn assert_sound(bytes: &[u8]) {
    for hands in read(bytes).unwrap_or_default() {
        let cards = hands.concat();
        assert_eq!(cards.iter().copied().collect::<cards::CardSet>().len(), cards.len());
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_format_is_read_back((deals, bytes) in any_file()) {
        prop_assert_eq!(read(&bytes[..]).unwrap(), deals);
    }

    #[test]
    fn arbitrary_bytes_never_panic(
        start in select(&["", "% PBN\n", "card,place\n", "{\"", "[{", "As\n"][..]),
        bytes in prop::collection::vec(1_u8.., 0..200),
    ) {
        assert_sound(&[start.as_bytes(), &bytes].concat());
    }

    #[test]
    fn damaged_files_never_panic(
        (_, mut bytes) in any_file(),
        edits in prop::collection::vec((any::<Index>(), select(DAMAGE)), 1..6),
    ) {
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        assert_sound(&bytes);
    }
}

const DAMAGE: &[u8] = b"\"'[]{}\\;:#%|,.\n\r -1ASx\xe9\xff";

/// The cards that stand whole in a file of ours: its codes, and its bridge hands of eight or more.
fn cards_in(bytes: &[u8]) -> usize {
    let text = String::from_utf8_lossy(bytes);
    let cards = |word: &str| {
        let faces = word.chars().filter(|&face| "AKQJT98765432".contains(face)).count();
        let is_dotted = word.matches('.').count() == 3 && faces + 3 == word.len();
        let is_lin = word.starts_with('S')
            && word.matches(['S', 'H', 'D', 'C']).count() == 4
            && faces + 4 == word.len();
        if (is_dotted || is_lin) && faces >= 8 {
            faces
        } else {
            Card::from_code(word).iter().count()
        }
    };
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && !".-".contains(sign)).map(cards).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..crate::seeded() })]

    #[test]
    fn damage_never_loses_a_card_in_silence(
        (_, mut bytes) in any_file(),
        (at, other, byte, kind) in (any::<Index>(), any::<Index>(), select(DAMAGE), 0..6),
    ) {
        let mut lines: Vec<Vec<u8>> = bytes.split_inclusive(|&byte| byte == b'\n').map(Vec::from).collect();
        let place = at.index(bytes.len());
        let line = at.index(lines.len());
        let other = other.index(lines.len());
        match kind {
            0 => bytes[place] = byte,
            1 => bytes.insert(place, byte),
            2 => _ = bytes.remove(place),
            3 => drop(lines.remove(line)),
            4 => lines.swap(line, other),
            _ => lines[line].insert(0, byte),
        }
        let bytes = if kind < 3 { bytes } else { lines.concat() };
        if let Ok(Found { deals, notes, has_comment }) = find(&bytes[..]) {
            let cards: usize = deals.iter().flat_map(|deal| &deal.hands).map(Vec::len).sum();
            prop_assert!(cards >= cards_in(&bytes) || !notes.is_empty() || has_comment, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}
