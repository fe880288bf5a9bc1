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

    /// The first language of `LANGUAGE` that is spoken here, or else that of the locale, or else
    /// English. As in gettext, the locale `C` overrides `LANGUAGE`. `sys-locale` alone does not know
    /// that rule, and reads no variable on macOS or Windows.
    pub(crate) fn of_system() -> Self {
        let locale = first_set(["LC_ALL", "LC_MESSAGES", "LANG"]);
        if matches!(locale.as_deref(), Some("C" | "POSIX")) {
            return Self::English;
        }
        let preferred = env::var("LANGUAGE").unwrap_or_default();
        let of_locale = || Self::of_locale(&locale.or_else(sys_locale::get_locale)?);
        preferred.split(':').find_map(Self::of_locale).or_else(of_locale).unwrap_or_default()
    }

    fn of_locale(name: &str) -> Option<Self> {
        let code = name.split(['_', '-', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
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
