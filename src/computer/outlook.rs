//! What a square is worth to one figure that ends its turn there, apart from its attacks.

use std::cell::OnceCell;

use super::Why;
use super::pulls::{Bond, Centre, Pull, bonds, centre, fight};
use super::survey::{Post, Survey};
use super::worth::{self, Worth, percent};
use crate::board::Piece;
use crate::game::UnitId;
use crate::grid::Square;

pub struct Outlook<'a> {
    survey: &'a Survey<'a>,
    unit: UnitId,
    pub piece: Piece,
    /// To the enemies, or else to the allies of a figure that can't fight.
    fight: Option<Pull>,
    centre: Option<Centre>,
    /// The commanders or followers that it should stay near.
    bonds: Vec<Bond>,
    /// For each enemy, the most that it could do to another figure.
    distractions: Vec<(UnitId, OnceCell<Worth>)>,
}

impl<'a> Outlook<'a> {
    /// `None` if the figure is not on the map.
    pub fn new(survey: &'a Survey<'a>, unit: UnitId) -> Option<Self> {
        let (table, post) = (survey.table, survey.post(unit)?);
        let piece = Piece { size: table[unit].card.size, ..post.piece };
        Some(Self {
            survey,
            unit,
            piece,
            fight: fight(survey, unit, piece),
            centre: centre(survey, unit, piece),
            bonds: bonds(survey, unit),
            distractions: table.enemies(unit).map(|enemy| (enemy, OnceCell::new())).collect(),
        })
    }

    /// A shooter with a target has little need to come nearer.
    pub fn has_a_target(&mut self) {
        if let Some(fight) = &mut self.fight
            && !self.piece.traits.melee
        {
            fight.near = u32::MAX;
        }
    }

    fn for_the_fight(&self, at: Square) -> Worth {
        self.fight.as_ref().map_or(0, |pull| pull.at(at))
    }

    fn for_the_centre(&self, at: Square) -> Worth {
        let Some(Centre { pull, holding }) = &self.centre else { return 0 };
        pull.at(at) + if pull.costs[at] == 0 { *holding } else { 0 }
    }

    fn for_command(&self, at: Square) -> Worth {
        let space = self.piece.size.space(at);
        self.bonds.iter().filter(|bond| bond.ranges.to(space).is_some()).map(|it| it.worth).sum()
    }

    /// All but the danger.
    pub fn promise(&self, at: Square) -> Worth {
        self.for_the_fight(at) + self.for_the_centre(at) + self.for_command(at)
    }

    /// What its side stands to lose by its being there. An enemy that has as good a target already
    /// adds little.
    pub fn exposure(&self, at: Square) -> Worth {
        let (survey, piece) = (self.survey, self.piece.moved_to(at));
        let seen = &survey.table.layout().walls().seen_from(piece.space());
        let mut danger = 0;
        for (enemy, distraction) in &self.distractions {
            let threat = survey.threat(*enemy, Post { unit: self.unit, piece, seen });
            if threat > 0 {
                let other =
                    distraction.get_or_init(|| survey.greatest_threat(*enemy, Some(self.unit)));
                let shared = percent(threat.min(*other), survey.style.shared);
                danger += survey.timely(*enemy, threat - shared);
            }
        }
        danger.min(worth::defeat(&survey.table[self.unit]))
    }

    /// A figure that falls before the round's end scores nothing.
    pub fn centre_at_risk(&self, at: Square, exposure: Worth) -> Worth {
        let (table, figure) = (self.survey.table, &self.survey.table[self.unit]);
        let is_last = table.ready(figure.side.opponent()).next().is_none();
        let held = self.centre.as_ref().filter(|centre| !is_last && centre.pull.costs[at] == 0);
        let at_stake = held.map_or(0, |centre| percent(centre.holding, self.survey.style.caution));
        at_stake * exposure / worth::defeat(figure).max(1)
    }

    /// Its exposure, as far as it cares.
    pub fn danger(&self, at: Square) -> Worth {
        let exposure = self.exposure(at);
        percent(exposure, self.survey.style.caution) + self.centre_at_risk(at, exposure)
    }

    pub fn worth(&self, at: Square) -> Worth {
        self.promise(at) - self.danger(at)
    }

    /// What it gains most by going there.
    pub fn why(&self, to: Square) -> Why {
        let from = self.piece.at;
        let holds = self.centre.as_ref().is_some_and(|centre| centre.pull.costs[to] == 0);
        let gains = [
            (self.for_the_fight(to), Why::ClosesIn),
            (
                self.for_the_centre(to) - self.for_the_centre(from),
                if holds { Why::HoldsTheCentre } else { Why::MakesForTheCentre },
            ),
            (self.for_command(to) - self.for_command(from), Why::CommandRange),
            (self.danger(from) - self.danger(to), Why::Safer),
        ];
        gains.into_iter().max_by_key(|&(gain, _)| gain).map_or(Why::ClosesIn, |(_, why)| why)
    }
}
