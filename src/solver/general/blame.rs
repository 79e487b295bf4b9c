//! How much each of some things has had to do with dead ends, of which the later ones count for more.

/// Before the figures would overflow, all are divided by this.
const CEILING: f32 = 1e15;

/// It uses only sums, products and quotients, which are the same on every machine.
pub struct Blame {
    amounts: Vec<f32>,
    /// What a whole share of the present dead end comes to.
    unit: f32,
    growth: f32,
}

impl Blame {
    /// Each dead end will count `growth` times as much as the one before it.
    pub fn new(count: usize, growth: f32) -> Self {
        Self { amounts: vec![1.0; count], unit: 1.0, growth }
    }

    /// Makes room for one more thing.
    pub fn push(&mut self) {
        self.amounts.push(1.0);
    }

    #[inline]
    pub fn all(&self) -> &[f32] {
        &self.amounts
    }

    /// Lays a share of the present dead end on one thing.
    #[inline]
    pub fn add(&mut self, index: usize, share: f32) {
        self.amounts[index] += share * self.unit;
    }

    /// Moves on to the next dead end.
    pub fn age(&mut self) {
        self.unit *= self.growth;
        if self.unit > CEILING {
            self.unit /= CEILING;
            self.amounts.iter_mut().for_each(|amount| *amount = (*amount / CEILING).max(1.0 / CEILING));
        }
    }
}
