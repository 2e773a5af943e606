# A class starts with its gifts, and is offered three of its perks at each new level. The perks and
# the abilities that they teach are in perks.yaml and abilities.yaml.
classes:
  brawler:
    name: Brawler
    description: >-
      Wades in. Charges across a room, throws foes into whatever lies behind them, and is best when surrounded.
    hp: 44
    hp_per_level: 6
    accuracy: 84
    evasion: 5
    levels_per_power: 3
    damage: 1d4
    kit:
      - item: cudgel
      - item: leather_armour
      - item: stone
        count: 4
      - item: potion_of_healing
      - item: ration
    gifts: [charge, heave, taunt]
    perks:
      [whirlwind, war_cry, second_wind, earthshaker, red_mist, toughness, heavy_hands, thick_hide,
       cleave, payback, last_stand, bloodlust, skull_ringer, spiked_knuckles, immovable,
       terrible_aspect, battle_rhythm]

  archer:
    name: Archer
    description: >-
      Keeps foes at a distance. Pins one foe, vaults away from the next, and makes them pay for
      every step.
    hp: 31
    hp_per_level: 6
    accuracy: 90
    evasion: 16
    levels_per_power: 3
    kit:
      - item: short_bow
      - item: arrow
        count: 40
      - item: short_sword
      - item: leather_armour
      - item: potion_of_healing
      - item: ration
    gifts: [pinning_shot, vault, ranging_shot]
    perks:
      [volley, set_snare, falconer, piercing_shot, take_aim, fire_arrow, fletcher, strong_draw,
       keen_eye, light_feet, toughness, barbed_heads, point_blank, twin_shot, hunters_mark,
       skirmisher, night_eyes]

  sneak:
    name: Sneak
    description: >-
      Goes unseen. Draws a patrol off with a noise, kills what has not noticed, and vanishes when
      that goes wrong.
    hp: 37
    hp_per_level: 5
    accuracy: 90
    evasion: 20
    levels_per_power: 2
    kit:
      - item: dagger
      - item: felt_cloak
      - item: dart
        count: 8
      - item: smoke_pot
      - item: potion_of_healing
      - item: ration
    gifts: [vanish, throw_voice, false_step]
    perks:
      [shadowstep, sleeping_dust, envenom, powder_trap, tumble, soft_soles, assassin, light_feet,
       toughness, fade, cutpurse, hamstring, slippery, night_eyes, adrenaline, dirty_fighter,
       sixth_sense]

  mentalist:
    name: Mentalist
    description: >-
      Works on minds. Strikes from afar and leaves a foe stupid, then turns the strongest in the
      room against the rest.
    hp: 36
    hp_per_level: 2
    accuracy: 84
    evasion: 10
    levels_per_power: 3
    kit:
      - item: quarterstaff
      - item: scholars_robe
      - item: scroll_of_stupor
      - item: potion_of_healing
      - item: ration
    gifts: [mind_lash, beguile, suggestion]
    perks:
      [scapegoat, stupefy, phantom_self, slumber, brainstorm, transpose, hush, concentration,
       iron_will, premonition, toughness, sixth_sense, backlash, mind_eater, contagion,
       fresh_thought, puppeteer]
