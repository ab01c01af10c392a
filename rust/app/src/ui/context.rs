//! What every page works with: the store, the player, the time, and requests to the engine.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use art::Sound;
use parking_lot::{ReentrantMutex, ReentrantMutexGuard};
use store::{Pass, PlayerId, Store};

use super::layer::Layer;
use super::page::topmost;
use super::{Button, Page};
use crate::error::Result;
use crate::places::Place;
use crate::session::{Feedback, Viewport};
use crate::settings::{Preferences, Setting};
use crate::text::Language;
use crate::{Effect, Haptic};

const TOAST_MS: i64 = 3000;
const TOAST_WITH_BUTTON_MS: i64 = 10_000;

pub type SharedStore = Arc<ReentrantMutex<Store>>;

pub fn share(store: Store) -> SharedStore {
    Arc::new(ReentrantMutex::new(store))
}

type Deferred = Box<dyn FnOnce(&mut [Layer], &mut Cx) -> Result + Send>;

/// A change to the stack of pages. It is made once the handler has returned, and only if that succeeded.
pub(super) enum Request {
    Open(Box<dyn Page>),
    Close,
    ClosePrompts,
    Go(Vec<Place>),
    Launch,
    Tell(Deferred),
}

pub(super) struct Remark {
    pub text: String,
    pub button: Option<Button>,
    pub until: i64,
}

pub struct Cx {
    /// The folder of the database.
    pub folder: PathBuf,
    /// Until the database is open, an empty one in memory stands in for it.
    pub shared_store: SharedStore,
    pub player: PlayerId,
    /// Proof of the player's password, once they have given it.
    pub pass: Option<Pass>,
    pub preferences: Preferences,
    /// Milliseconds on the shell's monotonic clock.
    pub now: i64,
    /// The new value, while a switch, a choice or a slider is being handled.
    pub value: i32,
    /// In `Page::update`: no prompt covers the page.
    pub is_topmost: bool,
    /// The shell has keys and a mouse, and no touch screen.
    pub in_terminal: bool,
    pub feedback: Feedback,
    pub viewport: Viewport,
    /// `now`, when the shell last gave the date.
    pub(super) dated: i64,
    /// What is typed in the fields of the page being shown or handled.
    pub(super) fields: HashMap<String, String>,
    pub(super) requests: Vec<Request>,
    pub(super) remark: Option<Remark>,
}

impl Cx {
    pub(super) fn new(folder: PathBuf) -> Cx {
        Cx {
            folder,
            player: PlayerId(0),
            pass: None,
            shared_store: share(
                Store::in_memory().expect("SQLite can make an empty database in memory"),
            ),
            preferences: Preferences::default(),
            now: 0,
            value: 0,
            is_topmost: true,
            in_terminal: false,
            feedback: Feedback::default(),
            viewport: Viewport::default(),
            dated: 0,
            fields: HashMap::new(),
            requests: Vec::new(),
            remark: None,
        }
    }

    pub fn store(&self) -> ReentrantMutexGuard<'_, Store> {
        self.shared_store.lock()
    }

    pub fn language(&self) -> Language {
        self.preferences.language()
    }

    pub fn set(&mut self, setting: Setting, value: i32) -> Result {
        self.preferences.set(&self.shared_store.lock(), self.player, setting, value)
    }

    pub fn unix_seconds(&self) -> i64 {
        self.preferences.system.unix_seconds.saturating_add((self.now - self.dated) / 1000)
    }

    /// Days since 1 January 1970, by the player's own calendar.
    pub fn today(&self) -> i64 {
        let offset = i64::from(self.preferences.system.utc_offset_seconds);
        self.unix_seconds().saturating_add(offset).div_euclid(86_400)
    }

    /// What is typed in a field of this page.
    pub fn field(&self, id: &str) -> &str {
        self.fields.get(id).map_or("", String::as_str)
    }

    /// Opens a screen, in place of any prompts; or a prompt, over everything.
    pub fn open(&mut self, page: impl Page) {
        self.requests.push(Request::Open(Box::new(page)));
    }

    /// Closes the topmost page.
    pub fn close(&mut self) {
        self.requests.push(Request::Close);
    }

    /// Closes the screen on show, with its prompts.
    pub fn close_screen(&mut self) {
        self.requests.extend([Request::ClosePrompts, Request::Close]);
    }

    /// Closes the screen on show, and only once it has tidied up makes the one that takes its place.
    pub fn replace<P: Page>(&mut self, make: impl FnOnce(&mut Cx) -> Result<P> + Send + 'static) {
        self.close_screen();
        self.then(|cx| make(cx).map(|page| cx.open(page)));
    }

    /// Closes all but the home screen, and opens these on top of it.
    pub fn go(&mut self, places: Vec<Place>) {
        self.requests.push(Request::Go(places));
    }

    /// Starts again as at a launch: after a change of player, or of the whole database.
    pub fn launch(&mut self) {
        self.requests.push(Request::Launch);
    }

    /// Works on the topmost page of a type, after the requests made so far.
    pub fn tell<P: Page>(&mut self, work: impl FnOnce(&mut P, &mut Cx) -> Result + Send + 'static) {
        self.requests.push(Request::Tell(Box::new(move |layers, cx| work(topmost(layers)?, cx))));
    }

    /// Does something after the requests made so far, which stand even if it fails.
    pub fn then(&mut self, work: impl FnOnce(&mut Cx) -> Result + Send + 'static) {
        self.requests.push(Request::Tell(Box::new(move |_, cx| work(cx))));
    }

    pub fn toast(&mut self, text: String) {
        self.announce(text.clone());
        self.remark = Some(Remark { text, button: None, until: self.now + TOAST_MS });
    }

    /// A toast that stays longer, with a button such as "Undo".
    pub fn toast_with(&mut self, text: String, button: Button) {
        self.announce(text.clone());
        let until = self.now + TOAST_WITH_BUTTON_MS;
        self.remark = Some(Remark { text, button: Some(button), until });
    }

    pub fn effect(&mut self, effect: Effect) {
        self.feedback.effects.push(effect);
    }

    pub fn sound(&mut self, sound: Sound) {
        self.feedback.sound(sound);
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        self.feedback.vibrate(haptic);
    }

    pub fn announce(&mut self, text: String) {
        self.feedback.announce(text);
    }

    /// Has `Page::update` called within this many milliseconds. It holds until the next event.
    pub fn wake_in(&mut self, milliseconds: i64) {
        self.feedback.wake_at(self.now + milliseconds);
    }
}
