//! The values of flags that are more than a number or a name from a list.

use std::ffi::OsStr;

use cards::{Game, Order, Player, Ranking, RankingError, Seat, Viewer};
use clap::builder::{PossibleValue, TypedValueParser};
use encoding_rs::Encoding;
use plumbing::{Expected, keyword};

use crate::{
    deck::action::Trump,
    messages::{generate, help, pages::PageMessage, say_in_help},
};

pub fn encoding(name: &str) -> Result<&'static Encoding, Expected> {
    let label = cards::fold(name).replace("latin-", "latin").replace("cp936", "gbk");
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| help().an_encoding.into())
}

pub fn trump(name: &str) -> Result<Trump, Expected> {
    match keyword(name).as_str() {
        "none" | "nt" => Ok(Trump(None)),
        suit => suit.parse().map(|suit| Trump(Some(suit))).map_err(|_| help().a_trump.into()),
    }
}

pub fn player(name: &str) -> Result<Player, Expected> {
    name.parse().map_err(|_| help().a_player.into())
}

pub fn seat(name: &str) -> Result<Seat, Expected> {
    name.trim().parse().map_err(|_| generate::help().a_seat.into())
}

pub fn viewer(name: &str) -> Result<Viewer, Expected> {
    match keyword(name).as_str() {
        "table" => Ok(Viewer::Table),
        "all" => Ok(Viewer::All),
        player => player.parse().map(Viewer::Player).map_err(|_| help().a_viewer.into()),
    }
}

fn ranking(text: &str) -> Result<Ranking, Expected> {
    keyword(text).parse().map_err(|error| match error {
        RankingError::Twice(_) => help().an_order_without_repeats.into(),
        _ => help().an_order.into(),
    })
}

/// Reads an order or a list.
pub fn orders() -> Offering<Ranking> {
    Offering { read: ranking, names: Order::ALL.iter().map(|order| order.name()).collect() }
}

pub fn games() -> Offering<Game> {
    let read = |name: &str| name.parse().map_err(|_| Expected(say_in_help(PageMessage::Games)));
    Offering { read, names: Game::all().iter().map(|game| game.name).collect() }
}

/// A reader of values that offers some of their names to shells.
#[derive(Clone)]
pub struct Offering<T> {
    read: fn(&str) -> Result<T, Expected>,
    names: Vec<&'static str>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Offering<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.read.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}
