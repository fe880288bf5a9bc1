//! `odds`: the chance of a condition, and the spread of a number.

use std::io::{self, Write};

use cards::{PlayerCount, ShuffleNumber};
use plumbing::{Console, SeedLength};

use super::progress::Progress;
use crate::{
    cli::OddsFlags,
    error::Error,
    formats::Format,
    messages::say,
    odds::{self, OddsError, Question},
    output::odds_as_json,
    saved::Note,
    tables::odds_tables,
    threads,
};

const USUAL_TRIES: u64 = 1_000_000;

pub fn run(flags: &OddsFlags, format: Format, console: &Console) -> Result<(), Error> {
    if !matches!(format, Format::Table | Format::Json) {
        return Err(OddsError::Format.into());
    }
    let mut terms = flags.terms.terms()?;
    if let (None, Some(cards)) = (flags.terms.players, terms.cards) {
        let most = (terms.pack.size() / cards.get()).clamp(1, PlayerCount::FOUR.get());
        terms.players = PlayerCount::new(most).unwrap_or(PlayerCount::FOUR);
    }
    let mut compiled = terms.compile()?;
    let questions = Question::all(&flags.questions, &mut compiled)?;

    let tries = flags.tries.or(compiled.script.generate);
    let exact = if tries.is_none() { odds::count(&compiled, &questions)? } else { None };
    let (odds, seed) = if let Some(odds) = exact {
        (odds, flags.seed.clone())
    } else {
        let seed =
            flags.seed.clone().map_or_else(|| plumbing::draw_seed(SeedLength::Spoken), Ok)?;
        if flags.seed.is_none() {
            console.note(&say(console.err, Note::Seed(seed.clone())));
        }
        let last = ShuffleNumber::new(tries.unwrap_or(USUAL_TRIES)).map_err(anyhow::Error::from)?;
        let progress = Progress::new(last.get(), console.err, true);
        let advance = |deals| progress.advance(deals);
        let threads = threads::count(flags.threads);
        (odds::sample(&compiled, &questions, &seed, last, threads, advance)?, Some(seed))
    };
    let text = if format == Format::Json {
        odds_as_json(&odds, &questions, seed.as_ref()).map_err(io::Error::from)?
    } else {
        odds_tables(console.out, &odds, &questions, compiled.condition.is_some())
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
