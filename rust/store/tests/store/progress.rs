//! Journals, records, values, results and transactions.

use store::{Error, GameResult, LevelKey, Progress, Record, Store, game_name};

use crate::{ROOM, import, numbered, open, win};

#[test]
fn a_levels_key_never_changes_and_ignores_decoration() {
    let key = |board: &str| LevelKey::of(&board.parse().unwrap());
    // `printf '@$.\n' | b2sum -l 128`
    assert_eq!(key("#####\n#@$.#\n#####").to_string(), "2631d608bcfccddac885e8bfa3766cbb");
    assert_eq!(key("  #####\n  #@$.##*#\n  #######"), key("@$."));
    assert_eq!(key(ROOM).to_string().parse(), Ok(key(ROOM)));
    assert!("12".parse::<LevelKey>().is_err());
}

#[test]
fn a_journal_outlives_the_connection() {
    let (folder, store, player) = open();
    for (length, entry) in ["r", "d", "undo"].into_iter().enumerate() {
        store.append(player, "game", entry, length).unwrap();
    }
    drop(store);
    let (store, _) = Store::open(folder.path()).unwrap();
    assert_eq!(store.journal(player, "game").unwrap(), ["r", "d", "undo"]);
    store.rewrite(player, "game", &[]).unwrap();
    assert_eq!(store.journal_names(player, ""), Ok(vec![]));
}

#[test]
fn an_append_to_a_game_that_changed_elsewhere_is_refused() {
    let (_folder, here, player) = open();
    let there = here.connect().unwrap();
    here.append(player, "game", "r", 0).unwrap();
    assert_eq!(there.append(player, "game", "l", 0), Err(Error::Conflict));

    there.rewrite(player, "game", &["u".into()]).unwrap();
    for _ in 0..2 {
        assert_eq!(here.append(player, "game", "r", 1), Err(Error::Conflict), "same length");
    }
    assert_eq!(here.journal(player, "game").unwrap(), ["u"]);
    here.append(player, "game", "r", 1).unwrap();
}

#[test]
fn progress_tells_begun_helped_and_solved_for_each_player() {
    let (_folder, store, player) = open();
    let other = store.add_player("Other").unwrap();
    let pack = import(&store, "Set", [0, 1, 2, 3, 3]);
    store.append(player, &game_name(numbered(1).key.unwrap()), "d", 0).unwrap();
    store.append(player, "mines", "x", 0).unwrap();
    win(&store, player, &numbered(2).board, "R", true);
    win(&store, player, &numbered(3).board, "R", true);
    win(&store, player, &numbered(3).board, "R", false);
    let progress = |player| -> Vec<Progress> {
        store.levels(player, pack, 1, 3).unwrap().into_iter().map(|(_, done)| done).collect()
    };
    assert_eq!(progress(player), [Progress::Begun, Progress::Helped, Progress::Solved]);
    assert_eq!(progress(other), [Progress::Untouched; 3]);
    assert_eq!([player, other].map(|p| store.pack(p, pack).unwrap().solved), [3, 0]);
    store.drop_sokoban_games(player).unwrap();
    assert_eq!(store.journal_names(player, "").unwrap(), ["mines"]);
}

#[test]
fn a_better_record_never_gives_way_and_help_is_kept_apart() {
    let board = "\
#######
#     #
#@$.  #
#     #
#######";
    let (_folder, store, player) = open();
    let (three_pushes, one_push) = ("RRurrdL", "udududududR");
    win(&store, player, board, one_push, false);
    win(&store, player, board, three_pushes, false);
    win(&store, player, board, "ududududududR", false);
    let key = win(&store, player, board, "R", true);
    let records = store.records(player, key).unwrap();
    let lurd = |record: Option<Record>| record.unwrap().lurd;
    assert_eq!(records.by_moves.as_ref().unwrap().score.by_moves(), (7, 3));
    assert_eq!(
        [records.by_moves, records.by_pushes, records.helped].map(lurd),
        [three_pushes, one_push, "R"]
    );
}

#[test]
fn a_failed_transaction_stores_nothing_and_an_inner_one_fails_alone() {
    let (_folder, store, player) = open();
    let fails = |store: &Store| {
        store.set_value(player, "lost", "1")?;
        store.append(player, "game", "r", 7)
    };
    assert_eq!(store.atomically(fails), Err(Error::Conflict));
    let outer = |store: &Store| {
        assert_eq!(store.atomically(fails), Err(Error::Conflict));
        store.set_value(player, "kept", "2")
    };
    store.atomically(outer).unwrap();
    assert_eq!(store.values(player, "").unwrap(), [("kept".into(), "2".into())]);
}

#[test]
fn values_are_found_by_prefix_through_a_second_connection_in_memory() {
    let store = Store::in_memory().unwrap();
    let player = store.current_player().unwrap();
    for (name, value) in [("a:1", "x"), ("a:中", "y"), ("a;", "z"), ("a:1", "new")] {
        store.set_value(player, name, value).unwrap();
    }
    let values = store.connect().unwrap().values(player, "a:").unwrap();
    assert_eq!(values, [("a:1".into(), "new".into()), ("a:中".into(), "y".into())]);
    assert_eq!(Store::in_memory().unwrap().value(player, "a:1"), Ok(None));
}

#[test]
fn putting_a_result_again_replaces_it() {
    let (_folder, store, player) = open();
    let result = |kind: &str, id: &str, won: bool| GameResult {
        kind: kind.into(),
        id: id.into(),
        won,
        ..GameResult::default()
    };
    for (kind, id, won) in
        [("a", "2", false), ("a", "1", false), ("b", "1", true), ("a", "2", true)]
    {
        store.put_result(player, &result(kind, id, won)).unwrap();
    }
    assert_eq!(
        store.results(player, "a").unwrap(),
        [result("a", "2", true), result("a", "1", false)]
    );
}
