//! A network of one-way links, and its minimum cut by Dinic's method.

use std::collections::VecDeque;

#[derive(Clone)]
struct Link {
    to: usize,
    /// How many more paths it can take.
    room: u32,
}

#[derive(Clone)]
pub struct Network {
    /// Each link is followed by its reverse, so that `link ^ 1` is the other of the two.
    links: Vec<Link>,
    leaving: Vec<Vec<usize>>,
}

impl Network {
    pub fn new(nodes: usize) -> Self {
        Self { links: Vec::new(), leaving: vec![Vec::new(); nodes] }
    }

    pub fn add_node(&mut self) -> usize {
        self.leaving.push(Vec::new());
        self.leaving.len() - 1
    }

    pub fn link(&mut self, from: usize, to: usize, room: u32) {
        self.leaving[from].push(self.links.len());
        self.leaving[to].push(self.links.len() + 1);
        self.links.extend([Link { to, room }, Link { to: from, room: 0 }]);
    }

    /// For each node, whether it is on the source's side of the minimum cut nearest the source.
    pub fn cut(mut self, source: usize, sink: usize) -> Vec<bool> {
        loop {
            let distances = self.distances(source, sink);
            if distances[sink].is_none() {
                return distances.iter().map(Option::is_some).collect();
            }
            self.fill_shortest_paths(source, sink, &distances);
        }
    }

    /// The fewest links with room from `source` to each node, as far out as `sink`.
    fn distances(&self, source: usize, sink: usize) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.leaving.len()];
        distances[source] = Some(0);
        let mut frontier = VecDeque::from([(source, 0)]);
        while let Some((node, distance)) = frontier.pop_front()
            && node != sink
        {
            for &link in &self.leaving[node] {
                let Link { to, room } = self.links[link];
                if room > 0 && distances[to].is_none() {
                    distances[to] = Some(distance + 1);
                    frontier.push_back((to, distance + 1));
                }
            }
        }
        distances
    }

    /// Lays paths that only lead outward from the source, until none is left.
    fn fill_shortest_paths(&mut self, source: usize, sink: usize, distances: &[Option<u32>]) {
        // How many of each node's links are known to lead nowhere.
        let mut spent = vec![0; self.leaving.len()];
        let mut path: Vec<usize> = Vec::new();
        loop {
            let node = path.last().map_or(source, |&link| self.links[link].to);
            if node == sink {
                for link in path.drain(..) {
                    self.links[link].room -= 1;
                    self.links[link ^ 1].room += 1;
                }
            } else if let Some(&link) = self.leaving[node].get(spent[node]) {
                let Link { to, room } = self.links[link];
                if room > 0 && distances[to] > distances[node] {
                    path.push(link);
                } else {
                    spent[node] += 1;
                }
            } else if let Some(dead_end) = path.pop() {
                spent[self.links[dead_end ^ 1].to] += 1;
            } else {
                return;
            }
        }
    }
}
