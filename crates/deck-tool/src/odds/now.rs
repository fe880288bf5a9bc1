//! `odds --now`: the saved deck as it lies.

use cards::{
    Card, CardCount, ConditionFault, DealPlan, DeckView, Holder, Shortage, Viewer, odds::Questions,
};
use plumbing::{Console, Error, Exit, Failure, Message, OutputStyle};

use super::{
    flags::{MethodFlags, OddsFlags},
    method,
    tables::{DealSource, odds_tables},
};
use crate::{
    deck::{error::DeckError, state::State},
    terms::{
        CompiledTerms, Terms,
        error::{Excerpt, TermsError},
        setup::{Purpose, Setup},
        text_words::{condition, located},
    },
};

/// The names of the piles whose cards all players share.
const BOARD_PILES: [&str; 9] =
    ["community", "board", "flop", "turn", "river", "公共牌", "翻牌", "转牌", "河牌"];

/// Compiles the command line for the saved deck, and tells who is looking at it.
pub(super) fn compile(
    flags: &OddsFlags,
    console: &Console,
) -> Result<(CompiledTerms, Questions, Viewer), Error> {
    let saved = flags.view.clone().locate(console)?;
    let state = saved.load()?.ok_or(NowError::NoDeck)?;
    let viewer = saved.viewer_of(&state);
    let setup = setup(&state);
    let setup = Setup { order: flags.terms.setup()?.order.or(setup.order), ..setup };
    let terms = flags.terms.terms_of(&setup, Purpose::Asking)?.with_rules(&flags.rules);
    let (compiled, questions) = ask(&state, viewer, flags.next, &terms, &flags.questions)?;
    Ok((compiled, questions, viewer))
}

/// The answer to one question, as the menu shows it.
pub fn tables(
    state: &State,
    viewer: Viewer,
    next: Option<CardCount>,
    question: &str,
    console: &Console,
) -> Result<String, Error> {
    let terms = Terms::new(&setup(state), Purpose::Asking, &[], None);
    let (compiled, questions) = ask(state, viewer, next, &terms, &[question.to_owned()])?;
    let (odds, _) = method::answer(&compiled, questions, &MethodFlags::default(), console)?;
    Ok(odds_tables(console.out, &odds, &compiled.condition, DealSource::Deck(viewer)))
}

/// The top of the stock is `next`, unless the texts need the community of which it will be a part.
fn ask(
    state: &State,
    viewer: Viewer,
    next: Option<CardCount>,
    terms: &Terms,
    texts: &[String],
) -> Result<(CompiledTerms, Questions), Error> {
    let compile = |plan| -> Result<(CompiledTerms, Questions), TermsError> {
        let compiled = terms.compile_for(plan)?;
        let questions = compiled.questions(texts)?;
        Ok((compiled, questions))
    };
    let view = state.deck.view(viewer);
    let plan = plan(state, &view, next)?;
    let with_next = compile(plan.clone());
    let needs_community = match &with_next {
        Ok((_, questions)) => questions.uses_poker(),
        Err(TermsError::Text(_, error)) => {
            matches!(
                error.fault,
                ConditionFault::NotDealt(Holder::Community) | ConditionFault::PokerSize(_)
            )
        }
        Err(_) => false,
    };
    let game = state.game.and_then(|game| game.community);
    let shown = board(&view, game.is_some());
    let has_community =
        plan.usual_holder() != Holder::Next && (game.is_some() || !shown.is_empty());
    if !(needs_community && has_community) {
        return with_next.map_err(explain);
    }
    let missing = game.map_or(0, CardCount::get).saturating_sub(shown.len());
    let plan = plan.with_board(&shown, next.map_or(missing, CardCount::get));
    compile(plan.map_err(NowError::ShortStock)?).map_err(explain)
}

/// The shared cards that are in view. In a game that has them, `play` flips them to `drawn`.
fn board(view: &DeckView, takes_drawn: bool) -> Vec<Card> {
    let piles = view.piles.iter().filter(|(name, _)| BOARD_PILES.contains(&name.as_str()));
    let places = piles.map(|(_, cards)| cards).chain(takes_drawn.then_some(&view.drawn));
    places.flat_map(|cards| cards.visible()).copied().collect()
}

/// The deck's game gives its values and its wild cards.
fn setup(state: &State) -> Setup {
    let faces = Some(state.deck.pack());
    Setup { game: state.game, faces, order: Some(state.ranking), ..Setup::default() }
}

fn plan(state: &State, view: &DeckView, next: Option<CardCount>) -> Result<DealPlan, Error> {
    DeckError::if_empty(&state.deck)?;
    if let Viewer::Player(player) = view.viewer
        && !state.deck.hands().is_empty()
    {
        state.deck.hand(player).map_err(DeckError::NoSuchPlayer)?;
    }
    let plan = DealPlan::of_view(view, next).map_err(NowError::ShortStock)?;
    if plan.usual_holder() == Holder::Next && plan.next_size() == 0 {
        return Err(NowError::NoCards.into());
    }
    Ok(plan)
}

/// The usual advice for some faults is a flag that `--now` refuses.
fn explain(error: TermsError) -> Error {
    use ConditionFault::{NoJokers, NoShowdown, NotDealt, PokerPack, PokerSize};
    match error {
        TermsError::Text(place, error)
            if matches!(
                error.fault,
                NotDealt(_) | NoJokers | NoShowdown | PokerPack(_) | PokerSize(_)
            ) =>
        {
            NowError::Lacking(place, error.fault).into()
        }
        other => other.into(),
    }
}

#[derive(Debug)]
enum NowError {
    NoDeck,
    /// Neither the hands nor the stock have any.
    NoCards,
    ShortStock(Shortage),
    /// A text asks about something that the deck does not have.
    Lacking(Excerpt, ConditionFault),
}

impl Failure for NowError {
    fn exit(&self) -> Exit {
        Exit::Refused
    }
}

impl Message for NowError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::NoDeck => style.say(
                "there is no saved deck yet: start one with 'deck-tool new'",
                "还没有保存的牌：请先用「deck-tool new」开一副",
            ),
            Self::NoCards => style.say(
                "no cards are left in the hands or in the stock: shuffle to gather them",
                "手牌和余牌都没有了：请先洗牌，把牌收回来",
            ),
            Self::ShortStock(Shortage { wanted, available, .. }) => style.say(
                format!(
                    "that takes {wanted} more cards, and the stock has {available}: see --next"
                ),
                format!("还要发 {wanted} 张，但余牌只有 {available} 张：请检查 --next"),
            ),
            Self::Lacking(place, fault) => located(style, place, &lacking(style, fault)),
        }
    }
}

fn lacking(style: OutputStyle, fault: &ConditionFault) -> String {
    match fault {
        ConditionFault::NotDealt(Holder::Player(player)) => style.say(
            format!("the saved deck has no hand for player {player}"),
            format!("保存的牌里没有玩家 {player} 的手牌"),
        ),
        ConditionFault::NotDealt(Holder::Next) => style.say(
            "there are no next cards: the stock is empty, or poker and community take them in \
             already",
            "没有下一张可问：余牌已经没有了，或者 poker 和公共牌已经把它算进去了",
        ),
        ConditionFault::NotDealt(Holder::Community) => style.say(
            "the saved deck has no community: deal, and move cards to a face-up pile of that name",
            "保存的牌里没有公共牌：请先发牌，再把牌正面朝上移到名叫「公共牌」的牌堆",
        ),
        ConditionFault::PokerSize(cards) => style.say(
            format!("poker needs five cards, and this hand has {cards}: add more with --next N, as in poker(1+next)"),
            format!("扑克牌型需要五张牌，而这手牌只有 {cards} 张：可以加 --next N，问 poker(1+next)"),
        ),
        ConditionFault::NoJokers => {
            style.say("the saved deck has no jokers", "保存的牌里没有大小王")
        }
        ConditionFault::PokerPack(_) => style.say(
            "poker needs one plain pack of 52: start one with 'deck-tool new --game poker'",
            "扑克牌型需要标准的 52 张牌：请用「deck-tool new --game 扑克」开一副",
        ),
        ConditionFault::NoShowdown => style.say(
            "this compares one player with the others: two or more must hold cards, and it names one of them",
            "这是比较一位玩家和其他玩家：至少要有两位玩家还有牌，且只写其中一位",
        ),
        other => condition(style, other),
    }
}
