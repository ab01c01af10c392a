//! The solver at the player's side: hints, solving from here, a way back when stuck, and shortening.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use art::Icon;
use sokoban::{Action, Solution};
use solver::{GaveUp, Limits, Metric, Verdict};

use super::menu::replay_button;
use super::rescue::{Refuge, Rescue};
use super::{Play, Replay, Warehouse};
use crate::Busy;
use crate::error::Result;
use crate::session::Turn;
use crate::ui::{Ask, Button, Cx, Job, Surround, on};

const SOLVING: Duration = Duration::from_secs(30);
/// The solver's lines wander, so they get a short polish before anyone follows them.
const POLISHING: Duration = Duration::from_millis(400);
const SHORTENING: Duration = Duration::from_secs(10);

/// Every core but the one that draws, up to four.
pub fn search_limits() -> Limits {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    Limits { threads: (cores - 1).clamp(1, 4), ..Limits::default() }
}

#[derive(Clone, Copy)]
enum Wish {
    Hint,
    Solve,
}

enum Answer {
    Verdict(Wish, Verdict),
    Refuge(Option<Refuge>),
}

#[derive(Default)]
enum Stance {
    #[default]
    Silent,
    Searching(Job<Answer>),
    /// The solver has proved the position lost.
    Lost,
    Saying(&'static str),
}

/// What the solver is doing or has said. It holds for one position: any move ends it.
#[derive(Default)]
pub struct Adviser {
    stance: Stance,
    version: u64,
}

impl Adviser {
    pub fn stop(&mut self) {
        self.stance = Stance::Silent;
    }

    /// Fills in the board's message, if there is anything to say.
    pub fn speak(&self, table: &Warehouse, turn: &Turn, surround: &mut Surround, cx: &Cx) -> bool {
        let lost = matches!(self.stance, Stance::Lost);
        if let Stance::Searching(job) = &self.stance {
            let done = if let Busy::Advancing { done } = job.busy() { done } else { 0.0 };
            let stop = on(|play: &mut Play, _| {
                play.adviser.stop();
                Ok(())
            });
            surround.message = t!(cx, "thinking", percent = (done * 100.0) as i32);
            surround.remedy = Some(Button::new("stop", t!(cx, "cancel"), stop).icon(Icon::Close));
        } else if let Stance::Saying(id) = self.stance {
            surround.message = t!(cx, id);
        } else if lost || table.shown_fault(turn).is_some() {
            let back = Button::new("rescue", t!(cx, "go-back"), on(Play::rescue));
            (surround.message, surround.alarm) = (t!(cx, "stuck"), true);
            surround.remedy = Some(back.icon(Icon::Undo).primary());
        } else if let Some(hint) = &table.hint {
            let follow = Action::Play(hint.moves.clone());
            let follow = on(move |play: &mut Play, _| play.perform(&follow));
            surround.message = t!(cx, "hint-shown");
            surround.remedy =
                Some(Button::new("follow", t!(cx, "do-it"), follow).icon(Icon::Play).primary());
        } else {
            return false;
        }
        true
    }
}

impl Play {
    pub(super) fn hint(&mut self, cx: &mut Cx) -> Result {
        self.ask(Wish::Hint, cx)
    }

    pub(super) fn solve(&mut self, cx: &mut Cx) -> Result {
        self.ask(Wish::Solve, cx)
    }

    fn ask(&mut self, wish: Wish, cx: &mut Cx) -> Result {
        let session = self.seat.lock();
        let table = &session.table;
        let (level, position) = (Arc::clone(&table.puzzle.level), table.game.position().clone());
        let lost = table.fault.as_ref().map(|_| Verdict::Unsolvable);
        let known = lost.or_else(|| table.known_finish().map(Verdict::Solved));
        drop(session);
        if let Some(verdict) = known {
            return self.heed(Answer::Verdict(wish, verdict), cx);
        }
        self.take(Stance::Searching(Job::spawn(move |monitor| {
            let limits = search_limits();
            let mut verdict = solver::solve(&level, &position, &limits, &monitor.deadline(SOLVING));
            if let Verdict::Solved(found) = &mut verdict {
                let polishing = monitor.deadline(POLISHING);
                *found =
                    solver::optimize(&level, &position, found, Metric::Pushes, &limits, &polishing);
            }
            Ok(Answer::Verdict(wish, verdict))
        })));
        Ok(())
    }

    #[expect(clippy::unnecessary_wraps, reason = "it is a handler")]
    fn rescue(&mut self, _: &mut Cx) -> Result {
        let session = self.seat.lock();
        let rescue = Rescue {
            level: Arc::clone(&session.table.puzzle.level),
            steps: session.table.game.steps().to_vec(),
            lines: session.table.lines.clone(),
            deadlocks: Arc::clone(&session.table.deadlocks),
        };
        drop(session);
        self.take(Stance::Searching(Job::spawn(move |monitor| {
            rescue.search(monitor).map(Answer::Refuge)
        })));
        Ok(())
    }

    pub(super) fn poll_search(&mut self, cx: &mut Cx) -> Result {
        if self.adviser.version != self.seat.lock().table.version {
            self.adviser.stop();
        }
        let Stance::Searching(job) = &self.adviser.stance else { return Ok(()) };
        let Some(answer) = job.poll(cx) else { return Ok(()) };
        self.adviser.stop();
        let answer = answer?;
        if let Answer::Verdict(_, Verdict::Solved(finish)) = &answer {
            self.learn(finish);
        }
        self.heed(answer, cx)
    }

    fn take(&mut self, stance: Stance) {
        self.adviser = Adviser { stance, version: self.seat.lock().table.version };
    }

    fn say(&mut self, id: &'static str, cx: &mut Cx) {
        cx.announce(t!(cx, id));
        self.take(Stance::Saying(id));
    }

    /// Keeps a way to win from the position, so that later hints follow it.
    fn learn(&self, finish: &Solution) {
        let table = &mut self.seat.lock().table;
        table.lines.add(table.game.position().clone(), finish.clone());
    }

    fn heed(&mut self, answer: Answer, cx: &mut Cx) -> Result {
        match answer {
            Answer::Verdict(wish, Verdict::Solved(finish)) => self.grant(wish, &finish, cx)?,
            Answer::Verdict(_, Verdict::Unsolvable) => {
                cx.announce(t!(cx, "stuck"));
                self.take(Stance::Lost);
            }
            Answer::Verdict(_, Verdict::Unknown(GaveUp::TooLarge)) => {
                self.say("too-large-to-search", cx);
            }
            Answer::Verdict(_, Verdict::Unknown(_)) => self.say("no-answer", cx),
            Answer::Refuge(None) => self.say("unsolvable-level", cx),
            Answer::Refuge(Some(Refuge { moves, finish })) => {
                self.perform(&Action::Seek(moves))?;
                if let Some(finish) = &finish {
                    self.learn(finish);
                }
                self.say(if finish.is_some() { "rescued" } else { "rescued-unsure" }, cx);
            }
        }
        Ok(())
    }

    fn grant(&mut self, wish: Wish, finish: &Solution, cx: &mut Cx) -> Result {
        self.adviser.stop();
        self.perform(&Action::Help(Vec::new()))?;
        match wish {
            Wish::Hint => self.seat.act(|table, turn| {
                table.show_hint(finish);
                let (hint, size) = (table.hint.as_ref()?, table.game.level().size());
                turn.announce(|turn| {
                    t!(
                        turn,
                        "spoken-hint",
                        from = turn.place(size, hint.origin()),
                        to = turn.place(size, hint.to)
                    )
                });
                None
            }),
            Wish::Solve => {
                let played = self.seat.lock().table.game.steps().to_vec();
                let replay = Replay::of(
                    self,
                    &[&played, finish.steps()].concat(),
                    t!(cx, "solve-from-here"),
                    cx,
                )?;
                cx.open(replay.with_take_over(played.len()));
                Ok(())
            }
        }
    }

    /// Cancelling keeps whatever has been gained so far.
    pub(super) fn shorten(&self, solution: Solution, metric: Metric, cx: &mut Cx) {
        let level = Arc::clone(&self.seat.lock().table.puzzle.level);
        let before = solution.score();
        let work = move |monitor: &crate::ui::Monitor| {
            let should_stop = monitor.deadline(SHORTENING);
            let found = solver::optimize(
                &level,
                &level.start(),
                &solution,
                metric,
                &search_limits(),
                &should_stop,
            );
            let gained = metric.key(found.score()) < metric.key(before);
            if !gained {
                monitor.check()?;
            }
            Ok(gained.then_some(found))
        };
        cx.work(t!(cx, "shortening"), work, move |found, cx| {
            let Some(found) = found else {
                cx.open(Ask::notice("shortened", String::new(), t!(cx, "nothing-shorter"), cx));
                return Ok(());
            };
            cx.tell(move |play: &mut Play, cx| {
                let table = &mut play.seat.lock().table;
                cx.store().record_win(cx.player, table.puzzle.key, &found, true)?;
                table.records = cx.store().records(cx.player, table.puzzle.key)?;
                let after = found.score();
                let text = t!(
                    cx,
                    "shortened",
                    moves = after.moves,
                    pushes = after.pushes,
                    oldMoves = before.moves,
                    oldPushes = before.pushes
                );
                let sheet = Ask::question("shortened", t!(cx, "shortened-title"))
                    .text(text)
                    .button(Button::dismiss("ok", t!(cx, "ok")))
                    .button(replay_button("replay", t!(cx, "replay"), found).primary());
                cx.open(sheet);
                Ok(())
            });
            Ok(())
        });
    }
}
