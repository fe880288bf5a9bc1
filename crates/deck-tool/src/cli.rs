//! The command line: a variant for each command, whose flags and help are in its own folder.

use std::{env, ffi::OsString, io};

use clap::{Args, Parser, Subcommand};
use plumbing::{CommonFlags, Console, Error, ManSections, ManualCommand, help, one_of};

use crate::{
    convert::{self, flags::ConvertFlags},
    deck::{commands::DeckCommands, flags::ViewFlags},
    formats::Format,
    generate::{self, flags::GenerateFlags},
    menu::{self, MenuFlags},
    odds::{self, flags::OddsFlags},
    play::{self, flags::PlayFlags},
    seal::{
        self,
        flags::{SealFlags, VerifyFlags},
    },
    sort::{self, flags::SortFlags},
    values::formats_help,
};

#[derive(Parser, Debug)]
#[command(name = "deck-tool", version, before_help = examples())]
#[command(about = help(
    "Shuffle, deal, delete and sort a deck of cards",
    "洗牌、发牌、删牌、理牌，一副牌就在终端里",
))]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    _leading: LeadingFlags,
    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(Subcommand, Debug)]
enum Command {
    #[command(flatten)]
    Deck(DeckCommands),
    Sort(SortFlags),
    Play(PlayFlags),
    Interactive(MenuFlags),
    Generate(GenerateFlags),
    Convert(ConvertFlags),
    Odds(OddsFlags),
    Seal(SealFlags),
    Verify(VerifyFlags),
    #[command(flatten)]
    Manual(ManualCommand),
}

impl Arguments {
    pub fn read() -> Self {
        plumbing::parse_arguments(with_command_first(env::args_os().collect()), ONLY_ONCE)
    }

    pub fn run(self, console: &Console) -> Result<(), Error> {
        match self.command {
            None => Ok(plumbing::print_help::<Self>()?),
            Some(Command::Deck(command)) => command.run(console),
            Some(Command::Sort(flags)) => sort::run(flags, console),
            Some(Command::Play(flags)) => play::run(flags, console),
            Some(Command::Interactive(flags)) => menu::run(flags, console),
            Some(Command::Generate(flags)) => generate::run(&flags, console),
            Some(Command::Convert(flags)) => convert::run(&flags, console),
            Some(Command::Odds(flags)) => odds::run(&flags, console),
            Some(Command::Seal(flags)) => seal::create::run(&flags, console),
            Some(Command::Verify(flags)) => seal::verify::run(&flags, console),
            Some(Command::Manual(manual)) => {
                Ok(manual.write::<Self>(&man_sections(), &mut io::stdout())?)
            }
        }
    }
}

/// A second one of these flags is more likely meant to add to the first than to replace it.
const ONLY_ONCE: &[&str] = &["player", "from", "to", "script", "input", "wild", "until"];

/// Flags that may stand before their command, as they do in a shell's alias. The command reads them.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
struct LeadingFlags {
    #[arg(long, value_parser = one_of(&Format::ALL, Format::name))]
    #[arg(help = formats_help(&Format::ALL))]
    format: Option<Format>,
    #[command(flatten)]
    view: ViewFlags,
}

/// Puts the command in front of any [`LeadingFlags`], where `clap` takes them for its own.
fn with_command_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let flags = CommonFlags::augment_args(LeadingFlags::augment_args(clap::Command::default()));
    let mut has_leading_flag = false;
    let mut place = 1;
    while let Some(word) = words.get(place).map(|word| word.to_string_lossy()) {
        let Some(typed) = word.strip_prefix("--") else {
            if has_leading_flag && !word.starts_with('-') && word != "help" {
                words[1..=place].rotate_right(1);
            }
            break;
        };
        let name = typed.split('=').next();
        let Some(flag) = flags.get_arguments().find(|flag| flag.get_long() == name) else { break };
        has_leading_flag |= !flag.is_global_set();
        place += if flag.get_action().takes_values() && !typed.contains('=') { 2 } else { 1 };
    }
    words
}

fn examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool deal --shuffle --sort suit   Deal four sorted hands
  deck-tool delete --player 2 5          Delete player 2's fifth card
  deck-tool undo                         Take that back
  deck-tool sort As 10h 2c               Sort cards of your own
  deck-tool odds --cards 5 'kind >= 3'   The chance of three of a kind
  deck-tool play hearts                  Play with friends
  deck-tool interactive                  Choose from a menu
  deck-tool generate --count 32 --output tuesday.pbn

The deck is saved between commands. Each command has its own --help.",
        "\
示例:
  deck-tool deal --shuffle --sort suit   洗牌，发给四家，按花色理好
  deck-tool delete --player 2 5          删掉玩家 2 的第 5 张牌
  deck-tool undo                         撤销上一步
  deck-tool sort 黑桃A 红桃10 大王       给自己的牌排序
  deck-tool odds --cards 5 'kind >= 3'   至少三张同点的概率
  deck-tool play 斗地主                  和朋友一起玩
  deck-tool interactive                  用菜单操作
  deck-tool generate --count 32 --output tuesday.pbn

命令也可以写中文，如 deck-tool 洗牌、发牌、删牌、排序。
每条命令之后牌都会自动保存。每个命令都有自己的 --help。",
    )
}

fn man_sections() -> ManSections {
    ManSections {
        files: help(
            "\
~/.local/share/deck-tool/deck.json\n    The deck, and the steps that undo takes back",
            "\
~/.local/share/deck-tool/deck.json\n    现在的牌，以及可以撤销的步骤",
        ),
        environment: help(
            "DECK_TOOL_DECK   Another deck file, unless --deck is given
DECK_TOOL_AS     Whose view to show, unless --as is given",
            "DECK_TOOL_DECK   没有 --deck 时改用这个存档
DECK_TOOL_AS     没有 --as 时用谁的视角",
        ),
    }
}
