# What is used up, and what is only carried.
items:
  # Potions act on whoever drinks one or is hit by one. Flasks splash, so they are for throwing.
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
    price: 50
    frequency: 9

  potion_of_vigour:
    name: potion of vigour
    plural: potions of vigour
    description: Raises your maximum health for good, and heals you fully.
    type: potion
    glyph: "!"
    color: pink
    effects:
      - {does: vigour, amount: 6}
      - {does: heal, amount: 1000}
    price: 150
    frequency: 1
    every: 4

  potion_of_haste:
    name: potion of haste
    plural: potions of haste
    description: You act twice as fast, so you can do twice as much before a monster next thinks.
    type: potion
    glyph: "!"
    color: gold
    effects: {does: status, status: hasted, amount: 14}
    price: 60
    frequency: 5

  potion_of_fury:
    name: potion of fury
    plural: potions of fury
    description: Drink it when a fight has to be short.
    type: potion
    glyph: "!"
    color: orange
    effects: {does: status, status: furious, amount: 25}
    price: 40
    frequency: 4

  potion_of_stoneskin:
    name: potion of stoneskin
    plural: potions of stoneskin
    description: Drink it when you face many weak attackers.
    type: potion
    glyph: "!"
    color: grey
    effects: {does: status, status: stoneskin, amount: 25}
    price: 45
    from_depth: 3
    frequency: 4

  potion_of_invisibility:
    name: potion of invisibility
    plural: potions of invisibility
    description: You are seen only from within reach, until you attack.
    type: potion
    glyph: "!"
    color: white
    effects: {does: status, status: invisible, amount: 30}
    price: 60
    from_depth: 2
    frequency: 3

  potion_of_levitation:
    name: potion of levitation
    plural: potions of levitation
    description: Carries you over water, lava, chasms and traps. Be over firm ground when it ends.
    type: potion
    glyph: "!"
    color: sky
    effects: {does: status, status: levitating, amount: 40}
    price: 35
    from_depth: 4
    frequency: 3

  potion_of_telepathy:
    name: potion of telepathy
    plural: potions of telepathy
    description: Shows the minds around you through walls, and what each means to do.
    type: potion
    glyph: "!"
    color: violet
    effects: {does: status, status: telepathic, amount: 150}
    price: 35
    frequency: 3

  potion_of_brilliance:
    name: potion of brilliance
    plural: potions of brilliance
    description: >-
      Readies your abilities, and brings them back sooner for a while. Do not waste it on a foe.
    type: potion
    glyph: "!"
    color: teal
    effects:
      - {does: recharge, amount: 0}
      - {does: status, status: inspired, amount: 60}
    price: 50
    from_depth: 2
    frequency: 2

  potion_of_the_salamander:
    name: potion of the salamander
    plural: potions of the salamander
    description: Cures you and makes you fireproof, so that you can safely set light to everything.
    type: potion
    glyph: "!"
    color: rust
    effects:
      - {does: cure}
      - {does: status, status: fireproof, amount: 80}
    price: 40
    from_depth: 9
    frequency: 2

  potion_of_thirst:
    name: potion of thirst
    plural: potions of thirst
    description: For a while your blows heal you by half their damage.
    type: potion
    glyph: "!"
    color: red
    effects: {does: status, status: bloodthirsty, amount: 20}
    price: 60
    from_depth: 5
    frequency: 2

  flask_of_venom:
    name: flask of venom
    plural: flasks of venom
    description: Throw it. The gas spreads, and poisons all that breathe it.
    type: potion
    glyph: "!"
    color: lime
    effects:
      - {does: status, status: poisoned, amount: 10}
      - {does: cloud, cloud: poison_gas, amount: 8, radius: 2}
    price: 35
    frequency: 3

  flask_of_ink:
    name: flask of ink
    plural: flasks of ink
    description: Throw it. A foe that cannot see you cannot shoot at you, cast at you or follow you.
    type: potion
    glyph: "!"
    color: blue
    effects: {does: status, status: blind, amount: 14, on: all, around: target, radius: 1}
    price: 30
    from_depth: 2
    frequency: 3

  flask_of_fire:
    name: flask of fire
    plural: flasks of fire
    description: Throw it. Grass, webs and marsh gas carry it further.
    type: potion
    glyph: "!"
    color: orange
    effects:
      - {does: harm, amount: 2d4, on: all, around: target, radius: 1, unless: fireproof}
      - {does: cloud, cloud: fire, amount: 4, radius: 1}
    price: 45
    from_depth: 2
    frequency: 4

  flask_of_bewilderment:
    name: flask of bewilderment
    plural: flasks of bewilderment
    description: Throw it among foes who stand near a chasm, and they may stumble in.
    type: potion
    glyph: "!"
    color: pink
    effects: {does: cloud, cloud: confusion_gas, amount: 10, radius: 3}
    price: 35
    from_depth: 3
    frequency: 3

  flask_of_frost:
    name: flask of frost
    plural: flasks of frost
    description: Throw it. Anyone that it splashes is frozen until they thaw or are hurt.
    type: potion
    glyph: "!"
    color: steel
    effects: {does: status, status: frozen, amount: 8, on: all, around: target, radius: 1}
    price: 45
    from_depth: 4
    frequency: 3

  flask_of_acid:
    name: flask of acid
    plural: flasks of acid
    description: Throw it at something with a shell.
    type: potion
    glyph: "!"
    color: green
    effects:
      - {does: harm, amount: 3d4, on: all, around: target, radius: 1}
      - {does: status, status: corroded, amount: 25, on: all, around: target, radius: 1}
    price: 45
    from_depth: 6
    frequency: 3

  # Scrolls
  scroll_of_enchanting:
    name: scroll of enchanting
    plural: scrolls of enchanting
    description: Improves a weapon, bow, armour or ring for good, or gives a wand 3 charges.
    type: scroll
    glyph: "?"
    color: teal
    effects: {does: enchant}
    price: 160
    frequency: 1
    every: 1

  scroll_of_identify:
    name: scroll of insight
    plural: scrolls of insight
    description: Names everything that you carry.
    type: scroll
    glyph: "?"
    color: white
    effects: {does: identify}
    price: 40
    frequency: 5

  scroll_of_stupor:
    name: scroll of stupor
    plural: scrolls of stupor
    description: Every mind in view becomes slow-witted.
    type: scroll
    glyph: "?"
    color: violet
    effects: {does: status, status: dulled, amount: 60, on: foes, radius: 9}
    price: 45
    frequency: 4

  scroll_of_dread:
    name: scroll of dread
    plural: scrolls of dread
    description: Foes in view run away when they next think, so the slow-witted run last.
    type: scroll
    glyph: "?"
    color: red
    effects: {does: status, status: afraid, amount: 18, on: foes, radius: 9}
    price: 45
    frequency: 3

  scroll_of_thunder:
    name: scroll of thunder
    plural: scrolls of thunder
    description: Batters and scatters every foe near you, and is heard a long way off.
    type: scroll
    glyph: "?"
    color: gold
    effects:
      - {does: harm, amount: 4d6, on: foes, radius: 3}
      - {does: shove, amount: 3, on: foes, radius: 3}
      - {does: noise, amount: 20, on: self}
    price: 55
    from_depth: 2
    frequency: 4

  scroll_of_teleport:
    name: scroll of teleport
    plural: scrolls of teleport
    description: Takes you somewhere else on this level, up to 30 steps away.
    type: scroll
    glyph: "?"
    color: sky
    effects: {does: teleport}
    price: 55
    frequency: 7

  scroll_of_mapping:
    name: scroll of mapping
    plural: scrolls of mapping
    description: Shows the layout of this level, and its traps.
    type: scroll
    glyph: "?"
    color: bone
    effects: {does: reveal}
    price: 40
    frequency: 4

  patrol_map:
    name: patrol map
    description: Read it on any level to see where that level's foes stand and patrol.
    type: scroll
    known: true
    glyph: "?"
    color: amber
    effects: {does: chart}
    price: 40
    frequency: 0

  scroll_of_lullaby:
    name: scroll of lullaby
    plural: scrolls of lullaby
    description: Puts the foes around you to sleep. Leave quietly, or make the first blow count.
    type: scroll
    glyph: "?"
    color: blue
    effects: {does: lull, on: foes, radius: 6, unless: steadfast}
    price: 65
    from_depth: 2
    frequency: 3

  scroll_of_discord:
    name: scroll of discord
    plural: scrolls of discord
    description: Every foe in view forgets who its friends are.
    type: scroll
    glyph: "?"
    color: orange
    effects: {does: status, status: maddened, amount: 15, on: foes, radius: 9}
    price: 65
    from_depth: 4
    frequency: 3

  scroll_of_silence:
    name: scroll of silence
    plural: scrolls of silence
    description: No foe in view can cast, shout or lead.
    type: scroll
    glyph: "?"
    color: grey
    effects: {does: status, status: silenced, amount: 30, on: foes, radius: 9}
    price: 45
    from_depth: 5
    frequency: 2

  scroll_of_hounds:
    name: scroll of hounds
    plural: scrolls of hounds
    description: Calls two spirit hounds, who fight at your side.
    type: scroll
    glyph: "?"
    color: steel
    effects: {does: summon, monster: spirit_hound, amount: 2, on: self}
    price: 70
    from_depth: 3
    frequency: 3

  scroll_of_recharging:
    name: scroll of recharging
    plural: scrolls of recharging
    description: Gives every wand 2 charges, and readies your abilities.
    type: scroll
    glyph: "?"
    color: lime
    effects: {does: recharge, amount: 2}
    price: 70
    from_depth: 4
    frequency: 2

  scroll_of_thickets:
    name: scroll of thickets
    plural: scrolls of thickets
    description: Tall grass springs up all round and trips your foes. It hides you, and it burns.
    type: scroll
    glyph: "?"
    color: green
    effects:
      - {does: status, status: held, amount: 4, on: foes, radius: 4}
      - {does: terrain, terrain: tall_grass, on: self, radius: 4}
    price: 35
    frequency: 2

  scroll_of_opening:
    name: scroll of opening
    plural: scrolls of opening
    description: >-
      Opens every door, gate and lock near you, through walls. Mind what was behind them.
    type: scroll
    glyph: "?"
    color: amber
    effects: {does: open, on: self, radius: 10}
    price: 60
    from_depth: 3
    frequency: 2

  scroll_of_descent:
    name: scroll of descent
    plural: scrolls of descent
    description: >-
      You drop through the floor to the next depth, and the fall hurts a little. It fails on the
      last two depths.
    type: scroll
    glyph: "?"
    color: brown
    effects: {does: fall}
    price: 35
    from_depth: 3
    to_depth: 15
    frequency: 1

  # Wands
  wand_of_lightning:
    name: wand of lightning
    plural: wands of lightning
    description: Strikes everything in a line, as far as its target. Water there carries it further.
    type: wand
    glyph: "-"
    color: gold
    charges: 1d3+3
    effects:
      - {does: harm, amount: 3d6, on: all, around: line}
      - {does: harm, amount: 2d6, on: all, around: target, radius: 6, conducted: true}
      - {does: noise, amount: 10}
    price: 130
    from_depth: 2
    frequency: 2

  wand_of_flame:
    name: wand of flame
    plural: wands of flame
    description: Lays a line of fire, which monsters will not willingly cross.
    type: wand
    glyph: "-"
    color: orange
    charges: 1d3+2
    effects:
      - {does: harm, amount: 2d4, unless: fireproof}
      - {does: cloud, cloud: fire, amount: 6, around: line}
    price: 120
    from_depth: 3
    frequency: 2

  wand_of_force:
    name: wand of force
    plural: wands of force
    description: Throws a monster back five cells. Use it on one that has a chasm or lava behind it.
    type: wand
    glyph: "-"
    color: white
    charges: 1d3+3
    effects:
      - {does: harm, amount: 1d6}
      - {does: shove, amount: 5}
      - {does: stagger, amount: 250}
    price: 100
    frequency: 2

  wand_of_sloth:
    name: wand of sloth
    plural: wands of sloth
    description: Slows one monster, body and mind.
    type: wand
    glyph: "-"
    color: blue
    charges: 1d3+2
    effects:
      - {does: status, status: slowed, amount: 20}
      - {does: status, status: dulled, amount: 20}
    price: 100
    frequency: 2

  wand_of_beguiling:
    name: wand of beguiling
    plural: wands of beguiling
    description: One monster fights for you, for a while.
    type: wand
    glyph: "-"
    color: pink
    charges: 1d2+1
    effects: {does: status, status: charmed, amount: 40}
    price: 170
    from_depth: 4
    frequency: 1

  wand_of_exchange:
    name: wand of exchange
    plural: wands of exchange
    description: >-
      You and a monster change places, which gets you out of a ring of foes, or in behind a guard.
    type: wand
    glyph: "-"
    color: teal
    charges: 1d3+3
    effects: {does: swap}
    price: 90
    from_depth: 2
    frequency: 1

  wand_of_banishing:
    name: wand of banishing
    plural: wands of banishing
    description: Sends a monster far away, with no memory of you.
    type: wand
    glyph: "-"
    color: violet
    charges: 1d2+2
    effects:
      - {does: forget}
      - {does: teleport, unless: steadfast}
    price: 120
    from_depth: 3
    frequency: 2

  wand_of_webs:
    name: wand of webs
    plural: wands of webs
    description: Spins webs round its target, and holds whatever is there.
    type: wand
    glyph: "-"
    color: grey
    charges: 1d3+2
    effects:
      - {does: status, status: webbed, amount: 6, on: all, around: target, radius: 1}
      - {does: terrain, terrain: web, radius: 1}
    price: 90
    from_depth: 2
    frequency: 1

  wand_of_blame:
    name: wand of blame
    plural: wands of blame
    description: All the foes near one monster turn on it.
    type: wand
    glyph: "-"
    color: red
    charges: 1d2+2
    effects: {does: target, on: foes, around: target, radius: 6}
    price: 130
    from_depth: 5
    frequency: 1

  wand_of_leaping:
    name: wand of leaping
    plural: wands of leaping
    description: Carries you to where you aim it, over anything but walls and bars.
    type: wand
    glyph: "-"
    color: sky
    charges: 1d3+2
    effects: {does: leap}
    price: 130
    from_depth: 4
    frequency: 2

  # Lures do their work where they land.
  clockwork_cricket:
    name: clockwork cricket
    description: >-
      Chirps for twenty turns where it lands. The cleverest monsters fall for it only once.
    type: lure
    glyph: "&"
    color: gold
    effects: {does: cloud, cloud: chirping, amount: 20, radius: 0}
    stack: 1d2
    price: 25
    frequency: 4

  crackers:
    name: string of crackers
    description: Its bangs draw monsters from half the level, and hurt whatever stands on it.
    type: lure
    glyph: "&"
    color: red
    plural: strings of crackers
    effects: {does: cloud, cloud: crackling, amount: 10, radius: 0}
    price: 30
    from_depth: 4
    frequency: 3

  smoke_pot:
    name: smoke pot
    description: Makes a bank of smoke that nothing sees or shoots through.
    type: lure
    glyph: "&"
    color: grey
    effects: {does: cloud, cloud: smoke, amount: 14, radius: 3}
    stack: 1d2
    price: 25
    frequency: 3

  poppy_censer:
    name: poppy censer
    description: Clatters to draw monsters, then dulls and slows all who come.
    type: lure
    glyph: "&"
    color: violet
    effects:
      - {does: noise, amount: 10}
      - {does: cloud, cloud: stupor_gas, amount: 16, radius: 2}
    price: 40
    from_depth: 4
    frequency: 2

  feud_musk:
    name: jar of musk
    plural: jars of musk
    description: >-
      Whatever it hits blames another faction for the stink, and the two factions go to war. Foes
      that it splashes attack anyone.
    type: lure
    glyph: "&"
    color: rust
    effects:
      - {does: feud}
      - {does: status, status: maddened, amount: 6, on: foes, around: target, radius: 1}
    price: 40
    from_depth: 3
    frequency: 2

  caltrops:
    name: bag of caltrops
    plural: bags of caltrops
    description: Lames the first foe to step where it lands.
    type: lure
    glyph: "&"
    color: steel
    effects: {does: trap, trap: strewn_caltrops}
    stack: 1d2+1
    price: 15
    frequency: 2

  clay_doll:
    name: clay doll
    description: Grows into a sentry where it lands, which holds that spot for a while.
    type: lure
    glyph: "&"
    color: clay
    effects: {does: summon, monster: clay_sentry, amount: 1}
    price: 70
    from_depth: 5
    frequency: 2

  spore_pod:
    name: spore pod
    description: Bursts into spores that mend whoever stands in them, friend or foe.
    type: lure
    glyph: "&"
    color: green
    effects: {does: cloud, cloud: healing_spores, amount: 15, radius: 1}
    price: 40
    from_depth: 3
    frequency: 2

  # Food
  ration:
    name: ration
    description: Hard bread and harder cheese. It heals a little at once, and more as it goes down.
    type: food
    glyph: "%"
    color: brown
    effects:
      - {does: feed, amount: 1500}
      - {does: heal, amount: 10}
      - {does: status, status: mending, amount: 10}
    price: 30
    frequency: 1
    every: 2

  honeycomb:
    name: honeycomb
    description: A small meal that mends you as it goes down, and speeds you up for a moment.
    type: food
    glyph: "%"
    color: gold
    effects:
      - {does: feed, amount: 400}
      - {does: status, status: mending, amount: 12}
      - {does: status, status: hasted, amount: 2}
    price: 30
    frequency: 4

  turnip:
    name: turnip
    description: Hardly a meal, but it cures poison and every other ailment.
    type: food
    glyph: "%"
    color: violet
    effects:
      - {does: feed, amount: 250}
      - {does: heal, amount: 5}
      - {does: cure}
    stack: 1d2
    price: 10
    to_depth: 6
    frequency: 3

  glowcap:
    name: glowcap
    description: A mouthful that lets you feel the minds nearby, once the room stops turning.
    type: food
    glyph: "%"
    color: teal
    effects:
      - {does: feed, amount: 300}
      - {does: heal, amount: 5}
      - {does: status, status: telepathic, amount: 60}
      - {does: status, status: confused, amount: 3}
    price: 15
    from_depth: 4
    to_depth: 14
    frequency: 2

  ox_haunch:
    name: ox haunch
    description: A huge meal. You will be slow for a little, so eat it somewhere safe.
    type: food
    glyph: "%"
    color: red
    plural: ox haunches
    effects:
      - {does: feed, amount: 2000}
      - {does: heal, amount: 45}
      - {does: status, status: slowed, amount: 10}
    price: 40
    frequency: 0

  royal_jelly:
    name: royal jelly
    description: >-
      The food that makes a queen. It makes you a little hardier for good, and the foes near you
      forget you.
    type: food
    glyph: "%"
    color: pink
    plural: royal jellies
    effects:
      - {does: feed, amount: 500}
      - {does: vigour, amount: 3}
      - {does: heal, amount: 20}
      - {does: forget, on: foes, radius: 4}
    price: 120
    from_depth: 13
    frequency: 1

  # The rest
  gold:
    name: gold piece
    description: Somebody down here still sells things.
    type: gold
    glyph: "$"
    color: gold
    stack: 4d10+5
    price: 1
    frequency: 14

  hoard:
    name: hoarded crown
    description: >-
      The prize of this depth's hoard. Taking it gives you experience, whether or not you kill its
      guards.
    type: gold
    glyph: "$"
    color: pink
    stack: 4d10+20
    price: 1
    experience: 30
    frequency: 0

  iron_key:
    name: iron key
    description: Opens one iron lock, and stays in it.
    type: key
    glyph: "~"
    color: steel
    price: 50
    frequency: 0

  bone_key:
    name: bone key
    description: Cut from a finger. It opens one bone door.
    type: key
    glyph: "~"
    color: bone
    price: 80
    frequency: 0

  queens_shell:
    name: Queen's Shell
    description: >-
      The Queen's first skin, which the Brood follows to the surface. Taking it wakes them all, but
      it also heals and quickens you, dulls the foes near you, and gives you the Beckon ability.
    type: relic
    glyph: "*"
    color: gold
    unique: true
    teaches: beckon
    effects:
      - {does: heal, amount: 1000, on: self}
      - {does: cure, on: self}
      - {does: recharge, amount: 2, on: self}
      - {does: status, status: shell_borne, amount: 3000, on: self}
      - {does: status, status: dulled, amount: 30, on: foes, radius: 10}
      - {does: alarm, amount: 40}
    price: 0
    frequency: 0
