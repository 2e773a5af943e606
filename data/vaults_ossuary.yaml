# The vaults of the Ossuary.
vaults:
  family_tomb:
    regions: [ossuary]
    description: A bone lock, and the family still at home.
    from_depth: 9
    to_depth: 12
    frequency: 20
    map: |
      ###########
      #a.T.T.T.)#
      #.........B
      #a.T.T.T.$#
      ###########
    legend:
      - {mark: a, faction: dead, found: asleep}
  procession:
    regions: [ossuary]
    description: Pilgrims walk the nave once, and then stand between you and the altar.
    from_depth: 9
    to_depth: 12
    frequency: 20
    floor: paving
    map: |
      _#################_
      ##;;O;;;O;;;O;;;;##
      +.aa....1......2.s#
      ##;;O;;;O;;;O;;;?##
      _########+########_
    legend:
      - {mark: a, faction: dead, role: pilgrim, route: "12"}
      - {mark: s, terrain: grave_altar}
  black_maze:
    regions: [ossuary]
    description: Unlit, and two watchers walk it in opposite ways.
    from_depth: 9
    to_depth: 12
    frequency: 20
    floor: gloom
    map: |
      #+#############
      #1a....#.....2#
      #.###.....###.#
      #.#-..###..$#.#
      #.###.....###.#
      #4.....#....b3#
      #############+#
    legend:
      - {mark: a, faction: dead, role: watch, route: "2341"}
      - {mark: b, faction: dead, role: watch, route: "2143"}
  widows_vigil:
    regions: [ossuary]
    description: Each of the others that you kill makes the widow worse. Take her first.
    from_depth: 9
    to_depth: 12
    frequency: 20
    map: |
      __#######__
      _##..a..##_
      ##..TTT..##
      #b...*...b#
      ##...b...##
      _###+#+###_
    legend:
      - {mark: a, faction: dead, deeper: 2, role: mourner, stays: true}
      - {mark: b, faction: dead, deeper: -1, stays: true}
  reliquary:
    regions: [ossuary]
    description: The sexton has the key, and walks where the floor is loud.
    from_depth: 9
    to_depth: 12
    frequency: 20
    map: |
      ######+######
      #1a..,,,...2#
      #.,#######,.#
      #.,#!.-.$#,.#
      #.,###B###,.#
      #4...,,,...3#
      ######+######
    legend:
      - {mark: a, faction: dead, deeper: 1, role: watch, route: "2341", carries: bone_key}
  grave_robbers:
    regions: [ossuary]
    description: Robbers are at the gate of a tomb. The lever sets its owners on them.
    from_depth: 9
    to_depth: 12
    frequency: 20
    map: |
      #####+#########
      #L#.a...|.b.T*#
      #.#...a.G.....#
      +.#.a...|.b.T$#
      ###############
    legend:
      - {mark: a, faction: lanterns, found: asleep, stays: true}
      - {mark: b, faction: dead, deeper: 1, found: asleep}
  charnel_pit:
    regions: [ossuary]
    description: Archers command the pit. There is a dark way round to their backs.
    from_depth: 9
    to_depth: 11
    frequency: 20
    map: |
      ###############
      #...:::::::.a?#
      +...:::::::..$#
      #...:::::::.a.#
      #.###########.#
      #;;;;^;;;;;;;;#
      ####;;;########
      ___#####_______
    legend:
      - {mark: a, monster: bone_archer, stays: true}

  bone_court:
    regions: [ossuary]
    description: The lair of the Ossuary. The aisles are dark, and the court sleeps behind its tombs.
    certain_at: 12
    floor: paving
    map: |
      ___#####################___
      ___+;;;;;;;;;;;;;;;;;;;####
      ####;#;###;###;###;###;B.)#
      #1.#..TaT...T.T...O....####
      #b.#...................#.$#
      +..+...O...O...O....K....>#
      #..#...................#.!#
      #2.#..T.T...TaT...O....####
      ####;#;###;###;###;###;;;s#
      ___+;;;;;;;;;;;;;;;;;;;####
      ___#####################___
    legend:
      - {mark: K, monster: boss_ossuary, stays: true, found: awake}
      - {mark: a, faction: dead, found: asleep, stays: true}
      - {mark: b, faction: dead, role: sentry, route: "21"}
      - {mark: s, terrain: spring}
