//! One click or drag with a drawing tool.

use super::aim::{self, Footprint};
use super::reshape::{add_door, clear_edges};
use super::{Brush, Edit, Pen, Tool};
use crate::grid::{Area, Dimensions, Edge, Region, Run};
use crate::map::{Door, Map, Position, Side, Terrain, Zone, ZoneKind};
use crate::scene::{Spot, nearest_edge, square_at};

/// How near, in squares, the eraser must start to a wall or a bevel to mean it.
const ERASER_REACH: f32 = 0.25;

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
            Tool::Zone => self.brush(map, &mut footprint),
            _ if self.erases => self.aim_eraser(map, &mut footprint),
            Tool::Paint(_) | Tool::Eraser => self.brush(map, &mut footprint),
            Tool::Wall => footprint.edges.extend(aim::edges_along(&self.trail)),
            Tool::Door => {
                footprint.edges.extend(aim::edges_in_line(aim::onto_a_wall(map, start), end))
            }
            Tool::Room => {
                footprint.edges.extend(aim::room(start, end).intersection(bounds).outline())
            }
            Tool::Bevel => footprint
                .corners
                .extend(Some(aim::nearest_corner(end)).filter(|&c| bounds.touches(c))),
            Tool::Select => {}
        }
        footprint
    }

    fn brush(&self, map: &Map, footprint: &mut Footprint) {
        let (start, end) = self.ends();
        match self.pen.brush {
            Brush::Freehand => footprint.squares.extend(aim::squares_along(&self.trail)),
            Brush::Rectangle => footprint.squares.extend(aim::rectangle(start, end).squares()),
            Brush::Fill => {
                let (start, is_zone) = (square_at(start), self.pen.tool == Tool::Zone);
                let belongs = |terrain| {
                    if is_zone {
                        terrain != Terrain::Solid
                    } else {
                        terrain == map.terrain_at(start)
                    }
                };
                footprint.squares = aim::flood(map, start, belongs);
            }
        }
    }

    /// Started on a bevel or a wall, the eraser keeps to those. Otherwise it takes what it covers.
    fn aim_eraser(&self, map: &Map, footprint: &mut Footprint) {
        let (start, end) = self.ends();
        let brush = match self.pen.tool {
            Tool::Room => Brush::Rectangle,
            tool if tool.has_a_brush() => self.pen.brush,
            _ => Brush::Freehand,
        };
        let (corner, (edge, distance)) = (aim::nearest_corner(start), nearest_edge(start));
        let is_near_corner = start.iter().all(|value| (value - value.round()).abs() < ERASER_REACH);
        let is_drawn = |edge| map.walls.contains(edge) || map.door_on(edge).is_some();
        let is_on_wall = (distance < ERASER_REACH && is_drawn(edge))
            || (is_near_corner && Edge::meeting_at(corner).into_iter().any(is_drawn));
        let is_click =
            square_at(start) == square_at(end) && aim::squares_along(&self.trail).len() == 1;
        if is_click && is_near_corner && map.bevels.contains(&corner) {
            footprint.corners.push(corner);
        } else if is_on_wall && (is_click || brush != Brush::Rectangle) {
            footprint.edges.extend(aim::edges_along(&self.trail));
        } else if brush == Brush::Rectangle {
            let area = aim::rectangle(start, end).intersection(map.dimensions().area());
            footprint.squares.extend(area.squares());
            footprint.edges.extend(area.inner_edges());
            footprint
                .corners
                .extend(map.bevels.iter().filter(|&&bevel| area.grown(-1).touches(bevel)));
        } else if brush == Brush::Fill {
            self.brush(map, footprint);
        } else {
            let squares = aim::squares_along(&self.trail);
            footprint.edges.extend(squares.windows(2).map(|pair| Edge::between(pair[0], pair[1])));
            footprint.squares.extend(squares);
        }
    }

    /// What it acts on, in every mirror image.
    pub fn footprint(&self, map: &Map) -> Footprint {
        let (own, mut all) = (self.aim(map), Footprint::empty(map.dimensions()));
        for image in self.pen.symmetry.images(map.dimensions()) {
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
            _ if self.erases => erase(map, &footprint),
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
            Tool::Room => {
                let doors = map.door_edges();
                map.walls.extend(inland.filter(|&edge| !doors.contains(edge)));
            }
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

    /// The mirror image of one side's setup zone is the other side's.
    fn paint_zone(&self, map: &mut Map) {
        let squares: Region = self.aim(map).squares.runs().collect();
        let own = if self.pen.zone < map.zones.len() {
            self.pen.zone
        } else if !squares.is_empty()
            && let Some(added) = add_zone(map, Zone::default())
        {
            added
        } else {
            return;
        };
        for image in self.pen.symmetry.images(map.dimensions()) {
            let (kind, side) = (map.zones[own].kind, map.zones[own].side.map(Side::opponent));
            let index = if image.is_opposite && kind == ZoneKind::Setup && side.is_some() {
                let theirs =
                    map.zones.iter().position(|zone| zone.kind == kind && zone.side == side);
                theirs.or_else(|| add_zone(map, Zone { kind, side, ..Zone::default() }))
            } else {
                Some(own)
            };
            if let Some(index) = index {
                let added = squares.transformed(image.transform, map.dimensions().area());
                map.zones[index].squares = map.zones[index].squares.union(&added);
            }
        }
    }
}

/// Keeps a drag that runs far off the map from costing time.
fn within_reach(spot: Spot) -> Spot {
    spot.map(|value| value.clamp(-2.0, Dimensions::MAX_SIDE as f32 + 2.0))
}

/// Returns its index, unless the map has all the zones that it may.
pub(super) fn add_zone(map: &mut Map, zone: Zone) -> Option<usize> {
    (map.zones.len() < Map::MAX_ZONES).then(|| {
        map.zones.push(zone);
        map.zones.len() - 1
    })
}

/// Zones lie under everything else, so they go only when there is nothing else to take.
fn erase(map: &mut Map, footprint: &Footprint) {
    let before = map.clone();
    clear_edges(map, &footprint.edges);
    for corner in &footprint.corners {
        map.bevels.remove(corner);
    }
    for square in footprint.squares.iter() {
        map.terrain[square] = Terrain::Floor;
    }
    if *map == before {
        let erased: Region = footprint.squares.runs().collect();
        for zone in &mut map.zones {
            zone.squares = zone.squares.difference(&erased);
        }
    }
}
