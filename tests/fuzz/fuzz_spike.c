/* Reads a kept snapshot from arbitrary bytes, and thinks whatever is accepted. */
#include "fuzz/recipe.h"
#include "fuzz/require.h"
#include "store/spike_file.h"

static void think_twice(const Snapshot *snapshot)
{
    void *const memory = mem_zeroed(1, think_run_size(snapshot));
    const uint64_t hash = think_run_measure(memory, snapshot)->plans_hash;
    require(think_run_measure(memory, snapshot)->plans_hash == hash, "two thoughts differ");
    free(memory);
}

static void read_file(const uint8_t *bytes, int32_t size)
{
    RecordFile file = {0};
    SpikeFile spike = {0};
    Error error;
    bytes_append(&file.bytes, bytes, size);
    if (records_check(&file, "fuzzed", &error) && spike_file_get(&spike, &file, &error))
        think_twice(spike.snapshot);
    else
        require_told(error.text);
    spike_file_free(&spike);
    records_free(&file);
}

/* Mutations of a file stop at its checksums, so most inputs are a spike record's plain content. */
static void read_content(const uint8_t *bytes, int32_t size)
{
    static Catalog *catalog;
    if (!catalog)
        catalog = catalog_load(CATALOG_BUILT_IN, &(Diagnostics){0});
    require(catalog, "the built-in catalog does not load");
    SpikeFile spike = {0};
    Archive archive = archive_loader(bytes, size);
    if (spike_file_load(&spike, &archive, catalog))
        think_twice(spike.snapshot);
    else
        require_told(archive.error.text);
    spike_file_free(&spike);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    if (size > 0 && input[0] == FORM_RAW)
        read_file(input + 1, (int32_t)size - 1);
    else if (size > 0)
        read_content(input + 1, (int32_t)size - 1);
    return 0;
}
