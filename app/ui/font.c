#include "ui/font.h"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/memory.h"
#include "base/number.h"
#include "render/program.h"

enum { SHEET_SIDE = 1024 };

struct Font {
    FT_Library library;
    FT_Face face;
    GLuint sheet;
    int pen_x, pen_y, row_height; // where the next glyph goes
    Map glyphs;
};

static bool open_face(Font *font) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif");
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *found = FcFontMatch(config, wanted, &result);
    FcChar8 *path = NULL;
    bool ok = found != NULL && FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch &&
              FT_New_Face(font->library, (const char *)path, 0, &font->face) == 0;
    if (found != NULL) FcPatternDestroy(found);
    FcPatternDestroy(wanted);
    FcConfigDestroy(config);
    return ok;
}

Font *font_open(Error *error) {
    Font *font = NEW(Font);
    if (FT_Init_FreeType(&font->library) != 0 || !open_face(font)) {
        error_set(error, "no font was found; install one, such as fonts-dejavu-core");
        font_close(font);
        return NULL;
    }
    font->sheet = texture_create(UNIT_GLYPHS, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, SHEET_SIDE, SHEET_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return font;
}

static void forget_glyphs(Font *font) {
    MAP_EACH (Glyph, glyph, &font->glyphs) {
        free(glyph);
    }
    map_free(&font->glyphs);
    font->pen_x = font->pen_y = font->row_height = 0;
}

void font_close(Font *font) {
    if (font == NULL) return;
    forget_glyphs(font);
    glDeleteTextures(1, &font->sheet);
    FT_Done_FreeType(font->library);
    free(font);
}

static void find_room(Font *font, Glyph *glyph) {
    if (font->pen_x + glyph->width > SHEET_SIDE) {
        font->pen_y += font->row_height;
        font->pen_x = font->row_height = 0;
    }
    // A full sheet starts again, at the cost of some wrong letters for one frame.
    if (font->pen_y + glyph->height > SHEET_SIDE) forget_glyphs(font);
    glyph->x = font->pen_x;
    glyph->y = font->pen_y;
    font->pen_x += glyph->width;
    font->row_height = max_int(font->row_height, glyph->height);
}

const Glyph *font_glyph(Font *font, uint32_t character, int size) {
    MapKey key = {(int32_t)character, size, 0, 0};
    Glyph *glyph = map_get(&font->glyphs, key);
    if (glyph != NULL) return glyph;
    glyph = NEW(Glyph);
    FT_Set_Pixel_Sizes(font->face, 0, (FT_UInt)size);
    if (FT_Load_Char(font->face, character, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP) == 0) {
        FT_GlyphSlot slot = font->face->glyph;
        *glyph = (Glyph){.width = (int)slot->bitmap.width,
                         .height = (int)slot->bitmap.rows,
                         .left = slot->bitmap_left,
                         .top = slot->bitmap_top,
                         .advance = (float)slot->advance.x / 64};
        find_room(font, glyph);
        glActiveTexture(GL_TEXTURE0 + UNIT_GLYPHS);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, glyph->x, glyph->y, glyph->width, glyph->height, GL_RED,
                        GL_UNSIGNED_BYTE, slot->bitmap.buffer);
    }
    map_put(&font->glyphs, key, glyph);
    return glyph;
}
