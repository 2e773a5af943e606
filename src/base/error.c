#include "base/error.h"

bool error_set(Error *error, const char *format, ...)
{
    Error made; /* the arguments may quote the old text */
    va_list args;
    va_start(args, format);
    text_vformat(made.text, sizeof made.text, format, args);
    va_end(args);
    text_make_printable(made.text);
    *error = made;
    return false;
}
