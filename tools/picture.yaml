# The scene of the README's animation. picture.sh plays it.
scenes:
  picture:
    name: The flooded cellar
    description: Reach the stairs. X is where they think you are.
    class: mentalist
    bare: true
    wall: slate_wall
    floor: flagstones
    map: |
      ___________#####################___________
      _________###~~~====~~~~~====~~~###_________
      ________##f~~~~~~~~~~~~~~~~~~~~~f##________
      ________#...O.....O.....O.....O...#________
      ########t.........................t########
      ##cc#t###..................G......###t#uu##
      #c......#.................h.......#.......#
      #c..........@..............g.........>....#
      #c......#.................h.......#.......#
      ####t####..................G......###t#####
      ########t.........................t########
      ________#...O.....O.....O.....O...#________
      ________##f~~~~~~~~~~~~~~~~~~~~~f##________
      _________###~~~====~~~~~====~~~###_________
      ___________#####################___________
    legend:
      - {mark: t, terrain: torch}
      - {mark: c, terrain: casks}
      - {mark: u, terrain: turnip_bin}
      - {mark: f, terrain: glowcaps}
      - {mark: g, monster: goblin_drover, squad: 1, found: awake, stays: true}
      - {mark: G, monster: goblin_lump, squad: 1, found: awake, stays: true}
      - {mark: h, monster: truffle_hog, squad: 1, found: awake, stays: true}
