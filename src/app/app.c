/* What the subcommands have in common. */
#include "app/app.h"

ExitStatus app_complain(ExitStatus status, const char *format, ...)
{
    Error error;
    va_list args;
    va_start(args, format);
    text_vformat(error.text, sizeof error.text, format, args);
    va_end(args);
    text_make_printable(error.text);
    fprintf(stderr, "underbrood: %s\n", error.text);
    return status;
}

const HeroClass *app_class(const Options *options, const Catalog *catalog)
{
    const HeroClass *const hero_class = options->class_id
                                            ? CATALOG_FIND(catalog->classes, options->class_id)
                                            : catalog->rules.default_class;
    Error known = {""};
    for (int32_t i = 0; i < catalog->classes.count; i++)
        text_append(known.text, sizeof known.text, " %s", catalog->classes.at[i].id);
    if (!hero_class)
        app_complain(EXIT_USAGE, "there is no class \"%s\"; the classes are:%s", options->class_id,
                     known.text);
    return hero_class;
}
