//! What decides the meaning of a text, besides the plan.

use crate::order::Order;

/// How texts are read. Make one from an [`Order`], which decides what a `run` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub(crate) order: Order,
    pub(crate) reading: Reading,
}

/// A version of the language. A seal must always give the same boards, so each version of seal
/// has its own reading.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    /// As [`Reading::Seal2`], and also:
    ///
    /// - A suit length of `predeal` is lost if it follows cards and a condition follows it, or if
    ///   the script's condition is replaced.
    /// - `count(N, AKQs)` counts all the aces, kings and queens.
    /// - A keyword in another letter case, such as `Not`, wins over a definition of that name.
    Seal1,
    /// - Nothing is refused for being doubtful, and only the last of a script's conditions counts.
    /// - `a < b < c` is `(a < b) < c`.
    /// - A definition with `rnd` has one value in a deal.
    ///
    /// Two more differences are the caller's to keep: a further condition replaces the script's, and
    /// the order ace-low has the runs of ace-high.
    Seal2,
    /// `tricks` is not supported, so it may stand only in a definition that is not used.
    Seal3,
    /// As the manual says.
    #[default]
    Current,
}

impl Dialect {
    #[doc(hidden)]
    pub const fn new(order: Order, reading: Reading) -> Self {
        Self { order, reading }
    }

    pub(crate) const fn is_current(self) -> bool {
        matches!(self.reading, Reading::Seal3 | Reading::Current)
    }

    pub(crate) const fn has_tricks(self) -> bool {
        cfg!(feature = "solver") && matches!(self.reading, Reading::Current)
    }

    pub(crate) const fn is_first(self) -> bool {
        matches!(self.reading, Reading::Seal1)
    }
}

impl From<Order> for Dialect {
    fn from(order: Order) -> Self {
        Self::new(order, Reading::Current)
    }
}
