#include "light/probe.h"

void light_probe_free(LightProbe *probe) {
    flood_destroy(probe->flood);
    free(probe->light);
}

Light light_probe(LightProbe *probe, Volume *volume, SkyMap *sky, Cell cell) {
    if (probe->flood == NULL)
        *probe = (LightProbe){flood_create(volume->content), NEW_ARRAY(Light, PADDED_CELLS)};
    Cell place = chunk_place(cell);
    LightInput input;
    light_input_take(&input, volume, sky, place, box_of_cell(cell));
    flood_light(probe->flood, &input, probe->light);
    neighbourhood_release(&input.around);
    return probe->light[padded_index(cell_sub(cell, chunk_origin(place)))];
}
