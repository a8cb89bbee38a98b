// The console's replies, put into words for a player.
#pragma once

#include "session/console.h"
#include "ui/toolkit/ui.h"

enum { REPLY_SIZE = 8192 };

// False if the reply is a refusal.
bool reply_in_words(const Ui *ui, Console *console, const char *line, json_t *reply,
                    char words[REPLY_SIZE]);

// Appends the usage and purpose of the command that a line begins with, if it is one.
void reply_explain_command(const Ui *ui, Console *console, const char *line, char *text,
                           size_t size);
