//! Several steps of a Fisher–Yates shuffle from one random word, without bias.
//!
//! The method is Brackett-Rozinsky and Lemire's, in "Batched Ranged Random Integer Generation".

use super::words::WordSource;

/// Swaps each of up to `N` items from `start` on with itself or a random earlier item.
///
/// The product of the batch's bounds, `start + 1` to `start + N`, must fit a `u64`.
#[inline]
pub(super) fn swap_batch<const N: usize, T>(
    items: &mut [T],
    start: usize,
    words: &mut impl WordSource,
) {
    // The same call twice: given a constant length, the compiler unrolls the steps.
    match items.len() - start {
        left if left >= N => swap_steps(items, start, N, words),
        left => swap_steps(items, start, left, words),
    }
}

#[expect(clippy::inline_always, reason = "the length must reach the loops as a constant")]
#[inline(always)]
fn swap_steps<T>(items: &mut [T], start: usize, len: usize, words: &mut impl WordSource) {
    let steps = (0..len).map(|offset| start + offset);
    let outcomes: u64 = steps.clone().map(|step| step as u64 + 1).product();
    let mut word = fair_word(outcomes, words);
    for step in steps {
        // The high half is a whole number up to `step`; the low half is the randomness left over.
        let product = u128::from(word) * (step as u128 + 1);
        items.swap(step, (product >> 64) as usize);
        word = product as u64;
    }
}

/// The next word that favours none of the `outcomes`.
///
/// 2⁶⁴ words do not divide evenly among them, so the surplus, 2⁶⁴ mod `outcomes`, is rejected.
#[inline]
fn fair_word(outcomes: u64, words: &mut impl WordSource) -> u64 {
    loop {
        let word = words.next_word();
        let left_over = word.wrapping_mul(outcomes);
        // The first test nearly always passes, and saves the division.
        if left_over >= outcomes || left_over >= outcomes.wrapping_neg() % outcomes {
            return word;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl WordSource for std::vec::IntoIter<u64> {
        fn next_word(&mut self) -> u64 {
            self.next().unwrap()
        }
    }

    #[test]
    fn exactly_the_surplus_words_are_rejected() {
        // 2⁶⁴ mod 7 is 2, and multiplying by INVERSE undoes multiplying by 7.
        const INVERSE: u64 = 0x6db6_db6d_b6db_6db7;
        assert_eq!(INVERSE.wrapping_mul(7), 1);
        let leaving = |left_over: u64| left_over.wrapping_mul(INVERSE);
        let mut words = vec![leaving(0), leaving(1), leaving(2), leaving(3)].into_iter();
        assert_eq!(fair_word(7, &mut words), leaving(2));
        assert_eq!(fair_word(7, &mut words), leaving(3));
    }

    #[test]
    fn a_rejected_word_moves_no_card() {
        let mut items = [0, 1, 2];
        swap_batch::<8, _>(&mut items, 0, &mut vec![0, u64::MAX].into_iter());
        assert_eq!(items, [0, 1, 2], "the largest word swaps each item with itself");
    }
}
