//! What a lesson page has round the hands of a board: its bidding and its commentary.

use cards::{Card, Seat};
use maud::{Markup, html};
use plumbing::{Message, OutputStyle};

use super::{
    markup::{commentary, strain_sign, suit_sign},
    words::{TableMessage, seat_name},
};
use crate::{
    deal::Board,
    played::{Auction, Call, MadeCall, Play},
    text::one_line,
};

/// Bridge books print an auction from West.
const COLUMNS: [Seat; 4] = [Seat::West, Seat::North, Seat::East, Seat::South];

/// Whether a board has an auction or a comment, and so is better shown as a lesson.
pub fn is_lesson(board: &Board) -> bool {
    let auction = board.played.auction.as_ref();
    let has_calls = board.has_auction && auction.is_none_or(|auction| !auction.calls().is_empty());
    has_calls || !board.played.comments.is_empty()
}

/// A board with its `hands`, or a game that has none. It is empty if there is nothing to show.
pub fn article(board: &Board, hands: Option<Markup>, style: OutputStyle) -> Markup {
    let comments = |is_introduction: bool| {
        let chosen =
            board.played.comments.iter().filter(|it| it.is_introduction == is_introduction);
        html! { @for comment in chosen { p.comment { (commentary(&comment.text)) } } }
    };
    let bidding = bidding(board, style);
    let has_table = hands.is_some() || !bidding.0.is_empty();
    html! {
        @if has_table || !board.played.comments.is_empty() {
            article {
                (comments(true))
                @if has_table {
                    div.board { (hands.unwrap_or_default()) div.bidding { (bidding) } }
                }
                (comments(false))
            }
        }
    }
}

/// The players, their calls with the notes on them, and the contract.
fn bidding(board: &Board, style: OutputStyle) -> Markup {
    let auction = board.played.auction.as_ref().filter(|auction| !auction.calls().is_empty());
    let notes: Vec<&str> =
        auction.iter().flat_map(|it| it.calls()).filter_map(|made| made.note.as_deref()).collect();
    html! {
        @if let Some(auction) = auction {
            table.auction {
                tr {
                    @for seat in COLUMNS {
                        th {
                            (seat_name(style, seat))
                            @if let Some(name) = board.player(seat) { small { (one_line(name)) } }
                        }
                    }
                }
                (rounds(auction, style))
            }
        } @else {
            @for seat in COLUMNS {
                @if let Some(name) = board.player(seat) {
                    p { (seat_name(style, seat)) (style.say(": ", "：")) (one_line(name)) }
                }
            }
        }
        @if !notes.is_empty() {
            ol { @for note in notes { li { (commentary(note)) } } }
        }
        @if let Some(play) = &board.played.play {
            (outcome(play, style))
        } @else if auction.is_some_and(Auction::is_passed_out) {
            p.contract { (TableMessage::PassedOut.words(style)) }
        }
    }
}

fn rounds(auction: &Auction, style: OutputStyle) -> Markup {
    let before_dealer = COLUMNS.into_iter().take_while(|&seat| seat != auction.dealer());
    let mut cells: Vec<Markup> = before_dealer.map(|_| Markup::default()).collect();
    let mut notes = 0;
    for MadeCall { call, is_alerted, note } in auction.calls() {
        notes += usize::from(note.is_some());
        cells.push(html! {
            (call_sign(*call, style))
            @if note.is_some() { sup { (notes) } } @else if *is_alerted { "!" }
        });
    }
    html! {
        @for round in cells.chunks(COLUMNS.len()) {
            tr { @for cell in round { td { (cell) } } }
        }
    }
}

fn call_sign(call: Call, style: OutputStyle) -> Markup {
    match call {
        Call::Pass => html! { (style.say("Pass", "不叫")) },
        Call::Double => html! { (style.say("Dbl", "加倍")) },
        Call::Redouble => html! { (style.say("Rdbl", "再加倍")) },
        Call::Bid(bid) => html! { (bid.level()) (strain_sign(bid.strain())) },
    }
}

/// The contract, the opening lead and the result, as far as they are known.
fn outcome(play: &Play, style: OutputStyle) -> Markup {
    let contract = play.contract();
    html! {
        p.contract {
            (TableMessage::Contract.words(style))
            (contract.bid.level()) (strain_sign(contract.bid.strain()))
            (contract.doubling.letters())
            (TableMessage::Declarer(contract.declarer).words(style))
        }
        @if let Some(&(_, lead)) = play.cards().first() {
            p { (TableMessage::Lead.words(style)) (card_sign(lead)) }
        }
        @if let Some(tricks) = play.result() {
            p { (TableMessage::Result(tricks).words(style)) }
        }
    }
}

fn card_sign(card: Card) -> Markup {
    html! {
        @if let (Some(suit), Some(face)) = (card.suit(), card.face()) { (suit_sign(suit)) (face) }
    }
}
