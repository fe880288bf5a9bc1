//! Terms and conditions: what there is to say, in any language.

mod chinese;
mod english;

use super::language::in_help_language;

pub struct TermsHelp {
    pub condition: &'static str,
    pub give: &'static str,
    pub script: &'static str,
    pub max_tries: &'static str,
}

pub fn help() -> &'static TermsHelp {
    in_help_language(&TermsHelp::ENGLISH, &TermsHelp::CHINESE)
}
