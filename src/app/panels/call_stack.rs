//! The calls of a search, the newest first, each with its moves.

use egui::{
    Align2, Label, Rect, Response, RichText, Role, ScrollArea, Sense, Separator, Stroke, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::app::theme::{self, palette};
use crate::app::widgets::heading;
use crate::board::notation::square_name;
use crate::board::{Size, Square};
use crate::draw::{Note, NoteKind};
use crate::playback::narration::{self, call_text};
use crate::playback::{Call, SearchPosition, TrialStatus};

/// The width of a character of code, in a font of size 1.
const ADVANCE: f32 = 0.6;

/// The room for the rule above a row that is kept in sight.
const PIN_GAP: f32 = 6.0;

pub struct CallStack<'a> {
    pub position: Option<&'a SearchPosition<'a>>,
    /// The first step that no tour begins with.
    pub lost_since: Option<u64>,
    pub font_size: f32,
    pub height: f32,
}

impl CallStack<'_> {
    /// Returns marks for what is pointed at, or has the focus.
    pub fn show(&self, ui: &mut Ui) -> Vec<Note> {
        let top = ui.cursor().top();
        heading(ui, &t!("stack.title"));
        let Some(position) = self.position else {
            ui.weak(t!("stack.empty"));
            return Vec::new();
        };
        self.legend(ui);
        if self.lost_since.is_some() {
            let legend = RichText::new(t!("stack.lost")).size(self.font_size - 1.0);
            ui.add(Label::new(legend.color(palette(ui).mark)).truncate());
        }
        let height = (self.height - (ui.cursor().top() - top)).max(2.0 * self.row_height());
        let mut marks = Vec::new();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            // The call at which the path was lost stays in sight, under those that scroll.
            let rows_in_sight = (height / self.row_height()) as u64;
            let is_below = |&step: &u64| position.depth().saturating_sub(step) >= rows_in_sight;
            let pinned = self.lost_since.filter(is_below).and_then(|step| position.call(step));
            let height = match pinned {
                Some(_) => (rows_in_sight - 1) as f32 * self.row_height() - PIN_GAP,
                None => height,
            };
            marks = self.scrolling_rows(ui, position, height);
            if let Some(call) = pinned {
                ui.add(Separator::default().spacing(PIN_GAP));
                marks.extend(self.rows(ui, position, &[call]));
            }
        });
        marks
    }

    fn scrolling_rows(&self, ui: &mut Ui, position: &SearchPosition<'_>, height: f32) -> Vec<Note> {
        let depth = position.depth();
        let scroll = ScrollArea::both().id_salt("calls").auto_shrink(false);
        let scroll = scroll.min_scrolled_height(height).max_height(height);
        let shown = scroll.show_rows(ui, self.row_height(), depth as usize, |ui, rows| {
            let calls: Vec<Call> =
                rows.filter_map(|row| position.call(depth - row as u64)).collect();
            self.rows(ui, position, &calls)
        });
        shown.inner
    }

    fn rows(&self, ui: &mut Ui, position: &SearchPosition<'_>, calls: &[Call]) -> Vec<Note> {
        let size = position.puzzle().board().size();
        let widest = calls.iter().map(|call| call_text(call, size).len()).max().unwrap_or(0);
        let mut marks = Vec::new();
        for call in calls {
            let is_returning = call.step == position.depth() && position.vacated().is_some();
            marks.extend(self.row(ui, call, widest, is_returning, size));
        }
        marks
    }

    fn row_height(&self) -> f32 {
        (1.8 * self.font_size).round()
    }

    fn legend(&self, ui: &mut Ui) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), self.row_height() - 6.0));
        let mut left = row.left();
        for status in [TrialStatus::Failed, TrialStatus::BeingTried, TrialStatus::StillToTry] {
            let place = row.with_min_x(left).expand2(vec2(0.0, 3.0));
            left = self.chip(ui, place, narration::trial_status(status), status).right() + 4.0;
        }
    }

    /// `name_length` is that of the longest name in sight, in characters.
    fn row(
        &self,
        ui: &mut Ui,
        call: &Call,
        name_length: usize,
        is_returning: bool,
        size: Size,
    ) -> Vec<Note> {
        let row =
            Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), self.row_height()));
        let backdrop = ui.painter().add(egui::Shape::Noop);
        let palette = palette(ui);
        let ink = match self.lost_since {
            _ if is_returning => palette.weak_text,
            Some(step) if call.step >= step => palette.mark,
            _ => palette.text,
        };
        let name = call_text(call, size);
        let font = theme::code(self.font_size);
        ui.painter().text(row.left_center(), Align2::LEFT_CENTER, name, font, ink.into());

        let mut left = row.left() + (name_length as f32 + 0.7) * ADVANCE * self.font_size;
        let mut chips = Vec::new();
        for trial in &call.moves {
            let chip =
                self.chip(ui, row.with_min_x(left), square_name(trial.to, size), trial.status);
            left = chip.right() + 3.0;
            chips.push(chip);
        }
        let row = row.with_max_x(row.right().max(left - 3.0));
        let response = ui.allocate_rect(row, Sense::focusable_noninteractive());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, narration::call(call, size)));
        if response.gained_focus() {
            ui.scroll_to_rect(row.expand2(vec2(0.0, row.height())), None);
        }
        if !response.hovered() && !response.has_focus() {
            return Vec::new();
        }
        ui.painter().set(backdrop, egui::Shape::rect_filled(row, 4.0, palette.backdrop));
        marks(call, &chips, &response)
    }

    /// Paints a chip at the left of `place`, and returns where it is.
    fn chip(&self, ui: &Ui, place: Rect, text: String, status: TrialStatus) -> Rect {
        let palette = palette(ui);
        let painter = ui.painter();
        let (fill, ink) = match status {
            TrialStatus::Failed => (None, palette.error),
            TrialStatus::BeingTried => (Some(palette.blue), palette.ink),
            TrialStatus::StillToTry => (Some(palette.control), palette.weak_text),
        };
        let text = painter.layout_no_wrap(text, theme::regular(self.font_size - 1.0), ink.into());
        let room = Vec2::new(text.size().x + 0.8 * self.font_size, place.height() - 4.0).round();
        let chip = Align2::LEFT_CENTER.anchor_size(place.left_center(), room);
        let written = Rect::from_center_size(chip.center(), text.size());
        if let Some(fill) = fill {
            painter.rect_filled(chip, room.y / 2.0, fill);
        }
        painter.galley(written.min, text, ink.into());
        if status == TrialStatus::Failed {
            painter.hline(written.x_range().expand(1.0), chip.center().y, Stroke::new(1.0, ink));
        }
        chip
    }
}

/// The call's square, and the move under the pointer or else all its moves.
fn marks(call: &Call, chips: &[Rect], row: &Response) -> Vec<Note> {
    let pointed_chip = row.hover_pos().and_then(|point| {
        chips.iter().position(|chip| chip.x_range().expand(1.5).contains(point.x))
    });
    let moves = match pointed_chip {
        Some(place) => &call.moves[place..=place],
        None => &call.moves[..],
    };
    let note = |square, from: Option<Square>| Note { square, kind: NoteKind::Pointed { from } };
    let mut notes: Vec<Note> =
        moves.iter().map(|trial| note(trial.to, Some(call.square))).collect();
    notes.push(note(call.square, None));
    notes
}
