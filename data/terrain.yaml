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
  brick_wall: {like: earth_wall, name: wall of old brick, color: rust}
  husk_wall: {like: earth_wall, name: wall of split husks, color: brown}
  column: {like: earth_wall, name: column, glyph: "0", color: chalk, ground: lamplight}
  taproot: {like: column, name: taproot, color: brown}
  tomb:
    name: tomb
    description: Low enough to shoot over, and too high to climb.
    glyph: "8"
    symbol: "∩"
    color: chalk
    ground: lamplight
  bars:
    name: row of bars
    description: Sight and missiles pass between them. Nothing else does.
    glyph: "|"
    symbol: "╫"
    color: steel
    ground: lamplight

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
  paving: {like: earth, name: paved floor, color: steel}
  straw: {like: roots, name: bed of straw, glyph: ",", symbol: ",", color: gold}
  reeds: {like: roots, name: bed of reeds, color: teal}
  bridge: {like: earth, name: bridge, glyph: "-", symbol: "≡", color: brown}
  crust: {like: earth, name: crust of slag, glyph: ",", symbol: ",", color: red}
  nest:
    like: earth
    name: nest of warm eggshell
    description: The Brood gathers here. There is always a way round.
    glyph: ","
    symbol: "°"
    color: pink
    shunned: true
  leaves:
    like: earth
    name: trail of fallen leaves
    description: They have blown in from the way out, by a way that misses the nests.
    glyph: ";"
    symbol: "♣"
    color: orange
  grey_light: {like: earth, name: ground in grey light, description: Daylight is far off., color: steel}
  pale_light: {like: earth, name: ground in pale light, description: Daylight is nearer., color: bone, ground: dawn}
  sunlight: {like: earth, name: sunlit ground, description: The way out is close., color: gold, ground: noon}
  gloom:
    like: earth
    name: unlit floor
    description: Whoever stands here is seen only from near.
    color: violet
    ground: none
    dark: true
  shards:
    like: earth
    name: litter of brittle shards
    description: A step here is heard a long way off.
    glyph: ";"
    symbol: ";"
    color: white
    noise: 9
  hoard_floor:
    like: earth
    name: gilded floor
    description: A hoard lies within, and so do its guards. Exploring keeps off it, so walk in yourself.
    color: gold
    shunned: true
    guarded: true
  hoard_gloom: {like: gloom, shunned: true, guarded: true}
  hoard_shards: {like: shards, shunned: true, guarded: true}
  mud:
    like: earth
    name: mud
    description: A step here takes twice as long.
    glyph: ","
    symbol: "∙"
    color: brown
    wet: true
    pace: 200
  honey:
    like: mud
    name: spill of honey
    color: wax
    wet: false
  marsh:
    like: earth
    name: dry marsh
    description: Slow going, and it burns from end to end.
    glyph: '"'
    symbol: "„"
    color: lime
    pace: 125
    burns_to: ash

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
    description: Beasts cannot open it, but one that hunts you will batter it down.
    glyph: "+"
    color: orange
    ground: clay_dark
    passes: doors
    clear: false
    opens_to: open_door
  open_door:
    name: open door
    description: Closing it holds beasts up for a few turns.
    glyph: "'"
    color: orange
    ground: lamplight
    passes: [walk, fly]
    closes_to: door
  iron_door:
    name: iron door
    description: Locked. Its key is somewhere on this level.
    glyph: "+"
    symbol: "◘"
    color: steel
    ground: chalk_dark
    clear: false
    opens_to: doorway
    key: iron_key
  bone_door: {like: iron_door, name: bone door, color: bone, key: bone_key}
  gate:
    name: gate
    description: It has no lock. Something near by must work it.
    glyph: "+"
    symbol: "╬"
    color: steel
    ground: lamplight
    opens_to: doorway
  wax_seal:
    name: seal of wax
    description: Only the Brood, or a fire, will open it.
    glyph: "+"
    symbol: "▒"
    color: wax
    ground: lamplight
    opens_to: doorway
    burns_to: ash
  doorway: {like: earth, name: open gateway, glyph: "'", symbol: "'", color: steel}

  # Shrines. Each works once, when the hero steps on it.
  spent_shrine: {like: earth, name: spent shrine, glyph: "_", symbol: "_", color: grey}
  spring:
    like: earth
    name: clear spring
    description: Step in to be healed and cured, once.
    glyph: "_"
    symbol: "Φ"
    color: sky
    trodden_to: spent_shrine
    says: The water is so cold that it stops every ache. Then it sinks away.
    on_enter: [{does: heal, amount: 200}, {does: cure}]
  heartstone:
    like: spring
    name: heartstone
    description: Step on it for more health, for good. It beats loudly.
    color: red
    says: The stone beats once, like a great drum, and your own heart answers.
    on_enter: [{does: vigour, amount: 4}, {does: noise, amount: 16}]
  anvil:
    like: spring
    name: singing anvil
    description: Step up to it for an enchantment. All who are near will come.
    color: orange
    says: The anvil rings, and goes on ringing in your hands.
    on_enter: [{does: enchant, amount: 1}, {does: alarm, amount: 14}]
  lectern:
    like: spring
    name: delver's ledger
    description: Step up to it to identify all that you carry.
    color: bone
    says: An earlier delver has listed everything, with drawings. The pages fall to dust.
    on_enter: {does: identify}
  listening_stone:
    like: spring
    name: listening stone
    description: Step on it to learn the shape of the level.
    color: teal
    says: You lay your ear to the stone, and every passage has its own note.
    on_enter: {does: reveal}
  lodestone:
    like: spring
    name: lodestone
    description: Step on it to ready your abilities and charge your wands.
    color: violet
    says: Your hair stands on end.
    on_enter: {does: recharge, amount: 2}
  grave_altar:
    like: spring
    name: altar of last words
    description: Step up to it for experience. It leaves you blind for a while.
    color: white
    says: You see how each of them died, and then nothing at all.
    on_enter: [{does: teach, amount: 120}, {does: status, status: blind, amount: 15}]
  pulled_lever: {like: earth, name: pulled lever, glyph: "\\", symbol: "\\", color: grey}
  lever:
    like: spring
    name: lever
    description: Step up to it to open every gate and door near by.
    glyph: "/"
    symbol: "⌐"
    color: gold
    trodden_to: pulled_lever
    says: You throw the lever. Chains rattle in the walls.
    on_enter: [{does: open, radius: 10}, {does: noise, amount: 8}]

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
