//! Pages of puzzles to fill in with a pencil, and pages of their answers. All is black on white.

use std::io;

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::page::{Page, Part};
use super::sheet::in_greys;
use super::svg::SvgWriter;
use crate::board::{Conditions, Need, Size};
use crate::draw::{
    Drawing, Filling, Layers, Layout, Look, Numerals, Palette, Pointer, Scene, Shape, Style, Text,
};
use crate::files::paper::{PAGE_MARGIN, Paper};
use crate::files::{NumberPuzzle, TooMuch};
use crate::messages;
use crate::solve::Limits;
use crate::solve::puzzles::{Answers, Grade, NotSet, Setter, appraise};

pub const PUZZLES_ON_A_PAGE: [usize; 4] = [1, 2, 4, 6];

/// The first of these at which the numbers can be read.
const ANSWERS_ON_A_PAGE: [usize; 5] = [12, 6, 4, 2, 1];

/// In points, as all lengths here are: about 4.5 mm to write in, and no more than an inch.
const SQUARES: [f32; 2] = [12.75, 72.0];

/// The points in a unit of the drawing. Then rules and the smallest digits survive a photocopier.
const SCALE: f32 = 0.75;

const HEAD: f32 = 62.0;
const FOOT: f32 = 16.0;
const LABEL: f32 = 18.0;
const GUTTER: f32 = 20.0;

#[derive(Clone, Debug)]
pub struct PuzzleSheets {
    /// There is at least one, and all have one board.
    pub puzzles: Vec<NumberPuzzle>,
    /// Those that are lacking are set with this seed, at the grade of the first.
    pub count: usize,
    pub seed: u64,
    pub per_page: usize,
    pub has_answers: bool,
    pub paper: Paper,
}

impl PuzzleSheets {
    pub fn admits(size: Size, per_page: usize, paper: Paper) -> Result<(), TooMuch> {
        let has_room = |per_page| {
            pitch(size, places(paper, per_page)[0]) >= SQUARES[0]
                && is_legible(size, paper, per_page)
        };
        let fewer = PUZZLES_ON_A_PAGE.into_iter().rfind(|&it| has_room(it));
        if has_room(per_page) { Ok(()) } else { Err(TooMuch::Crowding { paper, fewer }) }
    }

    /// With every puzzle set, and the grade and the answer of each that has one.
    pub fn completed(mut self, limits: &Limits) -> io::Result<Self> {
        for puzzle in self
            .puzzles
            .iter_mut()
            .filter(|it| it.answer.is_none() && !it.conditions.givens.is_empty())
        {
            if let Ok(Answers::One(answer, grade)) =
                appraise(&puzzle.conditions.clone().into(), limits)
            {
                puzzle.answer = Some(answer);
                puzzle.grade = Some(grade);
            }
        }
        if let Some(first) = self.puzzles.first().filter(|_| self.count > self.puzzles.len()) {
            let (board, grade) = (
                first.conditions.clone().without(Need::Givens),
                first.grade.unwrap_or(Grade::Medium),
            );
            let lacking = self.count - self.puzzles.len();
            let more = Setter::new(&board.into(), grade, limits)
                .and_then(|it| it.set_many(lacking, self.seed, limits));
            let more = more.map_err(|why: NotSet| io::Error::other(messages::not_set(&why)))?;
            self.puzzles.extend(more.into_iter().map(NumberPuzzle::from));
        }
        Ok(self)
    }

    pub fn pages(&self) -> impl ExactSizeIterator<Item = Page> {
        let numbered = Vec::from_iter((1..).zip(&self.puzzles));
        let answered =
            numbered.iter().filter(|(_, puzzle)| self.has_answers && puzzle.answer.is_some());
        let of_puzzles =
            numbered.chunks(self.per_page).map(|some| (some.to_vec(), self.per_page, false));
        let (answered, per_page) = (Vec::from_iter(answered.copied()), self.answers_per_page());
        let of_answers = answered.chunks(per_page).map(|some| (some.to_vec(), per_page, true));
        let plans = Vec::from_iter(of_puzzles.chain(of_answers));
        plans.into_iter().enumerate().map(|(before, (puzzles, per_page, are_answers))| {
            self.page(before + 1, &puzzles, per_page, are_answers)
        })
    }

    fn answers_per_page(&self) -> usize {
        let size = self.puzzles.first().map(|it| it.conditions.board.size()).unwrap_or_default();
        ANSWERS_ON_A_PAGE.into_iter().find(|&it| is_legible(size, self.paper, it)).unwrap_or(1)
    }

    fn page(
        &self,
        number: usize,
        puzzles: &[(usize, &NumberPuzzle)],
        per_page: usize,
        are_answers: bool,
    ) -> Page {
        let (size, mut writer) = (self.paper.size(), SvgWriter::default());
        let (title, rule) = match puzzles.first().filter(|_| !are_answers) {
            Some((_, first)) => (t!("sheets.title"), messages::puzzle_rule(&first.conditions)),
            None => (t!("sheets.answers"), String::new()),
        };
        let mut words = vec![
            text(title.into(), pos2(PAGE_MARGIN, PAGE_MARGIN + 12.0), 20.0, true),
            text(rule, pos2(PAGE_MARGIN, PAGE_MARGIN + 38.0), 10.5, false),
            text(
                number.to_string(),
                pos2(size.x / 2.0 - 3.0, size.y - PAGE_MARGIN - 5.0),
                9.0,
                false,
            ),
        ];
        let mut parts = Vec::new();
        for (&(number, puzzle), place) in puzzles.iter().zip(places(self.paper, per_page)) {
            let part = board(puzzle, place, are_answers, &mut writer);
            let label = format!(
                "{number}   {}",
                puzzle.grade.map(messages::grade_name).unwrap_or_default()
            );
            words.push(text(
                label,
                part.corner + vec2(1.0, -LABEL / 2.0),
                if are_answers { 9.0 } else { 11.0 },
                true,
            ));
            parts.push(part);
        }
        let svg = writer.write(&in_greys(words), Rect::from_min_size(Pos2::ZERO, size), None);
        parts.push(Part { svg, corner: Pos2::ZERO, scale: 1.0 });
        Page { size, parts }
    }
}

/// Those of the boards, row by row.
fn places(paper: Paper, per_page: usize) -> Vec<Rect> {
    let columns = match per_page {
        ..=2 => 1,
        3..=6 => 2,
        _ => 3,
    };
    let counts = vec2(columns as f32, per_page.div_ceil(columns) as f32);
    let room = paper.size() - Vec2::splat(2.0 * PAGE_MARGIN) - vec2(0.0, HEAD + FOOT);
    let step = (room + Vec2::splat(GUTTER)) / counts;
    let place = |index: usize| {
        let corner = pos2(PAGE_MARGIN, PAGE_MARGIN + HEAD + LABEL)
            + step * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(corner, step - vec2(GUTTER, GUTTER + LABEL))
    };
    (0..per_page).map(place).collect()
}

fn pitch(size: Size, place: Rect) -> f32 {
    ((place.size() - Vec2::splat(2.0)) / vec2(size.cols as f32, size.rows as f32))
        .min_elem()
        .min(SQUARES[1])
}

fn is_legible(size: Size, paper: Paper, per_page: usize) -> bool {
    let side = pitch(size, places(paper, per_page)[0]) / SCALE;
    Numerals::fitting(size.area(), side.floor() - 2.0).is_some()
}

/// At the top of its place.
fn board(puzzle: &NumberPuzzle, place: Rect, is_answer: bool, writer: &mut SvgWriter) -> Part {
    let Conditions { board, givens, end: _, closed: _, symmetry: _ } = &puzzle.conditions;
    let (size, pitch) = (board.size(), (pitch(board.size(), place) / SCALE).floor());
    let area = Rect::from_min_size(Pos2::ZERO, pitch * vec2(size.cols as f32, size.rows as f32));
    let steps =
        puzzle.answer.iter().filter(|_| is_answer).flat_map(|answer| (1..).zip(answer.squares()));
    let written = steps.filter(|&(_, square)| givens.number_on(square).is_none()).collect();
    let look = Look {
        palette: &Palette::FOR_COPIES,
        layers: Layers::default(),
        ..Look::usual(Style::Print)
    };
    let scene = Scene {
        filling: Some(Filling { givens: givens.clone(), written, ..Filling::default() }),
        ..Scene::blank(&puzzle.conditions, None, look)
    };
    let drawing =
        Drawing::new(&scene, &Layout::centred(size, area, pitch.into(), 1.0), Pointer::default());
    let svg = writer.write(
        &in_greys(drawing.into_shapes().collect()),
        area.with_max_x(area.right() + 2.0).with_max_y(area.bottom() + 2.0),
        None,
    );
    Part {
        svg,
        corner: pos2(place.center().x - SCALE * area.width() / 2.0, place.top()),
        scale: SCALE,
    }
}

fn text(text: String, at: Pos2, size: f32, is_bold: bool) -> Shape {
    Shape::Text(Box::new(Text {
        text,
        at,
        anchor: Align2::LEFT_CENTER,
        size,
        is_bold,
        colour: Palette::PRINT.text,
    }))
}
