//! What decides the meaning of a text, besides the plan.

use crate::Order;

/// How texts are read. An [`Order`] converts into the present reading with that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// It decides what a `run` is.
    pub(crate) order: Order,
    pub(crate) is_first: bool,
}

impl Dialect {
    /// The first reading of the language, for texts whose deals were promised under it, such as
    /// those in version 1 of a seal. It keeps three faults that change deals:
    ///
    /// - A suit length of `predeal` is lost if it follows cards and a condition follows it, or if
    ///   the script's condition is replaced.
    /// - `count(N, AKQs)` counts all the aces, kings and queens.
    /// - A keyword in another letter case, such as `Not`, wins over a definition of that name.
    pub const fn first(order: Order) -> Self {
        Self { order, is_first: true }
    }
}

impl From<Order> for Dialect {
    fn from(order: Order) -> Self {
        Self { order, is_first: false }
    }
}
