# game.exe, the headers, the library, a CMake package and a pkg-config file.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sash)

if(TARGET game)
  install(TARGETS game)
endif()
install(DIRECTORY include/sash TYPE INCLUDE)
install(TARGETS sash EXPORT sash)
install(EXPORT sash NAMESPACE sash:: FILE sash-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(sash-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/sash-config-version.cmake DESTINATION ${package_folder})

# The prefix is found from the file's own place, so that an install can be moved.
file(RELATIVE_PATH pc_to_prefix /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
list(TRANSFORM SASH_SYSTEM_LIBRARIES PREPEND -l OUTPUT_VARIABLE pc_libraries)
list(JOIN pc_libraries " " pc_libraries)
configure_file(cmake/sash.pc.in sash.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/sash.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
