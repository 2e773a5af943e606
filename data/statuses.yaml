statuses:
  poisoned:
    name: poisoned
    description: Loses 1 health a turn.
    cause: poison
    unless: venomproof
    health: -1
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
  slowed:
    name: slowed
    description: Every action takes half as long again.
    pace: 150
  confused:
    name: confused
    description: One step in three goes astray.
    conditions: confused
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
  afraid:
    name: afraid
    description: Runs, once it has thought about it.
    conditions: afraid
  corroded:
    name: corroded
    description: Armour protects less.
    armour: -3
  furious:
    name: furious
    description: Hits harder and more often.
    harmful: false
    accuracy: 10
    power: 4
  stoneskin:
    name: stone-skinned
    description: Has 6 more armour.
    harmful: false
    armour: 6
  dulled:
    name: dulled
    description: Thinks at the pace of the dimmest, so spells are rare and corners baffle it.
    accuracy: -15
    iq: -150
  inspired:
    name: inspired
    description: Thinks faster, and aims better.
    harmful: false
    accuracy: 10
    iq: 60
  burning:
    name: burning
    description: Loses 2 health a turn, and sets light to grass. Water puts it out.
    cause: burns
    health: -2
    conditions: burning
    unless: fireproof
    ends: wet
  floundering:
    name: floundering
    description: Out of its depth, so it can hardly fight or dodge.
    accuracy: -30
    evasion: -20
