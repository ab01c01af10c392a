//! The terminal game as a program. Its screens are tested beside its source.

use std::process::Command;

#[test]
fn without_a_terminal_the_game_says_so_in_one_line_and_stores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pushbox"));
    let output = command.arg("--data").arg(folder.path()).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1));
    assert!(error.contains("needs a terminal") && output.stdout.is_empty());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
