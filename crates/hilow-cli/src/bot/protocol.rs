//! One game as JSON Lines. It never changes with the language, and saves nothing.

use plumbing::truncate_escaped;

use crate::{
    coach::Odds,
    engine::{Game, Question},
    json::BotEvent,
    reply::Reply,
};

/// The other end of the protocol.
pub trait Peer {
    type Error;

    fn send(&mut self, event: &BotEvent) -> Result<(), Self::Error>;

    /// The line that answers the `ask` for this question.
    fn receive(&mut self, question: &Question) -> Result<String, Self::Error>;
}

/// Plays a game to its end, and then tells the `seed`, if that is given.
pub fn play_game<P: Peer>(
    game: &mut Game,
    seed: Option<&str>,
    peer: &mut P,
) -> Result<(), P::Error> {
    while let Some(question) = game.question() {
        peer.send(&BotEvent::ask(&question))?;
        let line = peer.receive(&question)?;
        match Reply::read(&line) {
            Some(Reply::Guess(guess)) => {
                game.answer(guess).map_or(Ok(()), |turn| peer.send(&BotEvent::result(&turn)))?;
            }
            Some(Reply::Hint) => peer.send(&BotEvent::Hint(Odds::of(&question)))?,
            Some(Reply::UnseenCards | Reply::Rules | Reply::Tactics | Reply::Quit) | None => {
                let message = &format!(
                    "'{}' is no answer: send higher, lower or hint",
                    truncate_escaped(&line)
                );
                peer.send(&BotEvent::Error { message })?;
            }
        }
    }
    peer.send(&BotEvent::GameOver { score: game.score(), seed })
}
