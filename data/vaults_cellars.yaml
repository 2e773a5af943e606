# The vaults of the Root Cellars.
vaults:
  kennels:
    description: The keeper lets the hounds out if it sees you first.
    from_depth: 2
    to_depth: 4
    frequency: 20
    map: |
      ###########
      #.b.#.b.#*#
      #|G|#|G|#.#
      +......a..#
      #####+#####
    legend:
      - {mark: a, faction: goblins, role: gatekeeper, stays: true}
      - {mark: b, monster: hound, found: awake}
  goblin_barracks:
    description: Sleepers on straw, which burns. One of them sleeps lightly.
    from_depth: 2
    to_depth: 4
    frequency: 20
    map: |
      ###########
      #sbsssbss)#
      +sssssssss#
      #ssssass#$#
      #####+#####
    legend:
      - {mark: s, terrain: straw}
      - {mark: a, terrain: straw, faction: goblins, role: light_sleeper, found: asleep, stays: true}
      - {mark: b, terrain: straw, faction: goblins, found: asleep, stays: true}
  larder:
    description: Rats cannot open doors. These were shut in with the food.
    to_depth: 4
    frequency: 20
    wall: brick_wall
    map: |
      #########
      #f.#.#.!#
      #..b.b..#
      ####+####
    legend:
      - {mark: f, types: food}
      - {mark: b, monster: cellar_rat}
  wine_racks:
    description: Aisles to lose a pursuer in, and a bottle or two.
    to_depth: 4
    frequency: 20
    wall: brick_wall
    map: |
      ###+#########
      #...........#
      #.###.###.#!#
      #.#!..m...###
      #.###.###...#
      #...........#
      #########+###
  root_thicket:
    description: Nothing in it can be seen until it is touched, or the grass is burnt.
    to_depth: 4
    frequency: 20
    map: |
      __""r""""__
      _"""""r"""_
      ""r""*b"r""
      _"""r"""""_
      __""""r""__
    legend:
      - {mark: r, terrain: taproot}
      - {mark: b, monster: cellar_mole, found: asleep, stays: true}
  boar_hunt:
    description: Goblins have cornered a beast, and are too busy to look round.
    from_depth: 2
    to_depth: 4
    frequency: 20
    map: |
      _####.#####_
      ##.a....""##
      ...O...b""*#
      ##.a....""##
      _####.#####_
    legend:
      - {mark: a, faction: goblins, hunts: b, found: asleep}
      - {mark: b, monster: tusker, found: asleep, stays: true}
  toll_gate:
    description: A shooter behind bars covers the passage. Its own door is round the back.
    from_depth: 2
    to_depth: 5
    frequency: 20
    map: |
      #####+#####
      ###$...$###
      ###..a..###
      ###|||||###
      +.........+
      ###########
    legend:
      - {mark: a, monster: goblin_slinger, stays: true, found: awake}

  chieftains_hall:
    description: The lair of the Cellars. The front door is watched; a root has broken in at the side.
    certain_at: 4
    wall: brick_wall
    map: |
      ____#################__
      ____"""r"""""""r""".#__
      ######"##########"#.###
      #1..#.....ssss......#$#
      #a..#..O...O...O..ss#.#
      +...+..........K......#
      #...#..O...O...O..ss#.#
      #2..#....b.ssss...b.#>#
      ##########+#####+######
      _________#..!.)..#_____
      _________#########_____
    legend:
      - {mark: K, monster: boss_cellars, stays: true, found: awake}
      - {mark: a, faction: goblins, role: sentry, route: "21"}
      - {mark: b, faction: goblins, deeper: -1, found: asleep, stays: true}
      - {mark: s, terrain: straw}
      - {mark: r, terrain: hanging_roots}
