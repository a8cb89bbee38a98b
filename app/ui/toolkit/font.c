#include "ui/toolkit/font.h"

#include <fontconfig/fontconfig.h>
#include <math.h>
#include <raqm.h>
#include FT_OUTLINE_H

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "render/gl/program.h"

enum { SHEET_SIDE = 2048, PHASES = 4, LINES_KEPT = 4096 };

static const char WANTED[] = "Open Sans,Noto Sans,sans-serif:weight=180:scalable=true:lang=en";

struct Font {
    FT_Library library;
    FcConfig *config;
    FcFontSet *fonts; // the best first
    FT_Face *faces;   // for each of them; opened when it is needed
    int first;        // the best that opens
    GLuint sheet;
    int sheet_rows;
    int pen_x, pen_y, row_height; // where the next glyph goes
    Map glyphs, lines;
};

static bool open_face(Font *font, int index) {
    FcPattern *pattern = font->fonts->fonts[index];
    FT_Face *face = &font->faces[index];
    FcChar8 *path = NULL;
    int number = 0;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &number);
    if (*face == NULL && FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch)
        FT_New_Face(font->library, (const char *)path, number, face);
    return *face != NULL && FT_IS_SCALABLE(*face);
}

static bool find_fonts(Font *font) {
    font->config = FcInitLoadConfigAndFonts();
    FcPattern *wanted = FcNameParse((const FcChar8 *)WANTED);
    FcConfigSubstitute(font->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    font->fonts = FcFontSort(font->config, wanted, FcTrue, NULL, &result);
    FcPatternDestroy(wanted);
    if (font->fonts == NULL) return false;
    font->faces = NEW_ARRAY(FT_Face, (size_t)font->fonts->nfont + 1);
    while (font->first < font->fonts->nfont && !open_face(font, font->first)) font->first++;
    return font->first < font->fonts->nfont;
}

Font *font_open(Error *error) {
    Font *font = NEW(Font);
    if (FT_Init_FreeType(&font->library) != 0 || !find_fonts(font)) {
        error_set(error, "no_font|no font was found; install one, such as fonts-open-sans");
        font_close(font);
        return NULL;
    }
    font->sheet = texture_create(UNIT_GLYPHS, GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return font;
}

static void forget(Map *map) {
    MAP_EACH (void, value, map) {
        free(value);
    }
    map_free(map);
}

void font_close(Font *font) {
    if (font == NULL) return;
    forget(&font->glyphs);
    forget(&font->lines);
    glDeleteTextures(1, &font->sheet);
    FT_Done_FreeType(font->library);
    if (font->fonts != NULL) FcFontSetDestroy(font->fonts);
    if (font->config != NULL) FcConfigDestroy(font->config);
    free(font->faces);
    free(font);
}

void font_tidy(Font *font, double scale) {
    if (font->lines.count > LINES_KEPT) forget(&font->lines);
    int rows = scale > 1 ? SHEET_SIDE : SHEET_SIDE / 2;
    if (rows == font->sheet_rows && font->pen_y < rows / 2) return;
    font->sheet_rows = rows;
    glActiveTexture(GL_TEXTURE0 + UNIT_GLYPHS);
    glBindTexture(GL_TEXTURE_2D, font->sheet);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, SHEET_SIDE, rows, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    forget(&font->glyphs);
    font->pen_x = font->pen_y = font->row_height = 0;
}

// -1 if none has it.
static int face_with(Font *font, uint32_t character) {
    for (int i = font->first; i < font->fonts->nfont; i++) {
        FcCharSet *set = NULL;
        if (FcPatternGetCharSet(font->fonts->fonts[i], FC_CHARSET, 0, &set) == FcResultMatch &&
            FcCharSetHasChar(set, character) && open_face(font, i))
            return i;
    }
    return -1;
}

static void set_size(FT_Face face, int size) {
    if (face->size->metrics.y_ppem != size) FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size);
}

static Shaped *shape(Font *font, const uint32_t *characters, size_t length, int size) {
    raqm_t *layout = raqm_create();
    raqm_set_text(layout, characters, length);
    raqm_set_freetype_load_flags(layout, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    int lacking = 0;
    for (size_t i = 0; i < length; i++) {
        int index = face_with(font, characters[i]);
        lacking += index < 0;
        FT_Face face = font->faces[max_int(index, font->first)];
        set_size(face, size);
        raqm_set_freetype_face_range(layout, face, i, 1);
    }
    size_t count = 0;
    const raqm_glyph_t *glyphs =
        length > 0 && raqm_layout(layout) ? raqm_get_glyphs(layout, &count) : NULL;
    Shaped *shaped = memory_zeroed(1, sizeof *shaped + count * sizeof(PlacedGlyph));
    shaped->lacking = lacking;
    for (; glyphs != NULL && shaped->count < count; shaped->count++) {
        const raqm_glyph_t *glyph = &glyphs[shaped->count];
        int face = font->first;
        while (font->faces[face] != glyph->ftface) face++;
        shaped->glyphs[shaped->count] =
            (PlacedGlyph){face, (int)glyph->index, shaped->width + (float)glyph->x_offset / 64,
                          (float)-glyph->y_offset / 64};
        shaped->width += (float)glyph->x_advance / 64;
    }
    raqm_destroy(layout);
    return shaped;
}

const Shaped *font_shape(Font *font, const char *text, int size) {
    uint64_t hash = hash_text(text);
    MapKey key = {(int32_t)(hash >> 32), (int32_t)hash, size, 0};
    Shaped *shaped = map_get(&font->lines, key);
    if (shaped != NULL) return shaped;
    ARRAY(uint32_t) characters = {0};
    while (*text != '\0') ARRAY_PUSH(characters, text_next_character(&text));
    shaped = shape(font, characters.items, characters.count, size);
    ARRAY_FREE(characters);
    map_put(&font->lines, key, shaped);
    return shaped;
}

static bool find_room(Font *font, Glyph *glyph) {
    if (font->pen_x + glyph->width > SHEET_SIDE) {
        font->pen_y += font->row_height;
        font->pen_x = font->row_height = 0;
    }
    if (font->pen_y + glyph->height > font->sheet_rows) return false;
    glyph->x = font->pen_x;
    glyph->y = font->pen_y;
    font->pen_x += glyph->width;
    font->row_height = max_int(font->row_height, glyph->height);
    return true;
}

const Glyph *font_glyph(Font *font, const PlacedGlyph *placed, int size) {
    int phase = (int)((placed->x - floorf(placed->x)) * PHASES);
    MapKey key = {placed->face, placed->index, size, phase};
    Glyph *glyph = map_get(&font->glyphs, key);
    if (glyph != NULL) return glyph;
    glyph = NEW(Glyph);
    map_put(&font->glyphs, key, glyph);
    FT_Face face = font->faces[placed->face];
    FT_GlyphSlot slot = face->glyph;
    set_size(face, size);
    if (FT_Load_Glyph(face, (FT_UInt)placed->index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
        return glyph;
    FT_Outline_Translate(&slot->outline, phase * 64 / PHASES, 0);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return glyph;
    Glyph drawn = {.width = (int)slot->bitmap.width,
                   .height = (int)slot->bitmap.rows,
                   .left = slot->bitmap_left,
                   .top = slot->bitmap_top};
    if (!find_room(font, &drawn)) return glyph;
    *glyph = drawn;
    glActiveTexture(GL_TEXTURE0 + UNIT_GLYPHS);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph->x, glyph->y, glyph->width, glyph->height, GL_RED,
                    GL_UNSIGNED_BYTE, slot->bitmap.buffer);
    return glyph;
}
