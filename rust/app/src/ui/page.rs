//! A page is one screen or prompt. It describes itself, with a handler behind each control.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use super::layer::Layer;
use super::{Cx, Row, View};
use crate::error::{Error, Result};
use crate::places::Place;
use crate::{GameSession, Keystroke};

/// Text or a file that reached the app from outside.
pub enum Incoming {
    File { name: String, bytes: Vec<u8> },
    Text(String),
}

pub trait Page: Any + Send {
    /// Called after every event, so it should be quick.
    fn show(&self, cx: &Cx) -> Result<View>;

    /// The rows of a `Body::paged` listing.
    fn rows(&self, _range: Range<usize>, _cx: &Cx) -> Result<Vec<Row>> {
        Ok(Vec::new())
    }

    /// The board of a page that shows one. Touches and ticks go straight to it.
    fn session(&self) -> Option<GameSession> {
        None
    }

    /// Called after every event while the page is in sight, even under a prompt: look at jobs here.
    fn update(&mut self, _cx: &mut Cx) -> Result {
        Ok(())
    }

    /// Whether the key was used. If not, it presses the button that has it as a shortcut.
    fn key(&mut self, _key: &Keystroke, _cx: &mut Cx) -> Result<bool> {
        Ok(false)
    }

    /// Takes what came in, or hands it on to the page below. The library gets what no page takes.
    fn receive(&mut self, incoming: Incoming, _cx: &mut Cx) -> Result<Option<Incoming>> {
        Ok(Some(incoming))
    }

    fn back(&mut self, cx: &mut Cx) -> Result {
        cx.close();
        Ok(())
    }

    /// The page went out of sight: another screen covers it, or the app left the foreground.
    fn hide(&mut self, _cx: &mut Cx) -> Result {
        Ok(())
    }

    /// The page is being closed.
    fn leave(&mut self, _cx: &mut Cx) -> Result {
        Ok(())
    }

    /// How to open this page again at the next launch.
    fn place(&self) -> Option<Place> {
        None
    }
}

type Work = dyn Fn(&mut [Layer], &mut Cx) -> Result + Send + Sync;

/// What a control does.
#[derive(Clone)]
pub struct Handler(pub(super) Arc<Work>);

pub fn run(work: impl Fn(&mut Cx) -> Result + Send + Sync + 'static) -> Handler {
    Handler(Arc::new(move |_, cx| work(cx)))
}

/// A handler that works on the topmost page of its type, which a prompt can use to reach its screen.
pub fn on<P: Page>(work: impl Fn(&mut P, &mut Cx) -> Result + Send + Sync + 'static) -> Handler {
    Handler(Arc::new(move |layers, cx| work(topmost(layers)?, cx)))
}

/// A handler that opens a page.
pub fn open<P: Page>(make: impl Fn(&mut Cx) -> Result<P> + Send + Sync + 'static) -> Handler {
    run(move |cx| {
        let page = make(cx)?;
        cx.open(page);
        Ok(())
    })
}

pub(super) fn topmost<P: Page>(layers: &mut [Layer]) -> Result<&mut P> {
    let mut pages = layers.iter_mut().rev().map(|layer| &mut *layer.page as &mut dyn Any);
    let missing = || Error::Internal(format!("{} is not open", std::any::type_name::<P>()));
    pages.find_map(|page| page.downcast_mut()).ok_or_else(missing)
}
