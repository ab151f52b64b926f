//! Pages as a PDF. Our drawings are nothing but paths of one colour each, their letters too.

use std::collections::BTreeSet;
use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::ExtGraphicsState;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, TextStr};
use resvg::tiny_skia::{PathSegment, Point, Transform};
use resvg::usvg::{self, Group, LineCap, LineJoin, Node, Paint};

use super::page::Page;
use crate::solve::{Limits, News};

/// The usual level of zlib, on a scale up to 9.
const COMPRESSION: u8 = 6;

/// The drawing commands of one page, and the opacities that they name.
struct PagePainter {
    content: Content,
    opacities: BTreeSet<u8>,
}

pub fn write(
    pages: impl ExactSizeIterator<Item = Page>,
    title: Option<&str>,
    out: &mut dyn Write,
    limits: &Limits,
) -> io::Result<()> {
    let page_count = pages.len();
    let mut pdf = Pdf::new();
    let mut next_id = Ref::new(1);
    let catalog_id = next_id.bump();
    let tree_id = next_id.bump();
    let mut page_ids = Vec::new();
    for page in pages {
        limits.report(News::PartDone(page_ids.len() as f64 / page_count as f64))?;
        page_ids.push(add_page(&mut pdf, &page, tree_id, &mut next_id)?);
    }
    pdf.pages(tree_id).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(catalog_id).pages(tree_id);
    pdf.document_info(next_id.bump()).title(TextStr(title.unwrap_or(&t!("title"))));
    out.write_all(&pdf.finish())
}

/// Writes a page of the page tree `tree_id` and its content, and returns the id of the page.
fn add_page(pdf: &mut Pdf, page: &Page, tree_id: Ref, next_id: &mut Ref) -> io::Result<Ref> {
    let page_id = next_id.bump();
    let content_id = next_id.bump();
    let PagePainter { content, opacities } = PagePainter::of(page)?;
    let compressed = compress_to_vec_zlib(&content.finish(), COMPRESSION);
    pdf.stream(content_id, &compressed).filter(Filter::FlateDecode);

    let mut writer = pdf.page(page_id);
    let media_box = Rect::new(0.0, 0.0, page.size.x, page.size.y);
    writer.parent(tree_id).media_box(media_box).contents(content_id);
    let mut resources = writer.resources();
    let mut states = resources.ext_g_states();
    for opacity in opacities {
        let alpha = f32::from(opacity) / 255.0;
        let entry = states.insert(Name(state_name(opacity).as_bytes()));
        entry.start::<ExtGraphicsState<'_>>().stroking_alpha(alpha).non_stroking_alpha(alpha);
    }
    Ok(page_id)
}

/// The name of the graphics state with this opacity. A PDF sets an opacity only by naming a state.
fn state_name(opacity: u8) -> String {
    format!("a{opacity}")
}

impl PagePainter {
    fn of(page: &Page) -> io::Result<Self> {
        let mut painter = Self { content: Content::new(), opacities: BTreeSet::new() };
        // A PDF counts from the bottom.
        painter.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.size.y]);
        for part in &page.parts {
            let (tree, transform) = part.tree()?;
            painter.group(tree.root(), transform);
        }
        Ok(painter)
    }

    fn group(&mut self, group: &Group, outer: Transform) {
        let transform = outer.pre_concat(group.transform());
        for node in group.children() {
            match node {
                Node::Group(inner) => self.group(inner, transform),
                Node::Path(path) => self.path(path, transform),
                Node::Image(_) | Node::Text(_) => {}
            }
        }
    }

    fn path(&mut self, path: &usvg::Path, transform: Transform) {
        let Transform { sx, ky, kx, sy, tx, ty } = transform;
        self.content.save_state().transform([sx, ky, kx, sy, tx, ty]);
        if let Some(fill) = path.fill() {
            self.set_opacity(fill.opacity().to_u8());
            let [red, green, blue] = channels(fill.paint());
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(stroke) = path.stroke() {
            self.set_opacity(stroke.opacity().to_u8());
            let [red, green, blue] = channels(stroke.paint());
            self.content.set_stroke_rgb(red, green, blue).set_line_width(stroke.width().get());
            if stroke.linecap() == LineCap::Round {
                self.content.set_line_cap(LineCapStyle::RoundCap);
            }
            if stroke.linejoin() == LineJoin::Round {
                self.content.set_line_join(LineJoinStyle::RoundJoin);
            }
        }
        self.outline(path);
        match (path.fill(), path.stroke()) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
        self.content.restore_state();
    }

    fn set_opacity(&mut self, opacity: u8) {
        if opacity < u8::MAX {
            self.opacities.insert(opacity);
            self.content.set_parameters(Name(state_name(opacity).as_bytes()));
        }
    }

    fn outline(&mut self, path: &usvg::Path) {
        let mut current = Point::zero();
        for segment in path.data().segments() {
            match segment {
                PathSegment::MoveTo(to) => {
                    self.content.move_to(to.x, to.y);
                    current = to;
                }
                PathSegment::LineTo(to) => {
                    self.content.line_to(to.x, to.y);
                    current = to;
                }
                // A PDF has only cubic curves.
                PathSegment::QuadTo(control, to) => {
                    self.cubic_to(cubic_control(current, control), cubic_control(to, control), to);
                    current = to;
                }
                PathSegment::CubicTo(first, second, to) => {
                    self.cubic_to(first, second, to);
                    current = to;
                }
                PathSegment::Close => {
                    self.content.close_path();
                }
            }
        }
    }

    fn cubic_to(&mut self, first: Point, second: Point, to: Point) {
        self.content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }
}

/// Red, green and blue from 0 to 1. Our drawings have no gradients or patterns, which would be
/// black.
fn channels(paint: &Paint) -> [f32; 3] {
    let Paint::Color(colour) = paint else { return [0.0; 3] };
    [colour.red, colour.green, colour.blue].map(|channel| f32::from(channel) / 255.0)
}

/// The control point beside one `end` of a quadratic curve, when that is written as a cubic one. It
/// lies two thirds of the way to the quadratic `control`, rounded to a tenth to keep the file
/// small.
fn cubic_control(end: Point, control: Point) -> Point {
    let two_thirds = |end: f32, control: f32| ((end + 2.0 * control) * 10.0 / 3.0).round() / 10.0;
    Point::from_xy(two_thirds(end.x, control.x), two_thirds(end.y, control.y))
}
