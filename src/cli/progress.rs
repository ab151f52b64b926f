//! The progress line. It shows only on a terminal, and only once the work has proved to be long.
//! It is cleared when the limits that feed it are dropped.

use std::panic::RefUnwindSafe;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish};

use super::tell;
use crate::messages;
use crate::playback::narration;
use crate::solve::{BestPathTask, Limits, News, Task};

/// Work that ends sooner than this shows no line, which would only flicker.
const FIRST_UPDATE_MS: u64 = 400;

/// Often enough to look alive, and seldom enough to cost nothing.
const BETWEEN_UPDATES_MS: u64 = 100;

/// Limits that show the counters of a search. If the solver struggles they say so once, even where
/// stderr is no terminal.
pub fn of_search(task: &Task) -> Limits {
    let task = task.clone();
    let is_advised = AtomicBool::new(false);
    line(move |news, bar| {
        let News::Counters(counters) = news else { return of_count_news(news) };
        if task.is_struggling(counters) && !is_advised.swap(true, Relaxed) {
            let advice = [narration::struggle(&task), t!("struggle.use_auto").into()];
            bar.suspend(|| tell(&messages::paragraph(advice)));
        }
        messages::counters(counters)
    })
}

/// Limits that show the figure of the best path so far. Each better path is only noted as it comes,
/// and measured when the line is next updated.
pub fn of_best_path(best_task: &BestPathTask) -> Limits {
    let best_task = best_task.clone();
    let best_path = Arc::new(Mutex::new(None));
    let path_to_show = Arc::clone(&best_path);
    let progress_line = line(move |_, _| {
        let record = path_to_show.lock().ok().and_then(|path| best_task.measure(path.as_ref()?));
        match record {
            Some(record) => messages::best::figure(&record),
            None => t!("file.working").into(),
        }
    });
    Limits::telling(move |news| match news {
        News::BetterPath(path) => {
            if let Ok(mut best_path) = best_path.lock() {
                *best_path = Some(path);
            }
        }
        other => {
            // These limits only show news, and never ask the work to stop.
            let _ = progress_line.report(other);
        }
    })
}

pub fn of_count() -> Limits {
    line(|news, _| of_count_news(news))
}

fn of_count_news(news: News) -> String {
    match news {
        News::PartDone(part) if part > 0.0 => {
            t!("progress.counting", percent = (100.0 * part).floor()).into()
        }
        _ => t!("file.working").into(),
    }
}

pub fn of_writing() -> Limits {
    in_percent("progress.writing")
}

pub fn of_setting() -> Limits {
    in_percent("setting.progress")
}

fn in_percent(key: &'static str) -> Limits {
    line(move |news, _| match news {
        News::PartDone(part) => t!(key, percent = (100.0 * part).floor()).into(),
        _ => t!("file.working").into(),
    })
}

/// Limits that keep a line on stderr up to date, with the time and what `words` makes of the news.
fn line(
    words: impl Fn(News, &ProgressBar) -> String + Send + Sync + RefUnwindSafe + 'static,
) -> Limits {
    let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let began = Instant::now();
    let next_update_ms = AtomicU64::new(FIRST_UPDATE_MS);
    Limits::telling(move |news| {
        let elapsed = began.elapsed();
        let elapsed_ms = elapsed.as_millis() as u64;
        if elapsed_ms >= next_update_ms.load(Relaxed) {
            next_update_ms.store(elapsed_ms + BETWEEN_UPDATES_MS, Relaxed);
            let time = messages::duration(elapsed.as_secs_f64());
            bar.set_message(format!("{} · {time}", words(news, &bar)));
            bar.tick();
        }
    })
}
