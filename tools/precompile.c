/* Usage: precompile
 * Parses and checks the built-in data, and prints C that holds its image and its compressed text,
 * so that the game need make neither when it starts. */
#include "schema/image.h"
#include "store/sources.h"

#include <inttypes.h>

enum { BYTES_A_LINE = 24 };

static void print_array(const char *declaration, const uint8_t *bytes, int32_t count)
{
    printf("%s[] = {", declaration);
    for (int32_t i = 0; i < count; i++)
        printf("%s%d,", i % BYTES_A_LINE ? "" : "\n", bytes[i]);
    puts("};");
}

static void print_image(const Catalog *catalog)
{
    Bytes image = {0};
    image_write(&image, CATALOG_SECTIONS, catalog);
    puts("#include \"catalog/built_in.h\"");
    print_array("const uint8_t BUILT_IN_IMAGE", image.at, image.count);
    bytes_free(&image);
}

static void print_packed_sources(void)
{
    Bytes plain = {0};
    Bytes packed = {0};
    sources_put(&plain, CATALOG_BUILT_IN);
    const PackedPart part = records_pack_part(&packed, &plain);
    puts("#include \"store/sources.h\"");
    print_array("static const uint8_t PACKED", part.bytes, part.size);
    printf("const PackedPart SOURCES_BUILT_IN = {PACKED, %d, %d, %" PRIu32 "U};\n", part.size,
           part.plain_size, part.adler);
    bytes_free(&packed);
    bytes_free(&plain);
}

int main(void)
{
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (!catalog)
        return 1;
    print_image(catalog);
    print_packed_sources();
    catalog_free(catalog);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return 0;
    perror("precompile");
    return 1;
}
