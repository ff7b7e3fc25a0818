@echo off
rem Starts Tickwood on the Java in JAVA_HOME, else the one on the PATH.
setlocal
set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%JAVA%" goto missing) else (where /q java.exe || goto missing)

rem The optimising compiler slows the start. Only profiling, users' code and quick ticking repay it.
set TIER=1
if "%~1"=="profile" set TIER=4
set TICKWOOD_WORDS=%*
set "TICKWOOD_COMMAND=%~1"
rem Delayed expansion keeps the arguments' quotes and signs from being read as syntax.
setlocal EnableDelayedExpansion
for %%C in (run view) do if "!TICKWOOD_COMMAND!"=="%%C" if not "!TICKWOOD_WORDS: --nodes=!"=="!TICKWOOD_WORDS!" set TIER=4
if "!TICKWOOD_COMMAND!"=="run" if not "!TICKWOOD_WORDS: --period=!"=="!TICKWOOD_WORDS!" set TIER=4
endlocal & set TIER=%TIER%

"%JAVA%" -XX:TieredStopAtLevel=%TIER% -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -cp "%~dp0..\lib\*" org.tickwood.cli.Main %*
exit /b %ERRORLEVEL%

:missing
echo tickwood: found no Java in JAVA_HOME or on the PATH; it needs 17 or later 1>&2
exit /b 2
