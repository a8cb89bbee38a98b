#include "content/media.h"

#include "content/samples.h"
#include "content/sounds.h"
#include "content/texture.h"
#include "space/star_system.h"

enum { USUAL_FRAME_TICKS = TICKS_PER_SECOND / 4 };

bool content_check_media(const Content *content, Error *error) {
    int animations = 0;
    int frames = 0;
    for (size_t i = 0; i < content->textures.count; i++) {
        const Asset *file = content_file(content, content->textures.items[i]);
        int count = file != NULL ? texture_size(file).frames : 0;
        animations += count > 1;
        frames += count > 1 ? count : 0;
        if (animations > MAX_ANIMATIONS || frames > MAX_ANIMATION_FRAMES)
            return FAIL(error,
                        "too_many_frames|no room for %s: the limits are %d animated textures and "
                        "%d frames",
                        content->textures.items[i], MAX_ANIMATIONS, MAX_ANIMATION_FRAMES);
    }
    size_t bytes = 0;
    for (size_t i = 0; i < content->files.count; i++) {
        const Asset *file = &content->files.items[i];
        bytes += is_sound_path(file->path) ? sound_bytes(file) : 0;
        if (bytes > (size_t)MAX_ALL_SOUNDS_MIB << 20)
            return FAIL(error,
                        "too_much_sound|no room for %s: all sounds may take %d MiB once decoded",
                        file->path, MAX_ALL_SOUNDS_MIB);
    }
    return true;
}

// The last block that has the texture and gives a time decides.
int content_frame_ticks(const Content *content, int texture) {
    for (size_t i = content->blocks.count; i-- > 0;) {
        const Block *block = content->blocks.items[i];
        for (int n = 0; block->frame_ticks > 0 && n < block->properties.combinations; n++) {
            for (int slot = 0; slot < TEXTURE_SLOTS; slot++) {
                if (block->guises[n].textures[slot] == texture) return block->frame_ticks;
            }
        }
    }
    return USUAL_FRAME_TICKS;
}
