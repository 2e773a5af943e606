# The sentences that a run's story is put together from. For each thing that happened, the game tells
# one of the lines that fit it with the most conditions; with none, it says nothing of it.
epilogue:
  began_errand: {of: began, text: "{hero} went down the cellar steps, and did not say when to expect them back."}
  began_lamp: {of: began, text: "{hero} the {class} borrowed a lamp, and went to see about the ticking."}
  began_nobody: {of: began, text: "Somebody had to go, and {hero} was nearest the cellar."}

  entered_any: {of: entered, text: "The way led on through the {region}."}
  entered_next: {of: entered, text: "Next came the {region}, which was no improvement."}
  entered_cellars: {of: entered, region: cellars, text: ""}
  entered_cisterns: {of: entered, region: cisterns, text: "The way led through the Cisterns, and the boots never recovered."}
  entered_hive: {of: entered, region: hive, text: "The way led through the Blind Hive, on tiptoe."}
  entered_ossuary: {of: entered, region: ossuary, text: "In the Ossuary a shelf had been left free."}
  entered_town: {of: entered, region: town, text: "The way led through Curfew Town, well after hours."}
  entered_comb: {of: entered, region: comb, text: "The Comb was warm, and had been expecting someone."}
  entered_throne: {of: entered, region: throne, text: ""}
  entered_emergence: {of: entered, region: emergence, text: "Then the whole Brood woke, and there was some running."}

  # {name} is the boss. One that followed was passed first, and killed further on.
  slain_any: {of: boss_slain, text: "{name} disputed the way, and lost."}
  slain_vacancy: {of: boss_slain, text: "{name} is dead, and the post has not been filled."}
  slain_king: {of: boss_slain, monster: boss_cellars, text: "The Turnip King fell, and the turnips are a republic."}
  slain_mother: {of: boss_slain, monster: boss_cisterns, text: "The Sluice Mother was relieved of her gates."}
  slain_ear: {of: boss_slain, monster: boss_hive, text: "The Eavesdropper heard it coming, for all the good that did."}
  passed_ear: {of: boss_passed, monster: boss_hive, text: "The Eavesdropper heard {hero} leave, and did not care for the tone."}
  slain_counter: {of: boss_slain, monster: boss_ossuary, text: "{name} made up his count himself."}
  slain_eye: {of: boss_slain, monster: boss_town, text: "The Overseer had overlooked something."}
  passed_eye: {of: boss_passed, monster: boss_town, text: "The Overseer saw {hero} out, and then went for his coat."}
  passed_any: {of: boss_passed, text: "{name} was slipped past, and took it personally."}
  passed_waiting: {of: boss_passed, text: "{name} had prepared a fight, and {hero} did not attend."}
  followed_any: {of: boss_followed, text: "{name} caught up on depth {depth}, and should not have."}
  followed_stairs: {of: boss_followed, text: "{name} came all the way to depth {depth} to be killed."}

  # {name} is the cause, and {amount} the health that was left.
  close_any: {of: close_call, text: "On depth {depth}, {name} left {hero} with {amount} health, which was enough."}
  close_short: {of: close_call, text: "On depth {depth}, {name} came within {amount} health of ending the story."}
  # {amount} is the depth reached.
  unscathed: {of: unscathed, outcomes: won, text: "{hero} was never quite at death's door, but will tell it otherwise."}

  # {name} is the kind most killed.
  killed_some: {of: killed, at_least: 5, text: "There are {amount} fewer {name} than there were."}
  killed_many: {of: killed, at_least: 25, text: "The {name} lost {amount} of their number, and have a word for {hero} now."}

  # {amount} is the weapon's enchantment.
  wielded_plain: {of: wielded, text: "{hero} made do with {name}."}
  wielded_fine: {of: wielded, at_least: 3, text: "{hero} had come to rely on {name}."}
  carried_talisman: {of: carried, types: talisman, text: "{hero} carried {name}, and paid for it."}
  carried_ring: {of: carried, types: ring, text: "On one hand was {name}."}
  unused_some: {of: unused, at_least: 4, text: "{amount} potions and scrolls were being kept for an emergency."}
  unused_fatal: {of: unused, outcomes: died, at_least: 2, text: "{amount} potions and scrolls were being kept for a worse day."}
  gold_spare: {of: gold, at_least: 150, text: "There was {amount} gold left over, and it had been heavy all the way."}

  # {name} is the killer or the prize, and {amount} the turns taken.
  won_quiet: {of: ended, outcomes: won, text: "{hero} came up into daylight with {name}. The harvest was ordinary, and nobody knew why."}
  won_doorstop: {of: ended, outcomes: won, text: "{hero} brought {name} home, where it holds a door open. The ground has been quiet since."}
  died_any: {of: ended, outcomes: died, text: "It ended in the {region}, with {name}. The Brood climbed on time."}
  died_lamp: {of: ended, outcomes: died, text: "Then, in the {region}, came {name}. The lamp was never returned."}
  died_heard: {of: ended, outcomes: died, region: hive, text: "{hero} made one sound too many, and {name} was listening."}
  died_seen: {of: ended, outcomes: died, region: town, text: "{hero} was stopped by {name}. There were forty witnesses."}
  died_late: {of: ended, outcomes: died, region: emergence, text: "Daylight was on the same level, and so was {name}."}
  abandoned: {of: ended, outcomes: abandoned, text: "On depth {depth}, {hero} remembered an appointment. The Brood kept its own."}
