//! The flags that both programs take, before or after a subcommand.

use clap::{Args, ColorChoice};

use crate::{locale::Language, messages::help, values::one_of};

/// Flags for looks and language. [`Console::new`](crate::Console::new) settles them.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct CommonFlags {
    #[arg(long, global = true, value_parser = one_of(&Language::ALL, Language::code))]
    #[arg(help = help().lang, help_heading = help().common_heading, display_order = 100)]
    pub(crate) lang: Option<Language>,

    #[arg(long, global = true, value_name = "WHEN")]
    #[arg(help = help().color, help_heading = help().common_heading, display_order = 101)]
    pub(crate) color: Option<ColorChoice>,

    #[arg(long, global = true)]
    #[arg(help = help().ascii, help_heading = help().common_heading, display_order = 102)]
    pub(crate) ascii: bool,

    #[arg(long, global = true)]
    #[arg(help = help().no_animation, help_heading = help().common_heading, display_order = 103)]
    pub(crate) no_animation: bool,
}
