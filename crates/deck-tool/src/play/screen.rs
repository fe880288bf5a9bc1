//! The screen of a turn: what everyone can see, and below it one player's hand.

use cards::{Card, DeckView, PileName, Place, Player, Seen, SortBy, Sorting, Viewer};
use comfy_table::CellAlignment;
use plumbing::{Message, OutputStyle, Tone, width_of};

use super::words::{AnswerKind, TurnMessage};
use crate::{
    deck::{
        state::State,
        turns::{Ending, Turn, Turns, piles, plays::Play},
        words::DeckMessage,
    },
    formats::tables::{card_list, card_or_back, table_width, words::TableMessage},
};

/// Where no screen sets a limit, no more plays than this are listed.
const MAX_PLAYS: usize = 24;

/// The parts of the screen. Each is some whole lines.
pub struct TurnScreen {
    style: OutputStyle,
    players: String,
    open_cards: String,
    /// Since the last take, the earliest first.
    plays: Vec<String>,
    notices: String,
    hand: String,
}

impl TurnScreen {
    pub fn new(style: OutputStyle, state: &State, turns: &Turns, shows_hand: bool) -> Self {
        let player = turns.player();
        let view = state.deck.view(if shows_hand { Viewer::Player(player) } else { Viewer::Table });
        let plays = turns.plays.with_cards(&state.deck).into_iter();
        let hand = || own_hand(style, &view, player, Sorting::new(state.sort, state.ranking));
        Self {
            style,
            players: players_table(style, &view, turns),
            open_cards: open_cards(style, &view),
            plays: plays.map(|(play, cards)| play_line(style, play, cards)).collect(),
            notices: notices(style, state, turns),
            hand: if shows_hand { hand() } else { String::new() },
        }
    }

    /// All of it, with as many of the latest plays as fit in so many rows.
    pub fn in_rows(&self, rows: Option<usize>) -> String {
        let Self { players, open_cards, notices, hand, .. } = self;
        let gap = if hand.is_empty() { "" } else { "\n" };
        let with_plays =
            |count| format!("{players}{open_cards}{}{notices}{gap}{hand}", self.last_plays(count));
        let Some(rows) = rows else { return with_plays(MAX_PLAYS) };
        let fitting = (1..=self.plays.len().clamp(1, rows.max(1))).rev().map(with_plays);
        // If even one is too much, the first page gets what the player needs most.
        fitting.into_iter().find(|text| text.lines().count() <= rows).unwrap_or_else(|| {
            format!(
                "{}{notices}{hand}{open_cards}{players}",
                self.plays.last().map_or("", String::as_str)
            )
        })
    }

    fn last_plays(&self, count: usize) -> String {
        if self.plays.is_empty() {
            return String::new();
        }
        let earlier = self.plays.len().saturating_sub(count);
        let heading = self.style.wrap(&TurnMessage::OnTheTable { earlier }.words(self.style));
        format!("{}\n{}", self.style.paint(Tone::Strong, heading), self.plays[earlier..].concat())
    }
}

fn play_line(style: OutputStyle, play: Play, cards: Vec<Option<Card>>) -> String {
    let label = TurnMessage::PlayBy { player: play.player, is_flip: play.is_flip }.words(style);
    let cards = cards.into_iter().map(|card| card_or_back(style, card));
    style.flow([format!("  {label}")].into_iter().chain(cards), "  ") + "\n"
}

/// The size of the stock, and any other piles that lie face up.
fn open_cards(style: OutputStyle, deck: &DeckView) -> String {
    let mut lines = Vec::new();
    if !deck.stock.is_empty() {
        lines.push(DeckMessage::CountInStock(deck.stock.len()).words(style));
    }
    for &(name, pile) in &deck.piles {
        if matches!(pile, Seen::Cards(_)) && Place::Pile(name.clone()) != piles::played() {
            lines.push(card_list(style, DeckMessage::PileLabel(name, false), pile.iter()));
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// What everybody should know: who has had a look at the stock, and who has gone out.
fn notices(style: OutputStyle, state: &State, turns: &Turns) -> String {
    let notice =
        |message: TurnMessage| style.paint(Tone::Notice, style.wrap(&message.words(style)));
    let mut lines = Vec::new();
    for seen in turns.undone() {
        if seen.drawn > 0 {
            lines.push(notice(TurnMessage::DrawUndone(seen.player, seen.drawn)));
        }
        if !seen.flipped.is_empty() {
            let cards = seen.flipped.iter().map(|&card| style.card(card));
            lines.push(style.flow(
                [notice(TurnMessage::FlipUndone(seen.player))].into_iter().chain(cards),
                "  ",
            ));
        }
    }
    if turns.has_undone_showing {
        lines.push(notice(TurnMessage::ShowingUndone));
    }
    if state.deck.hands().iter().all(Vec::is_empty) {
        lines.push(notice(TurnMessage::AllOut));
    } else if let Some(player) = turns.gone_out(&state.deck) {
        lines.push(notice(TurnMessage::GoneOut(player)));
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// Each player's number of cards, how many they have won, and their last turn.
fn players_table(style: OutputStyle, deck: &DeckView, turns: &Turns) -> String {
    let name = |player: Player| {
        let name = TableMessage::Player(player).words(style);
        if player == turns.player() {
            style.paint(Tone::Key, format!("> {name}"))
        } else {
            format!("  {name}")
        }
    };
    let names: Vec<String> = Player::all().take(deck.hands.len()).map(name).collect();
    let won = |player| {
        let is_theirs =
            |(name, _): &&(&PileName, Seen)| Place::Pile((*name).clone()) == piles::won(player);
        deck.piles.iter().find(is_theirs).map_or(0, |(_, pile)| pile.len())
    };
    let has_won = Player::all().take(deck.hands.len()).any(|player| won(player) > 0);
    let mut headings = vec![String::new(), TurnMessage::CardsHeading.words(style)];
    headings.extend(has_won.then(|| TurnMessage::WonHeading.words(style)));
    let widths = headings[1..].iter().map(|heading| width_of(heading));
    let used = table_width(widths.chain([width_of(&names.join("\n")), 0]));
    let last_column = OutputStyle { width: style.width.saturating_sub(used), ..style };
    let counts = 1..headings.len();
    headings.push(TurnMessage::LastTurnHeading.words(style));

    let mut table = style.table();
    table.set_header(headings.into_iter().map(|heading| style.paint(Tone::Strong, heading)));
    for ((player, hand), name) in Player::all().zip(&deck.hands).zip(names) {
        let count =
            if hand.is_empty() { TurnMessage::Out.words(style) } else { hand.len().to_string() };
        let mut row = vec![name, count];
        row.extend(has_won.then(|| won(player).to_string()));
        row.push(
            turns.last_turn(player).map(|turn| describe(last_column, turn)).unwrap_or_default(),
        );
        table.add_row(row);
    }
    for column in table.column_iter_mut().filter(|column| counts.contains(&column.index)) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    format!("{table}\n")
}

fn describe(style: OutputStyle, turn: &Turn) -> String {
    let word = |message: TurnMessage| style.paint(Tone::Faint, message.words(style));
    let mut items = Vec::new();
    if turn.drawn > 0 {
        items.push(word(TurnMessage::Drew(turn.drawn)));
    }
    match &turn.ending {
        Ending::Played(cards) => {
            // Without a word between, they would seem to be the cards that were drawn.
            items.extend((turn.drawn > 0).then(|| word(TurnMessage::Played)));
            items.extend(cards.iter().map(|&card| card_or_back(style, card)));
        }
        Ending::Passed => items.push(word(TurnMessage::Passed)),
        Ending::Gave { cards, to } => items.push(word(TurnMessage::Gave(*cards, *to))),
        Ending::GaveTurn => {}
    }
    style.flow(items, "  ")
}

/// A hand in order, with the cards of one face or suit close together. It has no positions, since
/// a digit is a face here.
fn own_hand(style: OutputStyle, deck: &DeckView, player: Player, sorting: Sorting) -> String {
    let mut hand = deck.hands.get(player.index()).map_or(&[][..], |hand| hand.visible()).to_vec();
    sorting.sort(&mut hand);
    let belong_together = |a: &Card, b: &Card| match sorting.by() {
        SortBy::Face => a.rank() == b.rank(),
        SortBy::Suit => a.suit() == b.suit() && !a.is_joker(),
    };
    let inside = OutputStyle { width: style.width.saturating_sub(table_width([0])), ..style };
    let groups = hand
        .chunk_by(belong_together)
        .map(|group| inside.flow(group.iter().map(|&card| style.card(card)), " "));

    let heading = style.paint(Tone::Strong, TurnMessage::YourHand(hand.len()).words(style));
    if hand.is_empty() {
        return format!("{heading}\n");
    }
    format!("{heading}\n{}\n", style.table().add_row([inside.flow(groups, "   ")]))
}

/// Every hand and pile at the end of a hand, sorted so that points are easy to count.
pub fn ending(style: OutputStyle, state: &State) -> String {
    let deck = &state.deck;
    let sorted = |cards: &[Card]| {
        let mut cards = cards.to_vec();
        Sorting::new(state.sort, state.ranking).sort(&mut cards);
        cards.into_iter().map(Some)
    };
    let mut lines = vec![style.paint(Tone::Key, TurnMessage::Ended.words(style))];
    for (player, hand) in Player::all().zip(deck.hands()) {
        let won = deck.cards_at(&piles::won(player));
        if !hand.is_empty() || won.is_empty() {
            lines.push(card_list(style, TurnMessage::Holds(player, hand.len()), sorted(hand)));
        }
        if !won.is_empty() {
            lines.push(card_list(style, TurnMessage::HasWon(player, won.len()), sorted(won)));
        }
    }
    if !deck.drawn().is_empty() {
        lines.push(card_list(
            style,
            TurnMessage::PlayBy { player: None, is_flip: true },
            deck.drawn().iter().copied().map(Some),
        ));
    }
    let is_won = |name: &PileName| {
        Player::all()
            .take(deck.hands().len())
            .any(|player| piles::won(player) == Place::Pile(name.clone()))
    };
    for (name, cards) in deck.piles().filter(|(name, _)| !is_won(name)) {
        lines.push(card_list(
            style,
            DeckMessage::PileLabel(name, false),
            cards.iter().copied().map(Some),
        ));
    }
    lines.join("\n") + "\n"
}

/// What can be typed in a turn.
pub fn answers(style: OutputStyle) -> String {
    let examples = AnswerKind::ALL.map(|kind| TurnMessage::Example(kind).words(style));
    let width = width_of(&examples.join("\n"));
    let line = |(kind, example): (AnswerKind, String)| {
        let gap = " ".repeat(width - width_of(&example) + 2);
        let meaning = OutputStyle { width: style.width.saturating_sub(width + 2), ..style }
            .wrap(&TurnMessage::Meaning(kind).words(style))
            .replace('\n', &format!("\n{}", " ".repeat(width + 2)));
        style.paint(Tone::Key, example) + &gap + &meaning + "\n"
    };
    AnswerKind::ALL.into_iter().zip(examples).map(line).collect()
}

/// A faint reminder of what can be typed.
pub fn hint(style: OutputStyle, message: TurnMessage) -> String {
    style.paint(Tone::Faint, style.wrap(&message.words(style)))
}
