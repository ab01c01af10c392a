//! Solutions in files, and pasted moves.

use formats::{Error, read_moves};
use sokoban::parse_lurd;

use crate::only;

const CORRIDOR: &str = "\
################
#@$           .#
################
";
const WIN: &str = "RRRRRRRRRRRR";

fn solutions(notes: &str) -> Vec<String> {
    only(&format!("{CORRIDOR}{notes}")).solutions.iter().map(ToString::to_string).collect()
}

#[test]
fn moves_are_replayed_by_direction_however_they_are_written() {
    let spellings = [
        "rrrrrrrrrrrr",
        "Solution\n12R",
        "Solution: 3(2r 2R)",
        "Solution (12 moves): RRRRRR\nRRRRRR",
        "Best\nR1\n1R",
        "Solution:\n1\n2R",
        "; 12r",
        "Savegame\n5R*7R",
        "Dull\n12R",
        "7\n12R",
    ];
    for spelling in spellings {
        assert_eq!(solutions(spelling), [WIN], "{spelling:?}");
    }
}

#[test]
fn moves_that_do_not_win_are_dropped_and_cost_nothing() {
    for moves in ["11R", "13R", "U", "[]12R", "12(R", "0R12R", "undefined"] {
        assert_eq!(solutions(&format!("Solution\n{moves}\n\nSolution\n12R")), [WIN], "{moves}");
    }
}

#[test]
fn a_repeated_solution_is_kept() {
    assert_eq!(solutions("12R\n\n12R\n12R\n").len(), 3);
}

#[test]
fn a_level_that_starts_solved_needs_a_push() {
    let entry = only("######\n#    #\n#@*  #\n######\n\nud\n\nRurrdL\n");
    assert_eq!(entry.solutions.iter().map(ToString::to_string).collect::<Vec<_>>(), ["RurrdL"]);
}

#[test]
fn what_only_describes_a_solution_is_not_a_note() {
    let entry = only("BOARD\nNice.\n\nMine 1/1\nR\n\nSolver: none\nTime: 00:01\n");
    assert_eq!(entry.notes, "Nice.");
}

#[test]
fn pasted_moves_are_found_among_other_text() {
    for paste in [
        "uu2(lR)",
        "> uul\n> RlR",
        "Solution: uu\nlRlR\n\nEnjoy",
        "BOARD\n\nDul\n\n```\nuulRlR\n```",
    ] {
        assert_eq!(read_moves(paste).ok(), parse_lurd("uulrlr"), "{paste:?}");
    }
    for paste in ["", "hello", "2020", "3(l"] {
        assert_eq!(read_moves(paste), Err(Error::NoMoves), "{paste:?}");
    }
}
