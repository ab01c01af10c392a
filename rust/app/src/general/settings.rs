//! The settings screen.

use art::{Icon, Skin};

use super::about::About;
use crate::Control;
use crate::error::Result;
use crate::play::{KEEP_GAMES, PAD, REPLAY_SPEED, SHADE_DEAD_SQUARES, STEP_SPEED, WARN_STUCK};
use crate::settings::{APPEARANCE, LANGUAGE, REDUCE_MOTION, SKIN, SOUND, TURN_BOARD, VIBRATION};
use crate::ui::{Body, Button, Cx, Page, Row, View, open};

struct Settings;

pub fn settings_button(cx: &Cx) -> Button {
    Button::new("settings", t!(cx, "settings"), open(|_| Ok(Settings))).icon(Icon::Settings)
}

fn look_and_sound(cx: &Cx) -> Vec<Row> {
    let names = |ids: &[&str]| ids.iter().map(|id| t!(cx, id)).collect();
    let skins = Control::Choice {
        options: names(&["theme-warehouse", "theme-garden", "theme-ice", "theme-contrast"]),
        chosen: Skin::ALL.iter().position(|&skin| skin == cx.preferences.theme().skin).unwrap_or(0)
            as i32,
    };
    let appearances = names(&["as-system", "appearance-light", "appearance-dark"]);
    let languages = names(&["as-system", "language-english", "language-chinese"]);
    vec![
        Row::heading(t!(cx, "look-and-sound")),
        Row::setting(SKIN, t!(cx, "theme"), skins).icon(Icon::Palette),
        Row::choice(cx, APPEARANCE, t!(cx, "appearance"), appearances).icon(Icon::Eye),
        Row::choice(cx, LANGUAGE, t!(cx, "language"), languages).icon(Icon::Language),
        Row::toggle(cx, SOUND, t!(cx, "sound")).icon(Icon::Sound),
        Row::toggle(cx, VIBRATION, t!(cx, "vibration")).icon(Icon::Vibrate),
        Row::toggle(cx, REDUCE_MOTION, t!(cx, "reduce-motion")).icon(Icon::Pause),
        Row::toggle(cx, TURN_BOARD, t!(cx, "turn-board"))
            .detail(t!(cx, "turn-board-detail"))
            .icon(Icon::Rotate),
    ]
}

fn sokoban(cx: &Cx) -> Vec<Row> {
    vec![
        Row::heading(t!(cx, "sokoban")),
        Row::slider(cx, STEP_SPEED, t!(cx, "step-speed")).icon(Icon::Speed),
        Row::slider(cx, REPLAY_SPEED, t!(cx, "replay-speed")).icon(Icon::Play),
        Row::toggle(cx, PAD, t!(cx, "pad")).icon(Icon::Pad),
        Row::toggle(cx, WARN_STUCK, t!(cx, "warn-stuck")).icon(Icon::Warning),
        Row::toggle(cx, SHADE_DEAD_SQUARES, t!(cx, "dead-squares"))
            .detail(t!(cx, "dead-squares-detail"))
            .icon(Icon::Grid),
        Row::toggle(cx, KEEP_GAMES, t!(cx, "keep-games"))
            .detail(t!(cx, "keep-games-detail"))
            .icon(Icon::Save),
    ]
}

impl Page for Settings {
    fn show(&self, cx: &Cx) -> Result<View> {
        let mut rows = look_and_sound(cx);
        rows.extend(sokoban(cx));
        rows.extend(crate::mines::settings(cx));
        rows.extend(crate::bubbles::settings(cx));
        rows.extend(crate::editor::settings_rows(cx));

        rows.push(Row::heading(t!(cx, "app-name")));
        rows.extend([crate::players::players_row(cx), crate::backups::backups_row(cx)]);
        rows.push(Row::link("about", t!(cx, "about"), open(|_| Ok(About))).icon(Icon::Info));
        Ok(View::listing("settings", t!(cx, "settings"), Body::rows(rows)))
    }
}
