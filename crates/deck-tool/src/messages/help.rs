//! What the help has to say, in any language.

use plumbing::{Language, ManSections};

use super::{chinese, english};

pub struct Help {
    pub about: &'static str,
    pub man: ManSections,
    pub examples: &'static str,
    pub deck: &'static str,
    pub format: &'static str,
    pub new: &'static str,
    pub no_jokers: &'static str,
    pub packs: &'static str,
    pub order: &'static str,
    pub show: &'static str,
    pub show_player: &'static str,
    pub shuffle: &'static str,
    pub seed: &'static str,
    pub remaining: &'static str,
    pub deal: &'static str,
    pub deal_examples: &'static str,
    pub players: &'static str,
    pub cards_each: &'static str,
    pub deal_shuffle: &'static str,
    pub deal_sort: &'static str,
    pub delete: &'static str,
    pub delete_examples: &'static str,
    pub delete_cards: &'static str,
    pub delete_stock: &'static str,
    pub delete_player: &'static str,
    pub delete_round: &'static str,
    pub sort: &'static str,
    pub sort_examples: &'static str,
    pub sort_cards: &'static str,
    pub input: &'static str,
    pub by: &'static str,
    pub reverse: &'static str,
    pub sort_player: &'static str,
    pub sort_packs: &'static str,
    pub draw: &'static str,
    pub draw_count: &'static str,
    pub draw_player: &'static str,
    pub undo: &'static str,
    pub interactive: &'static str,
    pub generate: &'static str,
    pub generate_examples: &'static str,
    pub count: &'static str,
    pub start: &'static str,
    pub threads: &'static str,
    pub output: &'static str,
    pub force: &'static str,
    pub encoding: &'static str,
}

pub fn help() -> &'static Help {
    match plumbing::help_language() {
        Language::English => &english::HELP,
        Language::Chinese => &chinese::HELP,
    }
}
