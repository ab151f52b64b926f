//! What is set but out of sight, each as a chip whose × takes it away.

use egui::{Button, Rect, Ui, vec2};

use crate::app::theme::{self, palette};
use crate::app::widgets::placed;
use crate::board::Need;
use crate::board::notation::square_name;
use crate::draw::{Layers, Style};
use crate::messages::{counted, piece_name};
use crate::state::{BoardCommand, Command, Preferences, State};

const HEIGHT: f32 = 24.0;

#[derive(Default)]
pub struct Chips {
    /// The names of the chips in their places. While the pointer is in the panel, one that is gone
    /// leaves a gap, so that nothing slides under the pointer.
    places: Vec<(Chip, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Chip {
    Need(Need),
    Style,
    Layers,
    SearchAnyway,
    NeverCross,
}

impl Chips {
    pub fn show(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        let needs = Need::ALL.into_iter().rev().map(Chip::Need);
        let kinds = needs.chain([Chip::Style, Chip::Layers, Chip::SearchAnyway, Chip::NeverCross]);
        let present: Vec<_> = kinds.filter_map(|kind| Some((kind, kind.name(state)?))).collect();
        if !ui.rect_contains_pointer(Rect::EVERYTHING) {
            self.places.clear();
        }
        for chip in &present {
            match self.places.iter_mut().find(|(kind, _)| *kind == chip.0) {
                Some(place) => *place = chip.clone(),
                None => self.places.push(chip.clone()),
            }
        }
        if self.places.is_empty() {
            return;
        }
        ui.scope(|ui| {
            let spacing = ui.spacing_mut();
            (spacing.interact_size.y, spacing.item_spacing) = (HEIGHT, vec2(6.0, 4.0));
            spacing.button_padding.y = 0.0;
            ui.horizontal_wrapped(|ui| {
                for place @ (kind, name) in &self.places {
                    if chip(ui, name, present.contains(place)) {
                        out.push(kind.removal(state));
                    }
                }
            });
        });
    }
}

/// A chip that is not present only takes up its room. Returns whether it was clicked.
fn chip(ui: &mut Ui, name: &str, is_present: bool) -> bool {
    let font = theme::regular(12.5);
    let palette = palette(ui);
    let text = ui.painter().layout_no_wrap(format!("{name}  ×"), font, palette.text.into());
    let (_, place) = ui.allocate_space(vec2(text.size().x + 24.0, HEIGHT));
    if !is_present {
        return false;
    }
    let button = Button::new(text).fill(palette.selection()).corner_radius(HEIGHT / 2.0);
    let action = t!("chip.remove", name = name);
    placed(ui, name, place, button).accessible_name(&*action).on_hover_text(action).clicked()
}

impl Chip {
    /// `None` unless what the chip stands for is set.
    fn name(self, state: &State) -> Option<String> {
        let conditions = state.conditions();
        let chosen = state.preferences();
        let board = &conditions.board;
        Some(match self {
            Self::Need(need) if conditions.needs().all(|present| present != need) => return None,
            // It has a checkbox, which is always in sight.
            Self::Need(Need::Closed) => return None,
            Self::Need(Need::Holes) => {
                counted("count.holes", board.size().area() - board.square_count())
            }
            Self::Need(Need::Piece) => piece_name(board.leaper()),
            Self::Need(Need::End) => {
                t!("chip.end", square = square_name(conditions.end?, board.size())).into()
            }
            Self::Need(Need::Symmetry) => {
                t!(format!("symmetry.{}.name", conditions.symmetry?.key())).into()
            }
            Self::Need(need) => t!(format!("need.{}.noun", need.key())).into(),
            // A search for the best path is always shown as a line.
            Self::Style if state.is_seeking() => return None,
            Self::Style if chosen.style != Style::Classic => {
                t!("chip.style", style = t!(format!("style.{}", chosen.style.key()))).into()
            }
            Self::Layers if chosen.layers != Layers::default() => t!("chip.layers").into(),
            Self::SearchAnyway if state.setup().methods.search_anyway => {
                t!("action.search_anyway").into()
            }
            Self::NeverCross if state.setup().methods.never_cross => t!("best.never_cross").into(),
            Self::Style | Self::Layers | Self::SearchAnyway | Self::NeverCross => return None,
        })
    }

    fn removal(self, state: &State) -> Command {
        let chosen = state.preferences();
        match self {
            Self::Need(need) => BoardCommand::Drop(need).into(),
            Self::Style => Command::SetPreferences(Preferences { style: Style::Classic, ..chosen }),
            Self::Layers => {
                Command::SetPreferences(Preferences { layers: Layers::default(), ..chosen })
            }
            Self::SearchAnyway => BoardCommand::SearchAnyway(false).into(),
            Self::NeverCross => BoardCommand::NeverCross(false).into(),
        }
    }
}
