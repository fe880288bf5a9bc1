//! `odds --now`: the saved deck as it lies.

use cards::{CardCount, ConditionFault, DealPlan, Holder, Shortage, Viewer};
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
        text_words::located,
    },
};

/// The terms of the command line for the saved deck, and who is looking at it.
pub(super) fn compile(
    flags: &OddsFlags,
    console: &Console,
) -> Result<(CompiledTerms, Viewer), Error> {
    let saved = flags.view.clone().locate(console)?;
    let state = saved.load()?.ok_or(NowError::NoDeck)?;
    let viewer = saved.viewer_of(&state);
    let setup = setup(&state);
    let setup = Setup { order: flags.terms.setup()?.order.or(setup.order), ..setup };
    let terms = flags.terms.terms_of(&setup, Purpose::Asking)?.with_rules(&flags.rules);
    Ok((terms.compile_for(plan(&state, viewer, flags.next)?).map_err(explain)?, viewer))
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
    let compiled = terms.compile_for(plan(state, viewer, next)?)?;
    let questions = compiled.questions(&[question.to_owned()]).map_err(explain)?;
    let (odds, _) = method::answer(&compiled, questions, &MethodFlags::default(), console)?;
    Ok(odds_tables(console.out, &odds, &compiled.condition, DealSource::Deck(viewer)))
}

/// The deck's game gives its values and its wild cards.
fn setup(state: &State) -> Setup {
    let faces = Some(state.deck.pack());
    Setup { game: state.game, faces, order: Some(state.ranking), ..Setup::default() }
}

fn plan(state: &State, viewer: Viewer, next: Option<CardCount>) -> Result<DealPlan, Error> {
    DeckError::if_empty(&state.deck)?;
    if let Viewer::Player(player) = viewer
        && !state.deck.hands().is_empty()
    {
        state.deck.hand(player).map_err(DeckError::NoSuchPlayer)?;
    }
    let plan = DealPlan::of_view(&state.deck.view(viewer), next).map_err(NowError::ShortStock)?;
    if plan.usual_holder() == Holder::Next && plan.next_size() == 0 {
        return Err(NowError::NoCards.into());
    }
    Ok(plan)
}

/// The usual advice for some faults is a flag that `--now` refuses.
pub(super) fn explain(error: TermsError) -> Error {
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
                format!("--next asks for {wanted} cards, and the stock has {available}"),
                format!("--next 要 {wanted} 张，但余牌只有 {available} 张"),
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
        ConditionFault::NotDealt(Holder::Next) => style.say("the stock is empty", "余牌已经没有了"),
        ConditionFault::NoJokers => {
            style.say("the saved deck has no jokers", "保存的牌里没有大小王")
        }
        ConditionFault::PokerPack(_) => style.say(
            "poker needs one plain pack of 52: start one with 'deck-tool new --game poker'",
            "扑克牌型需要标准的 52 张牌：请用「deck-tool new --game 扑克」开一副",
        ),
        ConditionFault::NoShowdown => style.say(
            "this compares one player with the others: deal to two or more, and name one",
            "这是比较一位玩家和其他玩家：请先给至少两位玩家发牌，且只写一位玩家",
        ),
        _ => style.say(
            "the saved deck has no community, and poker needs five cards. Ask about \
             poker(1+next) with --next N, or for hold'em use --game holdem and --give in place \
             of --now",
            "保存的牌里没有公共牌，而扑克牌型需要五张牌。可以加 --next N 问 poker(1+next)；\
             德州扑克请不用 --now，改用 --game 德州扑克和 --give",
        ),
    }
}
