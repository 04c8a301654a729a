<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %logger: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="hanoi" level="debug"/>
  <root level="warn">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
