# What `cmake --install` and the Debian package hold. The program has its assets and translations
# compiled in, and the package files find the rest from their own place, so all of it can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data "${CMAKE_INSTALL_DATADIR}")
install(TARGETS sixfold sixfold_shared sixfold_static)
install(DIRECTORY include/sixfold TYPE INCLUDE)
install(DIRECTORY docs examples TYPE DOC)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES packaging/sixfold.lua DESTINATION "${data}/sixfold/luals")
install(FILES packaging/sixfold.desktop DESTINATION "${data}/applications")
install(FILES packaging/sixfold.xml DESTINATION "${data}/mime/packages")
install(FILES packaging/sixfold.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES packaging/sixfold.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES packaging/completion.bash DESTINATION "${data}/bash-completion/completions" RENAME sixfold)

file(RELATIVE_PATH include_from_lib "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

configure_file(packaging/sixfold.pc.in sixfold.pc @ONLY)
configure_file(packaging/sixfold-config.cmake.in sixfold-config.cmake @ONLY)
write_basic_package_version_file(sixfold-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/sixfold.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${PROJECT_BINARY_DIR}/sixfold-config.cmake" "${PROJECT_BINARY_DIR}/sixfold-config-version.cmake"
        DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/sixfold")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sixfold)
set(CPACK_PACKAGE_CONTACT "The Sixfold project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "voxel sandbox on cube planets")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The game, its dedicated server, and libsixfold with its mesher and its worlds.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/triggers")
# These are loaded by name, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri, fonts-open-sans, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-wqy-microhei)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libjansson-dev, zlib1g-dev, libpng-dev, libsqlite3-dev, libzstd-dev, liblua5.4-dev, libunistring-dev, libinih-dev, libzip-dev, libvorbis-dev")
set(CPACK_STRIP_FILES ON)
include(CPack)
