// Finds the value in a line `name = value`, among the quotes, spaces and notes that people add.
#pragma once

// A note begins with # or ;, but a path or a key's name may hold those too.
typedef enum ValueKind { VALUE_WORD, VALUE_KEY, VALUE_PATH } ValueKind;

// `*rest` is what follows it in the line. The caller frees it.
char *settings_line_value(const char *line, ValueKind kind, const char **rest);
