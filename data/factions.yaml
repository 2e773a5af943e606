# A name follows "a feud between", so it has its article. Hatred is always returned.
factions:
  delvers: {name: the delvers}
  goblins: {name: the goblins, hates: [beasts, drowned], bribe: 250}
  vermin: {name: the vermin}
  beasts: {name: the beasts}
  grazers: {name: the herd, peaceful: true}
  drowned: {name: the drowned, bribe: 120}
  dead: {name: the dead, blood: bone_dust, bribe: 150}
  lanterns: {name: the Lantern Company, hates: [dead, brood], bribe: 100}
  embers: {name: the fire-folk, hates: [brood], blood: soot}
  brood: {name: the Brood, blood: ichor}
  bribed: {name: those you bribed, peaceful: true}
  hirelings: {name: the hirelings, peaceful: true}
