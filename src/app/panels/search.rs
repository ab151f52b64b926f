//! The controls and figures of a search.

use egui::{Color32, Direction, Key, RichText, Shape, Ui, vec2};
use egui_plot::{GridMark, Line, Plot, PlotPoints};

use super::preferences::edit_preferences;
use crate::app::keys;
use crate::app::theme::{self, palette};
use crate::app::widgets::{Usable, bar_button_if, fact, heading, pair, wide_button_if};
use crate::draw::{Heat, Palette};
use crate::messages::{abridged, grouped};
use crate::playback::{Jump, Replay, Timeline};
use crate::state::{Command, State};

/// Each goal, with the keys of its name and its tip.
const JUMPS: [(Jump, &str, &str); 2] = [
    (Jump::DeadEnd, "search.to_dead_end", "search.to_dead_end_tip"),
    (Jump::Record, "search.to_record", "search.to_record_tip"),
];

/// The jump whose key was pressed. A focused button would take the arrows and Space, which a
/// lecturer needs next.
pub fn jump_by_key(ui: &Ui) -> Option<Jump> {
    if keys::pressed(ui, Key::D) {
        Some(Jump::DeadEnd)
    } else if keys::pressed(ui, Key::L) {
        Some(Jump::Record)
    } else {
        None
    }
}

/// The jumps as the bar under the board has them.
pub fn jump_buttons(ui: &mut Ui, can_jump: &Usable) -> Option<Jump> {
    let mut chosen = None;
    for (goal, name, tip) in JUMPS {
        if bar_button_if(ui, can_jump, name).on_hover_text(t!(tip)).clicked() {
            chosen = Some(goal);
        }
    }
    ui.add_space(10.0);
    chosen
}

pub fn jumps(
    ui: &mut Ui,
    can_jump: &Usable,
    state: &State,
    out: &mut Vec<Command>,
) -> Option<Jump> {
    heading(ui, &t!("search.jump"));
    let mut chosen = None;
    ui.columns(2, |columns| {
        for (ui, (goal, name, tip)) in columns.iter_mut().zip(JUMPS) {
            if wide_button_if(ui, can_jump, t!(name)).on_hover_text(t!(tip)).clicked() {
                chosen = Some(goal);
            }
        }
    });
    edit_preferences(state, out, |preferences| {
        ui.checkbox(&mut preferences.heat_map, t!("search.heat_map"))
            .on_hover_text(t!("search.heat_map_tip"))
    });
    chosen
}

pub fn search_figures(ui: &mut Ui, timeline: Option<&Timeline>, heat_map: bool) {
    let Some(timeline) = timeline else { return };
    let Some(replay) = timeline.replay() else { return };
    heading(ui, &t!("search.chart"));
    let height = if ui.ctx().content_rect().height() < 900.0 { 84.0 } else { 150.0 };
    chart(ui, replay, timeline.task().puzzle().board().square_count(), height, 12.5);
    ui.spacing_mut().item_spacing.y = 2.0;
    let counters = replay.counters();
    fact(ui, "facts.placements", grouped(counters.placements));
    fact(ui, "facts.backtracks", grouped(counters.backtracks));
    let depths = format!("{} · {}", grouped(replay.walk().len()), grouped(counters.longest));
    fact(ui, "search.depths", depths);
    if heat_map {
        ui.add_space(6.0);
        legend(ui, Heat::new(replay.tries()).most, 12.5);
    }
}

/// The chart and the heat map's legend for Present, where the counts stand under the board.
pub fn search_chart(ui: &mut Ui, timeline: Option<&Timeline>, heat_map: bool, height: f32) {
    const FONT_SIZE: f32 = 17.0;
    let Some(timeline) = timeline else { return };
    let Some(replay) = timeline.replay() else { return };
    ui.add_space(10.0);
    ui.label(RichText::new(t!("search.chart")).size(FONT_SIZE));
    chart(ui, replay, timeline.task().puzzle().board().square_count(), height, FONT_SIZE);
    if heat_map {
        ui.add_space(16.0);
        legend(ui, Heat::new(replay.tries()).most, FONT_SIZE);
    }
}

/// Where a point stands for many events, the line sweeps the range of their depths.
fn chart(ui: &mut Ui, replay: &Replay, squares: u64, height: f32, font_size: f32) {
    let buckets = replay.chart().until(replay.shown());
    let points: PlotPoints<'_> = buckets
        .flat_map(|(event, depths)| depths.map(|depth| [event as f64, depth.into()]))
        .collect();
    let whole = |value: f64| {
        if value >= 0.0 && value.fract() == 0.0 { abridged(value as u64) } else { String::new() }
    };
    let marks = |last: u64| {
        [0, last / 2, last]
            .map(|value| GridMark { value: value as f64, step_size: last as f64 })
            .into()
    };
    let round_below = |number: u64| number - number % 10_u64.pow(number.ilog10());
    let plot = Plot::new("depth")
        .height(height)
        .sense(egui::Sense::hover())
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(palette(ui).outline.into())
        .x_grid_spacer(move |_| marks(round_below(replay.shown().max(20))))
        .y_grid_spacer(move |_| marks(squares))
        .include_x(0.0)
        .include_x(20.0)
        .include_y(0.0)
        .include_y(squares as f64)
        .x_axis_formatter(|mark, _| whole(mark.value))
        .y_axis_formatter(|mark, _| whole(mark.value));
    let line = Line::new(t!("search.depth"), points).color(palette(ui).red[0]).width(1.5);
    ui.scope(|ui| {
        ui.style_mut().text_styles.insert(egui::TextStyle::Body, theme::regular(font_size));
        plot.show(ui, |plot| plot.line(line));
    });
}

fn legend(ui: &mut Ui, most: u64, font_size: f32) {
    const PARTS: u8 = 8;
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 0.8 * font_size));
    for part in 0..PARTS {
        let ends = [part, part + 1].map(|end| f32::from(end) / f32::from(PARTS));
        let [left, right] = ends.map(|end| egui::lerp(bar.x_range(), end));
        let colours = ends.map(|end| Color32::from(Palette::heat(end)));
        let rect = bar.with_min_x(left).with_max_x(right);
        ui.painter().add(Shape::gradient_rect(rect, Direction::LeftToRight, colours));
    }
    let range = RichText::new(format!("0 – {}", grouped(most))).size(font_size).weak();
    pair(ui, RichText::new(t!("search.tries")).size(font_size).weak(), range);
}
