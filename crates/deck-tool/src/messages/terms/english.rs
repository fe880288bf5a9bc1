//! Terms and conditions, in English.

use cards::{
    Condition, ConditionFault, GiveError, Holder, Pack, Shortage, ShuffleNumber,
    odds::{Doubt, OddsError},
};
use indicatif::HumanCount;
use plumbing::{Language, OutputStyle, escaped_path, io_cause, truncate_escaped};

use super::TermsHelp;
use crate::{
    messages::{input::english::notation, language::English, one_in, one_line},
    terms::{
        error::{Excerpt, TermsError},
        rarity::RareCondition,
    },
    threads::NoThreads,
};

impl English for TermsError {
    fn english(&self, style: OutputStyle) -> String {
        match self {
            Self::PackTooSmall(shortage) => pack_too_small(shortage),
            Self::Text(_, error) if error.fault == ConditionFault::TooLong => {
                "a script or a condition may have at most 1 MiB".into()
            }
            Self::Text(place, error) => {
                let form = error.form.as_ref().map(|form| format!(". It is used like {form}"));
                located(place, &(condition(style, &error.fault) + &form.unwrap_or_default()))
            }
            Self::BadGive(text) => format!(
                "'{}' gives no cards to a hand: write it like south=As,Kh",
                truncate_escaped(text)
            ),
            Self::GivenCards(fault) => format!("--give: {}", fault.english(style)),
            Self::Give(error) => give(style, error),
            Self::Threads(NoThreads(error)) => {
                format!(
                    "cannot start a thread: {}. Try --threads 1.",
                    io_cause(Language::English, error)
                )
            }
            Self::SecondWhere => {
                "a seal holds one --where: join the conditions, as in '(A) and (B)'".into()
            }
            Self::NoCount => "say how many deals to make, such as --count 32".into(),
            Self::NoQuestion => {
                "ask a question, such as: deck-tool odds --cards 17 'kind >= 4'".into()
            }
            Self::PastLastDeal => {
                format!("the last deal of a seed is number {}", ShuffleNumber::MAX)
            }
            Self::DivisionByZero(place, Some(deal)) => {
                located(place, &format!("division by zero, in deal {deal} of the seed"))
            }
            Self::DivisionByZero(place, None) => located(place, "division by zero"),
            Self::MixNotMet { text, tries, found } => format!(
                "stopped with {found} found: none of {} deals in a row fitted --mix '{}'. Check that it can hold beside the other conditions, or raise --max-tries.",
                HumanCount(*tries),
                one_line(text)
            ),
            Self::NoneFit { tries, found, rarity } => format!(
                "stopped with {found} found: {} deals in a row did not fit. {}",
                HumanCount(*tries),
                rarity.as_ref().map_or_else(|| "Loosen the condition, fix cards with --give, or raise --max-tries.".into(), |rarity| rarity.english(style)),
            ),
            Self::ImpossibleMix(text) => format!("no deal can meet --mix '{}' and the other terms", truncate_escaped(text)),
            Self::Impossible => "no deal can meet the condition".into(),
            Self::Odds(OddsError::TooManyValues(text)) => format!(
                "'{}' has too many different values to count: divide it, or ask a condition",
                truncate_escaped(text)
            ),
            Self::Odds(OddsError::TooManyDeals) => "the ways to fill these hands do not fit 128 bits, so they cannot be counted. Ask about fewer hands, or leave out --exact for a sample.".into(),
            Self::Odds(OddsError::TooMuchWork) => "an exact count would take more than an hour or 2 GiB. Ask about fewer hands or measures at once, or leave out --exact for a sample.".into(),
            Self::Odds(error) => error.to_string(),
        }
    }
}

impl English for RareCondition {
    fn english(&self, _: OutputStyle) -> String {
        let advice = match self.needs_tries {
            Some(tries) if tries <= u64::MAX.into() => {
                format!(" It needs about --max-tries {tries}; fixing cards with --give is quicker.")
            }
            Some(_) => " No search would find one: loosen it, or fix cards with --give.".into(),
            None => String::new(),
        };
        format!(
            "The condition is met by 1 deal in {}.{advice}",
            one_in(self.rarity.matched, self.rarity.deals)
        )
    }
}

fn located(place: &Excerpt, text: &str) -> String {
    place.file.as_ref().map_or_else(
        || format!("{text}\n{}", place.picture),
        |file| format!("{}, line {}: {text}\n{}", escaped_path(file), place.line, place.picture),
    )
}

fn condition(style: OutputStyle, fault: &ConditionFault) -> String {
    match fault {
        ConditionFault::TooLong => "the text is too long".into(),
        ConditionFault::TooDeep => {
            format!("this is nested more than {} deep", Condition::MAX_DEPTH)
        }
        ConditionFault::TooComplex => {
            "written out for every player, this has too many parts".into()
        }
        ConditionFault::Expected(symbol) => format!("expected {symbol}"),
        ConditionFault::ExpectedValue => "expected a number, a name or a bracket".into(),
        ConditionFault::ExpectedNumber(low, high) => {
            format!("expected a whole number from {low} to {high}")
        }
        ConditionFault::ExpectedHand => {
            "expected a hand first: north, N, a player's number, stock or hand".into()
        }
        ConditionFault::ExpectedSuit => "expected spades, hearts, diamonds or clubs".into(),
        ConditionFault::ExpectedShape => "expected a shape, such as 4333 or any 5xxx".into(),
        ConditionFault::ExpectedEnd => "expected an operator, such as and, or the end".into(),
        ConditionFault::SingleEquals => "= defines a name; to compare, write ==".into(),
        ConditionFault::UnknownName(name, nearest) => {
            let hint = nearest
                .as_ref()
                .map(|nearest| format!(". Did you mean '{}'?", truncate_escaped(nearest)));
            format!("'{}' is not known", truncate_escaped(name)) + &hint.unwrap_or_default()
        }
        ConditionFault::Statement(name) => {
            format!("'{name}' is a statement, and statements belong in a script: see --script")
        }
        ConditionFault::Doubtful(kind, readings) => {
            let readings: Vec<String> = readings.iter().map(|text| format!("'{}'", one_line(text))).collect();
            let advice = (!readings.is_empty()).then(|| format!(".\nWrite {}", readings.join(" or ")));
            doubt(*kind).to_owned() + &advice.unwrap_or_default()
        }
        ConditionFault::NoJokers => NO_JOKERS.into(),
        ConditionFault::Omaha => "with four cards or more and a community, this looks like Omaha, whose rule of two cards from the hand is not known here".into(),
        ConditionFault::Redefined(name) => format!("'{}' is defined twice", truncate_escaped(name)),
        ConditionFault::Unsupported(name) => format!("dealer's {name} is not supported"),
        ConditionFault::NotDealt(holder) => not_dealt(*holder),
        ConditionFault::ShapeSize(shape, hand) => {
            format!("this shape has {shape} cards, and the hand has {hand}")
        }
        ConditionFault::PatternSize(cards) => {
            format!("pattern is for hands of up to 19 cards, and this one has {cards}")
        }
            ConditionFault::ExpectedCategory => "expected high card, pair, two pair, three of a kind, straight, flush, full house, four of a kind or straight flush".into(),
            ConditionFault::PokerPack(Pack::WITH_JOKERS) => "poker needs the plain pack of 52, and this one has jokers".into(),
            ConditionFault::PokerPack(_) => "poker needs one plain pack of 52: use --game poker or holdem, without --packs or --faces".into(),
            ConditionFault::PokerSize(cards) => format!("poker needs five cards, and the hand has {cards}: raise --cards, or use odds with --game holdem"),
            ConditionFault::NoShowdown => "wins and ties compare one player with the others: name a single player, and deal to two --players or more".into(),
            ConditionFault::NeedsSuits => "this depends on suits, and --give names only faces: give whole cards, such as 3s,3h".into(),
        ConditionFault::Card(error) => notation(error),
        ConditionFault::Random => {
            "rnd draws from a seed, so it cannot be counted exactly, or used on the deals of a file"
                .into()
        }
        ConditionFault::Give(error) => give(style, error),
        _ => fault.to_string(),
    }
}

const NO_JOKERS: &str = "this pack has no jokers: add --jokers, or name a --game that has them";

const fn doubt(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::NotCompared => "each side of 'and' and 'or' needs a comparison of its own",
        Doubt::NeverZero => {
            "this is a number that is never 0, so it would always hold. Compare it with something, as in 'flush >= 5' or 'poker == flush'"
        }
        Doubt::TruthCompared => {
            "this is only true or false, and is compared with a number. Give each measure a comparison of its own"
        }
        Doubt::ChainOfUnequals => {
            "this does not say whether the first value must differ from the last"
        }
        Doubt::BackwardsRange => "this range runs backwards, so nothing is in it",
        Doubt::HyphenAsRange => "a hyphen subtracts, and makes no range",
        Doubt::UnsortedPattern => {
            "a pattern has four lengths and starts with the longest, and a shape starts with the spades"
        }
        Doubt::LostFraction => {
            "division drops fractions, so a part of this would count for nothing. Multiply the rest instead, as in '2 * wins(1) + ties(1)', and halve the mean that you get"
        }
        Doubt::WhichSeat => "a seat is named, so say whose this is",
        Doubt::WithCommunity => "say whether the community cards count here",
        Doubt::NumberAsPlayer => {
            "the first thing in the brackets is the hand, so this number would be a player"
        }
        Doubt::ListWithoutCommas => "a list needs commas",
        Doubt::SecondCondition => {
            "the script has two conditions, and the first would be lost. Join them with 'and' or 'or'"
        }
        Doubt::DigitInName => "a name cannot start with a digit: write one like open1NT",
        Doubt::NumbersCompared => {
            "this compares two numbers with each other, and not with the cards"
        }
    }
}

fn give(style: OutputStyle, error: &GiveError) -> String {
    match error {
        GiveError::NotDealt(holder) => not_dealt(*holder),
        GiveError::TooFew(face) => {
            format!("more cards of the face {face} are given than the pack has")
        }
        GiveError::NotInPack(card) if card.is_joker() => NO_JOKERS.into(),
        GiveError::NotInPack(card) => {
            format!("{} is given, but is not in this pack", style.card(*card))
        }
        GiveError::Twice(card) => {
            format!("{} is given more often than the pack has it", style.card(*card))
        }
        GiveError::TooMany(_, room) => {
            format!("more cards are given than the {room} that the hand holds")
        }
        _ => error.to_string(),
    }
}

fn not_dealt(holder: Holder) -> String {
    match holder {
        Holder::Player(player) => format!("player {player} is not dealt a hand: see --players"),
        Holder::Community => {
            "there are no community cards: odds takes --game holdem, or --community".into()
        }
        Holder::Stock => "no cards are left for the stock: see --cards".into(),
    }
}

fn pack_too_small(Shortage { wanted, available, .. }: &Shortage) -> String {
    format!(
        "that takes {wanted} cards, but the deck has {available}: lower --cards or --players, or add --packs"
    )
}

impl TermsHelp {
    pub const ENGLISH: Self = Self {
        condition: "Only deals that meet this, such as 'hcp(N) >= 15'; may be repeated",
        give: "Fix cards before the rest are dealt, such as south=As,Kh; may be repeated",
        script: "Take the condition and settings from a script for dealer",
        max_tries: "Stop after N deals in a row do not fit (default: 100 million)",
    };
}
