//! The frame that every screen hangs in: pages, their controls, navigation and background work.

mod ask;
mod context;
mod controls;
mod engine;
mod jobs;
mod layer;
mod look;
mod notices;
mod page;
mod stack;
mod views;

pub use ask::Ask;
pub use context::{Cx, SharedStore, share};
pub use controls::{Button, Row, field, sprite_id, stat};
pub use engine::Engine;
pub use jobs::{Job, Monitor};
pub use look::figures;
pub use page::{Handler, Incoming, Page, on, open, run};
pub use views::{Body, Surround, View};
