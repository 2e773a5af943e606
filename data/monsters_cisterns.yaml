# The Cisterns, depths 5-8: the drowned, and what hunts in the water and over the chasms.
monsters:
  goblin_shaman:
    name: goblin shaman
    description: >-
      Its chant makes everything near it cleverer, and it knits their wounds. Kill it first.
    glyph: "g"
    color: pink
    faction: goblins
    iq: 136
    hp: 28
    damage: 2d4
    moves: [walk, doors]
    range: 6
    keeps_range: 4
    shot_damage: 6d2
    shot: hexes
    reload_ms: 1250
    aura: inspired
    experience: 10
    from_depth: 4
    to_depth: 7
    frequency: 4
    spells:
      - says: chants over a wound
        at: wounded
        cooldown: 8
        effects: {does: heal, amount: 2d4}

  drowned_one:
    name: drowned one
    description: >-
      Its ears are full of silt, so no noise draws it. It is slow, but once it has hold of you the
      rest catch up.
    glyph: "z"
    color: teal
    faction: drowned
    iq: 30
    hp: 54
    evasion: -5
    damage: 4d4+2
    verb: clutches
    heavy: true
    move_ms: 350
    moves: [walk, swim, doors]
    conditions: venomproof
    hearing: 0
    sleeps: 10
    on_hit: {does: status, status: held, amount: 2, chance: 35}
    group: 1d3
    alertness: 10
    sight: 5
    experience: 8
    from_depth: 5
    to_depth: 8
    frequency: 10

  harpooner:
    name: drowned harpooner
    description: Its barb flies slowly, and hauls you toward the water if it lands. Sidestep it.
    glyph: "z"
    color: steel
    faction: drowned
    regions: [cisterns]
    iq: 106
    hp: 35
    accuracy: 95
    damage: 3d3
    verb: jabs
    moves: [walk, swim, doors]
    range: 7
    keeps_range: 3
    shot_ms: 130
    reload_ms: 1500
    shot_damage: 3d8
    shot: harpoons
    on_shot: {does: pull, amount: 2}
    on_death: {does: give, item: harpoon, amount: 1d2, on: self, chance: 40}
    experience: 11
    from_depth: 5
    to_depth: 8
    frequency: 6

  tide_priest:
    name: tide priest
    description: >-
      Mends the drowned, and sends a wave in a straight line that sweeps you back. Do not fight it
      with a chasm behind you.
    glyph: "z"
    color: violet
    faction: drowned
    iq: 142
    hp: 40
    damage: 3d3
    moves: [walk, swim, doors]
    keeps_range: 3
    aura: drilled
    experience: 15
    from_depth: 6
    to_depth: 8
    frequency: 5
    spells:
      - says: pours black water on a wound
        at: wounded
        cooldown: 6
        effects: {does: heal, amount: 2d6}
      - warns: draws the water up behind it
        says: lets the wave go
        range: 6
        cooldown: 6
        effects:
          - {does: harm, amount: 3d9+1, on: foes, around: line}
          - {does: shove, amount: 3, on: foes, around: line}

  siren:
    name: well siren
    description: >-
      Her song draws you to her and stops you from attacking. It is aimed at where you stand, so
      move when she draws breath.
    glyph: "y"
    color: sky
    faction: drowned
    iq: 124
    hp: 40
    evasion: 12
    damage: 4d4+1
    verb: rakes
    moves: [walk, swim]
    roams: false
    flees_below: 30
    sight: 6
    experience: 13
    from_depth: 6
    to_depth: 9
    frequency: 4
    spells:
      - warns: draws breath to sing
        says: sings
        range: 6
        cooldown: 12
        effects:
          - {does: pull, amount: 4}
          - {does: status, status: charmed, amount: 3}

  adder:
    name: water adder
    description: >-
      Swims, and its venom outlasts the fight. It strikes and slides back, so have something to
      throw.
    glyph: "a"
    color: teal
    faction: beasts
    iq: 76
    hp: 37
    accuracy: 88
    evasion: 15
    damage: 6d2+1
    verb: bites
    moves: [walk, swim]
    conditions: venomproof
    on_hit: {does: status, status: poisoned, amount: 1d4+3, chance: 60}
    alertness: 10
    sight: 5
    experience: 8
    from_depth: 5
    to_depth: 8
    frequency: 7
    reactions:
      - on: hit
        chance: 35
        effects: {does: flee, amount: 2, on: self}

  angler_toad:
    name: angler toad
    description: >-
      Its tongue drags you out of your doorway and into its mouth. It is slow, and the tongue is
      short.
    glyph: "t"
    color: green
    faction: beasts
    iq: 78
    hp: 56
    accuracy: 88
    evasion: 0
    damage: 3d8+1
    verb: gnaws
    heavy: true
    moves: [walk, swim]
    move_ms: 350
    range: 4
    reload_ms: 2000
    shot_damage: 1d5
    shot: lashes
    on_shot: {does: pull, amount: 3}
    alertness: 10
    experience: 11
    from_depth: 5
    to_depth: 9
    frequency: 6

  vault_bat:
    name: vault bat
    description: >-
      Flits over water and chasm, hard to hit and never where you expect. It sees by ear, so the
      dark is no cover.
    glyph: "b"
    color: grey
    faction: beasts
    iq: 82
    hp: 22
    evasion: 26
    damage: 3d4+1
    verb: nips
    moves: fly
    move_ms: 150
    conditions: dark_sight
    hearing: 200
    erratic: 35
    group: 1d3+1
    alertness: 10
    sight: 5
    experience: 4
    from_depth: 5
    to_depth: 8
    frequency: 6

  sump_jelly:
    name: sump jelly
    description: >-
      Every cut makes two of it. Fight it in a corridor, or use arrows, fire or poison, which do
      not divide it.
    glyph: "J"
    color: lime
    faction: vermin
    iq: 2
    hp: 94
    evasion: -10
    damage: 3d7
    verb: smears
    move_ms: 325
    moves: [walk, swim]
    hearing: 50
    alertness: 10
    sight: 5
    experience: 14
    from_depth: 5
    to_depth: 9
    frequency: 5
    reactions:
      - on: hurt
        within: 1
        effects: {does: split, on: self}

  shock_eel:
    name: shock eel
    description: >-
      Waits under the surface, and its jolt costs you a step. It cannot leave the water, so keep a
      pace from the edge.
    glyph: "e"
    color: gold
    faction: beasts
    iq: 90
    hp: 42
    evasion: 15
    damage: 4d6+1
    verb: jolts
    moves: swim
    move_ms: 175
    lurks: true
    hearing: 200
    on_hit: {does: stagger, amount: 200, chance: 50}
    alertness: 10
    sight: 5
    experience: 10
    from_depth: 5
    to_depth: 8
    frequency: 6

  bubble_crab:
    name: bubble crab
    description: >-
      Blows slow, stinging bubbles that leave you reeling. Walk round them, then crack the shell
      with something heavy.
    glyph: "c"
    color: rust
    faction: beasts
    iq: 58
    hp: 28
    accuracy: 110
    evasion: 0
    armour: 5
    damage: 4d3+1
    verb: pinches
    move_ms: 375
    moves: [walk, swim]
    range: 7
    shot_ms: 260
    reload_ms: 1000
    shot_damage: 4d3+1
    shot: stings
    on_shot: {does: status, status: confused, amount: 4}
    alertness: 10
    experience: 10
    from_depth: 5
    to_depth: 8
    frequency: 5

  leech:
    name: bloat leech
    description: >-
      Hunts by scent, in groups, and grows on the blood that it drinks. Kill each one before it has
      fed.
    glyph: "l"
    color: red
    faction: vermin
    iq: 70
    hp: 18
    evasion: 0
    damage: 2d6
    verb: sucks at
    move_ms: 300
    moves: [walk, swim]
    sight: 2
    smells: true
    patience: 60
    on_hit:
      - {does: vigour, amount: 2, on: self}
      - {does: heal, amount: 4, on: self}
    group: 1d3+1
    alertness: 10
    experience: 4
    from_depth: 5
    to_depth: 8
    frequency: 5

  marsh_wisp:
    name: marsh wisp
    description: >-
      Changes places with you, and likes to do so while it hovers over deep water or a chasm. Step
      off the marked cell when it glimmers.
    glyph: "i"
    color: sky
    faction: embers
    iq: 150
    hp: 17
    evasion: 25
    damage: 3d3
    verb: scorches
    moves: fly
    conditions: fireproof
    keeps_range: 3
    range: 5
    shot_damage: 2d4
    shot: sparks
    reload_ms: 1500
    sleeps: 0
    experience: 11
    from_depth: 6
    to_depth: 10
    frequency: 4
    spells:
      - warns: glimmers invitingly
        says: winks, and trades places with whoever is there
        range: 6
        cooldown: 10
        effects:
          - {does: swap}
          - {does: status, status: confused, amount: 3}

  weaver:
    name: weaver
    description: Pins you with silk so that others can catch up. Its webs burn well.
    glyph: "w"
    color: white
    faction: beasts
    iq: 112
    hp: 45
    accuracy: 88
    damage: 4d4+1
    verb: bites
    conditions: nimble
    sight: 6
    experience: 11
    from_depth: 6
    to_depth: 10
    frequency: 6
    spells:
      - says: casts a net of silk
        range: 5
        cooldown: 16
        effects:
          - {does: status, status: webbed, amount: 1d3+2}
          - {does: terrain, terrain: web, radius: 0}

  rust_louse:
    name: rust louse
    plural: rust lice
    description: >-
      Its spit eats armour, and it curls into a spiny ball when struck. Leave it curled and deal
      with the rest.
    glyph: "l"
    color: orange
    faction: vermin
    iq: 84
    hp: 42
    damage: 3d7+1
    verb: nibbles
    on_hit: {does: status, status: corroded, amount: 20}
    group: 1d2
    alertness: 10
    sight: 5
    experience: 8
    from_depth: 6
    to_depth: 10
    frequency: 4
    reactions:
      - on: hurt
        below_health: 60
        once: true
        effects: {does: status, status: curled, amount: 6, on: self}
    move_ms: 300

  troll:
    name: sump troll
    description: >-
      Heals as fast as a weak weapon can wound it. Burn it, poison it, hit it hard, or leave it be.
    glyph: "T"
    color: moss
    faction: beasts
    iq: 66
    hp: 120
    accuracy: 85
    evasion: 0
    regeneration: 2
    damage: 6d6+1
    verb: mauls
    heavy: true
    moves: [walk, swim, doors]
    sleeps: 75
    alertness: 10
    sight: 5
    experience: 26
    from_depth: 7
    to_depth: 11
    frequency: 4
    move_ms: 300

  boss_cisterns:
    name: Sluice Mother
    description: >-
      She tended the sluice gates until she drowned. Step off the cells that she marks for her flood
      and her chain. She is slow on land, and deaf.
    glyph: "M"
    color: teal
    faction: drowned
    regions: [cisterns]
    unique: true
    boss: true
    iq: 135
    hp: 220
    accuracy: 88
    evasion: 0
    armour: 2
    damage: 3d12
    verb: batters
    move_ms: 325
    moves: [walk, swim, doors]
    conditions: [steadfast, venomproof]
    hearing: 0
    sleeps: 100
    roams: false
    patience: 40
    on_death:
      - {does: give, item: sluice_hook, amount: 1, on: self}
      - {does: give, item: gold, amount: 8d10+50, on: self}
    experience: 130
    frequency: 0
    spells:
      - warns: throws her weight on a sluice wheel
        says: looses the flood
        range: 8
        cooldown: 5
        effects:
          - {does: harm, amount: 5d10, on: foes, around: line}
          - {does: shove, amount: 4, on: foes, around: line}
      - warns: whirls her chain
        says: flings the chain
        range: 7
        cooldown: 5
        effects:
          - {does: harm, amount: 3d9+1}
          - {does: pull, amount: 6}
          - {does: status, status: held, amount: 2}
    reactions:
      - on: saw_foe
        once: true
        says: gurgles, "Shut the gate behind you."
      - on: hurt
        below_health: 65
        once: true
        says: tolls a sunken bell
        effects: {does: summon, monster: drowned_one, amount: 2, on: self}
      - on: hurt
        below_health: 30
        once: true
        says: sinks into a fog
        effects:
          - {does: cloud, cloud: smoke, amount: 8, on: self, radius: 3}
          - {does: blink, amount: 5, on: self}
          - {does: summon, monster: leech, amount: 3, on: self}
