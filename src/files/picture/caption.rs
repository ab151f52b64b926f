//! The words above a picture: its title, and its caption.

use emath::{Align, Rect, pos2, vec2};

use super::paragraph::{LEADING, Paragraph};
use crate::draw::{Palette, Shape};

/// The lines leave the rest of a picture's width as their margins.
const PART_OF_WIDTH: f32 = 0.94;

/// The sizes of a title and of a headline, beside that of the sentences.
const TITLE_SCALE: f32 = 1.8;
const HEADLINE_SCALE: f32 = 1.25;

/// A title takes at most the height of this many lines of its full size.
const MOST_TITLE_LINES: f32 = 2.05;

/// An animation has room for a headline of this many lines, whatever its last frame says.
const NARRATED_HEADLINE_LINES: f32 = 2.0;

/// A headline, and the sentences under it.
pub type Caption = [String; 2];

/// What a picture has around its boards.
#[derive(Clone, Copy, Default)]
pub struct Trimmings<'a> {
    pub title: Option<&'a str>,
    pub caption: Option<&'a Caption>,
    /// Whether each frame may bring a caption of its own.
    pub is_animated: bool,
    /// Whether a search has its code, call stack and chart beside it.
    pub has_recursion: bool,
}

/// The lines of the title and the caption, and the height that they take.
#[derive(Default)]
pub struct Head {
    title: Vec<Shape>,
    caption: Vec<Shape>,
    /// The caption's place, if the picture has one.
    caption_area: Option<Rect>,
    /// The font size of the sentences.
    size: f32,
    pub height: f32,
}

impl Head {
    /// Breaks the words into lines, and centres them in a picture of this width.
    pub fn new(trimmings: Trimmings<'_>, width: f32, palette: &Palette) -> Self {
        // A slide is about twice as wide as its board, and its words need not grow with it.
        let sizes_across = if trimmings.has_recursion { 70.0 } else { 46.0 };
        let size = (width / sizes_across).max(10.0);
        let line_width = PART_OF_WIDTH * width;
        let mut head = Self { size, ..Self::default() };
        if trimmings.title.is_none() && trimmings.caption.is_none() {
            return head;
        }

        let mut top = 0.8 * size;
        if let Some(title) = trimmings.title {
            let size = TITLE_SCALE * size;
            let room = vec2(line_width, MOST_TITLE_LINES * LEADING * size);
            let title = Paragraph::fitted(title, size, true, room);
            let at = pos2(width / 2.0, top);
            top += title.height();
            head.title.extend(title.shapes(at, Align::Center, palette.text));
        }
        if let Some([headline, sentences]) = trimmings.caption {
            let headline = Paragraph::new(headline, HEADLINE_SCALE * size, true, line_width);
            let sentences = Paragraph::new(sentences, size, false, line_width);
            let mut height = headline.height() + sentences.height();
            if trimmings.is_animated {
                let narrated = LEADING * size * (NARRATED_HEADLINE_LINES * HEADLINE_SCALE + 1.0);
                height = height.max(narrated + 1.0);
            }
            let area = Rect::from_min_size(
                pos2((width - line_width) / 2.0, top),
                vec2(line_width, height),
            );
            head.caption = centred_in(area, headline, sentences, palette);
            head.caption_area = Some(area);
            top += height;
        }
        head.height = top.ceil();
        head
    }

    /// The words of one frame. Its `narration` takes the place of the caption, if there is one.
    pub fn shapes(&self, narration: Option<&Caption>, palette: &Palette) -> Vec<Shape> {
        let mut shapes = self.title.clone();
        if let (Some([headline, sentences]), Some(area)) = (narration, self.caption_area) {
            let one_line = vec2(area.width(), LEADING * self.size + 0.5);
            let sentences = Paragraph::fitted(sentences, self.size, false, one_line);
            let room = area.size() - vec2(0.0, sentences.height());
            let headline = Paragraph::fitted(headline, HEADLINE_SCALE * self.size, true, room);
            shapes.extend(centred_in(area, headline, sentences, palette));
        } else {
            shapes.extend_from_slice(&self.caption);
        }
        shapes
    }
}

/// Sets a caption at the bottom of its area, next to the board that it is about.
fn centred_in(
    area: Rect,
    headline: Paragraph,
    sentences: Paragraph,
    palette: &Palette,
) -> Vec<Shape> {
    let sentences_top = area.center_bottom() - vec2(0.0, sentences.height());
    let headline_top = sentences_top - vec2(0.0, headline.height());
    let headline = headline.shapes(headline_top, Align::Center, palette.text);
    headline.chain(sentences.shapes(sentences_top, Align::Center, palette.weak_text)).collect()
}
