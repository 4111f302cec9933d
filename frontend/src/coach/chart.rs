//! A line through some points, with marks on a few of them.

use markup::prelude::*;

use crate::{
    platform,
    ui::{dressed, list},
};

/// The drawing's width and height.
const SIDE: i64 = 1000;

pub type Point = (i64, i64);

pub struct Chart {
    /// From left to right.
    pub points: Vec<Point>,
    /// Whether the lowest value is drawn at the top.
    pub upside_down: bool,
    pub label: Box<dyn Fn(i64) -> String>,
    /// Each with its text, which may be empty.
    pub marks: Vec<(Point, String)>,
    pub caption: String,
}

/// How far along a value lies, up to [`SIDE`]. Where all are equal, that is the middle.
fn along(value: i64, [from, to]: [i64; 2]) -> i64 {
    ((value - from) * SIDE).checked_div(to - from).unwrap_or(SIDE / 2)
}

impl Chart {
    pub fn view(self) -> View {
        let range = |of: fn(&Point) -> i64| {
            [self.points.iter().map(of).min(), self.points.iter().map(of).max()]
                .map(Option::unwrap_or_default)
        };
        let (across, [lowest, highest]) = (range(|point| point.0), range(|point| point.1));
        let down = if self.upside_down { [lowest, highest] } else { [highest, lowest] };
        let place = |(x, y): Point| [along(x, across), along(y, down)];
        let corners: Vec<String> =
            self.points.iter().map(|&point| place(point)).map(|[x, y]| format!("{x} {y}")).collect();
        let line = format!("M{}", corners.join("L"));
        let ends = if lowest == highest { &down[..1] } else { &down[..] };
        let labels = list(ends.iter().map(|&value| view! { <span>{(self.label)(value)}</span> }));
        let mark = |(point, text): (Point, String)| {
            let [x, y] = place(point);
            dressed("chart-mark", text.into(), move |mark| {
                platform::set_style(mark, "left", &format!("{}%", x.clamp(0, SIDE) / 10));
                platform::set_style(mark, "top", &format!("{}%", y / 10));
            })
        };
        view! {
            <figure class="chart">
                <div class="chart-ends" aria-hidden="true">{labels}</div>
                <div class="chart-plot" aria-hidden="true">
                    <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                        <path class="area" d=format!("{line}V1100H0z") />
                        <path class="line" d=line />
                    </svg>
                    {list(self.marks.into_iter().map(mark))}
                </div>
                <figcaption>{self.caption}</figcaption>
            </figure>
        }
    }
}
