# They work alike on the hero and on monsters. A name follows "You are" and "no longer".
statuses:
  # Of the body
  poisoned:
    name: poisoned
    description: Loses 1 health a turn.
    cause: poison
    unless: venomproof
    health: -1

  burning:
    name: burning
    description: Loses 2 health a turn, and sets light to grass. Water puts it out.
    cause: burns
    health: -2
    conditions: burning
    unless: fireproof
    ends: wet

  bleeding:
    name: bleeding
    description: Loses 1 health a turn, and is easier to notice.
    cause: loss of blood
    health: -1
    stealth: -30

  slowed:
    name: slowed
    description: Every action takes half as long again.
    pace: 150

  stunned:
    name: stunned
    description: Cannot act or dodge, and loses any blow that it was winding up.
    conditions: stunned
    unless: steadfast

  frozen:
    name: frozen
    description: Cannot act, until it thaws or is hurt.
    conditions: stunned
    unless: steadfast
    ends: hurt

  blind:
    name: blind
    description: Sees only what is within reach, and hits less often.
    accuracy: -20
    conditions: blind

  webbed:
    name: webbed
    description: Can fight but not move, and is easier to hit.
    evasion: -10
    conditions: rooted
    unless: nimble

  held:
    name: held fast
    description: Can fight but not move.
    conditions: rooted
    unless: nimble

  floundering:
    name: floundering
    description: Out of its depth, so it can hardly fight or dodge.
    accuracy: -30
    evasion: -20

  corroded:
    name: corroded
    description: Has 3 less armour. Water washes it off.
    armour: -3
    ends: wet

  weakened:
    name: weakened
    description: Blows and shots do 3 less damage.
    power: -3
    aim: -3

  marked:
    name: marked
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
    description: One step in three goes astray.
    conditions: confused

  afraid:
    name: afraid
    description: >-
      A monster runs, once it has thought about it. The hero strikes only when cornered.
    conditions: afraid
    unless: steadfast

  dulled:
    name: dulled
    description: >-
      Thinks at the pace of the dimmest. It cannot be lengthened, and afterwards a monster is proof
      against it for a while.
    accuracy: -15
    iq: -150

  charmed:
    name: charmed
    description: A monster fights for the hero. The hero cannot bear to strike.
    conditions: charmed
    unless: steadfast

  maddened:
    name: maddened
    description: Has no friends. It is anyone's foe, and anyone is its.
    conditions: maddened
    unless: steadfast

  silenced:
    name: silenced
    description: No spells, shouts, scrolls or abilities, and a leader leads nobody.
    conditions: silenced

  # Blessings
  mending:
    name: mending
    description: Regains 2 health a turn.
    harmful: false
    health: 2

  hasted:
    name: hasted
    description: Acts twice as fast.
    harmful: false
    pace: 50

  furious:
    name: furious
    description: Hits harder and more often.
    harmful: false
    accuracy: 10
    power: 4

  stoneskin:
    name: stone-skinned
    description: Has 6 more armour, and a heavy tread.
    harmful: false
    armour: 6
    noise: 3

  shielded:
    name: shielded
    description: Has 2 more armour.
    harmful: false
    armour: 2

  drilled:
    name: drilled
    description: Thinks faster for its leader's sake.
    harmful: false
    iq: 35

  inspired:
    name: inspired
    description: Thinks faster, and aims better.
    harmful: false
    accuracy: 10
    iq: 60

  invisible:
    name: invisible
    description: Is seen only from within reach, until it attacks.
    harmful: false
    conditions: invisible
    ends: attacking

  levitating:
    name: levitating
    description: Floats over water, lava, chasms and traps. Be over firm ground when it ends.
    harmful: false
    conditions: flying

  telepathic:
    name: telepathic
    description: Senses other minds through walls.
    harmful: false
    conditions: telepathic

  fireproof:
    name: fireproof
    description: Fire does nothing to it.
    harmful: false
    conditions: fireproof

  steady:
    name: steady
    description: Shots do 4 more damage and seldom miss, until it is hurt.
    harmful: false
    aim: 4
    accuracy: 20
    ends: hurt

  elusive:
    name: elusive
    description: Is very hard to hit, and slips any grip.
    harmful: false
    evasion: 35
    conditions: nimble

  envenomed:
    name: venomous
    description: Every hit poisons and weakens.
    harmful: false
    accuracy: 5

  bloodthirsty:
    name: bloodthirsty
    description: Heals by half the damage of each blow.
    harmful: false
    leech: 50

  shell_borne:
    name: Shell-borne
    description: The Shell lightens your step, frees you from any grip, and makes you hard to notice.
    harmful: false
    pace: 95
    stealth: 15
    conditions: nimble

  curled:
    name: curled up
    description: Does nothing, but is armoured and spiny.
    harmful: false
    armour: 8
    thorns: 3
    conditions: stunned

  cocooned:
    name: sealed in wax
    description: Does nothing, but heals fast and can hardly be cut.
    harmful: false
    armour: 12
    health: 5
    conditions: stunned
