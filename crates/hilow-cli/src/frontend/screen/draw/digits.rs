//! Numbers in large figures.

use plumbing::OutputStyle;

/// The digits from 0 to 9, each three dots wide and followed by a gap.
const FONT: [&str; 5] = [
    "### ##  ### ### # # ### ### ### ### ### ",
    "# #  #    #   # # # #   #     # # # # # ",
    "# #  #  ### ### ### ### ###   # ### ### ",
    "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
];
const DIGIT_WIDTH: usize = 4;

/// Five rows, with two columns to a dot.
pub fn large(style: OutputStyle, number: usize) -> String {
    let draw = |dot: &bool| if *dot { style.glyph("██", "##") } else { "  " };
    dots(number).map(|row| row.iter().map(draw).collect::<String>()).join("\n")
}

/// Three rows, with two dots to a cell, one above the other. ASCII has no half cells, and
/// gets the number itself.
pub fn small(style: OutputStyle, number: usize) -> String {
    if style.ascii {
        return number.to_string();
    }
    let rows = dots(number);
    let line = |pair: &[Vec<bool>]| -> String {
        let cell =
            |column: usize| match (pair[0][column], pair.get(1).is_some_and(|row| row[column])) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            };
        (0..pair[0].len()).map(cell).collect()
    };
    rows.chunks(2).map(line).collect::<Vec<_>>().join("\n")
}

fn dots(number: usize) -> [Vec<bool>; 5] {
    FONT.map(|row| {
        let of_digit = |digit: u8| &row[usize::from(digit - b'0') * DIGIT_WIDTH..][..DIGIT_WIDTH];
        number
            .to_string()
            .bytes()
            .flat_map(|digit| of_digit(digit).bytes())
            .map(|dot| dot == b'#')
            .collect()
    })
}
