//! Shell completions and the manual page, made from the same definition as the help.

use std::io::{self, Write};

use clap::{Command, Parser, Subcommand};
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, roman},
};

use super::definition;
use crate::messages::help;

/// The subcommands that describe a program.
#[derive(Subcommand, Debug)]
#[command(about = None, long_about = None)]
pub enum ManualCommand {
    /// Prints a completion script.
    #[command(about = help().completions)]
    Completions {
        /// The shell that it is for.
        #[arg(help = help().shell)]
        shell: Shell,
    },
    /// Prints the manual page.
    #[command(about = help().man)]
    Man,
}

impl ManualCommand {
    /// Describes the program whose command line is `P`.
    ///
    /// # Errors
    ///
    /// The output cannot be written.
    pub fn write<P: Parser>(&self, out: &mut impl Write) -> io::Result<()> {
        let mut command = definition::<P>();
        // `clap_complete` panics on a failed write, so it is given memory to write to.
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => {
                let name = command.get_name().to_owned();
                clap_complete::generate(*shell, &mut command, name, &mut text);
            }
            Self::Man => write_man_page(&command, &mut text)?,
        }
        out.write_all(&text)?;
        out.flush()
    }
}

/// One page for the whole program; `clap_mangen` alone would point to a page for each subcommand.
fn write_man_page(command: &Command, out: &mut Vec<u8>) -> io::Result<()> {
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
    roff.control("SH", [help().commands_heading.to_uppercase().as_str()]);
    for subcommand in command.get_subcommands().filter(|subcommand| subcommand.get_name() != "help")
    {
        let mut own = subcommand.clone().mut_args(|arg| {
            let common = arg.is_global_set();
            arg.hide(common)
        });
        roff.control("SS", [subcommand.get_name()]);
        preformatted(&mut roff, &own.render_help().to_string());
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
