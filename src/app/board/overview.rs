//! The small map of the whole board that shows while zoomed in.

use egui::{
    Align2, Color32, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::texels::Texels;
use crate::app::theme::palette;
use crate::board::Size;
use crate::draw::{Layout, Region, Scene, at_least};

const SIDE: f32 = 112.0;
const TEXELS: u32 = 72;

/// The whole board, coarse enough to sample within a frame.
pub fn region(size: Size) -> Region {
    let stride = size.rows.max(size.cols).div_ceil(TEXELS);
    Region { rows: 0..size.rows, cols: 0..size.cols, stride }
}

/// Returns the place on the board that was clicked or dragged to.
pub fn show(ui: &Ui, texels: &mut Texels, scene: &Scene, view: &Layout) -> Option<(f64, f64)> {
    let Size { rows, cols } = view.size;
    let extent =
        (SIDE * vec2(cols as f32, rows as f32) / rows.max(cols) as f32).max(Vec2::splat(8.0));
    let area = Align2::RIGHT_BOTTOM.align_size_within_rect(extent, view.area.shrink(12.0));
    let pitch = f64::from(SIDE) / f64::from(rows.max(cols));
    let corner = |middle: f32, count: u32| f64::from(middle) - pitch * f64::from(count) / 2.0;
    let origin = [corner(area.center().x, cols), corner(area.center().y, rows)];
    let map = Layout { area, pitch, origin, ..*view };

    let painter = ui.painter();
    let palette = palette(ui);
    let card = area.expand(5.0);
    painter.add(ui.visuals().popup_shadow.as_shape(card, 6));
    painter.rect(card, 6, palette.panel, Stroke::new(1.0, palette.outline), StrokeKind::Inside);
    painter.add(texels.shape(ui.ctx(), scene, &map, region(view.size)).0);

    let on_map = |point| {
        let (down, across) = view.board_from_screen(point);
        map.screen_from_board(down, across)
    };
    let seen = Rect::from_min_max(on_map(view.area.min), on_map(view.area.max));
    let seen = at_least(seen, 7.0).intersect(area.expand(3.0));
    let shadow = Stroke::new(3.0, Color32::from_black_alpha(140));
    painter.rect_stroke(seen, 1, shadow, StrokeKind::Middle);
    painter.rect_stroke(seen, 1, Stroke::new(1.5, palette.ink), StrokeKind::Middle);
    if let Some(current) = scene.current() {
        painter.circle(map.centre(current), 2.5, palette.blue, Stroke::new(1.0, palette.ink));
    }

    let response = ui.interact(card, ui.make_persistent_id("overview"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("camera.overview")));
    let response = response.on_hover_cursor(CursorIcon::Move);
    response.interact_pointer_pos().map(|point| map.board_from_screen(point))
}
