/* The workers' figures as JSON, for `stress --json` and the agent protocol. Any thread. */
#ifndef THREADS_REPORT_JSON_H
#define THREADS_REPORT_JSON_H

#include "base/json.h"
#include "threads/report.h"

/* Writes an array with an object for each row of the panel. */
void report_json_workers(Json *json, const char *key, const ThreadsReport *report);

#endif
