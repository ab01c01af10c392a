//! What a game can see and ask for while it handles one input.

use art::Sound;
use parking_lot::ReentrantMutexGuard;
use sokoban::{Cell, Dir, Size};
use store::{PlayerId, Store};

use super::camera::on_screen;
use crate::settings::Preferences;
use crate::text::Language;
use crate::ui::{Cx, SharedStore};
use crate::{Effect, Haptic};

/// Effects that wait for the next update. The engine drops those that the player has turned off.
#[derive(Default)]
pub struct Feedback {
    pub effects: Vec<Effect>,
    pub wake: Option<i64>,
}

impl Feedback {
    pub fn sound(&mut self, sound: Sound) {
        let index = Sound::ALL.iter().position(|&each| each == sound).unwrap_or(0);
        self.effects.push(Effect::PlaySound { sound: index as i32 });
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        self.effects.push(Effect::Vibrate { haptic });
    }

    pub fn announce(&mut self, text: String) {
        self.effects.push(Effect::Announce { text });
    }

    pub fn wake_at(&mut self, time: i64) {
        self.wake = Some(self.wake.map_or(time, |earlier| earlier.min(time)));
    }

    pub fn absorb(&mut self, other: Feedback) {
        self.effects.extend(other.effects);
        if let Some(time) = other.wake {
            self.wake_at(time);
        }
    }
}

pub struct Turn {
    pub shared_store: SharedStore,
    pub player: PlayerId,
    pub preferences: Preferences,
    /// Milliseconds on the shell's monotonic clock.
    pub now: i64,
    /// As `Cx::today`.
    pub today: i64,
    /// The app is in the foreground, and no prompt covers the board.
    pub active: bool,
    pub feedback: Feedback,
    /// The clockwise quarter turns with which the board is shown.
    pub(super) quarters: usize,
}

impl Turn {
    pub fn new(shared_store: SharedStore, player: PlayerId, preferences: Preferences) -> Turn {
        let feedback = Feedback::default();
        Turn {
            shared_store,
            player,
            preferences,
            now: 0,
            today: 0,
            active: true,
            feedback,
            quarters: 0,
        }
    }

    pub(super) fn attend(&mut self, cx: &Cx) {
        self.preferences = cx.preferences.clone();
        self.today = cx.today();
        self.advance_to(cx.now);
    }

    /// Time never runs backwards, whatever a shell says.
    pub fn advance_to(&mut self, now: i64) {
        self.now = now.clamp(self.now, i64::MAX / 2);
    }

    pub fn store(&self) -> ReentrantMutexGuard<'_, Store> {
        self.shared_store.lock()
    }

    pub fn language(&self) -> Language {
        self.preferences.language()
    }

    /// A direction of the board, as the player sees it.
    pub fn on_screen(&self, dir: Dir) -> Dir {
        dir.turned(self.quarters)
    }

    pub fn on_board(&self, on_screen: Dir) -> Dir {
        on_screen.turned(4 - self.quarters)
    }

    /// A cell's row and column as the player sees them, in words.
    pub fn place(&self, size: Size, cell: Cell) -> String {
        let (column, row) = on_screen(size, self.quarters == 1, size.xy(cell));
        t!(self, "place", row = row + 1, column = column + 1)
    }

    pub fn sound(&mut self, sound: Sound) {
        self.feedback.sound(sound);
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        self.feedback.vibrate(haptic);
    }

    /// Has a screen reader say something. The sentence is only made if one is listening.
    pub fn announce(&mut self, sentence: impl FnOnce(&Turn) -> String) {
        if self.preferences.system.screen_reader {
            let text = sentence(self);
            self.feedback.announce(text);
        }
    }

    /// Has `Table::tick` called within this many milliseconds. It holds until the next event.
    pub fn wake_in(&mut self, milliseconds: i64) {
        self.feedback.wake_at(self.now + milliseconds);
    }
}
