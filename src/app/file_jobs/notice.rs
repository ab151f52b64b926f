//! How a job went. It stays a value until it is shown, so that it follows a change of language.

use std::path::PathBuf;
use std::{fmt, io, mem};

use egui::Context;

use super::request::Purpose;
use crate::files::{ReadError, TooMuch, write_failure};
use crate::messages::quoted_path;
use crate::state::stored::{Flaw, SetAside};

pub enum Notice {
    Written(PathBuf),
    CopiedMoves,
    CopiedPuzzle,
    CopiedPicture,
    DialogIsOpen,
    NoFileChosen(Purpose),
    NothingToWrite,
    TooMuch(TooMuch),
    /// A file could not be read or, with no path, the pasted text.
    NotRead(Option<PathBuf>, ReadError),
    NotWritten(PathBuf, io::Error),
    NotStored(PathBuf, io::Error),
    SetAside(SetAside),
    /// The cause is in the system's own words.
    Failed(String),
}

#[derive(Default)]
pub struct Notices {
    /// Each notice with the time at which it came.
    pub(super) posted: Vec<(Notice, f64)>,
}

impl Notice {
    /// Good news goes by itself; the rest waits to be dismissed.
    pub(super) fn is_good(&self) -> bool {
        matches!(
            self,
            Self::Written(_)
                | Self::CopiedMoves
                | Self::CopiedPuzzle
                | Self::CopiedPicture
                | Self::DialogIsOpen
        )
    }

    pub(super) fn is_error(&self) -> bool {
        !self.is_good() && !matches!(self, Self::NoFileChosen(_) | Self::SetAside(_))
    }

    fn outdates(&self, older: &Self) -> bool {
        match (self, older) {
            (Self::Written(path) | Self::NotWritten(path, _), Self::NotWritten(other, _)) => {
                path == other
            }
            _ => mem::discriminant(self) == mem::discriminant(older),
        }
    }
}

impl Notices {
    pub fn post(&mut self, context: &Context, notice: Notice) {
        self.withdraw(|older| notice.outdates(older));
        self.posted.push((notice, context.time()));
    }

    pub fn withdraw(&mut self, is_outdated: impl Fn(&Notice) -> bool) {
        self.posted.retain(|(notice, _)| !is_outdated(notice));
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Written(path) => t!("file.saved", path = quoted_path(path)),
            Self::CopiedMoves => t!("file.copied_moves"),
            Self::CopiedPuzzle => t!("puzzle.copied"),
            Self::CopiedPicture => t!("file.copied_picture"),
            Self::DialogIsOpen => t!("file.dialog_is_open"),
            Self::NoFileChosen(_) => t!("file.none_chosen"),
            Self::NothingToWrite => t!("file.nothing"),
            Self::TooMuch(excess) => excess.to_string().into(),
            Self::NotRead(Some(path), error) => error.in_file(path).into(),
            Self::NotRead(None, error) => t!("file.pasted", cause = error),
            Self::NotWritten(path, error) => write_failure(Some(path), error).into(),
            Self::NotStored(path, error) => {
                t!("file.not_stored", cause = write_failure(Some(path), error))
            }
            // The whole path is given, since few know where this folder is.
            Self::SetAside(SetAside { flaw, path }) => match flaw {
                Flaw::Damaged => t!("file.stored_damaged", path = path.display()),
                Flaw::Later => t!("file.stored_later", path = path.display()),
            },
            Self::Failed(cause) => cause.into(),
        })
    }
}
