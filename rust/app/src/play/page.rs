//! The screen on which a level is played.

use art::{Icon, Sound};
use sokoban::{Action, Game};

use super::advice::Adviser;
use super::{Course, KEEP_GAMES, PAD, Puzzle, Warehouse, outcome, speech};
use crate::error::Result;
use crate::places::Place;
use crate::session::{Input, Seat};
use crate::ui::{Button, Cx, Incoming, Page, Surround, View, on, stat};
use crate::{GameSession, Haptic, Keystroke, Scrubber, Stat};

/// How long a win is left in sight before its sheet rises.
const CELEBRATION_MS: i64 = 650;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Celebration {
    NotYet,
    Cheering,
    Shown,
}

pub struct Play {
    pub seat: Seat<Warehouse>,
    pub(super) course: Box<dyn Course>,
    pub(super) adviser: Adviser,
    celebration: Celebration,
}

/// Moves, pushes, and boxes on goals.
pub(super) fn game_stats(game: &Game, cx: &Cx) -> Vec<Stat> {
    let boxes = format!("{}/{}", game.position().boxes_on_goals(), game.level().box_count());
    vec![
        stat("moves", t!(cx, "moves"), &game.score().moves),
        stat("pushes", t!(cx, "pushes"), &game.score().pushes),
        stat("boxes", t!(cx, "boxes"), &boxes),
    ]
}

pub(super) fn scrubber(game: &Game, cx: &Cx) -> Scrubber {
    let (value, most) = (game.score().moves as i32, game.timeline().len() as i32);
    Scrubber { id: "history".to_owned(), label: t!(cx, "history"), value, most }
}

impl Play {
    /// Opens a level as the player left it.
    pub fn open(puzzle: Puzzle, course: impl Course, cx: &Cx) -> Result<Play> {
        let records = cx.store().records(cx.player, puzzle.key)?;
        let journal = Some(course.journal(puzzle.key));
        let seat = Seat::open(Warehouse::new(puzzle, records), journal, cx)?;
        let (course, adviser) = (Box::new(course), Adviser::default());
        Ok(Play { seat, course, adviser, celebration: Celebration::NotYet })
    }

    pub fn perform(&self, action: &Action) -> Result {
        self.seat.act(|table, _| table.entry(action))
    }

    fn commands(&self, table: &Warehouse, cx: &Cx) -> Vec<Button> {
        let allows = |action| table.game.allows(&action);
        let restart = Button::new("restart", t!(cx, "restart"), self.seat.handler(Input::Restart));
        let hint = Button::new("hint", t!(cx, "hint"), on(Play::hint));
        let middle = [
            self.seat.undo_button(allows(Action::Undo), cx),
            self.seat.redo_button(allows(Action::Redo), cx),
            restart.icon(Icon::Restart).enabled(allows(Action::Restart)).letter('r'),
            hint.icon(Icon::Hint).enabled(!table.game.is_won()).letter('h'),
        ];
        let [first, last] = self.course.ends(cx);
        first.into_iter().chain(middle).chain(last).collect()
    }

    fn celebrate(&mut self, cx: &mut Cx) -> Result {
        let session = self.seat.lock();
        let (table, rested) = (&session.table, cx.now - session.table.glide.rests_at());
        let pause = if cx.preferences.reduced_motion() { 0 } else { CELEBRATION_MS };
        if !table.game.is_won() {
            self.celebration = Celebration::NotYet;
        } else if rested < 0 {
            cx.wake_in(-rested);
        } else if self.celebration < Celebration::Shown {
            if self.celebration == Celebration::NotYet {
                self.celebration = Celebration::Cheering;
                cx.sound(Sound::Win);
                cx.vibrate(Haptic::Success);
            }
            if rested < pause {
                cx.wake_in(pause - rested);
            } else if cx.is_topmost {
                self.celebration = Celebration::Shown;
                cx.open(outcome::won(table, self.course.onward(cx)?, cx));
            }
        }
        Ok(())
    }
}

impl Page for Play {
    fn show(&self, cx: &Cx) -> Result<View> {
        let session = self.seat.lock();
        let (table, game) = (&session.table, &session.table.game);
        let mut stats = game_stats(game, cx);
        stats.push(outcome::best_stat(&table.records, cx));
        let seek = on(|play: &mut Play, cx| play.perform(&Action::Seek(cx.value as usize)));
        let mut surround = Surround {
            stats,
            scrubber: Some((scrubber(game, cx), seek)),
            pad: cx.preferences.is_on(PAD).then(|| self.seat.arrows("pad", cx)),
            commands: self.commands(table, cx),
            spoken: speech::board(game, &session.turn),
            spoken_actions: self.seat.arrows("move", cx).to_vec(),
            ..Surround::default()
        };
        if game.is_won() {
            surround.message = t!(cx, "won-title");
            surround.remedy = Some(self.course.onward(cx)?.primary());
        } else if !self.adviser.speak(table, &session.turn, &mut surround, cx) {
            let selected = table.has_selection().then_some("box-selected");
            let remark = table.refusal.or(selected).map(|id| t!(cx, id));
            surround.message = remark.or_else(|| self.course.guidance(cx)).unwrap_or_default();
        }
        let size = game.level().size();
        let course = self.course.subtitle(cx);
        let subtitle =
            t!(cx, "play-subtitle", course = course, width = size.width, height = size.height);
        let menu =
            Button::new("menu", t!(cx, "menu"), on(Play::open_menu)).icon(Icon::Menu).letter('m');
        Ok(View::board("play", table.puzzle.title.clone(), surround)
            .subtitle(subtitle)
            .action(menu))
    }

    fn session(&self) -> Option<GameSession> {
        Some(self.seat.session())
    }

    fn update(&mut self, cx: &mut Cx) -> Result {
        self.course.update(cx)?;
        self.poll_search(cx)?;
        self.celebrate(cx)
    }

    fn key(&mut self, key: &Keystroke, _: &mut Cx) -> Result<bool> {
        self.seat.key(key)
    }

    fn receive(&mut self, incoming: Incoming, cx: &mut Cx) -> Result<Option<Incoming>> {
        Ok(match &incoming {
            Incoming::Text(text) if self.take_paste(text, cx)? => None,
            _ => Some(incoming),
        })
    }

    fn hide(&mut self, _: &mut Cx) -> Result {
        self.adviser.stop();
        Ok(())
    }

    /// A won game has become a record, so the level is fresh the next time.
    fn leave(&mut self, cx: &mut Cx) -> Result {
        let mut session = self.seat.lock();
        if session.table.game.is_won() || !cx.preferences.is_on(KEEP_GAMES) {
            session.rewrite(Vec::new())?;
        }
        Ok(())
    }

    fn place(&self) -> Option<Place> {
        self.course.place()
    }
}
