//! One table of colours for all frames of a GIF. A table for each frame would show as patches.

use super::Pixmap;
use crate::draw::{Colouring, Layout, Palette, Rgb, Scene, Style};

/// The last place in the table stands for a pixel that has not changed.
pub const UNCHANGED: u8 = u8::MAX;

pub struct Colours {
    table: Vec<Rgb>,
    /// For each of the 2²⁴ colours: one more than the nearest place in the table, or 0 until that is
    /// sought. The system gives memory only to the few parts that are written.
    nearest: Vec<u8>,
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
        debug_assert!(table.len() <= usize::from(UNCHANGED));
        Self { table, nearest: vec![0; 1 << 24] }
    }

    /// Red, green and blue for each of 256 places.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::from_iter(self.table.iter().flat_map(|colour| colour.0));
        bytes.resize(3 * 256, 0);
        bytes
    }

    /// The place in the table for each pixel.
    pub fn index(&mut self, pixmap: &Pixmap) -> Vec<u8> {
        let pixels = pixmap.data().as_chunks::<4>().0;
        pixels.iter().map(|&[red, green, blue, _]| self.place_of([red, green, blue])).collect()
    }

    fn place_of(&mut self, colour @ [red, green, blue]: [u8; 3]) -> u8 {
        let key = u32::from_be_bytes([0, red, green, blue]) as usize;
        if self.nearest[key] == 0 {
            let mut least = u32::MAX;
            for (place, entry) in self.table.iter().enumerate() {
                let channels = entry.0.iter().zip(colour);
                let distance =
                    channels.map(|(ours, theirs)| u32::from(ours.abs_diff(theirs)).pow(2)).sum();
                if distance < least {
                    least = distance;
                    self.nearest[key] = place as u8 + 1;
                }
            }
        }
        self.nearest[key] - 1
    }
}
