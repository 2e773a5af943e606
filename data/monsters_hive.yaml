# The Blind Hive, the other way through depths 5-8. Its people take any noise for the hero.
factions:
  hive: {name: the Hive, blood: ichor}

statuses:
  rattling:
    name: rattling
    verb: hangs a rattle on {whom}
    description: Every step is heard a long way off, unless it is on moss.
    noise: 7

monsters:
  tapper:
    name: tapper
    description: >-
      Drums on whatever it finds, and the rest come to the drumming. Meet it on moss, where a fight
      makes no sound.
    glyph: "k"
    color: bone
    faction: hive
    regions: [hive]
    iq: 80
    hp: 28
    damage: 3d4+2
    verb: drums on
    moves: [walk, doors]
    sight: 1
    hearing: 200
    by_ear: true
    sleeps: 20
    group: 1d2+1
    experience: 6
    from_depth: 5
    to_depth: 8
    frequency: 10
    move_ms: 300

  nutcracker:
    name: nutcracker
    description: >-
      It is mostly jaws, which close on the last place that made a noise. If nothing is there, they
      jam.
    glyph: "N"
    color: orange
    faction: hive
    regions: [hive]
    iq: 45
    hp: 58
    accuracy: 88
    evasion: -5
    armour: 1
    damage: 4d5+1
    verb: cracks
    heavy: true
    move_ms: 325
    sight: 1
    hearing: 175
    by_ear: true
    sleeps: 30
    experience: 14
    from_depth: 5
    to_depth: 8
    frequency: 7
    reactions:
      - on: wrong_footed
        says: jams its jaws shut
        effects: {does: status, status: stunned, amount: 2, on: self}

  spout:
    name: spout
    description: >-
      Squirts hot glue at your last footfall. Do not stop where you were heard: take one more step,
      on moss.
    glyph: "f"
    color: lime
    faction: hive
    regions: [hive]
    iq: 104
    hp: 30
    accuracy: 95
    damage: 3d3
    verb: butts
    moves: [walk, doors]
    range: 7
    keeps_range: 3
    shot_ms: 60
    reload_ms: 1500
    shot_damage: 2d7
    shot: squirts
    on_shot: {does: status, status: slowed, amount: 2, chance: 50}
    sight: 1
    hearing: 250
    by_ear: true
    shouts: 4
    sleeps: 20
    experience: 11
    from_depth: 5
    to_depth: 8
    frequency: 6

  sounder:
    name: sounder
    description: >-
      Clicks, and finds you by the echo, even if you stand still on moss. The echo carries four
      cells, and smoke swallows it.
    glyph: "V"
    color: sky
    faction: hive
    regions: [hive]
    iq: 118
    hp: 38
    evasion: 12
    damage: 4d4
    verb: nips
    moves: [walk, doors]
    conditions: dark_sight
    sight: 4
    hearing: 200
    by_ear: true
    shouts: 5
    sleeps: 0
    experience: 12
    from_depth: 5
    to_depth: 8
    frequency: 4

  springtail:
    name: springtail
    description: >-
      Leaps onto any noise within six cells, whoever made it. Throw something, and it will leap on
      that.
    glyph: "j"
    color: white
    faction: hive
    regions: [hive]
    iq: 96
    hp: 40
    evasion: 12
    damage: 4d4+1
    verb: kicks
    sight: 1
    hearing: 225
    by_ear: true
    roams: false
    sleeps: 0
    experience: 11
    from_depth: 5
    to_depth: 8
    frequency: 6
    spells:
      - warns: cocks its tail at a sound
        says: springs
        range: 6
        cooldown: 8
        effects:
          - {does: harm, amount: 3d8}
          - {does: leap}

  rattle_tick:
    name: rattle tick
    description: >-
      Leaves its rattle hooked in you, and runs. Keep to the moss or keep still until the rattle
      drops off.
    glyph: "d"
    color: red
    faction: hive
    regions: [hive]
    iq: 86
    hp: 22
    accuracy: 95
    evasion: 20
    damage: 3d4+1
    verb: hooks
    move_ms: 175
    sight: 1
    hearing: 200
    by_ear: true
    sleeps: 10
    on_hit: {does: status, status: rattling, amount: 25}
    group: 1d2
    experience: 5
    from_depth: 5
    to_depth: 8
    frequency: 6
    reactions:
      - on: hit
        once: true
        effects: {does: flee, amount: 4, on: self}

  knell_grub:
    name: knell grub
    description: >-
      Cannot move, and tolls when it hears you. It bursts loudly, so a shot from afar draws the
      Hive to it and away from you.
    glyph: "u"
    color: gold
    faction: hive
    regions: [hive]
    iq: 72
    hp: 8
    evasion: -20
    damage: 2d4
    verb: nuzzles
    conditions: rooted
    sight: 1
    hearing: 150
    roams: false
    sleeps: 0
    on_death: {does: noise, amount: 9, on: self}
    experience: 3
    from_depth: 5
    to_depth: 8
    frequency: 4
    reactions:
      - on: heard
        says: tolls
        effects: {does: alarm, amount: 10}

  glazier:
    name: glazier
    description: >-
      Spits glass at a sound, and the splinters bury the moss. Kill it while there is still
      somewhere quiet to stand.
    glyph: "F"
    color: teal
    faction: hive
    regions: [hive]
    iq: 132
    hp: 42
    damage: 4d4+1
    verb: scores
    thorns: 2
    moves: [walk, doors]
    sight: 1
    hearing: 250
    by_ear: true
    shouts: 4
    sleeps: 20
    experience: 15
    from_depth: 6
    to_depth: 8
    frequency: 5
    spells:
      - warns: blows a bubble of glass
        says: bursts the bubble
        range: 7
        cooldown: 5
        effects:
          - {does: harm, amount: 3d9+1}
          - {does: terrain, terrain: chimes, radius: 2}

  boss_hive:
    name: Eavesdropper
    description: >-
      An ear the size of a cart, on legs. It brings the roof down on whatever it hears, and buries
      the moss as it does. Give it something else to listen to.
    glyph: "E"
    color: pink
    faction: hive
    regions: [hive]
    unique: true
    boss: true
    iq: 125
    hp: 200
    accuracy: 88
    evasion: 0
    armour: 2
    damage: 3d12
    verb: boxes
    move_ms: 300
    moves: [walk, doors]
    conditions: steadfast
    sight: 1
    hearing: 300
    by_ear: true
    shouts: 4
    sleeps: 100
    roams: false
    patience: 40
    on_death:
      - {does: give, item: tuning_fork, amount: 1, on: self}
      - {does: give, item: gold, amount: 8d10+50, on: self}
    experience: 130
    frequency: 0
    spells:
      - warns: hums at the roof
        says: brings down the glass
        range: 9
        cooldown: 4
        effects:
          - {does: harm, amount: 3d10}
          - {does: terrain, terrain: chimes, radius: 1}
      - warns: gathers up all that it has heard
        says: repeats it, at once
        range: 8
        cooldown: 5
        effects:
          - {does: harm, amount: 5d10, on: foes, around: line}
          - {does: status, status: rattling, amount: 10, on: foes, around: line}
    reactions:
      - on: heard
        once: true
        says: whispers, "Do go on."
      - on: hurt
        below_health: 65
        once: true
        says: drums on the floor, and the floor answers
        effects: {does: summon, monster: tapper, amount: 2, on: self}
      - on: hurt
        below_health: 30
        once: true
        says: shrieks, and the whole roof falls in splinters
        effects:
          - {does: terrain, terrain: chimes, radius: 4, on: self}
          - {does: summon, monster: rattle_tick, amount: 2, on: self}

items:
  tuning_fork:
    name: Eavesdropper's fork
    description: Reaches two cells, and sets a foe's head ringing. A kill staggers the foes nearby.
    type: weapon
    glyph: ")"
    color: pink
    unique: true
    damage: 3d4+2
    style: reach
    effects: {does: status, status: confused, amount: 3, chance: 35}
    price: 400
    frequency: 0
    reactions:
      - on: killed
        says: The fork sings.
        effects:
          - {does: stagger, amount: 250, on: foes, around: target, radius: 2}
          - {does: noise, amount: 8}

squads:
  listening_party:
    description: The sounder finds you where the tappers never would, so it has to go first.
    regions: [hive]
    leader: sounder
    members: {monster: tapper, count: 3}
    rounds: 3
    from_depth: 5
    to_depth: 8
  shelling_gang:
    description: Two pairs of jaws that close on any noise, each other's included.
    regions: [hive]
    leader: sounder
    members: {monster: nutcracker, count: 2}
    from_depth: 5
    to_depth: 8
  glue_works:
    description: The tick makes you loud, and the spout makes you slow enough for the jaws.
    regions: [hive]
    leader: spout
    members: [{monster: nutcracker}, {monster: rattle_tick, count: 2}]
    rounds: 3
    from_depth: 5
    to_depth: 8
  glass_dancers:
    description: The glazier takes away the moss, and then every step is a place to land.
    regions: [hive]
    leader: glazier
    members: {monster: springtail, count: 2}
    from_depth: 6
    to_depth: 8

traps:
  singing_stone:
    name: singing stone
    description: One knock, and all who are near it are stunned. The rest come to see why.
    glyph: "^"
    color: pink
    frequency: 0
    touchy: true
    says: The stone sings one enormous note.
    effects:
      - {does: status, status: stunned, amount: 4, on: all, around: target, radius: 3}
      - {does: noise, amount: 8}

grounds:
  moss_ring:
    description: The squad stands on glass, and a ring of moss leads silently round it.
    regions: [hive]
    terrain: hush_moss
    core: chimes
    frequency: 60
  sounding_floor:
    description: No step here is quiet, but something thrown at the stone stuns the whole squad.
    regions: [hive]
    terrain: chimes
    trap: singing_stone
    frequency: 60
