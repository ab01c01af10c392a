//! The editor's menu and questions.

use art::Icon;
use sokoban::Size;
use sokoban::editor::{Edit, LEAST_SIDE};

use super::easel::{Easel, Label};
use super::help::Help;
use super::saving::discard;
use super::{Editor, largest_side};
use crate::FieldKind;
use crate::error::{Error, Result};
use crate::files::Export;
use crate::ui::{Ask, Button, Cx, Handler, field, on, open, run};

const LONGEST_LABEL: usize = 200;
const ZOOM: f32 = 1.5;

/// A level that is already larger than the setting allows may stay so.
pub fn size_question(
    name: &str,
    title: String,
    size: Size,
    confirm: String,
    then: impl Fn(Size, &mut Cx) -> Result + Send + Sync + 'static,
    cx: &Cx,
) -> Ask {
    let most = largest_side(cx).max(size.width).max(size.height);
    let accept = run(move |cx| {
        let read = |id| {
            cx.field(id).trim().parse().ok().filter(|cells| (LEAST_SIDE..=most).contains(cells))
        };
        let Some((width, height)) = read("width").zip(read("height")) else {
            return Err(Error::refused(t!(cx, "editor-bad-size", least = LEAST_SIDE, most = most)));
        };
        then(Size { width, height }, cx)
    });
    Ask::question(name, title)
        .text(t!(cx, "editor-size-range", least = LEAST_SIDE, most = most))
        .field(field("width", t!(cx, "editor-width"), &size.width.to_string(), FieldKind::Digits))
        .field(field(
            "height",
            t!(cx, "editor-height"),
            &size.height.to_string(),
            FieldKind::Digits,
        ))
        .cancel(cx)
        .button(Button::new("ok", confirm, accept).primary())
}

/// A handler that raises a prompt about the draft as it then is.
pub fn asking(ask: fn(&Easel, &Cx) -> Ask) -> Handler {
    on(move |editor: &mut Editor, cx| {
        cx.open(ask(&editor.seat.lock().table, cx));
        Ok(())
    })
}

pub fn editing(edit: Edit) -> Handler {
    on(move |editor: &mut Editor, _| editor.perform(&edit))
}

fn saving(as_new: bool) -> Handler {
    on(move |editor: &mut Editor, cx| editor.seat.lock().table.save(as_new, cx))
}

pub fn menu(easel: &Easel, cx: &Cx) -> Ask {
    let zooming = |factor| {
        on(move |editor: &mut Editor, _| {
            editor.seat.lock().zoom(factor);
            Ok(())
        })
    };
    let share = on(|editor: &mut Editor, cx| {
        let entry = editor.seat.lock().table.as_written(cx)?;
        Export::level(entry, cx).map(|export| cx.open(export))
    });
    let button = |id, label, icon, handler| Button::new(id, t!(cx, label), handler).icon(icon);
    Ask::menu("editor-menu", easel.title(cx))
        .button(button("resize", "editor-resize", Icon::Resize, asking(resize)).letter('e'))
        .button(button("rotate", "editor-rotate", Icon::Rotate, editing(Edit::Rotate)).letter('r'))
        .button(button("mirror", "editor-mirror", Icon::Mirror, editing(Edit::Mirror)).letter('f'))
        .button(button("zoom-in", "editor-zoom-in", Icon::ZoomIn, zooming(ZOOM)))
        .button(button("zoom-out", "editor-zoom-out", Icon::ZoomOut, zooming(1.0 / ZOOM)))
        .buttons(
            easel
                .replaces
                .map(|_| button("save-copy", "editor-save-copy", Icon::Copy, saving(true))),
        )
        .button(button("share", "share", Icon::Share, share).enabled(easel.review.is_ok()))
        .button(button("help", "editor-help", Icon::Help, open(|_| Ok(Help))))
        .button(button("discard", "editor-discard", Icon::Delete, asking(discarding)).danger())
}

fn resize(easel: &Easel, cx: &Cx) -> Ask {
    let resize = |size, cx: &mut Cx| {
        cx.tell(move |editor: &mut Editor, _| editor.perform(&Edit::Resize(size)));
        Ok(())
    };
    size_question(
        "resize",
        t!(cx, "editor-resize"),
        easel.sketch().size(),
        t!(cx, "ok"),
        resize,
        cx,
    )
}

pub fn label(easel: &Easel, cx: &Cx) -> Ask {
    let accept = on(|editor: &mut Editor, cx| {
        let read = |id| -> String {
            let words: Vec<&str> = cx.field(id).split(char::is_control).collect();
            words.join(" ").trim().chars().take(LONGEST_LABEL).collect()
        };
        let label = Label { title: read("title"), author: read("author") };
        editor.seat.act(|easel, _| (label != easel.label).then(|| label.entry()))
    });
    Ask::question("label", t!(cx, "editor-label"))
        .field(field("title", t!(cx, "editor-title"), &easel.label.title, FieldKind::Words))
        .field(field("author", t!(cx, "editor-author"), &easel.label.author, FieldKind::Words))
        .cancel(cx)
        .button(Button::new("ok", t!(cx, "ok"), accept).primary())
}

/// Saves, but asks first if the level can't be played.
pub fn save_button(easel: &Easel, cx: &Cx) -> Button {
    let handler = if easel.review.is_ok() { saving(false) } else { asking(save_unfinished) };
    Button::new("save", t!(cx, "editor-save"), handler).icon(Icon::Save).letter('v')
}

fn save_unfinished(easel: &Easel, cx: &Cx) -> Ask {
    Ask::question("unfinished", t!(cx, "editor-unfinished"))
        .text(easel.flaw(cx.language()).unwrap_or_default())
        .button(Button::new("save", t!(cx, "editor-save-anyway"), saving(false)))
        .button(Button::dismiss("cancel", t!(cx, "editor-keep-editing")).primary())
}

fn discarding(_: &Easel, cx: &Cx) -> Ask {
    Ask::question("discard-draft", t!(cx, "editor-discard-question"))
        .text(t!(cx, "editor-discard-text"))
        .button(Button::dismiss("cancel", t!(cx, "editor-keep-editing")))
        .button(Button::new("discard", t!(cx, "editor-discard-it"), run(discard)).danger())
}
