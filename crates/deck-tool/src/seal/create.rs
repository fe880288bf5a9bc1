//! `seal`.

use std::io::{self, Write};

use cards::{ConditionFault, Values, odds::Reading};
use plumbing::{Console, Error, Message, Progress, SeedLength};

use super::{
    error::SealError, flags::SealFlags, record::Seal, sealed_terms::SealedTerms,
    trial::try_condition, words::SealMessage,
};
use crate::{
    boards::words::BoardsMessage,
    formats::Format,
    terms::{CompiledTerms, Terms, error::TermsError, setup::Purpose},
};

pub fn run(flags: &SealFlags, console: &Console) -> Result<(), Error> {
    if !flags.source.contains(char::is_alphanumeric) {
        return Err(SealError::EmptySource.into());
    }
    if !flags.values.is_empty() {
        return Err(SealError::Values.into());
    }
    if flags.wild.is_some_and(|cards| !cards.is_empty()) {
        return Err(SealError::Wild.into());
    }
    // Terms that cannot be dealt must be refused before anything is published.
    let mut terms = flags.terms.terms(Purpose::Dealing)?;
    terms.wild = flags.wild.unwrap_or(terms.wild);
    if !flags.terms.setup()?.tells_pack() && !flags.terms.has_condition() {
        return Err(SealError::NoPack.into());
    }
    let record = SealedTerms::of(&terms)?;
    let compiled = compile_as_sealed(terms.clone())?;
    terms.check_poker(&compiled.expressions(&[])?)?;
    let series = flags.series.series(&compiled, flags.max_tries.max_tries)?;
    series.whole()?;
    if compiled.condition.selects() {
        let progress = Progress::new(1, console.err, true);
        try_condition(&compiled, series, &plumbing::draw_seed(SeedLength::Full)?, |tried| {
            show_search(&progress, 0, tried, console);
        })?;
    }
    let new = Seal::create(&flags.name, &flags.source, series, record, plumbing::random_bytes()?)?;

    console.tell(&SealMessage::Sealed(&new));
    let text = if flags.format == Format::Json {
        serde_json::to_string(&new).map_err(io::Error::from)?
    } else {
        SealMessage::Fingerprint(&new.fingerprint).words(console.out)
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// A seal records no values and no wild cards. A game gives values only to cards that have none of
/// their own, so a condition that they would change does not compile without them.
fn compile_as_sealed(terms: Terms) -> Result<CompiledTerms, Error> {
    match (Terms { values: Values::PIPS, reading: Reading::Seal3, ..terms }).compile() {
        Err(TermsError::Text(_, error)) if matches!(error.fault, ConditionFault::NoValue(_)) => {
            Err(SealError::Values.into())
        }
        Ok(compiled) if compiled.condition.uses_wild_cards() => Err(SealError::Wild.into()),
        Err(TermsError::Text(_, error))
            if matches!(error.fault, ConditionFault::Unsupported("tricks" | "dds" | "赢墩")) =>
        {
            Err(SealError::Tricks.into())
        }
        result => Ok(result?),
    }
}

pub fn show_search(progress: &Progress, found: u64, tried: u64, console: &Console) {
    progress.advance(found);
    progress.remark(|| BoardsMessage::Tried(tried).words(console.err));
}
