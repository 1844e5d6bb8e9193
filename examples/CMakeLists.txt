# Each .c file here is a program, built as examples/NAME.exe. starter/ is a project of its own.
file(GLOB examples CONFIGURE_DEPENDS *.c)
set(with_assets animation map sound sprites)

foreach(file IN LISTS examples)
  cmake_path(GET file STEM name)
  set(target example_${name})
  add_executable(${target} ${file})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(${target} PRIVATE sash::sash)
  sash_compile_strictly(${target})
  if(name IN_LIST with_assets)
    sash_embed_assets(${target} assets)
  endif()

  if(SASH_BUILD_TESTS)
    add_test(NAME ${target} COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DPROGRAM=$<TARGET_FILE:${target}>
             "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -P ${PROJECT_SOURCE_DIR}/cmake/run-example.cmake)
  endif()
endforeach()
