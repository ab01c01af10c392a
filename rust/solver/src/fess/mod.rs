//! Feature space search, which wins large levels by moving one box a long way at a time.

mod advisors;
mod cells;
mod features;
mod hotspots;
mod lane;
mod novelty;
mod order;
mod outline;
mod plan;
mod planner;
mod progress;
mod style;

pub use features::Survey;
pub use lane::Fess;
pub use style::{Guide, Sinks, Style};
