# The vaults of Curfew Town. In each, ; is shadow.
vaults:
  laundry:
    description: A gargoyle looks down the yard. The washing hides whoever keeps behind it.
    regions: [town]
    frequency: 40
    map: |
      ###############
      #..w...w...w.[#
      +..w.w.w.w...a#
      #....w...w.w.$#
      #######+#######
    legend:
      - &washing {mark: "w", terrain: washing}
      - {mark: a, monster: gargoyle, stays: true}
  tavern:
    description: The Watch is off duty, and could sleep through a murder. The crier by the bar is awake.
    regions: [town]
    frequency: 40
    floor: boards
    map: |
      ####+#########
      #a.T..T.a#!!$#
      #........T.c.#
      #;;T;aT;;;;;;+
      #+############
    legend:
      - &shadow {mark: ";", terrain: shadow}
      - &stall {mark: T, terrain: stall}
      - {mark: a, monster: watchman, stays: true, found: asleep}
      - {mark: c, monster: crier, stays: true, found: awake}
  night_market:
    description: One watchman walks the lit aisle. The backs of the stalls are dark, and an owl knows it.
    regions: [town]
    frequency: 40
    map: |
      ;;;;;;;;;;;;;;;
      ;TTT;T?T;TTT;b;
      .1a..........2.
      ;T*T;TTT;T$T;;;
      ;;;;;;;;;;;;;;;
    legend:
      - *shadow
      - *stall
      - {mark: a, monster: watchman, role: sentry, route: "21"}
      - {mark: b, monster: watch_owl, terrain: shadow, stays: true}
  lockup:
    description: The turnkey paces in the light. The prisoners would like a word with him.
    regions: [town]
    frequency: 40
    map: |
      #############
      #.b.#.-.#.b.#
      #|G|#|G|#|G|#
      +1a........2#
      #;;;;;;;;;;;+
      #############
    legend:
      - *shadow
      - {mark: a, monster: watchman, role: turnkey, route: "21"}
      - {mark: b, monster: thief_taker, role: captive}

  mint:
    description: >-
      Gargoyles face the front door across a bright hall. The coal hole is dark all the way, but a
      lamplighter walks it.
    regions: [town]
    hoard: true
    from_depth: 9
    to_depth: 12
    floor: hoard_floor
    map: |
      __###############.#
      __###############+#
      __#1;;a;;;;;;;;;;2#
      ###;###########;;##
      .+....O..b..O.c;)H#
      ###......b....c.-!#
      __#################
    legend:
      - {mark: H, item: hoard}
      - &hoard_shadow {mark: ";", terrain: hoard_shadow}
      - &lamp {mark: O, terrain: lamp_post}
      - {mark: a, monster: lamplighter, role: sentry, route: "21"}
      - {mark: b, monster: watchman, stays: true, found: awake}
      - {mark: c, monster: gargoyle, stays: true}
  lost_property:
    description: >-
      A crier walks round the counter in full view of the guards. The shelves are dark, and the pan
      would blind them all.
    regions: [town]
    hoard: true
    from_depth: 9
    to_depth: 12
    floor: hoard_floor
    map: |
      ________#.#______
      #########+#######
      #;;1a.........2;#
      #;#..b.TTTT.c.#;#
      #;#..f.[H*!...#;#
      #;;4...b......3;#
      #+###############
      #.#______________
    legend:
      - {mark: H, item: hoard}
      - *hoard_shadow
      - *stall
      - {mark: f, trap: flash_pan}
      - {mark: a, monster: crier, role: watch, route: "2341"}
      - {mark: b, monster: watchman, stays: true, found: awake}
      - {mark: c, monster: thief_taker, stays: true, found: awake}

  observatory:
    description: >-
      The lair of the town. The Overseer sees the whole floor but for its shadows, and each of those
      is good until he burns it away. The basins wash off his oil.
    regions: [town]
    certain_at: 12
    map: |
      _____###############_____
      __####;;;..~~~..;;;####__
      ###;;;;.....a.....;;;;###
      +;;;..O..;;...;;..O..##$#
      ##.......;;...;;.......!#
      +.....;;.....K.........>#
      ##.......;;...;;.......)#
      +;;;..O..;;...;;..O..##s#
      ###;;;;.....a.....;;;;###
      __####;;;..~~~..;;;####__
      _____###############_____
    legend:
      - *shadow
      - *lamp
      - {mark: K, monster: boss_town, stays: true, found: awake}
      - {mark: a, monster: watchman, stays: true, found: asleep}
      - {mark: s, terrain: spring}
