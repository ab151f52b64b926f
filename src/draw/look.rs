//! The choices that decide how any board is drawn.

use serde::{Deserialize, Serialize};

use super::Palette;
use crate::board::notation::Naming;

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub style: Style,
    pub palette: &'static Palette,
    pub layers: Layers,
    pub naming: Naming,
    pub line_weight: LineWeight,
    /// Whether the line is a picture to be seen as a whole, and not a route to be followed.
    pub is_poster: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LineWeight {
    Thin,
    #[default]
    Medium,
    Bold,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Visited squares are red.
    #[default]
    Classic,
    /// Visited squares take their colour from their step.
    Gradient,
    /// There are no tiles or numbers, and the line takes its colour from its step.
    Line,
    /// All is black on white.
    Print,
}

/// What is drawn on top of the squares.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layers {
    pub knight: bool,
    pub numbers: bool,
    pub path: bool,
    pub star: bool,
    pub closing_move: bool,
    pub labels: bool,
    pub chequer: bool,
}

impl Look {
    /// A style overrides some choices: Print has its own palette in place of the theme's, and Line
    /// always has the path and never numbers.
    pub fn new(
        style: Style,
        palette: &'static Palette,
        mut layers: Layers,
        naming: Naming,
    ) -> Self {
        let palette = if style == Style::Print { &Palette::PRINT } else { palette };
        if style == Style::Line {
            layers.numbers = false;
            layers.path = true;
        }
        Self { style, palette, layers, naming, line_weight: LineWeight::Medium, is_poster: false }
    }

    /// The look of a poster, which has a knight, a star and labels only if it is annotated.
    #[must_use]
    pub fn of_poster(mut self, is_annotated: bool) -> Self {
        self.layers.knight = is_annotated;
        self.layers.star = is_annotated;
        self.layers.labels = is_annotated;
        Self { is_poster: true, ..self }
    }

    /// Returns the look as the window first shows it.
    pub fn usual(style: Style) -> Self {
        Self::new(style, &Palette::DARK, Layers::default(), Naming::default())
    }
}

impl LineWeight {
    pub const ALL: [Self; 3] = [Self::Thin, Self::Medium, Self::Bold];

    /// The factor on the width that the style gives its line.
    pub fn factor(self) -> f32 {
        match self {
            Self::Thin => 0.6,
            Self::Medium => 1.0,
            Self::Bold => 1.6,
        }
    }
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Gradient, Self::Line, Self::Print];

    /// The name on the command line and among the texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Gradient => "gradient",
            Self::Line => "line",
            Self::Print => "print",
        }
    }

    /// On squares of fewer points, a board is a texture of its squares' colours. The styles that
    /// have only their line to show keep it for longer.
    pub fn smallest_drawn_pitch(self) -> f64 {
        match self {
            Self::Classic | Self::Gradient => 10.0,
            Self::Line | Self::Print => 5.0,
        }
    }
}

impl Default for Layers {
    fn default() -> Self {
        Self {
            knight: true,
            numbers: true,
            path: true,
            star: true,
            closing_move: true,
            labels: true,
            chequer: true,
        }
    }
}
