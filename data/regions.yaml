regions:
  cellars:
    name: Root Cellars
    welcome: The cellar steps end in bare earth. Far below, something is ticking.
    from_depth: 1
    width: 63
    height: 27
    rooms: 10
    wall: earth_wall
    floor: earth
    door: door
    patches:
      - {terrain: roots, count: 1d3+2, size: 3d8}
      - {terrain: hanging_roots, fringe: roots, count: 1d2, size: 1d4+1}
    monsters: 1d3+3
    items: 1d3+3

  cisterns:
    name: Cisterns
    welcome: Cold water drips from the vaulting. Things ripple in it.
    from_depth: 5
    rooms: 11
    room_size: 15
    loops: 4
    doors: 40
    pillars: 40
    wall: slate_wall
    floor: flagstones
    door: door
    patches:
      - {terrain: deep_water, fringe: shallow_water, count: 1d3+4, size: 3d6}
    monsters: 1d3+10
    items: 1d3+3

  ossuary:
    name: Ossuary
    welcome: Those who came in other years have been stacked here, very neatly.
    from_depth: 9
    width: 75
    height: 33
    rooms: 18
    room_size: 9
    loops: 7
    doors: 85
    pillars: 60
    wall: bone_wall
    floor: ash
    door: door
    patches:
      - {terrain: bones, count: 2d4+4, size: 2d5}
    monsters: 1d3+12
    items: 1d3+3

  comb:
    name: Comb
    welcome: The walls are warm, and every cell in them is stirring.
    from_depth: 13
    width: 79
    height: 35
    rooms: 13
    loops: 5
    doors: 0
    erosion: 45
    pillars: 0
    wall: wax_wall
    floor: comb
    door: door
    patches:
      - {terrain: husks, count: 2d4+2, size: 3d6}
    monsters: 1d3+13
    items: 1d3+3

  throne:
    like: comb
    name: Queen's Chamber
    welcome: The ticking is a heartbeat. Find the Shell, then the shaft to daylight.
    from_depth: 17
    room_size: 15
    erosion: 25
    pillars: 70
    wall: royal_wall
    monsters: 14
