//! Reading the deal and the board of each game.

use cards::{BridgeDeal, Seat};

use super::{
    game::{BOARD, DEAL, DEALER, Game, Kind, MANDATORY_TAGS, VULNERABLE, mandatory_number},
    read_played::read_played,
    repeats::{Repeats, own_value},
    scanner::Scanner,
    syntax::{starts_as_board_tag, unescape},
};
use crate::{
    deal::{Board, Deal, Vulnerable},
    formats::{
        Entry, FormatReader, Found, InputError, InputFault, InputNote, Lines,
        hands::{hands_of, is_given, set_once},
        resemblance::{StrayCards, has_card, has_deal, is_json_with_cards},
    },
    played::Auction,
};

pub struct Reader<'a> {
    lines: Lines<'a>,
    scanner: Scanner,
    repeats: Repeats,
    stray_cards: StrayCards,
    found: Found,
}

impl FormatReader for Reader<'_> {
    fn advance(&mut self) -> Result<bool, InputError> {
        let Some(line) = self.lines.next_of_any_bytes()? else {
            let last = self.scanner.finish()?;
            return self.take(last).map(|()| false);
        };
        self.scanner.scan(&line)?.into_iter().try_for_each(|game| self.take(game))?;
        Ok(true)
    }

    fn found(&mut self) -> &mut Found {
        &mut self.found
    }
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            scanner: Scanner::default(),
            repeats: Repeats::default(),
            stray_cards: StrayCards::default(),
            found: Found::default(),
        }
    }

    fn take(&mut self, mut game: Game) -> Result<(), InputError> {
        self.check_other_text(&game)?;
        game.repeats = self.repeats.of(&game);
        let mut deal = read_deal(&game)?;
        game.has_other_marks = read_played(&game, &mut deal);
        settle_dealer(&game, &mut deal.board);
        self.found.entry(Entry { deal, undecodable: game.undecodable, game: Some(game) });
        Ok(())
    }

    /// Refuses a deal that is in no Deal tag and in no comment.
    fn check_other_text(&mut self, game: &Game) -> Result<(), InputError> {
        let lacks_deal_tag = !game.has_deal_tag();
        if !lacks_deal_tag && game.has_only_tags() {
            self.stray_cards = StrayCards::default();
            return Ok(());
        }
        for (part, last_tag) in game.parts_under_tags() {
            let text = game.text_of(part);
            match part.kind {
                Kind::Tag(_) if lacks_deal_tag && has_deal(text) => {
                    return Err(InputFault::BrokenTag("Deal").at(part.line));
                }
                Kind::Tag(_) => self.stray_cards = StrayCards::default(),
                Kind::Comment if is_json_with_cards(text) => {
                    return Err(InputFault::SecondFormat.at(part.line));
                }
                Kind::Comment | Kind::Setting => {}
                Kind::Text => {
                    if let Some(tag) = starts_as_board_tag(text).filter(|_| text.contains("\"]")) {
                        return Err(InputFault::BrokenTag(tag).at(part.line));
                    } else if self.stray_cards.make_a_deal(text) {
                        return Err(InputFault::SecondFormat.at(part.line));
                    } else if last_tag.is_none_or(|tag| !tag.has_section()) && has_card(text) {
                        self.found.note(part.line, InputNote::Skipped(text.trim().to_owned()));
                    }
                }
            }
        }
        Ok(())
    }
}

/// The value of a mandatory tag, as it is written.
#[derive(Clone, Copy)]
struct Value<'a> {
    /// The number of the tag.
    number: usize,
    text: &'a str,
    line: usize,
}

/// The mandatory tags of a game from this number on, in order and with what they repeat, and then
/// those that it inherits.
fn values(game: &Game, first: usize) -> impl Iterator<Item = Value<'_>> {
    let written = game.tags_where(move |number| number >= Some(first)).filter_map(|tag| {
        let repeated = || Some(&*game.repeats.iter().find(|repeat| tag.is(&repeat.name))?.value);
        let number = tag.number?;
        Some(Value { number, text: own_value(tag.value).or_else(repeated)?, line: tag.line })
    });
    let inherited = game.repeats.iter().filter(|repeat| repeat.is_inherited).filter_map(|repeat| {
        let number = mandatory_number(&repeat.name)?;
        Some(Value { number, text: &repeat.value, line: repeat.source_line })
    });
    written.chain(inherited)
}

/// The deal of a game, which has no hands if its Deal tag is missing, empty or `"?"`.
fn read_deal(game: &Game) -> Result<Deal, InputError> {
    let mut deal = Deal { line: game.parts.first().map_or(0, |part| part.line), ..Deal::default() };
    let mut first_values = [None::<Value>; MANDATORY_TAGS];
    for value in values(game, 0) {
        let first = &mut first_values[value.number];
        *first = first.filter(|first| is_given(first.text)).or(Some(value));
    }
    if let Some(Value { text, line, .. }) = first_values[DEAL] {
        deal.line = line;
        if is_given(text.trim()) {
            let hands: BridgeDeal =
                text.parse().map_err(|error| InputFault::BadDeal(error).at(line))?;
            deal.hands = hands_of(&hands);
        } else if game.repeats.iter().any(|it| it.name == "Deal" && it.source_line == 0) {
            return Err(InputFault::NothingToRepeat.at(line));
        }
    }

    let board = &mut deal.board;
    for (tag, value) in board.tags.iter_mut().zip(first_values) {
        *tag = value.filter(|value| value.text != "?").map(|value| unescape(value.text));
    }
    // The tags of a game without a deal may say anything, since no cards depend on them.
    read_board(game, board)
        .or_else(|error| if deal.hands.is_empty() { Ok(()) } else { Err(error) })?;
    Ok(deal)
}

fn read_board(game: &Game, board: &mut Board) -> Result<(), InputError> {
    let mut label = None;
    for Value { number, text, line } in values(game, BOARD) {
        let taken = match number {
            BOARD => set_once(&mut label, "Board", text, |_| Some(text.trim())),
            DEALER => set_once(&mut board.dealer, "Dealer", text, Seat::from_name),
            VULNERABLE => {
                set_once(&mut board.vulnerable, "Vulnerable", text, Vulnerable::from_name)
            }
            _ => Ok(()),
        };
        taken.map_err(|fault| fault.at(line))?;
    }
    board.number = label.and_then(|label| label.parse().ok());
    let is_name = |label: &&str| board.number.is_none() || label.starts_with(['0', '+']);
    board.name = label.filter(is_name).map(unescape);
    Ok(())
}

/// With no Dealer tag, the first to call deals. The Auction tag tells who that is, even where the
/// calls are not understood.
fn settle_dealer(game: &Game, board: &mut Board) {
    let tag = game.tags_where(|number| number.is_none()).find(|tag| tag.is("Auction"));
    let of_tag = tag.and_then(|tag| Seat::from_name(tag.value.trim()));
    let first_to_call = board.played.auction.as_ref().map(Auction::dealer).or(of_tag);
    board.has_auction = first_to_call.is_some();
    board.dealer = board.dealer.or(first_to_call);
}
