//! A disk with no room and a folder that can't be written to.
//!
//! A limit on the size of files stands in for the full disk, since it needs no privilege.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::{BACK_UP, Desk, IMPORT, PLAY, PUSHBOX, assert_refused, complaint, feed, shown};

const NOBODY: u32 = 65534;

/// A program whose writes fail past so many blocks of 512 bytes, as on a full disk.
fn cramped(program: impl AsRef<std::ffi::OsStr>, blocks: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -S -f \"$0\"; exec \"$@\"", blocks]).arg(program);
    shell
}

#[test]
fn a_full_disk_in_play_is_named_and_every_move_shown_was_saved() {
    let desk = Desk::new();
    desk.play("");
    let output = feed(desk.through(cramped(PUSHBOX, "400"), PLAY), &"r l ".repeat(200));
    assert_refused(&output, "storage is full");
    let confirmed = shown(&output.stdout).last().unwrap().moves;
    assert!(confirmed > 10);
    assert_eq!(desk.play("d"), confirmed + 1);
    desk.store();
}

#[test]
fn a_first_launch_with_too_little_room_leaves_nothing_in_the_way() {
    for blocks in ["0", "20", "100"] {
        let desk = Desk::new();
        assert_refused(&feed(desk.through(cramped(PUSHBOX, blocks), PLAY), "r"), "storage is full");
        desk.store();
        assert_eq!(desk.play("r"), 1);
    }
}

#[test]
fn an_import_or_a_backup_that_does_not_fit_changes_nothing() {
    let desk = Desk::new();
    desk.play("r");
    desk.write_pack(2000);
    assert_refused(&feed(desk.through(cramped(PUSHBOX, "200"), IMPORT), ""), "storage is full");
    assert_eq!((desk.levels(), desk.play("")), (0, 1));

    desk.run(BACK_UP);
    let older = fs::read(desk.path("all.backup")).unwrap();
    desk.run(IMPORT);
    // With the database held open, the backup is the only file that has to grow.
    let _open = desk.store();
    assert_refused(&feed(desk.through(cramped(PUSHBOX, "8"), BACK_UP), ""), "all.backup");
    assert_eq!(fs::read(desk.path("all.backup")).unwrap(), older);
}

#[test]
fn a_damaged_file_stays_where_it_is_until_there_is_room_to_recover_it() {
    let desk = Desk::new();
    desk.play("r r");
    let mut damaged = fs::read(desk.database()).unwrap();
    damaged[..16].fill(0);
    fs::write(desk.database(), &damaged).unwrap();
    assert_refused(&feed(desk.through(cramped(PUSHBOX, "80"), PLAY), ""), "storage is full");
    assert!(fs::read(desk.database()).unwrap() == damaged);
    assert_eq!(desk.play(""), 2);
}

#[test]
fn a_read_only_folder_is_named_and_works_again_once_it_is_writable() {
    let desk = Desk::new();
    let chmod = |name: &str, mode: u32| {
        fs::set_permissions(desk.path(name), Permissions::from_mode(mode)).unwrap();
    };
    // Root may write anywhere, so it plays as another user, from a copy that they can reach.
    let is_root = fs::metadata(desk.path("yard.xsb")).unwrap().uid() == 0;
    assert!(Command::new("cp").arg(PUSHBOX).arg(desk.path("pushbox")).status().unwrap().success());
    fs::create_dir(desk.data()).unwrap();
    for name in ["", "pushbox", "yard.xsb"] {
        chmod(name, 0o755);
    }
    let play = |commands: &str| {
        let mut command = desk.through(Command::new(desk.path("pushbox")), PLAY);
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        feed(command, commands)
    };
    for moves in 1..=2 {
        chmod("data", 0o555);
        assert_refused(&play("r"), "can’t write to its folder");
        chmod("data", 0o777);
        let output = play("r");
        assert_eq!(shown(&output.stdout).last().unwrap().moves, moves, "{}", complaint(&output));
    }
    chmod("data/pushbox.db", 0o444);
    assert_refused(&play("r"), "can’t write to its folder");
    chmod("data/pushbox.db", 0o644);
    let output = play("r");
    assert_eq!(shown(&output.stdout).last().unwrap().moves, 3, "{}", complaint(&output));
}

/// The limit holds for a whole process, so this test runs itself again in one of its own.
#[test]
#[cfg(target_os = "linux")]
fn the_app_says_that_the_disk_is_full_and_saves_again_when_there_is_room() {
    const INNER: &str = "PUSHBOX_TEST_HAS_OWN_PROCESS";
    if std::env::var_os(INNER).is_none() {
        let mut inner = cramped(std::env::current_exe().unwrap(), "unlimited");
        let output =
            inner.arg("the_app_says_that_the_disk_is_full").env(INNER, "").output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        return assert!(report.contains("1 passed"), "{report}");
    }
    let limit = |bytes: &str| {
        let arguments = [format!("--pid={}", std::process::id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    limit("0");
    let mut phone = crate::phone::Phone::new();
    phone.assert_shows("storage is full");
    limit("unlimited");
    phone.press("retry");
    phone.swipe("l");

    limit("0");
    phone.swipe("r");
    phone.assert_shows("storage is full");
    assert_eq!(phone.state().moves, 1, "a move that was not saved is not shown");
    phone.press("ok");

    limit("unlimited");
    phone.swipe("r");
    phone.relaunch();
    assert_eq!(phone.state().moves, 2);
}
