//! Hands what came from a file, the clipboard or the command line to its document.

use std::path::PathBuf;

use super::board::BoardLaunch;
use super::{
    Attempt, BoardCommand, BoardImport, Class, DocumentName, Import, LaunchOptions, MarksCommand,
    PuzzleCommand, Role, State, ViewName, Writing,
};
use crate::board::Leaper;
use crate::files::NumberPuzzle;

impl State {
    pub(super) fn open(&mut self, import: Import, file: Option<PathBuf>) {
        match import {
            Import::Board(import) => self.open_on_board(import, file),
            Import::Numbers(puzzle, as_tour) => self.open_puzzle(*puzzle, as_tour),
            Import::Class(class) => self.open_class(class),
        }
    }

    /// Files that come while a class is in front join it. A class that was open before keeps its
    /// assignment.
    fn open_class(&mut self, class: Class) {
        if self.tab == ViewName::Marks && class.folders.is_empty() {
            self.change_marks(MarksCommand::AddFiles(class.files().to_vec()));
            return;
        }
        let known =
            self.class().into_iter().chain(self.recent.classes()).find(|old| old.is(&class));
        let mut opened = known.unwrap_or(&class).clone();
        opened.add(class.files().to_vec());
        self.change_marks(MarksCommand::Open(opened));
        self.show(ViewName::Marks);
    }

    /// Opens `import` on the board. The tab in front stays there if it has a use for what was
    /// opened.
    fn open_on_board(&mut self, import: BoardImport, file: Option<PathBuf>) {
        let search_view = import.search().map(|search| {
            if search.rival.is_some() { ViewName::Compare } else { ViewName::Search }
        });
        self.change_board(BoardCommand::Open(import, file));
        let board = self.board_document();
        // A tour that came with the import takes the place of the solver's.
        let has_tour = !board.source().is_solved();
        let can_be_played = !has_tour || board.unfinished_path().is_some();
        if let Some(view) = search_view {
            self.show(view);
        } else if self.tab == ViewName::Play && can_be_played {
            self.new_game();
            self.show(ViewName::Play);
        } else if has_tour || self.tab.document() != DocumentName::Board {
            self.show(ViewName::Tour);
        } else {
            // Showing the same tab again ends a lesson and puts down the tool.
            self.show(self.tab);
        }
    }

    fn open_puzzle(&mut self, puzzle: NumberPuzzle, as_tour: Option<BoardImport>) {
        self.puzzle_as_tour = as_tour.map(|tour| (puzzle.conditions.clone(), tour));
        let guesses = puzzle.guesses.clone();
        self.change_puzzle(PuzzleCommand::Open(Box::new(Attempt::new(puzzle)), guesses));
        self.show(ViewName::Puzzle);
    }

    pub(super) fn launch(&mut self, options: LaunchOptions) {
        let LaunchOptions {
            puzzle,
            shape_tour,
            timing,
            style,
            naming,
            view,
            language,
            import,
            file,
            picture: _,
        } = options;
        self.launch_language = language;
        self.preferences.naming = naming.unwrap_or(self.preferences.naming);
        self.preferences.style = style.unwrap_or(self.preferences.style);

        let goes_on_with_lesson = self.lesson().is_some() && view.is_none() && puzzle.is_empty();
        match import {
            Some(Import::Numbers(numbers, as_tour)) => self.open_puzzle(*numbers, as_tour),
            Some(Import::Class(class)) => self.open_class(class),
            // A saved search is resumed, unless the options ask for a view or change its question.
            Some(Import::Board(import))
                if import.search().is_some()
                    && view.is_none()
                    && import.question(Leaper::KNIGHT) == puzzle.question =>
            {
                self.open_on_board(import, file);
            }
            Some(Import::Board(import)) => {
                let tour = import.into_opened();
                self.launch_on_board(BoardLaunch::new(puzzle, tour, file), view);
            }
            None if goes_on_with_lesson => {}
            None => {
                let mut launch = BoardLaunch::new(puzzle, None, file);
                let own_timing = timing.or(self.preferences.timing);
                launch.writing = shape_tour.map(|tour| Writing::new(tour, own_timing));
                self.launch_on_board(launch, view);
            }
        }
        self.set_timing(timing.or(self.chosen_timing()));
    }

    fn launch_on_board(&mut self, mut launch: BoardLaunch, asked_view: Option<ViewName>) {
        let view = self.first_view(&launch, asked_view);
        if view.shows_searches() {
            launch.role = Role::Search;
        }
        self.change_board(BoardCommand::Launch(Box::new(launch)));
        if view == ViewName::Count
            && let Some(start) = self.question().start
        {
            self.change_board(BoardCommand::BrowseFrom(start));
        }
        self.show(view);
    }

    /// The view that the window opens with. A tour from the command line is shown in Tour, unless
    /// it is unfinished and Play was `asked` for. Without a tour, it is the view that was `asked`
    /// for. Failing that, a game, a puzzle or a class that the last run left in front stays there,
    /// unless the options ask a new question.
    fn first_view(&self, launch: &BoardLaunch, asked: Option<ViewName>) -> ViewName {
        if let Some(opened) = &launch.tour {
            let plays_on = asked == Some(ViewName::Play) && opened.tour.is_unfinished();
            return if plays_on { ViewName::Play } else { ViewName::Tour };
        }
        let options = &launch.options;
        let asks_new_question =
            options.names_board || options.question.conditions.symmetry.is_some();
        let has_work_in_front = match self.tab {
            ViewName::Play => self.game().is_some(),
            ViewName::Marks => self.class().is_some(),
            ViewName::Puzzle => self.attempt().is_some_and(Attempt::is_waiting),
            _ => false,
        };
        match asked {
            Some(view) => view,
            None if has_work_in_front && !asks_new_question => self.tab,
            None => ViewName::Tour,
        }
    }
}
