#include "render/jpeg.h"

#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#ifndef __clang_analyzer__ // the library's own code is not ours to lint
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb/stb_image.h>

bool jpeg_decode(Image *image, const void *bytes, size_t size, int longest, Error *error) {
    int channels = 0;
    if (!stbi_info_from_memory(bytes, (int)size, &image->width, &image->height, &channels))
        return FAIL(error, "%s", stbi_failure_reason());
    if (image->width > longest || image->height > longest)
        return FAIL(error, "it is more than %d pixels a side", longest);
    image->pixels =
        stbi_load_from_memory(bytes, (int)size, &image->width, &image->height, &channels, 4);
    return image->pixels != NULL || FAIL(error, "%s", stbi_failure_reason());
}
