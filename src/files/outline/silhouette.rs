//! Tells a picture's subject from its ground.

use super::stencil::{FULL, Stencil};

/// A picture in which nothing differs more than this from the ground is blank.
const FAINTEST_INK: u8 = 16;

/// On a clean ground, a colour that differs by more than this is ink, however dark the rest is.
const CLEAR_DIFFERENCE: u8 = 48;

/// On a photo's uneven ground, ink must differ by this many times the ground's own spread more.
const SPREADS_OF_GROUND: u8 = 3;

/// With fewer transparent pixels than one in this many, a picture is a card with its corners cut off,
/// and its subject is what stands on that card.
const PIXELS_PER_CLEAR_ONE: usize = 20;

type Colour = [u8; 3];

/// A decoded picture, row by row.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// The bytes of a pixel: grey, grey and alpha, RGB or RGBA.
    pub channels: usize,
    pub bytes: Vec<u8>,
}

impl Pixels {
    /// What is opaque if the picture has transparency, and else what differs from its ground. `None`
    /// if that is nothing.
    pub fn silhouette(self) -> Option<Stencil> {
        assert_eq!(self.bytes.len(), self.width * self.height * self.channels);
        let most_opaque = self.all().map(alpha).max().filter(|&alpha| alpha > 0)?;
        let is_opaque = |pixel: &[u8]| alpha(pixel) > most_opaque / 2;
        let clear_pixels = self.all().filter(|pixel| !is_opaque(pixel)).count();
        let stencil = if clear_pixels == 0 {
            self.against_ground(most_opaque)?
        } else if clear_pixels * PIXELS_PER_CLEAR_ONE < self.width * self.height
            && let Some(subject) = self.against_ground(most_opaque)
        {
            subject
        } else {
            self.stencil(is_opaque)
        };
        // A large photo's pixels are freed before the stencil is copied.
        drop(self);
        stencil.trimmed()
    }

    /// The ground is the median colour along the picture's edges. A pixel with less than the
    /// `full` opacity is no ink.
    fn against_ground(&self, full: u8) -> Option<Stencil> {
        let mut edge = self.edge();
        let middle = edge.len() / 2;
        edge.sort_by_key(|colour| colour.map(u16::from).iter().sum::<u16>());
        let ground = edge[middle];
        edge.sort_by_key(|&colour| difference(colour, ground));
        let spread = difference(edge[middle], ground);

        let strength =
            |pixel: &[u8]| if alpha(pixel) < full { 0 } else { difference(colour(pixel), ground) };
        let strongest = self.all().map(strength).max()?;
        if strongest <= FAINTEST_INK {
            return None;
        }
        let clear = CLEAR_DIFFERENCE.saturating_add(spread.saturating_mul(SPREADS_OF_GROUND));
        let threshold = clear.min(strongest / 2);
        Some(self.stencil(|pixel| strength(pixel) > threshold))
    }

    fn all(&self) -> impl Iterator<Item = &[u8]> {
        self.bytes.chunks_exact(self.channels)
    }

    fn edge(&self) -> Vec<Colour> {
        let top_and_bottom = (0..self.width).flat_map(|x| [(x, 0), (x, self.height - 1)]);
        let sides = (0..self.height).flat_map(|y| [(0, y), (self.width - 1, y)]);
        let colour_at = |(x, y): (usize, usize)| {
            colour(&self.bytes[(y * self.width + x) * self.channels..][..self.channels])
        };
        top_and_bottom.chain(sides).map(colour_at).collect()
    }

    fn stencil(&self, is_ink: impl Fn(&[u8]) -> bool) -> Stencil {
        let ink = self.all().map(|pixel| if is_ink(pixel) { FULL } else { 0 }).collect();
        Stencil::new(self.width, self.height, ink)
    }
}

fn alpha(pixel: &[u8]) -> u8 {
    match *pixel {
        [_, alpha] | [_, _, _, alpha] => alpha,
        _ => u8::MAX,
    }
}

fn colour(pixel: &[u8]) -> Colour {
    match *pixel {
        [red, green, blue, ..] => [red, green, blue],
        _ => [pixel[0]; 3],
    }
}

/// The difference in the channel that differs most, so that yellow stands out from white.
fn difference(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}
