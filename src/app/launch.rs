use egui::ViewportBuilder;
use rust_i18n::t;

use super::file_jobs::system_dialog;
use super::window::{App, Desktop};
use crate::cli::Failure;
use crate::state::LaunchOptions;
use crate::state::stored::Folder;

/// Also the name of the folder that holds the stored state.
const APP_ID: &str = "knights-tour";

/// Opens the window and returns when it is closed.
pub fn open(options: LaunchOptions) -> Result<(), Failure> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_title(t!("title"))
        .with_app_id(APP_ID)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([800.0, 600.0]);
    let folder = eframe::storage_dir(APP_ID).map(Folder::new);
    let persistence_path = folder.as_ref().map(Folder::window_path);
    let native = eframe::NativeOptions { viewport, persistence_path, ..Default::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        let desktop = Desktop { folder, dialog: system_dialog(creation) };
        Ok(Box::new(App::new(&creation.egui_ctx, desktop, options)) as Box<dyn eframe::App>)
    };
    eframe::run_native(APP_ID, native, Box::new(create)).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => Failure::new(t!("bad.no_display")),
        error => Failure::new(t!("bad.no_window", cause = error)),
    })
}
