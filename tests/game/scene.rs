//! A game set up in a line or two, with figures named by the squares that they start on.

use std::ops::Deref;

use coverline::ability::{Ability, Effect};
use coverline::files::MapFile;
use coverline::game::{
    Aim, Attack, Command, Decision, Die, Forecast, Game, Means, Override, Setup, Table, Target,
    Unit, UnitId, words,
};
use coverline::grid::Square;
use coverline::map::{AbilityKind, Position, Side, Size};
use coverline::roster::{Card, ShortForm, Squad, read_abilities};

pub fn at(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

/// A figure to be: 50 Hit Points, Defense 15, Attack +5 and Damage 10 unless told otherwise.
#[derive(Clone)]
pub struct Figure {
    pub start: &'static str,
    side: Side,
    pub card: Card,
}

pub fn rebel(start: &'static str, abilities: &str) -> Figure {
    let card = Card {
        name: start.into(),
        faction: Card::FRINGE.into(),
        cost: 10,
        hit_points: 50,
        defense: 15,
        attack: 5,
        damage: 10,
        ..Card::default()
    };
    Figure { start, side: Side::Rebel, card }.and(abilities)
}

pub fn imperial(start: &'static str, abilities: &str) -> Figure {
    Figure { side: Side::Imperial, ..rebel(start, abilities) }
}

impl Figure {
    pub fn with(mut self, change: impl FnOnce(&mut Card)) -> Self {
        change(&mut self.card);
        self
    }

    /// With these abilities too. One with `!` before it is switched to by hand.
    pub fn and(mut self, abilities: &str) -> Self {
        for name in abilities.split(';') {
            for ability in read_abilities(name.trim().trim_start_matches('!')) {
                self.card
                    .customise(&ability, |custom| custom.by_hand = name.trim().starts_with('!'));
                self.card.abilities.push(ability);
            }
        }
        self
    }

    /// With the name and the numbers that its abilities need from the printed card.
    pub fn given(mut self, name: &str, numbers: &[u16]) -> Self {
        for ability in self.card.needs().cloned().collect::<Vec<_>>() {
            self.card.customise(&ability, |custom| {
                (custom.details.names, custom.details.numbers) =
                    (vec![name.into()], numbers.into());
            });
        }
        self
    }

    pub fn of(self, faction: &str) -> Self {
        self.with(|card| card.faction = faction.into())
    }

    pub fn damage(self, damage: u16) -> Self {
        self.with(|card| card.damage = damage)
    }

    pub fn commanding_all(self, written: &str) -> Self {
        self.with(|card| card.effects = effects(written))
    }

    pub fn force(self, points: u16) -> Self {
        self.with(|card| card.force = points)
    }

    pub fn frail(self) -> Self {
        self.with(|card| card.hit_points = 10)
    }

    pub fn large(self) -> Self {
        self.with(|card| card.size = Size::Large)
    }

    pub fn named(self, name: &str) -> Self {
        self.with(|card| card.name = name.into())
    }

    /// With a commander effect in the short form, written as in a card file.
    pub fn commanding(self, effect: &str) -> Self {
        let effect: ShortForm = toml::from_str(&effect.replace("; ", "\n")).unwrap();
        self.with(|card| card.commander = Some(effect))
    }
}

/// Effects as in a card file, with `;` between keys and `|` between effects.
pub fn effects(written: &str) -> Vec<Effect> {
    written
        .split(" | ")
        .map(|effect| toml::from_str(&effect.replace("; ", "\n")).unwrap())
        .collect()
}

pub fn kind(ability: &str) -> AbilityKind {
    Ability::from_name(ability).kind().unwrap()
}

/// An open map of 30 by 20, with `more` added to its file.
pub fn map(more: &str) -> Position {
    let rows = vec![format!("\"{}\"", ".".repeat(30)); 20].join(",");
    MapFile::parse(&format!("format = 1\nterrain = [{rows}]\n{more}")).unwrap().position
}

/// A wall from top to bottom between columns E and F, with a door beside E3.
pub const DOORWAY: &str =
    "walls = [[[5, 0], [5, 2]], [[5, 3], [5, 20]]]\n[[doors]]\nfrom = [5, 2]\nto = [5, 3]";

pub fn setup(position: &Position, figures: &[Figure]) -> Setup {
    let squad = |side| Squad {
        name: String::new(),
        cards: figures
            .iter()
            .filter(|figure| figure.side == side)
            .map(|figure| figure.card.clone())
            .collect(),
    };
    Setup::new(position, Side::ALL.map(squad))
}

#[derive(Clone)]
pub struct Scene {
    pub game: Game,
    starts: Vec<&'static str>,
}

/// The first figure's turn, on an open map.
pub fn turn(figures: &[Figure]) -> Scene {
    turn_on(&map(""), figures)
}

pub fn turn_on(position: &Position, figures: &[Figure]) -> Scene {
    let mut scene = phase_on(position, figures);
    scene.activate(figures[0].start);
    scene
}

/// The Rebels' first phase.
pub fn phase_on(position: &Position, figures: &[Figure]) -> Scene {
    let mut scene = Scene::deployed(setup(position, figures), figures);
    scene.pass().initiative();
    scene
}

/// The first figure's attack on the second, before the roll.
pub fn shot(figures: &[Figure]) -> Scene {
    let mut scene = turn(figures);
    scene.attack(figures[1].start);
    scene
}

/// A hit on the second figure.
pub fn hit(figures: &[Figure]) -> Scene {
    let mut scene = shot(figures);
    scene.roll(15);
    scene
}

/// The end of the setup, on an open map.
pub fn deployed(figures: &[Figure]) -> Scene {
    Scene::deployed(setup(&map(""), figures), figures)
}

impl Scene {
    pub fn deployed(setup: Setup, figures: &[Figure]) -> Self {
        let mut figures = figures.to_vec();
        figures.sort_by_key(|figure| figure.side);
        let starts = figures.iter().map(|figure| figure.start).collect();
        let mut scene = Self { game: Game::new(setup).unwrap(), starts };
        for figure in figures {
            scene.overrule(Override::Place(scene.id(figure.start), at(figure.start)));
        }
        scene
    }

    pub fn id(&self, start: &str) -> UnitId {
        UnitId(self.starts.iter().position(|&other| other == start).unwrap())
    }

    pub fn unit(&self, start: &str) -> &Unit {
        &self.state()[self.id(start)]
    }

    pub fn hit_points<const N: usize>(&self, starts: [&str; N]) -> [u16; N] {
        starts.map(|start| self.unit(start).hit_points)
    }

    pub fn activated<const N: usize>(&self, starts: [&str; N]) -> [bool; N] {
        starts.map(|start| self.unit(start).activated)
    }

    /// The Attack, Defense and Damage that an attack would have now.
    pub fn numbers_of(&self, attacker: &str, target: &str) -> (i32, i32, u16) {
        let aim = Aim { unit: self.id(attacker), target: self.id(target), means: Means::Attack };
        let forecast = self.forecast(&Attack::new(aim));
        (forecast.attack(), forecast.defense(), forecast.damage())
    }

    pub fn on_using(&self, ability: &str, target: &str) -> &'static str {
        self.on_use(kind(ability), target)
    }

    #[track_caller]
    pub fn uses(&mut self, ability: &str, target: &str) -> &mut Self {
        self.invoke(kind(ability), target)
    }

    #[track_caller]
    pub fn put(&mut self, start: &str, on: &str) -> &mut Self {
        self.play(Command::Place(self.id(start), at(on)))
    }

    /// Lets the round's last figure pass, and gives the Rebels the next round's first phase.
    #[track_caller]
    pub fn next_round(&mut self, last: &str) -> &mut Self {
        self.activate(last).pass().initiative()
    }

    pub fn place_of(&self, start: &str) -> Option<Square> {
        self.unit(start).space.map(|space| space.at())
    }

    #[track_caller]
    pub fn play(&mut self, command: Command) -> &mut Self {
        if let Err(refusal) = self.game.play(&command) {
            panic!("{command:?} was refused: {refusal:?}");
        }
        self
    }

    /// The id of the message that refuses a command, or "accepted".
    pub fn ruling(&self, command: Command) -> &'static str {
        self.check(&command).map_or_else(|why| words::refusal(self, &why).id(), |()| "accepted")
    }

    pub fn on_move(&self, to: &str) -> &'static str {
        self.ruling(Command::move_to(at(to)))
    }

    pub fn on_attack(&self, target: &str) -> &'static str {
        self.ruling(Command::Attack(self.id(target)))
    }

    pub fn on_use(&self, ability: AbilityKind, target: &str) -> &'static str {
        self.ruling(self.usage(ability, target))
    }

    /// An empty `target` is none.
    fn usage(&self, ability: AbilityKind, target: &str) -> Command {
        Command::Use(
            ability.into(),
            if target.is_empty() { Target::Nothing } else { Target::Unit(self.id(target)) },
        )
    }

    /// The id of the question that the game waits on.
    pub fn asks(&self) -> &'static str {
        words::prompt(self).id()
    }

    pub fn log(&self) -> Vec<String> {
        self.game.log().concat().iter().map(ToString::to_string).collect()
    }

    #[track_caller]
    pub fn odds(&self) -> Forecast {
        let Decision::Roll(Die::Attack(attack)) = self.decision() else {
            panic!("no attack: {}", self.asks())
        };
        self.forecast(attack)
    }

    /// The waiting attack's Attack, Defense and Damage.
    #[track_caller]
    pub fn numbers(&self) -> (i32, i32, u16) {
        let forecast = self.odds();
        (forecast.attack(), forecast.defense(), forecast.damage())
    }

    #[track_caller]
    pub fn initiative(&mut self) -> &mut Self {
        self.roll(20).roll(1).play(Command::Start(Side::Rebel))
    }

    #[track_caller]
    pub fn activate(&mut self, start: &str) -> &mut Self {
        self.play(Command::Activate(self.id(start)))
    }

    #[track_caller]
    pub fn go(&mut self, to: &str) -> &mut Self {
        self.play(Command::move_to(at(to)))
    }

    #[track_caller]
    pub fn attack(&mut self, target: &str) -> &mut Self {
        self.play(Command::Attack(self.id(target)))
    }

    #[track_caller]
    pub fn invoke(&mut self, ability: AbilityKind, target: &str) -> &mut Self {
        self.play(self.usage(ability, target))
    }

    #[track_caller]
    pub fn pick(&mut self, start: &str) -> &mut Self {
        self.play(Command::Pick(self.id(start)))
    }

    #[track_caller]
    pub fn roll(&mut self, die: u8) -> &mut Self {
        self.play(Command::Roll(die))
    }

    #[track_caller]
    pub fn pass(&mut self) -> &mut Self {
        self.play(Command::Pass)
    }

    #[track_caller]
    pub fn overrule(&mut self, change: Override) -> &mut Self {
        self.play(Command::Override(change))
    }

    #[track_caller]
    pub fn wound(&mut self, start: &str, left: u16) -> &mut Self {
        self.overrule(Override::HitPoints(self.id(start), left))
    }
}

impl Deref for Scene {
    type Target = Table;
    fn deref(&self) -> &Table {
        self.game.table()
    }
}
