//! Writes .sok and .xsb. All text goes after a key or in a comment block, never on a line of its
//! own, where it could be taken for a board, for moves or for the next level's title.

use std::fmt::Write;

use sokoban::Problem;

use super::row::LITERAL;
use super::{boards, clean, quote};
use crate::{Budget, Entry, Pack};

const MOVES_A_LINE: usize = 70;

/// `title_key` is the key that names the pack.
pub fn write(pack: &Pack, title_key: &str) -> String {
    let mut text = String::new();
    add_key(&mut text, title_key, &pack.title);
    add_key(&mut text, "Author", &pack.author);
    add_notes(&mut text, &pack.notes);
    for entry in &pack.entries {
        if !text.is_empty() {
            text.push('\n');
        }
        text.push_str(&board(entry));
        add_key(&mut text, "Title", &entry.title);
        if !(entry.author.is_empty() && pack.author.is_empty()) {
            _ = writeln!(text, "Author: {}", quote::write_value(&entry.author));
        }
        if let Some(Problem::OtherGame(game)) = &entry.problem {
            add_key(&mut text, "Game", game);
        }
        add_notes(&mut text, &entry.notes);
        for solution in &entry.solutions {
            let score = solution.score();
            _ = writeln!(text, "\nSolution {}/{}", score.moves, score.pushes);
            for steps in solution.steps().chunks(MOVES_A_LINE) {
                _ = writeln!(text, "{}", sokoban::lurd(steps));
            }
        }
    }
    text
}

fn add_key(text: &mut String, key: &str, value: &str) {
    if !value.is_empty() {
        _ = writeln!(text, "{key}: {}", quote::write_value(value));
    }
}

fn add_notes(text: &mut String, notes: &str) {
    if notes.is_empty() {
        return;
    }
    text.push_str("Comment:\n");
    let last = notes.matches('\n').count();
    for (index, line) in notes.split('\n').enumerate() {
        if !line.is_empty() || index == 0 || index == last {
            text.push_str(&quote::write_note(line));
        }
        text.push('\n');
    }
    text.push_str("Comment-End:\n");
}

/// The plainest spelling that reads back as the same rows.
fn board(entry: &Entry) -> String {
    let spell = |row: &dyn Fn(&str) -> String| -> String {
        entry.rows.iter().map(|text| row(text) + "\n").collect()
    };
    let dashed = |row: &str| if row.is_empty() { "-".to_owned() } else { row.replace(' ', "-") };
    let expected = Entry::trimmed(entry.rows.clone()).rows;
    let reads_back = |text: &String| {
        let found = boards::find(&clean(text), &mut Budget::new(&|_| false));
        matches!(found.as_deref(), Ok([only]) if only.entry.rows == expected && only.span.len() == text.len())
    };
    let spellings: [&dyn Fn(&str) -> String; 3] =
        [&|row| if row.is_empty() { dashed(row) } else { row.to_owned() }, &dashed, &|row| {
            dashed(row) + "|"
        }];
    spellings.into_iter().map(spell).find(reads_back).unwrap_or_else(|| {
        let literal = spell(&|row| format!("{LITERAL}{}", quote::quoted(row)));
        if literal.is_empty() { format!("{LITERAL}none\n") } else { literal }
    })
}
