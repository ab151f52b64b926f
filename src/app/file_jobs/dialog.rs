//! The system's file dialog.

use std::path::PathBuf;
use std::sync::Arc;

use crate::files::Format;

/// Asks for a path, and waits for the answer.
pub type Dialog = Arc<dyn Fn(Wanted) -> DialogAnswer + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    File,
    Folder,
    /// A file to write in this format.
    Target(Format),
    /// The table of a class's marks.
    Marks,
}

impl Wanted {
    /// The format and the usual name of the file that is to be written. `None` for one to open.
    pub fn target(self) -> Option<(Format, String)> {
        match self {
            Self::File | Self::Folder => None,
            Self::Target(format) => Some((format, format.usual_name())),
            Self::Marks => Some((Format::Csv, "class-marks.csv".into())),
        }
    }
}

pub enum DialogAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// It ended with neither a file nor Cancel: closed by the user, or broken.
    Closed,
    /// It could not be shown.
    Failed,
}

/// Its dialogs belong to the window.
#[cfg(target_os = "linux")]
pub fn system_dialog(creation: &eframe::CreationContext<'_>) -> Option<Dialog> {
    use ashpd::desktop::ResponseError;

    let window = Arc::clone(creation.winit_window()?);
    Some(Arc::new(move |wanted| {
        match futures_lite::future::block_on(ask_portal(&window, wanted)) {
            Ok(Some(path)) => DialogAnswer::Chosen(path),
            Err(ashpd::Error::Response(ResponseError::Cancelled)) => DialogAnswer::Cancelled,
            Ok(None) | Err(ashpd::Error::Response(ResponseError::Other)) => DialogAnswer::Closed,
            Err(_) => DialogAnswer::Failed,
        }
    }))
}

#[cfg(target_os = "linux")]
async fn ask_portal(
    window: &winit::window::Window,
    wanted: Wanted,
) -> ashpd::Result<Option<PathBuf>> {
    use std::os::unix::ffi::OsStringExt;

    use ashpd::desktop::file_chooser::{FileFilter, SelectedFiles};
    use raw_window_handle::{HasDisplayHandle, HasWindowHandle};

    let parent = match (window.window_handle(), window.display_handle()) {
        (Ok(window), Ok(display)) => {
            ashpd::WindowIdentifier::from_raw_handle(&window.as_raw(), Some(&display.as_raw()))
                .await
        }
        _ => None,
    };
    let request = match wanted.target() {
        None => {
            let dialog = SelectedFiles::open_file().title(&*t!("file.confirm_open"));
            dialog.directory(wanted == Wanted::Folder).identifier(parent).modal(true).send().await?
        }
        Some((format, name)) => {
            let filter = FileFilter::new(format.key()).glob(&format!("*.{}", format.extension()));
            let dialog = SelectedFiles::save_file().title(&*t!("file.confirm_save")).filter(filter);
            dialog.current_name(&*name).identifier(parent).modal(true).send().await?
        }
    };
    let files = request.response()?;
    let encoded = files.uris().first().and_then(|uri| uri.as_str().strip_prefix("file://"));
    let bytes = encoded.map(|path| percent_encoding::percent_decode_str(path).collect());
    Ok(bytes.map(|bytes| std::ffi::OsString::from_vec(bytes).into()))
}

/// Its dialogs belong to the window.
#[cfg(not(target_os = "linux"))]
pub fn system_dialog(creation: &eframe::CreationContext<'_>) -> Option<Dialog> {
    let dialog = rfd::FileDialog::new().set_parent(creation);
    Some(Arc::new(move |wanted| {
        let path = match wanted.target() {
            None if wanted == Wanted::Folder => {
                dialog.clone().set_title(t!("file.confirm_open")).pick_folder()
            }
            None => dialog.clone().set_title(t!("file.confirm_open")).pick_file(),
            Some((format, name)) => dialog
                .clone()
                .set_title(t!("file.confirm_save"))
                .set_file_name(name)
                .add_filter(format.key(), &[format.extension()])
                .save_file(),
        };
        path.map_or(DialogAnswer::Cancelled, DialogAnswer::Chosen)
    }))
}
