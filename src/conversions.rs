//! Many short `From` conversions, written as a table.

/// Implements `From<Source>` for the target, for each line of `Source => function;`.
macro_rules! impl_from {
    (for $target:ty; $($source:ty => $convert:expr;)*) => {
        $(impl From<$source> for $target {
            fn from(source: $source) -> Self {
                ($convert)(source)
            }
        })*
    };
}

pub(crate) use impl_from;
