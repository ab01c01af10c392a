//! The prompts over a game of Bubbles: its menu, a board by its number, and the end of the game.

use art::{Icon, Sprite};

use super::scores::Statistics;
use super::table::Tub;
use super::{Bursting, GUIDE, picture, rule, title};
use crate::dealt::{or_dash, statistics_button};
use crate::error::{Error, Result};
use crate::session::Input;
use crate::ui::{Ask, Button, Cx, field, on, open, stat};
use crate::{FieldKind, Thumbnail, general};

pub fn new_game_button(cx: &Cx) -> Button {
    Button::new("new-game", t!(cx, "new-game"), on(|page: &mut Bursting, cx| page.new_game(cx)))
        .primary()
}

fn review_button(label: &str, cx: &Cx) -> Button {
    Button::new("review", t!(cx, label), on(Bursting::review)).icon(Icon::Solve).letter('b')
}

impl Bursting {
    pub(super) fn ask_new(&mut self, cx: &mut Cx) -> Result {
        if !self.seat.lock().table.is_in_play() {
            return self.new_game(cx);
        }
        let question = Ask::question("bubbles-give-up", t!(cx, "bubbles-give-up-title"));
        cx.open(
            question.text(t!(cx, "bubbles-give-up-text")).cancel(cx).button(new_game_button(cx)),
        );
        Ok(())
    }

    #[expect(clippy::unnecessary_wraps, reason = "it is a handler")]
    pub(super) fn open_menu(&mut self, cx: &mut Cx) -> Result {
        let table = &self.seat.lock().table;
        let in_play = table.is_in_play();
        let by_number = open(move |cx| Ok(ask_number(in_play, cx)));
        let menu = Ask::menu("bubbles-menu", title(self.style, cx))
            .text(rule(self.style, cx))
            .button(review_button("bubbles-review-long", cx).enabled(table.scene.game().is_over()))
            .button(
                Button::new("by-number", t!(cx, "bubbles-by-number"), by_number).icon(Icon::Number),
            )
            .button(statistics_button(Statistics, cx))
            .button(general::settings_button(cx))
            .button(GUIDE.button(cx));
        cx.open(menu);
        Ok(())
    }
}

fn ask_number(in_play: bool, cx: &Cx) -> Ask {
    let start = on(|page: &mut Bursting, cx| {
        let seed = cx.field("number").trim().parse();
        page.deal(seed.map_err(|_| Error::refused(t!(cx, "bubbles-bad-number")))?)
    });
    Ask::question("bubbles-number", t!(cx, "bubbles-by-number"))
        .text(t!(cx, if in_play { "bubbles-give-up-text" } else { "bubbles-number-text" }))
        .field(field("number", t!(cx, "bubbles-number"), "", FieldKind::Digits))
        .cancel(cx)
        .button(Button::new("start", t!(cx, "play"), start).primary())
}

pub fn over(table: &Tub, cx: &Cx) -> Ask {
    let (game, left) = (table.scene.game(), table.scene.left());
    let ending = match game.bonus().unwrap_or(0) {
        bonus if left == 0 => t!(cx, "bubbles-end-cleared", bonus = bonus),
        0 => t!(cx, "bubbles-end-left", left = left),
        bonus @ 1.. => t!(cx, "bubbles-end-bonus", left = left, bonus = bonus),
        penalty => t!(cx, "bubbles-end-penalty", left = left, penalty = -penalty),
    };
    let (heading, picture, text) = if table.helped {
        (
            "bubbles-over",
            Thumbnail::row(&[Sprite::Helped]),
            t!(cx, "bubbles-end-helped", ending = ending),
        )
    } else if table.tally.best() == Some(game.score().into()) {
        ("bubbles-high-score", Thumbnail::row(&[Sprite::Trophy]), ending)
    } else {
        ("bubbles-over", picture::thumbnail("012"), ending)
    };
    let again = on(|page: &mut Bursting, _| page.seat.lock().input(Input::Restart));
    Ask::outcome("bubbles-over", t!(cx, heading))
        .thumbnail(picture)
        .text(text)
        .stats(vec![
            stat("score", t!(cx, "bubbles-score"), &game.score()),
            stat("best", t!(cx, "best"), &or_dash(table.tally.best())),
            stat("average", t!(cx, "bubbles-average"), &or_dash(table.tally.average())),
        ])
        .button(Button::new("again", t!(cx, "play-again"), again).icon(Icon::Restart).letter('r'))
        .button(review_button("bubbles-review", cx))
        .button(new_game_button(cx))
}
