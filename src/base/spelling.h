// How near one word is to another, for suggesting what was meant.
#pragma once

// The number of single-byte changes, and swaps of two neighbours, that turn one into the other.
// Only the first 127 bytes of `known` count.
int spelling_distance(const char *typed, const char *known);
