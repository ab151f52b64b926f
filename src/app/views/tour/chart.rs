//! How the figure of a best path has fallen while it was sought.

use egui::{RichText, Sense, Stroke, Ui, pos2, remap, vec2};

use crate::app::theme::palette;
use crate::app::widgets::{heading, pair};
use crate::messages::{duration, grouped};
use crate::playback::Improvement;
use crate::solve::Goal;

const HEIGHT: f32 = 64.0;

/// The chart spans at least this time, so that its line does not race at first.
const LEAST_SECONDS: f64 = 2.0;

/// Shows nothing for a longest path, which is found too fast to be watched.
pub fn chart(ui: &mut Ui, search: &Improvement) {
    let history = search.history();
    let (Some(&(_, first)), Some(&(_, latest))) = (history.first(), history.last()) else { return };
    let title = match search.best_task.goal {
        Goal::Crossings => t!("best.chart.crossings"),
        Goal::Turns => t!("best.chart.turns"),
        Goal::Length | Goal::Uncrossed => return,
    };
    heading(ui, &title);

    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let span = search.seconds().max(LEAST_SECONDS) as f32;
    let place = |(seconds, figure): (f64, u64)| {
        let x = remap(seconds as f32, 0.0..=span, area.x_range());
        let y = remap(figure as f32, 0.0..=first.max(1) as f32, area.bottom_up_range());
        pos2(x, y)
    };
    let points = history.iter().copied().chain([(search.seconds(), latest)]).map(place).collect();
    ui.painter().hline(area.x_range(), area.bottom(), Stroke::new(1.0, palette(ui).outline));
    ui.painter().line(points, Stroke::new(1.8, palette(ui).mark));

    let small = |text: String| RichText::new(text).small().weak();
    let figures = format!("{} → {}", grouped(first), grouped(latest));
    pair(ui, small(figures), small(duration(search.seconds())));
}
