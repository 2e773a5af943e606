items:
  # Weapons
  short_sword:
    name: short sword
    description: Plain and quick.
    type: weapon
    glyph: ")"
    color: steel
    damage: 1d6+1
    frequency: 0
  dagger:
    like: short_sword
    name: dagger
    description: Very fast, and murderous against a monster that has not noticed you.
    damage: 1d5+1
    attack_ms: 175
    accuracy: 8
    ambush: 5
    to_depth: 8
    frequency: 4
  mace:
    like: short_sword
    name: mace
    description: Slow, but it knocks a foe back a step.
    color: grey
    damage: 2d6+1
    attack_ms: 325
    effects: {does: shove, amount: 1, chance: 50}
    from_depth: 2
    to_depth: 10
    frequency: 5
  duelling_sword:
    like: short_sword
    name: duelling sword
    description: Parries as well as it thrusts.
    color: white
    damage: 2d5+1
    accuracy: 5
    evasion: 8
    from_depth: 4
    frequency: 5
  war_pick:
    like: short_sword
    name: war pick
    description: Heavy and clumsy. It opens armour for the next blow.
    color: rust
    damage: 3d7+2
    attack_ms: 375
    accuracy: -5
    effects: {does: status, status: corroded, amount: 6}
    from_depth: 7
    frequency: 5
  mandible_blade:
    like: short_sword
    name: mandible blade
    description: Cut from a soldier's jaw, and still venomous.
    color: lime
    damage: 3d5+1
    effects: {does: status, status: poisoned, amount: 4}
    from_depth: 11
    frequency: 5

  # Missiles
  short_bow:
    name: short bow
    description: Shoots arrows as far as you can see.
    type: bow
    glyph: "}"
    color: brown
    damage: 2d4+1
    range: 9
    ammo: arrow
    from_depth: 2
    to_depth: 9
    frequency: 4
  horn_bow:
    like: short_bow
    name: horn bow
    description: Slow to draw. Its arrows go through plate.
    color: bone
    damage: 4d5
    attack_ms: 375
    from_depth: 8
    to_depth: 50
    frequency: 3
  arrow:
    name: arrow
    description: Little use without a bow.
    type: missile
    glyph: "/"
    color: brown
    damage: 1d2
    stack: 2d6+4
    from_depth: 2
    frequency: 8
  dart:
    like: arrow
    name: dart
    description: Thrown by hand.
    color: steel
    damage: 1d5
    stack: 1d6+3
    from_depth: 1
    to_depth: 6
    frequency: 5
  harpoon:
    like: dart
    name: harpoon
    description: Thrown by hand. Its barbs slow what it hits.
    color: teal
    damage: 3d4
    stack: 1d3+1
    effects: {does: status, status: slowed, amount: 6}
    from_depth: 5
    to_depth: 50
    frequency: 4

  # Armour
  leather_armour:
    name: leather armour
    description: Light enough to dodge in.
    type: armour
    glyph: "["
    color: brown
    armour: 1
    frequency: 0
  mothsilk:
    like: leather_armour
    name: mothsilk armour
    description: Stops little, but blows slide past it.
    color: violet
    armour: 2
    evasion: 14
    from_depth: 4
    frequency: 3
  ring_mail:
    like: leather_armour
    name: ring mail
    description: Turns small blows, and drags a little.
    color: steel
    armour: 3
    evasion: -3
    from_depth: 2
    to_depth: 10
    frequency: 5
  chitin_plate:
    like: leather_armour
    name: chitin plate
    description: You will be hit often, and mostly not mind.
    color: rust
    armour: 6
    evasion: -10
    from_depth: 9
    frequency: 5

  # Potions act on whoever drinks them, or is hit by one.
  potion_of_healing:
    name: potion of healing
    plural: potions of healing
    description: Closes wounds and cures what ails you.
    type: potion
    glyph: "!"
    color: red
    effects:
      - {does: heal, amount: 2d6+24}
      - {does: cure}
      - {does: status, status: mending, amount: 8}
    frequency: 11
  potion_of_vigour:
    like: potion_of_healing
    name: potion of vigour
    plural: potions of vigour
    description: Raises your health for good, and fills it.
    color: pink
    effects:
      - {does: vigour, amount: 6}
      - {does: heal, amount: 1000}
    frequency: 1
    every: 4
  potion_of_haste:
    like: potion_of_healing
    name: potion of haste
    plural: potions of haste
    description: Two actions for every one of theirs, and twice as many between their thoughts.
    color: gold
    effects: {does: status, status: hasted, amount: 14}
    frequency: 6
  potion_of_fury:
    like: potion_of_healing
    name: potion of fury
    plural: potions of fury
    description: For a fight that has to be short.
    color: orange
    effects: {does: status, status: furious, amount: 25}
    frequency: 5
  potion_of_stoneskin:
    like: potion_of_healing
    name: potion of stoneskin
    plural: potions of stoneskin
    description: For a fight against many small teeth.
    color: grey
    effects: {does: status, status: stoneskin, amount: 25}
    from_depth: 3
    frequency: 5
  flask_of_venom:
    like: potion_of_healing
    name: flask of venom
    plural: flasks of venom
    description: Throw it. Do not drink it.
    color: lime
    effects: {does: status, status: poisoned, amount: 24}
    frequency: 4
  flask_of_ink:
    like: potion_of_healing
    name: flask of ink
    plural: flasks of ink
    description: Throw it. What cannot see you cannot shoot, cast or follow.
    color: blue
    effects: {does: status, status: blind, amount: 20}
    from_depth: 2
    frequency: 4

  # Scrolls
  scroll_of_stupor:
    name: scroll of stupor
    plural: scrolls of stupor
    description: Every mind in view drops to the slowest worker.
    type: scroll
    glyph: "?"
    color: violet
    effects: {does: status, status: dulled, amount: 60, on: foes, radius: 9}
    frequency: 6
  scroll_of_dread:
    like: scroll_of_stupor
    name: scroll of dread
    plural: scrolls of dread
    description: Foes in view run at their next thought. The dim are slow to be frightened.
    color: red
    effects: {does: status, status: afraid, amount: 18, on: foes, radius: 9}
    frequency: 4
  scroll_of_thunder:
    like: scroll_of_stupor
    name: scroll of thunder
    plural: scrolls of thunder
    description: Batters and scatters everything near you, and is heard a long way off.
    color: gold
    effects:
      - {does: harm, amount: 4d6, on: foes, radius: 3}
      - {does: shove, amount: 3, on: foes, radius: 3}
      - {does: alarm, amount: 14}
    from_depth: 2
    frequency: 5
  scroll_of_teleport:
    like: scroll_of_stupor
    name: scroll of teleport
    plural: scrolls of teleport
    description: Takes you somewhere else on this level.
    color: sky
    effects: {does: teleport}
    frequency: 7
  scroll_of_mapping:
    like: scroll_of_stupor
    name: scroll of mapping
    plural: scrolls of mapping
    description: Shows the lie of this level.
    color: white
    effects: {does: reveal}
    frequency: 4
  scroll_of_honing:
    like: scroll_of_stupor
    name: scroll of honing
    plural: scrolls of honing
    description: The weapon in your hand gains 1 damage and 2 accuracy, for good.
    color: teal
    effects: {does: enchant}
    frequency: 2
    every: 3
  scroll_of_warding:
    like: scroll_of_stupor
    name: scroll of warding
    plural: scrolls of warding
    description: The armour that you wear gains 1, for good.
    color: green
    effects: {does: enchant}
    frequency: 1
    every: 6

  # Food
  ration:
    name: ration
    description: Hard bread and harder cheese.
    type: food
    glyph: "%"
    color: brown
    effects: {does: feed, amount: 1500}
    frequency: 1
    every: 2
  honeycomb:
    like: ration
    name: honeycomb
    description: A small meal that mends you as it goes down.
    color: gold
    effects:
      - {does: feed, amount: 400}
      - {does: status, status: mending, amount: 12}
    frequency: 5
    every: 0

  queens_shell:
    name: Queen's Shell
    description: Her first skin, which the Brood follows to the surface. Taking it will wake them all.
    type: relic
    glyph: "*"
    color: gold
    effects: {does: alarm, amount: 1000}
    frequency: 0
