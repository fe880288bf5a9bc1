//! The saved deck after an action, as tables.

use cards::{Card, DeckView, PileName, Place, Player, Seen, Sorting, Source};
use plumbing::{Message, OutputStyle, Tone};

use super::{action::Action, saved::Report, words::DeckMessage};
use crate::formats::tables::{card_list, grid::grid, hands::HandTables, words::TableMessage};

/// Which places the tables show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piles {
    /// Those that the action is about.
    Concerned,
    /// The hands, the piles and the stock, whatever the action.
    AllPlayable,
}

/// The hands, or the stock where there are none.
pub fn main_piles<'a>(deck: &DeckView<'a>) -> Vec<Seen<'a>> {
    if deck.hands.is_empty() { vec![deck.stock] } else { deck.hands.clone() }
}

pub fn render_tables(style: OutputStyle, action: &Action, report: &Report, piles: Piles) -> String {
    let deck = report.view();
    let mut page = Page { style, lines: Vec::new() };
    if let Action::Show { player: Some(player) } = action {
        let hand = deck.hands.get(player.index()).copied().unwrap_or(Seen::Hidden(0));
        page.hand(*player, hand, sorting_in_sight(report, &[hand]));
        return page.into_text();
    }

    page.list(label_of_moved(action), report.moved().into_iter());
    page.hands(&deck.hands);
    if deck.hands.is_empty() || piles == Piles::AllPlayable || is_about_stock(action) {
        page.stock(&deck);
    }
    for &(name, pile) in &deck.piles {
        page.pile(name, pile, deck.face_down.contains(name));
    }
    let shows_all = matches!(action, Action::Show { .. });
    for (place, label, cards) in [
        (Place::Drawn, DeckMessage::Drawn, deck.drawn),
        (Place::Deleted, DeckMessage::Deleted, deck.deleted),
    ] {
        if shows_all || moves_to(action, &place) {
            page.list(label, cards.visible().iter().copied().map(Some));
        }
    }

    let sorting = report.outcome.sorting.or_else(|| sorting_in_sight(report, &main_piles(&deck)));
    let sorted = sorting.map(|sorting| match action {
        Action::Sort { player: Some(player), .. } => {
            DeckMessage::HandSortedBy(*player, sorting).words(style)
        }
        _ => TableMessage::SortedBy(sorting).words(style),
    });
    page.summary(&deck, sorted);
    page.into_text()
}

/// How these piles lie sorted, as far as they can be seen.
fn sorting_in_sight(report: &Report, piles: &[Seen]) -> Option<Sorting> {
    let visible: Vec<&[Card]> = piles.iter().map(|pile| pile.visible()).collect();
    report.state.sorting_of(&visible)
}

/// What to call the cards that the action moved.
const fn label_of_moved(action: &Action) -> DeckMessage<'_> {
    match action {
        Action::Delete { from: Source::Round, .. } => DeckMessage::RoundDeleted,
        Action::Draw { player, .. } => DeckMessage::JustDrawn(*player),
        Action::Move(request) => DeckMessage::MovedTo(&request.to),
        _ => DeckMessage::Deleted,
    }
}

fn is_about_stock(action: &Action) -> bool {
    match action {
        Action::Deal(_) | Action::Sort { .. } | Action::Draw { player: Some(_), .. } => false,
        Action::Move(_) => moves_to(action, &Place::Stock),
        _ => true,
    }
}

fn moves_to(action: &Action, place: &Place) -> bool {
    matches!(action, Action::Move(request) if request.to == *place)
}

struct Page {
    style: OutputStyle,
    lines: Vec<String>,
}

impl Page {
    fn into_text(self) -> String {
        self.lines.join("\n") + "\n"
    }

    fn list(&mut self, label: DeckMessage, cards: impl ExactSizeIterator<Item = Option<Card>>) {
        if cards.len() > 0 {
            self.lines.push(card_list(self.style, label, cards));
        }
    }

    /// All the hands side by side; or the one that can be seen, and the sizes of the others.
    fn hands(&mut self, hands: &[Seen]) {
        let style = self.style;
        let (open, hidden): (Vec<_>, Vec<_>) =
            Player::all().zip(hands).partition(|(_, hand)| matches!(hand, Seen::Cards(_)));
        if !hidden.is_empty() {
            for (player, &hand) in open {
                self.hand(player, hand, None);
            }
            let count = |(player, hand): (Player, &Seen)| {
                DeckMessage::HiddenHand(player, hand.len()).words(style)
            };
            self.lines.push(style.facts(hidden.into_iter().map(count)));
        } else if hands.iter().any(|hand| !hand.is_empty()) {
            let mut table = Vec::new();
            HandTables::new(style).write(
                &hands.iter().map(|hand| hand.visible().to_vec()).collect::<Vec<_>>(),
                &mut table,
            );
            self.lines.push(String::from_utf8_lossy(table.trim_ascii_end()).into_owned());
        }
    }

    fn hand(&mut self, player: Player, hand: Seen, sorting: Option<Sorting>) {
        let style = self.style;
        let name = style.paint(Tone::Strong, TableMessage::Player(player).words(style));
        let facts = [TableMessage::CardCount(hand.len())]
            .into_iter()
            .chain(sorting.map(TableMessage::SortedBy));
        self.lines.push(style.facts([name].into_iter().chain(facts.map(|fact| fact.words(style)))));
        if !hand.visible().is_empty() {
            self.lines.push(grid(style, hand.visible(), false));
        }
    }

    /// The stock, if it has cards that can be seen. Below hands it needs a heading.
    fn stock(&mut self, deck: &DeckView) {
        let cards = deck.stock.visible();
        if cards.is_empty() {
            return;
        }
        if !deck.hands.is_empty() {
            self.lines.push(self.style.paint(Tone::Strong, DeckMessage::Stock.words(self.style)));
        }
        self.lines.push(grid(self.style, cards, deck.hands.is_empty()));
    }

    /// A pile from the bottom up, with the positions that `move` takes.
    fn pile(&mut self, name: &PileName, pile: Seen, face_down: bool) {
        let style = self.style;
        let label = style
            .wrap(&style.paint(Tone::Strong, DeckMessage::PileLabel(name, face_down).words(style)));
        let card = |(position, &card): (usize, &Card)| {
            format!("{} {}", style.paint(Tone::Faint, position), style.card(card))
        };
        let cards = match pile {
            Seen::Cards(cards) => (1..).zip(cards).map(card).collect(),
            Seen::Hidden(count) => vec![TableMessage::CardCount(count).words(style)],
        };
        self.lines.push(style.flow([label].into_iter().chain(cards), "  "));
    }

    fn summary(&mut self, deck: &DeckView, sorted: Option<String>) {
        let held = deck.hands.iter().map(|hand| hand.len()).sum();
        let piled = deck.piles.iter().map(|(_, pile)| pile.len()).sum();
        let facts = [
            (!deck.hands.is_empty()).then_some(DeckMessage::CountInHands(held)),
            Some(DeckMessage::CountInStock(deck.stock.len())),
            (piled > 0).then_some(DeckMessage::CountInPiles(piled)),
            (!deck.drawn.is_empty()).then_some(DeckMessage::CountDrawn(deck.drawn.len())),
            Some(DeckMessage::CountDeleted(deck.deleted.len())),
        ];
        let style = self.style;
        self.lines.push(
            style.facts(
                facts
                    .into_iter()
                    .flatten()
                    .map(|fact| fact.words(style))
                    .chain(sorted)
                    .map(|fact| style.wrap(&fact)),
            ),
        );
    }
}
