# Vaults that suit any region, and the marks that all vaults share. The others are in vaults_*.yaml.
# Without a legend: # wall, . floor, + door, _ outside, 1-9 waypoints, > the way on, & the prize.
marks:
  shallows: {mark: "~", terrain: shallow_water}
  deeps: {mark: "=", terrain: deep_water}
  chasm: {mark: ":", terrain: chasm}
  lava: {mark: "%", terrain: lava}
  grass: {mark: '"', terrain: tall_grass}
  gloom: {mark: ";", terrain: gloom}
  shards: {mark: ",", terrain: shards}
  web: {mark: "w", terrain: web}
  bars: {mark: "|", terrain: bars}
  gate: {mark: "G", terrain: gate}
  lever: {mark: "L", terrain: lever}
  iron_door: {mark: "I", terrain: iron_door}
  bone_door: {mark: "B", terrain: bone_door}
  column: {mark: "O", terrain: column}
  tomb: {mark: "T", terrain: tomb}
  trap: {mark: "^", random: trap}
  item: {mark: "*", random: item, deeper: 2}
  gold: {mark: "$", types: gold}
  potion: {mark: "!", types: potion}
  scroll: {mark: "?", types: scroll}
  weapon: {mark: ")", types: [weapon, bow], deeper: 2, enchant: 1}
  armour: {mark: "[", types: armour, deeper: 2, enchant: 1}
  trinket: {mark: "-", types: [ring, wand], deeper: 2}
  guard: {mark: "m", random: monster, stays: true}
  sleeper: {mark: "z", random: monster, stays: true, found: asleep}
  champion: {mark: "Z", random: monster, deeper: 2, stays: true, found: asleep}
  hireling: {mark: "H", faction: hirelings, stays: true, found: awake}
  talisman: {mark: "]", types: talisman, for_sale: true}
  patrol_map: {mark: "M", item: patrol_map, for_sale: true}
  trader: {mark: "@", monster: pedlar, stays: true, found: awake}

vaults:
  strongroom:
    description: A lock, and a key that is somewhere else.
    map: |
      #########
      #*.|...##
      #$.I....+
      #!.|...##
      #########
  tiptoe:
    description: Something strong sleeps by its hoard. The short way in is over shards.
    from_depth: 2
    map: |
      _###########_
      ##.........##
      #..#######..#
      +..,,,,Z##).#
      #..####,,,.$#
      ##+##########
  roundhouse:
    description: One watcher walks round the treasure. Follow it, and it never sees you.
    map: |
      ######+######
      #1a........2#
      #..###+###..#
      +..#$.*.$#..+
      #..#######..#
      #4.........3#
      #############
    legend:
      - {mark: a, random: monster, deeper: 1, role: watch, route: "2341"}
  long_gallery:
    description: A sentry paces a hall with alcoves to duck into.
    map: |
      ###################
      ###.###!###.###?###
      +.1a.............2+
      #####.###$###.#####
      ###################
    legend:
      - {mark: a, bucket: 1, role: sentry, route: "21"}
  trap_garden:
    description: Everything is in plain view, and there is one safe way to it.
    from_depth: 2
    map: |
      ###########
      #...^...^-#
      +.^...^...#
      #...^...^$#
      ###########
  two_locks:
    description: A key in the open, and a second door behind the first.
    from_depth: 4
    map: |
      #############
      #k.m#..!#..)#
      #...I...I...#
      #...#.$.#..$#
      ##+##########
    legend:
      - {mark: k, item: iron_key}
  lever_and_cage:
    description: The lever opens the treasure, and also the cage beside it.
    from_depth: 2
    map: |
      ###########
      #.*$.#.Z..#
      #||G|#|G||#
      +.........+
      #####L#####
      ____###____
  runaway:
    description: The one with the key runs, and has two doors to run through.
    from_depth: 2
    map: |
      ####+########
      #.......#..[#
      #..O.a..I...#
      #.......#..$#
      ####+########
    legend:
      - {mark: a, bucket: 1, role: coward, carries: iron_key, stays: true, found: awake}
  grudge:
    description: Two rivals with a score to settle. Wait, and there is only one, and hurt.
    from_depth: 3
    map: |
      __####+####__
      _##.......##_
      ##..O...O..##
      #$.a..*..b.$#
      ##..O...O..##
      _##.......##_
      __####+####__
    legend:
      - {mark: a, random: monster, deeper: 2, role: duellist, hunts: b, found: asleep}
      - {mark: b, random: monster, deeper: 2, hunts: a, found: asleep}
  oubliette:
    description: Kill the turnkey, and its prisoner comes out to fight on your side.
    from_depth: 3
    to_depth: 16
    map: |
      #############
      #.c.#.!.#$..#
      #|G|#|G|#|G|#
      +1a........2+
      #############
    legend:
      - {mark: a, random: monster, role: turnkey, route: "21"}
      - {mark: c, random: monster, deeper: 2, role: captive, found: awake}

  # Shrines
  hidden_spring:
    description: Healing, to be saved for when it is needed, in grass that hides it.
    frequency: 14
    map: |
      __"""""__
      _""~~~""_
      ""~~s~~""
      _""~~~""_
      __"""""__
    legend:
      - {mark: s, terrain: spring}
  heart_chapel:
    description: The heartstone wakes its sleepers. Deal with them first, or run.
    from_depth: 2
    map: |
      ____###____
      #####s#####
      #z.O...O.z#
      +.........+
      ###########
    legend:
      - {mark: s, terrain: heartstone}
  smithy:
    description: An enchantment that calls the neighbours, in a room with one door to hold.
    from_depth: 3
    wall: brick_wall
    floor: paving
    map: |
      #########
      #s..#..x#
      #.......#
      ####.####
      ___#+#___
    legend:
      - {mark: s, terrain: anvil}
      - {mark: x, types: missile}
  last_camp:
    description: What an earlier delver left, behind the tripwires that did not save them.
    map: |
      _#######_
      ##s..f.##
      #...b...#
      ##t...t##
      _###.###_
    legend:
      - {mark: s, terrain: lectern}
      - {mark: f, types: food}
      - {mark: b, terrain: bones, types: lure}
      - {mark: t, trap: tripwire}
  whispering_spiral:
    description: A map of the level, at the end of a walk with no room to dodge.
    map: |
      #########
      #.......#
      #.#####.#
      #.#s..#.#
      #.###.#.#
      #..z..#..
      #########
    legend:
      - {mark: s, terrain: listening_stone}
  stone_circle:
    description: A lodestone, among columns that are good to fight round.
    from_depth: 4
    map: |
      __.......__
      _..O...O.._
      .O...s...O.
      _..O.m.O.._
      __.......__
    legend:
      - {mark: s, terrain: lodestone}

  # Somewhere to spend gold: every third depth has one.
  pedlars_blanket:
    description: A little of everything, on a blanket.
    every: 3
    to_depth: 16
    floor: paving
    map: |
      _#######_
      ##a.@.b##
      #a.H...c#
      #fM...]d#
      ####+####
    legend:
      - {mark: a, types: potion, for_sale: true}
      - {mark: b, types: scroll, for_sale: true}
      - {mark: c, types: [lure, missile], for_sale: true}
      - {mark: d, types: [wand, ring], for_sale: true}
      - {mark: f, types: food, for_sale: true}
  armourer:
    description: Good arms, from a trader who keeps behind bars.
    every: 3
    to_depth: 16
    from_depth: 6
    wall: brick_wall
    floor: paving
    map: |
      ___#####___
      ####.@.####
      #a.#|G|#.b#
      #a.H.....b#
      #cM.....]d#
      #####+#####
    legend:
      - {mark: a, types: [weapon, bow], deeper: 2, enchant: 1d2, for_sale: true}
      - {mark: b, types: armour, deeper: 2, enchant: 1d2, for_sale: true}
      - {mark: c, types: missile, for_sale: true}
      - {mark: d, types: potion, for_sale: true}
  apothecary:
    description: Bottles, which are known once they are bought.
    every: 3
    to_depth: 16
    floor: paving
    map: |
      ###########
      #a#a#a#a#f#
      +.........+
      ##M#b@bH]##
      _#########_
    legend:
      - {mark: a, types: potion, for_sale: true}
      - {mark: b, types: scroll, for_sale: true}
      - {mark: f, types: food, for_sale: true}
  curio_dealer:
    description: Wands, rings and scrolls from further down.
    every: 3
    to_depth: 16
    from_depth: 6
    floor: paving
    map: |
      __#######__
      ###a.@.a###
      #b.H.O...b#
      #cM.....]d#
      ###+###+###
    legend:
      - {mark: a, types: wand, deeper: 3, for_sale: true}
      - {mark: b, types: scroll, deeper: 3, for_sale: true}
      - {mark: c, types: ring, deeper: 3, for_sale: true}
      - {mark: d, types: potion, for_sale: true}
