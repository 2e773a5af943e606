/* Monsters and items in words, with their numbers taken from the data. */
#include "ui/screens.h"

static void describe_odds(Pen *pen, const char *who, const Fighter *attacker,
                          const Fighter *defender, int32_t hp)
{
    const int32_t mean = fighter_mean_damage(attacker, defender);
    const int32_t blows = (10 * hp + mean - 1) / mean;
    pen_paragraph(pen, STYLE_TEXT, "%s",
                  phrase("%s %d%%, max %d: ~%d to kill", who,
                         fighter_hit_percent(attacker, defender),
                         fighter_worst_damage(attacker, defender), blows)
                      .text);
}

static void describe_mind(Pen *pen, const View *view, const SeenMonster *monster)
{
    const BucketKind *const bucket = &view->catalog->buckets.at[monster->bucket];
    const Style style = bucket_style(monster->bucket);
    pen_line(pen, style, "iq %d, on worker %s", monster->iq,
             bucket->id);
    pen_line(pen, style, "%s, %s", seen_activity(monster), thinks_text(view, monster).text);
    for (int32_t i = 0; i < monster->statuses.count; i++)
        pen_wrap(
            pen, STYLE_WARNING, "%s",
            phrase("%s (%d)", monster->statuses.at[i].kind->name, monster->statuses.at[i].turns)
                .text);
    pen_paragraph(pen, STYLE_TEXT, "%s", "");
}

void describe_monster(Pen *pen, const View *view, const SeenMonster *monster)
{
    const MonsterKind *const kind = monster->kind;
    const Fighter hero = view_hero_fighter(view);
    const Fighter foe = seen_fighter(monster);
    pen_rune(pen, color_style(kind->color), kind->glyph);
    pen_text(pen, STYLE_BRIGHT, " %s", kind->name);
    pen_line(pen, STYLE_TEXT, "  %d/%d", monster->hp, monster->max_hp);
    describe_mind(pen, view, monster);
    pen_paragraph(pen, STYLE_DIM, "%s", kind->description);
    describe_odds(pen, "You hit", &hero, &foe, monster->hp);
    if (kind->winds_up)
        pen_paragraph(
            pen, STYLE_TEXT, "%s",
            phrase("Its announced blow does up to %d.", fighter_worst_damage(&foe, &hero)).text);
    else
        describe_odds(pen, "It hits", &foe, &hero, view->hero.hp);
    if (kind->range)
        pen_paragraph(
            pen, STYLE_TEXT, "%s",
            phrase("It shoots %d cells, for %s.", kind->range, dice_text(kind->shot_damage).text)
                .text);
    if (kind->move_ms != TURN_MS)
        pen_paragraph(pen, STYLE_TEXT, "%s",
                      phrase("It moves at %d%% of your pace.", 100 * TURN_MS / kind->move_ms).text);
}

void describe_shot(Pen *pen, const View *view, int32_t slot, const SeenMonster *target)
{
    const SeenHero *const hero = &view->hero;
    const Item *const bow = pack_launcher(&hero->pack, slot);
    const Fighter shot = fighter_of_hero(hero->calling, hero->level, &hero->bonus,
                                         bow ? bow : &hero->pack.slots[slot]);
    const Fighter foe = seen_fighter(target);
    describe_odds(pen, phrase("At the %s:", target->kind->name).text, &shot, &foe, target->hp);
}

static Phrase effect_text(const Effect *effect)
{
    const Phrase amount = dice_text(effect->amount);
    switch (effect->does) {
    case EFFECT_HEAL:
        return dice_min(effect->amount) >= 1000 ? phrase("Heals fully.")
                                                : phrase("Heals %s.", amount.text);
    case EFFECT_HARM:
        return phrase("Does %s damage.", amount.text);
    case EFFECT_FEED:
        return phrase("Feeds you for %s turns.", amount.text);
    case EFFECT_VIGOUR:
        return phrase("Adds %s to full health.", amount.text);
    case EFFECT_STATUS:
        return phrase("For %s turns, %s:", amount.text, effect->status->name);
    default:
        return (Phrase){""}; /* no number to tell that the description does not */
    }
}

static Phrase numbers_of(const Item *item)
{
    const ItemKind *const kind = item->kind;
    Dice damage = kind->damage;
    damage.bonus += item->enchant;
    Phrase text = kind->type == ITEM_ARMOUR
                      ? phrase("Armour %d", kind->bonus.armour + item->enchant)
                      : phrase("Damage %s, in %d%% of a turn", dice_text(damage).text,
                               100 * kind->attack_ms / TURN_MS);
    if (kind->bonus.accuracy)
        text_append(text.text, sizeof text.text, ", accuracy %+d", kind->bonus.accuracy);
    if (kind->bonus.evasion)
        text_append(text.text, sizeof text.text, ", evasion %+d", kind->bonus.evasion);
    return phrase("%s.", text.text);
}

void describe_item(Pen *pen, const View *view, const Item *item)
{
    const ItemKind *const kind = item->kind;
    const Item *const worn =
        item_is_equipment(kind) ? pack_equipped(&view->hero.pack, kind->type) : NULL;
    pen_rune(pen, color_style(kind->color), kind->glyph);
    pen_paragraph(pen, STYLE_BRIGHT, "%s", item_name(item).text);
    pen_paragraph(pen, STYLE_DIM, "%s", kind->description);
    if (kind->type <= ITEM_MISSILE)
        pen_paragraph(pen, STYLE_TEXT, "%s", numbers_of(item).text);
    for (int32_t i = 0; i < kind->effects.count; i++) {
        const Effect *const effect = &kind->effects.at[i];
        pen_wrap(pen, STYLE_TEXT, "%s", effect_text(effect).text);
        pen_paragraph(pen, STYLE_TEXT, "%s",
                      effect->does == EFFECT_STATUS ? effect->status->description : "");
    }
    if (worn && worn->id.value != item->id.value) {
        pen_wrap(pen, STYLE_STORY, "%s", phrase("You use %s:", item_name(worn).text).text);
        pen_paragraph(pen, STYLE_STORY, "%s", numbers_of(worn).text);
    }
}

void describe_class(Pen *pen, const HeroClass *calling)
{
    pen_paragraph(pen, STYLE_TEXT, "%s", calling->description);
}

Rgb item_ink(const View *view, const ItemKind *kind)
{
    (void)view;
    return kind->color->rgb;
}
