/* What the subcommands have in common. */
#include "app/app.h"

#include "store/file.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

/* Every save carries the mods, so their sum has a limit as well as each. */
enum { MODS_BYTES_MAX = 32 << 20, MODS_MAX = CATALOG_SOURCES_MAX - 100 };

typedef struct {
    VEC_OF(Source) sources;
    int32_t bytes;
    Arena arena;
    Problem problem;
} Mods;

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

static bool add_file(Mods *mods, const char *path)
{
    Bytes content = {0};
    bool good = bytes_read_file(&content, path, SOURCE_BYTES_MAX, &mods->problem);
    mods->bytes += content.count;
    if (good && (mods->sources.count == MODS_MAX || mods->bytes > MODS_BYTES_MAX))
        good = problem_set(&mods->problem, "%s: mods may come to at most %d files and %d MiB", path,
                           MODS_MAX, MODS_BYTES_MAX >> 20);
    if (good) {
        const char *const bytes =
            arena_text(&mods->arena, (const char *)content.at, (size_t)content.count);
        VEC_PUSH(&mods->sources, ((Source){arena_text(&mods->arena, path, strlen(path)),
                                           (const uint8_t *)bytes, content.count}));
    }
    bytes_free(&content);
    return good;
}

static int is_yaml(const struct dirent *entry)
{
    const char *const dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && (text_same(dot, ".yaml") || text_same(dot, ".yml"));
}

/* By bytes, so that the order does not depend on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool add_path(Mods *mods, const char *path)
{
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, is_yaml, by_name);
    if (count < 0)
        return add_file(mods, path);
    const char *const separator = path[strlen(path) - 1] == '/' ? "" : "/";
    bool good =
        count > 0 || problem_set(&mods->problem, "%s: this folder has no .yaml files", path);
    for (int i = 0; i < count; i++) {
        good =
            good && add_file(mods, file_path("%s%s%s", path, separator, entries[i]->d_name).text);
        free(entries[i]);
    }
    free(entries);
    return good;
}

Catalog *app_load_catalog(const Options *options)
{
    Mods mods = {0};
    Diagnostics diagnostics = {0};
    bool read = true;
    for (int32_t i = 0; i < options->data.count && read; i++)
        read = add_path(&mods, options->data.at[i]);
    if (!read)
        complain(EXIT_REFUSED, "%s", mods.problem.text);
    Catalog *const catalog =
        read ? catalog_load_with((Sources){mods.sources.at, mods.sources.count}, &diagnostics)
             : NULL;
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    free(mods.sources.at);
    arena_free(&mods.arena);
    return catalog;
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
