//! Draws facts against time as SVG.

use crate::bench::geometric_mean;

/// One tool on one program, as multiples of LLVM's default passes.
#[derive(Clone, Copy)]
pub struct Point {
    pub time: f64,
    pub facts: f64,
}

pub struct Series {
    pub name: &'static str,
    pub points: Vec<Point>,
}

const COLOURS: [&str; 4] = ["#d55e00", "#0072b2", "#009e73", "#7a5195"];
const LEFT: f64 = 70.0;
const RIGHT: f64 = 690.0;
const TOP: f64 = 70.0;
const BOTTOM: f64 = 360.0;

/// Round values from 0 to just past `most`.
fn ticks(most: f64) -> Vec<f64> {
    let mut steps = (0..).map(|doublings| 0.25 * 2_f64.powi(doublings));
    let step = steps.find(|step| most / step <= 8.0).expect("steps grow without end");
    (0..=(most / step) as u32 + 1).map(|index| f64::from(index) * step).collect()
}

/// A small dot for each program, and a large one at each tool's geometric mean.
pub fn draw(series: &[Series]) -> String {
    let axis = |value: fn(&Point) -> f64| {
        ticks(series.iter().flat_map(|series| &series.points).map(value).fold(1.0, f64::max))
    };
    let (times, facts) = (axis(|point| point.time), axis(|point| point.facts));
    let x = |time: f64| LEFT + (RIGHT - LEFT) * time / times[times.len() - 1];
    let y = |count: f64| BOTTOM - (BOTTOM - TOP) * count / facts[facts.len() - 1];
    let text = |x: f64, y: f64, anchor: &str, text: &str| {
        format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{text}</text>"#)
    };
    let dot = |x: f64, y: f64, radius: u32, colour: &str, opacity: f64| {
        format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{colour}" opacity="{opacity}"/>"#
        )
    };

    let mut lines = vec![
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 420" font-family="sans-serif" font-size="13" fill="#222">"##.to_owned(),
        "<title>Facts against time</title>".to_owned(),
        r#"<rect width="720" height="420" fill="white"/>"#.to_owned(),
        text(LEFT, 24.0, "start", "Small dots are programs. Large dots are their geometric means."),
        text((LEFT + RIGHT) / 2.0, 405.0, "middle", "Time, as a multiple of the default passes'"),
        format!(
            r#"<g transform="rotate(-90)">{}</g>"#,
            text(-(TOP + BOTTOM) / 2.0, 20.0, "middle", "Facts, as a multiple of the default passes'")
        ),
    ];
    for &time in &times {
        lines.push(format!(r##"<path d="M{:.1} {TOP}V{BOTTOM}" stroke="#ddd"/>"##, x(time)));
        lines.push(text(x(time), BOTTOM + 18.0, "middle", &format!("{time}×")));
    }
    for &count in &facts {
        lines.push(format!(r##"<path d="M{LEFT} {:.1}H{RIGHT}" stroke="#ddd"/>"##, y(count)));
        lines.push(text(LEFT - 6.0, y(count) + 4.0, "end", &format!("{count}×")));
    }
    let mut legend = LEFT + 6.0;
    for (Series { name, points }, colour) in series.iter().zip(COLOURS) {
        lines.extend(points.iter().map(|point| dot(x(point.time), y(point.facts), 3, colour, 0.5)));
        let time = geometric_mean(points.iter().map(|point| point.time));
        let count = geometric_mean(points.iter().map(|point| point.facts));
        lines.push(dot(x(time), y(count), 8, colour, 0.9));

        let (own, all) = (points.len(), series[0].points.len());
        let label = if own < all {
            format!("{name} (finishes {own} of {all})")
        } else {
            (*name).to_owned()
        };
        lines.extend([
            dot(legend, 46.0, 6, colour, 0.9),
            text(legend + 11.0, 50.0, "start", &label),
        ]);
        legend += 32.0 + 6.8 * label.len() as f64;
    }
    lines.join("\n") + "\n</svg>\n"
}
