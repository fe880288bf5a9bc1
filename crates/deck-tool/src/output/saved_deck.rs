//! The saved deck after an action, in any format.

use cards::{BridgeDeal, Deck, PackCount, SortBy, Sorting};
use plumbing::OutputStyle;

use super::DealWriter;
use crate::{
    deal::Board,
    formats::{Format, csv, json, text},
    saved::{Action, DeckError, Report},
    tables::{Piles, main_piles, render_tables},
};

/// Refuses a deck that the format cannot hold.
pub fn check_format(format: Format, deck: &Deck) -> Result<(), DeckError> {
    if format.is_bridge() {
        if deck.pack().copies() != PackCount::ONE {
            return Err(DeckError::SeveralPacksInBridge);
        }
        BridgeDeal::from_hands(deck.hands())?;
    }
    Ok(())
}

pub fn render_report(
    format: Format,
    style: OutputStyle,
    action: &Action,
    report: &Report,
) -> Result<Vec<u8>, DeckError> {
    let deck = &report.state.deck;
    let mut out = Vec::new();
    match (format, action) {
        (Format::Table, _) => {
            out = render_tables(style, action, report, Piles::Concerned).into_bytes();
        }
        (Format::Json, _) => json::write_deck(deck, report.state.seed.as_ref(), &mut out),
        (Format::Csv, _) => csv::write_deck(deck, &mut out),
        (Format::Text, Action::Draw { .. }) => text::write_hand(&report.outcome.moved, &mut out),
        (Format::Text, Action::Show { player: Some(player) }) => {
            text::write_hand(deck.hand(*player)?, &mut out);
        }
        (Format::Text, _) => text::write_hands(&main_piles(deck), &mut out),
        (Format::Pbn | Format::Line, _) => {
            let sorting = Sorting::new(SortBy::Suit, report.state.order);
            DealWriter::new(format, style, sorting).print(
                1,
                &Board::default(),
                deck.hands(),
                &mut out,
            )?;
        }
    }
    Ok(out)
}
