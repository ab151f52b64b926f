//! The board that a text or a picture gives, worked out on a worker.

use egui::{
    Color32, ColorImage, Context, Rect, RichText, Role, Sense, TextureHandle, TextureOptions, Ui,
    WidgetInfo, pos2, vec2,
};

use crate::app::theme::{RADIUS, palette};
use crate::app::wake::waker;
use crate::app::widgets::{Usable, complaint};
use crate::board::{Board, Leaper};
use crate::files::{RepairedInk, ShapeError, ShapeSource, make_shape};
use crate::jobs::{Job, Pending};
use crate::messages::{self, grouped};
use crate::solve::Limits;
use crate::solve::repair::Repair;

/// The room for the words under the preview, which is kept so that the buttons hold still.
const REMARK_HEIGHT: f32 = 48.0;

/// All that the board depends on.
#[derive(Clone, PartialEq)]
pub struct WantedShape {
    pub source: ShapeSource,
    pub height: Option<u32>,
}

#[derive(Default)]
pub struct ShapePreview {
    job: Job<Option<WantedShape>, Option<Pending<Result<MadeShape, ShapeError>>>>,
    /// The last board stays until the next is ready, so that nothing flickers.
    texture: Option<TextureHandle>,
    is_texture_current: bool,
}

struct MadeShape {
    shape: RepairedInk,
    image: ColorImage,
}

impl ShapePreview {
    pub fn follow(&mut self, context: &Context, wanted: Option<WantedShape>) {
        let is_new = self.job.follow(wanted, |wanted, _| {
            let wanted = wanted.clone()?;
            Some(Pending::start(&waker(context), move |limits| make(&wanted, limits)))
        });
        if is_new {
            self.is_texture_current = false;
        }
        if let Some(making) = &mut self.job.run {
            making.receive();
        }
        if self.usable().is_err() {
            self.texture = None;
        } else if !self.is_texture_current
            && let Some(made) = self.made()
        {
            let image = made.image.clone();
            self.texture = Some(context.load_texture("shape", image, TextureOptions::NEAREST));
            self.is_texture_current = true;
            // The height, which is shown above the preview, is known only now.
            context.request_repaint();
        }
    }

    pub fn repair(&self) -> Option<&Repair> {
        Some(&self.made()?.shape.repair)
    }

    pub fn height(&self) -> Option<u32> {
        Some(self.made()?.shape.height)
    }

    /// Whether there is a board, or one may be on its way.
    pub fn usable(&self) -> Usable {
        let Some(making) = &self.job.run else { return Err(t!("writing.nothing").into()) };
        match (making.result(), making.crash()) {
            (Some(Err(refusal)), _) => Err(refusal.to_string()),
            (_, Some(crash)) => Err(crash.0.clone()),
            _ => Ok(()),
        }
    }

    pub fn show(&self, ui: &mut Ui, height: f32) {
        let width = ui.available_width();
        let (area, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("export.preview")));
        ui.painter().rect_filled(area, RADIUS, palette(ui).backdrop);
        if let Some(texture) = &self.texture {
            let squares = texture.resolution_vec2();
            let pitch = (area.shrink(8.0).size() / squares).min_elem();
            let place = Rect::from_center_size(area.center(), pitch * squares);
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            ui.painter().image(texture.id(), place, whole, palette(ui).blue.into());
        }
        ui.scope(|ui| {
            ui.set_min_height(REMARK_HEIGHT);
            self.remark(ui);
        });
    }

    fn remark(&self, ui: &mut Ui) {
        let words = match (self.usable(), self.made()) {
            (Err(refusal), _) if self.job.run.is_some() => return complaint(ui, &refusal),
            (Err(request), _) => request,
            (Ok(()), None) => t!("file.working").into(),
            (Ok(()), Some(made)) => {
                let repair = &made.shape.repair;
                let board = repair.board();
                let squares = grouped(board.square_count());
                let size = t!("writing.size", squares = squares, size = board.size());
                messages::paragraph([size.into(), messages::repair::summary(repair)])
            }
        };
        ui.label(RichText::new(words).small().weak());
    }

    fn made(&self) -> Option<&MadeShape> {
        self.job.run.as_ref()?.result()?.as_ref().ok()
    }
}

fn make(wanted: &WantedShape, limits: &Limits) -> Result<MadeShape, ShapeError> {
    let shape = make_shape(&wanted.source, wanted.height, Leaper::KNIGHT, 0, limits)?;
    Ok(MadeShape { image: image_of(shape.repair.board()), shape })
}

/// A white pixel for each square, to be tinted as it is painted.
fn image_of(board: &Board) -> ColorImage {
    let size = board.size();
    let colour =
        |square| if board.contains(square) { Color32::WHITE } else { Color32::TRANSPARENT };
    let pixels = size.squares().map(colour).collect();
    ColorImage::new([size.cols as usize, size.rows as usize], pixels)
}
