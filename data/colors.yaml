colors:
  white: {rgb: "#eeeeee"}
  bone: {rgb: "#e4dcc0"}
  grey: {rgb: "#a8a8a8"}
  steel: {rgb: "#9fb7d0"}
  red: {rgb: "#ff5f5f"}
  rust: {rgb: "#d7875f"}
  orange: {rgb: "#ffaf5f"}
  gold: {rgb: "#ffd75f"}
  brown: {rgb: "#c09060"}
  lime: {rgb: "#afff5f"}
  green: {rgb: "#5fd75f"}
  moss: {rgb: "#5faf5f"}
  teal: {rgb: "#5fd7c7"}
  sky: {rgb: "#87d7ff"}
  blue: {rgb: "#5f9fff"}
  violet: {rgb: "#af87ff"}
  pink: {rgb: "#ff87d7"}

  # A ramp gives a colour's shades on terrain. Terminals have few dark hues, so each shade is exactly
  # one of their 256 colours: its parts are 00, 5f, 87, af, d7 or ff, or it is a grey.

  # Walls. In memory a wall is half black, so that shade looks darker than it reads.
  clay:
    rgb: "#d7af87"
    ramp: {memory: "#875f00", far: "#af875f", mid: "#af875f", near: "#af875f"}
  brick:
    rgb: "#d7875f"
    ramp: {memory: "#875f5f", far: "#af5f5f", mid: "#af5f5f", near: "#af5f5f"}
  slate:
    rgb: "#87afd7"
    ramp: {memory: "#005f87", far: "#5f87af", mid: "#5f87af", near: "#5f87af"}
  chalk:
    rgb: "#d0d0d0"
    ramp: {memory: "#6c6c6c", far: "#8a8a8a", mid: "#8a8a8a", near: "#8a8a8a"}
  wax_cells:
    rgb: "#ffaf00"
    ramp: {memory: "#af8700", far: "#af8700", mid: "#af8700", near: "#af8700"}
  pearl:
    rgb: "#afafff"
    ramp: {memory: "#5f5faf", far: "#8787d7", mid: "#8787d7", near: "#8787d7"}
  red_brick:
    rgb: "#d75f5f"
    ramp: {memory: "#af5f5f", far: "#af5f5f", mid: "#af5f5f", near: "#af5f5f"}
  old_shell:
    rgb: "#af87d7"
    ramp: {memory: "#870087", far: "#875faf", mid: "#875faf", near: "#875faf"}
  husk:
    rgb: "#c09060"
    ramp: {memory: "#5f5f00", far: "#878700", mid: "#878700", near: "#878700"}

  # The specks on floors.
  dust:
    rgb: "#a89880"
    ramp: {memory: "#875f00", far: "#af875f", mid: "#af875f", near: "#ffd787"}
  silt:
    rgb: "#87a8a8"
    ramp: {memory: "#005f87", far: "#5f87af", mid: "#5f87af", near: "#87afd7"}
  cinder:
    rgb: "#a8a8a8"
    ramp: {memory: "#6c6c6c", far: "#8a8a8a", mid: "#8a8a8a", near: "#e4e4e4"}
  amber:
    rgb: "#d7af5f"
    ramp: {memory: "#af8700", far: "#af8700", mid: "#af8700", near: "#ffd75f"}
  sheen:
    rgb: "#afafd7"
    ramp: {memory: "#5f5f87", far: "#8787d7", mid: "#8787d7", near: "#d7d7ff"}
  cobble:
    rgb: "#d7d7af"
    ramp: {memory: "#87875f", far: "#afaf87", mid: "#afaf87", near: "#ffffd7"}
  dusk:
    rgb: "#5f87d7"
    ramp: {memory: "#5f5faf", far: "#5f87d7", mid: "#5f87d7", near: "#5f87d7"}
  velvet:
    rgb: "#5fd787"
    ramp: {memory: "#00875f", far: "#5fd787", mid: "#5fd787", near: "#87ffaf"}
  glass:
    rgb: "#ffafd7"
    ramp: {memory: "#af5f87", far: "#ff87af", mid: "#ff87af", near: "#ffd7ff"}
  hay:
    rgb: "#ffd75f"
    ramp: {memory: "#875f00", far: "#ffd75f", mid: "#ffd75f", near: "#ffd787"}
  wax: {rgb: "#ffaf00"}
  ripple:
    rgb: "#87d7ff"
    ramp: {memory: "#005faf", far: "#87afff", mid: "#87afff", near: "#afffff"}
  swell:
    rgb: "#5f9fff"
    ramp: {memory: "#005fd7", far: "#5f87ff", mid: "#5f87ff", near: "#5fafff"}
  sedge:
    rgb: "#afff5f"
    ramp: {memory: "#5f8700", far: "#87af00", mid: "#87af00", near: "#afd75f"}
  autumn:
    rgb: "#d7d787"
    ramp: {memory: "#afaf5f", far: "#d7d75f", mid: "#d7d75f", near: "#ffff87"}
  abyss:
    rgb: "#9fb7d0"
    ramp: {memory: "#5f5faf", far: "#5f87d7", mid: "#5f87d7", near: "#87afff"}
  rush:
    rgb: "#5fd7c7"
    ramp: {memory: "#005f5f", far: "#5faf87", mid: "#5faf87", near: "#87d7af"}
  # For furniture, which is cut into the colour of its wall.
  pitch:
    rgb: "#d0d0d0"
    ramp: {memory: "#585858", far: "#121212", mid: "#121212", near: "#121212"}
  magma:
    rgb: "#ffd75f"
    ramp: {memory: "#ffd75f", far: "#ffffaf", mid: "#ffffaf", near: "#ffffaf"}

  # What lies behind glyphs. Lights and stains take over a grey. Red, pink, cyan and white are kept
  # for foes, marks and the hero; orange for ground that hurts; and violet for stairs.
  lamplight:
    rgb: "#1c1c1c"
    ramp: {memory: "#000000", far: "#1c1c1c", mid: "#1c1c1c", near: "#3a3a3a"}
  shallows:
    rgb: "#00005f"
    ramp: {memory: "#00005f", far: "#005f87", mid: "#005f87", near: "#005f87"}
  depths:
    rgb: "#0000af"
    ramp: {memory: "#000087", far: "#0000af", mid: "#0000af", near: "#0000d7"}
  embers:
    rgb: "#af5f00"
    ramp: {memory: "#af5f00", far: "#d75f00", mid: "#d75f00", near: "#d75f00"}
    glow: {memory: "#d78700", far: "#3a3a3a", mid: "#875f00", near: "#875f00"}
  snare:
    rgb: "#af5f00"
    ramp: {memory: "#af5f00", far: "#af5f00", mid: "#af5f00", near: "#af5f00"}
  turf:
    rgb: "#005f00"
    ramp: {memory: "#000000", far: "#005f00", mid: "#005f00", near: "#005f00"}
  moss_bed:
    rgb: "#005f5f"
    ramp: {memory: "#000000", far: "#005f5f", mid: "#005f5f", near: "#005f5f"}
  planks:
    rgb: "#875f00"
    ramp: {memory: "#262626", far: "#585858", mid: "#585858", near: "#875f5f"}
  stairwell:
    rgb: "#5f00af"
    ramp: {memory: "#5f00d7", far: "#5f00d7", mid: "#5f00d7", near: "#5f00d7"}
  timber:
    rgb: "#875f00"
    ramp: {memory: "#000000", far: "#875f00", mid: "#875f00", near: "#875f00"}
  lantern:
    rgb: "#875f00"
    ramp: {memory: "#875f00", far: "#875f00", mid: "#875f00", near: "#875f00"}
  street:
    rgb: "#303030"
    ramp: {memory: "#1c1c1c", far: "#303030", mid: "#303030", near: "#585858"}
  poppy: {rgb: "#5f5f87"}
  dawn: {rgb: "#303030"}
  noon:
    rgb: "#5f5f00"
    ramp: {memory: "#303030", far: "#5f5f00", mid: "#878700", near: "#878700"}
  clay_dark: {rgb: "#444444"}
  slate_dark: {rgb: "#005f5f"}
  chalk_dark: {rgb: "#585858"}
  wax_dark: {rgb: "#875f00"}
  royal_dark: {rgb: "#875f87"}
  niche:
    rgb: "#5f5f87"
    ramp: {memory: "#262626", far: "#5f5f87", mid: "#5f5f87", near: "#5f5f87"}

  # Lights. The rgb tints walls. The glow lies on the floor, and in memory on specks and walls.
  candle:
    rgb: "#ffd787"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#875f00"}
  cold_lamp:
    rgb: "#afd7ff"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#005f5f"}
  pale_lamp:
    rgb: "#d7d7ff"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#5f5f87"}
  pearl_lamp:
    rgb: "#d7afff"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#444444"}
  street_lamp:
    rgb: "#ffd7af"
    glow: {memory: "#878787", far: "#303030", mid: "#303030", near: "#585858"}
  gaslight:
    rgb: "#ffd787"
    glow: {memory: "#d7af5f", far: "#444444", mid: "#875f00", near: "#875f00"}
  wax_lamp:
    rgb: "#ffd75f"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#875f00"}
  royal_lamp:
    rgb: "#ffafff"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#875f00"}
  green_lamp:
    rgb: "#d7ffaf"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#5f5f00"}
  torchlight:
    rgb: "#ffd787"
    glow: {memory: "#d78700", far: "#1c1c1c", mid: "#875f00", near: "#875f00"}
  firelight:
    rgb: "#ffd787"
    glow: {memory: "#d78700", far: "#3a3a3a", mid: "#875f00", near: "#875f00"}
  foxfire:
    rgb: "#5fd787"
    glow: {memory: "#00af87", far: "#005f5f", mid: "#005f5f", near: "#00875f"}
  worm_light:
    rgb: "#87d7ff"
    glow: {memory: "#5fafff", far: "#00005f", mid: "#00005f", near: "#005faf"}
  corpse_light:
    rgb: "#af87ff"
    glow: {memory: "#875fd7", far: "#303030", mid: "#5f5f87", near: "#5f5f87"}
  brood_light:
    rgb: "#d7afff"
    glow: {memory: "#af87d7", far: "#303030", mid: "#875f87", near: "#875f87"}
  daylight:
    rgb: "#ffffd7"
    glow: {memory: "#d7d787", far: "#5f5f00", mid: "#87875f", near: "#afaf87"}

  # Stains. The rgb is for the drops. A ramp, if there is one, colours the floor under them.
  blood: {rgb: "#ff0000"}
  ichor: {rgb: "#afd700"}
  bone_dust: {rgb: "#e4dcc0"}
  soot:
    rgb: "#875f5f"
    ramp: {memory: "#000000", far: "#080808", mid: "#080808", near: "#080808"}
