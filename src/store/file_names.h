// How the files that belong to a world are named.
#pragma once

#define WORLD_ENDING ".sixfold"

// What is added to a world's name for its log and its journal, and to theirs when they are kept.
#define LOG_ENDING "-wal"
#define JOURNAL_ENDING "-journal"
#define STRAY_ENDING ".stray"
#define DAMAGED_ENDING ".damaged"
