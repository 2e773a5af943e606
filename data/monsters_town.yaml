# Curfew Town, the other way through depths 9-12. Its Watch has sat up seventeen years looking out for
# the Brood, under bells that have left it nearly deaf. It sees further than the hero, but not into shadow.
factions:
  watch: {name: the Watch, hates: [dead, brood], bribe: 80}

statuses:
  lit:
    name: lit up
    verb: lights {whom} up
    description: Covered in glowing oil, and easy to notice and to hit. Water washes it off.
    evasion: -15
    stealth: -100
    ends: wet

monsters:
  watchman:
    name: watchman
    plural: watchmen
    description: >-
      Sees the length of a street, and is not paid to look round corners. Stay out of his sight
      for a few turns and he goes back to his beat.
    regions: [town]
    glyph: "H"
    color: sky
    faction: watch
    iq: 62
    hp: 82
    accuracy: 92
    evasion: -5
    armour: 2
    damage: 5d6+1
    verb: clubs
    heavy: true
    move_ms: 300
    attack_ms: 325
    moves: [walk, doors]
    sight: 11
    hearing: 30
    patience: 6
    sleeps: 25
    alertness: 10
    on_death: {does: give, item: gold, amount: 3d8, on: self, chance: 40}
    experience: 24
    from_depth: 9
    to_depth: 12
    frequency: 8

  thief_taker:
    name: thief-taker
    description: >-
      Sprints for a few turns from the moment that he sees you. If he first sees you from far off,
      his sprint ends before he reaches you. Do not meet him at a corner.
    regions: [town]
    glyph: "t"
    color: orange
    faction: watch
    iq: 88
    hp: 56
    accuracy: 88
    damage: 4d6
    verb: coshes
    moves: [walk, doors]
    sight: 11
    hearing: 30
    patience: 12
    alertness: 10
    experience: 18
    from_depth: 9
    to_depth: 12
    frequency: 8
    reactions:
      - on: saw_foe
        says: gives chase
        effects: {does: status, status: hasted, amount: 4, on: self}

  crier:
    name: town crier
    description: >-
      The one voice that the Watch can hear. While he sees you he tells the whole street where you
      are, and the alarm climbs. He needs a turn to fill his lungs.
    regions: [town]
    glyph: "c"
    color: red
    faction: watch
    iq: 112
    hp: 44
    damage: 3d6
    verb: clouts
    moves: [walk, doors]
    keeps_range: 3
    move_ms: 300
    sight: 10
    hearing: 30
    experience: 20
    from_depth: 9
    to_depth: 12
    frequency: 3
    spells:
      - warns: fills his lungs
        says: cries your height, your clothes and your whereabouts
        at: self
        range: 8
        cooldown: 12
        effects:
          - {does: alarm, amount: 10}
          - {does: unrest, amount: 20}

  lamplighter:
    name: lamplighter
    description: >-
      Sees into shadow, and flings glowing oil that lights the ground for good. Step off the marked
      cell, or wash the oil off in a fountain.
    regions: [town]
    glyph: "l"
    color: white
    faction: watch
    iq: 118
    hp: 50
    damage: 3d7
    verb: pokes
    moves: [walk, doors]
    conditions: dark_sight
    keeps_range: 3
    sight: 8
    hearing: 30
    on_death: {does: cloud, cloud: smoke, amount: 6, on: self, radius: 1}
    experience: 20
    from_depth: 9
    to_depth: 12
    frequency: 4
    spells:
      - warns: dips her ladle
        says: flings glowing oil
        range: 7
        cooldown: 5
        effects:
          - {does: harm, amount: 4d7}
          - {does: status, status: lit, amount: 12}
          - {does: terrain, terrain: glowing_oil, radius: 1}

  gargoyle:
    name: gargoyle
    description: >-
      Its stare wears you away like rain, and it gives no warning. It hardly moves, so keep a wall
      between you, or come at it through shadow.
    regions: [town]
    glyph: "Y"
    color: steel
    faction: watch
    iq: 74
    hp: 52
    evasion: -10
    armour: 4
    damage: 3d6
    verb: gnaws
    move_ms: 900
    conditions: [venomproof, fireproof]
    roams: false
    sight: 9
    hearing: 0
    patience: 8
    sleeps: 0
    experience: 22
    from_depth: 9
    to_depth: 12
    frequency: 5
    spells:
      - says: stares
        range: 8
        cooldown: 3
        effects: {does: harm, amount: 3d5}

  sweep:
    name: chimney sweep
    description: >-
      Fills the street with soot, and knows where you are in it. Nobody else does, so his smoke is
      also your way past the Watch.
    regions: [town]
    glyph: "s"
    color: grey
    faction: watch
    iq: 104
    hp: 56
    accuracy: 90
    evasion: 12
    damage: 5d5
    verb: scours
    moves: [walk, doors]
    conditions: telepathic
    sight: 5
    hearing: 30
    experience: 19
    from_depth: 9
    to_depth: 12
    frequency: 5
    spells:
      - says: shakes out a sack of soot
        range: 4
        cooldown: 14
        effects: {does: cloud, cloud: smoke, amount: 6, radius: 2}

  mummer:
    name: mummer
    description: >-
      Disguises his friends, so that they go unseen until they are beside you. Remember where they
      were, or keep him from seeing you at all.
    regions: [town]
    glyph: "M"
    color: pink
    faction: watch
    iq: 124
    hp: 48
    evasion: 16
    damage: 3d7
    verb: slapsticks
    moves: [walk, doors]
    keeps_range: 3
    sight: 10
    hearing: 30
    experience: 22
    from_depth: 10
    to_depth: 12
    frequency: 2
    spells:
      - says: hands round the costumes
        at: self
        range: 9
        cooldown: 12
        effects: {does: status, status: invisible, amount: 8, on: allies, radius: 5}

  watch_owl:
    name: watch owl
    description: >-
      Guards the alleys, where it sees you long before you see it. Its talons make you bleed, so
      that the rest notice you sooner.
    regions: [town]
    glyph: "V"
    color: bone
    faction: watch
    iq: 92
    hp: 42
    accuracy: 90
    evasion: 18
    damage: 3d7
    verb: rakes
    moves: fly
    move_ms: 200
    conditions: dark_sight
    sight: 10
    hearing: 50
    alertness: 10
    on_hit: {does: status, status: bleeding, amount: 5, chance: 50}
    experience: 14
    from_depth: 9
    to_depth: 12
    frequency: 6

  boss_town:
    name: Overseer
    description: >-
      His head is one great lens. He is stone deaf, and loses you in any shadow, so he burns the
      shadows away one by one. His beam goes through his own men as readily as through you.
    regions: [town]
    glyph: "O"
    color: gold
    faction: watch
    unique: true
    boss: true
    iq: 165
    hp: 225
    accuracy: 95
    armour: 3
    damage: 6d5+1
    verb: canes
    move_ms: 300
    moves: [walk, doors]
    conditions: steadfast
    sight: 13
    hearing: 0
    sleeps: 100
    roams: false
    patience: 60
    on_death:
      - {does: give, item: monocle, amount: 1, on: self}
      - {does: give, item: gold, amount: 10d10+80, on: self}
    experience: 300
    frequency: 0
    spells:
      - warns: brings you into focus
        says: looks right through you
        range: 9
        cooldown: 4
        effects: {does: harm, amount: 5d12+3, on: all, around: line}
      - warns: tilts the great mirror
        says: makes it noon
        range: 9
        cooldown: 4
        effects:
          - {does: harm, amount: 4d12}
          - {does: status, status: lit, amount: 10}
          - {does: terrain, terrain: glowing_oil, radius: 2}
    reactions:
      - on: saw_foe
        once: true
        says: remarks, "I see."
      - on: hurt
        below_health: 65
        once: true
        says: runs up a signal lamp
        effects: {does: summon, monster: thief_taker, amount: 1, on: self}
      - on: hurt
        below_health: 30
        once: true
        says: cracks across, with a flash
        effects:
          - {does: status, status: blind, amount: 3, on: all, radius: 4}
          - {does: blink, amount: 6, on: self}

items:
  monocle:
    name: Overseer's monocle
    description: Worn on a finger, it still sees into shadow. Whoever catches sight of you may be dazzled.
    type: ring
    glyph: "="
    color: gold
    unique: true
    known: true
    accuracy: 10
    conditions: dark_sight
    price: 500
    frequency: 0
    reactions:
      - on: noticed
        chance: 40
        says: The monocle flashes.
        effects: {does: status, status: blind, amount: 4}

squads:
  night_watch:
    description: The watchmen forget you at the first corner, unless the crier is there to remind them.
    regions: [town]
    leader: crier
    members: {monster: watchman, count: 2}
    found: awake
    rounds: 4
    from_depth: 9
    to_depth: 12
  lighting_party:
    description: She takes away the shadow that the watchman and the gargoyle cannot see into.
    regions: [town]
    leader: lamplighter
    members: [{monster: watchman}, {monster: gargoyle}]
    from_depth: 9
    to_depth: 12
  soot_and_talons:
    description: Only the sweep can see in his smoke, and he tells the others where to strike.
    regions: [town]
    leader: sweep
    members: [{monster: watchman}, {monster: watch_owl}]
    rounds: 3
    from_depth: 9
    to_depth: 12
  plain_clothes:
    description: Two sprinters who vanish as they start.
    regions: [town]
    leader: mummer
    members: {monster: thief_taker, count: 2}
    from_depth: 10
    to_depth: 12

traps:
  flash_pan:
    name: pan of flash powder
    description: One knock, and all who are near it are blind for a while.
    glyph: "^"
    color: white
    frequency: 0
    touchy: true
    says: The powder goes up in a white sheet.
    effects: {does: status, status: blind, amount: 8, on: all, around: target, radius: 3}

grounds:
  awnings:
    description: The squad stands in the light, and a ring of shadow leads round it.
    regions: [town]
    terrain: shadow
    core: cobbles
    frequency: 20
  fairground:
    description: Something thrown at the pan blinds the whole squad, and the straw burns.
    regions: [town]
    terrain: straw
    trap: flash_pan
    frequency: 20
