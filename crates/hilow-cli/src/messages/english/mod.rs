//! The words in English. They keep to ASCII, so that they show in any terminal.

mod coach;

use coach::guess;
use plumbing::{OutputStyle, plural, truncate_escaped};

use super::message::{Action, DailyStatus, MenuItem, Message};
use crate::{
    bot::{BotFault, BotWarning, MAX_SILENCE},
    coach::{Interval, MIDPOINT, Strategy},
    engine::{Bonus, GUESSES, Guess, ROUNDS, Score, Scoring, Turn},
    signs::{arrow, faces, signed, suit_order, tone_of},
    storage::{NumberedGame, Period},
};

#[expect(clippy::too_many_lines, reason = "it is a table")]
pub fn say(style: OutputStyle, message: Message) -> String {
    match message {
        Message::Title => "Hi-Low".into(),
        Message::DailyTitle(day) => format!("Hi-Low Daily {day}"),
        Message::HowToPlay => "Say whether YOUR card is higher or lower than the dealer's hidden \
            one. A right guess scores 1, and streaks score more."
            .into(),
        Message::CardOrder if style.spoken => "2 is low and ace is high. Between equal faces the suit decides, from low to high: clubs, diamonds, hearts, spades.".into(),
        Message::CardOrder => {
            format!("2 is low and ace is high. Equal faces go {}.", suit_order(style, &cards::Suit::ALL))
        }
        Message::WhatToType => "Type h for higher, l for lower, ? for a hint, c for the unseen cards, r for the rules, t for tactics or q to quit.".into(),
        Message::HintSetsNoRecord => "A hint or the unseen cards mark a game as helped, and it sets no record.".into(),
        Message::HowToPlayBriefly => "Is YOUR card higher or lower than the dealer's? 2 is low and ace is high.".into(),
        Message::Menu(item) => menu_item(item).into(),
        Message::ResumeAt(round, score) => format!("Round {round}, {}", plural(score, "point")),
        Message::DailyStatus(DailyStatus::Open) => "To play".into(),
        Message::DailyStatus(DailyStatus::Begun) => "Begun".into(),
        Message::DailyStatus(DailyStatus::Done(score)) => format!("Done: {score}"),
        Message::StreakBriefly(days) => format!("{days}-day streak"),
        Message::TacticsBriefly => "Play well in two steps".into(),
        Message::PastMistakes => "Your past mistakes".into(),
        Message::CloseCalls => "Close calls".into(),
        Message::Resumed(at) => format!(
            "Resuming your game at round {}, card {}, with {}.",
            at.round(),
            at.turn(),
            plural(at.score(), "point")
        ),

        Message::Round(round) => format!("Round {round} of {ROUNDS}"),
        Message::Score(score) => format!("Score {score}"),
        Message::Best(score) => format!("Best {score}"),
        Message::Helped => "Helped".into(),
        Message::YourCard => "Your card".into(),
        Message::Dealer => "Dealer".into(),
        Message::Versus => "vs".into(),
        Message::Shuffling => "Shuffling...".into(),
        Message::Hand(cards) => format!("Your hand: {}", style.cards(cards)),
        Message::Ask(card) => {
            format!("Is YOUR {} higher or lower than the dealer's card?", style.card(card))
        }
        Message::AskBriefly(card) => format!("Is YOUR {} higher or lower?", style.card(card)),
        Message::Reveal(turn) => format!(
            "The dealer has {}: your {} is {}.",
            style.card(turn.dealer),
            style.card(turn.question.card()),
            guess(turn.truth())
        ),
        Message::LastReveal(turn) => last_reveal(style, turn),
        Message::Points(scoring) => points(style, scoring),
        Message::PointsAndScore(scoring) => {
            format!("{}. Score {}.", points(style, scoring), scoring.score)
        }
        Message::Hint(card, odds) => format!(
            "{}. Your {} beats {} of the {} unseen cards.",
            coach::advice(odds),
            style.card(card),
            odds.below,
            odds.unseen()
        ),
        Message::RoundName(round) => format!("Round {round}"),
        Message::RoundBriefly(round) => format!("{round}/{ROUNDS}"),
        Message::You => "You".into(),
        Message::PerfectRound => "A perfect round! +1, +3 all five".into(),
        Message::HintBriefly(card, odds) => {
            format!("{}. {} beats {} of {}.", coach::advice(odds), style.card(card), odds.below, odds.unseen())
        }
        Message::UnseenBelow(cards) => format!("{cards} below"),
        Message::UnseenAbove(cards) => format!("{cards} above"),
        Message::ConfirmHelp => "A helped game sets no record. Press Enter to take the help.".into(),
        Message::SuitDecides([low, high]) if style.spoken => {
            format!("The suit decides: {} beat {}.", style.suit(high), style.suit(low))
        }
        Message::SuitDecides(suits) => format!("The suit decides: {}", suit_order(style, &suits)),
        Message::AtStake(points @ 1..) => format!("One more right for a bonus of {points}."),
        Message::AtStake(points) => format!("One more wrong costs {}.", -points),
        Message::UnseenInSuit(suit, []) => format!("{}: none", style.suit(suit)),
        Message::UnseenInSuit(suit, cards) => format!("{}: {}", style.suit(suit), faces(cards).join(", ")),
        Message::Unseen(cards) => format!("Unseen cards: {cards}"),
        Message::Action(action) => action_name(action).into(),
        Message::TooSmall { columns, rows } => {
            format!("Enlarge the window to {columns}x{rows}, or press q.")
        }

        Message::GameOver => "Game over".into(),
        Message::FinalScore(score) => format!("You scored {score} out of {}.", Score::MAX),
        Message::OutOfMost => format!("out of {}", Score::MAX),
        Message::BestStreak(days) => format!("Best streak {days}"),
        Message::NextDeal { hours: 0, minutes } => format!("Next deal in {minutes} min"),
        Message::NextDeal { hours, minutes } => format!("Next deal in {hours} h {minutes} min"),
        Message::DealIsReady => "Today's deal is ready".into(),
        Message::DetailsOnOffer { has_mistakes } => format!(
            "Type d for the details of all {GUESSES} guesses{}.",
            if has_mistakes { ", or p to practise your mistakes" } else { "" }
        ),
        Message::ReviewTitle => "Review".into(),
        Message::NewRecord => "A new record!".into(),
        Message::HelpedSetsNoRecord => "A helped game sets no record.".into(),
        Message::RepeatSetsNoRecord => "A deal begun before sets no record.".into(),
        Message::Guess(said) => guess(said).into(),
        Message::Verdict(correct) => {
            style.paint(tone_of(correct), if correct { "right" } else { "wrong" })
        }
        Message::GameVerdict(verdict) => coach::verdict(style, verdict),
        Message::Accuracy(share) => format!("Accuracy {share}"),
        Message::MistakeCount(kind, count) => plural(count, coach::mistake_name(kind)),
        Message::ChanceLost(lost) => format!("Chance lost {lost:.2}"),
        Message::GuessesRight { right, expected } => {
            format!("Guesses: {right} right, {expected:.1} expected")
        }
        Message::PointsScored { own, by_counting } => {
            format!("Points: {own}; counting scores {by_counting}")
        }
        Message::Tip(tip) => coach::tip(style, tip),
        Message::Mistake(guess) => coach::mistake(style, guess),
        Message::GuessInWords(guess) => coach::guess_in_words(style, guess),
        Message::RoundPoints(round, points) => {
            format!("Round {round}, {}:", plural(points, "point"))
        }
        Message::GridLegend => {
            let [higher, lower] = [Guess::Higher, Guess::Lower].map(|said| arrow(style, said));
            let cards = format!("Your card, {higher} higher or {lower} lower, the dealer's card;");
            style.flow([cards, "? mistake, ?? blunder".into()], " ")
        }
        Message::ShareTitle(day, game) => coach::share_title(day, game),
        Message::CommandOnQuit => "The command for this deal is printed when you quit.".into(),
        Message::PlayAgain => "Play again?".into(),
        Message::SavedForLater => "Your game is saved. Run hilow to go on with it.".into(),

        Message::PracticeTitle => "Practice".into(),
        Message::WhatToTypeInPractice => "Choose the likelier side: h for higher, l for lower. c lists the unseen cards, t explains the tally, and q quits.".into(),
        Message::PracticeNumber { number, size, is_mistake } => {
            format!("{} {number} of {size}", if is_mistake { "Past mistake" } else { "Close call" })
        }
        Message::TallyIs(count) => format!("Tally {}", signed(count)),
        Message::TallyIsNotEnough => "This one needs the unseen cards.".into(),
        Message::TallyWorked(tally) => format!(
            "The tally of {} divided by {} gives {}, so the middle is {}.",
            signed(tally.count),
            tally.divisor(),
            signed(tally.shift()),
            tally.middle().label()
        ),
        Message::TallyBriefly(tally) => format!("The middle is {}.", tally.middle().label()),
        Message::OnTheMiddle(1..) => "On that face, a plus tally says lower.".into(),
        Message::OnTheMiddle(0) => "On that face, at 0, the suit decides.".into(),
        Message::OnTheMiddle(_) => "On that face, a minus tally says higher.".into(),
        Message::Missed(position) => coach::missed(style, position),
        Message::NoneMissed => "Every answer took the likelier side.".into(),
        Message::AnotherSet => "Another set?".into(),
        Message::PracticeResult(position) => coach::practice_result(style, position),
        Message::PracticeScore(right, answered) => format!("{right} of {answered} right"),
        Message::RoundColumn => "Round".into(),
        Message::GuessColumn => "You said".into(),
        Message::OddsColumn => "Odds".into(),
        Message::AccuracyColumn => "Accuracy".into(),
        Message::ResultColumn => "Result".into(),
        Message::ScoreColumn => "Score".into(),
        Message::GamesColumn => "Games".into(),
        Message::EventColumn => "For".into(),
        Message::PointsColumn => "Points".into(),

        Message::RulesTitle => "The rules of Hi-Low".into(),
        Message::RulesOfPlay => "A game is 5 rounds from one pack of 52 cards. Each round deals \
            you 5 cards, face up. For each in turn the dealer takes a card face down, and you say \
            whether YOUR card is higher or lower. Both cards are then out of the game."
            .into(),
        Message::RulesOfScoring => "A streak ends with its round. The score never falls below 0. \
            The best round is 9 points, and the best game 45."
            .into(),
        Message::TacticsTitle => "A method in two steps".into(),
        Message::MiddleRule => format!(
            "8 is the middle. Say higher with {} or above, and lower with the rest.",
            style.card(MIDPOINT)
        ),
        Message::MiddleTitle => "1. The middle".into(),
        Message::MiddleResult => "25.6 points, 94% accuracy".into(),
        Message::TallyTitle => "2. The tally".into(),
        Message::TallyResult => "26.0 points, 97% accuracy".into(),
        Message::TallyValues => "Add 1 for each 2 to 7 that you see, and take off 1 for each 9 to A.\n\
            Your own cards count too."
            .into(),
        Message::TallyRule => "Divide the tally by the rounds left: 5 in round 1, 1 in round 5.\n\
            Drop the fraction, and add 8. That is the middle face.\n\
            Say higher above that face, and lower below it.\n\
            On it, a plus tally says lower and a minus higher; at 0, use step 1."
            .into(),
        Message::TallyExample => {
            "In round 3, a tally of +7 divided by 3 gives 2: the middle is 10.".into()
        }
        Message::TacticsCommand => "For a way to play well, run hilow tactics.".into(),
        Message::RightGuess => "A right guess".into(),
        Message::WrongGuess => "A wrong guess".into(),
        Message::BonusRule(bonus) => match bonus {
            Bonus::ThreeRight => "The third right in a row",
            Bonus::AllRight => "All five right",
            Bonus::ThreeWrong => "The third wrong in a row",
            Bonus::AllWrong => "All five wrong",
        }
        .into(),

        Message::FirstPlays => "First plays without help".into(),
        Message::RecentGames => "Recent games".into(),
        Message::DailyName => "Daily".into(),
        Message::Repeat => "Replay".into(),
        Message::FirstGames(Period { games, accuracy }) if style.spoken => {
            format!("It was {accuracy} in the first {games} games.")
        }
        Message::LastGames(Period { games, accuracy }) if style.spoken => {
            format!("It was {accuracy} in the last {games}.")
        }
        Message::FirstGames(Period { games, accuracy }) => format!("First {games}: {accuracy}"),
        Message::LastGames(Period { games, accuracy }) => format!("Last {games}: {accuracy}"),
        Message::Steady => "Your accuracy is as it was at first".into(),
        Message::OtherGames(games) => format!("{games} more with help or replayed"),
        Message::DailyStreak(days) => format!("Daily streak {days}"),
        Message::RecentInWords(NumberedGame { number, game }) => format!(
            "Game {number}, on {}: {}, accuracy {}.",
            game.begun,
            plural(game.score(), "point"),
            game.accuracy()
        ),
        Message::DateColumn => "Date".into(),
        Message::ReviewCommand => "To go over one, run hilow review --game N.".into(),
        Message::RunToPlay => "Run hilow to play one.".into(),
        Message::NoGamesYet => "No finished games yet.".into(),
        Message::Games(games) => plural(games, "game"),
        Message::Mean(mean) => format!("Mean {mean:.2}"),
        Message::Strategy(strategy) => match strategy {
            Strategy::Counting => "Counting: follow the odds of the unseen cards",
            Strategy::Tally => "Tally: move the middle by a count of low and high cards",
            Strategy::Midpoint => "Midpoint: higher with the 8 of hearts or better",
            Strategy::Random => "Random: toss a coin",
        }
        .into(),
        Message::Hints(hints) => plural(hints, "hint"),
        Message::InvalidLines(lines) => plural(lines, "invalid line"),
        Message::Seed(seed) => format!("Seed {}", truncate_escaped(seed.as_str())),

        Message::Warning => "Warning".into(),
        Message::FileWarning(error) => {
            format!(
                "{} You can play, but the game may not be kept.",
                plumbing::store_message(style.language, error)
            )
        }
        Message::NoSuchGame(number, games) => {
            format!("there is no game {number}: choose from 1 to {games}")
        }
        Message::NoGameOnSeed(seed) => format!(
            "no finished game has the seed '{}': hilow stats --json lists the latest",
            truncate_escaped(seed.as_str())
        ),
        Message::NothingToReview => {
            "there is no finished game to review: run hilow to play one".into()
        }
        Message::PlayFlagBeforeCommand => {
            "that flag is for playing: a command's own flags go after it, as in hilow stats --json"
                .into()
        }
        Message::VersusCounting(Interval { mean, low, high }) => format!("Your bot against counting: {mean:+.2} a game (95%: {low:+.2} to {high:+.2})"),
        Message::BotWarning(BotWarning::ExtraAnswer) => "the bot gave more answers than there were asks, so some were marked against the wrong card. Answer each ask once, and nothing else.".into(),
        Message::BotWarning(BotWarning::NoAnswer(line)) => format!(
            "the bot printed '{}', which is no answer. The ask is repeated, so its answers may now \
            be a card late. Debugging belongs on standard error.",
            truncate_escaped(line)
        ),
        Message::BotFailed(error, seed) => format!("in game {} of the seed {}, the bot {}", error.game, truncate_escaped(seed.as_str()), bot_fault(&error.fault)),
        Message::BotLeft(at) => format!(
            "the input ended at round {}, card {}: answer each of the {GUESSES} asks with higher or lower",
            at.round(),
            at.turn()
        ),
    }
}

fn last_reveal(style: OutputStyle, turn: &Turn) -> String {
    let own = style.card(turn.question.card());
    let dealer = style.card(turn.dealer);
    format!("Last: your {own} was {} than {dealer}.", guess(turn.truth()))
}

fn points(style: OutputStyle, scoring: Scoring) -> String {
    let verdict = if scoring.correct { "+1 right" } else { "Wrong" };
    let reason = match scoring.bonus {
        None if scoring.correct => String::new(),
        None => ", no point".into(),
        Some(bonus) => {
            let why = match bonus {
                Bonus::ThreeRight | Bonus::ThreeWrong => "three in a row",
                Bonus::AllRight | Bonus::AllWrong => "all five",
            };
            format!(", {:+} {why}", bonus.points())
        }
    };
    let floor = if scoring.forgiven { " (held at 0)" } else { "" };
    style.paint(tone_of(scoring.correct), format!("{verdict}{reason}{floor}"))
}

const fn action_name(action: Action) -> &'static str {
    match action {
        Action::Higher => "Higher",
        Action::Lower => "Lower",
        Action::Hint => "Hint",
        Action::Unseen => "Unseen",
        Action::Rules => "Rules",
        Action::Tactics => "Tactics",
        Action::Menu => "Menu",
        Action::Quit => "Quit",
        Action::Select => "Choose",
        Action::Open => "Open",
        Action::TakeHelp => "Take the help",
        Action::Cancel => "No, thanks",
        Action::PlayAgain { .. } => "Play again",
        Action::Replay => "Replay",
        Action::GoOn => "Go on",
        Action::SelectGame => "Recent games",
        Action::Review => "Review",
        Action::Back | Action::Leave => "Back",
        Action::AnotherSet => "Another set",
        Action::Details => "Details",
        Action::Practise => "Practise",
        Action::Copy { is_done: false } => "Copy",
        Action::Copy { is_done: true } => "Copied",
        Action::Scroll => "More",
    }
}

const fn menu_item(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Continue => "Continue",
        MenuItem::NewGame => "New game",
        MenuItem::Daily => "Daily",
        MenuItem::Practice => "Practice",
        MenuItem::Statistics => "Statistics",
        MenuItem::Tactics => "Tactics",
        MenuItem::Rules => "Rules",
    }
}

fn bot_fault(fault: &BotFault) -> String {
    match fault {
        BotFault::CannotStart(program, error) => format!(
            "could not be started as '{}': {}",
            truncate_escaped(program),
            plumbing::io_cause(plumbing::Language::English, error)
        ),
        BotFault::Exited(Some(status)) => format!("ended before the game did ({status})"),
        BotFault::Exited(None) => "closed its output before the game ended".into(),
        BotFault::Silent => format!(
            "gave no answer for {} seconds: it must flush its output after each line",
            MAX_SILENCE.as_secs()
        ),
        BotFault::Flood => {
            "flooded its output: it must read each ask, and answer it with one short line".into()
        }
        BotFault::Nonsense(line) => {
            format!("kept answering '{}': it must send higher or lower", truncate_escaped(line))
        }
    }
}
