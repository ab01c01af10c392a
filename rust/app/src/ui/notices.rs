//! How an error is put to the player.

use art::Icon;
use store::Damage;

use super::{Ask, Body, Button, Cx, Page, View, open, run, stat};
use crate::Effect;
use crate::error::{Error, Result};

/// One plain sentence, with details that can be opened and copied.
pub fn error_prompt(error: &Error, cx: &Cx) -> Ask {
    let ask = Ask::question("error", String::new()).text(error.sentence(cx.language()));
    ask.buttons(details_button(error.to_string(), cx))
        .button(Button::dismiss("ok", t!(cx, "ok")).primary())
}

/// What stands in for a screen that could not be shown.
pub fn error_screen(error: &Error, cx: &Cx) -> View {
    let retry = run(|cx| {
        cx.launch();
        Ok(())
    });
    let retry = Button::new("retry", t!(cx, "try-again"), retry).icon(Icon::Restart).primary();
    let commands = details_button(error.to_string(), cx).into_iter().chain([retry]).collect();
    let body = Body::default().note(error.sentence(cx.language())).commands(commands);
    View::listing("failure", t!(cx, "app-name"), body)
}

/// Says that the database was damaged, and what came through.
pub fn damage_notice(damage: &Damage, cx: &Cx) -> Ask {
    let details = format!("{}\n{}", damage.details, damage.set_aside.display());
    Ask::question("damage", t!(cx, "damage-title"))
        .text(t!(cx, "damage-text"))
        .stats(vec![
            stat("solved", t!(cx, "backup-solved"), &damage.solved),
            stat("games", t!(cx, "backup-games"), &damage.games),
            stat("levels", t!(cx, "backup-levels"), &damage.levels),
        ])
        .buttons(details_button(details, cx))
        .button(Button::dismiss("ok", t!(cx, "ok")).primary())
}

fn details_button(details: String, cx: &Cx) -> Option<Button> {
    let details = Some(details).filter(|details| !details.is_empty())?;
    let show = open(move |cx| {
        let text = details.clone();
        let copy = run(move |cx| {
            cx.effect(Effect::CopyText { text: text.clone() });
            cx.toast(t!(cx, "copied"));
            Ok(())
        });
        Ok(Ask::question("error-details", t!(cx, "details"))
            .text(details.clone())
            .button(Button::new("copy", t!(cx, "copy"), copy))
            .button(Button::dismiss("ok", t!(cx, "ok")).primary()))
    });
    Some(Button::new("details", t!(cx, "details"), show).icon(Icon::Info))
}

/// The only screen while the database can't be opened.
pub struct Blocked(pub Error);

impl Page for Blocked {
    fn show(&self, cx: &Cx) -> Result<View> {
        Ok(error_screen(&self.0, cx))
    }
}
