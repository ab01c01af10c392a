//! Buttons and rows: what crosses the bridge, together with the handler that stays behind.

use art::{Icon, Sprite};

use super::{Cx, Handler, run};
use crate::settings::Setting;
use crate::{Command, Control, Emphasis, Field, FieldKind, Item, Keystroke, Stat, Thumbnail};

pub fn sprite_id(sprite: Sprite) -> i32 {
    sprite.id().into()
}

pub fn stat(id: &str, label: String, value: &impl ToString) -> Stat {
    Stat { id: id.to_owned(), label, value: value.to_string() }
}

/// A field, whose text a handler reads with `Cx::field`.
pub fn field(id: &str, label: String, initial: &str, kind: FieldKind) -> Field {
    Field { id: id.to_owned(), label, initial: initial.to_owned(), kind }
}

#[derive(Clone)]
#[must_use]
pub struct Button {
    pub(super) command: Command,
    pub(super) handler: Handler,
    pub(super) keys: Vec<Keystroke>,
    pub(super) stays: bool,
}

impl Button {
    pub fn new(id: impl Into<String>, label: String, handler: Handler) -> Button {
        let command = Command {
            id: id.into(),
            label,
            icon: None,
            picture: None,
            enabled: true,
            emphasis: Emphasis::Plain,
            repeats: false,
        };
        Button { command, handler, keys: Vec::new(), stays: false }
    }

    /// A prompt's button that does nothing but close it.
    pub fn dismiss(id: &str, label: String) -> Button {
        Button::new(id, label, run(|_| Ok(())))
    }

    pub fn icon(mut self, icon: Icon) -> Button {
        self.command.icon = Some(sprite_id(Sprite::Icon(icon)));
        self
    }

    pub fn picture(mut self, sprite: Sprite) -> Button {
        self.command.picture = Some(sprite_id(sprite));
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Button {
        self.command.enabled = enabled;
        self
    }

    /// Enter presses it too.
    pub fn primary(mut self) -> Button {
        self.command.emphasis = Emphasis::Primary;
        self.key(Keystroke::Enter)
    }

    pub fn danger(mut self) -> Button {
        self.command.emphasis = Emphasis::Danger;
        self
    }

    pub fn selected(mut self, selected: bool) -> Button {
        self.command.emphasis = if selected { Emphasis::Selected } else { Emphasis::Plain };
        self
    }

    pub fn repeats(mut self) -> Button {
        self.command.repeats = true;
        self
    }

    /// Leaves its prompt open. Other buttons close theirs, unless the handler fails.
    pub fn stays(mut self) -> Button {
        self.stays = true;
        self
    }

    pub fn key(mut self, key: Keystroke) -> Button {
        self.keys.push(key);
        self
    }

    /// A shortcut, in either case. W, A, S, D and Q are taken.
    pub fn letter(self, letter: char) -> Button {
        self.key(Keystroke::Typed { text: letter.to_string() })
    }
}

/// A row of a list, or a tile of a grid.
#[derive(Clone)]
#[must_use]
pub struct Row {
    pub(super) item: Item,
    pub(super) handler: Option<Handler>,
    pub(super) menu: Option<Button>,
}

impl Row {
    fn new(id: String, title: String, control: Control, handler: Option<Handler>) -> Row {
        let item = Item {
            id,
            title,
            detail: String::new(),
            spoken: String::new(),
            icon: None,
            thumbnail: None,
            badge: None,
            progress: None,
            current: false,
            control,
            menu: None,
        };
        Row { item, handler, menu: None }
    }

    pub fn heading(title: String) -> Row {
        Row::new(String::new(), title, Control::Heading, None)
    }

    pub fn label(title: String) -> Row {
        Row::new(String::new(), title, Control::Label, None)
    }

    pub fn link(id: impl Into<String>, title: String, handler: Handler) -> Row {
        Row::new(id.into(), title, Control::Link, Some(handler))
    }

    /// A switch, a choice or a slider, whose handler finds the new value in `Cx::value`.
    pub fn control(id: &str, title: String, control: Control, handler: Handler) -> Row {
        Row::new(id.to_owned(), title, control, Some(handler))
    }

    pub fn input(field: Field) -> Row {
        Row::new(field.id.clone(), field.label.clone(), Control::Input { field }, None)
    }

    pub fn toggle(cx: &Cx, setting: Setting, title: String) -> Row {
        Row::setting(setting, title, Control::Toggle { on: cx.preferences.is_on(setting) })
    }

    pub fn choice(cx: &Cx, setting: Setting, title: String, options: Vec<String>) -> Row {
        Row::setting(
            setting,
            title,
            Control::Choice { options, chosen: cx.preferences.get(setting) },
        )
    }

    pub fn slider(cx: &Cx, setting: Setting, title: String) -> Row {
        let value = cx.preferences.get(setting);
        Row::setting(setting, title, Control::Slider { value, least: 0, most: setting.most })
    }

    pub fn setting(setting: Setting, title: String, control: Control) -> Row {
        Row::control(setting.name, title, control, run(move |cx| cx.set(setting, cx.value)))
    }

    pub fn detail(mut self, detail: String) -> Row {
        self.item.detail = detail;
        self
    }

    /// What a screen reader says, where the title and the detail are not enough.
    pub fn spoken(mut self, spoken: String) -> Row {
        self.item.spoken = spoken;
        self
    }

    pub fn icon(mut self, icon: Icon) -> Row {
        self.item.icon = Some(sprite_id(Sprite::Icon(icon)));
        self
    }

    pub fn thumbnail(mut self, thumbnail: Thumbnail) -> Row {
        self.item.thumbnail = Some(thumbnail);
        self
    }

    pub fn badge(mut self, badge: Option<Sprite>) -> Row {
        self.item.badge = badge.map(sprite_id);
        self
    }

    pub fn progress(mut self, done: usize, total: usize) -> Row {
        self.item.progress = Some(done as f32 / total.max(1) as f32);
        self
    }

    pub fn current(mut self, current: bool) -> Row {
        self.item.current = current;
        self
    }

    pub fn menu(mut self, menu: Button) -> Row {
        self.menu = Some(menu);
        self
    }
}
