//! What is exported is what is on screen.

use std::collections::BTreeSet;
use std::fs;

use egui::{Color32, Key, Pos2, Rect, Shape, pos2, vec2};
use tempfile::TempDir;

use crate::driver::Window;

/// A shape by its kind, its colour, and the squares that it is on. Unlike its coordinates, these
/// do not depend on the size of the picture.
type Item = (&'static str, String, Vec<[i32; 2]>);

fn item(
    kind: &'static str,
    colour: String,
    points: &[Pos2],
    board: Rect,
    pitch: f32,
) -> Option<Item> {
    let square = |point: &Pos2| {
        [point.y - board.top(), point.x - board.left()].map(|at| (at / pitch) as i32)
    };
    points
        .iter()
        .all(|&point| board.contains(point))
        .then(|| (kind, colour, points.iter().map(square).collect()))
}

fn on_screen(window: &Window) -> BTreeSet<Item> {
    let board = window.board().rect();
    let pitch = board.width() / window.size().cols() as f32;
    let hex = |colour: Color32| {
        if colour.is_opaque() { colour.to_hex()[..7].into() } else { String::new() }
    };
    let items = window.shapes().filter_map(|shape| {
        let (kind, colour, points) = match shape {
            Shape::Rect(tile) if tile.rect.width() > pitch => return None,
            Shape::Rect(tile) if tile.stroke.is_empty() => {
                ("rect", tile.fill, vec![tile.rect.center()])
            }
            Shape::Rect(tile) => ("frame", tile.stroke.color, vec![tile.rect.center()]),
            Shape::Circle(knight) if knight.stroke.is_empty() => {
                ("disc", knight.fill, vec![knight.center])
            }
            Shape::Circle(knight) => ("ring", knight.stroke.color, vec![knight.center]),
            Shape::LineSegment { points, stroke } => ("line", stroke.color, points.to_vec()),
            Shape::Path(element) => ("triangle", element.fill, element.points.clone()),
            _ => return None,
        };
        item(kind, hex(colour), &points, board, pitch)
    });
    let knight = window
        .knight()
        .and_then(|knight| item("knight", String::new(), &[knight.center()], board, pitch));
    let cols = window.size().cols() as i32;
    let is_candidate = |square: [i32; 2], items: &BTreeSet<Item>| {
        items.iter().any(|element| element.0 == "ring" && element.2 == [square])
    };
    let mut items: BTreeSet<_> = items.chain(knight).collect();
    for (number, index) in window.numbers_by_square().into_iter().zip(0..) {
        let square = [index / cols, index % cols];
        if let Some(number) = number.filter(|_| !is_candidate(square, &items)) {
            items.insert(("number", number.to_string(), vec![square]));
        }
    }
    items
}

fn exported(window: &mut Window, kind: &str, format: Option<&str>) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    window.begin_export(kind, format);
    if window.has("As far as it has played") {
        window.press("As far as it has played");
    }
    window.save_export(&folder.path().join("picture"));
    window.wait_for("Saved");
    window.press("Dismiss");
    fs::read(folder.path().join("picture")).unwrap()
}

fn svg_of(window: &mut Window) -> String {
    String::from_utf8(exported(window, "Picture (PNG, SVG)", Some("SVG"))).unwrap()
}

fn in_svg(window: &mut Window) -> BTreeSet<Item> {
    const PITCH: f32 = 64.0;
    let svg = svg_of(window);
    let text = |element: &str, name: &str| {
        Some(element.split(&format!(" {name}=\"")).nth(1)?.split('"').next()?.to_owned())
    };
    let number = |element: &str, name| text(element, name).unwrap().parse::<f32>().unwrap();
    let side = window.size().cols() as f32 * PITCH;
    let margin = (number(&svg, "width") - side) / 2.0;
    // A caption may be above it.
    let corner = pos2(margin, number(&svg, "height") - margin - side);
    let board = Rect::from_min_size(corner, vec2(side, side));

    let (before, knight) = svg.split_once(r#"<svg class="knight""#).unwrap_or((&svg, ""));
    let elements = before
        .split("</defs>")
        .nth(1)
        .unwrap()
        .lines()
        .chain(knight.split("</svg>").skip(1).flat_map(str::lines));
    let middle = |element: &str| {
        pos2(number(element, "x"), number(element, "y"))
            + vec2(number(element, "width"), number(element, "height")) / 2.0
    };
    let items = elements.filter_map(|element| {
        let stroke = text(element, "stroke");
        let colour = if element.contains("-opacity") {
            String::new()
        } else {
            stroke.clone().or(text(element, "fill"))?
        };
        let corners = || {
            let path = text(element, "d").unwrap();
            let numbers: Vec<_> =
                path.split(['M', 'L', 'Z', ' ']).flat_map(str::parse::<f32>).collect();
            numbers.chunks(2).map(|point| pos2(point[0], point[1])).collect::<Vec<_>>()
        };
        let (kind, colour, points) = match (element.split(' ').next()?, stroke.is_some()) {
            ("<rect", _) if number(element, "width") > PITCH => return None,
            ("<rect", is_outline) => {
                (if is_outline { "frame" } else { "rect" }, colour, vec![middle(element)])
            }
            ("<circle", is_outline) => (
                if is_outline { "ring" } else { "disc" },
                colour,
                vec![pos2(number(element, "cx"), number(element, "cy"))],
            ),
            ("<path", is_outline) => {
                (if is_outline { "line" } else { "triangle" }, colour, corners())
            }
            ("<use", _) => {
                let digits = text(element, "xlink:href")?[2..].split('-').next()?.into();
                ("number", digits, vec![pos2(number(element, "x"), number(element, "y"))])
            }
            _ => return None,
        };
        item(kind, colour, &points, board, PITCH)
    });
    let knight = (!knight.is_empty())
        .then(|| item("knight", String::new(), &[middle(knight)], board, PITCH));
    items.chain(knight.flatten()).collect()
}

/// Returns the kinds of shape that there are.
#[track_caller]
fn assert_same_shapes(window: &mut Window) -> BTreeSet<&'static str> {
    window.0.remove_cursor();
    assert!(window.comes_to_rest());
    let (shown, written) = (on_screen(window), in_svg(window));
    let differing: Vec<_> = shown.symmetric_difference(&written).collect();
    assert!(differing.is_empty(), "{differing:?}");
    shown.into_iter().map(|item| item.0).collect()
}

#[test]
fn a_paused_tour_can_be_exported_as_it_is_on_screen() {
    let mut window = Window::open("--start d5");
    window.wait_until(|window| window.step() == 19);
    window.key(Key::Space);
    assert!(
        assert_same_shapes(&mut window).is_superset(&["knight", "line", "number", "rect"].into())
    );
    assert_eq!(window.numbers().len(), 19);
}

#[test]
fn a_dead_end_is_exported_as_it_is_on_screen() {
    let mut window = Window::open("--view search --size 5 --start a5");
    window.wait_until(|window| window.has("Pause"));
    window.press("Dead end");
    window.wait_for("lost since step 6");
    assert!(assert_same_shapes(&mut window).is_superset(&["knight", "triangle", "frame"].into()));
}

#[test]
fn a_proof_and_a_blank_board_are_exported_as_they_are_on_screen() {
    let mut window = Window::open("--size 5");
    assert_eq!(assert_same_shapes(&mut window), ["line", "rect"].into());
    window.click("b1");
    window.wait_for("No tour from b1");
    assert!(assert_same_shapes(&mut window).contains("frame"));
}

#[test]
fn compare_exports_both_boards() {
    let mut window = Window::open("--view compare --size 5 --start a5");
    window.wait_until(|window| window.step() == 5);
    window.key(Key::Space);
    let svg = svg_of(&mut window);
    assert_eq!(svg.matches(r#"class="knight""#).count(), 2);
}

#[test]
fn the_gif_of_a_search_has_its_every_event() {
    let mut window = Window::open("--view search --size 3x4 --start a3 --delay 20 --frequency 1");
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::End);
    window.wait_for("found after 50 backtracks");
    let gif = exported(&mut window, "Animation (GIF)", None);
    let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
    let frames = std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(drop)).count();
    assert_eq!(frames, 2 * (62 + 50) + 1);
}
