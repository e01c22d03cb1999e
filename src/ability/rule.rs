//! What a figure is or has for as long as an effect holds. The game reads each in one place.

use super::worded;

worded! {
    /// One of the three numbers of an attack.
    pub enum Stat {
        Attack = "stat-attack",
        Defense = "stat-defense",
        Damage = "stat-damage",
    }
}

worded! {
    /// A number that an effect sets. Of several, the one that counts is the largest, unless noted.
    pub enum Quantity {
        /// In all, on its own turn without moving.
        Attacks = "quantity-attacks",
        /// On top of [`Self::Attacks`].
        ExtraAttacks = "quantity-extra-attacks",
        Speed = "quantity-speed",
        /// The smallest counts.
        SpeedLimit = "quantity-speed-limit",
        ExtraSpeed = "quantity-extra-speed",
        /// The length of a move with no attack.
        Sprint = "quantity-sprint",
        Reach = "quantity-reach",
        /// Squares at the end of its turn.
        ExtraMove = "quantity-extra-move",
        Penetration = "quantity-penetration",
        /// The least roll that is a critical. The smallest counts.
        CriticalFrom = "quantity-critical-from",
        CriticalFactor = "quantity-critical-factor",
        /// Added after the doubling.
        CriticalDamage = "quantity-critical-damage",
        /// How often in a turn it may spend Force points.
        Spends = "quantity-spends",
        RerollBonus = "quantity-reroll-bonus",
        /// What it adds by combined fire.
        HelpGiven = "quantity-help-given",
        /// What the other figure adds to its attack by combined fire.
        HelpTaken = "quantity-help-taken",
        /// Of its side, in a phase.
        Activations = "quantity-activations",
        /// After which its side may end a phase. The smallest counts.
        FewestActivations = "quantity-fewest-activations",
    }
}

worded! {
    /// A rule that holds for a figure.
    pub enum Rule {
        Unique = "has-unique",
        Commander = "has-commander",
        Droid = "has-droid",
        Cyborg = "has-cyborg",
        Mounted = "has-mounted",
        Gunner = "has-gunner",
        AlsoFringe = "has-also-fringe",
        Melee = "has-melee",
        AccurateShot = "has-accurate-shot",
        Sniper = "has-sniper",
        Stealth = "has-stealth",
        Cloaked = "has-cloaked",
        Diplomat = "has-diplomat",
        Untargetable = "has-untargetable",
        Flight = "has-flight",
        WallClimbing = "has-wall-climbing",
        Elusive = "has-elusive",
        SureFooted = "has-sure-footed",
        Rigid = "has-rigid",
        Savage = "has-savage",
        Mercenary = "has-mercenary",
        NoTurningBack = "has-no-turning-back",
        Immobile = "has-immobile",
        Immovable = "has-immovable",
        SetsUpInItsHalf = "has-sets-up-in-half",
        Twin = "has-twin",
        SplitMove = "has-split-move",
        AttacksAfterMoving = "has-attacks-after-moving",
        Charge = "has-charge",
        HeavyWeapon = "has-heavy-weapon",
        NoAttacks = "has-no-attacks",
        NoOpportunity = "has-no-opportunity",
        NoCombinedFire = "has-no-combined-fire",
        NoCriticals = "has-no-criticals",
        NoCounterattack = "has-no-counterattack",
        IgnoresReduction = "has-ignores-reduction",
        Unstoppable = "has-unstoppable",
        Natural20 = "has-natural-20",
        HoldsDoors = "has-holds-doors",
        OpensDoors = "has-opens-doors",
        ForceRating = "has-force-rating",
        NoForceRating = "has-no-force-rating",
        ForceImmune = "has-force-immune",
        NoForce = "has-no-force",
        NoPowers = "has-no-powers",
        OnlyPowers = "has-only-powers",
        DrawsOnEmperor = "has-draws-on-emperor",
        DrawsOnGiver = "has-draws-on-giver",
        Disruptive = "has-disruptive",
        BoomingVoice = "has-booming-voice",
        RelaysOrders = "has-relays-orders",
        WinsInitiative = "has-wins-initiative",
        SecondInitiativeDie = "has-second-initiative-die",
        PlainInitiative = "has-plain-initiative",
    }
}

impl Rule {
    pub const OF_INITIATIVE: u64 =
        Self::WinsInitiative.bit() | Self::SecondInitiativeDie.bit() | Self::PlainInitiative.bit();

    /// Its place in a set of rules that is kept in one word.
    pub const fn bit(self) -> u64 {
        const { assert!(Self::ALL.len() <= u64::BITS as usize) };
        1 << self as u32
    }
}
