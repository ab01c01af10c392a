//! The screen that copies, shares or saves a pack, a level or a solution.

use art::Icon;
use formats::{Entry, Format};
use sokoban::{Solution, Step};
use store::{LevelKey, PackId};

use super::outgoing::file_name;
use super::{Solutions, level_text, pack_text};
use crate::error::{Error, Result};
use crate::library::{self, level_thumbnail, one_line};
use crate::ui::{Body, Button, Cx, Monitor, Page, Row, View, on};
use crate::{Control, Effect};

/// Android passes text between apps in a buffer of 1 MB, at two bytes a character.
const LONGEST_TEXT: usize = 250_000;
const FORMAT_DETAILS: [&str; 3] = ["export-sok", "export-xsb", "export-slc"];

enum Subject {
    Pack(PackId),
    Level(Entry),
}

/// Moves on the level that can go out in its place.
struct Line {
    label: String,
    lurd: String,
}

#[derive(Clone, Copy)]
enum Way {
    Copy,
    Text,
    File,
    Save,
}

pub struct Export {
    subject: Subject,
    title: String,
    lines: Vec<Line>,
    /// Which of `lines` goes out, if not the subject itself.
    line: Option<usize>,
    with_level: bool,
    format: Format,
    solutions: Solutions,
}

impl Export {
    fn new(subject: Subject, title: String, lines: Vec<Line>) -> Export {
        let solutions = Solutions { given: true, of_player: None };
        Export {
            subject,
            title,
            lines,
            line: None,
            with_level: false,
            format: Format::Sok,
            solutions,
        }
    }

    pub fn pack(id: PackId, cx: &Cx) -> Result<Export> {
        let pack = cx.store().pack(cx.player, id)?;
        Ok(Export::new(Subject::Pack(id), library::pack_title(&pack, cx.language()), Vec::new()))
    }

    /// A level, or any of the player's records on it.
    pub fn level(entry: Entry, cx: &Cx) -> Result<Export> {
        let key = entry.level().ok().as_ref().map(LevelKey::of);
        let records = key.map(|key| cx.store().records(cx.player, key)).transpose()?;
        let records = records.unwrap_or_default();
        let kinds = [
            ("record-by-moves", records.by_moves),
            ("record-by-pushes", records.by_pushes),
            ("record-helped", records.helped),
        ];
        let line = |(id, record): (&str, Option<store::Record>)| {
            let store::Record { lurd, score } = record?;
            Some(Line { label: t!(cx, id, moves = score.moves, pushes = score.pushes), lurd })
        };
        let title = one_line(&entry.title);
        Ok(Export::new(Subject::Level(entry), title, kinds.into_iter().filter_map(line).collect()))
    }

    /// Offers the game in progress too.
    pub fn with_game(mut self, steps: &[Step], cx: &Cx) -> Export {
        if !steps.is_empty() {
            let label = t!(cx, "export-game", count = steps.len());
            self.lines.push(Line { label, lurd: sokoban::lurd(steps) });
        }
        self
    }

    /// Starts with the best solution chosen.
    pub fn of_solution(self) -> Export {
        Export { line: (!self.lines.is_empty()).then_some(0), ..self }
    }

    /// The level with the chosen moves as its only solution, if they win.
    fn solved_level(&self) -> Option<Entry> {
        let Subject::Level(entry) = &self.subject else { return None };
        let solution = Solution::from_lurd(&entry.level().ok()?, &self.lines[self.line?].lurd)?;
        Some(Entry { solutions: vec![solution], ..entry.clone() })
    }

    fn send(&self, way: Way, cx: &mut Cx) -> Result {
        let (title, format, solutions) = (self.title.clone(), self.format, self.solutions);
        match (&self.subject, self.line, self.solved_level().filter(|_| self.with_level)) {
            (_, _, Some(entry)) => {
                let only = Solutions { given: true, of_player: None };
                let text = level_text(entry, Format::Sok, only, &cx.store())?;
                deliver(way, text, file_name(&title, Format::Sok.extension()), cx)
            }
            (_, Some(line), None) => {
                deliver(way, self.lines[line].lurd.clone(), file_name(&title, "txt"), cx)
            }
            (Subject::Level(entry), None, None) => {
                let text = level_text(entry.clone(), format, solutions, &cx.store())?;
                deliver(way, text, file_name(&title, format.extension()), cx)
            }
            (&Subject::Pack(id), None, None) => {
                let store = cx.store().connect()?;
                let work = move |monitor: &Monitor| {
                    pack_text(id, format, solutions, &store, &|| monitor.is_stopped())
                };
                cx.work(t!(cx, "export-writing"), work, move |text, cx| {
                    deliver(way, text, file_name(&title, format.extension()), cx)
                });
                Ok(())
            }
        }
    }

    fn subject_row(&self, cx: &Cx) -> Result<Row> {
        Ok(match &self.subject {
            Subject::Level(entry) => {
                let title = Some(self.title.clone()).filter(|title| !title.is_empty());
                Row::label(title.unwrap_or_else(|| t!(cx, "export-level")))
                    .detail(library::by_line(&entry.author, cx).unwrap_or_default())
                    .thumbnail(level_thumbnail(&entry.rows.join("\n")))
            }
            Subject::Pack(id) => Row::label(self.title.clone())
                .detail(t!(cx, "level-count", count = cx.store().pack(cx.player, *id)?.levels))
                .thumbnail(level_thumbnail(&cx.store().level(*id, 1)?.board)),
        })
    }

    fn what_row(&self, cx: &Cx) -> Row {
        let labels = self.lines.iter().map(|line| line.label.clone());
        let options = [t!(cx, "export-level")].into_iter().chain(labels).collect();
        let control =
            Control::Choice { options, chosen: self.line.map_or(0, |line| line as i32 + 1) };
        option("what", t!(cx, "export-what"), control, |export, cx| {
            export.line = (cx.value as usize).checked_sub(1);
        })
    }

    fn format_rows(&self, cx: &Cx) -> Vec<Row> {
        let options = Format::ALL.map(|format| format!(".{}", format.extension())).into();
        let control = Control::Choice { options, chosen: self.format as i32 };
        let format = option("format", t!(cx, "export-format"), control, |export, cx| {
            export.format = Format::ALL[cx.value as usize];
        });
        let mut rows = vec![format.detail(t!(cx, FORMAT_DETAILS[self.format as usize]))];
        if self.format == Format::Sok {
            let control = Control::Toggle { on: self.solutions.of_player.is_some() };
            rows.push(option("my-solutions", t!(cx, "export-mine"), control, |export, cx| {
                export.solutions.of_player = (cx.value != 0).then_some(cx.player);
            }));
            if !matches!(&self.subject, Subject::Level(entry) if entry.solutions.is_empty()) {
                let control = Control::Toggle { on: self.solutions.given };
                rows.push(option(
                    "given-solutions",
                    t!(cx, "export-given"),
                    control,
                    |export, cx| {
                        export.solutions.given = cx.value != 0;
                    },
                ));
            }
        }
        rows
    }
}

fn option(id: &str, title: String, control: Control, change: fn(&mut Export, &Cx)) -> Row {
    let handler = on(move |export: &mut Export, cx| {
        change(export, cx);
        Ok(())
    });
    Row::control(id, title, control, handler)
}

fn deliver(way: Way, text: String, name: String, cx: &mut Cx) -> Result {
    if matches!(way, Way::Copy | Way::Text) && text.len() > LONGEST_TEXT {
        return Err(Error::refused(t!(cx, "export-too-long")));
    }
    // Given a text type, Android adds .txt to the name.
    let media_type = "application/octet-stream".to_owned();
    cx.effect(match way {
        Way::Copy => Effect::CopyText { text },
        Way::Text => Effect::ShareText { text },
        Way::File => Effect::ShareFile { name, media_type, bytes: text.into_bytes() },
        Way::Save => Effect::SaveFile { name, media_type, bytes: text.into_bytes() },
    });
    if matches!(way, Way::Copy) {
        cx.toast(t!(cx, "copied"));
    }
    Ok(())
}

impl Page for Export {
    fn show(&self, cx: &Cx) -> Result<View> {
        let mut rows = vec![self.subject_row(cx)?];
        rows.extend((!self.lines.is_empty()).then(|| self.what_row(cx)));
        if self.line.is_none() {
            rows.extend(self.format_rows(cx));
        } else if self.solved_level().is_some() {
            let control = Control::Toggle { on: self.with_level };
            rows.push(option("with-level", t!(cx, "export-with-level"), control, |export, cx| {
                export.with_level = cx.value != 0;
            }));
        }
        let ways = [
            ("copy", Icon::Copy, Way::Copy),
            ("share-text", Icon::Title, Way::Text),
            ("share-file", Icon::Share, Way::File),
            ("save-file", Icon::Save, Way::Save),
        ];
        let button = |(id, icon, way): (&str, Icon, Way)| {
            let send = on(move |export: &mut Export, cx| export.send(way, cx));
            Button::new(id, t!(cx, id), send).icon(icon)
        };
        let body = Body::rows(rows).commands(ways.map(button).into());
        Ok(View::listing("export", t!(cx, "share"), body))
    }
}
