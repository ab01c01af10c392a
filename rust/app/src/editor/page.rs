//! The screen on which a level is drawn.

use art::{Icon, Joins, Sprite};
use sokoban::Tile;
use sokoban::editor::{Edit, Pen, Reason};

use super::check::Check;
use super::dialogs::{self, asking, editing};
use super::easel::{Easel, WORKER, pen_name};
use super::{DRAFT, saving, trial};
use crate::error::Result;
use crate::places::Place;
use crate::session::Seat;
use crate::ui::{Button, Cx, Page, Surround, View, on, open, stat};
use crate::{GameSession, Keystroke};

pub struct Editor {
    pub(super) seat: Seat<Easel>,
    check: Option<Check>,
}

impl Editor {
    /// Opens the player's draft as it was left.
    pub fn open(cx: &Cx) -> Result<Editor> {
        if cx.store().journal(cx.player, DRAFT)?.is_empty() {
            return Err(store::Error::NotFound.into());
        }
        Ok(Editor { seat: Seat::open(Easel::new(), Some(DRAFT.to_owned()), cx)?, check: None })
    }

    pub(super) fn perform(&self, edit: &Edit) -> Result {
        self.seat.act(|easel, _| easel.entry(edit))
    }

    fn begin_check(&mut self, cx: &mut Cx) -> Result {
        let level = self.seat.lock().table.review.clone().ok();
        self.check = level.map(|level| Check::begin(level, cx)).transpose()?;
        Ok(())
    }

    fn commands(&self, easel: &Easel, cx: &Cx) -> Vec<Button> {
        let is_playable = easel.review.is_ok();
        let check = Button::new("check", t!(cx, "editor-check"), on(Editor::begin_check));
        let trial = Button::new("try", t!(cx, "editor-try"), open(|cx| trial::begin_trial(cx)));
        vec![
            self.seat.undo_button(easel.draft.can_undo(), cx),
            self.seat.redo_button(easel.draft.can_redo(), cx),
            check.icon(Icon::Solve).enabled(is_playable).letter('c'),
            trial.icon(Icon::Play).enabled(is_playable).letter('t'),
            dialogs::save_button(easel, cx),
        ]
    }

    /// The message under the board, and the button beside it.
    fn advise(&self, easel: &Easel, surround: &mut Surround, cx: &Cx) {
        if let Some(check) = &self.check {
            let stop = on(|editor: &mut Editor, _| {
                editor.check = None;
                Ok(())
            });
            (surround.message, surround.alarm) = (check.message(cx), check.has_failed());
            surround.remedy =
                check.is_searching().then(|| Button::new("stop", t!(cx, "cancel"), stop));
        } else if let Err(flaw) = &easel.review {
            surround.message = easel.flaw(cx.language()).unwrap_or_default();
            surround.alarm = !flaw.cells.is_empty();
            let enclose = Button::new("enclose", t!(cx, "editor-enclose"), editing(Edit::Enclose));
            surround.remedy = (flaw.reason == Reason::Gap).then(|| enclose.letter('g'));
        } else {
            surround.message = t!(cx, "editor-ready");
        }
    }
}

fn pens(prefix: &str, easel: &Easel, cx: &Cx) -> Vec<Button> {
    let pictures = [
        Sprite::Wall(Joins::NONE),
        Sprite::Paving,
        Sprite::Outside,
        Sprite::Goal,
        Sprite::Box,
        WORKER,
    ];
    let button = |(pen, key): (Pen, char)| {
        let take = on(move |editor: &mut Editor, _| {
            editor.seat.act(|easel, _| (easel.pen != pen).then(|| format!("pen {}", pen.name())))
        });
        Button::new(format!("{prefix}-{}", pen.name()), pen_name(pen, cx.language()), take)
            .picture(pictures[pen as usize])
            .selected(easel.pen == pen)
            .letter(key)
    };
    Pen::ALL.into_iter().zip('1'..).map(button).collect()
}

impl Page for Editor {
    fn show(&self, cx: &Cx) -> Result<View> {
        let session = self.seat.lock();
        let (easel, sketch) = (&session.table, session.table.sketch());
        let pen = pen_name(easel.pen, cx.language());
        let pen = if easel.is_pen_down { t!(cx, "editor-pen-down", pen = pen) } else { pen };
        let mut surround = Surround {
            stats: vec![
                stat("pen", t!(cx, "editor-pen"), &pen),
                stat("boxes", t!(cx, "editor-boxes"), &sketch.count(Tile::has_box)),
                stat("goals", t!(cx, "editor-goals"), &sketch.count(Tile::is_goal)),
                stat(
                    "size",
                    t!(cx, "editor-size"),
                    &format!("{}×{}", sketch.size().width, sketch.size().height),
                ),
            ],
            tools: pens("pen", easel, cx),
            commands: self.commands(easel, cx),
            spoken: easel.summary(cx.language()),
            spoken_actions: pens("take", easel, cx),
            ..Surround::default()
        };
        self.advise(easel, &mut surround, cx);
        let label = Button::new("label", t!(cx, "editor-label"), asking(dialogs::label));
        let menu = Button::new("menu", t!(cx, "menu"), asking(dialogs::menu));
        Ok(View::board("editor", easel.title(cx), surround)
            .subtitle(t!(cx, "editor"))
            .action(label.icon(Icon::Title).letter('n'))
            .action(menu.icon(Icon::Menu).letter('m')))
    }

    fn session(&self) -> Option<GameSession> {
        Some(self.seat.session())
    }

    /// A check is about one layout, and ends with it.
    fn update(&mut self, cx: &mut Cx) -> Result {
        let level = self.seat.lock().table.review.clone().ok();
        self.check.take_if(|check| Some(&check.level) != level.as_ref());
        self.check.as_mut().map_or(Ok(()), |check| check.poll(cx))
    }

    fn key(&mut self, key: &Keystroke, _: &mut Cx) -> Result<bool> {
        match key {
            Keystroke::Enter => self.seat.act(Easel::dab)?,
            Keystroke::Typed { text } if text == " " => self.seat.act(Easel::dab)?,
            Keystroke::Typed { text } if text == "x" => self.seat.act(|easel, turn| {
                easel.is_pen_down = !easel.is_pen_down;
                easel.is_pen_down.then(|| easel.dab(turn)).flatten()
            })?,
            _ => return self.seat.key(key),
        }
        Ok(true)
    }

    /// Work is kept for later. A draft with none in it is dropped, if it can be.
    fn back(&mut self, cx: &mut Cx) -> Result {
        if self.seat.lock().table.is_changed() {
            cx.toast(t!(cx, "editor-draft-kept"));
            cx.close();
        } else {
            saving::discard(cx).unwrap_or_else(|_| cx.close());
        }
        Ok(())
    }

    fn hide(&mut self, _: &mut Cx) -> Result {
        self.check = None;
        Ok(())
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Editor)
    }
}
