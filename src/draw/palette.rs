//! The colours of each theme, and the scales of colours that stand for steps and amounts.

use serde::{Deserialize, Serialize};

use crate::tour::Strands;

/// On a colour that is lighter than this, in tenths of a channel's unit, writing is dark.
const LIGHT_ABOVE: u32 = 1600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self::hex(0xffffff);

    const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// Ten times the luma, from 0 to 2,550, with the weights of Rec. 709 rounded to tenths.
    fn lightness(self) -> u32 {
        let [red, green, blue] = self.0.map(u32::from);
        2 * red + 7 * green + blue
    }

    pub fn is_light(self) -> bool {
        self.lightness() > LIGHT_ABOVE
    }

    /// The grey of the same lightness.
    #[must_use]
    pub fn grey(self) -> Self {
        Self([(self.lightness() / 10) as u8; 3])
    }

    /// The colour in which to write on this one.
    #[must_use]
    pub fn ink(self) -> Self {
        if self.is_light() { Palette::SHADOW } else { Self::WHITE }
    }

    /// The colour that lies `part` of the way to another.
    #[must_use]
    pub fn mix(self, other: Self, part: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            let mixed = from + part * (to - from);
            // This rounds to the nearest, at less cost than `round`.
            (mixed + 0.5) as u8
        }))
    }
}

/// Every colour of one theme. Pairs are for light and dark squares, in that order.
#[derive(PartialEq, Eq)]
pub struct Palette {
    /// What shows behind the board, and in the gaps between squares.
    pub backdrop: Rgb,
    pub panel: Rgb,
    pub control: Rgb,
    pub control_hovered: Rgb,
    pub outline: Rgb,
    pub text: Rgb,
    pub weak_text: Rgb,
    pub error: Rgb,
    pub success: Rgb,
    pub blank: [Rgb; 2],
    pub red: [Rgb; 2],
    pub blue: Rgb,
    /// Writing on a blue control.
    pub ink: Rgb,
    pub link: Rgb,
    pub path: Rgb,
    /// A square whose number is given.
    pub given: Rgb,
    /// A square whose number the player wrote.
    pub written: [Rgb; 2],
    /// A square whose number the player is only trying.
    pub tried: [Rgb; 2],
    /// The dashes of what is only tried.
    pub tentative: Rgb,

    /// The squares that a proof or a hint is about.
    pub marked: [Rgb; 2],
    /// The outline of marked squares, and the other signs that draw the eye.
    pub mark: Rgb,
}

impl Palette {
    /// The star, the closing move, and the gleam of a game that is won.
    pub const GOLD: Rgb = Rgb::hex(0xffd666);
    /// The line between the numbers of a puzzle.
    pub const THREAD: Rgb = Rgb::hex(0x5b92f5);
    /// The mark on a mistake in a puzzle.
    pub const ALARM: Rgb = Rgb::hex(0xf5382e);
    /// Shadows, dark edges, and writing on a light colour.
    pub const SHADOW: Rgb = Rgb::hex(0x15161c);

    pub const DARK: Self = Self {
        backdrop: Rgb::hex(0x14171c),
        panel: Rgb::hex(0x1c2027),
        control: Rgb::hex(0x2a303a),
        control_hovered: Rgb::hex(0x363e4b),
        outline: Rgb::hex(0x313844),
        text: Rgb::hex(0xe8ebf0),
        weak_text: Rgb::hex(0xa3abba),
        error: Rgb::hex(0xff948a),
        success: Rgb::hex(0x62d68b),
        blank: [Rgb::hex(0x4b5565), Rgb::hex(0x343b48)],
        red: [Rgb::hex(0xc63d39), Rgb::hex(0xa32d2c)],
        blue: Rgb::hex(0x2a68f0),
        ink: Rgb::hex(0xffffff),
        link: Rgb::hex(0x86acff),
        path: Rgb::hex(0xfff1e2),
        given: Rgb::hex(0xdde2ec),
        written: [Rgb::hex(0x2f7078), Rgb::hex(0x255a62)],
        tried: [Rgb::hex(0x5f5596), Rgb::hex(0x4b4379)],
        tentative: Rgb::hex(0xc4b8f7),

        marked: [Rgb::hex(0x7a6a45), Rgb::hex(0x5c4f33)],
        mark: Rgb::hex(0xf5b942),
    };

    pub const LIGHT: Self = Self {
        backdrop: Rgb::hex(0xfbfbfd),
        panel: Rgb::hex(0xf0f2f6),
        control: Rgb::hex(0xdfe3eb),
        control_hovered: Rgb::hex(0xd0d6e1),
        outline: Rgb::hex(0xd5dae3),
        text: Rgb::hex(0x1a1f29),
        weak_text: Rgb::hex(0x535c6d),
        error: Rgb::hex(0xa31d17),
        success: Rgb::hex(0x14713a),
        blank: [Rgb::hex(0xdde3ec), Rgb::hex(0xb8c2d2)],
        red: [Rgb::hex(0xcf3d39), Rgb::hex(0xad2f2e)],
        link: Rgb::hex(0x1d52c9),
        given: Rgb::hex(0x39424f),
        written: [Rgb::hex(0xb9e4de), Rgb::hex(0x93cdc7)],
        tried: [Rgb::hex(0xe4dbfa), Rgb::hex(0xcbbdf0)],
        tentative: Rgb::hex(0x6a46b4),
        marked: [Rgb::hex(0xffe9ad), Rgb::hex(0xeccb74)],
        mark: Rgb::hex(0x9a5f00),
        ..Self::DARK
    };

    /// The palette of the Print style. It colours the board alone, and never the window around it.
    pub const PRINT: Self = Self {
        backdrop: Rgb::WHITE,
        outline: Rgb::hex(0x9a9a9a),
        text: Rgb::hex(0),
        weak_text: Rgb::hex(0x3c3c3c),
        blank: [Rgb::WHITE, Rgb::hex(0xededed)],
        path: Rgb::hex(0),
        ..Self::LIGHT
    };

    /// The palette on a page, for every style but Print.
    pub const PAPER: Self = Self { backdrop: Rgb::WHITE, ..Self::LIGHT };

    /// The palette of puzzle sheets. Its rules are black, since a photocopier would lose grey ones.
    pub const FOR_COPIES: Self = Self { outline: Rgb::hex(0), ..Self::PRINT };

    /// The colour behind what is chosen or switched on.
    pub fn selection(&self) -> Rgb {
        self.blue.mix(self.panel, 0.6)
    }

    /// The Line style's colour `part` of the way through the tour.
    pub fn line(&self, part: f32, strands: Option<Strands>) -> Rgb {
        if let Some(strands) = strands {
            let on_light = [0xc03a37, 0x007d82, 0xb07800, 0x6a46b4];
            let on_dark = [0xff6b62, 0x3fd5b5, 0xf7c954, 0x8f9cff];
            let colours = if self.backdrop.is_light() { on_light } else { on_dark };
            Rgb::hex(colours[strands.at(part) % colours.len()])
        } else if self.backdrop.is_light() {
            Self::ramp(part)
        } else {
            blend(&[0xff6b62, 0xff9f45, 0xf7d154, 0x6fd887, 0x3fcfd5, 0x8f8cff, 0xee7fd0], part)
        }
    }

    /// The colour of a square whose figure lies `part` of the way from the least to the greatest.
    pub fn figure(&self, part: f32) -> Rgb {
        let stops =
            if self.backdrop.is_light() { [0xd5e2fd, 0x80a8f8] } else { [0x283c6b, 0x2a68f0] };
        blend(&stops, part)
    }

    /// A red that goes from dark to light as `part` goes from 0 to 1, with the usual red in the
    /// middle.
    pub fn reds(part: f32) -> Rgb {
        blend(&[0x4d0d16, 0x8f2228, 0xc03a37, 0xe8624f], part)
    }

    /// Like [`Self::reds`], but short of the lightest, so that each can carry a white number.
    pub fn reds_under_numbers(part: f32) -> Rgb {
        blend(&[0x4d0d16, 0x86202a, 0xb03232, 0xd43f36], part)
    }

    /// A grey that goes from dark to light as `part` goes from 0 to 1.
    pub fn greys(part: f32) -> Rgb {
        blend(&[0x101010, 0xb4b4b4], part)
    }

    /// The colour of a step that lies `part` of the way through its tour. Each can carry a white
    /// number, and none is the blue of the flash.
    pub fn ramp(part: f32) -> Rgb {
        blend(&[0xc03a37, 0xb85a00, 0x877200, 0x358030, 0x007d82, 0x6a46b4, 0xb0348c], part)
    }

    /// The colour of a square tried `part` as often as the most tried. It brightens all the way.
    pub fn heat(part: f32) -> Rgb {
        blend(&[0x2b2350, 0x5e2380, 0x9c2a6b, 0xc2480a], part)
    }
}

/// The colour `part` of the way along a gradient whose `stops` are evenly spaced.
fn blend(stops: &[u32], part: f32) -> Rgb {
    debug_assert!(stops.len() >= 2);
    // Staying just short of 1 leaves a stop after the one that is found.
    let place = part.clamp(0.0, 0.9999) * (stops.len() - 1) as f32;
    let stop = place as usize;
    Rgb::hex(stops[stop]).mix(Rgb::hex(stops[stop + 1]), place - stop as f32)
}
