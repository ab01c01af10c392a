//! `pushbox mines generate` and `pushbox bubbles solve`, run as a script would run them.

use std::process::{Command, Output};

use serde_json::Value;

fn pushbox(arguments: &str, board: Option<&[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    if let Some(board) = board {
        std::fs::write(folder.path().join("board.txt"), board).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_pushbox"));
    command.args(arguments.split(' ')).current_dir(folder.path()).output().unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8_lossy(&output.stdout);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn complaint(output: &Output) -> String {
    let text = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!((output.status.code(), text.lines().count()), (Some(1), 1), "{output:?}");
    text
}

#[test]
fn generated_boards_differ_repeat_with_their_seed_and_match_their_codes() {
    let generate = |seed: u32| {
        lines(&pushbox(
            &format!("mines generate --size 12x7 --mines 20 --count 3 --seed {seed} --json"),
            None,
        ))
    };
    let (boards, again, others) = (generate(5), generate(5), generate(6));
    assert_eq!(boards.len(), 3);
    assert_ne!(boards[0]["rows"], boards[1]["rows"]);
    for (board, again) in boards.iter().zip(again) {
        assert_eq!(board["rows"], again["rows"]);
        assert!(others.iter().all(|other| other["rows"] != board["rows"]));
        assert_eq!(board["first"], serde_json::json!([6, 3]));
        let deal = mines::Deal::from_code(board["code"].as_str().unwrap()).unwrap();
        assert_eq!(board["rows"], Value::from(deal.lay(&|| false).unwrap().rows()));
    }
}

#[test]
fn impossible_mines_are_the_input_at_fault_and_a_garbled_size_is_wrong_usage() {
    assert!(
        complaint(&pushbox("mines generate --size 9x9 --mines 82", None)).contains("at most 71")
    );
    assert!(complaint(&pushbox("mines generate --size 256x9 --mines 9", None)).contains("not 256"));
    assert_eq!(pushbox("mines generate --size nine", None).status.code(), Some(2));
}

#[test]
fn a_solved_board_names_cells_from_the_top_left_as_they_then_stand() {
    let solve = "bubbles solve board.txt --rules samegame --time-limit 60 --threads 2 --json";
    let answer = &lines(&pushbox(solve, Some(b"700\n333\n177\n")))[0];
    let mut game = bubbles::Game::on("700\n333\n177".parse().unwrap(), bubbles::Style::SameGame, 0);
    for (x, y) in serde_json::from_value::<Vec<(usize, usize)>>(answer["moves"].clone()).unwrap() {
        assert!(game.play(y * 3 + x));
    }
    assert!(game.is_over());
    assert_eq!((&answer["score"], &answer["left"]), (&Value::from(game.score()), &Value::from(2)));
}

#[test]
fn a_malformed_board_is_named_by_its_row() {
    let solve = |board| complaint(&pushbox("bubbles solve board.txt --json", board));
    assert!(solve(Some(b"012\n012\n01\n")).contains("board.txt: row 3"));
    assert!(solve(Some(b"012\n0\xff2\n")).contains("row 2"));
    assert!(solve(None).contains("board.txt"));
    assert_eq!(pushbox("bubbles solve board.txt --time-limit nan", None).status.code(), Some(2));
}
