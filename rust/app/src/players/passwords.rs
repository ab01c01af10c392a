//! Asking for a password, and setting one. Hashing runs in the background.

use std::sync::Arc;

use art::Icon;
use store::{MIN_PASSWORD, Pass, Player, PlayerId};

use super::{avatar, shown_name};
use crate::FieldKind;
use crate::error::{Error, Result};
use crate::ui::{Ask, Button, Cx, Page, View, field, on, open, run};

type Then = Arc<dyn Fn(Option<Pass>, &mut Cx) -> Result + Send + Sync>;

/// Goes on at once if the player has no password or `pass` is for it, or else once it is given.
pub(super) fn ask_password(
    player: PlayerId,
    pass: Option<Pass>,
    cx: &mut Cx,
    then: impl Fn(Option<Pass>, &mut Cx) -> Result + Send + Sync + 'static,
) -> Result {
    if cx.store().admits(player, pass.as_ref())? {
        return then(pass, cx);
    }
    cx.open(Unlock { player, was_wrong: false, then: Arc::new(then) });
    Ok(())
}

/// Goes on once `Cx::pass` admits the current player. One who is alone has not been asked yet.
pub fn as_current_player(
    cx: &mut Cx,
    then: impl Fn(&mut Cx) -> Result + Send + Sync + 'static,
) -> Result {
    ask_password(cx.player, cx.pass.clone(), cx, move |pass, cx| {
        cx.pass = pass;
        then(cx)
    })
}

struct Unlock {
    player: PlayerId,
    was_wrong: bool,
    then: Then,
}

impl Unlock {
    fn wait(&self, cx: &Cx) -> Result<i64> {
        Ok(cx.store().password_wait(self.player, cx.unix_seconds())?)
    }

    fn submit(&mut self, cx: &mut Cx) -> Result {
        let (player, then) = (self.player, Arc::clone(&self.then));
        let (password, now) = (cx.field("password").to_owned(), cx.unix_seconds());
        // A stray Enter costs no try.
        if password.is_empty() {
            return Ok(());
        }
        let store = cx.store().connect()?;
        let check = move |_: &_| Ok(store.try_password(player, &password, now));
        cx.work(t!(cx, "password-checking"), check, move |verdict, cx| {
            cx.close();
            if let Err(store::Error::WrongPassword { .. } | store::Error::Wait { .. }) = verdict {
                cx.announce(t!(cx, "password-wrong"));
                // A new prompt starts with an empty field in every shell.
                cx.open(Unlock { player, was_wrong: true, then });
                return Ok(());
            }
            then(verdict?, cx)
        });
        Ok(())
    }
}

impl Page for Unlock {
    fn show(&self, cx: &Cx) -> Result<View> {
        let wait = self.wait(cx)?;
        let text = match wait {
            0 if self.was_wrong => t!(cx, "password-wrong"),
            0 => t!(cx, "password-enter"),
            ..=90 => t!(cx, "password-wait-seconds", count = wait),
            91..=5400 => t!(cx, "password-wait-minutes", count = (wait + 59) / 60),
            _ => t!(cx, "password-wait-hours", count = (wait + 3599) / 3600),
        };
        let forgot = open(|cx| {
            let text = t!(cx, "password-forgot-text");
            Ok(Ask::notice("password-forgotten", t!(cx, "password-forgot"), text, cx))
        });
        let submit = Button::new("unlock", t!(cx, "password-go"), on(Unlock::submit));
        Ok(Ask::question("password", shown_name(&cx.store().player(self.player)?.name, cx))
            .picture(avatar(self.player))
            .text(text)
            .field(field("password", t!(cx, "password"), "", FieldKind::Secret))
            .button(Button::new("forgot", t!(cx, "password-forgot"), forgot).stays())
            .cancel(cx)
            .button(submit.stays().primary().enabled(wait == 0))
            .view())
    }

    fn update(&mut self, cx: &mut Cx) -> Result {
        if self.wait(cx)? > 0 {
            cx.wake_in(1000);
        }
        Ok(())
    }
}

/// The current player's rows of their menu. Each asks for the password afresh, so that a phone
/// left lying open is not enough to take a profile over.
pub(super) fn password_buttons(player: &Player, cx: &Cx) -> Vec<Button> {
    let choose = run(|cx| {
        ask_password(cx.player, None, cx, |pass, cx| {
            cx.open(choose_password(pass, cx));
            Ok(())
        })
    });
    let remove = run(|cx| {
        ask_password(cx.player, None, cx, |pass, cx| {
            cx.store().remove_password(cx.player, pass.as_ref())?;
            cx.toast(t!(cx, "password-removed"));
            Ok(())
        })
    });
    let label = if player.locked { t!(cx, "password-change") } else { t!(cx, "password-set") };
    let mut buttons = vec![Button::new("set-password", label, choose).icon(Icon::Lock)];
    let remove = Button::new("remove-password", t!(cx, "password-remove"), remove);
    buttons.extend(player.locked.then(|| remove.icon(Icon::Close)));
    buttons
}

fn choose_password(pass: Option<Pass>, cx: &Cx) -> Ask {
    let save = run(move |cx| {
        let (player, pass, password) = (cx.player, pass.clone(), cx.field("password").to_owned());
        if password.chars().count() < MIN_PASSWORD {
            return Err(Error::refused(t!(cx, "password-short")));
        } else if password != cx.field("again") {
            return Err(Error::refused(t!(cx, "password-differs")));
        }
        let store = cx.store().connect()?;
        let hash = move |_: &_| Ok(store.set_password(player, &password, pass.as_ref())?);
        cx.work(t!(cx, "password-saving"), hash, |pass, cx| {
            cx.pass = Some(pass);
            cx.toast(t!(cx, "password-saved"));
            Ok(())
        });
        Ok(())
    });
    Ask::question("set-password", t!(cx, "password-set"))
        .text(t!(cx, "password-about"))
        .field(field("password", t!(cx, "password-new"), "", FieldKind::Secret))
        .field(field("again", t!(cx, "password-again"), "", FieldKind::Secret))
        .cancel(cx)
        .button(Button::new("save", t!(cx, "player-save"), save).primary())
}
