# A name follows "a feud between", so it has its article. Hatred is always returned.
factions:
  delvers: {name: the delvers}
  goblins: {name: the goblins, hates: [beasts, drowned]}
  vermin: {name: the vermin}
  beasts: {name: the beasts}
  grazers: {name: the herd, peaceful: true}
  drowned: {name: the drowned}
  dead: {name: the dead}
  lanterns: {name: the Lantern Company, hates: [dead, brood]}
  embers: {name: the fire-folk, hates: [brood]}
  brood: {name: the Brood}
