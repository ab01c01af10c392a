//! The layer that every board shares: fingers, the camera, frames, and a journal in the store.
//!
//! An input becomes an *entry*, a short text that is appended to the game's journal, and an entry
//! makes the next state. Opening a game plays its journal again.

mod camera;
mod canvas;
mod cursor;
mod fingers;
mod seat;
mod table;
mod turn;

use std::sync::atomic::{AtomicI64, Ordering};

use sokoban::Dir;

pub use camera::Viewport;
pub use canvas::{Canvas, Figurine};
pub use cursor::Cursor;
pub use seat::Seat;
pub use table::{Drift, Framing, Grip, Input, Table};
pub use turn::{Feedback, Turn};

use crate::error::{Result, guarded};
use crate::settings::TURN_BOARD;
use crate::ui::Cx;
use crate::{Frame, Spot, TouchPhase};
use camera::Camera;
use fingers::Fingers;

/// More cells than this in view are too small to find by touch, and too many for a screen reader.
const MOST_SPOTS: usize = 1024;

static LAST_STILL_REVISION: AtomicI64 = AtomicI64::new(0);

pub struct Session<T: ?Sized> {
    pub turn: Turn,
    /// The journal's name in the store. A replay has none, and is not kept.
    journal: Option<String>,
    entries: Vec<String>,
    camera: Camera,
    fingers: Fingers,
    still: Vec<u8>,
    still_revision: i64,
    pub table: T,
}

impl<T: Table> Session<T> {
    pub fn open(mut table: T, journal: Option<String>, turn: Turn) -> Result<Session<T>> {
        let stored = journal.as_ref().map(|name| turn.store().journal(turn.player, name));
        let entries = stored.transpose()?.unwrap_or_default();
        table.restore(&entries, &turn);
        let (mut camera, fingers) = (Camera::default(), Fingers::default());
        camera.fit(Viewport::default(), table.framing());
        Ok(Session {
            turn,
            journal,
            entries,
            camera,
            fingers,
            still: Vec::new(),
            still_revision: 0,
            table,
        })
    }
}

impl<T: Table + ?Sized> Session<T> {
    pub fn attend(&mut self, cx: &Cx) {
        self.turn.attend(cx);
        self.resize(cx.viewport);
    }

    pub fn resize(&mut self, viewport: Viewport) {
        let mut framing = self.table.framing();
        framing.may_turn &= self.turn.preferences.is_on(TURN_BOARD);
        self.camera.fit(viewport, framing);
        self.turn.quarters = self.camera.quarters();
    }

    /// Plays an entry, and stores it before returning. If that fails, the entry never happened.
    pub fn commit(&mut self, entry: Option<String>) -> Result {
        let Some(entry) = entry else { return Ok(()) };
        let shared = self.turn.shared_store.clone();
        let store = shared.lock();
        let (player, length) = (self.turn.player, self.entries.len());
        let outcome = guarded(|| {
            self.table.apply(&entry, &mut self.turn);
            Ok(store.atomically(|store| {
                if let Some(name) = &self.journal {
                    store.append(player, name, &entry, length)?;
                }
                self.table.settle(store, &self.turn)
            })?)
        });
        if outcome.is_ok() {
            self.entries.push(entry);
        } else {
            // Another process may have written the journal, so the store has the last word.
            if let Some(Ok(stored)) = self.journal.as_ref().map(|name| store.journal(player, name))
            {
                self.entries = stored;
            }
            self.table.restore(&self.entries, &self.turn);
            self.turn.feedback.effects.clear();
        }
        self.resize(self.camera.viewport());
        outcome
    }

    /// Starts the journal again with these entries, as for a new game.
    pub fn rewrite(&mut self, entries: Vec<String>) -> Result {
        if let Some(name) = &self.journal {
            self.turn.store().rewrite(self.turn.player, name, &entries)?;
        }
        self.entries = entries;
        self.table.restore(&self.entries, &self.turn);
        self.resize(self.camera.viewport());
        Ok(())
    }

    pub fn input(&mut self, input: Input) -> Result {
        let entry = self.table.interpret(input, &mut self.turn);
        self.commit(entry)
    }

    /// One step in a direction as the screen has it.
    pub fn step(&mut self, on_screen: Dir) -> Result {
        self.input(Input::Step { dir: self.turn.on_board(on_screen), continued: false })
    }

    /// Taps a cell by the board's own coordinates. One that is off the board is ignored.
    pub fn activate(&mut self, x: i32, y: i32) -> Result {
        self.table.framing().size.cell(x, y).map_or(Ok(()), |cell| self.input(Input::Tap(cell)))
    }

    /// A long press at a pixel, without the wait.
    pub fn hold(&mut self, pixel: [f32; 2]) -> Result {
        self.camera.cell_at(pixel).map_or(Ok(()), |cell| self.input(Input::Hold(cell)))
    }

    pub fn touch(&mut self, finger: i64, phase: TouchPhase, x: f32, y: f32) -> Result {
        if !(x.is_finite() && y.is_finite()) {
            return Ok(());
        }
        self.follow_finger()?;
        let grip = self.table.grip(self.camera.cell_at([x, y]), &self.turn);
        let touch = fingers::Touch { finger, phase, at: [x, y], time: self.turn.now };
        let inputs = self.fingers.touch(touch, grip, &mut self.camera);
        inputs.into_iter().try_for_each(|input| self.input(input))
    }

    /// Lets time pass. A board is `active` while the player can see and touch it.
    pub fn tick(&mut self, active: bool) -> Result {
        self.turn.active = active;
        if active {
            self.follow_finger()?;
        } else if self.fingers.release() {
            self.input(Input::Cancel)?;
        }
        let entry = self.table.tick(&mut self.turn);
        self.commit(entry)
    }

    fn follow_finger(&mut self) -> Result {
        let inputs = self.fingers.wait(self.turn.now, &mut self.camera);
        if let Some(due) = self.fingers.due(self.turn.now) {
            self.turn.feedback.wake_at(due);
        }
        inputs.into_iter().try_for_each(|input| self.input(input))
    }

    /// Zooms about the middle of the view, for those who can't pinch.
    pub fn zoom(&mut self, factor: f32) {
        self.camera.zoom_by(factor);
    }

    pub fn frame(&mut self, now: i64, known_revision: i64) -> Frame {
        self.turn.advance_to(now);
        self.camera.follow(self.table.focus(self.turn.now));
        let mut canvas = Canvas::new(&self.camera, &self.turn);
        self.table.paint(&mut canvas);
        let (still, mut frame) = canvas.finish();
        if still != self.still || self.still_revision == 0 {
            self.still = still;
            self.still_revision = LAST_STILL_REVISION.fetch_add(1, Ordering::Relaxed) + 1;
        }
        frame.still_revision = self.still_revision;
        frame.still = (known_revision != self.still_revision).then(|| self.still.clone());
        frame
    }

    pub fn spot(&self, x: i32, y: i32) -> Option<Spot> {
        let cell = self.table.framing().size.cell(x, y)?;
        let what = self.table.describe(cell, &self.turn).unwrap_or_default();
        let (column, row) = self.camera.on_screen(x, y);
        let [left, top] = self.camera.corner(column, row);
        let spoken =
            t!(self.turn, "spot", what = what, place = self.turn.place(self.camera.size(), cell));
        Some(Spot { id: format!("cell:{x}:{y}"), spoken, left, top, side: self.camera.cell() })
    }

    /// The cells in view that have something to say, in reading order.
    pub fn spots(&self) -> Vec<Spot> {
        let size = self.table.framing().size;
        let says_something = |&cell: &usize| self.table.describe(cell, &self.turn).is_some();
        let cells = self.camera.visible().filter(says_something).take(MOST_SPOTS);
        cells.map(|cell| size.xy(cell)).filter_map(|(x, y)| self.spot(x, y)).collect()
    }
}

/// The cell that a spot's id names.
pub fn spot_cell(id: &str) -> Option<(i32, i32)> {
    let (x, y) = id.strip_prefix("cell:")?.split_once(':')?;
    Some((x.parse().ok()?, y.parse().ok()?))
}
