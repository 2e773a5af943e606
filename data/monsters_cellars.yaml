# The Root Cellars, depths 1-4. iq chooses the worker that thinks for a monster (see buckets in
# rules.yaml). It never changes how fast one walks or strikes. Quote every glyph.
monsters:
  skeleton:
    name: skeleton
    description: >-
      Tireless and hard to chip, but it plods on to where you were, and strikes there.
    glyph: "s"
    color: bone
    faction: dead
    iq: 40
    hp: 14
    armour: 1
    damage: 1d6
    moves: [walk, doors]
    conditions: venomproof
    sleeps: 0
    sight: 5
    experience: 4
    to_depth: 5
    frequency: 5
    certain_at: 1

  cellar_rat:
    name: cellar rat
    description: >-
      They come in threes and surround you in the open. In a doorway you can fight them one at a
      time.
    glyph: "r"
    color: brown
    faction: vermin
    iq: 74
    hp: 4
    damage: 1d3
    verb: bites
    flees_below: 10
    group: 1d2+1
    alertness: 10
    sight: 5
    experience: 1
    to_depth: 3
    frequency: 7
    certain_at: 1

  cellar_tortoise:
    name: old snapper
    description: >-
      Trade blows with it and you will die, because yours skid off its shell. But it is slow, and
      bites where it last thought you were. Get two steps from that spot, let it lunge, and strike
      its bare neck. Or just walk away.
    glyph: "T"
    color: amber
    faction: beasts
    iq: 20
    hp: 22
    accuracy: 110
    evasion: 90
    damage: 1d4+10
    verb: bites
    heavy: true
    move_ms: 400
    attack_ms: 750
    sight: 5
    hearing: 40
    patience: 10
    roams: false
    experience: 5
    frequency: 0

  goblin_drover:
    name: goblin drover
    description: >-
      Keeps behind bigger things and tells them where you are. Fool it, and it passes the mistake on
      to them.
    glyph: "g"
    color: amber
    faction: goblins
    iq: 112
    hp: 7
    evasion: 10
    damage: 1d3
    verb: prods
    moves: [walk, doors]
    shouts: 12
    sight: 6
    experience: 3
    frequency: 0

  truffle_hog:
    name: truffle hog
    description: >-
      Throws its whole weight at where it thinks you are, and keeps going if you are not there. It
      has your scent, so hiding is no use: shut a door on it.
    glyph: "q"
    color: pink
    faction: goblins
    iq: 50
    hp: 17
    evasion: 0
    damage: 2d6
    verb: butts
    heavy: true
    move_ms: 325
    attack_ms: 375
    sight: 6
    alertness: 10
    experience: 3
    frequency: 0
    smells: true

  goblin_lump:
    name: goblin lump
    description: A huge and stupid goblin. When it misses, its mallet drags it forward.
    glyph: "G"
    color: green
    faction: goblins
    iq: 58
    hp: 48
    evasion: 0
    damage: 3d9+3
    verb: mallets
    heavy: true
    move_ms: 325
    attack_ms: 375
    moves: [walk, doors]
    alertness: 10
    sight: 5
    experience: 7
    from_depth: 3
    to_depth: 5
    frequency: 4

  bone_piper:
    name: bone piper
    description: >-
      Its tune tells the dead where you are. Without it, they go where you used to be. It hears
      nothing but its pipe, so no lure draws it and no footstep warns it.
    glyph: "s"
    color: gold
    faction: dead
    iq: 110
    hp: 6
    evasion: 10
    damage: 1d3
    verb: raps
    moves: [walk, doors]
    conditions: venomproof
    shouts: 12
    sleeps: 0
    sight: 6
    experience: 3
    frequency: 0
    hearing: 0

  goblin_slinger:
    name: goblin slinger
    description: >-
      Backs away and pelts you, but its legs are short. Run it down, or step out of sight so that
      it has to come to you.
    glyph: "g"
    color: lime
    faction: goblins
    iq: 108
    hp: 7
    damage: 1d2
    move_ms: 325
    moves: [walk, doors]
    range: 6
    keeps_range: 3
    shot_damage: 1d4
    shot: pelts
    reload_ms: 1000
    on_death: {does: give, item: stone, amount: 1d3, on: self, chance: 50}
    experience: 3
    to_depth: 5
    frequency: 7
    certain_at: 1

  candle_imp:
    name: candle imp
    description: >-
      Frail, and very quick of wit. Ducking round a corner will not lose it, and it flickers away
      when hurt.
    glyph: "i"
    color: orange
    faction: embers
    iq: 138
    hp: 8
    evasion: 15
    damage: 1d4
    verb: singes
    moves: [walk, doors]
    conditions: fireproof
    alertness: 40
    patience: 60
    experience: 3
    to_depth: 4
    frequency: 5
    certain_at: 1
    spells:
      - says: gutters out and flares up elsewhere
        range: 2
        below_health: 60
        cooldown: 40
        effects: {does: blink, amount: 5, on: self}

  cellar_mole:
    name: star-nosed mole
    description: >-
      Blind, but it hears a footfall through a wall. Stand still, or throw a stone to send it after
      the noise.
    glyph: "m"
    color: pink
    faction: vermin
    iq: 80
    hp: 10
    evasion: 0
    damage: 1d6
    verb: claws
    sight: 1
    hearing: 300
    sleeps: 20
    patience: 8
    alertness: 10
    experience: 3
    to_depth: 4
    frequency: 5
    reactions:
      - on: hurt
        once: true
        says: dives into the earth, and comes up elsewhere
        effects: [{does: blink, on: self, amount: 4}, {does: forget, on: self}]

  goblin:
    name: goblin
    description: >-
      Fetches its friends, comes at you from another side, and runs when it is losing. Catch it
      alone.
    glyph: "g"
    color: green
    faction: goblins
    iq: 102
    hp: 24
    damage: 1d13+1
    verb: stabs
    moves: [walk, doors]
    flees_below: 35
    group: 1d2
    on_death: {does: give, item: gold, amount: 2d6, on: self, chance: 40}
    sight: 6
    experience: 4
    from_depth: 2
    to_depth: 6
    frequency: 6

  hound:
    name: goblin hound
    description: >-
      Too fast to outrun, and it follows your scent. It cannot work a latch, or track you through
      water.
    glyph: "h"
    color: rust
    faction: goblins
    iq: 88
    hp: 20
    damage: 1d13+1
    verb: bites
    move_ms: 160
    smells: true
    alertness: 45
    patience: 50
    group: 1d2
    sight: 5
    experience: 4
    from_depth: 2
    to_depth: 6
    frequency: 7

  puffball:
    name: puffball
    description: >-
      Drifts toward warmth and bursts into poison. Pop it from afar, or among your foes.
    glyph: "p"
    color: violet
    faction: vermin
    iq: 5
    hp: 2
    evasion: 0
    damage: 1
    verb: bumps
    moves: fly
    move_ms: 400
    conditions: venomproof
    hearing: 0
    sleeps: 0
    on_death: {does: cloud, cloud: poison_gas, amount: 5, on: self, radius: 2}
    sight: 5
    experience: 1
    to_depth: 8
    frequency: 4

  pilfer_jay:
    name: pilfer jay
    description: >-
      Snatches something from your pack and flaps off to gloat. One good throw brings it down, and
      your goods with it.
    glyph: "j"
    color: sky
    faction: vermin
    iq: 134
    hp: 12
    evasion: 15
    damage: 1d7
    verb: pecks
    moves: fly
    on_hit: {does: steal}
    experience: 4
    from_depth: 2
    to_depth: 6
    frequency: 4
    reactions:
      - on: hit
        effects: {does: flee, amount: 6, on: self}

  strangler_root:
    name: strangler root
    description: >-
      Lies among the other roots until you are beside it, then holds you fast. It cannot follow,
      so step back the moment that it stirs.
    glyph: "f"
    color: moss
    faction: vermin
    iq: 8
    hp: 32
    evasion: -10
    damage: 1d12
    verb: throttles
    conditions: [rooted, venomproof]
    lurks: true
    roams: false
    hearing: 0
    on_hit: {does: status, status: held, amount: 2, chance: 60}
    alertness: 10
    sight: 5
    experience: 4
    from_depth: 2
    to_depth: 5
    frequency: 4

  tusker:
    name: tusker
    description: >-
      Paws the ground, then charges where it thinks you are. Step aside. It will gore a goblin as
      gladly as you.
    glyph: "q"
    color: brown
    faction: beasts
    iq: 72
    hp: 46
    evasion: 0
    damage: 2d11
    verb: gores
    heavy: true
    sight: 6
    alertness: 10
    experience: 7
    from_depth: 2
    to_depth: 6
    frequency: 5
    spells:
      - warns: paws the ground
        says: charges
        range: 5
        cooldown: 7
        effects:
          - {does: leap}
          - {does: strike, amount: 200}
          - {does: shove, amount: 2}

  cave_ox:
    name: cave ox
    plural: cave oxen
    description: >-
      Wants only to graze. There is a good meal on it, but it is furious when hurt. If a goblin's
      stray shot hits it, it turns on the goblins.
    glyph: "q"
    color: white
    faction: grazers
    iq: 45
    hp: 52
    evasion: 0
    damage: 3d6
    verb: tramples
    heavy: true
    move_ms: 300
    sleeps: 20
    on_death: {does: give, item: ox_haunch, amount: 1, on: self}
    alertness: 10
    sight: 5
    experience: 6
    to_depth: 7
    frequency: 2
    reactions:
      - on: hurt
        once: true
        says: bellows
        effects: {does: status, status: furious, amount: 10, on: self}

  goblin_sapper:
    name: goblin sapper
    description: >-
      Runs up with a keg and lights it. When the fuse hisses, take one step away and let its
      friends have the blast.
    glyph: "g"
    color: red
    faction: goblins
    iq: 100
    hp: 15
    damage: 1d7
    verb: kicks
    moves: [walk, doors]
    sight: 6
    experience: 5
    from_depth: 3
    to_depth: 7
    frequency: 5
    spells:
      - warns: lights its keg
        says: goes up with a roar
        at: self
        range: 1
        effects:
          - {does: harm, amount: 4d10, on: all, radius: 1}
          - {does: shove, amount: 2, on: all, radius: 1}
          - {does: noise, amount: 14, on: self}
          - {does: die, on: self}

  shrieker:
    name: shrieker
    description: >-
      A harmless cricket, until it has had time to think. Then the whole level knows where you
      are.
    glyph: "c"
    color: gold
    faction: vermin
    iq: 30
    hp: 18
    damage: 1d6
    verb: nips
    move_ms: 600
    roams: false
    sleeps: 100
    alertness: 35
    sight: 5
    experience: 3
    from_depth: 3
    to_depth: 12
    frequency: 3
    spells:
      - says: shrills, and the tunnels ring with it
        range: 8
        cooldown: 60
        effects: {does: alarm, amount: 22}

  goblin_captain:
    name: goblin captain
    description: Goblins in its sight think twice as fast. Kill it, and they lose that edge and run.
    glyph: "g"
    color: gold
    faction: goblins
    iq: 132
    hp: 35
    armour: 1
    damage: 3d6
    verb: hacks
    moves: [walk, doors]
    aura: drilled
    shouts: 14
    on_death:
      - {does: flee, amount: 8, on: allies, radius: 6, unless: steadfast}
      - {does: give, item: gold, amount: 3d8, on: self}
    experience: 10
    from_depth: 3
    to_depth: 6
    frequency: 4

  ogre:
    name: ogre
    description: Raises its club a turn before it strikes. Use that turn to step away.
    glyph: "O"
    color: brown
    faction: goblins
    iq: 55
    hp: 78
    evasion: 0
    damage: 4d10+3
    verb: clubs
    winds_up: true
    attack_ms: 500
    moves: [walk, doors]
    sleeps: 80
    on_hit: {does: shove, amount: 2}
    alertness: 10
    sight: 5
    experience: 14
    from_depth: 4
    to_depth: 8
    frequency: 5
    move_ms: 300

  boss_cellars:
    name: Turnip King
    description: >-
      A goblin grown vast on seventeen harvests of other people's roots. Step out of the path of the
      barrels that he bowls, and away from his ladle. His court is clever only while he can see it.
    glyph: "K"
    color: gold
    faction: goblins
    unique: true
    boss: true
    iq: 140
    hp: 148
    evasion: 0
    armour: 1
    damage: 4d7
    verb: clouts
    move_ms: 300
    moves: [walk, doors]
    conditions: steadfast
    aura: drilled
    sleeps: 100
    roams: false
    patience: 40
    on_death:
      - {does: give, item: kings_ladle, amount: 1, on: self}
      - {does: give, item: gold, amount: 6d10+30, on: self}
      - {does: flee, amount: 12, on: allies, radius: 8, unless: steadfast}
    experience: 45
    frequency: 0
    spells:
      - warns: heaves up a barrel
        says: bowls the barrel
        range: 7
        cooldown: 6
        effects:
          - {does: harm, amount: 4d8+1, on: all, around: line}
          - {does: shove, amount: 2, on: all, around: line}
      - warns: swings his ladle back
        says: lays about him
        at: self
        range: 1
        cooldown: 5
        effects:
          - {does: harm, amount: 3d12+1, on: all, radius: 1}
          - {does: shove, amount: 2, on: all, radius: 1}
    reactions:
      - on: saw_foe
        once: true
        says: roars, "Who's been at my turnips?"
      - on: hurt
        below_health: 60
        once: true
        says: bangs a pot for his kitchen hands
        effects: {does: summon, monster: goblin, amount: 2, on: self}
      - on: hurt
        below_health: 25
        once: true
        says: crams down a whole turnip
        effects:
          - {does: heal, amount: 12, on: self}
          - {does: status, status: slowed, amount: 10, on: self}
