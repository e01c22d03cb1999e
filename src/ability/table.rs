//! Every ability that the program knows, an entry each.
//!
//! An entry is a name as the cards print it, any remarks, and its effects. In a name, `N` and `+N`
//! stand for its number, and `[+N]` for one that it may go without. In the effects, `n` is that
//! number and `given` is what the user has copied from the card.

use std::sync::Arc;

use super::Change::*;
use super::Condition::*;
use super::Trigger::*;
use super::build::*;
use super::kind::Remark::{self, Needs, Unconfirmed};
use super::{
    Ability, Detail, Details, Effect, Filter as Is, Lasts, Line, Placement, Quantity, Roller, Rule,
    Stat, Who,
};

macro_rules! abilities {
    (|$n:ident, $given:ident|
     $($kind:ident = $heading:literal $(, $remark:expr)* => [$($effect:expr),+];)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum AbilityKind {
            $($kind,)*
        }

        impl AbilityKind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            pub(super) const fn heading(self) -> &'static str {
                match self {
                    $(Self::$kind => $heading,)*
                }
            }

            pub(super) const fn remarks(self) -> &'static [Remark] {
                match self {
                    $(Self::$kind => &[$($remark),*],)*
                }
            }

            #[allow(unused_variables, reason = "few entries use both")]
            pub(super) fn effects_with(self, number: u16, details: &Details) -> Vec<Effect> {
                let entry: fn(u16, &Details) -> Vec<Effect> = match self {
                    $(Self::$kind => |$n, $given| [$(Vec::from($effect)),+].concat(),)*
                };
                entry(number, details)
            }
        }
    };
}

impl From<Effect> for Vec<Effect> {
    fn from(effect: Effect) -> Self {
        vec![effect]
    }
}

use AbilityKind as Kind;

abilities! { |n, given|
    // Labels, and building a squad.
    Unique = "Unique" => [rule(Rule::Unique)];
    CommanderEffect = "Commander Effect" => [rule(Rule::Commander)];
    Droid = "Droid" => [rule(Rule::Droid)];
    Cyborg = "Cyborg" => [rule(Rule::Cyborg)];
    Pilot = "Pilot" => [label("Pilot")];
    Order66 = "Order 66" => [label("Order 66")];
    Trooper = "Trooper" => [label("Trooper")];
    Machinery = "Machinery" => [label("Machinery")];
    ImperialKnight = "Imperial Knight" => [label("Imperial Knight")];
    AlderaanSenator = "Alderaan Senator" => [label("Alderaan Trooper")];
    Dejarik = "Dejarik", Unconfirmed => [label("Dejarik")];
    Wookiee = "Wookiee", Unconfirmed => [label("Wookiee")];
    Gungan = "Gungan", Unconfirmed => [label("Gungan")];
    Ewok = "Ewok", Unconfirmed => [label("Ewok")];
    Ugnaught = "Ugnaught", Unconfirmed => [label("Ugnaught")];
    Trandoshan = "Trandoshan", Unconfirmed => [label("Trandoshan")];
    Ithorian = "Ithorian", Unconfirmed => [label("Ithorian")];
    Soldier = "Soldier", Unconfirmed => [label("Soldier")];
    EliteCloneTrooper = "Elite Clone Trooper", Unconfirmed => [label("Elite Clone Trooper")];
    YuuzhanVongWarrior = "Yuuzhan Vong Warrior", Unconfirmed => [label("Yuuzhan Vong Warrior")];
    IndependentOutfit = "Independent Outfit" => [rule(Rule::AlsoFringe)];
    BlackSun = "Black Sun" => [
        label("Black Sun"),
        has([Grant(Ability::Known(Kind::Grenades, 10))]).when([AtLeast(1, SQUAD
            .line(Line::OnOrOffTheMap).only(Is::Named(vec!["Xizor".into(), "Vigo".into()])))])];
    Rapport = "Rapport", Needs(Detail::NamesAndAmount) =>
        [has([Discount(given.numbers.first().copied().unwrap_or(0), vec![names(given)])])];
    Affinity = "Affinity", Needs(Detail::NamesOrFactions) => [affinity(given)];
    LightTutor = "Light Tutor" =>
        [on(Setup).one(ALLIES).what([Force(1), gain(Lasts::Game, rule(Rule::ForceRating))])];
    DarkMaster = "Dark Master" =>
        [on(Setup).one(ALLIES.only(Is::Unique)).what([gain(Lasts::Game, rule(Rule::DrawsOnGiver))])];
    Emplacement = "Emplacement" =>
        [has([Rule::SetsUpInItsHalf, Rule::Immobile, Rule::Immovable].map(Rule))];

    // Adding figures, and changing sides.
    FringeReinforcements = "Fringe Reinforcements N", Unconfirmed =>
        [has([Reinforce(n, vec![faction("Fringe")])])];
    SeparatistReinforcements = "Separatist Reinforcements N", Unconfirmed =>
        [has([Reinforce(n, vec![faction("Separatist")])])];
    DroidReinforcements = "Droid Reinforcements N", Unconfirmed =>
        [has([Reinforce(n, vec![Is::Droid])])];
    RebelReinforcements = "New Republic/Rebel Reinforcements N", Unconfirmed =>
        [has([Reinforce(n, vec![Is::Faction(vec!["New Republic".into(), "Rebel".into()])])])];
    FringeReserves = "Fringe Reserves N", Unconfirmed, Needs(Detail::Rolls) =>
        [on_rolls(given).what([Reserves(n, vec![faction("Fringe")])])];
    RepublicReserves = "Republic Reserves N", Unconfirmed, Needs(Detail::Rolls) =>
        [on_rolls(given).what([Reserves(n, vec![faction("Republic")])])];
    SeparatistReserves = "Separatist Reserves N", Unconfirmed, Needs(Detail::Rolls) =>
        [on_rolls(given).what([Reserves(n, vec![faction("Separatist")])])];
    ImperialReserves = "Imperial Reserves N", Unconfirmed, Needs(Detail::Rolls) =>
        [on_rolls(given).what([Reserves(n, vec![faction("Imperial")])])];
    ImmediateDroidReserves = "Immediate Droid Reserves N", Unconfirmed, Needs(Detail::Rolls) =>
        [on_rolls(given).what([ReservesBeside(n, vec![Is::NonUnique, Is::Droid])])];
    Betrayal = "Betrayal" => [on(Attacked).when([Die(1, 1)]).other().what([ChangeSides])];
    InternalStrife = "Internal Strife" => [on(Attacks).when([Die(1, 1)]).what([ChangeSides])];

    // Targets.
    MeleeAttack = "Melee Attack" => [rule(Rule::Melee)];
    MeleeReach = "Melee Reach N" => [set(Quantity::Reach, n).when([OwnTurn])];
    AccurateShot = "Accurate Shot" => [rule(Rule::AccurateShot)];
    Sniper = "Sniper" => [rule(Rule::Sniper)];
    Stealth = "Stealth" => [rule(Rule::Stealth)];
    Cloaked = "Cloaked" => [rule(Rule::Cloaked)];
    ItsATrap = "It's a Trap!" => [has([Lose(Kind::Stealth)]).to(ENEMIES.within(6))];
    Diplomat = "Diplomat" => [rule(Rule::Diplomat)];
    Invisibility = "Invisibility", Unconfirmed => [rule(Rule::Untargetable).when([Distant])];
    ExecuteOrder66 = "Execute Order 66", Unconfirmed =>
        [rule(Rule::Untargetable).when([Other(Is::Has(Kind::Order66))])];

    // Moving.
    Speed = "Speed N" => [set(Quantity::Speed, n)];
    Flight = "Flight" => [rule(Rule::Flight)];
    WallClimber = "Wall Climber" => [rule(Rule::WallClimbing)];
    Rigid = "Rigid" => [rule(Rule::Rigid)];
    StableFooting = "Stable Footing" => [rule(Rule::SureFooted)];
    Accelerate = "Accelerate" => [set(Quantity::Sprint, 24)];
    WheelForm = "Wheel Form" => [set(Quantity::Sprint, 18)];
    Wheeled = "Wheeled", Unconfirmed => [set(Quantity::Sprint, 18)];
    Savage = "Savage" => [rule(Rule::Savage)];
    Mercenary = "Mercenary" => [rule(Rule::Mercenary)];
    Intuition = "Intuition" => [on(RoundStart).what([MoveItsSpeed])];
    GroundPilot = "Ground Pilot N", Unconfirmed =>
        [on(TurnStart).to(adjacent(ALLIES).only(Is::Has(Kind::MountedWeapon)))
            .what([gain(Lasts::Turn, set(Quantity::ExtraSpeed, n))])];
    TowCable = "Tow Cable", Unconfirmed =>
        [on(OnItsTurn).when([NotMoved, CanMove, OncePerTurn])
            .one(adjacent(ALLIES).only(Is::BaseAtMost(1))).what([Carry])];
    Lift = "Lift", Unconfirmed =>
        [on(WholeTurn).one(adjacent(ALLIES).only(Is::BaseAtMost(1))).what([Put(Placement::Beside)])];
    HeavyLift = "Heavy Lift", Unconfirmed =>
        [on(WholeTurn).one(adjacent(ALLIES).only(Is::BaseAtMost(2))).what([Put(Placement::Beside)])];

    // Extra attacks, and ways to attack.
    DoubleAttack = "Double Attack" => [set(Quantity::Attacks, 2)];
    TripleAttack = "Triple Attack" => [set(Quantity::Attacks, 3)];
    QuadrupleAttack = "Quadruple Attack" => [set(Quantity::Attacks, 4)];
    DoubleClawAttack = "Double Claw Attack" =>
        [set(Quantity::Attacks, 2).when([Adjacent, AllAdjacent])];
    ExtraAttack = "Extra Attack" => [set(Quantity::ExtraAttacks, 1)];
    TwinAttack = "Twin Attack" => [rule(Rule::Twin)];
    MobileAttack = "Mobile Attack" => [rule(Rule::SplitMove)];
    GreaterMobileAttack = "Greater Mobile Attack" =>
        [has([Rule::SplitMove, Rule::AttacksAfterMoving].map(Rule))];
    Ambush = "Ambush" =>
        [rule(Rule::AttacksAfterMoving).when([HasMoved, SameTarget, Other(Is::Ready)])];
    HeavyWeapon = "Heavy Weapon" => [rule(Rule::HeavyWeapon)];
    Fragile = "Fragile N" => [rule(Rule::NoAttacks).when([Itself(Is::Below(n))])];
    ChargingFire = "Charging Fire" => [rule(Rule::Charge)];
    ChargingAssault = "Charging Assault [+N]" => [
        rule(Rule::Charge).when([Adjacent]),
        numbered(n, has([damage(n)]).when([TurnAttack, HasMoved, Adjacent]))];
    FuriousAssault = "Furious Assault", Unconfirmed => [on(AfterCharge).each(legal()).what([Attack])];
    StrafeAttack = "Strafe Attack" =>
        [on(Enters).when([OncePerEnemy]).may().other().what([Attack]), rule(Rule::NoTurningBack)];
    GallopingAttack = "Galloping Attack", Unconfirmed => [
        on(Approaches).when([OncePerEnemy]).may().other().what([Attack, attack(4)]),
        rule(Rule::NoTurningBack)];
    Cleave = "Cleave" =>
        [on(Defeats).when([Adjacent, OncePerTurn]).may().one(adjacent(ENEMIES)).what([Attack])];
    RollingCleave = "Rolling Cleave", Unconfirmed =>
        [on(Defeats).when([Adjacent, OncePerTurn]).may().what([Slip(1), then(another_attack())])];

    // Bonuses.
    CarefulShot = "Careful Shot +N" => [has([attack(n)]).when([OwnTurn, NotMoved])];
    Deadeye = "Deadeye" => [has([damage(10)]).when([OwnTurn, NotMoved])];
    MightySwing = "Mighty Swing" => [has([damage(10)]).when([OwnTurn, NotMoved, Adjacent])];
    Momentum = "Momentum" => [has([attack(4), damage(10)]).when([HasMoved, Adjacent])];
    CunningAttack = "Cunning Attack [+N]" =>
        [has([attack(4), damage(n.max(10))]).when([Other(Is::Ready)])];
    Opportunist = "Opportunist [+N]" =>
        [has([attack(4), damage(n.max(10))]).when([Other(Is::Activated)])];
    AdvantageousAttack = "Advantageous Attack" => [has([damage(10)]).when([Other(Is::Ready)])];
    Deceptive = "Deceptive" => [has([damage(10)]).when([Other(Is::Activated)])];
    BountyHunter = "Bounty Hunter +N" => [has([attack(n)]).when([Other(Is::Unique)])];
    JediHunter = "Jedi Hunter" => [has([attack(4), damage(10)]).when([Other(Is::ForceUser)])];
    MandalorianHunter = "Mandalorian Hunter", Unconfirmed =>
        [has([attack(4), damage(10)]).when([Other(faction("Mandalorian"))])];
    SithHunter = "Sith Hunter", Unconfirmed =>
        [has([attack(4), damage(10)]).when([Other(faction("Sith"))])];
    Loner = "Loner" => [has([attack(4)]).when([AtMost(0, ALLIES.within(6))])];
    Gregarious = "Gregarious", Unconfirmed => [has([attack(4)]).when([AtLeast(1, ALLIES.within(6))])];
    Synergy = "Synergy", Needs(Detail::Names) =>
        [has([attack(4)]).when([AtLeast(1, ALLIES.within(6).only(names(given)))])];
    Protective = "Protective +N", Needs(Detail::Names) =>
        [has([damage(n)]).when([AtLeast(1, ALLIES.within(6).only(names(given)).only(Is::Wounded))])];
    SquadAssault = "Squad Assault" => [has([attack(4)]).when([AtLeast(3, its_squad())])];
    SquadFirepower = "Squad Firepower", Unconfirmed =>
        [has([damage(10)]).when([AtLeast(3, its_squad())])];
    SquadCover = "Squad Cover" => [has([defense(4)]).when([AtLeast(3, its_squad())])];
    Swarm = "Swarm +N", Unconfirmed =>
        [has([BonusPerNearOther(Stat::Attack, signed(n), adjacent(ALLIES).only(Is::Namesake))])];
    Gang = "Gang N", Unconfirmed => [has([BonusPerNearOther(
        Stat::Attack, signed(n), ALLIES.within(6).only(Is::Has(Kind::Gang)))])];
    CrowdFighting = "Crowd Fighting" => [has([BonusPerNearby(Stat::Attack, 2, adjacent(OTHERS))])];
    CloseQuartersFighting = "Close-Quarters Fighting", Unconfirmed =>
        [has([attack(4)]).when([Adjacent])];
    QuickReactions = "Quick Reactions", Unconfirmed => [has([attack(6)]).when([Opportunity])];
    AtaruStyle = "Ataru Style" => [against_one_enemy(has([attack(4)]))];
    AtaruStyleMastery = "Ataru Style Mastery" =>
        [against_one_enemy(has([attack(4), Rule(Rule::Twin)]))];
    ShiiChoStyle = "Shii-Cho Style" =>
        [has([attack(4), defense(4)]).when([AtLeast(3, ENEMIES.within(6))])];
    NimanStyle = "Niman Style" => [has([attack(2), defense(2)]).when([Itself(Is::AboveHalf)])];
    LongShot = "Long Shot N" => [has([attack(4), damage(n)]).when([Itself(Is::AtMostHalf)])];
    Merciless = "Merciless N", Unconfirmed => [has([damage(n)]).when([Other(Is::AtMostHalf)])];
    MicroVision = "Micro-Vision" => [has([attack(4)]).when([Within(6)])];
    BlastCannon = "Blast Cannon" => [has([damage(10)]).when([Within(6)])];
    Artillerist = "Artillerist" => [has([attack(4)]).when([Other(Is::Has(Kind::Flight))])];
    AbsorbMinerals = "Absorb Minerals" => [has([damage(10)]).when([Other(Is::Nonliving)])];
    IonGun = "Ion Gun +N", Unconfirmed => [has([damage(n)]).when([Other(Is::Droid)])];
    ElectricShock = "Electric Shock", Unconfirmed =>
        [has([damage(10)]).when([Adjacent, Other(Is::Droid)])];
    Bravado = "Bravado" => [has([attack(4), damage(20)]).when([Adjacent, Other(Is::Costlier)])];
    Rend = "Rend +N", Unconfirmed => [has([damage(n)]).when([Adjacent, SecondHit])];
    ProgrammedTarget = "Programmed Target", Unconfirmed => [
        on(Setup).one(ENEMIES).what([gain(Lasts::Game, label("Programmed Target"))]),
        has([attack(4), Rule(Rule::AccurateShot)]).when([Other(Is::Marked)])];
    Lightsaber = "Lightsaber" => [has([damage(10)]).when([Adjacent])];
    LightsaberDuelist = "Lightsaber Duelist" =>
        [has([defense(4)]).when([Adjacent, Other(Is::ForceUser)])];
    LightsaberResistance = "Lightsaber Resistance" =>
        [has([defense(2)]).when([Adjacent, Other(Is::ForceUser)])];
    AdvantageousCover = "Advantageous Cover" => [has([defense(4)]).when([InCover])];

    // Criticals.
    DeadlyAttack = "Deadly Attack" => [set(Quantity::CriticalFrom, 19)];
    VaapadStyleFighting = "Vaapad-Style Fighting" => [set(Quantity::CriticalFrom, 18)];
    ViciousAttack = "Vicious Attack" => [set(Quantity::CriticalFactor, 3)];
    FlurryAttack = "Flurry Attack" => [on(Attacks).when([Critical]).may().one(legal()).what([Attack])];
    Disintegration = "Disintegration", Unconfirmed => [
        on(Attacks).when([Die(20, 20), Other(Is::BaseAtMost(2))]).other().what([Defeat]),
        set(Quantity::CriticalDamage, 40).when([Other(Is::Huge)])];
    Resilient = "Resilient" => [rule(Rule::NoCriticals)];
    ArmoredSpacesuit = "Armored Spacesuit" => [rule(Rule::NoCriticals)];

    // What a hit also does.
    Splash = "Splash N" => [
        on(Attacks).when([Missed]).other().unless(11, [Damage(n)]),
        on(Attacks).beside_other().unless(11, [Damage(n)])];
    Poison = "Poison +N" => [on_hitting(Is::Living).unless(11, [Damage(n)])];
    VirulentPoison = "Virulent Poison +N", Unconfirmed =>
        [on_hitting(Is::Living).unless(16, [Damage(n)])];
    Paralysis = "Paralysis", Unconfirmed => [on_hitting(Is::Living).unless(11, [Activate])];
    Jolt = "Jolt", Unconfirmed => [
        on_hitting(Is::Living).when([Other(Is::BaseAtMost(2))]).unless(11, [Activate]),
        on_hitting(Is::Nonliving).when([Other(Is::BaseAtMost(2))]).unless(16, [Activate])];
    Electrostaff = "Electrostaff +N" => [
        has([damage(n)]).when([Adjacent, Other(Is::Nonliving)]),
        on_hitting(Is::Living).when([Adjacent]).unless(11, [Activate])];
    Clamp = "Clamp" => [on(Attacks).when([Landed]).other()
        .unless(11, [Damage(10), gain(Lasts::Round, rule(Rule::Immobile))])];
    SonicAttack = "Sonic Attack" =>
        [on(Declares).other().what([gain(Lasts::Turn, rule(Rule::NoPowers))])];
    FlankingAttack = "Flanking Attack" => [on(Attacks).other().what([gain(Lasts::Round,
        has([defense(-4)]).when([Other(Is::Has(Kind::MountedWeapon))]))])];
    Penetration = "Penetration N" => [set(Quantity::Penetration, n)];
    Demolish = "Demolish", Unconfirmed => [rule(Rule::IgnoresReduction).when([Adjacent])];
    DrainLifeEnergy = "Drain Life Energy" =>
        [on(Defeats).when([Adjacent, Other(Is::Living)]).what([Restore])];

    // Defences.
    Evade = "Evade" => [on(Hit).when([Distant]).saving(11, [Prevent])];
    SoresuStyle = "Soresu Style" => [on(Hit).when([Distant]).saving(11, [Prevent])];
    SoresuStyleMastery = "Soresu Style Mastery" => [on(Hit).saving(11, [Prevent])];
    Parry = "Parry" => [on(Hit).when([Melee]).saving(11, [Prevent])];
    MakashiStyleMastery = "Makashi Style Mastery", Unconfirmed =>
        [on(Hit).when([Melee]).saving(11, [Prevent]), rule(Rule::NoCounterattack)];
    MolecularShielding = "Molecular Shielding", Unconfirmed =>
        [on(Hit).when([Ranged]).unless(11, [Reflect]).rolled_by(Roller::Attacker)];
    EnergyShield = "Energy Shield", Unconfirmed => [on(Hit).to(adjacent(EVERYONE)).when([Distant])
        .unless(11, [Reflect]).rolled_by(Roller::Attacker)];
    Shields = "Shields N" =>
        [vec![on(Damaged).saving(11, [Reduce(10)]); usize::from(n).clamp(1, Effect::MOST_PARTS)]];
    DarkArmor = "Dark Armor" => [on(Damaged).when([NoLightsaber]).saving(11, [Reduce(10)])];
    VonduunCrabArmor = "Vonduun Crab Armor N" => [on(Damaged).saving(n, [Reduce(10)])];
    DamageReduction = "Damage Reduction N" => [on(Damaged).when([NoLightsaber]).what([Resist(n)])];
    TerasKasiStyle = "Teräs Käsi Style" => [on(Damaged).when([Melee]).what([Reduce(10)])];
    AvoidDefeat = "Avoid Defeat" =>
        [on(Falling).saving(11, [then(on(AtOnce).saving(11, [Heal(10)]))])];
    Regeneration = "Regeneration N" =>
        [on(TurnEnd).when([NotMoved, Itself(Is::Wounded)]).what([Heal(n)])];
    Pheromones = "Pheromones", Unconfirmed => [on(Targeted).when([Within(6), Other(Is::Living)])
        .unless(11, [Cancel]).rolled_by(Roller::Attacker)];
    BreathMask = "Breath Mask" => [has([Ignore("Poison".into())])];
    StrongWilled = "Strong-Willed" => [has([Ignore("Jedi Mind Trick".into())])];
    ForceImmunity = "Force Immunity" => [rule(Rule::ForceImmune)];
    Ysalamiri = "Ysalamiri" =>
        [has([Rule::ForceImmune, Rule::NoForce].map(Rule)).to(EVERYONE.within(6))];

    // Reactions.
    Bodyguard = "Bodyguard" => [bodyguard()];
    JediBodyguard = "Jedi Bodyguard" => [bodyguard().when([Other(Is::ForceUser)])];
    EmperorsBodyguard = "Emperor's Bodyguard", Unconfirmed => [bodyguard().when([Other(Is::Emperor)])];
    PalpatinesBodyguard = "Palpatine's Bodyguard" => [bodyguard().when([Other(Is::Emperor)])];
    ThrawnsBodyguard = "Thrawn's Bodyguard" =>
        [bodyguard().when([Other(Is::Unique), Other(named("Thrawn"))])];
    XizorsBodyguard = "Xizor's Bodyguard" =>
        [bodyguard().when([Other(Is::Unique), Other(named("Xizor"))])];
    DrawFire = "Draw Fire" => [draw_fire()];
    DroidDefender = "Droid Defender" => [draw_fire().when([Other(Is::Droid)])];
    DjemSoStyle = "Djem So Style" => [on(Attacked).when([Landed, Melee]).may().other()
        .saving(11, [Attack]).rolled_by(Roller::User)];
    DjemSoStyleMastery = "Djem So Style Mastery" => [on(Attacked).when([Landed, Melee]).may().other()
        .saving(11, [Attack, damage(10)]).rolled_by(Roller::User)];
    CortosisGauntlet = "Cortosis Gauntlet N" => [on(Saves)
        .when([SavedBy(Kind::LightsaberBlock), Die(n.min(21) as u8, 20), Other(Is::LightsaberUser)])
        .other().what([gain(Lasts::Game, has([damage(-20)]))])];
    ImpulsiveShot = "Impulsive Shot" => [impulsive().may().one(legal()).what([Attack])];
    ImpulsiveSweep = "Impulsive Sweep" => [impulsive().may().each(adjacent(ENEMIES)).what([Attack])];
    ImpulsiveForceRenewal = "Impulsive Force Renewal" => [impulsive()
        .what([gain(Lasts::Game, has([Grant(Ability::Known(Kind::ForceRenewal, 1))]))])];
    ImpulsiveSavagery = "Impulsive Savagery", Unconfirmed =>
        [impulsive().what([gain(Lasts::Game, grant(Kind::Savage))])];
    ImpulsiveJediHunter = "Impulsive Jedi Hunter", Unconfirmed =>
        [impulsive().what([gain(Lasts::Game, grant(Kind::JediHunter))])];
    ImpulsiveMomentum = "Impulsive Momentum", Unconfirmed =>
        [impulsive().what([gain(Lasts::Game, grant(Kind::Momentum))])];
    ImpulsiveTwinAttack = "Impulsive Twin Attack", Unconfirmed =>
        [impulsive().what([gain(Lasts::Game, grant(Kind::TwinAttack))])];
    FinalShot = "Final Shot", Unconfirmed => [on(Falling).may().one(legal()).what([Attack])];
    SelfDestruct = "Self-Destruct N" => [on(Falls).each(adjacent(OTHERS)).what([Damage(n)])];
    ForceEmpathic = "Force Empathic N", Unconfirmed =>
        [on(AllyFalls).when([Other(Is::ForceUser)]).what([Damage(n)])];
    Mines = "Mines N", Unconfirmed => [on(Approached).other().unless(11, [Damage(n)])];

    // Instead of attacking.
    Grenades = "Grenades N" => [on(Instead).one(legal().within(6)).all_beside().unless(11, [Damage(n)])];
    Atlatl = "Atlatl N", Unconfirmed =>
        [on(Instead).one(legal().within(6)).all_beside().unless(11, [Damage(n)])];
    Missiles = "Missiles N" => [on(Instead).one(legal()).all_beside().unless(11, [Damage(n)])];
    Cesta = "Cesta N", Unconfirmed => [on(Instead).one(legal()).all_beside().unless(11, [Damage(n)])];
    Flamethrower = "Flamethrower N" => [on(Instead).one(legal().within(6)).all_beside().what([Damage(n)])];
    ThudBug = "Thud Bug", Unconfirmed => [on(Instead).one(legal().within(6)).unless(11, [Damage(10),
        then(on(AtOnce).when([Other(Is::Living), Other(Is::BaseAtMost(2))]).other().what([Activate]))])];
    Razorbug = "Razorbug", Unconfirmed => [on(Instead).one(legal()).unless(11, [Damage(10)])];
    Blaster = "Blaster N", Unconfirmed => [on(Instead).one(legal()).unless(11, [Damage(n)])];
    SpitPoison = "Spit Poison N", Unconfirmed =>
        [on(Instead).one(legal().within(6).only(Is::Living)).unless(11, [Damage(n)])];
    SonicStunner = "Sonic Stunner" => [on(Instead)
        .one(legal().within(6).only(Is::Living).only(Is::BaseAtMost(2))).all_beside()
        .unless(11, [Activate])];
    NetGun = "Net Gun N", Unconfirmed =>
        [on(Instead).one(legal().within(6)).all_beside().unless(n, [Activate])];
    HarpoonGun = "Harpoon Gun" => [on(Instead).one(legal().within(6).only(Is::Has(Kind::MountedWeapon)))
        .unless(11, [gain(Lasts::Round, rule(Rule::Immobile))])];
    Heal = "Heal N" => [mend(Is::Living, n)];
    Repair = "Repair N" => [mend(Is::Droid, n)];
    IndustrialRepair = "Industrial Repair N", Unconfirmed => [mend(Is::Vehicle, n)];
    SatchelCharge = "Satchel Charge" => [on(Instead).what([OpenDoor])];
    Override = "Override" => [rule(Rule::HoldsDoors)];
    DoorGimmick = "Door Gimmick" => [rule(Rule::OpensDoors)];

    // Combined fire.
    MountedWeapon = "Mounted Weapon" => [rule(Rule::Mounted)];
    Gunner = "Gunner [+N]" => [
        rule(Rule::Gunner),
        numbered(n, on(Helps).when([Attacker(Is::Has(Kind::MountedWeapon))]).what([damage(n)]))];
    SynchronizedFire = "Synchronized Fire", Needs(Detail::Names) =>
        [set(Quantity::HelpTaken, 6).when([Other(names(given))])];
    Spotter = "Spotter +N" => [on(Helps).when([Within(6)]).what([damage(n)])];
    FlankingSupport = "Flanking Support", Unconfirmed => [on(Helps).when([Within(6)]).other()
        .what([gain(Lasts::Round, has([defense(-4)]).when([Other(Is::Lacks(Kind::MountedWeapon))]))])];

    // Auras. They are no commander effects: they reach Droids, and Disruptive doesn't stop them.
    FireControl = "Fire Control", Unconfirmed =>
        [has([attack(4)]).to(ALLIES.only(Is::NonUnique).only(Is::Droid))];
    DroidMark = "Droid Mark", Unconfirmed => [grant(Kind::DrawFire).to(ALLIES.within(6).only(Is::Droid))];
    Empathy = "Empathy", Unconfirmed => [has([Lose(Kind::Savage)]).to(ALLIES.within(6))];
    EmergencyLifeSupport = "Emergency Life Support", Unconfirmed =>
        [grant(Kind::AvoidDefeat).to(adjacent(ALLIES).only(Is::Living))];
    Rangefinder = "Rangefinder", Unconfirmed =>
        [has([attack(4)]).to(adjacent(ALLIES)).when([NotMoved, Distant])];
    DoctrineOfFear = "Doctrine of Fear" => [has([attack(-4)]).to(ENEMIES.within(6))];
    Traps = "Traps" => [has([defense(-4)]).to(ENEMIES.within(6))];
    BlasterRifleUpgrade = "Blaster Rifle Upgrade" => [grant(Kind::Jolt).to(shooters_doing(20))];
    BlasterUpgrade = "Blaster Upgrade", Unconfirmed => [grant(Kind::TwinAttack).to(shooters_doing(10))];
    Shaper = "Shaper +N", Unconfirmed =>
        [has([damage(n)]).to(ALLIES.within(6).only(faction("Yuuzhan Vong")))];
    Scarification = "Scarification +N", Unconfirmed =>
        [has([damage(n)]).to(ALLIES.within(6).only(faction("Yuuzhan Vong")).only(Is::Wounded))];

    // Commanders and initiative.
    Disruptive = "Disruptive" => [rule(Rule::Disruptive)];
    BoomingVoice = "Booming Voice" => [rule(Rule::BoomingVoice)];
    RelayOrders = "Relay Orders" => [rule(Rule::RelaysOrders)];
    Recon = "Recon" =>
        [rule(Rule::SecondInitiativeDie).when([AtLeast(1, ENEMIES.line(Line::InSight))])];
    MasterTactician = "Master Tactician", Unconfirmed => [rule(Rule::WinsInitiative)];
    NeverTellMeTheOdds = "Never Tell Me the Odds", Unconfirmed => [rule(Rule::PlainInitiative)];

    // Force points.
    Mettle = "Mettle" => [set(Quantity::RerollBonus, 4)];
    ForceAscetic = "Force Ascetic" => [rule(Rule::OnlyPowers)];
    HandOfTheEmperor = "Hand of the Emperor" => [rule(Rule::DrawsOnEmperor)];
    ForceRenewal = "Force Renewal N" =>
        [on(TurnStart).force(0).what([Force(signed(n))]), rule(Rule::ForceRating)];
    MasterOfTheForce = "Master of the Force N" => [set(Quantity::Spends, n).force(0)];
    ForceSpirit = "Force Spirit N" =>
        [on(Falls).force(0).may().one(ALLIES.only(Is::ForceUser)).what([Force(signed(n)), ExtraSpend])];
    DarkForceSpirit = "Dark Force Spirit N" => [on(Falls).force(0).each(ENEMIES.only(Is::ForceUser))
        .what([gain(Lasts::Game, on(TurnStart).what([Force(-signed(n))]))])];
    SeverForce = "Sever Force" => [on(WholeTurn).force(3).one(adjacent(ENEMIES).only(Is::ForceUser))
        .what([gain(Lasts::Game, rule(Rule::NoForceRating))])];

    // Force powers that attack.
    LightsaberSweep = "Lightsaber Sweep" => [on(Instead).force(1).each(adjacent(ENEMIES)).what([Attack])];
    WhirlwindAttack = "Whirlwind Attack" =>
        [on(WholeTurn).force(1).each(adjacent(ENEMIES)).what([Attack, Attack])];
    BlasterBarrage = "Blaster Barrage" => [on(Instead).force(1).each(legal()).what([Attack])];
    LightsaberAssault = "Lightsaber Assault" =>
        [on(Instead).force(1).one(adjacent(ENEMIES)).what([Attack, then(another_attack())])];
    LightsaberThrow = "Lightsaber Throw" => [on(Instead).force(1).one(legal().within(6)).what([Throw])];
    LightsaberThrow2 = "Lightsaber Throw 2" =>
        [on(Instead).force(2).one(legal().within(6)).what([Throw, Throw])];
    LightsaberThrow3 = "Lightsaber Throw 3" =>
        [on(WholeTurn).force(3).one(ENEMIES.line(Line::InSight)).all_beside().what([Throw])];
    LightsaberThrow5 = "Lightsaber Throw 5" =>
        [on(WholeTurn).force(5).one(ENEMIES.line(Line::InSight)).all_beside().what([Throw, Throw])];
    LightsaberPrecision = "Lightsaber Precision" =>
        [on(BeforeRoll).force(1).what([gain(Lasts::Attack, has([damage(10)]))])];
    SithRage = "Sith Rage" => [on(BeforeRoll).force(1).what([gain(Lasts::Turn, has([damage(10)]))])];
    UseTheForce = "Use the Force" =>
        [on(BeforeRoll).force(3).what([gain(Lasts::Attack, rule(Rule::Natural20))])];
    OverwhelmingForce = "Overwhelming Force" =>
        [on(OnItsTurn).force(1).what([gain(Lasts::Turn, rule(Rule::Unstoppable))])];
    DispassionateKiller = "Dispassionate Killer" => [on(OnItsTurn).force(1).what([
        gain(Lasts::Turn, has([attack(4), damage(20)])),
        gain(Lasts::Turn, on(TurnEnd).unless(11, [Defeat]))])];
    ForceWeapon = "Force Weapon" => [on(Instead).force(1).what([gain(Lasts::Game, has([damage(10)]))])];

    // Force powers that damage.
    ForceGrip = "Force Grip" => [on(Instead).force(1).one(legal()).what([Damage(10)])];
    ForceGrip2 = "Force Grip 2" => [on(Instead).force(2).one(legal()).what([Damage(20)])];
    ForceGrip4 = "Force Grip 4", Unconfirmed => [on(Instead).force(4).one(legal()).what([Damage(40)])];
    SithGrip = "Sith Grip", Unconfirmed => [on(Instead).force(2).one(legal()).what([Damage(20)])];
    ForceLightning1 = "Force Lightning 1", Unconfirmed => [bolt(1).what([Damage(20)])];
    ForceLightning2 = "Force Lightning 2" => [bolt(2).splash(2).what([Damage(30)])];
    ForceLightning3 = "Force Lightning 3" =>
        [whole_turn(bolt(3)).splash(2).what([Damage(40)]).unless(11, [Activate])];
    ForceLightning4 = "Force Lightning 4" => [bolt(4).what([Damage(50)]).unless(16, [Activate])];
    ForceLightning5 = "Force Lightning 5", Unconfirmed =>
        [whole_turn(bolt(5)).splash(2).what([Damage(60)]).unless(16, [Activate])];
    SithLightning = "Sith Lightning N", Unconfirmed => [bolt(2).what([Damage(n)])];
    ForceStorm = "Force Storm" => [on(Instead).force(2).each(adjacent(OTHERS)).what([Damage(20)])];
    ForceStorm2 = "Force Storm 2", Unconfirmed =>
        [on(Instead).force(2).each(OTHERS.within(2)).what([Damage(20)])];
    ForceBurst = "Force Burst" => [on(WholeTurn).force(2).each(OTHERS.within(6)).what([Damage(10)])];
    UnleashTheForce = "Unleash the Force N" => [on(Instead).force(4)
        .when([AtLeast(1, ALLIES.line(Line::OnOrOffTheMap).only(Is::ForceUser).only(Is::Defeated))])
        .each(OTHERS.within(6)).unless(11, [Damage(n)]).saving(11, [Damage(n / 2)])];
    ForceStrike = "Force Strike", Unconfirmed =>
        [on(Instead).force(1).one(ENEMIES.within(6).only(Is::Droid)).what([Damage(30)])];
    ForceCorruption1 = "Force Corruption 1", Unconfirmed => [corruption(1, 10)];
    ForceCorruption2 = "Force Corruption 2" => [corruption(2, 20)];
    DrainLife10 = "Drain Life 10", Unconfirmed => [bolt(1).one(legal().within(6).only(Is::Living))
        .unless(11, [Damage(10), then(on(AtOnce).what([Heal(10)]))])];

    // Force powers that push and place.
    ForcePush1 = "Force Push 1", Unconfirmed => [bolt(1).what(push(1))];
    ForcePush2 = "Force Push 2" => [bolt(2).what(push(2))];
    ForcePush3 = "Force Push 3" => [whole_turn(bolt(3)).all_beside().what(push(3))];
    ForcePush4 = "Force Push 4" => [on(Instead).force(4).one(legal()).what(push(4))];
    ForcePush5 = "Force Push 5" => [whole_turn(bolt(5)).all_beside().what(push(5)).unless(16, [Activate])];
    ForceRepulse2 = "Force Repulse 2" => [repulse(2)];
    ForceRepulse3 = "Force Repulse 3" => [whole_turn(repulse(3)).unless(11, [Activate])];
    ForceRepulse5 = "Force Repulse 5" => [whole_turn(repulse(5)).unless(16, [Activate])];
    Levitation1 = "Levitation 1", Unconfirmed => [on(Instead).force(1)
        .one(ALLIES.within(6).only(Is::BaseAtMost(1))).what([Put(Placement::Within(6))])];

    // Force powers that move.
    KnightSpeed = "Knight Speed" => [on(OnItsTurn).force(1).what([Haste(4)])];
    MasterSpeed = "Master Speed" => [on(OnItsTurn).force(1).what([Haste(6)])];
    ForceLeap = "Force Leap" =>
        [on(OnItsTurn).force(1).when([CanMove]).what([gain(Lasts::Turn, rule(Rule::Elusive))])];
    SurpriseMove = "Surprise Move" => [on(RoundStart).force(1).what([MoveItsSpeed])];

    // Force powers that react.
    LightsaberBlock = "Lightsaber Block" => [on(Hit).force(1).when([Melee]).saving(11, [Prevent])];
    LightsaberDeflect = "Lightsaber Deflect" => [on(Hit).force(1).when([Ranged]).saving(11, [Prevent])];
    LightsaberDefense = "Lightsaber Defense" => [on(Hit).force(1).saving(11, [Prevent])];
    LightsaberReflect = "Lightsaber Reflect" => [on(Hit).force(2).when([Ranged])
        .saving(11, [Prevent, then(on(AtOnce).other().unless(11, [Damage(10)]))])];
    AbsorbEnergy = "Absorb Energy" => [on(Hit).force(2).when([Ranged]).saving(11, [Absorb])];
    Illusion = "Illusion" => [on(Hit).force(1).unless(11, [Prevent]).rolled_by(Roller::Attacker)];
    ForceBubble = "Force Bubble", Unconfirmed => [on(Damaged).force(1).what([Reduce(20)])];
    LightsaberRiposte = "Lightsaber Riposte" =>
        [on(Attacked).force(1).when([Landed, Melee]).other().what([Attack])];
    EternalHatred = "Eternal Hatred" => [on(Falling).force(2).saving(6, [Restore])];
    ForceAlter = "Force Alter" => [on(EnemyHits).force(1).when([Within(6)]).what([Reroll])];
    ForceDefense = "Force Defense" => [on(ForceUsed).force(3).when([Within(6)]).what([Cancel])];
    ForceAbsorb = "Force Absorb" => [on(ForceUsed).force(2).when([Adjacent]).what([Cancel])];
    Anticipation = "Anticipation" => [on(InitiativeRolled).force(1).when([OncePerRound]).what([Reroll])];

    // Force powers that activate, and those that last.
    JediMindTrick = "Jedi Mind Trick", Unconfirmed => [on(OnItsTurn).force(1)
        .one(legal().within(2).only(Is::Living))
        .unless(11, [Activate, gain(Lasts::Turn, rule(Rule::NoOpportunity))])];
    ForceStun = "Force Stun" =>
        [on(OnItsTurn).force(1).one(legal().within(6).only(Is::Living)).unless(11, [Activate])];
    SithSorcery = "Sith Sorcery" => [on(OnItsTurn).force(2).each(ENEMIES.within(6)).unless(11, [Activate])];
    Shockwave = "Shockwave", Unconfirmed =>
        [on(Instead).force(2).each(OTHERS.within(6)).unless(11, [Activate])];
    ForceSense = "Force Sense" =>
        [on(OnItsTurn).force(1).each(ENEMIES).what([gain(Lasts::Round, has([Lose(Kind::Stealth)]))])];
    ForceCloak = "Force Cloak", Unconfirmed =>
        [on(WholeTurn).force(2).what([gain(Lasts::Game, grant(Kind::Cloaked))])];
    BattleMeditation = "Battle Meditation" => [on(Instead).force(2).what([
        Command(Arc::new(on(Helps).to(ALLIES).what([attack(2)]))),
        Command(Arc::new(rule(Rule::NoCombinedFire).to(ENEMIES)))])];
    ForceValor = "Force Valor", Unconfirmed => [on(WholeTurn).force(2)
        .what([Command(Arc::new(has([attack(2), defense(2)]).to(ALLIES.within(6))))])];
    ForceHeal = "Force Heal N" => [mend(Is::Living, n).force(2)];
    Recovery = "Recovery N", Unconfirmed =>
        [on(WholeTurn).force(1).when([Itself(Is::Wounded)]).what([Heal(n)])];
}

// What several entries have in common.

/// An effect that the plain form of an ability goes without.
fn numbered(n: u16, effect: Effect) -> Vec<Effect> {
    if n > 0 { vec![effect] } else { Vec::new() }
}

fn names(given: &Details) -> Is {
    Is::Named(given.names.clone())
}

fn affinity(given: &Details) -> Effect {
    if given.factions.is_empty() {
        has([Admit(vec![names(given)])])
    } else if given.names.is_empty() {
        has([Join(given.factions.clone())])
    } else {
        has([Admit(vec![names(given)]), Join(given.factions.clone())])
    }
}

fn on_rolls(given: &Details) -> Effect {
    on(FirstActivation).when([Initiative(given.numbers.clone())])
}

fn its_squad() -> Who {
    ALLIES.within(6).only(Is::Namesake)
}

fn shooters_doing(damage: u16) -> Who {
    ALLIES.within(6).only(Is::Lacks(Kind::MeleeAttack)).only(Is::Damage(damage))
}

fn against_one_enemy(effect: Effect) -> Effect {
    effect.when([AtLeast(1, ENEMIES.within(6)), AtMost(1, ENEMIES.within(6))])
}

fn another_attack() -> Effect {
    on(AtOnce).may().one(adjacent(ENEMIES)).what([Attack])
}

fn on_hitting(target: Is) -> Effect {
    on(Attacks).when([Landed, Other(target)]).other()
}

fn bodyguard() -> Effect {
    on(AllyHit).when([Adjacent]).may().what([TakeOver])
}

fn draw_fire() -> Effect {
    on(AllyTargeted).when([Within(6)]).may().unless(11, [TakeOver]).rolled_by(Roller::Attacker)
}

fn impulsive() -> Effect {
    on(AllyFalls).when([Other(Is::Unique)])
}

fn mend(patient: Is, n: u16) -> Effect {
    on(Instead).one(adjacent(EVERYONE).only(patient).only(Is::Wounded)).what([Heal(n)])
}

fn bolt(cost: u16) -> Effect {
    on(Instead).force(cost).one(legal().within(6))
}

fn whole_turn(effect: Effect) -> Effect {
    Effect { on: WholeTurn, ..effect }
}

fn push(level: u16) -> [super::Change; 2] {
    [Damage(10 * level), Put(Placement::Push(level))]
}

fn repulse(level: u16) -> Effect {
    let changes = [Damage(10 * level), Put(Placement::PushOut(level + 1))];
    on(Instead).force(level).each(OTHERS.within(level)).what(changes)
}

fn corruption(cost: u16, amount: u16) -> Effect {
    let mark = on(TurnStart).unless(11, [Damage(amount)]).saving(11, [End]);
    let target = legal().within(6).only(Is::NonDroid);
    bolt(cost).one(target).what([Damage(amount), gain(Lasts::Game, mark)])
}
