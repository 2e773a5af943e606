# Vaults whose parts are wired together.
vaults:
  gatehouse:
    description: The guard who sees you runs for the lever, which lets out what is caged. Cut it off, or get there first.
    from_depth: 2
    to_depth: 6
    map: |
      ###############
      #l#####zz#$.*.#
      #.#####gg#....#
      +.......a.p.h.#
      #.........###.#
      ###############
    legend:
      - {mark: l, name: lever, terrain: winch}
      - {mark: p, name: plate, terrain: plate}
      - {mark: g, name: cage, terrain: gate}
      - {mark: h, name: strongroom, terrain: gate}
      - {mark: z, name: caged, random: monster, stays: true, found: asleep}
      - {mark: a, name: guard, monster: goblin, stays: true, found: awake}
    wires:
      - {from: guard, on: saw_foe, does: run, at: lever, once: true}
      - {from: lever, on: trodden, to: cage, does: open}
      - {from: lever, on: trodden, by: guard, to: caged, does: target, once: true}
      - {from: plate, on: trodden, by: hero, to: strongroom, does: open, delay: 3}
  timed_gate:
    description: The plate raises the gate for a few turns. Be quick, or leave something lying under it.
    to_depth: 12
    frequency: 6
    map: |
      ##############
      +.p......g.*$#
      #..####..#l.!#
      ##############
    legend:
      - {mark: p, name: plate, terrain: plate}
      - {mark: l, name: lever, terrain: winch}
      - {mark: g, name: gate, terrain: gate}
    wires:
      - {from: plate, on: trodden, to: gate, does: open}
      - {from: lever, on: trodden, to: gate, does: open}
      - {from: gate, on: opened, does: shut, delay: 8}
      - {from: gate, on: shut, does: open, delay: 40}
  baited_plinth:
    description: Lifting the prize lets out its keepers, after a count of three.
    from_depth: 2
    to_depth: 16
    frequency: 6
    map: |
      ###########
      #zg.....gz#
      ###..i..###
      #zg.....g.#
      #####+#####
    legend:
      - {mark: i, name: bait, random: item, deeper: 3}
      - {mark: g, name: cages, terrain: gate}
      - {mark: z, name: keepers, random: monster, stays: true, found: asleep}
    wires:
      - {from: bait, on: taken, does: say, text: "A weight drops inside the plinth, and chains begin to run.", once: true}
      - {from: bait, on: taken, to: cages, does: open, delay: 3, once: true}
      - {from: bait, on: taken, to: keepers, does: target, delay: 3, once: true}
  changing_of_the_guard:
    description: The strongroom stands open while its warder is at the far end of its beat.
    from_depth: 3
    to_depth: 12
    frequency: 6
    map: |
      #################
      #*$#............#
      #l.g.1a.......2.+
      #$!#....####....#
      ######+##########
    legend:
      - {mark: g, name: gate, terrain: gate}
      - {mark: l, name: lever, terrain: winch}
      - {mark: a, name: warder, random: monster, deeper: 1, role: watch, route: "21"}
    wires:
      - {from: warder, on: reached_waypoint, waypoint: 2, to: gate, does: open}
      - {from: warder, on: reached_waypoint, waypoint: 1, to: gate, does: shut}
      - {from: warder, on: died, to: gate, does: open}
      - {from: lever, on: trodden, to: gate, does: open}
      - {from: gate, on: shut, does: open, delay: 40}
  kennel_bell:
    description: The door rings a bell, and the bell brings the hounds. The gap at the back rings nothing.
    from_depth: 2
    to_depth: 6
    frequency: 6
    map: |
      ############
      #h.h#...*.,.
      #...g....$##
      #####.....#_
      ____###d###_
    legend:
      - {mark: d, name: door, terrain: door}
      - {mark: g, name: kennel, terrain: gate}
      - {mark: h, name: hounds, monster: hound, stays: true, found: asleep}
    wires:
      - {from: door, on: opened, does: noise, amount: 8, once: true}
      - {from: door, on: opened, to: kennel, does: open, delay: 2, once: true}
      - {from: door, on: opened, to: hounds, does: target, delay: 2, once: true}
  pit_fight:
    description: The lever sets two prisoners on each other, and the purse is opened for whoever outlasts them.
    from_depth: 4
    to_depth: 12
    frequency: 6
    map: |
      #############
      #ag.......gb#
      ###.......###
      #$*h..O..|l.+
      ####.....|..#
      ___###+######
    legend:
      - {mark: l, name: lever, terrain: winch}
      - {mark: g, name: cages, terrain: gate}
      - {mark: h, name: purse, terrain: gate}
      - {mark: a, name: red, random: monster, deeper: 1, side: outcasts, stays: true}
      - {mark: b, name: blue, random: monster, deeper: 1, side: mutineers, stays: true}
    wires:
      - {from: lever, on: trodden, to: cages, does: open}
      - {from: lever, on: trodden, to: red, does: target, at: blue, once: true}
      - {from: lever, on: trodden, to: blue, does: target, at: red, once: true}
      - {from: red, on: died, to: purse, does: open}
      - {from: blue, on: died, to: purse, does: open}
  fire_walk:
    description: The plate lights the passage behind it a moment later. Lead something across it.
    from_depth: 3
    to_depth: 16
    frequency: 6
    map: |
      ###############
      +..vvv...p..*$#
      #..###.#####.!#
      #...........m.#
      ###############
    legend:
      - {mark: p, name: plate, terrain: plate}
      - {mark: v, name: vents, terrain: ash}
    wires:
      - {from: plate, on: trodden, to: vents, does: cloud, cloud: fire, amount: 4, delay: 1}
  priests_sluice:
    description: The priest runs for the sluice when it sees you, and what lives behind it comes up the channel.
    regions: [cisterns]
    from_depth: 6
    to_depth: 8
    frequency: 12
    map: |
      ###############
      #l.......#~e=##
      #..~~~~~~g~~=##
      +....a...#~e=##
      #..*$....######
      ####+#####_____
    legend:
      - {mark: l, name: lever, terrain: winch}
      - {mark: g, name: sluice, terrain: gate}
      - {mark: e, name: drowned, monster: drowned_one, terrain: shallow_water, stays: true, found: asleep}
      - {mark: a, name: priest, monster: tide_priest, stays: true, found: awake}
    wires:
      - {from: priest, on: saw_foe, does: run, at: lever, once: true}
      - {from: lever, on: trodden, to: sluice, does: open}
      - {from: lever, on: trodden, by: priest, to: drowned, does: target, once: true}
  lantern_picket:
    regions: [ossuary]
    description: A picket runs to ring the bell, and the bell turns out the guard.
    from_depth: 9
    to_depth: 12
    frequency: 12
    map: |
      #################
      +...a......l#b.$#
      #..O...O..O.g..*#
      +....1....2.#.b.#
      #################
    legend:
      - {mark: l, name: bell, terrain: winch}
      - {mark: g, name: barracks, terrain: gate}
      - {mark: a, name: picket, monster: lantern_surgeon, stays: true, found: awake}
      - {mark: b, name: guard, monster: lantern_pikeman, route: "12", waits: true, found: asleep}
    wires:
      - {from: picket, on: saw_foe, does: run, at: bell, once: true}
      - {from: bell, on: trodden, to: barracks, does: open}
      - {from: bell, on: trodden, by: picket, does: noise, amount: 12, once: true}
      - {from: bell, on: trodden, by: picket, to: guard, does: patrol, once: true}
  restless_tombs:
    regions: [ossuary]
    description: The mourner keeps the dead down. Kill it, and they get up; rob it, and they do not.
    from_depth: 9
    to_depth: 12
    frequency: 10
    map: |
      #############
      #.T.v.T.v.T.#
      +.....a....*#
      #.T...T...T$#
      ######+######
    legend:
      - {mark: v, name: graves, terrain: bones}
      - {mark: a, name: keeper, monster: mourner, stays: true, found: asleep}
    wires:
      - {from: keeper, on: died, does: say, text: "The keening stops, and the graves stir."}
      - {from: keeper, on: died, to: graves, does: summon, monster: bone_archer, delay: 4}
  two_levers:
    description: There is a lever at each end for each of two gates, and a guard between them.
    from_depth: 2
    to_depth: 16
    frequency: 6
    map: |
      #################
      #a......#......b#
      ###.....+.....###
      __+..###g###..+__
      __#m.###h###..#__
      __####.*.$.####__
      _____#######_____
    legend:
      - {mark: a, name: west, terrain: winch}
      - {mark: b, name: east, terrain: winch}
      - {mark: g, name: outer, terrain: gate}
      - {mark: h, name: inner, terrain: gate}
    wires:
      - {from: west, on: trodden, to: outer, does: open}
      - {from: east, on: trodden, to: inner, does: open}
  hatchery:
    description: Hurt the nurse and the cells are unsealed, one row after the other.
    from_depth: 13
    to_depth: 16
    frequency: 12
    map: |
      #############
      #n#n#...#y#y#
      #g#g#...#h#h#
      +.....a.....+
      #..*..$..!..#
      #############
    legend:
      - {mark: a, name: nurse, monster: nurse, stays: true, found: asleep}
      - {mark: g, name: first, terrain: gate}
      - {mark: h, name: second, terrain: gate}
      - {mark: n, name: elder, monster: nymph, stays: true, found: asleep}
      - {mark: y, name: younger, monster: nymph, stays: true, found: asleep}
    wires:
      - {from: nurse, on: hurt, to: first, does: open, once: true}
      - {from: first, on: opened, to: elder, does: target, once: true}
      - {from: first, on: opened, to: second, does: open, delay: 5, once: true}
      - {from: second, on: opened, to: younger, does: target, once: true}
