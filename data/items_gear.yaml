# What is wielded, worn and shot. An enchantment adds 1 damage and 2 accuracy to a weapon or bow,
# and 1 to armour; it gives a ring its numbers once more. Early weapons hold few, so that finds matter.
items:
  # Weapons
  short_sword:
    name: short sword
    description: A plain blade. When a hunter misses beside you, you hit harder for a moment.
    type: weapon
    glyph: ")"
    color: steel
    damage: 1d6+1
    enchant_max: 4
    price: 30
    to_depth: 3
    frequency: 1
    reactions:
      - {on: outwitted, within: 2, effects: {does: status, status: furious, amount: 3, on: self}}

  dagger:
    name: dagger
    description: Very fast, and murderous against a monster that has not noticed you.
    type: weapon
    glyph: ")"
    color: grey
    damage: 1d5+1
    attack_ms: 200
    accuracy: 8
    ambush: 4
    enchant_max: 4
    price: 40
    to_depth: 6
    frequency: 2

  cudgel:
    name: cudgel
    description: >-
      Now and then it leaves a foe reeling, which spoils a blow that was being wound up.
    type: weapon
    glyph: ")"
    color: brown
    damage: 1d8+1
    effects: {does: stagger, amount: 200, chance: 25, unless: steadfast}
    enchant_max: 4
    price: 30
    to_depth: 4
    frequency: 1

  quarterstaff:
    name: quarterstaff
    description: Reaches two cells, and parries a few blows.
    type: weapon
    glyph: ")"
    color: clay
    damage: 1d6
    style: reach
    evasion: 5
    enchant_max: 4
    price: 35
    to_depth: 4
    frequency: 1

  spear:
    name: spear
    description: Strikes two cells in line, so you hit first, and can hit two foes at once.
    type: weapon
    glyph: ")"
    color: steel
    damage: 2d4+2
    style: reach
    enchant_max: 7
    price: 70
    from_depth: 2
    to_depth: 8
    frequency: 3

  hand_axe:
    name: hand axe
    description: Sweeps every foe beside you, so it is at its best when you are surrounded.
    type: weapon
    glyph: ")"
    color: rust
    damage: 2d4+2
    attack_ms: 275
    style: sweep
    enchant_max: 7
    price: 70
    from_depth: 2
    to_depth: 8
    frequency: 3

  mace:
    name: mace
    description: Slow, but it knocks a foe back a step, even into a chasm.
    type: weapon
    glyph: ")"
    color: grey
    damage: 2d6+1
    attack_ms: 325
    effects: {does: shove, amount: 1, chance: 50}
    enchant_max: 6
    price: 70
    from_depth: 2
    to_depth: 9
    frequency: 3

  rapier:
    name: rapier
    description: Lunges for double damage as you step up to a foe. Give ground, and do it again.
    type: weapon
    glyph: ")"
    color: white
    damage: 2d4+1
    attack_ms: 225
    style: lunge
    accuracy: 5
    enchant_max: 7
    price: 90
    from_depth: 3
    to_depth: 10
    frequency: 3

  whip:
    name: whip
    description: Reaches two cells, and its crack can put a foe to flight. It is loud.
    type: weapon
    glyph: ")"
    color: brown
    damage: 1d8+1
    attack_ms: 225
    style: reach
    effects:
      - {does: flee, amount: 3, chance: 15, unless: steadfast}
      - {does: noise, amount: 9}
    enchant_max: 6
    price: 70
    from_depth: 3
    to_depth: 9
    frequency: 2

  blackjack:
    name: blackjack
    description: Hits the unaware hard, and dulls the wits of any that survive.
    type: weapon
    glyph: ")"
    color: dust
    damage: 2d3+2
    ambush: 4
    stealth: 10
    effects: {does: status, status: dulled, amount: 10}
    enchant_max: 7
    price: 80
    from_depth: 3
    to_depth: 10
    frequency: 2

  duelling_sword:
    name: duelling sword
    description: Parries as well as it thrusts, and sometimes strikes back when you are hurt.
    type: weapon
    glyph: ")"
    color: sky
    damage: 2d5+3
    accuracy: 5
    evasion: 8
    enchant_max: 9
    price: 140
    from_depth: 5
    frequency: 2
    reactions:
      - on: hurt
        within: 1
        chance: 20
        says: You riposte.
        effects: {does: strike, amount: 70}

  sickle:
    name: grave sickle
    description: Quick, and its cuts go on bleeding.
    type: weapon
    glyph: ")"
    color: bone
    damage: 2d4+3
    attack_ms: 200
    ambush: 3
    effects: {does: status, status: bleeding, amount: 5}
    enchant_max: 8
    price: 130
    from_depth: 6
    to_depth: 13
    frequency: 2

  war_pick:
    name: war pick
    description: Heavy and clumsy. It weakens armour for the next blow.
    type: weapon
    glyph: ")"
    color: rust
    damage: 3d6+5
    attack_ms: 350
    accuracy: -5
    effects: {does: status, status: corroded, amount: 6}
    price: 150
    from_depth: 7
    frequency: 2

  maul:
    name: maul
    description: >-
      Very slow, but it delays whatever it hits. An ambush with it staggers the foes near you too.
    type: weapon
    glyph: ")"
    color: chalk
    damage: 4d6+6
    attack_ms: 450
    effects: {does: stagger, amount: 250, unless: steadfast}
    noise: 1
    price: 170
    from_depth: 8
    frequency: 2
    reactions:
      - on: ambushed
        within: 1
        effects: {does: stagger, amount: 250, on: foes, radius: 2, unless: steadfast}

  stiletto:
    name: stiletto
    description: Made for one blow, from behind. What lives through it cannot cry out.
    type: weapon
    glyph: ")"
    color: violet
    damage: 2d4+3
    attack_ms: 200
    accuracy: 10
    ambush: 5
    effects: {does: status, status: silenced, amount: 4}
    enchant_max: 7
    price: 190
    from_depth: 8
    frequency: 2

  halberd:
    name: halberd
    description: Strikes two cells in line, and can push a foe back out to that distance.
    type: weapon
    glyph: ")"
    color: steel
    damage: 3d5+5
    attack_ms: 300
    style: reach
    effects: {does: shove, amount: 1, chance: 30}
    price: 200
    from_depth: 9
    frequency: 2

  scythe:
    name: war scythe
    description: >-
      Sweeps every foe beside you, and each one that falls mends you a little. It makes you easier
      to hit.
    type: weapon
    glyph: ")"
    color: moss
    damage: 3d6+4
    attack_ms: 325
    style: sweep
    evasion: -5
    price: 210
    from_depth: 10
    frequency: 2
    reactions:
      - on: killed
        within: 1
        effects: {does: heal, amount: 2, on: self}

  mandible_blade:
    name: mandible blade
    description: >-
      Cut from a soldier's jaw, and still venomous. It lunges for double damage as you step up, and
      hunters mistake the smell of its kills for you.
    type: weapon
    glyph: ")"
    color: lime
    damage: 3d5+3
    style: lunge
    effects: {does: status, status: poisoned, amount: 4}
    price: 230
    from_depth: 12
    frequency: 2
    reactions:
      - {on: killed, within: 1, effects: {does: mislead, on: foes, radius: 3}}

  firebrand:
    name: firebrand
    description: >-
      Sets foes alight, and lights your way. It also makes you easy to see, and its fire ignites
      marsh gas.
    type: weapon
    glyph: ")"
    color: orange
    damage: 3d4+3
    light: 2
    stealth: -20
    effects: {does: status, status: burning, amount: 3, chance: 50}
    price: 190
    from_depth: 9
    frequency: 1

  # Bows
  sling:
    name: sling
    description: Makes a weapon of any stone, and a hit can leave a foe reeling.
    type: bow
    glyph: "}"
    color: dust
    damage: 1d6+1
    range: 7
    ammo: stone
    effects: {does: stagger, amount: 150, chance: 30, unless: steadfast}
    price: 35
    to_depth: 6
    frequency: 2

  short_bow:
    name: short bow
    description: Shoots arrows a long way.
    type: bow
    glyph: "}"
    color: brown
    damage: 2d4
    range: 9
    ammo: arrow
    price: 70
    from_depth: 2
    to_depth: 8
    frequency: 2

  blowpipe:
    name: blowpipe
    description: Shoots darts a short way, poisons with them, and is deadly to the unaware.
    type: bow
    glyph: "}"
    color: green
    damage: 1d5+1
    attack_ms: 200
    range: 6
    ambush: 4
    ammo: dart
    effects: {does: status, status: poisoned, amount: 6}
    price: 100
    from_depth: 3
    to_depth: 12
    frequency: 2

  recurve_bow:
    name: recurve bow
    description: Very quick to draw, and short in reach. A kill leaves you time to give ground.
    type: bow
    glyph: "}"
    color: amber
    damage: 2d5+1
    attack_ms: 200
    range: 6
    ammo: arrow
    accuracy: 5
    price: 160
    from_depth: 6
    frequency: 2
    reactions:
      - {on: killed, effects: {does: status, status: hasted, amount: 1, on: self}}

  horn_bow:
    name: horn bow
    description: Slow to draw. Its arrows hit hard, and can knock a foe back.
    type: bow
    glyph: "}"
    color: bone
    damage: 4d5
    attack_ms: 350
    range: 9
    ammo: arrow
    effects: {does: shove, amount: 1, chance: 50}
    price: 200
    from_depth: 8
    frequency: 2

  arbalest:
    name: arbalest
    description: Takes two turns to wind. A bolt hurts everything on the way to its target as well.
    type: bow
    glyph: "}"
    color: steel
    damage: 5d6
    attack_ms: 500
    range: 9
    accuracy: 10
    ammo: bolt
    effects: {does: harm, amount: 1d6, on: foes, around: line}
    price: 210
    from_depth: 9
    frequency: 2

  # Missiles
  stone:
    name: stone
    description: Throw it past a monster, and whatever hears it land goes to look.
    type: missile
    glyph: "*"
    color: grey
    damage: 1d3
    stack: 1d4+2
    price: 1
    to_depth: 12
    frequency: 4

  arrow:
    name: arrow
    description: It is of little use without a bow.
    type: missile
    needs_bow: true
    glyph: "/"
    color: brown
    damage: 1d2
    stack: 2d6+6
    price: 2
    frequency: 9

  bolt:
    name: bolt
    description: It is shot from an arbalest.
    type: missile
    needs_bow: true
    glyph: "/"
    color: grey
    damage: 1d3
    stack: 1d6+4
    price: 4
    from_depth: 9
    frequency: 2

  dart:
    name: dart
    description: Thrown by hand, or blown from a pipe.
    type: missile
    glyph: "/"
    color: steel
    damage: 1d5
    stack: 1d6+3
    price: 3
    to_depth: 12
    frequency: 4

  throwing_knife:
    name: throwing knife
    description: Quick from the hand, and does triple damage to the unaware.
    type: missile
    glyph: "/"
    color: white
    plural: throwing knives
    damage: 2d4
    attack_ms: 200
    ambush: 3
    stack: 1d3+2
    effects: {does: status, status: bleeding, amount: 3}
    price: 10
    from_depth: 3
    frequency: 3

  harpoon:
    name: harpoon
    description: Drags what it hits toward you, over whatever lies between.
    type: missile
    glyph: "/"
    color: teal
    damage: 3d4
    stack: 1d3+1
    effects: {does: pull, amount: 3}
    price: 15
    from_depth: 5
    frequency: 2

  bola:
    name: bola
    description: Tangles a foe's legs for a few turns.
    type: missile
    glyph: "/"
    color: rust
    damage: 1d3
    accuracy: 15
    stack: 1d2+1
    effects: {does: status, status: held, amount: 5}
    price: 15
    from_depth: 2
    frequency: 2

  javelin:
    name: javelin
    description: Slow and heavy. What it hits goes lame.
    type: missile
    glyph: "/"
    color: gold
    damage: 3d6
    attack_ms: 350
    stack: 1d3+1
    effects: {does: status, status: slowed, amount: 5}
    price: 20
    from_depth: 8
    frequency: 2

  # Armour
  leather_armour:
    name: leather armour
    description: Light enough to dodge in, and quiet.
    type: armour
    glyph: "["
    color: brown
    armour: 1
    price: 30
    to_depth: 3
    frequency: 1

  felt_cloak:
    name: felt cloak
    article: a
    description: It is no armour, but it makes you quieter and harder to notice.
    type: armour
    glyph: "["
    color: dust
    stealth: 20
    noise: -1
    evasion: 4
    price: 60
    to_depth: 8
    frequency: 2

  scholars_robe:
    name: scholar's robe
    article: a
    description: Its hem is stitched with reminders. Abilities come back sooner.
    type: armour
    glyph: "["
    color: blue
    focus: 15
    evasion: 3
    price: 60
    to_depth: 8
    frequency: 1

  ring_mail:
    name: ring mail
    description: Stops small blows, but jingles as you walk.
    type: armour
    glyph: "["
    color: steel
    plural: suits of ring mail
    armour: 3
    evasion: -3
    noise: 2
    price: 80
    from_depth: 2
    to_depth: 9
    frequency: 4

  eelskin:
    name: eelskin coat
    article: an
    description: No web or hand can keep hold of it.
    type: armour
    glyph: "["
    color: teal
    armour: 2
    evasion: 5
    conditions: nimble
    price: 110
    from_depth: 4
    to_depth: 12
    frequency: 2

  mothsilk:
    name: mothsilk armour
    description: Stops little, but blows slide past it, and after a feint you are very hard to hit.
    type: armour
    glyph: "["
    color: violet
    armour: 1
    evasion: 15
    stealth: 10
    price: 150
    from_depth: 5
    frequency: 2
    reactions:
      - {on: feinted, effects: {does: status, status: elusive, amount: 2, on: self}}

  thorn_mail:
    name: hedgehog coat
    article: a
    description: Whatever strikes you is pricked for it. It rattles.
    type: armour
    glyph: "["
    color: rust
    armour: 3
    thorns: 2
    noise: 2
    price: 150
    from_depth: 5
    frequency: 2

  lantern_cuirass:
    name: Lantern cuirass
    article: a
    description: Good steel with a lamp on the breast. You see further, and are seen sooner.
    type: armour
    glyph: "["
    color: gold
    plural: Lantern cuirasses
    armour: 5
    evasion: -3
    light: 3
    stealth: -25
    noise: 2
    price: 180
    from_depth: 8
    frequency: 2

  bell_plate:
    name: bell-metal plate
    description: >-
      Almost nothing gets through. It rings at every step, and sometimes when it is struck.
    type: armour
    glyph: "["
    color: amber
    armour: 8
    evasion: -12
    noise: 6
    stealth: -30
    price: 240
    from_depth: 9
    frequency: 2
    reactions:
      - on: hurt
        within: 1
        chance: 15
        says: Your armour rings like a bell.
        effects:
          - {does: stagger, amount: 200, on: foes, radius: 1}
          - {does: noise, amount: 14, on: self}

  chitin_plate:
    name: chitin plate
    description: Grown, not forged. It is quiet for its weight, and no venom crosses it.
    type: armour
    glyph: "["
    color: lime
    armour: 6
    evasion: -7
    noise: 1
    conditions: venomproof
    price: 260
    from_depth: 12
    frequency: 3

  # Rings
  ring_of_might:
    name: ring of might
    plural: rings of might
    description: Your blows do more damage.
    type: ring
    glyph: "="
    color: red
    power: 2
    price: 150
    from_depth: 2
    frequency: 1

  ring_of_the_hawk:
    name: ring of the hawk
    plural: rings of the hawk
    description: Your shots and throws do more damage, and all your attacks hit more often.
    type: ring
    glyph: "="
    color: brown
    aim: 1
    accuracy: 5
    price: 150
    from_depth: 2
    frequency: 1

  ring_of_shadows:
    name: ring of shadows
    plural: rings of shadows
    description: You are harder to notice, and quieter. Killing an idle foe sets the alarm back.
    type: ring
    glyph: "="
    color: grey
    stealth: 15
    noise: -1
    price: 150
    from_depth: 2
    frequency: 1
    reactions:
      - {on: killed, mind: idle, effects: {does: calm, amount: 30}}

  ring_of_clarity:
    name: ring of clarity
    plural: rings of clarity
    description: Abilities come back sooner, and a mind that you dull may forget you altogether.
    type: ring
    glyph: "="
    color: sky
    focus: 15
    price: 150
    from_depth: 2
    frequency: 1
    reactions:
      - {on: dulled, chance: 25, effects: {does: forget}}

  ring_of_the_leech:
    name: ring of the leech
    plural: rings of the leech
    description: Your blows heal you by a part of their damage.
    type: ring
    glyph: "="
    color: pink
    leech: 8
    price: 200
    from_depth: 4
    frequency: 1

  ring_of_briars:
    name: ring of briars
    plural: rings of briars
    description: >-
      Whatever strikes you is pricked for it, and may be caught fast while you step away.
    type: ring
    glyph: "="
    color: green
    thorns: 2
    price: 130
    from_depth: 2
    frequency: 1
    reactions:
      - {on: hurt, within: 1, chance: 20, effects: {does: status, status: held, amount: 3}}

  ring_of_the_owl:
    name: ring of the owl
    plural: rings of the owl
    description: You see further into the dark, and see blows coming.
    type: ring
    glyph: "="
    color: white
    light: 2
    evasion: 3
    price: 120
    from_depth: 2
    frequency: 1

  ring_of_embers:
    name: ring of embers
    plural: rings of embers
    description: Fire does not harm you, and those who strike you may catch fire.
    type: ring
    glyph: "="
    color: orange
    armour: 1
    conditions: fireproof
    price: 200
    from_depth: 7
    frequency: 1
    reactions:
      - on: hurt
        within: 1
        chance: 25
        effects: {does: status, status: burning, amount: 3}

  ring_of_whispers:
    name: ring of whispers
    plural: rings of whispers
    description: You sense minds through walls, and know where to strike the unwary.
    type: ring
    glyph: "="
    color: violet
    backstab: 1
    conditions: telepathic
    price: 220
    from_depth: 5
    frequency: 1

  # Artifacts. The first five are left by those who rule the regions.
  kings_ladle:
    name: Turnip King's ladle
    description: >-
      Sweeps all beside you and sends some flying. There is always a little soup left in it.
    type: weapon
    glyph: ")"
    color: gold
    unique: true
    damage: 2d5+2
    attack_ms: 275
    style: sweep
    effects: {does: shove, amount: 2, chance: 25}
    price: 300
    frequency: 0
    reactions:
      - on: killed
        within: 1
        effects:
          - {does: feed, amount: 25, on: self}
          - {does: heal, amount: 1, on: self}

  sluice_hook:
    name: Sluice Mother's hook
    description: >-
      Reaches two cells and leaves a foe floundering on dry land. When you are hard pressed, a wave
      may throw your foes back.
    type: weapon
    glyph: ")"
    color: teal
    unique: true
    damage: 3d4+3
    style: reach
    effects: {does: status, status: floundering, amount: 3, chance: 35}
    price: 400
    frequency: 0
    reactions:
      - on: hurt
        below_health: 40
        within: 1
        chance: 40
        says: A wave bursts from the hook.
        effects: {does: shove, amount: 3, on: foes, radius: 2}

  tally_ring:
    name: Tallyman's ring
    description: Each kill heals you, and now and then one of the dead gets up to serve you.
    type: ring
    glyph: "="
    color: bone
    unique: true
    known: true
    focus: 10
    armour: 1
    price: 500
    frequency: 0
    reactions:
      - on: killed
        effects: {does: heal, amount: 2, on: self}
      - on: killed
        chance: 20
        says: A debt is called in.
        effects: {does: summon, monster: skeleton, amount: 1}

  furnace_plate:
    name: Furnace Drone's carapace
    description: Proof against fire, and still hot inside. A blow can open its vents.
    type: armour
    glyph: "["
    color: orange
    unique: true
    armour: 7
    evasion: -6
    noise: 2
    conditions: fireproof
    price: 600
    frequency: 0
    reactions:
      - on: hurt
        within: 1
        chance: 25
        says: The carapace vents.
        effects:
          - {does: harm, amount: 2d4, on: foes, radius: 1, unless: fireproof}
          - {does: status, status: burning, amount: 3, on: foes, radius: 1}

  queens_sting:
    name: Queen's sting
    description: It lunges, and it poisons. Each kill scatters those that stand near.
    type: weapon
    glyph: ")"
    color: pink
    unique: true
    damage: 3d6+2
    style: lunge
    ambush: 3
    effects: {does: status, status: poisoned, amount: 6}
    price: 800
    frequency: 0
    reactions:
      - on: killed
        within: 2
        effects: {does: flee, amount: 5, on: foes, radius: 3, unless: steadfast}

  widows_bow:
    name: Widow's bow
    description: It wails when drawn. After a kill, it may shoot at every foe near you.
    type: bow
    glyph: "}"
    color: pink
    unique: true
    damage: 3d4+1
    range: 9
    ammo: arrow
    price: 500
    from_depth: 9
    to_depth: 16
    frequency: 1
    reactions:
      - on: killed
        chance: 50
        says: The string keens.
        effects: {does: shoot, amount: 60, on: foes, radius: 5}

  moth_mantle:
    name: Moth Saint's mantle
    description: >-
      When you are badly hurt it may burst into moths, which blind your foes and carry you off.
    type: armour
    glyph: "["
    color: white
    unique: true
    armour: 2
    evasion: 12
    stealth: 15
    price: 500
    from_depth: 8
    to_depth: 16
    frequency: 1
    reactions:
      - on: hurt
        below_health: 35
        within: 8
        chance: 50
        says: You scatter into moths.
        effects:
          - {does: status, status: blind, amount: 4, on: foes, radius: 1}
          - {does: blink, amount: 6, on: self}

  quarrel_knife:
    name: Quarrelmaker
    description: Whatever it cuts may turn on its friends.
    type: weapon
    glyph: ")"
    color: red
    unique: true
    damage: 2d5+2
    attack_ms: 200
    ambush: 3
    enchant_max: 7
    price: 450
    from_depth: 6
    to_depth: 16
    frequency: 1
    reactions:
      - on: hit
        within: 1
        chance: 25
        effects: {does: status, status: maddened, amount: 8}
