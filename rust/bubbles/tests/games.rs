//! Whole games in every style, played at random and by the search.

use std::sync::atomic::{AtomicU32, Ordering};

use bubbles::{Board, Game, Style, hint, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A budget that is used up by being looked at `looks` times, so that no test depends on a clock.
fn budget(looks: u32) -> impl Fn() -> f64 + Sync {
    let used = AtomicU32::new(0);
    move || f64::from(used.fetch_add(1, Ordering::Relaxed) + 1) / f64::from(looks)
}

/// The score of a plan, which must be legal, end the game and be worth what it says.
fn solved(game: &Game, threads: usize, looks: u32) -> i32 {
    let plan = solve(game, threads, &budget(looks));
    let mut game = game.clone();
    assert!(plan.moves.iter().all(|&cell| game.play(cell)));
    assert!(game.is_over());
    assert_eq!(game.score(), plan.score);
    plan.score
}

fn best_possible(game: &Game) -> i32 {
    let after = |group: Vec<usize>| {
        let mut next = game.clone();
        next.play(group[0]);
        best_possible(&next)
    };
    game.board().groups().map(after).max().unwrap_or(game.score())
}

fn boards(
    sides: std::ops::RangeInclusive<usize>,
    colours: std::ops::RangeInclusive<u32>,
) -> impl Strategy<Value = Board> {
    (sides.clone(), sides, colours).prop_flat_map(|(width, height, colours)| {
        let row = prop::collection::vec(0..colours, width)
            .prop_map(|row| row.iter().map(u32::to_string).collect::<String>());
        prop::collection::vec(row, height).prop_map(|rows| rows.join("\n").parse().unwrap())
    })
}

#[test]
fn a_seed_is_the_same_game_for_ever() {
    let game = Game::new(Style::Continuous, 1);
    assert_eq!(
        game.board().to_string().split_whitespace().step_by(11).collect::<Vec<_>>(),
        ["43232131000", "33222414233"]
    );
    assert_eq!(game.next_column(), Some(vec![0, 4, 1, 3, 0, 2, 0, 0, 4, 3, 3, 3]));
}

#[test]
fn in_every_style_a_search_outscores_a_hasty_game() {
    for style in Style::ALL {
        let game = Game::new(style, 7);
        let (hasty, searched) = (solved(&game, 1, 1), solved(&game, 1, 4000));
        assert!(searched > hasty + 200, "{style:?}: {searched} against {hasty}");
    }
}

#[test]
fn a_hint_names_a_group_until_none_is_left() {
    for style in [Style::Shifter, Style::SameGame] {
        let mut game = Game::on("01210\n01120\n22101".parse().unwrap(), style, 0);
        let best = best_possible(&game);
        while let Some(cell) = hint(&game, &budget(5000)) {
            assert!(game.play(cell));
        }
        assert_eq!((game.is_over(), game.score()), (true, best));
    }
}

#[test]
#[ignore = "needs PUSHBOX_DATA"]
fn a_published_game_in_the_shared_data_scores_what_its_author_says() {
    let folder = std::path::Path::new(&std::env::var("PUSHBOX_DATA").unwrap()).join("samegame");
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let table = read("known-game.tsv");
    let fields: Vec<&str> = table.lines().nth(1).unwrap().split('\t').collect();
    let mut game = Game::on(
        read(&format!("positions/{}.txt", fields[0])).parse().unwrap(),
        Style::SameGame,
        0,
    );
    for (x, up) in fields[6].split(' ').map(|place| place.split_once(',').unwrap()) {
        assert!(game.play(
            game.board().cell(x.parse().unwrap(), 14 - up.parse::<usize>().unwrap()).unwrap()
        ));
    }
    assert_eq!(game.score().to_string(), fields[3]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn bubbles_travel_straight_to_where_the_rules_put_them(style in 0..6_usize, seed: u64, choices: [usize; 32]) {
        let mut game = Game::new(Style::ALL[style], seed);
        for choice in choices {
            let groups: Vec<_> = game.board().groups().collect();
            prop_assert_eq!(groups.is_empty(), game.is_over());
            let Some(group) = groups.get(choice % groups.len().max(1)) else { break };
            let before = game.board().bubbles().count();
            let burst = game.burst(group[choice % group.len()]).unwrap();
            let board = game.board();
            prop_assert_eq!(board.bubbles().count() + group.len(), before + burst.new_columns * board.height());
            let mut arrivals = Vec::new();
            for travel in &burst.travels {
                prop_assert_eq!(travel.stops.len(), burst.travels[0].stops.len());
                prop_assert!(travel.stops.windows(2).all(|leg| leg[0].0 == leg[1].0 || leg[0].1 == leg[1].1));
                let &(x, y) = travel.stops.last().unwrap();
                arrivals.push((board.cell(x as usize, y as usize).unwrap(), travel.colour));
            }
            arrivals.sort_unstable();
            prop_assert_eq!(arrivals, board.bubbles().collect::<Vec<_>>());
            let is_held_up = |cell| board.xy(cell).1 + 1 == board.height() || board.colour(cell + board.width()).is_some();
            prop_assert!(board.bubbles().all(|(cell, _)| is_held_up(cell)));
        }
    }

    #[test]
    fn a_small_board_is_solved_perfectly(board in boards(1..=4, 2..=4), style in prop::sample::select(&[Style::SameGame, Style::Standard, Style::Slide][..])) {
        let game = Game::on(board, style, 0);
        prop_assert_eq!(solved(&game, 1, 20_000), best_possible(&game));
    }

    #[test]
    fn any_board_gets_a_legal_plan_on_any_budget(board in boards(1..=18, 1..=10), style in 0..6_usize, threads in 1..3_usize, looks in 1..60_u32) {
        solved(&Game::on(board, Style::ALL[style], 0), threads, looks);
    }
}
