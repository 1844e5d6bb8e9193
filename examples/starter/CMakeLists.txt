# Copy this folder, then:  cmake -B build  and  cmake --build build --config Release
cmake_minimum_required(VERSION 3.21)
project(my_game C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# With MSVC, the C runtime goes into the .exe, so that players need not install it.
set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")

# ---- Sash: an installed one, or else its source ----

set(SASH_SOURCE "" CACHE STRING "A git URL or a folder with Sash, for when it is not installed")
set(SASH_TAG origin/HEAD CACHE STRING "The tag or commit to take from a git URL")

find_package(sash QUIET)
if(NOT sash_FOUND)
  include(FetchContent)
  set(folder "${SASH_SOURCE}")
  if(folder STREQUAL "")
    set(folder ../..) # the checkout, while this project is still its examples/starter
  endif()
  get_filename_component(folder "${folder}" ABSOLUTE)

  if(EXISTS "${folder}/include/sash/sash.h" AND EXISTS "${folder}/CMakeLists.txt")
    FetchContent_Declare(sash SOURCE_DIR "${folder}")
  elseif(SASH_SOURCE MATCHES "://|@.*:|\\.git$")
    FetchContent_Declare(sash GIT_REPOSITORY "${SASH_SOURCE}" GIT_TAG "${SASH_TAG}")
  else()
    message(FATAL_ERROR "Sash was not found. Pass -DSASH_SOURCE=<its git URL or its folder>, or "
                        "-DCMAKE_PREFIX_PATH=<the folder that it is installed in>.")
  endif()
  FetchContent_MakeAvailable(sash)
endif()

# ---- the game ----

add_executable(my_game WIN32 main.c) # WIN32: no console window
target_link_libraries(my_game PRIVATE sash::sash)
sash_embed_assets(my_game assets)

if(MSVC)
  target_link_options(my_game PRIVATE /ENTRY:mainCRTStartup) # start at main, not WinMain
else()
  target_link_options(my_game PRIVATE -static $<$<CONFIG:Release>:-s>)
endif()
