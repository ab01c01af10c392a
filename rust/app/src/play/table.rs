//! A level of Sokoban as a table: its game, its records and what is known about its position.

use std::sync::Arc;

use art::{Sound, Sprite};
use sokoban::{Action, BoxMove, Cell, Game, Level, Lines, Score, Solution};
use solver::Deadlocks;
use store::{Records, Store};

use super::glide::Glide;
use super::hand::Selection;
use super::{Puzzle, SHADE_DEAD_SQUARES, STEP_SPEED, WARN_STUCK, speech};
use crate::session::{Canvas, Drift, Framing, Grip, Input, Table, Turn};
use crate::{GameState, Haptic};

/// How long a step takes at each `STEP_SPEED`.
const STEP_MS: [i64; 5] = [220, 150, 105, 60, 0];
const HOLD_MS: i64 = 260;

pub struct Warehouse {
    pub puzzle: Puzzle,
    pub game: Game,
    pub glide: Glide,
    /// The player's records now, and as they were before the latest win.
    pub records: Records,
    pub records_before: Records,
    pub lines: Lines,
    pub hint: Option<BoxMove>,
    pub deadlocks: Arc<Deadlocks>,
    /// The boxes at fault, if a quick look shows that the position is lost.
    pub fault: Option<Vec<Cell>>,
    /// Counts changes, so that an answer about an earlier position can be told from a fresh one.
    pub version: u64,
    /// Why the last tap did nothing.
    pub refusal: Option<&'static str>,
    pub(super) selection: Option<Selection>,
    /// The finger that is stepping has made a move, which its next ones extend.
    pub(super) stepping: bool,
}

pub fn framing(level: &Level) -> Framing {
    Framing { size: level.size(), may_turn: true, least_cell: 11.0 }
}

pub fn game_state(game: &Game) -> GameState {
    let Score { moves, pushes } = game.score();
    let board = game.level().board_at(game.position()).rows();
    GameState { board, moves: moves as i32, pushes: pushes as i32, won: game.is_won() }
}

impl Warehouse {
    pub fn new(puzzle: Puzzle, records: Records) -> Warehouse {
        let game = Game::new(Arc::clone(&puzzle.level));
        let mut lines = Lines::default();
        let recorded = [&records.by_pushes, &records.helped].into_iter().flatten();
        let recorded =
            recorded.filter_map(|record| Solution::from_lurd(&puzzle.level, &record.lurd));
        for solution in puzzle.solutions.iter().cloned().chain(recorded) {
            lines.add(puzzle.level.start(), solution);
        }
        Warehouse {
            deadlocks: Arc::new(Deadlocks::new(&puzzle.level)),
            glide: Glide::new(&game, 0),
            records_before: records.clone(),
            puzzle,
            game,
            records,
            lines,
            hint: None,
            fault: None,
            version: 0,
            refusal: None,
            selection: None,
            stepping: false,
        }
    }

    pub fn entry(&self, action: &Action) -> Option<String> {
        self.game.allows(action).then(|| action.to_string())
    }

    pub fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    /// The moves of the best known way to win from here.
    pub fn known_finish(&self) -> Option<Solution> {
        self.lines.finish(self.game.level(), self.game.position())
    }

    fn look_for_fault(&mut self) {
        let (level, position) = (self.game.level(), self.game.position());
        self.fault =
            if self.game.is_won() { None } else { self.deadlocks.at_fault(level, position) };
    }

    fn react(&self, action: &Action, before: Score, turn: &mut Turn) {
        let (score, position) = (self.game.score(), self.game.position());
        let pushed = self.game.steps().last().filter(|step| step.push);
        let pushed = pushed.and_then(|step| self.game.level().next(position.worker(), step.dir));
        match action {
            Action::Seek(_) => {}
            Action::Undo | Action::Restart => turn.sound(Sound::Undo),
            _ if score.pushes <= before.pushes => turn.sound(Sound::Step),
            _ if pushed.is_some_and(|cell| self.game.level().is_goal(cell)) => {
                turn.sound(Sound::OnGoal);
                turn.vibrate(Haptic::Firm);
            }
            _ => {
                turn.sound(Sound::Push);
                turn.vibrate(Haptic::Light);
            }
        }
        turn.announce(|turn| {
            let done = speech::action(action, before, &self.game, turn);
            if self.shown_fault(turn).is_some() {
                format!("{done} {}", t!(turn, "stuck"))
            } else {
                done
            }
        });
    }

    pub fn shown_fault(&self, turn: &Turn) -> Option<&[Cell]> {
        self.fault.as_deref().filter(|_| turn.preferences.is_on(WARN_STUCK))
    }
}

impl Table for Warehouse {
    fn framing(&self) -> Framing {
        framing(self.game.level())
    }

    fn grip(&self, cell: Option<Cell>, _: &Turn) -> Grip {
        let on_box = cell.is_some_and(|cell| self.game.position().has_box(cell));
        if on_box && self.selection.as_ref().map(|selection| selection.reach.origin()) == cell {
            return Grip { drift: Drift::DragsUnlessQuick, hold: None };
        }
        Grip { drift: Drift::Steps, hold: on_box.then_some((HOLD_MS, Drift::Drags)) }
    }

    fn interpret(&mut self, input: Input, turn: &mut Turn) -> Option<String> {
        if !matches!(input, Input::Drag(_) | Input::Drop(_)) {
            self.refusal = None;
        }
        let moves = match input {
            Input::Undo => return self.entry(&Action::Undo),
            Input::Redo => return self.entry(&Action::Redo),
            Input::Restart => return self.entry(&Action::Restart),
            _ if self.game.is_won() => None,
            Input::Step { dir, continued } => return self.step(dir, continued, turn),
            Input::Tap(cell) => self.tap(cell, turn),
            Input::Hold(cell) => {
                if self.game.position().has_box(cell) {
                    self.pick_up(cell, turn);
                }
                None
            }
            Input::Drag(over) => {
                self.drag(over);
                None
            }
            Input::Cancel => {
                self.drag(None);
                None
            }
            Input::Drop(over) => {
                self.selection.take().and_then(|held| self.route(&held.reach, over?))
            }
        };
        self.entry(&Action::Play(moves?))
    }

    fn apply(&mut self, entry: &str, turn: &mut Turn) {
        let Some(action) = Action::parse(entry) else { return };
        let (attempt, before) = (self.game.attempt(), self.game.score());
        self.game.apply(&action);
        if (attempt, before) == (self.game.attempt(), self.game.score()) {
            return;
        }
        let jumps = matches!(action, Action::Seek(_)) || turn.preferences.reduced_motion();
        let step_ms = if jumps { 0 } else { STEP_MS[turn.preferences.get(STEP_SPEED) as usize] };
        self.glide.follow(&self.game, step_ms, turn.now);
        (self.selection, self.refusal) = (None, None);
        self.version += 1;
        if before.pushes != self.game.score().pushes {
            self.look_for_fault();
        }
        // A hint stays up for as long as the player is on the way to carrying it out.
        let target = self.hint.take().map(|hint| hint.to);
        if let Some(finish) = target.and_then(|_| self.known_finish()) {
            let hint = BoxMove::first(self.game.level(), self.game.position(), finish.steps());
            self.hint = hint.filter(|hint| Some(hint.to) == target && !self.game.is_won());
        }
        self.react(&action, before, turn);
    }

    fn restore(&mut self, entries: &[String], turn: &Turn) {
        self.game = Game::new(Arc::clone(&self.puzzle.level));
        entries
            .iter()
            .filter_map(|entry| Action::parse(entry))
            .for_each(|action| self.game.apply(&action));
        self.glide = Glide::new(&self.game, turn.now);
        (self.selection, self.hint, self.stepping) = (None, None, false);
        self.version += 1;
        self.look_for_fault();
    }

    fn settle(&mut self, store: &Store, turn: &Turn) -> store::Result<()> {
        let Some(solution) = self.game.solution() else { return Ok(()) };
        let (key, helped) = (self.puzzle.key, self.game.is_helped());
        self.records_before = store.records(turn.player, key)?;
        store.record_win(turn.player, key, &solution, helped)?;
        if let Some(on_win) = &self.puzzle.on_win {
            on_win(store, turn, &solution, helped)?;
        }
        self.records = store.records(turn.player, key)?;
        self.lines.add(self.puzzle.level.start(), solution);
        Ok(())
    }

    fn focus(&mut self, now: i64) -> Option<[f32; 2]> {
        Some(self.glide.worker(now))
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        let shades = canvas.turn.preferences.is_on(SHADE_DEAD_SQUARES);
        let dead = |cell| {
            shades && self.puzzle.level.is_floor(cell) && self.deadlocks.is_dead_square(cell)
        };
        self.glide.paint(canvas, |cell| dead(cell).then_some(Sprite::DeadSquare));
        // Marks belong to the state, so they wait for the picture to get there.
        if !self.glide.is_gliding() {
            self.paint_marks(canvas);
        }
    }

    fn describe(&self, cell: Cell, turn: &Turn) -> Option<String> {
        speech::cell(&self.game, cell, turn).map(|what| self.with_mark(what, cell, turn))
    }

    fn state(&self) -> GameState {
        game_state(&self.game)
    }
}
