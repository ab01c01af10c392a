//! The ways into the editor: a blank board, a stored level, a position, or the draft left behind.

use art::{Icon, Sprite};
use sokoban::editor::Sketch;
use sokoban::{Size, Solution, Tile};
use store::{LevelId, PackId, PackKind, StoredLevel};

use super::dialogs::size_question;
use super::easel::{Easel, Label};
use super::trial::WINS;
use super::{DRAFT, Editor};
use crate::error::Result;
use crate::places::Place;
use crate::play::{Warehouse, thumbnail};
use crate::ui::{Ask, Button, Cx, Row, open, run};
use crate::{Thumbnail, library};

const FIRST_SIZE: Size = Size { width: 8, height: 9 };

/// All that a draft begins with.
#[derive(Clone)]
struct Beginning {
    sketch: Sketch,
    label: Label,
    replaces: Option<LevelId>,
    solutions: Vec<String>,
}

impl Beginning {
    fn of(sketch: Sketch) -> Beginning {
        Beginning { sketch, label: Label::default(), replaces: None, solutions: Vec::new() }
    }

    /// Opens the editor on it, but asks first if that would lose work on another draft.
    fn offer(self, cx: &mut Cx) -> Result {
        let Some(other) = stored_draft(cx)?.filter(Easel::is_changed) else {
            return self.begin(cx);
        };
        let resume =
            Button::new("resume-draft", t!(cx, "editor-resume"), open(|cx| Editor::open(cx)));
        let discard =
            Button::new("discard", t!(cx, "editor-discard-it"), run(move |cx| self.begin(cx)));
        let question = Ask::question("draft-waiting", t!(cx, "editor-draft-waiting"))
            .text(t!(cx, "editor-draft-waiting-text", title = other.title(cx)))
            .thumbnail(thumbnail(&other.sketch().board()))
            .button(discard.danger())
            .button(resume.primary());
        cx.open(question);
        Ok(())
    }

    fn begin(&self, cx: &mut Cx) -> Result {
        let mut entries = vec![self.label.entry(), format!("start {}", self.sketch)];
        entries.extend(self.replaces.map(|id| format!("replaces {}", id.0)));
        cx.store().atomically(|store| {
            store.drop_journals(cx.player, DRAFT)?;
            store.rewrite(cx.player, DRAFT, &entries)?;
            store.rewrite(cx.player, WINS, &self.solutions)
        })?;
        cx.open(Editor::open(cx)?);
        Ok(())
    }
}

pub fn stored_draft(cx: &Cx) -> Result<Option<Easel>> {
    let entries = cx.store().journal(cx.player, DRAFT)?;
    Ok((!entries.is_empty()).then(|| Easel::replayed(&entries)))
}

/// Asks for a size, and starts on an empty room.
fn new_level(cx: &Cx) -> Ask {
    let begin = |size, cx: &mut Cx| Beginning::of(Sketch::blank(size)).offer(cx);
    size_question("new-level", t!(cx, "editor-new"), FIRST_SIZE, t!(cx, "editor-create"), begin, cx)
}

/// Edits a level in its place; or a copy of it, if it came with the app or is of another game.
fn edit(id: LevelId, cx: &mut Cx) -> Result {
    let level = cx.store().level_by_id(id)?;
    let is_copy = !is_own(&level, cx);
    if !is_copy && stored_draft(cx)?.is_some_and(|draft| draft.is_changed() && draft.is_of(&level))
    {
        cx.open(Editor::open(cx)?);
        return Ok(());
    }
    let sketch = sketch_of(&level)?;
    let copy = t!(cx, "editor-copy-of", title = library::level_title(&level, cx.language()));
    let beginning = Beginning {
        sketch,
        label: Label { title: if is_copy { copy } else { level.title }, author: level.author },
        replaces: (!is_copy).then_some(id),
        solutions: level.solutions,
    };
    beginning.offer(cx)
}

/// The row of a level's menu that leads to the editor. A draft that is being tried has none.
pub fn play_button(table: &Warehouse, place: Option<&Place>, cx: &Cx) -> Option<Button> {
    let (puzzle, game) = (&table.puzzle, &table.game);
    let stored = match place {
        Some(Place::Trial) => return None,
        Some(&Place::Play { pack }) => library::current_level(PackId(pack), cx).ok(),
        _ => None,
    };
    let own = stored.filter(|level| level.key == Some(puzzle.key) && is_own(level, cx));
    let beginning = |id, label, beginning: Beginning| {
        Button::new(id, label, run(move |cx| beginning.clone().offer(cx)))
    };
    let whole = if let Some(level) = own {
        edit_button(&level, cx)
    } else {
        let copy = Beginning {
            label: Label {
                title: t!(cx, "editor-copy-of", title = &puzzle.title),
                author: puzzle.author.clone(),
            },
            solutions: puzzle.solutions.iter().map(Solution::to_string).collect(),
            ..Beginning::of(Sketch::of(puzzle.level.board()))
        };
        beginning("edit-level", t!(cx, "editor-edit-copy"), copy)
    };
    let position = Beginning::of(Sketch::of(&game.level().board_at(game.position())));
    let ways = Ask::menu("edit-menu", t!(cx, "editor"))
        .button(whole.icon(Icon::Edit))
        .button(
            beginning("edit-position", t!(cx, "editor-edit-position"), position).icon(Icon::Copy),
        )
        .button(new_level_button(cx));
    Some(Button::new("editor", t!(cx, "editor"), open(move |_| Ok(ways.clone()))).icon(Icon::Edit))
}

fn is_own(level: &StoredLevel, cx: &Cx) -> bool {
    let pack = cx.store().pack(cx.player, level.pack);
    level.other_game.is_none() && pack.is_ok_and(|pack| pack.kind != PackKind::Bundled)
}

/// A stray character becomes floor, so that its level can be mended.
pub fn sketch_of(level: &StoredLevel) -> Result<Sketch> {
    let is_stray = |letter| letter != '\n' && Tile::from_xsb(letter).is_none();
    Ok(Sketch::of(&level.board.replace(is_stray, " ").parse()?))
}

pub fn edit_button(level: &StoredLevel, cx: &Cx) -> Button {
    let label = t!(cx, if is_own(level, cx) { "editor-edit-level" } else { "editor-edit-copy" });
    let id = level.id;
    Button::new("edit-level", label, run(move |cx| edit(id, cx))).icon(Icon::Edit)
}

pub fn new_level_button(cx: &Cx) -> Button {
    Button::new("new-level", t!(cx, "editor-new"), open(|cx| Ok(new_level(cx)))).icon(Icon::Add)
}

pub fn home_row(cx: &Cx) -> Result<Row> {
    Ok(match stored_draft(cx)? {
        Some(draft) => Row::link("editor", t!(cx, "editor"), open(|cx| Editor::open(cx)))
            .detail(t!(cx, "editor-draft", title = draft.title(cx)))
            .thumbnail(thumbnail(&draft.sketch().board()))
            .menu(new_level_button(cx)),
        None => Row::link("editor", t!(cx, "editor"), open(|cx| Ok(new_level(cx))))
            .detail(t!(cx, "editor-detail"))
            .thumbnail(Thumbnail::row(&[Sprite::Drawing])),
    })
}
