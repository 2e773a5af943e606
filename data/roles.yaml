# What sets one monster of a vault apart from its kind. A message follows the monster's name.
factions:
  traders: {name: the traders, peaceful: true}
  captives: {name: the captives, peaceful: true, hates: [goblins, vermin, beasts, drowned, hive, dead, lanterns, watch, embers, brood]}
  outcasts: {name: the outcasts}
  mutineers: {name: the mutineers, hates: [brood]}

roles:
  watch:
    description: Walks a loop, slowly enough to be followed.
    patrol_pace: 150
  sentry:
    description: Paces up and down, and calls its friends on seeing a foe.
    patrol: ping_pong
    patrol_pace: 150
    reactions:
      - {on: saw_foe, once: true, says: raises the alarm, effects: {does: shout, amount: 14}}
  gatekeeper:
    description: Opens the cages on seeing a foe, so it is best taken unawares.
    reactions:
      - on: saw_foe
        once: true
        says: hauls on a chain
        effects: [{does: open, on: self, radius: 8}, {does: shout, amount: 10}]
  turnkey:
    description: Paces up and down, and the gates open when it dies.
    patrol: ping_pong
    patrol_pace: 200
    reactions:
      - {on: died, says: lets go of the gate chain, effects: {does: open, on: self, radius: 10}}
  porter:
    description: Walks a loop, and opens the doors and gates beside each stop.
    patrol_pace: 200
    reactions:
      - {on: reached_waypoint, effects: {does: open, on: self, radius: 1}}
  pilgrim:
    description: Walks once to the end of its route, and stays there.
    patrol: once
    patrol_pace: 400
    reactions:
      - {on: reached_waypoint, says: bows low}
      - {on: hurt, once: true, says: cries out at the sacrilege, effects: {does: shout, amount: 16}}
  light_sleeper:
    description: Wakes the whole room when it wakes.
    reactions:
      - {on: woken, once: true, says: kicks the others awake, effects: {does: shout, amount: 8}}
  mourner:
    description: Each death among its friends enrages it.
    reactions:
      - {on: ally_died, says: howls with grief, effects: {does: status, status: furious, amount: 12, on: self}}
  coward:
    description: Runs away with what it carries.
    reactions:
      - {on: saw_foe, once: true, says: clutches something and bolts, effects: {does: flee, amount: 10, on: self}}
  ringleader:
    description: Its followers lose heart when it falls.
    reactions:
      - {on: saw_foe, once: true, says: "points at you, and the rest turn", effects: {does: target, on: allies, radius: 6}}
      - {on: died, says: "falls, and its followers scatter", effects: {does: flee, amount: 8, on: allies, radius: 6, unless: steadfast}}
  listener:
    description: Any noise makes it break the seals round it.
    reactions:
      - {on: heard, once: true, says: drums on the floor, effects: {does: open, on: self, radius: 6}}
      - {on: hurt, once: true, effects: {does: open, on: self, radius: 6}}
  mutineer:
    description: Fights the Brood as readily as it fights you.
    faction: mutineers
  duellist:
    description: It hunts one rival, and has no friends.
    faction: outcasts
    reactions:
      - {on: killed, once: true, says: roars in triumph, effects: {does: noise, amount: 12}}
  captive:
    description: Once it is let out, it fights its jailers and leaves you alone.
    faction: captives

monsters:
  pedlar:
    name: pedlar
    description: Minds a stall. Stand on the goods and pick them up to buy them.
    glyph: "p"
    color: gold
    faction: traders
    iq: 110
    hp: 40
    damage: 2d4
    experience: 0
    frequency: 0
    moves: [walk, doors]
    roams: false
    hearing: 0
    reactions:
      - {on: hurt, once: true, says: yells for help, effects: {does: alarm, amount: 24}}
