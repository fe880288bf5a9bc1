//! One action on the saved deck, from start to finish.

use std::io::{self, Write};

use plumbing::{Console, Error, Message, OutputStyle};

use super::{
    action::{Action, Note},
    animation,
    error::DeckError,
    output::{check_format, render_report},
    saved::{Report, SavedDeck},
    state::State,
};
use crate::formats::Format;

/// Carries the action out, and prints the notes and the result.
pub fn run_on_deck(
    saved: &SavedDeck,
    action: &Action,
    seen: Option<&State>,
    format: Format,
    console: &Console,
) -> Result<(), Error> {
    let report = perform(saved, action, seen, format)?;
    let result = render_report(format, console.out, action, &report)?;
    let mut out = io::stdout().lock();
    let mut show = || {
        if format == Format::Table {
            animate(action, &report, console, &mut out)?;
        }
        let notes = report
            .outcome
            .notes
            .iter()
            .filter(|note| format == Format::Table || is_for_scripts(note, action, &report));
        for line in note_lines(console.err, notes) {
            console.note(&line);
        }
        out.write_all(&result)?;
        out.flush()
    };
    match show() {
        Err(error) if report.changed && error.kind() != io::ErrorKind::BrokenPipe => {
            Err(DeckError::SavedButNotShown(error).into())
        }
        shown => Ok(shown?),
    }
}

/// Carries the action out, unless the format cannot hold the result, or the deck is no longer the
/// one that the user has `seen` and chosen cards from.
pub fn perform(
    saved: &SavedDeck,
    action: &Action,
    seen: Option<&State>,
    format: Format,
) -> Result<Report, DeckError> {
    saved.perform(action, |before, after, viewer| {
        if seen.is_some_and(|seen| seen != before) {
            return Err(DeckError::ChangedMeanwhile);
        }
        check_format(format, &after.deck, viewer)
    })
}

pub fn look(saved: &SavedDeck) -> Result<Report, DeckError> {
    perform(saved, &Action::SHOW, None, Format::Table)
}

pub fn animate(
    action: &Action,
    report: &Report,
    console: &Console,
    out: &mut impl Write,
) -> io::Result<()> {
    if console.animates && matches!(action, Action::Shuffle { .. }) && report.outcome.has_shuffled()
    {
        animation::riffle(console.out, out)?;
    }
    Ok(())
}

/// Whether a note tells a script anything that it did not ask for itself.
fn is_for_scripts(note: &Note, action: &Action, report: &Report) -> bool {
    match note {
        Note::Shuffled(_) | Note::Cut(_) | Note::Seed(_) if action.seed().is_some() => {
            // A deck that was started for this action has had a shuffle of its own.
            let is_first_shuffle = !matches!(action, Action::Shuffle { .. } | Action::Deal(_));
            is_first_shuffle && report.outcome.notes.contains(&Note::Started)
        }
        Note::Cut(_) => matches!(action, Action::Cut { cards: None, .. }),
        Note::Undone { .. } => false,
        _ => true,
    }
}

/// A line for each note, with a seed on the line of the shuffle or cut that it decided.
pub fn note_lines<'a>(style: OutputStyle, notes: impl Iterator<Item = &'a Note>) -> Vec<String> {
    let notes: Vec<&Note> = notes.collect();
    let together =
        notes.chunk_by(|a, b| matches!((a, b), (Note::Shuffled(_) | Note::Cut(_), Note::Seed(_))));
    let line = |notes: &[&Note]| {
        notes
            .iter()
            .map(|note| note.words(style))
            .collect::<Vec<_>>()
            .join(" ")
            .replace("。 ", "。")
    };
    together.map(line).collect()
}
