# sash_embed_assets(TARGET FOLDER [EXCLUDE FILE...])
#
# Puts every file under FOLDER into TARGET's .exe, to be loaded as "<FOLDER's name>/sub/file".
# FOLDER is relative to the calling CMakeLists.txt, and each FILE to FOLDER.
#
# Resource compilers disagree about spaces, quotes and anything but ASCII, so they are shown no real
# name. Each file is copied to a numbered one, and number 0 lists the paths for src/win32/locate.c.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# A macro, because a language cannot be enabled inside a function.
macro(sash_embed_assets)
  if(NOT CMAKE_RC_COMPILER_LOADED)
    enable_language(RC)
  endif()
  _sash_embed_folder(${ARGV})
endmacro()

# The files under a folder, relative to it. Adding or removing one runs CMake again.
function(_sash_list_files folder result)
  string(REGEX REPLACE "[][*?]" "[\\0]" literal_folder "${folder}")
  file(GLOB_RECURSE files FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${folder}"
       "${literal_folder}/*")
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(_sash_embed_folder target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" EXCLUDE)
  if(NOT TARGET "${target}" OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "sash_embed_assets: call it after add_executable(${target} ...), as "
                        "sash_embed_assets(${target} FOLDER [EXCLUDE FILE...]).")
  endif()
  get_filename_component(folder "${folder}" ABSOLUTE)
  get_filename_component(folder_name "${folder}" NAME)
  if(NOT IS_DIRECTORY "${folder}")
    message(FATAL_ERROR "sash_embed_assets: there is no folder ${folder}. Check its name.")
  endif()

  _sash_list_files("${folder}" files)
  list(REMOVE_ITEM files "" ${arg_EXCLUDE})
  if(files STREQUAL "")
    return()
  endif()

  set_property(TARGET ${target} APPEND PROPERTY SASH_EMBEDDED_FOLDERS "${folder}")
  get_target_property(folders ${target} SASH_EMBEDDED_FOLDERS)
  list(LENGTH folders folder_number)
  set(stem SASH_${folder_number})
  set(copies "${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded")
  file(MAKE_DIRECTORY "${copies}")

  set(script "")
  set(paths "")
  set(hashes "")
  set(number 0)
  foreach(file IN LISTS files)
    if(NOT EXISTS "${folder}/${file}")
      message(FATAL_ERROR "sash_embed_assets: ${folder}/${file} cannot be read. CMake cannot "
                          "take a name with a semicolon or an unmatched bracket: rename it.")
    endif()
    math(EXPR number "${number} + 1")
    file(COPY_FILE "${folder}/${file}" "${copies}/${stem}_${number}.bin" ONLY_IF_DIFFERENT)
    file(MD5 "${folder}/${file}" hash)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${file}")
    string(APPEND script "${stem}_${number} RCDATA \"${stem}_${number}.bin\"\n")
    string(APPEND paths "${folder_name}/${file}\n")
    string(APPEND hashes ${hash})
  endforeach()
  file(WRITE "${copies}/${stem}_0.bin" "${paths}")

  # The hash makes the script differ, and so be compiled again, exactly when a file or a name does.
  string(MD5 hash "${paths}${hashes}")
  file(CONFIGURE OUTPUT "${copies}/${stem}.rc"
       CONTENT "// ${hash}\n${stem}_0 RCDATA \"${stem}_0.bin\"\n${script}")
  target_sources(${target} PRIVATE "${copies}/${stem}.rc")
  set_source_files_properties("${copies}/${stem}.rc" TARGET_DIRECTORY ${target}
                              PROPERTIES INCLUDE_DIRECTORIES "${copies}")
endfunction()

cmake_policy(POP)
