//! A squad on one printed page. Rows are laid out in ems, and the em is as large as lets all fit.

use super::lettering::{Type, lacking_letters, one_line};
use super::{Exported, pdf};
use crate::roster::{Card, Searchable, Squad};
use crate::scene::{Ink, Layer, Scene, Shape, Spot, Stroke};
use crate::text::{Message, tr};

/// In inches. The page is A4, and nothing is lower than Letter allows.
const PAGE: [f32; 2] = [8.27, 11.69];
const MARGIN: f32 = 0.5;
const TOP: f32 = 1.3;
const BOTTOM: f32 = 11.0 - MARGIN;
const WIDTH: f32 = PAGE[0] - 2.0 * MARGIN;
const LARGEST_EM: f32 = 0.17;

/// In ems.
const NARROWEST_COLUMN: f32 = 26.0;
const GUTTER: f32 = 1.5;
const MARK: f32 = 1.8;

const HIT_POINTS_A_BOX: u16 = 10;
const MOST_BOXES: u16 = 40;
const MOST_RINGS: u16 = 12;

enum Row {
    /// With the cost.
    Name(String, String),
    Numbers(String),
    Abilities(String),
    /// Each after its distance from the left.
    Marks(Vec<(f32, Mark)>),
}

#[derive(Clone, Copy)]
enum Mark {
    /// Which of several figures of one card.
    Figure(usize),
    HitPoints(u16),
    ForcePoint,
}

pub fn squad_page(title: &str, squad: &Squad) -> Result<Exported, Message> {
    let (title, mut scene) = (one_line(title), Scene::default());
    let (points, count) = (squad.points(), squad.cards.len());
    let summary = tr!("squad-summary", points = points, size = squad.usual_size(), count = count);
    let summary = format!("{} · {summary}", one_line(squad.faction()));
    for (y, kind, text) in [(0.65, Type::bold(0.28), &title), (1.02, Type::regular(0.15), &summary)]
    {
        scene.add(Layer::Marks, kind.fitting(text, WIDTH).starting_at([MARGIN, y], text));
    }
    let mut ems = std::iter::successors(Some(LARGEST_EM), |em| Some(em * 0.95));
    let columns = ems.find_map(|em| columns(squad, em)).expect("small enough type fits");
    scene.extend(Layer::Marks, columns);
    Ok(Exported {
        bytes: pdf::page(&title, &scene, PAGE)?,
        warnings: lacking_letters(scene.shapes()).into_iter().collect(),
    })
}

/// `None` if the cards don't fit in type of this size. No card is split between two columns.
fn columns(squad: &Squad, em: f32) -> Option<Vec<Shape>> {
    let (across, down) = (WIDTH / em + GUTTER, (BOTTOM - TOP) / em);
    let count = (across / (NARROWEST_COLUMN + GUTTER)).floor();
    let width = across / count - GUTTER;
    let (mut shapes, mut column, mut y, costs) = (Vec::new(), 0.0, 0.0, squad.costs());
    for (card, figures) in squad.tally() {
        let cost = costs[squad.cards.iter().position(|it| it == card)?];
        let rows = rows(card, figures, cost, width);
        let height: f32 = rows.iter().map(Row::height).sum();
        if y + height > down {
            (column, y) = (column + 1.0, 0.0);
        }
        if column >= count || height > down {
            return None;
        }
        let left = MARGIN + column * (width + GUTTER) * em;
        let rule = [left, left + width * em].map(|x| [x, TOP + y * em]);
        shapes.push(Shape::segment(rule[0], rule[1], Stroke::solid(0.06 * em, Ink::Text)));
        for row in rows {
            shapes.extend(row.shapes([left, TOP + (y + row.height() / 2.0) * em], width * em, em));
            y += row.height();
        }
        y += 0.6;
    }
    Some(shapes)
}

fn rows(card: &Card, figures: usize, cost: u16, width: f32) -> Vec<Row> {
    let cost = if figures > 1 { format!("{figures} × {cost}") } else { cost.to_string() };
    let (hit_points, force, attack) = (card.hit_points, card.force, format!("{:+}", card.attack));
    let numbers = [
        tr!("play-card-reserves", hit_points = hit_points, force = force),
        tr!("play-card-numbers", defense = card.defense, attack = attack, damage = card.damage),
    ];
    let mut rows = vec![Row::Name(one_line(&card.name), cost), Row::Numbers(numbers.join(" · "))];
    let abilities: Vec<String> = card.printed().map(|it| one_line(&it.to_string())).collect();
    rows.extend(
        Type::regular(0.85).wrapped(&abilities.join(", "), width).into_iter().map(Row::Abilities),
    );
    rows.extend(mark_rows(card, figures, width).into_iter().map(Row::Marks));
    rows
}

/// Figures share a row where the whole of the next one fits.
fn mark_rows(card: &Card, figures: usize, width: f32) -> Vec<Vec<(f32, Mark)>> {
    let step = HIT_POINTS_A_BOX * card.hit_points.div_ceil(HIT_POINTS_A_BOX * MOST_BOXES).max(1);
    let boxes = (1..=card.hit_points).rev().step_by(step.into()).map(Mark::HitPoints);
    let rings = std::iter::repeat_n(Mark::ForcePoint, card.force.min(MOST_RINGS).into());
    let (mut rows, mut x) = (Vec::<Vec<_>>::new(), width);
    for figure in 1..=figures {
        let number = (figures > 1).then_some(Mark::Figure(figure));
        let marks: Vec<Mark> =
            number.into_iter().chain(boxes.clone()).chain(rings.clone()).collect();
        if x + marks.len() as f32 * MARK > width {
            x = width;
        }
        for mark in marks {
            if x + MARK > width {
                rows.push(Vec::new());
                x = 0.0;
            }
            rows.last_mut().expect("the first mark starts a row").push((x, mark));
            x += MARK;
        }
        x += MARK / 3.0;
    }
    rows
}

impl Row {
    const fn height(&self) -> f32 {
        match self {
            Self::Name(..) => 1.8,
            Self::Numbers(_) => 1.3,
            Self::Abilities(_) => 1.15,
            Self::Marks(_) => MARK + 0.4,
        }
    }

    /// `[x, y]` is the middle of its left end. These lengths are in inches.
    fn shapes(&self, [x, y]: Spot, width: f32, em: f32) -> Vec<Shape> {
        match self {
            Self::Name(name, cost) => {
                let kind = Type::bold(1.1 * em);
                let room = width - kind.width(cost);
                let name = kind.fitting(name, room - em).starting_at([x, y], name);
                vec![name, kind.starting_at([x + room, y], cost)]
            }
            Self::Numbers(text) => {
                vec![Type::regular(em).fitting(text, width).starting_at([x, y], text)]
            }
            Self::Abilities(text) => vec![Type::regular(0.85 * em).starting_at([x, y], text)],
            Self::Marks(marks) => {
                let centre = |left: f32| [x + (left + MARK / 2.0) * em, y];
                marks.iter().flat_map(|&(left, mark)| mark.shapes(centre(left), em)).collect()
            }
        }
    }
}

impl Mark {
    fn shapes(self, centre @ [x, y]: Spot, em: f32) -> Vec<Shape> {
        let (half, stroke) = (MARK * em / 2.0, Stroke::solid(0.05 * em, Ink::Text));
        let number =
            |kind: Type, text: String| kind.fitting(&text, 1.7 * half).centred(centre, text);
        match self {
            Self::Figure(figure) => vec![number(Type::bold(0.85 * em), figure.to_string())],
            Self::HitPoints(left) => {
                let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
                let points =
                    corners.map(|[across, down]| [x + across * half, y + down * half]).into();
                vec![
                    Shape::Line { points, stroke },
                    number(Type::regular(0.7 * em), left.to_string()),
                ]
            }
            Self::ForcePoint => vec![Shape::Ring { centre, radius: 0.7 * half, stroke }],
        }
    }
}
