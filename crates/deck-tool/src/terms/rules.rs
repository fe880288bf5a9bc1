//! The flags that say what cards are worth, and which are wild.

use cards::{CardSet, Values, ValuesError, fold, parse_card_set};
use clap::Args;
use plumbing::{Expected, help, help_language, truncate_escaped};

use crate::values::conditions_heading;

#[derive(Args, Debug)]
pub struct RuleFlags {
    #[arg(long, value_name = "LIST", value_parser = values)]
    #[arg(help = help(
        "What cards add to a sum, such as A=1,J-K=10; may be repeated",
        "点数和里每张牌算几点，例如 A=1,J-K=10；可以重复",
    ))]
    #[arg(help_heading = conditions_heading())]
    values: Vec<Values>,
    #[arg(long, value_name = "CARDS", value_parser = wild)]
    #[arg(help = help(
        "Wild cards in kind, flush and run, such as 2h or jokers; or none",
        "同点、同花和顺子里的百搭牌，例如 红桃2 或 王；不要则写 无",
    ))]
    #[arg(help_heading = conditions_heading())]
    pub wild: Option<CardSet>,
}

impl RuleFlags {
    /// What is typed wins over the values of the game, card by card.
    pub fn values_over(&self, of_game: Values) -> Values {
        self.values.iter().fold(of_game, Values::then)
    }
}

pub fn wild(list: &str) -> Result<CardSet, Expected> {
    if ["none", "无"].contains(&fold(list.trim()).as_str()) {
        return Ok(CardSet::EMPTY);
    }
    parse_card_set(list).map_err(|_| {
        help(
            "cards or faces such as 2h or 2,jokers, or none",
            "红桃2 或 2,王 这样的牌或点数，或「无」",
        )
        .into()
    })
}

fn values(list: &str) -> Result<Values, Expected> {
    list.parse().map_err(|error| {
        let (english, chinese, typed) = match &error {
            ValuesError::BadCards(name) => (
                "a face, a range in the order 2 to A, a suit, a card or all in front of =",
                "点数、按 2 到 A 顺序的范围、花色、一张牌或「全部」，放在等号前",
                name.as_str(),
            ),
            ValuesError::BadNumber(number) => (
                "a whole number from -32768 to 32767 after =",
                "-32768 到 32767 的整数，放在等号后",
                number.as_str(),
            ),
            ValuesError::BadEntry(entry) => {
                ("entries such as A=1,J-K=10", "A=1,J-K=10 这样的列表", entry.as_str())
            }
            _ => ("entries such as A=1,J-K=10", "A=1,J-K=10 这样的列表", list),
        };
        let typed = truncate_escaped(typed);
        Expected(
            help_language().pick(
                format!("{english} (see '{typed}')"),
                format!("{chinese}（请检查「{typed}」）"),
            ),
        )
    })
}
