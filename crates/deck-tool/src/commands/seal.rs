//! `seal` and `verify`.

use std::io::{self, Write};

use plumbing::{Console, SeedLength};
use serde_json::json;

use super::{
    input::{Part, Source},
    progress::Progress,
};
use crate::{
    cli::{SealFlags, VerifyFlags},
    error::Error,
    formats::{FileError, Format, FormatError, InputError, InputFault, ReadOptions, pbn::Game},
    messages::{generate::GenerateMessage, say, seal::SealMessage},
    seal::{Checker, NotCompared, OpenSeal, Seal, SealError, UnusedText, try_condition},
    terms::{Purpose, TermsError},
};

pub fn seal(flags: &SealFlags, format: Format, console: &Console) -> Result<(), Error> {
    if !flags.source.contains(char::is_alphanumeric) {
        return Err(SealError::EmptySource.into());
    }
    // Terms that cannot be dealt must be refused before anything is published.
    let terms = flags.terms.terms(Purpose::Dealing)?;
    if !flags.terms.setup()?.tells_pack() && !flags.terms.has_condition() {
        return Err(SealError::NoPack.into());
    }
    if !terms.more_conditions.is_empty() {
        return Err(TermsError::SecondCondition.into());
    }
    let compiled = terms.compile()?;
    let series = flags.series.series(&compiled, flags.max_tries.max_tries)?;
    series.whole()?;
    if compiled.condition.selects() {
        let progress = Progress::new(1, console.err, true);
        try_condition(&compiled, series, &plumbing::draw_seed(SeedLength::Full)?, |tried| {
            show_search(&progress, 0, tried, console);
        })?;
    }
    let new = Seal::create(&flags.name, &flags.source, series, terms, plumbing::random_bytes()?)?;

    console.note(&say(console.err, SealMessage::Sealed(&new)));
    let text = if format == Format::Json {
        serde_json::to_string(&new).map_err(io::Error::from)?
    } else {
        say(console.out, SealMessage::Fingerprint(&new.fingerprint))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn verify(flags: &VerifyFlags, format: Format, console: &Console) -> Result<(), Error> {
    let posted = flags.fingerprint.as_deref();
    let open = OpenSeal::open(&flags.seal, flags.secret.as_deref(), &flags.value, posted)?;
    let not_compared = check_boards(&open, flags, console).map_err(with_advice_for_seal)?;
    let old_reading = open.seal.may_drop_lengths().then_some(SealMessage::MayDropLengths);

    let text = if format == Format::Json {
        let OpenSeal { seal, value, fingerprint, .. } = &open;
        json!({
            "boards": seal.count, "source": seal.source, "terms": seal.terms,
            "value": value.as_str(),
            "fingerprint": fingerprint, "fingerprint_checked": posted.is_some(),
            "not_compared": not_compared, "may_drop_lengths": old_reading.is_some(),
        })
        .to_string()
    } else {
        let facts = [
            open.seal.picks_boards().then_some(SealMessage::Terms(&open.seal.terms)),
            old_reading,
            Some(SealMessage::Verified(&open, &flags.value)),
            not_compared.dealer.then_some(SealMessage::DealerNotCompared),
            not_compared.vulnerability.then_some(SealMessage::VulnerabilityNotCompared),
            Some(SealMessage::Fingerprint(&open.fingerprint)),
            Some(SealMessage::FingerprintChecked(posted.is_some())),
        ];
        let lines: Vec<String> =
            facts.into_iter().flatten().map(|fact| say(console.out, fact)).collect();
        lines.join("\n")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn check_boards(
    open: &OpenSeal,
    flags: &VerifyFlags,
    console: &Console,
) -> Result<NotCompared, Error> {
    let progress = Progress::new(open.seal.count.get(), console.err, true);
    let show_progress = |found, tried| show_search(&progress, found, tried, console);
    let mut checker = Checker::new(open, flags.max_tries.max_tries, &show_progress)?;
    let options =
        ReadOptions { packs: open.seal.terms.pack.copies(), encoding: flags.encoding.given };
    let mut unused_text = UnusedText::default();
    for part in (Source { path: &flags.input, options, console, shows_progress: false }).open()? {
        match part? {
            Part::Unused(unused) => unused_text.check(&unused)?,
            Part::Entry(entry) => {
                let mut unused = entry.game.iter().flat_map(Game::unused);
                unused.try_for_each(|unused| unused_text.check(&unused))?;
                drop(unused);
                if entry.has_deal() {
                    unused_text.start_board();
                    checker.check(entry.deal)?;
                }
            }
        }
    }
    Ok(checker.finish()?)
}

fn show_search(progress: &Progress, found: u64, tried: u64, console: &Console) {
    progress.advance(found);
    progress.remark(|| say(console.err, GenerateMessage::Tried(tried)));
}

/// Replaces an error that advises a change to the terms, which nobody can make to those of a seal.
pub fn with_advice_for_seal(error: Error) -> Error {
    match error {
        Error::Terms(error) | Error::Seal(SealError::Search(error)) => match error {
            TermsError::NoneFit { tries, .. } => SealError::TooRare(tries).into(),
            TermsError::DivisionByZero(..) | TermsError::Threads(_) => error.into(),
            TermsError::PackTooSmall(_)
            | TermsError::Text(..)
            | TermsError::BadGive(_)
            | TermsError::GivenCards(_)
            | TermsError::Give(_)
            | TermsError::SecondCondition
            | TermsError::NoCount
            | TermsError::NoQuestion
            | TermsError::PastLastDeal
            | TermsError::MixNotMet { .. }
            | TermsError::Impossible
            | TermsError::ImpossibleMix(_)
            | TermsError::Odds(_) => SealError::Undealable.into(),
        },
        Error::Format(FormatError::NeverBridge) => SealError::NotBridge.into(),
        Error::Input(FileError {
            error: InputError { line, fault: InputFault::TooManyCopies { card, .. } },
            ..
        }) => SealError::TooManyCopies(line, card).into(),
        Error::Input(file)
            if matches!(
                file.error.fault,
                InputFault::Notation(_) | InputFault::BadDiagram | InputFault::NoCardColumn
            ) =>
        {
            SealError::NotReadBack(file).into()
        }
        _ => error,
    }
}
