#include "transfer/offer.h"

#include "base/text.h"
#include "content/creature_model.h"
#include "content/sounds.h"
#include "content/texture.h"
#include "transfer/manifest.h"
#include "transfer/tables.h"

struct Offer {
    Manifest manifest;
    ARRAY(Blob) blobs; // in the manifest's order
    WordWriter manifest_bytes, tables;
    ARRAY(char *) textures; // stripped
};

typedef struct OfferedFile {
    const char *path;
    Blob blob;
    BlobHash hash;
} OfferedFile;

typedef ARRAY(OfferedFile) OfferedFiles;

static void add_file(OfferedFiles *files, const char *path, const char *bytes, size_t size) {
    Blob blob = {(const uint8_t *)bytes, size};
    ARRAY_PUSH(*files, (OfferedFile){path, blob, blob_hash(blob)});
}

static bool add_texture(Offer *offer, const Content *content, const char *path, OfferedFiles *files,
                        Error *error) {
    const Asset *file = content_file(content, path);
    if (file == NULL) return FAIL(error, "content_no_texture|there is no texture %s", path);
    size_t size = 0;
    char *stripped = texture_strip(file, &size, error);
    if (stripped == NULL) return false;
    ARRAY_PUSH(offer->textures, stripped);
    add_file(files, path, stripped, size);
    return true;
}

static bool has_path(const OfferedFiles *files, const char *path) {
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].path, path) == 0) return true;
    }
    return false;
}

static bool add_textures(Offer *offer, const Content *content, OfferedFiles *files, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < content->textures.count; i++)
        ok = add_texture(offer, content, content->textures.items[i], files, error);
    for (size_t i = 0; ok && i < content->species.count; i++) {
        const char *skin = content->species.items[i]->model->skin;
        ok = has_path(files, skin) || add_texture(offer, content, skin, files, error);
    }
    return ok;
}

// A script may play any of them. The built-in sounds are left to the client.
static void add_sounds(const Content *content, OfferedFiles *files) {
    for (size_t i = 0; i < content->files.count; i++) {
        const Asset *file = &content->files.items[i];
        if (is_sound_path(file->path) && content_file(content, file->path) == file)
            add_file(files, file->path, file->bytes, file->size);
    }
}

static int by_hash_and_path(const void *a, const void *b) {
    const OfferedFile *first = a;
    const OfferedFile *second = b;
    int order = blob_hash_compare(&first->hash, &second->hash);
    return order != 0 ? order : strcmp(first->path, second->path);
}

static void list_blobs(Offer *offer, const Content *content, OfferedFiles *files) {
    ARRAY_SORT(*files, by_hash_and_path);
    ARRAY_PUSH(offer->manifest, (ManifestEntry){0});
    ARRAY_PUSH(offer->blobs, (Blob){0});
    TableFile *listed = NEW_ARRAY(TableFile, files->count + 1);
    for (size_t i = 0; i < files->count; i++) {
        const OfferedFile *file = &files->items[i];
        if (i == 0 || blob_hash_compare(&file->hash, &file[-1].hash) != 0) {
            ARRAY_PUSH(offer->manifest, (ManifestEntry){file->hash, file->blob.size});
            ARRAY_PUSH(offer->blobs, file->blob);
        }
        listed[i] = (TableFile){file->path, offer->blobs.count - 1 - FIRST_FILE_ENTRY};
    }
    offer->tables = tables_write(content, listed, files->count);
    free(listed);
    Blob tables = {offer->tables.items, offer->tables.count};
    offer->blobs.items[TABLES_ENTRY] = tables;
    offer->manifest.items[TABLES_ENTRY] = (ManifestEntry){blob_hash(tables), tables.size};
    manifest_write(&offer->manifest, tables_format(), &offer->manifest_bytes);
}

// Reads the offer as a client would.
static bool is_acceptable(const Offer *offer, Error *error) {
    Manifest manifest = {0};
    Content *content =
        manifest_read(&manifest, tables_format(), offer_manifest(offer), error)
            ? tables_read(offer->blobs.items[TABLES_ENTRY], offer->blobs.items + FIRST_FILE_ENTRY,
                          offer->blobs.count - FIRST_FILE_ENTRY, error)
            : NULL;
    bool ok = content != NULL;
    content_destroy(content);
    ARRAY_FREE(manifest);
    return ok;
}

Offer *offer_create(const Content *content, Error *error) {
    Offer *offer = NEW(Offer);
    OfferedFiles files = {0};
    bool ok = add_textures(offer, content, &files, error);
    if (ok) {
        add_sounds(content, &files);
        list_blobs(offer, content, &files);
    }
    ARRAY_FREE(files);
    if (ok && is_acceptable(offer, error)) return offer;
    error_prefix(error, "cannot_offer|the mods cannot be sent to players");
    offer_destroy(offer);
    return NULL;
}

void offer_destroy(Offer *offer) {
    if (offer == NULL) return;
    for (size_t i = 0; i < offer->textures.count; i++) free(offer->textures.items[i]);
    ARRAY_FREE(offer->textures);
    ARRAY_FREE(offer->tables);
    ARRAY_FREE(offer->manifest_bytes);
    ARRAY_FREE(offer->blobs);
    ARRAY_FREE(offer->manifest);
    free(offer);
}

Blob offer_manifest(const Offer *offer) {
    return (Blob){offer->manifest_bytes.items, offer->manifest_bytes.count};
}

size_t offer_blob_count(const Offer *offer) { return offer->blobs.count; }

bool offer_find(const Offer *offer, const BlobHash *hash, Blob *blob) {
    size_t index = 0;
    if (!manifest_find(&offer->manifest, hash, &index)) return false;
    *blob = offer->blobs.items[index];
    return true;
}
