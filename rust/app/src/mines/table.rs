//! A game of Mines on the shared board: what touches mean, its history and its clock.

use std::cell::Cell as Counter;

use art::Sound;
use mines::{Cell, Deal, DealError, Field, Game, Hint, Kind, Mark, Reason, Status, Tile};
use sokoban::Size;
use store::{GameResult, Store};

use super::clock::Clock;
use super::entry::{Deed, Entry, Move, Origin};
use super::picture::{self, Ripple};
use super::records::{self, Tally};
use super::{FLAGGING, HOLD, HOLD_MS, QUESTIONS, speech};
use crate::session::{Canvas, Cursor, Drift, Framing, Grip, Input, Table, Turn};
use crate::{GameState, Haptic};

/// A running clock is stored this often, which is the most that a kill can take off a time.
const SAVE_CLOCK_MS: i64 = 10_000;
/// In dp. Smaller cells than this are too easy to miss, so a large board starts zoomed.
const LEAST_CELL: f32 = 24.0;
/// A board is laid at once if it has no more cells than this, and needs no more steps.
const QUICK_AREA: usize = 1600;
const QUICK_STEPS: usize = 3000;

#[derive(Default)]
struct History {
    /// The board after the first dig, which cannot be undone.
    opening: Option<Game>,
    moves: Vec<Move>,
    /// How many of them stand.
    made: usize,
}

pub struct Minefield {
    pub deal: Deal,
    pub origin: Origin,
    pub game: Game,
    pub helped: bool,
    pub clock: Clock,
    pub paused: bool,
    pub cursor: Cursor,
    pub hint: Option<Hint>,
    pub ripple: Option<Ripple>,
    /// The id of a sentence on why the last touch did nothing.
    pub refusal: Option<&'static str>,
    /// A first dig whose mines are slow to lay, for the page to lay in the background.
    pub slow_deal: Option<Deal>,
    /// The records of this kind of board.
    pub tally: Tally,
    history: History,
    stored_clock: i64,
}

impl Minefield {
    /// A table that waits for its journal.
    pub fn new() -> Minefield {
        let field = Field::BEGINNER;
        Minefield::dealt(Origin::New, Deal { field, kind: Kind::Random, seed: 0, first: 0 })
    }

    fn dealt(origin: Origin, deal: Deal) -> Minefield {
        Minefield {
            deal,
            origin,
            game: Game::new(deal.field),
            helped: origin == Origin::Again,
            clock: Clock::default(),
            paused: false,
            cursor: Cursor::default(),
            hint: None,
            ripple: None,
            refusal: None,
            slow_deal: None,
            tally: Tally::default(),
            history: History::default(),
            stored_clock: 0,
        }
    }

    pub fn size(&self) -> Size {
        Size { width: self.deal.field.width(), height: self.deal.field.height() }
    }

    /// Too large to be sure of fitting a phone.
    pub fn is_large(&self) -> bool {
        self.size().width.max(self.size().height) > 16
    }

    pub fn entry(&self, deed: Deed, turn: &Turn) -> String {
        Entry(self.clock.read(turn.now), deed).to_string()
    }

    pub fn can_undo(&self) -> bool {
        self.history.made > 0 && self.game.status() != Status::Won && !self.paused
    }

    pub fn can_redo(&self) -> bool {
        self.history.made < self.history.moves.len() && !self.paused
    }

    /// Whenever the clock is stopped in the middle of a game, so is the player's view of it.
    pub fn is_hidden(&self, turn: &Turn) -> bool {
        self.game.status() == Status::Playing && (self.paused || !turn.active)
    }

    /// The game as its statistics will have it, were it to end now.
    pub fn result(&self, turn: &Turn) -> GameResult {
        GameResult {
            kind: records::kind(self.deal.field, self.deal.kind),
            id: self.deal.to_string(),
            won: self.game.status() == Status::Won,
            helped: self.helped,
            value: self.clock.read(turn.now),
            day: turn.today,
        }
    }

    /// The entry that does what the hint on show says.
    pub fn follow_hint(&self, turn: &mut Turn) -> Option<String> {
        let Hint { cells, mines, .. } = self.hint.clone()?;
        let made = if mines { Move::Mark(Mark::Flag, cells) } else { Move::Sweep(cells) };
        Some(self.entry(Deed::Move(made), turn))
    }

    /// What a touch on a cell amounts to. On a number it is a chord in either mode.
    pub fn touch(&mut self, cell: Cell, flags: bool, turn: &mut Turn) -> Option<String> {
        if std::mem::take(&mut self.paused) {
            return None;
        }
        self.cursor.follow(self.size(), cell, true);
        let is_hinted_safe =
            self.hint.as_ref().is_some_and(|hint| !hint.mines && hint.is_about(cell));
        let made = match (self.game.status(), self.game.tile(cell)) {
            (Status::NotStarted, _) => return self.start(cell, turn),
            (Status::Won | Status::Lost, _) => return None,
            (_, Tile::Covered(mark)) if flags => {
                let next = match mark {
                    Mark::None => Mark::Flag,
                    Mark::Flag if turn.preferences.is_on(QUESTIONS) => Mark::Question,
                    Mark::Flag | Mark::Question => Mark::None,
                };
                Move::Mark(next, vec![cell])
            }
            _ if is_hinted_safe => Move::Sweep(vec![cell]),
            _ if !self.game.targets(cell).is_empty() => Move::Dig(cell),
            (_, Tile::Open(number)) if number == self.game.flags_around(cell) => return None,
            (_, tile) => {
                let refusal = if matches!(tile, Tile::Open(_)) {
                    "mines-cannot-chord"
                } else {
                    "mines-flagged"
                };
                self.refusal = Some(refusal);
                turn.sound(Sound::Bump);
                turn.announce(|turn| t!(turn, refusal));
                return None;
            }
        };
        Some(self.entry(Deed::Move(made), turn))
    }

    fn start(&mut self, cell: Cell, turn: &Turn) -> Option<String> {
        let deal =
            if self.origin == Origin::New { Deal { first: cell, ..self.deal } } else { self.deal };
        let steps = Counter::new(0);
        let is_slow =
            || deal.field.area() > QUICK_AREA || steps.replace(steps.get() + 1) > QUICK_STEPS;
        match deal.lay(&is_slow) {
            Ok(layout) => return Some(self.entry(Deed::Start(deal.first, layout), turn)),
            Err(DealError::Stopped | DealError::TooDense) => self.slow_deal = Some(deal),
            Err(DealError::Outside) => {}
        }
        None
    }

    /// Notes a deed in the history. The board catches up in `apply` or `replay`.
    fn note(&mut self, Entry(clock, deed): &Entry) {
        let history = &mut self.history;
        match deed {
            Deed::Deal(origin, deal) => *self = Minefield::dealt(*origin, *deal),
            Deed::Start(first, layout)
                if layout.field() == self.deal.field && *first < layout.field().area() =>
            {
                let mut opening = Game::on(layout.clone());
                opening.dig(*first);
                *history = History { opening: Some(opening), ..History::default() };
                self.deal.first = *first;
            }
            Deed::Move(made) => {
                history.moves.truncate(history.made);
                history.moves.push(made.clone());
                history.made += 1;
            }
            Deed::Undo => (history.made, self.helped) = (history.made.saturating_sub(1), true),
            Deed::Redo => history.made = history.moves.len().min(history.made + 1),
            Deed::Hint => self.helped = true,
            Deed::Time | Deed::Start(..) => {}
        }
        self.clock = Clock::stopped_at(*clock);
        self.stored_clock = self.clock.read(0);
    }

    fn replay(&mut self) {
        if let Some(opening) = &self.history.opening {
            self.game.clone_from(opening);
            for made in &self.history.moves[..self.history.made] {
                made.make(&mut self.game);
            }
        }
    }

    /// Shows, sounds and says what a move did to these cells.
    fn celebrate(&mut self, changed: Vec<Cell>, turn: &mut Turn) {
        let Some(&first) = changed.first() else { return };
        let (sound, haptic) = match (self.game.status(), self.game.tile(first)) {
            (Status::Won, _) => (Sound::Win, Some(Haptic::Success)),
            (Status::Lost, _) => (Sound::Lose, Some(Haptic::Failure)),
            (_, Tile::Covered(_)) => (Sound::Flag, Some(Haptic::Light)),
            _ => (Sound::Dig, None),
        };
        turn.sound(sound);
        if let Some(haptic) = haptic {
            turn.vibrate(haptic);
        }
        turn.announce(|turn| speech::moved(self, &changed, turn));
        let ripple = Ripple::new(first, changed, turn.now);
        // A hint lasts while the player works through it.
        if let Some(hint) = &mut self.hint {
            let before = hint.cells.len();
            hint.cells.retain(|&cell| !ripple.reaches(cell));
            if hint.cells.is_empty()
                || hint.cells.len() == before
                || self.game.status() != Status::Playing
            {
                self.hint = None;
            }
        }
        self.ripple = Some(ripple);
    }

    pub fn show_hint(&mut self, hint: Hint, turn: &mut Turn) -> Option<String> {
        self.cursor.follow(self.size(), *hint.cells.first()?, false);
        turn.announce(|turn| speech::hint_aloud(self, &hint, turn));
        let is_help = !self.helped && hint.reason != Reason::FirstDig;
        self.hint = Some(hint);
        is_help.then(|| self.entry(Deed::Hint, turn))
    }
}

impl Table for Minefield {
    fn framing(&self) -> Framing {
        let least_cell = if self.is_large() { LEAST_CELL } else { 0.0 };
        Framing { size: self.size(), may_turn: true, least_cell }
    }

    /// A finger that moves only ever pans.
    fn grip(&self, _: Option<Cell>, turn: &Turn) -> Grip {
        Grip {
            drift: Drift::Pans,
            hold: Some((HOLD_MS[turn.preferences.get(HOLD) as usize], Drift::Pans)),
        }
    }

    fn interpret(&mut self, input: Input, turn: &mut Turn) -> Option<String> {
        self.refusal = None;
        let flagging = turn.preferences.is_on(FLAGGING);
        match input {
            Input::Tap(cell) => self.touch(cell, flagging, turn),
            Input::Hold(cell) => {
                let entry = self.touch(cell, !flagging, turn)?;
                turn.vibrate(Haptic::Firm);
                Some(entry)
            }
            Input::Step { dir, .. } => {
                let cell = self.cursor.step(self.size(), dir);
                turn.announce(|turn| speech::spot(self, cell, turn));
                None
            }
            Input::Undo if self.can_undo() => Some(self.entry(Deed::Undo, turn)),
            Input::Redo if self.can_redo() => Some(self.entry(Deed::Redo, turn)),
            Input::Restart if self.game.status() != Status::NotStarted => {
                Some(Entry(0, Deed::Deal(Origin::Again, self.deal)).to_string())
            }
            _ => None,
        }
    }

    fn apply(&mut self, entry: &str, turn: &mut Turn) {
        let Some(entry) = Entry::read(entry) else { return };
        self.note(&entry);
        match entry.1 {
            Deed::Start(first, layout) => {
                self.game = Game::on(layout);
                let changed = self.game.dig(first);
                self.celebrate(changed, turn);
            }
            Deed::Move(_) | Deed::Redo => {
                let made = self.history.moves[..self.history.made].last();
                let changed = made.map(|made| made.make(&mut self.game)).unwrap_or_default();
                self.celebrate(changed, turn);
            }
            Deed::Undo => {
                self.replay();
                (self.hint, self.ripple) = (None, None);
                turn.sound(Sound::Undo);
                turn.announce(|turn| {
                    t!(turn, "mines-spoken-undone", mines = self.game.mines_left())
                });
            }
            Deed::Deal(..) => self.tally = Tally::load(self.deal, turn),
            Deed::Hint | Deed::Time => {}
        }
        self.clock.run(self.game.status() == Status::Playing && !self.is_hidden(turn), turn.now);
    }

    fn restore(&mut self, entries: &[String], turn: &Turn) {
        let cursor = std::mem::replace(self, Minefield::new()).cursor;
        entries.iter().filter_map(|entry| Entry::read(entry)).for_each(|entry| self.note(&entry));
        self.replay();
        (self.cursor, self.tally) = (cursor, Tally::load(self.deal, turn));
    }

    fn settle(&mut self, store: &Store, turn: &Turn) -> Result<(), store::Error> {
        if matches!(self.game.status(), Status::Won | Status::Lost) {
            records::keep(store, turn.player, &self.result(turn))?;
            self.tally = Tally::load(self.deal, turn);
        }
        Ok(())
    }

    fn tick(&mut self, turn: &mut Turn) -> Option<String> {
        let runs = self.game.status() == Status::Playing && !self.is_hidden(turn);
        self.clock.run(runs, turn.now);
        let time = self.clock.read(turn.now);
        if runs {
            turn.wake_in(1000 - time % 1000);
        }
        let unsaved = time - self.stored_clock;
        (unsaved >= SAVE_CLOCK_MS || (!runs && unsaved > 0)).then(|| self.entry(Deed::Time, turn))
    }

    fn focus(&mut self, _: i64) -> Option<[f32; 2]> {
        let hinted = self.hint.as_ref().and_then(|hint| hint.cells.first().copied());
        let given = (self.origin != Origin::New && self.game.status() == Status::NotStarted)
            .then_some(self.deal.first);
        let (x, y) = self.size().xy(self.cursor.shown(self.size()).or(hinted).or(given)?);
        Some([x as f32, y as f32])
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        picture::paint(self, canvas);
    }

    fn describe(&self, cell: Cell, turn: &Turn) -> Option<String> {
        Some(speech::cell(self, cell, turn))
    }

    fn state(&self) -> GameState {
        let letter = |cell| match self.game.tile(cell) {
            Tile::Covered(mark) => ['#', 'F', '?'][mark as usize],
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Exploded => '!',
            Tile::Mine => '*',
            Tile::WrongFlag => 'X',
        };
        let Size { width, height } = self.size();
        GameState {
            board: (0..height)
                .map(|y| (y * width..(y + 1) * width).map(letter).collect())
                .collect(),
            moves: (self.history.made + usize::from(self.history.opening.is_some())) as i32,
            pushes: 0,
            won: self.game.status() == Status::Won,
        }
    }
}
