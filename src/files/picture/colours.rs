//! One table of colours for all frames of a GIF. A table for each frame would show as patches.

use super::Pixmap;
use crate::draw::{Colouring, Layout, Palette, Rgb, Scene, Style};

/// The last place in the table stands for a pixel that has not changed.
pub const UNCHANGED: u8 = u8::MAX;

pub struct Colours {
    table: Vec<Rgb>,
    /// For each of the 2²⁴ colours: one more than the nearest place in the table, or 0 until that
    /// is sought. The system gives memory only to the few parts that are written.
    nearest: Vec<u8>,
}

impl Colours {
    /// A table with the scene's fills exactly, and their blends with what is drawn on them.
    pub fn new(scene: &Scene, layout: &Layout) -> Self {
        let Palette {
            backdrop, blank, red, blue, path, text, weak_text, mark, marked, error, ..
        } = *scene.look.palette;
        let white = Rgb::WHITE;
        let black = Palette::SHADOW;
        let fills = [backdrop, blank[0], blank[1], red[0], red[1], blue];
        let mut table = Vec::from(fills);
        table.extend([white, black, path, Palette::GOLD, text, weak_text]);
        table.extend([mark, marked[0], marked[1], error]);
        if scene.recursion.is_some() {
            let palette = scene.look.palette;
            table.extend([palette.selection(), palette.outline]);
            table.extend(blends(backdrop, error, 3));
        }
        // The piece is black and white, and a calm flash fades from blue to red.
        table.extend(blends(black, white, 9));
        table.extend(blends(blue, red[0], 7));
        table.extend(gradient(scene, layout, 48));
        // These are for the smooth edges of numbers on the gradient, and of its squares or lines.
        for colour in gradient(scene, layout, 12) {
            table.push(colour.mix(white, 0.45));
            table.push(colour.mix(backdrop, 0.35));
            table.push(colour.mix(backdrop, 0.7));
        }

        // The places that are left are shared among the smooth edges of each ink on each fill.
        let inks = [white, path, black, mark];
        let places_left = usize::from(UNCHANGED) - table.len();
        let places_per_pair = places_left / (fills.len() * inks.len());
        for fill in fills {
            for ink in inks {
                table.extend(blends(fill, ink, places_per_pair as u8));
            }
        }
        debug_assert!(table.len() <= usize::from(UNCHANGED));
        Self { table, nearest: vec![0; 1 << 24] }
    }

    /// Red, green and blue for each of 256 places. With `is_grey`, each colour becomes its grey.
    pub fn bytes(&self, is_grey: bool) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &colour in &self.table {
            let Rgb(channels) = if is_grey { colour.grey() } else { colour };
            bytes.extend(channels);
        }
        bytes.resize(3 * 256, 0);
        bytes
    }

    /// The place in the table for each pixel.
    pub fn index(&mut self, pixmap: &Pixmap) -> Vec<u8> {
        let (pixels, _) = pixmap.data().as_chunks::<4>();
        pixels.iter().map(|&[red, green, blue, _]| self.place_of(Rgb([red, green, blue]))).collect()
    }

    fn place_of(&mut self, colour: Rgb) -> u8 {
        let Rgb([red, green, blue]) = colour;
        let key = u32::from_be_bytes([0, red, green, blue]) as usize;
        if self.nearest[key] == 0 {
            self.nearest[key] = self.search(colour) + 1;
        }
        self.nearest[key] - 1
    }

    /// The first place in the table whose colour is nearest to `colour`.
    fn search(&self, colour: Rgb) -> u8 {
        let mut nearest = 0;
        let mut least_distance = u32::MAX;
        for (place, &entry) in self.table.iter().enumerate() {
            let distance = squared_distance(entry, colour);
            if distance < least_distance {
                least_distance = distance;
                nearest = place;
            }
        }
        nearest as u8
    }
}

fn squared_distance(Rgb(first): Rgb, Rgb(second): Rgb) -> u32 {
    let channels = first.into_iter().zip(second);
    channels.map(|(ours, theirs)| u32::from(ours.abs_diff(theirs)).pow(2)).sum()
}

/// `count` colours that are evenly spaced between two others, without those two.
fn blends(from: Rgb, to: Rgb, count: u8) -> impl Iterator<Item = Rgb> {
    (1..=count).map(move |place| from.mix(to, f32::from(place) / f32::from(count + 1)))
}

/// The colours that divide the scene's scale of heat or of steps into equal `intervals`, from end
/// to end. There are none if the scene has no such scale.
fn gradient(scene: &Scene, layout: &Layout, intervals: u8) -> Vec<Rgb> {
    let parts = (0..=intervals).map(|place| f32::from(place) / f32::from(intervals));
    if scene.heat.is_some() {
        parts.map(Palette::heat).collect()
    } else if scene.look.style == Style::Line {
        let strands = scene.strands();
        parts.map(|part| scene.look.palette.line(part, strands)).collect()
    } else {
        let colouring = Colouring::new(scene, layout);
        parts.filter_map(|part| colouring.by_step(part)).collect()
    }
}
