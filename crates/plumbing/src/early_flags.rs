//! Flags that must be known before the command line is parsed, since the help depends on them.

use std::{env, ffi::OsString, sync::LazyLock};

use crate::{keywords::keyword, locale::Language};

/// The language of the help, which has to be known before the command line is parsed.
pub fn help_language() -> Language {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
        let code = early_flag("--lang").map(|code| keyword(&code));
        let asked =
            Language::ALL.into_iter().find(|language| code.as_deref() == Some(language.code()));
        asked.unwrap_or_else(Language::of_system)
    });
    *LANGUAGE
}

/// The last value given to a flag, found without the parser.
pub(crate) fn early_flag(flag: &str) -> Option<String> {
    let arguments: Vec<OsString> = env::args_os().take_while(|argument| argument != "--").collect();
    arguments.windows(2).rev().find_map(|pair| {
        let argument = pair[1].to_str()?;
        let value = if pair[0] == flag {
            argument
        } else {
            argument.strip_prefix(flag)?.strip_prefix('=')?
        };
        Some(value.to_owned())
    })
}
