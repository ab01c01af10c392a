//! Every screen and sentence of Pushbox, exported through UniFFI.

mod bridge;

pub use bridge::*;

uniffi::setup_scaffolding!();
