/* Every event's verb and its wordings. All the English that the rules show is here, in event.c or
 * in the data. Private to rules/.
 *
 * A row is a verb and up to three wordings, each {audience, tone, text}. A player is told the first
 * wording whose audience they are in, or nothing. event.c lists the audiences. In a text:
 *
 *   {subject} {object}             "you", "the goblin", or "something" if it is unseen
 *   {speaker}                      the name of a hero, even to itself
 *   {subject_name} {object_name}   "you" or "goblin", seen or not
 *   {thing} {other} {amount} {limit}   those fields of the Event
 *   {item} {item_kind}             the item as the party knows it: "2 blue potions", "blue potion"
 *   {slot}                         the letter of pack slot `amount`
 *   {id}                           the subject's id
 *   {blow}                         `thing`, or "hits" for a hero
 *   {.} {!}                        that mark, unless the sentence has ended
 *   [text]                         shown only if `extra` is set
 *
 * A wording may end with a second text, without its last mark, for when the log folds several into
 * one sentence. One of {subjects}, {objects} or {things} in it stands for their list: "3 goblins
 * and the troll". The log sums a closing "({amount})", and words it as "for 21". */
#ifndef RULES_EVENT_TABLE_H
#define RULES_EVENT_TABLE_H

/* What a death is put down to, when the data has no name for it. */
#define KILLER_FALL "a fall"
#define KILLER_HUNGER "hunger"
#define KILLER_CURSE "a curse"
#define KILLER_THORNS "thorns"
#define KILLER_WIRE "a hidden mechanism"

/* clang-format off */
#define REFUSAL(text) {TO_SUBJECT, TONE_REFUSAL, text}

#define EVENT_LIST(X) \
    /* The run */ \
    X(DESCENDS, {TO_PARTY, TONE_PLAIN, "You go down to depth {amount}."}) \
    X(SIGNPOST, {TO_SUBJECT, TONE_PLAIN, "This way leads to the {thing}, and closes the other.[ {other}]"}) \
    X(RETURNS, {TO_PARTY, TONE_PLAIN, "You return to depth {amount}."}) \
    X(STORY, {TO_PARTY, TONE_STORY, "{thing}"}) \
    X(HERO_DIES, {TO_SUBJECT, TONE_BAD, "You die, killed by {thing}."}, \
      {TO_PARTY, TONE_BAD, "{subject} dies, killed by {thing}."}) \
    X(HERO_FALLS, {TO_SUBJECT, TONE_BAD, "You fall, to {thing}. You will return on the next new depth."}, \
      {TO_PARTY, TONE_BAD, "{subject} falls, to {thing}, and will return on the next new depth."}) \
    X(RISES, {TO_SUBJECT, TONE_STORY, "You are on your feet again."}, \
      {TO_PARTY, TONE_GOOD, "{subject} is with you again."}) \
    X(JOINS, {TO_SUBJECT, TONE_STORY, "You join the party."}, {TO_PARTY, TONE_STORY, "{subject} joins the party."}) \
    X(REJOINS, {TO_SUBJECT, TONE_PLAIN, "You are back."}, {TO_PARTY, TONE_PLAIN, "{subject} is back."}) \
    X(IS_AWAY, {TO_SUBJECT, TONE_WARNING, "The party could not wait. Your hero follows and defends until you act."}, \
      {TO_PARTY, TONE_PLAIN, "{subject} is away, and will follow and defend."}) \
    X(IS_DROPPED, {TO_SUBJECT, TONE_PLAIN, "You leave your hero to follow and defend."}, \
      {TO_PARTY, TONE_PLAIN, "{subject} has left, and will follow and defend."}) \
    X(CHATS, {TO_PARTY, TONE_STORY, "{speaker}: \"{thing}\""}) \
    X(PINGS, {TO_SUBJECT, TONE_PLAIN, "You mark the place."}, {TO_PARTY, TONE_STORY, "{subject} marks a place."}) \
    X(OFF_THE_MAP, REFUSAL("That is off the map.")) \
    X(HAS_FALLEN, REFUSAL("You have fallen, and will return on the next new depth.")) \
    X(FRIEND_IN_THE_WAY, REFUSAL("{object} is in the way.")) \
    X(ENTERED_REGION, {TO_PARTY, TONE_MOMENT, "Entered the {thing}"}) \
    X(KILLED_UNIQUE, {TO_PARTY, TONE_MOMENT, "Killed the {subject_name}"}) \
    X(TOOK_RELIC, {TO_SUBJECT, TONE_MOMENT, "Took {thing}"}) \
    X(REACHED_LEVEL, {TO_SUBJECT, TONE_MOMENT, "Reached level {amount}"}) \
    /* Fights */ \
    X(HITS, {TO_SUBJECT, TONE_PLAIN, "You hit {object}[ unawares] ({amount}).", \
       "You hit {objects}[ unawares]"}, \
      {TO_OBJECT, TONE_BAD, "{subject} {blow} you ({amount}).", "{subjects} hit you"}, \
      {TO_SEES_EITHER, TONE_PLAIN, "{subject} {blow} {object}[ unawares] ({amount}).", \
       "{subjects} hit {object}[ unawares]"}) \
    X(SHOOTS, {TO_SUBJECT, TONE_PLAIN, "You shoot {object}[ unawares] ({amount}).", \
       "You shoot {objects}[ unawares]"}, \
      {TO_SEES_EITHER, TONE_PLAIN, "{subject} shoots {object}[ unawares] ({amount}).", \
       "{subjects} shoot {object}[ unawares]"}) \
    /* A miss from an unseen foe is the only sign of danger, so it warns, which stops a journey. */ \
    X(MISSES, {TO_SUBJECT, TONE_PLAIN, "You miss {object}.", "You miss {objects}"}, \
      {TO_BLIND_OBJECT, TONE_WARNING, "{subject} misses you.", "{subjects} miss you"}, \
      {TO_SEES_EITHER, TONE_PLAIN, "{subject} misses {object}.", "{subjects} miss {object}"}) \
    X(WINDS_UP, {TO_OBJECT, TONE_WARNING, "{subject} winds up a heavy blow!", \
       "{subjects} wind up heavy blows"}, \
      {TO_SEES, TONE_PLAIN, "{subject} winds up a heavy blow!", "{subjects} wind up heavy blows"}) \
    X(STRIKES_GROUND, {TO_SEES, TONE_PLAIN, "{subject} strikes empty ground.", \
       "{subjects} strike empty ground"}) \
    X(WRONG_FOOTED, \
      {TO_SEES, TONE_GOOD, "{subject} strikes at nothing[, blunders on] and is wrong-footed.", \
       "{subjects} strike at nothing[, blunder on] and are wrong-footed"}) \
    X(GROWS_WARY, {TO_SEES, TONE_WARNING, "{subject} grows wary[, and so does its squad]."}) \
    X(SWAYS, {TO_SUBJECT, TONE_GOOD, "{amount} heads turn."}) \
    X(CALLS_SQUAD, {TO_SEES, TONE_WARNING, "{subject} points, and shouts to its squad."}) \
    X(CASTS, {TO_FOE, TONE_WARNING, "{subject} {thing}{.}"}, \
      {TO_SEES_OR_OBJECT, TONE_PLAIN, "{subject} {thing}{.}"}) \
    X(BEGINS_SPELL, {TO_FOE, TONE_WARNING, "{subject} {thing}{!}"}, \
      {TO_SEES_OR_OBJECT, TONE_PLAIN, "{subject} {thing}{!}"}) \
    X(PRICKED, {TO_SUBJECT, TONE_BAD, "You are pricked ({amount}).", "You are pricked"}, \
      {TO_SEES, TONE_PLAIN, "{subject} is pricked ({amount}).", "{subjects} are pricked"}) \
    X(BADLY_HURT, {TO_SUBJECT, TONE_WARNING, "You are badly hurt!"}) \
    X(DIES, {TO_SEES_ALLY, TONE_PLAIN, "{subject} dies[, and falls out of sight].", \
       "{subjects} die[, and fall out of sight]"}, \
      {TO_SEES, TONE_GOOD, "{subject} dies[, and falls out of sight].", \
       "{subjects} die[, and fall out of sight]"}) \
    X(KILLED_BY, \
      {TO_SEES, TONE_GOOD, "{subject} is killed by {thing}[, and falls out of sight].", \
       "{subjects} are killed by {thing}[, and fall out of sight]"}) \
    X(MAKES_ENEMIES, {TO_PARTY, TONE_WARNING, "You have made enemies of {thing}."}) \
    X(FEUD, {TO_SEES, TONE_GOOD, "A feud breaks out between {thing} and {other}!"}) \
    X(SHATTERS, {TO_PARTY, TONE_PLAIN, "The {item_kind} shatters[ on {object}]."}) \
    X(LANDS, {TO_PARTY, TONE_PLAIN, "The {item_kind} lands."}) \
    /* Effects and statuses */ \
    X(HEALS, {TO_SUBJECT, TONE_GOOD, "You heal ({amount}).", "You heal"}, \
      {TO_SEES, TONE_PLAIN, "{subject} heals ({amount}).", "{subjects} heal"}) \
    X(HURT, {TO_SUBJECT, TONE_BAD, "You are hurt ({amount}).", "You are hurt"}, \
      {TO_SEES, TONE_PLAIN, "{subject} is hurt ({amount}).", "{subjects} are hurt"}) \
    X(DRAINED, {TO_SUBJECT, TONE_BAD, "You are drained ({amount}).", "You are drained"}, \
      {TO_SEES, TONE_PLAIN, "{subject} is drained ({amount}).", "{subjects} are drained"}) \
    X(REELS, {TO_SUBJECT, TONE_BAD, "You reel."}, \
      {TO_SEES, TONE_PLAIN, "{subject} reels.", "{subjects} reel"}) \
    X(HARDENS, {TO_SUBJECT, TONE_GOOD, "You feel hardier."}, \
      {TO_SEES, TONE_PLAIN, "{subject} swells."}) \
    X(TELEPORTS, {TO_SUBJECT, TONE_PLAIN, "You are somewhere else."}, \
      {TO_SEES, TONE_PLAIN, "{subject} vanishes.", "{subjects} vanish"}) \
    X(PULLED, {TO_SUBJECT, TONE_WARNING, "You are dragged in."}, \
      {TO_SEES, TONE_PLAIN, "{subject} is dragged in.", "{subjects} are dragged in"}) \
    X(SHOVED, {TO_SUBJECT, TONE_WARNING, "You are thrown back."}, \
      {TO_SEES, TONE_PLAIN, "{subject} is thrown back.", "{subjects} are thrown back"}) \
    X(AFFLICTED, {TO_SUBJECT, TONE_BAD, "You are {thing}.", "You are {things}"}, \
      {TO_SEES, TONE_PLAIN, "{subject} is {thing}.", "{subjects} are {thing}"}) \
    X(BLESSED, {TO_SUBJECT, TONE_GOOD, "You are {thing}.", "You are {things}"}, \
      {TO_SEES, TONE_PLAIN, "{subject} is {thing}.", "{subjects} are {thing}"}) \
    X(STATUS_FADES, {TO_SUBJECT, TONE_NOTICE, "You will be {thing} for only {amount} more turns."}) \
    X(STATUS_ENDS, {TO_SUBJECT, TONE_PLAIN, "You are no longer {thing}.", \
       "You are no longer {things}"}) \
    X(BEARS_NO_MORE, {TO_SUBJECT, TONE_WARNING, "You bear too many statuses to be {thing}."}, \
      {TO_SEES, TONE_PLAIN, "{subject} bears too many statuses to be {thing}."}) \
    X(REACTS, {TO_SUBJECT, TONE_GOOD, "{thing}"}, {TO_SEES, TONE_WARNING, "{subject} {thing}{.}"}) \
    X(NO_QUARREL, {TO_SUBJECT, TONE_PLAIN, "You have no quarrel."}, \
      {TO_SEES, TONE_PLAIN, "{subject} has nobody to quarrel with."}) \
    X(MAPS, {TO_SUBJECT, TONE_GOOD, "The level takes shape in your mind."}) \
    X(IDENTIFIES, {TO_SUBJECT, TONE_GOOD, "You carry {item} ({slot})."}) \
    X(EARNS_ENCHANT, \
      {TO_SUBJECT, TONE_GOOD, "Power gathers in your hands, to bestow on what you choose."}) \
    X(RECHARGES, {TO_SUBJECT, TONE_GOOD, "Your powers are renewed."}) \
    X(STEALS, {TO_OBJECT, TONE_BAD, "{subject} steals {item}!"}) \
    X(APPEARS, {TO_SEES, TONE_PLAIN, "{thing} appears.", "{subjects} appear"}) \
    X(NONE_COME, {TO_SUBJECT, TONE_PLAIN, "Nothing answers: there is no room for more."}) \
    X(STAYS_PUT, {TO_SUBJECT, TONE_PLAIN, "You flicker, with nowhere to go."}, \
      {TO_SEES, TONE_PLAIN, "{subject} flickers, with nowhere to go."}) \
    X(NO_SHOT, {TO_SUBJECT, TONE_PLAIN, "The air is too thick with missiles for another."}) \
    X(NO_CLOUD, {TO_SEES_PLACE, TONE_PLAIN, "The air of this level can hold no more {thing}."}) \
    X(NO_TRAP, {TO_SEES_PLACE, TONE_PLAIN, "No trap can be set there[: the level holds all that it can]."}) \
    X(SPLITS, {TO_SEES, TONE_PLAIN, "{subject} splits in two.", "{subjects} split in two"}) \
    /* Monsters */ \
    X(FOLLOWS, {TO_ALLY, TONE_PLAIN, "The {subject_name} follows you."}, \
      {TO_PARTY, TONE_WARNING, "{subject} follows you."}) \
    X(WAKES, {TO_SEES, TONE_WARNING, "{subject} wakes.", "{subjects} wake"}) \
    X(SLEEPS, {TO_SEES, TONE_PLAIN, "{subject} falls asleep.", "{subjects} fall asleep"}) \
    X(FORGETS, {TO_SEES, TONE_PLAIN, "{subject} forgets what it was doing.", \
       "{subjects} forget what they were doing"}) \
    X(MISLED, {TO_SEES, TONE_PLAIN, "{subject} is misled.", "{subjects} are misled"}) \
    X(FLEES, {TO_SEES, TONE_PLAIN, "{subject} turns to flee.", "{subjects} turn to flee"}) \
    X(FETCHES, {TO_SEES, TONE_PLAIN, "{subject} runs for help.", "{subjects} run for help"}) \
    X(RUNS, {TO_SEES, TONE_PLAIN, "{subject} breaks into a run.", "{subjects} break into a run"}) \
    X(SHOUTS, {TO_SEES, TONE_WARNING, "{subject} calls for help.", "{subjects} call for help"}, \
      {TO_HEARS, TONE_PLAIN, "You hear a call for help."}) \
    X(AMBUSHES, {TO_SEES, TONE_PLAIN, "{subject} springs from hiding.", \
       "{subjects} spring from hiding"}) \
    X(BATTERS_DOOR, {TO_HEARS, TONE_WARNING, "{subject} batters at a door!"}) \
    X(BREAKS_DOOR, {TO_HEARS, TONE_WARNING, "{subject} breaks a door off its hinges!"}) \
    X(FADES, {TO_SEES, TONE_PLAIN, "{subject} fades away.", "{subjects} fade away"}) \
    X(RESISTS_DULLING, {TO_SEES, TONE_PLAIN, "{subject} is proof against dulling for now."}) \
    /* The alarm */ \
    X(ALARM_RISES, \
      {TO_PARTY, TONE_WARNING, "The alarm rises to {amount}. Word of you is getting about."}) \
    X(ALARM_QUICKENS, \
      {TO_PARTY, TONE_WARNING, "The alarm rises to {amount}. The slow-witted think faster."}) \
    X(ALARM_SEARCHES, \
      {TO_PARTY, TONE_WARNING, "The alarm rises to {amount}. Searchers have been sent for."}) \
    X(ALARM_BREAKS, \
      {TO_PARTY, TONE_WARNING, "The alarm rises to {amount}. Doors will not stop what comes now."}) \
    X(FINDS_CORPSE, {TO_SEES, TONE_PLAIN, "{subject} cries out over its dead. The alarm spreads."}, \
      {TO_PARTY, TONE_PLAIN, "A corpse has been found. The alarm spreads."}) \
    X(HELP_FETCHED, {TO_PARTY, TONE_PLAIN, "Help has been fetched. The alarm spreads."}) \
    X(SEARCHERS_COME, {TO_PARTY, TONE_WARNING, "You hear searchers on the stairs."}) \
    X(BOSS_COMES, {TO_PARTY, TONE_WARNING, "You hear {thing} on the stairs, coming after you."}) \
    X(BREAKER_COMES, {TO_PARTY, TONE_WARNING, "Something very heavy is on the stairs."}) \
    /* The ground */ \
    X(FALLS, {TO_SUBJECT, TONE_BAD, "You fall to the depth below ({amount})."}) \
    X(GIVES_WAY, {TO_SEES, TONE_PLAIN, "The {thing} gives way under {subject}."}) \
    X(CLIMBS_OUT, {TO_SUBJECT, TONE_BAD, "You fall, and climb back out ({amount})."}) \
    X(SHRINE, {TO_SUBJECT, TONE_STORY, "{thing}"}) \
    X(OPENS, {TO_SEES_PLACE, TONE_WARNING, "The {thing} swings open."}) \
    X(SHUTS, {TO_SEES_PLACE, TONE_WARNING, "The {thing} slams shut."}) \
    X(ITEM_SAVED, {TO_SEES_PLACE, TONE_PLAIN, "The {item_kind} comes to rest within reach."}) \
    X(ITEM_LOST, {TO_SEES_PLACE, TONE_PLAIN, "The {thing} takes {item}."}) \
    X(TRAP_SPRINGS, {TO_SUBJECT, TONE_BAD, "{thing}"}, {TO_SEES_PLACE, TONE_PLAIN, "{thing}"}) \
    X(SPOTS_TRAP, {TO_SUBJECT, TONE_WARNING, "You spot {thing}."}) \
    /* A hero's actions */ \
    X(PARALYSED, {TO_SUBJECT, TONE_WARNING, "You cannot move a muscle."}) \
    X(UNLOCKS, {TO_SUBJECT, TONE_GOOD, "The {thing} turns, and stays in the lock."}) \
    X(READIES, {TO_SUBJECT, TONE_PLAIN, "You ready {item}."}) \
    X(PUTS_AWAY, {TO_SUBJECT, TONE_PLAIN, "You put away {item}."}) \
    X(PUTS_ON, {TO_SUBJECT, TONE_PLAIN, "You put on {item}."}) \
    X(TAKES_OFF, {TO_SUBJECT, TONE_PLAIN, "You take off {item}."}) \
    X(ZAPS, {TO_SUBJECT, TONE_PLAIN, "You zap {item}."}) \
    X(ZAPS_EMPTY, {TO_SUBJECT, TONE_PLAIN, "You zap {item}, but it has no charge."}) \
    X(DRINKS, {TO_SUBJECT, TONE_PLAIN, "You drink {item}."}) \
    X(READS, {TO_SUBJECT, TONE_PLAIN, "You read {item}."}) \
    X(EATS, {TO_SUBJECT, TONE_PLAIN, "You eat {item}."}) \
    X(DRINKS_UNKNOWN, {TO_SUBJECT, TONE_STORY, "You drink {thing}: it is {item}."}) \
    X(READS_UNKNOWN, {TO_SUBJECT, TONE_STORY, "You read {thing}: it is {item}."}) \
    X(EATS_UNKNOWN, {TO_SUBJECT, TONE_STORY, "You eat {thing}: it is {item}."}) \
    X(IN_VAIN, {TO_SUBJECT, TONE_PLAIN, "{thing}"}) \
    X(ENCHANTS, {TO_SUBJECT, TONE_GOOD, "You now have {item}."}) \
    X(TAKES, {TO_SUBJECT, TONE_GOOD, "You take {item}[ ({slot})]."}) \
    X(BUYS, {TO_SUBJECT, TONE_GOOD, "You buy {item} ({slot})."}) \
    X(TAKES_RELIC, {TO_SUBJECT, TONE_STORY, "You take {item} ({slot})."}) \
    X(BUYS_RELIC, {TO_SUBJECT, TONE_STORY, "You buy {item} ({slot})."}) \
    X(TAKES_HOARD, {TO_SUBJECT, TONE_STORY, "The hoard is yours, and {amount} experience with it."}) \
    X(DROPS, {TO_SUBJECT, TONE_PLAIN, "You drop {item}."}) \
    X(SEES_WARES, {TO_SUBJECT, TONE_PLAIN, "For sale: {item}, at {amount} gold."}) \
    X(TALISMANS_OFFERED, \
      {TO_PARTY, TONE_STORY, "Talismans lie by the way in. Take one, and the rest are gone."}) \
    X(SEES_OFFER, {TO_SUBJECT, TONE_PLAIN, "You see {item} here. To take it is to lose the others."}) \
    X(OFFER_ENDS, {TO_PARTY, TONE_STORY, "The other talismans crumble."}) \
    X(BRIBES, \
      {TO_SUBJECT, TONE_GOOD, "You pay {object} {amount} gold, and it looks away[, with its squad]."}) \
    X(HIRES, {TO_SUBJECT, TONE_GOOD, "You hire {object} for {amount} gold."}) \
    X(CHARTS, {TO_SUBJECT, TONE_GOOD, "Posts and patrols are marked on your map."}) \
    X(ALARM_FALLS, {TO_PARTY, TONE_GOOD, "The alarm falls to {amount}."}) \
    X(SEES_ITEM, {TO_SUBJECT, TONE_PLAIN, "You see {item} here[, but your pack is full]."}) \
    X(LEAVES_ITEM, {TO_SUBJECT, TONE_PLAIN, "You see {item} here, and have no need of that."}) \
    X(USES_ABILITY, {TO_SUBJECT, TONE_PLAIN, "{thing}"}) \
    X(LEVELS_UP, {TO_SUBJECT, TONE_STORY, "You reach level {amount}."}) \
    X(LEARNS, {TO_SUBJECT, TONE_GOOD, "You learn {thing}."}) \
    X(HUNGRY, {TO_SUBJECT, TONE_WARNING, "You are hungry."}) \
    X(STARVING, {TO_SUBJECT, TONE_BAD, "You are starving!"}) \
    /* The wizard */ \
    X(BECOMES_WIZARD, {TO_SUBJECT, TONE_STORY, "You are a wizard. This run is now unranked."}) \
    X(CROWD_APPEARS, \
      {TO_SUBJECT, TONE_PLAIN, "A crowd of {amount} appears[: there is no room for more]."}) \
    X(IGNORED, {TO_SUBJECT, TONE_MIND, "Monsters [no longer ]ignore you."}) \
    X(IMMORTAL, {TO_SUBJECT, TONE_MIND, "You can[not] die."}) \
    X(LEVELS_DOWN, {TO_SUBJECT, TONE_MIND, "You are back at level {amount}."}) \
    X(CHANGES_BUCKET, {TO_SUBJECT, TONE_MIND, "The {object_name} now thinks on {thing}."}) \
    X(THINKS, \
      {TO_NEAR_WIZARD, TONE_MIND, "On {thing}, {subject_name} {id}[ heard a noise and] {other}."}) \
    X(THINKS_OF_FOE, \
      {TO_NEAR_WIZARD, TONE_MIND, \
       "On {thing}, {subject_name} {id}[ heard a noise and] {other}, after {object_name}."}) \
    /* Refused commands */ \
    X(NO_STAIRS, REFUSAL("There are no stairs here.")) \
    X(ONE_LEVEL, REFUSAL("A scene has no other depth.")) \
    X(HELD_FAST, REFUSAL("You are held fast.")) \
    X(OTHER_HELD_FAST, REFUSAL("The {object_name} is held fast, and cannot give way.")) \
    X(DARES_NOT, REFUSAL("You cannot bring yourself to attack.")) \
    X(FUTILE, REFUSAL("{thing}")) \
    X(STAIRS_LOCKED, REFUSAL("The {thing} will not open without the {other}.")) \
    X(NO_PRIZE, REFUSAL("You will not leave without the {thing}.")) \
    X(DEAD_END, REFUSAL("These stairs lead nowhere.")) \
    X(NO_DOOR, REFUSAL("There is nothing to close there.")) \
    X(DOORWAY_BLOCKED, REFUSAL("Something is in the doorway.")) \
    X(NO_DIRECTION, REFUSAL("That is no direction.")) \
    X(IN_THE_WAY, REFUSAL("The {object_name} is in the way.")) \
    X(NEEDS_KEY, REFUSAL("The {thing} needs {other}.")) \
    X(WAY_BLOCKED, REFUSAL("The {thing} blocks the way.")) \
    X(CUTS_CORNER, REFUSAL("You cannot cut round the corner.")) \
    X(STRIKES_ROUND_CORNER, REFUSAL("You cannot strike round the corner.")) \
    X(NOT_CARRIED, REFUSAL("You carry no such thing.")) \
    X(NOTHING_HERE, REFUSAL("There is nothing here.")) \
    X(TOO_DEAR, REFUSAL("That costs {amount} gold, and you have {limit}.")) \
    X(PACK_FULL, REFUSAL("Your pack is full.")) \
    X(FOR_SHOOTING, REFUSAL("That is for throwing or shooting.")) \
    X(FOR_THROWING, REFUSAL("That is for throwing.")) \
    X(FOR_A_LOCK, REFUSAL("That is for a lock: walk into one.")) \
    X(FOR_SPENDING, REFUSAL("That is for spending.")) \
    X(FOR_CARRYING, REFUSAL("That is for carrying out.")) \
    X(WORKS_UNUSED, REFUSAL("That works for as long as you carry it.")) \
    X(READS_BLIND, REFUSAL("You cannot read while blind.")) \
    X(READS_SILENCED, REFUSAL("You cannot read aloud while silenced.")) \
    X(BAD_TARGET, REFUSAL("Aim at something else.")) \
    X(AIR_FULL, REFUSAL("The air is too thick with missiles.")) \
    X(NO_ENCHANT, REFUSAL("You have no enchantment to bestow.")) \
    X(FULLY_ENCHANTED, REFUSAL("It can take no more.")) \
    X(UNENCHANTABLE, REFUSAL("Only a weapon, bow, armour, ring or wand can take it.")) \
    X(PEEKS, {TO_SUBJECT, TONE_PLAIN, "You peek past the {thing}."}) \
    X(NO_PEEK, REFUSAL("There is no door or corner to peek past there.")) \
    X(NOT_A_HUNTER, REFUSAL("That is not a hunter in your sight.")) \
    X(NO_HUNTER, REFUSAL("Nothing in sight is hunting you.")) \
    X(SEES_THROUGH, REFUSAL("The {object_name} is too sharp to fool while it sees you.")) \
    X(NO_PLACE_FOR_BELIEF, REFUSAL("Choose some other cell for it to believe in.")) \
    X(NO_ABILITY, REFUSAL("You have no such ability.")) \
    X(NOT_READY, REFUSAL("{thing} is ready in {amount} turn[s].")) \
    X(SILENCED, REFUSAL("You cannot while silenced.")) \
    X(NO_PERK, REFUSAL("No such perk is on offer.")) \
    X(NOT_WIZARD, REFUSAL("Only a wizard can do that.")) \
    X(NO_SUCH_MONSTER, REFUSAL("There is no such monster.")) \
    X(NO_SUCH_ITEM, REFUSAL("There is no such item.")) \
    X(NO_MONSTER_THERE, REFUSAL("There is no monster there.")) \
    X(BAD_COUNT, REFUSAL("A crowd is of 1 to {limit}.")) \
    X(NO_ROOM_FOR_IT, REFUSAL("It cannot stand there.")) \
    X(NO_ROOM_FOR_YOU, REFUSAL("You cannot stand there.")) \
    X(BAD_IQ, REFUSAL("An iq is from 0 to {limit}.")) \
    X(BAD_LEVEL, REFUSAL("A level is from 1 to {limit}.")) \
    X(BAD_DEPTH, REFUSAL("Name another depth, from 1 to {limit}."))
/* clang-format on */

#endif
