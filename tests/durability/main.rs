//! Nothing is lost: real `pushbox` processes on real files, killed, starved of room and crowded.
#![cfg(unix)]

mod commands;
mod damage;
mod kills;
mod no_room;
#[expect(dead_code, reason = "these tests use only a part of the driver")]
#[path = "../journeys/phone.rs"]
mod phone;
mod together;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde::Deserialize;
use store::Store;
use tempfile::TempDir;

const PUSHBOX: &str = env!("CARGO_BIN_EXE_pushbox");

/// The worker can roam the first three rows for ever, and never touch the box.
const YARD: &str = "\
########
#@     #
#      #
#      #
##### ##
# .$   #
########
";

/// A line that `pushbox play --json` prints.
#[derive(Debug, PartialEq, Deserialize)]
struct Shown {
    board: Vec<String>,
    moves: usize,
}

/// A folder with `yard.xsb` in it, and room for a data folder.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        let desk = Desk(TempDir::new().unwrap());
        fs::write(desk.path("yard.xsb"), YARD).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn data(&self) -> PathBuf {
        self.path("data")
    }

    fn database(&self) -> PathBuf {
        self.data().join(store::DATABASE)
    }

    fn pushbox(&self, arguments: &[&str]) -> Command {
        self.through(Command::new(PUSHBOX), arguments)
    }

    /// Gives `pushbox`'s arguments to a command that runs it.
    fn through(&self, mut command: Command, arguments: &[&str]) -> Command {
        command.args(arguments).args(["--json", "--data", "data"]).current_dir(self.0.path());
        command.env_remove("PUSHBOX_PASSWORD");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a command that must succeed, and returns what it printed.
    #[track_caller]
    fn run(&self, arguments: &[&str]) -> String {
        let output = self.pushbox(arguments).output().unwrap();
        assert!(output.status.success(), "{}", complaint(&output));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Plays the yard, and returns the count of moves at the end.
    #[track_caller]
    fn play(&self, commands: &str) -> usize {
        let output = feed(self.pushbox(PLAY), commands);
        assert!(output.status.success(), "{}", complaint(&output));
        shown(&output.stdout).last().unwrap().moves
    }

    /// Opens the database, which must be sound.
    #[track_caller]
    fn store(&self) -> Store {
        let (store, damage) = Store::open(&self.data()).unwrap();
        assert_eq!(damage, None);
        store.check().unwrap();
        store
    }

    /// The levels that were imported.
    fn levels(&self) -> usize {
        let store = self.store();
        let packs = store.packs(store.current_player().unwrap()).unwrap();
        let imported = packs.iter().filter(|pack| pack.slug.is_none());
        let player = store.current_player().unwrap();
        imported.map(|pack| store.levels(player, pack.id, 0, usize::MAX).unwrap().len()).sum()
    }

    /// Another desk with the same files, as they are.
    fn copy(&self) -> Desk {
        let copy = Desk::new();
        copy_files(self.0.path(), copy.0.path());
        copy
    }

    /// Writes `many.sok`, whose levels all differ and are won by `R`.
    fn write_pack(&self, levels: usize) {
        let level = |n: usize| {
            let bits = format!("{n:017b}").replace('0', " ").replace('1', "#");
            let wall = "#".repeat(19);
            format!("{wall}\n#@$.{0:14}#\n#{0:17}#\n#{bits}#\n{wall}\nTitle: L{n}.\n\n", "")
        };
        fs::write(self.path("many.sok"), (0..levels).map(level).collect::<String>()).unwrap();
    }
}

const PLAY: &[&str] = &["play", "yard.xsb"];
const IMPORT: &[&str] = &["import", "many.sok"];
const BACK_UP: &[&str] = &["backup", "all.backup"];
const RESTORE: &[&str] = &["restore", "all.backup"];

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_files(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// Starts a process with these commands, one a word, waiting on its standard input.
fn start(mut command: Command, commands: &str) -> Child {
    let mut child = command.spawn().unwrap();
    // A process that fails at once has closed the pipe, and its output says why.
    child.stdin.take().unwrap().write_all(commands.replace(' ', "\n").as_bytes()).ok();
    child
}

fn feed(command: Command, commands: &str) -> Output {
    start(command, commands).wait_with_output().unwrap()
}

fn lines_of(child: &mut Child) -> BufReader<ChildStdout> {
    BufReader::new(child.stdout.take().unwrap())
}

/// The whole lines that `pushbox play` printed.
fn shown(output: &[u8]) -> Vec<Shown> {
    let whole = output.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    output[..whole].lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

fn complaint(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// The process exited with status 1, and one line that has these words in it.
#[track_caller]
fn assert_refused(output: &Output, words: &str) {
    let said = complaint(output);
    assert!(said.contains(words) && said.lines().count() == 1, "{said}");
    assert_eq!(output.status.code(), Some(1));
}
