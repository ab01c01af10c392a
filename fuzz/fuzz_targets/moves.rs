//! Any paste is read or refused, and moves that are read are the same when written plainly.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(moves) = formats::read_moves(text) else { return };
    assert!((1..=sokoban::MAX_MOVES).contains(&moves.len()));
    let plain: String = moves.iter().map(|dir| dir.letter()).collect();
    assert_eq!(formats::read_moves(&plain), Ok(moves));
});
