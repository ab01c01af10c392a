//! Endless and the daily level.

use generator::{Difficulty, Puzzle};
use pushbox_core::{Control, Effect};
use sokoban::Board;

use crate::phone::Phone;

const DAY: i64 = 86_400;
/// Monday 21 December 2026.
const MONDAY: i64 = 20_808;

fn at_home_on(day: i64) -> Phone {
    let mut phone = Phone::with(|surroundings| surroundings.unix_seconds = day * DAY + DAY / 2);
    phone.go_home();
    phone
}

fn move_to(phone: &mut Phone, day: i64) {
    phone.surroundings.unix_seconds = day * DAY + DAY / 2;
    phone.relaunch();
}

fn play(phone: &mut Phone, id: &str) {
    phone.press(id);
    phone.await_name("play");
}

fn finish_background_work(phone: &mut Phone) {
    phone.until(|phone| phone.update.wake_in.is_none());
}

fn best_solution(phone: &Phone) -> String {
    let level = sokoban::Level::new(Board::from_rows(&phone.state().board).unwrap()).unwrap();
    generator::best_solution(&level, 100_000).unwrap().to_string()
}

fn win(phone: &mut Phone) {
    phone.swipe(&best_solution(phone));
    phone.until(|phone| phone.update.prompt.is_some());
    assert!(phone.state().won);
}

fn win_day(phone: &mut Phone, id: &str) {
    play(phone, id);
    win(phone);
    phone.press("next-level");
    assert_eq!(phone.name(), "daily");
}

fn rows(puzzle: Option<Puzzle>) -> Vec<String> {
    puzzle.unwrap().level.board().rows()
}

#[test]
fn the_next_endless_level_is_ready_before_it_is_wanted() {
    let mut phone = at_home_on(MONDAY);
    let seed = phone.surroundings.unix_seconds as u64;
    phone.press("endless");
    finish_background_work(&mut phone);
    phone.press("easy");
    for index in 0..4 {
        assert_eq!(phone.name(), "play", "there was a wait");
        assert_eq!(phone.update.screen.title, format!("Easy {}", index + 1));
        assert_eq!(
            phone.state().board,
            rows(generator::generate(Difficulty::Easy, seed, index, || false))
        );
        finish_background_work(&mut phone);
        win(&mut phone);
        phone.press("next-level");
    }
    phone.back();
    phone.assert_shows("Level 5 · 4 solved");
}

#[test]
fn an_endless_game_survives_a_skip_and_a_relaunch() {
    let mut phone = at_home_on(MONDAY);
    phone.press("endless");
    play(&mut phone, "medium");
    assert!(!phone.offers("previous"));
    phone.swipe(&best_solution(&phone)[..5]);
    let left = phone.state();
    assert_eq!(left.moves, 5);
    play(&mut phone, "next");
    assert_ne!(phone.state().board, left.board);
    play(&mut phone, "previous");
    assert_eq!(phone.state(), left);
    move_to(&mut phone, MONDAY + 1);
    assert_eq!((phone.update.screen.title.as_str(), phone.state()), ("Medium 1", left));
    phone.back();
    assert_eq!(phone.name(), "endless");
}

#[test]
fn a_won_endless_level_is_not_offered_again() {
    let mut phone = at_home_on(MONDAY);
    phone.press("endless");
    play(&mut phone, "easy");
    win(&mut phone);
    phone.go_home();
    phone.press("endless");
    play(&mut phone, "easy");
    assert_eq!(phone.update.screen.title, "Easy 2");
}

#[test]
fn waiting_for_a_level_can_be_cancelled() {
    let mut phone = at_home_on(MONDAY);
    // This day's level is a slow one to make.
    phone.press_all(&["daily", "day:2026-12-12"]);
    phone.assert_shows("Making a level");
    phone.press("cancel");
    phone.until(|phone| phone.update.prompt.is_none());
    assert_eq!(phone.name(), "daily");
}

#[test]
fn a_made_level_can_be_kept_in_a_pack_and_shared() {
    let mut phone = at_home_on(MONDAY);
    phone.press("endless");
    play(&mut phone, "easy");
    let board = phone.state().board;
    phone.press_all(&["menu", "keep", "new-pack"]);
    phone.type_in("name", "Favourites");
    phone.press("ok");
    phone.assert_shows("Kept in Favourites");
    phone.press_all(&["menu", "share", "copy"]);
    assert!(phone.effects.iter().any(
        |effect| matches!(effect, Effect::CopyText { text } if text.contains(&board.join("\n")))
    ));
    phone.go_home();
    phone.press("packs");
    let pack = phone.items().into_iter().find(|item| item.title == "Favourites").unwrap();
    phone.press_all(&[&pack.id, "level:1"]);
    assert_eq!((phone.update.screen.title.as_str(), phone.state().board), ("Easy 1", board));
}

#[test]
fn a_date_has_the_same_level_in_every_time_zone() {
    let monday = rows(generator::daily(MONDAY as u32, || false));
    // In Greenwich it is still Sunday for the first, and already Tuesday for the second.
    for (hours_into_monday, offset) in [(-10, 13), (30, -10)] {
        let mut phone = Phone::with(|surroundings| {
            surroundings.unix_seconds = MONDAY * DAY + hours_into_monday * 3600;
            surroundings.utc_offset_seconds = offset * 3600;
        });
        phone.go_home();
        phone.press("daily");
        play(&mut phone, "today");
        assert_eq!(phone.update.screen.title, "21 December 2026");
        assert_eq!(phone.state().board, monday);
    }
}

#[test]
fn the_calendar_lays_out_a_month_and_keeps_the_future_closed() {
    let mut phone = at_home_on(MONDAY);
    phone.press("daily");
    phone.assert_shows("December 2026");
    let tiles = phone.items();
    assert_eq!(tiles.len(), 7 + 1 + 31, "the month starts on a Tuesday");
    let today = tiles.iter().position(|tile| tile.current).unwrap();
    assert_eq!((tiles[today].title.as_str(), tiles[today % 7].title.as_str()), ("21", "Mon"));
    assert!(tiles[today + 1..].iter().all(|tile| tile.control == Control::Label));
    assert!(!phone.offers("later"));
    phone.press_all(&["earlier"; 34]);
    phone.assert_shows("February 2024");
    assert!(phone.offers("day:2024-02-29"));
    phone.press("later");
    phone.assert_shows("March 2024");
}

#[test]
fn a_streak_counts_the_days_in_a_row_that_were_won_on_the_day() {
    let mut phone = at_home_on(MONDAY);
    phone.press("daily");
    win_day(&mut phone, "today");
    move_to(&mut phone, MONDAY + 1);
    phone.assert_shows("Streak 1 · Longest 1");
    win_day(&mut phone, "today");
    win_day(&mut phone, "day:2026-12-21");
    phone.assert_shows("Streak 2 · Longest 2");
    phone.back();
    assert_eq!(phone.item("daily").detail, "Solved today\n2-day streak");

    move_to(&mut phone, MONDAY + 3);
    assert_eq!(phone.item("daily").detail, "Today: Medium");
    phone.press("daily");
    win_day(&mut phone, "day:2026-12-23");
    phone.assert_shows("Streak 0 · Longest 2");
    assert_eq!(phone.item("day:2026-12-22").spoken, "22 December 2026, Easy, solved on the day");
    assert_eq!(phone.item("day:2026-12-23").spoken, "23 December 2026, Medium, solved");
}

#[test]
fn a_daily_game_is_still_there_the_day_after() {
    let mut phone = at_home_on(MONDAY);
    phone.press("daily");
    play(&mut phone, "today");
    phone.swipe(&best_solution(&phone)[..3]);
    let left = phone.state();
    move_to(&mut phone, MONDAY + 1);
    assert_eq!((phone.update.screen.title.as_str(), phone.state()), ("21 December 2026", left));
    phone.back();
    assert!(phone.item("day:2026-12-21").spoken.ends_with("begun"));
}

#[test]
fn a_clock_far_out_still_gives_a_calendar() {
    for (day, month) in [(-400, "January 1970"), (1 << 40, "December 9999")] {
        let mut phone = at_home_on(day);
        phone.press("daily");
        phone.assert_shows(month);
    }
}

#[test]
fn the_calendar_speaks_chinese() {
    let mut phone = at_home_on(MONDAY);
    "zh-Hans-CN".clone_into(&mut phone.surroundings.language);
    phone.resume();
    phone.press("daily");
    phone.assert_shows("2026年12月");
    assert_eq!(phone.item("day:2026-12-21").spoken, "2026年12月21日，简单");
}
