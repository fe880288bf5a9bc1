//! One game after another, line by line.

use std::io;

use plumbing::{Console, OutputStyle};

use super::{dialogue::Dialogue, practice::play_set, words::hand};
use crate::{
    coach::Review,
    engine::{GUESSES, Question, Turn},
    frontend::{report_warning, words},
    practice::Practice,
    reply::Reply,
    session::{Session, Stage},
    storage::SavedGame,
    views,
};

pub fn play(session: Session, console: &Console) -> Result<(), plumbing::Error> {
    let mut game = PlainGame { session, console, dialogue: Dialogue::new(console) };
    game.welcome()?;
    while let Some(finished) = game.play_to_the_end()?
        && game.wants_another(&finished)?
    {
        game.session.play_again()?;
    }
    Ok(())
}

struct PlainGame<'a> {
    session: Session,
    console: &'a Console,
    dialogue: Dialogue,
}

impl PlainGame<'_> {
    fn welcome(&mut self) -> io::Result<()> {
        let dialogue = &mut self.dialogue;
        let style = dialogue.style;
        dialogue.heading(&words::title(style, self.session.daily()))?;
        dialogue.tell(&words::how_to_play(style))?;
        dialogue.tell(&views::words::card_order(style))?;
        dialogue.tell(&what_to_type(style))?;
        dialogue.tell(&style.say(
            "A hint or the unseen cards mark a game as helped, and it sets no record.",
            "看过提示或记牌器的一盘会标为「已用提示」，不计入最高分。",
        ))?;
        for line in views::opening(style, &self.session) {
            dialogue.tell(&line)?;
        }
        Ok(())
    }

    /// Gives the finished game, if the player stayed to the end.
    fn play_to_the_end(&mut self) -> io::Result<Option<SavedGame>> {
        let style = self.dialogue.style;
        let mut announced = None;
        loop {
            report_warning(self.session.store(), self.console);
            self.dialogue.print("")?;
            let question = match self.session.stage() {
                Stage::Asking(question) => question,
                Stage::Over(ending) => {
                    self.dialogue.print(&views::ending(style, &ending))?;
                    return Ok(Some(ending.game.clone()));
                }
            };
            if announced.replace(question.round()) != Some(question.round()) {
                self.dialogue.heading(&words::round(style, question.round()))?;
            }
            if !self.ask(&question)? {
                if self.session.is_saved() {
                    self.dialogue.tell(&words::saved_for_later(style))?;
                }
                return Ok(None);
            }
        }
    }

    /// Asks until there is a guess, and tells whether there was one.
    fn ask(&mut self, question: &Question) -> io::Result<bool> {
        let Self { dialogue, session, .. } = self;
        let style = dialogue.style;
        dialogue.tell(&hand(style, question.unplayed()))?;
        if let Some(points) = session.turns().last().and_then(|turn| turn.scoring.at_stake) {
            dialogue.tell(&words::at_stake(style, points))?;
        }
        while let Some(line) = dialogue.prompt(&words::ask(style, question.card()), "[h/l/?/q]")? {
            let reply = Reply::read(&line);
            if matches!(reply, Some(Reply::Hint | Reply::UnseenCards)) {
                if !session.is_helped() && !confirms_help(dialogue)? {
                    continue;
                }
                session.accept_help();
                report_warning(session.store(), self.console);
            }
            match reply {
                Some(Reply::Guess(guess)) => {
                    if let Some(turn) = session.answer(guess) {
                        reveal(dialogue, &turn)?;
                    }
                    return Ok(true);
                }
                Some(Reply::Hint) => dialogue.tell(&words::hint(style, question))?,
                Some(Reply::UnseenCards) => {
                    dialogue.print(&views::unseen_cards(style, question.unseen()))?;
                }
                Some(Reply::Rules) => dialogue.print(&views::rules(style))?,
                Some(Reply::Tactics) => dialogue.print(&views::tactics(style))?,
                Some(Reply::Quit) => break,
                None => dialogue.tell(&what_to_type(style))?,
            }
        }
        Ok(false)
    }

    /// Offers the details of the game and practice on it, until the answer is yes or no.
    fn wants_another(&mut self, game: &SavedGame) -> io::Result<bool> {
        let Self { dialogue, session, console } = self;
        let style = dialogue.style;
        let has_mistakes = game.mistake_count() > 0;
        let choices = if has_mistakes { "[y/n/d/p]" } else { "[y/n/d]" };
        dialogue.print("")?;
        dialogue.tell(&details_on_offer(style, has_mistakes))?;
        let question = style.say("Play again?", "再来一盘？");
        while let Some(line) = dialogue.prompt(&question, choices)? {
            match cards::fold(&line).as_str() {
                "d" | "review" | "details" | "复盘" => {
                    dialogue.print(&views::details(style, &Review::of(&game.replay())))?;
                }
                "p" | "practise" | "practice" | "练习" if has_mistakes => {
                    play_set(Practice::of_game(game), dialogue, session.store(), console)?;
                }
                _ => match dialogue.yes_or_no(&line) {
                    Some(again) => return Ok(again),
                    None => continue,
                },
            }
            dialogue.print("")?;
        }
        Ok(false)
    }
}

/// A person may have typed `?` to learn what to type, and so is asked first. A pipe is not.
fn confirms_help(dialogue: &mut Dialogue) -> io::Result<bool> {
    if !dialogue.is_interactive() {
        return Ok(true);
    }
    dialogue.confirm(&dialogue.style.say(
        "A helped game sets no record. Take the help?",
        "用了提示或记牌器，这一盘就不计入最高分。确定要用吗？",
    ))
}

/// Tells the dealer's card, and what the guess scored.
fn reveal(dialogue: &mut Dialogue, turn: &Turn) -> io::Result<()> {
    let style = dialogue.style;
    let dealer = views::words::card_in_sentence(style, turn.dealer);
    let dealer = dealer.trim_end();
    let own = views::words::card_in_sentence(style, turn.question.card());
    let truth = views::words::guess(style, turn.truth());
    dialogue.tell(&style.say(
        format!("The dealer has {dealer}: your {own} is {truth}."),
        format!("庄家翻出{dealer}，你的{own}更{truth}。"),
    ))?;
    if let Some(suits) = turn.deciding_suits() {
        dialogue.tell(&words::suit_decides(style, suits))?;
    }
    let points = words::points(style, turn.scoring);
    let score = turn.scoring.score;
    dialogue.tell(
        &style.say(format!("{points}. Score {score}."), format!("{points}。当前 {score} 分。")),
    )
}

fn what_to_type(style: OutputStyle) -> String {
    style.say(
        "Type h for higher, l for lower, ? for a hint, c for the unseen cards, \
         r for the rules, t for tactics or q to quit.",
        "输入 h 或「猜大」，l 或「猜小」；? 看提示，c 看记牌器，r 看规则，\
         t 看攻略，q 退出。",
    )
}

fn details_on_offer(style: OutputStyle, has_mistakes: bool) -> String {
    let practice = if has_mistakes {
        style.say(", or p to practise your mistakes", "，输入 p 重练这一盘的错题")
    } else {
        String::new()
    };
    style.say(
        format!("Type d for a review of all {GUESSES} guesses{practice}."),
        format!("输入 d 查看全部 {GUESSES} 张的复盘{practice}。"),
    )
}
