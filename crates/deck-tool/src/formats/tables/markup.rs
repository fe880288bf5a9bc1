//! Suit signs and commentary, as a page shows them.

use cards::{Suit, bridge::Strain};
use maud::{Markup, html};

pub fn suit_sign(suit: Suit) -> Markup {
    html! { span.red[suit.is_red()] { (suit.sign()) } }
}

pub fn strain_sign(strain: Strain) -> Markup {
    match strain {
        Strain::Trumps(suit) => suit_sign(suit),
        Strain::Notrump => html! { (strain) },
    }
}

/// A user's text, where `\S` and the like are suits, and `<b>` and `<i>` are bold and italic.
///
/// No tag of the text reaches the page. Each run of one emphasis gets tags of our own, so one that
/// is never closed, or is closed out of turn, goes no further than this text.
pub fn commentary(text: &str) -> Markup {
    let mut runs = Vec::new();
    let mut emphasis = Emphasis::default();
    let mut start = 0;
    for (at, _) in text.match_indices('<') {
        if let Some((next, length)) = emphasis.after_tag(&text[at..]) {
            runs.push((emphasis, &text[start..at]));
            emphasis = next;
            start = at + length;
        }
    }
    runs.push((emphasis, &text[start..]));
    html! {
        @for (emphasis, run) in runs.into_iter().filter(|(_, run)| !run.is_empty()) {
            (emphasis.around(with_suit_signs(run)))
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Emphasis {
    is_bold: bool,
    is_italic: bool,
}

impl Emphasis {
    /// If the text starts with a tag that changes the emphasis: the new one, and the tag's length.
    fn after_tag(self, text: &str) -> Option<(Self, usize)> {
        let changes = [
            (if self.is_bold { "</b>" } else { "<b>" }, Self { is_bold: !self.is_bold, ..self }),
            (
                if self.is_italic { "</i>" } else { "<i>" },
                Self { is_italic: !self.is_italic, ..self },
            ),
        ];
        let starts_with =
            |tag: &str| text.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
        changes.into_iter().find(|(tag, _)| starts_with(tag)).map(|(tag, next)| (next, tag.len()))
    }

    fn around(self, text: Markup) -> Markup {
        let text = if self.is_italic {
            html! { i { (text) } }
        } else {
            text
        };
        if self.is_bold {
            html! { b { (text) } }
        } else {
            text
        }
    }
}

fn with_suit_signs(text: &str) -> Markup {
    let suit_at_start =
        |piece: &str| Suit::ALL.into_iter().find(|suit| piece.starts_with(suit.letter()));
    let mut pieces = text.split('\\');
    html! {
        (pieces.next().unwrap_or_default())
        @for piece in pieces {
            @if let Some(suit) = suit_at_start(piece) {
                (suit_sign(suit)) (piece[1..])
            } @else {
                "\\" (piece)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_suits_bold_and_italic_are_more_than_text() {
        for (text, expected) in [
            (r"4\H \n \", r#"4<span class="red">♥</span> \n \"#),
            ("<b>a<I>b</b>c</i>d", "<b>a</b><b><i>b</i></b><i>c</i>d"),
            ("<b>never closed", "<b>never closed</b>"),
            ("</b><b x><u>&amp;<牌", "&lt;/b&gt;&lt;b x&gt;&lt;u&gt;&amp;amp;&lt;牌"),
        ] {
            assert_eq!(commentary(text).into_string(), expected);
        }
    }
}
