# Monsters know their own floors, and spring a trap only in the heat of a chase. So each of these
# is also a weapon, for a hero who has spotted it.
traps:
  tripwire:
    name: tripwire
    description: It is hung with pots and pans.
    glyph: "^"
    color: gold
    to_depth: 8
    says: Pots and pans come crashing down.
    effects: [{does: noise, amount: 16}, {does: stagger, amount: 250}]
  net_trap:
    name: net trap
    description: Holds its victim for a few turns.
    glyph: "^"
    color: bone
    to_depth: 12
    says: A weighted net drops from the roof.
    effects: {does: status, status: webbed, amount: 1d3+4}
  spike_pit:
    name: spike pit
    description: It is shallow, but it can be set off again and again.
    glyph: "^"
    color: steel
    to_depth: 9
    once: false
    says: The floor gives way to spikes.
    effects: [{does: harm, amount: 2d3}, {does: stagger, amount: 250}]
  spore_trap:
    name: spore pod
    description: Its spores confuse all who are beside it.
    glyph: "^"
    color: pink
    from_depth: 2
    says: A pod bursts in a puff of spores.
    effects: {does: status, status: confused, amount: 1d3+4, on: all, around: target, radius: 1}
  trapdoor:
    name: trapdoor
    description: You would survive the fall; a monster would not.
    glyph: "^"
    color: brown
    from_depth: 2
    to_depth: 15
    frequency: 5
    once: false
    says: A trapdoor drops open.
    effects: {does: fall}
  gas_trap:
    name: gas vent
    description: Fills the place with poison.
    glyph: "^"
    color: lime
    from_depth: 4
    says: Green gas hisses out of the floor.
    effects: {does: cloud, cloud: poison_gas, amount: 6, radius: 3}
  fire_trap:
    name: fire jet
    description: Sets light to its victim, and to whatever grows near.
    glyph: "^"
    color: red
    from_depth: 3
    says: Flame roars up through a grating.
    effects: {does: cloud, cloud: fire, amount: 3, radius: 1}
  sluice_trap:
    name: sluice plate
    description: Floods the floor, and sweeps all near it off their feet.
    glyph: "^"
    color: sky
    regions: [cisterns]
    from_depth: 5
    to_depth: 8
    frequency: 20
    says: A sluice opens overhead.
    effects:
      - {does: terrain, terrain: shallow_water, radius: 3}
      - {does: shove, amount: 2, on: all, around: target, radius: 2}
  teleport_trap:
    name: ring of toadstools
    description: Sends whoever steps in far across the level. That can be a way out.
    glyph: "^"
    color: violet
    from_depth: 3
    to_depth: 17
    frequency: 6
    says: The toadstools flash.
    effects: {does: teleport}
  bell_trap:
    name: passing bell
    description: Tells the monsters near by exactly where you are.
    glyph: "^"
    color: orange
    from_depth: 9
    to_depth: 17
    says: A bell tolls once.
    effects: {does: alarm, amount: 18}
  deadfall:
    name: deadfall
    description: Brings the roof down on all who are beside it.
    glyph: "^"
    color: grey
    from_depth: 8
    says: The roof comes down.
    effects:
      - {does: harm, amount: 3d5, on: all, around: target, radius: 1}
      - {does: terrain, terrain: shards, radius: 1}
      - {does: noise, amount: 12}
  lethe_trap:
    name: grey sigil
    description: Dulls the wits, and a monster forgets whom it was chasing.
    glyph: "^"
    color: teal
    from_depth: 7
    says: A sigil glows, and the air goes thick and slow.
    effects: [{does: status, status: dulled, amount: 20}, {does: forget}]
  resin_trap:
    name: resin blister
    description: Slows its victim, and leaves the floor sticky.
    glyph: "^"
    color: wax
    from_depth: 13
    frequency: 20
    says: A blister of resin bursts.
    effects:
      - {does: status, status: slowed, amount: 8}
      - {does: terrain, terrain: honey, radius: 2}

  # These are found only on a squad's ground.
  ember_pot:
    name: ember pot
    description: Somebody's supper, left in the dry grass.
    glyph: "^"
    color: orange
    frequency: 0
    touchy: true
    says: A pot tips over, and spills its embers.
    effects: {does: cloud, cloud: fire, amount: 3, radius: 1}
  thunderstone:
    name: thunderstone
    description: It hums, and the water round it shivers.
    glyph: "^"
    color: white
    frequency: 0
    touchy: true
    says: The stone cracks, and lightning runs through the water.
    effects:
      - {does: harm, amount: 2d6+2, on: all, around: target, radius: 6, conducted: true}
      - {does: noise, amount: 10}
  great_thunderstone:
    like: thunderstone
    name: great thunderstone
    effects:
      - {does: harm, amount: 5d8+4, on: all, around: target, radius: 6, conducted: true}
      - {does: noise, amount: 10}
