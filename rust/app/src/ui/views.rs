//! How a page describes itself: a list, a grid, a board or a prompt.

use super::{Ask, Button, Handler, Row};
use crate::{Scrubber, Stat};

#[must_use]
pub enum View {
    Screen(Box<Layout>),
    Prompt(Box<Ask>),
}

pub struct Layout {
    pub name: &'static str,
    pub title: String,
    pub subtitle: String,
    pub actions: Vec<Button>,
    pub shape: Shape,
}

pub enum Shape {
    Listing(Body),
    Board(Box<Surround>),
}

impl View {
    pub fn listing(name: &'static str, title: String, body: Body) -> View {
        View::screen(name, title, Shape::Listing(body))
    }

    pub fn board(name: &'static str, title: String, surround: Surround) -> View {
        View::screen(name, title, Shape::Board(Box::new(surround)))
    }

    fn screen(name: &'static str, title: String, shape: Shape) -> View {
        let (subtitle, actions) = (String::new(), Vec::new());
        View::Screen(Box::new(Layout { name, title, subtitle, actions, shape }))
    }

    pub fn subtitle(mut self, subtitle: String) -> View {
        if let View::Screen(layout) = &mut self {
            layout.subtitle = subtitle;
        }
        self
    }

    /// Adds an icon to the top bar, which has room for three.
    pub fn action(mut self, button: Button) -> View {
        if let View::Screen(layout) = &mut self {
            layout.actions.push(button);
        }
        self
    }
}

/// The content of a list or a grid.
#[derive(Default)]
#[must_use]
pub struct Body {
    pub(super) rows: Vec<Row>,
    pub(super) paged: usize,
    pub(super) columns: Option<usize>,
    pub(super) focus: usize,
    pub(super) note: String,
    pub(super) commands: Vec<Button>,
}

impl Body {
    pub fn rows(rows: Vec<Row>) -> Body {
        Body { rows, ..Body::default() }
    }

    /// After its own rows come this many more, which `Page::rows` gives as they are wanted.
    pub fn paged(self, count: usize) -> Body {
        Body { paged: count, ..self }
    }

    /// Makes it a grid of so many columns, or of as many as fit if that is 0.
    pub fn tiles(self, columns: usize) -> Body {
        Body { columns: Some(columns), ..self }
    }

    pub fn focus(self, focus: usize) -> Body {
        Body { focus, ..self }
    }

    pub fn note(self, note: String) -> Body {
        Body { note, ..self }
    }

    pub fn commands(self, commands: Vec<Button>) -> Body {
        Body { commands, ..self }
    }
}

/// What surrounds a board: `BoardView`, with handlers.
#[derive(Default)]
pub struct Surround {
    pub stats: Vec<Stat>,
    pub message: String,
    pub alarm: bool,
    pub remedy: Option<Button>,
    pub scrubber: Option<(Scrubber, Handler)>,
    /// Left, up, right and down.
    pub pad: Option<[Button; 4]>,
    pub tools: Vec<Button>,
    pub commands: Vec<Button>,
    pub spoken: String,
    pub spoken_actions: Vec<Button>,
}
