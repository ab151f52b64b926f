//! `knights-tour puzzle`.

use std::io::{self, Write};

use super::args::SetArgs;
use super::output::Output;
use super::values::{choice, number_in, one_of, read};
use super::{Answer, Failure, options, progress, tell};
use crate::board::notation::normalise;
use crate::files::{
    Booklet, Content, Export, Format, Framing, NumberPuzzle, PuzzleSheets, SheetContents,
};
use crate::messages;
use crate::solve::Limits;
use crate::solve::puzzles::{Grade, NotSet};
use crate::state::PUZZLE_COUNTS;

/// What `--per-page` takes, as typed and as a number.
const PER_PAGE_CHOICES: [(&str, usize); 4] = [("1", 1), ("2", 2), ("4", 4), ("6", 6)];

const USUAL_PER_PAGE: usize = 4;

const FORMATS: [Format; 6] =
    [Format::Grid, Format::Csv, Format::Json, Format::Svg, Format::Png, Format::Pdf];

pub struct SetCommand {
    booklet: Booklet,
    is_seed_given: bool,
    format: Format,
    framing: Framing,
    per_page: usize,
    has_answers: bool,
    output: Output,
}

impl SetCommand {
    pub(super) fn check(args: &SetArgs) -> Result<Self, Failure> {
        let question = options::closed_or_not(&args.board, args.closed)?.question;
        let grades = read("--grade", args.grade.as_ref(), grades)?.unwrap_or(vec![Grade::Medium]);
        let of_each = number_in("--count", args.count.as_ref(), PUZZLE_COUNTS)?.unwrap_or(1);
        let seed = number_in("--seed", args.seed.as_ref(), 0..=u64::MAX)?;
        let booklet = Booklet {
            question,
            sections: grades.into_iter().map(|grade| (grade, of_each)).collect(),
            seed: seed.unwrap_or_else(Booklet::fresh_seed),
        };
        booklet.admits()?;
        let count = booklet.count();
        let output = Output::new(args.output.as_deref());
        let format = output.format(args.format.as_ref(), &FORMATS)?.unwrap_or(Format::Grid);
        output.admits(format)?;
        if format.is_picture() && format != Format::Pdf && count > 1 {
            return Err(Failure::new(t!("setting.one_picture")));
        }
        let framing = options::framing(&args.framing, format)?;
        let per_page =
            one_of("--per-page", args.per_page.as_ref(), &PER_PAGE_CHOICES, |(key, _)| key)?;
        options::only_for_pdf("--per-page", per_page.is_some(), format)?;
        options::only_for_pdf("--answers", args.answers, format)?;
        let per_page = match per_page {
            Some((_, chosen)) => chosen,
            // One or two puzzles have the page to themselves.
            None if count <= 2 => count,
            None => USUAL_PER_PAGE,
        };
        let command = Self {
            booklet,
            is_seed_given: seed.is_some(),
            format,
            framing,
            per_page,
            has_answers: args.answers,
            output,
        };
        // The blank board shows whether the picture will fit, before any puzzle is set.
        let blank = command.booklet.question.conditions.clone().into();
        command.export(vec![blank]).admits(format)?;
        Ok(command)
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let mut destination = self.output.open()?;
        let puzzles = self.booklet.set(&progress::of_setting());
        match puzzles {
            Ok(puzzles) => {
                self.write(puzzles, destination.writer())
                    .and_then(|()| destination.commit())
                    .map_err(|error| self.output.failure(&error))?;
                if !self.is_seed_given {
                    tell(&t!("sheets.fresh_seed", seed = self.booklet.seed));
                }
                Ok(Answer::Yes)
            }
            Err(NotSet::Refused(refusal)) => Err(refusal.into()),
            Err(why) => {
                tell(&messages::not_set(&why));
                Ok(if matches!(why, NotSet::NoTour(_)) { Answer::No } else { Answer::Undecided })
            }
        }
    }

    fn write(&self, puzzles: Vec<NumberPuzzle>, out: &mut dyn Write) -> io::Result<()> {
        if self.format == Format::Pdf {
            return self.export(puzzles).write(self.format, out, &progress::of_writing());
        }
        for (place, puzzle) in puzzles.into_iter().enumerate() {
            if place > 0 && self.format != Format::Json {
                writeln!(out)?;
            }
            self.export(vec![puzzle]).write(self.format, out, &Limits::default())?;
        }
        Ok(())
    }

    /// A PDF holds all of `puzzles`, and every other format only the first.
    fn export(&self, puzzles: Vec<NumberPuzzle>) -> Export {
        let mut export = Export::of_puzzle(puzzles.first().cloned().unwrap_or_default());
        export.picture.framing = self.framing.clone();
        if self.format == Format::Pdf {
            export.content = Content::Sheets(Box::new(PuzzleSheets {
                contents: SheetContents::Set { puzzles, seed: self.booklet.seed },
                per_page: self.per_page,
                has_answers: self.has_answers,
                paper: self.framing.paper,
                title: self.framing.title.clone(),
            }));
        }
        export
    }
}

/// Reads one grade, or several with commas between them.
fn grades(text: &str) -> Result<Vec<Grade>, String> {
    let mut grades = Vec::new();
    for name in normalise(text).split(',') {
        let grade = choice(name, &Grade::ALL, Grade::key)?;
        if grades.contains(&grade) {
            return Err(t!("sheets.repeated_grade", grade = grade.key()).into());
        }
        grades.push(grade);
    }
    Ok(grades)
}
