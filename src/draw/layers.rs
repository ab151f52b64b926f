use serde::{Deserialize, Serialize};

/// What is drawn on top of the classic look.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layers {
    pub knight: bool,
    pub path: bool,
    pub star: bool,
    pub closing_move: bool,
    pub labels: bool,
    pub chequer: bool,
    pub colour_by_step: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self {
            knight: true,
            path: true,
            star: true,
            closing_move: true,
            labels: true,
            chequer: true,
            colour_by_step: false,
        }
    }
}
