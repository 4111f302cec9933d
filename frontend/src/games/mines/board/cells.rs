//! The board's elements. They are written once and then patched, so a move touches only the cells that changed.

use std::fmt::Write;

use shared::mines::{Cell, Face, explanation::whole_percent};
use web_sys::Element;

use super::{fit::Fit, highlight::Highlight};
use crate::{games::mines::wording, platform, text::format, ui::grid};

/// Beyond this many cells at once, only the digits ripple, and beyond four times as many, nothing does.
const RIPPLE_LIMIT: usize = 120;

pub struct Cells {
    pub fit: Fit,
    elements: Vec<Element>,
    shown: Vec<(Face, Highlight)>,
    /// Cells that are yet to be drawn, each with its ring of the ripple if it is part of one.
    waiting: Vec<(Cell, Option<usize>)>,
    pressed: Vec<Cell>,
    cursor: Cell,
}

pub fn face_class(face: Face) -> &'static str {
    match face {
        Face::Covered => "tile",
        Face::Flag => "tile flag",
        Face::RightFlag => "tile flag right",
        Face::WrongFlag => "tile flag wrong",
        Face::MissedMine => "open missed",
        Face::Exploded => "open exploded",
        Face::Number(number) => {
            ["open", "open n1", "open n2", "open n3", "open n4", "open n5", "open n6", "open n7", "open n8"]
                [usize::from(number)]
        }
    }
}

impl Cells {
    /// Fills the board with cells, as yet without highlights.
    pub fn new(board: &Element, fit: Fit, faces: &[Face], cursor: Cell) -> Self {
        let drawn = fit.drawn();
        let mut markup = String::new();
        for place in 0..drawn.cells() {
            let (row, end) = (place % drawn.columns == 0, (place + 1) % drawn.columns == 0);
            let cell = fit.cell_at(place);
            let face = faces[cell];
            _ = write!(
                markup,
                r#"{}<div role="gridcell" class="{}" tabindex="{}" data-cell="{cell}" aria-label="{}">{}</div>{}"#,
                if row { r#"<div role="row">"# } else { "" },
                face_class(face),
                if cell == cursor { "0" } else { "-1" },
                name(fit, cell, face, Highlight::None),
                content(face, Highlight::None),
                if end { "</div>" } else { "" },
            );
        }
        board.set_inner_html(&markup);
        let rows = board.children();
        let at = |place: usize| {
            rows.item((place / drawn.columns) as u32)?.children().item((place % drawn.columns) as u32)
        };
        let elements = (0..drawn.cells()).filter_map(|cell| at(fit.place_of(cell))).collect();
        Self {
            fit,
            elements,
            shown: faces.iter().map(|&face| (face, Highlight::None)).collect(),
            waiting: Vec::new(),
            pressed: Vec::new(),
            cursor,
        }
    }

    pub fn element(&self, cell: Cell) -> Element {
        self.elements[cell].clone()
    }

    /// Brings the cells up to date. With an origin, the changes ripple outward from it: only the origin
    /// is drawn now, so that a large opening is answered as quickly as one cell. Says whether others wait.
    pub fn paint(&mut self, faces: &[Face], highlights: &[Highlight], origin: Option<Cell>) -> bool {
        let changed = faces.iter().zip(&self.shown).filter(|(face, shown)| **face != shown.0).count();
        for (cell, (&face, &highlight)) in faces.iter().zip(highlights).enumerate() {
            let before = std::mem::replace(&mut self.shown[cell], (face, highlight));
            if before == (face, highlight) {
                continue;
            }
            _ = self.elements[cell].set_attribute("aria-label", &name(self.fit, cell, face, highlight));
            let limit = if face == Face::Number(0) { RIPPLE_LIMIT } else { 4 * RIPPLE_LIMIT };
            match origin.filter(|_| before.0 != face) {
                Some(origin) if origin != cell => {
                    self.waiting
                        .push((cell, (changed <= limit).then(|| self.fit.grid.distance(origin, cell))));
                }
                Some(_) if !matches!(face, Face::Number(_)) => self.draw(cell, Some(0)),
                _ => self.draw(cell, None),
            }
        }
        !self.waiting.is_empty()
    }

    pub fn draw_waiting(&mut self) {
        for (cell, ring) in std::mem::take(&mut self.waiting) {
            self.draw(cell, ring);
        }
    }

    fn draw(&self, cell: Cell, ring: Option<usize>) {
        let (element, (face, highlight)) = (&self.elements[cell], self.shown[cell]);
        if let Some(ring) = ring {
            platform::set_style(element, "--ring", &ring.to_string());
        }
        element
            .set_class_name(&[face_class(face), highlight.class(), ring.map_or("", |_| " fresh")].concat());
        element.set_text_content(Some(&content(face, highlight)));
        _ = match highlight.chance() {
            Some(chance) => element.set_attribute("title", &format::chance(chance)),
            None => element.remove_attribute("title"),
        };
    }

    /// Draws these cells held down, and no others.
    pub fn press(&mut self, cells: Vec<Cell>, how: &str) {
        for &cell in &self.pressed {
            _ = self.elements[cell].remove_attribute("data-pressed");
        }
        for &cell in &cells {
            _ = self.elements[cell].set_attribute("data-pressed", how);
        }
        self.pressed = cells;
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Makes a cell the board's one tab stop.
    pub fn set_cursor(&mut self, cell: Cell) {
        _ = self.elements[std::mem::replace(&mut self.cursor, cell)].set_attribute("tabindex", "-1");
        _ = self.elements[cell].set_attribute("tabindex", "0");
    }
}

fn content(face: Face, highlight: Highlight) -> String {
    match (face, highlight.chance()) {
        (Face::Number(number @ 1..), _) => number.to_string(),
        (_, Some(chance)) => whole_percent(chance).to_string(),
        _ => String::new(),
    }
}

fn name(fit: Fit, cell: Cell, face: Face, highlight: Highlight) -> String {
    wording::cell(grid::position(fit.place_of(cell), fit.drawn().columns), face, highlight)
}
