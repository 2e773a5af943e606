/* The file that holds the scene being edited, and the draft that keeps unsaved work when the
 * terminal is lost. Main thread only. */
#ifndef APP_SCENE_FILE_H
#define APP_SCENE_FILE_H

#include "editor/document.h"
#include "store/home.h"

typedef struct {
    FilePath path; /* with any link followed */
    FilePath draft;
    char id[ENTRY_ID_MAX + 1];
    int32_t others;  /* scenes that the file also holds */
    const Node *was; /* the scene as it was last read or written; NULL if the file lacked it */
    Arena arena;
} SceneFile;

/* Reads the scene `id`, or with NULL the file's first. If there is none, or no file, the document
 * is a new scene. Creates nothing. Call scene_file_close() whether or not it succeeds. */
bool scene_file_open(SceneFile *file, const char *path, const char *id, const Home *home,
                     Document *document, Error *error);
void scene_file_close(SceneFile *file);

/* The file's text as it is on disk now, with the document in its scene's place. */
bool scene_file_text(const SceneFile *file, const Document *document, Bytes *text, Error *error);
/* Replaces the file with that text, atomically. If that would lose comments, or another program's
 * changes to the scene, the old file is first kept beside it. `notice` says what was done. */
bool scene_file_save(SceneFile *file, const Document *document, Error *notice);

bool scene_file_keep_draft(const SceneFile *file, const Document *document, Error *error);
/* Returns false if there is none, or with a reason in `error` if it cannot be read. */
bool scene_file_read_draft(SceneFile *file, Document *document, Error *error);
void scene_file_drop_draft(const SceneFile *file);

#endif
