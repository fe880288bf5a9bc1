//! English. Apart from cards it keeps to ASCII, so that it shows in any terminal.

mod help;
mod input;
mod moves;
mod refusals;
mod seal;
mod terms;

use cards::{Order, Ranking, SortBy, Viewer};
pub use help::HELP;
use plumbing::{OutputStyle, escaped_path, plural, truncate_escaped};

use indicatif::HumanCount;

use super::{MenuItem, Message, one_in, one_line};
use crate::saved::Note;

pub fn say(style: OutputStyle, message: Message) -> String {
    match message {
        Message::Note(note) => tell(note),
        Message::Usage(error) => refusals::usage(style, error),
        Message::Deck(error) => refusals::deck(style, error),
        Message::Input(error) => refusals::file(style, error),
        Message::Output(error) => refusals::output(error),
        Message::Terms(error) => terms::explain(style, error),
        Message::Seal(error) => seal::explain(style, error),

        Message::Player(player) => format!("Player {player}"),
        Message::Drawn | Message::JustDrawn(None) => "Drawn:".into(),
        Message::Deleted => "Deleted:".into(),
        Message::RoundDeleted => "Deleted, one from each hand:".into(),
        Message::JustDrawn(Some(player)) => format!("Player {player} draws:"),
        Message::DealName(number) => format!("Deal {number}"),
        Message::BoardName(name) => format!("Board {}", truncate_escaped(name)),
        Message::CardCount(count) => plural(count, "card"),
        Message::CountInHands(count) => format!("{} in hands", plural(count, "card")),
        Message::CountInStock(count) => format!("{count} in the stock"),
        Message::CountDrawn(count) => format!("{count} drawn"),
        Message::CountDeleted(count) => format!("{count} deleted"),
        Message::SortedBy(sorting) => {
            let reversed = if sorting.is_reversed() { ", reversed" } else { "" };
            format!("{}, {}{reversed}", sort_name(sorting.by()), order_name(sorting.ranking()))
        }
        Message::HandSortedBy(player, sorting) => format!("player {player} {}", say(style, Message::SortedBy(sorting))),
        Message::Stock => "Stock".into(),
        Message::Undealt => "Undealt:".into(),
        Message::MovedTo(place) => format!("Moved to {}:", moves::place_name(place)),
        Message::PileLabel(name, false) => format!("{name}:"),
        Message::PileLabel(name, true) => format!("{name} (face down):"),
        Message::HiddenHand(player, cards) => format!("Player {player}: {}", plural(cards, "card")),
        Message::CountInPiles(count) => format!("{count} in piles"),
        Message::OrderName(ranking) => order_name(ranking),
        Message::SortName(by) => sort_name(by).into(),
        Message::Shuffling => "Shuffling".into(),

        Message::TypeCards => "Type a hand on each line, and a blank line after each deal. Ctrl-D (Ctrl-Z on Windows) ends.".into(),
        Message::InputNote(line, note) => format!("Note, line {line}: {}", input::note(note)),
        Message::MoreNotes(count) => format!("There were {count} more notes like these."),
        Message::SecretSeed(seed) => format!("Seed: {}\nWhoever has the seed can work out every deal.", seed.as_str()),
        Message::Tried(deals) => format!("{} tried", HumanCount(deals)),
        Message::Rarity { found, tried } => format!("{} of {} deals fitted: about 1 in {}.", HumanCount(found), HumanCount(tried), one_in(found, tried)),
        Message::Counted(hands, true) => format!("Exact: all {} hands counted", HumanCount(hands)),
        Message::Counted(deals, false) => format!("{} deals tried", HumanCount(deals)),
        Message::Matched { found: 0, .. } => "none met the condition".into(),
        Message::Matched { found, tried } => format!("{} met the condition (1 in {})", HumanCount(found), one_in(found, tried)),
        Message::OneIn(times) => format!("1 in {times}"),
        Message::Mean(mean) => format!("mean {mean:.3}"),
        Message::Between(low, high) => format!("95% interval {low:.3} to {high:.3}"),
        Message::OddsColumn(column) => terms::odds_column(column).into(),
        Message::Dealer(seat) => format!("Dealer {}", ["North", "East", "South", "West"][seat as usize]),
        Message::SeatLetter(seat) => seat.letter().into(),
        Message::Vulnerable(sides) => format!("{} vul", ["None", "N-S", "E-W", "Both"][sides as usize]),
        Message::Points => "HCP".into(),
        Message::Sealed(new) => format!("Publish {} and its fingerprint now, before the value is known.\nKeep {} to yourself until after play.\nThe source must fix the order and any leading zeros of the value.", escaped_path(&new.seal), escaped_path(&new.secret)),
        Message::SealedWithJokers => "These deals have jokers. For bridge, seal again with --no-jokers.".into(),
        Message::Fingerprint(digits) => format!("Fingerprint: {digits}"),
        Message::DealtFromSeal(open) => format!("Dealing from the seal {}, with the value read as {}.", open.fingerprint, open.value),
        Message::Verified(open, value) => format!("Verified: the file has the {} that this seal, its secret and this value give.\nSource: {}\nValue: {} (read as {})", plural(open.seal.count, "board"), one_line(&open.seal.source), one_line(value), open.value),
        Message::FingerprintChecked(true) => "This is the seal that was posted.".into(),
        Message::FingerprintChecked(false) => "Compare it with the fingerprint that was posted, or give that as --fingerprint.".into(),
        Message::UnknownExtension => "The file's extension names no format, so it gets text. --format chooses another.".into(),
        Message::Wrote(count, path) => format!("Wrote {} to {}.", plural(count, "deal"), escaped_path(path)),

        Message::Welcome => "Welcome to deck-tool".into(),
        Message::HowToUseMenu => "Type a number and press Enter; q goes back. Every step is saved.".into(),
        Message::Menu(item) => menu_item(item).into(),
        Message::Page(page, pages) => format!("Page {page} of {pages}: + turns it"),
        Message::Choose => "Choose:".into(),
        Message::TypeNumber(lowest, highest) => format!("Type a number from {lowest} to {highest}, or q to leave."),
        Message::WhichPack => "Which deck? [1]".into(),
        Message::PackName(Some(pack)) if pack.has_jokers() => "54 cards, with jokers".into(),
        Message::PackName(Some(_)) => "52 cards".into(),
        Message::PackName(None) => "A short pack, or several".into(),
        Message::WhichFaces => "Which faces? Such as 9-A, or 4-A,jokers [all 54]:".into(),
        Message::HowManyPacks => "How many packs? [1]".into(),
        Message::MoveFromWhere => "From where? A player's number, a pile, drawn or hands [stock]:".into(),
        Message::MoveWhichCards => "Which cards? Positions or names, top 3, bottom 1 or all [top 1]:".into(),
        Message::MoveToWhere => "To where? A player's number, stock, or any name for a pile:".into(),
        Message::Facing(down) => if down { "Face down" } else { "Face up" }.into(),
        Message::WhichFacing(down) => format!("How does the pile lie? [{}]", 1 + u8::from(down)),
        Message::HowManyToCut => "Cut how many cards? [at random]".into(),
        Message::WhoseView => "Show the cards as whom?".into(),
        Message::ViewerName(Viewer::Player(player)) => say(style, Message::Player(player)),
        Message::ViewerName(Viewer::Table) => "The table".into(),
        Message::ViewerName(_) => "All cards".into(),
        Message::HowManyPlayers(usual) => format!("How many players? [{usual}]"),
        Message::HowManyEach => "How many cards each? [all]".into(),
        Message::SortHow => "Sort how? [1]".into(),
        Message::WhichOrder(usual) => format!("Which order? [{}]", order_name(usual)),
        Message::HowManyToDraw => "How many cards? [1]".into(),
        Message::DrawForWhom => "For which player? [nobody]".into(),
        Message::WhoseCards => "Delete from where?".into(),
        Message::OneFromEach => "One from each".into(),
        Message::WhichCards => "Which cards? Give positions or names, such as 5 or Qs:".into(),
        Message::WhichCardFromEach => "Which card from each hand, in turn? Such as 1 1 1 1:".into(),
        Message::NothingDeleted => "Nothing was deleted.".into(),
    }
}

fn tell(note: &Note) -> String {
    match note {
        Note::Started => {
            "There was no saved deck, so a shuffled one of 54 cards was started.".into()
        }
        Note::Shuffled(cards) => format!("Shuffled {}.", plural(cards, "card")),
        Note::Cut(Some(cards)) => format!("Cut {}.", plural(cards, "card")),
        Note::Cut(None) => "Cut the stock.".into(),
        Note::Seed(seed) => format!("Seed: {}", truncate_escaped(seed.as_str())),
        Note::NewPile(name) => format!("Started the pile '{name}'."),
        Note::NothingMoved => "There were no cards to move.".into(),
        Note::Redealt => {
            "The stock was empty, so this is a new deal. `undo` brings the old hands back.".into()
        }
        Note::NotShuffled => "These cards are not shuffled; `shuffle` mixes them.".into(),
        Note::NoStockToShuffle => {
            "The stock is empty. `shuffle` without --remaining gathers the cards.".into()
        }
        Note::StillDeleted(1) => "1 deleted card stays out; `new` brings it back.".into(),
        Note::StillDeleted(count) => {
            format!("{count} deleted cards stay out; `new` brings them back.")
        }
        Note::DeckEmpty => "The deck is empty. `new` starts over, and `undo` goes back.".into(),
        Note::SortedSavedDeck => {
            "Sorted the saved deck. To sort other cards, name them or use --input.".into()
        }
        Note::Undone { steps_left: 0 } => {
            "Took back the last change. There is no more to undo.".into()
        }
        Note::Undone { steps_left } => {
            format!("Took back the last change. {steps_left} more can be undone.")
        }
    }
}

const fn sort_name(by: SortBy) -> &'static str {
    match by {
        SortBy::Face => "by face",
        SortBy::Suit => "by suit",
    }
}

fn order_name(ranking: Ranking) -> String {
    let name = match ranking.order() {
        _ if ranking.is_list() => format!("{} high", ranking.to_string().replace(',', " ")),
        Order::AceHigh => "ace high".into(),
        Order::AceLow => "ace low".into(),
        Order::DouDizhu => "Dou Dizhu order".into(),
        _ => ranking.to_string(),
    };
    let Some(suit) = ranking.trump() else {
        return name;
    };
    let suit = suit.name();
    format!("{name}, {suit} trumps")
}

const fn menu_item(item: MenuItem) -> &'static str {
    match item {
        MenuItem::New => "New",
        MenuItem::Show => "Show",
        MenuItem::Shuffle => "Shuffle",
        MenuItem::Delete => "Delete",
        MenuItem::Deal => "Deal",
        MenuItem::Sort => "Sort",
        MenuItem::Undo => "Undo",
        MenuItem::Draw => "Draw",
        MenuItem::Move => "Move",
        MenuItem::Cut => "Cut",
        MenuItem::View => "View",
        MenuItem::Quit => "Quit",
    }
}
