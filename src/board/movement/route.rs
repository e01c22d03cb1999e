//! Routes to one place: the cheapest, the safest, or the reason that there is none.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::{Allowance, Mover, Reach};
use crate::board::{Board, Misfit, Piece};
use crate::grid::{Area, Edge, Square};
use crate::map::{FigureId, Traits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stride {
    /// The squares that the figure is on afterwards: its core's alone while it squeezes.
    pub to: Area,
    pub cost: u32,
    /// The enemies who get their attack of opportunity just before this step.
    pub provokes: Vec<FigureId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub start: Area,
    pub steps: Vec<Stride>,
}

impl Route {
    pub const fn staying(start: Area) -> Self {
        Self { start, steps: Vec::new() }
    }

    pub fn cost(&self) -> u32 {
        self.steps.iter().map(|step| step.cost).sum()
    }

    /// Each place that the figure is on, both ends included.
    pub fn places(&self) -> impl Iterator<Item = Area> {
        std::iter::once(self.start).chain(self.steps.iter().map(|step| step.to))
    }

    pub fn end(&self) -> Area {
        self.steps.last().map_or(self.start, |step| step.to)
    }

    pub fn provokes(&self) -> impl Iterator<Item = FigureId> {
        self.steps.iter().flat_map(|step| step.provokes.iter().copied())
    }

    /// Adds steps. Each enemy gets one attack of opportunity in a turn.
    pub fn extend(&mut self, steps: impl IntoIterator<Item = Stride>) {
        let mut spent: Vec<FigureId> = self.provokes().collect();
        for mut step in steps {
            step.provokes.retain(|enemy| !spent.contains(enemy));
            spent.extend(&step.provokes);
            self.steps.push(step);
        }
    }
}

/// Why a move can't end somewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impasse {
    Misfit(Misfit),
    /// It could if these doors were open.
    ShutDoors(Vec<usize>),
    /// It could but for enemies and pits.
    EnemiesOrPits,
    Walls,
}

/// A way from one node to the destination, found by working backward.
struct Tail {
    node: usize,
    cost: u32,
    provoked: usize,
    /// The enemies provoked that an earlier part of the route could also meet.
    shared: Vec<FigureId>,
    /// The tail that remains after its first step.
    rest: Option<usize>,
}

impl Tail {
    /// Whether this is at least as good as `other`, whatever comes before them.
    fn dominates(&self, other: &Self) -> bool {
        let at_risk = other.shared.iter().filter(|enemy| !self.shared.contains(enemy)).count();
        self.cost <= other.cost && self.provoked + at_risk <= other.provoked
    }
}

impl Reach<'_> {
    /// Of the cheapest routes over to `to`, one that provokes fewest, and always the same one.
    pub fn cheapest_route(&self, to: Square) -> Option<Route> {
        self.safest_route(to, self.cost_to(to)?, &[])
    }

    /// A cheapest route to `to` in a reach that has several starts and no enemies.
    pub fn route_from_nearest_start(&self, to: Square) -> Option<Route> {
        let footprint = |node: usize| self.nodes[node].stance.footprint(self.mover.piece.size);
        let (mut node, mut steps) = (self.node_at(to)?, Vec::new());
        while self.nodes[node].cost > 0 {
            let cheapest = (self.arrivals(node))
                .filter(|it| self.nodes[it.from].cost + it.cost == self.nodes[node].cost);
            let arrival = cheapest.max_by_key(|it| it.cost)?;
            steps.push(Stride { to: footprint(node), cost: arrival.cost, provokes: Vec::new() });
            node = arrival.from;
        }
        steps.reverse();
        Some(Route { start: footprint(node), steps })
    }

    /// A route to the same place that provokes fewer, within the least allowance that has one.
    pub fn safer_than(&self, route: &Route) -> Option<Route> {
        let attacks = route.provokes().count();
        let budgets = Allowance::ALL.map(|allowance| allowance.squares(self.mover.piece.traits));
        let budgets = budgets.into_iter().filter(|&budget| attacks > 0 && budget > route.cost());
        let mut routes =
            budgets.filter_map(|budget| self.safest_route(route.end().at(), budget, &[]));
        routes.find(|other| other.provokes().count() < attacks)
    }

    /// Of the routes that cost at most `budget`, the cheapest of those that provoke fewest.
    /// The enemies in `spent` have had their attack already.
    pub fn safest_route(&self, to: Square, budget: u32, spent: &[FigureId]) -> Option<Route> {
        let end = self.node_at(to).filter(|&end| self.nodes[end].cost <= budget)?;
        let mut first_met: BTreeMap<FigureId, u32> = BTreeMap::new();
        let mut threats = vec![Vec::new(); self.nodes.len()];
        for (node, threat) in self.nodes.iter().zip(&mut threats).filter(|(n, _)| n.cost < budget) {
            *threat = self.mover.provoked(node.stance);
            threat.retain(|enemy| !spent.contains(enemy));
            for &enemy in &*threat {
                let cost = first_met.entry(enemy).or_insert(node.cost);
                *cost = node.cost.min(*cost);
            }
        }

        let mut tails =
            vec![Tail { node: end, cost: 0, provoked: 0, shared: Vec::new(), rest: None }];
        let mut settled: Vec<Vec<usize>> = vec![Vec::new(); self.nodes.len()];
        // Ties go to the fewest steps, which makes diagonals of staircases.
        let mut frontier = BinaryHeap::from([Reverse((0, 0, 0, 0))]);
        while let Some(Reverse((_, _, length, index))) = frontier.pop() {
            let node = tails[index].node;
            if node == 0 {
                return Some(self.route_along(&tails, index, &threats));
            }
            if settled[node].iter().any(|&other| tails[other].dominates(&tails[index])) {
                continue;
            }
            settled[node].push(index);
            for arrival in self.arrivals(node) {
                let tail = &tails[index];
                let cost = tail.cost + arrival.cost;
                if self.nodes[arrival.from].cost + cost > budget {
                    continue;
                }
                let mut shared = tail.shared.clone();
                let threats = self.threats_on(&threats, arrival.from, node);
                shared.extend(threats.iter().filter(|enemy| !tail.shared.contains(enemy)));
                let provoked = tail.provoked + shared.len() - tail.shared.len();
                // Forgetting enemies that can't be met again keeps the number of tails small.
                shared.retain(|enemy| first_met[enemy] + cost < budget);
                frontier.push(Reverse((provoked, cost, length + 1, tails.len())));
                tails.push(Tail { node: arrival.from, cost, provoked, shared, rest: Some(index) });
            }
        }
        None
    }

    /// Of the enemies that threaten each node, those that one step provokes.
    fn threats_on<'t>(
        &self,
        threats: &'t [Vec<FigureId>],
        from: usize,
        to: usize,
    ) -> &'t [FigureId] {
        let footprint = |node: usize| self.nodes[node].stance.footprint(self.mover.piece.size);
        let is_safe =
            threats[from].is_empty() || !self.mover.provokes(footprint(from), footprint(to));
        if is_safe { &[] } else { &threats[from] }
    }

    fn route_along(&self, tails: &[Tail], whole: usize, threats: &[Vec<FigureId>]) -> Route {
        let piece = self.mover.piece;
        let tails: Vec<&Tail> =
            std::iter::successors(Some(&tails[whole]), |tail| Some(&tails[tail.rest?])).collect();
        let mut route = Route::staying(piece.space());
        route.extend(tails.windows(2).map(|pair| Stride {
            to: self.nodes[pair[1].node].stance.footprint(piece.size),
            cost: pair[0].cost - pair[1].cost,
            provokes: self.threats_on(threats, pair[0].node, pair[1].node).to_vec(),
        }));
        route
    }
}

impl Board {
    /// Rules on a move that ends at `to` and passes over each of `waypoints` on the way.
    pub fn route(&self, piece: Piece, waypoints: &[Square], to: Square) -> Result<Route, Impasse> {
        self.fit(piece.moved_to(to)).map_err(Impasse::Misfit)?;
        self.route_over(piece, waypoints.iter().copied().chain([to]))
    }

    /// The route that takes a cheapest way to each of `waypoints` in turn.
    pub fn route_over(
        &self,
        piece: Piece,
        waypoints: impl IntoIterator<Item = Square>,
    ) -> Result<Route, Impasse> {
        let mut route = Route::staying(piece.space());
        for to in waypoints {
            let piece = piece.moved_to(route.end().at());
            let spent: Vec<FigureId> = route.provokes().collect();
            let reach = self.reach_as_far_as(piece, to);
            let leg = reach.cost_to(to).and_then(|cost| reach.safest_route(to, cost, &spent));
            route.extend(leg.ok_or_else(|| self.impasse(piece, to))?.steps);
        }
        Ok(route)
    }

    /// A reach that holds `to` if any does. Most moves are short, so it looks nearby first.
    fn reach_as_far_as(&self, piece: Piece, to: Square) -> Reach<'_> {
        let nearby = Mover::new(self, piece).reach_within(2 * (to - piece.at).steps() + 8);
        if nearby.cost_to(to).is_some() { nearby } else { Mover::new(self, piece).reach() }
    }

    fn impasse(&self, piece: Piece, to: Square) -> Impasse {
        let opened = self.with_doors(|_| true);
        if let Some(route) = opened.reach_as_far_as(piece, to).cheapest_route(to) {
            return Impasse::ShutDoors(self.shut_doors_on(&route));
        }
        let flier =
            Piece { traits: Traits { flight: true, elusive: true, ..piece.traits }, ..piece };
        match opened.reach_as_far_as(flier, to).cost_to(to) {
            Some(_) => Impasse::EnemiesOrPits,
            None => Impasse::Walls,
        }
    }

    fn shut_doors_on(&self, route: &Route) -> Vec<usize> {
        let sweeps = route.places().zip(route.places().skip(1)).map(|(from, to)| from.union(to));
        let crossed =
            sweeps.flat_map(Area::inner_edges).filter(|&edge: &Edge| self.walls().contains(edge));
        self.map().doors_on(crossed)
    }
}
