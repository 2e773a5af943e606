# What a hero can choose on gaining a level. Each rank of a perk adds its numbers again, and gives
# its reactions another chance.
perks:
  # No class offers this one. The Shell teaches it.
  beckon:
    name: Beckon
    description: While you carry the Shell, the Brood goes where you point.
    ability: beckon

  # Each class's feint
  taunt:
    name: Taunt
    description: >-
      Your feint enrages the hunter, so that it does more damage to whoever it mistakes for you.
    ability: feint
    reactions:
      - {on: feinted, effects: {does: status, status: furious, amount: 4}}

  ranging_shot:
    name: Ranging Shot
    description: Your feint also marks the hunter, which makes it easier to hit and to hurt.
    ability: feint
    reactions:
      - {on: feinted, effects: {does: status, status: marked, amount: 4}}

  false_step:
    name: False Step
    description: Your feint leaves you unseen for three turns, or until you attack.
    ability: feint
    reactions:
      - {on: feinted, effects: {does: status, status: invisible, amount: 3, on: self}}

  suggestion:
    name: Suggestion
    description: Your feint also dulls the hunter, so that it stays fooled for longer.
    ability: feint
    reactions:
      - {on: feinted, effects: {does: status, status: dulled, amount: 5}}

  # Those that teach an ability
  charge:
    name: Charge
    description: Leap at a foe, and strike all those that you land beside. They may strike back.
    ability: charge

  heave:
    name: Heave
    description: >-
      Throw a foe four cells, into whatever is there. It loses a blow marked "winds up!". If it stays
      beside you, it may still strike.
    ability: heave

  whirlwind:
    name: Whirlwind
    description: Strike every foe beside you hard, and drive them back a step.
    ability: whirlwind

  war_cry:
    name: War Cry
    description: Weaken the foes near you, and scatter some. The whole neighbourhood hears.
    ability: war_cry

  second_wind:
    name: Second Wind
    description: Shake off what ails you, and mend for ten turns.
    ability: second_wind
    from_level: 3

  earthshaker:
    name: Earthshaker
    description: Stamp, and stun every foe within two cells.
    ability: earthshaker
    from_level: 7

  red_mist:
    name: Red Mist
    description: For eight turns you hit harder, and your blows heal you by half their damage.
    ability: red_mist
    from_level: 9

  pinning_shot:
    name: Pinning Shot
    description: A shot that needs no arrow, and holds its target in place for four turns.
    ability: pinning_shot

  vault:
    name: Vault
    description: Leap up to four cells, over foes, water or a drop.
    ability: vault

  volley:
    name: Volley
    description: Shoot once at every foe in view, without using arrows.
    ability: volley
    from_level: 3

  set_snare:
    name: Set Snare
    description: Set a snare that wounds and holds the first foe to step in it.
    ability: set_snare

  falconer:
    name: Falconer
    description: Call a hawk, which goes for the eyes.
    ability: falconer
    from_level: 4

  piercing_shot:
    name: Piercing Shot
    description: Wound every foe in line, whatever its armour, and spoil that armour.
    ability: piercing_shot
    from_level: 6

  take_aim:
    name: Take Aim
    description: Your shots do 4 more damage for twelve turns, or until you are hurt.
    ability: take_aim

  fire_arrow:
    name: Fire Arrow
    description: A shot that sets fire to the ground round its target.
    ability: fire_arrow
    from_level: 5

  fletcher:
    name: Fletcher
    description: Make a handful of arrows, which fall at your feet.
    ability: fletcher

  vanish:
    name: Vanish
    description: >-
      Foes near you forget you, and you are invisible for eight turns or until you attack.
    ability: vanish

  throw_voice:
    name: Throw Voice
    description: Make a noise somewhere else. Whatever goes to look has its back to you.
    ability: throw_voice

  shadowstep:
    name: Shadowstep
    description: Cross up to six cells at once, and stay unseen for a moment after.
    ability: shadowstep

  sleeping_dust:
    name: Sleeping Dust
    description: Put one foe within two cells to sleep.
    ability: sleeping_dust
    from_level: 3

  envenom:
    name: Envenom
    description: For fifteen turns every hit poisons and weakens.
    ability: envenom
    reactions:
      - on: hit
        has: envenomed
        effects:
          - {does: status, status: poisoned, amount: 8}
          - {does: status, status: weakened, amount: 4}

  powder_trap:
    name: Powder Trap
    description: Bury a charge that blasts the first foe to step on it, and all beside it.
    ability: powder_trap
    from_level: 6

  tumble:
    name: Tumble
    description: Change places with a foe beside you, and be very hard to hit for five turns.
    ability: tumble
    from_level: 4

  mind_lash:
    name: Mind Lash
    description: >-
      Strike a sure blow from six cells away, with the force of your weapon, and dull the mind
      that it hits.
    ability: mind_lash

  beguile:
    name: Beguile
    description: >-
      One monster fights for you for twelve turns. Bosses and other steadfast monsters are immune.
    ability: beguile

  scapegoat:
    name: Scapegoat
    description: All the foes near one monster turn on it.
    ability: scapegoat
    from_level: 3

  stupefy:
    name: Stupefy
    description: Dull and slow every foe within two cells of a spot.
    ability: stupefy

  phantom_self:
    name: Phantom
    description: >-
      Put a phantom of yourself somewhere. Foes near it lose track of you, and fight it.
    ability: phantom_self

  slumber:
    name: Slumber
    description: >-
      Put a foe, and those beside it, to sleep. A sleeper takes double damage from a weapon or from
      Mind Lash.
    ability: slumber
    from_level: 4

  brainstorm:
    name: Brainstorm
    description: Strike and confuse every foe within four cells.
    ability: brainstorm
    from_level: 7

  transpose:
    name: Transpose
    description: Change places with any monster in view, and leave it reeling.
    ability: transpose
    from_level: 3

  hush:
    name: Hush
    description: Silence the foes round a spot, and spoil whatever they were winding up.
    ability: hush
    from_level: 5

  # Shared
  toughness:
    name: Toughness
    description: You have 11 more health, and the bulk makes you a little easier to hit.
    ranks: 4
    hp: 11
    evasion: -2

  light_feet:
    name: Light Feet
    description: You have 8 more evasion, but your blows do 1 less damage.
    ranks: 3
    evasion: 8
    power: -1

  night_eyes:
    name: Night Eyes
    description: You see in the dark as in the light, and are a little harder to notice.
    conditions: dark_sight
    light: 6
    stealth: 10

  sixth_sense:
    name: Sixth Sense
    description: You sense minds through walls, always.
    from_level: 6
    conditions: telepathic

  # Brawler
  heavy_hands:
    name: Heavy Hands
    description: Your blows do 2 more damage, and miss more often.
    ranks: 4
    power: 2
    accuracy: -4

  thick_hide:
    name: Thick Hide
    description: You have 2 more armour, but are easier to hit.
    ranks: 3
    armour: 2
    evasion: -6

  cleave:
    name: Cleave
    description: When you kill a foe beside you, you also strike every other foe beside you.
    from_level: 3
    reactions:
      - on: killed
        within: 1
        effects: {does: strike, amount: 70, on: foes, radius: 1}

  payback:
    name: Payback
    description: One time in five, you strike back at once when a blow hurts you.
    ranks: 2
    from_level: 4
    reactions:
      - on: hurt
        within: 1
        chance: 20
        says: You hit back.
        effects: {does: strike, amount: 80}

  last_stand:
    name: Last Stand
    description: >-
      A wound that leaves you under a third of your health turns your skin to stone for a moment.
    from_level: 5
    reactions:
      - on: hurt
        below_health: 33
        within: 10
        effects: {does: status, status: stoneskin, amount: 3, on: self}

  bloodlust:
    name: Bloodlust
    description: Each kill close by heals you a little.
    ranks: 2
    from_level: 3
    reactions:
      - on: killed
        within: 2
        effects: {does: heal, amount: 3, on: self}

  skull_ringer:
    name: Skull Ringer
    description: One blow in four knocks the wits out of a foe, and confuses it.
    reactions:
      - on: hit
        within: 2
        chance: 25
        effects:
          - {does: status, status: dulled, amount: 10}
          - {does: status, status: confused, amount: 3}

  spiked_knuckles:
    name: Bristling
    description: Whatever strikes you takes 3 damage, but you are easier to hit.
    ranks: 2
    thorns: 3
    evasion: -4

  immovable:
    name: Unstoppable
    description: Nothing can stun, frighten, charm, web or hold you, and you have 4 more health.
    from_level: 5
    hp: 4
    conditions: [steadfast, nimble]

  terrible_aspect:
    name: Terrible Aspect
    description: When you kill, each foe near you may turn and run.
    from_level: 6
    needs: war_cry
    reactions:
      - on: killed
        effects: {does: flee, amount: 4, on: foes, radius: 3, chance: 40, unless: steadfast}

  battle_rhythm:
    name: Battle Rhythm
    description: >-
      Abilities come back a quarter sooner, but you count the beat aloud, and are easier to notice.
    ranks: 2
    from_level: 4
    focus: 25
    stealth: -10
    noise: 1

  # Archer
  strong_draw:
    name: Strong Draw
    description: Your shots and throws do 2 more damage, but go wide more often.
    ranks: 3
    aim: 2
    accuracy: -5

  keen_eye:
    name: Keen Eye
    description: >-
      You have 12 more accuracy, and see further in the dark. You stand still to do it, and are
      easier to hit.
    ranks: 2
    accuracy: 12
    light: 1
    evasion: -3

  barbed_heads:
    name: Barbed Heads
    description: Half of your hits leave a foe bleeding.
    reactions:
      - on: hit
        chance: 50
        effects: {does: status, status: bleeding, amount: 5}

  point_blank:
    name: Point Blank
    description: A hit on a foe within two cells often throws it back two more.
    from_level: 3
    reactions:
      - on: hit
        within: 2
        chance: 60
        effects: {does: shove, amount: 2}

  twin_shot:
    name: Twin Shot
    description: One hit in six is followed by a free shot.
    ranks: 2
    from_level: 6
    reactions:
      - on: hit
        chance: 17
        effects: {does: shoot, amount: 100}

  hunters_mark:
    name: Hunter's Mark
    description: What you hit is marked, and is much easier to hit and to hurt for a few turns.
    from_level: 5
    reactions:
      - on: hit
        effects: {does: status, status: marked, amount: 4}

  skirmisher:
    name: Skirmisher
    description: A blow that lands on you may lend you a burst of speed.
    from_level: 4
    needs: light_feet
    reactions:
      - on: hurt
        within: 1
        chance: 35
        effects: {does: status, status: hasted, amount: 2, on: self}

  # Sneak
  soft_soles:
    name: Soft Soles
    description: >-
      You are much harder to notice, and quieter. You shade your lamp for it, and see less in the
      dark.
    ranks: 2
    stealth: 22
    noise: -1
    light: -1

  assassin:
    name: Assassin
    description: Your ambushes hit harder, and every blow does 2 more damage. You miss more often.
    ranks: 4
    backstab: 1
    power: 2
    accuracy: -5

  fade:
    name: Fade
    description: Each kill at arm's length leaves you invisible for four turns.
    from_level: 4
    reactions:
      - on: killed
        within: 1
        effects: {does: status, status: invisible, amount: 4, on: self}

  cutpurse:
    name: Cutpurse
    description: >-
      Those that you kill at arm's length often drop gold, and now and then a knife to throw.
    reactions:
      - on: killed
        within: 1
        effects:
          - {does: give, item: gold, amount: 2d8, chance: 50}
          - {does: give, item: throwing_knife, amount: 1, chance: 15}

  hamstring:
    name: Hamstring
    description: Two hits in five slow a foe.
    reactions:
      - on: hit
        chance: 40
        effects: {does: status, status: slowed, amount: 4}

  slippery:
    name: Slippery
    description: >-
      No web or hand can hold you, and you are hard to hit just after a blow leaves you at half
      health or less.
    from_level: 3
    conditions: nimble
    reactions:
      - on: hurt
        below_health: 50
        within: 1
        effects: {does: status, status: elusive, amount: 2, on: self}

  adrenaline:
    name: Clean Getaway
    description: One kill in three readies all your abilities.
    from_level: 8
    needs: fade
    reactions:
      - on: killed
        chance: 33
        effects: {does: recharge, amount: 0, on: self}

  dirty_fighter:
    name: Dirty Fighter
    description: One blow in four blinds a foe.
    from_level: 3
    reactions:
      - on: hit
        within: 1
        chance: 25
        effects: {does: status, status: blind, amount: 4}

  # Mentalist
  concentration:
    name: Concentration
    description: Abilities come back a fifth sooner, but you are a little easier to hit.
    ranks: 3
    focus: 20
    evasion: -3

  iron_will:
    name: Force of Will
    description: >-
      Your blows, including Mind Lash, do 3 more damage, and abilities come back more slowly.
    ranks: 4
    power: 3
    focus: -8

  premonition:
    name: Premonition
    description: >-
      You see blows coming, and have 11 more evasion. You flinch, so your own blows do 1 less
      damage.
    ranks: 3
    evasion: 11
    power: -1

  backlash:
    name: Backlash
    description: Whatever hurts you, from however far, may be hurt and confused in turn.
    from_level: 3
    reactions:
      - on: hurt
        within: 10
        chance: 35
        says: Your pain goes back where it came from.
        effects:
          - {does: harm, amount: 2d4}
          - {does: status, status: confused, amount: 3}

  mind_eater:
    name: Mind Eater
    description: Your blows, including Mind Lash, heal you by 15% of their damage.
    ranks: 2
    from_level: 4
    leech: 15

  contagion:
    name: Contagion
    description: A kill may madden each foe near the victim.
    from_level: 6
    reactions:
      - on: killed
        effects:
          - {does: status, status: maddened, amount: 5, on: foes, around: target, radius: 2, chance: 50}

  fresh_thought:
    name: Fresh Thought
    description: One kill in four readies all your abilities.
    from_level: 8
    needs: concentration
    reactions:
      - on: killed
        chance: 25
        effects: {does: recharge, amount: 0, on: self}

  puppeteer:
    name: Puppeteer
    description: One hit in eight turns a foe to your side for a while.
    from_level: 7
    reactions:
      - on: hit
        chance: 12
        effects: {does: status, status: charmed, amount: 10}
