# What lies over the ground for a while.
clouds:
  fire:
    name: fire
    description: Spreads through grass, webs and marsh gas.
    glyph: "^"
    color: gold
    ground: embers
    light: firelight
    light_radius: 4
    fire: true
    each_turn: {does: status, status: burning, amount: 4}

  gas_flame:
    like: fire
    name: burning gas
    description: It is over in a turn.
    color: white
    each_turn:
      - {does: harm, amount: 2d6}
      - {does: status, status: burning, amount: 4}
  firedamp_flame:
    like: gas_flame
    name: burning firedamp
    each_turn:
      - {does: harm, amount: 6d8}
      - {does: status, status: burning, amount: 4}

  poison_gas:
    name: poison gas
    description: Poisons all that breathe it.
    glyph: "("
    color: lime
    ground: noon
    symbol: "§"
    each_turn: {does: status, status: poisoned, amount: 5}

  smoke:
    name: smoke
    description: Nothing is seen or shot through it.
    glyph: "`"
    color: grey
    symbol: "░"
    harmful: false
    clear: false

  marsh_gas:
    name: marsh gas
    description: Harmless to breathe. One spark, and all of it burns.
    glyph: "`"
    color: moss
    symbol: "░"
    harmful: false
    flammable: true

  confusion_gas:
    name: confusion gas
    description: Scrambles the steps of all that breathe it.
    glyph: "("
    color: pink
    ground: royal_dark
    symbol: "§"
    each_turn: {does: status, status: confused, amount: 4}

  stupor_gas:
    name: poppy smoke
    description: Dulls the wits of all that breathe it, and slows them.
    glyph: "("
    color: violet
    ground: poppy
    symbol: "§"
    each_turn:
      - {does: status, status: dulled, amount: 12}
      - {does: status, status: slowed, amount: 2}

  hot_wax:
    name: hot wax
    description: Slows whatever wades in it, and can catch fire.
    glyph: "~"
    color: wax
    harmful: false
    flammable: true
    each_turn: {does: status, status: slowed, amount: 2, unless: nimble}

  healing_spores:
    name: healing spores
    description: They mend whoever stands in them, friend or foe.
    glyph: "`"
    color: green
    symbol: "░"
    harmful: false
    each_turn: {does: status, status: mending, amount: 2}

  chirping:
    name: clockwork cricket
    description: Chirps until it runs down, and draws whatever hears it.
    glyph: "*"
    color: gold
    harmful: false
    noise: 12

  crackling:
    name: string of crackers
    description: It is heard across half a level, and stings whatever stands on it.
    glyph: "^"
    color: red
    noise: 22
    each_turn: {does: harm, amount: 1d3}
