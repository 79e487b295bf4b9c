//! A back end for each kind of CPU. Each hands out its [`Kernels`] only once it has seen that the CPU can run them.

/// Gives a vector type `&`, `|` and `^`, from a function of two vectors for each.
macro_rules! operators {
    ($vector:ty, |$a:ident, $b:ident| { $($trait:ident::$method:ident => $body:expr,)* }) => {$(
        impl std::ops::$trait for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self, other);
                $body
            }
        }
    )*};
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[allow(unsafe_code)]
mod neon;
mod portable;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use super::kernels::Kernels;
use crate::solver::Backend;

/// The routines of `backend`, if this CPU can run them.
pub fn detect(backend: Backend) -> Option<&'static Kernels> {
    match backend {
        #[cfg(target_arch = "x86_64")]
        Backend::Avx512 => x86::avx512(),
        #[cfg(target_arch = "x86_64")]
        Backend::Avx2 => x86::avx2(),
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        Backend::Neon => Some(&neon::KERNELS),
        Backend::Portable => Some(&portable::KERNELS),
        _ => None,
    }
}

/// The routines of `backend`, or the portable ones if this CPU cannot run them.
pub fn kernels_of(backend: Backend) -> &'static Kernels {
    detect(backend).unwrap_or(&portable::KERNELS)
}
