//! How a board of Mines looks: its tiles, a hint's marks, and covers that peel away.

use std::collections::HashSet;

use art::{Icon, Sprite};
use mines::{Cell, Mark, Reason, Status, Tile};

use super::entry::Origin;
use super::table::Minefield;
use crate::Thumbnail;
use crate::session::{Canvas, Figurine};

/// One cover takes this long to go, and the farthest waits this long for its turn.
const PEEL_MS: f32 = 170.0;
const LONGEST_WAIT_MS: f32 = 420.0;
const WAIT_PER_CELL_MS: f32 = 28.0;

/// The cells that the last move changed.
pub struct Ripple {
    from: Cell,
    cells: HashSet<Cell>,
    began: i64,
}

impl Ripple {
    pub fn new(from: Cell, cells: Vec<Cell>, began: i64) -> Ripple {
        Ripple { from, cells: cells.into_iter().collect(), began }
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.cells.contains(&cell)
    }
}

fn sprites(tile: Tile) -> (Sprite, Option<Sprite>) {
    match tile {
        Tile::Covered(Mark::None) => (Sprite::Covered, None),
        Tile::Covered(Mark::Flag) => (Sprite::Covered, Some(Sprite::Flag)),
        Tile::Covered(Mark::Question) => (Sprite::Covered, Some(Sprite::Question)),
        Tile::WrongFlag => (Sprite::Covered, Some(Sprite::WrongFlag)),
        Tile::Open(number) => (Sprite::Opened, (number > 0).then_some(Sprite::Number(number))),
        Tile::Exploded => (Sprite::Opened, Some(Sprite::Exploded)),
        Tile::Mine => (Sprite::Opened, Some(Sprite::Mine)),
    }
}

pub fn paint(table: &Minefield, canvas: &mut Canvas) {
    if table.is_hidden(canvas.turn) {
        return paint_hidden(canvas);
    }
    let duration = PEEL_MS + LONGEST_WAIT_MS;
    let ripple = table
        .ripple
        .as_ref()
        .and_then(|ripple| Some((ripple, canvas.phase(ripple.began, duration as i64)? * duration)));
    for cell in canvas.cells() {
        let (tile, at) = (table.game.tile(cell), canvas.point(cell));
        let (ground, mut top) = sprites(tile);
        canvas.stamp(cell, ground);
        let changed = ripple.filter(|(ripple, _)| tile == Tile::Mine || ripple.reaches(cell));
        if let Some((ripple, elapsed)) = changed {
            let wait = table.deal.field.distance(ripple.from, cell) as f32 * WAIT_PER_CELL_MS;
            let left = 1.0 - ((elapsed - wait.min(LONGEST_WAIT_MS)) / PEEL_MS).clamp(0.0, 1.0);
            if left > 0.0 && ground == Sprite::Opened {
                canvas.actor(Figurine {
                    scale: 0.4 + 0.6 * left,
                    opacity: left,
                    ..Figurine::new(Sprite::Covered, at)
                });
            } else if let Some(mark) = top.take_if(|_| left > 0.0) {
                // A flag drops in large enough to be seen from under a finger.
                let at_rest = Figurine::new(mark, at);
                canvas.actor(Figurine {
                    scale: 1.0 + 2.0 * left * left,
                    opacity: 1.0 - 0.6 * left,
                    ..at_rest
                });
            }
        }
        paint_marks(table, cell, top, canvas);
    }
    table.cursor.paint(table.size(), canvas);
    if let Some(ripple) = table.ripple.as_ref().filter(|_| table.game.status() == Status::Won) {
        canvas.confetti(ripple.began);
    }
}

/// What lies on a cell, with whatever a hint has to say of it.
fn paint_marks(table: &Minefield, cell: Cell, mut top: Option<Sprite>, canvas: &mut Canvas) {
    if table.game.status() == Status::NotStarted
        && table.origin != Origin::New
        && cell == table.deal.first
    {
        top = Some(Sprite::Safe);
    }
    if let Some(hint) = &table.hint {
        if hint.rests_on(cell) {
            canvas.stamp(cell, Sprite::Clue);
        } else if hint.is_about(cell) {
            canvas.stamp(cell, Sprite::Clue);
            top = Some(match hint.reason {
                Reason::Guess { .. } => Sprite::Question,
                _ if hint.mines => Sprite::Mine,
                _ => Sprite::Safe,
            });
        }
    }
    if let Some(top) = top {
        canvas.stamp(cell, top);
    }
}

fn paint_hidden(canvas: &mut Canvas) {
    let cells: Vec<Cell> = canvas.cells().collect();
    for &cell in &cells {
        canvas.stamp(cell, Sprite::Opened);
    }
    if let (Some(&first), Some(&last)) = (cells.first(), cells.last()) {
        let (first, last) = (canvas.point(first), canvas.point(last));
        let middle = [0, 1].map(|axis| first[axis].midpoint(last[axis]));
        canvas.actor(Figurine { scale: 1.5, ..Figurine::new(Sprite::Icon(Icon::Pause), middle) });
    }
}

/// A picture of rows of `#` for a covered cell, `F` for a flag, and digits.
pub fn thumbnail(rows: &str) -> Thumbnail {
    let rows: Vec<&str> = rows.split(' ').collect();
    let mut thumbnail = Thumbnail::blank(rows[0].len(), rows.len());
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            let covered = Tile::Covered(if letter == 'F' { Mark::Flag } else { Mark::None });
            let (ground, top) =
                sprites(letter.to_digit(10).map_or(covered, |number| Tile::Open(number as u8)));
            [ground].into_iter().chain(top).for_each(|sprite| thumbnail.stamp(sprite, x, y));
        }
    }
    thumbnail
}

pub fn sample() -> Thumbnail {
    thumbnail("01F 12# F##")
}
