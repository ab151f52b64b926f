//! What an export of searches has besides their boards: words for each frame, and the recursion.

use std::sync::Arc;

use super::{CodeLine, Timeline, listing, narration};
use crate::board::notation::square_name;
use crate::draw::{ListedCall, Pose, Recursion};
use crate::files::Caption;
use crate::messages::{self, counted, grouped};

impl Timeline {
    /// The recursion behind the event on the board. `pose` is `None` if no line is to be lit.
    pub fn recursion(&self, pose: Option<Pose>) -> Option<Arc<Recursion>> {
        let replay = self.replay()?;
        let position = self.position()?;
        let size = position.puzzle().board().size();
        let lines = listing(&position.puzzle().conditions, position.choice);
        let running = pose.map(|pose| CodeLine::running(&position, pose));
        let running_line = lines.iter().position(|(_, line)| line.is_some() && *line == running);

        let newest_steps = (1..=position.depth()).rev().take(Recursion::MOST_CALLS as usize);
        let calls = newest_steps.filter_map(|step| position.call(step)).map(|call| {
            let moves = call.moves.iter().map(|trial| (square_name(trial.to, size), trial.status));
            ListedCall { text: narration::call_text(&call, size), moves: moves.collect() }
        });
        Some(Arc::new(Recursion {
            code: lines.map(|(text, _)| text).into(),
            running_line,
            calls: calls.collect(),
            depth: position.depth(),
            event: replay.shown(),
            depths: replay.chart().until(replay.shown()).collect(),
        }))
    }

    fn placements(&self) -> u64 {
        self.replay().map_or(0, |replay| replay.counters().placements)
    }
}

/// Names one of two searches by what it is, with its work so far. A lone search needs no name.
pub fn side_caption(lanes: &[Timeline], lane: usize) -> Option<String> {
    let name = side_name(lanes, lane)?;
    Some(format!("{name} · {}", counted("count.placements", lanes[lane].placements())))
}

fn side_name(lanes: &[Timeline], lane: usize) -> Option<String> {
    let [_, _] = lanes else { return None };
    let [own, other] = [lane, 1 - lane].map(|index| lanes[index].task());
    let name = narration::side_name(own.method(), other.method(), own.puzzle().board().leaper());
    Some(format!("{name} ({})", ["A", "B"][lane]))
}

/// A caption that is true of the frame that shows `event`.
pub fn frame_caption(lanes: &[Timeline], event: u64, is_over: bool, is_explained: bool) -> Caption {
    let event_name: String = t!("slide.event", n = grouped(event)).into();
    let [lane] = lanes else {
        let result = |lane: usize| Some((side_name(lanes, lane)?, lanes[lane].placements()));
        return match (result(0), result(1)) {
            (Some(first), Some(second)) if is_over => {
                [narration::comparison([first, second]), event_name]
            }
            _ => [event_name, t!("compare.in_step").into()],
        };
    };

    let counters =
        messages::counters(lane.replay().map(|replay| replay.counters()).unwrap_or_default());
    let headline = if is_over && lane.tour().is_some() {
        Some(t!("trace.ends_in_tour").into())
    } else if is_over && lane.proof().is_some() {
        Some(t!("trace.ends_without_tour").into())
    } else if is_explained {
        lane.position().and_then(|position| narration::next_step(&position))
    } else {
        None
    };
    match headline {
        Some(headline) => [headline, format!("{event_name} · {counters}")],
        None => [event_name, counters],
    }
}
