//! Solving boards on all cores, for `--analyse`.

use cards::{
    BridgeDealer, DealPlan, Seed, ShuffleNumber,
    bridge::{FullDeal, Solver, Strain, StrainTricks, TrickTable},
};
use plumbing::{OutputStyle, Progress};

use crate::threads::{self, NoThreads};

/// The threads wait for each other at the end of a group. With this many boards for each, that
/// costs little, and the output still comes every few seconds.
const BOARDS_FOR_A_THREAD: usize = 32;

/// Solves one group of boards after another, and shows how far it has come.
pub struct Analyst {
    threads: usize,
    style: OutputStyle,
    solved: u64,
    /// How many boards there will be, if that is known.
    total: Option<u64>,
}

impl Analyst {
    pub const fn new(threads: usize, total: Option<u64>, style: OutputStyle) -> Self {
        Self { threads, style, solved: 0, total }
    }

    /// How many boards are worth gathering for one call of [`Analyst::solve`].
    pub const fn group_size(&self) -> usize {
        self.threads * BOARDS_FOR_A_THREAD
    }

    /// The table of each deal. Each strain is a job of its own, so even one board uses five cores.
    pub fn solve(&mut self, deals: &[FullDeal]) -> Result<Vec<TrickTable>, NoThreads> {
        let before = self.solved;
        self.solved += deals.len() as u64;
        let progress = Progress::of_boards(before, self.total.unwrap_or(self.solved), self.style);

        let mut tables = vec![[StrainTricks::default(); Strain::ALL.len()]; deals.len()];
        let mut jobs = Vec::new();
        for (&deal, table) in deals.iter().zip(&mut tables) {
            jobs.extend(
                Strain::ALL.into_iter().zip(table).map(|(strain, row)| (deal, strain, row)),
            );
        }
        threads::for_each(jobs, self.threads, |solver: &mut Solver, (deal, strain, row)| {
            *row = solver.strain(deal, strain);
            // Notrump is the last strain of a board.
            progress.advance(u64::from(strain == Strain::Notrump));
        })?;
        Ok(tables.into_iter().map(TrickTable::new).collect())
    }
}

/// These deals of a seed, if its plan makes four full hands of bridge.
pub fn full_deals(
    seed: &Seed,
    plan: &DealPlan,
    numbers: impl IntoIterator<Item = ShuffleNumber>,
) -> Option<Vec<FullDeal>> {
    let mut dealer = BridgeDealer::with_plan(seed, plan)?;
    numbers.into_iter().map(|number| FullDeal::new(&dealer.deal(number))).collect()
}
