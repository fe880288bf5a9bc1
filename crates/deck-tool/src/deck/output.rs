//! The saved deck after an action, in any format. All of it is made from the viewer's view.

use cards::{BridgeDeal, Card, Deck, DeckView, PackCount, SortBy, Sorting, Viewer};
use plumbing::OutputStyle;

use super::{
    action::Action,
    error::DeckError,
    saved::Report,
    tables::{Piles, main_piles, render_tables},
};
use crate::{
    boards::writer::DealWriter,
    deal::Board,
    formats::{Format, csv, json, push, text},
};

/// Refuses a deck that the format cannot hold.
pub fn check_format(format: Format, deck: &Deck, viewer: Viewer) -> Result<(), DeckError> {
    if format.is_bridge() {
        if deck.pack().copies() != PackCount::ONE {
            return Err(DeckError::SeveralPacksInBridge);
        }
        BridgeDeal::from_hands(&visible_hands(&deck.view(viewer)))?;
    }
    Ok(())
}

pub fn render_report(
    format: Format,
    style: OutputStyle,
    action: &Action,
    report: &Report,
) -> Result<Vec<u8>, DeckError> {
    let deck = report.view();
    let mut out = Vec::new();
    match (format, action) {
        (Format::Table, _) => {
            out = render_tables(style, action, report, Piles::Concerned).into_bytes();
        }
        (Format::Json, _) => json::write_deck(&deck, report.seed(), &report.moved(), &mut out),
        (Format::Csv, _) => csv::write_deck(&deck, &mut out),
        (Format::Text, Action::Draw { .. } | Action::Move(_)) => {
            text::write_hand(report.moved(), &mut out);
        }
        (Format::Text, Action::Show { player: Some(player) }) => {
            text::write_hand(
                deck.hands.get(player.index()).into_iter().flat_map(|hand| hand.iter()),
                &mut out,
            );
        }
        (Format::Text, _) => {
            for pile in main_piles(&deck) {
                text::write_hand(pile.iter(), &mut out);
            }
        }
        (Format::Pbn | Format::Line | Format::Lin | Format::Diagram | Format::Html, _) => {
            let mut writer =
                DealWriter::new(format, style, Sorting::new(SortBy::Suit, report.state.ranking));
            writer.print(1, &Board::default(), &visible_hands(&deck), &mut out)?;
            writer.finish(&mut out);
            push(&mut out, writer.ending());
        }
    }
    Ok(out)
}

/// A hidden hand is empty, which the bridge formats write as unknown.
fn visible_hands(deck: &DeckView) -> Vec<Vec<Card>> {
    deck.hands.iter().map(|hand| hand.visible().to_vec()).collect()
}
