#include "store/bests.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { BESTS_BYTES_MAX = 8 << 20 };

static FilePath bests_path(const Home *home)
{
    return file_path("%s/bests.tsv", home->data.text);
}

/* A line up to its turns. */
static Phrase key_of(const SceneKind *scene)
{
    return phrase("%s\t%016" PRIx64 "\t", scene->vault.id, text_hash(scene->vault.map));
}

static int32_t least_turns(const char *text, const SceneKind *scene)
{
    const Phrase key = key_of(scene);
    int32_t least = NO_BEST;
    for (const char *line = text; (line = strstr(line, key.text)); line++) {
        const char *const digits = line + strlen(key.text);
        const size_t length = strspn(digits, "0123456789");
        int64_t turns = 0;
        const bool whole = (line == text || line[-1] == '\n') && digits[length] &&
                           text_to_i64(phrase("%.*s", (int)length, digits).text, &turns);
        if (whole && turns <= INT32_MAX && (least == NO_BEST || turns < least))
            least = (int32_t)turns;
    }
    return least;
}

bool bests_read(const Home *home, const Catalog *catalog, int32_t *turns, Error *error)
{
    const FilePath path = bests_path(home);
    Bytes text = {0};
    const bool read =
        !file_exists(path.text) || bytes_read_file(&text, path.text, BESTS_BYTES_MAX, error);
    *bytes_extend(&text, 1) = '\0';
    for (int32_t i = 0; i < catalog->scenes.count; i++)
        turns[i] = least_turns((const char *)text.at, &catalog->scenes.at[i]);
    bytes_free(&text);
    return read;
}

bool bests_add(const Home *home, const SceneKind *scene, int32_t turns, Error *error)
{
    const FilePath path = bests_path(home);
    const Phrase line = phrase("%s%d\n", key_of(scene).text, turns);
    const int32_t size = (int32_t)strlen(line.text);
    home_prepare(home);
    const int file = open(path.text, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    const bool written = file >= 0 && file_write(file, (const uint8_t *)line.text, size) == size;
    const bool kept = written ? file_sync(file, path.text, error) : file_failed(error, path.text);
    if (file >= 0)
        close(file);
    return kept;
}
