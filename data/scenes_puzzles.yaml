# The puzzles, easiest first. Each has a stored solution in tests/fixtures/solutions. Neither the
# fight key nor a bot that ignores minds may win one.
scenes:
  short_notice:
    name: Short notice
    type: puzzle
    par: 11
    description: Reach the stairs. The plate raises the gate for three turns, and the gate is too well bred to shut on anything.
    class: brawler
    bare: true
    kit: [{item: stone}]
    map: |
      #############
      #.......#####
      #@.p.....g.>#
      #.......#####
      #############
    legend:
      - {mark: p, name: plate, terrain: plate}
      - {mark: g, name: gate, terrain: gate}
    wires:
      - {from: plate, on: trodden, to: gate, does: open}
      - {from: gate, on: opened, does: shut, delay: 3}

  bad_blood:
    name: Bad blood
    type: puzzle
    par: 12
    description: Kill the skeleton in the far cell. You have a jar of musk, and its neighbour is quick to take offence.
    class: brawler
    bare: true
    kit: [{item: feud_musk}]
    map: |
      ##############
      #...::::|.#s.#
      #@..::::|a...#
      #...::::|.#..#
      ##############
    legend:
      - {mark: a, monster: goblin_lump, found: awake, stays: true}
      - {mark: s, name: skeleton, monster: skeleton, stays: true}
    wires:
      - {from: skeleton, on: died, does: win, text: Neither of them could tell you what it was about.}

  close_colleagues:
    name: Close colleagues
    type: puzzle
    par: 6
    description: The drover must die, and you cannot get at it. Its cellmate can.
    class: sneak
    bare: true
    map: |
      ###########
      #......|a##
      #@.....|b##
      #......####
      ###########
    legend:
      - {mark: a, name: drover, monster: goblin_drover, found: awake, stays: true}
      - {mark: b, name: lump, monster: goblin_lump, found: awake, stays: true}
    wires:
      - {on: started, to: lump, does: target}
      - {from: drover, on: died, does: win, text: The lump will say that it was you.}

  the_runner:
    name: The runner
    type: puzzle
    par: 13
    description: Reach the stairs before the goblin reaches its lever. It has less far to go, and nothing will distract it. Press {abilities} for what you can do.
    class: archer
    bare: true
    map: |
      ##################
      #..a........l#####
      #||||||||||||#####
      #@.............g>#
      ##################
    legend:
      - {mark: a, name: runner, monster: goblin, found: awake}
      - {mark: l, name: lever, terrain: winch}
      - {mark: g, name: gate, terrain: raised_gate}
    wires:
      - {on: started, to: runner, does: run, at: lever}
      - {from: lever, on: trodden, to: gate, does: shut}
      - {from: gate, on: shut, does: goal, text: "Second place. Press {restart}."}

  wholesale:
    name: Wholesale
    type: puzzle
    par: 16
    description: "Reach the stairs. The lookout in the far niche drops the gate on sight, too soon to be bribed with {pay}. But it has a manager."
    class: brawler
    bare: true
    map: |
      ###############
      #..|d##########
      #..|#####a#####
      #$#######|#####
      #@..........g>#
      ###############
    legend:
      - {mark: $, item: gold, amount: 80}
      - {mark: d, monster: goblin_drover, iq: 140, squad: 1, found: awake}
      - {mark: a, name: lookout, monster: goblin, iq: 130, squad: 1, found: awake}
      - {mark: g, name: gate, terrain: raised_gate}
    wires:
      - {from: lookout, on: saw_foe, to: gate, does: shut}
      - {from: gate, on: shut, does: goal, text: "That one was not in your pay. Press {restart}."}

  the_well:
    name: The well
    type: puzzle
    par: 13
    description: Kill the lump. You have no weapon, and it has a great deal of momentum.
    class: archer
    bare: true
    hp: 4
    map: |
      ############
      #..........#
      #.:........#
      #.....@...a#
      #..........#
      ############
    legend:
      - {mark: a, name: lump, monster: goblin_lump, found: awake}
    wires:
      - {on: started, to: lump, does: target}
      - {from: lump, on: died, does: win, text: The splash is a long time coming.}

  the_night_round:
    name: The night round
    type: puzzle
    par: 28
    description: "Reach the stairs unseen, or the gate drops. The watch keeps regular hours: {peek} looks past a door."
    class: brawler
    bare: true
    hp: 4
    map: |
      ###################
      #..#1........2#####
      #@.+.########.+g.>#
      #..#4a.......3#####
      ###################
    legend:
      - {mark: a, name: watch, monster: goblin, iq: 140, role: watch, route: "3214", found: awake}
      - {mark: g, name: gate, terrain: raised_gate}
    wires:
      - {from: watch, on: saw_foe, to: gate, does: shut}
      - {from: watch, on: hurt, to: gate, does: shut}
      - {from: gate, on: shut, does: goal, text: "The watch has something to report. Press {restart}."}

  beast_of_burden:
    name: Beast of burden
    type: puzzle
    par: 12
    description: Take the key. The plate that raises the gate is in the ox's pen, and the ox has no reason to do you a favour. Yet.
    class: mentalist
    bare: true
    map: |
      ##############
      #a.....p..####
      #|||||||||####
      #..@......g.k#
      ##############
    legend:
      - {mark: a, name: ox, monster: cave_ox, iq: 110, found: awake, stays: true}
      - {mark: p, name: plate, terrain: plate}
      - {mark: g, name: gate, terrain: gate}
      - {mark: k, name: key, item: iron_key}
    wires:
      - {from: plate, on: trodden, to: gate, does: open}
      - {from: key, on: taken, does: win, text: The ox had thought that you were friends.}

  too_clever:
    name: Too clever by half
    type: puzzle
    par: 5
    description: Kill the lump. This one has had an education, shrugs off wounds, and sees through any feint while it has its wits.
    class: mentalist
    bare: true
    hp: 4
    map: |
      ############
      #....::....#
      #.@......a.#
      #....::....#
      ############
    legend:
      - {mark: a, name: lump, monster: goblin_lump, iq: 135, found: awake}
    wires:
      - {on: started, to: lump, does: target}
      - {from: lump, on: hurt, does: heal, amount: 99}
      - {from: lump, on: died, does: win, text: It works out what happened about halfway down.}

  the_doorman:
    name: The doorman
    type: puzzle
    par: 17
    description: Reach the stairs. The doorman leaves its post only to look into a noise, and drops the gate if it sees you or is hurt.
    class: sneak
    bare: true
    hp: 4
    map: |
      #################
      #...........#####
      #...........#####
      #@..........a.g>#
      #...........#####
      #################
    legend:
      - {mark: a, name: doorman, monster: goblin_lump, iq: 110, found: awake, stays: true}
      - {mark: g, name: gate, terrain: raised_gate}
    wires:
      - {from: doorman, on: saw_foe, to: gate, does: shut}
      - {from: doorman, on: hurt, to: gate, does: shut}
      - {from: gate, on: shut, does: goal, text: "You are not on the list. Press {restart}."}

  bath_night:
    name: Bath night
    type: puzzle
    par: 11
    description: Kill all three skeletons with one stone. The thunderstone strikes once, and only those who are in the water.
    class: archer
    bare: true
    hp: 2
    kit: [{item: stone}]
    map: |
      ############
      #.~t~~.....#
      #.~~~~...s.#
      #.~~~~....s#
      #.~~~~...s.#
      #.....@....#
      ############
    legend:
      - {mark: s, name: bathers, monster: skeleton}
      - {mark: t, terrain: shallow_water, trap: great_thunderstone}
    wires:
      - {on: started, to: bathers, does: target}
      - {from: bathers, on: all_died, does: win, text: They have never been so clean.}

  chain_of_command:
    name: Chain of command
    type: puzzle
    par: 7
    description: Kill all four hogs. You have three feints, and the hogs believe whatever their drover believes.
    class: sneak
    bare: true
    hp: 4
    map: |
      #########
      ##d######
      ##|#:..h#
      #...:..h#
      #.@.:..h#
      #...:..h#
      #########
    legend:
      - {mark: d, name: drover, monster: goblin_drover, squad: 1, found: awake}
      - {mark: h, name: hogs, monster: truffle_hog, squad: 1, found: awake}
    wires:
      - {on: started, to: drover, does: target}
      - {from: hogs, on: all_died, does: win, text: They were only following orders.}
