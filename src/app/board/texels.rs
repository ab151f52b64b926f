//! Squares too small to draw one by one: each becomes a texel of one texture.

use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};

use super::{Layout, Scene};
use crate::app::settings::Layers;
use crate::board::Square;
use crate::look::Palette;

#[derive(Default)]
pub struct Texels {
    texture: Option<TextureHandle>,
}

impl Texels {
    pub fn paint(
        &mut self,
        painter: &Painter,
        scene: &Scene<'_>,
        layout: &Layout,
        palette: &Palette,
    ) {
        let (rows, cols) = layout.visible();
        if rows.is_empty() || cols.is_empty() {
            return;
        }
        // Squares of a few pixels differ in width, and a chequer of them would shimmer.
        let chequer = scene.layers.chequer && layout.gap() > 0.0;
        let scene = Scene { layers: Layers { chequer, ..scene.layers }, ..*scene };
        let mut pixels = Vec::with_capacity(rows.len() * cols.len());
        let mut steps = vec![0; cols.len()];
        for row in rows.clone() {
            if let Some(walk) = scene.walk {
                walk.read_row(Square::new(row, cols.start), &mut steps);
            }
            pixels.extend(
                cols.clone()
                    .zip(&steps)
                    .map(|(col, &step)| scene.fill(Square::new(row, col), step, palette)),
            );
        }
        let image = ColorImage::new([cols.len(), rows.len()], pixels);
        let texture = self.texture.insert(painter.ctx().load_texture(
            "squares",
            image,
            TextureOptions::NEAREST,
        ));

        let corner = |row: u32, col: u32| layout.screen_from_board(row.into(), col.into());
        let place = Rect::from_min_max(corner(rows.start, cols.start), corner(rows.end, cols.end));
        painter.image(
            texture.id(),
            place,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );

        let gap = layout.gap();
        if gap > 0.0 {
            for y in rows.map(|row| corner(row, 0).y) {
                painter.rect_filled(
                    Rect::from_x_y_ranges(place.x_range(), y..=y + gap),
                    0,
                    palette.backdrop,
                );
            }
            for x in cols.map(|col| corner(0, col).x) {
                painter.rect_filled(
                    Rect::from_x_y_ranges(x..=x + gap, place.y_range()),
                    0,
                    palette.backdrop,
                );
            }
        }
    }
}
