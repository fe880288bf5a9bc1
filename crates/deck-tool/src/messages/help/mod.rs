//! The main page of the help, and the commands on the saved deck.

mod chinese;
mod english;

use plumbing::ManSections;

use super::language::in_help_language;

pub struct Help {
    pub about: &'static str,
    pub man: ManSections,
    pub examples: &'static str,
    pub deck: &'static str,
    pub new: &'static str,
    pub game: &'static str,
    pub no_jokers: &'static str,
    pub jokers: &'static str,
    pub packs: &'static str,
    pub order: &'static str,
    pub show: &'static str,
    pub show_player: &'static str,
    pub shuffle: &'static str,
    pub seed: &'static str,
    pub remaining: &'static str,
    pub deal: &'static str,
    pub deal_examples: &'static str,
    pub players_in_deal: &'static str,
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
    pub encoding: &'static str,
    pub viewer: &'static str,
    pub pack_faces: &'static str,
    pub trump: &'static str,
    pub move_cards: &'static str,
    pub move_examples: &'static str,
    pub move_named: &'static str,
    pub move_faces: &'static str,
    pub top: &'static str,
    pub bottom: &'static str,
    pub random: &'static str,
    pub random_seed: &'static str,
    pub all: &'static str,
    pub keep: &'static str,
    pub from: &'static str,
    pub to: &'static str,
    pub under: &'static str,
    pub face_down: &'static str,
    pub face_up: &'static str,
    pub cut: &'static str,
    pub cut_count: &'static str,

    // What a flag takes, for the error about a value that it does not.
    pub an_encoding: &'static str,
    pub a_trump: &'static str,
    pub a_player: &'static str,
    pub a_viewer: &'static str,
    pub an_order: &'static str,
    pub an_order_without_repeats: &'static str,
}

pub fn help() -> &'static Help {
    in_help_language(&Help::ENGLISH, &Help::CHINESE)
}
