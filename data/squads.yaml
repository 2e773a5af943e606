# A squad is dim muscle and a leader who tells it where you are. A leader of iq 100-129 can be lied
# to; a cleverer one must be killed or silenced. No aura here lifts a member to iq 130.
squads:
  # The Root Cellars
  old_snapper:
    description: The first lesson, in a room of its own. Trading blows loses, and a sidestep wins.
    leader: cellar_tortoise
    found: awake
    certain_at: 1
    early: true
  truffle_hunt:
    description: A drover walks its hogs round the level. They cannot open doors without it.
    leader: goblin_drover
    members: {monster: truffle_hog, count: 2}
    rounds: 3
    to_depth: 2
  burial_party:
    description: Many weak blades, which are dangerous only while the piper keeps them pointed.
    leader: bone_piper
    members: {monster: skeleton, count: 3}
    to_depth: 3
  press_gang:
    description: A slinger stings you into standing still for the mallets.
    leader: goblin_slinger
    members: [{monster: goblin_lump, count: 2}, {monster: truffle_hog, count: 2}]
    from_depth: 3
    to_depth: 4
  coursing_party:
    description: Too fast to leave behind, so it has to be sent the wrong way.
    leader: goblin_drover
    members: [{monster: hound, count: 2}, {monster: goblin_lump}]
    rounds: 3
    from_depth: 3
    to_depth: 4
  kings_bailiffs:
    description: The captain cannot be fooled, but the others run when it falls.
    leader: goblin_captain
    members: {monster: goblin_lump, count: 1d2+1}
    from_depth: 4
    to_depth: 5
    frequency: 6

  # The Cisterns
  dredging_crew:
    description: The harpoon hauls you in among the hands.
    leader: harpooner
    members: {monster: drowned_one, count: 1d2+1}
    rounds: 3
    from_depth: 5
    to_depth: 8
  ogre_drive:
    description: Two clubs that fall on whatever the drover points at, each other included.
    leader: goblin_drover
    members: {monster: ogre, count: 2}
    from_depth: 5
    to_depth: 7
  silk_and_jaws:
    description: The weaver pins you where the toad believes you are.
    leader: weaver
    members: {monster: angler_toad}
    from_depth: 6
    to_depth: 8
  congregation:
    description: The priest mends its flock and sees through lies. The flock does neither.
    leader: tide_priest
    members: {monster: drowned_one, count: 1d2+1}
    from_depth: 7
    to_depth: 8
    frequency: 7

  # The Ossuary
  cortege:
    description: She screams as each one falls, so lead them off rather than kill them.
    leader: mourner
    members: {monster: bone_heap, count: 2}
    rounds: 3
    from_depth: 9
    to_depth: 12
  wrecking_crew:
    description: The arbalist shoots through his own breakers, if you stand so that he must.
    leader: lantern_arbalist
    members: {monster: lantern_breaker, count: 2}
    from_depth: 9
    to_depth: 12
  witchs_table:
    description: Her mark makes the ghouls sure of you. Silenced, she is an old woman.
    leader: barrow_witch
    members: {monster: ghoul, count: 2}
    from_depth: 9
    to_depth: 12
    frequency: 6
  wardens_round:
    description: A piper that a stone would kill, and a warden that hardly anything would.
    leader: bone_piper
    members: [{monster: tomb_warden}, {monster: bone_archer}]
    rounds: 3
    from_depth: 10
    to_depth: 12

  # The Comb
  tunnelling_gang:
    description: Rams that go wherever the herald says, into lava if need be.
    leader: brood_herald
    members: {monster: brood_ram, count: 2}
    from_depth: 13
    to_depth: 17
  picket:
    description: Acid softens you for the soldiers, and the first to die enrages the other.
    leader: spitter
    members: {monster: soldier, count: 2}
    rounds: 3
    from_depth: 14
    to_depth: 17
  creche:
    description: The nurse seals up whatever you wound, while the nymphs close the ring.
    leader: nurse
    members: [{monster: brood_ram}, {monster: nymph, count: 3}]
    from_depth: 13
    to_depth: 16
    frequency: 7
  siege_train:
    description: Wax holds you for a blow and a jet of fire that you could otherwise stroll out of.
    leader: waxwright
    members: [{monster: hulk}, {monster: bombardier}]
    from_depth: 13
    to_depth: 17
