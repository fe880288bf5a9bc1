//! The words in which a game is judged.

/// A guess against the odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Its side had under 40%, and it is no counting miss.
    Blunder,
    /// Its side had 40% or more, and it is no counting miss.
    Slip,
    /// The midpoint rule or the tally makes it too.
    CountingMiss,
}

impl Mistake {
    pub const ALL: [Self; 3] = [Self::Blunder, Self::Slip, Self::CountingMiss];
}

/// A game in a sentence: how well it was played, and how the cards fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub skill: Skill,
    pub luck: Luck,
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Perfect,
    Good,
    Fair,
    Poor,
}

impl Skill {
    /// Nine in ten games by the midpoint rule are good or perfect.
    pub const fn of(chance_lost: f64) -> Self {
        match chance_lost {
            ..=0.0 => Self::Perfect,
            ..=0.9 => Self::Good,
            ..=2.0 => Self::Fair,
            _ => Self::Poor,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Good,
    Ordinary,
    Bad,
}

impl Luck {
    /// `surplus` is how many more guesses were right than was to be expected.
    pub const fn of(surplus: f64) -> Self {
        match surplus {
            1.5.. => Self::Good,
            ..=-1.5 => Self::Bad,
            _ => Self::Ordinary,
        }
    }
}

/// What would have helped most in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// After blunders.
    UseTheMiddle,
    /// After slips.
    TrustTheMiddle,
    /// After counting misses that the tally avoids.
    KeepTheTally,
    /// After counting misses that the tally makes too.
    RecallTheCards,
    /// After a perfect game.
    KeepItUp,
}
