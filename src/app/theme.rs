//! Dresses egui in the palette and the bundled fonts.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin,
    RichText, Shadow, Stroke, Style, TextStyle, Theme, ThemePreference, Ui, vec2,
};

use crate::draw::{self, BOLD_FONTS, Palette, REGULAR_FONTS, Rgb};

const CODE_FONT: &[u8] = include_bytes!("../../assets/fonts/NotoSansMono-Regular.ttf");

pub const RADIUS: u8 = 6;
pub const TEXT_SIZE: f32 = 14.0;
pub const CONTROL_HEIGHT: f32 = 28.0;

impl From<Rgb> for Color32 {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::from_rgb(red, green, blue)
    }
}

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &Palette::DARK } else { &Palette::LIGHT }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn bold_text(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

pub fn code(size: f32) -> FontId {
    FontId::monospace(size)
}

/// `None` follows the system.
pub fn choose(context: &Context, theme: Option<draw::Theme>) {
    context.set_theme(match theme {
        None => ThemePreference::System,
        Some(draw::Theme::Light) => ThemePreference::Light,
        Some(draw::Theme::Dark) => ThemePreference::Dark,
    });
}

pub fn install(context: &Context) {
    context.set_fonts(fonts());
    context.style_mut_of(Theme::Dark, |style| set_style(style, &Palette::DARK));
    context.style_mut_of(Theme::Light, |style| set_style(style, &Palette::LIGHT));
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let weights = [
        (FontFamily::Proportional, REGULAR_FONTS),
        (FontFamily::Monospace, [CODE_FONT, REGULAR_FONTS[0], REGULAR_FONTS[1]]),
        (bold(0.0).family, BOLD_FONTS),
    ];
    for (family, files) in weights {
        let names = [0, 1, 2].map(|place| format!("{family} {place}"));
        for (name, file) in names.iter().zip(files) {
            fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(file)));
        }
        fonts.families.insert(family, names.into());
    }
    fonts
}

fn set_style(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, regular(12.5)),
        (TextStyle::Body, regular(TEXT_SIZE)),
        (TextStyle::Button, regular(TEXT_SIZE)),
        (TextStyle::Heading, bold(15.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
    spacing.menu_margin = Margin::same(8);
    spacing.window_margin = Margin::same(16);
    spacing.tooltip_width = 320.0;
    spacing.combo_height = 400.0;
    spacing.slider_rail_height = 4.0;
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 9.0;
    spacing.icon_spacing = 8.0;
    // Whatever scrolls shows its bar, in the margin, so that nothing has to make way for it.
    spacing.scroll.floating_width = 5.0;
    spacing.scroll.dormant_handle_opacity = 0.5;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel.into();
    visuals.window_fill = palette.panel.into();
    visuals.window_stroke = Stroke::new(1.0, palette.outline);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(60) };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.text_edit_bg_color = Some(palette.backdrop.into());
    visuals.weak_text_color = Some(palette.weak_text.into());
    visuals.error_fg_color = palette.error.into();
    visuals.selection.bg_fill = palette.selection().into();
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.text);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    // egui draws the widget with the keyboard's focus as `active`.
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.panel, Stroke::new(1.0, palette.outline)),
        (&mut widgets.inactive, palette.control, Stroke::new(1.0, palette.control)),
        (&mut widgets.hovered, palette.control_hovered, Stroke::new(1.0, palette.control_hovered)),
        (&mut widgets.open, palette.control_hovered, Stroke::new(1.0, palette.control_hovered)),
        (&mut widgets.active, palette.control_hovered, Stroke::new(1.5, palette.text)),
    ] {
        widget.bg_fill = fill.into();
        widget.weak_bg_fill = fill.into();
        widget.bg_stroke = outline;
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = CornerRadius::same(RADIUS);
        widget.expansion = 0.0;
    }
}
