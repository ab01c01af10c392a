//! The screen on which Mines is played.

use art::Icon;
use mines::{Deal, DealError, Field, Hint, Kind, Layout, Status};

use super::entry::{Deed, Entry, Origin};
use super::table::Minefield;
use super::{
    FLAGGING, Slot, chosen_kind, clock, describe_field, describe_kind, records, sheets, speech,
};
use crate::dealt::{Ending, fresh_seed, or_dash};
use crate::error::{Error, Result};
use crate::places::Place;
use crate::session::{Cursor, Input, Seat, Table};
use crate::ui::{Button, Cx, Job, Monitor, Page, Surround, View, on, run, stat};
use crate::{GameSession, Keystroke};

pub struct Sweeping {
    pub(super) slot: Slot,
    pub(super) seat: Seat<Minefield>,
    /// The search for a hint, and the board that it is for.
    thinking: Option<(Job<Option<Hint>>, mines::Game)>,
    ending: Ending,
}

impl Sweeping {
    /// Opens a slot's game as the player left it.
    pub fn resume(slot: Slot, cx: &Cx) -> Result<Sweeping> {
        let is_empty = cx.store().journal(cx.player, &slot.journal())?.is_empty();
        let seat = Seat::open(Minefield::new(), Some(slot.journal()), cx)?;
        let mut page = Sweeping { slot, seat, thinking: None, ending: Ending::default() };
        if is_empty {
            page.deal_new(slot.field(), cx)?;
        }
        Ok(page)
    }

    /// As `resume`, but a game that is over gives way to a new one, as does one not yet begun.
    pub(super) fn enter(slot: Slot, cx: &Cx) -> Result<Sweeping> {
        let mut page = Sweeping::resume(slot, cx)?;
        let status = page.seat.lock().table.game.status();
        if status != Status::Playing && slot != Slot::Shared {
            page.new_game(cx)?;
        }
        Ok(page)
    }

    pub(super) fn deal(&self, origin: Origin, deal: Deal) -> Result {
        self.seat.lock().rewrite(vec![Entry(0, Deed::Deal(origin, deal)).to_string()])
    }

    /// Counts a game in play as lost, before another takes its place.
    pub(super) fn give_up(&self) -> Result {
        let session = self.seat.lock();
        if session.table.game.status() == Status::Playing {
            records::keep(
                &session.turn.store(),
                session.turn.player,
                &session.table.result(&session.turn),
            )?;
        }
        Ok(())
    }

    pub(super) fn deal_new(&mut self, field: Field, cx: &Cx) -> Result {
        self.give_up()?;
        self.thinking = None;
        let seed = fresh_seed(self.seat.lock().table.deal.seed, cx);
        self.deal(Origin::New, Deal { field, kind: chosen_kind(cx), seed, first: field.centre() })
    }

    pub(super) fn new_game(&mut self, cx: &Cx) -> Result {
        let field = self.seat.lock().table.deal.field;
        self.deal_new(field, cx)
    }

    /// The first press finds a hint, and the second acts on it.
    fn hint(&mut self, _: &mut Cx) -> Result {
        let session = self.seat.lock();
        if session.table.hint.is_none() {
            let (game, near) =
                (session.table.game.clone(), session.table.cursor.cell(session.table.size()));
            let board = game.clone();
            let job =
                Job::spawn(move |monitor| Ok(mines::hint(&game, near, &|| monitor.is_stopped())));
            self.thinking = Some((job, board));
        }
        drop(session);
        self.seat.act(|table, turn| table.follow_hint(turn))
    }

    fn poll_hint(&mut self, cx: &mut Cx) -> Result {
        let Some(found) = self.thinking.as_ref().and_then(|(job, _)| job.poll(cx)) else {
            return Ok(());
        };
        let board = self.thinking.take().map(|(_, board)| board);
        let found = found?.filter(|_| board.as_ref() == Some(&self.seat.lock().table.game));
        self.seat.act(|table, turn| table.show_hint(found?, turn))
    }

    fn lay_slowly(deal: Deal, cx: &mut Cx) {
        let work = move |monitor: &Monitor| match deal.lay(&|| monitor.is_stopped()) {
            Ok(layout) => Ok(Some(layout)),
            Err(DealError::TooDense) => Ok(None),
            Err(DealError::Stopped | DealError::Outside) => Err(Error::Cancelled),
        };
        cx.work(t!(cx, "mines-laying"), work, move |layout: Option<Layout>, cx| {
            match layout {
                Some(layout) => cx.tell(move |page: &mut Sweeping, _| {
                    page.seat
                        .act(|table, turn| Some(table.entry(Deed::Start(deal.first, layout), turn)))
                }),
                None => cx.open(sheets::too_dense(Deal { kind: Kind::Random, ..deal }, cx)),
            }
            Ok(())
        });
    }

    /// The two halves of the dig/flag switch. T goes to whichever is off.
    fn modes(prefix: &str, cx: &Cx) -> Vec<Button> {
        let modes = [
            (false, "dig", "mines-dig", "mines-digging", Icon::Dig),
            (true, "flag", "mines-flag", "mines-flagging", Icon::Flag),
        ];
        let button = |(flags, id, label, said, icon): (bool, &str, &str, &'static str, Icon)| {
            let choose = run(move |cx| {
                cx.announce(t!(cx, said));
                cx.set(FLAGGING, flags.into())
            });
            let button = Button::new(format!("{prefix}{id}"), t!(cx, label), choose).icon(icon);
            if cx.preferences.is_on(FLAGGING) == flags {
                button.selected(true)
            } else {
                button.letter('t')
            }
        };
        modes.map(button).to_vec()
    }

    fn commands(&self, table: &Minefield, cx: &Cx) -> Vec<Button> {
        let playing = table.game.status() == Status::Playing;
        let hint = t!(cx, if table.hint.is_some() { "do-it" } else { "hint" });
        let toggle = on(|page: &mut Sweeping, _| {
            page.seat.act(|table, _| {
                table.paused ^= true;
                None
            })
        });
        let (pause, icon) =
            if table.paused { ("mines-resume", Icon::Play) } else { ("pause", Icon::Pause) };
        vec![
            self.seat.undo_button(table.can_undo(), cx),
            self.seat.redo_button(table.can_redo(), cx),
            Button::new("hint", hint, on(Sweeping::hint))
                .icon(Icon::Hint)
                .enabled(playing && !table.paused)
                .letter('h'),
            Button::new("pause", t!(cx, pause), toggle).icon(icon).enabled(playing).letter('p'),
            Button::new("new", t!(cx, "new-board"), on(Sweeping::ask_new))
                .icon(Icon::Add)
                .letter('n'),
        ]
    }
}

impl Page for Sweeping {
    fn show(&self, cx: &Cx) -> Result<View> {
        let session = self.seat.lock();
        let (table, game) = (&session.table, &session.table.game);
        let message = match (game.status(), &table.hint, table.refusal) {
            (Status::NotStarted, ..) if table.origin != Origin::New => t!(cx, "mines-begin-given"),
            (Status::NotStarted, ..) if table.is_large() => t!(cx, "mines-begin-large"),
            (Status::NotStarted, ..) => t!(cx, "mines-begin"),
            (Status::Won, ..) => t!(cx, "mines-won"),
            (Status::Lost, ..) => t!(cx, "mines-lost"),
            _ if table.paused => t!(cx, "mines-paused"),
            _ if self.thinking.is_some() => t!(cx, "looking"),
            (_, _, Some(refusal)) => t!(cx, refusal),
            (_, Some(hint), _) => speech::hint(hint, &session.turn),
            _ if cx.preferences.is_on(FLAGGING) => t!(cx, "mines-flagging"),
            _ if table.tally.played == 0 => t!(cx, "mines-digging"),
            _ => String::new(),
        };
        let field = describe_field(table.deal.field, cx);
        let surround = Surround {
            stats: vec![
                stat("mines", t!(cx, "mines-left"), &game.mines_left()),
                stat("time", t!(cx, "mines-time"), &clock::roughly(table.clock.read(cx.now))),
                stat("best", t!(cx, "best"), &or_dash(table.tally.best())),
            ],
            message,
            alarm: game.status() == Status::Lost,
            remedy: matches!(game.status(), Status::Won | Status::Lost)
                .then(|| sheets::new_game_button(cx)),
            tools: Sweeping::modes("", cx),
            commands: self.commands(table, cx),
            spoken: t!(cx, "mines-spoken-board", field = field.as_str(), left = game.safe_left()),
            spoken_actions: Sweeping::modes("mode-", cx),
            ..Surround::default()
        };
        let menu = Button::new("menu", t!(cx, "menu"), on(Sweeping::open_menu))
            .icon(Icon::Menu)
            .letter('m');
        Ok(View::board("minefield", self.slot.title(cx), surround)
            .subtitle(format!("{field} · {}", describe_kind(table.deal.kind, cx)))
            .action(menu))
    }

    fn session(&self) -> Option<GameSession> {
        Some(self.seat.session())
    }

    fn update(&mut self, cx: &mut Cx) -> Result {
        self.poll_hint(cx)?;
        let session = &mut *self.seat.lock();
        if let Some(deal) = session.table.slow_deal.take() {
            Sweeping::lay_slowly(deal, cx);
        }
        if self.ending.is_due(session.table.game.status() == Status::Won, cx) {
            cx.open(sheets::won(&session.table, cx));
        }
        Ok(())
    }

    /// Space and Enter tap the cursor's cell, and F flags it.
    fn key(&mut self, key: &Keystroke, _: &mut Cx) -> Result<bool> {
        let flags = matches!(key, Keystroke::Typed { text } if text == "f");
        let is_over = matches!(self.seat.lock().table.game.status(), Status::Won | Status::Lost);
        if is_over || !(flags || Cursor::taps(key)) {
            return self.seat.key(key);
        }
        self.seat.act(|table, turn| {
            let cell = table.cursor.wake(table.size())?;
            if flags {
                table.touch(cell, true, turn)
            } else {
                table.interpret(Input::Tap(cell), turn)
            }
        })?;
        Ok(true)
    }

    fn hide(&mut self, _: &mut Cx) -> Result {
        self.thinking = None;
        self.seat.lock().tick(false)
    }

    fn leave(&mut self, cx: &mut Cx) -> Result {
        self.hide(cx)
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Minefield { size: self.slot })
    }
}
