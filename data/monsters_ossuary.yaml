# The Ossuary, depths 9-12: the dead, and the Lantern Company, who came to rob them and dug in.
monsters:
  bone_archer:
    name: bone archer
    description: >-
      Shoots hard at where it last thought you were. Two steps aside, and it wastes its arrows.
    glyph: "s"
    color: sky
    faction: dead
    iq: 50
    hp: 45
    accuracy: 88
    armour: 2
    damage: 2d5
    moves: [walk, doors]
    conditions: venomproof
    range: 8
    reload_ms: 1000
    shot_damage: 5d4+4
    sleeps: 20
    group: 1d2
    on_death: {does: give, item: arrow, amount: 1d4+2, on: self, chance: 50}
    alertness: 10
    experience: 14
    from_depth: 9
    to_depth: 12
    frequency: 9

  ghoul:
    regions: [ossuary]
    name: ghoul
    description: >-
      Hunts by smell, and its touch slows you until the pack arrives. Each kill heals it.
    glyph: "z"
    color: lime
    faction: dead
    iq: 90
    hp: 70
    accuracy: 90
    damage: 5d5+5
    verb: claws
    moves: [walk, doors]
    smells: true
    on_hit: {does: status, status: slowed, amount: 1d3+2, chance: 25}
    group: 1d3
    alertness: 10
    sight: 5
    experience: 16
    from_depth: 9
    to_depth: 12
    frequency: 9
    reactions:
      - on: killed
        says: feeds
        effects: {does: heal, amount: 30, on: self}
    move_ms: 300

  wraith:
    name: wraith
    description: Every wound that it gives you heals it. Soften it from a distance.
    glyph: "W"
    color: steel
    faction: dead
    iq: 122
    hp: 76
    accuracy: 95
    evasion: 18
    damage: 3d6+2
    verb: chills
    moves: [fly, doors]
    conditions: [venomproof, dark_sight]
    patience: 60
    on_hit: {does: drain, amount: 2d6+1}
    sight: 6
    experience: 26
    from_depth: 10
    to_depth: 13
    frequency: 6

  dust_moth:
    name: dust moth
    description: >-
      Its wings blind you, which leaves you open to other monsters. It dies in a cloud of smoke.
    glyph: "m"
    color: dust
    faction: vermin
    iq: 72
    hp: 48
    accuracy: 90
    evasion: 22
    damage: 2d10
    verb: buffets
    moves: fly
    move_ms: 200
    erratic: 20
    on_hit: {does: status, status: blind, amount: 1d3+2, chance: 35}
    on_death: {does: cloud, cloud: smoke, amount: 6, on: self, radius: 2}
    alertness: 10
    sight: 5
    experience: 11
    from_depth: 9
    to_depth: 14
    frequency: 4

  lich:
    regions: [ossuary, comb]
    name: lich
    description: >-
      Thinks every turn, keeps its distance, and raises the dead between you. Dull its wits or
      silence it.
    glyph: "L"
    color: violet
    faction: dead
    iq: 170
    hp: 94
    accuracy: 92
    armour: 2
    damage: 2d8
    verb: chills
    moves: [walk, doors]
    conditions: [venomproof, dark_sight]
    sight: 9
    range: 7
    keeps_range: 4
    reload_ms: 1250
    shot_ms: 90
    shot_damage: 6d5+1
    shot: hurls frost at
    aura: drilled
    sleeps: 0
    patience: 120
    experience: 55
    from_depth: 11
    to_depth: 13
    frequency: 3
    certain_at: 11
    spells:
      - says: calls up the dead
        cooldown: 14
        effects: {does: summon, monster: skeleton, amount: 2, on: self}
      - says: steps through a shadow
        range: 1
        below_health: 60
        cooldown: 14
        effects: {does: blink, amount: 6, on: self}

  tomb_warden:
    name: tomb warden
    description: >-
      Small blows glance off it. It is slow, gives warning of its own blows, and soon goes back to
      sleep in its stone.
    glyph: "G"
    color: chalk
    faction: dead
    iq: 10
    hp: 121
    evasion: -10
    armour: 8
    damage: 6d12+5
    verb: crushes
    winds_up: true
    move_ms: 375
    attack_ms: 500
    moves: [walk, doors]
    conditions: [venomproof, fireproof, steadfast]
    roams: false
    patience: 6
    alertness: 10
    sight: 5
    experience: 38
    from_depth: 10
    to_depth: 13
    frequency: 4

  bone_heap:
    name: rattling heap
    description: >-
      A dozen dead who could not agree whose legs were whose. Break it, and three of them get up.
      Do that in a doorway.
    glyph: "H"
    color: bone
    faction: dead
    iq: 20
    hp: 103
    evasion: -10
    damage: 6d7
    verb: flails at
    heavy: true
    move_ms: 350
    conditions: venomproof
    on_death:
      - {does: summon, monster: skeleton, amount: 3, on: self}
      - {does: noise, amount: 12, on: self}
    alertness: 10
    sight: 5
    experience: 20
    from_depth: 9
    to_depth: 12
    frequency: 6

  mourner:
    name: veiled mourner
    description: >-
      Her hush stops scrolls and abilities, and she screams when the dead fall near her. Take her
      first.
    glyph: "W"
    color: white
    faction: dead
    iq: 114
    hp: 52
    evasion: 12
    damage: 5d3+1
    verb: scratches
    moves: [fly, doors]
    conditions: venomproof
    sight: 6
    experience: 20
    from_depth: 9
    to_depth: 12
    frequency: 5
    spells:
      - says: lays a finger on her lips
        range: 6
        cooldown: 16
        effects: {does: status, status: silenced, amount: 8}
    reactions:
      - on: ally_died
        says: screams
        effects:
          - {does: harm, amount: 2d10, on: foes, radius: 5}
          - {does: shout, amount: 16}

  shade:
    name: shade
    description: >-
      Unseen until it is beside you, and gone again after it cuts. Put your back to a wall and
      wait. Fire shows it.
    glyph: "W"
    color: blue
    faction: dead
    iq: 131
    hp: 38
    accuracy: 95
    evasion: 10
    damage: 6d4
    verb: cuts
    moves: [walk, doors]
    conditions: [invisible, venomproof, dark_sight]
    sleeps: 20
    shouts: 0
    experience: 24
    from_depth: 10
    to_depth: 13
    frequency: 4
    reactions:
      - on: hit
        chance: 50
        says: melts away
        effects: {does: blink, amount: 4, on: self}

  hungry_coffer:
    name: hungry coffer
    description: >-
      Lies still until you are beside it, and can barely waddle. It is full of other people's
      gold.
    glyph: "C"
    color: gold
    faction: vermin
    iq: 86
    hp: 106
    evasion: -10
    armour: 3
    damage: 6d7
    verb: chomps
    move_ms: 700
    lurks: true
    roams: false
    on_hit: {does: status, status: bleeding, amount: 4, chance: 40}
    on_death: {does: give, item: gold, amount: 6d10+20, on: self}
    alertness: 10
    sight: 5
    experience: 22
    from_depth: 8
    to_depth: 13
    frequency: 3

  barrow_witch:
    name: barrow witch
    description: >-
      Her curse withers your arm, and her mark makes every blow find you. Alone she is little
      danger; do not let her bring company.
    glyph: "y"
    color: violet
    faction: dead
    iq: 156
    hp: 58
    damage: 2d8
    verb: scratches
    moves: [walk, doors]
    keeps_range: 4
    range: 6
    reload_ms: 1500
    shot_damage: 2d8
    shot: hexes
    experience: 26
    from_depth: 9
    to_depth: 12
    frequency: 4
    spells:
      - says: spits a curse
        cooldown: 9
        effects: {does: status, status: weakened, amount: 10}
      - says: points a long finger
        cooldown: 9
        effects:
          - {does: status, status: marked, amount: 10}
          - {does: target, on: allies, radius: 8}

  lantern_pikeman:
    name: Lantern pikeman
    plural: Lantern pikemen
    description: >-
      Jabs from two paces, over a comrade's shoulder, and shoves you back to that distance. He
      gives ground slowly, so press him.
    glyph: "P"
    color: steel
    faction: lanterns
    iq: 104
    hp: 61
    accuracy: 88
    armour: 3
    damage: 2d8
    verb: butts
    move_ms: 325
    moves: [walk, doors]
    range: 2
    keeps_range: 2
    reload_ms: 250
    shot_ms: 5
    shot_damage: 5d4+2
    shot: jabs
    on_hit: {does: shove, amount: 1}
    flees_below: 20
    group: 1d2
    on_death: {does: give, item: gold, amount: 3d8, on: self, chance: 50}
    experience: 19
    from_depth: 9
    to_depth: 12
    frequency: 6

  lantern_arbalist:
    name: Lantern arbalist
    description: >-
      Takes aim a turn ahead, and the bolt goes through everyone in line. Step aside, or put one
      of his friends in the way.
    glyph: "P"
    color: lime
    faction: lanterns
    iq: 118
    hp: 45
    armour: 1
    damage: 2d5
    moves: [walk, doors]
    keeps_range: 4
    sight: 9
    flees_below: 30
    on_death: {does: give, item: bolt, amount: 1d4+2, on: self, chance: 60}
    experience: 19
    from_depth: 9
    to_depth: 12
    frequency: 5
    spells:
      - warns: levels his arbalest
        says: shoots
        range: 9
        cooldown: 4
        effects: {does: harm, amount: 5d10+4, on: all, around: line}

  lantern_firebrand:
    name: Lantern firebrand
    description: >-
      Lobs burning oil where you are heading, and bursts into flame when he dies. Change course, and
      finish him from a distance.
    glyph: "P"
    color: red
    faction: lanterns
    iq: 110
    hp: 50
    damage: 2d8
    verb: sears
    moves: [walk, doors]
    keeps_range: 3
    on_death: {does: cloud, cloud: fire, amount: 3, on: self, radius: 1}
    sight: 6
    experience: 20
    from_depth: 10
    to_depth: 12
    frequency: 4
    spells:
      - warns: lights a pot of oil
        says: lobs the pot
        range: 6
        cooldown: 7
        effects:
          - {does: harm, amount: 3d8+2}
          - {does: cloud, cloud: fire, amount: 4, radius: 1}

  lantern_surgeon:
    name: Lantern surgeon
    description: >-
      Runs to whoever is worst hurt and puts them back in the fight. If you come close, she slows
      you with ether.
    glyph: "P"
    color: white
    faction: lanterns
    iq: 146
    hp: 45
    evasion: 14
    damage: 2d5
    verb: lances
    moves: [walk, doors]
    on_hit: {does: status, status: bleeding, amount: 4}
    flees_below: 40
    on_death: {does: give, item: potion_of_healing, amount: 1, on: self, chance: 35}
    experience: 20
    from_depth: 9
    to_depth: 12
    frequency: 3
    spells:
      - says: stitches a wound
        at: wounded
        range: 2
        cooldown: 4
        effects:
          - {does: heal, amount: 3d6}
          - {does: cure}
      - says: flings ether
        range: 2
        cooldown: 12
        effects: {does: status, status: slowed, amount: 4}

  lantern_captain:
    name: Lantern captain
    description: >-
      His company is quick and sure while he stands, and he answers a blow with a blow. Shoot him,
      or charm him.
    glyph: "P"
    color: gold
    faction: lanterns
    iq: 140
    hp: 86
    accuracy: 92
    evasion: 12
    armour: 3
    damage: 4d7
    verb: sabres
    moves: [walk, doors]
    conditions: dark_sight
    aura: inspired
    shouts: 18
    on_death:
      - {does: give, item: gold, amount: 5d10, on: self}
      - {does: flee, amount: 6, on: allies, radius: 6, unless: steadfast}
    experience: 40
    from_depth: 10
    to_depth: 12
    frequency: 3
    reactions:
      - on: hurt
        within: 1
        chance: 30
        says: ripostes
        effects: {does: strike, amount: 60}

  lantern_breaker:
    name: Lantern breaker
    description: >-
      Hired to open tombs, in a helmet that he can barely see out of. He is easily made to miss, but
      when his hammer hits the floor, it is heard three rooms away.
    glyph: "P"
    color: rust
    faction: lanterns
    iq: 60
    hp: 83
    accuracy: 92
    evasion: -5
    armour: 2
    damage: 5d8
    verb: hammers
    heavy: true
    move_ms: 325
    attack_ms: 375
    moves: [walk, doors]
    sight: 6
    alertness: 10
    experience: 24
    from_depth: 9
    to_depth: 12
    frequency: 3
    reactions:
      - {on: wrong_footed, says: rings the floor like a gong, effects: {does: noise, amount: 12, on: self}}

  lantern_mastiff:
    name: Lantern mastiff
    description: >-
      Bays for its masters at the first sight of you, then pulls you down. Kill it asleep, or lose
      it in water.
    glyph: "h"
    color: steel
    faction: lanterns
    iq: 94
    hp: 64
    accuracy: 90
    damage: 3d8+2
    verb: savages
    move_ms: 175
    smells: true
    hearing: 150
    patience: 60
    on_hit: {does: stagger, amount: 125, chance: 30}
    alertness: 10
    sight: 5
    experience: 15
    from_depth: 9
    to_depth: 12
    frequency: 4
    reactions:
      - on: saw_foe
        says: bays
        effects: {does: shout, amount: 16}

  boss_ossuary:
    regions: [ossuary]
    name: Tallyman
    plural: Tallymen
    description: >-
      He counts the bones, and is one skeleton short: yours. Step off the cell that he marks, and
      out of reach of his scythe. Each of his dead that falls near him mends him, so draw him away
      from them.
    glyph: "L"
    color: gold
    faction: dead
    unique: true
    boss: true
    iq: 175
    hp: 285
    accuracy: 95
    armour: 3
    damage: 6d5+1
    verb: raps
    moves: [walk, doors]
    conditions: [steadfast, venomproof, dark_sight]
    aura: drilled
    sleeps: 100
    roams: false
    patience: 60
    on_death:
      - {does: give, item: tally_ring, amount: 1, on: self}
      - {does: give, item: gold, amount: 10d10+80, on: self}
    experience: 300
    frequency: 0
    spells:
      - warns: writes down where you stand
        says: strikes out the entry
        range: 9
        cooldown: 4
        effects:
          - {does: drain, amount: 6d12+1}
          - {does: status, status: weakened, amount: 6}
      - warns: draws back his scythe
        says: reaps
        at: self
        range: 1
        cooldown: 4
        effects: {does: harm, amount: 6d12+8, on: foes, radius: 1}
      - says: calls the roll
        cooldown: 10
        effects: {does: summon, monster: skeleton, amount: 2, on: self}
    reactions:
      - on: saw_foe
        once: true
        says: murmurs, "Two hundred and six. Just the number."
      - on: ally_died
        says: enters the loss
        effects: {does: heal, amount: 6, on: self}
      - on: hurt
        below_health: 50
        once: true
        says: calls in his debts
        effects:
          - {does: blink, amount: 6, on: self}
          - {does: summon, monster: bone_archer, amount: 2, on: self}
