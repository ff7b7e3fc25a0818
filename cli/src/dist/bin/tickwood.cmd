@echo off
rem Starts Tickwood on the Java in JAVA_HOME, else the one on the PATH.
setlocal
set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%JAVA%" goto missing) else (where /q java.exe || goto missing)

rem Only the commands that tick for long repay the optimising compiler.
set TIER=1
for %%C in (run profile view) do if "%~1"=="%%C" set TIER=4

"%JAVA%" -XX:TieredStopAtLevel=%TIER% -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -cp "%~dp0..\lib\*" org.tickwood.cli.Main %*
exit /b %ERRORLEVEL%

:missing
echo tickwood: found no Java in JAVA_HOME or on the PATH; it needs 17 or later 1>&2
exit /b 2
