//! What a tap, a swipe or a drag asks for, and the box that the player has in hand.

use art::Sound;
use sokoban::{Action, BoxMove, Cell, Dir, Reach, Solution};

use super::{Warehouse, speech};
use crate::Haptic;
use crate::session::Turn;

/// Each cell that a box leaves, with the direction that it leaves in.
type Trail = Vec<(Cell, Dir)>;

/// The box in the player's hand.
pub(super) struct Selection {
    pub reach: Reach,
    /// While it is dragged: the cell under the finger, and the way there if there is one.
    pub drag: Option<(Cell, Option<Trail>)>,
}

impl Warehouse {
    /// Marks the first box move of a way to win, and selects its box so that one tap makes it.
    pub fn show_hint(&mut self, finish: &Solution) {
        self.hint = BoxMove::first(self.game.level(), self.game.position(), finish.steps());
        self.selection = self.hint.as_ref().map(|hint| self.select(hint.origin()));
    }

    fn select(&self, cell: Cell) -> Selection {
        Selection { reach: Reach::new(self.game.level(), self.game.position(), cell), drag: None }
    }

    pub(super) fn pick_up(&mut self, cell: Cell, turn: &mut Turn) {
        self.selection = Some(self.select(cell)).filter(|selection| !selection.reach.is_empty());
        if self.selection.is_some() {
            turn.sound(Sound::Select);
            turn.vibrate(Haptic::Light);
            turn.announce(|turn| t!(turn, "box-selected"));
        } else {
            self.refuse("box-immovable", turn);
        }
    }

    fn refuse(&mut self, reason: &'static str, turn: &mut Turn) {
        self.refusal = Some(reason);
        turn.sound(Sound::Bump);
        turn.announce(|turn| t!(turn, reason));
    }

    /// The hinted way if that is what is asked for: the shortest may leave the worker on the wrong side.
    pub(super) fn route(&self, reach: &Reach, to: Cell) -> Option<Vec<Dir>> {
        let hint =
            self.hint.as_ref().filter(|hint| (hint.origin(), hint.to) == (reach.origin(), to));
        hint.map(|hint| hint.moves.clone()).or_else(|| reach.route(self.game.level(), to))
    }

    pub(super) fn tap(&mut self, cell: Cell, turn: &mut Turn) -> Option<Vec<Dir>> {
        let (level, position) = (self.game.level(), self.game.position());
        let selected = self.selection.take().map(|selection| selection.reach);
        if position.has_box(cell) && selected.as_ref().is_none_or(|reach| reach.origin() != cell) {
            self.pick_up(cell, turn);
            return None;
        }
        let moves = match &selected {
            Some(reach) => self.route(reach, cell),
            None => sokoban::walk(level, position, cell)
                .or_else(|| sokoban::straight_push(level, position, cell)),
        };
        match selected {
            _ if moves.is_some() => {}
            Some(reach) if reach.origin() == cell || !level.is_floor(cell) => {
                turn.announce(|turn| t!(turn, "box-released"));
            }
            Some(_) => self.refuse("box-cannot-go", turn),
            None if level.is_floor(cell) => self.refuse("cannot-walk", turn),
            None => {}
        }
        moves
    }

    pub(super) fn step(&mut self, dir: Dir, continued: bool, turn: &mut Turn) -> Option<String> {
        self.stepping &= continued;
        let action =
            if self.stepping { Action::Extend(vec![dir]) } else { Action::Play(vec![dir]) };
        let entry = self.entry(&action);
        self.stepping |= entry.is_some();
        if entry.is_none() {
            self.glide.bump(dir, turn.now);
            turn.announce(|turn| {
                t!(turn, "spoken-blocked", direction = speech::direction(dir, turn))
            });
            if !continued {
                turn.sound(Sound::Bump);
            }
        }
        entry
    }

    pub(super) fn drag(&mut self, over: Option<Cell>) {
        let Some(mut selection) = self.selection.take() else { return };
        let trail =
            |moves: Vec<Dir>| sokoban::trail(self.game.level(), self.game.position(), &moves);
        selection.drag = over.map(|cell| (cell, self.route(&selection.reach, cell).map(trail)));
        self.selection = Some(selection);
    }
}
