//! Shows what a file or a paste holds before any of it is stored.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use art::{Icon, Sprite};
use formats::{ENCODINGS, Encoding};
use store::{NewLevel, NewPack};

use super::storing::{Stored, add_once};
use super::{Reading, describe_warning, refusal, store_reading};
use crate::Control;
use crate::error::{Result, describe_problem};
use crate::library::{self, level_thumbnail, one_line};
use crate::places::Place;
use crate::ui::{Body, Button, Cx, Incoming, Monitor, Page, Row, View, on};

/// What each of `formats::ENCODINGS` is called.
const ENCODING_NAMES: [&str; 11] = [
    "encoding-unicode",
    "encoding-simplified",
    "encoding-traditional",
    "encoding-japanese",
    "encoding-korean",
    "encoding-western",
    "encoding-central",
    "encoding-cyrillic",
    "encoding-cyrillic",
    "encoding-unicode",
    "encoding-unicode",
];

/// A row below the summary. There may be 100,000, so they are drawn as they come into view.
enum Line {
    Unplayable(usize),
    Pack(usize),
    Level { pack: usize, index: usize },
}

pub struct Found {
    reading: Arc<Reading>,
    /// For each pack, the title of the one in the library that it would update.
    updates: Vec<Option<String>>,
    lines: Vec<Line>,
}

/// Reads in the background, behind a prompt that can cancel it.
pub fn read(
    source: Arc<Incoming>,
    encoding: Option<&'static Encoding>,
    cx: &mut Cx,
    then: impl FnOnce(Found, &mut Cx) + Send + 'static,
) -> Result {
    let (store, player, language) = (cx.store().connect()?, cx.player, cx.language());
    let work = move |monitor: &Monitor| {
        let reading = Reading::new(&source, encoding, &|| monitor.is_stopped())
            .map_err(|error| refusal(error, language))?;
        let mut updates = Vec::new();
        for pack in &reading.packs {
            let earlier =
                store.earlier_import(pack)?.map(|id| store.pack(player, id)).transpose()?;
            updates.push(earlier.map(|pack| library::pack_title(&pack, language)));
            monitor.check()?;
        }
        Ok(Found { lines: lines(&reading.packs), reading: Arc::new(reading), updates })
    };
    cx.work(t!(cx, "import-reading"), work, |found, cx| {
        then(found, cx);
        Ok(())
    });
    Ok(())
}

/// In each pack, the levels that can't be played come first.
fn lines(packs: &[NewPack]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (pack, NewPack { levels, .. }) in packs.iter().enumerate() {
        let (bad, good): (Vec<usize>, Vec<usize>) =
            (0..levels.len()).partition(|&index| levels[index].key.is_none());
        lines.push(Line::Pack(pack));
        lines.extend((!bad.is_empty()).then_some(Line::Unplayable(bad.len())));
        lines.extend(bad.into_iter().chain(good).map(|index| Line::Level { pack, index }));
    }
    lines
}

pub struct Preview {
    source: Arc<Incoming>,
    found: Found,
}

impl Preview {
    pub fn new(source: Arc<Incoming>, found: Found) -> Preview {
        Preview { source, found }
    }

    fn encoding_row(&self, cx: &Cx) -> Row {
        let current = self.found.reading.encoding;
        let mut encodings = ENCODINGS.to_vec();
        let named = |(id, encoding): (&&str, &'static Encoding)| t!(cx, id, name = encoding.name());
        let mut options: Vec<String> = ENCODING_NAMES.iter().zip(ENCODINGS).map(named).collect();
        let chosen = encodings.iter().position(|&it| it == current).unwrap_or_else(|| {
            encodings.push(current);
            options.push(current.name().to_owned());
            ENCODINGS.len()
        });
        let choose = on(move |preview: &mut Preview, cx| {
            let encoding = encodings.get(cx.value as usize).copied();
            read(Arc::clone(&preview.source), encoding, cx, |found, cx| {
                cx.tell(|preview: &mut Preview, _| {
                    preview.found = found;
                    Ok(())
                });
            })
        });
        let control = Control::Choice { options, chosen: chosen as i32 };
        Row::control("encoding", t!(cx, "import-encoding"), control, choose)
            .detail(t!(cx, "import-encoding-detail"))
    }

    fn pack_row(&self, index: usize, cx: &Cx) -> Row {
        if self.found.reading.single_level().is_some() {
            return Row::label(t!(cx, "import-single", pack = t!(cx, "single-levels")))
                .icon(Icon::Folder);
        }
        let pack = &self.found.reading.packs[index];
        let mut facts = vec![t!(cx, "level-count", count = pack.levels.len())];
        facts.extend(library::by_line(&pack.author, cx));
        facts
            .extend(self.found.updates[index].iter().map(|it| t!(cx, "import-updates", pack = it)));
        let title =
            if pack.title.is_empty() { t!(cx, "untitled-pack") } else { one_line(&pack.title) };
        Row::label(title).detail(facts.join("\n")).icon(Icon::Folder)
    }

    fn import(&mut self, cx: &mut Cx) -> Result {
        let (store, language) = (cx.store().connect()?, cx.language());
        let reading = Arc::clone(&self.found.reading);
        let count = reading.level_count();
        let work = move |monitor: &Monitor| {
            // The store asks once a level.
            let asked = Cell::new(0_usize);
            store_reading(&reading, &store, language, &|| {
                monitor.report(asked.replace(asked.get() + 1) as f32 / count as f32);
                monitor.is_stopped()
            })
        };
        cx.work(t!(cx, "import-storing"), work, move |stored, cx| show_stored(&stored, count, cx));
        Ok(())
    }
}

fn add_to_pack_button(level: &NewLevel, cx: &Cx) -> Button {
    let level = Arc::new(level.clone());
    let choose = crate::ui::run(move |cx| {
        let level = Arc::clone(&level);
        library::choose_pack(cx, t!(cx, "add-to-pack"), move |pack, cx| {
            let stored = add_once(&level, pack, &cx.store())?;
            show_stored(&[stored], 1, cx)
        })
    });
    Button::new("add-to-pack", t!(cx, "add-to-pack"), choose).icon(Icon::Folder)
}

/// Goes to what was imported: a single level is there to be played at once.
fn show_stored(stored: &[Stored], count: usize, cx: &mut Cx) -> Result {
    let mut places = vec![Place::Packs];
    let mut level = None;
    if let [only] = stored {
        places.push(Place::Levels { pack: only.pack.0 });
        level = only.level.map(|id| cx.store().level_by_id(id)).transpose()?;
    }
    cx.go(places);
    if let Some(level) = level.filter(|level| level.key.is_some()) {
        cx.then(move |cx| library::play(level.pack, level.number, cx).map(|play| cx.open(play)));
    }
    let updated = stored.iter().all(|stored| stored.updated);
    cx.toast(t!(cx, if updated { "import-updated" } else { "import-done" }, count = count));
    Ok(())
}

fn level_row(level: &NewLevel, number: usize, cx: &Cx) -> Row {
    let title = match &*level.title {
        "" => t!(cx, "level-number", number = number),
        title => t!(cx, "import-level", number = number, title = one_line(title)),
    };
    let row = Row::label(title).thumbnail(level_thumbnail(&level.board));
    match library::level_of(&level.board, level.other_game.as_deref()) {
        Ok(playable) => row.detail(library::level_facts(&playable, level.solutions.len(), cx)),
        Err(problem) => {
            row.detail(describe_problem(&problem, cx.language())).badge(Some(Sprite::Unplayable))
        }
    }
}

impl Page for Preview {
    fn show(&self, cx: &Cx) -> Result<View> {
        let reading = &self.found.reading;
        let warning = |it| Row::label(describe_warning(it, cx.language())).icon(Icon::Warning);
        let mut rows: Vec<Row> = reading.warnings.iter().map(warning).collect();
        rows.extend(matches!(*self.source, Incoming::File { .. }).then(|| self.encoding_row(cx)));
        let cancel = Button::new("cancel", t!(cx, "cancel"), on(Preview::back)).icon(Icon::Close);
        let import = Button::new("import", t!(cx, "import"), on(Preview::import));
        let mut commands = vec![cancel];
        commands.extend(reading.single_level().map(|level| add_to_pack_button(level, cx)));
        commands.push(import.icon(Icon::Import).primary());
        let body = Body::rows(rows).paged(self.found.lines.len()).commands(commands);
        let subtitle = t!(cx, "import-found", count = reading.level_count());
        Ok(View::listing("import", t!(cx, "import"), body).subtitle(subtitle))
    }

    fn rows(&self, range: Range<usize>, cx: &Cx) -> Result<Vec<Row>> {
        let row = |line: &Line| match *line {
            Line::Pack(index) => self.pack_row(index, cx),
            Line::Unplayable(count) => {
                Row::label(t!(cx, "import-unplayable", count = count)).icon(Icon::Warning)
            }
            Line::Level { pack, index } => {
                level_row(&self.found.reading.packs[pack].levels[index], index + 1, cx)
            }
        };
        Ok(self.found.lines.iter().skip(range.start).take(range.len()).map(row).collect())
    }
}
