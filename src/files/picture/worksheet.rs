//! A page for a student to fill in: a tour, or the trace of a search with its key on a second page.

use std::io;

use emath::{Align, Align2, Rect, Vec2, pos2, vec2};

use super::caption::Trimmings;
use super::move_diagram::{self, MoveMark};
use super::page::{Page, Part};
use super::sheet::Sheet;
use super::stationery::{INK, SMALL_SIZE, Stationery, TEXT_SIZE, TITLE_HEIGHT, printable};
use super::{Framing, glyphs, trace_table, worksheet_task};
use crate::board::notation::Naming;
use crate::board::{Leap, Leaper, Question};
use crate::draw::{Layers, Look, Palette, Pose, Scene, Shape, Style};
use crate::files::TooMuch;
use crate::files::paper::Paper;
use crate::files::trace::{TraceExercise, TraceRow, ending_sentence};
use crate::messages;
use crate::solve::{Limits, Method, MoveChoice, SearchTrace};
use crate::tour::{Path, Tour};

/// At this scale, rules and the names of squares survive a photocopier.
const POINTS_PER_UNIT: f32 = 0.75;

/// About 3 mm. A worksheet with smaller squares is refused.
const SMALLEST_SQUARE: f32 = 8.5;

/// An inch, however much room there is.
const LARGEST_SQUARE: f32 = 72.0;

const SMALLEST_STAR: f32 = 7.0;

/// The room under the title for the student's name.
const NAME_HEIGHT: f32 = 36.0;

/// The most room that each paragraph of the task takes.
const TALLEST_PARAGRAPH: f32 = 78.0;

const DIAGRAM_SIDE: f32 = 115.0;

/// The room for the words under the diagram, and those under the key.
const NOTE_HEIGHT: f32 = 20.0;

/// The part of a page's height that the board of a trace takes.
const TRACE_BOARD_SHARE: f32 = 0.29;

const GAP: f32 = 14.0;

#[derive(Clone, Debug)]
pub struct Worksheet {
    question: Question,
    /// The piece's moves, in the order in which they are to be tried.
    order: Vec<Leap>,
    naming: Naming,
    /// Without an exercise, the sheet asks for a whole tour.
    exercise: Option<TraceExercise>,
}

impl Worksheet {
    pub fn of_tour(question: Question, method: &Method, naming: Naming) -> Self {
        let choice = method.solver.move_choice().unwrap_or(MoveChoice::FirstInOrder);
        let order = method.order(choice, question.conditions.board.leaper());
        Self { question, order, naming, exercise: None }
    }

    pub fn of_trace(exercise: TraceExercise) -> Self {
        let puzzle = exercise.task.puzzle();
        let question =
            Question { conditions: puzzle.conditions.clone(), start: Some(puzzle.start) };
        let sheet = Self::of_tour(question, exercise.task.method(), exercise.naming);
        Self { exercise: Some(exercise), ..sheet }
    }

    /// Whether the table and the board leave room to write.
    pub fn admits(&self, paper: Paper) -> Result<(), TooMuch> {
        if self.exercise.as_ref().is_some_and(|exercise| exercise.events > trace_table::MOST_ROWS) {
            return Err(TooMuch::WorksheetEvents { limit: trace_table::MOST_ROWS });
        }
        let page = printable(paper);
        let room = if self.exercise.is_some() {
            trace_board_room(page)
        } else {
            tour_board_area(page).size()
        };
        let pitch = fitted_board(&self.blank(&self.question), room).pitch() as f32;
        if POINTS_PER_UNIT * pitch < SMALLEST_SQUARE {
            return Err(TooMuch::Crowding { paper, fewer: None });
        }
        Ok(())
    }

    pub fn pages(&self, framing: &Framing, limits: &Limits) -> io::Result<Vec<Page>> {
        let Some(exercise) = &self.exercise else { return Ok(vec![self.tour_page(framing)]) };
        let key = exercise.key(limits)?;
        Ok(vec![
            self.trace_page(exercise, &key, framing, false),
            self.trace_page(exercise, &key, framing, true),
        ])
    }

    fn tour_page(&self, framing: &Framing) -> Page {
        let area = printable(framing.paper);
        let mut page = Stationery::new(framing.paper);
        page.title(framing.title.as_deref().unwrap_or(&t!("worksheet.tour_title")), area);
        name_line(&mut page, area);
        let top = area.top() + TITLE_HEIGHT + NAME_HEIGHT + GAP;
        let diagram =
            Rect::from_min_size(pos2(area.right() - DIAGRAM_SIDE, top), Vec2::splat(DIAGRAM_SIDE));
        let task = worksheet_task::of_tour(&self.question, self.naming);
        write_task(&mut page, &task, area.with_min_y(top).with_max_x(diagram.left() - 2.0 * GAP));
        self.draw_diagram(&mut page, diagram);
        draw_board(&mut page, self.blank(&self.question), tour_board_area(area));
        page.finish()
    }

    /// The key is the student's page filled in, so that the two can be laid side by side.
    fn trace_page(
        &self,
        exercise: &TraceExercise,
        key: &SearchTrace,
        framing: &Framing,
        is_key: bool,
    ) -> Page {
        let area = printable(framing.paper);
        let mut page = Stationery::new(framing.paper);
        let solver = messages::solver_name(exercise.task.method().solver);
        let usual_title = t!("worksheet.trace_title", solver = solver);
        page.title(framing.title.as_deref().unwrap_or(&usual_title), area);
        if is_key {
            let at = area.min + vec2(0.0, TITLE_HEIGHT + NAME_HEIGHT / 2.0);
            page.bold_text(&t!("worksheet.key"), at, Align2::LEFT_CENTER, 14.0);
        } else {
            name_line(&mut page, area);
        }

        // Warnsdorff's rule begins a closed tour in the centre, whatever start was asked for.
        let start = key.events.first().map(|first| first.square).or(self.question.start);
        let question = Question { start, ..self.question.clone() };
        let task = worksheet_task::of_trace(exercise, &question);
        let task_top = area.top() + TITLE_HEIGHT + NAME_HEIGHT + GAP / 2.0;
        let task_bottom = write_task(&mut page, &task, area.with_min_y(task_top));

        let board_area =
            Rect::from_min_size(pos2(area.left(), task_bottom), trace_board_room(area));
        let blank = self.blank(&question);
        draw_board(&mut page, if is_key { after_events(blank, key) } else { blank }, board_area);
        let diagram_centre = pos2(
            (board_area.right() + area.right()) / 2.0,
            board_area.center().y - NOTE_HEIGHT / 2.0,
        );
        self.draw_diagram(
            &mut page,
            Rect::from_center_size(diagram_centre, Vec2::splat(DIAGRAM_SIDE)),
        );

        let row = |number: usize| match key.events.get(number - 1) {
            Some(event) if is_key => exercise.row(number, event),
            _ => [number.to_string(), String::new(), String::new(), String::new()],
        };
        let rows: Vec<TraceRow> = (1..=exercise.events).map(row).collect();
        let table_area = area
            .with_min_y(board_area.bottom() + GAP / 2.0)
            .with_max_y(area.bottom() - NOTE_HEIGHT);
        let table_bottom = trace_table::draw(&mut page, &rows, table_area);
        if is_key {
            let board_note = t!("worksheet.board_after", n = key.events.len()).into();
            let note =
                messages::paragraph([board_note, ending_sentence(key.ending).unwrap_or_default()]);
            let at = pos2(area.left(), table_bottom + NOTE_HEIGHT / 2.0 + 2.0);
            page.text(&note, at, Align2::LEFT_CENTER, SMALL_SIZE);
        }
        page.foot(if is_key { "2" } else { "1" }, Align::Center);
        page.finish()
    }

    fn draw_diagram(&self, page: &mut Stationery, area: Rect) {
        move_diagram::draw(page, &self.order, MoveMark::PlaceInOrder, area);
        let leaper = self.question.conditions.board.leaper();
        let name = match leaper {
            Leaper::KNIGHT => t!("worksheet.order"),
            _ => t!("worksheet.order_of_leaps", a = leaper.short, b = leaper.long),
        };
        let at = area.center_bottom() + vec2(0.0, NOTE_HEIGHT / 2.0 + 2.0);
        page.text(&name, at, Align2::CENTER_CENTER, SMALL_SIZE);
    }

    fn blank(&self, question: &Question) -> Scene {
        // A copier turns a chequer into smudges and loses the usual star, which is small and pale.
        let layers = Layers { chequer: false, knight: false, star: false, ..Layers::default() };
        let look = Look {
            palette: &Palette::FOR_COPIES,
            layers,
            naming: self.naming,
            ..Look::usual(Style::Print)
        };
        Scene::blank(&question.conditions, question.start, look)
    }
}

fn name_line(page: &mut Stationery, area: Rect) {
    let name = t!("worksheet.name");
    let baseline = area.min + vec2(0.0, TITLE_HEIGHT + NAME_HEIGHT - 10.0);
    page.text(&name, baseline, Align2::LEFT_BOTTOM, TEXT_SIZE);
    let from = baseline + vec2(TEXT_SIZE * glyphs::width(&name, false) + 8.0, 1.5);
    page.rule([from, pos2(area.left() + 0.6 * area.width(), from.y)], 0.6);
}

/// Writes paragraphs at the top of `area`, and returns where they end.
fn write_task(page: &mut Stationery, paragraphs: &[String], area: Rect) -> f32 {
    let mut top = area.top();
    for text in paragraphs {
        top = page.paragraph(text, area.with_min_y(top).with_max_y(top + TALLEST_PARAGRAPH)) + 5.0;
    }
    top
}

fn tour_board_area(page: Rect) -> Rect {
    page.with_min_y(
        page.top() + TITLE_HEIGHT + NAME_HEIGHT + DIAGRAM_SIDE + NOTE_HEIGHT + 2.0 * GAP,
    )
}

fn trace_board_room(page: Rect) -> Vec2 {
    vec2(page.width() - DIAGRAM_SIDE - 6.0 * GAP, TRACE_BOARD_SHARE * page.height())
}

/// Lays a board out with its labels, as large as `room` allows.
fn fitted_board(scene: &Scene, room: Vec2) -> Sheet {
    let scenes = std::slice::from_ref(scene);
    let largest = Sheet::within(scenes, Trimmings::default(), room / POINTS_PER_UNIT).pitch();
    Sheet::new(scenes, Trimmings::default(), largest.min((LARGEST_SQUARE / POINTS_PER_UNIT).into()))
}

fn draw_board(page: &mut Stationery, scene: Scene, area: Rect) {
    let sheet = fitted_board(&scene, area.size());
    let svg = sheet.svg_without_backdrop(std::slice::from_ref(&scene));
    let board = Part::centred(svg, sheet.canvas().size(), POINTS_PER_UNIT, area);
    if let (Some(start), [layout]) = (scene.start, sheet.layouts()) {
        let tile = layout.tile(start);
        let centre = board.corner + POINTS_PER_UNIT * tile.lerp_inside([0.8, 0.2]).to_vec2();
        let size = (0.3 * POINTS_PER_UNIT * tile.width()).max(SMALLEST_STAR);
        page.shapes.push(Shape::Symbol { character: '★', centre, size, colour: INK });
    }
    page.parts.push(board);
}

/// The board as the last event of a trace leaves it.
fn after_events(blank: Scene, trace: &SearchTrace) -> Scene {
    let mut path = Path::new(blank.board.size());
    for event in &trace.events {
        if event.is_placement {
            path.push(event.square);
        } else {
            path.pop();
        }
    }
    let walk = Tour::from(path);
    let shown = walk.len();
    Scene { walk: Some(walk), ..blank }.at(shown, Pose::default())
}
