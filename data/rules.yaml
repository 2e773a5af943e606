# The numbers of the game itself. Times are in game milliseconds; a turn is 250.
rules:
  premise: >
    Every seventeen years the Brood climbs out of the ground. Go down seventeen
    depths, take the Queen's Shell before it does, and carry it to daylight.
  victory: You climb into the sun with the Shell. Below you, the Brood falls silent.
  hero_name: Wren
  default_class: brawler
  daily_mode: short
  depths: 18
  prize_depth: 17
  hero_faction: delvers
  bribed_faction: bribed
  fire: fire
  prize: queens_shell
  stairs_down: stairs_down
  stairs_up: stairs_up
  stairs_last: sealed_shaft
  stairs_closed: fallen_stairs
  way_out: way_out

  sight: 9
  light: 3
  dark_sight: 2
  trap_notice: 45
  missile_ms: 10
  fall_damage: 2d4
  fire_turns: 1d3+3
  throw_range: 7
  missile_survival: 75
  # There is no hunger unless `food` is set, to the turns of it that the hero begins with.
  food_max: 3600
  hungry_below: 300
  heal_turns: 160
  level_experience: 9
  depth_experience: 38
  kill_experience: 20
  flee_turns: 12
  monster_heal_turns: 60
  monster_peace_turns: 12
  door_blows: 5
  dull_proof_turns: 16
  summon_turns: 60
  teleport_range: 30
  party_squads: 32

  # Exploring a level takes about 400 turns. Corpses and fetched help count as turns too.
  alarm_turns: 250
  alarm_corpse: 15
  alarm_fetch: 50
  alarm_quickens: 3
  alarm_searches: 4
  alarm_breaks: 5
  search_turns: 50
  boss_turns: 200
  searchers: [goblin, harpooner, tapper, ghoul, thief_taker, soldier]
  breakers: [ogre, troll, tomb_warden, hulk]

  # Loudness is in cells, by the shortest way round walls.
  noise_turns: 20
  fight_noise: 5
  door_noise: 4
  thrown_noise: 7

  # Stains, from colors.yaml.
  blood: blood
  scorch: soot

  # A batch of plans is adopted this long after its snapshot.
  due_ms: 100
  horde_due_ms: 200
  horde_size: 2000
  # A thought is bounded in work, never in time. On an ordinary level these do not bite.
  shared_fields: 8
  lone_search_cells: 256
  batch_search_cells: 400000

# Each bucket has a worker thread. The periods are prime, so that they drift apart.
buckets:
  ai-0: {min_iq: 130, period_ms: 251}
  ai-1: {min_iq: 100, period_ms: 499}
  ai-2: {min_iq: 70, period_ms: 997}
  ai-3: {min_iq: 0, period_ms: 1999}
