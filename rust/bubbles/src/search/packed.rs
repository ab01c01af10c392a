//! SameGame on bitboards, for boards of at most 16 by 16 in at most five colours.

#![expect(clippy::inline_always, reason = "each step must take on its caller's CPU features")]

use super::beam::{Beam, Space, UNIT};
use super::features::{Features, features};
use super::lanes::{COLUMN, Columns, Lanes, Portable, around, flood, lowest};
use super::network::Network;
use crate::board::{Colour, MAX_COLOURS};
use crate::game::Game;
use crate::style::Style;

pub(super) const PLANES: usize = 5;

#[derive(Clone)]
pub(super) struct Position {
    /// The cells of each colour.
    planes: [Columns; PLANES],
    counts: [u16; PLANES],
    pub score: i32,
}

impl Position {
    /// What the network sees of it.
    pub fn features(&self) -> Option<Features> {
        features(&self.planes.map(|plane| Portable::load(&plane)), self.counts)
    }
}

pub(super) struct Packed<'a> {
    start: Position,
    width: usize,
    height: usize,
    network: &'a Network,
}

impl<'a> Packed<'a> {
    /// The search of `game`, if the game fits a bitboard.
    pub fn new(game: &Game, network: &'a Network) -> Option<Packed<'a>> {
        let (board, counts) = (game.board(), game.board().counts());
        let (width, height) = (board.width(), board.height());
        let colours: Vec<Colour> =
            (0..MAX_COLOURS as Colour).filter(|&colour| counts[usize::from(colour)] > 0).collect();
        if game.style() != Style::SameGame || width.max(height) > 16 || colours.len() > PLANES {
            return None;
        }
        let mut start =
            Position { planes: [[0; 16]; PLANES], counts: [0; PLANES], score: game.score() };
        for (cell, colour) in board.bubbles() {
            let plane = colours.iter().position(|&other| other == colour)?;
            let (x, y) = board.xy(cell);
            start.planes[plane][x] |= 1 << (height - 1 - y);
            start.counts[plane] += 1;
        }
        Some(Packed { start, width, height, network })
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
        let mut best = i32::MIN;
        let mut planes = [L::splat(0); PLANES];
        for (plane, columns) in planes.iter_mut().zip(&position.planes) {
            *plane = L::load(columns);
        }
        for (colour, &plane) in planes.iter().enumerate() {
            let mut grouped = plane.and(around(plane));
            while !grouped.is_empty() {
                let seed = lowest(grouped).first_column();
                let group = flood(seed, grouped);
                grouped = grouped.without(group);

                let size = group.count() as usize;
                let score = position.score + Style::SameGame.points(size);
                let mut counts = position.counts;
                counts[colour] -= size as u16;
                let next = settled(planes, group);
                let hash = hash(&next);
                let value = if let Some(value) = beam.recall(hash, score) {
                    value
                } else if let Some(features) = features(&next, counts) {
                    let value =
                        score * UNIT + (L::judge(self.network, &features) * UNIT as f32) as i32;
                    beam.remember(hash, score, value);
                    if beam.wants(size, value) {
                        let mut planes = [[0; 16]; PLANES];
                        for (columns, plane) in planes.iter_mut().zip(next) {
                            *columns = plane.store();
                        }
                        beam.offer(
                            self.cell(seed),
                            size,
                            value,
                            hash,
                            Position { planes, counts, score },
                        );
                    }
                    value
                } else {
                    let score = score + Style::SameGame.bonus(&counts.map(usize::from));
                    beam.finish(self.cell(seed), score);
                    score * UNIT
                };
                best = best.max(value);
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

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn levels(&self) -> usize {
        self.start.counts.iter().sum::<u16>().into()
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn family(&self, position: &Position) -> u64 {
        let keep = Portable::splat(0b11);
        hash(&position.planes.map(|plane| Portable::load(&plane).and(keep)))
    }

    fn expand(&self, position: &Position, beam: &mut Beam<Position>) {
        self.expand_natively(position, beam);
    }
}

/// The board once `gone` has burst, the rest has fallen and empty columns have closed.
#[inline(always)]
fn settled<L: Lanes>(mut planes: [L; PLANES], mut gone: L) -> [L; PLANES] {
    loop {
        // Each round closes the lowest gap of every column.
        for _ in 0..2 {
            let below = gone.minus(L::splat(1)).without(gone);
            for plane in &mut planes {
                *plane = plane.and(below).or(plane.down::<1>().without(below));
            }
            gone = gone.down::<1>().without(below);
        }
        if gone.is_empty() {
            break;
        }
    }
    loop {
        let filled = planes[0].or(planes[1]).or(planes[2]).or(planes[3]).or(planes[4]).filled();
        if filled & filled.wrapping_add(1) == 0 {
            return planes;
        }
        let mut before_gap = L::splat(0);
        for column in &COLUMN[..filled.trailing_ones() as usize / 2] {
            before_gap = before_gap.or(L::load(column));
        }
        for plane in &mut planes {
            *plane = plane.and(before_gap).or(plane.left().without(before_gap));
        }
    }
}

#[inline(always)]
fn hash<L: Lanes>(planes: &[L; PLANES]) -> u64 {
    // Three bits tell the five colours and an empty cell apart.
    let codes =
        [planes[0].or(planes[3]).or(planes[4]), planes[1].or(planes[3]), planes[2].or(planes[4])];
    let (mut hash, mut salt) = (0_u64, 0x9e37_79b9_7f4a_7c15_u64);
    let mut salted = |word: u64| {
        salt = salt.wrapping_mul(0xd134_2543_de82_ef95);
        u128::from(word ^ salt.rotate_left(32))
    };
    for code in codes {
        for pair in code.words().as_chunks::<2>().0 {
            let product = salted(pair[0]) * salted(pair[1]);
            hash = hash.wrapping_add(product as u64 ^ (product >> 64) as u64);
        }
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::super::beam::{Width, search};
    use super::*;

    /// The same search, kept from the processor's own instructions.
    struct Anywhere<'a>(Packed<'a>);

    impl Space for Anywhere<'_> {
        type Position = Position;

        fn start(&self) -> Position {
            self.0.start()
        }

        fn levels(&self) -> usize {
            self.0.levels()
        }

        fn heap_bytes(&self) -> usize {
            0
        }

        fn family(&self, position: &Position) -> u64 {
            self.0.family(position)
        }

        fn expand(&self, position: &Position, beam: &mut Beam<Position>) {
            let portable = self.0.expand_in::<Portable>(position, &mut Beam::new(1));
            // Sums of floats are rounded differently, so values may differ by a hair.
            let native = self.0.expand_natively(position, &mut Beam::new(1));
            assert!((portable - native).abs() < UNIT, "{portable} and {native}");
            self.0.expand_in::<Portable>(position, beam);
        }
    }

    #[test]
    fn bitboards_play_by_the_rules_and_judge_alike_on_every_processor() {
        let network = Network::trained();
        for seed in 0..10 {
            let mut game = Game::new(Style::SameGame, seed);
            let space = Anywhere(Packed::new(&game, &network).unwrap());
            let line = search(&space, Width::Fixed(1), 0).finished.unwrap();
            assert!(line.moves.iter().all(|&cell| game.play(cell)));
            assert!(game.is_over());
            assert_eq!(game.score(), line.score);
        }
    }
}
