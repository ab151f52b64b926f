//! `knights-tour verify`.

use std::io::{self, Write};
use std::path::PathBuf;

use rust_i18n::t;
use serde_json::json;

use super::args::VerifyArgs;
use super::options::{board_file, expected};
use super::values::{choice, read};
use super::{Answer, Failure};
use crate::files::{Document, Expected, read_document, read_text};
use crate::messages;

pub struct VerifyCommand {
    file: PathBuf,
    expected: Expected,
    as_json: bool,
}

impl VerifyCommand {
    pub(super) fn check(args: &VerifyArgs) -> Result<Self, Failure> {
        let expected = expected(&args.board, board_file(&args.board)?.board);
        let format = read("--format", args.format.as_ref(), |text| {
            choice(text, &["text", "json"], |key| key)
        })?;
        Ok(Self { file: args.file.clone(), expected, as_json: format == Some("json") })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let document = read_text(&self.file).and_then(|text| read_document(&text, &self.expected));
        let in_file = |key| {
            Failure::new(t!(
                "read.in_file",
                path = messages::quoted_path(&self.file),
                cause = t!(key)
            ))
        };
        let verdict = match document.map_err(|error| Failure::new(error.in_file(&self.file)))? {
            Document::Tour(verdict, _) => verdict,
            Document::Board(_) => return Err(in_file("read.board_not_tour")),
            Document::Puzzle(..) => return Err(in_file("read.no_path")),
        };
        let (board, properties) = (verdict.puzzle.board(), verdict.properties());
        let line = if self.as_json {
            let answer = json!({
                "status": if verdict.fault.is_none() { "valid" } else { "invalid" },
                "squares": board.square_count(),
                "closed": properties.closed,
                "reason": verdict.fault.map(|_| messages::finding(&verdict, properties)),
                "step": verdict.faulty_step(),
                "rows": board.size().rows(),
                "cols": board.size().cols(),
                "symmetric": properties.symmetric,
                "semi_magic": properties.semi_magic,
            });
            answer.to_string()
        } else {
            t!(
                "verdict.line",
                headline = messages::verdict(&verdict),
                finding = messages::finding(&verdict, properties)
            )
            .into()
        };
        writeln!(io::stdout(), "{line}").map_err(|error| Failure::writing(None, &error))?;
        Ok(if verdict.fault.is_none() { Answer::Yes } else { Answer::No })
    }
}
