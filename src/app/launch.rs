use eframe::CreationContext;
use egui::{Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::file_jobs::system_dialog;
#[cfg(target_os = "linux")]
use super::linux;
use super::screen::SMALLEST;
use super::window::{App, Desktop};
use crate::cli::Failure;
use crate::state::LaunchOptions;
use crate::state::stored::Folder;

/// It is also the name of the folder that holds the stored state.
const APP_ID: &str = "knights-tour";

/// What a title bar and a task bar take of a screen's height, in points.
const BARS: f32 = 70.0;

/// Opens the window and returns when it is closed.
pub fn open(options: LaunchOptions) -> Result<(), Failure> {
    #[cfg(target_os = "linux")]
    if let missing @ [_, ..] = &linux::missing_libraries()[..] {
        return Err(Failure::new(t!("bad.no_library", names = missing.join(", "))));
    }

    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_title(t!("title"))
        .with_app_id(APP_ID)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size(SMALLEST);
    let folder = eframe::storage_dir(APP_ID).map(Folder::new);
    let persistence_path = folder.as_ref().map(Folder::window_path);
    let native = eframe::NativeOptions { viewport, persistence_path, ..Default::default() };
    let create = |creation: &CreationContext<'_>| {
        #[cfg(target_os = "linux")]
        linux::follow_desktop_theme(&creation.egui_ctx);
        let desktop = Desktop { folder, dialog: system_dialog(creation) };
        let app = App::new(&creation.egui_ctx, desktop, options);
        fit_to_screen(creation, app.scale());
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native(APP_ID, native, Box::new(create)).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => Failure::new(t!("bad.no_display")),
        eframe::Error::NoGlutinConfigs(_, cause) => {
            Failure::new(t!("bad.no_opengl", cause = cause))
        }
        eframe::Error::Glutin(_) | eframe::Error::OpenGL(_) => {
            Failure::new(t!("bad.no_opengl", cause = error))
        }
        error => Failure::new(t!("bad.no_window", cause = error)),
    })
}

/// eframe stores the size in points of the scaled interface, but opens the window before the scale
/// is known. And it fits a window to the screen without room for its title bar.
fn fit_to_screen(creation: &CreationContext<'_>, scale: f32) {
    let Some(window) = creation.winit_window().filter(|window| !window.is_maximized()) else {
        return;
    };
    let in_points =
        |width: u32, height: u32| vec2(width as f32, height as f32) / window.scale_factor() as f32;
    let size = in_points(window.inner_size().width, window.inner_size().height);
    let screen = window
        .current_monitor()
        .map_or(Vec2::INFINITY, |monitor| in_points(monitor.size().width, monitor.size().height));

    if scale != 1.0 {
        creation.egui_ctx.set_zoom_factor(scale);
        creation.egui_ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.min(screen / scale)));
    }
    if size.y * scale > screen.y - BARS {
        creation.egui_ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

/// Says something where there is neither a window nor a console to say it in.
#[cfg(not(target_os = "linux"))]
pub fn show_message(text: &str) {
    rfd::MessageDialog::new().set_title(t!("title")).set_description(text).show();
}

/// A Linux desktop keeps what a program writes to stderr.
#[cfg(target_os = "linux")]
pub fn show_message(text: &str) {
    crate::cli::tell(text);
}
