#include "render/models/skinned_model.h"

void skinned_model_destroy(SkinnedModel *model) {
    if (model == NULL) return;
    for (Clip *clip = model->clips; clip < model->clips + MOVE_COUNT; clip++) {
        for (size_t i = 0; i < clip->tracks.count; i++) free(clip->tracks.items[i].keys);
        ARRAY_FREE(clip->tracks);
    }
    for (size_t i = 0; i < model->textures.count; i++) {
        free(model->textures.items[i].name);
        free(model->textures.items[i].image.pixels);
    }
    ARRAY_FREE(model->textures);
    ARRAY_FREE(model->surfaces);
    ARRAY_FREE(model->indices);
    ARRAY_FREE(model->vertices);
    ARRAY_FREE(model->binds);
    ARRAY_FREE(model->joints);
    free(model);
}
