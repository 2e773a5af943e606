# A talisman works while it is carried. Each changes a rule, and has a price. Every region offers three,
# of which one may be taken, and shops sell those that the run does not offer.
items:
  # The dead and the living, mistaken for you
  dead_mans_boots:
    name: Dead Man's Boots
    description: >-
      When you kill, hunters mistake the corpse for you and strike at it. The boots creak.
    type: talisman
    glyph: "]"
    color: brown
    price: 140
    noise: 3
    stealth: -15
    reactions:
      - {on: killed, effects: {does: mislead, on: foes, radius: 6}}

  cuckoos_egg:
    name: Cuckoo's Egg
    description: >-
      When you hit a foe, hunters may mistake it for you. You strike gently, so as not to break the
      egg.
    type: talisman
    glyph: "]"
    color: sky
    price: 140
    power: -1
    aim: -1
    reactions:
      - {on: hit, chance: 35, effects: {does: mislead, on: foes, radius: 4}}

  borrowed_face:
    name: Borrowed Face
    description: >-
      When you feint, the hunter's friends turn on it. Your abilities come back more slowly.
    type: talisman
    glyph: "]"
    color: pink
    price: 140
    focus: -25
    reactions:
      - {on: feinted, effects: {does: target, on: foes, around: target, radius: 3}}

  scapegoats_horn:
    name: Scapegoat's Horn
    description: Whoever hurts you may be mistaken for you. The horn sounds when that happens.
    type: talisman
    glyph: "]"
    color: bone
    price: 140
    reactions:
      - on: hurt
        chance: 30
        within: 2
        effects:
          - {does: mislead, on: foes, radius: 4}
          - {does: noise, amount: 12, on: self}

  # Dulling
  dunces_bell:
    name: Dunce's Bell
    description: >-
      Your hits may dull a mind. Whenever you dull one, the bell dulls its neighbours too, and is
      heard far off.
    type: talisman
    glyph: "]"
    color: amber
    price: 140
    reactions:
      - {on: hit, chance: 15, effects: {does: status, status: dulled, amount: 6}}
      - on: dulled
        effects:
          - {does: status, status: dulled, amount: 6, on: foes, around: target, radius: 3}
          - {does: noise, amount: 12}

  levellers_rule:
    name: Leveller's Rule
    description: Your hits dull the quick-witted, but may make the slow-witted cleverer.
    type: talisman
    glyph: "]"
    color: steel
    price: 140
    reactions:
      - {on: hit, mind: quick, effects: {does: status, status: dulled, amount: 8}}
      - {on: hit, mind: slow, chance: 20, effects: {does: status, status: drilled, amount: 5}}

  poppy_crown:
    name: Poppy Crown
    description: >-
      A foe that notices you may think it a dream, and be dulled. You are a little drowsy yourself.
    type: talisman
    glyph: "]"
    color: red
    price: 140
    accuracy: -8
    evasion: -5
    reactions:
      - {on: noticed, chance: 60, effects: {does: status, status: dulled, amount: 10}}

  ox_goad:
    name: Ox Goad
    description: >-
      Your hits hurt the slow-witted more, but a quick-witted foe that hurts you finds your weak
      spots.
    type: talisman
    glyph: "]"
    color: clay
    price: 140
    reactions:
      - {on: hit, mind: slow, chance: 50, effects: {does: harm, amount: 1d4}}
      - {on: hurt, mind: quick, effects: {does: status, status: marked, amount: 3, on: self}}

  # Footwork
  matadors_rag:
    name: Matador's Rag
    description: >-
      A hunter that misses beside you runs onto your weapon. The rag makes you easy to notice.
    type: talisman
    glyph: "]"
    color: red
    price: 140
    stealth: -40
    evasion: -6
    reactions:
      - {on: outwitted, within: 2, effects: {does: strike, amount: 50}}

  hares_foot:
    name: Hare's Foot
    description: A hunter's miss may make you quick. You are as thin-skinned as a hare.
    type: talisman
    glyph: "]"
    color: dust
    price: 140
    armour: -2
    reactions:
      - {on: outwitted, chance: 65, effects: {does: status, status: hasted, amount: 2, on: self}}

  liars_tongue:
    name: Liar's Tongue
    description: A hunter's miss may ready all your abilities. Otherwise they are slow to return.
    type: talisman
    glyph: "]"
    color: pink
    price: 140
    focus: -20
    reactions:
      - {on: outwitted, chance: 15, effects: {does: recharge, amount: 0, on: self}}

  fools_bauble:
    name: Fool's Bauble
    description: >-
      A hunter that misses may turn on its friends. One that hits you may fly into a fury.
    type: talisman
    glyph: "]"
    color: lime
    price: 140
    reactions:
      - {on: outwitted, chance: 35, effects: {does: status, status: maddened, amount: 5}}
      - {on: hurt, within: 1, chance: 25, effects: {does: status, status: furious, amount: 3}}

  thiefs_censer:
    name: Thief's Censer
    description: >-
      Each feint leaves you in smoke, so that the hunter stays fooled. Your eyes never stop
      watering.
    type: talisman
    glyph: "]"
    color: grey
    price: 140
    accuracy: -6
    light: -1
    reactions:
      - {on: feinted, effects: {does: cloud, cloud: smoke, amount: 4, radius: 1, on: self}}

  # Ambushes
  sleepwalkers_cap:
    name: Sleepwalker's Cap
    description: >-
      An ambush may put the victim's neighbours to sleep. In a fair fight you are half asleep too.
    type: talisman
    glyph: "]"
    color: blue
    price: 140
    accuracy: -14
    reactions:
      - on: ambushed
        effects: {does: lull, on: foes, around: target, radius: 2, chance: 30, unless: steadfast}

  glass_splinter:
    name: Glass Splinter
    description: Your ambushes cut deeper. Any wound may drive it into you.
    type: talisman
    glyph: "]"
    color: white
    price: 140
    backstab: 1
    reactions:
      - on: hurt
        within: 10
        chance: 30
        effects: {does: status, status: bleeding, amount: 3, on: self}

  turncoats_button:
    name: Turncoat's Button
    description: What lives through your ambush may change sides. You hold back, to let it live.
    type: talisman
    glyph: "]"
    color: green
    price: 140
    power: -2
    aim: -2
    reactions:
      - {on: ambushed, chance: 30, effects: {does: status, status: charmed, amount: 10}}

  tick_in_amber:
    name: Tick in Amber
    description: An ambush heals you. Whatever notices you smells blood, and is enraged.
    type: talisman
    glyph: "]"
    color: amber
    price: 140
    reactions:
      - {on: ambushed, effects: {does: heal, amount: 2, on: self}}
      - {on: noticed, effects: {does: status, status: furious, amount: 6}}

  # Kills
  magpies_skull:
    name: Magpie's Skull
    description: >-
      A kill grants you a boon that depends on what the victim was doing. Your abilities come back
      more slowly.
    type: talisman
    glyph: "]"
    color: white
    price: 140
    focus: -30
    reactions:
      - {on: killed, mind: closing, effects: {does: status, status: furious, amount: 4, on: self}}
      - {on: killed, mind: kiting, effects: {does: status, status: steady, amount: 10, on: self}}
      - {on: killed, mind: fleeing, effects: {does: status, status: hasted, amount: 4, on: self}}
      - {on: killed, mind: idle, effects: {does: status, status: invisible, amount: 5, on: self}}

  regicides_coin:
    name: Regicide's Coin
    description: >-
      Kill a leader, and its squad fights over who is next. Any kill may make the foes near you
      cleverer.
    type: talisman
    glyph: "]"
    color: gold
    price: 140
    reactions:
      - on: killed
        mind: leading
        effects: {does: status, status: maddened, amount: 8, on: foes, around: target, radius: 6}
      - on: killed
        effects: {does: status, status: drilled, amount: 6, on: foes, radius: 4, chance: 50}

  wolfs_tooth:
    name: Wolf's Tooth
    description: You howl over each kill. Those near may run, and those far off come to see.
    type: talisman
    glyph: "]"
    color: bone
    price: 140
    reactions:
      - on: killed
        effects:
          - {does: flee, amount: 4, on: foes, radius: 4, chance: 50, unless: steadfast}
          - {does: noise, amount: 14, on: self}

  corpse_candle:
    name: Corpse Candle
    description: >-
      What you kill may get up as a phantom of you. Each one that rises hurries the alarm.
    type: talisman
    glyph: "]"
    color: violet
    price: 140
    reactions:
      - on: killed
        chance: 35
        effects:
          - {does: summon, monster: phantom, amount: 1}
          - {does: unrest, amount: 40}

  salamanders_heart:
    name: Salamander's Heart
    description: Fire spares you, and your kills burn where they fall. You glow.
    type: talisman
    glyph: "]"
    color: orange
    price: 140
    conditions: fireproof
    stealth: -35
    reactions:
      - {on: killed, effects: {does: cloud, cloud: fire, amount: 3, radius: 0}}

  # Being seen, and the alarm
  third_eye:
    name: Third Eye
    description: >-
      You sense minds through walls. A foe that notices you may read yours, and grow cleverer.
    type: talisman
    glyph: "]"
    color: teal
    price: 140
    conditions: telepathic
    reactions:
      - {on: noticed, chance: 50, effects: {does: status, status: inspired, amount: 5}}

  gorgons_scale:
    name: Gorgon's Scale
    description: A foe that notices you may freeze. The stone is spreading up your arm.
    type: talisman
    glyph: "]"
    color: moss
    price: 140
    evasion: -10
    noise: 2
    reactions:
      - {on: noticed, chance: 40, effects: {does: status, status: frozen, amount: 4}}

  burglars_lamp:
    name: Burglar's Lamp
    description: >-
      You arrive knowing each level and its patrols, and the level knows that you have come.
    type: talisman
    glyph: "]"
    color: amber
    price: 140
    reactions:
      - on: arrived
        effects:
          - {does: reveal, on: self}
          - {does: chart}
          - {does: unrest, amount: 250}

  sextons_spade:
    name: Sexton's Spade
    description: >-
      You bury each kill, which slows the alarm. The spade clanks on the stairs, which hurries the
      alarm.
    type: talisman
    glyph: "]"
    color: grey
    price: 140
    reactions:
      - {on: killed, effects: {does: calm, amount: 35}}
      - {on: arrived, effects: {does: unrest, amount: 250}}

  gag_knot:
    name: Gag Knot
    description: What you hit cannot cast, shout or lead. When you are hurt, it may silence you too.
    type: talisman
    glyph: "]"
    color: dust
    price: 140
    reactions:
      - {on: hit, effects: {does: status, status: silenced, amount: 5}}
      - on: hurt
        within: 10
        chance: 20
        effects: {does: status, status: silenced, amount: 2, on: self}

  widows_veil:
    name: Widow's Veil
    description: >-
      Whoever hurts you may be struck blind. The veil snags on your armour, and gets in your way.
    type: talisman
    glyph: "]"
    color: violet
    price: 140
    armour: -1
    evasion: -4
    reactions:
      - {on: hurt, within: 10, chance: 35, effects: {does: status, status: blind, amount: 3}}

  # Gold
  surgeons_purse:
    name: Surgeon's Purse
    description: It stitches your worst wounds, and takes its fee without asking.
    type: talisman
    glyph: "]"
    color: gold
    price: 140
    reactions:
      - on: hurt
        below_health: 40
        gold: 22
        says: The purse takes its fee.
        effects: {does: heal, amount: 5, on: self}

  gilded_tooth:
    name: Gilded Tooth
    description: Every hit does more damage, and costs you gold.
    type: talisman
    glyph: "]"
    color: gold
    price: 140
    reactions:
      - {on: hit, gold: 2, effects: {does: harm, amount: 1d3}}

  hangmans_wage:
    name: Hangman's Wage
    description: Each kill pays, and word of it gets about.
    type: talisman
    glyph: "]"
    color: rust
    price: 140
    reactions:
      - on: killed
        effects:
          - {does: give, item: gold, amount: 2d4}
          - {does: unrest, amount: 20}
