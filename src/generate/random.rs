//! Seeded randomness that is the same on every platform.

/// A stream of random choices. It draws no `usize`, whose width would change the stream.
pub(crate) struct Random(fastrand::Rng);

impl Random {
    /// Stream number `stream` of `seed`. Neighbouring seeds and streams are unrelated.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let scrambled = |value: u64| fastrand::Rng::with_seed(value).u64(..);
        Self(fastrand::Rng::with_seed(scrambled(scrambled(seed) ^ stream)))
    }

    /// A number from 0 to `bound - 1`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.u32(..bound as u32) as usize
    }

    /// The items in a random order.
    pub(crate) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
