# Writes OUTPUT, a C file that holds every file under the folder ASSETS, for base/assets.h.
file(GLOB_RECURSE paths RELATIVE "${ASSETS}" "${ASSETS}/*")
list(SORT paths)
set(arrays "")
set(table "")
set(count 0)
foreach(path IN LISTS paths)
  file(READ "${ASSETS}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char A${count}[] = {${bytes}0};\n")
  string(APPEND table "{\"${path}\", (const char *)A${count}, sizeof A${count} - 1},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}"
     "#include \"base/assets.h\"\n${arrays}const Asset ASSETS[] = {\n${table}};\n"
     "const size_t ASSET_COUNT = ${count};\n")
