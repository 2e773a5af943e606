# Scenes to try things in, and to copy from. The lessons and puzzles are in scenes_*.yaml.
scenes:
  gatehouse:
    name: The gatehouse
    description: The guard runs for the lever when it sees you. Reach the stairs.
    map: |
      #############################
      #......#.........#l#.ss.#...#
      #.@....+....O....#.##gg##.>.#
      #......#................h...#
      #......#..1.a......2....#...#
      #......+....O.......p...#...#
      #############################
    legend:
      - {mark: a, name: guard, monster: goblin, route: "12", role: watch}
      - {mark: l, name: lever, terrain: winch}
      - {mark: g, name: cage, terrain: gate}
      - {mark: s, name: caged, monster: skeleton, found: asleep}
      - {mark: p, name: plate, terrain: plate}
      - {mark: h, name: gate, terrain: gate}
    wires:
      - {from: guard, on: saw_foe, does: run, at: lever, once: true}
      - {from: lever, on: trodden, to: cage, does: open}
      - {from: lever, on: trodden, to: caged, does: target}
      - {from: plate, on: trodden, by: hero, to: gate, does: open, delay: 2}
