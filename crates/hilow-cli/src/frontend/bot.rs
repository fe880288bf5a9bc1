//! One game as JSON Lines, for programs. It never changes with the language, and saves nothing.

use std::io::{BufRead, Write};

use cards::Seed;
use plumbing::{Failure, OutputStyle, read_answer, truncate_escaped};

use super::reply::Reply;
use crate::{
    coach::Odds,
    engine::Game,
    json::Event,
    messages::{Message, say},
};

/// `errors` is the look of standard error, where a game that is cut short is reported.
pub fn play(
    seed: &Seed,
    input: &mut impl BufRead,
    out: &mut impl Write,
    errors: OutputStyle,
) -> anyhow::Result<()> {
    let mut emit = |event: Event| -> anyhow::Result<()> {
        writeln!(out, "{}", serde_json::to_string(&event)?)?;
        Ok(out.flush()?)
    };
    let mut game = Game::new(seed);
    while let Some(question) = game.question() {
        emit(Event::ask(&question))?;
        let Some(line) = read_answer(input) else {
            return Err(Failure::Refused(say(errors, Message::BotLeft(&question))).into());
        };
        match Reply::read(&line) {
            Some(Reply::Guess(guess)) => {
                game.answer(guess).map_or(Ok(()), |turn| emit(Event::result(&turn)))?;
            }
            Some(Reply::Hint) => emit(Event::Hint(Odds::of(&question)))?,
            Some(Reply::UnseenCards | Reply::Rules | Reply::Quit) | None => {
                let message = &format!(
                    "'{}' is no answer: send higher, lower or hint",
                    truncate_escaped(&line)
                );
                emit(Event::Error { message })?;
            }
        }
    }
    emit(Event::GameOver { score: game.score(), seed: seed.as_str() })
}
