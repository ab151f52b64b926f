//! Titles, and what the picture of a search has besides its board.

use std::sync::Arc;

use knights_tour::draw::{Look, Pose, Scene, Style, Timing, TrialStatus};
use knights_tour::files::{Export, Film, Picture, tidy_title};
use knights_tour::playback::SearchFilm;
use knights_tour::solve::{Limits, Method, Solver, Task};
use knights_tour::{Board, Puzzle, Size, Square};

use crate::report;

/// On this board, backtracking meets dead ends and then a tour.
fn puzzle() -> Puzzle {
    Puzzle::new(Size::new(3, 4).unwrap(), Square::new(0, 0)).unwrap()
}

fn film(solvers: &[Solver], events: u64, heat_map: bool) -> SearchFilm {
    let task = |&solver| Task::new(puzzle(), Method { solver, ..Method::default() }).unwrap();
    let board = Board::new(Size::new(3, 4).unwrap());
    let blank = Scene::blank(&board.into(), None, Look::usual(Style::Classic));
    let tasks = solvers.iter().map(task).collect();
    SearchFilm { tasks, events, blank, is_explained: true, heat_map }
}

fn picture(film: SearchFilm) -> Picture {
    let scenes = film.frame_source()(film.events, Pose::default());
    let mut picture = Picture { film: Arc::new(film), ..Picture::still(scenes) };
    picture.framing.width = Some(500);
    picture
}

fn height(picture: &Picture) -> u32 {
    picture.pixels(&Limits::default()).unwrap().height()
}

#[test]
fn a_title_is_text_in_an_svg() {
    let mut export = Export::of(report(puzzle()), Look::usual(Style::Classic), Timing::default());
    export.picture.framing.title = tidy_title(" </title><script>\u{1}&amp;\n\u{ffff}]]> ");
    let svg = export.picture.svg();
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    let title = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(title.text(), Some("</title><script> &amp; ]]>"));
    assert_eq!(tidy_title(" \n"), None);
}

#[test]
fn a_title_takes_a_few_lines_at_most() {
    let titled = |title: &str| {
        let mut picture = picture(film(&[Solver::Backtrack], 1, false));
        picture.framing.title = tidy_title(title);
        height(&picture)
    };
    assert!(titled("Week 1") > titled("") + 20);
    assert!(titled(&"Week 1 ".repeat(500)) < titled("") + 80);
}

#[test]
fn each_frame_of_a_search_has_its_own_caption_and_stack() {
    let task = Task::new(puzzle(), Method { solver: Solver::Backtrack, ..Method::default() });
    let trace = task.unwrap().trace(1000, &Limits::default()).unwrap().events;
    let film = film(&[Solver::Backtrack], trace.len() as u64, false);
    let mut scenes_at = film.frame_source();
    let mut dead_ends = 0;
    for (number, event) in (1..).zip(&trace) {
        let scene = scenes_at(number as u64, Pose::default()).remove(0);
        let [headline, detail] = scene.narration.unwrap();
        let is_dead_end =
            event.is_placement && trace.get(number).is_some_and(|next| !next.is_placement);
        assert_eq!(headline.contains("dead end"), is_dead_end, "{number}: {headline}");
        assert_eq!(headline.contains("found a tour"), number == trace.len());
        assert!(detail.starts_with(&format!("Event {number} ")), "{detail}");
        dead_ends += usize::from(is_dead_end);

        let recursion = scene.recursion.unwrap();
        assert_eq!(recursion.depth, event.step);
        for caller in &recursion.calls[1..] {
            let being_tried =
                caller.moves.iter().filter(|(_, status)| *status == TrialStatus::BeingTried);
            assert!(being_tried.count() == 1 || !event.is_placement);
        }
    }
    assert!(dead_ends > 3, "{dead_ends}");
}

#[test]
fn the_caption_of_a_later_moment_is_in_no_frame_of_a_search() {
    let gif = |headline: &str| {
        let mut picture = picture(film(&[Solver::Backtrack], 2, false));
        picture.framing.width = Some(200);
        picture.framing.caption = Some([headline.into(), String::new()]);
        let mut bytes = Vec::new();
        picture.write_gif(&mut bytes, &Limits::default()).unwrap();
        bytes
    };
    assert!(gif("e4 is a dead end") == gif("a1 is a dead end"));
}

#[test]
fn a_slide_is_wide_and_a_heat_map_has_room_for_its_legend() {
    let plain = picture(film(&[Solver::Backtrack], 12, false));
    assert!(height(&picture(film(&[Solver::Backtrack], 12, true))) > height(&plain) + 25);

    let mut slide = plain;
    slide.framing.has_recursion = true;
    let pixels = slide.pixels(&Limits::default()).unwrap();
    assert!(pixels.height().abs_diff(250) < 10, "{}", pixels.height());
    let backdrop = pixels.pixel(499, 0);
    let at_right = (0..pixels.height()).flat_map(|y| (260..500).map(move |x| (x, y)));
    assert!(at_right.filter(|&(x, y)| pixels.pixel(x, y) != backdrop).count() > 2000);
}

#[test]
fn two_sides_are_named_by_what_they_are() {
    let picture = picture(film(&[Solver::Backtrack, Solver::Warnsdorff], 3, false));
    let captions: Vec<_> = picture.scenes.into_iter().flat_map(|scene| scene.caption).collect();
    assert_eq!(captions, ["Backtracking (A) · 3 placements", "Warnsdorff (B) · 3 placements"]);
}
