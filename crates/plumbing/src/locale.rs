//! What the user's locale says about language and character set.

use std::env;

/// A language that the programs speak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The value of `--lang`.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// Chinese if the locale is, and otherwise English.
    pub(crate) fn of_system() -> Self {
        let locale = first_set(["LC_ALL", "LC_MESSAGES", "LANG"]).or_else(sys_locale::get_locale);
        let language = locale.as_deref().and_then(|name| name.split(['_', '-', '.', '@']).next());
        if language.is_some_and(|code| code.eq_ignore_ascii_case("zh")) {
            Self::Chinese
        } else {
            Self::English
        }
    }
}

/// Whether the locale names a character set, and that is not UTF-8.
pub(crate) fn has_legacy_charset() -> bool {
    first_set(["LC_ALL", "LC_CTYPE", "LANG"]).is_some_and(|locale| {
        let charset = locale.split(['.', '@']).nth(1).filter(|_| locale.contains('.'));
        charset.is_some_and(|name| !name.replace('-', "").eq_ignore_ascii_case("utf8"))
    })
}

fn first_set(variables: [&str; 3]) -> Option<String> {
    variables.into_iter().find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()))
}
