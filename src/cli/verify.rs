//! `knights-tour verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::args::VerifyArgs;
use super::as_read::AsRead;
use super::options::{board_file, expected, kind_of_tour};
use super::values::{one_of, read};
use super::{Answer, Failure, marks, patterns, tell};
use crate::board::notation::SquareName;
use crate::files::{
    Blanks, Expected, FoundTour, FoundTours, Lines, ParsedText, files_in, passed_over,
    read_document, read_text,
};
use crate::messages::{self, counted, paragraph};
use crate::solve::proofs::Clash;

pub struct VerifyCommand {
    files: Vec<PathBuf>,
    expected: Expected,
    /// What `--board` gave.
    board: AsRead,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Text,
    Json,
    Csv,
}

impl VerifyCommand {
    pub(super) fn check(args: &VerifyArgs) -> Result<Self, Failure> {
        let board = board_file(&args.board)?;
        let saved = board.question.conditions.clone();
        let given = expected(&args.board, saved.board.clone());
        let square = |option, text: &Option<String>| {
            read(option, text.as_ref(), |text| {
                let name = SquareName::parse(text)?;
                match &given.board {
                    Some(board) => name.on(board.size()).map(|_| name),
                    None => Ok(name),
                }
            })
        };
        let expected = Expected {
            start: square("--start", &args.ends.start)?,
            end: square("--end", &args.ends.end)?,
            conditions: saved.and(&kind_of_tour(&args.ends)?),
            blanks: one_of("--blanks", args.blanks.as_ref(), &Blanks::ALL, Blanks::key)?,
            ..given
        };
        let forms = [("text", Form::Text), ("json", Form::Json), ("csv", Form::Csv)];
        let form = one_of("--format", args.format.as_ref(), &forms, |(key, _)| key)?;
        let files = args.files.iter().flat_map(|name| patterns::expand(name)).collect();
        Ok(Self { files, expected, board, form: form.map_or(Form::Text, |it| it.1) })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let answer = self.mark()?;
        // Where the given numbers clash, the fault is the puzzle's and not the tour's.
        let question = &self.board.question;
        self.board.tell(!question.conditions.givens.is_empty() && Clash::of(question).is_some());
        Ok(answer)
    }

    fn mark(&self) -> Result<Answer, Failure> {
        let file = match &self.files[..] {
            [file] if !file.is_dir() && self.form != Form::Csv => file,
            _ => return self.mark_all(),
        };
        let tours = self.tours_in(file).map_err(|cause| {
            Failure::new(t!("read.in_file", path = messages::quoted_path(file), cause = cause))
        })?;
        print(
            if self.form == Form::Json { file_json(&tours).to_string() } else { report(&tours) }
                + "\n",
        )?;
        Ok(if all_valid(&tours) { Answer::Yes } else { Answer::No })
    }

    /// One line for each file. One that cannot be read stops no other.
    fn mark_all(&self) -> Result<Answer, Failure> {
        let (mut valid, mut invalid, mut unread) = (0, 0, 0);
        if self.form == Form::Csv {
            print(marks::header())?;
        }
        for (file, tours) in self.files.iter().flat_map(|path| self.marks_under(path)) {
            match &tours {
                Ok(tours) if all_valid(tours) => valid += 1,
                Ok(_) => invalid += 1,
                Err(_) => unread += 1,
            }
            print(self.line_for(&file.to_string_lossy(), tours))?;
        }
        let files = counted("count.files", valid + invalid + unread);
        tell(&t!(
            "verdict.files",
            files = files,
            valid = valid,
            invalid = invalid,
            unread = unread
        ));
        Ok(match (unread, invalid) {
            (0, 0) => Answer::Yes,
            (0, _) => Answer::No,
            _ => Answer::PartlyUnread,
        })
    }

    /// A folder stands for the files in it.
    fn marks_under(
        &self,
        path: &Path,
    ) -> impl Iterator<Item = (PathBuf, Result<FoundTours, String>)> {
        let files = if path.is_dir() { files_in(path) } else { Ok(vec![path.to_owned()]) };
        let unread = files.as_ref().err().map(|error| (path.to_owned(), Err(error.to_string())));
        let marks = files.into_iter().flatten().map(|file| (file.clone(), self.tours_in(&file)));
        marks.chain(unread)
    }

    fn line_for(&self, name: &str, tours: Result<FoundTours, String>) -> String {
        let name_in_a_line = name.replace(char::is_control, "\u{fffd}");
        if self.form == Form::Text {
            let unread = |cause| t!("verdict.unread", cause = cause).into();
            let said = tours.map_or_else(unread, |tours| summary(&tours));
            return format!("{}\n", t!("read.in_file", path = name_in_a_line, cause = said));
        }
        if self.form == Form::Csv {
            return marks::row(&name_in_a_line, &tours);
        }
        let unreadable = |cause| json!({ "status": "unreadable", "reason": cause });
        let mut object = tours.map_or_else(unreadable, |tours| file_json(&tours));
        object["file"] = name.into();
        format!("{object}\n")
    }

    fn tours_in(&self, file: &Path) -> Result<FoundTours, String> {
        match read_text(file).and_then(|text| read_document(&text, &self.expected)) {
            Ok(ParsedText::Tours(tours)) => Ok(tours),
            Ok(ParsedText::Board(_)) => Err(t!("read.board_not_tour").into()),
            Ok(ParsedText::Puzzle(_)) => Err(t!("read.no_path").into()),
            Err(error) => Err(error.to_string()),
        }
    }
}

/// The exit code is the verdict, so a reader that has seen enough must not end the work.
fn print(text: String) -> Result<(), Failure> {
    match io::stdout().write_all(text.as_bytes()).map_err(|error| Failure::writing(None, &error)) {
        Err(Failure::ClosedPipe) => Ok(()),
        written => written,
    }
}

fn all_valid(tours: &FoundTours) -> bool {
    tours.found.iter().all(FoundTour::is_valid)
}

/// A line for each tour.
fn report(tours: &FoundTours) -> String {
    if tours.found.len() == 1 {
        return summary(tours);
    }
    let lines = tours.found.iter().map(placed_sentence).chain(passed_over(&tours.passed_over));
    Vec::from_iter(lines).join("\n")
}

/// One line for all the tours of a file.
fn summary(tours: &FoundTours) -> String {
    let valid = tours.found.iter().filter(|tour| tour.is_valid()).count();
    let said = match &tours.found[..] {
        [only] => vec![sentence(only)],
        all => {
            let count = t!("verdict.tours", valid = valid, all = all.len()).into();
            [count].into_iter().chain(tours.leading().map(placed_sentence)).collect()
        }
    };
    paragraph(said.into_iter().chain(passed_over(&tours.passed_over)))
}

fn placed_sentence(tour: &FoundTour) -> String {
    t!("verdict.at", lines = tour.lines, verdict = sentence(tour)).into()
}

fn sentence(tour: &FoundTour) -> String {
    let verdict = &tour.verdict;
    let finding = messages::finding(verdict, &verdict.properties());
    let line = t!("verdict.line", headline = messages::verdict(verdict), finding = finding);
    paragraph([line.into()].into_iter().chain(tour.remarks.iter().map(ToString::to_string)))
}

fn file_json(tours: &FoundTours) -> Value {
    let all = Vec::from_iter(tours.found.iter().map(tour_json));
    let leading = tours.found.iter().position(|tour| !tour.is_valid()).unwrap_or(0);
    let mut object = all.get(leading).cloned().unwrap_or_default();
    object["tours"] = all.into();
    object["passed_over"] = tours.passed_over.iter().copied().map(lines_json).collect();
    object
}

fn tour_json(tour: &FoundTour) -> Value {
    let verdict = &tour.verdict;
    let (board, properties) = (verdict.puzzle.board(), verdict.properties());
    let tangle = verdict.tangle();
    json!({
        "status": if tour.is_valid() { "valid" } else { "invalid" },
        "squares": board.square_count(),
        "closed": properties.closed,
        "reason": verdict.fault.map(|_| messages::finding(verdict, &properties)),
        "step": verdict.faulty_step(),
        "rows": board.size().rows(),
        "cols": board.size().cols(),
        "symmetric": properties.symmetric,
        "symmetries": properties.symmetries,
        "semi_magic": properties.semi_magic,
        "crossings": tangle.map(|it| it.crossings),
        "turns": tangle.map(|it| it.turns),
        "lines": lines_json(tour.lines),
        "remarks": Vec::from_iter(tour.remarks.iter().map(ToString::to_string)),
    })
}

fn lines_json(lines: Lines) -> Value {
    json!([lines.first, lines.last])
}
