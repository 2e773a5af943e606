# What lies over the ground for a while.
clouds:
  fire:
    name: fire
    description: Spreads through grass, webs and marsh gas.
    glyph: "^"
    color: gold
    ground: embers
    fire: true
    each_turn: {does: status, status: burning, amount: 4}
  poison_gas:
    name: poison gas
    description: Poisons all that breathe it.
    glyph: "%"
    symbol: "░"
    color: lime
    each_turn: {does: status, status: poisoned, amount: 5}
