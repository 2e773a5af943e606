# What a squad's clearing is laid with, so that every fight has something to use. A ground's trap is
# known from the start, and anything thrown onto it sets it off.
grounds:
  tinder:
    description: The squad stands in gas, at the end of a fuse of dry grass.
    terrain: dry_grass
    core: gas_pocket
    trap: ember_pot
    to_depth: 8
  deep_tinder:
    like: tinder
    core: firedamp_pocket
    from_depth: 9
    to_depth: 50

  pool:
    description: The squad stands in water, and so does a thunderstone. Keep your own feet dry.
    terrain: shallow_water
    trap: thunderstone
    from_depth: 2
    to_depth: 8
  deep_pool:
    like: pool
    trap: great_thunderstone
    from_depth: 9
    to_depth: 50

  cracks:
    description: The floor bears you and not the muscle. Stand so that a crack is between you.
    scattered: cracked_floor
    from_depth: 2
