//! One turn of the app: an event goes to the page that it is for, and what is on show comes back.

use std::mem;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::layer::{Layer, Shown};
use super::look::look;
use super::stack::Stack;
use super::{Cx, Incoming};
use crate::error::{Error, Result};
use crate::session::{Viewport, spot_cell};
use crate::settings::{SOUND, VIBRATION};
use crate::{Effect, Event, GameSession, Item, Keystroke, Screen, Toast, Update, files};

/// Pages that open pages as they update settle in two or three rounds.
const UPDATE_ROUNDS: usize = 6;

pub struct Engine {
    pub cx: Cx,
    stack: Stack,
    in_background: bool,
}

impl Engine {
    /// Nothing is opened before the first event, which says what language to report a failure in.
    pub fn new(folder: PathBuf) -> Engine {
        Engine { cx: Cx::new(folder), stack: Stack::default(), in_background: false }
    }

    pub fn send(&mut self, event: Event, now: i64) -> Update {
        self.cx.now = now.clamp(self.cx.now, i64::MAX / 2);
        if let Event::Resume { surroundings } = &event {
            self.cx.preferences.system = Arc::new(surroundings.clone());
            (self.cx.dated, self.in_background) = (self.cx.now, false);
        }
        self.start();
        self.attend();
        self.dispatch(event);
        self.update_pages();
        self.stack.remember(&self.cx);
        let update = self.report();
        if !(self.stack.is_open && self.cx.store().has_met_damage()) {
            return update;
        }
        // Whichever call met it, damage is repaired by launching again.
        self.stack.layers.clear();
        self.start();
        self.update_pages();
        self.report()
    }

    /// After a fault in the engine itself: a screen that says so, and offers to start again.
    pub fn give_up(&mut self, error: Error) -> Update {
        self.stack.block(error, &mut self.cx);
        self.report()
    }

    fn start(&mut self) {
        if self.stack.layers.is_empty() {
            self.stack.attempt(&mut self.cx, |_, cx| {
                cx.launch();
                Ok(())
            });
        }
    }

    pub fn session(&self) -> Option<GameSession> {
        self.stack.layers.get(self.stack.screen())?.page.session()
    }

    pub fn screen(&mut self, key: i64) -> Option<Screen> {
        let index = self.stack.layers.iter().position(|layer| layer.key == key)?;
        match self.stack.layers[index].render(index == 0, &mut self.cx) {
            Shown::Screen(screen) => Some(*screen),
            Shown::Prompt(_) => None,
        }
    }

    /// A long press on the board, unless a prompt covers it.
    pub fn hold(&mut self, pixel: [f32; 2]) {
        let is_uncovered = self.stack.screen() + 1 == self.stack.layers.len();
        if let Some(board) = self.session().filter(|_| is_uncovered) {
            self.stack.attempt(&mut self.cx, |_, _| board.lock().hold(pixel));
        }
    }

    pub fn shortcuts(&self) -> Vec<(Keystroke, String)> {
        self.stack.layers.last().map(|layer| layer.shortcuts.clone()).unwrap_or_default()
    }

    pub fn items(&mut self, key: i64, range: Range<usize>) -> Vec<Item> {
        let layer = self.stack.layers.iter_mut().find(|layer| layer.key == key);
        layer.map(|layer| layer.items(range, &mut self.cx)).unwrap_or_default()
    }

    /// Brings the board on show up to date with the time, the settings and the size of its view.
    fn attend(&self) {
        if let Some(session) = self.session() {
            session.lock().attend(&self.cx);
        }
    }

    fn dispatch(&mut self, event: Event) {
        let screen = self.stack.screen();
        let top = self.stack.layers.len() - 1;
        let board = self.session().filter(|_| screen == top);
        self.in_background |= event == Event::Pause;
        if !self.stack.is_open && matches!(event, Event::Opened { .. } | Event::Pasted { .. }) {
            return;
        }
        self.cx.fields.clone_from(&self.stack.layers[top].fields);
        self.stack.attempt(&mut self.cx, |layers, cx| match event {
            Event::Resume { .. } | Event::Tick => Ok(()),
            Event::Pause => {
                layers[screen].page.hide(cx)?;
                // A backup of the phone may copy the database without its log.
                cx.store().checkpoint().or_else(|error| {
                    log::warn!("{error:?}");
                    Ok(())
                })
            }
            Event::Back => layers[top].page.back(cx),
            Event::Press { id } => match (spot_cell(&id), board) {
                (Some((x, y)), Some(board)) => board.lock().activate(x, y),
                _ => press(&id, None, layers, cx),
            },
            Event::Adjust { id, value } => press(&id, Some(value), layers, cx),
            Event::Edit { id, text } => {
                layers[top].fields.insert(id, text);
                Ok(())
            }
            Event::Key { key } => press_key(key, layers, cx),
            Event::Resize { width, height, density } => {
                cx.viewport = Viewport::new(width, height, density);
                Ok(())
            }
            Event::Touch { finger, phase, x, y } => {
                board.map_or(Ok(()), |board| board.lock().touch(finger, phase, x, y))
            }
            Event::Opened { name, bytes } => deliver(Incoming::File { name, bytes }, layers, cx),
            // Moves must not be played on a board that is out of sight.
            Event::Pasted { text } => deliver(Incoming::Text(text), &mut layers[screen..], cx),
            Event::Failed { details } => {
                Err(Error::Refused { sentence: t!(cx, "error-system"), details })
            }
        });
    }

    fn update_pages(&mut self) {
        for _ in 0..UPDATE_ROUNDS {
            let top_key = self.stack.layers.last().map(|layer| layer.key);
            self.attend();
            if let Some(session) = self.session() {
                let uncovered = self.stack.screen() + 1 == self.stack.layers.len();
                let active = uncovered && !self.in_background;
                self.stack.attempt(&mut self.cx, |_, _| session.lock().tick(active));
            }
            for index in self.stack.screen()..self.stack.layers.len() {
                self.stack.attempt(&mut self.cx, |layers, cx| {
                    cx.is_topmost = index + 1 == layers.len();
                    let Some(layer) = layers.get_mut(index) else { return Ok(()) };
                    cx.fields.clone_from(&layer.fields);
                    layer.page.update(cx)
                });
            }
            if top_key == self.stack.layers.last().map(|layer| layer.key) {
                break;
            }
        }
        if let Some(session) = self.session() {
            self.cx.feedback.absorb(mem::take(&mut session.lock().turn.feedback));
        }
    }

    fn report(&mut self) -> Update {
        let (index, top) = (self.stack.screen(), self.stack.layers.len() - 1);
        let (cx, layers) = (&mut self.cx, &mut self.stack.layers);
        let Shown::Screen(screen) = layers[index].render(index == 0, cx) else {
            unreachable!("a page that opened as a screen showed a prompt");
        };
        let prompt = match (top > index).then(|| layers[top].render(false, cx)) {
            Some(Shown::Prompt(prompt)) => Some(*prompt),
            // The prompt failed, and the screen that says so has taken its place.
            Some(Shown::Screen(_)) => return self.report(),
            None => None,
        };
        cx.remark.take_if(|remark| remark.until <= cx.now);
        let toast = cx.remark.as_ref().map(|remark| {
            cx.feedback.wake_at(remark.until);
            let command = remark.button.as_ref().map(|button| button.command.clone());
            Toast { text: remark.text.clone(), command }
        });
        let mut feedback = mem::take(&mut cx.feedback);
        feedback.effects.retain(|effect| match effect {
            Effect::PlaySound { .. } => cx.preferences.is_on(SOUND),
            Effect::Vibrate { .. } => cx.preferences.is_on(VIBRATION),
            Effect::Announce { .. } => cx.preferences.system.screen_reader,
            _ => true,
        });
        Update {
            screen: *screen,
            trail: layers[..index].iter().map(|layer| layer.key).collect(),
            prompt,
            toast,
            look: look(&cx.preferences),
            effects: feedback.effects,
            wake_in: feedback.wake.map(|at| (at - cx.now).clamp(1, i32::MAX.into()) as i32),
        }
    }
}

/// Runs the handler of a control that is on show. Anything else is stale, and is ignored.
fn press(id: &str, value: Option<i32>, layers: &mut [Layer], cx: &mut Cx) -> Result {
    let offers = |button: &super::Button| button.command.id == id;
    let remark = cx.remark.take_if(|remark| remark.button.as_ref().is_some_and(offers));
    if let Some(button) = remark.and_then(|remark| remark.button) {
        return (button.handler.0)(layers, cx);
    }
    let Some(top) = layers.last_mut() else { return Ok(()) };
    let Some(binding) = top.bindings.get(id).cloned() else {
        return if id == "back" { top.page.back(cx) } else { Ok(()) };
    };
    match (binding.values, value) {
        (Some(values), Some(value)) => cx.value = value.min(*values.end()).max(*values.start()),
        (None, None) => {}
        _ => return Ok(()),
    }
    if binding.closes {
        cx.close();
    }
    (binding.handler.0)(layers, cx)
}

fn press_key(key: Keystroke, layers: &mut [Layer], cx: &mut Cx) -> Result {
    let key = match key {
        Keystroke::Typed { text } => match text.to_lowercase().as_str() {
            "a" => Keystroke::Left,
            "w" => Keystroke::Up,
            "d" => Keystroke::Right,
            "s" => Keystroke::Down,
            other => Keystroke::Typed { text: other.to_owned() },
        },
        other => other,
    };
    let Some(top) = layers.last_mut() else { return Ok(()) };
    if top.page.key(&key, cx)? {
        return Ok(());
    }
    match top
        .shortcuts
        .iter()
        .find(|(shortcut, id)| *shortcut == key && top.bindings.contains_key(id))
    {
        Some((_, id)) => press(&id.clone(), None, layers, cx),
        None if key == Keystroke::Escape => top.page.back(cx),
        None => Ok(()),
    }
}

fn deliver(mut incoming: Incoming, layers: &mut [Layer], cx: &mut Cx) -> Result {
    for layer in layers.iter_mut().rev() {
        match layer.page.receive(incoming, cx)? {
            Some(declined) => incoming = declined,
            None => return Ok(()),
        }
    }
    files::receive(incoming, cx)
}
