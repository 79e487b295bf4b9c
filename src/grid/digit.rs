//! The digits 1 to 16.

use std::fmt;
use std::num::NonZeroU8;

/// A digit from 1 to 16. It displays as `1` to `9`, then `A` to `G`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9. [`Size::digit`](super::Size::digit) serves any size.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit from 1 to 9 that a character stands for, in ASCII or full width.
    pub const fn from_char(c: char) -> Option<Self> {
        match c {
            '1'..='9' => Self::new(c as u8 - b'0'),
            '１'..='９' => Self::new((c as u32 - '０' as u32) as u8),
            _ => None,
        }
    }

    /// The digit at position `index`, which must be below 16.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 16);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The nine digits of a classic, from 1 up.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..9).map(Self::at)
    }

    /// The value, from 1 to 16.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing arrays.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// The ASCII character: `1` to `9`, then `A` to `G`.
    #[inline]
    pub const fn to_char(self) -> char {
        (if self.get() <= 9 { b'0' + self.get() } else { b'A' + self.get() - 10 }) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.get() <= 9 { self.0.fmt(f) } else { self.to_char().fmt(f) }
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
