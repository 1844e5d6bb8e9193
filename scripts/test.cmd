@echo off
rem Builds and runs every test. Flags go to ctest.
setlocal
call "%~dp0build.cmd" || exit /b 1
ctest --test-dir "%SASH_BUILD%" --build-config Release --output-on-failure %*
exit /b %errorlevel%
