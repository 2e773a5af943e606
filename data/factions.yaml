# A name follows "a feud between", so it has its article.
factions:
  delvers: {name: the delvers}
  goblins: {name: the goblins}
  beasts: {name: the beasts}
  drowned: {name: the drowned}
  dead: {name: the dead}
  brood: {name: the Brood}
