//! The first events of a search, as a table, a spreadsheet or JSON.

use std::io::{self, BufWriter, Write};

use super::{Format, json};
use crate::board::notation::Naming;
use crate::solve::{Limits, SearchTrace, Task, TraceEnding, TracedEvent};

/// "Trace the first events of this search by hand." Every key to it comes from [`Self::key`].
#[derive(Clone, Debug)]
pub struct TraceExercise {
    /// Its solver is a depth-first one.
    pub task: Task,
    pub events: usize,
    pub naming: Naming,
}

/// The number of an event, what it does, its square and its step.
pub type TraceRow = [String; 4];

impl TraceExercise {
    /// The formats of a trace as text. The grid is an aligned table.
    pub const TEXTS: [Format; 3] = [Format::Grid, Format::Csv, Format::Json];

    pub fn key(&self, limits: &Limits) -> io::Result<SearchTrace> {
        Ok(self.task.trace(self.events, limits)?)
    }

    pub fn write(&self, format: Format, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        let trace = self.key(limits)?;
        let mut out = BufWriter::new(out);
        match format {
            Format::Json => write_json(&trace, &mut out)?,
            Format::Csv => self.write_csv(&trace, &mut out)?,
            _ => self.write_table(&trace, &mut out)?,
        }
        out.flush()
    }

    pub(super) fn headings() -> TraceRow {
        [t!("trace.event"), t!("trace.action"), t!("trace.square"), t!("trace.step")]
            .map(Into::into)
    }

    pub(super) fn row(&self, number: usize, event: &TracedEvent) -> TraceRow {
        let action = if event.is_placement { t!("trace.place") } else { t!("trace.take_back") };
        [number.to_string(), action.into(), self.square_name(event), event.step.to_string()]
    }

    fn square_name(&self, event: &TracedEvent) -> String {
        self.naming.square_name(event.square, self.task.puzzle().board().size())
    }

    fn write_table(&self, trace: &SearchTrace, out: &mut dyn Write) -> io::Result<()> {
        let rows = || {
            let events = (1..).zip(&trace.events).map(|(number, event)| self.row(number, event));
            [Self::headings()].into_iter().chain(events)
        };
        let mut widths = [0; 4];
        for row in rows() {
            for (widest, cell) in widths.iter_mut().zip(&row) {
                *widest = columns_taken(cell).max(*widest);
            }
        }
        for row in rows() {
            let padding = |column: usize| " ".repeat(widths[column] - columns_taken(&row[column]));
            let [number, action, square, step] = &row;
            write!(out, "{}{number}  {action}{}  ", padding(0), padding(1))?;
            writeln!(out, "{square}{}  {}{step}", padding(2), padding(3))?;
        }
        match ending_sentence(trace.ending) {
            Some(sentence) => writeln!(out, "\n{sentence}"),
            None => Ok(()),
        }
    }

    fn write_csv(&self, trace: &SearchTrace, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "number,event,square,step")?;
        for (number, event) in (1..).zip(&trace.events) {
            let square = self.square_name(event);
            let quote = if square.contains(',') { "\"" } else { "" };
            writeln!(out, "{number},{},{quote}{square}{quote},{}", event_key(event), event.step)?;
        }
        Ok(())
    }
}

/// Says why a trace has no more events, if its search is over.
pub(super) fn ending_sentence(ending: TraceEnding) -> Option<String> {
    match ending {
        TraceEnding::GoesOn => None,
        TraceEnding::Tour => Some(t!("trace.ends_in_tour").into()),
        TraceEnding::NoTour => Some(t!("trace.ends_without_tour").into()),
    }
}

fn write_json(trace: &SearchTrace, out: &mut dyn Write) -> io::Result<()> {
    let ending = match trace.ending {
        TraceEnding::GoesOn => "null",
        TraceEnding::Tour => r#""tour""#,
        TraceEnding::NoTour => r#""no-tour""#,
    };
    write!(out, r#"{{"status":"found","ending":{ending},"trace":["#)?;
    for (index, event) in trace.events.iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        let key = event_key(event);
        let step = event.step;
        let [row, col] = json::place(event.square);
        write!(out, r#"{comma}{{"event":"{key}","step":{step},"square":[{row},{col}]}}"#)?;
    }
    writeln!(out, "]}}")
}

/// The name of an event for programs, which is the same in every language.
fn event_key(event: &TracedEvent) -> &'static str {
    if event.is_placement { "place" } else { "back" }
}

/// The width of one of our own texts on a terminal, where a Chinese character takes two columns.
fn columns_taken(text: &str) -> usize {
    text.chars().map(|character| if character.is_ascii() { 1 } else { 2 }).sum()
}
