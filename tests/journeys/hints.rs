//! Hints, the stuck warning, solving from here, and shortening.

use art::Sprite;

use crate::phone::Phone;

const TWO_BOXES: &[&str] = &[
    "#######", //
    "#  @  #", //
    "# $ $ #", //
    "#  #  #", //
    "# . . #", //
    "#     #", //
    "#######",
];
const CORRIDOR: &[&str] = &[
    "#######", //
    "#..   #", //
    "### $ #", //
    "  # $ #", //
    "  # @ #", //
    "  #####",
];

fn ask(phone: &mut Phone) {
    phone.press("hint");
    phone.until(|phone| !phone.offers("stop"));
}

#[test]
fn following_hints_by_tap_wins_from_wherever_the_player_has_got_to() {
    let mut phone = Phone::playing(&[TWO_BOXES]);
    phone.swipe("lldr");
    for _ in 0..8 {
        if !phone.state().won {
            ask(&mut phone);
            let [(x, y)] = phone.stamps(Sprite::Target)[..] else { panic!("{:?}", phone.texts()) };
            phone.tap(x.into(), y.into());
        }
    }
    phone.await_name("won");
    phone.assert_shows("Solved with help");
    assert_eq!(phone.stat("best"), "–");
}

#[test]
fn every_tutorial_level_is_won_by_hints_that_need_no_search() {
    let mut phone = Phone::new();
    for _ in 0..8 {
        while !phone.state().won {
            phone.press_all(&["hint", "follow"]);
            assert!(phone.state().pushes < 100);
        }
        phone.press("next-level");
    }
}

#[test]
fn a_hint_stays_up_while_the_player_walks_and_pushes_along_it() {
    let mut phone = Phone::playing(&[&["@ $  ."]]);
    phone.set("turn-board", 0);
    ask(&mut phone);
    phone.swipe("rr");
    assert_eq!(phone.stamps(Sprite::Target), [(5, 0)]);
}

#[test]
fn a_lost_position_is_marked_at_once_and_one_tap_goes_back_to_the_last_good_one() {
    let mut phone = Phone::playing(&[TWO_BOXES]);
    phone.swipe("dl");
    assert!(phone.board().alarm);
    assert_eq!(phone.stamps(Sprite::Fault), [(1, 2)]);
    phone.swipe("urrdd");
    phone.press("rescue");
    phone.until(|phone| phone.shows("can still be won"));
    assert_eq!(phone.state().board[2], "# $@$ #");
    assert!(phone.offers("redo"));
}

#[test]
fn the_warning_and_the_shading_are_settings_and_a_hint_tells_the_truth_regardless() {
    let mut phone = Phone::playing(&[TWO_BOXES]);
    assert_eq!(phone.stamps(Sprite::DeadSquare), []);
    phone.set("dead-squares", 1);
    assert!(phone.stamps(Sprite::DeadSquare).contains(&(1, 1)));
    phone.set("warn-stuck", 0);
    phone.swipe("dl");
    assert!(!phone.board().alarm);
    ask(&mut phone);
    assert!(phone.board().alarm);
}

#[test]
fn a_level_that_is_lost_from_its_start_says_so() {
    let mut phone = Phone::playing(&[&["$@ ."]]);
    phone.press("rescue");
    phone.until(|phone| phone.shows("even from its start"));
}

#[test]
fn a_solution_from_here_can_be_taken_over_part_way() {
    let mut phone = Phone::playing(&[CORRIDOR]);
    phone.tap(3, 4);
    phone.press_all(&["menu", "solve"]);
    phone.await_name("replay");
    assert_eq!(phone.stat("moves"), "1");
    phone.until(|phone| phone.stat("moves") == "5");
    let watched = phone.state();
    phone.press("take-over");
    assert_eq!((phone.name(), phone.state()), ("play", watched));
}

#[test]
fn a_solution_watched_to_its_end_is_a_helped_win_that_leaves_the_record_alone() {
    let mut phone = Phone::playing(&[&["@ $."]]);
    phone.swipe("rlrr");
    phone.await_name("won");
    phone.press_all(&["again", "menu", "solve"]);
    phone.await_name("won");
    assert_eq!((phone.stat("moves"), phone.stat("best")), ("2", "4/1"));
}

#[test]
fn shortening_offers_a_shorter_way_and_leaves_the_record_alone() {
    let mut phone = Phone::playing(&[&["@ $."]]);
    phone.swipe("rlrr");
    phone.await_name("won");
    phone.press_all(&["again", "menu", "solutions", "shorten-by-moves"]);
    phone.await_name("shortened");
    phone.assert_shows("2/1 moves and pushes, down from 4/1");
    phone.press("ok");
    assert_eq!(phone.stat("best"), "4/1");
    phone.swipe("rr");
    phone.await_name("won");
    phone.press_all(&["again", "menu", "solutions", "shorten-by-pushes"]);
    phone.until(|phone| phone.shows("No shorter way"));
}

#[test]
fn a_move_drops_the_search_and_its_answer_is_never_shown() {
    let mut phone = Phone::playing(&[TWO_BOXES]);
    phone.press("hint");
    phone.swipe("dr");
    assert!(!phone.offers("stop") && !phone.offers("follow"));
}
