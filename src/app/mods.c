#include "app/mods.h"

#include "app/app.h"
#include "store/home.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    VEC_OF(Source) sources;
    int32_t bytes;
    Arena arena;
    bool failed, full;
} Mods;

static void refuse(Mods *mods, const Problem *problem)
{
    complain(EXIT_REFUSED, "%s", problem->text);
    mods->failed = true;
}

static void keep(Mods *mods, const char *path, const Bytes *content)
{
    Problem problem;
    mods->bytes += content->count;
    mods->full = mods->sources.count == MODS_MAX || mods->bytes > MODS_BYTES_MAX;
    if (mods->full) {
        problem_set(&problem, "%s: mods may come to at most %d files and %d MiB", path, MODS_MAX,
                    MODS_BYTES_MAX >> 20);
        refuse(mods, &problem);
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
    Problem problem;
    if (mods->full)
        return;
    if (bytes_read_file(&content, path, SOURCE_BYTES_MAX, &problem))
        keep(mods, path, &content);
    else
        refuse(mods, &problem);
    bytes_free(&content);
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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

/* With `of_mods`, each folder inside is a mod too. Returns false if it holds no mod. */
static bool add_folder(Mods *mods, const char *path, bool of_mods)
{
    struct dirent **entries = NULL;
    Problem problem;
    const int count = scandir(path, &entries, is_visible, by_name);
    bool any = count < 0;
    if (count < 0 && !file_failed(&problem, path))
        refuse(mods, &problem);
    for (int i = 0; i < count; i++) {
        const FilePath inner =
            file_path("%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/", entries[i]->d_name);
        if (is_folder(inner.text)) {
            any |= of_mods && add_folder(mods, inner.text, false);
        } else if (is_yaml(entries[i]->d_name)) {
            add_file(mods, inner.text);
            any = true;
        }
        free(entries[i]);
    }
    free(entries);
    return any;
}

static void add_given(Mods *mods, const char *path)
{
    Problem problem;
    if (!is_folder(path)) {
        add_file(mods, path);
    } else if (!add_folder(mods, path, true)) {
        problem_set(&problem, "%s: this folder has no .yaml files", path);
        refuse(mods, &problem);
    }
}

/* A command that stores nothing still runs where there is no home. */
static void add_installed(Mods *mods, const Options *options)
{
    Home home;
    Problem ignored;
    if (options->no_mods || !home_locate(&home, options->home, &ignored))
        return;
    const FilePath folder = file_path("%s/mods", home.data.text);
    if (is_folder(folder.text))
        add_folder(mods, folder.text, true);
}

Catalog *mods_load_catalog(const Options *options)
{
    Mods mods = {0};
    Diagnostics diagnostics = {0};
    add_installed(&mods, options);
    for (int32_t i = 0; i < options->data.count; i++)
        add_given(&mods, options->data.at[i]);
    Catalog *const catalog =
        mods.failed
            ? NULL
            : catalog_load_with((Sources){mods.sources.at, mods.sources.count}, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    free(mods.sources.at);
    arena_free(&mods.arena);
    return catalog;
}
