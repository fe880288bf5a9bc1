//! Copying PBN.

use cards::PackCount;
use proptest::{prelude::*, sample::select};

use super::{Copier, Edits, UTF_8_LINE};
use crate::formats::{Item, ReadOptions, Reader};

/// Lines of real files. Any order of them is a file, though not one that makes sense.
const LINES: &[&str] = &[
    "",
    "  ",
    "[Deal \"N:A... K... - -\"]",
    "[Deal \"\"]",
    "[Board \"7\"] [Dealer \"S\"] {on one line}",
    "[ Vulnerable\n\"Both\" ]",
    "[Event \"Coupe Hélène\"]",
    "[Event \"#\"]",
    "[Site \"##周一 \\\"A\\\"\"]",
    "[Room \"##Open\"]",
    "[Auction \"S\"]\n1S =1= Pass\tAP",
    "{Two lines,\n\nand a blank one.}",
    "{[Deal \"N:Q... - - -\"]}",
    "; to the end of the line {",
    "%BoardsPerPage 2",
    "stray [text",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..crate::seeded() })]

    #[test]
    fn a_copy_has_new_first_lines_and_line_ends_and_is_otherwise_the_same(
        header in select(&["% PBN 2.1\n", "% PBN 2.0\n% EXPORT\n"][..]),
        lines in prop::collection::vec(select(LINES), 1..30),
        line_end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let text = lines.join("\n") + "\n";
        let file = format!("{header}{text}").replace('\n', line_end);
        let options = ReadOptions { packs: PackCount::ONE, encoding: None };
        let mut copier = Copier::default();
        copier.start_file();
        let mut copy = Vec::new();
        for item in Reader::new(file.as_bytes(), options).unwrap() {
            if let Item::Entry(entry) = item.unwrap() {
                prop_assert!(copier.copy(&entry.game.unwrap(), &Edits::default(), &mut copy).is_empty());
            }
        }
        let expected = format!("% PBN 2.1\n{UTF_8_LINE}\n{text}").replace('\n', "\r\n");
        prop_assert_eq!(String::from_utf8(copy).unwrap(), expected);
    }
}
