#include "base/error.h"

bool error_set(Error *error, const char *format, ...)
{
    Error made; /* the arguments may quote the old text */
    TEXT_FORMAT_VARARGS(made.text, sizeof made.text, format);
    text_make_printable(made.text);
    *error = made;
    return false;
}
