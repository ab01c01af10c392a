//! Playing through a pack: its current level, the ways to another, and its end.

use art::{Icon, Sprite};
use store::{Pack, PackId, Progress, Store, StoredLevel};

use super::about::About;
use super::level_menu::copy_button;
use super::stored::{entry, pack_title, playable, puzzle};
use crate::error::{Error, Result};
use crate::places::Place;
use crate::play::{Course, Play};
use crate::ui::{Ask, Button, Cx, Handler, field, open, run, stat};
use crate::{FieldKind, Keystroke};

const CURRENT_PACK: &str = "here:pack";
const TUTORIAL: &str = "first-steps";
const LESSONS: [&str; 8] = [
    "lesson-1", "lesson-2", "lesson-3", "lesson-4", "lesson-5", "lesson-6", "lesson-7", "lesson-8",
];

fn current_level_name(pack: PackId) -> String {
    format!("pack:{}:level", pack.0)
}

/// The pack that was played last, or else the first with anything to play.
pub fn current_pack(cx: &Cx) -> Result<Option<Pack>> {
    let store = cx.store();
    let last = store.value(cx.player, CURRENT_PACK)?.and_then(|id| id.parse().ok());
    match last.and_then(|id| store.pack(cx.player, PackId(id)).ok()) {
        Some(pack) if pack.playable > 0 => Ok(Some(pack)),
        _ => Ok(store.packs(cx.player)?.into_iter().find(|pack| pack.playable > 0)),
    }
}

/// The level that a pack was left at, or else its first that is not solved.
pub fn current_level(pack: PackId, cx: &Cx) -> Result<StoredLevel> {
    let store = cx.store();
    let last =
        store.value(cx.player, &current_level_name(pack))?.and_then(|number| number.parse().ok());
    match last.and_then(|number| store.level(pack, number).ok()) {
        Some(level) if level.key.is_some() => Ok(level),
        _ => {
            let number = store.first_unsolved(cx.player, pack)?;
            let number = number.or(first_playable(pack, 1.., cx)).unwrap_or(1);
            Ok(store.level(pack, number)?)
        }
    }
}

/// Changes the order of a pack's levels, and keeps the player on the one that they were on.
pub fn keeping_place(
    pack: PackId,
    cx: &Cx,
    change: impl FnOnce(&Store) -> store::Result<()>,
) -> Result {
    let name = current_level_name(pack);
    Ok(cx.store().atomically(|store| {
        let number = store.value(cx.player, &name)?.and_then(|number| number.parse().ok());
        let current = number.and_then(|number| store.level(pack, number).ok());
        change(store)?;
        match current.and_then(|level| store.level_by_id(level.id).ok()) {
            Some(now) if now.pack == pack => {
                store.set_value(cx.player, &name, &now.number.to_string())
            }
            _ => Ok(()),
        }
    })?)
}

pub fn resume(pack: PackId, cx: &Cx) -> Result<Play> {
    play(pack, current_level(pack, cx)?.number, cx)
}

/// Opens a level, which becomes the one that its pack and the app come back to.
pub fn play(pack: PackId, number: usize, cx: &Cx) -> Result<Play> {
    let store = cx.store();
    let stored = store.level(pack, number)?;
    let puzzle = puzzle(&stored, cx.language())?;
    for (name, value) in
        [(current_level_name(pack), number as i64), (CURRENT_PACK.to_owned(), pack.0)]
    {
        let value = value.to_string();
        // A full disk must not keep a level from being looked at.
        if store.value(cx.player, &name)?.as_ref() != Some(&value)
            && let Err(error) = store.set_value(cx.player, &name, &value)
        {
            log::warn!("{error}");
        }
    }
    let course = PackCourse {
        pack: store.pack(cx.player, pack)?,
        previous: first_playable(pack, (1..number).rev(), cx),
        next: first_playable(pack, number + 1.., cx),
        was_won: matches!(
            store.progress(cx.player, stored.key)?,
            Progress::Solved | Progress::Helped
        ),
        level: stored,
    };
    Play::open(puzzle, course, cx)
}

fn first_playable(pack: PackId, numbers: impl Iterator<Item = usize>, cx: &Cx) -> Option<usize> {
    let mut levels = numbers.map_while(|number| cx.store().level(pack, number).ok());
    levels.find(|level| level.key.is_some()).map(|level| level.number)
}

fn switch_to(pack: PackId, number: usize, cx: &mut Cx) -> Result {
    playable(&cx.store().level(pack, number)?)?;
    cx.replace(move |cx| play(pack, number, cx));
    Ok(())
}

struct PackCourse {
    pack: Pack,
    level: StoredLevel,
    previous: Option<usize>,
    next: Option<usize>,
    was_won: bool,
}

fn level_button(id: &str, icon: Icon, pack: PackId, number: Option<usize>, cx: &Cx) -> Button {
    let switch = run(move |cx| number.map_or(Ok(()), |number| switch_to(pack, number, cx)));
    Button::new(id, t!(cx, id), switch).icon(icon).enabled(number.is_some())
}

impl Course for PackCourse {
    fn subtitle(&self, cx: &Cx) -> String {
        let pack = pack_title(&self.pack, cx.language());
        t!(cx, "level-of-pack", pack = pack, number = self.level.number, count = self.pack.levels)
    }

    fn guidance(&self, cx: &Cx) -> Option<String> {
        let lesson = crate::terminal::reworded(LESSONS.get(self.level.number - 1)?, cx);
        (self.pack.slug.as_deref() == Some(TUTORIAL)).then(|| t!(cx, lesson))
    }

    fn ends(&self, cx: &Cx) -> [Option<Button>; 2] {
        let previous = level_button("previous", Icon::Previous, self.pack.id, self.previous, cx);
        let next = level_button("next", Icon::Next, self.pack.id, self.next, cx);
        [previous.key(Keystroke::PageUp).letter('p'), next.key(Keystroke::PageDown).letter('n')]
            .map(Some)
    }

    fn menu(&self, cx: &Cx) -> Vec<Button> {
        vec![
            Button::new("go-to", t!(cx, "go-to"), go_to(self.pack.id)).icon(Icon::Number),
            About::Level(self.level.id).button(cx),
            copy_button(self.level.id, cx),
        ]
    }

    fn entry(&self) -> Option<formats::Entry> {
        Some(entry(self.level.clone()))
    }

    fn onward(&self, cx: &Cx) -> Result<Button> {
        let id = self.pack.id;
        let unsolved = cx.store().first_unsolved(cx.player, id)?;
        let finishes = unsolved.is_none() && (!self.was_won || self.next.is_none());
        Ok(if finishes {
            Button::new("next-level", t!(cx, "finish-pack"), open(move |cx| finished(id, cx)))
                .icon(Icon::Trophy)
        } else {
            level_button("next-level", Icon::Next, id, self.next.or(unsolved), cx)
        })
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Play { pack: self.pack.id.0 })
    }
}

fn go_to(id: PackId) -> Handler {
    open(move |cx| {
        let count = cx.store().pack(cx.player, id)?.levels;
        let go = run(move |cx| {
            let number = cx
                .field("number")
                .trim()
                .parse()
                .ok()
                .filter(|number| (1..=count).contains(number));
            let number =
                number.ok_or_else(|| Error::refused(t!(cx, "no-such-level", count = count)))?;
            switch_to(id, number, cx)
        });
        Ok(Ask::question("go-to", t!(cx, "go-to"))
            .field(field("number", t!(cx, "level-range", count = count), "", FieldKind::Digits))
            .button(level_button("first", Icon::First, id, first_playable(id, 1.., cx), cx))
            .button(level_button(
                "last",
                Icon::Last,
                id,
                first_playable(id, (1..=count).rev(), cx),
                cx,
            ))
            .button(Button::new("go", t!(cx, "go"), go).primary()))
    })
}

fn finished(id: PackId, cx: &Cx) -> Result<Ask> {
    let packs = cx.store().packs(cx.player)?;
    let index = packs.iter().position(|pack| pack.id == id).ok_or(store::Error::NotFound)?;
    let pack = &packs[index];
    let go = |places: Vec<Place>| {
        run(move |cx| {
            cx.go(places.clone());
            Ok(())
        })
    };
    let all_packs = Button::new("packs", t!(cx, "packs"), go(vec![Place::Packs])).icon(Icon::List);
    let next =
        packs[index..].iter().chain(&packs[..index]).find(|pack| pack.solved < pack.playable);
    let next =
        next.map(|next| Button::new("next-pack", t!(cx, "next-pack"), go(Place::playing(next.id))));
    let everywhere: usize = packs.iter().map(|pack| pack.solved).sum();
    Ok(Ask::outcome("pack-finished", t!(cx, "pack-finished"))
        .picture(Sprite::Trophy)
        .text(t!(cx, "pack-finished-text", pack = pack_title(pack, cx.language())))
        .stats(vec![
            stat("levels", t!(cx, "solved-here"), &pack.solved),
            stat("total", t!(cx, "solved-in-all"), &everywhere),
        ])
        .buttons(match next {
            Some(next) => vec![all_packs, next.icon(Icon::Next).primary()],
            None => vec![all_packs.primary()],
        }))
}
