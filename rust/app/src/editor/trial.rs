//! Trying a draft on the screen where levels are played, and the wins that come of it.

use art::Icon;
use sokoban::editor::still_winning;
use sokoban::{Level, Solution, parse_lurd};
use store::{LevelKey, PlayerId, Store};

use super::start::stored_draft;
use crate::error::Result;
use crate::places::Place;
use crate::play::{Course, Play, Puzzle};
use crate::ui::{Button, Cx, run};

pub const WINS: &str = "draft:wins";
const GAME: &str = "draft:game";

pub fn keep_win(store: &Store, player: PlayerId, solution: &Solution) -> store::Result<()> {
    let (known, lurd) = (store.journal(player, WINS)?, solution.to_string());
    if known.contains(&lurd) { Ok(()) } else { store.append(player, WINS, &lurd, known.len()) }
}

/// Those of the draft's wins that win it as it is now, the shortest first.
pub fn wins(level: &Level, cx: &Cx) -> Result<Vec<Solution>> {
    let known = cx.store().journal(cx.player, WINS)?;
    let mut wins: Vec<Solution> =
        known.iter().filter_map(|lurd| still_winning(level, &parse_lurd(lurd)?)).collect();
    wins.sort_by_key(|win| (win.score().by_moves(), win.to_string()));
    wins.dedup();
    Ok(wins)
}

pub fn begin_trial(cx: &Cx) -> Result<Play> {
    cx.store().drop_journals(cx.player, GAME)?;
    resume_trial(cx)
}

pub fn resume_trial(cx: &Cx) -> Result<Play> {
    let easel = stored_draft(cx)?.ok_or(store::Error::NotFound)?;
    let level = Level::new(easel.sketch().board())?;
    let solutions = wins(&level, cx)?;
    let mut puzzle = Puzzle::new(level, easel.title(cx), solutions);
    puzzle.author = easel.label.author;
    puzzle.on_win =
        Some(Box::new(|store, turn, solution, _| keep_win(store, turn.player, solution)));
    Play::open(puzzle, Trial, cx)
}

struct Trial;

fn back_to_editor(id: &str, label: String) -> Button {
    let close = run(|cx| {
        cx.close();
        Ok(())
    });
    Button::new(id, label, close).icon(Icon::Edit).letter('e')
}

impl Course for Trial {
    fn subtitle(&self, cx: &Cx) -> String {
        t!(cx, "editor-trying")
    }

    fn guidance(&self, cx: &Cx) -> Option<String> {
        Some(t!(cx, "editor-trying-note"))
    }

    fn ends(&self, cx: &Cx) -> [Option<Button>; 2] {
        [None, Some(back_to_editor("edit", t!(cx, "editor-edit")))]
    }

    fn onward(&self, cx: &Cx) -> Result<Button> {
        Ok(back_to_editor("back-to-editor", t!(cx, "editor-return")))
    }

    /// Not the level's own, which may hold a game that the player is in the middle of.
    fn journal(&self, _: LevelKey) -> String {
        GAME.to_owned()
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Trial)
    }
}
