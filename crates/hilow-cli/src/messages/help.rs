//! What the help has to say, in any language.

use plumbing::ManSections;

pub struct HelpTexts {
    pub about: &'static str,
    pub man: ManSections,
    pub examples: &'static str,
    pub seed: &'static str,
    pub daily: &'static str,
    pub new: &'static str,
    pub plain: &'static str,
    pub sentences: &'static str,
    pub bot: &'static str,
    pub rules: &'static str,
    pub tactics: &'static str,
    pub stats: &'static str,
    pub review: &'static str,
    pub json: &'static str,
    pub simulate: &'static str,
    pub simulate_examples: &'static str,
    pub games: &'static str,
    pub strategy: &'static str,
    pub simulate_seed: &'static str,
    pub review_game: &'static str,
    pub review_seed: &'static str,
    pub practice: &'static str,
    pub a_command: &'static str,
    pub own_bot: &'static str,
}
