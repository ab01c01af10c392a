//! Moves played back on their level, with pause, step and speed.

use std::sync::Arc;

use art::Icon;
use sokoban::{Action, Cell, Dir, Game, Step};

use super::glide::Glide;
use super::page::{game_stats, scrubber};
use super::table::{framing, game_state};
use super::{Play, REPLAY_SPEED, speech};
use crate::error::Result;
use crate::session::{Canvas, Drift, Framing, Grip, Input, Seat, Table, Turn};
use crate::ui::{Button, Cx, Page, Surround, View, on, run};
use crate::{GameSession, GameState, Keystroke};

/// How long a step takes at each `REPLAY_SPEED`, and what that speed is called.
const SPEEDS: [(i64, &str); 5] = [(400, "½"), (200, "1"), (100, "2"), (50, "4"), (25, "8")];
/// The first position is left in sight for this long.
const OPENING_MS: i64 = 500;

/// A game in which every step is a gesture of its own.
struct Film {
    game: Game,
    glide: Glide,
    /// While it plays, when the next step is due.
    due: Option<i64>,
}

impl Film {
    fn go(&mut self, action: &Action, turn: &mut Turn) {
        let before = self.game.score();
        self.game.apply(action);
        let jumps = matches!(action, Action::Seek(_)) || turn.preferences.reduced_motion();
        self.glide.follow(&self.game, if jumps { 0 } else { step_ms(turn) }, turn.now);
        if self.due.is_none() && self.game.score() != before {
            let stepped = if *action == Action::Redo { &Action::Play(Vec::new()) } else { action };
            turn.announce(|turn| speech::action(stepped, before, &self.game, turn));
        }
    }

    fn toggle(&mut self, turn: &mut Turn) {
        if self.due.take().is_none() {
            if !self.game.allows(&Action::Redo) {
                self.go(&Action::Seek(0), turn);
            }
            self.due = Some(turn.now);
        }
    }
}

fn step_ms(turn: &Turn) -> i64 {
    SPEEDS[turn.preferences.get(REPLAY_SPEED) as usize].0
}

impl Table for Film {
    fn framing(&self) -> Framing {
        framing(self.game.level())
    }

    fn grip(&self, _: Option<Cell>, _: &Turn) -> Grip {
        Grip { drift: Drift::Pans, hold: None }
    }

    fn interpret(&mut self, input: Input, turn: &mut Turn) -> Option<String> {
        let action = match input {
            Input::Tap(_) => {
                self.toggle(turn);
                return None;
            }
            Input::Step { dir, .. } if matches!(turn.on_screen(dir), Dir::Left | Dir::Up) => {
                Action::Undo
            }
            Input::Undo => Action::Undo,
            Input::Step { .. } | Input::Redo => Action::Redo,
            Input::Restart => Action::Seek(0),
            Input::Hold(_) | Input::Drag(_) | Input::Drop(_) | Input::Cancel => return None,
        };
        Some(action.to_string())
    }

    fn apply(&mut self, entry: &str, turn: &mut Turn) {
        self.due = None;
        if let Some(action) = Action::parse(entry) {
            self.go(&action, turn);
        }
    }

    /// Watching is not kept, so there is nothing to restore.
    fn restore(&mut self, _: &[String], _: &Turn) {}

    fn tick(&mut self, turn: &mut Turn) -> Option<String> {
        self.due = self.due.filter(|_| turn.active && self.game.allows(&Action::Redo));
        if self.due? <= turn.now {
            self.go(&Action::Redo, turn);
            self.due = Some(turn.now + step_ms(turn));
        }
        turn.feedback.wake_at(self.due?);
        None
    }

    fn focus(&mut self, now: i64) -> Option<[f32; 2]> {
        Some(self.glide.worker(now))
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        self.glide.paint(canvas, |_| None);
    }

    fn describe(&self, cell: Cell, turn: &Turn) -> Option<String> {
        speech::cell(&self.game, cell, turn)
    }

    fn state(&self) -> GameState {
        game_state(&self.game)
    }
}

pub struct Replay {
    seat: Seat<Film>,
    title: String,
    subtitle: String,
    /// The player may carry on from what is on show.
    offers_take_over: bool,
}

impl Replay {
    /// Plays steps from the start of the level that is open.
    pub fn of(play: &Play, steps: &[Step], subtitle: String, cx: &Cx) -> Result<Replay> {
        let session = play.seat.lock();
        let puzzle = &session.table.puzzle;
        let mut game = Game::new(Arc::clone(&puzzle.level));
        for step in steps {
            game.apply(&Action::Play(vec![step.dir]));
        }
        game.apply(&Action::Seek(0));
        let film = Film { glide: Glide::new(&game, cx.now), game, due: Some(cx.now + OPENING_MS) };
        let seat = Seat::open(film, None, cx)?;
        Ok(Replay { seat, title: puzzle.title.clone(), subtitle, offers_take_over: false })
    }

    /// Starts so many moves in, and lets the player take over at any point, as a helped game.
    pub fn with_take_over(self, from: usize) -> Replay {
        let mut session = self.seat.lock();
        session.table.game.apply(&Action::Seek(from));
        session.table.glide = Glide::new(&session.table.game, session.turn.now);
        drop(session);
        Replay { offers_take_over: true, ..self }
    }

    fn take_over(&self, cx: &mut Cx) {
        let steps = self.seat.lock().table.game.steps().to_vec();
        cx.close_screen();
        cx.tell(move |play: &mut Play, _| {
            let played = play.seat.lock().table.game.steps().to_vec();
            let shared = played.iter().zip(&steps).take_while(|(one, other)| one == other).count();
            play.perform(&Action::Seek(shared))?;
            play.perform(&Action::Help(steps[shared..].iter().map(|step| step.dir).collect()))?;
            // The player has just watched these moves, so they are not shown again.
            let session = &mut *play.seat.lock();
            session.table.glide = Glide::new(&session.table.game, session.turn.now);
            Ok(())
        });
    }

    fn commands(&self, film: &Film, cx: &Cx) -> Vec<Button> {
        let toggle = on(|replay: &mut Replay, _| {
            replay.seat.act(|film, turn| {
                film.toggle(turn);
                None
            })
        });
        let (label, icon) =
            if film.due.is_some() { ("pause", Icon::Pause) } else { ("play", Icon::Play) };
        let speed = cx.preferences.get(REPLAY_SPEED);
        let faster = run(move |cx| cx.set(REPLAY_SPEED, (speed + 1) % SPEEDS.len() as i32));
        let step = |id: &str, input, action, icon| {
            let button = Button::new(id, t!(cx, id), self.seat.handler(input));
            button.icon(icon).repeats().enabled(film.game.allows(&action))
        };
        let mut commands = vec![
            step("step-back", Input::Undo, Action::Undo, Icon::StepBack),
            Button::new("play-pause", t!(cx, label), toggle).icon(icon).letter(' '),
            step("step-forward", Input::Redo, Action::Redo, Icon::StepForward),
            Button::new("speed", t!(cx, "speed", times = SPEEDS[speed as usize].1), faster)
                .icon(Icon::Speed),
        ];
        if self.offers_take_over {
            let take_over = on(|replay: &mut Replay, cx| {
                replay.take_over(cx);
                Ok(())
            });
            commands.push(
                Button::new("take-over", t!(cx, "take-over"), take_over).icon(Icon::Hand).primary(),
            );
        }
        commands
    }
}

impl Page for Replay {
    fn show(&self, cx: &Cx) -> Result<View> {
        let session = self.seat.lock();
        let game = &session.table.game;
        let seek = on(|replay: &mut Replay, cx| {
            replay.seat.lock().commit(Some(Action::Seek(cx.value as usize).to_string()))
        });
        let surround = Surround {
            stats: game_stats(game, cx),
            message: if self.offers_take_over { t!(cx, "take-over-note") } else { String::new() },
            scrubber: Some((scrubber(game, cx), seek)),
            commands: self.commands(&session.table, cx),
            spoken: speech::board(game, &session.turn),
            ..Surround::default()
        };
        Ok(View::board("replay", self.title.clone(), surround).subtitle(self.subtitle.clone()))
    }

    fn session(&self) -> Option<GameSession> {
        Some(self.seat.session())
    }

    /// Moves that have been watched to their win count as a helped win.
    fn update(&mut self, cx: &mut Cx) -> Result {
        let session = self.seat.lock();
        let finished = session.table.game.is_won() && session.table.due.is_none();
        let wait = session.table.glide.rests_at() - cx.now;
        drop(session);
        if self.offers_take_over && finished && cx.is_topmost {
            if wait > 0 { cx.wake_in(wait) } else { self.take_over(cx) }
        }
        Ok(())
    }

    fn key(&mut self, key: &Keystroke, _: &mut Cx) -> Result<bool> {
        self.seat.key(key)
    }
}
