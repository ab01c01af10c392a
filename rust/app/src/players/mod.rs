//! The players who share a device: choosing, adding, renaming and deleting them.

mod passwords;

use art::{Icon, Sprite};
use store::{Pass, Player, PlayerId};

pub use passwords::as_current_player;

use crate::error::{Error, Result};
use crate::ui::{Ask, Body, Button, Cx, Incoming, Page, Row, View, field, open, run};
use crate::{FieldKind, Thumbnail};
use passwords::{ask_password, password_buttons};

struct Players;

/// The only screen while the player who played last is locked. Nothing of theirs is behind it.
pub struct SignIn;

/// The first player has no name until they choose one.
pub fn shown_name(name: &str, cx: &Cx) -> String {
    if name.is_empty() { t!(cx, "player-first") } else { name.to_owned() }
}

fn avatar(player: PlayerId) -> Sprite {
    Sprite::Avatar((player.0 - 1).rem_euclid(Sprite::AVATARS.into()) as u8)
}

/// For the home screen. Among several players, it says who is playing.
pub fn players_button(cx: &Cx) -> Result<Button> {
    let players = cx.store().players()?;
    let current = players.iter().find(|player| player.id == cx.player && players.len() > 1);
    let short = |player: &Player| {
        let name = shown_name(&player.name, cx);
        if name.chars().count() > 12 { format!("{name:.11}…") } else { name }
    };
    let label = current.map_or_else(|| t!(cx, "players"), short);
    Ok(Button::new("players", label, open(|_| Ok(Players))).icon(Icon::Player))
}

pub fn players_row(cx: &Cx) -> Row {
    Row::link("players", t!(cx, "players"), open(|_| Ok(Players))).icon(Icon::Player)
}

/// A row that switches to a player.
fn player_row(player: &Player, detail: String, cx: &Cx) -> Row {
    let id = player.id;
    let switch = run(move |cx| {
        let pass = cx.pass.clone().filter(|_| id == cx.player);
        ask_password(id, pass, cx, move |pass, cx| switch_to(id, pass, cx))
    });
    let name = shown_name(&player.name, cx);
    let lock = if player.locked { t!(cx, "player-locked") } else { String::new() };
    let lines: Vec<String> = [detail, lock].into_iter().filter(|line| !line.is_empty()).collect();
    Row::link(format!("player:{}", id.0), name, switch)
        .thumbnail(Thumbnail::row(&[avatar(id)]))
        .badge(player.locked.then_some(Sprite::Icon(Icon::Lock)))
        .detail(lines.join("\n"))
}

fn switch_to(player: PlayerId, pass: Option<Pass>, cx: &mut Cx) -> Result {
    cx.store().switch_player(player, pass.as_ref())?;
    // The open pages tidy up for the player who is leaving.
    cx.go(Vec::new());
    cx.pass = pass;
    cx.launch();
    cx.then(|cx| {
        let name = shown_name(&cx.store().player(cx.player)?.name, cx);
        cx.toast(t!(cx, "player-welcome", name = name));
        Ok(())
    });
    Ok(())
}

impl Page for Players {
    fn show(&self, cx: &Cx) -> Result<View> {
        let players = cx.store().players()?;
        let alone = players.len() == 1;
        let mut rows = Vec::new();
        for player in players {
            let playing = player.id == cx.player;
            let solved: usize = cx.store().packs(player.id)?.iter().map(|pack| pack.solved).sum();
            let detail = match (playing, player.locked) {
                (true, _) => t!(cx, "player-playing", solved = solved),
                (false, false) => t!(cx, "player-solved", solved = solved),
                (false, true) => String::new(),
            };
            let row = player_row(&player, detail, cx).current(playing);
            let label = t!(cx, "player-options", name = shown_name(&player.name, cx));
            let id = format!("player-menu:{}", player.id.0);
            let show = open(move |cx| Ok(menu(&player, alone, cx)));
            rows.push(row.menu(Button::new(id, label, show).icon(Icon::Menu)));
        }
        rows.push(
            Row::label(t!(cx, "players-sharing")).detail(t!(cx, "players-about")).icon(Icon::Info),
        );
        // With a second player a password begins to count, so it had better not be forgotten.
        let add = run(|cx| as_current_player(cx, |cx| add(cx).map(|ask| cx.open(ask))));
        let add = Button::new("add-player", t!(cx, "player-add"), add).icon(Icon::Add).primary();
        Ok(View::listing("players", t!(cx, "players"), Body::rows(rows).commands(vec![add])))
    }
}

impl Page for SignIn {
    fn show(&self, cx: &Cx) -> Result<View> {
        let players = cx.store().players()?;
        let rows = players.iter().map(|player| player_row(player, String::new(), cx)).collect();
        let add = Button::new("add-player", t!(cx, "player-add"), open(|cx| add(cx)));
        let body = Body::rows(rows).commands(vec![add.icon(Icon::Add)]);
        Ok(View::listing("sign-in", t!(cx, "players-who"), body))
    }

    fn receive(&mut self, _: Incoming, cx: &mut Cx) -> Result<Option<Incoming>> {
        Err(Error::refused(t!(cx, "players-choose-first")))
    }
}

fn menu(player: &Player, alone: bool, cx: &Cx) -> Ask {
    let id = player.id;
    let rename = run(move |cx| {
        let pass = cx.pass.clone().filter(|_| id == cx.player);
        ask_password(id, pass, cx, move |pass, cx| rename(id, pass, cx).map(|ask| cx.open(ask)))
    });
    let delete = run(move |cx| {
        ask_password(id, None, cx, move |pass, cx| delete(id, pass, cx).map(|ask| cx.open(ask)))
    });
    let delete = Button::new("delete", t!(cx, "player-delete"), delete).icon(Icon::Delete);
    Ask::menu("player-menu", shown_name(&player.name, cx))
        .button(Button::new("rename", t!(cx, "player-rename"), rename).icon(Icon::Edit))
        .buttons(if id == cx.player { password_buttons(player, cx) } else { Vec::new() })
        .buttons((!alone).then(|| delete.danger()))
}

/// Refuses the name that a nameless player is shown under, which the store knows nothing of.
fn check_not_shown(name: &str, owner: Option<PlayerId>, cx: &Cx) -> Result {
    let is_default = name.trim().to_lowercase() == t!(cx, "player-first").to_lowercase();
    let nameless = |player: &Player| player.name.is_empty() && Some(player.id) != owner;
    if is_default && cx.store().players()?.iter().any(nameless) {
        return Err(store::Error::NameTaken.into());
    }
    Ok(())
}

fn add(cx: &Cx) -> Result<Ask> {
    let store = cx.store();
    let names_self =
        store.player(cx.player)?.name.is_empty() && store.admits(cx.player, cx.pass.as_ref())?;
    let add = run(move |cx| {
        if !names_self {
            check_not_shown(cx.field("name"), None, cx)?;
        }
        Ok(cx.store().atomically(|store| {
            if names_self {
                store.rename_player(cx.player, cx.field("own-name"), cx.pass.as_ref())?;
            }
            store.add_player(cx.field("name")).map(drop)
        })?)
    });
    let mut ask = Ask::question("add-player", t!(cx, "player-add"));
    ask = ask.field(field("name", t!(cx, "player-new-name"), "", FieldKind::Words));
    if names_self {
        let label = t!(cx, "player-own-name");
        ask = ask.field(field("own-name", label, &shown_name("", cx), FieldKind::Words));
    }
    Ok(ask.cancel(cx).button(Button::new("add", t!(cx, "player-add-go"), add).primary()))
}

fn rename(id: PlayerId, pass: Option<Pass>, cx: &Cx) -> Result<Ask> {
    let rename = run(move |cx| {
        check_not_shown(cx.field("name"), Some(id), cx)?;
        Ok(cx.store().rename_player(id, cx.field("name"), pass.as_ref())?)
    });
    let name = cx.store().player(id)?.name;
    Ok(Ask::question("rename-player", t!(cx, "player-rename"))
        .field(field("name", t!(cx, "player-name"), &name, FieldKind::Words))
        .cancel(cx)
        .button(Button::new("save", t!(cx, "player-save"), rename).primary()))
}

fn delete(id: PlayerId, pass: Option<Pass>, cx: &Cx) -> Result<Ask> {
    let delete = run(move |cx| {
        match cx.store().delete_player(id, pass.as_ref()) {
            Err(store::Error::Locked) => {
                return Err(Error::refused(t!(cx, "player-leaves-locked")));
            }
            deleted => deleted?,
        }
        if id == cx.player {
            cx.launch();
        }
        Ok(())
    });
    let name = shown_name(&cx.store().player(id)?.name, cx);
    Ok(Ask::question("delete-player", t!(cx, "player-delete-title", name = name))
        .picture(avatar(id))
        .text(t!(cx, "player-delete-text"))
        .cancel(cx)
        .button(Button::new("delete", t!(cx, "player-delete-go"), delete).danger()))
}
