//! The Export dialog: what to write, with a preview.

mod appearance;
mod form;
mod obstacle;
mod preview;

use egui::{Align, Context, Layout, ScrollArea, Ui, vec2};

use crate::app::panels::Status;
use crate::app::theme::{self, CONTROL_HEIGHT};
use crate::app::widgets::{DialogButton, cancel_or_confirm, dialog};
use crate::board::notation::Naming;
use crate::board::{Conditions, Need, Question};
use crate::files::{
    Booklet, Caption, Content, Export, Format, Framing, NumberPuzzle, Paper, PuzzleSheets,
    SheetContents, TraceExercise, Worksheet, tidy_title,
};
use crate::solve::puzzles::Grade;
use crate::solve::{Method, Task};
use crate::state::{Command, ExportChoices, Preferences, Role, State, ViewName};
use appearance::Appearance;
use form::{ExportForm, Material};
use obstacle::ExportObstacle;
use preview::{Preview, PreviewKey};

const FORM_WIDTH: f32 = 260.0;
const SCROLL_BAR_ROOM: f32 = 10.0;
const LARGEST_PREVIEW: f32 = 520.0;

/// What the dialog leaves free of the window, with its own margins.
const CLEARANCE: f32 = 72.0;

pub struct ExportDialog {
    /// What was on screen as the dialog opened, or in the Tour view a path that came since.
    source: Export,
    status: Caption,
    needs_caption: bool,
    /// What the Search view is running, which can be traced.
    search: Option<Task>,
    tour_worksheet: Worksheet,
    naming: Naming,
    /// The seed of further puzzles, so that those of the preview are the ones that are saved.
    seed: u64,
    form: ExportForm,
    appearance: Appearance,
    obstacle: ExportObstacle,
    preview: Preview,
}

pub enum Decision {
    Save(Box<Export>, Format),
    Cancel,
}

impl ExportDialog {
    pub fn new(context: &Context, mut source: Export, state: &State) -> Self {
        // In a still, a knight between two squares looks like a mistake.
        source.picture.scenes.iter_mut().for_each(|scene| scene.hop = None);
        let mut scenes = source.picture.scenes.iter();
        let is_argument = scenes.any(|scene| scene.proof.is_some() || scene.figures.is_some());
        let needs_caption = is_argument || state.view().shows_searches();
        let naming = state.preferences().naming;
        let search = match state.view() {
            ViewName::Search => state.setup().task(Role::Search).ok().flatten(),
            _ => None,
        };
        Self {
            search,
            appearance: Appearance::of(&source.picture, context.theme(), state),
            tour_worksheet: tour_worksheet(&source, naming),
            naming,
            source,
            status: Status::last_shown(context),
            needs_caption,
            seed: Booklet::fresh_seed(),
            form: ExportForm::default(),
            obstacle: ExportObstacle::default(),
            preview: Preview::default(),
        }
    }

    /// Takes `on_screen` as the source if it has another path or status. The user's choices stay.
    pub fn follow(&mut self, context: &Context, on_screen: Export, state: &State) {
        let is_same_path = revision_of(&on_screen) == revision_of(&self.source);
        if is_same_path && Status::last_shown(context) == self.status {
            return;
        }
        let new = Self::new(context, on_screen, state);
        self.source = new.source;
        self.status = new.status;
        self.needs_caption = new.needs_caption;
        self.tour_worksheet = new.tour_worksheet;
        self.appearance = new.appearance.with_choices_of(self.appearance);
    }

    pub fn show(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) -> Option<Decision> {
        let window = ui.ctx().content_rect().size();
        let mut choices = state.preferences().export;
        let side = (window - vec2(FORM_WIDTH + 20.0 + CLEARANCE, CLEARANCE))
            .min_elem()
            .clamp(100.0, LARGEST_PREVIEW);
        let modal = dialog(ui, "export").show(ui.ctx(), |ui| {
            let row = ui.horizontal_top(|ui| {
                let layout = Layout::top_down(Align::Min);
                let form = ui.allocate_ui_with_layout(vec2(FORM_WIDTH, side), layout, |ui| {
                    self.choose(ui, &mut choices, state, side)
                });
                let (pressed, export) = form.inner;
                let decision = match (pressed, &export) {
                    (Some(DialogButton::Confirm), Ok(export)) => {
                        Some(Decision::Save(Box::new(export.clone()), choices.format))
                    }
                    (Some(DialogButton::Cancel), _) => Some(Decision::Cancel),
                    _ => None,
                };
                ui.add_space(12.0);
                self.preview.show(ui, self.key(choices, state), export, side);
                decision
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

    /// Returns the button that was pressed, and what the choices would write or why they cannot.
    fn choose(
        &mut self,
        ui: &mut Ui,
        choices: &mut ExportChoices,
        state: &State,
        height: f32,
    ) -> (Option<DialogButton>, Result<Export, String>) {
        ui.set_min_size(vec2(FORM_WIDTH, height));
        ui.label(theme::bold_text(t!("export.title"), 18.0));
        ui.add_space(6.0);
        let material = Material {
            is_puzzle: matches!(self.source.content, Content::Numbers(_)),
            is_search: self.search.is_some(),
            has_recursion: self.has_recursion(),
            needs_caption: self.needs_caption,
            steps: self.source.picture.film.steps(),
        };
        let room = height - 2.0 * CONTROL_HEIGHT - 22.0;
        ui.spacing_mut().scroll.floating_allocated_width = SCROLL_BAR_ROOM;
        let rows =
            ScrollArea::vertical().auto_shrink(false).max_height(room).min_scrolled_height(room);
        let form = rows.show(ui, |ui| {
            self.form.show(ui, choices, &mut self.appearance, material);
            let export = self.export(*choices);
            if let Some(obstacle) = self.obstacle.of(&self.key(*choices, state), &export) {
                return Err(obstacle);
            }
            self.preview.remark(ui);
            Ok(export)
        });
        let usable = form.inner.as_ref().map(|_| ()).map_err(String::clone);
        (cancel_or_confirm(ui, "file.save", &usable), form.inner)
    }

    fn key(&self, choices: ExportChoices, state: &State) -> PreviewKey {
        PreviewKey {
            revision: revision_of(&self.source),
            status: self.status.clone(),
            choices,
            most_steps: self.form.most_steps,
            title: self.form.title.clone(),
            appearance: self.appearance,
            language: state.language(),
        }
    }

    fn export(&self, choices: ExportChoices) -> Export {
        let mut export = self.unframed(choices);
        export.picture.framing = self.framing(choices);
        export
    }

    /// What the choices make of the source, apart from its framing.
    fn unframed(&self, choices: ExportChoices) -> Export {
        let format = choices.format;
        let asks_for_trace = match format {
            Format::Pdf => choices.is_worksheet,
            _ => choices.is_trace && !format.is_picture(),
        };
        if let Some(task) = &self.search
            && asks_for_trace
        {
            let exercise =
                TraceExercise { task: task.clone(), events: choices.events, naming: self.naming };
            return Export::of_trace(exercise, format);
        }

        let mut export = self.source.clone();
        match (format, &export.content) {
            (Format::Pdf, Content::Numbers(puzzle)) => {
                export.content = Content::Sheets(Box::new(self.sheets(puzzle, choices)));
            }
            (Format::Pdf, _) if choices.is_worksheet => {
                export.content = Content::Worksheet(Box::new(self.tour_worksheet.clone()));
            }
            (Format::Png | Format::Svg, _) if choices.is_worksheet => {
                export.picture = export.picture.blank_board();
            }
            (_, Content::Numbers(_)) => {}
            _ => export.picture = self.appearance.apply(export.picture, choices),
        }
        export
    }

    fn framing(&self, choices: ExportChoices) -> Framing {
        let is_gif = choices.format == Format::Gif;
        let is_worksheet = choices.asks_for_worksheet();
        let may_have_caption = !is_worksheet && !self.appearance.is_poster(choices.format);
        let has_caption =
            if self.needs_caption { choices.has_needed_caption } else { choices.has_caption };
        Framing {
            width: if is_gif { choices.gif_width } else { choices.width },
            paper: choices.paper.unwrap_or_else(Paper::of_system),
            page_ground: choices.page_ground,
            title: tidy_title(&self.form.title),
            caption: (has_caption && may_have_caption).then(|| self.status.clone()),
            has_recursion: choices.has_recursion && self.has_recursion() && !is_worksheet,
            most_steps: self.form.most_steps.unwrap_or(u64::MAX),
        }
    }

    fn has_recursion(&self) -> bool {
        self.source.picture.scenes.iter().any(|scene| scene.recursion.is_some())
    }

    fn sheets(&self, puzzle: &NumberPuzzle, choices: ExportChoices) -> PuzzleSheets {
        let Framing { paper, title, .. } = self.framing(choices);
        let seed = self.seed;
        let contents = if choices.is_booklet {
            let question = puzzle.conditions.clone().without(Need::Givens).into();
            let sections = Grade::ALL.into_iter().zip(choices.of_each_grade).collect();
            SheetContents::ToSet(Booklet { question, sections, seed })
        } else {
            SheetContents::Alike { first: Box::new(puzzle.clone()), count: choices.puzzles, seed }
        };
        let ExportChoices { per_page, has_answers, .. } = choices;
        PuzzleSheets { contents, per_page, has_answers, paper, title }
    }
}

fn revision_of(export: &Export) -> Option<u64> {
    export.picture.scenes.first().map(|scene| scene.revision)
}

/// The sheet that asks for a tour of what `source` shows.
fn tour_worksheet(source: &Export, naming: Naming) -> Worksheet {
    let (question, method) = match &source.content {
        Content::Answer(report) => {
            let puzzle = report.task.puzzle();
            let question =
                Question { conditions: puzzle.conditions.clone(), start: Some(puzzle.start) };
            (question, report.task.method().clone())
        }
        Content::Question(saved) => (saved.question.clone(), saved.method.clone()),
        _ => Default::default(),
    };
    // A view with a board of its own may show another than the one that its content tells of.
    match source.picture.scenes.first() {
        Some(scene) if scene.board != question.conditions.board => {
            let conditions = Conditions { end: scene.end, ..scene.board.clone().into() };
            Worksheet::of_tour(
                Question { conditions, start: scene.start },
                &Method::default(),
                naming,
            )
        }
        _ => Worksheet::of_tour(question, &method, naming),
    }
}
