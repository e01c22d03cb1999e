//! The one thing that a game waits for, and the commands that would answer it.

use super::task::Task;
use super::{Attack, Command, Dice, Outcome, Put, Reaction, Refusal, Reserves, Save};
use super::{State, Table, UnitId};
use crate::map::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision<'a> {
    /// This side has yet to say that it is ready. Until both are, any figure may be placed.
    Deploy(Side),
    Roll(Die<'a>),
    /// Which of its two initiative dice a side keeps, when the lower would bring Reserves.
    KeepDie(Side),
    /// This side won the initiative.
    ChooseStarter(Side),
    Reserves(&'a Reserves),
    Activate(Side),
    Act(UnitId),
    React(&'a Reaction),
    Put(&'a Put),
    HoldDoor(UnitId),
    /// A move besides that of its turn.
    ExtraMove(UnitId),
    /// The game was saved at a question that these rules would not ask.
    Continue,
    Over(Outcome),
}

impl Decision<'_> {
    /// The figure that it is about, which may be out of its turn.
    pub fn figure(self) -> Option<UnitId> {
        match self {
            Self::Roll(Die::Attack(attack)) => Some(attack.aim.unit),
            Self::Roll(Die::Save(save)) => Some(save.unit),
            Self::React(reaction) => reaction.action().map(|action| action.unit),
            Self::Reserves(reserves) => Some(reserves.unit),
            Self::Put(put) => Some(put.by),
            Self::Act(unit) | Self::HoldDoor(unit) | Self::ExtraMove(unit) => Some(unit),
            _ => None,
        }
    }

    /// The side that must answer. `None` once the game is over.
    pub fn side(self, state: &State) -> Option<Side> {
        match self {
            Self::Deploy(side)
            | Self::Roll(Die::Initiative(side))
            | Self::KeepDie(side)
            | Self::ChooseStarter(side)
            | Self::Activate(side) => Some(side),
            Self::Continue => Some(state.phase.map_or(Side::Rebel, |phase| phase.side)),
            _ => self.figure().map(|unit| state[unit].side),
        }
    }
}

/// What a d20 is rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die<'a> {
    Initiative(Side),
    Attack(&'a Attack),
    Save(&'a Save),
}

impl Table {
    pub fn decision(&self) -> Decision<'_> {
        match self.state.outcome {
            Some(outcome) => Decision::Over(outcome),
            None if self.asks => self.question().unwrap_or(Decision::Continue),
            None => Decision::Continue,
        }
    }

    /// What the present task would ask of the players.
    fn question(&self) -> Option<Decision<'_>> {
        match *self.task() {
            Task::Deploy => Some(Decision::Deploy(Side::Rebel)),
            Task::DeployLast => Some(Decision::Deploy(Side::Imperial)),
            Task::Initiative(ref rolls) => {
                self.next_to_roll(rolls).map(Die::Initiative).map(Decision::Roll)
            }
            Task::Compare(ref rolls) => self.side_to_keep_a_die(rolls).map(Decision::KeepDie),
            Task::ChooseStarter(side) => Some(Decision::ChooseStarter(side)),
            Task::Reserves(ref reserves) => Some(Decision::Reserves(reserves)),
            Task::Activate => self.side_to_activate().map(Decision::Activate),
            Task::Act => self.actor().map(Decision::Act),
            Task::Attack(ref attack) => Some(Decision::Roll(Die::Attack(attack))),
            Task::Save(ref save) => Some(Decision::Roll(Die::Save(save))),
            Task::React(ref reaction) => Some(Decision::React(reaction)),
            Task::Put(ref put) => Some(Decision::Put(put)),
            Task::HoldDoor(unit) => Some(Decision::HoldDoor(unit)),
            Task::ExtraMove { unit, .. } => Some(Decision::ExtraMove(unit)),
            Task::FreeMove(free) => Some(Decision::ExtraMove(free.unit)),
            _ => None,
        }
    }

    /// Whether the present task leaves the players a choice or a die to roll.
    pub(super) fn needs_the_players(&self) -> bool {
        match self.question() {
            None => false,
            Some(Decision::Act(unit)) => self.can_act(unit),
            Some(Decision::Roll(Die::Attack(attack))) => self.needs_roll(attack),
            Some(Decision::Roll(Die::Save(save))) => self.needs_save(save),
            Some(Decision::React(reaction)) => self.is_a_choice(reaction),
            Some(Decision::Put(put)) => self.put_squares(put).len() > 1,
            Some(Decision::HoldDoor(unit)) => !self.door_holds(unit).is_empty(),
            Some(Decision::ExtraMove(_)) => self.squares_left() > 0,
            Some(_) => true,
        }
    }

    /// The commands that would answer the present decision, other than those that bring a card.
    pub fn offers(&self) -> Vec<Command> {
        let mut offers = Vec::new();
        match self.decision() {
            Decision::Roll(_) => offers.extend((1..=Dice::SIDES).map(Command::Roll)),
            Decision::Act(_) | Decision::ExtraMove(_) => {
                offers.extend(self.destinations().into_iter().map(|(to, _)| Command::move_to(to)));
            }
            Decision::Deploy(_) | Decision::Reserves(_) | Decision::Put(_) => {
                for unit in self.state.ids() {
                    offers.extend(self.places(unit).into_iter().map(|at| Command::Place(unit, at)));
                }
                offers.extend(self.accepts(&Command::Ready).then_some(Command::Ready));
            }
            _ => {}
        }
        offers.extend(self.options());
        offers
    }

    /// The [`offers`](Self::offers) that are not squares or numbers.
    pub fn options(&self) -> Vec<Command> {
        let mut options: Vec<Command> = match (self.decision(), self.task()) {
            (Decision::KeepDie(side), Task::Compare(rolls)) => {
                rolls[side as usize].iter().copied().map(Command::KeepDie).collect()
            }
            (Decision::ChooseStarter(side), _) => {
                vec![Command::Start(side), Command::Start(side.opponent())]
            }
            (Decision::Activate(side), _) => self.ready(side).map(Command::Activate).collect(),
            (Decision::Act(unit), _) => self.actions(unit).collect(),
            (Decision::Roll(Die::Attack(attack)), _) => self.attack_options(attack),
            (Decision::React(reaction), _) => {
                self.candidates(reaction).into_iter().map(Command::Pick).collect()
            }
            (Decision::HoldDoor(unit), _) => self.door_holds(unit),
            (Decision::ExtraMove(_), _) if self.accepts(&Command::CheckDoors) => {
                vec![Command::CheckDoors]
            }
            _ => Vec::new(),
        };
        options.extend(self.accepts(&Command::Pass).then_some(Command::Pass));
        options
    }

    /// Says whether a command would be accepted, and if not, why.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.answer(command).map(drop)
    }

    pub fn accepts(&self, command: &Command) -> bool {
        self.check(command).is_ok()
    }
}
