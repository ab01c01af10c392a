//! `pushbox play`: one level, driven by commands on standard input.

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use pushbox_core::{Direction, GameSession, GameState, PushboxError};
use serde::Serialize;

use crate::output::{self, Failure};
use crate::{data, input};

const COMMANDS: &str = "u, d, l, r, tap X Y, undo, redo and restart";

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file
    file: PathBuf,
    /// The level, counting from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    level: usize,
}

#[derive(Serialize)]
struct Line<'a> {
    board: &'a [String],
    moves: i32,
    pushes: i32,
    won: bool,
}

pub fn run(arguments: &Arguments, folder: &str, json: bool) -> output::Result {
    let pack = input::read_pack(&arguments.file)?;
    input::level(&pack, arguments.level)?;
    let rows = &input::entry(&pack, arguments.level)?.rows;
    let store = data::open(folder)?;
    let game = data::repairing(&store, || store.play_board(rows))?;
    print(&game.state()?, json)?;
    for (index, line) in io::stdin().lock().split(b'\n').enumerate() {
        let line = String::from_utf8_lossy(&line?).to_lowercase();
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        if words.is_empty() {
            continue;
        }
        match data::repairing(&store, || obey(&game, &words))? {
            Some(state) => print(&state, json)?,
            None if io::stdin().is_terminal() => eprintln!("The commands are {COMMANDS}."),
            None => {
                let (number, said) = (index + 1, words.join(" "));
                let cause = format!("line {number}: \"{said:.40}\" is not one of {COMMANDS}");
                return Err(Failure::Input(cause));
            }
        }
    }
    Ok(())
}

/// `None` if the words are no command.
fn obey(game: &GameSession, words: &[&str]) -> Result<Option<GameState>, PushboxError> {
    let outcome = match *words {
        ["l"] => game.step(Direction::Left),
        ["u"] => game.step(Direction::Up),
        ["r"] => game.step(Direction::Right),
        ["d"] => game.step(Direction::Down),
        ["undo"] => game.undo(),
        ["redo"] => game.redo(),
        ["restart"] => game.restart(),
        ["tap", x, y] => match (x.parse(), y.parse()) {
            (Ok(x), Ok(y)) => game.tap(x, y),
            _ => return Ok(None),
        },
        _ => return Ok(None),
    };
    outcome.map(Some)
}

fn print(&GameState { ref board, moves, pushes, won }: &GameState, json: bool) -> output::Result {
    if json {
        return output::json(&Line { board, moves, pushes, won });
    }
    let ending = if won { " Solved!" } else { "" };
    output::line(format!("{}\nMoves {moves}, pushes {pushes}.{ending}\n", board.join("\n")))
}
