//! The rules.

use plumbing::OutputStyle;

use super::text::{heading, paragraph};
use crate::{
    engine::Bonus,
    messages::{Message, say},
};

pub fn rules_with_title(style: OutputStyle) -> String {
    [heading(style, Message::RulesTitle), rules(style), paragraph(style, Message::TacticsCommand)]
        .join("\n\n")
}

pub fn rules(style: OutputStyle) -> String {
    let guesses = [(1, Message::RightGuess), (0, Message::WrongGuess)];
    let bonuses = Bonus::ALL.map(|bonus| (bonus.points(), Message::BonusRule(bonus)));
    let mut table = style.table();
    table.set_header([Message::EventColumn, Message::PointsColumn].map(|title| say(style, title)));
    let mut lines = Vec::new();
    for (points, event) in guesses.into_iter().chain(bonuses) {
        let points = if points == 0 { " 0".to_owned() } else { format!("{points:+}") };
        lines.push(format!("{}: {}", say(style, event), points.trim()));
        table.add_row([say(style, event), points]);
    }
    [
        paragraph(style, Message::RulesOfPlay),
        paragraph(style, Message::CardOrder),
        if style.spoken { lines.join("\n") } else { table.to_string() },
        paragraph(style, Message::RulesOfScoring),
    ]
    .join("\n\n")
}
