//! A draft as a table: fingers and keys draw on it with the chosen pen.

use std::sync::Arc;

use art::{Facing, Pose, Sound, Sprite};
use serde::{Deserialize, Serialize};
use sokoban::editor::{Draft, Edit, Flaw, Pen, Reason, Sketch};
use sokoban::{Cell, Dir, Ground, Level, Problem, Size, Tile};

use crate::play::{box_sprite, ground_sprites};
use crate::session::{Canvas, Drift, Framing, Grip, Input, Table, Turn};
use crate::text::Language;
use crate::ui::Cx;
use crate::{GameState, Haptic};

pub const WORKER: Sprite = Sprite::Worker { facing: Facing::Down, pose: Pose::Stand };

/// What is said about a level, beside its board.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub title: String,
    pub author: String,
}

impl Label {
    pub fn entry(&self) -> String {
        format!("label {}", serde_json::to_string(self).unwrap_or_default())
    }
}

pub struct Easel {
    pub draft: Draft,
    pub label: Label,
    pub pen: Pen,
    /// The sketch as it was when the draft began.
    pub original: Sketch,
    /// The id of the level that saving replaces.
    pub replaces: Option<i64>,
    pub review: Result<Arc<Level>, Flaw>,
    /// The arrow keys draw as they move the cursor.
    pub is_pen_down: bool,
    is_relabelled: bool,
    cursor: Option<Cell>,
    /// The cells under a finger that is still down.
    stroke: Vec<Cell>,
}

pub fn pen_name(pen: Pen, language: Language) -> String {
    t!(
        language,
        ["pen-wall", "pen-floor", "pen-outside", "pen-goal", "pen-box", "pen-worker"][pen as usize]
    )
}

impl Easel {
    pub fn new() -> Easel {
        let original = Sketch::blank(Size::default());
        Easel {
            draft: Draft::new(original.clone()),
            label: Label::default(),
            pen: Pen::Wall,
            review: original.level().map(Arc::new),
            original,
            replaces: None,
            is_pen_down: false,
            is_relabelled: false,
            cursor: None,
            stroke: Vec::new(),
        }
    }

    pub fn replayed(entries: &[String]) -> Easel {
        let mut easel = Easel::new();
        for entry in entries {
            easel.follow(entry);
        }
        easel.review = easel.sketch().level().map(Arc::new);
        easel
    }

    pub fn title(&self, cx: &Cx) -> String {
        if self.label.title.is_empty() {
            t!(cx, "editor-untitled")
        } else {
            self.label.title.clone()
        }
    }

    pub fn sketch(&self) -> &Sketch {
        self.draft.sketch()
    }

    pub fn is_changed(&self) -> bool {
        self.is_relabelled || *self.sketch() != self.original
    }

    /// The entry for an edit, unless it would change nothing.
    pub fn entry(&self, edit: &Edit) -> Option<String> {
        (places_worker(edit) || edit.applied(self.sketch()) != *self.sketch())
            .then(|| edit.to_string())
    }

    /// Uses the pen at the cursor. The first use only brings the cursor into sight.
    pub fn dab(&mut self, turn: &mut Turn) -> Option<String> {
        match self.cursor {
            Some(cell) if self.is_pen_down => self.entry(&Edit::Stroke(self.pen, vec![cell])),
            Some(cell) => self.entry(&Edit::Tap(self.pen, cell)),
            None => self.move_cursor(Dir::Up, turn),
        }
    }

    fn move_cursor(&mut self, dir: Dir, turn: &mut Turn) -> Option<String> {
        let size = self.sketch().size();
        let middle = size.height / 2 * size.width + size.width / 2;
        let cell = self.cursor.map_or(middle, |cell| size.neighbour(cell, dir).unwrap_or(cell));
        self.cursor = Some(cell);
        let entry = self.is_pen_down.then(|| self.dab(turn)).flatten();
        if entry.is_none() {
            turn.announce(|turn| self.spot(cell, turn));
        }
        entry
    }

    /// What keeps the level from being played, as advice.
    pub fn flaw(&self, language: Language) -> Option<String> {
        let is_bare = self.sketch().count(|tile| tile.has_box() || tile.is_goal()) == 0;
        let Reason::Unplayable(problem) = &self.review.as_ref().err()?.reason else {
            return Some(t!(language, "flaw-gap"));
        };
        Some(match *problem {
            Problem::NoWorker if is_bare => t!(language, "flaw-empty"),
            Problem::NoWorker => t!(language, "flaw-no-worker"),
            Problem::NoBoxes if is_bare => t!(language, "flaw-no-boxes"),
            Problem::BoxesAndGoalsDiffer { boxes, goals } => {
                let id = if boxes > goals { "flaw-few-goals" } else { "flaw-few-boxes" };
                t!(language, id, count = boxes.abs_diff(goals))
            }
            _ => crate::error::describe_problem(problem, language),
        })
    }

    pub fn summary(&self, language: Language) -> String {
        let (sketch, Size { width, height }) = (self.sketch(), self.sketch().size());
        let (boxes, goals) = (sketch.count(Tile::has_box), sketch.count(Tile::is_goal));
        let pen = pen_name(self.pen, language);
        t!(
            language,
            "editor-spoken",
            width = width,
            height = height,
            boxes = boxes,
            goals = goals,
            pen = pen
        )
    }

    fn spot(&self, cell: Cell, turn: &Turn) -> String {
        let what = self.describe(cell, turn).unwrap_or_default();
        t!(turn, "spot", what = what, place = turn.place(self.sketch().size(), cell))
    }

    fn is_at_fault(&self, cell: Cell) -> bool {
        self.review.as_ref().is_err_and(|flaw| flaw.cells.binary_search(&cell).is_ok())
    }

    /// Makes the next state, but for the review. Returns the edit, if the entry was one.
    fn follow(&mut self, entry: &str) -> Option<Edit> {
        match entry.split_once(' ').unwrap_or((entry, "")) {
            ("start", sketch) => {
                self.original = Sketch::parse(sketch)?;
                (self.draft, self.is_relabelled) = (Draft::new(self.original.clone()), false);
            }
            ("replaces", id) => self.replaces = id.parse().ok(),
            ("label", json) => {
                (self.label, self.is_relabelled) = (serde_json::from_str(json).ok()?, true);
            }
            ("pen", name) => self.pen = Pen::named(name)?,
            ("undo", _) => self.draft.undo(),
            ("redo", _) => self.draft.redo(),
            _ => {
                let edit = Edit::parse(entry)?;
                self.draft.edit(&edit);
                if places_worker(&edit) {
                    (self.pen, self.is_pen_down) = (Pen::Box, false);
                }
                return Some(edit);
            }
        }
        None
    }
}

fn places_worker(edit: &Edit) -> bool {
    matches!(edit, Edit::Tap(Pen::Worker, _) | Edit::Stroke(Pen::Worker, _))
}

fn ground(tile: Option<Tile>) -> Ground {
    match tile {
        None => Ground::Outside,
        Some(Tile::Wall) => Ground::Wall,
        Some(_) => Ground::Floor,
    }
}

impl Table for Easel {
    /// Never turned, so that what is drawn is what is written down.
    fn framing(&self) -> Framing {
        Framing { size: self.sketch().size(), may_turn: false, least_cell: 11.0 }
    }

    fn grip(&self, _: Option<Cell>, _: &Turn) -> Grip {
        Grip { drift: Drift::Drags, hold: None }
    }

    fn interpret(&mut self, input: Input, turn: &mut Turn) -> Option<String> {
        match input {
            Input::Step { dir, .. } => return self.move_cursor(dir, turn),
            Input::Tap(cell) => {
                self.cursor = self.cursor.and(Some(cell));
                return self.entry(&Edit::Tap(self.pen, cell));
            }
            Input::Drag(cell) => self.stroke.extend(cell),
            Input::Drop(_) if !self.stroke.is_empty() => {
                let cells = std::mem::take(&mut self.stroke);
                return self.entry(&Edit::Stroke(self.pen, cells));
            }
            Input::Undo => return self.draft.can_undo().then(|| "undo".to_owned()),
            Input::Redo => return self.draft.can_redo().then(|| "redo".to_owned()),
            Input::Cancel => self.stroke.clear(),
            Input::Drop(_) | Input::Hold(_) | Input::Restart => {}
        }
        None
    }

    fn apply(&mut self, entry: &str, turn: &mut Turn) {
        let size = self.sketch().size();
        let edit = self.follow(entry);
        self.review = self.sketch().level().map(Arc::new);
        if self.sketch().size() != size {
            (self.cursor, self.stroke) = (None, Vec::new());
        }
        match (&edit, entry) {
            (Some(_), _) => {
                turn.sound(Sound::Dig);
                turn.vibrate(Haptic::Light);
            }
            (None, "undo" | "redo") => turn.sound(Sound::Undo),
            (None, _) => {}
        }
        turn.announce(|turn| {
            let done = match &edit {
                Some(Edit::Tap(_, cell)) => Some(self.spot(*cell, turn) + "."),
                Some(Edit::Stroke(_, cells)) => {
                    cells.last().map(|&cell| self.spot(cell, turn) + ".")
                }
                _ => Some(self.summary(turn.language())),
            };
            let pen = pen_name(self.pen, turn.language());
            let switched = edit
                .as_ref()
                .is_some_and(places_worker)
                .then(|| t!(turn, "editor-pen-now", pen = pen));
            let sentences = [done, switched, self.flaw(turn.language())];
            sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
        });
    }

    fn restore(&mut self, entries: &[String], _: &Turn) {
        *self = Easel::replayed(entries);
    }

    fn focus(&mut self, _: i64) -> Option<[f32; 2]> {
        let (x, y) = self.sketch().size().xy(self.cursor?);
        Some([x as f32, y as f32])
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        let sketch = Edit::Stroke(self.pen, self.stroke.clone()).applied(self.sketch());
        for cell in canvas.cells() {
            let tile = sketch.tile(cell);
            let around = |alike| canvas.joins(cell, |next| ground(sketch.tile(next)) == alike);
            let below: Vec<Sprite> =
                ground_sprites(ground(tile), cell, sketch.size(), around).collect();
            let above = [
                tile.is_none().then_some(Sprite::Outside),
                tile.filter(|tile| tile.is_goal() && !tile.has_box()).map(|_| Sprite::Goal),
                tile.filter(|tile| tile.has_box()).map(|tile| box_sprite(tile.is_goal())),
                tile.filter(|tile| tile.has_worker()).map(|_| WORKER),
                (self.stroke.is_empty() && self.is_at_fault(cell)).then_some(Sprite::Fault),
                (self.cursor == Some(cell)).then_some(Sprite::Cursor),
            ];
            for sprite in below.into_iter().chain(above.into_iter().flatten()) {
                canvas.stamp(cell, sprite);
            }
        }
    }

    fn describe(&self, cell: Cell, turn: &Turn) -> Option<String> {
        let what = t!(
            turn,
            match self.sketch().tile(cell) {
                None => "cell-outside",
                Some(Tile::Floor) => "cell-floor",
                Some(Tile::Wall) => "cell-wall",
                Some(Tile::Goal) => "cell-goal",
                Some(Tile::Box) => "cell-box",
                Some(Tile::BoxOnGoal) => "cell-box-on-goal",
                Some(Tile::Worker) => "cell-worker",
                Some(Tile::WorkerOnGoal) => "cell-worker-on-goal",
            }
        );
        Some(if self.is_at_fault(cell) { t!(turn, "cell-flawed", what = what) } else { what })
    }

    fn state(&self) -> GameState {
        let board = self.sketch().to_string().split('/').map(str::to_owned).collect();
        GameState { board, ..GameState::default() }
    }
}
