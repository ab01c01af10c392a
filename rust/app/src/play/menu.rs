//! The menu of a level, and the sheet of its solutions.

use art::Icon;
use sokoban::Solution;
use solver::Metric;

use super::{Play, Replay};
use crate::error::Result;
use crate::general;
use crate::ui::{Ask, Button, Cx, on};

impl Play {
    #[expect(clippy::unnecessary_wraps, reason = "it is a handler")]
    pub(super) fn open_menu(&mut self, cx: &mut Cx) -> Result {
        let session = self.seat.lock();
        let table = &session.table;
        let solve = Button::new("solve", t!(cx, "solve-from-here"), on(Play::solve));
        let solutions = Button::new("solutions", t!(cx, "my-solutions"), on(Play::open_solutions));
        let has_record = table.records.by_moves.is_some() || table.records.helped.is_some();
        let author = &table.puzzle.author;
        let menu = Ask::menu("play-menu", table.puzzle.title.clone())
            .text(if author.is_empty() {
                String::new()
            } else {
                t!(cx, "by-author", author = author)
            })
            .buttons(self.course.menu(cx))
            .button(solve.icon(Icon::Solve).enabled(!table.game.is_won()))
            .button(solutions.icon(Icon::Trophy).enabled(has_record))
            .buttons(Play::exchange_buttons(cx))
            .buttons(crate::editor::play_button(table, self.course.place().as_ref(), cx))
            .button(general::settings_button(cx))
            .button(general::help_button(cx));
        cx.open(menu);
        Ok(())
    }

    #[expect(clippy::unnecessary_wraps, reason = "it is a handler")]
    fn open_solutions(&mut self, cx: &mut Cx) -> Result {
        let session = self.seat.lock();
        let (level, records) = (&session.table.puzzle.level, &session.table.records);
        let kinds = [
            ("record-by-moves", &records.by_moves),
            ("record-by-pushes", &records.by_pushes),
            ("record-helped", &records.helped),
        ];
        let solutions: Vec<(&str, Solution)> = (kinds.into_iter())
            .filter_map(|(id, record)| {
                Some((id, Solution::from_lurd(level, &record.as_ref()?.lurd)?))
            })
            .collect();
        let replay = |(id, solution): &(&str, Solution)| {
            let label =
                t!(cx, id, moves = solution.score().moves, pushes = solution.score().pushes);
            replay_button(id, label, solution.clone()).icon(Icon::Play)
        };
        let shorten = |(id, metric): (&str, Metric)| {
            let own = if metric == Metric::Moves { &records.by_moves } else { &records.by_pushes };
            let record = own.as_ref().or(records.helped.as_ref())?;
            let start = Solution::from_lurd(level, &record.lurd)?;
            let handler = on(move |play: &mut Play, cx| {
                play.shorten(start.clone(), metric, cx);
                Ok(())
            });
            Some(Button::new(id, t!(cx, id), handler).icon(Icon::Shorten))
        };
        let metrics = [("shorten-by-moves", Metric::Moves), ("shorten-by-pushes", Metric::Pushes)];
        let sheet = Ask::menu("solutions", t!(cx, "my-solutions"))
            .buttons(solutions.iter().map(replay))
            .buttons(metrics.into_iter().filter_map(shorten))
            .button(Play::share_solution_button(cx));
        cx.open(sheet);
        Ok(())
    }
}

pub(super) fn replay_button(id: &str, label: String, solution: Solution) -> Button {
    let title = label.clone();
    let watch = on(move |play: &mut Play, cx| {
        Replay::of(play, solution.steps(), title.clone(), cx).map(|replay| cx.open(replay))
    });
    Button::new(id, label, watch)
}
