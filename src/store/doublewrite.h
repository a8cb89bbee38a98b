// The doublewrite buffer of a world file: batches, past the database's last page, of the pages that
// saves have changed. A page is overwritten in place only once the doublewrite buffer holds its new
// bytes, so the file alone is whole whenever a crash comes. docs/world-format.md gives the layout.
// Private to this module.
#pragma once

#include "store/pages.h"

// Fills in the overlay, and the place, of a buffer that was left in the file.
bool doublewrite_read(PageFile *pages, Error *error);

// Adds a batch, durably. One that `continues` lies over those before it; any other replaces them.
// Afterwards the pages of `changed` are read from the batch.
bool doublewrite_append(PageFile *pages, Overlay *changed, bool continues, Error *error);

// Once all of its pages are durable in their places.
bool doublewrite_remove(PageFile *pages, uint32_t page_count, Error *error);
