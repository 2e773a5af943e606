regions:
  cellars:
    name: Root Cellars
    welcome: The cellar steps end in bare earth. Far below, something is ticking.
    from_depth: 1
    width: 63
    height: 27
    wall: earth_wall
    floor: earth
    door: door
    pillar: taproot
    layouts:
      - {generator: rooms, doors: 65, feature: taproot}
      - {generator: warrens, feature: straw, patches: {terrain: mud, count: 1d2, size: 2d4}}
      - {generator: rooms, doors: 40, patches: {terrain: shallow_water, fringe: mud, size: 3d6}}
      - {generator: caves, feature: taproot, patches: {terrain: tall_grass, fringe: roots, count: 2, size: 4d8}}
    patches:
      - {terrain: tall_grass, fringe: roots, count: 1d2, size: 3d5}
      - {terrain: hanging_roots, fringe: roots, count: 1d2, size: 1d4+1}
    vaults: 1d2
    traps: 1d2
    squads: 1d2+1
    monsters: 1d2
    items: 1d3+2
    enchanted: 8
    extras:
      - {types: gold, count: 1d2+1}

  cisterns:
    name: Cisterns
    welcome: Cold water drips from the vaulting. Things ripple in it.
    from_depth: 5
    wall: slate_wall
    floor: flagstones
    door: door
    bridge: bridge
    pillar: column
    layouts:
      - {generator: halls, doors: 25, feature: deep_water, fringe: shallow_water}
      - generator: rooms
        doors: 45
        feature: column
        patches: {terrain: deep_water, fringe: shallow_water, shape: river, size: 1d2+2}
      - generator: caves
        patches:
          - {terrain: deep_water, fringe: shallow_water, shape: lake, count: 2, size: 4d20+40}
          - {terrain: chasm, shape: lake, size: 2d20+20}
      - generator: halls
        doors: 50
        feature: deep_water
        fringe: reeds
        patches: {terrain: chasm, shape: river, size: 1d2+1}
    patches:
      - {terrain: shallow_water, count: 1d3, size: 3d6}
      - {terrain: tall_grass, fringe: reeds, count: 1d2+1, size: 3d5}
      - {terrain: web, count: 1d2, size: 1d3}
    vaults: 2
    traps: 1d3+1
    squads: 1d2+1
    monsters: 1d2+2
    items: 1d3+2
    enchanted: 20
    extras:
      - {types: gold, count: 1d2+1}

  ossuary:
    name: Ossuary
    welcome: Those who came in other years have been stacked here, very neatly.
    from_depth: 9
    width: 75
    height: 33
    wall: bone_wall
    floor: ash
    door: door
    bridge: bridge
    pillar: column
    layouts:
      - {generator: crypts, doors: 60, feature: tomb, fringe: bones}
      - generator: fortress
        doors: 80
        loops: 12
        feature: chasm
        fringe: paving
        garrison: {faction: lanterns, stays: true, count: 2}
      - {generator: crypts, doors: 30, feature: column, fringe: gloom, patches: {terrain: gloom, count: 4, size: 60}}
      - {generator: rooms, doors: 80, feature: tomb, patches: {terrain: chasm, shape: lake, size: 2d20+30}}
    patches:
      - {terrain: gloom, count: 1d3+2, size: 3d20+20}
      - {terrain: bones, count: 1d4+3, size: 2d5}
      - {terrain: shards, count: 1d3+1, size: 2d3}
      - {terrain: web, count: 1d3, size: 1d3}
    vaults: 2
    traps: 1d3+3
    squads: 1d2+1
    monsters: 1d2+2
    items: 1d3+2
    enchanted: 35
    enchant: 1d2
    extras:
      - {types: gold, count: 1d2+1}
      - {random: monster, role: watch, rounds: 4}

  comb:
    name: Comb
    welcome: The walls are warm, and every cell in them is stirring.
    from_depth: 13
    width: 79
    height: 33
    wall: wax_wall
    floor: comb
    door: door
    bridge: bridge
    layouts:
      - {generator: comb, loops: 10, feature: honey, fringe: husks}
      - generator: caves
        patches: {terrain: lava, fringe: crust, shape: lake, count: 3, size: 3d20+20}
      - {generator: comb, loops: 10, feature: lava, fringe: crust}
      - generator: warrens
        loops: 12
        feature: husks
        patches: {terrain: lava, fringe: crust, shape: river, size: 1d2+1}
    patches:
      - {terrain: husks, count: 1d4+2, size: 3d6}
      - {terrain: web, count: 1d3, size: 1d4}
    vaults: 2
    traps: 1d3+3
    squads: 3
    monsters: 1d2+2
    items: 1d3+2
    enchanted: 50
    enchant: 1d3
    extras:
      - {types: gold, count: 1d2}

  throne:
    like: comb
    name: Queen's Chamber
    welcome: The ticking is a heartbeat. Take the Shell, and it will open the Brood's own shaft.
    from_depth: 17
    wall: royal_wall
    layouts:
      - {generator: comb, loops: 12, feature: lava, fringe: nest}
    vaults: 1
    squads: 2
    monsters: 3
    extras: []

  emergence:
    name: Emergence
    welcome: They are all awake. Daylight lies far to the north. Follow the fallen leaves, keep out of the nests, and run.
    from_depth: 18
    width: 256
    height: 256
    wall: husk_wall
    floor: earth
    door: door
    layouts:
      - {generator: expanse, loops: 60, feature: nest, fringe: leaves}
    patches:
      - {terrain: tall_grass, fringe: roots, count: 130, size: 4d12}
      - {terrain: marsh, count: 40, size: 4d20+20}
      - {terrain: gloom, count: 30, size: 3d20+10}
      - {terrain: hanging_roots, count: 60, size: 2d4}
      - {terrain: shallow_water, fringe: reeds, count: 25, size: 3d6}
    daylight: [sunlight, pale_light, grey_light]
    awake: true
    charts_exit: true
    vaults: 0
    traps: 40
    monsters: 24
    items: 0
    extras:
      - {types: lure, count: 70}
      - {types: [potion, scroll], count: 40}
    horde:
      - {monster: crawler, count: 860}
      - {monster: nymph, count: 600}
      - {monster: hulk, count: 110}
      - {monster: imago, count: 300}
      - {monster: drummer, count: 110}
      - {monster: spitter, count: 130}
