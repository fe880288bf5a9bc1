//! Shell completions and the manual page, made from the same definition as the help.

use std::io::{self, Write};

use clap::{Command, Subcommand};
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, roman},
};

use super::{definition::definition, program::CommandLine};
use crate::{messages::help, style::FULL_WIDTH};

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
    pub fn write<P: CommandLine>(
        &self,
        sections: &ManSections,
        out: &mut impl Write,
    ) -> io::Result<()> {
        // `clap_complete` panics on a failed write, so it is given memory to write to.
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => {
                write_completions(*shell, definition::<P>(None), &mut text);
            }
            // A fixed width makes the page the same in every terminal.
            Self::Man => write_man_page(&definition::<P>(Some(FULL_WIDTH)), sections, &mut text)?,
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
    roff.control("SH", [help().commands_heading.to_uppercase().as_str()]);
    for subcommand in command.get_subcommands().filter(|subcommand| subcommand.get_name() != "help")
    {
        let mut own = subcommand.clone().mut_args(|arg| {
            let is_common = arg.get_help_heading() == Some(help().common_heading);
            if is_common { arg.hide(true) } else { arg }
        });
        roff.control("SS", [subcommand.get_name()]);
        preformatted(&mut roff, &own.render_help().to_string());
    }
    let environment = format!("{}\n{}", sections.environment, help().environment);
    let texts = [sections.files, &environment, help().exit_status];
    for (heading, text) in help().man_headings.into_iter().zip(texts) {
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
