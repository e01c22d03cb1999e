//! How the legend's inks look in this picture, which depends on its printer and its light.
//!
//! The bold lines fall into a few clusters of hue. Each ink moves to the largest cluster that is
//! nearer to it than to any other, and takes that cluster's strength as its usual one.

use std::ops::Range;

use super::colour::{Colour, Hue};
use super::lines::Line;
use super::{Legend, Meaning};

/// The gains of red, green and blue under lamps from warm to cool, and under greenish tubes.
const CASTS: [[f32; 3]; 6] = [
    [1.0, 1.0, 1.0],
    [1.0, 0.92, 0.8],
    [1.0, 0.82, 0.62],
    [0.85, 0.94, 1.0],
    [0.7, 0.86, 1.0],
    [0.86, 1.0, 0.82],
];
/// What a cast must explain better than white light does, in latitudes squared, for its strength.
const CAST_COST: f32 = 2.0;
/// A cast that explains less than the best one by this much may still be the true one.
const PLAUSIBLE: f32 = 0.25;
/// A hue more latitudes than this from an ink is not that ink.
const FURTHEST: f32 = 2.5;
/// A hue that is less than this many latitudes nearer to one meaning than to another may be either.
const CLOSE_CALL: f32 = 0.5;
/// The most latitude that an ink keeps once it has been seen.
const SEEN_LATITUDE: f32 = 15.0;
/// The degrees within which lines draw each other into a cluster.
const CLUSTER_WIDTH: f32 = 8.0;
const FEWEST_IN_CLUSTER: usize = 3;
/// The usual strength of an outline, for each unit of the picture's brightness. In a picture with
/// none the art is not promoted, and a few bold marks don't put the thin lines in the shade.
const USUAL: Range<f32> = 0.25..0.35;
/// The share of the usual strength from which a line is learnt from.
const BOLD: f32 = 0.35;
/// The least share of an ink's usual strength that is asked of a whole line, on any art.
const LEAST_ROOM: f32 = 0.65;
/// How near a line's colour must be to a picked one that is matched by more than its hue.
const SAME_COLOUR: f32 = 0.15;

/// What a line is taken for.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub meaning: Meaning,
    /// Its strength as a share of its ink's usual one, up to 1.
    pub belief: f32,
    /// Another meaning that its hue would suit almost as well.
    pub rival: Option<Meaning>,
}

#[derive(Clone, Copy)]
struct Learnt {
    meaning: Meaning,
    hue: Hue,
    /// The degrees by which a line of it may well be off.
    latitude: f32,
    strength: f32,
    /// Set if the whole cluster lay between two of the legend's meanings.
    rival: Option<Meaning>,
}

impl Learnt {
    fn unseen(meaning: Meaning, hue: Hue, strength: f32) -> Self {
        // The eye calls a wide arc of the wheel green, and only a narrow one yellow or orange.
        let latitude = match hue.0.rem_euclid(360.0) {
            20.0..72.0 => 8.0,
            72.0..160.0 => 24.0,
            160.0..345.0 => 15.0,
            _ => 11.0,
        };
        Self { meaning, hue, latitude, strength, rival: None }
    }

    /// How far `hue` is from this ink, in latitudes.
    fn distance(&self, hue: Hue) -> f32 {
        self.hue.distance(hue) / self.latitude
    }
}

#[derive(Clone)]
pub struct Inks {
    by_hue: Vec<Learnt>,
    /// Greys, which have no hue, and colours of the art, which may share theirs with an outline.
    by_colour: Vec<(Colour, Meaning)>,
}

impl Inks {
    pub fn learn(legend: &Legend, lines: &[Line]) -> Self {
        let usual = usual_strength(lines);
        let is_bold = |line: &&Line| line.strength >= BOLD * usual;
        let bold = lines.iter().filter(is_bold).filter_map(|line| Some((line.hue?, line.strength)));
        let clusters = Cluster::all(&bold.collect::<Vec<_>>());
        let mut fits = CASTS.map(|cast| {
            let inks = Self::under(cast, legend, usual);
            let strength = 1.0 - cast.into_iter().fold(1.0, f32::min);
            (inks.misfit(&clusters) + CAST_COST * strength, inks)
        });
        fits.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (least, best) = &fits[0];
        let mut inks = best.clone();
        // The largest cluster comes last, and so has the last word.
        for cluster in &clusters {
            let Some((index, rival)) = best.nearest(cluster.hue) else { continue };
            let ink = &mut inks.by_hue[index];
            // Yellow under a warm lamp and orange under a cool one look the same.
            let plausible = fits.iter().take_while(|(misfit, _)| *misfit < least + PLAUSIBLE);
            let mut meanings = plausible.filter_map(|(_, other)| other.meaning_of(cluster.hue));
            ink.rival = rival.or_else(|| meanings.find(|&other| other != ink.meaning));
            (ink.hue, ink.latitude) = (cluster.hue, ink.latitude.min(SEEN_LATITUDE));
            // On a poster with magenta walls, red is held to their strength and not to the art's.
            let meaning = ink.meaning;
            for ink in inks.by_hue.iter_mut().filter(|ink| ink.meaning == meaning) {
                ink.strength = cluster.strength.max(usual / 2.0);
            }
        }
        inks
    }

    fn under(cast: [f32; 3], legend: &Legend, strength: f32) -> Self {
        let mut inks = Self { by_hue: Vec::new(), by_colour: Vec::new() };
        let (picked, printed): (Vec<_>, Vec<_>) = legend.inks.iter().partition(|ink| ink.is_picked);
        for &super::Ink { colour, meaning, is_picked } in picked.into_iter().chain(printed) {
            let colour = Colour::from_bytes(colour);
            let hue = if is_picked { colour.hue() } else { colour.tinted(cast).hue() };
            if is_picked && (colour.is_grey() || meaning == Meaning::Nothing) {
                inks.by_colour.push((colour, meaning));
            } else if is_picked
                || inks.by_hue.iter().all(|ink| ink.hue.distance(hue) > CLUSTER_WIDTH)
            {
                inks.by_hue.push(Learnt::unseen(meaning, hue, strength));
            }
        }
        inks
    }

    /// The mean square of the clusters' distances from their inks.
    fn misfit(&self, clusters: &[Cluster]) -> f32 {
        let weight = |cluster: &Cluster| (cluster.count as f32).sqrt();
        let misfits = clusters.iter().map(|cluster| {
            let distances = self.by_hue.iter().map(|ink| ink.distance(cluster.hue));
            weight(cluster) * distances.fold(FURTHEST, f32::min).powi(2)
        });
        misfits.sum::<f32>() / clusters.iter().map(weight).sum::<f32>().max(1.0)
    }

    /// The place in `by_hue` of the ink that `hue` is, and any other meaning that comes close.
    fn nearest(&self, hue: Hue) -> Option<(usize, Option<Meaning>)> {
        let inks = || self.by_hue.iter().enumerate().map(|(at, ink)| (at, ink, ink.distance(hue)));
        let (index, ink, least) = inks().min_by(|a, b| a.2.total_cmp(&b.2))?;
        let rival = inks().find(|it| it.1.meaning != ink.meaning && it.2 < least + CLOSE_CALL);
        (least <= FURTHEST).then_some((index, rival.map(|it| it.1.meaning)))
    }

    fn meaning_of(&self, hue: Hue) -> Option<Meaning> {
        self.nearest(hue).map(|(index, _)| self.by_hue[index].meaning)
    }

    /// `None` for a line that is in none of the inks.
    pub fn read(&self, line: &Line) -> Option<Reading> {
        let is_like = |(colour, _): &&(Colour, Meaning)| colour.distance(line.colour) < SAME_COLOUR;
        if let Some(&(_, meaning)) = self.by_colour.iter().find(is_like) {
            let belief = (line.strength / USUAL.start).min(1.0);
            return Some(Reading { meaning, belief, rival: None });
        }
        let (index, rival) = self.nearest(line.hue?)?;
        let ink = self.by_hue[index];
        // On art of its own hue, even a whole line has less room to stand out.
        let art = (line.colour.vividness() - line.strength).max(0.0);
        let room = (ink.strength - art / 2.0).max(LEAST_ROOM * ink.strength);
        let belief = (line.strength / room).min(1.0);
        Some(Reading { meaning: ink.meaning, belief, rival: rival.or(ink.rival) })
    }
}

/// The strength of an ordinary outline in this picture.
fn usual_strength(lines: &[Line]) -> f32 {
    let mut brightness: Vec<f32> = lines.iter().map(|line| line.colour.brightness()).collect();
    brightness.sort_by(f32::total_cmp);
    let brightest = brightness.get(brightness.len() * 99 / 100).map_or(1.0, |it| it.max(0.3));

    let coloured = lines.iter().filter(|line| line.hue.is_some());
    let mut strengths: Vec<f32> = coloured.map(|line| line.strength).collect();
    strengths.sort_by(f32::total_cmp);
    // A median by the square, so that the many faint lines of the art count for little.
    let mut rest = strengths.iter().map(|strength| strength.powi(2)).sum::<f32>() / 2.0;
    for strength in strengths {
        rest -= strength.powi(2);
        if rest <= 0.0 {
            return strength.clamp(USUAL.start * brightest, USUAL.end * brightest);
        }
    }
    USUAL.start
}

/// Lines of much the same hue.
struct Cluster {
    hue: Hue,
    strength: f32,
    count: usize,
}

impl Cluster {
    /// The peaks of the crowd of `lines` round the wheel, the smallest first.
    fn all(lines: &[(Hue, f32)]) -> Vec<Self> {
        let crowd = |degree: usize| {
            let nearness =
                |hue: Hue| 1.0 - (hue.distance(Hue(degree as f32)) / CLUSTER_WIDTH).powi(2);
            lines.iter().map(|&(hue, strength)| strength * nearness(hue).max(0.0)).sum()
        };
        let crowds: Vec<f32> = (0..360).map(crowd).collect();
        let mut clusters = Vec::new();
        for degree in 0..360 {
            let here = crowds[degree];
            if here <= crowds[(degree + 359) % 360] || here < crowds[(degree + 1) % 360] {
                continue;
            }
            let hue = Hue(degree as f32);
            let members = lines.iter().filter(|line| line.0.distance(hue) < CLUSTER_WIDTH);
            let mut strengths: Vec<f32> = members.map(|line| line.1).collect();
            strengths.sort_by(f32::total_cmp);
            let count = strengths.len();
            if count >= FEWEST_IN_CLUSTER {
                clusters.push(Self { hue, strength: strengths[count / 2], count });
            }
        }
        let size = |cluster: &Self| cluster.count as f32 * cluster.strength.powi(2);
        clusters.sort_by(|a, b| size(a).total_cmp(&size(b)));
        clusters
    }
}
