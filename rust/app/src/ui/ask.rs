//! A dialog or a sheet. One that never changes is a page by itself.

use art::Sprite;

use super::{Button, Cx, Page, View};
use crate::error::Result;
use crate::{Busy, Field, Prompt, PromptStyle, Stat, Thumbnail};

#[derive(Clone)]
#[must_use]
pub struct Ask {
    pub(super) prompt: Prompt,
    pub(super) buttons: Vec<Button>,
}

impl Ask {
    pub fn question(name: &str, title: String) -> Ask {
        Ask::new(name, PromptStyle::Question, title)
    }

    pub fn menu(name: &str, title: String) -> Ask {
        Ask::new(name, PromptStyle::Menu, title)
    }

    pub fn outcome(name: &str, title: String) -> Ask {
        Ask::new(name, PromptStyle::Outcome, title)
    }

    /// Something to read, with one button to close it.
    pub fn notice(name: &str, title: String, text: String, cx: &Cx) -> Ask {
        Ask::question(name, title).text(text).button(Button::dismiss("ok", t!(cx, "ok")).primary())
    }

    fn new(name: &str, style: PromptStyle, title: String) -> Ask {
        let prompt = Prompt {
            key: 0,
            name: name.to_owned(),
            style,
            picture: None,
            title,
            text: String::new(),
            stats: Vec::new(),
            busy: Busy::Idle,
            fields: Vec::new(),
            commands: Vec::new(),
        };
        Ask { prompt, buttons: Vec::new() }
    }

    pub fn text(mut self, text: String) -> Ask {
        self.prompt.text = text;
        self
    }

    pub fn thumbnail(mut self, thumbnail: Thumbnail) -> Ask {
        self.prompt.picture = Some(thumbnail);
        self
    }

    pub fn picture(self, sprite: Sprite) -> Ask {
        self.thumbnail(Thumbnail::row(&[sprite]))
    }

    pub fn stats(mut self, stats: Vec<Stat>) -> Ask {
        self.prompt.stats = stats;
        self
    }

    pub fn busy(mut self, busy: Busy) -> Ask {
        self.prompt.busy = busy;
        self
    }

    pub fn field(mut self, field: Field) -> Ask {
        self.prompt.fields.push(field);
        self
    }

    pub fn button(self, button: Button) -> Ask {
        self.buttons([button])
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Ask {
        self.buttons.extend(buttons);
        self
    }

    pub fn cancel(self, cx: &Cx) -> Ask {
        self.button(Button::dismiss("cancel", t!(cx, "cancel")))
    }

    pub fn view(self) -> View {
        View::Prompt(Box::new(self))
    }
}

impl Page for Ask {
    fn show(&self, _: &Cx) -> Result<View> {
        Ok(self.clone().view())
    }
}
