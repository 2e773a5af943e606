# The lessons, in the order that the title screen lists them. Each has a stored solution in
# tests/fixtures/solutions.
scenes:
  lesson_beliefs:
    name: Beliefs
    type: lesson
    par: 10
    description: "The snapper bites where it last thought you were: the X. Walk away with the arrow keys until you stand on a v, then press {wait} until it misses."
    class: archer
    bare: true
    hp: 150
    map: |
      ###########
      #.........#
      #.........#
      #.........#
      #...@..a..#
      #.........#
      #.........#
      #.........#
      ###########
    legend:
      - {mark: a, name: snapper, monster: cellar_tortoise, found: awake}
    wires:
      - {on: started, to: snapper, does: target}
      - {from: snapper, on: died, does: goal, text: "That was the hard way, and there is nobody left to fool. Press {restart}."}
      - {from: snapper, on: wrong_footed, does: goal, text: "It bit the air, and is wrong-footed. Press {fight} to close in, and again to strike."}
      - {from: snapper, on: wrong_footed, does: goal, delay: 5, text: "It has recovered. Stand on a v, two steps from the X, and press {wait} until it misses. Then press {fight} to strike."}
      - {on: ambushed, does: win, text: "An ambush cannot miss. Every hunter fights its X, and the dim ones move it seldom."}

  lesson_feints:
    name: Feints
    type: lesson
    par: 10
    description: The hog throws its weight at its X, and a feint moves that. Press {wait} to wait until the hog is beside the chasm.
    class: archer
    bare: true
    hp: 150
    map: |
      ##############
      ###...::::...#
      ###...::::...#
      #>G..@...2.a.#
      ###...::::...#
      ###...::::...#
      ##############
    legend:
      - {mark: a, name: hog, monster: truffle_hog, found: awake}
      - {mark: G, name: gate, terrain: gate}
    wires:
      - {on: started, to: hog, does: target}
      - {from: hog, on: hurt, does: heal, amount: 99}
      - {from: "2", on: trodden, by: hog, does: goal, once: true, text: "Press {feint}, see that the X is over the chasm, and press Enter."}
      - {on: feinted, does: goal, text: "Press {wait} to wait. If the X comes back to you, feint again at the chasm. With no feints left, press {restart}."}
      - {from: hog, on: died, to: gate, does: open}
      - {from: hog, on: died, does: goal, text: "It believed you. The gate is open: press {descend} until you have taken the stairs."}

  lesson_squads:
    name: Squads
    type: lesson
    par: 22
    description: Skeletons think seldom, but their piper tells them where you are. Walk east until you see who leads.
    class: archer
    hp: 150
    map: |
      ####################
      #........|p|.....###
      #........|||.....###
      #..............s.###
      #.@..............G>#
      #..............s.###
      ####################
    legend:
      - {mark: p, name: piper, monster: bone_piper, squad: 1, stays: true}
      - {mark: s, monster: skeleton, squad: 1, stays: true}
      - {mark: G, name: gate, terrain: gate}
    wires:
      - {from: piper, on: saw_foe, does: goal, once: true, text: "The piper leads, and calls them to you. Kill it first. For each shot press {fire}, then Tab until the aim names the piper, then Enter."}
      - {from: piper, on: died, to: gate, does: open}
      - {from: piper, on: died, does: goal, text: "Now nobody corrects them. Walk round them to the east, stand on the stairs, and press {descend}."}

  lesson_noise:
    name: Noise
    type: lesson
    par: 14
    description: The mole is blind, and goes to what it hears. Press {throw}, choose the stones, aim with the arrows at the top right plate, and press Enter.
    class: brawler
    bare: true
    kit: [{item: stone, count: 20}]
    map: |
      ##############
      #m.......p####
      #.........####
      #|||||||||####
      #.....@...G.>#
      ##############
    legend:
      - {mark: m, name: mole, monster: cellar_mole, found: awake, stays: true}
      - {mark: p, name: plate, terrain: plate}
      - {mark: G, name: gate, terrain: gate}
    wires:
      - {from: mole, on: hurt, does: heal, amount: 99}
      - {from: mole, on: heard, once: true, does: goal, text: "It heard. Press {wait} to wait while it goes to look. If it misses the plate, throw there again, or press {restart}."}
      - {from: plate, on: trodden, to: gate, does: open}
      - {from: plate, on: trodden, does: goal, text: "A noise moves a guard as well as it moves a mole. The gate is open: press {descend} until you have taken the stairs."}

  lesson_doors:
    name: Doors
    type: lesson
    par: 10
    description: A hound is faster than you, but cannot work a latch. Walk east into the door to open it, and go through.
    class: brawler
    hp: 150
    map: |
      ###################
      ###........#...####
      #hc.......@d...G.>#
      ###........#...####
      ###################
    legend:
      - {mark: h, name: hound, monster: hound, found: asleep}
      - {mark: c, name: cage, terrain: gate}
      - {mark: d, name: door, terrain: door}
      - {mark: G, name: gate, terrain: gate}
    wires:
      - {from: door, on: opened, to: cage, does: open}
      - {from: door, on: opened, to: hound, does: target, once: true}
      - {from: door, on: opened, to: gate, does: shut}
      - {from: door, on: opened, does: goal, text: "The hound is loose. Get past the door, and shut it behind you with {close}. If the door is blocked or broken, press {restart}."}
      - {from: door, on: shut, to: gate, does: open}
      - {from: door, on: shut, does: goal, text: "A door holds for five blows, and the gate is up while it does. Press {descend} until you have taken the stairs, or {restart} if you are too late."}
