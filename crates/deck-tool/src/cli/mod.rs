//! The command line. Its help texts are in `messages`.

use std::path::PathBuf;

use cards::{CardCount, Order, Pack, PackCount, Player, PlayerCount, Seed, ShuffleNumber, SortBy};
use clap::{Args, Parser, Subcommand, value_parser};
use encoding_rs::Encoding;
use plumbing::{CommonFlags, ManualCommand, one_of};

use crate::{formats::Format, messages::help};

#[derive(Parser, Debug)]
#[command(name = "deck-tool", version, about = help().about, before_help = help().examples)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[arg(long, global = true, value_name = "FILE", help = help().deck, display_order = 90)]
    pub deck: Option<PathBuf>,

    #[arg(long, global = true, value_parser = one_of(&Format::ALL, Format::name))]
    #[arg(help = help().format, display_order = 91)]
    pub format: Option<Format>,

    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(Subcommand, Debug)]
pub enum Command {
    #[command(about = help().new)]
    New {
        #[command(flatten)]
        pack: PackFlags,
        #[command(flatten)]
        order: OrderFlag,
    },
    #[command(about = help().show)]
    Show {
        #[arg(long, value_name = "P", help = help().show_player)]
        player: Option<Player>,
    },
    #[command(about = help().shuffle)]
    Shuffle {
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().seed)]
        seed: Option<Seed>,
        #[arg(long, help = help().remaining)]
        remaining: bool,
    },
    #[command(about = help().deal, before_help = help().deal_examples)]
    Deal {
        #[command(flatten)]
        deal: DealFlags,
        #[arg(long, help = help().deal_shuffle)]
        shuffle: bool,
    },
    #[command(about = help().delete, before_help = help().delete_examples)]
    Delete(DeleteFlags),
    #[command(about = help().sort, before_help = help().sort_examples)]
    Sort(SortFlags),
    #[command(about = help().draw)]
    Draw {
        #[arg(value_name = "N", default_value = "1", help = help().draw_count)]
        count: CardCount,
        #[arg(long, value_name = "P", help = help().draw_player)]
        player: Option<Player>,
    },
    #[command(about = help().undo)]
    Undo,
    #[command(about = help().interactive)]
    Interactive,
    #[command(about = help().generate, before_help = help().generate_examples)]
    Generate(GenerateFlags),
    #[command(flatten)]
    Manual(ManualCommand),
}

#[derive(Args, Debug)]
pub struct PackFlags {
    #[arg(long, help = help().no_jokers)]
    no_jokers: bool,
    #[arg(long, value_name = "N", default_value = "1", help = help().packs)]
    packs: PackCount,
}

impl PackFlags {
    pub const fn pack(&self) -> Pack {
        Pack::new(!self.no_jokers, self.packs)
    }
}

#[derive(Args, Debug)]
pub struct OrderFlag {
    #[arg(long = "order", value_name = "ORDER", value_parser = one_of(Order::ALL, Order::name))]
    #[arg(help = help().order)]
    pub given: Option<Order>,
}

#[derive(Args, Debug)]
pub struct DealFlags {
    #[arg(long, value_name = "N", help = help().players)]
    pub players: Option<PlayerCount>,
    #[arg(long, value_name = "N", help = help().cards_each)]
    pub cards: Option<CardCount>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().seed)]
    pub seed: Option<Seed>,
    #[arg(long, value_name = "BY", value_parser = one_of(&SortBy::ALL, SortBy::name))]
    #[arg(help = help().deal_sort)]
    pub sort: Option<SortBy>,
    #[command(flatten)]
    pub order: OrderFlag,
}

#[derive(Args, Debug)]
pub struct DeleteFlags {
    #[arg(value_name = "CARD", help = help().delete_cards)]
    pub cards: Vec<String>,
    #[arg(long, group = "scope", help = help().delete_stock)]
    pub stock: bool,
    #[arg(long, group = "scope", value_name = "P", help = help().delete_player)]
    pub player: Option<Player>,
    #[arg(long, group = "scope", help = help().delete_round)]
    pub round: bool,
}

#[derive(Args, Debug)]
pub struct SortFlags {
    #[arg(value_name = "CARD", group = "given_cards", help = help().sort_cards)]
    pub cards: Vec<String>,
    #[arg(long, value_name = "FILE", group = "given_cards", help = help().input)]
    pub input: Option<PathBuf>,
    #[arg(long, value_parser = one_of(&SortBy::ALL, SortBy::name), default_value = "face")]
    #[arg(help = help().by)]
    pub by: SortBy,
    #[command(flatten)]
    pub order: OrderFlag,
    #[arg(long, help = help().reverse)]
    pub reverse: bool,
    #[arg(long, value_name = "P", conflicts_with = "given_cards", help = help().sort_player)]
    pub player: Option<Player>,
    #[arg(long, value_name = "N", requires = "given_cards", help = help().sort_packs)]
    pub packs: Option<PackCount>,
    #[command(flatten)]
    pub encoding: EncodingFlag,
}

#[derive(Args, Debug)]
pub struct EncodingFlag {
    #[arg(id = "encoding", long, value_name = "NAME", value_parser = encoding, help = help().encoding)]
    pub given: Option<&'static Encoding>,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    let label = name.replace("latin-", "latin");
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a name such as utf-8, gbk, big5 or latin1")
}

#[derive(Args, Debug)]
pub struct GenerateFlags {
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), help = help().count)]
    pub count: u64,
    #[arg(long, value_name = "K", default_value = "1", help = help().start)]
    pub start: ShuffleNumber,
    #[command(flatten)]
    pub deal: DealFlags,
    #[command(flatten)]
    pub pack: PackFlags,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), help = help().threads)]
    pub threads: Option<u32>,
    #[arg(long, value_name = "FILE", help = help().output)]
    pub output: Option<PathBuf>,
    #[arg(long, requires = "output", help = help().force)]
    pub force: bool,
}
