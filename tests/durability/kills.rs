//! Processes killed with SIGKILL at random moments. `PUSHBOX_KILLS` sets how many in all.

use std::fs;
use std::io::{BufRead, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use store::Store;

use crate::{BACK_UP, Desk, IMPORT, PLAY, RESTORE, Shown, complaint, lines_of, shown, start};

const LEVELS: usize = 400;
const COMMANDS: usize = 200;

/// So many tenths of the kills.
fn share(tenths: usize) -> usize {
    let kills = std::env::var("PUSHBOX_KILLS").map_or(200, |kills| kills.parse().unwrap());
    usize::div_ceil(kills * tenths, 10)
}

/// Whether it was still running. One that had finished must have succeeded.
fn kill(mut child: Child) -> bool {
    child.kill().unwrap();
    let output = child.wait_with_output().unwrap();
    let killed = output.status.signal().is_some();
    assert!(killed || output.status.success(), "{}", complaint(&output));
    killed
}

/// The cells that the worker has stood on, with no help from the game's own rules.
#[derive(Clone)]
struct Trail(Vec<(usize, usize)>);

impl Trail {
    /// Takes a step or takes one back, and returns the command for it.
    fn wander(&mut self, rng: &mut ChaCha8Rng) -> &'static str {
        let (x, y) = self.0[self.0.len() - 1];
        let (command, to) = match rng.random_range(0..5) {
            0 if x > 1 => ("l", Some((x - 1, y))),
            1 if x < 6 => ("r", Some((x + 1, y))),
            2 if y > 1 => ("u", Some((x, y - 1))),
            3 if y < 3 => ("d", Some((x, y + 1))),
            4 if self.0.len() > 1 => ("undo", None),
            _ => return self.wander(rng),
        };
        match to {
            Some(cell) => self.0.push(cell),
            None => self.0.truncate(self.0.len() - 1),
        }
        command
    }

    fn is(&self, shown: &Shown) -> bool {
        let (x, y) = self.0[self.0.len() - 1];
        shown.moves == self.0.len() - 1 && shown.board[y].as_bytes()[x] == b'@'
    }
}

#[test]
fn killed_in_play_it_reopens_with_every_confirmed_move() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut desk, mut trail) = (Desk::new(), Trail(Vec::new()));
    let began = Instant::now();
    desk.play("");
    let first_launch = began.elapsed();
    let (mut in_mid_game, mut moves) = (0, 0);
    for round in 0..share(5) {
        let is_first_launch = round % 20 == 0;
        if is_first_launch {
            (desk, trail) = (Desk::new(), Trail(vec![(1, 1)]));
        }
        let (mut trails, mut commands) = (vec![trail.clone()], Vec::new());
        for _ in 0..COMMANDS {
            commands.push(trail.wander(&mut rng));
            trails.push(trail.clone());
        }
        let mut child = start(desk.pushbox(PLAY), &commands.join(" "));
        let (mut output, mut printed) = (lines_of(&mut child), Vec::new());
        if is_first_launch || round % 4 == 0 {
            let span = if is_first_launch { first_launch } else { first_launch / 8 };
            sleep(span.mul_f64(rng.random()));
        } else {
            for _ in 0..rng.random_range(1..COMMANDS) {
                output.read_until(b'\n', &mut printed).unwrap();
            }
            sleep(Duration::from_micros(rng.random_range(0..300)));
        }
        kill(child);
        output.read_to_end(&mut printed).unwrap();
        let printed = shown(&printed);
        assert!(trails.iter().zip(&printed).all(|(trail, shown)| trail.is(shown)), "round {round}");
        let confirmed = printed.len().saturating_sub(1);

        // A copy is reopened, so that the next process meets the log just as this one left it.
        let copy = desk.copy();
        let reopened = shown(copy.run(PLAY).as_bytes()).remove(0);
        copy.store();
        let stored = trails.into_iter().skip(confirmed).take(2).find(|trail| trail.is(&reopened));
        trail = stored.unwrap_or_else(|| panic!("round {round} lost a move: {reopened:?}"));
        in_mid_game += usize::from((1..COMMANDS).contains(&confirmed));
        moves += confirmed;
    }
    println!("play: {} kills, {in_mid_game} in mid-game, {moves} moves confirmed", share(5));
    assert!(in_mid_game > 0);
}

/// Kills a command `kills` times, on copies of a desk: half at any moment, and half just as it
/// starts to write the file `watched`. `check` is told whether it had confirmed its work.
fn kill_often(
    desk: &Desk,
    arguments: &[&str],
    watched: &str,
    kills: usize,
    check: impl Fn(&Desk, bool),
) {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let (trial, began) = (desk.copy(), Instant::now());
    trial.run(arguments);
    let mut whole = began.elapsed();
    check(&trial, true);
    let mut done = 0;
    while done < kills {
        let copy = desk.copy();
        let mut child = start(copy.pushbox(arguments), "");
        if rng.random() {
            sleep(whole.mul_f64(rng.random()));
        } else {
            let is_written = || fs::metadata(copy.data().join(watched)).is_ok_and(|f| f.len() > 0);
            while !is_written() && child.try_wait().unwrap().is_none() {
                sleep(Duration::from_micros(100));
            }
            sleep(Duration::from_micros(rng.random_range(0..1500)));
        }
        let mut output = lines_of(&mut child);
        if kill(child) {
            done += 1;
        } else {
            whole = whole.mul_f64(0.95);
        }
        check(&copy, !output.fill_buf().unwrap().is_empty());
    }
}

/// After a kill, the pack is there whole or not at all, and the game from before is as it was.
fn kill_while_adding_the_pack(desk: &Desk, arguments: &[&str]) {
    let whole = std::cell::Cell::new(0);
    kill_often(desk, arguments, "pushbox.db-wal", share(2), |desk, confirmed| {
        let levels = desk.levels();
        assert!(levels == LEVELS || (levels == 0 && !confirmed), "{levels} levels");
        let players = if arguments == RESTORE && levels > 0 { 2 } else { 1 };
        assert_eq!((desk.store().players().unwrap().len(), desk.play("")), (players, 3));
        whole.set(whole.get() + usize::from(levels > 0));
    });
    println!("{}: {} kills; {} runs stored the pack", arguments[0], share(2), whole.get());
}

#[test]
fn killed_in_an_import_it_has_all_of_the_pack_or_none() {
    let desk = Desk::new();
    desk.play("r r d");
    desk.write_pack(LEVELS);
    kill_while_adding_the_pack(&desk, IMPORT);
}

#[test]
fn killed_in_a_restore_it_has_all_of_the_backup_or_none() {
    let (old, new) = (Desk::new(), Desk::new());
    old.write_pack(LEVELS);
    old.run(IMPORT);
    old.store().add_player("Second").unwrap();
    old.run(BACK_UP);
    fs::copy(old.path("all.backup"), new.path("all.backup")).unwrap();
    new.play("r r d");
    kill_while_adding_the_pack(&new, RESTORE);
}

#[test]
fn killed_in_a_recovery_it_still_recovers_and_keeps_the_damaged_file() {
    let desk = Desk::new();
    desk.play("r r d");
    let mut damaged = fs::read(desk.database()).unwrap();
    damaged[..100].fill(0);
    fs::write(desk.database(), &damaged).unwrap();
    kill_often(&desk, PLAY, "pushbox.db.building", share(1), |desk, _| {
        Store::open(&desk.data()).unwrap().0.check().unwrap();
        assert_eq!(desk.play(""), 3);
        assert!(fs::read(desk.data().join("pushbox-damaged-1.db")).unwrap() == damaged);
    });
    println!("recovery: {} kills", share(1));
}
