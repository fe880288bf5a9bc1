//! The main page of the help, and the commands on the saved deck, in English.

use plumbing::ManSections;

use super::Help;

impl Help {
    pub const ENGLISH: Self = Self {
        about: "Shuffle, deal, delete and sort a deck of cards",
        man: ManSections {
            files: "\
~/.local/share/deck-tool/deck.json\n    The deck, and the steps that undo takes back",
            environment: "DECK_TOOL_DECK   Another deck file, unless --deck is given
DECK_TOOL_AS     Whose view to show, unless --as is given",
        },
        examples: "\
Examples:
  deck-tool deal --shuffle --sort suit   Deal four sorted hands
  deck-tool delete --player 2 5          Delete player 2's fifth card
  deck-tool undo                         Take that back
  deck-tool sort As 10h 2c               Sort cards of your own
  deck-tool odds --cards 5 'kind >= 3'   The chance of three of a kind
  deck-tool play hearts                  Play with friends
  deck-tool interactive                  Choose from a menu
  deck-tool generate --count 32 --output tuesday.pbn

The deck is saved between commands. Each command has its own --help.",
        deck: "Use another deck file (also: DECK_TOOL_DECK)",
        new: "Start over with a new deck",
        game: "The pack, hands and order of bridge, hearts, poker, crazy-eights, holdem, blackjack, euchre, doudizhu or guandan",
        no_jokers: "Leave the jokers out: 52 cards to a pack",
        jokers: "Put the jokers in: 54 cards to a pack",
        packs: "Use N packs together, up to 16",
        order: "ace-high (the default), ace-low, doudizhu, or the highest cards and faces, such as A,10",
        show: "Show the deck as it lies",
        show_player: "Show only this player's hand",
        shuffle: "Gather the cards and shuffle them",
        seed: "Shuffle with this seed; the same seed gives the same cards",
        remaining: "Shuffle only the stock, and leave the hands",
        deal: "Deal from the top of the stock",
        deal_examples: "\
Examples:
  deck-tool deal --shuffle --sort suit   All the cards, to four players
  deck-tool deal --players 6 --cards 2   Two cards each, to six players",
        players_in_deal: "How many players, up to 64 (default: as before, or 4)",
        players: "How many players, up to 64 (default: 4)",
        cards_each: "How many cards each (default: all there are)",
        deal_shuffle: "Gather and shuffle first",
        deal_sort: "Sort the hands by face or suit",
        delete: "Delete cards by position or by name",
        delete_examples: "\
Examples:
  deck-tool delete 5 7               The 5th and 7th cards of the stock
  deck-tool delete Qs \"big joker\"    These cards, wherever they are
  deck-tool delete --player 2 1      Player 2's first card
  deck-tool delete --round 1 1 1 1   Every player's first card",
        delete_cards: "Positions such as 5 or 13-17, or names such as S-Q; with none, you are asked",
        delete_stock: "Delete from the stock",
        delete_player: "Delete from this player's hand",
        delete_round: "Delete one card from each player who holds any",
        sort: "Sort the saved deck, the cards given, or a file",
        sort_examples: "\
Examples:
  deck-tool sort --by suit            The hands, or else the stock
  deck-tool sort As 10h \"red joker\"   These cards, as one hand
  deck-tool sort --input club.pbn     Every deal in a file",
        sort_cards: "Cards to sort instead of the saved deck",
        input: "Sort a text, JSON, CSV, PBN or LIN file; - is standard input",
        by: "face (the default) or suit",
        reverse: "Put the lowest card first",
        sort_player: "Sort only this player's hand",
        sort_packs: "Allow N of each card in a deal",
        draw: "Turn up cards from the top of the stock",
        draw_count: "How many cards (default: 1)",
        draw_player: "Give them to this player",
        undo: "Take back the last change, up to 100 times",
        interactive: "Do all this from a menu",
        play: "Play a game with friends, taking turns at one keyboard",
        play_examples: "\
Examples:
  deck-tool play doudizhu
  deck-tool play crazy-eights --players 3
  deck-tool play                            Resume the hand",
        play_game: "The game to start; without it, the hand is resumed",
        play_players: "How many play (default: as in the game)",
        play_cards: "How many cards each gets (default: as in the game)",
        force_hand: "Do it even while a hand is being played",
        encoding: "The encoding of the file, such as gbk or windows-1252 (default: UTF-8)",
        viewer: "Show only what player P, or the table, can see (also: DECK_TOOL_AS)",
        pack_faces: "What a pack holds, such as 9-A or 4-A,jokers",
        trump: "The trump suit, or none",
        move_cards: "Move cards between hands, piles and the stock",
        move_examples: "\
Examples:
  deck-tool move Qs 2h --to discard             These cards, wherever they are
  deck-tool move 1 4 7 --from 1 --to 2          Pass three cards
  deck-tool move --top 3 --to flop              From the stock to a new pile
  deck-tool move --top 1 --to burn --face-down
  deck-tool move --all --from hands --to discard

A place is stock, drawn, deleted, a player's number, or any name for a pile.",
        move_named: "Cards by name, or by position in --from",
        move_faces: "Cards by face, the lowest suit first, such as 33344",
        top: "The top N cards",
        bottom: "The bottom N cards",
        random: "N cards at random",
        random_seed: "The same seed gives the same choice",
        all: "All the cards",
        keep: "Leave the top N",
        from: "A place, or hands for every hand (default: the stock; for a name, anywhere)",
        to: "Where the cards go, one at a time, each on top",
        under: "Put each card beneath instead",
        face_down: "Keep this pile face down, also after it empties",
        face_up: "Turn this pile face up",
        cut: "Put the top cards of the stock beneath the rest",
        cut_count: "How many cards (default: at random)",

        an_encoding: "a name such as utf-8, gbk, big5 or latin1",
        a_trump: "spades, hearts, diamonds, clubs or none",
        a_player: "a player from 1 to 64, or a seat such as north",
        a_viewer: "a player from 1 to 64, a seat such as north, table or all",
        an_order: "ace-high, ace-low, doudizhu, or a list of cards and faces such as A,10",
        an_order_without_repeats: "a list in which no face or card comes twice",
    };
}
