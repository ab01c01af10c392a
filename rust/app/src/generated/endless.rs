//! Endless: a run of levels at each difficulty, which goes on from where it was left.

use art::{Icon, Sprite};
use generator::{Difficulty, Puzzle};
use serde::{Deserialize, Serialize};
use store::GameResult;

use super::workshop::{Order, Workshop, playable};
use super::{difficulty_name, keep_button};
use crate::error::Result;
use crate::places::Place;
use crate::play::{Course, Play, WinHook, thumbnail};
use crate::ui::{Body, Button, Cx, Page, Row, View, open, run};
use crate::{Keystroke, Thumbnail};

/// Where a player is in the levels of a seed. It is stored as JSON.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Bookmark {
    version: u32,
    seed: u64,
    index: u64,
}

#[derive(Clone, Copy)]
struct Run {
    difficulty: Difficulty,
    at: Bookmark,
}

/// The name of a run's bookmark, and the kind of its results.
fn stored_as(difficulty: Difficulty) -> String {
    format!("endless:{}", difficulty.name())
}

impl Run {
    /// The run as it was left, or else a new one.
    fn load(difficulty: Difficulty, cx: &Cx) -> Result<Run> {
        let json = cx.store().value(cx.player, &stored_as(difficulty))?;
        if let Some(at) = json.and_then(|json| serde_json::from_str(&json).ok()) {
            return Ok(Run { difficulty, at });
        }
        let at = Bookmark { version: generator::VERSION, seed: cx.unix_seconds() as u64, index: 0 };
        let run = Run { difficulty, at };
        run.save(cx).map(|()| run)
    }

    fn save(self, cx: &Cx) -> Result {
        let json = serde_json::to_string(&self.at).unwrap_or_default();
        Ok(cx.store().set_value(cx.player, &stored_as(self.difficulty), &json)?)
    }

    fn moved(self, by: i64) -> Option<Run> {
        Some(Run {
            at: Bookmark { index: self.at.index.checked_add_signed(by)?, ..self.at },
            ..self
        })
    }

    /// This level, or the first after it that has not been won.
    fn unsolved(mut self, cx: &Cx) -> Result<Run> {
        let kind = stored_as(self.difficulty);
        while cx.store().result(cx.player, &kind, &self.id())?.is_some()
            && let Some(next) = self.moved(1)
        {
            self = next;
        }
        Ok(self)
    }

    fn id(self) -> String {
        format!("{}:{}:{}", self.at.version, self.at.seed, self.at.index)
    }

    fn order(self) -> Order {
        Order::Endless { difficulty: self.difficulty, seed: self.at.seed, index: self.at.index }
    }

    fn number(self) -> u64 {
        self.at.index.saturating_add(1)
    }

    fn play(self, puzzle: Puzzle, cx: &Cx) -> Result<Play> {
        let on_win: WinHook = Box::new(move |store, turn, solution, helped| {
            let (kind, id, value) =
                (stored_as(self.difficulty), self.id(), solution.score().moves as i64);
            store.put_result(
                turn.player,
                &GameResult { kind, id, won: true, helped, value, day: turn.today },
            )
        });
        let title = t!(
            cx,
            "endless-title",
            difficulty = difficulty_name(self.difficulty, cx),
            number = self.number()
        );
        let workshop = Workshop::new(self.moved(1).map(Run::order).into_iter().collect());
        Play::open(playable(puzzle, title, on_win), EndlessCourse { run: self, workshop }, cx)
    }

    /// A button that goes to another level of the run, if there is one.
    fn button(self, id: &str, by: i64, cx: &Cx) -> Button {
        let target = self.moved(by);
        let switch = run(move |cx| {
            let Some(target) = target else { return Ok(()) };
            target.order().collect(cx, move |puzzle, cx| {
                target.save(cx)?;
                cx.replace(move |cx| target.play(puzzle, cx));
                Ok(())
            })
        });
        let icon = if by < 0 { Icon::Previous } else { Icon::Next };
        Button::new(id, t!(cx, id), switch).icon(icon).enabled(target.is_some())
    }
}

pub fn resume_endless(difficulty: &str, cx: &Cx) -> Result<Play> {
    let run = Run::load(Difficulty::from_name(difficulty).ok_or(store::Error::NotFound)?, cx)?;
    run.play(run.order().ready(cx).ok_or(store::Error::NotFound)?, cx)
}

struct EndlessCourse {
    run: Run,
    /// Makes the next level while this one is played.
    workshop: Workshop,
}

impl Course for EndlessCourse {
    fn subtitle(&self, cx: &Cx) -> String {
        t!(cx, "endless")
    }

    fn ends(&self, cx: &Cx) -> [Option<Button>; 2] {
        [
            Some(self.run.button("previous", -1, cx).key(Keystroke::PageUp).letter('p')),
            Some(self.run.button("next", 1, cx).key(Keystroke::PageDown).letter('n')),
        ]
    }

    fn menu(&self, cx: &Cx) -> Vec<Button> {
        vec![keep_button(cx)]
    }

    fn onward(&self, cx: &Cx) -> Result<Button> {
        Ok(self.run.button("next-level", 1, cx))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::EndlessLevel { difficulty: self.run.difficulty.name().to_owned() })
    }

    fn update(&mut self, cx: &mut Cx) -> Result {
        self.workshop.update(cx)
    }
}

/// The choice of difficulty. The level that each would open is made while the player chooses.
pub struct Endless {
    workshop: Workshop,
}

impl Endless {
    pub fn open(cx: &Cx) -> Result<Endless> {
        let order = |difficulty| Ok(Run::load(difficulty, cx)?.unsolved(cx)?.order());
        Ok(Endless {
            workshop: Workshop::new(Difficulty::ALL.into_iter().map(order).collect::<Result<_>>()?),
        })
    }
}

fn difficulty_row(difficulty: Difficulty, cx: &Cx) -> Result<Row> {
    let next = Run::load(difficulty, cx)?.unsolved(cx)?;
    let start = run(move |cx| {
        next.order().collect(cx, move |puzzle, cx| {
            next.save(cx)?;
            next.play(puzzle, cx).map(|play| cx.open(play))
        })
    });
    let about = match difficulty {
        Difficulty::Easy => t!(cx, "endless-easy"),
        Difficulty::Medium => t!(cx, "endless-medium"),
        Difficulty::Hard => t!(cx, "endless-hard"),
    };
    let solved = cx.store().results(cx.player, &stored_as(difficulty))?.len();
    let progress = t!(cx, "endless-progress", number = next.number(), solved = solved);
    let picture = next.order().ready(cx).map(|puzzle| thumbnail(puzzle.level.board()));
    Ok(Row::link(difficulty.name(), difficulty_name(difficulty, cx), start)
        .detail(format!("{about}\n{progress}"))
        .thumbnail(picture.unwrap_or_else(|| Thumbnail::row(&[Sprite::Box]))))
}

impl Page for Endless {
    fn show(&self, cx: &Cx) -> Result<View> {
        let rows = Difficulty::ALL.into_iter().map(|difficulty| difficulty_row(difficulty, cx));
        let body = Body::rows(rows.collect::<Result<_>>()?).note(t!(cx, "endless-note"));
        Ok(View::listing("endless", t!(cx, "endless"), body))
    }

    fn update(&mut self, cx: &mut Cx) -> Result {
        self.workshop.update(cx)
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Endless)
    }
}

/// The way in from the home screen.
pub fn endless_row(cx: &Cx) -> Row {
    Row::link("endless", t!(cx, "endless"), open(|cx| Endless::open(cx)))
        .detail(t!(cx, "endless-detail"))
        .thumbnail(Thumbnail::row(&[Sprite::BoxOnGoal]))
}
