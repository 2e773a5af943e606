# Modes and challenges. A run's mode, and then its challenges, lay their `changes` over all the other
# data, as a mod would. They stack only while no two of them change the same field.
modes:
  full:
    name: Full run
    description: Seventeen depths, a boss every fourth, the Queen, and the Emergence. Allow an evening or two.

  short:
    name: Short run
    description: >-
      The Shell has been stolen, and lies only four depths down. Two bosses, a fork and a small
      Emergence, in about half an hour.
    changes:
      rules:
        depths: 5
        prize_depth: 4
        spans: [{from: 1, to: 1}, {from: 2, to: 4}, {from: 5, to: 6}, {from: 7, to: 8}, {from: 18, to: 18}]
        depth_experience: 105
      # These are at their best early, and a short run is all early.
      classes:
        brawler: {hp: 38}
        mentalist: {hp: 34}
        archer: {hp: 24, hp_per_level: 2, accuracy: 82, evasion: 12}
        sneak: {hp: 29, hp_per_level: 3}
      # The Shell's own level has a shop, so that the last gold can buy something for the way out.
      vaults:
        pedlars_blanket: {every: 2}
        armourer: {every: 2}
        apothecary: {every: 2}
        curio_dealer: {every: 2}
      regions:
        cellars:
          width: 53
          height: 25
          welcome: The Shell has been stolen, and has not gone far. Four depths down, something is ticking.
        cisterns: {from_depth: 3, width: 59, height: 27, squads: 3, monsters: 1d2+3}
        hive: {width: 65, height: 29}
        emergence:
          from_depth: 5
          width: 80
          height: 96
          patches:
            - {terrain: marsh, count: 4, size: 4d20+20}
            - {terrain: shallow_water, fringe: reeds, count: 3, size: 3d6}
          extras:
            - {types: [potion, scroll], count: 8}
          horde:
            - {monster: crawler, count: 660}
            - {monster: runner, count: 140}
            - {monster: hulk, count: 7}

challenges:
  candle:
    name: One candle
    description: You see four cells, and they see as far as ever. Peek, listen, and expect to be noticed first.
    changes:
      rules: {sight: 4, light: 2}

  echoes:
    name: Echoes
    description: A fight carries three times as far, and so does a door. Choose where you fight, or do not.
    changes:
      rules: {fight_noise: 15, door_noise: 12}

  hunger:
    name: Hunger
    description: You begin with 900 turns of food, and starve without it. A ration is no longer a spare potion.
    changes:
      rules: {food: 900}

  hunted:
    name: Hunted
    description: >-
      Searchers come from alarm 1, and the breaker of doors from 3. A boss that you leave alive is
      only 40 turns behind you. Take what is on the way, and leave the rest.
    changes:
      rules: {alarm_searches: 1, alarm_breaks: 3, boss_turns: 40}

  knitting:
    name: They mend
    description: >-
      A monster that goes three turns without a wound is whole again in six more. Finish what you
      start, one at a time.
    changes:
      rules: {monster_peace_turns: 3, monster_heal_turns: 6}

  one_way:
    name: No way back
    description: The stairs up open only for the Shell. What you arrive among, you stay among.
    changes:
      terrain:
        stairs_up: {key: queens_shell}

  scars:
    name: Open wounds
    description: Rest heals next to nothing. Potions, food and new levels are all the health that there is.
    changes:
      rules: {heal_turns: 10000}

  wits:
    name: Quick wits
    description: The slow-witted think twice as often. Sidestep late, for their beliefs do not keep.
    changes:
      buckets:
        ai-2: {period_ms: 503}
        ai-3: {period_ms: 997}
