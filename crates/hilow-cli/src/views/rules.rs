//! The rules.

use plumbing::Look;

use super::{heading, paragraph};
use crate::{
    engine::Bonus,
    messages::{Message, say},
};

pub fn rules_with_title(look: Look) -> String {
    format!("{}\n\n{}", heading(look, Message::RulesTitle), rules(look))
}

pub fn rules(look: Look) -> String {
    let guesses = [(1, Message::RightGuess), (0, Message::WrongGuess)];
    let bonuses = Bonus::ALL.map(|bonus| (bonus.points(), Message::BonusRule(bonus)));
    let mut table = look.table();
    table.set_header([Message::EventColumn, Message::PointsColumn].map(|title| say(look, title)));
    for (points, event) in guesses.into_iter().chain(bonuses) {
        let points = if points == 0 { " 0".to_owned() } else { format!("{points:+}") };
        table.add_row([say(look, event), points]);
    }
    [
        paragraph(look, Message::RulesOfPlay),
        paragraph(look, Message::CardOrder),
        table.to_string(),
        paragraph(look, Message::RulesOfScoring),
    ]
    .join("\n\n")
}
