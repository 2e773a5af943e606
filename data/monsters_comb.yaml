# The Comb, depths 13-16; the Queen's Chamber, 17; and the Emergence, 18.
monsters:
  soldier:
    name: brood soldier
    description: >-
      Plated, drilled, and enraged by a comrade's death. Wound them all badly before you kill one.
    glyph: "S"
    color: rust
    faction: brood
    iq: 96
    hp: 94
    accuracy: 95
    armour: 4
    damage: 6d5+3
    verb: shears
    group: 1d2
    alertness: 10
    sight: 5
    experience: 34
    from_depth: 13
    to_depth: 17
    frequency: 10
    reactions:
      - on: ally_died
        within: 6
        effects: {does: status, status: furious, amount: 8, on: self}
    move_ms: 300

  spitter:
    name: brood spitter
    description: >-
      Its acid softens your armour for the soldiers. The gobs are slow enough to sidestep.
    glyph: "S"
    color: lime
    faction: brood
    iq: 116
    hp: 74
    accuracy: 100
    damage: 4d6
    verb: bites
    range: 6
    keeps_range: 3
    reload_ms: 1000
    shot_ms: 110
    shot_damage: 6d6+1
    shot: spatters
    on_shot: {does: status, status: corroded, amount: 10}
    experience: 30
    from_depth: 13
    to_depth: 17
    frequency: 7

  brood_ram:
    name: brood ram
    description: >-
      Digs the Comb's tunnels with its face. It does not stop for an empty cell or a pool of lava,
      and when it misses it tramples its own kind.
    glyph: "R"
    color: rust
    faction: brood
    iq: 48
    hp: 132
    accuracy: 98
    evasion: -10
    armour: 4
    damage: 6d9+1
    verb: rams
    heavy: true
    move_ms: 325
    attack_ms: 375
    sight: 6
    alertness: 10
    experience: 38
    from_depth: 13
    to_depth: 17
    frequency: 4
    reactions:
      - {on: wrong_footed, says: ploughs on, effects: {does: harm, amount: 4d9, on: allies, radius: 1}}

  brood_herald:
    name: brood herald
    description: >-
      It has long feelers and no armour. It tells bigger monsters where it believes you are, even
      when it is wrong. Kill it from afar, or its scent will mark you.
    glyph: "C"
    color: white
    faction: brood
    iq: 118
    hp: 40
    evasion: 18
    damage: 3d4+1
    verb: nips
    move_ms: 225
    sight: 9
    shouts: 14
    experience: 26
    frequency: 0
    on_death: {does: status, status: marked, amount: 8, on: foes, radius: 1}

  singer:
    name: brood singer
    description: >-
      Its song confuses you and quickens its kin. Silence it, or stand still and fight until your
      head clears.
    glyph: "C"
    color: teal
    faction: brood
    iq: 148
    hp: 81
    accuracy: 95
    evasion: 18
    damage: 4d8
    verb: rakes
    moves: fly
    flees_below: 40
    experience: 36
    from_depth: 14
    to_depth: 17
    frequency: 5
    spells:
      - says: drones inside your skull
        range: 5
        cooldown: 14
        effects: {does: status, status: confused, amount: 1d3+3}
      - says: strikes up a war song
        cooldown: 14
        effects: {does: status, status: hasted, amount: 4, on: allies, radius: 6}

  stalker:
    name: brood stalker
    description: >-
      Faster than you, never loses a trail, and slips off to heal. Pin it when it turns to run.
    glyph: "K"
    color: red
    faction: brood
    iq: 155
    hp: 108
    accuracy: 100
    evasion: 20
    regeneration: 1
    damage: 6d7+1
    verb: slashes
    move_ms: 180
    smells: true
    sight: 9
    sleeps: 0
    patience: 200
    flees_below: 35
    experience: 52
    from_depth: 15
    to_depth: 17
    frequency: 4

  nurse:
    name: brood nurse
    description: >-
      Seals its wounded in wax, where they heal and cannot be cut. Turn on the nurse while they
      are sealed.
    glyph: "N"
    color: pink
    faction: brood
    iq: 137
    hp: 77
    damage: 3d6+1
    verb: nips
    keeps_range: 3
    on_death: {does: give, item: royal_jelly, amount: 1, on: self, chance: 30}
    experience: 32
    from_depth: 13
    to_depth: 17
    frequency: 4
    spells:
      - says: seals a wound in wax
        at: wounded
        range: 5
        cooldown: 12
        effects: {does: status, status: cocooned, amount: 4}

  bombardier:
    name: bombardier
    description: Turns its tail and jets fire down a line. Step aside, and mind the marsh gas.
    glyph: "B"
    color: orange
    faction: brood
    iq: 88
    hp: 106
    armour: 3
    damage: 4d7
    verb: bites
    conditions: fireproof
    alertness: 10
    sight: 5
    experience: 32
    from_depth: 13
    to_depth: 16
    frequency: 6
    spells:
      - warns: raises its tail
        says: jets boiling fire
        range: 6
        cooldown: 6
        effects:
          - {does: harm, amount: 6d8, on: all, around: line, unless: fireproof}
          - {does: cloud, cloud: fire, amount: 3, around: line}
    move_ms: 325

  gasbag:
    name: gasbag
    description: >-
      Leaks marsh gas at every wound, and bursts into a roomful. Harmless, until something strikes
      a spark.
    glyph: "p"
    color: moss
    faction: brood
    iq: 12
    hp: 68
    evasion: -10
    damage: 3d5
    verb: bumps
    moves: fly
    move_ms: 400
    hearing: 0
    sleeps: 0
    on_death: {does: cloud, cloud: marsh_gas, amount: 30, on: self, radius: 4}
    sight: 5
    experience: 10
    from_depth: 13
    to_depth: 16
    frequency: 4
    reactions:
      - on: hurt
        effects: {does: cloud, cloud: marsh_gas, amount: 20, on: self, radius: 2}

  egg_clutch:
    name: egg clutch
    description: >-
      Hatches nymphs for as long as it feels you near. It cannot move or fight, so rush it or pass
      by.
    glyph: "o"
    color: bone
    faction: brood
    iq: 15
    hp: 90
    evasion: -20
    damage: 1
    verb: quivers at
    conditions: [rooted, telepathic]
    sight: 5
    roams: false
    sleeps: 0
    patience: 4
    experience: 22
    from_depth: 13
    to_depth: 17
    frequency: 4
    spells:
      - warns: bulges
        says: hatches
        at: self
        range: 5
        cooldown: 8
        effects: {does: summon, monster: nymph, amount: 2, on: self}

  waxwright:
    name: waxwright
    description: >-
      Floods the floor with hot wax that gums your legs. Get out of the pool before you trade
      blows.
    glyph: "w"
    color: amber
    faction: brood
    iq: 108
    hp: 90
    armour: 2
    damage: 4d8
    verb: gouges
    conditions: nimble
    sight: 6
    experience: 30
    from_depth: 13
    to_depth: 17
    frequency: 5
    spells:
      - warns: gargles hot wax
        says: spews
        range: 5
        cooldown: 10
        effects:
          - {does: harm, amount: 4d7+1}
          - {does: cloud, cloud: hot_wax, amount: 8, radius: 1}

  trapjaw:
    name: trapjaw
    description: >-
      Waits under the floor with its jaws cocked. It shows itself, then winds up: step away before
      it snaps.
    glyph: "A"
    color: brown
    faction: brood
    iq: 75
    hp: 110
    evasion: 0
    armour: 2
    damage: 6d11+9
    verb: snaps
    winds_up: true
    move_ms: 450
    lurks: true
    roams: false
    on_hit: {does: status, status: bleeding, amount: 5}
    alertness: 10
    sight: 5
    experience: 32
    from_depth: 13
    to_depth: 17
    frequency: 4

  mindworm:
    name: mindworm
    description: >-
      Feels your thoughts through stone, so there is no hiding. It slows the return of your
      abilities and maddens your allies, but it has no armour.
    glyph: "I"
    color: violet
    faction: brood
    iq: 185
    hp: 63
    evasion: 5
    damage: 5d3
    verb: rasps
    move_ms: 300
    conditions: [telepathic, steadfast]
    keeps_range: 4
    sight: 9
    sleeps: 30
    experience: 44
    from_depth: 14
    to_depth: 17
    frequency: 3
    spells:
      - says: gnaws at your thoughts
        cooldown: 5
        effects:
          - {does: harm, amount: 3d8+1}
          - {does: status, status: dulled, amount: 6}
          - {does: status, status: maddened, amount: 6, on: foes, around: target, radius: 3}

  honeypot:
    name: honeypot
    description: >-
      A living larder, too swollen to fight. It cries for the soldiers when pricked, so kill it with
      one blow.
    glyph: "o"
    color: gold
    faction: brood
    iq: 101
    hp: 68
    evasion: -10
    damage: 1d8
    verb: nudges
    move_ms: 700
    sleeps: 80
    shouts: 0
    roams: false
    on_death: {does: give, item: honeycomb, amount: 1d2, on: self}
    sight: 6
    experience: 10
    from_depth: 13
    to_depth: 16
    frequency: 3
    reactions:
      - on: hurt
        once: true
        says: squeals
        effects: {does: alarm, amount: 18}

  salamander:
    name: salamander
    description: >-
      Swims in lava and sets light to what it bites. It eats the Brood, given the chance.
    glyph: "a"
    color: red
    faction: embers
    iq: 92
    hp: 127
    accuracy: 92
    damage: 4d9+3
    verb: bites
    moves: [walk, fire]
    conditions: fireproof
    thorns: 2
    on_hit: {does: status, status: burning, amount: 3, chance: 60}
    alertness: 10
    sight: 5
    experience: 36
    from_depth: 13
    to_depth: 16
    frequency: 4
    move_ms: 300

  cinder_wife:
    name: cinder wife
    plural: cinder wives
    description: >-
      Walks in her own smoke and throws slow balls of flame at where you are heading. Zigzag, and
      close in.
    glyph: "y"
    color: orange
    faction: embers
    iq: 144
    hp: 81
    accuracy: 110
    evasion: 15
    damage: 4d6
    verb: brands
    moves: [fly, fire]
    conditions: fireproof
    range: 8
    keeps_range: 4
    shot_ms: 200
    reload_ms: 1000
    shot_damage: 5d8+1
    shot: hurls flame at
    on_shot: {does: cloud, cloud: fire, amount: 3, radius: 1}
    experience: 42
    from_depth: 14
    to_depth: 16
    frequency: 3
    reactions:
      - on: hurt
        within: 1
        chance: 40
        says: billows
        effects: {does: cloud, cloud: smoke, amount: 5, on: self, radius: 2}

  royal_guard:
    name: royal guard
    description: >-
      Shields all the Brood in its sight, and leaps at whoever kills one. Draw it off, or kill it
      first.
    glyph: "S"
    color: pink
    faction: brood
    iq: 120
    hp: 117
    accuracy: 98
    armour: 5
    damage: 5d8+1
    verb: cleaves
    aura: shielded
    roams: false
    sleeps: 30
    sight: 6
    experience: 55
    from_depth: 16
    to_depth: 17
    frequency: 4
    certain_at: 17
    reactions:
      - on: ally_died
        within: 6
        says: rounds on the killer
        effects: {does: leap}

  boss_comb:
    name: Furnace Drone
    description: >-
      The beetle whose heat keeps the whole Comb soft. Step off the line of its charge and away
      from its vents. After a charge it stands stunned, with its plates open.
    glyph: "D"
    color: orange
    faction: brood
    unique: true
    boss: true
    iq: 105
    hp: 526
    accuracy: 95
    evasion: -5
    armour: 7
    damage: 5d10+2
    verb: gores
    move_ms: 300
    moves: [walk, fire]
    conditions: [steadfast, fireproof]
    sleeps: 100
    roams: false
    patience: 60
    on_death:
      - {does: give, item: furnace_plate, amount: 1, on: self}
      - {does: give, item: gold, amount: 12d10+100, on: self}
    experience: 550
    frequency: 0
    spells:
      - warns: lowers its horn
        says: thunders forward
        range: 8
        cooldown: 6
        effects:
          - {does: harm, amount: 6d12+8, on: all, around: line}
          - {does: shove, amount: 2, on: all, around: line}
          - {does: leap}
          - {does: status, status: overheated, amount: 4, on: self}
      - warns: opens its vents
        says: blasts out flame
        at: self
        range: 1
        cooldown: 5
        effects:
          - {does: harm, amount: 6d12+5, on: all, radius: 1, unless: fireproof}
          - {does: cloud, cloud: fire, amount: 2, on: self, radius: 1}
    reactions:
      - on: saw_foe
        once: true
        says: glows from red to white
      - on: hurt
        below_health: 60
        once: true
        says: shakes its young from under its plates
        effects:
          - {does: summon, monster: bombardier, amount: 1, on: self}
          - {does: summon, monster: nymph, amount: 2, on: self}
      - on: hurt
        below_health: 25
        once: true
        says: boils over
        effects:
          - {does: status, status: furious, amount: 30, on: self}
          - {does: cloud, cloud: smoke, amount: 4, on: self, radius: 2}

  brood_queen:
    name: Brood Queen
    description: >-
      She has had seventeen years to think about you. Every blow of hers is announced, and all her
      children are clever in her sight. You need her Shell, not her life.
    glyph: "Q"
    color: pink
    faction: brood
    unique: true
    boss: true
    iq: 190
    hp: 655
    accuracy: 100
    evasion: 0
    armour: 5
    damage: 6d12+8
    verb: impales
    winds_up: true
    move_ms: 325
    conditions: [steadfast, venomproof]
    aura: inspired
    sight: 10
    sleeps: 100
    alertness: 30
    patience: 100
    roams: false
    on_death:
      - {does: give, item: queens_sting, amount: 1, on: self}
      - {does: status, status: dulled, amount: 60, on: allies, radius: 10}
    experience: 800
    frequency: 0
    spells:
      - says: splits a row of cells
        cooldown: 10
        effects: {does: summon, monster: nymph, amount: 3, on: self}
      - warns: spins a cord of wax
        says: reels in the cord
        range: 7
        cooldown: 5
        effects:
          - {does: harm, amount: 4d7}
          - {does: pull, amount: 6}
      - warns: fills her throat with acid
        says: sprays
        range: 8
        cooldown: 5
        effects:
          - {does: harm, amount: 6d12+3, on: foes, around: line}
          - {does: status, status: corroded, amount: 12, on: foes, around: line}
      - warns: spreads her wings
        says: beats the air
        at: self
        range: 1
        cooldown: 5
        effects:
          - {does: harm, amount: 5d12, on: foes, radius: 1}
          - {does: shove, amount: 4, on: foes, radius: 1}
    reactions:
      - on: saw_foe
        once: true
        says: speaks in every cell at once, "You are early."
      - on: hurt
        below_health: 60
        once: true
        says: calls her guard
        effects:
          - {does: summon, monster: royal_guard, amount: 1, on: self}
          - {does: shout, amount: 20}
      - on: hurt
        below_health: 30
        once: true
        says: splits her skin and steps out of it
        effects:
          - {does: cure, on: self}
          - {does: heal, amount: 40, on: self}
          - {does: blink, amount: 4, on: self}

  # Those that make the Emergence.
  nymph:
    name: brood nymph
    description: >-
      Soft, short of sight, and never alone. You can outwalk nymphs, so keep moving and do not let
      them surround you.
    glyph: "n"
    color: bone
    faction: brood
    iq: 25
    hp: 26
    accuracy: 95
    evasion: 0
    damage: 3d6+3
    verb: gnaws
    move_ms: 275
    sight: 5
    hearing: 50
    patience: 8
    group: 1d3+2
    experience: 7
    from_depth: 13
    to_depth: 18
    frequency: 12

  crawler:
    name: brood crawler
    description: >-
      Newly hatched, deaf, and all but blind. It senses the Shell, as do the thousands around it.
    glyph: "u"
    color: bone
    faction: brood
    iq: 10
    hp: 36
    accuracy: 95
    evasion: -10
    damage: 4d6+2
    verb: paws
    move_ms: 450
    attack_ms: 375
    sight: 2
    hearing: 0
    patience: 4
    erratic: 15
    sleeps: 0
    roams: false
    group: 1d4+3
    experience: 5
    from_depth: 18
    to_depth: 18
    frequency: 30

  runner:
    like: nymph
    name: brood runner
    description: >-
      It runs at the front of the swarm. It is only a little slower than you, so whenever you stop,
      it arrives, and goes for your ankles.
    glyph: "r"
    color: pink
    iq: 75
    damage: 3d6+1
    roams: false
    from_depth: 18
    frequency: 0
    on_hit: {does: status, status: slowed, amount: 2, chance: 20}

  winged_queen:
    name: Winged Queen
    description: >-
      The Brood always keeps a spare queen. She is slow, but flies straight over the rivers that you
      must go round. Beckon cannot fool her once she sees you, and those near her outrun you.
    glyph: "Q"
    color: violet
    faction: brood
    unique: true
    iq: 190
    hp: 655
    accuracy: 100
    evasion: 0
    armour: 5
    damage: 6d12+8
    verb: impales
    winds_up: true
    moves: [walk, fly]
    move_ms: 550
    barges: true
    aura: driven
    conditions: [steadfast, venomproof]
    sight: 10
    shouts: 0
    patience: 1000
    roams: false
    experience: 800
    from_depth: 18
    frequency: 0
    spells:
      - warns: fills her throat with acid
        says: sprays
        range: 8
        cooldown: 6
        effects: {does: harm, amount: 6d12+3, on: all, around: line}
    reactions:
      - on: saw_foe
        once: true
        says: speaks in every mouth at once, "That is mine."

  hulk:
    name: brood hulk
    description: >-
      A wall on six legs. It announces a blow that would throw you into the crowd. Go round, or kill
      it where its fall will stun the others.
    glyph: "U"
    color: amber
    faction: brood
    iq: 35
    hp: 150
    evasion: -15
    armour: 6
    damage: 6d10
    verb: rams
    winds_up: true
    move_ms: 550
    attack_ms: 500
    sight: 3
    hearing: 30
    patience: 6
    on_hit: {does: shove, amount: 3}
    experience: 40
    from_depth: 17
    to_depth: 18
    frequency: 4
    on_death: {does: status, status: stunned, amount: 4, on: allies, radius: 2}

  drummer:
    name: brood drummer
    description: >-
      The eyes of the swarm. When it swells you have one turn to stop it, or all those near it
      know where you are. Kill it, and they forget you.
    glyph: "C"
    color: rust
    faction: brood
    iq: 103
    hp: 30
    damage: 1d6
    verb: nips
    move_ms: 400
    sight: 6
    hearing: 60
    shouts: 0
    patience: 10
    sleeps: 10
    experience: 20
    from_depth: 16
    to_depth: 18
    frequency: 2
    spells:
      - warns: swells its drums
        says: drums
        at: self
        range: 6
        cooldown: 25
        effects: {does: alarm, amount: 9}
    on_death: {does: forget, on: allies, radius: 6}

  imago:
    name: imago
    description: >-
      The first of the swarm to get its wings, and the only one that can catch you. The wings are
      still soft, and one wound slows it for good.
    glyph: "V"
    color: sky
    faction: brood
    iq: 78
    hp: 46
    accuracy: 100
    evasion: 15
    damage: 3d6+4
    verb: stings
    moves: [walk, fly]
    move_ms: 175
    sight: 7
    hearing: 60
    erratic: 20
    patience: 10
    experience: 22
    from_depth: 16
    to_depth: 18
    frequency: 2
    reactions:
      - on: hurt
        once: true
        says: crumples a wing
        effects: {does: status, status: slowed, amount: 200, on: self}
