//! The screen on which Bubbles is played.

use std::time::Duration;

use art::Icon;
use bubbles::{Cell, Game, Style};

use super::table::{Tub, first_entry};
use super::{ONE_TAP, budget, sheets, stored_as, title};
use crate::dealt::{Ending, fresh_seed, or_dash};
use crate::error::{Error, Result};
use crate::places::Place;
use crate::session::{Cursor, Input, Seat, Table};
use crate::ui::{Button, Cx, Job, Page, Surround, View, on, stat};
use crate::{GameSession, Keystroke};

const HINT_TIME: Duration = Duration::from_millis(500);

pub struct Bursting {
    pub(super) style: Style,
    pub(super) seat: Seat<Tub>,
    /// The search for a hint, and the game that it is for.
    thinking: Option<(Job<Option<Cell>>, Game)>,
    ending: Ending,
}

impl Bursting {
    /// Opens the game of a style, named by its key, as the player left it.
    pub fn resume(key: &str, cx: &Cx) -> Result<Bursting> {
        let style = Style::from_key(key).ok_or(Error::Store(store::Error::NotFound))?;
        let is_empty = cx.store().journal(cx.player, &stored_as(style))?.is_empty();
        let seat = Seat::open(Tub::new(style, 0), Some(stored_as(style)), cx)?;
        let mut page = Bursting { style, seat, thinking: None, ending: Ending::default() };
        if is_empty {
            page.new_game(cx)?;
        }
        Ok(page)
    }

    /// As `resume`, but a game that is over gives way to a new one.
    pub(super) fn enter(style: Style, cx: &Cx) -> Result<Bursting> {
        let mut page = Bursting::resume(style.key(), cx)?;
        if page.seat.lock().table.scene.game().is_over() {
            page.new_game(cx)?;
        }
        Ok(page)
    }

    pub(super) fn deal(&mut self, seed: u64) -> Result {
        self.thinking = None;
        self.seat.lock().rewrite(vec![first_entry(seed)])
    }

    pub(super) fn new_game(&mut self, cx: &Cx) -> Result {
        let last = self.seat.lock().table.seed;
        self.deal(fresh_seed(last, cx))
    }

    #[expect(clippy::unnecessary_wraps, reason = "it is a handler")]
    fn hint(&mut self, _: &mut Cx) -> Result {
        let game = self.seat.lock().table.scene.game().clone();
        let board = game.clone();
        let job = Job::spawn(move |monitor| Ok(bubbles::hint(&game, &budget(monitor, HINT_TIME))));
        self.thinking = Some((job, board));
        Ok(())
    }

    fn poll_hint(&mut self, cx: &mut Cx) -> Result {
        self.thinking.take_if(|(_, game)| game != self.seat.lock().table.scene.game());
        let Some(found) = self.thinking.as_ref().and_then(|(job, _)| job.poll(cx)) else {
            return Ok(());
        };
        self.thinking = None;
        let found = found?;
        self.seat.act(|table, turn| table.show_hint(found?, turn))
    }

    fn commands(&self, table: &Tub, cx: &Cx) -> Vec<Button> {
        let restart = Button::new("restart", t!(cx, "restart"), self.seat.handler(Input::Restart));
        let hint = Button::new("hint", t!(cx, "hint"), on(Bursting::hint));
        vec![
            self.seat.undo_button(table.allows(Input::Undo), cx),
            self.seat.redo_button(table.allows(Input::Redo), cx),
            restart.icon(Icon::Restart).enabled(table.allows(Input::Restart)).letter('r'),
            hint.icon(Icon::Hint).enabled(!table.scene.game().is_over()).letter('h'),
            Button::new("new", t!(cx, "new-board"), on(Bursting::ask_new))
                .icon(Icon::Add)
                .letter('n'),
        ]
    }

    fn message(&self, table: &Tub, cx: &Cx) -> String {
        let (count, points) = (table.scene.chosen.len(), table.scene.points());
        match table.remark {
            _ if table.scene.game().is_over() => t!(cx, "bubbles-no-groups"),
            _ if self.thinking.is_some() => t!(cx, "looking"),
            Some(remark) => t!(cx, remark),
            None if table.scene.hinted => t!(cx, "bubbles-hinted", count = count, points = points),
            None if count > 0 => t!(cx, "bubbles-chosen", count = count, points = points),
            None if table.is_in_play() => String::new(),
            None => t!(
                cx,
                if cx.preferences.is_on(ONE_TAP) {
                    "bubbles-begin-one-tap"
                } else {
                    "bubbles-begin"
                }
            ),
        }
    }
}

impl Page for Bursting {
    fn show(&self, cx: &Cx) -> Result<View> {
        let table = &self.seat.lock().table;
        let mut stats = table.scene.stats(cx);
        stats.push(stat("best", t!(cx, "best"), &or_dash(table.tally.best())));
        let surround = Surround {
            stats,
            message: self.message(table, cx),
            remedy: table.scene.game().is_over().then(|| sheets::new_game_button(cx)),
            commands: self.commands(table, cx),
            spoken: table.scene.spoken(cx),
            ..Surround::default()
        };
        let menu = Button::new("menu", t!(cx, "menu"), on(Bursting::open_menu))
            .icon(Icon::Menu)
            .letter('m');
        let subtitle = t!(cx, "bubbles-subtitle", number = table.seed.to_string());
        Ok(View::board("bubble-board", title(self.style, cx), surround)
            .subtitle(subtitle)
            .action(menu))
    }

    fn session(&self) -> Option<GameSession> {
        Some(self.seat.session())
    }

    fn update(&mut self, cx: &mut Cx) -> Result {
        self.poll_hint(cx)?;
        let table = &self.seat.lock().table;
        if self.ending.is_due(table.scene.game().is_over(), cx) {
            cx.open(sheets::over(table, cx));
        }
        Ok(())
    }

    /// Space and Enter tap the cursor's cell.
    fn key(&mut self, key: &Keystroke, _: &mut Cx) -> Result<bool> {
        if !Cursor::taps(key) || self.seat.lock().table.scene.game().is_over() {
            return self.seat.key(key);
        }
        self.seat.act(|table, turn| {
            let place = table.cursor.wake(table.scene.size())?;
            table.interpret(Input::Tap(place), turn)
        })?;
        Ok(true)
    }

    fn hide(&mut self, _: &mut Cx) -> Result {
        self.thinking = None;
        Ok(())
    }

    fn place(&self) -> Option<Place> {
        Some(Place::BubbleBoard { style: self.style.key().to_owned() })
    }
}
