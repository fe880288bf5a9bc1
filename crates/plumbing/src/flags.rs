//! The flags that both programs take, before or after a subcommand.

use clap::{Args, ColorChoice};

use crate::{
    early_flags::early_flag, keywords::keyword, locale::Language, values::one_of, words::help,
};

const COLOR_CHOICES: [ColorChoice; 3] =
    [ColorChoice::Auto, ColorChoice::Always, ColorChoice::Never];

/// Flags for looks and language. [`Console::new`](crate::Console::new) settles them.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct CommonFlags {
    #[arg(long, global = true, value_parser = one_of(&Language::ALL, Language::code))]
    #[arg(help = help("en or zh (default: as the locale)", "语言：en 或 zh（默认跟随系统）"))]
    #[arg(help_heading = common_heading(), display_order = 100)]
    pub(crate) lang: Option<Language>,

    #[arg(long, global = true, value_name = "WHEN")]
    #[arg(value_parser = one_of(&COLOR_CHOICES, color_name))]
    #[arg(help = help(
        "auto (the default), always or never",
        "颜色：auto（默认）、always 或 never",
    ))]
    #[arg(help_heading = common_heading(), display_order = 101)]
    pub(crate) color: Option<ColorChoice>,

    #[arg(long, global = true)]
    #[arg(help = help(
        "Write cards as codes, and draw borders in ASCII",
        "牌写成代码，边框只用 ASCII 字符",
    ))]
    #[arg(help_heading = common_heading(), display_order = 102)]
    pub(crate) ascii: bool,

    #[arg(long, global = true)]
    #[arg(help = help("Show results at once", "不播放动画"))]
    #[arg(help_heading = common_heading(), display_order = 103)]
    pub(crate) no_animation: bool,
}

impl CommonFlags {
    /// As much as the help and the errors of the command line need, found without the parser.
    pub(crate) fn early() -> Self {
        let color = early_flag("--color").and_then(|when| keyword(&when).parse().ok());
        Self { lang: None, color, ascii: false, no_animation: false }
    }
}

pub(crate) fn common_heading() -> &'static str {
    help("Options for every command", "通用选项")
}

const fn color_name(choice: ColorChoice) -> &'static str {
    match choice {
        ColorChoice::Auto => "auto",
        ColorChoice::Always => "always",
        ColorChoice::Never => "never",
    }
}
