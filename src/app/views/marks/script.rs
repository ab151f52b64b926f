//! The one file of a class that is on screen: its tour, its verdict and its text.

use std::sync::Arc;

use egui::{Context, Ui};

use super::list::printable;
use super::text::{Excerpt, TextPanel};
use crate::app::panels::{Sign, Status};
use crate::app::views::verdict;
use crate::app::wake::waker;
use crate::draw::Scene;
use crate::files::{FileMark, faulty_lines, read_text};
use crate::jobs::Pending;
use crate::messages::file_name;
use crate::playback::{Playable, Player, TransportCommand};
use crate::state::{ImportedTour, MarksCommand, State};

#[derive(Default)]
pub struct Script {
    /// The mark that was asked for last, and the work on it.
    coming: Option<(Arc<FileMark>, Pending<Arc<Opened>>)>,
    /// It stays until the next is ready, so that nothing flickers.
    shown: Option<Arc<Opened>>,
    pub player: Player,
    text: TextPanel,
    /// Counts the files that have been shown, so that the board can tell one walk from the next.
    revision: u64,
}

struct Opened {
    mark: Arc<FileMark>,
    tour: Option<ImportedTour>,
    /// `None` for a file that has no text, such as a picture.
    excerpt: Option<Excerpt>,
}

impl Script {
    /// Follows the selection, and lets time pass. Returns whether another file has come on screen.
    pub fn update(
        &mut self,
        context: &Context,
        selected: Option<Arc<FileMark>>,
        state: &State,
    ) -> bool {
        let seconds = context.input(|input| input.stable_dt).into();
        self.player.advance(seconds, state.timing(), state.preferences().looping);
        let Some(mark) = selected else {
            *self = Self { revision: self.revision + 1, ..Self::default() };
            return false;
        };

        self.coming.take_if(|(asked, _)| !Arc::ptr_eq(asked, &mark));
        let (_, opening) = self.coming.get_or_insert_with(|| {
            let opened = Arc::clone(&mark);
            (mark, Pending::start(&waker(context), move |_| Arc::new(open(opened))))
        });
        opening.receive();
        let Some(opened) = opening.result().cloned() else { return false };
        if self.shown.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, &opened)) {
            return false;
        }

        // A tour opens at its fault, or finished.
        self.player = Player::new(opened.tour.as_ref().map(verdict::timeline));
        self.player.apply(TransportCommand::End);
        self.text = TextPanel::default();
        self.revision += 1;
        self.shown = Some(opened);
        true
    }

    pub fn status(&self) -> Status {
        let Some(opened) = &self.shown else { return Status::default() };
        let FileMark { file, tours } = &*opened.mark;
        let name = printable(&file_name(file));
        match (tours, &opened.tour) {
            (Ok(tours), Some(tour)) if tours.found.len() > 1 => {
                let valid = tours.found.iter().filter(|tour| tour.is_valid()).count();
                verdict::status(tour).adding(t!(
                    "verdict.tours",
                    valid = valid,
                    all = tours.found.len()
                ))
            }
            (_, Some(tour)) => verdict::status(tour),
            _ if opened.mark.is_gone() => {
                Status::new(t!("marks.gone", name = name), t!("marks.gone_detail"))
                    .signed(Sign::Impossible)
                    .with(t!("marks.remove"), MarksCommand::RemoveFile(file.clone()))
            }
            (Err(cause), None) => Status::new(t!("marks.unread", name = name), cause.to_string())
                .signed(Sign::Impossible),
            (Ok(_), None) => Status::default(),
        }
    }

    pub fn scene(&self, blank: Scene, state: &State) -> Scene {
        let Some(tour) = self.shown.as_ref().and_then(|opened| opened.tour.as_ref()) else {
            return blank;
        };
        let puzzle = &tour.verdict.puzzle;
        let blank = Scene::blank(&puzzle.conditions, Some(puzzle.start), blank.look);
        let mut scene =
            self.player.scene(blank, state.timing(), state.preferences().reduce_flashing);
        scene.revision = self.revision;
        verdict::mark(&mut scene, tour, self.player.step() == self.player.extent().last);
        scene
    }

    pub fn show_text(&mut self, ui: &mut Ui) {
        if let Some(opened) = &self.shown {
            self.text.show(ui, opened.excerpt.as_ref());
        }
    }
}

fn open(mark: Arc<FileMark>) -> Opened {
    let tour = mark.tours.as_ref().ok().and_then(|tours| {
        let passed_over = tours.passed_over.as_slice().into();
        Some(ImportedTour::new(tours.leading()?.clone(), Some(&mark.file), passed_over))
    });
    let excerpt =
        read_text(&mark.file).ok().map(|text| Excerpt::new(&text, faulty_lines(&mark, &text)));
    Opened { mark, tour, excerpt }
}
