//! What the status line says of the figures on the squares.

use crate::app::panels::{Pressed, Sign, Status};
use crate::board::{Need, Question};
use crate::jobs::{Progress, StartCounts};
use crate::messages::{self, board_name, grouped, paragraph};
use crate::solve::{Amount, Asker, OrderedTours, Refusal, Stop, Unanswered};
use crate::state::{Measure, State};

/// A count with more digits would not fit the headline, and is rounded.
pub const MOST_DIGITS: u32 = 24;

/// `cause` is the condition to blame if there are no tours.
pub fn of(counts: Option<&StartCounts>, state: &State, cause: Option<Need>) -> Status {
    let counts = match (counts, OrderedTours::admits(state.conditions())) {
        (Some(counts), _) => counts,
        (_, Err(Refusal::TooLarge { size, limit, .. })) => {
            let detail = messages::too_large(&t!("tab.count"), limit, size);
            return Status::new(t!("counting.too_large"), detail);
        }
        (_, Err(Refusal::Unmet { need, .. })) => {
            return refused(&Refusal::Unmet { asker: Asker::Count, need });
        }
        _ => return Status::default(),
    };
    let note = match &counts.progress {
        Progress::Crashed(crash) => return Status::new(t!("status.crashed"), &crash.0),
        Progress::Working(Some(part)) => t!("progress.counting", percent = (100.0 * part).floor()),
        Progress::Unanswered(Unanswered::Refused(refusal)) => return refused(refusal),
        Progress::Unanswered(Unanswered::Stopped(Stop::Cancelled)) => t!("counting.stopped"),
        Progress::Unanswered(_) => t!("counting.did_not_fit"),
        Progress::Working(None) | Progress::Done => "".into(),
    };
    let status = match state.preferences().measure {
        Measure::Tours => tours(counts, state, note.into()),
        Measure::Placements => effort(counts, state, note.into(), "counting.placements_detail"),
        Measure::Backtracks => effort(counts, state, note.into(), "counting.backtracks_detail"),
    };
    let has_none = counts.total.as_ref().is_some_and(Amount::is_zero);
    let status = if has_none { status.dropping(cause) } else { status };
    let status = match counts.exact_within {
        Some(memory) if !matches!(counts.progress, Progress::Working(Some(_))) => {
            let gigabytes = messages::decimal((memory.megabytes as f64 / 100.0).ceil() / 10.0);
            status.offering(t!("counting.exactly", gigabytes = gigabytes), Pressed::CountExactly)
        }
        _ => status,
    };
    match counts.progress {
        Progress::Working(_) => status.offering(t!("status.stop"), Pressed::Stop).hushed(),
        _ => status,
    }
}

fn refused(refusal: &Refusal) -> Status {
    Status::new(t!("counting.refused"), refusal.to_string()).dropping_need_of(refusal)
}

fn tours(counts: &StartCounts, state: &State, note: String) -> Status {
    let question = Question::from(state.conditions().clone());
    let board = board_name(state.board());
    let Some(total) = &counts.total else {
        return match counts.progress {
            Progress::Working(_) => Status::new(t!("counting.working", board = board), note),
            Progress::Done => Status::new(t!("status.undecided"), t!("counting.none_met_here")),
            _ => Status::new(t!("status.undecided"), note),
        };
    };
    let headline = messages::tours_counted(&question, total, MOST_DIGITS);
    if total.is_zero() {
        let reason = counts.proof.as_ref().map(ToString::to_string);
        return Status::new(headline, reason.unwrap_or_else(|| t!("reason.exhausted").into()))
            .signed(Sign::Impossible);
    }
    let diagrams = messages::diagrams_counted(&question, total, MOST_DIGITS);
    let shares = if counts.figures.are_shares() { t!("counting.shares") } else { "".into() };
    Status::new(headline, paragraph([diagrams, shares.into(), note]))
}

fn effort(counts: &StartCounts, state: &State, note: String, detail: &str) -> Status {
    let amounts = || counts.figures.amounts();
    let headline = match state.preferences().measure {
        _ if amounts().next().is_none() && counts.progress == Progress::Done => {
            return Status::no_start();
        }
        Measure::Backtracks => t!(
            "counting.backtracks",
            n = grouped(amounts().filter(|amount| amount.is_zero()).count() as u64),
            starts = grouped(amounts().count() as u64)
        ),
        _ => {
            let by_size = |a: &&Amount, b: &&Amount| a.log10().total_cmp(&b.log10());
            let text = |amount: Option<&Amount>| {
                amount.map(|amount| messages::amount(amount, MOST_DIGITS))
            };
            match text(amounts().min_by(by_size)).zip(text(amounts().max_by(by_size))) {
                Some((least, most)) => t!("counting.placements", least = least, most = most),
                None => t!("measure.placements.name"),
            }
        }
    };
    Status::new(headline, paragraph([t!(detail).into(), note]))
}
