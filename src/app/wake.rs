use std::sync::Arc;
use std::task::{Wake, Waker};

use egui::Context;

struct Repaint(Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}

/// A worker gets this, so that each of its messages brings a frame and nothing has to poll.
pub fn waker(context: &Context) -> Waker {
    Arc::new(Repaint(context.clone())).into()
}
