use std::fmt;

use rust_i18n::t;

use super::{grouped, paragraph};
use crate::board::notation::square_name;
use crate::solve::{Advice, ColourClash, Impossible, Lines, Reason};

impl Impossible {
    /// The argument. It reads as well without the marks that the window puts on the board.
    pub(crate) fn explanation(&self) -> String {
        let name = |square| square_name(square, self.board.size());
        match &self.reason {
            Reason::SingleSquare => t!("reason.single_square"),
            Reason::NoWayIn(square) => t!("reason.no_way_in", square = name(*square)),
            Reason::Colours { light, dark, clash } => {
                let key = match clash {
                    ColourClash::Closing => "reason.colours.closing",
                    ColourClash::Start => "reason.colours.start",
                };
                let common = if light > dark { t!("colour.light") } else { t!("colour.dark") };
                t!(
                    key,
                    more = grouped(*light.max(dark)),
                    fewer = grouped(*light.min(dark)),
                    colour = common
                )
            }
            Reason::TwoLines(start) => t!("reason.two_lines", square = name(*start)),
            Reason::FourLines { lines, closed } => {
                let lines =
                    if *lines == Lines::Rows { t!("lines.rows") } else { t!("lines.columns") };
                t!(
                    if *closed { "reason.four_lines.closed" } else { "reason.four_lines.open" },
                    lines = lines
                )
            }
            Reason::FourByFour => t!("reason.four_by_four"),
            Reason::Exhausted => t!("reason.exhausted"),
        }
        .into()
    }

    /// What would work, or nothing.
    pub(crate) fn way_out(&self) -> String {
        match self.advice {
            Some(Advice::Start(square)) => {
                t!("advice.start", square = square_name(square, self.board.size())).into()
            }
            Some(Advice::Open) => t!("advice.open").into(),
            Some(Advice::Size(size)) => t!("advice.size", size = size).into(),
            None => String::new(),
        }
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&paragraph([self.explanation(), self.way_out()]))
    }
}
