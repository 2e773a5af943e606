# Each depth but the last has one hoard: too well guarded to fight through, with more than one way in.
# Every entrance begins with a cell of the guarded floor, which is what keeps exploring out.
vaults:
  hog_pen:
    description: >-
      The hogs sleep round the hoard, and the front way crunches. The back way is quiet, but the
      drover paces it.
    hoard: true
    from_depth: 1
    to_depth: 2
    floor: hoard_floor
    map: |
      #######.#########
      #######+#########
      #.b..,,,,,.b#.1.#
      #..O..b..O..#.a.#
      #b.b.)H!..b.+...#
      #..O..b..O..#...#
      #.....b.....#.2.#
      ##############+##
      _____________#.#_
    legend:
      - {mark: H, item: hoard}
      - {mark: b, monster: truffle_hog, stays: true, found: asleep}
      - {mark: a, monster: goblin_drover, role: sentry, route: "21"}
      - {mark: ",", terrain: hoard_shards}
  dead_mans_round:
    description: >-
      The dead march round the hoard in a body. Fall in behind them, or pipe them to the far
      corner with a stone.
    hoard: true
    from_depth: 1
    to_depth: 2
    floor: hoard_floor
    map: |
      __###############__
      __#1abbbbbbb...2#__
      __#.............#__
      ###..#########..###
      .+;..#.[.H.!.#..;+.
      ###..####.####..###
      __#.............#__
      __#4...........3#__
      __###############__
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: bone_piper, role: watch, route: "2341"}
      - {mark: b, monster: skeleton, role: watch, route: "2341"}
      - {mark: ";", terrain: hoard_gloom}
  tithe_barn:
    description: >-
      Lumps guard the front. The lever by the side door lets out the tuskers, who hate them.
    hoard: true
    from_depth: 3
    to_depth: 4
    floor: hoard_floor
    map: |
      ########.##########
      ########+##########
      #.t.#.........#.).#
      #...+..b...b..#.H.#
      #.t.#.O..a..O...-.#
      #####...b.....#.!.#
      .+.L|.........#####
      #####.;;;;;;;;;;+..
      ____###############
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: goblin_drover, stays: true, found: awake}
      - {mark: b, monster: goblin_lump, stays: true, found: awake}
      - {mark: t, monster: tusker, stays: true, found: awake}
      - {mark: ";", terrain: hoard_gloom}
  root_counting_house:
    description: >-
      The guards face the door. A dark crawl comes out behind them, beside one that sleeps.
    hoard: true
    from_depth: 2
    to_depth: 4
    floor: hoard_floor
    map: |
      __#################
      __#....b..#;;;;;;;#
      ###.b.O...#;#####;#
      .+....a.b...c.[H#;#
      ###.b.O...#...!*#;#
      __#.......#######+#
      __###############.#
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: goblin_slinger, stays: true, found: awake}
      - {mark: b, monster: goblin_lump, stays: true, found: awake}
      - {mark: c, monster: truffle_hog, stays: true, found: asleep}
      - {mark: ";", terrain: hoard_gloom}
  drowned_treasury:
    description: >-
      The drowned are deaf, and only the harpooner looks about. Two causeways lead to the island,
      and he walks one at a time.
    hoard: true
    regions: [cisterns]
    from_depth: 5
    to_depth: 8
    floor: hoard_floor
    map: |
      #########.#########
      #########+#########
      #1.a.............2#
      #..======.======..#
      #..==b.......b==..#
      #..==.b)H-!.b.==..#
      #..==b.......b==..#
      #..======.======..#
      #4...............3#
      #########+#########
      ________#.#________
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: harpooner, role: watch, route: "2341"}
      - {mark: b, monster: drowned_one, stays: true, found: awake}
  troll_bridge:
    description: >-
      Trolls sleep at the end of a noisy bridge. There is a dark ledge round the water, and a
      lever that sets ogres on them.
    hoard: true
    regions: [cisterns]
    from_depth: 6
    to_depth: 8
    floor: hoard_floor
    map: |
      __#################_
      __#;;;;;;;;;;;;;;;#_
      __#;==========#;###_
      ###;========.b...[#_
      .+..,,,,,,,,...a.H#_
      ###.========.b...!#_
      __#.========...*..#_
      __#.#########I#####_
      __#......L#.t.t.#___
      __####+##########___
      _____#.#____________
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: weaver, stays: true, found: asleep}
      - {mark: b, monster: troll, stays: true, found: asleep}
      - {mark: t, monster: ogre, stays: true, found: awake}
      - {mark: ";", terrain: hoard_gloom}
      - {mark: ",", terrain: hoard_shards}
  lock_keepers_store:
    description: >-
      Ogres doze on the front way, with a drover to wake them. Two culverts come up behind the
      pillars, where only lumps keep watch.
    hoard: true
    regions: [cisterns]
    from_depth: 5
    to_depth: 7
    floor: hoard_floor
    map: |
      ________#.#________
      #########+#########
      #..b..b.,,,.b..b..#
      #.O..O...a...O..O.#
      #....c..[H*..c....#
      #.O..O...!...O..O.#
      #~~~~~~#####~~~~~~#
      #+#####_____#####+#
      #.#_____________#.#
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: goblin_drover, stays: true, found: awake}
      - {mark: b, monster: ogre, stays: true, found: asleep}
      - {mark: c, monster: goblin_lump, stays: true, found: awake}
      - {mark: ",", terrain: hoard_shards}
  sealed_reliquary:
    regions: [ossuary]
    description: >-
      Wardens sleep in a hall of shards, and the mourner walks the dark aisle that goes round it.
    hoard: true
    from_depth: 9
    to_depth: 12
    floor: hoard_floor
    map: |
      __###############.#
      __###############+#
      __#1;;a;;;;;;;;;;2#
      ###;#########;#####
      #...,,b,,,b,,...).#
      #.O.,,,,O,,,,.c.H-#
      #...,,b,,,,,,...!.#
      #+#################
      #.#________________
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: mourner, role: sentry, route: "21"}
      - {mark: b, monster: tomb_warden, stays: true, found: asleep}
      - {mark: c, monster: bone_archer, stays: true, found: asleep}
      - {mark: ";", terrain: hoard_gloom}
      - {mark: ",", terrain: hoard_shards}
  company_paychest:
    regions: [ossuary]
    description: >-
      The Company camps round its pay. The ghouls that it has walled up are one lever away, and
      the ledge behind is unlit.
    hoard: true
    from_depth: 9
    to_depth: 12
    floor: hoard_floor
    map: |
      _#########.#########
      _#########+#########
      _#.t.#...........:;#
      _#.t.I..b..O..b..:;#
      _#.t.#.....a.....:;#
      ######..O.[H*.O..;;#
      .+..L|..b..!..b..:;#
      ##################+#
      _________________#.#
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: lantern_arbalist, stays: true, found: awake}
      - {mark: b, monster: lantern_breaker, stays: true, found: awake}
      - {mark: t, monster: ghoul, stays: true, found: awake}
      - {mark: ";", terrain: hoard_gloom}
  jelly_store:
    description: >-
      Rams stand between pools of lava, and will charge into them. The herald walks the rim, with
      a gap behind it.
    hoard: true
    from_depth: 13
    to_depth: 17
    floor: hoard_floor
    map: |
      _______##.##_______
      __#######+#######__
      _##1.a.........2##_
      ##...%%.cbc.%%...##
      #..b.%..)H-..%.b..#
      ##...%%..!..%%...##
      _##4.....b.....3##_
      __#######+#######__
      _______##.##_______
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: brood_herald, role: watch, route: "2341"}
      - {mark: b, monster: brood_ram, stays: true, found: awake}
      - {mark: c, monster: soldier, stays: true, found: awake}
  sleeping_cells:
    description: >-
      Soldiers sleep along a floor of shell. A spitter paces the dark gallery behind them, and the
      lever frees salamanders.
    hoard: true
    from_depth: 13
    to_depth: 17
    floor: hoard_floor
    map: |
      __#############.###
      __#############+###
      __#1;;;;;;a;;;;;;2#
      ###;###########;###
      .+..#b.#b.#b.#...[#
      ###.,,,,,,,,,,..H*#
      __#.#b.#+##b.#...!#
      __#.###t.t#########
      __#...#####________
      __#+#.L#___________
      __#.####___________
    legend:
      - {mark: H, item: hoard}
      - {mark: a, monster: spitter, role: sentry, route: "21"}
      - {mark: b, monster: soldier, stays: true, found: asleep}
      - {mark: t, monster: salamander, stays: true, found: awake}
      - {mark: ";", terrain: hoard_gloom}
      - {mark: ",", terrain: hoard_shards}
