# Quote every glyph: YAML gives most punctuation a meaning of its own.
terrain:
  earth_wall:
    name: wall of packed earth
    glyph: "#"
    grain: "█████▇"
    color: clay
    clear: false
  slate_wall: {like: earth_wall, name: dripping wall, grain: "▇▇▇▉", color: slate}
  bone_wall: {like: earth_wall, name: wall of stacked bones, color: chalk}
  wax_wall: {like: earth_wall, name: wall of wax cells, color: wax_cells}
  royal_wall: {like: earth_wall, name: wall of old shells, color: old_shell}
  brick_wall: {like: earth_wall, name: wall of old brick, grain: "▇▇▉", color: brick}
  husk_wall: {like: earth_wall, name: wall of split husks, color: husk}
  column: {like: earth_wall, name: column, glyph: "0", symbol: "●", color: bone, ground: lamplight}
  taproot: {like: column, name: taproot, color: dust}
  pillar: {like: column, name: pillar, color: silt}
  tomb:
    name: tomb
    description: Low enough to shoot over, and too high to climb.
    glyph: "8"
    symbol: "∩"
    color: bone
    ground: lamplight
  bars:
    name: row of bars
    description: Sight, missiles and spells pass between them. Creatures and blows do not.
    glyph: "|"
    symbol: "╫"
    color: steel
    ground: lamplight

  earth:
    name: earth floor
    glyph: "."
    symbol: "·"
    grain: "······.˙"
    color: dust
    ground: lamplight
    passes: [walk, fly]
  flagstones: {like: earth, name: wet flagstones, color: silt}
  ash: {like: earth, name: floor of ash, color: cinder}
  comb: {like: earth, name: floor of trodden wax, color: amber}
  roots: {like: earth, name: mat of roots, glyph: '"', symbol: '"', color: moss, burns_to: ash}
  bones: {like: earth, name: scatter of bones, glyph: ",", symbol: ",", color: bone}
  husks: {like: earth, name: drift of husks, glyph: ",", symbol: ",", color: rust}
  paving: {like: earth, name: paved floor, color: steel}
  straw: {like: roots, name: bed of straw, glyph: ",", symbol: ",", color: hay}
  reeds: {like: roots, name: bed of reeds, color: rush}
  bridge: {like: earth, name: bridge, glyph: "-", symbol: "≡", color: brown, ground: planks}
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
    description: They have blown in from the way out, and show the way to it.
    trail: true
    glyph: ";"
    symbol: "♣"
    color: autumn
  grey_light: {like: earth, name: ground in grey light, description: Daylight is far off., color: steel}
  pale_light: {like: earth, name: ground in pale light, description: Daylight is nearer., color: bone, ground: dawn}
  sunlight: {like: earth, name: sunlit ground, description: The way out is close., color: gold, ground: noon}
  gloom:
    like: earth
    name: unlit floor
    description: No light reaches it.
    color: violet
    ground: none
    dark: true
  shards:
    like: earth
    name: litter of brittle shards
    description: Their crunch carries a long way.
    glyph: ";"
    symbol: ";"
    color: white
    noise: 9
  hoard_floor:
    like: earth
    name: gilded floor
    description: >-
      A hoard lies within, and so do its guards. Automatic exploring avoids it, so you must walk in
      yourself.
    color: gold
    shunned: true
    guarded: true
  hoard_gloom: {like: gloom, shunned: true, guarded: true}
  hoard_shards: {like: shards, shunned: true, guarded: true}
  mud:
    like: earth
    name: mud
    description: It clings to the feet.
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
    color: sedge
    pace: 125
    burns_to: ash

  dry_grass:
    like: roots
    name: dry grass
    description: A spark would run through it.
    color: gold
  gas_pocket:
    like: earth
    name: pocket of marsh gas
    description: It seeps from the floor, and is harmless to breathe. One spark, and all of it goes up.
    glyph: "`"
    symbol: "░"
    color: moss
    burns_to: ash
    flares: gas_flame
  firedamp_pocket: {like: gas_pocket, name: pocket of firedamp, color: lime, flares: firedamp_flame}
  cracked_floor:
    like: earth
    name: cracked floor
    description: There is nothing under it, but it will bear your weight.
    glyph: "x"
    symbol: "╳"
    color: orange
    gives_way_to: chasm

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
    color: ripple
    ground: shallows
    passes: [walk, swim, fly]
    wet: true
    noise: 5
  deep_water:
    name: deep water
    description: Swimmers and fliers are at home here. Anyone else flounders.
    glyph: "="
    symbol: "≈"
    color: swell
    ground: depths
    passes: [swim, fly]
    wet: true
    noise: 7
    pace: 200
    each_turn: {does: status, status: floundering, amount: 2}
  lava:
    name: lava
    description: Only fliers and the fireproof can enter it unburnt.
    glyph: "{"
    color: magma
    ground: embers
    light: firelight
    passes: [fly, fire]
    on_enter: [{does: harm, amount: 4d6+20}, {does: status, status: burning, amount: 5}]
    each_turn: {does: harm, amount: 4d6+20}
  wax_river:
    like: lava
    name: river of boiling wax
    description: The Comb is melting. Unless you can fly, leap or bear fire, look for the ford.
    color: gold
    light: none
  chasm:
    name: chasm
    description: You would survive the fall; a monster would not.
    glyph: ":"
    symbol: "▾"
    color: abyss
    passes: fly
    falls: true
  web:
    name: tangle of webs
    description: Holds whatever walks into it.
    glyph: "%"
    color: white
    ground: snare
    passes: [walk, fly]
    burns_to: ash
    on_enter: {does: status, status: webbed, amount: 1d2+2}
  tall_grass:
    name: tall grass
    description: Nothing is seen through it, until it is trodden flat.
    glyph: '"'
    symbol: "¥"
    color: green
    ground: turf
    passes: [walk, fly]
    clear: false
    burns_to: ash
    trodden_to: roots

  door:
    name: closed door
    description: Beasts cannot open it, but one that hunts you will batter it down.
    glyph: "+"
    color: orange
    ground: timber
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
    description: It has no lock. Something near by opens it.
    glyph: "+"
    symbol: "╬"
    color: steel
    ground: lamplight
    opens_to: raised_gate
  wax_seal:
    name: seal of wax
    description: Only the Brood, or a fire, will open it.
    glyph: "+"
    symbol: "◙"
    color: wax
    ground: lamplight
    opens_to: doorway
    burns_to: ash
  doorway: {like: earth, name: open gateway, glyph: "'", symbol: "'", color: steel}
  raised_gate:
    like: doorway
    name: raised gate
    description: It can be dropped again, unless something lies or stands under it.
    shuts_to: gate

  # Furniture, which regions lay for show. Each plays as the wall or floor that it replaces.
  torch:
    like: earth_wall
    name: torch on the wall
    symbol: "☼"
    color: gold
    ground: lantern
    light: torchlight
    light_radius: 4
  casks: {like: earth_wall, name: rack of cider casks, symbol: "◎", color: pitch, ground: clay}
  turnip_bin: {like: casks, name: bin of turnips, symbol: "♦"}
  glowcaps:
    like: earth
    name: patch of glowcaps
    description: They give a little light, and are not worth eating.
    symbol: "♠"
    color: teal
    light: foxfire
    light_radius: 2
  sluice: {like: earth_wall, name: rusted sluice, symbol: "▥", color: sky, ground: slate_dark}
  pipes: {like: earth_wall, name: run of lead pipe, symbol: "╪", color: pitch, ground: slate}
  drain: {like: earth, name: drain, symbol: "▤", color: silt}
  skulls: {like: earth_wall, name: shelf of skulls, symbol: "☻", color: pitch, ground: chalk}
  grave_candle:
    like: torch
    name: grave candle
    symbol: "†"
    color: white
    ground: niche
    light: corpse_light
  grave_slab: {like: earth, name: grave slab, symbol: "▬", color: cinder, ground: clay_dark}
  honey_cell:
    like: torch
    name: cell of glowing honey
    symbol: "◆"
    ground: wax_dark
    light_radius: 2
  grub_cell: {like: earth_wall, name: cell with a grub in it, symbol: "◔", color: pitch, ground: wax_cells}
  egg_cell:
    like: torch
    name: clutch of royal eggs
    symbol: "◍"
    color: white
    ground: niche
    light: brood_light
    light_radius: 3
  old_crown: {like: earth_wall, name: shell of a dead queen, symbol: "♛", color: pitch, ground: old_shell}
  sunbeam:
    like: earth
    name: sunbeam
    description: It falls through a crack too narrow to climb.
    symbol: "☼"
    color: white
    light: daylight
  tree_roots: {like: earth_wall, name: root of a great tree, symbol: "Ψ", color: pitch, ground: husk}

  # The Blind Hive
  shell_wall: {like: earth_wall, name: wall of coiled shell, color: pearl}
  organ_pipe: {like: column, name: hollow column, color: sheen}
  nacre:
    like: earth
    name: floor of thin shell
    description: It rings a little. The Hive hears a step here from about six cells away.
    color: sheen
    noise: 3
  hush_moss:
    like: earth
    name: bed of hush moss
    glyph: '"'
    symbol: "∷"
    color: velvet
    ground: moss_bed
    muffles: true
  chimes:
    like: earth
    name: drift of chiming glass
    description: The Hive hears a step here from about twelve cells away.
    glyph: ";"
    symbol: "♪"
    color: glass
    noise: 6
  hoard_moss: {like: hush_moss, shunned: true, guarded: true}
  hoard_chimes: {like: chimes, shunned: true, guarded: true}
  glow_worms:
    like: torch
    name: knot of glow-worms
    description: Their light is wasted on the blind Hive.
    symbol: "∴"
    color: white
    ground: depths
    light: worm_light
    light_radius: 3
  ear_hole: {like: earth_wall, name: listening hole, symbol: "◉", color: pitch, ground: pearl}
  reed_pipes: {like: ear_hole, name: rank of speaking tubes, symbol: "∏"}
  stairs_hive:
    like: stairs_down
    name: stairs to the Blind Hive
    description: The steps ring like a cup. Below, nothing can see you, and everything can hear.

  # Curfew Town
  house_wall: {like: earth_wall, name: brick wall, grain: "▇▇▇▉", color: red_brick}
  cobbles: {like: earth, name: cobbled street, description: It is well lit. The Watch can see you from end to end., color: cobble, ground: street}
  boards: {like: earth, name: floor of boards, symbol: "╌", grain: "···╌", color: dust}
  shadow:
    like: gloom
    name: deep shadow
    description: Owls and lamplighters can see into it from afar.
    glyph: "\\"
    symbol: "╲"
    grain: "·····╲"
    color: dusk
  hoard_shadow: {like: shadow, shunned: true, guarded: true}
  glowing_oil: {like: earth, name: splash of glowing oil, description: There is no shadow here now., symbol: "∘", color: gold, ground: street}
  lamp_post:
    like: column
    name: street lamp
    symbol: "Ŧ"
    color: white
    ground: lantern
    light: gaslight
    light_radius: 4
  fountain: {like: shallow_water, name: fountain basin}
  stall: {like: tomb, name: trestle, symbol: "╥", color: orange}
  washing: {like: hanging_roots, name: line of washing, symbol: "∏", color: white}
  lit_window:
    like: earth_wall
    name: lit window
    description: A curtain twitches.
    symbol: "▦"
    color: gold
    ground: wax_dark
    light: gaslight
    light_radius: 2
  shutters: {like: earth_wall, name: shuttered window, symbol: "▤", color: pitch, ground: red_brick}
  hearth: {like: torch, name: hearth, symbol: "▲", light: firelight, light_radius: 2}
  rug: {like: earth, name: rug, symbol: "◊", color: rush}
  stairs_town:
    like: stairs_down
    name: stairs to Curfew Town
    description: The steps are swept, and lit. Below, nothing can hear you, and everything is looking.

  # These do nothing by themselves. A vault or a scene wires them.
  plate:
    like: earth
    name: pressure plate
    description: Treading on it sets off something near by.
    glyph: "_"
    symbol: "▫"
    color: steel
    shunned: true
  winch:
    like: plate
    name: lever
    description: Step here to pull it. It works any number of times.
    glyph: "/"
    symbol: "⌐"
    color: gold

  # Shrines. Each works once, when the hero steps on it.
  spent_shrine: {like: earth, name: spent shrine, glyph: "_", symbol: "_", color: grey}
  spring:
    like: earth
    name: clear spring
    description: Step in to be healed and cured, once.
    glyph: "_"
    symbol: "Φ"
    color: sky
    light: foxfire
    light_radius: 2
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
    description: Step on it for an enchantment. Its ringing draws the monsters near by.
    color: orange
    says: The anvil rings, and goes on ringing in your hands.
    on_enter: [{does: enchant, amount: 1}, {does: alarm, amount: 14}]
  lectern:
    like: spring
    name: delver's ledger
    description: Step on it to identify all that you carry.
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
    description: Step on it for experience. It leaves you blind for a while.
    color: white
    says: You see how each of them died, and then nothing at all.
    on_enter: [{does: teach, amount: 120}, {does: status, status: blind, amount: 15}]
  pulled_lever: {like: earth, name: pulled lever, glyph: "\\", symbol: "\\", color: grey}
  lever:
    like: spring
    name: lever
    description: Step on it to open every gate and door near by.
    glyph: "/"
    symbol: "⌐"
    color: gold
    light: none
    trodden_to: pulled_lever
    says: You throw the lever. Chains rattle in the walls.
    on_enter: [{does: open, radius: 10}, {does: noise, amount: 8}]

  stairs_down:
    name: stairs down
    glyph: ">"
    color: gold
    ground: stairwell
    passes: [walk, fly]
    leads: down
  stairs_up: {like: stairs_down, name: stairs up, glyph: "<", leads: up}
  stairs_cisterns:
    like: stairs_down
    name: stairs to the Cisterns
    description: The steps are wet. Below are deep water, and things that wait in it.
  stairs_ossuary:
    like: stairs_down
    name: stairs to the Ossuary
    description: The steps are grey with ash. Below are darkness and the walking dead.
  fallen_stairs:
    name: fallen stairs
    description: They fell in when you took the other way down.
    glyph: ","
    color: gold
    passes: [walk, fly]
  sealed_shaft:
    like: stairs_down
    name: Brood's shaft
    description: The way that the Brood will take. It opens only for the Shell.
    key: queens_shell
  way_out:
    like: stairs_up
    name: shaft to daylight
    description: The way out, for one who carries the Shell.
    glyph: "<"
    symbol: "Ω"
    color: white
    light: daylight
    light_radius: 8
    leads: out
