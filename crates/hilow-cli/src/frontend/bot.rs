//! `hilow --json`: the bot protocol on standard input and output.

use std::io::{self, Write};

use cards::Seed;
use plumbing::{Failure, Message, OutputStyle, read_answer};

use crate::{
    bot::{Peer, play_game},
    engine::{Game, Question},
    json::BotEvent,
    refusal::Refusal,
};

/// `errors` is the style of standard error, where a game that is cut short is reported.
pub fn play(seed: &Seed, errors: OutputStyle) -> anyhow::Result<()> {
    play_game(&mut Game::new(seed), Some(seed.as_str()), &mut StandardStreams { errors })
}

struct StandardStreams {
    errors: OutputStyle,
}

impl Peer for StandardStreams {
    type Error = anyhow::Error;

    fn send(&mut self, event: &BotEvent) -> anyhow::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "{}", serde_json::to_string(event)?)?;
        Ok(out.flush()?)
    }

    fn receive(&mut self, question: &Question) -> anyhow::Result<String> {
        let refusal = Refusal::BotLeft { round: question.round(), turn: question.turn() };
        let ended = || Failure::Refused(refusal.words(self.errors)).into();
        read_answer(&mut io::stdin().lock()).ok_or_else(ended)
    }
}
