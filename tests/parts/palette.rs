//! The contrast between the colours of each theme.

use knights_tour::draw::{Palette, Rgb};

/// The contrast ratio of two colours, as WCAG 2 defines it.
fn contrast(first: Rgb, second: Rgb) -> f32 {
    let luminance = |Rgb(channels): Rgb| {
        let linear = |value: f32| {
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        let [red, green, blue] = channels.map(|channel| linear(f32::from(channel) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let lighter = luminance(first).max(luminance(second));
    let darker = luminance(first).min(luminance(second));
    lighter / darker
}

#[test]
fn light_squares_dark_squares_and_holes_differ_at_a_glance() {
    for palette in [Palette::DARK, Palette::LIGHT] {
        let [light, dark] = palette.blank;
        let hole = palette.backdrop;
        for (first, second) in [(light, dark), (light, hole), (dark, hole)] {
            assert!(contrast(first, second) > 1.24, "{first:x?} and {second:x?}");
        }
    }
}

#[test]
fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
    for palette in [Palette::DARK, Palette::LIGHT] {
        let surfaces =
            vec![palette.backdrop, palette.panel, palette.control, palette.control_hovered];
        let parts = (0..=100_u8).map(|percent| f32::from(percent) / 100.0);
        let shades = parts.flat_map(|part| {
            [Palette::ramp(part), Palette::heat(part), palette.blue.mix(palette.red[0], part)]
        });
        let pairs = [
            (palette.text, [surfaces.clone(), vec![palette.selection()]].concat()),
            (palette.weak_text, surfaces),
            (palette.text, palette.blank.into()),
            (palette.error, vec![palette.backdrop, palette.panel]),
            (palette.link, vec![palette.panel]),
            (palette.success, vec![palette.backdrop]),
            (palette.mark, vec![palette.backdrop, palette.panel]),
            (palette.ink, shades.chain(palette.red).collect()),
            (palette.backdrop, vec![palette.mark, palette.text]),
        ];
        let figures =
            [0.0, 0.5, 1.0].map(|part| (palette.figure(part).ink(), vec![palette.figure(part)]));
        for (ink, papers) in pairs.into_iter().chain(figures) {
            for paper in papers {
                let ratio = contrast(ink, paper);
                assert!(ratio >= 4.5, "{ink:x?} on {paper:x?}: {ratio}");
            }
        }
    }
}
