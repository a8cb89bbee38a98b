// The screen on which a gamepad spells into `ui->spelling`, until that is NULL.
#pragma once

#include "ui/toolkit/ui.h"

void ui_keyboard(Ui *ui);
