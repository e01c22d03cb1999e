//! One click or drag with a drawing tool.

use super::aim::{self, Footprint};
use super::combine::{self, Partition};
use super::outlines::{Outlines, outline};
use super::reshape::{add_door, clear_edges};
use super::symmetry::{add_zone, extend_zone, images};
use super::{Edit, Mirror, Overlap, Pen, Tool, eraser, shapes};
use crate::grid::{Area, Dimensions, Region, Run, SquareSet};
use crate::map::{Door, Map, Position, Side, Zone, ZoneKind};
use crate::scene::Spot;

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pen: Pen,
    /// Made with the right button.
    erases: bool,
    /// Never empty.
    trail: Vec<Spot>,
}

impl Stroke {
    pub fn begin(pen: Pen, erases: bool, at: Spot) -> Self {
        Self { pen, erases: erases || pen.tool == Tool::Eraser, trail: vec![within_reach(at)] }
    }

    pub fn go_on(&mut self, to: Spot) {
        self.trail.push(within_reach(to));
    }

    pub const fn erases(&self) -> bool {
        self.erases
    }

    fn ends(&self) -> (Spot, Spot) {
        (self.trail[0], self.trail[self.trail.len() - 1])
    }

    /// What it acts on, mirror images aside.
    pub fn aim(&self, map: &Map) -> Footprint {
        let (mut footprint, (start, end)) = (Footprint::empty(map.dimensions()), self.ends());
        let bounds = map.dimensions().area();
        match self.pen.tool {
            Tool::Zone => footprint.squares = aim::brushed(self.pen, &self.trail, map),
            _ if self.erases => footprint = eraser::aim(self.pen, &self.trail, map),
            Tool::Paint(_) | Tool::Eraser => {
                footprint.squares = aim::brushed(self.pen, &self.trail, map)
            }
            Tool::Wall => footprint.edges.extend(aim::edges_along(&self.trail)),
            Tool::Door => {
                footprint.edges.extend(aim::edges_in_line(aim::onto_a_wall(map, start), end))
            }
            Tool::Room | Tool::RoundRoom => self.aim_room(map, &mut footprint),
            Tool::Corridor => {
                let stretches =
                    shapes::corridor(&self.trail, self.pen.corridor_width, map.dimensions());
                footprint.squares.extend(stretches.into_iter().collect::<Region>().iter());
            }
            Tool::Bevel => footprint
                .corners
                .extend(Some(aim::nearest_corner(end)).filter(|&c| bounds.touches(c))),
            Tool::Select | Tool::Mirror => {}
        }
        footprint
    }

    /// A separate room is its outline, any other its squares. A round one has bevels on its steps.
    fn aim_room(&self, map: &Map, footprint: &mut Footprint) {
        let ((start, end), dimensions) = (self.ends(), map.dimensions());
        let (area, is_round) = (aim::room(start, end), self.pen.tool == Tool::RoundRoom);
        let mut squares = SquareSet::new(dimensions);
        if is_round {
            squares.extend(shapes::round(area));
            let inland = area.intersection(dimensions.area().grown(-1));
            footprint.corners.extend(inland.corners().filter(|corner| {
                corner.squares().into_iter().filter(|&at| squares.contains(at)).count() % 2 == 1
            }));
        } else {
            squares.extend(area.squares());
        }
        if self.pen.overlap == Overlap::Separate {
            footprint.edges.extend(outline(&squares));
        } else {
            footprint.squares = squares;
        }
    }

    /// What it acts on, in every mirror image.
    pub fn footprint(&self, map: &Map) -> Footprint {
        let (own, mut all) = (self.aim(map), Footprint::empty(map.dimensions()));
        for image in images(map.symmetry, map.dimensions()) {
            all.add_image_of(&own, image.transform);
        }
        all
    }

    /// The rectangle that it spans on the grid, mirror images aside.
    pub fn extent(&self, map: &Map) -> Option<Area> {
        let Footprint { squares, edges, .. } = self.aim(map);
        let lines = edges.iter().map(|edge| Area::between(edge.ends()[0], edge.ends()[1]));
        squares.iter().map(Area::from).chain(lines).reduce(Area::union)
    }

    pub fn apply(&self, position: &Position) -> Edit {
        let mut position = position.clone();
        let map = &mut position.map;
        let footprint = self.footprint(map);
        // The border is a wall already, and a door in it would lead nowhere.
        let dimensions = map.dimensions();
        let inland = footprint
            .edges
            .iter()
            .filter(|edge| edge.squares().iter().all(|&at| dimensions.contains(at)));
        match self.pen.tool {
            Tool::Zone if self.erases => {
                if let Some(zone) = map.zones.get_mut(self.pen.zone) {
                    zone.squares = zone.squares.difference(&footprint.squares.runs().collect());
                }
            }
            _ if self.erases => eraser::erase(map, &footprint),
            Tool::Zone => self.paint_zone(map),
            Tool::Paint(terrain) => {
                for square in footprint.squares.iter() {
                    map.terrain[square] = terrain;
                }
            }
            Tool::Wall => {
                clear_edges(map, &footprint.edges);
                map.walls.extend(inland);
            }
            Tool::Room | Tool::RoundRoom => {
                match self.pen.overlap {
                    Overlap::Separate => {
                        let doors = map.door_edges();
                        map.walls.extend(inland.filter(|&edge| !doors.contains(edge)));
                    }
                    Overlap::Merge => combine::merge(map, &footprint.squares, Partition::Removed),
                    Overlap::Cut => combine::cut(map, &footprint.squares),
                }
                let outlines = Outlines::of(map);
                map.bevels.extend(footprint.corners.iter().filter(|&&it| outlines.turns_at(it)));
            }
            Tool::Corridor => combine::merge(map, &footprint.squares, Partition::Pierced),
            Tool::Mirror => return Mirror::at(self.ends().1, map).apply(&position),
            Tool::Door => {
                for run in Run::joining(inland) {
                    add_door(map, Door::new(run));
                }
            }
            Tool::Bevel
                if footprint.corners.first().is_some_and(|first| map.bevels.contains(first)) =>
            {
                for corner in &footprint.corners {
                    map.bevels.remove(corner);
                }
            }
            Tool::Bevel => map.bevels.extend(&footprint.corners),
            Tool::Eraser | Tool::Select => {}
        }
        position.into()
    }

    /// A zone that is painted without being added first is the Rebels' setup.
    fn paint_zone(&self, map: &mut Map) {
        let squares: Region = self.aim(map).squares.runs().collect();
        if squares.is_empty() {
            return;
        }
        let first = Zone { kind: ZoneKind::Setup, side: Some(Side::Rebel), ..Zone::default() };
        let chosen = (self.pen.zone < map.zones.len()).then_some(self.pen.zone);
        if let Some(own) = chosen.or_else(|| add_zone(map, first)) {
            extend_zone(map, own, &squares, &images(map.symmetry, map.dimensions()));
        }
    }
}

/// Keeps a drag that runs far off the map from costing time.
fn within_reach(spot: Spot) -> Spot {
    spot.map(|value| value.clamp(-2.0, Dimensions::MAX_SIDE as f32 + 2.0))
}
