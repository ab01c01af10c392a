//! Every screen and sentence of Pushbox, exported through UniFFI.

mod bridge;

pub use bridge::*;

uniffi::setup_scaffolding!();

#[cfg(all(target_os = "android", feature = "own-unwinder"))]
use unwinding as _;
