# The vaults of the Blind Hive. In each, ' is moss and , is glass.
vaults:
  stepping_moss:
    description: One crooked line of moss crosses the glass, between two that wait for a sound.
    regions: [hive]
    frequency: 40
    map: |
      __###########__
      _##,,,a,,,,,##_
      ##,'',,,,'',,*#
      +'',,',,',,'''#
      ##,,,,'',,,,,$#
      _##,,,,,,,a,##_
      __###########__
    legend:
      - &moss {mark: "'", terrain: hush_moss}
      - &glass {mark: ",", terrain: chimes}
      - {mark: a, monster: springtail, stays: true, found: awake}
  belfry:
    description: A grub hangs behind bars, far from the loot. Burst it, and the guards go to the noise.
    regions: [hive]
    frequency: 40
    map: |
      #####____#####_
      #.u.######a.-##
      #.||.......a.$#
      #...''''.##..##
      ###.'''.#_####_
      __###+###______
    legend:
      - *moss
      - {mark: u, monster: knell_grub}
      - {mark: a, monster: tapper, stays: true, found: awake}
  shooting_gallery:
    description: Spouts behind bars fire at each footfall. The moss has gaps, so do not stop in one.
    regions: [hive]
    frequency: 40
    map: |
      __###########__
      __#.a.....a.+..
      ####|||#|||####
      +''..''..''..!#
      #,,,,,,,,,,,,?#
      ###############
    legend:
      - *moss
      - *glass
      - {mark: a, monster: spout, stays: true, found: awake}
  dormitory:
    description: The sleepers lie on moss, where they can be killed one by one. The aisle is glass.
    regions: [hive]
    frequency: 40
    map: |
      _###########_
      ##a''#'a'#[##
      +',,,,,,,,,'+
      ##'''a'#a'$##
      _###########_
    legend:
      - *moss
      - *glass
      - {mark: a, terrain: hush_moss, monster: tapper, stays: true, found: asleep}

  inner_ear:
    description: >-
      The straight way in is glass. The moss goes round by the wall, and so does the sounder.
    regions: [hive]
    hoard: true
    from_depth: 5
    to_depth: 8
    floor: hoard_floor
    map: |
      ___#############____
      _###1a'''''''2'###__
      ##'''####,####'''##_
      #''###b.....b###''##
      #''#...[H-!...,,,'+.
      #''###...b...###''##
      ##'''####'####'''##_
      _###4''''''''3'###__
      ___######+######____
      ________#.#_________
    legend:
      - {mark: H, item: hoard}
      - &hoard_moss {mark: "'", terrain: hoard_moss}
      - &hoard_glass {mark: ",", terrain: hoard_chimes}
      - {mark: a, monster: sounder, role: watch, route: "2341"}
      - {mark: b, monster: nutcracker, stays: true, found: awake}
  glass_store:
    description: >-
      Everything here leaps or spits at a sound. A stone thrown into the empty bay clears the way
      from the back door.
    regions: [hive]
    hoard: true
    from_depth: 5
    to_depth: 8
    floor: hoard_floor
    map: |
      ___#####___#####___
      __##,,,#####.)H##__
      ###,,,,,,.b..*.!#__
      .+..,,O,,,.a.c..#__
      ###,,,,,,.b...c'#__
      __##'''''''##'''###
      ___###########''+..
      _____________######
    legend:
      - {mark: H, item: hoard}
      - *hoard_moss
      - *hoard_glass
      - {mark: a, monster: spout, stays: true, found: awake}
      - {mark: b, monster: springtail, stays: true, found: awake}
      - {mark: c, monster: tapper, stays: true, found: awake}

  auditorium:
    description: >-
      The lair of the Hive. Islands of moss lie in the glass, and each is good until the
      Eavesdropper buries it. The grubs at the sides are noises waiting to be shot.
    regions: [hive]
    certain_at: 8
    map: |
      ______#############______
      ___####....,u,....####___
      _###..''..,,,,,..''..###_
      ##....''.O.....O.''....##
      +'''......,...,.....##$.#
      #,,,,,'',,..K..,,''....>#
      +'''......,...,.....##-.#
      ##....''.O.....O.''....##
      _###..''..,,,,,..''..###_
      ___####....,u,....####___
      ______#############______
    floor: nacre
    legend:
      - *moss
      - *glass
      - {mark: O, terrain: organ_pipe}
      - {mark: K, monster: boss_hive, stays: true, found: awake}
      - {mark: u, monster: knell_grub}
