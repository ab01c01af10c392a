//! Where the board lies in its view: fitted, perhaps turned a quarter, zoomed and panned.
//!
//! `x` and `y` are the board's own; columns and rows are the screen's. Cells are a whole number
//! of pixels, so that no seam shows between them.

use std::ops::Range;

use sokoban::{Cell, Size};

use super::Framing;

/// In dp. A fitted cell is no larger, so that a tiny level still looks like a room.
const LARGEST_FIT: f32 = 76.0;
const LARGEST_ZOOM: f32 = 96.0;
/// In dp, around a fitted board.
const MARGIN: f32 = 4.0;
/// Turning is a surprise, so it has to gain more than a sliver.
const WORTH_TURNING: f32 = 1.08;
/// What is followed stays within this share of the view from its middle.
const LEASH: f32 = 0.25;

pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    extent: Point,
    density: f32,
}

impl Viewport {
    pub fn new(width: f32, height: f32, density: f32) -> Viewport {
        let sane =
            |value: f32, least: f32| if value >= least { value.min(32_768.0) } else { least };
        Viewport { extent: [sane(width, 1.0), sane(height, 1.0)], density: sane(density, 0.001) }
    }
}

/// An upright phone, until the shell says otherwise.
impl Default for Viewport {
    fn default() -> Viewport {
        Viewport::new(400.0, 600.0, 1.0)
    }
}

/// The column and row of a cell, on a board that may be turned clockwise.
pub fn on_screen(size: Size, turned: bool, (x, y): (i32, i32)) -> (i32, i32) {
    if turned { (size.height as i32 - 1 - y, x) } else { (x, y) }
}

#[derive(Default)]
pub struct Camera {
    viewport: Viewport,
    framing: Framing,
    turned: bool,
    fitted: f32,
    /// The side of a cell, before rounding down.
    scale: f32,
    /// The middle of the view, in columns and rows.
    centre: Point,
    followed: Option<Point>,
}

impl Camera {
    /// Fits the board again, if it or the view has changed.
    pub fn fit(&mut self, viewport: Viewport, framing: Framing) {
        if (viewport, framing) == (self.viewport, self.framing) {
            return;
        }
        let [width, height] = viewport.extent.map(|side| side - 2.0 * MARGIN * viewport.density);
        let fit = |columns: usize, rows: usize| {
            let largest = LARGEST_FIT * viewport.density;
            (width / columns as f32).min(height / rows as f32).min(largest).floor().max(1.0)
        };
        let Size { width: across, height: down } = framing.size;
        let turned = framing.may_turn && fit(down, across) > fit(across, down) * WORTH_TURNING;
        let fitted = if turned { fit(down, across) } else { fit(across, down) };
        let scale = fitted.max(framing.least_cell * viewport.density);
        *self = Camera { viewport, framing, turned, fitted, scale, ..Camera::default() };
        self.centre = self.grid().map(|cells| cells as f32 / 2.0);
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn size(&self) -> Size {
        self.framing.size
    }

    pub fn density(&self) -> f32 {
        self.viewport.density
    }

    pub fn quarters(&self) -> usize {
        self.turned.into()
    }

    pub fn cell(&self) -> f32 {
        self.scale.floor()
    }

    /// The number of columns and of rows.
    fn grid(&self) -> [usize; 2] {
        let Size { width, height } = self.size();
        if self.turned { [height, width] } else { [width, height] }
    }

    pub fn on_screen(&self, x: i32, y: i32) -> (i32, i32) {
        on_screen(self.size(), self.turned, (x, y))
    }

    pub fn on_board(&self, column: i32, row: i32) -> Option<Cell> {
        let last = self.size().height as i32 - 1;
        let (x, y) = if self.turned { (row, last.saturating_sub(column)) } else { (column, row) };
        self.size().cell(x, y)
    }

    /// As `on_screen`, for a point between cells.
    fn point_on_screen(&self, [x, y]: Point) -> Point {
        if self.turned { [self.size().height as f32 - 1.0 - y, x] } else { [x, y] }
    }

    /// The pixel at the middle of the cell at a point.
    pub fn pixel(&self, point: Point) -> Point {
        let (origin, at) = (self.corner(0, 0), self.point_on_screen(point));
        [0, 1].map(|axis| origin[axis] + (at[axis] + 0.5) * self.cell())
    }

    pub fn corner(&self, column: i32, row: i32) -> Point {
        [0, 1].map(|axis| {
            let origin = self.viewport.extent[axis] / 2.0 - self.centre[axis] * self.cell();
            origin.round() + [column, row][axis] as f32 * self.cell()
        })
    }

    /// The pixel at shares of the view's width and height.
    pub fn across_view(&self, shares: Point) -> Point {
        [0, 1].map(|axis| shares[axis] * self.viewport.extent[axis])
    }

    pub fn cell_at(&self, pixel: Point) -> Option<Cell> {
        let origin = self.corner(0, 0);
        let [column, row] = [0, 1].map(|axis| ((pixel[axis] - origin[axis]) / self.cell()).floor());
        self.on_board(column as i32, row as i32)
    }

    fn visible_range(&self, axis: usize) -> Range<i32> {
        let origin = self.corner(0, 0)[axis];
        let first = (-origin / self.cell()).floor().max(0.0);
        let end = ((self.viewport.extent[axis] - origin) / self.cell()).ceil();
        first as i32..(end as i32).min(self.grid()[axis] as i32)
    }

    /// The cells in view, in reading order.
    pub fn visible(&self) -> impl Iterator<Item = Cell> + '_ {
        let columns = self.visible_range(0);
        let row = move |row| columns.clone().filter_map(move |column| self.on_board(column, row));
        self.visible_range(1).flat_map(row)
    }

    /// Scales the board about the pixel `from`, and slides that to the pixel `to`.
    pub fn pinch(&mut self, from: Point, to: Point, factor: f32) {
        let (before, middle) = (self.cell(), self.across_view([0.5, 0.5]));
        let largest = (LARGEST_ZOOM * self.density()).max(self.fitted);
        self.scale = (self.scale * factor).min(largest).max(self.fitted);
        self.centre = [0, 1].map(|axis| {
            self.centre[axis] + (from[axis] - middle[axis]) / before
                - (to[axis] - middle[axis]) / self.cell()
        });
        self.confine();
    }

    pub fn zoom_by(&mut self, factor: f32) {
        let middle = self.across_view([0.5, 0.5]);
        self.pinch(middle, middle, factor);
        self.followed = None;
    }

    /// Keeps a point in sight when it moves. While it is still, the player may pan away from it.
    pub fn follow(&mut self, point: Option<Point>) {
        if let Some(point) = point.filter(|&point| Some(point) != self.followed) {
            let at = self.point_on_screen(point);
            self.centre = [0, 1].map(|axis| {
                let slack = self.viewport.extent[axis] * LEASH / self.cell();
                self.centre[axis].min(at[axis] + 0.5 + slack).max(at[axis] + 0.5 - slack)
            });
            self.confine();
        }
        self.followed = point;
    }

    /// A board that fits is centred, and one that doesn't never leaves a gap.
    fn confine(&mut self) {
        self.centre = [0, 1].map(|axis| {
            let half_view =
                (self.viewport.extent[axis] / 2.0 - MARGIN * self.density()) / self.cell();
            let cells = self.grid()[axis] as f32;
            let reach = half_view.min(cells / 2.0);
            self.centre[axis].min(cells - reach).max(reach)
        });
    }
}
