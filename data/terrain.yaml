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
  roots: {like: earth, name: mat of roots, glyph: '"', symbol: '"', color: moss, burns_to: ash}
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
    burns_to: ash
  shallow_water:
    name: shallow water
    glyph: "~"
    color: sky
    ground: shallows
    passes: [walk, swim, fly]
    wet: true
    noise: 5
  deep_water:
    name: deep water
    description: Swimmers and fliers are at home here. Anyone else flounders.
    glyph: "="
    symbol: "≈"
    color: blue
    ground: depths
    passes: [swim, fly]
    wet: true
    noise: 7
    pace: 200
    each_turn: {does: status, status: floundering, amount: 2}
  lava:
    name: lava
    description: Only fliers and the fireproof can cross it.
    glyph: "~"
    symbol: "≈"
    color: gold
    ground: embers
    passes: [fly, fire]
    on_enter: [{does: harm, amount: 4d6+20}, {does: status, status: burning, amount: 5}]
    each_turn: {does: harm, amount: 4d6+20}
  chasm:
    name: chasm
    description: It drops to the depth below. You would survive the fall; a monster would not.
    glyph: ":"
    color: slate
    passes: fly
    falls: true
  web:
    name: web
    description: Holds whatever walks into it, and burns.
    glyph: "%"
    color: white
    ground: lamplight
    passes: [walk, fly]
    burns_to: ash
    on_enter: {does: status, status: webbed, amount: 1d2+2}
  tall_grass:
    name: tall grass
    description: Nothing is seen through it, until it is trodden flat. It burns.
    glyph: '"'
    symbol: "¥"
    color: green
    ground: lamplight
    passes: [walk, fly]
    clear: false
    burns_to: ash
    trodden_to: roots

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
  sealed_shaft:
    like: stairs_down
    name: Brood's shaft
    description: The way that the Brood will take. It opens only for the Shell.
    key: queens_shell
  way_out:
    like: stairs_up
    name: shaft to daylight
    description: The way out, for one who carries the Shell.
    glyph: "^"
    symbol: "Ω"
    color: white
    leads: out
