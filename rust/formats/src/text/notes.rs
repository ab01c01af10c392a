//! Reads the text that belongs to one level, or to the pack: its keys, its moves and its notes.

use super::lines::{Key, Kind, Line, lines};
use super::quote;
use super::solutions::{LONGEST_WORD, Replayer, is_heading};
use crate::{Budget, Error, moves};

/// Of a key that is repeated the first counts, and the others are notes.
#[derive(Default)]
pub struct Notes {
    pub title: Option<String>,
    pub collection: Option<String>,
    pub author: Option<String>,
    pub game: Option<String>,
    pub text: String,
    has_text: bool,
    /// The blank lines that will be kept if more text follows.
    blanks: usize,
}

impl Notes {
    /// Only a level has a `replayer`.
    pub fn read(
        &mut self,
        gap: &str,
        mut replayer: Option<&mut Replayer>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let mut lines = lines(gap).peekable();
        // The last line of text, held back in case it is the title of moves.
        let mut held: Option<&str> = None;
        let (mut opens_paragraph, mut after_moves) = (true, false);
        while let Some(line) = lines.next() {
            budget.carry_on()?;
            if let Some(replayer) = replayer.as_deref_mut()
                && let Some(first) = first_moves(&line, lines.peek())
            {
                let mut run = first.to_owned();
                while let Some(next) = lines.next_if(|next| continues_moves(next, &line)) {
                    run.extend(["\n", next.text]);
                }
                let is_labelled = first.len() < line.text.len();
                let headed = is_heading(line.text) || held.is_some_and(is_heading);
                let is_game = moves::has_direction(&run) && (headed || run.len() > LONGEST_WORD);
                if replayer.replay(&run, budget)? || is_game {
                    let title = held.take();
                    self.add_all(title.filter(|&title| is_labelled && !is_heading(title)));
                    after_moves = true;
                } else {
                    self.add_all(held.take());
                    self.add_all([line.text].into_iter().chain(run.lines().skip(1)));
                }
                opens_paragraph = false;
                continue;
            }
            if line.kind == Kind::Blank && held.is_some_and(is_heading) {
                opens_paragraph = true;
                continue;
            }
            self.add_all(held.take());
            match line.kind {
                Kind::Blank => self.blanks = 1,
                Kind::Block(first, block) => self.add_block(first, block),
                Kind::Pair(Key::CommentEnd, _) => {}
                Kind::Pair(Key::AboutMoves, _) if after_moves => {}
                Kind::Pair(key, value) if self.set(key, value, replayer.is_some()) => {}
                Kind::Pair(_, "") | Kind::Text if is_heading(line.text) => held = Some(line.text),
                Kind::Text if opens_paragraph => held = Some(line.text),
                Kind::Text | Kind::Pair(..) => self.add(line.text),
            }
            opens_paragraph = line.kind == Kind::Blank;
        }
        self.add_all(held);
        Ok(())
    }

    /// Whether the key was taken.
    fn set(&mut self, key: Key, value: &str, is_level: bool) -> bool {
        let field = match key {
            Key::Title => &mut self.title,
            Key::Author => &mut self.author,
            Key::Game => &mut self.game,
            Key::Collection if !is_level => &mut self.collection,
            _ => return false,
        };
        let is_first = field.is_none();
        if is_first && !value.is_empty() {
            *field = Some(quote::read_value(value));
        }
        is_first
    }

    fn add_block(&mut self, first: &str, block: &str) {
        self.add_all(Some(first).filter(|first| !first.is_empty()));
        for line in block.lines().map(str::trim_end) {
            if line.is_empty() {
                self.blanks += 1;
            } else if !line.trim_start().starts_with("::") {
                self.add(&quote::read_note(line));
            }
        }
        self.blanks = 0;
    }

    fn add_all<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) {
        lines.into_iter().for_each(|line| self.add(line));
    }

    fn add(&mut self, line: &str) {
        if self.has_text {
            self.text.extend(std::iter::repeat_n('\n', 1 + self.blanks));
        }
        self.text.push_str(line);
        (self.has_text, self.blanks) = (true, 0);
    }
}

/// The moves that a line starts with, bare or after a label.
fn first_moves<'a>(line: &Line<'a>, next: Option<&Line>) -> Option<&'a str> {
    match line.kind {
        Kind::Text if moves::is_moves(line.text) => {
            // The first line may break inside the first count.
            let runs_on = next.is_some_and(|next| continues_moves(next, line));
            (runs_on || moves::has_direction(line.text)).then_some(line.text)
        }
        Kind::Text | Kind::Pair(Key::Known | Key::Other, _) => moves::after_label(line.text),
        _ => None,
    }
}

fn continues_moves(next: &Line, first: &Line) -> bool {
    next.kind == Kind::Text && moves::is_moves(next.text) && (first.is_comment || !next.is_comment)
}
