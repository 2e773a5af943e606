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
    lamp: candle
    furniture:
      - {terrain: torch, on: earth_wall, count: 7}
      - {terrain: casks, on: earth_wall, count: 10, size: 1d3+1}
      - {terrain: turnip_bin, on: earth_wall, count: 5, size: 2}
      - {terrain: glowcaps, on: earth, beside: earth_wall, count: 2, size: 2}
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
    stairs: stairs_cisterns
    wall: slate_wall
    floor: flagstones
    lamp: cold_lamp
    furniture:
      - {terrain: sluice, on: slate_wall, beside: deep_water, count: 12, size: 2}
      - {terrain: pipes, on: slate_wall, count: 10, size: 1d3+2}
      - {terrain: glowcaps, on: flagstones, beside: slate_wall, count: 7, size: 1d2}
      - {terrain: torch, on: slate_wall, count: 3}
      - {terrain: drain, on: flagstones, count: 6}
    door: door
    bridge: bridge
    pillar: pillar
    layouts:
      - {generator: halls, doors: 25, feature: deep_water, fringe: shallow_water}
      - generator: rooms
        doors: 45
        feature: pillar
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

  hive:
    name: Blind Hive
    welcome: Nothing here has eyes, and everything has stopped to listen. The floor rings. The moss does not.
    from_depth: 5
    fork_of: cisterns
    stairs: stairs_hive
    exclusive: true
    width: 75
    height: 33
    wall: shell_wall
    floor: nacre
    lamp: pearl_lamp
    furniture:
      - {terrain: glow_worms, on: shell_wall, count: 12}
      - {terrain: ear_hole, on: shell_wall, count: 22}
      - {terrain: reed_pipes, on: shell_wall, count: 8, size: 1d2+1}
    door: door
    bridge: bridge
    pillar: organ_pipe
    layouts:
      - {generator: whorls, loops: 12, feature: chimes, fringe: hush_moss}
      - generator: whorls
        loops: 12
        feature: hush_moss
        fringe: chimes
        patches: {terrain: hush_moss, count: 8, size: 2d5}
      - generator: whorls
        loops: 12
        feature: chimes
        fringe: hush_moss
        patches: {terrain: chasm, shape: river, size: 2}
    patches:
      - {terrain: hush_moss, count: 1d3+3, size: 2d5}
      - {terrain: chimes, count: 1d3+1, size: 2d4}
    vaults: 2
    traps: 1d3+1
    squads: 1d2+1
    monsters: 1d2+1
    items: 1d3+2
    enchanted: 20
    extras:
      - {types: gold, count: 1d2+1}
      - {item: clockwork_cricket, amount: 1}

  ossuary:
    name: Ossuary
    welcome: Those who came in other years have been stacked here, very neatly.
    from_depth: 9
    stairs: stairs_ossuary
    width: 75
    height: 33
    wall: bone_wall
    floor: ash
    lamp: pale_lamp
    furniture:
      - {terrain: grave_candle, on: bone_wall, count: 16}
      - {terrain: skulls, on: bone_wall, count: 24, size: 1d3+1}
      - {terrain: grave_slab, on: ash, beside: bone_wall, count: 10, size: 2}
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

  town:
    name: Curfew Town
    welcome: Every lamp is lit, and every eye is open. The bells have left them deaf. Keep to the shadows.
    from_depth: 9
    fork_of: ossuary
    stairs: stairs_town
    exclusive: true
    width: 77
    height: 35
    wall: house_wall
    floor: cobbles
    lamp: street_lamp
    furniture:
      - {terrain: lit_window, on: house_wall, beside: cobbles, count: 22}
      - {terrain: shutters, on: house_wall, beside: boards, count: 26}
      - {terrain: hearth, on: house_wall, beside: boards, count: 6}
      - {terrain: rug, on: boards, count: 12, size: 1d2+1}
    door: door
    bridge: bridge
    pillar: lamp_post
    layouts:
      - {generator: streets, doors: 85, loops: 3, feature: fountain, fringe: shadow, indoors: boards}
      - generator: streets
        doors: 85
        loops: 3
        feature: tall_grass
        fringe: shadow
        indoors: boards
        patches: {terrain: washing, count: 6, size: 3}
      - generator: streets
        doors: 85
        loops: 3
        feature: fountain
        fringe: shadow
        indoors: boards
        patches: {terrain: stall, count: 9, size: 2}
    vaults: 2
    traps: 1d3+3
    squads: 1d2+1
    monsters: 1d2+2
    items: 1d3+2
    enchanted: 35
    enchant: 1d2
    extras:
      - {types: gold, count: 1d2+3}
      - {monster: watchman, role: watch, rounds: 4}

  comb:
    name: Comb
    welcome: The walls are warm, and every cell in them is stirring.
    from_depth: 13
    width: 79
    height: 33
    wall: wax_wall
    floor: comb
    lamp: wax_lamp
    furniture:
      - {terrain: honey_cell, on: wax_wall, count: 24, size: 1d2}
      - {terrain: grub_cell, on: wax_wall, count: 24, size: 1d3}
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
    lamp: royal_lamp
    furniture:
      - {terrain: egg_cell, on: royal_wall, count: 22, size: 1d2}
      - {terrain: old_crown, on: royal_wall, count: 20}
    layouts:
      - {generator: comb, loops: 12, feature: lava, fringe: nest}
    vaults: 1
    squads: 2
    monsters: 3
    extras: []

  emergence:
    name: Emergence
    welcome: Open ground, and all of them on it. They feel the Shell, and go where it beckons. Follow the leaves north.
    from_depth: 18
    width: 96
    height: 256
    wall: husk_wall
    lamp: green_lamp
    furniture:
      - {terrain: tree_roots, on: husk_wall, count: 120, size: 1d3}
      - {terrain: sunbeam, on: earth, count: 20}
      - {terrain: sunbeam, on: grey_light, count: 30}
      - {terrain: sunbeam, on: pale_light, count: 45}
      - {terrain: glowcaps, on: earth, beside: husk_wall, count: 30, size: 1d3}
    floor: earth
    door: door
    layouts:
      - {generator: terraces, loops: 0, feature: wax_river, fringe: leaves}
    patches:
      - {terrain: marsh, count: 14, size: 4d20+20}
      - {terrain: shallow_water, fringe: reeds, count: 10, size: 3d6}
    daylight: [sunlight, pale_light, grey_light]
    awake: true
    charts_exit: true
    tide: 12
    vaults: 0
    traps: 0
    monsters: 0
    items: 0
    extras:
      - {types: [potion, scroll], count: 18}
    rearguard:
      - {monster: winged_queen}
    horde:
      - {monster: crawler, count: 2300}
      - {monster: runner, count: 500}
      - {monster: hulk, count: 60}
