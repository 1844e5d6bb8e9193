#!/usr/bin/env bash
# Installs Sash, and builds a game against the install with CMake and with pkg-config.
# shellcheck source=tests/support/outside.sh
source "$(dirname "$0")/../support/outside.sh"
root=$(dirname "$0")/../..

cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv first prefix # an install can be moved
for file in bin/game.exe include/sash/sash.h lib/libsash.a lib/pkgconfig/sash.pc; do
    [[ -f prefix/$file ]] || fail "$file is not installed"
done

imports=$(x86_64-w64-mingw32-objdump -p prefix/bin/game.exe | sed -n 's/.*DLL Name: //p')
! grep -viE '^(kernel32|user32|gdi32|msimg32|imm32|ole32|shell32|windowscodecs|msvcrt)\.dll' <<<"$imports" ||
    fail "game.exe imports a DLL that is not Windows' own"
! x86_64-w64-mingw32-nm -g --defined-only prefix/lib/libsash.a | grep -E ' [A-Z] ' |
    grep -vE ' (sash_|\.refptr\.)' || fail "the library has a symbol that does not start with sash_"

for header in prefix/include/sash/*.h; do
    x86_64-w64-mingw32-g++ -std=c++11 -Wall -Wextra -pedantic -Werror -fsyntax-only -Iprefix/include \
        -include "$header" -x c++ /dev/null
done

# The game is the one in the README.
# shellcheck disable=SC2016 # the backquotes are Markdown's
sed -n '/^```c$/,/^```$/{/^```/d;p}' "$root/README.md" >main.c
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(coins C)
find_package(sash REQUIRED)
add_executable(coins main.c)
target_link_libraries(coins sash::sash)
END
cmake -S . -B by-cmake -G Ninja --toolchain "$root/cmake/mingw-w64.cmake" \
    -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
cmake --build by-cmake >/dev/null
read -ra flags < <(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --cflags --libs sash)
x86_64-w64-mingw32-gcc -Wall -Werror main.c "${flags[@]}" -o by-pkg-config.exe

for game in by-cmake/coins.exe by-pkg-config.exe; do
    exits_with 0 "" --headless --ticks 2 --trace trace.txt
    grep -q '^1 enter player#1 coin#' trace.txt || fail "$game: $(cat trace.txt)"
done
