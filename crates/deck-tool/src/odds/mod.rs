//! `odds`: the chance of a condition, and the spread of a number.

pub mod flags;
mod output;
mod pairs;
mod range;
mod tables;
mod words;

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use cards::{
    CardCount, Player, PlayerCount, Seed, ShuffleNumber,
    odds::{Effort, Odds, OddsError, Questions},
};
use flags::{OddsFlags, OddsFormat};
use output::{odds_as_csv, odds_as_json};
use plumbing::{Console, Error, SeedLength};
use tables::{DealSource, odds_tables};
use words::OddsMessage;

use crate::{
    boards::{
        input::{Part, Source},
        progress::Progress,
    },
    formats::ReadOptions,
    terms::{CompiledTerms, Terms, error::TermsError, file_tally::Inquiry, setup::Purpose},
    threads::{self, Batch},
};

pub fn run(flags: &OddsFlags, console: &Console) -> Result<(), Error> {
    let format = flags.format;
    if !flags.input.is_empty() {
        return count_files(flags, format, console);
    }
    let terms = terms(flags)?;
    let (compiled, questions, source) = if let Some(stop) = &flags.until {
        let compiled = terms.compile_for(terms.drawing_plan()?)?;
        let questions = compiled.questions_until(stop, &flags.questions)?;
        (compiled, questions, DealSource::Drawing(stop))
    } else {
        let compiled = terms.compile()?;
        let questions = compiled.questions(&flags.questions)?;
        if terms.cards.is_none() && questions.uses_poker() {
            return Err(TermsError::PokerWithoutCards.into());
        }
        (compiled, questions, DealSource::Plan)
    };
    let questions = questions.with_ranges(&flags.range).map_err(TermsError::Odds)?;
    let questions = questions.with_threads(threads::count(flags.threads));
    let run = Run { flags, compiled: &compiled, questions, console };

    let mut seed = compiled.seed(flags.seed.as_ref());
    let odds = if let Some(odds) =
        run.count().map_err(|error| compiled.explain(error, Some(&run.questions)))?
    {
        odds
    } else {
        let drawn = seed.take().map_or_else(|| run.draw_seed(), Ok)?;
        run.sample(seed.insert(drawn))?
    };
    print(&odds, seed.as_ref(), format, || {
        odds_tables(console.out, &odds, &compiled.condition, source)
    })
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
    let inquiry = Inquiry { setup, terms, questions: Some(&flags.questions) };
    let mut tally = None;
    for path in &flags.input {
        let mut input = Source { path, options, console, shows_progress: true }.open()?;
        while let Some(part) = input.next().transpose()? {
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

struct Run<'a> {
    flags: &'a OddsFlags,
    compiled: &'a CompiledTerms,
    questions: Questions,
    console: &'a Console,
}

impl Run<'_> {
    /// The size of the sample, if the command line or the script asks for one.
    fn tries(&self) -> Option<ShuffleNumber> {
        let of_script = self.compiled.script.as_ref().and_then(|script| script.generate);
        ShuffleNumber::new(self.flags.tries.or(of_script)?).ok()
    }

    /// The exact odds, unless a sample is asked for or they are too much work.
    fn count(&self) -> Result<Option<Odds>, OddsError> {
        if self.flags.exact || self.tries().is_none() && self.questions.is_about_one_small_hand() {
            let progress = Progress::of_share(self.console.err);
            self.questions.count(Effort::Thorough, |share| progress.show_share(share)).map(Some)
        } else if self.tries().is_some() {
            Ok(None)
        } else {
            self.questions.count_if_quick()
        }
    }

    fn draw_seed(&self) -> Result<Seed, Error> {
        let seed = plumbing::draw_seed(SeedLength::Spoken)?;
        self.console.tell(&OddsMessage::Seed(&seed));
        Ok(seed)
    }

    fn sample(&self, seed: &Seed) -> Result<Odds, TermsError> {
        let all = Batch {
            first: ShuffleNumber::ONE,
            last: self.tries().unwrap_or(Questions::USUAL_TRIES),
        };
        let progress = Progress::new(all.deals(), self.console.err, true);
        let mut search = self.questions.search(seed);
        let mut total = search.empty_sample();
        let batches = all.split(search.batch_size());
        let work = move |batch: Batch, sample: &mut Option<Result<Odds, OddsError>>| {
            *sample = Some(search.sample(batch.first..=batch.last));
        };
        threads::in_order(batches, threads::count(self.flags.threads), work, |batch, sample| {
            if let Some(sample) = sample.take() {
                sample
                    .and_then(|sample| total.merge(&sample))
                    .map_err(|error| self.compiled.explain(error, Some(&self.questions)))?;
            }
            progress.advance(batch.deals());
            Ok::<_, TermsError>(ControlFlow::Continue(()))
        })?;
        Ok(total)
    }
}
