//! Running plain loops with the widest vector instructions that the processor has.

use pulp::{Arch, Simd, WithSimd};

/// Whether vectors hold at least four 64-bit words. Narrower ones shuffle more slowly than none.
pub(crate) fn has_wide_vectors() -> bool {
    struct Width;

    impl WithSimd for Width {
        type Output = usize;

        fn with_simd<S: Simd>(self, _: S) -> usize {
            size_of::<S::u64s>()
        }
    }

    Arch::new().dispatch(Width) >= 32
}

/// Runs `work`, compiled for this processor. That reaches only what is inlined into it, so the
/// closure and the functions that it calls must be `#[inline(always)]`.
#[inline]
pub(crate) fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    Arch::new().dispatch(work)
}
