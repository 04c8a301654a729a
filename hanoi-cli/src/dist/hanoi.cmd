@echo off
rem Runs Hanoi. It honours JAVA_HOME and JAVA_OPTS.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set hanoi=-cp "%~dp0..\lib\*" hanoi.cli.Main

rem A Java that cannot start exits with 1, which must mean only that an answer was rejected.
"%java%" %JAVA_OPTS% %hanoi% --version >nul
if not errorlevel 1 goto run
echo hanoi: Java cannot start Hanoi; it needs Java 17 or later, so check JAVA_HOME and JAVA_OPTS 1>&2
exit /b 3

:run
rem The JVM's own messages would go to stdout, among the results.
"%java%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxNewSize=48m %JAVA_OPTS% %hanoi% %*
exit /b %errorlevel%
