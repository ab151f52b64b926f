//! Pages as a PDF. Our drawings are nothing but paths of one colour each, their letters too.

use std::collections::BTreeSet;
use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, TextStr};
use resvg::tiny_skia::{PathSegment, Point, Transform};
use resvg::usvg::{self, Group, LineCap, LineJoin, Node, Paint};

use super::page::Page;
use crate::solve::{Limits, News};

const COMPRESSION: u8 = 6;

/// The drawing commands of one page, and the opacities that they name.
struct Painter {
    content: Content,
    opacities: BTreeSet<u8>,
}

pub fn write(
    pages: impl ExactSizeIterator<Item = Page>,
    out: &mut dyn Write,
    limits: &Limits,
) -> io::Result<()> {
    let (mut pdf, mut next, count) = (Pdf::new(), Ref::new(1), pages.len());
    let (catalog, tree, mut kids) = (next.bump(), next.bump(), Vec::new());
    for page in pages {
        limits.report(News::PartDone(kids.len() as f64 / count as f64))?;
        let (id, stream, Painter { content, opacities }) =
            (next.bump(), next.bump(), Painter::of(&page)?);
        pdf.stream(stream, &compress_to_vec_zlib(&content.finish(), COMPRESSION))
            .filter(Filter::FlateDecode);
        let mut writer = pdf.page(id);
        writer
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, page.size.x, page.size.y))
            .contents(stream);
        let mut resources = writer.resources();
        let mut states = resources.ext_g_states();
        for opacity in opacities {
            let alpha = f32::from(opacity) / 255.0;
            let state = states.insert(Name(name_of(opacity).as_bytes()));
            state
                .start::<pdf_writer::writers::ExtGraphicsState<'_>>()
                .stroking_alpha(alpha)
                .non_stroking_alpha(alpha);
        }
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(next.bump()).title(TextStr(&t!("title")));
    out.write_all(&pdf.finish())
}

fn name_of(opacity: u8) -> String {
    format!("a{opacity}")
}

impl Painter {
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

    fn path(&mut self, path: &usvg::Path, Transform { sx, ky, kx, sy, tx, ty }: Transform) {
        self.content.save_state().transform([sx, ky, kx, sy, tx, ty]);
        if let Some(fill) = path.fill() {
            let [red, green, blue] = self.colour(fill.paint(), fill.opacity().to_u8());
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(stroke) = path.stroke() {
            let [red, green, blue] = self.colour(stroke.paint(), stroke.opacity().to_u8());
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

    /// Also sets the opacity.
    fn colour(&mut self, paint: &Paint, opacity: u8) -> [f32; 3] {
        if opacity < u8::MAX {
            self.opacities.insert(opacity);
            self.content.set_parameters(Name(name_of(opacity).as_bytes()));
        }
        let Paint::Color(colour) = paint else { return [0.0; 3] };
        [colour.red, colour.green, colour.blue].map(|part| f32::from(part) / 255.0)
    }

    fn outline(&mut self, path: &usvg::Path) {
        let mut pen = Point::zero();
        for segment in path.data().segments() {
            match segment {
                PathSegment::MoveTo(to) => self.content.move_to(to.x, to.y),
                PathSegment::LineTo(to) => self.content.line_to(to.x, to.y),
                // A PDF has only cubic curves.
                PathSegment::QuadTo(control, to) => {
                    let third = |from: f32, control: f32| {
                        ((from + 2.0 * control) * 10.0 / 3.0).round() / 10.0
                    };
                    let [a, b] =
                        [pen, to].map(|end| (third(end.x, control.x), third(end.y, control.y)));
                    self.content.cubic_to(a.0, a.1, b.0, b.1, to.x, to.y)
                }
                PathSegment::CubicTo(a, b, to) => {
                    self.content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y)
                }
                PathSegment::Close => self.content.close_path(),
            };
            if let PathSegment::MoveTo(to)
            | PathSegment::LineTo(to)
            | PathSegment::QuadTo(_, to)
            | PathSegment::CubicTo(_, _, to) = segment
            {
                pen = to;
            }
        }
    }
}
