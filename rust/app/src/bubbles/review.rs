//! How well a board could have gone: the best game that a search finds, as a replay.

use std::time::Duration;

use art::Icon;
use bubbles::{Cell, Game, Plan};

use super::scene::Scene;
use super::table::HELP;
use super::{Bursting, budget, picture, title};
use crate::error::Result;
use crate::session::{Canvas, Drift, Framing, Grip, Input, Seat, Table, Turn};
use crate::ui::{Button, Cx, Monitor, Page, Surround, View, on, stat};
use crate::{GameSession, GameState, Keystroke, Scrubber};

const SEARCH_TIME: Duration = Duration::from_secs(2);
/// Each group is outlined for a moment, and then given time to burst and settle.
const OUTLINE_MS: i64 = 380;
const SETTLE_MS: i64 = 520;

impl Bursting {
    #[expect(clippy::unnecessary_wraps, reason = "it is a handler")]
    pub(super) fn review(&mut self, cx: &mut Cx) -> Result {
        let scene = &self.seat.lock().table.scene;
        let (start, own) =
            (scene.start().clone(), Plan { moves: scene.moves(), score: scene.game().score() });
        let search = move |monitor: &Monitor| {
            let found = bubbles::solve(&start, 1, &budget(monitor, SEARCH_TIME));
            monitor.check()?;
            Ok((start, found))
        };
        cx.work(t!(cx, "bubbles-searching"), search, move |(start, found), cx| {
            let (own_score, best) = (own.score, if found.score > own.score { found } else { own });
            let seat = Seat::open(Film::new(start, &best.moves, cx.now), None, cx)?;
            // Whatever is played on this board from now on has had help.
            cx.tell(|page: &mut Bursting, _| {
                page.seat.act(|table, _| (!table.helped).then(|| HELP.to_owned()))
            });
            cx.open(Review { seat, own_score, best_score: best.score });
            Ok(())
        });
        Ok(())
    }
}

/// A finished game that plays itself. Its entries are the steps to go to.
struct Film {
    scene: Scene,
    /// When the next thing happens, unless it is paused.
    due: Option<i64>,
}

impl Film {
    fn new(start: Game, moves: &[Cell], now: i64) -> Film {
        let mut scene = Scene::new(start);
        for &cell in moves {
            scene.plan(Some(cell));
            scene.seek(usize::MAX);
        }
        scene.seek(0);
        Film { scene, due: Some(now + SETTLE_MS) }
    }

    fn toggle(&mut self, turn: &Turn) {
        self.due = if self.due.is_some() { None } else { Some(turn.now) };
        if self.scene.next_burst().is_none() {
            self.scene.seek(0);
        }
    }
}

impl Table for Film {
    fn framing(&self) -> Framing {
        self.scene.framing()
    }

    fn grip(&self, _: Option<usize>, _: &Turn) -> Grip {
        Grip { drift: Drift::Pans, hold: None }
    }

    fn interpret(&mut self, input: Input, _: &mut Turn) -> Option<String> {
        use sokoban::Dir::{Left, Right};
        let at = self.scene.progress().0;
        let step = match input {
            Input::Undo | Input::Step { dir: Left, .. } => at.checked_sub(1)?,
            Input::Redo | Input::Step { dir: Right, .. } => at + 1,
            Input::Restart => 0,
            _ => return None,
        };
        self.due = None;
        Some(step.to_string())
    }

    fn apply(&mut self, entry: &str, turn: &mut Turn) {
        self.scene.go(entry.parse().unwrap_or(0), turn);
    }

    fn restore(&mut self, entries: &[String], _: &Turn) {
        self.scene.seek(entries.last().and_then(|entry| entry.parse().ok()).unwrap_or(0));
    }

    fn tick(&mut self, turn: &mut Turn) -> Option<String> {
        let Some(cell) = self.scene.next_burst() else { return self.due.take().and(None) };
        let wait = self.due.filter(|_| turn.active)? - turn.now;
        if wait > 0 {
            turn.wake_in(wait);
            return None;
        }
        let bursts = !self.scene.chosen.is_empty();
        let wait = if bursts { SETTLE_MS } else { OUTLINE_MS };
        self.due = Some(turn.now + wait);
        turn.wake_in(wait);
        self.scene.chosen = self.scene.game().board().group(cell)?;
        bursts.then(|| (self.scene.progress().0 + 1).to_string())
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        picture::paint(&self.scene, canvas);
    }

    fn describe(&self, place: usize, turn: &Turn) -> Option<String> {
        self.scene.describe(place, turn)
    }

    fn state(&self) -> GameState {
        self.scene.state()
    }
}

struct Review {
    seat: Seat<Film>,
    own_score: i32,
    best_score: i32,
}

impl Review {
    /// Pauses or plays, or else stops and goes to a step.
    fn control(&self, step: Option<usize>) -> Result {
        self.seat.act(|film, turn| {
            match step {
                Some(_) => film.due = None,
                None => film.toggle(turn),
            }
            step.map(|step| step.to_string())
        })
    }
}

impl Page for Review {
    fn show(&self, cx: &Cx) -> Result<View> {
        let film = &self.seat.lock().table;
        let (at, last) = film.scene.progress();
        let mut stats = film.scene.stats(cx);
        stats.push(stat("found", t!(cx, "bubbles-found"), &self.best_score));
        stats.push(stat("own", t!(cx, "bubbles-own"), &self.own_score));
        let scrubber = Scrubber {
            id: "history".to_owned(),
            label: t!(cx, "history"),
            value: at as i32,
            most: last as i32,
        };
        let step = |id: &str, input, icon| {
            Button::new(id, t!(cx, id), self.seat.handler(input)).icon(icon).repeats()
        };
        let (label, icon) =
            if film.due.is_some() { ("pause", Icon::Pause) } else { ("play", Icon::Play) };
        let toggle = on(|review: &mut Review, _| review.control(None));
        let verdict = if self.best_score > self.own_score {
            "bubbles-review-better"
        } else {
            "bubbles-review-unbeaten"
        };
        let surround = Surround {
            stats,
            message: t!(cx, verdict, more = self.best_score - self.own_score),
            scrubber: Some((
                scrubber,
                on(|review: &mut Review, cx| review.control(Some(cx.value as usize))),
            )),
            commands: vec![
                step("step-back", Input::Undo, Icon::StepBack).enabled(at > 0),
                Button::new("play-pause", t!(cx, label), toggle).icon(icon).letter(' '),
                step("step-forward", Input::Redo, Icon::StepForward).enabled(at < last),
            ],
            spoken: film.scene.spoken(cx),
            ..Surround::default()
        };
        Ok(View::board("bubbles-review", t!(cx, "bubbles-review"), surround)
            .subtitle(title(film.scene.game().style(), cx)))
    }

    fn session(&self) -> Option<GameSession> {
        Some(self.seat.session())
    }

    fn key(&mut self, key: &Keystroke, _: &mut Cx) -> Result<bool> {
        self.seat.key(key)
    }
}
