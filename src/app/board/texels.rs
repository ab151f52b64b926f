//! Squares too small to draw one by one. A few thousand are sampled within the frame; more are
//! sampled on a worker, and meanwhile the last sample is shown, shifted and scaled.

use egui::{Color32, ColorImage, Context, Painter, Shape, TextureHandle, TextureOptions};

use crate::app::wake::waker;
use crate::board::Board;
use crate::draw::{Colouring, Layout, Region, Sample, Scene, Shading};
use crate::jobs::{Job, Worker};

/// The most texels that are sampled within a frame.
const MOST_IN_FRAME: usize = 48_000;
/// The most texels of any sample. A larger view gets coarser ones.
const MOST_IN_ALL: f64 = 600_000.0;

/// All that a sample depends on, within one run.
#[derive(Clone, PartialEq)]
struct SampleKey {
    region: Region,
    board: Board,
    walk_length: Option<u64>,
    revision: u64,
    has_proof: bool,
    has_heat: bool,
    shading: Shading,
}

struct ShownSample {
    key: SampleKey,
    sample: Sample,
    /// The texture, and the number of steps in it.
    texture: Option<(TextureHandle, u64)>,
}

#[derive(Default)]
pub struct Texels {
    shown: Option<ShownSample>,
    job: Job<SampleKey, Option<Worker<Sample>>>,
}

impl Texels {
    /// Paints what is in view. Returns `false` while the sample is not yet the right one.
    pub fn paint_view(&mut self, painter: &Painter, scene: &Scene, layout: &Layout) -> bool {
        let points_per_texel = (f64::from(layout.area.area()) / MOST_IN_ALL).sqrt().max(1.0);
        let region = Region::in_view(layout, points_per_texel);
        let (shape, is_current) = self.shape(painter.ctx(), scene, layout, region);
        painter.add(shape);
        is_current
    }

    /// The latest sample in its place, and whether it is one of this region and scene.
    pub fn shape(
        &mut self,
        context: &Context,
        scene: &Scene,
        layout: &Layout,
        region: Region,
    ) -> (Shape, bool) {
        if region.rows.is_empty() || region.cols.is_empty() {
            return (Shape::Noop, true);
        }
        let key = SampleKey {
            shading: Colouring::of_sample(scene, layout, region.stride).shading,
            region,
            board: scene.board.clone(),
            walk_length: scene.walk.as_ref().map(|walk| walk.len()),
            revision: scene.revision,
            has_proof: scene.proof.is_some(),
            has_heat: scene.heat.is_some(),
        };
        let is_current = self.refresh(context, key, scene);

        let Some(ShownSample { sample, texture, .. }) = &mut self.shown else {
            return (Shape::Noop, false);
        };
        texture.take_if(|(_, steps)| *steps != scene.shown);
        let (texture, _) = texture.get_or_insert_with(|| {
            let colours = sample.colours(scene.shown).map(Color32::from).collect();
            let image = ColorImage::new(sample.resolution(), colours);
            (context.load_texture("squares", image, TextureOptions::NEAREST), scene.shown)
        });
        let (place, part) = sample.place(layout);
        (Shape::image(texture.id(), place, part, Color32::WHITE), is_current)
    }

    fn refresh(&mut self, context: &Context, key: SampleKey, scene: &Scene) -> bool {
        if let Some(message) = self.job.run.as_ref().and_then(Worker::receive) {
            let sampled = std::mem::take(&mut self.job).key().cloned().zip(message.ok());
            self.shown = sampled.map(|(key, sample)| ShownSample { key, sample, texture: None });
        }
        if self.shown.as_ref().is_some_and(|shown| shown.key == key) {
            return true;
        }
        if key.region.resolution().iter().product::<usize>() <= MOST_IN_FRAME {
            let sample = take(&key, scene);
            self.shown = Some(ShownSample { key, sample, texture: None });
            self.job = Job::default();
            return true;
        }
        // Only one runs at a time: a sample cancelled by every frame of a drag would never arrive.
        let key = self.job.key().cloned().unwrap_or(key);
        self.job.follow(key, |key, _| {
            let key = key.clone();
            let scene = scene.clone();
            Some(Worker::spawn(&waker(context), move |outbox| outbox.send(take(&key, &scene))))
        });
        false
    }
}

fn take(key: &SampleKey, scene: &Scene) -> Sample {
    let colouring = Colouring::with(scene, key.shading);
    Sample::take(key.region.clone(), scene.walk.as_ref(), &colouring)
}
