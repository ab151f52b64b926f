//! What an export would look like, worked out on a worker.

use std::io::{self, Write};

use egui::{
    Align, Align2, Color32, ColorImage, Label, Layout, Rect, RichText, Role, Sense, TextureHandle,
    Ui, UiBuilder, Vec2, WidgetInfo, pos2,
};

use super::appearance::Appearance;
use crate::app::theme::{self, RADIUS, palette};
use crate::app::wake::waker;
use crate::app::widgets::complaint;
use crate::files::{Caption, Export, Format};
use crate::jobs::{Job, Pending};
use crate::messages::{Language, duration};
use crate::solve::Limits;
use crate::state::ExportChoices;

/// The beginning of a text that is shown: more than the preview has room for.
const MOST_BYTES: usize = 6000;

/// All that a preview depends on.
#[derive(Clone, PartialEq)]
pub struct PreviewKey {
    /// Tells one path on screen from the next.
    pub revision: Option<u64>,
    pub status: Caption,
    pub choices: ExportChoices,
    /// The most steps of a GIF.
    pub most_steps: Option<u64>,
    pub title: String,
    pub appearance: Appearance,
    pub language: Option<Language>,
}

#[derive(Default)]
pub struct Preview {
    job: Job<PreviewKey, Option<PreviewWork>>,
    /// The last preview stays until the next is ready, so that nothing flickers.
    shown: Option<Shown>,
}

struct PreviewWork {
    glimpse: Pending<io::Result<Glimpse>>,
    is_shown: bool,
    /// The seconds and the bytes of a GIF.
    gif: Option<(f64, Pending<io::Result<u64>>)>,
}

enum Glimpse {
    Picture(ColorImage),
    Text(String),
}

enum Shown {
    Picture(TextureHandle),
    Text(String),
}

impl Preview {
    /// The preview takes a square of this side. For an export that cannot be written, that has
    /// the reason.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        key: PreviewKey,
        export: Result<Export, String>,
        side: f32,
    ) {
        let obstacle = export.as_ref().err().cloned();
        let format = key.choices.format;
        let pixels = side * ui.pixels_per_point();
        self.job.follow(key, |_, _| {
            let export = export.ok()?;
            let waker = waker(ui.ctx());
            let mut gif = None;
            if format == Format::Gif {
                let picture = export.picture.clone();
                let seconds = picture.gif_seconds();
                gif = Some((
                    seconds,
                    Pending::start(&waker, move |limits| picture.gif_bytes(limits)),
                ));
            }
            let glimpse =
                Pending::start(&waker, move |limits| glimpse(&export, format, pixels, limits));
            Some(PreviewWork { glimpse, is_shown: false, gif })
        });
        self.take_in(ui);

        let (area, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("export.preview")));
        let painter = ui.painter_at(area);
        painter.rect_filled(area, RADIUS, palette(ui).control);
        if let Some(obstacle) = obstacle {
            let words = RichText::new(obstacle).color(ui.visuals().error_fg_color);
            // `Ui::place` would stretch each line to the full width.
            let centred = Layout::top_down(Align::Center).with_main_justify(true);
            let place = UiBuilder::new().max_rect(area.shrink(20.0)).layout(centred);
            ui.new_child(place).add(Label::new(words).wrap());
        }
        match &self.shown {
            Some(Shown::Picture(texture)) => {
                let size = texture.resolution_vec2()
                    * ((side - 16.0) / texture.resolution_vec2().max_elem());
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                painter.image(
                    texture.id(),
                    Rect::from_center_size(area.center(), size),
                    whole,
                    Color32::WHITE,
                );
            }
            Some(Shown::Text(text)) => {
                let font = theme::code(13.0);
                let colour = palette(ui).text.into();
                let width =
                    if text.trim_end().contains('\n') { f32::INFINITY } else { side - 24.0 };
                let galley = painter.layout(text.clone(), font, colour, width);
                painter.galley(Align2::LEFT_TOP.pos_in_rect(&area.shrink(12.0)), galley, colour);
            }
            None => {}
        }
    }

    /// How long and how large a GIF will be, or why there is no preview.
    pub fn remark(&self, ui: &mut Ui) {
        let Some(making) = &self.job.run else { return };
        if let Some(Err(error)) = making.glimpse.result() {
            complaint(ui, &error.to_string());
        } else if let Some((seconds, bytes)) = &making.gif {
            let time = duration(*seconds);
            ui.weak(match bytes.result() {
                Some(Ok(bytes)) => t!(
                    "export.gif_size",
                    time = time,
                    megabytes = format!("{:.1}", (*bytes as f64 / 1e6).max(0.1))
                ),
                _ => t!("export.gif_length", time = time),
            });
        }
    }

    fn take_in(&mut self, ui: &Ui) {
        let Some(making) = &mut self.job.run else {
            self.shown = None;
            return;
        };
        making.glimpse.receive();
        if let Some((_, bytes)) = &mut making.gif {
            bytes.receive();
        }
        if making.is_shown {
            return;
        }
        let Some(glimpse) = making.glimpse.result() else { return };
        making.is_shown = true;
        self.shown = glimpse.as_ref().ok().map(|glimpse| match glimpse {
            Glimpse::Picture(image) => {
                Shown::Picture(ui.ctx().load_texture("preview", image.clone(), Default::default()))
            }
            Glimpse::Text(text) => Shown::Text(text.clone()),
        });
        ui.ctx().request_repaint();
    }
}

fn glimpse(export: &Export, format: Format, pixels: f32, limits: &Limits) -> io::Result<Glimpse> {
    if format.is_picture() {
        let pixmap = export.preview(format, pixels, limits)?;
        let size = [pixmap.width() as usize, pixmap.height() as usize];
        return Ok(Glimpse::Picture(ColorImage::from_rgba_premultiplied(size, pixmap.data())));
    }
    // The write fails once this is full, which is what ends it.
    let mut beginning = io::Cursor::new([0; MOST_BYTES]);
    let _ = export.write(format, &mut beginning, limits).and_then(|()| beginning.flush());
    Ok(Glimpse::Text(
        String::from_utf8_lossy(&beginning.get_ref()[..beginning.position() as usize]).into(),
    ))
}
