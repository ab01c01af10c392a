//! A game of Bubbles on the shared board: what taps mean, and its journal.
//!
//! `docs/bubbles.md` gives the journal's format, which may only be added to.

use art::Sound;
use bubbles::{Cell, Game, Style};
use store::{GameResult, Store};

use super::scene::Scene;
use super::scores::{self, Tally};
use super::{ONE_TAP, picture, stored_as};
use crate::GameState;
use crate::session::{Canvas, Cursor, Drift, Framing, Grip, Input, Table, Turn};

/// The entry for having been shown a hint or the best game found.
pub const HELP: &str = "help";

pub struct Tub {
    pub scene: Scene,
    pub seed: u64,
    pub helped: bool,
    pub cursor: Cursor,
    /// The id of a sentence on why the last tap did nothing.
    pub remark: Option<&'static str>,
    /// The scores of this style.
    pub tally: Tally,
    /// The last entry ended the game, so there is a result to store.
    just_ended: bool,
}

pub fn first_entry(seed: u64) -> String {
    format!("new {seed}")
}

impl Tub {
    pub fn new(style: Style, seed: u64) -> Tub {
        Tub {
            scene: Scene::new(Game::new(style, seed)),
            seed,
            helped: false,
            cursor: Cursor::default(),
            remark: None,
            tally: Tally::default(),
            just_ended: false,
        }
    }

    pub fn style(&self) -> Style {
        self.scene.game().style()
    }

    pub fn allows(&self, input: Input) -> bool {
        let (at, last) = self.scene.progress();
        match input {
            Input::Undo => at > 0,
            Input::Redo => at < last,
            _ => !self.scene.moves().is_empty(),
        }
    }

    /// Has bursts in it, and more to make.
    pub fn is_in_play(&self) -> bool {
        self.allows(Input::Restart) && !self.scene.game().is_over()
    }

    pub fn show_hint(&mut self, cell: Cell, turn: &mut Turn) -> Option<String> {
        self.scene.chosen = self.scene.game().board().group(cell)?;
        (self.scene.hinted, self.remark) = (true, None);
        let place = self.scene.place(cell);
        self.cursor.follow(self.scene.size(), place, false);
        turn.announce(|turn| t!(turn, "bubbles-spoken-hint", what = self.spot(place, turn)));
        (!self.helped).then(|| HELP.to_owned())
    }

    fn spot(&self, place: usize, turn: &Turn) -> String {
        let what =
            self.scene.describe(place, turn).unwrap_or_else(|| t!(turn, "bubbles-cell-empty"));
        t!(turn, "spot", what = what, place = turn.place(self.scene.size(), place))
    }

    fn tap(&mut self, place: usize, turn: &mut Turn) -> Option<String> {
        self.cursor.follow(self.scene.size(), place, true);
        self.scene.hinted = false;
        let before = std::mem::take(&mut self.scene.chosen);
        let board = self.scene.game().board();
        let Some(cell) = self.scene.cell(place) else {
            return self.refuse("bubbles-waiting", turn);
        };
        board.colour(cell)?;
        let Some(group) = board.group(cell) else { return self.refuse("bubbles-alone", turn) };
        if group == before || turn.preferences.is_on(ONE_TAP) {
            return Some(format!("burst {cell}"));
        }
        self.scene.chosen = group;
        turn.sound(Sound::Select);
        turn.announce(|turn| {
            t!(
                turn,
                "bubbles-chosen",
                count = self.scene.chosen.len(),
                points = self.scene.points()
            )
        });
        None
    }

    fn refuse(&mut self, why: &'static str, turn: &mut Turn) -> Option<String> {
        self.remark = Some(why);
        turn.sound(Sound::Bump);
        turn.announce(|turn| t!(turn, why));
        None
    }

    /// Notes an entry, and gives the step of the history that it leads to, if it leads to one.
    fn note(&mut self, entry: &str) -> Option<usize> {
        let at = self.scene.progress().0;
        match entry.split_once(' ').unwrap_or((entry, "")) {
            ("new", seed) => *self = Tub::new(self.style(), seed.parse().ok()?),
            ("burst", cell) => return self.scene.plan(Some(cell.parse().ok()?)).then_some(at + 1),
            ("restart", _) => return self.scene.plan(None).then_some(at + 1),
            ("undo", _) => return at.checked_sub(1),
            ("redo", _) => return Some(at + 1),
            (HELP, _) => self.helped = true,
            _ => {}
        }
        None
    }
}

impl Table for Tub {
    fn framing(&self) -> Framing {
        self.scene.framing()
    }

    fn grip(&self, _: Option<usize>, _: &Turn) -> Grip {
        Grip { drift: Drift::Pans, hold: None }
    }

    fn interpret(&mut self, input: Input, turn: &mut Turn) -> Option<String> {
        let entry = match input {
            Input::Tap(place) => {
                self.remark = None;
                return self.tap(place, turn);
            }
            Input::Step { dir, .. } => {
                let place = self.cursor.step(self.scene.size(), dir);
                turn.announce(|turn| self.spot(place, turn));
                return None;
            }
            Input::Undo => "undo",
            Input::Redo => "redo",
            Input::Restart => "restart",
            _ => return None,
        };
        self.allows(input).then(|| entry.to_owned())
    }

    fn apply(&mut self, entry: &str, turn: &mut Turn) {
        self.just_ended = false;
        let Some(step) = self.note(entry) else { return };
        self.remark = None;
        self.scene.go(step, turn);
        if matches!(entry, "undo" | "restart") {
            turn.sound(Sound::Undo);
        } else if self.scene.game().is_over() {
            self.just_ended = true;
            turn.sound(Sound::Win);
        }
    }

    fn restore(&mut self, entries: &[String], turn: &Turn) {
        let cursor = std::mem::replace(self, Tub::new(self.style(), 0)).cursor;
        for entry in entries {
            if let Some(step) = self.note(entry) {
                self.scene.seek(step);
            }
        }
        (self.cursor, self.tally) = (cursor, Tally::load(self.style(), turn));
    }

    fn settle(&mut self, store: &Store, turn: &Turn) -> Result<(), store::Error> {
        if self.just_ended {
            let result = GameResult {
                kind: stored_as(self.style()),
                id: format!("{}:{}", self.seed, self.scene.attempt()),
                won: self.scene.left() == 0,
                helped: self.helped,
                value: self.scene.game().score().into(),
                day: turn.today,
            };
            scores::keep(store, turn.player, &result)?;
            self.tally = Tally::load(self.style(), turn);
        }
        Ok(())
    }

    fn focus(&mut self, _: i64) -> Option<[f32; 2]> {
        let size = self.scene.size();
        let hinted = self
            .scene
            .chosen
            .first()
            .filter(|_| self.scene.hinted)
            .map(|&cell| self.scene.place(cell));
        let (x, y) = size.xy(self.cursor.shown(size).or(hinted)?);
        Some([x as f32, y as f32])
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        picture::paint(&self.scene, canvas);
        self.cursor.paint(self.scene.size(), canvas);
    }

    fn describe(&self, place: usize, turn: &Turn) -> Option<String> {
        self.scene.describe(place, turn)
    }

    fn state(&self) -> GameState {
        self.scene.state()
    }
}
