//! The help in English.

use plumbing::ManSections;

use crate::messages::help::HelpTexts;

pub const HELP: HelpTexts = HelpTexts {
    about: "Guess whether your card is higher or lower than the dealer's",
    man: ManSections {
        files: "\
~/.local/share/hilow/unfinished.json   Games that can be resumed\n\
~/.local/share/hilow/statistics.json   Every finished game\n\
~/.local/share/hilow/practice.json     Mistakes that you have put right",
        environment: "HILOW_DATA_DIR   Another folder for the saved files",
    },
    examples: "\
Examples:
  hilow               Play, or go on with your last game
  hilow --daily       Play the deal that everyone has today
  hilow --seed demo   Play a deal that a friend can play too
  hilow review        See what was skill and what was luck
  hilow practice      Learn from your mistakes",
    seed: "Play the deal of this seed",
    daily: "Play today's deal (UTC)",
    new: "Drop the game that would be resumed",
    plain: "Play line by line, as suits a screen reader",
    sentences: "Use plain sentences, as suits a screen reader",
    bot: "Play one game as JSON Lines, for a bot",
    rules: "Show the rules",
    tactics: "Show a way to play well, in two steps",
    stats: "Show your statistics",
    review: "Go over a finished game: the last, unless you name one",
    json: "Print JSON",
    simulate: "Let a strategy, or your own bot, play many games",
    simulate_examples: "\
Examples:
  hilow simulate --strategy midpoint
  hilow simulate --games 1000000 --seed test --json",
    games: "How many games (default: 100000, or 1000 for a bot)",
    strategy: "counting (the default), tally, midpoint or random",
    simulate_seed: "The same seed gives the same games",
    review_game: "The game with this number in `stats`; 1 is the oldest",
    review_seed: "The latest game on this seed",
    practice: "Practise in sets of ten: your past mistakes, and close calls",
    a_command: "a program and its arguments, with every quote closed",
    own_bot: "Play your own program, which speaks the protocol of --json",
};
