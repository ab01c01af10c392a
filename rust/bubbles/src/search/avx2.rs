//! The bitboard in one AVX2 register.
//!
//! The type is private, and `expand` uses it only after finding AVX2 on this processor. That is
//! all that the intrinsics need to be safe.

#![expect(unsafe_code, reason = "measured: the search expands 4 times as many positions a second")]
#![expect(clippy::inline_always, reason = "each operation must take on its caller's CPU features")]

use std::arch::x86_64::{self as x86, __m256, __m256i};
use std::mem::transmute;

use super::beam::Beam;
use super::features::{FEATURES, Features};
use super::lanes::{Columns, Lanes};
use super::network::{HIDDEN, Network};
use super::packed::{Packed, Position};

/// `Packed::expand_in`, if this processor has AVX2.
pub(super) fn expand(
    space: &Packed,
    position: &Position,
    beam: &mut Beam<Position>,
) -> Option<i32> {
    #[target_feature(enable = "avx2,fma,popcnt")]
    fn with_avx2(space: &Packed, position: &Position, beam: &mut Beam<Position>) -> i32 {
        space.expand_in::<Avx2>(position, beam)
    }
    let available = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the processor has the features that the function enables.
    available.then(|| unsafe { with_avx2(space, position, beam) })
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! intrinsics {
    ($(fn $name:ident $(<$rows:ident>)? ($a:ident $(, $b:ident)?) $body:block)*) => {$(
        #[inline(always)]
        fn $name $(<const $rows: i32>)? (self $(, $b: Self)?) -> Self {
            let $a = self.0;
            $(let $b = $b.0;)?
            Avx2(unsafe { $body })
        }
    )*};
}

impl Lanes for Avx2 {
    intrinsics! {
        fn and(a, b) { x86::_mm256_and_si256(a, b) }
        fn or(a, b) { x86::_mm256_or_si256(a, b) }
        fn without(a, b) { x86::_mm256_andnot_si256(b, a) }
        fn plus(a, b) { x86::_mm256_add_epi16(a, b) }
        fn minus(a, b) { x86::_mm256_sub_epi16(a, b) }
        fn up<ROWS>(a) { x86::_mm256_slli_epi16::<ROWS>(a) }
        fn down<ROWS>(a) { x86::_mm256_srli_epi16::<ROWS>(a) }
        fn left(a) { x86::_mm256_alignr_epi8::<2>(x86::_mm256_permute2x128_si256::<0x81>(a, a), a) }
        fn right(a) { x86::_mm256_alignr_epi8::<14>(a, x86::_mm256_permute2x128_si256::<8>(a, a)) }
        fn vacant(a) { x86::_mm256_cmpeq_epi16(a, x86::_mm256_setzero_si256()) }
    }

    #[inline(always)]
    fn load(columns: &Columns) -> Self {
        // SAFETY: both are 32 bytes in which any bits are valid.
        Avx2(unsafe { transmute::<Columns, __m256i>(*columns) })
    }

    #[inline(always)]
    fn store(self) -> Columns {
        // SAFETY: as in `load`.
        unsafe { transmute::<__m256i, Columns>(self.0) }
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: as in `load`.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }

    #[inline(always)]
    fn splat(column: u16) -> Self {
        Avx2(unsafe { x86::_mm256_set1_epi16(column as i16) })
    }

    #[inline(always)]
    fn filled(self) -> u32 {
        !unsafe { x86::_mm256_movemask_epi8(self.vacant().0) } as u32
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { x86::_mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn count(self) -> i32 {
        let [a, b, c, d] = self.words();
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as i32
    }

    #[inline(always)]
    fn judge(network: &Network, features: &Features) -> f32 {
        // SAFETY: both forms of a row are 32 floats.
        let eights = |row: &[f32; HIDDEN]| unsafe { transmute::<[f32; HIDDEN], [__m256; 4]>(*row) };
        unsafe {
            let zero = x86::_mm256_setzero_ps();
            // Odd and even features have sums of their own, so that neither waits for the other.
            let mut sums = [[zero; 4]; 2];
            for (features, rows) in
                features.as_chunks::<2>().0.iter().zip(network.0.as_chunks::<2>().0)
            {
                for half in 0..2 {
                    let (feature, row) = (x86::_mm256_set1_ps(features[half]), eights(&rows[half]));
                    for part in 0..4 {
                        sums[half][part] =
                            x86::_mm256_fmadd_ps(feature, row[part], sums[half][part]);
                    }
                }
            }
            let mut points = zero;
            for (part, weights) in eights(&network.0[FEATURES]).into_iter().enumerate() {
                let hidden =
                    x86::_mm256_max_ps(x86::_mm256_add_ps(sums[0][part], sums[1][part]), zero);
                points = x86::_mm256_fmadd_ps(hidden, weights, points);
            }
            let four = x86::_mm_add_ps(
                x86::_mm256_castps256_ps128(points),
                x86::_mm256_extractf128_ps::<1>(points),
            );
            let two = x86::_mm_add_ps(four, x86::_mm_movehl_ps(four, four));
            x86::_mm_cvtss_f32(x86::_mm_add_ps(two, x86::_mm_movehdup_ps(two)))
        }
    }

    #[inline(always)]
    fn count_each(sets: &[Self], counts: &mut [i32]) {
        let (fours, rest) = sets.as_chunks::<4>();
        for (counts, &[a, b, c, d]) in counts.as_chunks_mut::<4>().0.iter_mut().zip(fours) {
            unsafe {
                // The quarters of four sets are interleaved, and then added up together.
                let ab =
                    x86::_mm256_or_si256(a.quarters(), x86::_mm256_slli_epi64::<32>(b.quarters()));
                let cd =
                    x86::_mm256_or_si256(c.quarters(), x86::_mm256_slli_epi64::<32>(d.quarters()));
                let halves = x86::_mm256_add_epi32(
                    x86::_mm256_unpacklo_epi64(ab, cd),
                    x86::_mm256_unpackhi_epi64(ab, cd),
                );
                let high = x86::_mm256_extracti128_si256::<1>(halves);
                let sums = x86::_mm_add_epi32(x86::_mm256_castsi256_si128(halves), high);
                *counts = transmute::<x86::__m128i, [i32; 4]>(sums);
            }
        }
        for (count, set) in counts[4 * fours.len()..].iter_mut().zip(rest) {
            *count = set.count();
        }
    }
}

impl Avx2 {
    /// The number of cells in each 64 bits. Each half of each byte looks up its own count.
    #[inline(always)]
    fn quarters(self) -> __m256i {
        unsafe {
            let table = x86::_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let (table, half) =
                (x86::_mm256_broadcastsi128_si256(table), x86::_mm256_set1_epi8(15));
            let low = x86::_mm256_shuffle_epi8(table, x86::_mm256_and_si256(self.0, half));
            let high = x86::_mm256_and_si256(x86::_mm256_srli_epi16::<4>(self.0), half);
            let bytes = x86::_mm256_add_epi8(low, x86::_mm256_shuffle_epi8(table, high));
            x86::_mm256_sad_epu8(bytes, x86::_mm256_setzero_si256())
        }
    }
}
