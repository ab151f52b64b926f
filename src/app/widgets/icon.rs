//! Buttons with a drawn icon, which stays sharp at any scale.

use egui::{Button, Color32, Painter, Pos2, Rect, Response, Shape, Stroke, Ui, vec2};

use crate::app::theme::{CONTROL_HEIGHT, palette};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Start,
    Back,
    Play,
    Pause,
    Forward,
    End,
    Loop { on: bool },
    More,
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let palette = palette(ui);
    let mut button = Button::new("").min_size(vec2(36.0, CONTROL_HEIGHT + 2.0));
    let mut ink = palette.text;
    match icon {
        Icon::Play | Icon::Pause => {
            button = button.fill(palette.blue);
            ink = palette.ink;
        }
        Icon::Loop { on: true } => {
            button = button.selected(true).stroke(Stroke::new(1.5, palette.blue));
        }
        Icon::Loop { on: false } => button = button.selected(false),
        Icon::More => {
            button = button.min_size(vec2(28.0, 22.0)).frame_when_inactive(false);
            ink = palette.weak_text;
        }
        _ => {}
    }
    let response = ui.add(button).accessible_name(name);
    icon.paint(ui.painter(), response.rect.center(), ink.into());
    response.on_hover_text(name)
}

impl Icon {
    fn paint(self, painter: &Painter, centre: Pos2, ink: Color32) {
        let mirror = if matches!(self, Self::Start | Self::Back) { -1.0 } else { 1.0 };
        let points = |points: &[(f32, f32)]| {
            points.iter().map(|&(x, y)| centre + vec2(mirror * x, y)).collect()
        };
        let line = |corners: &[(f32, f32)]| painter.line(points(corners), Stroke::new(1.8, ink));
        let solid = |corners: &[(f32, f32)]| {
            painter.add(Shape::convex_polygon(points(corners), ink, Stroke::NONE))
        };
        match self {
            Self::Start | Self::End => {
                solid(&[(-5.5, -5.5), (3.0, 0.0), (-5.5, 5.5)]);
                line(&[(5.0, -5.5), (5.0, 5.5)]);
            }
            Self::Back | Self::Forward => {
                line(&[(-2.5, -5.5), (3.0, 0.0), (-2.5, 5.5)]);
            }
            Self::Play => {
                solid(&[(-4.0, -6.5), (6.5, 0.0), (-4.0, 6.5)]);
            }
            Self::Pause => {
                for x in [-3.5, 3.5] {
                    let bar = Rect::from_center_size(centre + vec2(x, 0.0), vec2(3.5, 12.0));
                    painter.rect_filled(bar, 1, ink);
                }
            }
            Self::More => {
                for x in [-5.0, 0.0, 5.0] {
                    painter.circle_filled(centre + vec2(x, 0.0), 1.5, ink);
                }
            }
            Self::Loop { on } => {
                if on {
                    painter.circle_filled(centre, 1.8, ink);
                }
                for k in [1.0, -1.0] {
                    let shaft = [(-6.5, 0.5), (-6.5, -2.5), (-5.0, -4.0), (3.5, -4.0)];
                    line(&shaft.map(|(x, y)| (x * k, y * k)));
                    solid(&[(3.0 * k, -7.5 * k), (7.5 * k, -4.0 * k), (3.0 * k, -0.5 * k)]);
                }
            }
        }
    }
}
