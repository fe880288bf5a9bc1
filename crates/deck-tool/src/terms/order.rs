//! The flags for which cards are high.

use cards::{Ranking, Suit};
use clap::Args;
use plumbing::{Expected, help, keyword};

use crate::values::{order_heading, orders};

#[derive(Args, Debug)]
pub struct OrderFlag {
    #[arg(long, value_name = "ORDER", value_parser = orders())]
    #[arg(help = help(
        "ace-high (the default), ace-low, doudizhu, or the highest cards and \
         faces, such as A,10",
        "ace-high（默认）、ace-low 或 doudizhu；也可列出最大的牌，如 A,10",
    ))]
    #[arg(help_heading = order_heading())]
    pub order: Option<Ranking>,
}

#[derive(Args, Debug)]
pub struct TrumpFlag {
    #[arg(long, value_name = "SUIT", value_parser = trump)]
    #[arg(help = help("The trump suit, or none", "主牌花色；none 是无主"))]
    #[arg(help_heading = order_heading())]
    pub trump: Option<Trump>,
}

#[derive(Args, Debug)]
pub struct OrderFlags {
    #[command(flatten)]
    order: OrderFlag,
    #[command(flatten)]
    trump: TrumpFlag,
}

impl OrderFlags {
    pub const fn request(&self) -> OrderRequest {
        OrderRequest { order: self.order.order, trump: self.trump.trump }
    }
}

/// The order and the trumps, each where it was given.
#[derive(Clone, Copy, Debug, Default)]
pub struct OrderRequest {
    pub order: Option<Ranking>,
    pub trump: Option<Trump>,
}

/// A trump suit, or no trumps.
#[derive(Clone, Copy, Debug)]
pub struct Trump(pub Option<Suit>);

impl OrderRequest {
    /// The `usual` ranking, changed as asked.
    pub fn applied_to(self, usual: Ranking) -> Ranking {
        let Trump(trump) = self.trump.unwrap_or(Trump(usual.trump()));
        self.order.unwrap_or(usual).with_trump(trump)
    }
}

fn trump(name: &str) -> Result<Trump, Expected> {
    match keyword(name).as_str() {
        "none" | "nt" => Ok(Trump(None)),
        suit => suit.parse().map(|suit| Trump(Some(suit))).map_err(|_| {
            help("spades, hearts, diamonds, clubs or none", "黑桃、红桃、方块、梅花或无主").into()
        }),
    }
}
