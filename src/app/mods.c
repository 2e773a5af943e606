#include "app/mods.h"

#include "app/subcommand.h"
#include "catalog/built_in.h"
#include "store/home.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct {
    VEC_OF(Source) sources;
    int32_t bytes;
    Arena arena;
    Diagnostics *diagnostics;
    const Source *edited; /* stands in for the file of its name; may be NULL */
    bool full;
} Mods;

static void refuse_with(Mods *mods, const char *message)
{
    Error error;
    error_set(&error, "underbrood: %s", message);
    VEC_PUSH(&mods->diagnostics->kept, error);
}

static void refuse(Mods *mods, const char *path, const char *why)
{
    Error error;
    error_set(&error, "%s: %s", path, why);
    refuse_with(mods, error.text);
}

static void keep(Mods *mods, const char *path, const Bytes *content)
{
    mods->bytes += content->count;
    mods->full = mods->sources.count == MODS_MAX || mods->bytes > MODS_BYTES_MAX;
    if (mods->full) {
        refuse(
            mods, path,
            phrase("mods may come to at most %d files and %d MiB", MODS_MAX, MODS_BYTES_MAX >> 20)
                .text);
        return;
    }
    const char *const bytes =
        arena_text(&mods->arena, (const char *)content->at, (size_t)content->count);
    VEC_PUSH(&mods->sources, ((Source){arena_text(&mods->arena, path, strlen(path)),
                                       (const uint8_t *)bytes, content->count}));
}

static void add_file(Mods *mods, const char *path)
{
    Bytes content = {0};
    Error error;
    if (mods->full || (mods->edited && file_is_same(path, mods->edited->name)))
        return;
    if (bytes_read_file(&content, path, SOURCE_BYTES_MAX, &error))
        keep(mods, path, &content);
    else
        refuse_with(mods, error.text);
    bytes_free(&content);
}

static void skip(Mods *mods, const char *path, const char *why)
{
    diagnostics_warn(mods->diagnostics, (Place){path}, "not read: %s", why);
}

/* Why stat() has just failed on a path that has an entry in its folder. */
static const char *why_unreachable(void)
{
    return errno == ENOENT ? "it is a link to something that is not there" : strerror(errno);
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool is_documentation(const char *name)
{
    return strncasecmp(name, "readme", 6) == 0 || strncasecmp(name, "licen", 5) == 0 ||
           strncasecmp(name, "copying", 7) == 0;
}

static bool is_yaml(const char *name)
{
    const char *const dot = strrchr(name, '.');
    return dot && (text_same(dot, ".yaml") || text_same(dot, ".yml"));
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* By bytes, so that the order does not depend on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool add_folder(Mods *mods, const char *path, bool of_mods);

/* Takes, refuses or warns of one thing in a folder. Returns whether it is, or holds, a mod. */
static bool add_entry(Mods *mods, const char *path, const char *name, bool of_mods)
{
    struct stat status;
    const bool reachable = stat(path, &status) == 0;
    const char *const why = reachable ? "it is not an ordinary file" : why_unreachable();
    if (reachable && S_ISDIR(status.st_mode)) {
        if (!of_mods)
            skip(mods, path, "mods are looked for only one folder deep");
        return of_mods && add_folder(mods, path, false);
    }
    if (is_yaml(name) && reachable && S_ISREG(status.st_mode)) {
        add_file(mods, path);
        return true;
    }
    if (!is_yaml(name) && is_documentation(name))
        return false;
    /* What cannot be reached, and has no extension, is likely to be a mod's folder. */
    if (is_yaml(name) || (!reachable && of_mods && !strchr(name, '.'))) {
        refuse(mods, path, why);
        return true;
    }
    skip(mods, path, reachable ? "the name of a mod must end in .yaml or .yml" : why);
    return false;
}

/* With `of_mods`, each folder inside is a mod too. Returns false if it holds no mod. */
static bool add_folder(Mods *mods, const char *path, bool of_mods)
{
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, is_visible, by_name);
    bool any = count < 0;
    if (count < 0)
        refuse(mods, path, strerror(errno));
    for (int i = 0; i < count; i++) {
        const char *const name = entries[i]->d_name;
        const FilePath inner =
            file_path("%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/", name);
        any |= add_entry(mods, inner.text, name, of_mods);
        free(entries[i]);
    }
    free(entries);
    return any;
}

static void add_given(Mods *mods, const char *path)
{
    if (!is_folder(path))
        add_file(mods, path);
    else if (!add_folder(mods, path, true))
        refuse(mods, path, "this folder has no .yaml files");
}

/* A command that stores nothing still runs where there is no home, or none that it may enter. */
static void add_installed(Mods *mods, const Options *options)
{
    Home home;
    Error ignored;
    struct stat status;
    if (options->no_mods || !home_locate(&home, options->home, &ignored))
        return;
    const FilePath folder = file_path("%s/mods", home.data.text);
    if (lstat(folder.text, &status) != 0) {
        if (errno != ENOENT && errno != ENOTDIR)
            skip(mods, folder.text, strerror(errno));
    } else if (stat(folder.text, &status) != 0) {
        refuse(mods, folder.text, why_unreachable());
    } else if (S_ISDIR(status.st_mode)) {
        add_folder(mods, folder.text, true);
    } else {
        skip(mods, folder.text, "it must be a folder, with the mods inside");
    }
}

Catalog *mods_load(const Options *options, const Source *edited, Diagnostics *diagnostics)
{
    Mods mods = {.diagnostics = diagnostics, .edited = edited};
    add_installed(&mods, options);
    for (int32_t i = 0; i < options->data.count; i++)
        add_given(&mods, options->data.at[i]);
    if (edited)
        VEC_PUSH(&mods.sources, *edited);
    const Sources sources = {mods.sources.at, mods.sources.count};
    Catalog *catalog = NULL;
    if (diagnostics->kept.count == 0)
        catalog = sources.count ? catalog_load_mods(CATALOG_BUILT_IN, sources, diagnostics)
                                : built_in_catalog();
    free(mods.sources.at);
    arena_free(&mods.arena);
    return catalog;
}

Catalog *mods_load_catalog(const Options *options)
{
    Diagnostics diagnostics = {0};
    Catalog *const catalog = mods_load(options, NULL, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    if (catalog) {
        catalog->warnings = diagnostics;
        return catalog;
    }
    if (options->run == RUN_CATALOG)
        diagnostics_print_warnings(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    return NULL;
}
