//! Any bytes are restored or refused, and a refusal leaves the library empty.

#![no_main]

use store::Store;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let store = Store::in_memory().unwrap();
    let player = store.current_player().unwrap();
    let outcome = store.restore(bytes, player, None, &|| false);
    let packs = store.packs(player).unwrap();
    assert!(outcome.is_ok() || packs.is_empty());
    for pack in packs {
        assert_eq!(store.levels(player, pack.id, 0, pack.levels + 1).unwrap().len(), pack.levels);
    }
});
