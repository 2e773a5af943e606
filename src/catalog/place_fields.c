/* The fields of regions. */
#include "catalog/rows.h"

/* clang-format off */
#define ROW Patch
static const Record PATCH = {"patch", sizeof(ROW), (const Field[]){
    REF(terrain, "terrain", REQUIRED, "what it is made of"),
    REF(fringe, "terrain", UNSET, "what surrounds it"),
    DICE(count, 0, 50, "1", "how many to try for"),
    DICE(size, 1, 400, "10", "cells in each"),
    {0}}, NULL};
#undef ROW

#define ROW Region
const Record REGION_RECORD = {"region", sizeof(ROW), (const Field[]){
    NAME,
    TEXT(welcome, 150, UNSET, "the message on first entering it"),
    INT(from_depth, 1, DEPTH_MAX, REQUIRED, "it lasts from here until the next begins"),
    INT(width, 41, 255, "71", "of its levels"),
    INT(height, 21, 255, "31", "of its levels"),
    INT(rooms, 3, 200, "12", "how many to try for"),
    INT(room_size, 5, 15, "11", "the widest that a room may be"),
    INT(loops, 0, 100, "3", "corridors beyond those that join the rooms"),
    INT(doors, 0, 100, "60", "percent of doorways that have one"),
    INT(erosion, 0, 100, "0", "how far walls have crumbled into caves"),
    INT(pillars, 0, 100, "25", "percent of large rooms that have them"),
    REF(wall, "terrain", REQUIRED, "its walls"),
    REF(floor, "terrain", REQUIRED, "its floors"),
    REF(door, "terrain", REQUIRED, "its doors"),
    LIST(patches, PATCH, 16, "grass, water and the like"),
    DICE(monsters, 0, 500, "8", "groups on a level"),
    DICE(items, 0, 500, "5", "items on a level, besides those that are certain"),
    {0}}, check_region};
#undef ROW
/* clang-format on */
