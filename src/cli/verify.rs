//! `knights-tour verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::args::VerifyArgs;
use super::as_read::AsRead;
use super::options::{board_file, expected, kind_of_tour};
use super::values::{one_of, read};
use super::{Answer, Failure, patterns, tell, verify_report};
use crate::board::BadInput;
use crate::board::notation::SquareName;
use crate::files::{Blanks, CSV_HEADER, Expected, FileMark, files_in};
use crate::messages::{self, counted};
use crate::solve::proofs::Clash;

pub struct VerifyCommand {
    files: Vec<PathBuf>,
    expected: Expected,
    /// What `--board` gave.
    board: AsRead,
    format: VerdictFormat,
}

#[derive(Clone, Copy, PartialEq)]
enum VerdictFormat {
    Text,
    Json,
    Csv,
}

impl VerdictFormat {
    const ALL: [Self; 3] = [Self::Text, Self::Json, Self::Csv];

    fn key(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Json => "json",
            Self::Csv => "csv",
        }
    }
}

/// How many files have had each verdict.
#[derive(Default)]
struct FileTally {
    valid: u64,
    invalid: u64,
    unread: u64,
}

impl VerifyCommand {
    pub(super) fn check(args: &VerifyArgs) -> Result<Self, Failure> {
        let board = board_file(&args.board)?;
        let saved = board.question.conditions.clone();
        let given = expected(&args.board, saved.board.clone());
        // A square stays a name, since each file may have a board of its own.
        let square = |option, text: &Option<String>| {
            read(option, text.as_ref(), |text| -> Result<SquareName, BadInput> {
                let name = SquareName::parse(text)?;
                if let Some(board) = &given.board {
                    name.on(board.size())?;
                }
                Ok(name)
            })
        };
        let expected = Expected {
            start: square("--start", &args.ends.start)?,
            end: square("--end", &args.ends.end)?,
            conditions: saved.and(&kind_of_tour(&args.ends)?),
            blanks: one_of("--blanks", args.blanks.as_ref(), &Blanks::ALL, Blanks::key)?,
            ..given
        };
        let format =
            one_of("--format", args.format.as_ref(), &VerdictFormat::ALL, VerdictFormat::key)?;
        let files = args.files.iter().flat_map(|name| patterns::expand(name)).collect();
        Ok(Self { files, expected, board, format: format.unwrap_or(VerdictFormat::Text) })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let answer = match &self.files[..] {
            [file] if !file.is_dir() && self.format != VerdictFormat::Csv => self.mark_one(file)?,
            _ => self.mark_all()?,
        };
        // Where the given numbers clash, the fault is the puzzle's and not the tour's.
        let question = &self.board.question;
        let givens_clash = !question.conditions.givens.is_empty() && Clash::of(question).is_some();
        self.board.tell(givens_clash);
        Ok(answer)
    }

    /// Prints the verdict on each tour of `file`. Fails if that cannot be read.
    fn mark_one(&self, file: &Path) -> Result<Answer, Failure> {
        let mark = FileMark::of(file, &self.expected);
        let tours = mark.tours.as_ref().map_err(|cause| {
            Failure::new(t!("read.in_file", path = messages::quoted_path(file), cause = cause))
        })?;
        let report = if self.format == VerdictFormat::Json {
            verify_report::file_json(tours).to_string()
        } else {
            verify_report::text(tours)
        };
        print(report + "\n")?;
        Ok(if mark.is_valid() { Answer::Yes } else { Answer::No })
    }

    /// Prints one line for each file. A folder stands for the files in it, and a file that cannot
    /// be read stops no other.
    fn mark_all(&self) -> Result<Answer, Failure> {
        if self.format == VerdictFormat::Csv {
            print(CSV_HEADER.into())?;
        }
        let mut tally = FileTally::default();
        for path in &self.files {
            let files = if path.is_dir() { files_in(path) } else { Ok(vec![path.clone()]) };
            match files {
                Ok(files) => {
                    for file in &files {
                        self.print_among_several(&FileMark::of(file, &self.expected), &mut tally)?;
                    }
                }
                Err(error) => {
                    self.print_among_several(&FileMark::unread(path, error), &mut tally)?;
                }
            }
        }

        let FileTally { valid, invalid, unread } = tally;
        let files = counted("count.files", valid + invalid + unread);
        tell(&t!(
            "verdict.files",
            files = files,
            valid = valid,
            invalid = invalid,
            unread = unread
        ));
        if unread > 0 {
            Ok(Answer::PartlyUnread)
        } else if invalid > 0 {
            Ok(Answer::No)
        } else {
            Ok(Answer::Yes)
        }
    }

    /// Counts a file in the `tally`, and prints its line.
    fn print_among_several(&self, mark: &FileMark, tally: &mut FileTally) -> Result<(), Failure> {
        match &mark.tours {
            Ok(_) if mark.is_valid() => tally.valid += 1,
            Ok(_) => tally.invalid += 1,
            Err(_) => tally.unread += 1,
        }
        print(self.line_for(mark))
    }

    fn line_for(&self, mark: &FileMark) -> String {
        match self.format {
            VerdictFormat::Text => {
                let verdict = match &mark.tours {
                    Ok(tours) => verify_report::summary(tours),
                    Err(cause) => t!("verdict.unread", cause = cause).into(),
                };
                format!("{}\n", t!("read.in_file", path = mark.name_in_a_line(), cause = verdict))
            }
            VerdictFormat::Csv => mark.csv_row(),
            VerdictFormat::Json => {
                let mut object = match &mark.tours {
                    Ok(tours) => verify_report::file_json(tours),
                    Err(cause) => json!({ "status": "unreadable", "reason": cause.to_string() }),
                };
                object["file"] = mark.file.to_string_lossy().into();
                format!("{object}\n")
            }
        }
    }
}

/// Writes to standard output, and passes over a closed pipe. The exit code is the verdict, so a
/// reader that has seen enough must not end the work.
fn print(text: String) -> Result<(), Failure> {
    match io::stdout().write_all(text.as_bytes()).map_err(|error| Failure::writing(None, &error)) {
        Err(Failure::ClosedPipe) => Ok(()),
        written => written,
    }
}
