use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Color32, Key, Modifiers, Pos2, Rect, Role, Shape, TextureId, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use knights_tour::app::{App, Desktop};
use knights_tour::board::notation::{parse_size, parse_square};
use knights_tour::cli::{self, Invocation};
use knights_tour::draw::Palette;
use knights_tour::solve::Solver;
use knights_tour::state::stored::Folder;
use knights_tour::{Size, Square};

/// The made-up time that one frame takes. A power of two, so that frames add up exactly.
pub const FRAME_MS: f32 = 1000.0 / 128.0;

/// More than any test needs, so that a loop over frames fails where it would never end.
const MOST_FRAMES: u64 = 30_000;

/// How long another thread may take on the slowest machine.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Blank,
    Blue,
    Red,
    /// A puzzle's square that the player has filled in, for good or only to try.
    Written,
    Tried,
    Hole,
    Other,
}

/// A square as it is painted.
pub type Look = (Option<u64>, Colour);

/// Asks again and again until it holds. `false` if that takes too long.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while !holds() {
        if began.elapsed() > PATIENCE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    true
}

/// Whether frames wait for the automatic solver.
#[derive(PartialEq)]
enum Answers {
    Awaited,
    Raced,
}

pub struct Window(pub Harness<'static, App>, Answers);

impl Window {
    /// `_` in an argument stands for a space.
    pub fn open(arguments: &str) -> Self {
        Self::on(Desktop::default(), arguments)
    }

    /// It opens what is stored in the folder, and stores there when it is dropped at the latest.
    pub fn storing_in(folder: &Path, arguments: &str) -> Self {
        Self::on(Desktop { folder: Some(Folder::new(folder.into())), dialog: None }, arguments)
    }

    pub fn on(desktop: Desktop, arguments: &str) -> Self {
        let words = ["knights-tour", "--lang=en"]
            .into_iter()
            .chain(arguments.split_whitespace())
            .map(|word| word.replace('_', " "));
        let Ok(Invocation::Window(options)) = cli::parse(words) else {
            panic!("bad arguments: {arguments}")
        };
        let builder = Harness::builder().with_size([1280.0, 800.0]).with_step_dt(FRAME_MS / 1000.0);
        let mut window = Self(
            builder
                .with_max_steps(1)
                .build_eframe(|creation| App::new(&creation.egui_ctx, desktop, options)),
            Answers::Awaited,
        );
        window.take_prompt_answer();
        window
    }

    /// For a test of what happens before an answer has come.
    pub fn racing_the_solver(self) -> Self {
        Self(self.0, Answers::Raced)
    }

    #[track_caller]
    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            assert!(self.0.ctx.cumulative_frame_nr() < MOST_FRAMES, "{}", self.stuck());
            self.0.step();
            self.take_prompt_answer();
        }
    }

    /// The automatic solver answers in a moment, but on another thread. Made-up time stands still
    /// until that has ended, so that what a test sees does not depend on which thread is faster.
    fn take_prompt_answer(&mut self) {
        if self.1 == Answers::Awaited
            && let Some(timeline) = self.0.state().timeline()
            && timeline.is_solving()
            && timeline.task().method().solver == Solver::Auto
        {
            let life = timeline.run().life();
            assert!(eventually(|| life.strong_count() == 1), "{}", self.stuck());
            self.0.step();
        }
    }

    fn stuck(&self) -> String {
        format!("stuck at: {}", self.texts().join(" | "))
    }

    /// Draws frames until another thread has got far enough.
    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&Self) -> bool) {
        let next_is_ready = |window: &mut Self| {
            window.frames(1);
            is_ready(window)
        };
        assert!(is_ready(self) || eventually(|| next_is_ready(self)), "{}", self.stuck());
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|window| window.says(text));
    }

    pub fn texts(&self) -> Vec<String> {
        self.0.query_all_by_role(Role::Label).filter_map(|node| node.value()).collect()
    }

    pub fn says(&self, text: &str) -> bool {
        self.texts().iter().any(|label| label.contains(text))
    }

    pub fn has(&self, control: &str) -> bool {
        self.0.query_all_by_label(control).next().is_some()
    }

    /// The names and places of all that can be clicked, the topmost last.
    pub fn buttons(&self) -> Vec<(String, Rect)> {
        let is_button = |role| {
            matches!(
                role,
                Role::Button | Role::CheckBox | Role::ComboBox | Role::DisclosureTriangle
            )
        };
        let nodes = self.0.query_all_by(|node| is_button(node.role()) && !node.is_disabled());
        nodes.map(|node| (node.accesskit_node().label().unwrap(), node.rect())).collect()
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> Rect {
        let is_control = |node: &Node<'_>| node.accesskit_node().role() != Role::Label;
        self.0.query_all_by_label(name).find(is_control).unwrap().rect()
    }

    /// Of several controls with this name, the last.
    #[track_caller]
    pub fn press(&mut self, control: &str) {
        let is_control = |node: &Node<'_>| node.accesskit_node().role() != Role::Label;
        let node = self.0.query_all_by_label(control).rfind(is_control);
        let Some(node) = node else { panic!("no control named {control}") };
        assert!(!node.accesskit_node().is_disabled(), "{control} is disabled");
        node.click_accesskit();
        self.frames(2);
    }

    /// With the pointer, as most people do. A menu entry's name goes on with its shortcut.
    /// Of several controls it takes the first, so "Play" is the tab and not the button.
    pub fn click_on(&mut self, name: &str) {
        let is_control = |node: &Node<'_>| node.accesskit_node().role() != Role::Label;
        let starts = |node: &Node<'_>| {
            node.accesskit_node().label().is_some_and(|label| label.starts_with(name))
        };
        let node = self.0.query_all_by_label_contains(name).filter(starts).find(is_control);
        self.click_at(node.unwrap_or_else(|| panic!("no control named {name}")).rect().center());
        self.frames(4);
    }

    pub fn chord(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.frames(2);
    }

    pub fn paste(&mut self, text: &str) {
        self.0.event(egui::Event::Paste(text.into()));
        self.frames(1);
    }

    /// Chooses from the File menu, and types over the path that is offered.
    pub fn enter_path(&mut self, entry: &str, path: &Path) {
        self.click_on("File");
        self.click_on(entry);
        self.type_text(path.to_str().unwrap());
        self.key(Key::Enter);
    }

    /// Through the Export dialog: its kind, and its format where the kind has several.
    pub fn export(&mut self, kind: &str, format: Option<&str>, path: &Path) {
        self.begin_export(kind, format);
        self.save_export(path);
    }

    pub fn begin_export(&mut self, kind: &str, format: Option<&str>) {
        self.chord(Key::E);
        self.press(kind);
        if let Some(format) = format {
            self.press("Format");
            self.press(format);
        }
    }

    pub fn save_export(&mut self, path: &Path) {
        self.press("Save…");
        self.frames(3);
        self.type_text(path.to_str().unwrap());
        self.key(Key::Enter);
    }

    /// Clicks each of the squares in turn.
    pub fn play(&mut self, moves: &str) {
        for name in moves.split(' ') {
            self.click(name);
            self.frames(1);
        }
    }

    pub fn key(&mut self, key: Key) {
        self.0.key_press(key);
        self.frames(2);
    }

    pub fn type_text(&mut self, text: &str) {
        self.0.event(egui::Event::Text(text.into()));
        self.frames(2);
    }

    pub fn fill_in(&mut self, field: &str, text: &str) {
        self.0.get_by_role_and_label(Role::TextInput, field).focus();
        self.frames(2);
        self.type_text(text);
        self.key(Key::Enter);
    }

    pub fn field(&self, name: &str) -> String {
        self.0.get_by_role_and_label(Role::TextInput, name).value().unwrap()
    }

    /// Takes one frame.
    pub fn slide(&mut self, slider: &str, value: f64) {
        self.0.get_by_role_and_label(Role::Slider, slider).set_value_accesskit(value);
        self.frames(1);
    }

    pub fn reading(&self, slider: &str) -> f64 {
        self.0.get_by_role_and_label(Role::Slider, slider).accesskit_node().numeric_value().unwrap()
    }

    pub fn step(&self) -> u64 {
        self.reading("Position") as u64
    }

    pub fn board(&self) -> Node<'_> {
        self.0.get_all_by_role(Role::Grid).next().unwrap()
    }

    pub fn size(&self) -> Size {
        parse_size(self.board().accesskit_node().label().unwrap().rsplit(' ').next().unwrap())
            .unwrap()
    }

    /// Where a square is while the whole board is in view.
    fn place_of(&self, square: Square) -> Rect {
        let board = self.board().rect();
        let pitch = board.width() / self.size().cols() as f32;
        Rect::from_min_size(
            board.min + pitch * vec2(square.col() as f32, square.row() as f32),
            Vec2::splat(pitch),
        )
    }

    pub fn place(&self, name: &str) -> Rect {
        self.place_of(parse_square(name, self.size()).unwrap())
    }

    pub fn click(&mut self, name: &str) {
        self.click_at(self.place(name).center());
    }

    pub fn click_at(&mut self, point: Pos2) {
        self.0.hover_at(point);
        self.0.drag_at(point);
        self.0.drop_at(point);
        self.frames(1);
    }

    /// The pointer stays there afterwards.
    pub fn point_and_click(&mut self, point: Pos2) {
        self.0.hover_at(point);
        self.frames(1);
        self.tap_at(point);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.0.hover_at(from);
        self.0.drag_at(from);
        self.0.hover_at(to);
        self.0.drop_at(to);
        self.frames(2);
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.0.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// The place of the piece, which is the only texture on a board of large squares.
    pub fn knight(&self) -> Option<Rect> {
        self.shapes().find_map(|shape| match shape {
            Shape::Mesh(mesh) if mesh.texture_id != TextureId::default() => {
                Some(mesh.calc_bounds())
            }
            _ => None,
        })
    }

    /// Press and release arrive in one frame, as from a tap on a touchpad.
    pub fn tap_at(&mut self, pos: Pos2) {
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.0.input_mut().events.extend([
            egui::Event::PointerMoved(pos),
            button(true),
            button(false),
        ]);
        self.frames(3);
    }

    /// From a menu and its submenus, and then closes them.
    pub fn choose(&mut self, entries: &[&str]) {
        for entry in entries {
            self.click_on(entry);
        }
        self.key(Key::Escape);
    }

    pub fn fill_at(&self, point: Pos2) -> Color32 {
        let fills = self.shapes().filter_map(|shape| match shape {
            Shape::Rect(tile) if tile.rect.contains(point) && tile.fill.is_opaque() => {
                Some(tile.fill)
            }
            _ => None,
        });
        fills.last().unwrap()
    }

    pub fn look_in(&self, place: Rect) -> Look {
        let digits = self.shapes().filter_map(|shape| match shape {
            Shape::Text(text) if place.contains(text.visual_bounding_rect().center()) => {
                Some(text.galley.text())
            }
            _ => None,
        });
        let number =
            digits.filter(|text| text.parse::<u8>().is_ok()).collect::<String>().parse().ok();
        let (fill, palette) = (self.fill_at(place.center()), Palette::DARK);
        let colour = match fill {
            _ if fill == palette.blue.into() => Colour::Blue,
            _ if palette.red.map(Color32::from).contains(&fill) => Colour::Red,
            _ if palette.written.map(Color32::from).contains(&fill) => Colour::Written,
            _ if palette.tried.map(Color32::from).contains(&fill) => Colour::Tried,
            _ if palette.blank.map(Color32::from).contains(&fill) => Colour::Blank,
            _ if fill == palette.backdrop.into() => Colour::Hole,
            _ => Colour::Other,
        };
        (number, colour)
    }

    pub fn look(&self, name: &str) -> Look {
        self.look_in(self.place(name))
    }

    /// Every square, row by row.
    pub fn looks(&self) -> Vec<Look> {
        let size = self.size();
        let squares =
            (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| Square::new(row, col)));
        squares.map(|square| self.look_in(self.place_of(square))).collect()
    }

    pub fn numbers_by_square(&self) -> Vec<Option<u64>> {
        self.looks().into_iter().map(|(number, _)| number).collect()
    }

    pub fn holes(&self) -> usize {
        self.looks().into_iter().filter(|&(_, colour)| colour == Colour::Hole).count()
    }

    /// The numbers on the board, in order.
    pub fn numbers(&self) -> Vec<u64> {
        let mut numbers: Vec<_> =
            self.looks().into_iter().filter_map(|(number, _)| number).collect();
        numbers.sort_unstable();
        numbers
    }

    /// Clicks a square, and stops in the frame in which its number appears.
    pub fn start_at(&mut self, name: &str) {
        self.click(name);
        self.wait_until(|window| window.look(name).0 == Some(1));
    }

    /// What eframe does in place of a frame while the window is minimised.
    pub fn tick_minimised(&mut self) {
        let mut input = egui::RawInput { focused: false, ..Default::default() };
        input.viewports.entry(egui::ViewportId::ROOT).or_default().minimized = Some(true);
        let _ = self.0.ctx.clone().run_logic(&input, |context| {
            eframe::App::logic(self.0.state_mut(), context, &mut eframe::Frame::_new_kittest());
        });
    }

    /// Whether, left alone for a moment, the window asks for no more frames.
    pub fn comes_to_rest(&mut self) -> bool {
        self.frames(56);
        // A worker's late message brings a frame or two, so any of the last few may show it.
        (0..8).any(|_| {
            self.frames(1);
            self.is_at_rest()
        })
    }

    pub fn is_at_rest(&self) -> bool {
        self.0
            .output()
            .viewport_output
            .values()
            .all(|viewport| viewport.repaint_delay == Duration::MAX)
    }
}
