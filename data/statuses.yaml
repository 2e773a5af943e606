# They work alike on the hero and on monsters. A name follows "You are" and "no longer".
statuses:
  # Of the body
  poisoned:
    name: poisoned
    verb: poisons {whom}
    description: Loses 1 health a turn.
    cause: poison
    unless: venomproof
    health: -1

  burning:
    name: burning
    verb: sets {whom} alight
    description: Loses 2 health a turn, and sets light to grass. Water puts it out.
    cause: burns
    health: -2
    conditions: burning
    unless: fireproof
    ends: wet

  bleeding:
    name: bleeding
    verb: makes {whom} bleed
    description: Loses 1 health a turn, and is easier to notice.
    cause: loss of blood
    health: -1
    stealth: -30

  slowed:
    name: slowed
    verb: slows {whom}
    description: Every action takes half as long again.
    pace: 150

  stunned:
    name: stunned
    verb: stuns {whom}
    description: Cannot act or dodge, and loses any blow that it was winding up.
    conditions: stunned
    unless: steadfast

  frozen:
    name: frozen
    verb: freezes {whom}
    description: Cannot act, until it thaws or is hurt.
    conditions: stunned
    unless: steadfast
    ends: hurt

  blind:
    name: blind
    verb: blinds {whom}
    description: Sees only what is within reach, and hits less often.
    accuracy: -20
    conditions: blind

  webbed:
    name: webbed
    verb: catches {whom} in a web
    description: Can fight, but is easier to hit. Only a teleport or a fall moves it.
    evasion: -10
    conditions: rooted
    unless: nimble

  held:
    name: held fast
    verb: holds {whom} in place
    description: Can fight. Only a teleport or a fall moves it.
    conditions: rooted
    unless: nimble

  floundering:
    name: floundering
    description: Out of its depth, so it can hardly fight or dodge.
    accuracy: -30
    evasion: -20

  corroded:
    name: corroded
    verb: corrodes {whom}
    description: Has 3 less armour. Water washes it off.
    armour: -3
    ends: wet

  weakened:
    name: weakened
    verb: weakens {whom}
    description: Blows and shots do 3 less damage.
    power: -3
    aim: -3

  marked:
    name: marked
    verb: marks {whom}
    description: Cannot hide, and is much easier to hit and to hurt.
    evasion: -25
    armour: -2
    stealth: -100

  overheated:
    name: overheated
    description: Stands helpless with its plates open.
    armour: -7
    conditions: stunned

  # Of the mind
  confused:
    name: confused
    verb: confuses {whom}
    description: One step in three goes astray.
    conditions: confused

  afraid:
    name: afraid
    verb: frightens {whom}
    description: >-
      A monster runs, once it has thought about it. The hero attacks only when cornered.
      A summons or a trap is no attack.
    conditions: afraid
    unless: steadfast

  dulled:
    name: dulled
    verb: dulls {whose mind}
    description: >-
      Thinks at the pace of the dimmest. It cannot be lengthened, and afterwards a monster is proof
      against it for a while.
    accuracy: -15
    iq: -150

  charmed:
    name: charmed
    verb: charms {whom}
    description: >-
      A monster fights for the hero. The hero cannot bear to attack. A summons or a trap is no
      attack.
    conditions: charmed
    unless: steadfast

  maddened:
    name: maddened
    verb: maddens {whom}
    description: Has no friends. It is anyone's foe, and anyone is its.
    conditions: maddened
    unless: steadfast

  silenced:
    name: silenced
    verb: silences {whom}
    description: No spells, shouts, scrolls or abilities, and a leader leads nobody.
    conditions: silenced

  # Blessings
  mending:
    name: mending
    verb: mends {whom}
    description: Regains 2 health a turn.
    harmful: false
    health: 2

  hasted:
    name: hastened
    verb: hastens {whom}
    description: Acts twice as fast.
    harmful: false
    pace: 50

  furious:
    name: furious
    verb: enrages {whom}
    description: Hits harder and more often.
    harmful: false
    accuracy: 10
    power: 4

  stoneskin:
    name: stone-skinned
    verb: turns {whose skin} to stone
    description: Has 6 more armour, and a heavy tread.
    harmful: false
    armour: 6
    noise: 3

  shielded:
    name: shielded
    verb: shields {whom}
    description: Has 2 more armour.
    harmful: false
    armour: 2

  drilled:
    name: drilled
    verb: sharpens {whose mind}
    description: Thinks faster for its leader's sake.
    harmful: false
    iq: 35

  inspired:
    name: inspired
    verb: inspires {whom}
    description: Thinks faster, and aims better.
    harmful: false
    accuracy: 10
    iq: 60

  invisible:
    name: invisible
    verb: makes {whom} invisible
    description: >-
      Is seen only from within reach, until it attacks by any means. A summons or a trap is no
      attack.
    harmful: false
    conditions: invisible
    ends: attacking

  levitating:
    name: levitating
    verb: lifts {whom} off the ground
    description: Floats over water, lava, chasms and traps. Be over firm ground when it ends.
    harmful: false
    conditions: flying

  telepathic:
    name: telepathic
    verb: makes {whom} telepathic
    description: Senses other minds through walls.
    harmful: false
    conditions: telepathic

  fireproof:
    name: fireproof
    verb: makes {whom} fireproof
    description: Fire does nothing to it.
    harmful: false
    conditions: fireproof

  steady:
    name: steady
    verb: steadies {whose hand}
    description: Shots do 4 more damage and seldom miss, until it is hurt.
    harmful: false
    aim: 4
    accuracy: 20
    ends: hurt

  elusive:
    name: elusive
    verb: makes {whom} elusive
    description: Is very hard to hit, and slips any grip.
    harmful: false
    evasion: 35
    conditions: nimble

  envenomed:
    name: venomous
    verb: makes {whom} venomous
    description: Every hit poisons and weakens.
    harmful: false
    accuracy: 5

  bloodthirsty:
    name: bloodthirsty
    verb: makes {whom} bloodthirsty
    description: Heals by half the damage of each blow.
    harmful: false
    leech: 50

  shell_borne:
    name: Shell-borne
    verb: quickens {whose step}
    description: The Shell lightens your step, frees you from any grip, and makes you hard to notice.
    harmful: false
    pace: 95
    stealth: 15
    conditions: nimble

  driven:
    name: driven
    verb: drives {whom} on
    description: The Queen is behind it. It is half as fast again, and hits harder.
    harmful: false
    pace: 65
    power: 4

  curled:
    name: curled up
    description: Does nothing, but is armoured and spiny.
    harmful: false
    armour: 8
    thorns: 3
    conditions: stunned

  cocooned:
    name: sealed in wax
    verb: seals {whom} in wax
    description: Does nothing, but heals fast and can hardly be cut.
    harmful: false
    armour: 12
    health: 5
    conditions: stunned
