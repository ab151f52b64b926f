//! Squares too small to draw one by one. A few thousand are sampled within the frame; more are
//! sampled on a worker, and meanwhile the last sample is shown, shifted and scaled.

use egui::{Context, Painter, Rect, Shape, TextureHandle, TextureOptions, Vec2};

use super::layout::Layout;
use super::sample::{Region, Sample};
use super::scene::Scene;
use crate::app::wake::waker;
use crate::board::Board;
use crate::draw::{Colouring, Palette, Shading};
use crate::playback::{Job, Worker};

/// Texels that one frame may sample, and that a sample may have at most.
const MOST_IN_FRAME: usize = 48_000;
const MOST: f64 = 600_000.0;

/// All that a sample depends on, within one run.
#[derive(Clone, PartialEq)]
struct Subject {
    region: Region,
    board: Board,
    walk: (Option<u64>, u64),
    has_proof: bool,
    has_heat: bool,
    shading: Shading,
}

struct Shown {
    subject: Subject,
    sample: Sample,
    /// The texture, and the number of steps in it.
    texture: Option<(TextureHandle, u64)>,
}

#[derive(Default)]
pub struct Texels {
    shown: Option<Shown>,
    job: Job<Subject, Option<Worker<Sample>>>,
}

impl Texels {
    /// Paints what is in view. Returns `false` while the sample is not yet the right one.
    pub fn paint_view(
        &mut self,
        painter: &Painter,
        scene: &Scene<'_>,
        layout: &Layout,
        palette: &'static Palette,
    ) -> bool {
        let points_per_texel = (f64::from(layout.area.area()) / MOST).sqrt().max(1.0);
        let (shape, is_current) = self.shape(
            painter.ctx(),
            scene,
            layout,
            palette,
            Region::in_view(layout, points_per_texel),
        );
        painter.add(shape);
        if let Some(current) = scene.current() {
            let tile = layout.tile(current);
            let spot = Rect::from_center_size(tile.center(), tile.size().max(Vec2::splat(3.0)));
            painter.rect_filled(spot, 0, scene.fill(current, scene.shown, palette));
        }
        paint_gaps(painter, layout, palette);
        is_current
    }

    /// The latest sample in its place, and whether it is one of this region and scene.
    pub fn shape(
        &mut self,
        context: &Context,
        scene: &Scene<'_>,
        layout: &Layout,
        palette: &'static Palette,
        region: Region,
    ) -> (Shape, bool) {
        if region.rows.is_empty() || region.cols.is_empty() {
            return (Shape::Noop, true);
        }
        let mut colouring = scene.colouring(palette);
        // Squares of a few pixels differ in width, and a chequer of them would shimmer.
        colouring.shading.chequer &= layout.gap() > 0.0 && region.stride == 1;
        let subject = Subject {
            region,
            board: scene.board.clone(),
            walk: (scene.walk.map(|walk| walk.len()), scene.revision),
            has_proof: scene.proof.is_some(),
            has_heat: scene.heat.is_some(),
            shading: colouring.shading,
        };
        let is_current = self.refresh(context, subject, scene, &colouring);

        let Some(Shown { sample, texture, .. }) = &mut self.shown else {
            return (Shape::Noop, false);
        };
        texture.take_if(|(_, steps)| *steps != scene.shown);
        let upload =
            || context.load_texture("squares", sample.image(scene.shown), TextureOptions::NEAREST);
        (
            sample.shape(layout, &texture.get_or_insert_with(|| (upload(), scene.shown)).0),
            is_current,
        )
    }

    fn refresh(
        &mut self,
        context: &Context,
        subject: Subject,
        scene: &Scene<'_>,
        colouring: &Colouring<'_>,
    ) -> bool {
        if let Some(message) = self.job.run.as_ref().and_then(Worker::receive) {
            let sampled = std::mem::take(&mut self.job).key().cloned().zip(message.ok());
            self.shown = sampled.map(|(subject, sample)| Shown { subject, sample, texture: None });
        }
        if self.shown.as_ref().is_some_and(|shown| shown.subject == subject) {
            return true;
        }
        if subject.region.resolution().iter().product::<usize>() <= MOST_IN_FRAME {
            let sample = Sample::take(subject.region.clone(), scene.walk, colouring);
            *self =
                Self { shown: Some(Shown { subject, sample, texture: None }), job: Job::default() };
            return true;
        }
        // One at a time: a sample that is cancelled by every frame of a drag would never arrive.
        let subject = self.job.key().cloned().unwrap_or(subject);
        self.job.follow(subject, |subject, _| {
            let subject = subject.clone();
            let (walk, proof, heat) =
                (scene.walk.cloned(), scene.proof.cloned(), scene.heat.clone());
            Some(Worker::spawn(&waker(context), move |outbox| {
                let colouring = Colouring {
                    board: &subject.board,
                    proof: proof.as_ref(),
                    heat: heat.as_ref(),
                    shading: subject.shading,
                };
                let sample = Sample::take(subject.region.clone(), walk.as_ref(), &colouring);
                outbox.send(sample);
            }))
        });
        false
    }
}

fn paint_gaps(painter: &Painter, layout: &Layout, palette: &Palette) {
    let (gap, board, (rows, cols)) = (layout.gap(), layout.covered(), layout.visible());
    if gap > 0.0 {
        for y in rows.map(|row| layout.screen_from_board(row.into(), 0.0).y) {
            painter.rect_filled(
                Rect::from_x_y_ranges(board.x_range(), y..=y + gap),
                0,
                palette.backdrop,
            );
        }
        for x in cols.map(|col| layout.screen_from_board(0.0, col.into()).x) {
            painter.rect_filled(
                Rect::from_x_y_ranges(x..=x + gap, board.y_range()),
                0,
                palette.backdrop,
            );
        }
    }
}
