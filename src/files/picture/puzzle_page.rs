//! The layout of one page of puzzles or of answers. Lengths are in points, unless they are said to
//! be in units of the drawing.

use emath::{Align, Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::move_diagram::{self, MoveMark};
use super::page::{Page, Part};
use super::sheet::in_greys;
use super::stationery::{FOOT, Stationery, TITLE_HEIGHT, printable};
use super::svg::SvgWriter;
use crate::board::Size;
use crate::draw::{Drawing, Filling, Layout, Look, Numerals, Palette, Pointer, Scene, Style};
use crate::files::NumberPuzzle;
use crate::files::paper::{PAGE_MARGIN, Paper};
use crate::messages;

/// About 4.5 mm, the least that a number can be written in by hand.
const SMALLEST_SQUARE: f32 = 12.75;

/// An inch, however much room there is.
const LARGEST_SQUARE: f32 = 72.0;

/// At this scale, rules and the smallest digits survive a photocopier.
const POINTS_PER_UNIT: f32 = 0.75;

/// The room for the title and the rule of the game, at the top of a page.
const HEAD: f32 = 62.0;

/// The diagram of the piece's move stands in the head of the first page.
const DIAGRAM_SIDE: f32 = 60.0;

/// The room for a puzzle's number and grade, above its board.
const LABEL: f32 = 18.0;

/// The room between two boards.
const GUTTER: f32 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageKind {
    Puzzles,
    Answers,
}

/// A puzzle with the number that is printed above it, and above its answer.
#[derive(Clone, Copy)]
pub struct NumberedPuzzle<'a> {
    pub number: usize,
    pub puzzle: &'a NumberPuzzle,
}

/// What goes on one page.
pub struct PuzzlePage<'a> {
    pub kind: PageKind,
    pub paper: Paper,
    pub title: Option<&'a str>,
    /// The seed that sets these puzzles again.
    pub seed: Option<u64>,
    /// The number of places on the page. The last page may leave some of them empty.
    pub per_page: usize,
    pub puzzles: Vec<NumberedPuzzle<'a>>,
}

impl PuzzlePage<'_> {
    pub fn draw(&self, page_number: usize) -> Page {
        let mut page = Stationery::new(self.paper);
        let mut head = printable(self.paper);
        if let (1, Some(first)) = (page_number, self.puzzles.first()) {
            let diagram = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(DIAGRAM_SIDE), head);
            let moves = first.puzzle.conditions.board.leaper().classic_leaps();
            move_diagram::draw(&mut page, &moves, MoveMark::Dot, diagram);
            head.max.x = diagram.left() - GUTTER;
        }
        self.write_head(&mut page, head);
        let mut writer = SvgWriter::default();
        let label_size = if self.kind == PageKind::Answers { 9.0 } else { 11.0 };
        for (numbered, place) in self.puzzles.iter().zip(places(self.paper, self.per_page)) {
            let NumberedPuzzle { number, puzzle } = *numbered;
            let board = draw_board(&scene_of(puzzle, self.kind), place, &mut writer);
            let grade = puzzle.grade.map(messages::grade_name).unwrap_or_default();
            let label_at = board.corner + vec2(1.0, -LABEL / 2.0);
            page.bold_text(
                &format!("{number}   {grade}"),
                label_at,
                Align2::LEFT_CENTER,
                label_size,
            );
            page.parts.push(board);
        }
        page.foot(&page_number.to_string(), Align::Center);
        if let Some(seed) = self.seed {
            page.foot(&t!("sheets.seed", seed = seed), Align::Max);
        }
        page.finish()
    }

    /// Writes the title, and under it the rule of the game or that these are the answers.
    fn write_head(&self, page: &mut Stationery, area: Rect) {
        let under_title = area.with_min_y(area.top() + TITLE_HEIGHT).with_max_y(area.top() + HEAD);
        match (self.kind, self.puzzles.first(), self.title) {
            (PageKind::Puzzles, Some(first), title) => {
                page.title(title.unwrap_or(&t!("sheets.title")), area);
                page.paragraph(&messages::puzzle_rule(&first.puzzle.conditions), under_title);
            }
            (_, _, Some(title)) => {
                page.title(title, area);
                page.bold_text(
                    &t!("sheets.answers"),
                    under_title.left_center(),
                    Align2::LEFT_CENTER,
                    14.0,
                );
            }
            (_, _, None) => page.title(&t!("sheets.answers"), area),
        }
    }
}

/// Whether the squares are large enough to write in, with `per_page` boards of this size on a page.
pub fn has_room_to_write(size: Size, paper: Paper, per_page: usize) -> bool {
    pitch_within(size, places(paper, per_page)[0]) >= SMALLEST_SQUARE
}

/// Whether printed numbers can be read, with `per_page` boards of this size on a page.
pub fn is_legible(size: Size, paper: Paper, per_page: usize) -> bool {
    let pitch = pitch_in_units(size, places(paper, per_page)[0]);
    let gap = 2.0;
    Numerals::fitting(size.area(), pitch - gap).is_some()
}

/// The places of the boards on a page, row by row. All have the same size.
fn places(paper: Paper, per_page: usize) -> Vec<Rect> {
    let columns = match per_page {
        ..=2 => 1,
        3..=6 => 2,
        _ => 3,
    };
    let rows = per_page.div_ceil(columns);
    let room = paper.size() - Vec2::splat(2.0 * PAGE_MARGIN) - vec2(0.0, HEAD + FOOT);
    let spacing = (room + Vec2::splat(GUTTER)) / vec2(columns as f32, rows as f32);
    let size = spacing - vec2(GUTTER, GUTTER + LABEL);
    let first_corner = pos2(PAGE_MARGIN, PAGE_MARGIN + HEAD + LABEL);
    let place = |index: usize| {
        let column_and_row = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(first_corner + spacing * column_and_row, size)
    };
    (0..per_page).map(place).collect()
}

/// The side of a square, for the largest board that fits a place together with its outer rules.
fn pitch_within(size: Size, place: Rect) -> f32 {
    let room = place.size() - Vec2::splat(2.0);
    let fitting = room / vec2(size.cols as f32, size.rows as f32);
    fitting.min_elem().min(LARGEST_SQUARE)
}

/// The side of a square in whole units of the drawing.
fn pitch_in_units(size: Size, place: Rect) -> f32 {
    (pitch_within(size, place) / POINTS_PER_UNIT).floor()
}

/// The puzzle's given numbers and, on a page of answers, all the others.
fn scene_of(puzzle: &NumberPuzzle, kind: PageKind) -> Scene {
    let givens = &puzzle.conditions.givens;
    let mut filling = Filling { givens: givens.clone(), ..Filling::default() };
    if kind == PageKind::Answers
        && let Some(answer) = &puzzle.answer
    {
        let steps = (1..).zip(answer.squares());
        filling.written = steps.filter(|&(_, square)| givens.number_on(square).is_none()).collect();
    }
    let look = Look { palette: &Palette::FOR_COPIES, ..Look::usual(Style::Print) };
    Scene { filling: Some(filling), ..Scene::blank(&puzzle.conditions, None, look) }
}

/// Draws a board at the top of its place, centred from left to right.
fn draw_board(scene: &Scene, place: Rect, writer: &mut SvgWriter) -> Part {
    let size = scene.board.size();
    let pitch = pitch_in_units(size, place);
    let area = Rect::from_min_size(Pos2::ZERO, pitch * vec2(size.cols as f32, size.rows as f32));
    let layout = Layout::centred(size, area, pitch.into(), 1.0);
    let shapes = Drawing::new(scene, &layout, Pointer::default()).into_shapes().collect();
    // The last rules lie just beyond the squares, to the right and below.
    let with_rules = Rect::from_min_max(area.min, area.max + Vec2::splat(2.0));
    let svg = writer.write(&in_greys(shapes), with_rules, None);
    let left = place.center().x - POINTS_PER_UNIT * area.width() / 2.0;
    Part { svg, corner: pos2(left, place.top()), scale: POINTS_PER_UNIT }
}
