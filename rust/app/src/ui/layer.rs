//! An open page, and the controls that it last put on show. Nothing else can be pressed.

use std::collections::HashMap;
use std::mem;
use std::ops::{Range, RangeInclusive};

use art::Icon;

use super::notices::error_screen;
use super::views::{Layout, Shape};
use super::{Ask, Body, Button, Cx, Handler, Page, Row, Surround, View, sprite_id};
use crate::error::guarded;
use crate::{
    BoardView, Command, Content, Control, Emphasis, Field, FieldKind, Item, Keystroke, Listing,
    Pad, Prompt, Screen,
};

#[derive(Clone)]
pub(super) struct Binding {
    pub handler: Handler,
    /// Pressing it closes the prompt that it is on.
    pub closes: bool,
    /// The values that a switch, a choice or a slider takes.
    pub values: Option<RangeInclusive<i32>>,
}

pub(super) enum Shown {
    Screen(Box<Screen>),
    Prompt(Box<Prompt>),
}

pub struct Layer {
    pub(super) key: i64,
    pub(super) page: Box<dyn Page>,
    pub(super) is_prompt: bool,
    pub(super) fields: HashMap<String, String>,
    pub(super) bindings: HashMap<String, Binding>,
    pub(super) shortcuts: Vec<(Keystroke, String)>,
    /// Fields that the shell shows empty whenever their page comes back into sight.
    secrets: Vec<String>,
    rows: Vec<Row>,
    count: usize,
    revision: i64,
}

impl Layer {
    pub(super) fn new(key: i64, page: Box<dyn Page>) -> Layer {
        Layer {
            key,
            page,
            is_prompt: false,
            fields: HashMap::new(),
            bindings: HashMap::new(),
            shortcuts: Vec::new(),
            secrets: Vec::new(),
            rows: Vec::new(),
            count: 0,
            revision: 0,
        }
    }

    pub(super) fn forget_secrets(&mut self) {
        for id in &self.secrets {
            self.fields.remove(id);
        }
    }

    pub(super) fn render(&mut self, outermost: bool, cx: &mut Cx) -> Shown {
        cx.fields.clone_from(&self.fields);
        let view = guarded(|| self.page.show(cx)).unwrap_or_else(|error| error_screen(&error, cx));
        self.bindings.clear();
        self.shortcuts.clear();
        self.secrets.clear();
        self.revision += 1;
        self.is_prompt = matches!(view, View::Prompt(_));
        match view {
            View::Screen(layout) => Shown::Screen(Box::new(self.screen(*layout, outermost, cx))),
            View::Prompt(ask) => Shown::Prompt(Box::new(self.prompt(*ask))),
        }
    }

    pub(super) fn items(&mut self, range: Range<usize>, cx: &mut Cx) -> Vec<Item> {
        let (own, end) = (self.rows.len(), range.end.min(self.count));
        let mut rows = self.rows[range.start.min(own).min(end)..end.min(own)].to_vec();
        let paged = range.start.max(own) - own..end.max(own) - own;
        if !paged.is_empty() {
            cx.fields.clone_from(&self.fields);
            match guarded(|| self.page.rows(paged, cx)) {
                Ok(more) => rows.extend(more),
                Err(error) => rows.push(Row::label(error.sentence(cx.language()))),
            }
        }
        rows.into_iter().zip(range).map(|(row, index)| self.item(row, index)).collect()
    }

    fn screen(&mut self, layout: Layout, outermost: bool, cx: &Cx) -> Screen {
        let back = (!outermost).then(|| Command {
            id: "back".to_owned(),
            label: t!(cx, "back"),
            icon: Some(sprite_id(art::Sprite::Icon(Icon::Back))),
            picture: None,
            enabled: true,
            emphasis: Emphasis::Plain,
            repeats: false,
        });
        Screen {
            key: self.key,
            name: layout.name.to_owned(),
            title: layout.title,
            subtitle: layout.subtitle,
            back,
            actions: self.commands(layout.actions),
            content: match layout.shape {
                Shape::Listing(body) => self.listing(body),
                Shape::Board(surround) => Content::Board { board: self.board(*surround, cx) },
            },
        }
    }

    fn listing(&mut self, body: Body) -> Content {
        for (index, row) in body.rows.iter().enumerate() {
            self.item(row.clone(), index);
        }
        self.count = body.rows.len() + body.paged;
        self.rows = body.rows;
        let listing = Listing {
            count: self.count as i32,
            revision: self.revision,
            focus: body.focus.min(self.count.saturating_sub(1)) as i32,
            note: body.note,
            commands: self.commands(body.commands),
        };
        match body.columns {
            None => Content::Rows { listing },
            Some(columns) => Content::Tiles { listing, columns: columns as i32 },
        }
    }

    fn board(&mut self, surround: Surround, cx: &Cx) -> BoardView {
        let pad = surround.pad.map(|arrows| {
            let [left, up, right, down] = arrows.map(|arrow| self.command(arrow));
            Pad { left, up, right, down }
        });
        let scrubber = surround.scrubber.map(|(scrubber, handler)| {
            self.bind(&scrubber.id, handler, false, Some(0..=scrubber.most));
            scrubber
        });
        BoardView {
            stats: surround.stats,
            message: surround.message,
            alarm: surround.alarm,
            remedy: surround.remedy.map(|button| self.command(button)),
            scrubber,
            pad,
            tools: self.commands(surround.tools),
            commands: self.commands(surround.commands),
            spoken: surround.spoken,
            spoken_actions: self.commands(surround.spoken_actions),
            explorable: cx.preferences.system.screen_reader,
        }
    }

    fn prompt(&mut self, ask: Ask) -> Prompt {
        let mut prompt = ask.prompt;
        prompt.fields.iter_mut().for_each(|field| self.field(field));
        Prompt { key: self.key, commands: self.commands(ask.buttons), ..prompt }
    }

    fn item(&mut self, row: Row, index: usize) -> Item {
        let mut item = row.item;
        if item.id.is_empty() {
            item.id = format!("row:{index}");
        }
        if item.spoken.is_empty() {
            format!("{}\n{}", item.title, item.detail).trim().clone_into(&mut item.spoken);
        }
        let values = match &mut item.control {
            Control::Heading | Control::Label | Control::Link => None,
            Control::Toggle { .. } => Some(0..=1),
            Control::Choice { options, .. } => Some(0..=options.len() as i32 - 1),
            Control::Slider { least, most, .. } => Some(*least..=*most),
            Control::Input { field } => {
                self.field(field);
                None
            }
        };
        if let Some(handler) = row.handler {
            self.bind(&item.id, handler, false, values);
        }
        Item { menu: row.menu.map(|button| self.command(button)), ..item }
    }

    fn field(&mut self, field: &mut Field) {
        let typed = self.fields.entry(field.id.clone()).or_insert(mem::take(&mut field.initial));
        if field.kind == FieldKind::Secret {
            self.secrets.push(field.id.clone());
        } else {
            field.initial.clone_from(typed);
        }
    }

    fn commands(&mut self, buttons: Vec<Button>) -> Vec<Command> {
        buttons.into_iter().map(|button| self.command(button)).collect()
    }

    fn command(&mut self, button: Button) -> Command {
        let Button { command, handler, keys, stays } = button;
        if command.enabled {
            self.bind(&command.id, handler, self.is_prompt && !stays, None);
        }
        self.shortcuts.extend(keys.into_iter().map(|key| (key, command.id.clone())));
        command
    }

    fn bind(
        &mut self,
        id: &str,
        handler: Handler,
        closes: bool,
        values: Option<RangeInclusive<i32>>,
    ) {
        self.bindings.insert(id.to_owned(), Binding { handler, closes, values });
    }
}
