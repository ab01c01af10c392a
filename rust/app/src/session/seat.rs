//! A page's handle on its board, which keeps the type of the game that a `GameSession` hides.

use std::sync::Arc;

use art::Icon;
use parking_lot::{Mutex, MutexGuard};
use sokoban::Dir;

use super::{Input, Session, Table, Turn};
use crate::error::Result;
use crate::ui::{Button, Cx, Handler, run};
use crate::{GameSession, Keystroke};

pub struct Seat<T>(Arc<Mutex<Session<T>>>);

impl<T> Clone for Seat<T> {
    fn clone(&self) -> Seat<T> {
        Seat(Arc::clone(&self.0))
    }
}

impl<T: Table> Seat<T> {
    /// Seats a game, as its journal left it.
    pub fn open(table: T, journal: Option<String>, cx: &Cx) -> Result<Seat<T>> {
        let mut turn = Turn::new(cx.shared_store.clone(), cx.player, cx.preferences.clone());
        turn.attend(cx);
        let seat = Seat::with_turn(table, journal, turn)?;
        seat.lock().resize(cx.viewport);
        Ok(seat)
    }

    pub fn with_turn(table: T, journal: Option<String>, turn: Turn) -> Result<Seat<T>> {
        Ok(Seat(Arc::new(Mutex::new(Session::open(table, journal, turn)?))))
    }

    /// Let go of it before calling any other method of the seat: the lock is not reentrant.
    pub fn lock(&self) -> MutexGuard<'_, Session<T>> {
        self.0.lock()
    }

    pub fn session(&self) -> GameSession {
        GameSession(self.0.clone())
    }

    /// Changes the table, and commits the entry that comes back, if any.
    pub fn act(&self, change: impl FnOnce(&mut T, &mut Turn) -> Option<String>) -> Result {
        let session = &mut *self.lock();
        let entry = change(&mut session.table, &mut session.turn);
        session.commit(entry)
    }

    pub fn handler(&self, input: Input) -> Handler {
        let seat = self.clone();
        run(move |_| seat.lock().input(input))
    }

    pub fn undo_button(&self, enabled: bool, cx: &Cx) -> Button {
        let undo = Button::new("undo", t!(cx, "undo"), self.handler(Input::Undo));
        undo.icon(Icon::Undo)
            .enabled(enabled)
            .repeats()
            .letter('z')
            .letter('u')
            .key(Keystroke::Backspace)
    }

    pub fn redo_button(&self, enabled: bool, cx: &Cx) -> Button {
        let redo = Button::new("redo", t!(cx, "redo"), self.handler(Input::Redo));
        redo.icon(Icon::Redo).enabled(enabled).repeats().letter('y')
    }

    /// Left, up, right and down as the screen has them: the pad, or a screen reader's actions.
    pub fn arrows(&self, prefix: &str, cx: &Cx) -> [Button; 4] {
        let arrows = [
            (Dir::Left, "left", t!(cx, "move-left"), Icon::Left),
            (Dir::Up, "up", t!(cx, "move-up"), Icon::Up),
            (Dir::Right, "right", t!(cx, "move-right"), Icon::Right),
            (Dir::Down, "down", t!(cx, "move-down"), Icon::Down),
        ];
        arrows.map(|(dir, name, label, icon)| {
            let seat = self.clone();
            let step = run(move |_| seat.lock().step(dir));
            Button::new(format!("{prefix}-{name}"), label, step).icon(icon).repeats()
        })
    }

    /// The keys of every board: arrows step, and plus and minus zoom. For `Page::key`.
    pub fn key(&self, key: &Keystroke) -> Result<bool> {
        let mut session = self.lock();
        match key {
            Keystroke::Left => session.step(Dir::Left)?,
            Keystroke::Up => session.step(Dir::Up)?,
            Keystroke::Right => session.step(Dir::Right)?,
            Keystroke::Down => session.step(Dir::Down)?,
            Keystroke::Typed { text } if text == "+" || text == "=" => session.zoom(1.25),
            Keystroke::Typed { text } if text == "-" => session.zoom(0.8),
            _ => return Ok(false),
        }
        Ok(true)
    }
}
