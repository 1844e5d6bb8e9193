@echo off
rem Builds the demo and starts it. Flags go to the game: try --help.
setlocal
call "%~dp0build.cmd" --target game || exit /b 1
"%SASH_BUILD%\game.exe" %*
exit /b %errorlevel%
