## Saved games

game-not-a-game = It is not a saved game of Coverline.
game-syntax = The saved game is damaged at column { $column }: { $cause }.
game-setup-broken = The game's setup can't be used. { $cause }
game-map-broken = The game's map is not valid. { $cause }
game-squad-empty = The { $side } squad has no figures.
game-step-count = The file is cut short or damaged. Steps that it should hold: { $stated }. Steps found: { $found }.
game-dangling = "{ $given }" is not a figure, a door or a square of this game.
replay-figure = { $name } at { $at }: Hit Points { $hit_points }, Force { $force }
replay-defeated = { $name }: defeated
replay-score = { $side }: score { $score }

## An attack's numbers

stat-attack = Attack
stat-defense = Defense
stat-damage = Damage
source-card = printed
source-cover = cover
source-combined = combined fire of { $name }
source-commander = commander { $name }
source-unconfirmed = { $ability } (check your card)
source-by-hand = by hand

## The end

outcome-last-standing = Victory for { $side }: every enemy is defeated.
outcome-points = Victory for { $side }, on points.
outcome-draw = A draw: the last figures fell together.

## The log

log-override = Override: { $what }
log-reminder = By hand for { $name }: { $abilities }.
log-reinforced = Reinforcements for { $side }: { $name }.
log-placed = { $name } is put at { $at }.
log-round = Round { $round }.
log-initiative = Initiative for { $side }: { $die }.
log-tied = A tie: both roll again.
log-phase = Phase of { $side }.
log-turn = { $name } takes a turn.
log-turn-ended = The turn ends.
log-activated = { $name } counts as activated.
log-readied = { $name } counts as not yet activated.
log-moved = { $name } moves to { $to }, at a cost of { $cost }.
log-rooted = { $name } stays where it is for this turn.
log-hastened = { $count ->
    [one] { $name } may move one more square.
   *[other] { $name } may move { $count } more squares.
}
log-used = { $name } uses { $ability }.
log-attacks = { $name } attacks { $target }.
log-opportunity = { $name } makes an attack of opportunity on { $target }.
log-targets = { $name } targets { $target } with { $ability }.
log-fire-drawn = { $name } draws the fire.
log-combined = { $name } combines fire.
log-adjusted = This attack has { $attack } Attack, { $defense } Defense and { $damage } Damage.
log-natural-20 = A natural 20: a hit.
log-natural-1 = A natural 1: a miss.
log-hit = A roll of { $die } makes { $total } against Defense { $defense }: a hit.
log-miss = A roll of { $die } makes { $total } against Defense { $defense }: a miss.
log-modified = { $roll } With { $modifiers }.
log-modifier = { $amount } { $stat } ({ $source })
log-saved = { $name } makes the save for { $ability } with { $die }.
log-not-saved = { $name } fails the save for { $ability } with { $die }.
log-guarded = { $name } takes the damage for { $ward }.
log-reduced = { $name } is spared { $amount } damage.
log-damaged = { $name } takes { $amount } damage and has { $left } left.
log-hit-points = { $count ->
    [one] { $name } now has 1 Hit Point.
   *[other] { $name } now has { $count } Hit Points.
}
log-defeated = { $name } is defeated.
log-force-spent = { $count ->
    [one] { $name } spends a Force point and has { $left } left.
   *[other] { $name } spends { $count } Force points and has { $left } left.
}
log-force-borrowed = { $count ->
    [one] { $name } spends a Force point of { $owner }, who has { $left } left.
   *[other] { $name } spends { $count } Force points of { $owner }, who has { $left } left.
}
log-force = { $count ->
    [one] { $name } now has 1 Force point.
   *[other] { $name } now has { $count } Force points.
}
log-spend-gained = { $name } may spend Force points once more in each turn.
log-door-opens = The door { $place } opens.
log-door-shuts = The door { $place } shuts.
log-door-fixed-open = The door { $place } stays open from now on.
log-door-fixed-shut = The door { $place } stays shut from now on.
log-door-freed = The door { $place } follows the rules again.
log-door-held-open = { $name } holds the door { $place } open.
log-door-held-shut = { $name } holds the door { $place } shut.
log-door-released = { $name } no longer holds a door.
log-centre = { $count ->
    [one] One point to { $side } for the centre.
   *[other] { $count } points to { $side } for the centre.
}
log-resumed = The game goes on.

## Questions

prompt-deploy = Set up both squads.
prompt-initiative = Roll initiative for { $side }.
prompt-attack = { $name } attacks { $target }.
prompt-save = { $name } needs a save of { $needed } for { $ability }.
prompt-starter = The initiative goes to { $side }. Who starts?
prompt-activate = { $count ->
    [one] { $side }: activate one figure.
   *[other] { $side }: activate { $count } figures.
}
prompt-act = { $name } takes a turn.
prompt-hold-door = { $name } may hold a door.
prompt-extra-move = { $count ->
    [one] { $name } may move one more square.
   *[other] { $name } may move { $count } more squares.
}
prompt-continue = The game is ready to go on.
prompt-free-attack = { $name } may attack with { $ability }.
prompt-opportunity = { $name } may make an attack of opportunity.
prompt-reroll-attack = { $name } missed. Reroll?
prompt-reroll-save = { $name } failed the save. Reroll?
prompt-block = { $name } is hit for { $amount }. Use { $ability }?
prompt-bodyguard = { $name } is hit for { $amount }. Does a bodyguard take it?
prompt-draw-fire = { $name } is targeted. Does an ally draw the fire?
prompt-arc = Pick a figure beside { $name } that is struck too.
prompt-order = Pick the enemy that is attacked next.

## Answers

option-start = First: { $side }
option-activate = Activate { $name }
option-attack = Attack { $name }
option-reroll = Reroll (1 Force)
option-pick = Pick { $name }
option-force-move = Move +{ $count } (1 Force)
option-use = { $cost ->
    [0] { $ability }
   *[other] { $ability } ({ $cost } Force)
}
option-use-on = { $power }: { $name }
option-use-door = { $power }: the door { $place }
option-combine = Combine fire: { $name }
option-keep-move = Give up the bonus, and keep the move
option-stand-still = Take the bonus, and don't move
option-hold-open = Hold open: { $place }
option-hold-shut = Hold shut: { $place }
option-check-doors = Check the doors first
option-ready = Begin the first round
option-end-turn = End turn
option-keep-roll = Keep the roll
option-decline = No
option-in-order = In this order
option-continue = Go on

## Refusals

refuse-because = { $what } { $rule }
refuse-not-now = That can't be done now. { $prompt }
refuse-unknown = There is no such figure, door or square in this game.
refuse-over = The game is over.
refuse-die = A d20 shows a number from 1 to 20.
refuse-no-room = There is no room on the map for { $name }.
refuse-zone = A figure starts in its own side's zone.
refuse-reinforcement = That figure is not one that may be added, or it costs too much. Points left: { $points }.
refuse-phase = { $count ->
    [one] This phase belongs to { $side }, which has one activation left.
   *[other] This phase belongs to { $side }, which has { $count } activations left.
}
refuse-activated = { $name } has been activated: each figure acts once in a round.
refuse-defeated = { $name } is defeated.
refuse-mercenary = { $name } is a Mercenary with a legal target where it started, so it can't move.
refuse-rooted = { $name } gave up its move for a bonus or an extra attack.
refuse-heavy = A figure with Heavy Weapon can't both move and attack in one turn.
refuse-split-move = A figure moves before or after it attacks. Doing both takes Mobile Attack.
refuse-acted = { $name } has already attacked in this turn, or done something instead.
refuse-moved-too-far = It has moved { $moved }. A figure that moves more than { $most } gives up its attack.
refuse-no-attacks = { $name } has no attack left for that target in this turn.
refuse-extra-attack-moved = Extra attacks are for a figure that does not move. With Greater Mobile Attack, all come from one square.
refuse-no-turn = No figure is free to act just now.
refuse-already-there = The figure is already there.
refuse-too-far = That move costs { $cost }, and the figure has { $left } left in this turn.
refuse-strafe-back = A figure that attacks as it moves can't step straight back to where it just was.
refuse-savage = A Savage must end its move adjacent to an enemy if it can.
refuse-not-enemy = The target must be an enemy.
refuse-not-adjacent = { $name } is not adjacent.
refuse-range = { $name } is not within { $range }.
refuse-after-roll = That must be settled before the first roll.
refuse-combine-turn = Combined fire is only for an attack on the attacker's own turn.
refuse-combine-ally = Only the attacker's allies can combine fire.
refuse-combine-melee = Figures with Melee Attack or Damage 0 neither give nor get combined fire.
refuse-combine-sight = { $name } must see the target to combine fire.
refuse-combine-mounted = Only a Mounted Weapon or an adjacent Gunner can combine fire with a Mounted Weapon.
refuse-nothing-to-keep = This attack takes no bonus that costs the figure its move.
refuse-force-short = { $points ->
    [one] { $name } has no Force point.
   *[other] { $name } does not have { $points } Force points.
}
refuse-force-spent = { $name } can't spend Force points again in this turn.
refuse-no-power = { $name } has no { $ability } to use.
refuse-in-effect = { $ability } is already in effect.
refuse-power-moment = This is not the moment for { $ability }. It is offered when it can be used.
refuse-power-target = { $ability } has no such target.
refuse-pick = { $name } is not one of the choices.
refuse-gimmick = Door Gimmick only opens a door. Holding one shut takes Override.
refuse-door-unseen = A figure can only hold a door that it sees.
refuse-door-fixed = That door is fixed as it stands.
refuse-door-straddled = A door can't shut through a figure.
refuse-not-at-door = { $name } is not at that door.
refuse-no-attack = No attack is waiting for its roll.
refuse-mid-turn = A turn can be given only when the next figure is to be activated.

## Effects in play

origin-commander = the commander effect of { $name }
origin-opportunity = an attack of opportunity
origin-force = a Force point
log-gained = { $name }, { $lasts }: { $effect }
log-card-changed = The card of { $name } is corrected.
log-side-changed = { $name } goes over to { $side }.
log-carried = { $name } takes { $passenger } along.
log-rerolled = { $name } must roll again.
log-cancelled = What { $name } was doing is cancelled.
log-halted = Effects kept setting one another off, so the rest were dropped. Check the composed ones.
prompt-keep-die = { $side }: which initiative die counts?
prompt-reserves = { $side } may add figures by { $ability }.
prompt-swap = With whom does { $name } change places?
prompt-put = Pick the square where { $name } ends up.
prompt-use = { $name } may use { $ability }.
prompt-use-on = { $name }: pick a figure for { $ability }.
prompt-use-against = { $name } may use { $ability } against { $other }.
option-keep-die = Keep the { $die }
option-end-phase = End the phase
option-stay = Stay here
refuse-not-there = The figure can't be put there. The squares where it can are marked.
refuse-other-base = A figure's size can't change during a game.
refuse-immobile = { $name } can't move.
refuse-cannot-attack = { $name } can make no attacks now.
refuse-shielded = { $name } is protected from that by { $ability }.
refuse-forbidden = { $name } can't do that, because of { $ability }.
refuse-whole-turn = { $ability } takes a whole turn, so the figure may not have moved.
refuse-unsuited = { $ability } does not work on { $name }. Its target must be: { $filter }.
origin-own-command = its commander effect
