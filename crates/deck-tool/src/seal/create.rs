//! `seal`.

use std::io::{self, Write};

use plumbing::{Console, SeedLength};

use super::{error::SealError, flags::SealFlags, record::Seal, trial::try_condition};
use crate::{
    boards::progress::Progress,
    error::Error,
    formats::{FileError, Format, FormatError, InputError, InputFault},
    messages::{generate::GenerateMessage, say, seal::SealMessage},
    terms::{error::TermsError, setup::Purpose},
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
        return Err(TermsError::SecondWhere.into());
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

pub fn show_search(progress: &Progress, found: u64, tried: u64, console: &Console) {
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
            | TermsError::SecondWhere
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
