# The vaults of the Cisterns.
vaults:
  causeway:
    description: One dry way to the island, with swimmers on both sides of it.
    regions: [cisterns]
    from_depth: 5
    to_depth: 8
    frequency: 20
    map: |
      __###########__
      _##====a====##_
      ##=======...=##
      +bbbbbbbb.-.==#
      ##=======..$=##
      _##====a====##_
      __###########__
    legend:
      - {mark: a, terrain: deep_water, monster: shock_eel}
      - {mark: b, terrain: bridge}
  ledge:
    description: A heavy guard on a narrow ledge. One shove would do.
    from_depth: 5
    to_depth: 11
    frequency: 15
    map: |
      #############
      #:::::::::..#
      #::.....::.[#
      +...:::.a...#
      #:::::::::.$#
      #############
    legend:
      - {mark: a, bucket: 3, deeper: 2, stays: true}
  sluice_house:
    description: The lever is across water that splashes, past those who sleep in it.
    regions: [cisterns]
    from_depth: 5
    to_depth: 8
    frequency: 20
    map: |
      #############
      #*$.|~~a~~~L#
      #...G~~~~~~~#
      #####~~~~a~~#
      ____###+#####
    legend:
      - {mark: a, terrain: shallow_water, faction: drowned, found: asleep, stays: true}
  wishing_well:
    description: Gold all round the rim, and something at the bottom.
    regions: [cisterns]
    from_depth: 5
    to_depth: 8
    frequency: 20
    map: |
      __.....__
      _.$~~~.._
      ..~===~..
      ..~=a=~$.
      ..~===~..
      _..~~~$._
      __.....__
    legend:
      - {mark: a, terrain: deep_water, faction: drowned, deeper: 2}
  shore_raid:
    description: Goblins and the drowned, asleep on two sides of a ford. A stone will start it.
    regions: [cisterns]
    from_depth: 5
    to_depth: 7
    frequency: 30
    map: |
      ####+###=######
      #a...."~=~~.b.#
      #..a.."~~~~..*#
      #a...."~=~~.b.#
      ########=##+###
    legend:
      - {mark: a, faction: goblins, found: asleep, hunts: b}
      - {mark: b, faction: drowned, found: asleep, hunts: a}
  weavers_loft:
    description: Webs all the way to the prize. Fire clears them, and is quicker.
    from_depth: 6
    to_depth: 12
    map: |
      ###########
      #w.ww.w.w!#
      +..w.w.aww#
      #ww..ww.w?#
      ###########
    legend:
      - {mark: a, monster: weaver, stays: true}
  pump_round:
    description: A porter opens each gate as it passes. Wait for it, or wait for nothing.
    from_depth: 5
    to_depth: 12
    map: |
      ____#####____
      #####.*.#####
      #...##G##...#
      +.a...1.....#
      #...=====..3#
      #.....2.....+
      #####|G|#####
      ____#$!.#____
      ____#####____
    legend:
      - {mark: a, random: monster, role: porter, route: "132"}

  great_cistern:
    description: The lair of the Cisterns. The middle way is wet and loud, and the side ways are long.
    regions: [cisterns]
    certain_at: 8
    map: |
      ___###################___
      ####.................####
      +....O==O===O===O==O..."#
      ####.=====~~~~~==a==.##"#
      ___#.====~~...~~====.#$.#
      ___+.bbbb~~.K.~~bbbb...>#
      ___#.====~~...~~====.#-.#
      ####.==a==~~~~~=====.##"#
      +....O==O===O===O==O..."#
      ####.................####
      ___###################___
    legend:
      - {mark: K, terrain: shallow_water, monster: boss_cisterns, stays: true, found: awake}
      - {mark: a, terrain: deep_water, monster: shock_eel}
      - {mark: b, terrain: bridge}
