//! `odds`: the chance of a condition, and the spread of a number.

pub mod flags;
mod method;
pub mod now;
mod output;
mod pairs;
mod range;
mod tables;
mod words;

use std::io::{self, Write};

use cards::{
    CardCount, Player, PlayerCount, Seed,
    odds::{Odds, Questions},
};
use flags::{OddsFlags, OddsFormat};
use output::{odds_as_csv, odds_as_json};
use plumbing::{Console, Error};
use tables::{DealSource, odds_tables};

use crate::{
    boards::input::{Part, Source},
    formats::ReadOptions,
    terms::{
        CompiledTerms, Terms, error::TermsError, file_tally::Inquiry, read_ahead::ReadAhead,
        setup::Purpose,
    },
    threads,
};

pub fn run(flags: &OddsFlags, console: &Console) -> Result<(), Error> {
    if !flags.input.is_empty() {
        return count_files(flags, flags.format, console);
    }
    let (compiled, questions, source) = compile(flags, console)?;
    let questions = questions.with_ranges(&flags.range).map_err(TermsError::Odds)?;
    let (odds, seed) = method::answer(&compiled, questions, &flags.method, console)?;
    print(&odds, seed.as_ref(), flags.format, || {
        odds_tables(console.out, &odds, &compiled.condition, source)
    })
}

fn compile<'a>(
    flags: &'a OddsFlags,
    console: &Console,
) -> Result<(CompiledTerms, Questions, DealSource<'a>), Error> {
    if flags.now {
        let (compiled, questions, viewer) = now::compile(flags, console)?;
        return Ok((compiled, questions, DealSource::Deck(viewer)));
    }
    let terms = terms(flags)?;
    if let Some(stop) = &flags.until {
        let compiled = terms.compile_for(terms.drawing_plan()?)?;
        let questions = compiled.questions_until(stop, &flags.questions)?;
        return Ok((compiled, questions, DealSource::Drawing(stop)));
    }
    let compiled = terms.compile()?;
    let questions = compiled.questions(&flags.questions)?;
    terms.check_poker(&questions)?;
    Ok((compiled, questions, DealSource::Plan))
}

fn print(
    odds: &Odds,
    seed: Option<&Seed>,
    format: OddsFormat,
    tables: impl FnOnce() -> String,
) -> Result<(), Error> {
    let text = match format {
        OddsFormat::Table => tables(),
        OddsFormat::Json => odds_as_json(odds, seed).map_err(io::Error::from)?,
        OddsFormat::Csv => odds_as_csv(odds),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Answers over the deals of `--input`.
fn count_files(flags: &OddsFlags, format: OddsFormat, console: &Console) -> Result<(), Error> {
    let setup = flags.terms.setup()?;
    let terms = flags.terms.terms(Purpose::Asking)?.with_rules(&flags.rules);
    let options = ReadOptions { packs: setup.copies(), encoding: flags.terms.encoding.given };
    let threads = threads::count(flags.method.threads);
    let inquiry = Inquiry { setup, terms, questions: Some(&flags.questions), threads };
    let solves = inquiry.solves();
    let mut tally = None;
    for path in &flags.input {
        let mut input = Source { path, options, console, shows_progress: !solves }.open()?;
        let mut ahead = ReadAhead::new(solves, threads, console.err);
        while let Some(part) = ahead.next(&mut input, tally.as_mut()).transpose()? {
            input.note_all_but_hands(&part);
            if let Part::Entry(entry) = part
                && entry.has_deal()
            {
                inquiry.test(&mut tally, &entry.deal, path)?;
            }
        }
    }
    // A file without a deal has been refused.
    let Some(tally) = tally else { return Ok(()) };
    let odds = tally.odds();
    print(odds, None, format, || {
        odds_tables(console.out, odds, &tally.compiled.condition, DealSource::Files)
    })
}

fn terms(flags: &OddsFlags) -> Result<Terms, Error> {
    let setup = flags.terms.setup()?;
    let community = flags.community.or(setup.game.and_then(|game| game.community));
    let mut terms = flags.terms.terms(Purpose::Asking)?.with_rules(&flags.rules);
    terms.community = community;
    terms.may_give_faces = true;
    terms.without.clone_from(&flags.without);
    terms.players = match setup.players {
        Some(players) => players,
        None if setup.game.is_some() && setup.cards.is_none() && community.is_none() => {
            terms.players
        }
        None => {
            let ranged = flags.range.iter().map(|&(player, _)| player);
            usual_players(&terms, ranged.chain(terms.last_given()?).max())?
        }
    };
    Ok(terms)
}

/// With a community, there are two players, or as many as are named. Otherwise there are four.
/// Either number is lowered where the pack has too few cards.
fn usual_players(terms: &Terms, last_named: Option<Player>) -> Result<PlayerCount, TermsError> {
    let usual = match terms.community {
        Some(_) => last_named.map_or(2, |last| last.get().max(2)),
        None => terms.players.get(),
    };
    let shared = terms.community.map_or(0, CardCount::get);
    let for_players = terms.short_pack()?.size().saturating_sub(shared);
    let most = terms.cards.map_or(usual, |cards| for_players / cards.get());
    Ok(PlayerCount::new(usual.min(most)).unwrap_or(PlayerCount::ONE))
}
