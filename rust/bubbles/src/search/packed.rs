//! SameGame searched on bitboards, with the network as the judge.

#![expect(clippy::inline_always, reason = "each step must take on its caller's CPU features")]

use std::cell::RefCell;

use super::beam::{Beam, Space, UNIT};
use super::bucket::Kin;
use super::judge::{Judge, Part};
use super::lanes::{Columns, Lanes, Portable, flood, lowest};
use super::network::{Network, baseline, colour_row};
use super::position::{Bits, COLOURS, Column, Position, SAVED};
use crate::game::Game;
use crate::style::Style;

/// A colour may be the one to save if it is short of the most numerous by no more than this part.
const RIVAL: u16 = 8;
/// More memory for shares than this, for each bubble on the board, gains nothing.
const BYTES_PER_BUBBLE: usize = 32 << 10;

pub(super) struct Packed<'a> {
    /// The same board, with each colour that may be the one to save.
    starts: Vec<Position>,
    width: usize,
    height: usize,
    judge: RefCell<Judge<'a>>,
}

/// What the network is taught that an ending is worth. Clearing the board is a rare prize for the
/// narrow beams of training, so the points come by degrees.
fn ending(left: usize) -> i32 {
    if left == 0 { 500 } else { -60 * left as i32 }
}

/// The last layer of a position, in a form from which that after any move follows quickly.
struct Sums {
    columns: [Column; 20],
    /// The shares of the columns before `x` are at `x + 1`.
    before: [Part; 19],
    /// All the shares and the colours' totals.
    whole: Part,
}

impl Sums {
    #[inline(always)]
    fn of<L: Lanes>(position: &Position, judge: &mut Judge) -> Sums {
        let (columns, mut before, mut whole) = (position.columns(), [Part::ZERO; 19], Part::ZERO);
        for (x, before) in before[2..].iter_mut().enumerate() {
            if !columns[x + 2].is_empty() {
                whole =
                    whole.plus(judge.share::<L>(&[columns[x + 1], columns[x + 2], columns[x + 3]]));
            }
            *before = whole;
        }
        for (colour, &count) in position.counts.iter().enumerate() {
            whole = whole.plus(judge.total(colour_row(colour, count)));
        }
        Sums { columns, before, whole }
    }

    /// The whole, with the columns `first..=last` as they are in `fallen`.
    #[inline(always)]
    fn with<L: Lanes>(
        &self,
        fallen: &[Columns; 3],
        (first, last): (usize, usize),
        judge: &mut Judge,
    ) -> Part {
        let mut sum = self.whole.minus(&self.before[last + 3]).plus(&self.before[first]);
        let mut window = [Column::default(), self.columns[first], self.columns[first + 1]];
        for x in first..=last + 2 {
            let column = if x < 16 { Column::of(fallen, x) } else { Column::default() };
            if x > last || !column.is_empty() {
                window = [window[1], window[2], column];
                if !window[1].is_empty() {
                    sum = sum.plus(judge.share::<L>(&window));
                }
            }
        }
        sum
    }
}

impl<'a> Packed<'a> {
    /// The search of `game`, if the game fits a bitboard. The rest is as for `Judge::new`.
    pub fn new(game: &Game, network: &'a Network, trust: f32, bytes: usize) -> Option<Packed<'a>> {
        let (width, height) = (game.board().width(), game.board().height());
        let mut starts: Vec<Position> =
            (0..COLOURS).map(|rank| Position::of(game, rank)).collect::<Option<_>>()?;
        let most = starts[0].counts[SAVED];
        starts.retain(|start| most - start.counts[SAVED] <= most / RIVAL);
        let judge = Judge::new(network, trust, bytes.min(starts[0].bubbles() * BYTES_PER_BUBBLE));
        Some(Packed { starts, width, height, judge: RefCell::new(judge) })
    }

    /// Expands a position as fast as this processor can, and gives the value of its best move.
    pub fn expand_natively(&self, position: &Position, beam: &mut Beam<Position>) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(best) = super::avx2::expand(self, position, beam) {
            return best;
        }
        self.expand_in::<Portable>(position, beam)
    }

    #[inline(always)]
    pub fn expand_in<L: Lanes>(&self, position: &Position, beam: &mut Beam<Position>) -> i32 {
        let judge = &mut *self.judge.borrow_mut();
        let (bits, sums) = (Bits::<L>::load(&position.planes), Sums::of::<L>(position, judge));
        let (live, bubbles) = (bits.live_columns(), position.bubbles());
        let mut best = i32::MIN;
        for (colour, mut grouped) in bits.grouped().into_iter().enumerate() {
            while !grouped.is_empty() {
                let seed = lowest(grouped).first_column();
                let group = flood(seed, grouped);
                grouped = grouped.without(group);

                let (size, touched) = (group.count(), group.filled());
                let score = position.score + Style::SameGame.points(size);
                let mut counts = position.counts;
                counts[colour] -= size as u16;
                let (fallen, left) = (bits.fallen(group), bubbles - size);
                // A group two columns away or more is left as it was.
                let goes_on = live & !(touched | touched << 2 | touched >> 2) != 0;
                if !goes_on && fallen.closed().live_columns() == 0 {
                    beam.finish(
                        self.cell(seed),
                        score + Style::SameGame.bonus(&counts.map(usize::from)),
                    );
                    best = best.max((score + ending(left)) * UNIT);
                    continue;
                }
                let changed = (touched.trailing_zeros() as usize / 2, touched.ilog2() as usize / 2);
                let sum = (sums.with::<L>(&fallen.store(), changed, judge))
                    .minus(judge.total(colour_row(colour, position.counts[colour])))
                    .plus(judge.total(colour_row(colour, counts[colour])));
                let value = (score + baseline(&counts)) * UNIT + judge.value::<L>(sum, left);
                best = best.max(value);
                if beam.wants(size, value) {
                    let next = fallen.closed();
                    let hash = next.hash();
                    if beam.is_news(hash, score) {
                        let next = Position { planes: next.store(), counts, score };
                        beam.offer(self.cell(seed), size, value, hash, next);
                    }
                }
            }
        }
        best
    }

    #[inline(always)]
    fn cell<L: Lanes>(&self, seed: L) -> usize {
        let x = seed.filled().trailing_zeros() as usize / 2;
        (self.height - 1 - seed.store()[x].trailing_zeros() as usize) * self.width + x
    }
}

impl Space for Packed<'_> {
    type Position = Position;

    fn starts(&self) -> Vec<Position> {
        self.starts.clone()
    }

    fn levels(&self) -> usize {
        self.starts[0].bubbles()
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn likeness(&self, position: &Position, kin: &mut Kin) -> f32 {
        position.likeness(kin)
    }

    fn expand(&self, position: &Position, beam: &mut Beam<Position>) {
        self.expand_natively(position, beam);
    }
}

#[cfg(test)]
mod tests {
    use super::super::beam::{Width, search};
    use super::*;

    /// The same search, kept from the processor's own instructions.
    struct Anywhere<'a>(Packed<'a>);

    impl Space for Anywhere<'_> {
        type Position = Position;

        fn starts(&self) -> Vec<Position> {
            self.0.starts()
        }

        fn levels(&self) -> usize {
            self.0.levels()
        }

        fn heap_bytes(&self) -> usize {
            0
        }

        fn likeness(&self, position: &Position, kin: &mut Kin) -> f32 {
            self.0.likeness(position, kin)
        }

        fn expand(&self, position: &Position, beam: &mut Beam<Position>) {
            // A judge of its own, which has no room to remember a share.
            let judge = RefCell::new(Judge::new(Network::trained(), 1.0, 0));
            let afresh = Packed { starts: Vec::new(), judge, ..self.0 };
            let portable = afresh.expand_in::<Portable>(position, &mut Beam::new(1));
            let native = self.0.expand_natively(position, &mut Beam::new(1));
            assert_eq!(portable, native);
            self.0.expand_in::<Portable>(position, beam);
        }
    }

    #[test]
    fn bitboards_play_by_the_rules_and_judge_alike_on_every_processor() {
        for seed in 0..10 {
            let mut game = Game::new(Style::SameGame, seed);
            let space = Anywhere(Packed::new(&game, Network::trained(), 1.0, 1 << 16).unwrap());
            let line = search(&space, Width::Fixed(1), 0).finished.unwrap();
            assert!(line.moves.iter().all(|&cell| game.play(cell)));
            assert!(game.is_over());
            assert_eq!(game.score(), line.score);
        }
    }
}
