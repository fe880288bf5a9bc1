//! `hilow --json`: the bot protocol on standard input and output.

use std::io::{self, Write};

use cards::Seed;
use plumbing::read_answer;

use crate::{
    bot::{Peer, play_game},
    engine::{Game, Question},
    json::BotEvent,
    refusal::Refusal,
};

pub fn play(seed: &Seed) -> Result<(), plumbing::Error> {
    play_game(&mut Game::new(seed), Some(seed.as_str()), &mut StandardStreams)
}

struct StandardStreams;

impl Peer for StandardStreams {
    type Error = plumbing::Error;

    fn send(&mut self, event: &BotEvent) -> Result<(), plumbing::Error> {
        let mut out = io::stdout().lock();
        writeln!(out, "{}", serde_json::to_string(event).map_err(io::Error::from)?)?;
        Ok(out.flush()?)
    }

    fn receive(&mut self, question: &Question) -> Result<String, plumbing::Error> {
        let refusal = Refusal::BotLeft { round: question.round(), turn: question.turn() };
        Ok(read_answer(&mut io::stdin().lock()).ok_or(refusal)?)
    }
}
