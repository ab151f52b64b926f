//! How an exported board looks: how much of its tour, the style, the ground and the line's weight.

use egui::Ui;

use crate::app::widgets::named_choice;
use crate::draw::{Layers, LineWeight, Look, Palette, Style, Theme};
use crate::files::{Format, Picture};
use crate::state::{ExportChoices, State};

/// What is chosen here begins as the screen has it, and so is not remembered. The rest is in
/// [`ExportChoices`].
#[derive(Clone, Copy, PartialEq)]
pub struct Appearance {
    style: Style,
    is_as_played: bool,
    /// The user's own layers, of which the Line style on screen may have overridden some.
    layers: Layers,
    window_theme: Theme,
    /// Whether the picture is of a whole answer, and not of a search, a proof or a faulty tour.
    is_tour: bool,
    is_played_out: bool,
}

impl Appearance {
    pub fn of(picture: &Picture, window: egui::Theme, state: &State) -> Self {
        let scene = picture.scenes.first();
        Self {
            style: scene.map(|scene| scene.look.style).unwrap_or_default(),
            is_as_played: false,
            layers: state.preferences().layers,
            window_theme: if window == egui::Theme::Light { Theme::Light } else { Theme::Dark },
            is_tour: scene.is_some_and(|scene| scene.is_tour) && !state.view().shows_searches(),
            is_played_out: scene.is_some_and(|scene| scene.is_finished()),
        }
    }

    pub fn with_choices_of(self, earlier: Self) -> Self {
        Self { style: earlier.style, is_as_played: earlier.is_as_played, ..self }
    }

    /// A poster is a still of a tour in the Line style.
    pub fn is_poster(&self, format: Format) -> bool {
        self.is_tour && self.style == Style::Line && format != Format::Gif
    }

    pub fn ground(&self, choices: &ExportChoices) -> Theme {
        if self.style == Style::Print {
            Theme::Light
        } else if choices.format == Format::Pdf {
            choices.page_ground
        } else {
            choices.ground.unwrap_or(self.window_theme)
        }
    }

    pub fn show(&mut self, ui: &mut Ui, choices: &mut ExportChoices) {
        let title = t!("view.style");
        let name = |style: Style| t!(format!("style.{}", style.key())).into();
        if let Some(style) = named_choice(ui, &title, &title, self.style, Style::ALL, name) {
            self.style = style;
        }
        if self.style != Style::Print {
            self.choose_ground(ui, choices);
        }
        let title = t!("poster.weight");
        let present = choices.line_weight;
        let chosen = named_choice(ui, &title, &title, present, LineWeight::ALL, weight_name);
        choices.line_weight = chosen.unwrap_or(present);

        if self.is_poster(choices.format) {
            ui.checkbox(&mut choices.is_annotated, t!("poster.annotated"));
        }
        if self.is_tour && !self.is_played_out && choices.format != Format::Gif {
            ui.checkbox(&mut self.is_as_played, t!("poster.as_played"));
        }
    }

    fn choose_ground(&self, ui: &mut Ui, choices: &mut ExportChoices) {
        let title = t!("poster.ground");
        let grounds = [Theme::Light, Theme::Dark];
        match named_choice(ui, &title, &title, self.ground(choices), grounds, ground_name) {
            Some(ground) if choices.format == Format::Pdf => choices.page_ground = ground,
            Some(ground) => choices.ground = Some(ground),
            None => {}
        }
    }

    pub fn apply(self, mut picture: Picture, choices: ExportChoices) -> Picture {
        if self.is_tour && !self.is_as_played {
            picture = picture.played_out();
        }
        let palette = match self.ground(&choices) {
            Theme::Light => &Palette::LIGHT,
            Theme::Dark => &Palette::DARK,
        };
        picture.restyled(move |on_screen| {
            let mut layers = on_screen.layers;
            if on_screen.style == Style::Line {
                layers.numbers = self.layers.numbers;
                layers.path = self.layers.path;
            }
            let mut look = Look::new(self.style, palette, layers, on_screen.naming);
            look.line_weight = choices.line_weight;
            if self.is_poster(choices.format) { look.of_poster(choices.is_annotated) } else { look }
        })
    }
}

fn ground_name(ground: Theme) -> String {
    match ground {
        Theme::Light => t!("view.light").into(),
        Theme::Dark => t!("view.dark").into(),
    }
}

fn weight_name(weight: LineWeight) -> String {
    match weight {
        LineWeight::Thin => t!("poster.thin").into(),
        LineWeight::Medium => t!("poster.medium").into(),
        LineWeight::Bold => t!("poster.bold").into(),
    }
}
