# Those that the hero calls up. They think with the same minds as the rest.
monsters:
  spirit_hound:
    name: spirit hound
    description: >-
      Runs ahead, and slows a foe so that you can catch up or get away. Its wounds do not heal.
    glyph: "h"
    color: sky
    faction: delvers
    iq: 95
    hp: 36
    accuracy: 92
    evasion: 15
    damage: 2d6
    verb: worries
    move_ms: 175
    moves: [walk, swim]
    on_hit: {does: status, status: slowed, amount: 3, chance: 30}
    sleeps: 0
    frequency: 0

  phantom:
    name: phantom
    description: >-
      An illusion in your shape. What it touches forgets you and fights it instead, and whatever
      breaks it is left confused.
    glyph: "Z"
    color: violet
    faction: delvers
    iq: 110
    hp: 10
    accuracy: 110
    evasion: 35
    damage: 1d3
    verb: taunts
    moves: [fly, doors]
    shouts: 0
    on_death: {does: status, status: confused, amount: 6, on: foes, radius: 1}
    sleeps: 0
    frequency: 0

  hawk:
    name: hawk
    description: Goes for the eyes, over water and chasm alike. Keep the big ones off it.
    glyph: "j"
    color: brown
    faction: delvers
    iq: 132
    hp: 39
    accuracy: 100
    evasion: 45
    regeneration: 1
    damage: 2d4
    verb: rakes
    moves: fly
    move_ms: 150
    shouts: 0
    on_hit: {does: status, status: blind, amount: 3, chance: 30}
    flees_below: 40
    sleeps: 0
    frequency: 0

  clay_sentry:
    name: clay sentry
    description: >-
      Stands where it was made, and blocks a corridor while you shoot past it or leave. It shields
      friends in its sight.
    glyph: "G"
    color: clay
    faction: delvers
    iq: 20
    hp: 68
    evasion: -10
    armour: 4
    damage: 3d4+1
    verb: thumps
    conditions: [rooted, venomproof, fireproof]
    aura: shielded
    roams: false
    sleeps: 0
    frequency: 0

  # Hirelings wait in shops. Once paid, they follow the hero until they die.
  linkboy:
    name: linkboy
    description: >-
      Throws stones from behind you, and runs when it goes badly. He was hired only to carry a
      torch.
    glyph: "p"
    color: sky
    faction: hirelings
    wage: 90
    iq: 105
    hp: 20
    evasion: 15
    damage: 1d4
    range: 6
    keeps_range: 2
    shot_damage: 1d5
    shot: pelts
    moves: [walk, doors]
    flees_below: 40
    experience: 0
    sleeps: 0
    roams: false
    from_depth: 3
    to_depth: 6
    frequency: 1

  sellsword:
    name: sellsword
    description: Goes for whatever is nearest, and holds it there while you work round it.
    glyph: "p"
    color: steel
    faction: hirelings
    wage: 200
    iq: 85
    hp: 45
    armour: 1
    damage: 2d5
    verb: cuts
    moves: [walk, doors]
    experience: 0
    sleeps: 0
    roams: false
    from_depth: 6
    to_depth: 12
    frequency: 1

  hedge_witch:
    name: hedge witch
    plural: hedge witches
    description: >-
      Her curses hardly hurt, but they dull your foes' minds. Keep her out of the fighting.
    glyph: "p"
    color: teal
    faction: hirelings
    wage: 300
    iq: 115
    hp: 40
    damage: 1d4
    range: 6
    keeps_range: 3
    shot_damage: 2d4
    shot: curses
    on_shot: {does: status, status: dulled, amount: 5, chance: 50}
    moves: [walk, doors]
    experience: 0
    sleeps: 0
    roams: false
    from_depth: 12
    to_depth: 16
    frequency: 1
