/* What a hero can have: items, abilities, perks and a class. */
#include "ui/describe.h"

static void write_bonus(Pen *pen, const char *lead, const Bonus *bonus)
{
    Bonus numbers = *bonus;
    numbers.conditions = 0;
    Error text = describe_bonus(&numbers);
    if (*text.text)
        text_append(text.text, sizeof text.text, ".");
    if (bonus->conditions)
        text_append(text.text, sizeof text.text, " You are %s.",
                    describe_conditions(bonus->conditions).text);
    if (*text.text)
        describe_entry(pen, STYLE_COOL, phrase("%s:", lead).text, text.text);
}

static void describe_arms(Pen *pen, const Item *item)
{
    const ItemKind *const kind = item->kind;
    Dice damage = kind->damage;
    damage.bonus += item->enchant;
    pen_wrap(pen, STYLE_TEXT, "Does %s damage.", effect_dice_text(damage).text);
    if (kind->attack_ms != TURN_MS)
        pen_wrap(pen, STYLE_TEXT, "An attack takes %s.", describe_turns(kind->attack_ms).text);
    if (kind->bonus.accuracy)
        pen_wrap(pen, STYLE_TEXT, "Its attacks have %+d accuracy.", kind->bonus.accuracy);
    if (kind->ammo)
        pen_wrap(pen, STYLE_TEXT, "Shoots %s up to %s.",
                 catalog_item_name(kind->ammo, ARTICLE_AUTO).text,
                 phrase_count(kind->range, "cell").text);
    if (kind->ambush == 1)
        pen_wrap(pen, STYLE_TEXT, "An ambush does no extra damage.");
    else if (kind->ambush != 2)
        pen_wrap(pen, STYLE_TEXT, "An ambush does %d times the damage.", kind->ambush);
    pen_paragraph(
        pen, STYLE_TEXT, "%s %s %s",
        kind->style & STYLE_OF_REACH ? "Reaches 2 cells in a line, and attacks a foe in each." : "",
        kind->style & STYLE_OF_SWEEP ? "Hits every foe beside you." : "",
        kind->style & STYLE_OF_LUNGE ? "Step toward a foe to lunge, for double damage." : "");
}

/* The hero's numbers with this in place of what is equipped, and the sum of their bonuses. */
static Fighter fighter_with(const View *view, ItemType type, const Item *item, Bonus *bonus)
{
    const SeenHero *const hero = &view->hero;
    Pack pack = pack_empty();
    for (int32_t slot = 0; slot < EQUIPMENT_COUNT; slot++) {
        const Item *const worn =
            slot == (int32_t)type ? item : pack_equipped(&hero->pack, (ItemType)slot);
        pack.slots[slot] = worn ? *worn : (Item){0};
        pack.equipped[slot] = worn ? slot : NO_SLOT;
    }
    for (const Item *it = hero->pack.slots; it < hero->pack.slots + PACK_SLOTS; it++)
        if (it->kind && it->kind->type == ITEM_TALISMAN)
            pack_add(&pack, it);
    *bonus = bonus_of_hero(&pack, &hero->talents, &hero->statuses);
    return fighter_of_hero(hero->hero_class, hero->level, bonus,
                           pack_equipped(&pack, type == ITEM_BOW ? ITEM_BOW : ITEM_WEAPON));
}

/* Returns whether there was a change to write. */
static bool write_change(Pen *pen, const char *what, Phrase before, Phrase after, int32_t gain)
{
    static const char *const words[] = {"worse", "", "better"};
    const Style styles[] = {STYLE_WARNING, STYLE_TEXT, STYLE_GOOD};
    const int32_t verdict = sign_i32(gain) + 1;
    if (text_same(before.text, after.text))
        return false;
    pen_text(pen, STYLE_TEXT, "%-9s%6s ", what, before.text);
    pen_rune(pen, STYLE_DIM, canvas_pick(pen->canvas, 0x2192, '>'));
    pen_line(pen, styles[verdict], " %-6s %s", after.text, words[verdict]);
    return true;
}

/* For comparing only: it is twice the mean. */
static int32_t mean_of(Dice dice)
{
    return dice_min(dice) + dice_max(dice);
}

static void compare(Pen *pen, const View *view, const Item *item, const Item *worn,
                    const char *title)
{
    Bonus had;
    Bonus has;
    const Fighter was = fighter_with(view, item->kind->type, worn, &had);
    const Fighter is = fighter_with(view, item->kind->type, item, &has);
    const struct {
        const char *what;
        int32_t before, after, better;
    } rows[] = {
        {"Speed %", 100 * TURN_MS / was.attack_ms, 100 * TURN_MS / is.attack_ms, 1},
        {"Accuracy", was.accuracy, is.accuracy, 1},
        {"Armour", was.armour, is.armour, 1},
        {"Evasion", was.evasion, is.evasion, 1},
        {"Stealth", had.stealth, has.stealth, 1},
        {"Noise", had.noise, has.noise, -1},
    };
    pen_gap(pen);
    pen_paragraph(pen, STYLE_HEADING, "%s", title);
    bool changed =
        write_change(pen, "Damage", effect_dice_text(was.damage), effect_dice_text(is.damage),
                     mean_of(is.damage) - mean_of(was.damage));
    for (int32_t i = 0; i < COUNT_OF(rows); i++)
        changed |= write_change(pen, rows[i].what, phrase("%d", rows[i].before),
                                phrase("%d", rows[i].after),
                                (rows[i].after - rows[i].before) * rows[i].better);
    if (!changed)
        pen_paragraph(pen, STYLE_DIM, "Your fighting numbers stay the same.");
}

static void describe_use(Pen *pen, const Catalog *catalog, const ItemKind *kind)
{
    static const struct {
        const char *lead, *target;
    } uses[ITEM_TYPE_COUNT] = {
        [ITEM_WEAPON] = {"When it hits", "the victim"},
        [ITEM_BOW] = {"When it hits", "the victim"},
        [ITEM_MISSILE] = {"When it hits", "the victim"},
        [ITEM_POTION] = {"When drunk"},
        [ITEM_SCROLL] = {"When read"},
        [ITEM_WAND] = {"When zapped", "the target"},
        [ITEM_FOOD] = {"When eaten"},
        [ITEM_LURE] = {"When thrown", "whatever it hits"},
        [ITEM_RELIC] = {"When taken"},
    };
    const char *const lead = uses[kind->type].lead;
    const char *const target = uses[kind->type].target;
    describe_effects(pen, catalog, lead ? lead : "When used", kind->effects,
                     (Voice){"you", target ? target : "you", target ? "it" : NULL,
                             kind->type == ITEM_LURE ? "where it lands" : NULL});
    if (kind->type == ITEM_POTION)
        describe_entry(pen, STYLE_COOL,
                       "When thrown:", "Does the same where it breaks, to whoever is there.");
}

void describe_item(Pen *pen, const View *view, const Item *item)
{
    const ItemKind *const kind = item->kind;
    describe_title(pen, kind->glyph, kind->color, item_name(item).text);
    pen_break(pen);
    pen_paragraph(pen, STYLE_DIM, "%s", kind->description);
    pen_gap(pen);
    if (kind->guise) {
        pen_paragraph(pen, STYLE_TEXT, "You do not know what it does%s.",
                      *kind->description ? " yet" : ". Use it to find out");
        return;
    }
    const Bonus bonus = bonus_of_item(item);
    if (kind->type == ITEM_WEAPON || kind->type == ITEM_BOW || kind->type == ITEM_MISSILE)
        describe_arms(pen, item);
    if (kind->type == ITEM_WAND)
        pen_paragraph(pen, STYLE_TEXT, "Reaches %s.", phrase_count(kind->range, "cell").text);
    if (item_is_equipment(kind))
        write_bonus(pen,
                    kind->type == ITEM_ARMOUR || kind->type == ITEM_RING ? "While worn"
                                                                         : "While in use",
                    &bonus);
    if (item_is_equipment(kind) && kind->enchant_max < ENCHANT_MAX)
        pen_paragraph(pen, STYLE_TEXT, "Can be enchanted up to +%d.", kind->enchant_max);
    if (kind->type == ITEM_TALISMAN)
        write_bonus(pen, "While carried", &bonus);
    describe_use(pen, view->catalog, kind);
    describe_reactions(pen, view->catalog, kind->reactions, true);
    if (!item->id.value || !item_is_equipment(kind))
        return;
    const Item *const worn = pack_equipped(&view->hero.pack, kind->type);
    if (!worn || worn->id.value != item->id.value)
        compare(pen, view, item, worn,
                worn ? phrase("In place of %s", item_name(worn).text).text : "If you use it");
}

void describe_enchanted(Pen *pen, const View *view, const Item *item)
{
    Item after = *item;
    after.enchant++;
    const Bonus bonus = bonus_of_item(&after);
    describe_title(pen, item->kind->glyph, item->kind->color, item_name(item).text);
    pen_break(pen);
    if (item->kind->type == ITEM_WAND) {
        pen_gap(pen);
        pen_paragraph(pen, STYLE_TEXT, "It would gain charges.");
    } else if (!item->kind->guise) {
        compare(pen, view, &after, item, "Enchanted, and in use");
        if (item->kind->type == ITEM_RING)
            write_bonus(pen, "It would give", &bonus);
    }
}

void describe_ability(Pen *pen, const Catalog *catalog, const Ability *ability, const Bonus *bonus)
{
    const Phrase wait = phrase_count(talents_cooldown(ability->cooldown, bonus, true), "turn");
    const bool at_self = ability->at == ABILITY_AT_SELF;
    const bool at_cell = ability->at == ABILITY_AT_CELL;
    const Phrase range = phrase("Reaches %s. ", phrase_count(ability->range, "cell").text);
    const Phrase uses = ability->charges > 1 ? phrase("Holds %d uses, and regains one every %s.",
                                                      ability->charges, wait.text)
                                             : phrase("Can be used again after %s.", wait.text);
    const char *const target = at_cell                            ? "the chosen spot"
                               : ability->at == ABILITY_AT_BELIEF ? "a hunter"
                                                                  : "the target";
    describe_effects(pen, catalog, "When used", ability->effects,
                     (Voice){"you", at_self ? "you" : target, at_self ? NULL : "it"});
    describe_entry(pen, STYLE_TEXT, at_self ? "" : range.text, uses.text);
}

static const char *gist_of(const Perk *perk)
{
    return *perk->description || !perk->ability ? perk->description : perk->ability->description;
}

void describe_perk(Pen *pen, const Catalog *catalog, const Perk *perk, const Bonus *bonus)
{
    pen_wrap(pen, STYLE_BRIGHT, "%s:", perk->name);
    pen_paragraph(pen, STYLE_DIM, "%s", gist_of(perk));
    if (perk->hp)
        describe_entry(pen, STYLE_TEXT, "",
                       phrase("Gives you %d more maximum health.", perk->hp).text);
    write_bonus(pen, "Always", &perk->bonus);
    if (perk->ability)
        describe_ability(pen, catalog, perk->ability, bonus);
    describe_reactions(pen, catalog, perk->reactions, true);
}

/* Draws a class's figure as a bar, which is full for the best of the classes. */
static void write_aptitude(Pen *pen, const char *what, int32_t value, int32_t best)
{
    enum { BAR_WIDTH = 20 };
    pen_text(pen, STYLE_TEXT, "%-9s%4d  ", what, value);
    pen_bar(pen, STYLE_GOOD, BAR_WIDTH, (value * BAR_WIDTH + best - 1) / max_i32(best, 1));
}

void describe_class(Pen *pen, const Catalog *catalog, const HeroClass *hero_class)
{
    HeroClass best = {0};
    for (const HeroClass *it = catalog->classes.at;
         it < catalog->classes.at + catalog->classes.count; it++)
        best = (HeroClass){.hp = max_i32(best.hp, it->hp),
                           .accuracy = max_i32(best.accuracy, it->accuracy),
                           .evasion = max_i32(best.evasion, it->evasion)};
    pen_paragraph(pen, STYLE_WARM, "%s", hero_class->description);
    pen_gap(pen);
    write_aptitude(pen, "Health", hero_class->hp, best.hp);
    write_aptitude(pen, "Accuracy", hero_class->accuracy, best.accuracy);
    write_aptitude(pen, "Evasion", hero_class->evasion, best.evasion);
    pen_gap(pen);
    for (int32_t i = 0; i < hero_class->gifts.count; i++)
        describe_entry(pen, STYLE_COOL, phrase("%s:", hero_class->gifts.at[i]->name).text,
                       gist_of(hero_class->gifts.at[i]));
    pen_gap(pen);
    for (int32_t i = 0; i < hero_class->kit.count; i++) {
        const Item item = {.kind = hero_class->kit.at[i].item,
                           .count = hero_class->kit.at[i].count};
        const Phrase name = item.kind->type == ITEM_WAND
                                ? catalog_item_name(item.kind, ARTICLE_AUTO)
                                : item_name(&item);
        describe_list_item(pen, STYLE_DIM, "Carries", name.text, i, hero_class->kit.count);
    }
}
