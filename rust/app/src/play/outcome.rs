//! The sheet that a win raises: the result against the best, and against par.

use art::{Icon, Sprite};
use sokoban::{Action, Score};
use store::Records;

use super::{Play, Replay, Warehouse};
use crate::ui::{Ask, Button, Cx, on, stat};
use crate::{Stat, Thumbnail};

/// The fewest moves and the fewest pushes, which may come from different games.
fn fewest(scores: impl Iterator<Item = Score>) -> Option<Score> {
    scores.reduce(|a, b| Score { moves: a.moves.min(b.moves), pushes: a.pushes.min(b.pushes) })
}

fn best(records: &Records) -> Option<Score> {
    fewest([&records.by_moves, &records.by_pushes].into_iter().flatten().map(|record| record.score))
}

fn pair(score: Option<Score>) -> String {
    score.map_or("–".to_owned(), |score| format!("{}/{}", score.moves, score.pushes))
}

pub fn best_stat(records: &Records, cx: &Cx) -> Stat {
    stat("best", t!(cx, "best"), &pair(best(records)))
}

/// One star for the win, two within half as much again as par, and three at par.
fn stars(score: Score, par: Option<Score>) -> usize {
    match par {
        Some(par) if score.moves > par.moves && score.pushes > par.pushes => {
            1 + usize::from(score.pushes * 2 <= par.pushes * 3)
        }
        _ => 3,
    }
}

pub fn won(table: &Warehouse, onward: Button, cx: &Cx) -> Ask {
    let (score, helped) = (table.game.score(), table.game.is_helped());
    let par = fewest(table.puzzle.solutions.iter().map(sokoban::Solution::score));
    let text = match best(&table.records_before) {
        _ if helped => t!(cx, "won-helped"),
        None => t!(cx, "won-first"),
        Some(old) => {
            let id = match (score.moves < old.moves, score.pushes < old.pushes) {
                (true, true) => "won-best-both",
                (true, false) => "won-best-moves",
                (false, true) => "won-best-pushes",
                (false, false) if score == old => "won-equal",
                (false, false) => "won-short-of-best",
            };
            t!(cx, id, moves = old.moves, pushes = old.pushes)
        }
    };
    let mut stats = vec![
        stat("moves", t!(cx, "moves"), &score.moves),
        stat("pushes", t!(cx, "pushes"), &score.pushes),
        best_stat(&table.records, cx),
    ];
    stats.extend(par.map(|_| stat("par", t!(cx, "par"), &pair(par))));
    let earned = [1, 2, 3].map(|star| Sprite::Star { earned: star <= stars(score, par) });
    let picture = if helped { Thumbnail::row(&[Sprite::Helped]) } else { Thumbnail::row(&earned) };
    let replay = on(|play: &mut Play, cx| {
        let steps = play.seat.lock().table.game.steps().to_vec();
        Replay::of(play, &steps, t!(cx, "replay"), cx).map(|replay| cx.open(replay))
    });
    let again = on(|play: &mut Play, _| play.perform(&Action::Restart));
    Ask::outcome("won", t!(cx, if helped { "won-title-helped" } else { "won-title" }))
        .thumbnail(picture)
        .text(text)
        .stats(stats)
        .button(Button::new("again", t!(cx, "play-again"), again).icon(Icon::Restart).letter('r'))
        .button(Button::new("replay", t!(cx, "replay"), replay).icon(Icon::Play))
        .button(onward.primary())
}
