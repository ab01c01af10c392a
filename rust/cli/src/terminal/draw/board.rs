//! A board, with its figures above and its message and buttons below.

use art::Sprite;
use pushbox_core::{BoardView, Event, Scrubber};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::Target;
use super::picture::Picture;
use super::surface::{Piece, Surface, bar, take_bottom, take_top, width_of, wrapped};
use crate::terminal::shell::{Focus, Shell};

/// A pixel of the core's view is two characters, and about as large as a cell ever is on a phone.
/// So every cell is one pixel, and a board that doesn't fit scrolls.
const PIXELS_PER_DP: f32 = 1.0 / 64.0;
const FRAME_MS: i64 = 40;

pub fn resize(area: Rect) -> Event {
    let (width, height) = (f32::from(area.width / 2), f32::from(area.height));
    Event::Resize { width, height, density: PIXELS_PER_DP }
}

impl Shell {
    pub(super) fn draw_board(&mut self, board: &BoardView, mut area: Rect, surface: &mut Surface) {
        let remedy: Vec<Piece> =
            board.remedy.iter().map(|command| surface.button(command)).collect();
        let mut buttons = surface.buttons(&board.tools, area.width);
        if let Some(pad) = board.pad.clone() {
            buttons.extend(surface.buttons(&[pad.left, pad.up, pad.down, pad.right], area.width));
        }
        buttons.extend(surface.buttons(&board.commands, area.width));
        surface.all_centred(&buttons, take_bottom(&mut area, buttons.len()));
        if let Some(scrubber) = &board.scrubber {
            draw_scrubber(scrubber, take_bottom(&mut area, 1), surface);
        }
        let stats = surface.stats(&board.stats, area.width);
        surface.all_centred(&stats, take_top(&mut area, stats.len()));

        let mut room = take_bottom(&mut area, 2).inner(Margin::new(1, 0));
        surface.sides(&[], &remedy, room);
        room.width = room.width.saturating_sub(width_of(&remedy) as u16);
        let style =
            if board.alarm { Style::new().fg(surface.inks.danger).bold() } else { Style::new() };
        surface.all_centred(&wrapped(&board.message, room.width, style), room);

        surface.drawn.board = area;
        surface.drawn.targets.push((area, Target::Board));
        let view = self.view(area);
        surface.drawn.has_cursor = view.has(Sprite::Cursor);
        let lines = view.glyphs(&surface.inks);
        lines.iter().zip(area.rows()).for_each(|(line, row)| surface.line(line, row));
    }

    fn view(&mut self, area: Rect) -> Picture {
        let mut picture = Picture::blank((area.width / 2).into(), area.height.into());
        let Some(frame) = self.app.session().map(|session| session.frame(self.now, 0)) else {
            return picture;
        };
        picture.stamp(&frame.still.unwrap_or_default(), frame.left, frame.top);
        for actor in frame.actors.iter().filter(|actor| actor.opacity >= 0.5) {
            picture.put(actor.sprite, actor.x.floor() as i32, actor.y.floor() as i32);
        }
        if frame.moving {
            self.wake_at = self.wake_at.into_iter().chain([self.now + FRAME_MS]).min();
        }
        picture
    }
}

fn draw_scrubber(scrubber: &Scrubber, area: Rect, surface: &mut Surface) {
    let has_focus = surface.stop(Focus::Scrubber);
    let label = if has_focus {
        Piece::new(&format!(">{}<", scrubber.label), Style::new().reversed())
    } else {
        Piece::new(&format!(" {} ", scrubber.label), surface.inks.muted())
    };
    let share = scrubber.value as f32 / scrubber.most.max(1) as f32;
    let track = bar(share, usize::from(area.width / 2), Style::new().fg(surface.inks.accent));
    let target = Target::Track { id: scrubber.id.clone(), values: (0, scrubber.most) };
    surface.centred(&[label, track.aimed_at(target)], area);
}
