//! The prompts over a game of Mines: its menu, giving up, sharing, and a win.

use art::{Icon, Sprite};
use mines::{Deal, Status};

use super::entry::Origin;
use super::records::Statistics;
use super::table::Minefield;
use super::{GUIDE, Sweeping, clock};
use crate::dealt::{or_dash, statistics_button};
use crate::error::Result;
use crate::ui::{Ask, Button, Cx, Handler, on, open, run, stat};
use crate::{Effect, general};

pub fn new_game_button(cx: &Cx) -> Button {
    Button::new("new-game", t!(cx, "new-game"), on(|page: &mut Sweeping, cx| page.new_game(cx)))
        .primary()
}

fn share_button(deal: Deal, cx: &Cx) -> Button {
    let sheet = open(move |cx| {
        let copy = run(move |cx| {
            cx.effect(Effect::CopyText { text: deal.to_string() });
            cx.toast(t!(cx, "copied"));
            Ok(())
        });
        let send = run(move |cx| {
            cx.effect(Effect::ShareText {
                text: t!(cx, "mines-invitation", code = deal.to_string()),
            });
            Ok(())
        });
        Ok(Ask::menu("mines-share", deal.to_string())
            .text(t!(cx, "mines-share-text"))
            .button(Button::new("copy", t!(cx, "copy"), copy).icon(Icon::Copy))
            .button(Button::new("send", t!(cx, "share"), send).icon(Icon::Share)))
    });
    Button::new("share", t!(cx, "mines-share"), sheet).icon(Icon::Share)
}

impl Sweeping {
    /// Does what ends the game on show, after asking if that game is still in play.
    fn confirm(&mut self, ending: fn(&mut Sweeping, &mut Cx) -> Result, cx: &mut Cx) -> Result {
        if self.seat.lock().table.game.status() != Status::Playing {
            return ending(self, cx);
        }
        let question = Ask::question("mines-give-up", t!(cx, "mines-give-up-title"))
            .text(t!(cx, "mines-give-up-text"));
        cx.open(
            question
                .cancel(cx)
                .button(Button::new("give-up", t!(cx, "mines-give-up"), on(ending)).primary()),
        );
        Ok(())
    }

    pub(super) fn ask_new(&mut self, cx: &mut Cx) -> Result {
        self.confirm(|page, cx| page.new_game(cx), cx)
    }

    fn again(&mut self, _: &mut Cx) -> Result {
        self.give_up()?;
        let deal = self.seat.lock().table.deal;
        self.deal(Origin::Again, deal)
    }

    #[expect(clippy::unnecessary_wraps, reason = "it is a handler")]
    pub(super) fn open_menu(&mut self, cx: &mut Cx) -> Result {
        let table = &self.seat.lock().table;
        let is_laid = table.game.status() != Status::NotStarted;
        let again: Handler = on(|page: &mut Sweeping, cx| page.confirm(Sweeping::again, cx));
        let menu = Ask::menu("mines-menu", self.slot.title(cx))
            .button(
                Button::new("again", t!(cx, "same-board"), again)
                    .icon(Icon::Restart)
                    .enabled(is_laid),
            )
            .button(share_button(table.deal, cx).enabled(is_laid || table.origin != Origin::New))
            .button(statistics_button(Statistics, cx))
            .button(general::settings_button(cx))
            .button(GUIDE.button(cx));
        cx.open(menu);
        Ok(())
    }
}

/// No proved board was found. `random` is the same board without the promise.
pub fn too_dense(random: Deal, cx: &Cx) -> Ask {
    let play = on(move |page: &mut Sweeping, _| page.deal(Origin::New, random));
    Ask::question("mines-too-dense", t!(cx, "mines-too-dense-title"))
        .text(t!(cx, "mines-too-dense"))
        .cancel(cx)
        .button(Button::new("random", t!(cx, "mines-play-random"), play).primary())
}

pub fn won(table: &Minefield, cx: &Cx) -> Ask {
    let time = table.clock.read(cx.now);
    let (picture, text) = match table.tally.times.first() {
        _ if table.helped => (Sprite::Helped, t!(cx, "mines-won-with-help")),
        Some(&best) if best < time => {
            (Sprite::Solved, t!(cx, "mines-won-slower", behind = clock::exactly(time - best)))
        }
        _ => (Sprite::Trophy, t!(cx, "mines-won-best")),
    };
    Ask::outcome("mines-won", t!(cx, "mines-won"))
        .picture(picture)
        .text(text)
        .stats(vec![
            stat("time", t!(cx, "mines-time"), &clock::exactly(time)),
            stat("best", t!(cx, "best"), &or_dash(table.tally.best())),
            stat("rate", t!(cx, "mines-rate"), &or_dash(table.tally.rate())),
        ])
        .button(share_button(table.deal, cx))
        .button(new_game_button(cx))
}
