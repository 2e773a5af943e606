/* The story of a run that has ended, put together from its summary and the catalog's `epilogue`
 * lines. The same run always gives the same words. */
#ifndef PLAYER_EPILOGUE_H
#define PLAYER_EPILOGUE_H

#include "player/view.h"

enum { EPILOGUE_PARAGRAPHS = 3, EPILOGUE_PARAGRAPH_SIZE = 2048 };

/* The way down, what the hero did and carried, and the end. Any of them may be empty. */
typedef struct {
    char paragraphs[EPILOGUE_PARAGRAPHS][EPILOGUE_PARAGRAPH_SIZE];
} Epilogue;

/* Returns whether there is any. A scene has none, and nor has a run whose data has no lines. */
bool epilogue_write(const View *view, Epilogue *epilogue);

#endif
