# Writes OUTPUT, a C file that holds every file under the folders ASSETS and MADE, for base/assets.h.
file(GLOB_RECURSE paths RELATIVE "${ASSETS}" "${ASSETS}/*")
file(GLOB_RECURSE made RELATIVE "${MADE}" "${MADE}/*")
list(APPEND paths ${made})
list(SORT paths)
# The assembler reads the files, as a compiler takes many seconds over so many numbers.
set(arrays [=[
#define EMBED(name, path) \
    __asm__(".section .rodata\n" #name ": .incbin \"" path "\"\n.byte 0\n.text"); \
    extern const char name[] __attribute__((visibility("hidden")))
]=])
set(table "")
set(count 0)
foreach(path IN LISTS paths)
  set(folder "${ASSETS}")
  if(NOT EXISTS "${folder}/${path}")
    set(folder "${MADE}")
  endif()
  file(SIZE "${folder}/${path}" size)
  # Quoted for the assembler, and again for C.
  string(REGEX REPLACE "([\"\\\\])" "\\\\\\\\\\\\\\1" quoted "${folder}/${path}")
  string(APPEND arrays "EMBED(sixfold_asset_${count}, \"${quoted}\");\n")
  string(APPEND table "{\"${path}\", sixfold_asset_${count}, ${size}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}"
     "#include \"base/assets.h\"\n${arrays}const Asset ASSETS[] = {\n${table}};\n"
     "const size_t ASSET_COUNT = ${count};\n")
