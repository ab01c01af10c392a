//! The text formats: .sok, .xsb, .txt and the two made of digits.
//!
//! Text is cleaned, then its boards are found, and last the gaps between the boards are shared out
//! as titles, notes and solutions. Each pass streams its lines, since 32 MB can be 32 million.

mod boards;
mod clean;
mod digits;
mod lines;
mod notes;
mod quote;
mod row;
mod solutions;
mod titles;
mod write;

use std::ops::Range;

pub use clean::clean;
pub use row::plain_row;
pub use write::write;

use crate::{Budget, Entry, Error, Pack};
use notes::Notes;
use solutions::Replayer;

/// A board over the limit keeps its number in the pack, but one over this refuses the file.
pub const HUGE_SIDE: usize = 1024;
/// The effort of keeping one row, beyond its cells.
pub const ROW_EFFORT: usize = 48;

/// A board, and the whole lines of the text that it was written in.
struct Found {
    entry: Entry,
    span: Range<usize>,
}

/// Each line without its line break, and its span with it.
fn spans(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> + Clone {
    text.split_inclusive('\n').scan(0, |at, line| {
        let start = std::mem::replace(at, *at + line.len());
        Some((line.strip_suffix('\n').unwrap_or(line), start..*at))
    })
}

pub fn read(text: &str, budget: &mut Budget) -> Result<Pack, Error> {
    let mut text = clean(text);
    let mut found = boards::find(&text, budget)?;
    if found.is_empty() {
        found = digits::find(&text, budget)?;
    }
    if found.is_empty()
        && let Some(closer) = clean::single_spaced(&text)
    {
        text = closer;
        found = boards::find(&text, budget)?;
    }
    if found.is_empty() {
        return Err(Error::NoLevel);
    }
    assemble(&text, found, budget)
}

fn assemble(text: &str, found: Vec<Found>, budget: &mut Budget) -> Result<Pack, Error> {
    let starts = [0].into_iter().chain(found.iter().map(|board| board.span.end));
    let ends = found.iter().map(|board| board.span.start).chain([text.len()]);
    let gaps: Vec<&str> = starts.zip(ends).map(|(start, end)| &text[start..end]).collect();
    let first_number = budget.levels() + 1 - found.len();
    let (header, shares) = titles::share_out(&gaps, &found);

    let mut about = Notes::default();
    about.read(header, None, budget)?;
    let mut pack = Pack {
        title: about.collection.take().or(about.title.take()).unwrap_or_default(),
        author: about.author.take().unwrap_or_default(),
        notes: about.text,
        entries: Vec::with_capacity(found.len()),
    };
    if pack.title.is_empty()
        && let Some(name) = titles::pack_name(header)
    {
        name.clone_into(&mut pack.title);
        let rest = pack.notes.strip_prefix(name).unwrap_or(&pack.notes);
        pack.notes = rest.trim_start_matches('\n').to_owned();
    }
    for (index, (Found { mut entry, .. }, share)) in found.into_iter().zip(shares).enumerate() {
        let mut notes = Notes::default();
        let mut replayer = Replayer::new(&entry, first_number + index);
        notes.read(share.before, Some(&mut replayer), budget)?;
        notes.read(share.after, Some(&mut replayer), budget)?;
        entry.solutions = replayer.solutions;
        let game = notes.game.as_ref().or(about.game.as_ref()).map_or("", String::as_str);
        budget.spend_effort(pack.author.len() + game.len())?;
        entry.set_game(game);
        if entry.problem.is_some() {
            entry.solutions.clear();
        }
        entry.title = notes.title.unwrap_or(share.title);
        entry.author = notes.author.unwrap_or_else(|| pack.author.clone());
        entry.notes = notes.text;
        pack.entries.push(entry);
    }
    Ok(pack)
}
