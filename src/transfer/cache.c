#include "transfer/cache.h"

#include <nettle/base16.h>
#include <stdio.h>

#include "base/number.h"
#include "base/system.h"
#include "base/system_cache.h"
#include "base/text.h"

enum { NAME_LENGTH = 2 * BLOB_HASH_SIZE };

typedef struct CachedFile {
    char *path;
    int64_t size, used;
} CachedFile;

char *cache_default_folder(void) {
    char *own = system_cache_folder();
    char *folder = own != NULL ? text_format("%s/content", own) : NULL;
    free(own);
    return folder;
}

static char *path_of(const char *folder, const BlobHash *hash) {
    char name[NAME_LENGTH + 1] = "";
    base16_encode_update(name, sizeof hash->bytes, hash->bytes);
    return text_format("%s/%s", folder, name);
}

uint8_t *cache_read(const char *folder, const BlobHash *hash, size_t size) {
    char *path = path_of(folder, hash);
    int64_t stored = 0;
    size_t read = 0;
    char *bytes = system_file_facts(path, &stored, &(int64_t){0}) && (size_t)stored == size
                      ? system_read_file(path, size, &read, &(Error){0})
                      : NULL;
    uint8_t *blob = NULL;
    if (bytes != NULL && read == size) {
        BlobHash found = blob_hash((Blob){(uint8_t *)bytes, size});
        // What it was read into has room to spare.
        if (blob_hash_compare(&found, hash) == 0) blob = memory_copy(bytes, size + 1);
    }
    if (blob != NULL) system_cache_touch(path);
    free(bytes);
    free(path);
    return blob;
}

void cache_write(const char *folder, const BlobHash *hash, Blob blob) {
    char *path = path_of(folder, hash);
    if (system_make_parents(path, &(Error){0})) system_cache_write(path, blob.bytes, blob.size);
    free(path);
}

// A blob, or a draft of one that a killed program left.
static bool is_ours(const char *name) {
    return strspn(name, "0123456789abcdef") == NAME_LENGTH &&
           (name[NAME_LENGTH] == '\0' || text_ends_with(name, DRAFT_ENDING));
}

static int newest_first(const void *a, const void *b) {
    return COMPARE(((const CachedFile *)b)->used, ((const CachedFile *)a)->used);
}

void cache_trim(const char *folder, size_t bytes, size_t files) {
    Names names = {0};
    system_list_names(folder, &names, &(Error){0});
    ARRAY(CachedFile) found = {0};
    for (size_t i = 0; i < names.count; i++) {
        CachedFile file = {.path = text_format("%s/%s", folder, names.items[i])};
        if (is_ours(names.items[i]) && system_file_facts(file.path, &file.size, &file.used)) {
            ARRAY_PUSH(found, file);
        } else {
            free(file.path);
        }
    }
    ARRAY_SORT(found, newest_first);
    size_t total = 0;
    for (size_t i = 0; i < found.count; i++) {
        total += (size_t)found.items[i].size;
        if (total > bytes || i >= files) remove(found.items[i].path);
        free(found.items[i].path);
    }
    ARRAY_FREE(found);
    names_free(&names);
}
