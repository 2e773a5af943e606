# What perks teach. A cooldown is in turns, before focus shortens it.
abilities:
  # Every class has this one, through a perk that gives it that class's manner.
  feint:
    name: Feint
    description: >-
      Make a hunter believe that you are in another cell, until it next thinks or is attacked. It
      strikes whatever is there. The cleverest see through it while they see you.
    says: You feint.
    at: belief
    range: 4
    cooldown: 60
    charges: 3
    effects: {does: feint}

  # The Shell teaches this one.
  beckon:
    name: Beckon
    description: >-
      Every foe within 20 cells believes that you are where you point, and rushes there. Send them
      aside and go round. One that you wound or stand in the way of knows better.
    says: You lift the Shell, and it sings from somewhere else.
    at: cell
    range: 9
    cooldown: 20
    charges: 3
    needs: queens_shell
    effects: {does: sway, amount: 14}

  # Brawler
  charge:
    name: Charge
    description: Leap at a foe, and strike all those that you land beside. They may strike back.
    says: You charge.
    at: monster
    range: 5
    cooldown: 14
    effects:
      - {does: leap}
      - {does: strike, amount: 120, on: foes, radius: 1}
      - {does: stagger, amount: 150, on: foes, radius: 1}

  heave:
    name: Heave
    description: >-
      Throw a foe four cells, into whatever is there. It loses a blow marked "winds up!". If it stays
      beside you, it may still strike.
    says: You heave.
    at: monster
    range: 1
    cooldown: 12
    effects:
      - {does: strike, amount: 80}
      - {does: stagger, amount: 400}
      - {does: shove, amount: 4}

  whirlwind:
    name: Whirlwind
    description: Strike every foe beside you hard, and drive them back a step.
    says: You whirl.
    cooldown: 14
    effects:
      - {does: strike, amount: 150, on: foes, radius: 1}
      - {does: shove, amount: 1, on: foes, radius: 1}

  war_cry:
    name: War Cry
    description: Weaken the foes near you, and scatter some. The whole neighbourhood hears.
    says: You roar.
    cooldown: 35
    effects:
      - {does: status, status: weakened, amount: 10, on: foes, radius: 4}
      - {does: flee, amount: 4, on: foes, radius: 4, chance: 50, unless: steadfast}
      - {does: noise, amount: 16, on: self}

  second_wind:
    name: Second Wind
    description: Shake off what ails you, and mend for ten turns.
    says: You find your second wind.
    cooldown: 90
    effects:
      - {does: cure}
      - {does: status, status: mending, amount: 10}

  earthshaker:
    name: Earthshaker
    description: Stamp, and stun every foe within two cells.
    says: You stamp, and the floor jumps.
    cooldown: 35
    effects:
      - {does: harm, amount: 2d6, on: foes, radius: 2}
      - {does: status, status: stunned, amount: 3, on: foes, radius: 2}
      - {does: noise, amount: 14, on: self}

  red_mist:
    name: Red Mist
    description: For eight turns you hit harder, and your blows heal you by half their damage.
    says: The red mist comes down.
    cooldown: 80
    effects:
      - {does: status, status: furious, amount: 8}
      - {does: status, status: bloodthirsty, amount: 8}

  # Archer
  pinning_shot:
    name: Pinning Shot
    description: A shot that needs no arrow, and holds its target in place for four turns.
    says: You shoot low.
    at: monster
    range: 8
    cooldown: 12
    effects:
      - {does: shoot, amount: 100}
      - {does: status, status: held, amount: 4}

  vault:
    name: Vault
    description: Leap up to four cells, over foes, water or a drop.
    says: You vault.
    at: cell
    range: 4
    cooldown: 16
    effects: {does: leap}

  volley:
    name: Volley
    description: Shoot once at every foe in view, without using arrows.
    says: You loose a volley.
    cooldown: 25
    effects: {does: shoot, amount: 90, on: foes, radius: 8}

  set_snare:
    name: Set Snare
    description: Set a snare that wounds and holds the first foe to step in it.
    says: You set a snare.
    at: cell
    range: 3
    cooldown: 25
    effects: {does: trap, trap: hunters_snare}

  falconer:
    name: Falconer
    description: Call a hawk, which goes for the eyes, and stays for 60 turns.
    says: You whistle.
    cooldown: 200
    effects: {does: summon, monster: hawk, amount: 1, on: self}

  piercing_shot:
    name: Piercing Shot
    description: Wound every foe in line, whatever its armour, and spoil that armour.
    says: You shoot clean through.
    at: cell
    range: 9
    cooldown: 14
    effects:
      - {does: harm, amount: 3d6, on: foes, around: line}
      - {does: status, status: corroded, amount: 8, on: foes, around: line}

  take_aim:
    name: Take Aim
    description: Your shots do 4 more damage for twelve turns, or until you are hurt.
    says: You breathe out.
    cooldown: 35
    effects: {does: status, status: steady, amount: 12}

  fire_arrow:
    name: Fire Arrow
    description: A shot that sets fire to the ground round its target.
    says: You loose a burning arrow.
    at: cell
    range: 8
    cooldown: 25
    effects:
      - {does: shoot, amount: 100}
      - {does: cloud, cloud: fire, amount: 4, radius: 1}

  fletcher:
    name: Fletcher
    description: Make a handful of arrows, which fall at your feet.
    says: You whittle and fletch.
    cooldown: 200
    effects: {does: give, item: arrow, amount: 1d4+5, on: self}

  # Sneak
  vanish:
    name: Vanish
    description: >-
      Foes near you forget you, and you are invisible for eight turns or until you attack.
    says: You are not there.
    cooldown: 35
    effects:
      - {does: status, status: invisible, amount: 8}
      - {does: forget, on: foes, radius: 8}

  throw_voice:
    name: Throw Voice
    description: Make a noise somewhere else. Whatever goes to look has its back to you.
    says: Your voice comes from over there.
    at: cell
    range: 9
    cooldown: 8
    effects: {does: noise, amount: 9}

  shadowstep:
    name: Shadowstep
    description: Cross up to six cells at once, and stay unseen for a moment after.
    says: You step through the shadows.
    at: cell
    range: 6
    cooldown: 20
    effects:
      - {does: leap}
      - {does: status, status: invisible, amount: 3, on: self}

  sleeping_dust:
    name: Sleeping Dust
    description: Put one foe within two cells to sleep.
    says: You blow a pinch of dust.
    at: monster
    range: 2
    cooldown: 30
    effects:
      - {does: lull, unless: steadfast}
      - {does: status, status: slowed, amount: 4}

  envenom:
    name: Envenom
    description: For fifteen turns every hit poisons and weakens.
    says: You wet your blade.
    cooldown: 45
    effects: {does: status, status: envenomed, amount: 15}

  powder_trap:
    name: Powder Trap
    description: Bury a charge that blasts the first foe to step on it, and all beside it.
    says: You bury a charge.
    at: cell
    range: 3
    cooldown: 40
    effects: {does: trap, trap: buried_powder}

  tumble:
    name: Tumble
    description: Change places with a foe beside you, and be very hard to hit for five turns.
    says: You tumble past.
    at: monster
    range: 1
    cooldown: 16
    effects:
      - {does: swap}
      - {does: status, status: elusive, amount: 5, on: self}

  # Mentalist
  mind_lash:
    name: Mind Lash
    description: >-
      Strike a sure blow from six cells away, with the force of your weapon, and dull the mind
      that it hits.
    says: You lash out with a thought.
    at: monster
    range: 6
    cooldown: 9
    effects:
      - {does: strike, amount: 100}
      - {does: status, status: dulled, amount: 8}

  beguile:
    name: Beguile
    description: >-
      One monster fights for you for twelve turns. Bosses and other steadfast monsters are immune.
    says: You speak as an old friend.
    at: monster
    range: 6
    cooldown: 110
    effects: {does: status, status: charmed, amount: 12}

  scapegoat:
    name: Scapegoat
    description: All the foes near one monster turn on it.
    says: You point out whose fault it is.
    at: monster
    range: 8
    cooldown: 45
    effects: {does: target, on: foes, around: target, radius: 5}

  stupefy:
    name: Stupefy
    description: Dull and slow every foe within two cells of a spot.
    says: You let the fog in.
    at: cell
    range: 8
    cooldown: 25
    effects:
      - {does: status, status: dulled, amount: 20, on: foes, around: target, radius: 2}
      - {does: status, status: slowed, amount: 6, on: foes, around: target, radius: 2}

  phantom_self:
    name: Phantom
    description: >-
      Put a phantom of yourself somewhere. Foes near it lose track of you, and fight it.
    says: You imagine yourself over there.
    at: cell
    range: 6
    cooldown: 60
    effects:
      - {does: summon, monster: phantom, amount: 1}
      - {does: forget, on: foes, around: target, radius: 3}

  slumber:
    name: Slumber
    description: >-
      Put a foe, and those beside it, to sleep. A sleeper takes double damage from a weapon or from
      Mind Lash.
    says: You think of warm beds.
    at: monster
    range: 6
    cooldown: 35
    effects: {does: lull, on: foes, around: target, radius: 1, unless: steadfast}

  brainstorm:
    name: Brainstorm
    description: Strike and confuse every foe within four cells.
    says: You think very loudly.
    cooldown: 30
    effects:
      - {does: strike, amount: 100, on: foes, radius: 4}
      - {does: status, status: confused, amount: 5, on: foes, radius: 4}

  transpose:
    name: Transpose
    description: Change places with any monster in view, and leave it reeling.
    says: You trade points of view.
    at: monster
    range: 9
    cooldown: 18
    effects:
      - {does: swap}
      - {does: stagger, amount: 500}

  hush:
    name: Hush
    description: Silence the foes round a spot, and spoil whatever they were winding up.
    says: You take their words away.
    at: cell
    range: 9
    cooldown: 25
    effects:
      - {does: status, status: silenced, amount: 12, on: foes, around: target, radius: 2}
      - {does: stagger, amount: 250, on: foes, around: target, radius: 2}

# Only the hero sets these.
traps:
  hunters_snare:
    name: hunter's snare
    description: Wounds and holds the first foe to step in it.
    glyph: "^"
    color: green
    says: A snare whips tight.
    effects:
      - {does: harm, amount: 2d6}
      - {does: status, status: held, amount: 6}
    frequency: 0

  strewn_caltrops:
    name: scatter of caltrops
    description: Lames the first foe to step on it.
    glyph: "^"
    color: steel
    says: Caltrops crunch underfoot.
    effects:
      - {does: harm, amount: 1d4}
      - {does: status, status: slowed, amount: 15}
      - {does: status, status: bleeding, amount: 5}
    frequency: 0

  buried_powder:
    name: powder charge
    description: Blasts the first foe to step on it, and all foes beside it.
    glyph: "^"
    color: red
    says: The floor erupts.
    effects:
      - {does: harm, amount: 4d6, on: foes, around: target, radius: 1}
      - {does: status, status: stunned, amount: 2, on: foes, around: target, radius: 1}
      - {does: noise, amount: 14}
    frequency: 0
