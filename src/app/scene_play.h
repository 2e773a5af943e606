/* A scene played at this terminal. It is not saved, and touches no hero's run. Main thread only. */
#ifndef APP_SCENE_PLAY_H
#define APP_SCENE_PLAY_H

#include "app/local_game.h"

/* Plays it until the player leaves. Each new start reads the mods again. A lesson or a puzzle that
 * is won as it was set keeps its best. */
LoopEnd scene_play(Frontend *frontend, const Options *options, const Catalog *catalog,
                   const SceneKind *scene);
/* Plays it for the editor: as a wizard, with THREADS and the plans showing. */
LoopEnd scene_play_trial(Frontend *frontend, const Options *options, const Catalog *catalog,
                         const SceneKind *scene);

#endif
