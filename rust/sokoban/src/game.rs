//! A level being played, with its whole history.
//!
//! The history is a row of attempts, split by restarts. Undo and redo travel along it a gesture
//! at a time, and across a restart like any other gesture.

use std::fmt;
use std::sync::Arc;

use crate::{Dir, Level, MAX_MOVES, Position, Score, Solution, Step, parse_lurd};

/// Anything that changes a game. Its text form is what gets stored, so that never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// One gesture's moves.
    Play(Vec<Dir>),
    /// More moves of the last gesture.
    Extend(Vec<Dir>),
    Undo,
    Redo,
    Restart,
    /// Go to this many moves into the attempt.
    Seek(usize),
    /// Mark the attempt as helped, and play these moves.
    Help(Vec<Dir>),
}

impl Action {
    pub fn parse(text: &str) -> Option<Action> {
        let (sign, rest) = text.split_at_checked(1)?;
        match (sign, rest) {
            ("<", "") => Some(Action::Undo),
            (">", "") => Some(Action::Redo),
            ("!", "") => Some(Action::Restart),
            ("@", _) => rest.parse().ok().map(Action::Seek),
            ("+", _) => parse_lurd(rest).map(Action::Extend),
            ("?", _) => parse_lurd(rest).map(Action::Help),
            _ => parse_lurd(text).map(Action::Play),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |moves: &[Dir]| moves.iter().map(|dir| dir.letter()).collect::<String>();
        match self {
            Action::Play(moves) => f.write_str(&letters(moves)),
            Action::Extend(moves) => write!(f, "+{}", letters(moves)),
            Action::Undo => f.write_str("<"),
            Action::Redo => f.write_str(">"),
            Action::Restart => f.write_str("!"),
            Action::Seek(moves) => write!(f, "@{moves}"),
            Action::Help(moves) => write!(f, "?{}", letters(moves)),
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Attempt {
    steps: Vec<Step>,
    /// Where each gesture starts in `steps`, in rising order.
    gestures: Vec<usize>,
    helped: bool,
}

#[derive(Clone, Debug)]
pub struct Game {
    level: Arc<Level>,
    position: Position,
    score: Score,
    attempts: Vec<Attempt>,
    current: usize,
}

impl Game {
    pub fn new(level: Arc<Level>) -> Game {
        let position = level.start();
        let attempts = vec![Attempt::default()];
        Game { level, position, score: Score::default(), attempts, current: 0 }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// The steps from the start to the position.
    pub fn steps(&self) -> &[Step] {
        &self.timeline()[..self.score.moves]
    }

    /// The steps of this attempt, with those that have been undone.
    pub fn timeline(&self) -> &[Step] {
        &self.attempts[self.current].steps
    }

    /// How many restarts lie behind the position.
    pub fn attempt(&self) -> usize {
        self.current
    }

    pub fn is_helped(&self) -> bool {
        self.attempts[self.current].helped
    }

    pub fn is_won(&self) -> bool {
        self.score.pushes > 0 && self.position.is_solved(&self.level)
    }

    pub fn solution(&self) -> Option<Solution> {
        let moves = self.steps().iter().map(|step| step.dir);
        self.is_won().then(|| Solution::new(&self.level, moves))?
    }

    /// Whether an action would change anything.
    pub fn allows(&self, action: &Action) -> bool {
        let moves = self.score.moves;
        match action {
            Action::Play(dirs) | Action::Extend(dirs) => self.can_begin(dirs),
            Action::Undo => moves > 0 || self.current > 0,
            Action::Redo => moves < self.timeline().len() || self.current + 1 < self.attempts.len(),
            Action::Restart => moves > 0,
            Action::Seek(target) => *target != moves && *target <= self.timeline().len(),
            Action::Help(dirs) => !self.is_helped() || self.can_begin(dirs),
        }
    }

    /// Carries an action out as far as it is allowed. Moves stop at a wall, and at a win.
    pub fn apply(&mut self, action: &Action) {
        if !self.allows(action) {
            return;
        }
        let moves = self.score.moves;
        let gestures = &self.attempts[self.current].gestures;
        match action {
            Action::Play(dirs) => self.play(dirs, true),
            Action::Extend(dirs) => self.play(dirs, moves == 0),
            Action::Undo if moves == 0 => {
                self.current -= 1;
                self.seek(self.timeline().len());
            }
            Action::Undo => self.seek(gestures[gestures.partition_point(|&at| at < moves) - 1]),
            Action::Redo if moves == self.timeline().len() => self.begin_next_attempt(),
            Action::Redo => {
                let next = gestures.get(gestures.partition_point(|&at| at <= moves));
                self.seek(next.copied().unwrap_or(self.timeline().len()));
            }
            Action::Restart => {
                self.forget_future();
                self.attempts.push(Attempt::default());
                self.begin_next_attempt();
            }
            Action::Seek(target) => self.seek(*target),
            Action::Help(dirs) => {
                self.attempts[self.current].helped = true;
                self.play(dirs, true);
            }
        }
    }

    fn can_begin(&self, dirs: &[Dir]) -> bool {
        let open = |&dir: &Dir| self.position.peek(&self.level, dir).is_some();
        !self.is_won() && self.score.moves < MAX_MOVES && dirs.first().is_some_and(open)
    }

    fn play(&mut self, dirs: &[Dir], new_gesture: bool) {
        if !self.can_begin(dirs) {
            return;
        }
        self.forget_future();
        if new_gesture {
            self.attempts[self.current].gestures.push(self.score.moves);
        }
        for &dir in dirs.iter().take(MAX_MOVES - self.score.moves) {
            let Some(step) = self.position.step(&self.level, dir) else { break };
            self.attempts[self.current].steps.push(step);
            self.score.moves += 1;
            self.score.pushes += usize::from(step.push);
            if self.is_won() {
                break;
            }
        }
    }

    fn forget_future(&mut self) {
        self.attempts.truncate(self.current + 1);
        let (attempt, moves) = (&mut self.attempts[self.current], self.score.moves);
        attempt.steps.truncate(moves);
        attempt.gestures.truncate(attempt.gestures.partition_point(|&at| at < moves));
    }

    fn begin_next_attempt(&mut self) {
        self.current += 1;
        self.position = self.level.start();
        self.score = Score::default();
    }

    fn seek(&mut self, target: usize) {
        let steps = &self.attempts[self.current].steps;
        while self.score.moves > target {
            self.score.moves -= 1;
            self.score.pushes -= usize::from(steps[self.score.moves].push);
            self.position.take_back(&self.level, steps[self.score.moves]);
        }
        for step in &steps[self.score.moves..target] {
            self.position.step(&self.level, step.dir);
            self.score.moves += 1;
            self.score.pushes += usize::from(step.push);
        }
    }
}
