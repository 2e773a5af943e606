# Quote every glyph: YAML gives most punctuation a meaning of its own.
terrain:
  earth_wall:
    name: wall of packed earth
    glyph: "#"
    color: clay
    ground: clay_dark
    clear: false
  slate_wall: {like: earth_wall, name: dripping wall, color: slate, ground: slate_dark}
  bone_wall: {like: earth_wall, name: wall of stacked bones, color: chalk, ground: chalk_dark}
  wax_wall: {like: earth_wall, name: wall of wax cells, color: wax, ground: wax_dark}
  royal_wall: {like: earth_wall, name: wall of old shells, color: pink, ground: royal_dark}

  earth:
    name: earth floor
    glyph: "."
    symbol: "·"
    color: dust
    ground: lamplight
    passes: [walk, fly]
  flagstones: {like: earth, name: wet flagstones, color: silt}
  ash: {like: earth, name: floor of ash, color: grey}
  comb: {like: earth, name: floor of trodden wax, color: amber}
  roots: {like: earth, name: mat of roots, glyph: '"', symbol: '"', color: moss}
  bones: {like: earth, name: scatter of bones, glyph: ",", symbol: ",", color: bone}
  husks: {like: earth, name: drift of husks, glyph: ",", symbol: ",", color: rust}

  hanging_roots:
    name: curtain of roots
    description: You can push through it, but not see or shoot through it.
    glyph: "|"
    symbol: "¦"
    color: green
    ground: lamplight
    passes: [walk, fly]
    clear: false
  shallow_water:
    name: shallow water
    glyph: "~"
    color: sky
    ground: shallows
    passes: [walk, swim, fly]
  deep_water:
    name: deep water
    description: Only swimmers and fliers can cross it. Missiles can.
    glyph: "="
    symbol: "≈"
    color: blue
    ground: depths
    passes: [swim, fly]

  door:
    name: closed door
    description: Beasts cannot open it.
    glyph: "+"
    color: orange
    ground: clay_dark
    passes: doors
    clear: false
    opens_to: open_door
  open_door:
    name: open door
    description: Closing it keeps beasts out.
    glyph: "'"
    color: orange
    ground: lamplight
    passes: [walk, fly]
    closes_to: door

  stairs_down:
    name: stairs down
    glyph: ">"
    color: gold
    ground: lamplight
    passes: [walk, fly]
    leads: down
  stairs_up: {like: stairs_down, name: stairs up, glyph: "<", leads: up}
  way_out:
    like: stairs_up
    name: shaft to daylight
    description: The way out, for one who carries the Shell.
    glyph: "^"
    symbol: "Ω"
    color: white
    leads: out
