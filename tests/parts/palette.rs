use knights_tour::draw::{Palette, Rgb};

/// As WCAG 2 defines it.
fn contrast(a: Rgb, b: Rgb) -> f32 {
    let luminance = |Rgb(channels): Rgb| {
        let linear = |value: f32| {
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        let [red, green, blue] = channels.map(|channel| linear(f32::from(channel) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[test]
fn light_squares_dark_squares_and_holes_differ_at_a_glance() {
    for it in [Palette::DARK, Palette::LIGHT] {
        for (a, b) in
            [(it.blank[0], it.blank[1]), (it.blank[0], it.backdrop), (it.blank[1], it.backdrop)]
        {
            assert!(contrast(a, b) > 1.24, "{a:x?} and {b:x?}");
        }
    }
}

#[test]
fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
    for it in [Palette::DARK, Palette::LIGHT] {
        let surfaces = vec![it.backdrop, it.panel, it.control, it.control_hovered];
        let parts = (0..=100_u8).map(|percent| f32::from(percent) / 100.0);
        let shades = parts.flat_map(|part| {
            [Palette::ramp(part), Palette::heat(part), it.blue.mix(it.red[0], part)]
        });
        let pairs = [
            (it.text, [surfaces.clone(), vec![it.selection()]].concat()),
            (it.weak_text, surfaces),
            (it.text, it.blank.into()),
            (it.error, vec![it.backdrop, it.panel]),
            (it.link, vec![it.panel]),
            (it.success, vec![it.backdrop]),
            (it.mark, vec![it.backdrop, it.panel]),
            (it.ink, shades.chain(it.red).collect()),
            (it.backdrop, vec![it.mark, it.text]),
        ];
        let figures = [0.0, 0.5, 1.0].map(|part| (it.figure(part).ink(), vec![it.figure(part)]));
        for (ink, papers) in pairs.into_iter().chain(figures) {
            for paper in papers {
                assert!(
                    contrast(ink, paper) >= 4.5,
                    "{ink:x?} on {paper:x?}: {}",
                    contrast(ink, paper)
                );
            }
        }
    }
}
