# What unknown items look like. Each run deals them out afresh, and a few are left over.
items:
  murky_potion:
    name: murky potion
    description: Drink it, or see it shatter, to identify it.
    type: potion
    glyph: "!"
    color: dust
    guise: true
    price: 45
    frequency: 0
  crimson_potion: {like: murky_potion, name: crimson potion, color: red}
  fizzing_potion: {like: murky_potion, name: fizzing potion, color: lime}
  golden_potion: {like: murky_potion, name: golden potion, color: gold}
  smoky_potion: {like: murky_potion, name: smoky potion, color: grey}
  milky_potion: {like: murky_potion, name: milky potion, color: white}
  oily_potion: {like: murky_potion, name: oily potion, color: brown}
  violet_potion: {like: murky_potion, name: violet potion, color: violet}
  icy_potion: {like: murky_potion, name: icy potion, color: sky}
  inky_potion: {like: murky_potion, name: inky potion, color: blue}
  rosy_potion: {like: murky_potion, name: rosy potion, color: pink}
  tarry_potion: {like: murky_potion, name: tarry potion, color: rust}
  mossy_potion: {like: murky_potion, name: mossy potion, color: moss}
  briny_potion: {like: murky_potion, name: briny potion, color: teal}
  honeyed_potion: {like: murky_potion, name: honeyed potion, color: amber}
  silvery_potion: {like: murky_potion, name: silvery potion, color: steel}
  chalky_potion: {like: murky_potion, name: chalky potion, color: bone}
  glowing_potion: {like: murky_potion, name: glowing potion, color: orange}
  clotted_potion: {like: murky_potion, name: clotted potion, color: green}
  cloudy_potion: {like: murky_potion, name: cloudy potion, color: silt}

  singed_scroll:
    name: singed scroll
    description: Read it to identify it.
    type: scroll
    glyph: "?"
    color: orange
    guise: true
    price: 50
    frequency: 0
  mouldy_scroll: {like: singed_scroll, name: mouldy scroll, color: moss}
  gilded_scroll: {like: singed_scroll, name: gilded scroll, color: gold}
  tattered_scroll: {like: singed_scroll, name: tattered scroll, color: dust}
  bloodied_scroll: {like: singed_scroll, name: bloodied scroll, color: red}
  waxed_scroll: {like: singed_scroll, name: waxed scroll, color: amber}
  damp_scroll: {like: singed_scroll, name: damp scroll, color: teal}
  smudged_scroll: {like: singed_scroll, name: smudged scroll, color: grey}
  ribboned_scroll: {like: singed_scroll, name: ribboned scroll, color: pink}
  crisp_scroll: {like: singed_scroll, name: crisp scroll, color: white}
  nibbled_scroll: {like: singed_scroll, name: nibbled scroll, color: brown}
  sealed_scroll: {like: singed_scroll, name: sealed scroll, color: violet}
  faded_scroll: {like: singed_scroll, name: faded scroll, color: bone}
  blotted_scroll: {like: singed_scroll, name: blotted scroll, color: blue}
  grass_stained_scroll: {like: singed_scroll, name: grass-stained scroll, color: green}
  perfumed_scroll: {like: singed_scroll, name: perfumed scroll, color: sky}
  scribbled_scroll: {like: singed_scroll, name: scribbled scroll, color: steel}
  stitched_scroll: {like: singed_scroll, name: stitched scroll, color: rust}

  willow_wand:
    name: willow wand
    description: Zap it at something to identify it.
    type: wand
    glyph: "-"
    color: green
    guise: true
    price: 120
    frequency: 0
  bone_wand: {like: willow_wand, name: bone wand, color: bone}
  copper_wand: {like: willow_wand, name: copper wand, color: rust}
  glass_wand: {like: willow_wand, name: glass wand, color: sky}
  iron_wand: {like: willow_wand, name: iron wand, color: grey}
  amber_wand: {like: willow_wand, name: amber wand, color: amber}
  thorn_wand: {like: willow_wand, name: thorn wand, color: moss}
  coral_wand: {like: willow_wand, name: coral wand, color: pink}
  pewter_wand: {like: willow_wand, name: pewter wand, color: steel}
  antler_wand: {like: willow_wand, name: antler wand, color: dust}
  charred_wand: {like: willow_wand, name: charred wand, color: red}
  chalk_wand: {like: willow_wand, name: chalk wand, color: white}

  garnet_ring:
    name: garnet ring
    description: Put it on to identify it.
    type: ring
    glyph: "="
    color: red
    guise: true
    price: 150
    frequency: 0
  jade_ring: {like: garnet_ring, name: jade ring, color: green}
  opal_ring: {like: garnet_ring, name: opal ring, color: white}
  tin_ring: {like: garnet_ring, name: tin ring, color: grey}
  amethyst_ring: {like: garnet_ring, name: amethyst ring, color: violet}
  horn_ring: {like: garnet_ring, name: horn ring, color: dust}
  brass_ring: {like: garnet_ring, name: brass ring, color: gold}
  pearl_ring: {like: garnet_ring, name: pearl ring, color: bone}
  lapis_ring: {like: garnet_ring, name: lapis ring, color: blue}
  wicker_ring: {like: garnet_ring, name: wicker ring, color: brown}
  agate_ring: {like: garnet_ring, name: agate ring, color: orange}
