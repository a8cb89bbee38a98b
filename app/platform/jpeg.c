#include "platform/jpeg.h"

#include <turbojpeg.h>

#include "base/memory.h"

enum { QUALITY = 75 };

bool jpeg_decode(Image *image, const void *bytes, size_t size, int longest, Error *error) {
    tjhandle reader = tjInitDecompress();
    *image = (Image){0};
    bool ok = (tjDecompressHeader3(reader, bytes, size, &image->width, &image->height, &(int){0},
                                   &(int){0}) == 0 ||
               FAIL(error, "%s", tjGetErrorStr2(reader))) &&
              ((image->width <= longest && image->height <= longest) ||
               FAIL(error, "picture_too_wide|it is more than %d pixels a side", longest));
    if (ok) image->pixels = memory_zeroed((size_t)image->width * (size_t)image->height, 4);
    if (ok && tjDecompress2(reader, bytes, size, image->pixels, image->width, 0, image->height,
                            TJPF_RGBA, TJFLAG_LIMITSCANS) != 0) {
        ok = FAIL(error, "%s", tjGetErrorStr2(reader));
        free(image->pixels);
        image->pixels = NULL;
    }
    tjDestroy(reader);
    return ok;
}

void *jpeg_encode(const Image *image, size_t *size) {
    tjhandle writer = tjInitCompress();
    unsigned char *bytes = NULL;
    unsigned long length = 0;
    bool ok = tjCompress2(writer, image->pixels, image->width, 0, image->height, TJPF_RGBA, &bytes,
                          &length, TJSAMP_420, QUALITY, 0) == 0;
    void *copy = ok ? memory_copy(bytes, length) : NULL;
    *size = length;
    tjFree(bytes);
    tjDestroy(writer);
    return copy;
}
