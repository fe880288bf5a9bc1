//! The flags of `play`.

use cards::{CardCount, Game, PlayerCount, Seed};
use clap::Args;
use plumbing::help;

use crate::{
    deck::{
        action::Start,
        flags::{DeckFlag, ForceFlag},
    },
    values::{games, seed_help},
};

#[derive(Args, Debug)]
#[command(about = help(
    "Play a game with friends, taking turns at one keyboard",
    "和朋友用一个键盘轮流出牌",
))]
#[command(before_help = examples())]
#[command(aliases = ["出牌", "打牌", "轮流出牌"])]
pub struct PlayFlags {
    #[arg(value_name = help("GAME", "玩法"), value_parser = games())]
    #[arg(help = help(
        "The game to start; without it, the hand is resumed",
        "要开始的玩法；不写则接着打",
    ))]
    game: Option<Game>,
    #[arg(long, value_name = "N", requires = "game")]
    #[arg(help = help("How many play (default: as in the game)", "几个人玩（默认按玩法）"))]
    players: Option<PlayerCount>,
    #[arg(long, value_name = "N", requires = "game")]
    #[arg(help = help(
        "How many cards each gets (default: as in the game)",
        "每人几张（默认按玩法）",
    ))]
    cards: Option<CardCount>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "game")]
    #[arg(help = seed_help())]
    seed: Option<Seed>,
    #[command(flatten)]
    pub force: ForceFlag,
    #[command(flatten)]
    pub deck: DeckFlag,
}

impl PlayFlags {
    pub fn start(&self) -> Option<Start> {
        Some(Start::Game {
            game: self.game?,
            players: self.players,
            cards: self.cards,
            seed: self.seed.clone(),
        })
    }
}

fn examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool play doudizhu
  deck-tool play crazy-eights --players 3
  deck-tool play                            Resume the hand",
        "\
示例:
  deck-tool play 斗地主
  deck-tool play 疯狂八点 --players 3
  deck-tool play                        接着打这一局",
    )
}
