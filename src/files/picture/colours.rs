//! One table of colours for all frames of a GIF. A table for each frame would show as patches.

use std::collections::HashMap;

use super::Pixmap;
use crate::draw::{Colouring, Layout, Palette, Rgb, Scene, Style};

/// The last place in the table stands for a pixel that has not changed.
pub const UNCHANGED: u8 = u8::MAX;

pub struct Colours {
    table: Vec<Rgb>,
    nearest: HashMap<[u8; 4], u8>,
}

impl Colours {
    /// The scene's fills exactly, and their blends with what is drawn on them.
    pub fn new(scene: &Scene, layout: &Layout) -> Self {
        let (palette, colouring) = (scene.look.palette, Colouring::new(scene, layout));
        let ramp = |part| match scene.look.style {
            _ if scene.heat.is_some() => Some(Palette::heat(part)),
            Style::Line => Some(palette.line(part, scene.strands())),
            _ => colouring.by_step(part),
        };
        let along = |count: u8| {
            (0..=count).filter_map(move |place| ramp(f32::from(place) / f32::from(count)))
        };
        let [white, black] = [Rgb::WHITE, Palette::SHADOW];
        let blends = |from: Rgb, to: Rgb, count: u8| {
            (1..count).map(move |place| from.mix(to, f32::from(place) / f32::from(count)))
        };

        let Palette { backdrop, blank, red, blue, path, text, weak_text, mark, marked, .. } =
            *palette;
        let fills = [backdrop, blank[0], blank[1], red[0], red[1], blue];
        let mut table = Vec::from(fills);
        table.extend([white, black, path, Palette::GOLD, text, weak_text]);
        table.extend([mark, marked[0], marked[1], palette.error]);
        table.extend(blends(black, white, 10).chain(blends(blue, red[0], 8)));
        table.extend(along(48));
        table.extend(
            along(12).flat_map(|it| {
                [it.mix(white, 0.45), it.mix(backdrop, 0.35), it.mix(backdrop, 0.7)]
            }),
        );

        let inks = [white, path, black, mark];
        let each = (usize::from(UNCHANGED) - table.len()) / (fills.len() * inks.len());
        table.extend(fills.into_iter().flat_map(|fill| {
            inks.into_iter().flat_map(move |ink| blends(fill, ink, each as u8 + 1))
        }));
        Self { table, nearest: HashMap::new() }
    }

    /// Red, green and blue for each of 256 places.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::from_iter(self.table.iter().flat_map(|colour| colour.0));
        bytes.resize(3 * 256, 0);
        bytes
    }

    pub fn index(&mut self, pixmap: &Pixmap) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixmap.data().len() / 4);
        for run in pixmap.data().as_chunks::<4>().0.chunk_by(|a, b| a == b) {
            let distance = |&index: &usize| {
                let channels = self.table[index].0.iter().zip(run[0]);
                channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
            };
            let search = || (0..self.table.len()).min_by_key(distance).unwrap_or(0) as u8;
            let index = self.nearest.entry(run[0]).or_insert_with(search);
            indices.resize(indices.len() + run.len(), *index);
        }
        indices
    }
}
