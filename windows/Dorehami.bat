@echo off
rem Starts Dorehami. The console cannot show Persian, so what goes wrong is shown as a page in the browser.
setlocal DisableDelayedExpansion
title Dorehami - keep this window open while you play
set "python=%~dp0program\python.exe"
set "page=%TEMP%\dorehami-trouble.html"

rem From inside a zip, Windows unpacks only the file that was double-clicked.
if not exist "%~dp0program\python._pth" goto not_unpacked
"%python%" -c "import launcher.trouble"
if not "%errorlevel%"=="0" goto cannot_run
"%python%" -X utf8 -m launcher %*
exit /b %errorlevel%

:not_unpacked
>"%page%" echo.
rem PAGE NOT_UNPACKED
goto show

:cannot_run
>"%page%" echo.
rem PAGE CANNOT_RUN

:show
start "" "%page%"
exit /b 1
