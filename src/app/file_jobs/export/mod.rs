//! The Export dialog: what to write, with a preview.

mod form;
mod obstacle;
mod preview;

use egui::{Align, Button, Frame, Id, Layout, Modal, RichText, ScrollArea, Ui, vec2};

use crate::app::theme::{self, CONTROL_HEIGHT, palette};
use crate::app::widgets::{bar_button, complaint, if_usable};
use crate::files::{Caption, Content, Export, Format, Framing, Paper, PuzzleSheets};
use crate::state::{Command, ExportChoices, Preferences, State};
use form::{ExportForm, Material};
use obstacle::ExportObstacle;
use preview::{Preview, PreviewKey};

const FORM_WIDTH: f32 = 260.0;
const LARGEST_PREVIEW: f32 = 520.0;

/// What the dialog leaves free of the window, with its own margins.
const CLEARANCE: f32 = 72.0;

pub struct ExportDialog {
    /// What was on screen as the dialog opened.
    source: Export,
    status: Caption,
    needs_caption: bool,
    /// The seed of further puzzles, so that those of the preview are the ones that are saved.
    seed: u64,
    form: ExportForm,
    obstacle: ExportObstacle,
    preview: Preview,
}

pub enum Decision {
    Save(Box<Export>, Format),
    Cancel,
}

impl ExportDialog {
    pub fn new(mut source: Export, status: Caption, state: &State) -> Self {
        // In a still, a knight between two squares looks like a mistake.
        source.picture.scenes.iter_mut().for_each(|scene| scene.hop = None);
        let mut scenes = source.picture.scenes.iter();
        let is_argument = scenes.any(|scene| scene.proof.is_some() || scene.figures.is_some());
        let needs_caption = is_argument || state.view().shows_searches();
        Self {
            source,
            status,
            needs_caption,
            seed: fastrand::u64(..),
            form: ExportForm::default(),
            obstacle: ExportObstacle::default(),
            preview: Preview::default(),
        }
    }

    pub fn show(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) -> Option<Decision> {
        let window = ui.ctx().content_rect().size();
        let mut choices = state.preferences().export;
        let side = (window - vec2(FORM_WIDTH + 20.0 + CLEARANCE, CLEARANCE))
            .min_elem()
            .clamp(100.0, LARGEST_PREVIEW);
        let frame = Frame::popup(ui.style()).fill(palette(ui).panel.into()).inner_margin(20);
        let modal = Modal::new(Id::unique("export")).frame(frame).show(ui.ctx(), |ui| {
            let row = ui.horizontal_top(|ui| {
                let layout = Layout::top_down(Align::Min);
                let form = ui.allocate_ui_with_layout(vec2(FORM_WIDTH, side), layout, |ui| {
                    self.choose(ui, &mut choices, state, side)
                });
                ui.add_space(12.0);
                let key = self.key(choices, state);
                let export = self.export(choices);
                let is_possible = self.obstacle.of(key, &export).is_none();
                self.preview.show(ui, key, is_possible.then_some(export), side);
                form.inner
            });
            row.inner
        });
        if choices != state.preferences().export {
            out.push(Command::SetPreferences(Preferences {
                export: choices,
                ..state.preferences()
            }));
        }
        if modal.inner.is_none() && modal.should_close() {
            Some(Decision::Cancel)
        } else {
            modal.inner
        }
    }

    fn choose(
        &mut self,
        ui: &mut Ui,
        choices: &mut ExportChoices,
        state: &State,
        height: f32,
    ) -> Option<Decision> {
        ui.set_min_size(vec2(FORM_WIDTH, height));
        ui.label(theme::bold_text(t!("export.title"), 18.0));
        ui.add_space(6.0);
        let material = Material {
            is_puzzle: matches!(self.source.content, Content::Numbers(_)),
            needs_caption: self.needs_caption,
            steps: self.source.picture.film.steps(),
        };
        let room = height - 2.0 * CONTROL_HEIGHT - 22.0;
        let rows =
            ScrollArea::vertical().auto_shrink(false).max_height(room).min_scrolled_height(room);
        let obstacle = rows.show(ui, |ui| {
            self.form.show(ui, choices, material);
            let obstacle = self.obstacle.of(self.key(*choices, state), &self.export(*choices));
            match &obstacle {
                Some(obstacle) => complaint(ui, obstacle),
                None => self.preview.remark(ui),
            }
            obstacle
        });
        let buttons = ui.horizontal(|ui| {
            let cancels = bar_button(ui, "file.cancel").clicked();
            let save = Button::new(RichText::new(t!("file.save")).color(palette(ui).ink))
                .fill(palette(ui).blue);
            let size = vec2(ui.available_width(), CONTROL_HEIGHT + 2.0);
            let usable = obstacle.inner.map_or(Ok(()), Err);
            let saves = if_usable(ui, &usable, |ui| ui.add_sized(size, save)).clicked();
            if saves {
                Some(Decision::Save(Box::new(self.export(*choices)), choices.format))
            } else if cancels {
                Some(Decision::Cancel)
            } else {
                None
            }
        });
        buttons.inner
    }

    fn key(&self, choices: ExportChoices, state: &State) -> PreviewKey {
        (choices, self.form.most_steps, state.language())
    }

    fn export(&self, choices: ExportChoices) -> Export {
        let mut export = self.source.clone();
        let format = choices.format;
        let has_caption =
            if self.needs_caption { choices.has_needed_caption } else { choices.has_caption };
        let is_worksheet = choices.is_worksheet && format != Format::Gif;
        let paper = choices.paper.unwrap_or_else(Paper::of_system);
        export.picture.framing = Framing {
            width: if format == Format::Gif { choices.gif_width } else { choices.width },
            paper,
            caption: (has_caption && !is_worksheet).then(|| self.status.clone()),
            most_steps: self.form.most_steps.unwrap_or(u64::MAX),
        };
        if is_worksheet {
            export.picture = export.picture.worksheet();
        }
        if let (Format::Pdf, Content::Numbers(puzzle)) = (format, &export.content) {
            let ExportChoices { puzzles: count, per_page, has_answers, .. } = choices;
            let puzzles = vec![puzzle.clone()];
            export.content = Content::Sheets(PuzzleSheets {
                puzzles,
                count,
                seed: self.seed,
                per_page,
                has_answers,
                paper,
            });
        }
        export
    }
}
