//! The shapes of each sprite.

use kurbo::{BezPath, Circle, Shape};

use crate::colour::{BLACK, WHITE};
use crate::{Colour, Sprite, Theme};

/// One shape of a sprite, inside the unit square.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// Moves, lines, cubic curves and closes; never a quadratic curve.
    pub outline: BezPath,
    pub colour: Colour,
    /// The width of a line with round caps and joins; or 0 to fill, by the non-zero rule.
    pub stroke: f64,
}

/// A sprite's shapes, in the order of painting.
pub fn draw(_sprite: Sprite, theme: Theme) -> Vec<Figure> {
    let colour = if theme.dark { WHITE } else { BLACK };
    vec![Figure { outline: Circle::new((0.5, 0.5), 0.3).to_path(0.001), colour, stroke: 0.08 }]
}
