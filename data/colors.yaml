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

  # Walls, floors, and what lies behind them. Terminals have few dark hues, so these are exact ones.
  clay: {rgb: "#d7af87"}
  clay_dark: {rgb: "#444444"}
  dust: {rgb: "#a89880"}
  slate: {rgb: "#87afd7"}
  slate_dark: {rgb: "#005f5f"}
  silt: {rgb: "#87a8a8"}
  chalk: {rgb: "#d0d0d0"}
  chalk_dark: {rgb: "#585858"}
  wax: {rgb: "#ffaf00"}
  wax_dark: {rgb: "#875f00"}
  amber: {rgb: "#d7af5f"}
  royal_dark: {rgb: "#5f005f"}
  lamplight: {rgb: "#1c1c1c"}
  shallows: {rgb: "#00005f"}
  depths: {rgb: "#0000af"}
  embers: {rgb: "#870000"}
  dawn: {rgb: "#303030"}
  noon: {rgb: "#5f5f00"}
