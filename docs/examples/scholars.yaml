# An example mod: the dead have been reading.
#   underbrood play --data scholars.yaml --name Modder

monsters:
  # A known id: only this field changes. Skeletons now think every turn, on ai-0.
  skeleton:
    iq: 135

  # A new id. `like` copies the lich first, so only the differences are given.
  bone_scholar:
    like: lich
    name: bone scholar
    description: It has read everything about fighting, and is eager to try some.
    glyph: "&"
    iq: 90
    hp: 12
    from_depth: 2
    to_depth: 6
    frequency: 20
    certain_at: 0 # the lich is certain at depth 11, and `like` copies that too
