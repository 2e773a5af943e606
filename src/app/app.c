/* What the subcommands have in common. */
#include "app/app.h"

ExitStatus complain(ExitStatus status, const char *format, ...)
{
    Problem problem;
    va_list args;
    va_start(args, format);
    text_vformat(problem.text, sizeof problem.text, format, args);
    va_end(args);
    text_make_printable(problem.text);
    fprintf(stderr, "underbrood: %s\n", problem.text);
    return status;
}

const HeroClass *app_class(const Options *options, const Catalog *catalog)
{
    const HeroClass *const calling = options->class_id
                                         ? CATALOG_FIND(catalog->classes, options->class_id)
                                         : catalog->rules.default_class;
    Problem known = {""};
    for (int32_t i = 0; i < catalog->classes.count; i++)
        text_append(known.text, sizeof known.text, " %s", catalog->classes.at[i].id);
    if (!calling)
        complain(EXIT_USAGE, "there is no class \"%s\"; the classes are:%s", options->class_id,
                 known.text);
    return calling;
}
