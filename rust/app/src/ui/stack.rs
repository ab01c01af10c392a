//! The open pages, and how they change: screens at the bottom, with any prompts on top.

use std::collections::VecDeque;
use std::mem;

use store::Store;

use super::context::Request;
use super::layer::Layer;
use super::notices::{Blocked, damage_notice, error_prompt};
use super::{Ask, Cx, Page};
use crate::error::{Error, Result, guarded};
use crate::general::Home;
use crate::library;
use crate::places::{self, Place};
use crate::players::SignIn;

#[derive(Default)]
pub(super) struct Stack {
    pub layers: Vec<Layer>,
    last_key: i64,
    /// The store is the real one, and not the empty stand-in that it starts as.
    pub is_open: bool,
    /// What the next launch would open, as it was last stored.
    remembered: Vec<Place>,
}

impl Stack {
    /// The index of the screen on show.
    pub fn screen(&self) -> usize {
        self.layers.iter().rposition(|layer| !layer.is_prompt).unwrap_or(0)
    }

    /// Runs some work and carries out its requests; or, if it fails, tells the player why.
    pub fn attempt(&mut self, cx: &mut Cx, work: impl FnOnce(&mut [Layer], &mut Cx) -> Result) {
        let mut outcome = guarded(|| work(&mut self.layers, cx));
        let mut pending = VecDeque::new();
        loop {
            let requests = mem::take(&mut cx.requests);
            match outcome {
                Ok(()) => pending = requests.into_iter().chain(pending).collect(),
                Err(error) if error.is_cancellation() => {}
                Err(error) => {
                    log::warn!("{error:?}");
                    self.report(error_prompt(&error, cx), cx);
                }
            }
            let Some(request) = pending.pop_front() else { break };
            outcome = guarded(|| self.carry_out(request, cx));
        }
    }

    /// Stores the way back to the open screens. Losing it loses no move, so a failure is only logged.
    pub fn remember(&mut self, cx: &Cx) {
        let places: Vec<Place> =
            self.layers.iter().filter_map(|layer| layer.page.place()).collect();
        if self.is_open && places != self.remembered {
            match places::save(&places, cx) {
                Ok(()) => self.remembered = places,
                Err(error) => log::warn!("{error:?}"),
            }
        }
    }

    /// Leaves nothing open but a screen that names the error, and offers to launch again.
    pub fn block(&mut self, error: Error, cx: &mut Cx) {
        self.is_open = false;
        self.layers.clear();
        self.open(Box::new(Blocked(error)), cx);
    }

    /// A fault that comes back at every event must not bury the screen in prompts.
    fn report(&mut self, prompt: Ask, cx: &mut Cx) {
        let top = self.layers.last().map(|layer| &*layer.page as &dyn std::any::Any);
        let shown = top.and_then(|page| page.downcast_ref::<Ask>());
        if shown.is_none_or(|shown| shown.prompt != prompt.prompt) {
            self.open(Box::new(prompt), cx);
        }
    }

    fn carry_out(&mut self, request: Request, cx: &mut Cx) -> Result {
        match request {
            Request::Open(page) => self.open(page, cx),
            Request::Close => self.close_to(self.layers.len().saturating_sub(1).max(1), cx),
            Request::ClosePrompts => self.close_to(self.screen() + 1, cx),
            Request::Go(places) => {
                self.close_to(1, cx);
                for place in places {
                    self.open(place.open(cx)?, cx);
                }
            }
            Request::Launch => {
                self.layers.clear();
                cx.remark = None;
                if let Err(error) = guarded(|| self.launch(cx)) {
                    self.block(error, cx);
                }
            }
            Request::Tell(work) => work(&mut self.layers, cx)?,
        }
        Ok(())
    }

    /// Opens the database if it isn't open, and repairs it if any call has met damage in it.
    fn launch(&mut self, cx: &mut Cx) -> Result {
        let mut damage = None;
        if !self.is_open {
            let store;
            (store, damage) = Store::open(&cx.folder)?;
            cx.shared_store = super::context::share(store);
            self.is_open = true;
        }
        let mut outcome = self.open_first_pages(cx);
        if cx.store().has_met_damage() {
            damage = cx.store().repair()?.or(damage);
            outcome = self.open_first_pages(cx);
        }
        if let Some(damage) = damage.filter(|_| outcome.is_ok()) {
            self.open(Box::new(damage_notice(&damage, cx)), cx);
        }
        outcome
    }

    fn open_first_pages(&mut self, cx: &mut Cx) -> Result {
        self.layers.clear();
        self.remembered = Vec::new();
        library::install_bundled(&cx.store())?;
        cx.player = cx.shared_store.lock().current_player()?;
        cx.preferences.load(&cx.shared_store.lock(), cx.player)?;
        if cx.store().must_sign_in(cx.player, cx.pass.as_ref())? {
            self.open(Box::new(SignIn), cx);
            return Ok(());
        }
        self.open(Box::new(Home), cx);
        // A place that is gone, such as a deleted pack, ends the way back where it stands.
        for place in places::load(cx)? {
            let Ok(page) = guarded(|| place.open(cx)) else { break };
            self.open(page, cx);
            self.remembered.push(place);
        }
        Ok(())
    }

    fn open(&mut self, page: Box<dyn Page>, cx: &mut Cx) {
        self.last_key += 1;
        let mut layer = Layer::new(self.last_key, page);
        layer.render(self.layers.is_empty(), cx);
        if !layer.is_prompt {
            self.close_to(self.screen() + 1, cx);
        }
        if let Some(covered) = self.layers.last_mut() {
            covered.forget_secrets();
            if !layer.is_prompt {
                log_failure(guarded(|| covered.page.hide(cx)));
            }
        }
        self.layers.push(layer);
    }

    fn close_to(&mut self, depth: usize, cx: &mut Cx) {
        for mut layer in self.layers.split_off(depth.min(self.layers.len())).into_iter().rev() {
            log_failure(guarded(|| layer.page.leave(cx)));
        }
    }
}

/// A page that can't tidy up must still be left, or the player would have no way out.
fn log_failure(outcome: Result) {
    if let Err(error) = outcome {
        log::warn!("{error:?}");
    }
}
