//! Making a backup, and looking at one before it is restored.

use std::sync::Arc;

use art::Icon;
use store::{Backup, Contents, Restored};

use crate::error::Result;
use crate::players::{as_current_player, shown_name};
use crate::ui::{Ask, Body, Button, Cx, Incoming, Monitor, Page, Row, View, open, run, stat};
use crate::{Effect, Stat};

const FILE_NAME: &str = "pushbox.backup";
/// The type that file pickers leave a name alone for, and that the app is offered to open.
const MEDIA_TYPE: &str = "application/octet-stream";

struct Backups;

pub fn backups_row(cx: &Cx) -> Row {
    Row::link("backups", t!(cx, "backups"), open(|_| Ok(Backups))).icon(Icon::Backup)
}

impl Page for Backups {
    fn show(&self, cx: &Cx) -> Result<View> {
        let make = run(|cx| as_current_player(cx, make));
        let pick = run(|cx| {
            cx.effect(Effect::PickFile);
            Ok(())
        });
        let rows = vec![
            Row::link("back-up", t!(cx, "backup-make"), make)
                .detail(t!(cx, "backup-make-detail"))
                .icon(Icon::Backup),
            Row::link("restore", t!(cx, "backup-restore"), pick)
                .detail(t!(cx, "backup-restore-detail"))
                .icon(Icon::Restore),
            Row::label(t!(cx, "backup-open")).detail(t!(cx, "backup-privacy")).icon(Icon::Lock),
        ];
        Ok(View::listing("backups", t!(cx, "backups"), Body::rows(rows)))
    }

    fn receive(&mut self, incoming: Incoming, cx: &mut Cx) -> Result<Option<Incoming>> {
        let Incoming::File { bytes, .. } = incoming else { return Ok(Some(incoming)) };
        inspect(bytes, cx).map(|()| None)
    }
}

/// Takes a backup that was opened from outside, and hands anything else on.
pub fn take_if_backup(incoming: Incoming, cx: &mut Cx) -> Result<Option<Incoming>> {
    match incoming {
        Incoming::File { bytes, .. } if store::is_backup(&bytes) => {
            inspect(bytes, cx).map(|()| None)
        }
        other => Ok(Some(other)),
    }
}

/// A shell reads no larger file, so a larger backup could not come back.
fn check_size(bytes: &[u8]) -> Result {
    if bytes.len() <= formats::MAX_BYTES {
        return Ok(());
    }
    let limit = format!("the limit for a file in the app is {} MB", formats::MAX_BYTES >> 20);
    Err(store::Error::BackupTooLarge(limit).into())
}

fn names(names: &[String], cx: &Cx) -> String {
    let mut shown: Vec<String> = names.iter().take(8).map(|name| shown_name(name, cx)).collect();
    shown.extend((names.len() > 8).then(|| "…".to_owned()));
    shown.join(&t!(cx, "backup-comma"))
}

fn figures(solved: usize, games: usize, levels: usize, cx: &Cx) -> Vec<Stat> {
    vec![
        stat("solved", t!(cx, "backup-solved"), &solved),
        stat("games", t!(cx, "backup-games"), &games),
        stat("levels", t!(cx, "backup-levels"), &levels),
    ]
}

fn make(cx: &mut Cx) -> Result {
    let (store, player, pass) = (cx.store().connect()?, cx.player, cx.pass.clone());
    let write = move |monitor: &Monitor| {
        let backup = store.backup(player, pass.as_ref(), &|| monitor.is_stopped())?;
        check_size(&backup.bytes).map(|()| backup)
    };
    cx.work(t!(cx, "backup-making"), write, |backup, cx| {
        cx.open(ready(backup, cx));
        Ok(())
    });
    Ok(())
}

fn ready(Backup { bytes, contents, left_out }: Backup, cx: &Cx) -> Ask {
    let bytes = Arc::new(bytes);
    let send = |effect: fn(String, String, Vec<u8>) -> Effect| {
        let bytes = Arc::clone(&bytes);
        run(move |cx| {
            cx.effect(effect(FILE_NAME.to_owned(), MEDIA_TYPE.to_owned(), bytes.to_vec()));
            Ok(())
        })
    };
    let share = send(|name, media_type, bytes| Effect::ShareFile { name, media_type, bytes });
    let save = send(|name, media_type, bytes| Effect::SaveFile { name, media_type, bytes });
    let mut lines = vec![t!(cx, "backup-keep-elsewhere")];
    if !left_out.is_empty() {
        lines.push(t!(cx, "backup-left-out", names = names(&left_out, cx)));
    }
    Ask::question("backup-ready", t!(cx, "backup-ready"))
        .text(lines.join("\n\n"))
        .stats(figures(contents.solved, contents.games, contents.levels, cx))
        .cancel(cx)
        .button(Button::new("share", t!(cx, "backup-share"), share).icon(Icon::Share))
        .button(Button::new("save", t!(cx, "backup-save"), save).icon(Icon::Save).primary())
}

fn inspect(bytes: Vec<u8>, cx: &mut Cx) -> Result {
    if store::is_backup(&bytes) {
        check_size(&bytes)?;
    }
    let read = move |monitor: &Monitor| {
        Ok((store::inspect_backup(&bytes, &|| monitor.is_stopped())?, bytes))
    };
    cx.work(t!(cx, "backup-reading"), read, |(contents, bytes), cx| {
        cx.open(offer(&contents, Arc::new(bytes), cx));
        Ok(())
    });
    Ok(())
}

fn offer(contents: &Contents, bytes: Arc<Vec<u8>>, cx: &Cx) -> Ask {
    let restore = run(move |cx| {
        let bytes = Arc::clone(&bytes);
        as_current_player(cx, move |cx| restore(Arc::clone(&bytes), cx))
    });
    let mut lines = vec![t!(cx, "backup-restore-detail")];
    if contents.players.iter().any(|name| !name.is_empty()) {
        lines.push(t!(cx, "backup-players", names = names(&contents.players, cx)));
    }
    Ask::question("restore", t!(cx, "backup-restore-title"))
        .text(lines.join("\n\n"))
        .stats(figures(contents.solved, contents.games, contents.levels, cx))
        .cancel(cx)
        .button(Button::new("restore", t!(cx, "backup-restore-go"), restore).primary())
}

fn restore(bytes: Arc<Vec<u8>>, cx: &mut Cx) -> Result {
    let (store, player, pass) = (cx.store().connect()?, cx.player, cx.pass.clone());
    let merge = move |monitor: &Monitor| {
        Ok(store.restore(&bytes, player, pass.as_ref(), &|| monitor.is_stopped())?)
    };
    cx.work(t!(cx, "backup-restoring"), merge, |restored, cx| {
        // Settings, packs and the open game may all have changed.
        cx.launch();
        cx.then(move |cx| {
            cx.open(outcome(&restored, cx));
            Ok(())
        });
        Ok(())
    });
    Ok(())
}

fn outcome(restored: &Restored, cx: &Cx) -> Ask {
    let Restored { players, packs, levels, records, games, results, rejected, .. } = *restored;
    let changed = players + packs + levels + records + games + results > 0;
    let mut lines = vec![t!(cx, if changed { "backup-added" } else { "backup-nothing-new" })];
    if players > 0 {
        lines.push(t!(cx, "backup-players-added", count = players));
    }
    if !restored.locked.is_empty() {
        lines.push(t!(cx, "backup-locked", names = names(&restored.locked, cx)));
    }
    if rejected > 0 {
        lines.push(t!(cx, "backup-rejected", count = rejected));
    }
    let mut added = figures(0, games, levels, cx);
    added[0] = stat("records", t!(cx, "backup-records"), &(records + results));
    let notice = Ask::notice("restored", t!(cx, "backup-restored"), lines.join("\n\n"), cx);
    if changed { notice.stats(added) } else { notice }
}
