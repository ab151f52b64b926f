//! What winit leaves undone on Linux.

use std::env::var_os;
use std::time::Duration;

use ashpd::desktop::settings::{ColorScheme, Settings};
use egui::{Context, Theme};
use futures_lite::StreamExt;

/// How long the window waits for the desktop's theme, so as not to open in the wrong one.
const THEME_WAIT: Duration = Duration::from_millis(200);

/// The libraries that the window would load and cannot. winit panics for some of them, and
/// reports the others as if there were no display.
pub fn missing_libraries() -> Vec<&'static str> {
    let is_set = |name| var_os(name).is_some_and(|value| !value.is_empty());
    let keyboard = || ("libxkbcommon.so.0", xkbcommon_dl::xkbcommon_option().is_some());
    let libraries = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        vec![
            ("libwayland-client.so.0", wayland_sys::client::is_lib_available()),
            ("libwayland-egl.so.1", wayland_sys::egl::is_lib_available()),
            keyboard(),
        ]
    } else if is_set("DISPLAY") {
        vec![
            ("libX11.so.6", x11_dl::xlib::Xlib::open().is_ok()),
            ("libX11-xcb.so.1", x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
            ("libXcursor.so.1", x11_dl::xcursor::Xcursor::open().is_ok()),
            ("libXi.so.6", x11_dl::xinput2::XInput2::open().is_ok()),
            keyboard(),
            ("libxkbcommon-x11.so.0", xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
        ]
    } else {
        Vec::new()
    };
    libraries.into_iter().filter(|&(_, is_there)| !is_there).map(|(name, _)| name).collect()
}

/// Asks the desktop portal whether it is light or dark, now and whenever that changes. Without a
/// portal, the window stays dark.
pub fn follow_desktop_theme(context: &Context) {
    let context = context.clone();
    let (answers, answered) = crossbeam_channel::bounded(1);
    let follow = async move {
        let settings = Settings::new().await?;
        let changes = settings.receive_color_scheme_changed().await?;
        let mut schemes = std::pin::pin!(
            futures_lite::stream::once(settings.color_scheme().await?).chain(changes)
        );
        while let Some(scheme) = schemes.next().await {
            let theme = if scheme == ColorScheme::PreferDark { Theme::Dark } else { Theme::Light };
            context.options_mut(|options| options.fallback_theme = theme);
            context.request_repaint();
            // Only the first answer is waited for.
            let _ = answers.try_send(());
        }
        ashpd::Result::Ok(())
    };
    if std::thread::Builder::new().spawn(|| futures_lite::future::block_on(follow)).is_ok() {
        let _ = answered.recv_timeout(THEME_WAIT);
    }
}
