//! What a screen reader says about a game of Sokoban.

use sokoban::{Action, Cell, Dir, Game, Ground, Score};

use crate::session::Turn;

pub fn direction(dir: Dir, turn: &Turn) -> String {
    t!(turn, ["left", "up", "right", "down"][turn.on_screen(dir) as usize])
}

pub fn cell(game: &Game, cell: Cell, turn: &Turn) -> Option<String> {
    let (level, position) = (game.level(), game.position());
    let goal = usize::from(level.is_goal(cell));
    let id = match level.ground(cell) {
        Ground::Outside => return None,
        Ground::Wall => "cell-wall",
        Ground::Floor if position.worker() == cell => ["cell-worker", "cell-worker-on-goal"][goal],
        Ground::Floor if position.has_box(cell) => ["cell-box", "cell-box-on-goal"][goal],
        Ground::Floor => ["cell-floor", "cell-goal"][goal],
    };
    Some(t!(turn, id))
}

/// Where the worker is, what is beside it, and how the level stands.
pub fn board(game: &Game, turn: &Turn) -> String {
    let (level, worker) = (game.level(), game.position().worker());
    let [left, up, right, down] = Dir::ALL.map(|on_screen| {
        let next = level.next(worker, turn.on_board(on_screen));
        next.and_then(|next| cell(game, next, turn)).unwrap_or_else(|| t!(turn, "cell-wall"))
    });
    let place = turn.place(level.size(), worker);
    let beside =
        t!(turn, "spoken-worker", place = place, left = left, up = up, right = right, down = down);
    format!("{beside} {}", tally(game, turn))
}

/// What an action has just done to a game that had the score `before`.
pub fn action(action: &Action, before: Score, game: &Game, turn: &Turn) -> String {
    let (score, last) = (game.score(), game.steps().last());
    let place = turn.place(game.level().size(), game.position().worker());
    let done = match (action, last) {
        (Action::Undo, _) => t!(turn, "spoken-undone", place = place),
        (Action::Restart, _) => t!(turn, "spoken-restarted", place = place),
        (Action::Redo | Action::Seek(_), _) | (_, None) => {
            t!(turn, "spoken-at-move", moves = score.moves, place = place)
        }
        (_, Some(step)) if score.pushes > before.pushes => {
            let pushed = game.level().next(game.position().worker(), step.dir).unwrap_or_default();
            let id =
                if game.level().is_goal(pushed) { "spoken-pushed-home" } else { "spoken-pushed" };
            let place = turn.place(game.level().size(), pushed);
            t!(turn, id, direction = direction(step.dir, turn), place = place)
        }
        (_, Some(step)) if score.moves == before.moves + 1 => {
            t!(turn, "spoken-stepped", direction = direction(step.dir, turn), place = place)
        }
        (_, Some(_)) => t!(turn, "spoken-walked", place = place),
    };
    if score.pushes == before.pushes { done } else { format!("{done} {}", tally(game, turn)) }
}

fn tally(game: &Game, turn: &Turn) -> String {
    let (done, total) = (game.position().boxes_on_goals(), game.level().box_count());
    t!(turn, "spoken-tally", done = done, total = total)
}
