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
    ramp: {memory: "#875f00", far: "#af875f", mid: "#af875f", near: "#ffd787"}
  brick:
    rgb: "#d7875f"
    ramp: {memory: "#875f5f", far: "#af5f5f", mid: "#af5f5f", near: "#ffaf87"}
  slate:
    rgb: "#87afd7"
    ramp: {memory: "#005f87", far: "#5f87af", mid: "#5f87af", near: "#87afd7"}
  chalk:
    rgb: "#d0d0d0"
    ramp: {memory: "#6c6c6c", far: "#9e9e9e", mid: "#9e9e9e", near: "#e4e4e4"}
  wax_cells:
    rgb: "#ffaf00"
    ramp: {memory: "#af8700", far: "#d7af00", mid: "#d7af00", near: "#ffd75f"}
  pearl:
    rgb: "#afafff"
    ramp: {memory: "#5f5faf", far: "#8787d7", mid: "#8787d7", near: "#d7d7ff"}
  red_brick:
    rgb: "#d75f5f"
    ramp: {memory: "#af5f5f", far: "#af5f5f", mid: "#af5f5f", near: "#ff875f"}
  old_shell:
    rgb: "#ff87d7"
    ramp: {memory: "#870087", far: "#af5faf", mid: "#af5faf", near: "#ff87d7"}
  husk:
    rgb: "#c09060"
    ramp: {memory: "#5f5f00", far: "#878700", mid: "#878700", near: "#d7d787"}

  # The specks on floors.
  dust:
    rgb: "#a89880"
    ramp: {memory: "#875f00", far: "#af875f", mid: "#af875f", near: "#ffd787"}
  silt:
    rgb: "#87a8a8"
    ramp: {memory: "#005f87", far: "#5f87af", mid: "#5f87af", near: "#87afd7"}
  cinder:
    rgb: "#a8a8a8"
    ramp: {memory: "#6c6c6c", far: "#9e9e9e", mid: "#9e9e9e", near: "#e4e4e4"}
  amber:
    rgb: "#d7af5f"
    ramp: {memory: "#af8700", far: "#d7af00", mid: "#d7af00", near: "#ffd75f"}
  sheen:
    rgb: "#afafd7"
    ramp: {memory: "#5f5f87", far: "#8787d7", mid: "#8787d7", near: "#d7d7ff"}
  cobble:
    rgb: "#d7d7af"
    ramp: {memory: "#87875f", far: "#afaf87", mid: "#afaf87", near: "#ffffd7"}
  dusk:
    rgb: "#5f87d7"
    ramp: {memory: "#5f5f87", far: "#5f5faf", mid: "#5f5faf", near: "#8787d7"}
  velvet:
    rgb: "#5fd787"
    ramp: {memory: "#00875f", far: "#5fd787", mid: "#5fd787", near: "#87ffaf"}
  glass:
    rgb: "#ffafd7"
    ramp: {memory: "#af5f87", far: "#ff87af", mid: "#ff87af", near: "#ffd7ff"}
  wax: {rgb: "#ffaf00"}
  ripple:
    rgb: "#87d7ff"
    ramp: {memory: "#005faf", far: "#5fafff", mid: "#5fafff", near: "#87d7ff"}
  swell:
    rgb: "#5f9fff"
    ramp: {memory: "#005fd7", far: "#5f87ff", mid: "#5f87ff", near: "#5fafff"}
  sedge:
    rgb: "#afff5f"
    ramp: {memory: "#5f8700", far: "#87af00", mid: "#87af00", near: "#afd75f"}
  autumn:
    rgb: "#ffaf5f"
    ramp: {memory: "#d75f00", far: "#ff8700", mid: "#ff8700", near: "#ffaf5f"}
  rush:
    rgb: "#5fd7c7"
    ramp: {memory: "#005f5f", far: "#5faf87", mid: "#5faf87", near: "#87d7af"}
  # For furniture, which is cut into the colour of its wall.
  pitch:
    rgb: "#d0d0d0"
    ramp: {memory: "#585858", far: "#121212", mid: "#121212", near: "#121212"}
  magma:
    rgb: "#ffd75f"
    ramp: {memory: "#ff5f00", far: "#ffffaf", mid: "#ffffaf", near: "#ffffaf"}

  # What lies behind glyphs. Lights and stains take over a grey.
  lamplight:
    rgb: "#1c1c1c"
    ramp: {memory: "#000000", far: "#1c1c1c", mid: "#1c1c1c", near: "#3a3a3a"}
  shallows:
    rgb: "#00005f"
    ramp: {memory: "#00005f", far: "#005f87", mid: "#005f87", near: "#0087af"}
  depths:
    rgb: "#0000af"
    ramp: {memory: "#000087", far: "#0000af", mid: "#0000af", near: "#0000d7"}
  embers:
    rgb: "#870000"
    ramp: {memory: "#5f0000", far: "#d75f00", mid: "#d75f00", near: "#d75f00"}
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
    ramp: {memory: "#5f00af", far: "#5f00d7", mid: "#5f00d7", near: "#5f00d7"}
  timber:
    rgb: "#875f00"
    ramp: {memory: "#000000", far: "#875f00", mid: "#875f00", near: "#875f00"}
  lantern:
    rgb: "#af5f00"
    ramp: {memory: "#000000", far: "#af5f00", mid: "#af5f00", near: "#af5f00"}
  poppy: {rgb: "#5f0087"}
  dawn: {rgb: "#303030"}
  noon:
    rgb: "#5f5f00"
    ramp: {memory: "#303030", far: "#5f5f00", mid: "#878700", near: "#878700"}
  clay_dark: {rgb: "#444444"}
  slate_dark: {rgb: "#005f5f"}
  chalk_dark: {rgb: "#585858"}
  wax_dark: {rgb: "#875f00"}
  royal_dark: {rgb: "#5f005f"}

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
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#5f5f87"}
  street_lamp:
    rgb: "#ffd7af"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#585858"}
  gaslight:
    rgb: "#ffd787"
    glow: {memory: "#d7af5f", far: "#3a3a3a", mid: "#875f00", near: "#af8700"}
  wax_lamp:
    rgb: "#ffd75f"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#875f00"}
  royal_lamp:
    rgb: "#ffafff"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#5f005f"}
  green_lamp:
    rgb: "#d7ffaf"
    glow: {memory: "#878787", far: "#1c1c1c", mid: "#1c1c1c", near: "#5f5f00"}
  torchlight:
    rgb: "#ffd787"
    glow: {memory: "#d78700", far: "#3a3a3a", mid: "#875f00", near: "#875f00"}
  firelight:
    rgb: "#ffaf5f"
    glow: {memory: "#d75f00", far: "#5f0000", mid: "#5f0000", near: "#af5f00"}
  foxfire:
    rgb: "#5fd787"
    glow: {memory: "#00af87", far: "#005f5f", mid: "#005f5f", near: "#00875f"}
  worm_light:
    rgb: "#87d7ff"
    glow: {memory: "#5fafff", far: "#00005f", mid: "#00005f", near: "#005faf"}
  corpse_light:
    rgb: "#af87ff"
    glow: {memory: "#875fd7", far: "#5f005f", mid: "#5f0087", near: "#5f5faf"}
  brood_light:
    rgb: "#ff5fd7"
    glow: {memory: "#d75faf", far: "#5f005f", mid: "#87005f", near: "#af005f"}
  daylight:
    rgb: "#ffffd7"
    glow: {memory: "#d7d787", far: "#5f5f00", mid: "#87875f", near: "#afaf87"}

  # Stains. The rgb is for the specks, and the ramp for the floor.
  blood:
    rgb: "#ff0000"
    ramp: {memory: "#000000", far: "#5f0000", mid: "#5f0000", near: "#5f0000"}
  ichor:
    rgb: "#afd700"
    ramp: {memory: "#000000", far: "#5f5f00", mid: "#5f5f00", near: "#5f5f00"}
  bone_dust:
    rgb: "#e4dcc0"
    ramp: {memory: "#121212", far: "#3a3a3a", mid: "#444444", near: "#585858"}
  soot:
    rgb: "#875f5f"
    ramp: {memory: "#000000", far: "#080808", mid: "#080808", near: "#080808"}
