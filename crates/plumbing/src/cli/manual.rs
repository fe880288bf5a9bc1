//! Shell completions and the manual page, made from the same definition as the help.

use std::io::{self, Write};

use clap::{Command, Parser, Subcommand};
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, roman},
};

use super::definition::{commands_heading, definition};
use crate::{flags::common_heading, style::FULL_WIDTH, words::help};

/// What a manual page says of its program besides the help. Each is preformatted text.
pub struct ManSections {
    /// The files that it saves.
    pub files: &'static str,
    /// Its own environment variables. Those of both programs are added.
    pub environment: &'static str,
}

/// The subcommands that describe a program.
#[derive(Subcommand, Debug)]
#[command(about = None, long_about = None)]
pub enum ManualCommand {
    /// Prints a completion script.
    #[command(about = help("Print a completion script for a shell", "输出 shell 的命令补全脚本"))]
    Completions {
        /// The shell that it is for.
        #[arg(help = help(
            "bash, zsh, fish, powershell or elvish",
            "bash、zsh、fish、powershell 或 elvish",
        ))]
        shell: Shell,
    },
    /// Prints the manual page.
    #[command(about = help("Print the manual page", "输出 man 手册页"))]
    Man,
}

impl ManualCommand {
    /// Describes the program whose command line is `P`.
    ///
    /// # Errors
    ///
    /// The output cannot be written.
    pub fn write<P: Parser>(&self, sections: &ManSections, out: &mut impl Write) -> io::Result<()> {
        // `clap_complete` panics on a failed write, so it is given memory to write to.
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => {
                write_completions(*shell, definition(P::command(), None), &mut text);
            }
            // A fixed width makes the page the same in every terminal.
            Self::Man => {
                write_man_page(&definition(P::command(), Some(FULL_WIDTH)), sections, &mut text)?;
            }
        }
        out.write_all(&text)?;
        out.flush()
    }
}

fn write_completions(shell: Shell, mut command: Command, out: &mut Vec<u8>) {
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, &name, &mut script);
    // For Bash, `clap_complete` escapes a hyphen in the program's name in two different ways, so
    // that no subcommand matches. Both are made the same.
    let [wrong, right] = ["__subcmd__", "__"].map(|escape| name.replace('-', escape));
    out.extend(String::from_utf8_lossy(&script).replace(&wrong, &right).bytes());
}

/// One page for the whole program; `clap_mangen` alone would point to a page for each subcommand.
fn write_man_page(command: &Command, sections: &ManSections, out: &mut Vec<u8>) -> io::Result<()> {
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    let mut roff = Roff::new();
    preformatted(
        &mut roff,
        &command.get_before_help().map(ToString::to_string).unwrap_or_default(),
    );
    roff.to_writer(out)?;
    page.render_options_section(out)?;

    let mut roff = Roff::new();
    roff.control("SH", [commands_heading().to_uppercase().as_str()]);
    for subcommand in command.get_subcommands().filter(|subcommand| subcommand.get_name() != "help")
    {
        let mut own = subcommand.clone().mut_args(|arg| {
            let is_common = arg.get_help_heading() == Some(common_heading());
            if is_common { arg.hide(true) } else { arg }
        });
        roff.control("SS", [subcommand.get_name()]);
        preformatted(&mut roff, &own.render_help().to_string());
    }
    let environment = format!("{}\n{}", sections.environment, common_environment());
    for (heading, text) in [
        (help("FILES", "文件"), sections.files),
        (help("ENVIRONMENT", "环境变量"), &environment),
        (help("EXIT STATUS", "退出状态"), exit_status()),
    ] {
        roff.control("SH", [heading]);
        preformatted(&mut roff, text);
    }
    roff.to_writer(out)
}

fn preformatted(roff: &mut Roff, text: &str) {
    roff.control("PP", []).control("nf", []);
    for line in text.lines() {
        roff.text([roman(line)]);
    }
    roff.control("fi", []);
}

fn common_environment() -> &'static str {
    help(
        "\
XDG_DATA_HOME    Stands in for ~/.local/share
LANGUAGE, LC_ALL, LC_MESSAGES, LANG
                 The language, unless --lang is given
NO_COLOR, CLICOLOR_FORCE, CLICOLOR, TERM
                 Whether there is colour, unless --color is given
COLUMNS          The width of output that goes to a pipe or a file",
        "\
XDG_DATA_HOME    代替 ~/.local/share
LANGUAGE, LC_ALL, LC_MESSAGES, LANG
                 没有 --lang 时决定语言
NO_COLOR, CLICOLOR_FORCE, CLICOLOR, TERM
                 没有 --color 时决定是否用颜色
COLUMNS          输出到管道或文件时的宽度",
    )
}

fn exit_status() -> &'static str {
    help(
        "\
0  Success, or the reader of a pipe has gone
1  Refused, or a file or the system failed
2  The command line is wrong",
        "\
0  成功，或管道的另一端已关闭
1  命令被拒绝，或文件、系统出错
2  命令行有误",
    )
}
