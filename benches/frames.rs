//! `cargo bench --bench frames [NAME]`: the CPU time of a frame at 1280×800, from input to triangles.

mod common;

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use common::{peak_megabytes, quantile};
use egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, pos2, vec2,
};
use knights_tour::app::{App, Desktop};
use knights_tour::cli::{self, Invocation};

const FRAME: Duration = Duration::from_micros(16_667);

fn main() {
    common::run(&[
        ("tour", tour),
        ("styles", styles),
        ("giant", giant),
        ("search", search),
        ("untangle", untangle),
        ("marking", marking),
    ]);
}

struct Window {
    context: Context,
    app: App,
}

impl Window {
    fn open(arguments: &str) -> Self {
        let words = ["knights-tour", "--lang=en"].into_iter().chain(arguments.split_whitespace());
        let Ok(Invocation::Window(options)) = cli::parse(words) else {
            panic!("bad arguments: {arguments}")
        };
        let context = Context::default();
        let mut window = Self { app: App::new(&context, Desktop::default(), options), context };
        window.frame(Vec::new());
        while window.app.timeline().is_some_and(|timeline| timeline.extent().last == 0) {
            window.frame(Vec::new());
        }
        window
    }

    /// A sixtieth of a second of made-up time.
    fn frame(&mut self, events: Vec<Event>) -> usize {
        let mut output = self.context.run_ui(input(events), |ui| self.app.show(ui));
        let triangles =
            self.context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        output.drop_without_applying_deltas();
        triangles.len()
    }

    /// This thread's CPU time, which leaves out the waits while a worker has its core.
    fn timed_frame(&mut self, events: Vec<Event>) -> Duration {
        let began = cpu_time::ThreadTime::now();
        std::hint::black_box(self.frame(events));
        began.elapsed()
    }

    fn press(&mut self, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![event(true), event(false)]);
    }

    /// Draws a frame, and returns the middle of this text in it.
    fn find(&mut self, wanted: &str) -> Option<Pos2> {
        let output = self.context.run_ui(input(Vec::new()), |ui| self.app.show(ui));
        let place = output.shapes.iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text() == wanted => {
                Some(text.visual_bounding_rect().center())
            }
            _ => None,
        });
        output.drop_without_applying_deltas();
        place
    }

    /// Draws frames as a screen would ask for them, until this text shows.
    fn wait_for(&mut self, wanted: &str) -> Pos2 {
        for _ in 0..1000 {
            if let Some(place) = self.find(wanted) {
                return place;
            }
            std::thread::sleep(FRAME);
        }
        panic!("the window never showed {wanted}");
    }

    fn click_on(&mut self, label: &str) {
        let pos = self.wait_for(label);
        self.frame(vec![Event::PointerMoved(pos), button(pos, true), button(pos, false)]);
    }

    fn report(&mut self, name: &str, frames: usize, mut events: impl FnMut() -> Vec<Event>) {
        let mut spent = Vec::new();
        let memory = peak_megabytes(|| {
            for _ in 0..frames {
                spent.push(self.timed_frame(events()));
                // Workers get on between frames, as they do while a real window waits for the screen.
                std::thread::sleep(Duration::from_millis(4));
            }
        });
        let (median, slow) = (quantile(&spent, 0.5), quantile(&spent, 0.99));
        println!("  {name}: median {median:.2?}, 99th percentile {slow:.2?}, {memory:.0} MB");
    }
}

fn input(events: Vec<Event>) -> RawInput {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
    RawInput { screen_rect, events, ..RawInput::default() }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn tour() {
    Window::open("").report("baseline, an empty 8×8", 600, Vec::new);
    for side in [8, 30, 50, 200] {
        // The whole tour in ten seconds of made-up time.
        let mut window = Window::open(&format!(
            "--size {side} --start a1 --speed {}",
            f64::from(side * side) / 50.0
        ));
        window.report(&format!("{side}×{side}, playing"), 600, Vec::new);
        window.press(Key::End);
        window.report(&format!("{side}×{side}, full"), 600, Vec::new);
    }
}

/// Full boards in the other styles, up to the size at which the line gives way to a texture.
fn styles() {
    for style in ["gradient", "line", "print"] {
        for side in [8, 50, 110] {
            let mut window = Window::open(&format!("--size {side} --start a1 --style {style}"));
            window.press(Key::End);
            window.report(&format!("{side}×{side}, {style}"), 300, Vec::new);
        }
    }
}

fn untangle() {
    let mut window = Window::open("--size 50 --start a1");
    window.press(Key::End);
    window.report("baseline, 50×50 at rest", 300, Vec::new);
    window.click_on("Untangle");
    window.report("50×50, untangling", 1000, Vec::new);
    assert!(window.app.state().is_seeking());
}

/// The time from opening a class to its last verdict on screen, and from a changed assignment to it.
fn marking() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().to_str().unwrap();
    let run = |arguments: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_knights-tour")).args(arguments).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let open = run(&["list", "--size", "8", "--end", "h8", "--tours", "1..500"]);
    let closed = run(&["list", "--size", "8", "--closed", "--tours", "1..500"]);
    // The closed tours come last, so that their count is whole only when all are marked.
    for (number, grid) in open.split("\n\n").chain(closed.split("\n\n")).enumerate() {
        let output = format!("Board size? 8\n{grid}\nTime: 0.25 s\n");
        fs::write(folder.path().join(format!("{number:03}.txt")), output).unwrap();
    }

    let mut baseline = Vec::new();
    let mut opening = Vec::new();
    let mut changing = Vec::new();
    for _ in 0..5 {
        let began = Instant::now();
        run(&["verify", class, "--size", "8", "--closed", "--format", "csv"]);
        baseline.push(began.elapsed());

        let began = Instant::now();
        let mut window = Window::open(class);
        window.wait_for("1,000 OF 1,000 VALID");
        opening.push(began.elapsed());

        let began = Instant::now();
        window.click_on("Must return to start");
        window.wait_for("500 OF 1,000 VALID");
        changing.push(began.elapsed());
    }
    let [baseline, opening, changing] =
        [baseline, opening, changing].map(|times| quantile(&times, 0.5));
    println!("  1,000 files: {opening:.1?}; a changed assignment: {changing:.1?}");
    println!("  baseline, verify: {baseline:.1?}");
}

/// The largest board at every scale, by halves, from the whole to the largest squares.
fn giant() {
    let middle = pos2(650.0, 400.0);
    let mut window = Window::open("--size 1000000 --start 500000,500000 --speed 2e9");
    // Far enough in that the squares around the start are numbered.
    (0..300).for_each(|_| _ = window.frame(Vec::new()));
    for doublings in 0..19 {
        println!("  {:.4} points a square", 0.0006 * f64::from(1 << doublings));
        window.report("  playing", 100, Vec::new);
        window.frame(vec![Event::PointerMoved(middle), button(middle, true)]);
        let mut angles = (0..).map(|frame| frame as f32 * std::f32::consts::TAU / 100.0);
        window.report("  panning", 101, || {
            vec![Event::PointerMoved(middle + vec2(150.0 * angles.next().unwrap().sin(), 0.0))]
        });
        window.frame(vec![button(middle, false), Event::PointerGone]);
        window.press(Key::PageUp);
    }
}

fn search() {
    // Plays in real time, at 60 frames a second, until this event or the end.
    let play = |window: &mut Window, last: u64| {
        let (began, mut spent) = (Instant::now(), Vec::new());
        let shown = |window: &Window| window.app.timeline().unwrap().replay().unwrap().shown();
        let first = shown(window);
        while shown(window) < last {
            let next = Instant::now() + FRAME;
            spent.push(window.timed_frame(Vec::new()));
            std::thread::sleep(next.saturating_duration_since(Instant::now()));
        }
        let rate = (shown(window) - first) as f64 / began.elapsed().as_secs_f64() / 1e6;
        let (median, slow) = (quantile(&spent, 0.5), quantile(&spent, 0.99));
        print!(
            "{:.2?}, {rate:.1} million events a second; frames: median {median:.2?}, 99th percentile {slow:.2?}",
            began.elapsed()
        );
    };
    print!("  6×6 from 3,4: ");
    play(&mut Window::open("--view search --size 6 --start 3,4 --speed 2.2e6"), 18_300_284);
    let mut window = Window::open("--view search --size 12 --start 6,6 --speed 2.2e6");
    for last in [10_000_000, 1_000_000_000] {
        print!("\n  12×12 up to event {last}: ");
        print!(", {:.0} MB", peak_megabytes(|| play(&mut window, last)));
    }
    println!();
}
