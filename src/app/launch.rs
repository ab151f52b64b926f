use egui::ViewportBuilder;
use rust_i18n::t;

use super::App;
use crate::cli::{Failure, LaunchOptions};

/// Also the name of the folder that holds the settings.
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
    let native = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        Ok(Box::new(App::new(&creation.egui_ctx, creation.storage, options))
            as Box<dyn eframe::App>)
    };
    eframe::run_native(APP_ID, native, Box::new(create)).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => Failure::new(t!("bad.no_display")),
        error => Failure::new(t!("bad.no_window", cause = error)),
    })
}
