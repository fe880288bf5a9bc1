//! The values of flags that are more than a number or a name from a list.

use std::ffi::OsStr;

use cards::{Order, Ranking, Viewer};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use encoding_rs::Encoding;

use crate::saved::Trump;

pub fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    let label = name.replace("latin-", "latin");
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a name such as utf-8, gbk, big5 or latin1")
}

pub fn trump(name: &str) -> Result<Trump, &'static str> {
    match cards::fold(name).as_str() {
        "none" | "nt" | "无" => Ok(Trump(None)),
        suit => suit
            .parse()
            .map(|suit| Trump(Some(suit)))
            .map_err(|_| "expected spades, hearts, diamonds, clubs or none"),
    }
}

pub fn viewer(name: &str) -> Result<Viewer, &'static str> {
    match cards::fold(name).trim() {
        "table" => Ok(Viewer::Table),
        "all" => Ok(Viewer::All),
        player => player
            .parse()
            .map(Viewer::Player)
            .map_err(|_| "expected a player from 1 to 64, table or all"),
    }
}

/// Reads an order or a list, and offers the names of the orders to shells.
#[derive(Clone)]
pub struct OrderParser;

impl TypedValueParser for OrderParser {
    type Value = Ranking;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Ranking, clap::Error> {
        let parse = |text: String| {
            text.parse::<Ranking>().map_err(|error| match error {
cards::RankingError::Twice(_) => "a face or a card is listed twice",
_ => "expected ace-high, ace-low, doudizhu, or a list of cards and faces such as A,10",
})
        };
        StringValueParser::new().try_map(parse).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Order::ALL.iter().map(|order| order.name().into())))
    }
}
