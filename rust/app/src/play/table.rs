//! A level of Sokoban as a table: what each gesture means, and what is marked on the board.

use std::sync::Arc;

use art::{Sound, Sprite};
use sokoban::{Action, BoxMove, Cell, Dir, Game, Level, Lines, Reach, Score, Solution};
use solver::Deadlocks;
use store::{Records, Store};

use super::glide::Glide;
use super::scenery::box_sprite;
use super::{Puzzle, SHADE_DEAD_SQUARES, STEP_SPEED, WARN_STUCK, speech};
use crate::session::{Canvas, Drift, Figurine, Framing, Grip, Input, Table, Turn};
use crate::{GameState, Haptic};

/// How long a step takes at each `STEP_SPEED`.
const STEP_MS: [i64; 5] = [220, 150, 105, 60, 0];
const HOLD_MS: i64 = 260;

/// Each cell that a box leaves, with the direction that it leaves in.
type Trail = Vec<(Cell, Dir)>;

/// The box in the player's hand.
struct Selection {
    reach: Reach,
    /// While it is dragged: the cell under the finger, and the way there if there is one.
    drag: Option<(Cell, Option<Trail>)>,
}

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
    selection: Option<Selection>,
    /// The finger that is stepping has made a move, which its next ones extend.
    stepping: bool,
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

    /// Marks the first box move of a way to win, and selects its box so that one tap makes it.
    pub fn show_hint(&mut self, finish: &Solution) {
        self.hint = BoxMove::first(self.game.level(), self.game.position(), finish.steps());
        self.selection = self.hint.as_ref().map(|hint| self.select(hint.origin()));
    }

    fn select(&self, cell: Cell) -> Selection {
        Selection { reach: Reach::new(self.game.level(), self.game.position(), cell), drag: None }
    }

    fn pick_up(&mut self, cell: Cell, turn: &mut Turn) {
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
    fn route(&self, reach: &Reach, to: Cell) -> Option<Vec<Dir>> {
        let hint =
            self.hint.as_ref().filter(|hint| (hint.origin(), hint.to) == (reach.origin(), to));
        hint.map(|hint| hint.moves.clone()).or_else(|| reach.route(self.game.level(), to))
    }

    fn tap(&mut self, cell: Cell, turn: &mut Turn) -> Option<Vec<Dir>> {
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

    fn step(&mut self, dir: Dir, continued: bool, turn: &mut Turn) -> Option<String> {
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

    fn drag(&mut self, over: Option<Cell>) {
        let Some(mut selection) = self.selection.take() else { return };
        let trail =
            |moves: Vec<Dir>| sokoban::trail(self.game.level(), self.game.position(), &moves);
        selection.drag = over.map(|cell| (cell, self.route(&selection.reach, cell).map(trail)));
        self.selection = Some(selection);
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

    fn paint_marks(&self, canvas: &mut Canvas) {
        let drag = self.selection.as_ref().and_then(|selection| selection.drag.as_ref());
        let hinted = self.hint.as_ref().map(|hint| (&hint.trail, hint.to));
        let way = drag.map_or(hinted, |(cell, trail)| trail.as_ref().map(|trail| (trail, *cell)));
        if let Some(Selection { reach, .. }) = &self.selection {
            let hinted = self.hint.as_ref().is_some_and(|hint| hint.origin() == reach.origin());
            let on_way = |cell| {
                way.is_some_and(|(trail, to)| to == cell || trail.iter().any(|it| it.0 == cell))
            };
            for cell in
                canvas.cells().filter(|&cell| !hinted && reach.contains(cell) && !on_way(cell))
            {
                canvas.stamp(cell, Sprite::Mark);
            }
            canvas.stamp(reach.origin(), Sprite::Selection);
        }
        if let Some((trail, to)) = way {
            for &(cell, dir) in trail {
                canvas.stamp(cell, Sprite::Arrow(canvas.facing(dir)));
            }
            canvas.stamp(to, Sprite::Target);
        }
        if let Some((cell, trail)) = drag {
            let sprite = box_sprite(trail.is_some() && self.game.level().is_goal(*cell));
            let opacity = if trail.is_some() { 0.85 } else { 0.35 };
            canvas.actor(Figurine {
                scale: 1.15,
                opacity,
                ..Figurine::new(sprite, canvas.point(*cell))
            });
        }
        for &cell in self.shown_fault(canvas.turn).unwrap_or_default() {
            canvas.stamp(cell, Sprite::Fault);
        }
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
        let what = speech::cell(&self.game, cell, turn)?;
        let reach = self.selection.as_ref().map(|selection| &selection.reach);
        let shades = turn.preferences.is_on(SHADE_DEAD_SQUARES) && self.puzzle.level.is_floor(cell);
        let marks = [
            (self.hint.as_ref().is_some_and(|hint| hint.to == cell), "cell-hinted"),
            (reach.is_some_and(|reach| reach.origin() == cell), "cell-selected"),
            (reach.is_some_and(|reach| reach.contains(cell)), "cell-marked"),
            (self.shown_fault(turn).is_some_and(|boxes| boxes.contains(&cell)), "cell-stuck"),
            (shades && self.deadlocks.is_dead_square(cell), "cell-dead"),
        ];
        let mark = marks.into_iter().find(|&(holds, _)| holds);
        Some(mark.map_or(what.clone(), |(_, id)| t!(turn, id, what = what)))
    }

    fn state(&self) -> GameState {
        game_state(&self.game)
    }
}
