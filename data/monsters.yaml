# iq chooses the worker that thinks for a monster (see buckets in rules.yaml). It never changes how
# fast one walks or strikes. Quote every glyph.
monsters:
  # The Root Cellars
  skeleton:
    name: skeleton
    description: Tireless and hard to chip, but it plods on to where you were. Lose it at a corner.
    glyph: "s"
    color: bone
    iq: 40
    hp: 13
    armour: 1
    damage: 1d5
    moves: [walk, doors]
    sleeps: 0
    experience: 4
    to_depth: 5
    frequency: 5
    certain_at: 1
  cellar_rat:
    name: cellar rat
    description: Comes in threes and surrounds you in the open. A doorway takes them one at a time.
    glyph: "r"
    color: brown
    iq: 74
    hp: 4
    damage: 1d3
    verb: bites
    group: 1d2+1
    to_depth: 3
    certain_at: 1
  goblin_slinger:
    name: goblin slinger
    description: Backs away and pelts you. Step out of sight and it has to come to you.
    glyph: "g"
    color: lime
    iq: 108
    hp: 7
    damage: 1d2
    moves: [walk, doors]
    range: 6
    keeps_range: 3
    shot_damage: 1d4
    shot: slings a stone at
    reload_ms: 1000
    experience: 3
    to_depth: 5
    frequency: 7
    certain_at: 1
  candle_imp:
    name: candle imp
    description: Frail, and very quick of wit. No corner fools it, and it flickers away when hurt.
    glyph: "i"
    color: orange
    iq: 138
    hp: 8
    evasion: 15
    damage: 1d4
    verb: singes
    moves: [walk, doors]
    alertness: 40
    patience: 60
    spells:
      - {says: gutters out and flares up elsewhere, range: 2, below_health: 60, cooldown: 40,
         effects: {does: blink, on: self, amount: 5}}
    experience: 3
    to_depth: 4
    frequency: 5
    certain_at: 1
  goblin:
    name: goblin
    description: Opens doors, keeps on your trail, and bolts when the fight turns.
    glyph: "g"
    color: green
    iq: 102
    hp: 13
    damage: 1d6+1
    verb: stabs
    moves: [walk, doors]
    flees_below: 35
    group: 1d3
    experience: 4
    from_depth: 2
    to_depth: 6
  hound:
    name: hound
    description: Too fast to outrun, but it cannot work a latch.
    glyph: "h"
    color: rust
    iq: 88
    hp: 11
    damage: 1d6+1
    verb: bites
    move_ms: 160
    alertness: 45
    patience: 50
    group: 1d2+1
    experience: 4
    from_depth: 2
    to_depth: 7
  puffball:
    name: puffball
    description: Drifts toward warmth and bursts into poison. Pop it from afar, or among your foes.
    glyph: "p"
    color: violet
    iq: 5
    hp: 2
    evasion: 0
    damage: 1
    verb: bumps
    moves: fly
    move_ms: 400
    sleeps: 0
    on_death:
      - {does: status, status: poisoned, amount: 1d4+5, on: all, radius: 2}
    from_depth: 2
    to_depth: 10
    frequency: 4
  shrieker:
    name: shrieker
    description: A harmless cricket, until it has had time to think. Then the whole level knows where you are.
    glyph: "c"
    color: gold
    iq: 30
    hp: 10
    damage: 1d2
    verb: nips
    roams: false
    sleeps: 100
    alertness: 35
    move_ms: 600
    spells:
      - {says: "shrills, and the tunnels ring with it", range: 8, cooldown: 60,
         effects: {does: alarm, amount: 22}}
    experience: 3
    from_depth: 3
    to_depth: 14
    frequency: 3
  ogre:
    name: ogre
    description: Raises its club a turn before it falls. Be somewhere else.
    glyph: "O"
    color: brown
    iq: 55
    hp: 34
    evasion: 0
    damage: 2d6+2
    verb: clubs
    winds_up: true
    attack_ms: 500
    moves: [walk, doors]
    sleeps: 80
    on_hit: {does: shove, amount: 2}
    experience: 14
    from_depth: 4
    to_depth: 9
    frequency: 5
    certain_at: 4

  # The Cisterns
  goblin_shaman:
    name: goblin shaman
    description: Its chant makes everything near it cleverer, and knits their wounds. Kill it first.
    glyph: "g"
    color: pink
    iq: 136
    hp: 18
    damage: 1d4
    moves: [walk, doors]
    range: 6
    keeps_range: 4
    shot_damage: 2d4
    shot: hexes
    reload_ms: 1250
    spells:
      - says: chants
        cooldown: 12
        effects:
          - {does: status, status: inspired, amount: 16, on: allies, radius: 7}
          - {does: heal, amount: 1d6, on: allies, radius: 7}
    experience: 10
    from_depth: 4
    to_depth: 9
    frequency: 6
  adder:
    name: water adder
    description: Swims, and its venom outlasts the fight.
    glyph: "a"
    color: teal
    iq: 62
    hp: 20
    group: 1d2
    accuracy: 88
    evasion: 15
    damage: 2d5
    verb: bites
    moves: [walk, swim]
    on_hit: {does: status, status: poisoned, amount: 1d4+2, chance: 50}
    experience: 8
    from_depth: 5
    to_depth: 9
  angler_toad:
    name: angler toad
    description: Its tongue drags you out of your doorway and into its mouth.
    glyph: "t"
    color: green
    iq: 78
    hp: 36
    accuracy: 88
    evasion: 0
    damage: 3d5+1
    verb: gnaws
    moves: [walk, swim]
    move_ms: 350
    range: 4
    reload_ms: 2000
    shot_damage: 1d3
    shot: lashes
    on_shot: {does: pull, amount: 3}
    experience: 11
    from_depth: 5
    to_depth: 10
    frequency: 7
  vault_bat:
    name: vault bat
    description: Flits over the water, hard to hit and never where you expect.
    glyph: "b"
    color: grey
    iq: 82
    hp: 11
    evasion: 28
    damage: 2d4
    verb: nips
    moves: fly
    move_ms: 150
    erratic: 35
    group: 1d3+1
    experience: 4
    from_depth: 5
    to_depth: 9
    frequency: 7
  weaver:
    name: weaver
    description: Pins you with silk so that others can catch up.
    glyph: "w"
    color: white
    iq: 112
    hp: 28
    accuracy: 88
    damage: 2d6+1
    verb: bites
    spells:
      - {says: casts a net of silk, range: 5, cooldown: 16,
         effects: {does: status, status: webbed, amount: 1d3+2}}
    experience: 11
    from_depth: 6
    to_depth: 12
    frequency: 7
  troll:
    name: sump troll
    description: Heals as fast as a weak arm can cut. Hit it hard, or leave it be.
    glyph: "T"
    color: moss
    iq: 66
    hp: 56
    accuracy: 88
    evasion: 0
    regeneration: 2
    damage: 3d6+2
    verb: mauls
    moves: [walk, swim, doors]
    sleeps: 75
    experience: 26
    from_depth: 8
    to_depth: 13
    frequency: 5
    certain_at: 8

  # The Ossuary
  bone_archer:
    name: bone archer
    description: Shoots hard from where it stands, and is slow to find you again once you are out of sight.
    glyph: "s"
    color: sky
    iq: 50
    hp: 26
    accuracy: 90
    armour: 2
    damage: 1d6
    moves: [walk, doors]
    range: 8
    shot_damage: 3d5
    sleeps: 20
    group: 1d2
    experience: 13
    from_depth: 9
    to_depth: 13
  ghoul:
    name: ghoul
    description: Its touch slows you, and then the rest of the pack arrives.
    glyph: "z"
    color: lime
    iq: 90
    hp: 34
    accuracy: 92
    damage: 3d5
    verb: claws
    moves: [walk, doors]
    on_hit: {does: status, status: slowed, amount: 1d4+2, chance: 25}
    group: 1d3
    experience: 15
    from_depth: 9
    to_depth: 14
  wraith:
    name: wraith
    description: Every wound that it gives you heals it. Soften it from a distance.
    glyph: "W"
    color: steel
    iq: 122
    hp: 44
    accuracy: 96
    evasion: 20
    damage: 3d6+1
    verb: drains
    moves: [fly, doors]
    patience: 60
    on_hit: {does: heal, on: self, amount: 1d6}
    experience: 24
    from_depth: 10
    to_depth: 15
    frequency: 7
  dust_moth:
    name: dust moth
    description: Its wings blind you. Everything else can still see.
    glyph: "m"
    color: dust
    iq: 72
    hp: 22
    accuracy: 90
    evasion: 22
    damage: 3d4
    verb: buffets
    moves: fly
    move_ms: 200
    erratic: 20
    on_hit: {does: status, status: blind, amount: 1d4+3, chance: 40}
    experience: 10
    from_depth: 9
    to_depth: 16
    frequency: 5
  lich:
    name: lich
    description: Thinks every turn, keeps its distance, and raises the dead between you. Dull its wits.
    glyph: "L"
    color: violet
    iq: 170
    hp: 56
    accuracy: 92
    armour: 2
    damage: 2d4
    verb: chills
    moves: [walk, doors]
    sight: 9
    range: 7
    keeps_range: 4
    reload_ms: 1000
    shot_damage: 3d6+2
    shot: hurls frost at
    sleeps: 0
    patience: 120
    spells:
      - {says: calls up the dead, cooldown: 14, effects: {does: summon, on: self, monster: skeleton, amount: 2}}
      - {says: steps through a shadow, range: 1, below_health: 60, cooldown: 14,
         effects: {does: blink, on: self, amount: 6}}
    experience: 55
    from_depth: 11
    frequency: 3
    certain_at: 12
  tomb_warden:
    name: tomb warden
    description: Small blows glance off it. It is slow, announces its own, and has no mind to speak of.
    glyph: "G"
    color: chalk
    iq: 10
    hp: 55
    evasion: -10
    armour: 8
    damage: 4d8+4
    verb: crushes
    winds_up: true
    move_ms: 375
    attack_ms: 500
    moves: [walk, doors]
    roams: false
    experience: 40
    from_depth: 11
    to_depth: 16
    frequency: 4

  # The Comb
  nymph:
    name: brood nymph
    description: Soft, blind with hunger, and never alone.
    glyph: "n"
    color: bone
    iq: 25
    hp: 16
    accuracy: 95
    evasion: 0
    damage: 3d5
    verb: gnaws
    sight: 5
    group: 1d3+3
    experience: 6
    from_depth: 13
  soldier:
    name: brood soldier
    description: Plated, drilled, and maddened by a comrade's death.
    glyph: "S"
    color: rust
    iq: 96
    hp: 42
    accuracy: 96
    armour: 4
    damage: 3d6+3
    verb: shears
    on_death: {does: status, status: furious, amount: 10, on: allies, radius: 5}
    group: 1d2
    experience: 30
    from_depth: 13
  spitter:
    name: brood spitter
    description: Its acid softens your armour for the soldiers.
    glyph: "S"
    color: lime
    iq: 116
    hp: 34
    accuracy: 96
    damage: 2d6
    verb: bites
    range: 6
    keeps_range: 3
    reload_ms: 1000
    shot_damage: 3d6
    shot: spits acid at
    on_shot: {does: status, status: corroded, amount: 10}
    experience: 26
    from_depth: 13
    frequency: 7
  singer:
    name: brood singer
    description: Its song scrambles your feet and quickens its kin.
    glyph: "C"
    color: teal
    iq: 148
    hp: 38
    accuracy: 95
    evasion: 18
    damage: 3d6
    verb: rakes
    moves: fly
    flees_below: 40
    spells:
      - {says: drones inside your skull, range: 5, cooldown: 14,
         effects: {does: status, status: confused, amount: 1d3+3}}
      - {says: strikes up a war song, cooldown: 14,
         effects: {does: status, status: hasted, amount: 4, on: allies, radius: 6}}
    experience: 30
    from_depth: 14
    frequency: 5
  stalker:
    name: brood stalker
    description: Faster than you, never loses a trail, and slips off to heal.
    glyph: "K"
    color: red
    iq: 155
    hp: 50
    accuracy: 100
    evasion: 20
    regeneration: 1
    damage: 3d7+3
    verb: slashes
    move_ms: 180
    sight: 9
    sleeps: 0
    patience: 200
    flees_below: 35
    experience: 45
    from_depth: 15
    frequency: 4
  brood_queen:
    name: Brood Queen
    description: She has had seventeen years to think about you. You need her Shell, not her life.
    glyph: "Q"
    color: pink
    unique: true
    iq: 190
    hp: 220
    accuracy: 100
    evasion: 0
    armour: 5
    damage: 5d8+6
    verb: impales
    winds_up: true
    move_ms: 300
    sight: 10
    sleeps: 100
    alertness: 30
    patience: 400
    roams: false
    spells:
      - {says: splits a row of cells, cooldown: 12, effects: {does: summon, on: self, monster: nymph, amount: 3}}
      - {says: reels you in on a cord of wax, range: 6, cooldown: 8, effects: {does: pull, amount: 5}}
    experience: 300
    frequency: 0
    guards_prize: true
