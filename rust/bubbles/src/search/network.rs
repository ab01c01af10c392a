//! A small neural network that says how many more points a SameGame position is worth.
//!
//! `examples/train.rs` makes `network.bin` by playing dealt boards.

use super::features::{FEATURES, Features};

pub const HIDDEN: usize = 32;

/// One row of weights into the hidden units for each feature, and a last row out of them.
#[derive(Clone)]
#[repr(align(32))]
pub struct Network(pub [[f32; HIDDEN]; FEATURES + 1]);

impl Network {
    pub fn trained() -> Network {
        let mut network = Network([[0.0; HIDDEN]; FEATURES + 1]);
        let stored = include_bytes!("network.bin").as_chunks().0;
        for (weight, &bytes) in network.0.as_flattened_mut().iter_mut().zip(stored) {
            *weight = f32::from_le_bytes(bytes);
        }
        network
    }

    #[expect(clippy::inline_always, reason = "it must take on its caller's CPU features")]
    #[inline(always)]
    pub fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        let mut hidden = [0.0; HIDDEN];
        for (feature, row) in features.iter().zip(&self.0) {
            for (unit, weight) in hidden.iter_mut().zip(row) {
                *unit += feature * weight;
            }
        }
        for unit in &mut hidden {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        hidden
    }

    #[expect(clippy::inline_always, reason = "it must take on its caller's CPU features")]
    #[inline(always)]
    pub fn points(&self, hidden: &[f32; HIDDEN]) -> f32 {
        // Eight sums at once, which a compiler may not do to floats unasked.
        let mut sums = [0.0; 8];
        for (units, weights) in
            hidden.as_chunks::<8>().0.iter().zip(self.0[FEATURES].as_chunks::<8>().0)
        {
            for lane in 0..8 {
                sums[lane] += units[lane] * weights[lane];
            }
        }
        sums.iter().sum()
    }
}
