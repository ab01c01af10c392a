//! What a shell in a terminal needs beyond the bridge: the keys of its buttons, and words for the
//! things that a phone's system would do.

use crate::ui::Cx;
use crate::{App, Keystroke};

pub struct TerminalWords {
    /// The keys that work on a board, at its cursor, in a list, in a prompt and in a field.
    pub board_keys: String,
    pub cursor_keys: String,
    pub list_keys: String,
    pub prompt_keys: String,
    pub field_keys: String,
    pub ok: String,
    pub cancel: String,
    pub open: String,
    pub save: String,
    pub path: String,
    /// Asks whether to replace a file.
    pub replace: String,
    /// Goes before a path.
    pub saved: String,
    pub paste: String,
    pub how_to_paste: String,
    pub paste_copied: String,
}

/// The id of a lesson, or of its wording for keys and a mouse.
pub fn reworded<'a>(lesson: &'a str, cx: &Cx) -> &'a str {
    match lesson {
        _ if !cx.in_terminal => lesson,
        "lesson-1" => "terminal-lesson-1",
        "lesson-2" => "terminal-lesson-2",
        "lesson-3" => "terminal-lesson-3",
        "lesson-8" => "terminal-lesson-8",
        _ => lesson,
    }
}

impl App {
    /// As [`App::new`], with lessons that speak of keys and a mouse.
    pub fn for_terminal(folder: String) -> App {
        let app = App::new(folder);
        app.0.lock().cx.in_terminal = true;
        app
    }

    /// A long press at a pixel of the board's view, with no wait for a game's clock to count.
    /// What comes of it is in the next update.
    pub fn hold(&self, pixel: [f32; 2]) {
        self.0.lock().hold(pixel);
    }

    /// The keys of the topmost screen or prompt, each with the id of the command that it presses.
    pub fn shortcuts(&self) -> Vec<(Keystroke, String)> {
        self.0.lock().shortcuts()
    }

    pub fn terminal_words(&self) -> TerminalWords {
        let language = self.0.lock().cx.language();
        TerminalWords {
            board_keys: t!(language, "terminal-board-keys"),
            cursor_keys: t!(language, "terminal-cursor-keys"),
            list_keys: t!(language, "terminal-list-keys"),
            prompt_keys: t!(language, "terminal-prompt-keys"),
            field_keys: t!(language, "terminal-field-keys"),
            ok: t!(language, "ok"),
            cancel: t!(language, "cancel"),
            open: t!(language, "terminal-open"),
            save: t!(language, "terminal-save"),
            path: t!(language, "terminal-path"),
            replace: t!(language, "terminal-replace"),
            saved: t!(language, "terminal-saved"),
            paste: t!(language, "terminal-paste"),
            how_to_paste: t!(language, "terminal-how-to-paste"),
            paste_copied: t!(language, "terminal-paste-copied"),
        }
    }
}
