//! Which back end this CPU can run, and which one is in use.

use std::env;
use std::sync::LazyLock;

use super::{Backend, fast};

/// The environment variable that forces a back end.
const VARIABLE: &str = "SUDOKU_SIMD";

/// A back end was asked for and cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackendError {
    /// `SUDOKU_SIMD` names no back end.
    #[error("{VARIABLE} is {0:?}, but must be avx512, avx2, neon or portable")]
    Unknown(String),
    /// This CPU lacks the instructions.
    #[error("this CPU cannot run the {} back end; the best that it can run is {}", .0.name(), Backend::best().name())]
    Unavailable(Backend),
}

impl Backend {
    /// Whether this CPU can run it.
    pub fn is_available(self) -> bool {
        fast::detect(self).is_some()
    }

    /// The back end that `SUDOKU_SIMD` names, or the fastest available if it is unset or empty.
    ///
    /// # Errors
    /// If the variable names no back end, or one that this CPU lacks.
    pub fn from_env() -> Result<Self, BackendError> {
        let Some(name) = env::var_os(VARIABLE).filter(|name| !name.is_empty()) else { return Ok(Self::best()) };
        let named = Self::ALL.iter().find(|backend| name == backend.name());
        named.ok_or_else(|| BackendError::Unknown(name.to_string_lossy().into_owned()))?.checked()
    }

    /// The back end in use: that of [`Backend::from_env`] at the first call, or the fastest available if it fails.
    pub fn current() -> Self {
        static CURRENT: LazyLock<Backend> = LazyLock::new(|| Backend::from_env().unwrap_or_else(|_| Backend::best()));
        *CURRENT
    }

    pub(super) fn checked(self) -> Result<Self, BackendError> {
        if self.is_available() { Ok(self) } else { Err(BackendError::Unavailable(self)) }
    }

    fn best() -> Self {
        Self::ALL.iter().copied().find(|backend| backend.is_available()).unwrap_or(Self::Portable)
    }
}
