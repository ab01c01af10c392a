//! Boxes that have fewer targets between them than they need.

use crate::engine::{Bits, Square};

/// The most exchanges that are tried. It bounds the time, and the depth of recursion.
const MAX_EXCHANGES: usize = 1000;

struct Matching<'a, const N: usize> {
    attainable: &'a [Bits<N>],
    targets: Bits<N>,
    /// For each target that is taken, the square of its box.
    holders: [[u16; 64]; N],
    vacant: Bits<N>,
    asked: Bits<N>,
    exchanges: usize,
}

impl<'a, const N: usize> Matching<'a, N> {
    fn new(attainable: &'a [Bits<N>], targets: Bits<N>) -> Self {
        let holders = [[0; 64]; N];
        Matching { attainable, targets, holders, vacant: targets, asked: targets, exchanges: 0 }
    }

    fn add(&mut self, square: Square) -> bool {
        self.asked = Bits::EMPTY;
        self.place(square)
    }

    /// Finds a box a target, moving others on if need be. In doubt, it claims success.
    fn place(&mut self, square: Square) -> bool {
        if let Some(target) = self.take_vacant(square) {
            self.holders.as_flattened_mut()[target] = square as u16;
            return true;
        }
        while let Some(target) = self.take_unasked(square) {
            self.exchanges += 1;
            let holder = usize::from(self.holders.as_flattened()[target]);
            if self.exchanges > MAX_EXCHANGES || self.place(holder) {
                self.holders.as_flattened_mut()[target] = square as u16;
                return true;
            }
        }
        false
    }

    fn take_vacant(&mut self, square: Square) -> Option<Square> {
        let target = (self.attainable[square] & self.vacant).first()?;
        self.vacant = self.vacant.without(target);
        Some(target)
    }

    fn take_unasked(&mut self, square: Square) -> Option<Square> {
        let target = ((self.attainable[square] & self.targets) - self.asked).first()?;
        self.asked.insert(target);
        Some(target)
    }
}

/// Some boxes that can't each have one of `targets`, if there are any.
pub fn unmatched<const N: usize>(
    attainable: &[Bits<N>],
    boxes: Bits<N>,
    targets: Bits<N>,
) -> Option<Bits<N>> {
    let mut matching = Matching::new(attainable, targets);
    let left_out = boxes.squares().find(|&square| !matching.add(square))?;
    let holder = |target: Square| usize::from(matching.holders.as_flattened()[target]);
    Some(matching.asked.squares().map(holder).chain([left_out]).collect())
}

/// How many boxes are left without one of `targets`, at best.
pub fn shortfall<const N: usize>(
    attainable: &[Bits<N>],
    boxes: Bits<N>,
    targets: Bits<N>,
) -> usize {
    let mut matching = Matching::new(attainable, targets);
    boxes.squares().filter(|&square| !matching.add(square)).count()
}
