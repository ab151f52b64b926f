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

const FIRST_UPDATE_MS: u64 = 400;
const BETWEEN_UPDATES_MS: u64 = 100;

/// It also says once, on any stderr, if the solver struggles.
pub fn of_search(task: &Task) -> Limits {
    let (task, is_advised) = (task.clone(), AtomicBool::new(false));
    line(move |news, bar| {
        let News::Counters(counters) = news else { return of_count_news(news) };
        if task.is_struggling(counters) && !is_advised.swap(true, Relaxed) {
            let advice = [narration::struggle(&task), t!("struggle.use_auto").into()];
            bar.suspend(|| tell(&messages::paragraph(advice)));
        }
        messages::counters(counters)
    })
}

/// It shows the best figure so far.
pub fn of_quest(best_task: &BestPathTask) -> Limits {
    let (best_task, latest) = (best_task.clone(), Arc::new(Mutex::new(None)));
    let noted = Arc::clone(&latest);
    let show = line(move |_, _| {
        let record = latest.lock().ok().and_then(|path| best_task.measure(path.as_ref()?));
        record.map_or(t!("file.working").into(), |record| messages::best::figure(&record))
    });
    Limits::telling(move |news| match (news, noted.lock()) {
        (News::BetterPath(path), Ok(mut noted)) => *noted = Some(path),
        (news, guard) => {
            drop(guard);
            _ = show.report(news);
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

fn line(
    words: impl Fn(News, &ProgressBar) -> String + Send + Sync + RefUnwindSafe + 'static,
) -> Limits {
    let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let (began, next_update) = (Instant::now(), AtomicU64::new(FIRST_UPDATE_MS));
    Limits::telling(move |news| {
        let elapsed = began.elapsed();
        if elapsed.as_millis() as u64 >= next_update.load(Relaxed) {
            next_update.store(elapsed.as_millis() as u64 + BETWEEN_UPDATES_MS, Relaxed);
            let time = messages::duration(elapsed.as_secs_f64());
            bar.set_message(format!("{} · {time}", words(news, &bar)));
            bar.tick();
        }
    })
}
