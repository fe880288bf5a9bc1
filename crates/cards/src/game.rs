//! The table of games.

use std::{fmt, str::FromStr, sync::LazyLock};

use crate::{
    card::{Card, CardSet, Pack, Suit, Values},
    numbers::{CardCount, PackCount, PlayerCount},
    order::{Ranking, SortBy},
    text::{UnknownName, fold},
};

/// How a well-known game is usually dealt. It holds no rules.
///
/// ```
/// use cards::{DealPlan, Game, Portion};
///
/// let game: Game = "斗地主".parse()?;
/// let plan = DealPlan::new(game.pack, game.players, Portion::Each(game.cards))?;
/// assert_eq!((game.name, plan.hand_sizes()), ("doudizhu", &[17, 17, 17][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// The name that `Display` writes.
    pub name: &'static str,
    /// Its name in Chinese, which `FromStr` reads too.
    pub chinese_name: &'static str,
    /// The cards that it is played with.
    pub pack: Pack,
    /// How many play.
    pub players: PlayerCount,
    /// How many cards each is dealt.
    pub cards: CardCount,
    /// How many cards the players share in the end.
    pub community: Option<CardCount>,
    /// Which cards are high.
    pub ranking: Ranking,
    /// How its players sort their hands.
    pub sort: SortBy,
    /// What its cards add to a `sum`.
    pub values: &'static Values,
}

/// The names, what one pack holds, then the packs, players, cards each and community, the order
/// and the sort.
type Row = (&'static str, &'static str, &'static str, [usize; 4], &'static str, SortBy);

#[rustfmt::skip]
const TABLE: [Row; 10] = [
    ("bridge",       "桥牌",     "2-A",        [1, 4, 13, 0], "ace-high", SortBy::Suit),
    ("hearts",       "红心大战", "2-A",        [1, 4, 13, 0], "ace-high", SortBy::Suit),
    ("poker",        "扑克",     "2-A",        [1, 4,  5, 0], "ace-high", SortBy::Face),
    ("crazy-eights", "疯狂八点", "2-A",        [1, 4,  5, 0], "ace-high", SortBy::Suit),
    ("holdem",       "德州扑克", "2-A",        [1, 2,  2, 5], "ace-high", SortBy::Face),
    ("blackjack",    "21点",     "2-A",        [1, 2,  2, 0], "ace-high", SortBy::Face),
    ("euchre",       "尤克",     "9-A",        [1, 4,  5, 0], "ace-high", SortBy::Suit),
    ("doudizhu",     "斗地主",   "2-A,jokers", [1, 3, 17, 0], "doudizhu", SortBy::Face),
    ("guandan",      "掼蛋",     "2-A,jokers", [2, 4, 27, 0], "2",        SortBy::Face),
    ("omaha",        "奥马哈",   "2-A",        [1, 2,  4, 5], "ace-high", SortBy::Face),
];

impl Game {
    /// Every game of the table.
    pub fn all() -> &'static [Self] {
        static GAMES: LazyLock<Vec<Game>> =
            LazyLock::new(|| TABLE.into_iter().filter_map(Game::from_row).collect());
        &GAMES
    }

    /// Its wild cards, where the cards rank like this. Only Guandan has one: the heart of the top face.
    pub fn wild(&self, ranking: Ranking) -> CardSet {
        if self.name != "guandan" {
            return CardSet::EMPTY;
        }
        let top = Card::SUITED.into_iter().max_by(|&a, &b| ranking.compare(a, b));
        top.and_then(Card::face).map(|face| Card::new(face, Suit::Hearts)).into_iter().collect()
    }

    fn from_row(row: Row) -> Option<Self> {
        let (name, chinese_name, faces, [packs, players, cards, community], order, sort) = row;
        Some(Self {
            name,
            chinese_name,
            pack: faces.parse::<Pack>().ok()?.with_copies(PackCount::new(packs).ok()?),
            players: PlayerCount::new(players).ok()?,
            cards: CardCount::new(cards).ok()?,
            community: CardCount::new(community).ok(),
            ranking: order.parse().ok()?,
            sort,
            values: if name == "blackjack" { &Values::BLACKJACK } else { &Values::PIPS },
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl FromStr for Game {
    type Err = UnknownName;

    /// Letter case, spaces and punctuation do not count, so `Hold'em` and `Dou Dizhu` will do.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let letters = |name| fold(name).replace(|sign: char| !sign.is_alphanumeric(), "");
        let typed = letters(name);
        let wanted = match typed.as_str() {
            "texasholdem" | "德州" => "holdem",
            "二十一点" => "blackjack",
            other => other,
        };
        let is_named = |game: &&Self| letters(game.name) == wanted || game.chinese_name == wanted;
        Self::all().iter().find(is_named).copied().ok_or(UnknownName { expected: "a known game" })
    }
}
