# The vaults of the Comb, and the Queen's.
vaults:
  nursery:
    description: The nurse breaks the seals at any sound. The honey is for the quiet.
    from_depth: 13
    to_depth: 16
    frequency: 20
    map: |
      _###_###_###_
      ##b###b###b##
      ##S###S###S##
      +.....a.....+
      ###.f...!.###
      __#########__
    legend:
      - {mark: S, terrain: wax_seal}
      - {mark: a, monster: nurse, role: listener, stays: true, found: awake}
      - {mark: b, monster: nymph, found: awake}
      - {mark: f, types: food}
  slag_bridge:
    description: A crooked way over lava, where a shove kills, whoever gives it.
    from_depth: 13
    to_depth: 16
    frequency: 20
    map: |
      _#############_
      ##%%%...%%%%.##
      +...%.%.%%%..)#
      ##%...%..a...$#
      _#%%%%%%%%%%.##
      _#############_
    legend:
      - {mark: a, faction: brood, stays: true}
  honey_store:
    description: Wading is slow, and the keepers have a dry way round.
    from_depth: 13
    to_depth: 16
    frequency: 20
    map: |
      __####+####__
      _##1a....2##_
      ##..hhhhh..##
      #..hhf!fhh..#
      ##..hhhhh..##
      _##4....b3##_
      __####+####__
    legend:
      - {mark: h, terrain: honey}
      - {mark: f, terrain: honey, types: [food, potion]}
      - {mark: a, faction: brood, role: watch, route: "2341"}
      - {mark: b, faction: brood, role: watch, route: "4123"}
  pretender:
    description: A rival queen's guard has come for this one. Either side will take you too.
    from_depth: 13
    to_depth: 16
    frequency: 20
    map: |
      _######_######_
      ##.a..###..b.##
      +..a...*...b..+
      ##.a..###..b.##
      _######_######_
    legend:
      - {mark: a, faction: brood, role: mutineer, hunts: b, found: asleep}
      - {mark: b, faction: brood, hunts: a, found: asleep}
  drill_ground:
    description: A leader and its ranks. Kill the one, and the rest break.
    from_depth: 13
    to_depth: 16
    frequency: 20
    map: |
      ####+########
      #....b.b..#[#
      #.O.......a.#
      #....b.b..#$#
      ####+########
    legend:
      - {mark: a, faction: brood, bucket: 1, role: ringleader, stays: true, found: awake}
      - {mark: b, monster: nymph, stays: true, found: asleep}
  sealed_delver:
    description: A delver's gear, walled up in wax. Bring fire, or lure something onto the jet.
    from_depth: 13
    to_depth: 16
    frequency: 20
    map: |
      __#######__
      _##)b-b$##_
      ####SSS####
      #..."t"...#
      +..."""...+
      ###########
    legend:
      - {mark: S, terrain: wax_seal}
      - {mark: b, terrain: bones}
      - {mark: t, trap: fire_trap}

  furnace:
    description: The lair of the Comb. Rings of lava leave little room to dodge.
    certain_at: 16
    map: |
      _____######+########_____
      ___###.............###___
      _###..%%%..ccc..%%%..###_
      ##.a.%%%cc.....cc%%%..!##
      #....%%cc..O.O..cc%%..#.#
      +...........K..........>#
      #....%%cc..O.O..cc%%..#.#
      ##.a.%%%cc.....cc%%%..*##
      _###..%%%..ccc..%%%..###_
      ___###.............###___
      _____######+########_____
    legend:
      - {mark: K, monster: boss_comb, stays: true, found: awake}
      - {mark: a, faction: brood, stays: true}
      - {mark: c, terrain: crust}

  queens_chamber:
    description: The Shell lies behind the Queen, and the shaft at the far side. She need not die.
    certain_at: 17
    map: |
      _______#######+#######_______
      ____####;;;;;;;;;;;;;####____
      __###;;;;###.....###;;;;###__
      _##;;;####1a.......2####;;##_
      ##;;###......O...O.....##;;##
      #;;##...%%..nnnnnnn.....##;;#
      ##.#...%%%.nnnnnnnnn..O..#;##
      +....b.....nnnnnKnnnn..&....#
      ##.#...%%%.nnnnnnnnn..O..#;##
      #;;##...%%..nnnnnnn.....##;;#
      ##;;###......O...O.....##;;##
      _##;;;####4.......c3####;;##_
      __###;;;;###.....###;;;;###__
      ____####;;;;;;;;;;;;;####____
      _______###+###.###+###_______
      ____________#.>.#____________
      ____________#####____________
    legend:
      - {mark: K, terrain: nest, monster: brood_queen, stays: true, found: awake}
      - {mark: a, faction: brood, bucket: 2, role: watch, route: "2341"}
      - {mark: c, faction: brood, bucket: 2, role: watch, route: "4123"}
      - {mark: b, monster: royal_guard, stays: true}
      - {mark: n, terrain: nest}
