//! The readers, against the writers and against files as they really come.

use cards::{Card, Order, PackCount, SortBy, Sorting};
use plumbing::OutputStyle;
use proptest::{prelude::*, sample::select};

use super::{InputError, Item, Reader, lines::MAX_LINE};
use crate::{deal::Board, formats::Format, output::DealWriter};

type Hands = Vec<Vec<Card>>;

fn read(source: impl std::io::Read) -> Result<Vec<Hands>, InputError> {
    let mut reader = Reader::new(source, PackCount::ONE)?;
    let mut deals = Vec::new();
    while let Some(item) = reader.next_item()? {
        if let Item::Deal(deal) = item {
            deals.push(deal.hands);
        }
    }
    Ok(deals)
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
        ("North:\n  As\nEast:\n  Kd", "As/Kd"),
        ("Deal 1:\nNorth: As\nEast: Kd\n\nDeal 2:\nQh", "As/Kd|Qh"),
        ("Hand #1: As\nHand #2: Kd", "As/Kd"),
        ("♠: A K ♥: 2\nN: Qd", "As Ks 2h/Qd"),
        ("N:A... K... - -\nBoard 2: E:Q... - - -\nAs", "As/Ks//|/Qs//|As"),
        ("[\"S-A\", \"Kd\"]\n['2c']\n{3c}", "As Kd/2c/3c"),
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
        ("[\n \"S-A\",\n \"C-2\"\n]", "As 2c"),
        ("{\"success\":true,\"cards\":[{\"code\":\"0H\"},{\"code\":\"X2\"}]}", "Th X2"),
    ]);
}

#[test]
fn csv_comes_in_many_shapes() {
    assert_reads(&[
        ("card\nAs\n\nKd", "As Kd"),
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
        ("As\ncard\nKd", 2, "Notation"),
        (&"-\n".repeat(65), 65, "TooManyHands"),
        ("{\"hands\":[\n[\"S-A\"],\n[\"S-1\"]]}", 3, "Notation"),
        ("{\"hands\":[[\"S-A\"]]}\n{\"hands\":[[", 2, "BadJson"),
        ("{\"hands\":[[7]]}", 1, "JsonWithoutHands"),
        ("{\"hands\":[[\"As\"]],\"hands\":[[\"Kd\"]]}", 1, "JsonWithoutHands"),
        ("card\nAs,Kd", 2, "ExtraCell"),
        ("card,card\nAs,Kd", 1, "RepeatedColumn"),
        ("card,note\nAs,\"open\nKd,", 2, "OpenQuote"),
        ("place,card\n1,", 2, "RowWithoutCard"),
        ("place,card\n1,As\nstokc,Kd", 3, "BadPlace"),
        ("place,card\n,As\n1,Kd", 3, "BadPlace"),
        ("deal,card\n1,As\nn/a,Kd", 3, "BadDealNumber"),
        ("deal,card\n,As\n1,Kd", 2, "BadDealNumber"),
        ("deal,card\n1,As\n#VALUE!,Kd", 3, "BadDealNumber"),
        ("card\nAs\n#N/A", 3, "Notation"),
        ("deal,card\n1,As\n2,As\n1,Kd", 4, "ScatteredDeal"),
        ("[Board \"1\"]\n[Deal \"N:A... - - -", 2, "BadDealTag"),
        ("[Board \"1\"]\n{\n[Deal \"N:A... - - -\"]", 2, "OpenComment"),
        ("[Board \"1\"]\n[Deal N:A... - - -]", 2, "BadDealTag"),
        ("[Deal \"#\"]", 1, "NothingToRepeat"),
        ("[Board \"1\"]\n[Deal \"N:A... A... - -\"]\n[Result \"?\"]", 2, "BadDeal"),
    ] {
        assert_refused(input.as_bytes(), Some(line), fault);
    }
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
        ("{\"hands\":", "[[[[[[[\n", Some(1), "LongJson"),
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
    select(&Format::ALL[1..]).prop_flat_map(|format| {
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
        edits in prop::collection::vec((any::<prop::sample::Index>(), select(&b"\"[]{}\\;:#,.\n\r -1A\xe9\xff"[..])), 1..6),
    ) {
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        assert_sound(&bytes);
    }
}
